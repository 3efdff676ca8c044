//! `Vector2`, `Vector3`, `Quaternion` and `Color`, by the names that a script uses.

use super::arguments::{float, known, parts, rotation, shaped, spread, vector};
use super::class_of;
use super::geometry::{Quaternion, Vector3};
use super::mathf::{move_towards, share, smooth_damp};
use crate::script::machine::{Assumed, Call, Machine};
use crate::script::syntax::Operator;
use crate::script::value::{Shape, Value, Vector};
use std::array::from_fn;

fn shape_of(class: &str) -> Option<Shape> {
    match class {
        "Vector2" | "Vector2Int" => Some(Shape::Two),
        "Vector3" | "Vector3Int" => Some(Shape::Three),
        "Quaternion" => Some(Shape::Quaternion),
        "Color" | "Color32" => Some(Shape::Colour),
        _ => None,
    }
}

pub fn constant(class: &str, name: &str) -> Option<Value> {
    let shape = shape_of(class)?;
    let parts = match name {
        "zero" | "clear" => [0.0; 4],
        "one" if shape == Shape::Two => [1.0, 1.0, 0.0, 0.0],
        "one" => [1.0, 1.0, 1.0, 0.0],
        "right" => [1.0, 0.0, 0.0, 0.0],
        "left" => [-1.0, 0.0, 0.0, 0.0],
        "up" => [0.0, 1.0, 0.0, 0.0],
        "down" => [0.0, -1.0, 0.0, 0.0],
        "forward" => [0.0, 0.0, 1.0, 0.0],
        "back" => [0.0, 0.0, -1.0, 0.0],
        "identity" | "black" => [0.0, 0.0, 0.0, 1.0],
        "white" => [1.0; 4],
        "grey" | "gray" => [0.5, 0.5, 0.5, 1.0],
        "red" => [1.0, 0.0, 0.0, 1.0],
        "green" => [0.0, 1.0, 0.0, 1.0],
        "blue" => [0.0, 0.0, 1.0, 1.0],
        "cyan" => [0.0, 1.0, 1.0, 1.0],
        "magenta" => [1.0, 0.0, 1.0, 1.0],
        "yellow" => [1.0, 0.92, 0.016, 1.0],
        _ => return None,
    };
    Some(Value::vector(shape, parts))
}

pub fn construct(machine: &mut Machine, kind: &str, arguments: &[Value]) -> Option<Value> {
    let shape = if kind == "Rect" { Shape::Colour } else { shape_of(kind)? };
    let mut parts = [0.0, 0.0, 0.0, f32::from(kind == "Color" && arguments.len() == 3)];
    for (part, argument) in parts.iter_mut().zip(arguments) {
        *part = float(machine, Some(argument)) / if kind == "Color32" { 255.0 } else { 1.0 };
    }
    Some(Value::vector(shape, parts))
}

pub fn stand_in(machine: &mut Machine, kind: &str, name: &str, is_exposed: bool) -> Option<Value> {
    let shape = shape_of(kind)?;
    Some(match shape {
        _ if !is_exposed => Value::vector(shape, [0.0; 4]),
        Shape::Two | Shape::Three => machine.assume_vector(name, shape),
        Shape::Quaternion => {
            machine.assume(name, Assumed::Vector([0.0, 90.0, 0.0]));
            Quaternion::about(Vector3::UP, 90.0).into()
        }
        Shape::Colour => {
            // Two colours must differ, or a fade between them would show nothing.
            let red = (name.bytes().map(usize::from).sum::<usize>() % 11) as f32 / 10.0;
            machine.assume(name, Assumed::Vector([red, 0.5, 0.5]));
            Value::vector(shape, [red, 0.5, 0.5, 1.0])
        }
    })
}

