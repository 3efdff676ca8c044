//! `Vector2` and `Vector3`. They are the machine's vectors, so they have 32-bit parts, and assigning one copies it.

use super::{number, real, rect};
use crate::script::machine::{Call, Machine};
use crate::script::syntax::Operator;
use crate::script::value::{Shape, Value};
use smallvec::SmallVec;
use std::array::from_fn;

type Parts = [f64; 3];
pub type Numbers = SmallVec<[f64; 4]>;

/// The first `wanted` numbers in these values, which may be pairs, vectors or rectangles.
pub fn flatten(machine: &mut Machine, values: &[Value], wanted: usize) -> Numbers {
    let mut numbers = Numbers::new();
    for value in values.iter().take(wanted) {
        match value {
            Value::Vector(vector) => numbers.extend([vector.parts[0], vector.parts[1]].map(f64::from)),
            Value::Object(object) if rect::is_rect(object) => numbers.extend(rect::bounds(object)),
            Value::List(list) => {
                let items: SmallVec<[_; 4]> = list.items.borrow().iter().take(wanted).cloned().collect();
                numbers.extend(machine.nested(Numbers::new(), |machine| flatten(machine, &items, wanted)));
            }
            // Of a class of the script's own.
            Value::Object(object) => match rect::inherited(object) {
                Some(rect) => numbers.extend(rect::bounds(&rect)),
                None => numbers.extend(["x", "y"].map(|axis| number(machine, object.get(axis).as_ref()))),
            },
            Value::Unseen(_) if values.len() == 1 && wanted > 2 => {}
            Value::Unseen(_) | Value::Unknown if values.len() * 2 <= wanted => {
                let parts = machine.vector(value).unwrap_or([f32::NAN; 4]);
                numbers.extend([parts[0], parts[1]].map(f64::from));
            }
            _ => numbers.push(number(machine, Some(value))),
        }
        if numbers.len() >= wanted {
            break;
        }
    }
    numbers
}

/// A lone number is the x of a vector whose type could not be seen.
pub fn point(machine: &mut Machine, value: &Value) -> [f64; 2] {
    let numbers = flatten(machine, std::slice::from_ref(value), 2);
    [numbers.first().copied().unwrap_or(f64::NAN), numbers.get(1).copied().unwrap_or(0.0)]
}

pub fn vector(shape: Shape, [x, y, z]: Parts) -> Value {
    Value::vector(shape, [x as f32, y as f32, if shape == Shape::Two { 0.0 } else { z as f32 }, 0.0])
}

fn parts_of(machine: &mut Machine, value: Option<&Value>) -> Parts {
    match value {
        Some(Value::Vector(vector)) => from_fn(|axis| vector.parts[axis].into()),
        Some(value) => {
            let [x, y] = point(machine, value);
            [x, y, 0.0]
        }
        None => [f64::NAN; 3],
    }
}

pub fn make(machine: &mut Machine, module: &str, call: &Call) -> Option<Value> {
    let shape = match (module, call.method, &call.arguments[..]) {
        (_, "Vector2" | "vec" | "vector" | "Vector" | "vec2", _) => Shape::Two,
        (_, "Vector3", _) => Shape::Three,
        ("np" | "numpy", "array", [Value::List(list), ..]) if list.items.borrow().len() == 2 => {
            let parts = parts_of(machine, call.arguments.first());
            return matches!(list.items.borrow()[0], Value::Number(..)).then(|| vector(Shape::Two, parts));
        }
        _ => return None,
    };
    let parts = match &call.arguments[..] {
        [] => [0.0; 3],
        [Value::Number(all, _)] => [*all; 3],
        [other] => parts_of(machine, Some(other)),
        parts => from_fn(|axis| parts.get(axis).map_or(0.0, |part| number(machine, Some(part)))),
    };
    Some(vector(shape, parts))
}

fn dot(a: Parts, b: Parts) -> f64 {
    (0..3).map(|axis| a[axis] * b[axis]).sum()
}

fn length(a: Parts) -> f64 {
    dot(a, a).sqrt()
}

