//! The functions of `Math`, `Mathf` and `math` that are the same in every engine.

use super::Machine;
use crate::script::syntax::Width;
use crate::script::value::Value;
use crate::script::words::{is_among, last_word};

/// Nothing is assumed for the arguments of any other.
const FUNCTIONS: &str = "abs fabs min max clamp sign signum round floor ceil ceiling trunc truncate sqrt pow hypot exp log \
                         log10 sin cos tan asin acos atan atan2 toradians radians todegrees degrees random";

fn width_of(library: &str) -> Option<Width> {
    match last_word(library) {
        "Mathf" | "MathF" => Some(Width::Float),
        "Math" | "math" => Some(Width::Double),
        _ => None,
    }
}

pub fn constant(library: &str, name: &str) -> Option<Value> {
    Some(match (library, name) {
        (_, "PI" | "pi") => Value::number(std::f64::consts::PI, width_of(library)?),
        (_, "E") => Value::number(std::f64::consts::E, width_of(library)?),
        ("int" | "Integer", "MaxValue" | "MAX_VALUE") => Value::int(i32::MAX),
        ("int" | "Integer", "MinValue" | "MIN_VALUE") => Value::int(i32::MIN),
        ("float" | "Float", "MaxValue" | "MAX_VALUE") => Value::float(f32::MAX),
        ("float" | "Float" | "double" | "Double", "NaN") => Value::Unknown,
        ("float", "MinValue") => Value::float(f32::MIN),
        ("float", "Epsilon") => Value::float(f32::from_bits(1)),
        ("float" | "Float", "PositiveInfinity" | "POSITIVE_INFINITY") => Value::float(f32::INFINITY),
        ("float" | "Float", "NegativeInfinity" | "NEGATIVE_INFINITY") => Value::float(f32::NEG_INFINITY),
        _ => return None,
    })
}

impl Machine {
    /// One of these functions in 64 bits, for a language that has them under bare names.
    pub fn maths(&mut self, function: &str, arguments: &[Value]) -> Option<Value> {
        call(self, "Math", function, arguments)
    }
}

pub fn call(machine: &mut Machine, library: &str, method: &str, arguments: &[Value]) -> Option<Value> {
    let usual = width_of(library)?;
    let name = method.to_ascii_lowercase();
    if !is_among(&name, FUNCTIONS) {
        return None;
    }
    let Some(numbers) = arguments.iter().map(|value| machine.number(value)).collect::<Option<Vec<_>>>()
    else {
        return Some(if name == "atan2" {
            Value::number(machine.assume_angle(), usual)
        } else {
            Value::Unknown
        });
    };
    let widths =
        arguments.iter().map(|value| if let Value::Number(_, width) = value { *width } else { Width::Float });
    // These have a form for each type of number.
    let own = widths.fold(Width::Int, |widest, width| if width > widest { width } else { widest });
    let (result, width) = match (&*name, &numbers[..]) {
        ("abs" | "fabs", [x]) => (x.abs(), own),
        ("min", [first, rest @ ..]) => (rest.iter().fold(*first, |least, x| least.min(*x)), own),
        ("max", [first, rest @ ..]) => (rest.iter().fold(*first, |most, x| most.max(*x)), own),
        ("clamp", [x, low, high]) => (x.min(*high).max(*low), own),
        ("sign" | "signum", [x]) => (if *x == 0.0 { 0.0 } else { x.signum() }, own),
        // Java rounds a half up, to a whole type. C# rounds it to the even number.
        ("round", [x]) if method == "round" => {
            ((x + 0.5).floor(), if own == Width::Double { Width::Long } else { Width::Int })
        }
        ("round", [x]) => (x.round_ties_even(), usual),
        ("floor", [x]) => (x.floor(), usual),
        ("ceil" | "ceiling", [x]) => (x.ceil(), usual),
        ("trunc" | "truncate", [x]) => (x.trunc(), usual),
        ("sqrt", [x]) => (x.sqrt(), usual),
        ("pow", [x, y]) => (libm::pow(*x, *y), usual),
        ("hypot", [x, y]) => (libm::hypot(*x, *y), usual),
        ("exp", [x]) => (libm::exp(*x), usual),
        ("log", [x]) => (libm::log(*x), usual),
        ("log", [x, base]) => (libm::log(*x) / libm::log(*base), usual),
        ("log10", [x]) => (libm::log10(*x), usual),
        ("sin", [x]) => (libm::sin(*x), usual),
        ("cos", [x]) => (libm::cos(*x), usual),
        ("tan", [x]) => (libm::tan(*x), usual),
        ("asin", [x]) => (libm::asin(*x), usual),
        ("acos", [x]) => (libm::acos(*x), usual),
        ("atan", [x]) => (libm::atan(*x), usual),
        ("atan2", [y, x]) => (libm::atan2(*y, *x), usual),
        ("toradians" | "radians", [x]) => (x.to_radians(), usual),
        ("todegrees" | "degrees", [x]) => (x.to_degrees(), usual),
        ("random", []) => (machine.random_share(), usual),
        _ => return None,
    };
    Some(Value::number(result, width))
}
