//! A call's arguments as the engine's types. What is unknown or missing is NaN, which spreads by itself.

use super::geometry::{Quaternion, Vector3};
use crate::script::machine::Machine;
use crate::script::value::{Shape, Value};

pub fn float(machine: &mut Machine, value: Option<&Value>) -> f32 {
    value.and_then(|value| machine.number(value)).map_or(f32::NAN, |number| number as f32)
}

pub fn parts(machine: &mut Machine, value: Option<&Value>) -> [f32; 4] {
    value.and_then(|value| machine.vector(value)).unwrap_or([f32::NAN; 4])
}

pub fn vector(machine: &mut Machine, value: Option<&Value>) -> Vector3 {
    let [x, y, z, _] = parts(machine, value);
    Vector3([x, y, z])
}

/// An unseen rotation is taken as a quarter turn, so that there is a way to go.
pub fn rotation(value: Option<&Value>) -> Quaternion {
    match value {
        Some(Value::Vector(vector)) => Quaternion(vector.parts).normalized(),
        Some(Value::Unseen(_)) => Quaternion::from_euler(Vector3::UP * 90.0),
        _ => Quaternion([f32::NAN; 4]),
    }
}

/// One vector, or its parts as numbers.
pub fn spread(machine: &mut Machine, arguments: &[Value]) -> Vector3 {
    let count = arguments.iter().take(3).take_while(|value| !is_option(value)).count();
    if count < 2 {
        return vector(machine, arguments.first());
    }
    let mut parts = [0.0; 3];
    for (part, value) in parts.iter_mut().zip(&arguments[..count]) {
        *part = float(machine, Some(value));
    }
    Vector3(parts)
}

/// Such as `Space.World` or `ForceMode.Impulse`, which follow the numbers.
fn is_option(value: &Value) -> bool {
    match value {
        Value::Unseen(path) => path.contains("Space.") || path.contains("ForceMode"),
        Value::Object(_) | Value::Null => true,
        _ => false,
    }
}

pub fn final_word(arguments: &[Value]) -> &str {
    arguments.last().and_then(Value::word).unwrap_or("")
}

pub fn known(number: f32) -> Value {
    if number.is_nan() { Value::Unknown } else { Value::float(number) }
}

/// A vector keeps its known parts, so that one unknown axis does not hide the others.
pub fn shaped(shape: Shape, vector: Vector3) -> Value {
    let [x, y, z] = vector.0;
    Value::vector(shape, [x, y, if shape == Shape::Two { 0.0 } else { z }, 0.0])
}

impl From<Vector3> for Value {
    fn from(vector: Vector3) -> Self {
        shaped(Shape::Three, vector)
    }
}

impl From<Quaternion> for Value {
    fn from(rotation: Quaternion) -> Self {
        Self::vector(Shape::Quaternion, rotation.0)
    }
}

/// One of the engine's plain structs, such as a `RaycastHit`.
pub fn record(machine: &mut Machine, kind: &str, fields: &[(&str, Value)]) -> Value {
    let object = machine.new_object(kind, kind);
    for (name, value) in fields {
        object.set(name, value.clone());
    }
    Value::Object(object)
}
