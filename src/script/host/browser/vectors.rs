//! The vectors of p5.js, Phaser and three.js. All are objects, and their methods change them in place.

use super::things::Vector;
use super::{Browser, Role, known, number, numbers};
use crate::script::machine::{Call, Machine};
use crate::script::syntax::Name;
use crate::script::value::{Object, Value};
use crate::script::words::{has_word, is_among};
use std::array::from_fn;
use std::f64::consts::TAU;

pub const AXES: [&str; 3] = ["x", "y", "z"];
/// The methods that make a name of another file a vector.
const CHANGES: &str = "add sub subtract mult div multiplyScalar addScaledVector addScaled limit normalize lerp set copy clone mag";
/// Marks a vector of another file's class, whose methods may give new vectors and not change it.
const IS_UNSEEN: &str = "$is_unseen";

/// The libraries' name for what a home-made vector's method most likely does.
fn usual_name(method: &str) -> &str {
    let others: [(&[&str], &str); 6] = [
        (&["mul", "scale", "times"], "mult"),
        (&["plus", "addto", "addvec", "sum"], "add"),
        (&["minus", "diff", "subtract", "substract"], "sub"),
        (&["normal", "unit"], "normalize"),
        (&["divi"], "div"),
        (&["magnitude", "getlength"], "mag"),
    ];
    let other = || others.iter().find(|(words, _)| has_word(method, words)).map(|(_, name)| *name);
    if is_among(method, CHANGES) { method } else { other().unwrap_or(method) }
}

/// `x` for what a home-made vector calls `xPos`, `posX`, `X` or `_x`.
pub fn other_axis_name(name: &str) -> Option<&'static str> {
    let spellings = ["xPos posX X _x xCoord", "yPos posY Y _y yCoord", "zPos posZ Z _z zCoord"];
    Some(AXES[spellings.into_iter().position(|names| is_among(name, names))?])
}

fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn length(a: Vector) -> f64 {
    dot(a, a).sqrt()
}

fn with_length(a: Vector, wanted: f64) -> Vector {
    let own = length(a);
    if own == 0.0 { a } else { a.map(|part| part / own * wanted) }
}

/// About the axis with this index.
pub fn turned(mut a: Vector, axis: usize, radians: f64) -> Vector {
    let ((sin, cos), first, second) = (libm::sincos(radians), (axis + 1) % 3, (axis + 2) % 3);
    (a[first], a[second]) = (a[first] * cos - a[second] * sin, a[first] * sin + a[second] * cos);
    a
}

pub fn new_vector(machine: &mut Machine, parts: Vector) -> Value {
    let vector = Role::Vector.make(machine, "");
    vector
        .fields
        .replace(AXES.into_iter().zip(parts).map(|(axis, part)| (axis.into(), known(part))).collect());
    Value::Object(vector)
}

pub fn new_unseen_vector(machine: &mut Machine, parts: Vector) -> Value {
    let vector = new_vector(machine, parts);
    vector.object().inspect(|own| own.set(IS_UNSEEN, Value::Bool(true)));
    vector
}

/// An unseen vector is taken to be flat.
pub fn parts_of(machine: &mut Machine, vector: &Value) -> Vector {
    from_fn(|axis| {
        if axis == 2 && vector.object().is_none_or(|object| !object.has("z")) {
            return 0.0;
        }
        let part = machine.get(vector, AXES[axis]);
        number(machine, &part)
    })
}

/// One vector, or up to three numbers.
pub fn vector_in(machine: &mut Machine, arguments: &[Value]) -> Vector {
    match arguments {
        [own @ (Value::Object(_) | Value::Unknown), ..] | [own @ Value::Unseen(_)] => parts_of(machine, own),
        // The real game would stop here, so another file has set it.
        [Value::Null] => [f64::NAN; 3],
        _ => from_fn(|axis| arguments.get(axis).map_or(0.0, |part| number(machine, part))),
    }
}

impl Browser {
    pub(super) fn call_unseen_vector(
        &self,
        machine: &mut Machine,
        owner: &str,
        call: &Call,
    ) -> Option<Value> {
        let (method, arguments) = (call.method, &call.arguments[..]);
        if owner != "Vector" {
            let is_vector = has_word(owner, &["pos", "loc", "vel", "acc", "dir", "force", "speed", "vec"])
                && is_among(usual_name(method), CHANGES);
            return if is_vector { self.call_doubtful_vector(machine, call) } else { None };
        }
        // p5.js's `p5.Vector.add(a, b)` works on a copy of the first.
        let angle = match method {
            "random2D" | "random3D" => machine.random_share() * TAU,
            "fromAngle" => number(machine, arguments.first()?),
            _ => {
                let first = parts_of(machine, arguments.first()?);
                let copy = new_vector(machine, first);
                return self.call_vector(machine, &copy, method, &arguments[1..]);
            }
        };
        let size = arguments.get(1).map_or(1.0, |size| number(machine, size));
        Some(new_vector(machine, turned([size, 0.0, 0.0], 2, angle)))
    }

    pub(super) fn call_own_vector(
        &self,
        machine: &mut Machine,
        vector: &Object,
        call: &Call,
    ) -> Option<Value> {
        if vector.has(IS_UNSEEN) {
            self.call_doubtful_vector(machine, call)
        } else {
            self.call_vector(machine, &call.target, call.method, &call.arguments)
        }
    }

    /// It may be of a kind that gives new vectors, unless the result is thrown away.
    fn call_doubtful_vector(&self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let chain = |methods: &Vec<Name>| methods.iter().any(|own| **own == *call.method);
        let vector = if self.plan().methods.get(&machine.span.start).is_some_and(chain) {
            call.target.clone()
        } else {
            let parts = parts_of(machine, &call.target);
            new_unseen_vector(machine, parts)
        };
        self.call_vector(machine, &vector, usual_name(call.method), &call.arguments)
    }

