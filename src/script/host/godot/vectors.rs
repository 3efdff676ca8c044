//! `Vector2`, `Vector3` and `Color`, in 32-bit floats.

use super::transforms;
use super::values::{about, number, parts, real, shaped, spatial, vector};
use crate::script::host::geometry::Vector3;
use crate::script::machine::Machine;
use crate::script::value::{Shape, Value, Vector};
use crate::script::words::is_among;
use libm::atan2f;
use std::array::from_fn;

/// An unseen name with one of these is a vector.
const METHODS: &str = "normalized length length_squared lerp linear_interpolate move_toward rotated direction_to \
                       distance_to distance_squared_to angle angle_to angle_to_point dot cross limit_length clamped";

pub fn is_method(method: &str) -> bool {
    is_among(method, METHODS)
}

fn shape_of(class: &str) -> Option<Shape> {
    Some(match class {
        "Vector2" | "Vector2i" | "Vector2I" => Shape::Two,
        "Vector3" | "Vector3i" | "Vector3I" => Shape::Three,
        "Color" | "Colors" | "Color8" => Shape::Colour,
        _ => return None,
    })
}

pub fn constant(class: &str, name: &str) -> Option<Value> {
    let shape = shape_of(class)?;
    // The screen's y points down.
    let up = if shape == Shape::Two { -1.0 } else { 1.0 };
    let name = name.to_ascii_lowercase();
    if shape == Shape::Colour {
        let parts = match &*name {
            "white" => [1.0; 4],
            "black" => [0.0, 0.0, 0.0, 1.0],
            "transparent" => [1.0, 1.0, 1.0, 0.0],
            _ => [1.0, 0.0, 0.0, 1.0],
        };
        return Some(Value::vector(shape, parts));
    }
    let vector = match &*name {
        "zero" => Vector3::ZERO,
        "one" => Vector3::ONE,
        "inf" => Vector3([f32::INFINITY; 3]),
        "right" => Vector3::RIGHT,
        "left" => Vector3([-1.0, 0.0, 0.0]),
        "up" => Vector3([0.0, up, 0.0]),
        "down" => Vector3([0.0, -up, 0.0]),
        "forward" => Vector3([0.0, 0.0, -1.0]),
        "back" => Vector3::FORWARD,
        _ => return None,
    };
    Some(shaped(shape, vector))
}

pub fn construct(machine: &mut Machine, class: &str, arguments: &[Value]) -> Option<Value> {
    let shape = shape_of(class)?;
    let mut all = [0.0, 0.0, 0.0, if shape == Shape::Colour { 1.0 } else { 0.0 }];
    match arguments {
        [Value::Text(_), ..] => return constant(class, ""),
        [whole] => all = parts(machine, Some(whole)),
        [Value::Vector(colour), alpha] if shape == Shape::Colour => {
            all = colour.parts;
            all[3] = number(machine, Some(alpha)) as f32;
        }
        _ => {
            for (part, value) in all.iter_mut().zip(arguments) {
                *part = number(machine, Some(value)) as f32 / if class == "Color8" { 255.0 } else { 1.0 };
            }
        }
    }
    Some(match shape {
        Shape::Colour => Value::vector(shape, all),
        _ if class.ends_with(['i', 'I']) => shaped(shape, spatial(all.map(f32::trunc))),
        _ => shaped(shape, spatial(all)),
    })
}

/// Unlike Unity's, it keeps the direction of the shortest vector.
fn normalized(vector: Vector3) -> Vector3 {
    let length = vector.length();
    if length == 0.0 { vector } else { Vector3(vector.0.map(|part| part / length)) }
}