/// pygame raises an error for a vector of no length, which scripts guard against.
fn with_length(a: Parts, wanted: f64) -> Parts {
    if length(a) == 0.0 { a } else { a.map(|part| part * wanted / length(a)) }
}

fn heading(a: Parts) -> f64 {
    libm::atan2(a[1], a[0]).to_degrees()
}

pub fn call(machine: &mut Machine, call: &mut Call) -> Option<Value> {
    let Value::Vector(target) = call.target else { return None };
    let (own, method) =
        (parts_of(machine, Some(&call.target)), call.method.strip_suffix("_ip").unwrap_or(call.method));
    let takes_vector = ["dist", "dot", "cross", "angle_to", "lerp", "slerp", "move_", "reflect", "from_"];
    let has_other = takes_vector.iter().any(|start| method.starts_with(start));
    let other = if has_other { parts_of(machine, call.arguments.first()) } else { [0.0; 3] };
    let amount = match call.arguments.last() {
        Some(last) if !has_other || call.arguments.len() > 1 => number(machine, Some(last)),
        _ => f64::NAN,
    };
    let gap: Parts = from_fn(|axis| other[axis] - own[axis]);
    let further = |way: Parts, times: f64| from_fn(|axis| own[axis] + way[axis] * times);
    let new = match method {
        "length" | "magnitude" | "distance_to" => return Some(real(length(gap))),
        "length_squared" | "magnitude_squared" | "distance_squared_to" => return Some(real(dot(gap, gap))),
        "dot" => return Some(real(dot(own, other))),
        "cross" => return Some(real(own[0] * other[1] - own[1] * other[0])),
        "angle_to" => return Some(real(heading(other) - heading(own))),
        "as_polar" => return Some(Value::list(vec![real(length(own)), real(heading(own))])),
        "copy" | "astype" | "tolist" => own,
        "normalize" => with_length(own, 1.0),
        "scale_to_length" => with_length(own, amount),
        "clamp_magnitude" => with_length(own, length(own).min(amount)),
        "rotate" | "rotate_rad" => {
            let (sine, cosine) = libm::sincos(if method == "rotate" { amount.to_radians() } else { amount });
            [own[0] * cosine - own[1] * sine, own[0] * sine + own[1] * cosine, own[2]]
        }
        "from_polar" => [libm::cos, libm::sin, |_| 0.0].map(|part| other[0] * part(other[1].to_radians())),
        "lerp" | "slerp" => further(gap, amount),
        "move_towards" => further(with_length(gap, 1.0), amount.min(length(gap))),
        "reflect" => further(other, -2.0 * dot(own, other) / dot(other, other)),
        "update" => {
            call.target = make(machine, "", &Call::new(Value::Null, "Vector2", call.arguments.clone()))?;
            return Some(Value::Null);
        }
        _ => return None,
    };
    if call.method.ends_with("_ip") || matches!(method, "scale_to_length" | "from_polar") {
        call.target = vector(target.shape, new);
        return Some(Value::Null);
    }
    Some(vector(target.shape, new))
}

/// A pair counts as a vector beside one, and the product of two vectors is their dot product.
pub fn operate(left: &Value, operator: Operator, right: &Value) -> Option<Value> {
    let parts = |value: &Value| -> Option<Parts> {
        match value {
            Value::Vector(vector) => Some(from_fn(|axis| vector.parts[axis].into())),
            Value::List(list) => Some(from_fn(|axis| match list.items.borrow().get(axis) {
                Some(Value::Number(number, _)) => *number,
                Some(_) => f64::NAN,
                None => 0.0,
            })),
            _ => None,
        }
    };
    let ((Value::Vector(own), _) | (_, Value::Vector(own))) = (left, right) else { return None };
    let a = parts(left)?;
    if let (Operator::FloorDivide, Value::Number(divisor, _)) = (operator, right) {
        return Some(vector(own.shape, a.map(|part| (part / divisor).floor())));
    }
    let b = parts(right)?;
    Some(match operator {
        Operator::Add => vector(own.shape, from_fn(|axis| a[axis] + b[axis])),
        Operator::Subtract => vector(own.shape, from_fn(|axis| a[axis] - b[axis])),
        Operator::Multiply => real(dot(a, b)),
        _ => return None,
    })
}