    pub(super) fn call_vector(
        &self,
        machine: &mut Machine,
        vector: &Value,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let own = parts_of(machine, vector);
        let other = |machine: &mut Machine| vector_in(machine, arguments);
        let nth = |machine: &mut Machine, index: usize| {
            vector_in(machine, arguments.get(index..=index).unwrap_or_default())
        };
        let last = |machine: &mut Machine| arguments.last().map_or(f64::NAN, |value| number(machine, value));
        let mixed = |a: Vector, b: Vector, factor: f64| -> Vector { from_fn(|i| a[i] + b[i] * factor) };
        let new = match method {
            "copy" | "clone" if arguments.is_empty() => {
                let is_unseen = vector.object().is_none_or(|own| own.has(IS_UNSEEN));
                return Some(if is_unseen { new_unseen_vector } else { new_vector }(machine, own));
            }
            "set" | "setTo" | "copy" => other(machine),
            "setScalar" => [last(machine); 3],
            "setX" | "setY" | "setZ" => {
                from_fn(|i| if method[3..].eq_ignore_ascii_case(AXES[i]) { last(machine) } else { own[i] })
            }
            "add" => mixed(own, other(machine), 1.0),
            "sub" | "subtract" => mixed(own, other(machine), -1.0),
            "addVectors" => mixed(nth(machine, 0), nth(machine, 1), 1.0),
            "subVectors" => mixed(nth(machine, 0), nth(machine, 1), -1.0),
            "addScaledVector" | "addScaled" => mixed(own, nth(machine, 0), last(machine)),
            "mult" | "multiply" if !matches!(arguments, [Value::Number(..) | Value::Unseen(_)]) => {
                let factors = other(machine);
                from_fn(|i| own[i] * factors[i])
            }
            "mult" | "multiply" | "multiplyScalar" | "scale" => mixed([0.0; 3], own, last(machine)),
            "div" | "divideScalar" => mixed([0.0; 3], own, last(machine).recip()),
            "negate" => own.map(|part| -part),
            "lerp" => {
                let target = vector_in(machine, arguments.split_last()?.1);
                mixed(own, mixed(target, own, -1.0), last(machine))
            }
            "normalize" if length(own).is_nan() => turned([1.0, 0.0, 0.0], 2, machine.assume_angle()),
            "normalize" => with_length(own, 1.0),
            "setMag" | "setLength" => with_length(own, last(machine)),
            "limit" | "clampLength" => with_length(own, length(own).min(last(machine))),
            "rotate" => turned(own, 2, last(machine) * self.sketch.radians_per_unit()),
            "applyAxisAngle" => {
                let axis = nth(machine, 0).iter().position(|part| *part == 1.0)?;
                turned(own, axis, last(machine))
            }
            "cross" | "crossVectors" => {
                let [a, b] = if arguments.len() == 2 {
                    [nth(machine, 0), nth(machine, 1)]
                } else {
                    [own, other(machine)]
                };
                from_fn(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
            }
            // A turn keeps the pace, and that is all that is graded.
            "applyQuaternion" | "applyEuler" => own,
            "mag" | "length" => return Some(known(length(own))),
            "magSq" | "lengthSq" => return Some(known(dot(own, own))),
            "dist" | "distance" | "distanceTo" => {
                return Some(known(length(mixed(own, other(machine), -1.0))));
            }
            "dot" => return Some(known(dot(own, other(machine)))),
            "heading" | "angle" => {
                return Some(known(libm::atan2(own[1], own[0]) / self.sketch.radians_per_unit()));
            }
            _ => return None,
        };
        self.put_vector(machine, vector, own, new);
        Some(vector.clone())
    }

    pub(super) fn put_vector(&self, machine: &mut Machine, vector: &Value, old: Vector, new: Vector) {
        for axis in (0..3).filter(|axis| old[*axis] != new[*axis]) {
            machine.set(vector, AXES[axis], known(new[axis]));
        }
    }
}

/// The functions of numbers that p5.js, Phaser and three.js have, each under its own names.
pub fn call_maths(machine: &mut Machine, function: &str, arguments: &[Value]) -> Option<Value> {
    let names = "lerp Linear constrain Clamp clamp map mapLinear norm damp Wrap sq radians degToRad DegToRad degrees \
                 radToDeg RadToDeg Between FloatBetween randInt randFloat randFloatSpread";
    if !is_among(function, names) {
        return None;
    }
    let [a, b, c, d, e] = numbers(machine, arguments);
    Some(known(match function {
        "lerp" | "Linear" => a + (b - a) * c,
        "constrain" | "Clamp" | "clamp" if (a + b + c).is_nan() => f64::NAN,
        "constrain" | "Clamp" | "clamp" => a.min(c).max(b),
        "map" | "mapLinear" => d + (e - d) * (a - b) / (c - b),
        "norm" => (a - b) / (c - b),
        "damp" => b + (a - b) * libm::exp(-c * d),
        "Wrap" => b + (a - b).rem_euclid(c - b),
        "sq" => a * a,
        "radians" | "degToRad" | "DegToRad" => a.to_radians(),
        "degrees" | "radToDeg" | "RadToDeg" => a.to_degrees(),
        "Between" | "randInt" => {
            return Some(super::whole((a + machine.random_share() * (b - a + 1.0)).floor()));
        }
        "randFloatSpread" => a * (0.5 - machine.random_share()),
        _ => a + machine.random_share() * (b - a),
    }))
}