/// The same in each part, for the methods that are also functions of numbers.
fn each_part(machine: &mut Machine, own: Vector, method: &str, arguments: &[Value]) -> Option<Value> {
    let others: Vec<_> = arguments
        .iter()
        .map(|value| match value {
            Value::Number(number, _) => [*number as f32; 4],
            _ => parts(machine, Some(value)),
        })
        .collect();
    let mut result = [0.0; 4];
    for (index, part) in result.iter_mut().enumerate() {
        let numbers: Vec<f64> =
            [&own.parts].into_iter().chain(&others).map(|all| all[index].into()).collect();
        *part = super::maths::of_numbers(method, &numbers)? as f32;
    }
    Some(if own.shape == Shape::Colour {
        Value::vector(own.shape, result)
    } else {
        shaped(own.shape, spatial(result))
    })
}

pub fn call(machine: &mut Machine, own: Vector, method: &str, arguments: &[Value]) -> Option<Value> {
    if own.shape == Shape::Quaternion {
        return transforms::call(machine, &Value::Vector(own), method, arguments);
    }
    let (this, is_2d) = (spatial(own.parts), own.shape == Shape::Two);
    let last = |machine: &mut Machine| number(machine, arguments.last()) as f32;
    let other = |machine: &mut Machine| vector(machine, arguments.first());
    let measure = |number: f32| Some(real(number.into()));
    let angle = |Vector3([x, y, _]): Vector3| atan2f(y, x);
    let result = match method {
        "length" => return measure(this.length()),
        "length_squared" => return measure(this.dot(this)),
        "distance_to" => return measure((other(machine) - this).length()),
        "distance_squared_to" => return measure((other(machine) - this).length().powi(2)),
        "dot" => return measure(this.dot(other(machine))),
        "cross" if is_2d => return measure(this.cross(other(machine)).0[2]),
        "angle" => return measure(angle(this)),
        "angle_to_point" => return measure(angle(other(machine) - this)),
        "angle_to" | "signed_angle_to" => {
            let (to, axis) = (other(machine), arguments.get(1).map(|axis| vector(machine, Some(axis))));
            let side =
                axis.or(is_2d.then_some(Vector3::FORWARD)).map_or(1.0, |axis| this.cross(to).dot(axis));
            return measure(this.angle(to).to_radians().copysign(side));
        }
        "is_zero_approx" | "is_equal_approx" => {
            let gap = (if arguments.is_empty() { this } else { this - other(machine) }).length();
            return Some(if gap.is_nan() { Value::Unknown } else { Value::Bool(gap < 1e-5) });
        }
        "normalized" => normalized(this),
        "direction_to" => normalized(other(machine) - this),
        "cross" => this.cross(other(machine)),
        "orthogonal" | "tangent" => Vector3([this.0[1], -this.0[0], 0.0]),
        "limit_length" | "clamped" => this.limited(if arguments.is_empty() { 1.0 } else { last(machine) }),
        "move_toward" => this.moved_towards(other(machine), last(machine)),
        "project" => this.projected(other(machine)),
        "slide" => this - this.projected(other(machine)),
        "bounce" => this - this.projected(other(machine)) * 2.0,
        "reflect" => this.projected(other(machine)) * 2.0 - this,
        "rotated" => {
            let axis = if arguments.len() > 1 { other(machine) } else { Vector3::FORWARD };
            let shape = if arguments.len() > 1 { Shape::Three } else { Shape::Two };
            return Some(shaped(shape, about(axis, last(machine)).turn(this)));
        }
        "slerp" if this != Vector3::ZERO => {
            let (to, share) = (other(machine), last(machine));
            this.turned_towards(
                to,
                this.angle(to) * share,
                this.length() + (to.length() - this.length()) * share,
            )
        }
        "lerp" | "slerp" | "linear_interpolate" => {
            let (to, share) = (parts(machine, arguments.first()), last(machine));
            let mixed = from_fn(|part| own.parts[part] + (to[part] - own.parts[part]) * share);
            if own.shape == Shape::Colour {
                return Some(Value::vector(own.shape, mixed));
            }
            spatial(mixed)
        }
        "lightened" | "darkened" => return Some(Value::Vector(own)),
        _ => return each_part(machine, own, method, arguments),
    };
    Some(shaped(own.shape, result))
}