pub fn member(of: Vector, name: &str) -> Option<Value> {
    let own = Vector3([of.parts[0], of.parts[1], of.parts[2]]);
    Some(match (of.shape, name) {
        (Shape::Quaternion, "eulerAngles") => Quaternion(of.parts).normalized().euler_angles().into(),
        (Shape::Quaternion, "normalized") => Quaternion(of.parts).normalized().into(),
        (_, "normalized") => shaped(of.shape, own.normalized()),
        (_, "magnitude") => known(own.length()),
        (_, "sqrMagnitude") => known(own.dot(own)),
        // A `Rect` is kept as a colour's four floats.
        (Shape::Colour, "position") => shaped(Shape::Two, own),
        (Shape::Colour, "size") => Value::vector(Shape::Two, [of.parts[2], of.parts[3], 0.0, 0.0]),
        (Shape::Colour, "width") => known(of.parts[2]),
        (Shape::Colour, "height") => known(of.parts[3]),
        _ => return None,
    })
}

/// The methods that change the vector that they are called on.
pub fn method(machine: &mut Machine, call: &mut Call) -> Option<Value> {
    let Value::Vector(own) = call.target else { return None };
    call.target = match call.method {
        "Normalize" => member(own, "normalized")?,
        "Set" => shaped(own.shape, spread(machine, &call.arguments)),
        "Scale" => {
            let factors = parts(machine, call.arguments.first());
            Value::vector(own.shape, from_fn(|part| own.parts[part] * factors[part]))
        }
        "SetLookRotation" => Quaternion::looking(vector(machine, call.arguments.first()), Vector3::UP).into(),
        _ => return None,
    };
    Some(Value::Null)
}

pub fn call(machine: &mut Machine, call: &mut Call, delta: f32) -> Option<Value> {
    match shape_of(class_of(&call.target))? {
        Shape::Quaternion => call_quaternion(machine, call.method, &call.arguments),
        Shape::Colour => call_colour(machine, call.method, &call.arguments),
        shape => call_vector(machine, call, shape, delta),
    }
}

fn call_vector(machine: &mut Machine, call: &mut Call, shape: Shape, delta: f32) -> Option<Value> {
    let arguments = &call.arguments;
    let point = |machine: &mut Machine, index: usize| {
        let point = vector(machine, arguments.get(index));
        if shape == Shape::Two { point.with(2, 0.0) } else { point }
    };
    let number = |machine: &mut Machine, index: usize| float(machine, arguments.get(index));
    let a = point(machine, 0);
    if call.method == "ClampMagnitude" {
        return Some(shaped(shape, a.limited(number(machine, 1))));
    }
    let b = point(machine, 1);
    let result = match call.method {
        "Distance" => return Some(known((a - b).length())),
        "Dot" => return Some(known(a.dot(b))),
        "Magnitude" => return Some(known(a.length())),
        "SqrMagnitude" => return Some(known(a.dot(a))),
        "Angle" => return Some(known(a.angle(b))),
        "SignedAngle" => {
            let axis = if shape == Shape::Two { Vector3::FORWARD } else { point(machine, 2) };
            return Some(known(if axis.dot(a.cross(b)) < 0.0 { -a.angle(b) } else { a.angle(b) }));
        }
        "Lerp" => a + (b - a) * share(number(machine, 2)),
        "LerpUnclamped" => a + (b - a) * number(machine, 2),
        "MoveTowards" => a.moved_towards(b, number(machine, 2)),
        "Slerp" => {
            let t = share(number(machine, 2));
            a.turned_towards(b, a.angle(b) * t, a.length() + (b.length() - a.length()) * t)
        }
        "RotateTowards" => {
            let (most, angle) = (number(machine, 2).to_degrees(), a.angle(b));
            let length = move_towards(a.length(), b.length(), number(machine, 3));
            a.turned_towards(b, if angle < most { angle } else { most }, length)
        }
        "SmoothDamp" => {
            let state = [a, b, point(machine, 2)];
            let (position, velocity) = smooth_damp(machine, arguments, state, delta);
            *call.arguments.get_mut(2)? = shaped(shape, velocity);
            position
        }
        "Normalize" => a.normalized(),
        "Cross" => a.cross(b),
        "Scale" => a.scaled(b),
        "Project" => a.projected(b),
        "ProjectOnPlane" => a - a.projected(b),
        "Reflect" => a - b * (2.0 * a.dot(b)),
        "Perpendicular" => Vector3::FORWARD.cross(a),
        "Min" => Vector3(from_fn(|axis| a.0[axis].min(b.0[axis]))),
        "Max" => Vector3(from_fn(|axis| a.0[axis].max(b.0[axis]))),
        _ => return None,
    };
    Some(shaped(shape, result))
}

