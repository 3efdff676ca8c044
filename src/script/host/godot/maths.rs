//! GDScript's global functions of numbers, which C# has in `Mathf` and `GD`.

use super::values::{number, real, whole};
use super::vectors;
use crate::script::machine::Machine;
use crate::script::syntax::Width;
use crate::script::value::{Shape, Value};
use std::f64::consts::{PI, TAU};

pub fn constant(name: &str) -> Option<Value> {
    Some(Value::double(match name {
        "PI" | "Pi" => PI,
        "TAU" | "Tau" => TAU,
        "INF" | "Inf" => f64::INFINITY,
        "Epsilon" => 1e-6,
        _ => return None,
    }))
}

fn wrapped(x: f64, low: f64, high: f64) -> f64 {
    if low == high { low } else { x - (high - low) * ((x - low) / (high - low)).floor() }
}

fn angle_between(from: f64, to: f64) -> f64 {
    let difference = (to - from) % TAU;
    (2.0 * difference) % TAU - difference
}

fn toward(from: f64, gap: f64, most: f64) -> f64 {
    if gap.abs() <= most { from + gap } else { from + most * gap.signum() }
}

fn eased(x: f64, curve: f64) -> f64 {
    match x.clamp(0.0, 1.0) {
        x if curve >= 1.0 => libm::pow(x, curve),
        x if curve > 0.0 => 1.0 - libm::pow(1.0 - x, 1.0 / curve),
        x if x < 0.5 => libm::pow(2.0 * x, -curve) / 2.0,
        x => 1.0 - libm::pow(2.0 - 2.0 * x, -curve) / 2.0,
    }
}

/// `None` if there is no such function of so many numbers.
pub fn of_numbers(function: &str, numbers: &[f64]) -> Option<f64> {
    Some(match (function, numbers) {
        ("abs", &[x]) => x.abs(),
        ("sign", &[x]) => f64::from(x > 0.0) - f64::from(x < 0.0),
        ("floor", &[x]) => x.floor(),
        ("ceil", &[x]) => x.ceil(),
        ("round", &[x]) => x.round(),
        ("min", &[first, ref rest @ ..]) => rest.iter().fold(first, |least, x| least.min(*x)),
        ("max", &[first, ref rest @ ..]) => rest.iter().fold(first, |most, x| most.max(*x)),
        ("clamp", &[x, low, high]) => x.min(high).max(low),
        ("wrap", &[x, low, high]) => wrapped(x, low, high),
        ("snapped" | "stepify", &[x, 0.0]) => x,
        ("snapped" | "stepify", &[x, step]) => (x / step + 0.5).floor() * step,
        ("fmod", &[x, y]) => x % y,
        ("fposmod" | "posmod" | "pos_mod", &[x, y]) => wrapped(x, 0.0, y),
        ("pingpong" | "ping_pong", &[x, length]) => (wrapped(x - length, 0.0, 2.0 * length) - length).abs(),
        ("deg_to_rad" | "deg2rad" | "deg_2rad", &[x]) => x.to_radians(),
        ("rad_to_deg" | "rad2deg" | "rad_2deg", &[x]) => x.to_degrees(),
        ("lerp", &[from, to, share]) => from + (to - from) * share,
        ("lerp_angle", &[from, to, share]) => from + angle_between(from, to) * share,
        ("inverse_lerp", &[from, to, x]) => (x - from) / (to - from),
        ("remap" | "range_lerp", &[x, low, high, from, to]) => from + (to - from) * (x - low) / (high - low),
        ("smoothstep" | "smooth_step", &[from, to, x]) => {
            let share = ((x - from) / (to - from)).clamp(0.0, 1.0);
            share * share * (3.0 - 2.0 * share)
        }
        ("ease", &[x, curve]) => eased(x, curve),
        ("move_toward", &[from, to, most]) if (to - from).abs() <= most => to,
        ("move_toward", &[from, to, most]) => toward(from, to - from, most),
        ("rotate_toward", &[from, to, most]) => toward(from, angle_between(from, to), most),
        ("angle_difference", &[from, to]) => angle_between(from, to),
        ("linear_to_db" | "linear2db", &[x]) => 20.0 * libm::log10(x),
        ("db_to_linear" | "db2linear", &[x]) => libm::pow(10.0, x / 20.0),
        ("int", &[x]) => x.trunc(),
        ("float", &[x]) => x,
        _ => return None,
    })
}

/// The function without the ending that gives its type, and whether that type is whole.
fn untyped(function: &str) -> (&str, Option<bool>) {
    let is_typed = |stem: &&str| {
        matches!(
            *stem,
            "abs"
                | "sign"
                | "floor"
                | "ceil"
                | "round"
                | "min"
                | "max"
                | "clamp"
                | "wrap"
                | "snapped"
                | "lerp"
        )
    };
    match function.strip_suffix('i').or(function.strip_suffix("_to_int")).filter(is_typed) {
        Some(stem) => (stem, Some(true)),
        None if function == "int" => (function, Some(true)),
        None => {
            function.strip_suffix('f').filter(is_typed).map_or((function, None), |stem| (stem, Some(false)))
        }
    }
}

