//! `MathUtils`, `Color`, and Java's random numbers.

use super::things::{known, number};
use crate::script::machine::Machine;
use crate::script::syntax::Width;
use crate::script::value::{Shape, Value};
use std::f32::consts::{E, PI};

pub fn constant(name: &str) -> Option<Value> {
    Some(Value::float(match name {
        "PI" => PI,
        "PI2" => 2.0 * PI,
        "HALF_PI" => PI / 2.0,
        "E" => E,
        "degreesToRadians" | "degRad" => PI / 180.0,
        "radiansToDegrees" | "radDeg" => 180.0 / PI,
        _ => return None,
    }))
}

/// It is copied when it is assigned, which the real one is not.
pub fn colour(machine: &mut Machine, arguments: &[Value]) -> Value {
    Value::vector(Shape::Colour, [0, 1, 2, 3].map(|index| number(machine, arguments.get(index))))
}

pub fn change_colour(
    machine: &mut Machine,
    own: [f32; 4],
    method: &str,
    arguments: &[Value],
) -> Option<Value> {
    match (method, arguments) {
        ("set", [_, _, _, _]) => Some(colour(machine, arguments)),
        ("lerp", [target, share]) => {
            let (target, share) = (machine.vector(target)?, number(machine, Some(share)));
            Some(Value::vector(Shape::Colour, std::array::from_fn(|i| own[i] + share * (target[i] - own[i]))))
        }
        _ => None,
    }
}

pub fn call(machine: &mut Machine, method: &str, arguments: &[Value]) -> Option<Value> {
    let [a, b, c] = [0, 1, 2].map(|index| number(machine, arguments.get(index)));
    let is_whole = !arguments.is_empty()
        && arguments.iter().all(|value| matches!(value, Value::Number(_, Width::Int | Width::Long)));
    let whole = |value: f32| if value.is_nan() { Value::Unknown } else { Value::int(value as i32) };
    if method == "atan2" && (a + b).is_nan() {
        return Some(known(machine.assume_angle() as f32));
    }
    let mut share = || (machine.random_share() as f32).min(1.0 - f32::EPSILON);
    Some(match method {
        "sin" => known(libm::sinf(a)),
        "cos" => known(libm::cosf(a)),
        "sinDeg" => known(libm::sinf(a.to_radians())),
        "cosDeg" => known(libm::cosf(a.to_radians())),
        "atan2" => known(libm::atan2f(a, b)),
        "lerp" => known(a + (b - a) * c),
        "lerpAngleDeg" => known((a + ((b - a + 180.0).rem_euclid(360.0) - 180.0) * c).rem_euclid(360.0)),
        "clamp" => {
            let clamped = if a < b {
                b
            } else if a > c {
                c
            } else {
                a
            };
            if is_whole { whole(clamped) } else { known(clamped) }
        }
        "floor" => whole(a.floor()),
        "ceil" => whole(a.ceil()),
        "round" => whole((a + 0.5).floor()),
        "random" => {
            let (low, high) = match arguments.len() {
                0 => (0.0, 1.0),
                1 => (0.0, a),
                _ => (a, b),
            };
            // Both ends of a range of whole numbers can come up.
            if is_whole {
                whole((low + share() * (high - low + 1.0)).floor())
            } else {
                known(low + share() * (high - low))
            }
        }
        "randomBoolean" | "nextBoolean" => Value::Bool(share() < if a.is_nan() { 0.5 } else { a }),
        "randomSign" => Value::int(if share() < 0.5 { -1 } else { 1 }),
        "nextFloat" | "nextDouble" => known(share()),
        "nextInt" if arguments.len() == 2 => whole((a + share() * (b - a)).floor()),
        "nextInt" => whole((share() * a).floor()),
        _ => return None,
    })
}