fn call_quaternion(machine: &mut Machine, method: &str, arguments: &[Value]) -> Option<Value> {
    let (first, second) = (arguments.first(), arguments.get(1));
    let (a, b) = (rotation(first), rotation(second));
    let result = match method {
        "Euler" => Quaternion::from_euler(spread(machine, arguments)),
        "AngleAxis" => Quaternion::about(vector(machine, second), float(machine, first)),
        "LookRotation" => {
            let up = if second.is_some() { vector(machine, second) } else { Vector3::UP };
            Quaternion::looking(vector(machine, first), up)
        }
        "FromToRotation" => Quaternion::between(vector(machine, first), vector(machine, second)),
        "Inverse" => a.inverse(),
        "Normalize" => a,
        "Angle" => return Some(known(a.angle(b))),
        "Dot" => return Some(known(a.dot(b))),
        "Lerp" => a.lerp(b, share(float(machine, arguments.get(2)))),
        "LerpUnclamped" => a.lerp(b, float(machine, arguments.get(2))),
        "Slerp" => a.slerp(b, share(float(machine, arguments.get(2)))),
        "SlerpUnclamped" => a.slerp(b, float(machine, arguments.get(2))),
        "RotateTowards" => match (float(machine, arguments.get(2)), a.angle(b)) {
            (most, angle) if angle == 0.0 || angle <= most => b,
            (most, angle) => a.slerp(b, most / angle),
        },
        _ => return None,
    };
    Some(result.into())
}

fn call_colour(machine: &mut Machine, method: &str, arguments: &[Value]) -> Option<Value> {
    let mixed = match method {
        "Lerp" | "LerpUnclamped" => {
            let (from, to) = (parts(machine, arguments.first()), parts(machine, arguments.get(1)));
            let t = float(machine, arguments.get(2));
            let t = if method == "Lerp" { share(t) } else { t };
            from_fn(|part| from[part] + (to[part] - from[part]) * t)
        }
        "HSVToRGB" => {
            let [hue, saturation, value] = spread(machine, arguments).0;
            let channel = |start: f32| {
                let place = (start + hue * 6.0).rem_euclid(6.0);
                value * (1.0 - saturation * share(place.min(4.0 - place)))
            };
            [channel(5.0), channel(3.0), channel(1.0), 1.0]
        }
        _ => return None,
    };
    Some(Value::vector(Shape::Colour, mixed))
}

pub fn operate(left: &Value, operator: Operator, right: &Value) -> Option<Value> {
    let (Value::Vector(Vector { shape: Shape::Quaternion, .. }), Value::Vector(other)) = (left, right) else {
        return None;
    };
    let own = rotation(Some(left));
    Some(match (operator, other.shape) {
        (Operator::Multiply, Shape::Quaternion) => (own * rotation(Some(right))).into(),
        (Operator::Multiply, _) => own.turn(Vector3([other.parts[0], other.parts[1], other.parts[2]])).into(),
        (Operator::Equal, _) => Value::Bool(own.angle(rotation(Some(right))) == 0.0),
        (Operator::NotEqual, _) => Value::Bool(own.angle(rotation(Some(right))) != 0.0),
        _ => return None,
    })
}