pub fn call(machine: &mut Machine, function: &str, arguments: &[Value]) -> Option<Value> {
    let (function, is_whole) = untyped(function);
    // Nothing is assumed for the arguments of another function.
    if of_numbers(function, &[1.0; 8][..arguments.len().min(8)]).is_none() {
        return match (function, arguments) {
            ("is_zero_approx" | "is_equal_approx", [x, rest @ ..]) => {
                let gap = number(machine, Some(x))
                    - if rest.is_empty() { 0.0 } else { number(machine, rest.first()) };
                Some(if gap.is_nan() { Value::Unknown } else { Value::Bool(gap.abs() < 1e-5) })
            }
            (
                "sqrt" | "pow" | "exp" | "log" | "sin" | "cos" | "tan" | "asin" | "acos" | "atan" | "atan2",
                _,
            ) => machine.maths(function, arguments),
            ("polar2cartesian", [length, angle]) => {
                let (length, (sin, cos)) =
                    (number(machine, Some(length)), libm::sincos(number(machine, Some(angle))));
                Some(Value::vector(Shape::Two, [(length * cos) as f32, (length * sin) as f32, 0.0, 0.0]))
            }
            ("atan_2", _) => machine.maths("atan2", arguments),
            _ => call_generator(machine, function, arguments),
        };
    }
    if let Some(Value::Vector(like)) =
        arguments.iter().take(2).find(|value| matches!(value, Value::Vector(_)))
    {
        let parts = super::values::parts(machine, arguments.first());
        return vectors::call(
            machine,
            crate::script::value::Vector { parts, ..*like },
            function,
            &arguments[1..],
        );
    }
    let numbers: Vec<_> = arguments.iter().map(|value| number(machine, Some(value))).collect();
    if numbers.iter().any(|number| number.is_nan()) {
        return Some(Value::Unknown);
    }
    let result = of_numbers(function, &numbers)?;
    let keeps_type =
        matches!(function, "abs" | "sign" | "min" | "max" | "clamp" | "wrap" | "posmod" | "pos_mod");
    let are_whole = arguments.iter().all(|value| matches!(value, Value::Number(_, Width::Int | Width::Long)));
    Some(if is_whole.unwrap_or(keeps_type && are_whole) { whole(result) } else { real(result) })
}

/// The global random numbers, a `RandomNumberGenerator`'s, C#'s own, noise and curves.
pub fn call_generator(machine: &mut Machine, method: &str, arguments: &[Value]) -> Option<Value> {
    let ends = |machine: &mut Machine| [0, 1].map(|index| number(machine, arguments.get(index)));
    Some(match (method, arguments.len()) {
        ("randomize" | "seed", _) => Value::Null,
        ("randf" | "next_double" | "next_single", _) => real(machine.random_share()),
        // A script takes its remainder, so the even spread goes into the last digits.
        ("randi", _) => whole((machine.random_share() * 1_000_003.0).floor()),
        ("randf_range" | "rand_range", 2) => {
            let [low, high] = ends(machine);
            real(low + (high - low) * machine.random_share())
        }
        ("randi_range" | "next", 2) => {
            let [low, high] = ends(machine);
            let count = high - low + f64::from(method != "next");
            whole(low + (count * machine.random_share()).floor())
        }
        ("randfn", _) => real(2.0 * machine.random_share() - 1.0),
        ("get_noise_1d" | "get_noise_2d" | "get_noise_3d", _) => {
            let sum: f64 = arguments.iter().map(|value| number(machine, Some(value))).sum();
            real(libm::sin(sum / 16.0))
        }
        ("sample" | "sample_baked" | "interpolate" | "interpolate_baked", 1) => {
            real(number(machine, arguments.first()))
        }
        _ => return None,
    })
}

/// `None` if an end is unknown.
pub fn range(machine: &mut Machine, arguments: &[Value]) -> Option<Vec<Value>> {
    let numbers: Vec<_> = arguments.iter().map(|value| machine.number(value)).collect::<Option<_>>()?;
    let (from, to, step) = match numbers[..] {
        [to] => (0.0, to, 1.0),
        [from, to] => (from, to, 1.0),
        [from, to, step] if step != 0.0 => (from, to, step),
        _ => return None,
    };
    let count = ((to.trunc() - from.trunc()) / step).ceil() as usize;
    // It is paid for in fuel, as a loop makes it anew in every frame and keeps none.
    machine.spend(count as u64).then(|| (0..count).map(|index| whole(from + step * index as f64)).collect())
}
