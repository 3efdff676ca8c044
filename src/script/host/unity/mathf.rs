//! The parts of `Mathf` that are Unity's own. The machine has those that every engine shares.

use super::arguments::{float, known};
use super::geometry::Vector3;
use crate::script::machine::{Call, Machine};
use crate::script::syntax::Width;
use crate::script::value::Value;
use std::f32::consts::PI;

pub fn constant(name: &str) -> Option<Value> {
    Some(Value::float(match name {
        "PI" => PI,
        "Deg2Rad" => PI / 180.0,
        "Rad2Deg" => 180.0 / PI,
        "Infinity" => f32::INFINITY,
        "NegativeInfinity" => f32::NEG_INFINITY,
        "Epsilon" => f32::from_bits(1),
        _ => return None,
    }))
}

pub fn call(machine: &mut Machine, call: &mut Call, delta: f32) -> Option<Value> {
    if matches!(call.method, "SmoothDamp" | "SmoothDampAngle") {
        return Some(smooth_damp_number(machine, call, delta));
    }
    let function: fn(f32, f32, f32) -> f32 = match call.method {
        "Clamp" => |value, low, high| {
            if value < low {
                low
            } else if value > high {
                high
            } else {
                value
            }
        },
        "Clamp01" => |value, _, _| share(value),
        "Lerp" => |from, to, t| from + (to - from) * share(t),
        "LerpUnclamped" => |from, to, t| from + (to - from) * t,
        "LerpAngle" => |from, to, t| from + delta_angle(from, to) * share(t),
        "InverseLerp" => |from, to, value| if from == to { 0.0 } else { share((value - from) / (to - from)) },
        "SmoothStep" => |from, to, t| from + (to - from) * smooth(share(t)),
        "MoveTowards" => move_towards,
        "MoveTowardsAngle" => |from, to, most| match delta_angle(from, to) {
            gap if gap.abs() < most => to,
            gap => move_towards(from, from + gap, most),
        },
        "DeltaAngle" => |from, to, _| delta_angle(from, to),
        "Repeat" => |value, length, _| repeat(value, length),
        "PingPong" => |value, length, _| length - (repeat(value, length * 2.0) - length).abs(),
        "Sign" => |value, _, _| if value < 0.0 { -1.0 } else { 1.0 },
        "Round" | "RoundToInt" => |value, _, _| value.round_ties_even(),
        "FloorToInt" => |value, _, _| value.floor(),
        "CeilToInt" => |value, _, _| value.ceil(),
        "Approximately" => |a, b, _| f32::from((a - b).abs() <= 1e-6 * a.abs().max(b.abs())),
        // Not Unity's noise, but as smooth, and as much a function of its arguments alone.
        "PerlinNoise" => {
            |x, y, _| 0.5 + 0.25 * (libm::sinf(2.9 * x + 1.3 * y) + libm::sinf(1.7 * x - 3.1 * y))
        }
        _ => return None,
    };
    let mut numbers = [0.0; 3];
    for (number, argument) in numbers.iter_mut().zip(&call.arguments) {
        *number = float(machine, Some(argument));
    }
    if numbers.iter().any(|number| number.is_nan()) {
        return Some(Value::Unknown);
    }
    let result = function(numbers[0], numbers[1], numbers[2]);
    let is_whole = |value: &Value| matches!(value, Value::Number(_, Width::Int));
    Some(match call.method {
        "Approximately" => Value::Bool(result == 1.0),
        "RoundToInt" | "FloorToInt" | "CeilToInt" => Value::int(result as i32),
        "Clamp" if call.arguments.iter().all(is_whole) => Value::int(result as i32),
        _ => known(result),
    })
}

pub fn share(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}

fn smooth(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

fn repeat(value: f32, length: f32) -> f32 {
    value - (value / length).floor() * length
}

fn delta_angle(from: f32, to: f32) -> f32 {
    let gap = repeat(to - from, 360.0);
    if gap > 180.0 { gap - 360.0 } else { gap }
}

pub fn move_towards(from: f32, to: f32, most: f32) -> f32 {
    if (to - from).abs() <= most { to } else { from + (to - from).signum() * most }
}

fn smooth_damp_number(machine: &mut Machine, call: &mut Call, delta: f32) -> Value {
    let [from, mut to, speed] = [0, 1, 2].map(|index| float(machine, call.arguments.get(index)));
    if call.method == "SmoothDampAngle" {
        to = from + delta_angle(from, to);
    }
    let state = [from, to, speed].map(|number| Vector3::ZERO.with(0, number));
    let (position, velocity) = smooth_damp(machine, &call.arguments, state, delta);
    if let Some(slot) = call.arguments.get_mut(2) {
        *slot = known(velocity.0[0]);
    }
    known(position.0[0])
}

/// A critically damped spring, with a cubic in place of the exponential. It gives the position and the velocity.
/// The arguments from the fourth on are the smoothing time, the top speed and the delta.
pub fn smooth_damp(
    machine: &mut Machine,
    arguments: &[Value],
    [from, to, velocity]: [Vector3; 3],
    delta: f32,
) -> (Vector3, Vector3) {
    let mut optional = |index, usual| arguments.get(index).map_or(usual, |value| float(machine, Some(value)));
    let time = optional(3, f32::NAN).clamp(1e-4, f32::MAX);
    let (top_speed, delta) = (optional(4, f32::INFINITY), optional(5, delta));
    let rate = 2.0 / time;
    let x = rate * delta;
    let decay = 1.0 / (1.0 + x + 0.48 * x * x + 0.235 * x * x * x);
    let gap = (from - to).limited(top_speed * time);
    let drift = (velocity + gap * rate) * delta;
    let position = from - gap + (gap + drift) * decay;
    if (to - from).dot(position - to) > 0.0 {
        return (to, Vector3::ZERO);
    }
    (position, (velocity - drift * rate) * decay)
}
