//! `Vector2` and `Vector3`. Unlike Unity's they are objects, and their methods change them in place.

use super::Libgdx;
use super::things::{self, X, Y, Z, known, new_vector, number};
use crate::script::machine::Machine;
use crate::script::value::{Object, Value};
use std::array::from_fn;
use std::rc::Rc;

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn length(a: [f32; 3]) -> f32 {
    dot(a, a).sqrt()
}

fn with_length(a: [f32; 3], wanted: f32) -> [f32; 3] {
    let own = length(a);
    if own == 0.0 || own == wanted { a } else { a.map(|part| part / own * wanted) }
}

fn turned(a: [f32; 3], radians: f32) -> [f32; 3] {
    let (sin, cos) = libm::sincosf(radians);
    [a[0] * cos - a[1] * sin, a[0] * sin + a[1] * cos, a[2]]
}

fn truth(value: f32, holds: bool) -> Value {
    if value.is_nan() { Value::Unknown } else { Value::Bool(holds) }
}

impl Libgdx {
    pub(super) fn call_vector(
        &self,
        machine: &mut Machine,
        vector: &Rc<Object>,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let size = if &*vector.kind == "Vector3" { 3 } else { 2 };
        let own = things::place(machine, vector);
        let other = |machine: &mut Machine| match arguments {
            [Value::Number(value, _)] => [*value as f32; 3],
            [Value::Object(flat), z] if method == "set" => {
                let [x, y, _] = things::place(machine, flat);
                [x, y, number(machine, Some(z))]
            }
            _ => self.leading_vector(machine, arguments, size).0,
        };
        let apart = |machine: &mut Machine| {
            let other = other(machine);
            length(from_fn(|i| if i < size { other[i] - own[i] } else { 0.0 }))
        };
        let scalar = |machine: &mut Machine, index: usize| number(machine, arguments.get(index));
        let angle = || libm::atan2f(own[1], own[0]);
        let new = match method {
            "set" => other(machine),
            "setZero" => [0.0; 3],
            "add" | "sub" => {
                let (other, sign) = (other(machine), if method == "add" { 1.0 } else { -1.0 });
                from_fn(|i| own[i] + sign * other[i])
            }
            "scl" | "mul" => {
                let factors =
                    if let [Value::Unseen(_)] = arguments { [scalar(machine, 0); 3] } else { other(machine) };
                from_fn(|i| own[i] * factors[i])
            }
            "mulAdd" | "lerp" | "interpolate" => {
                let other = self.leading_vector(machine, arguments.get(..1)?, 1).0;
                let share = scalar(machine, 1);
                from_fn(
                    |i| if method == "mulAdd" { own[i] } else { own[i] * (1.0 - share) } + other[i] * share,
                )
            }
            "nor" => with_length(own, 1.0),
            "setLength" => with_length(own, scalar(machine, 0)),
            "limit" => with_length(own, length(own).min(scalar(machine, 0))),
            "clamp" => with_length(own, length(own).min(scalar(machine, 1)).max(scalar(machine, 0))),
            "rotate" | "rotateDeg" if arguments.len() == 1 => turned(own, scalar(machine, 0).to_radians()),
            "rotateRad" if arguments.len() == 1 => turned(own, scalar(machine, 0)),
            "setAngle" | "setAngleDeg" => turned([length(own), 0.0, 0.0], scalar(machine, 0).to_radians()),
            "setAngleRad" => turned([length(own), 0.0, 0.0], scalar(machine, 0)),
            "cpy" => return Some(new_vector(machine, &vector.kind, own)),
            "len" => return Some(known(length(own))),
            "len2" => return Some(known(dot(own, own))),
            "dst" => return Some(known(apart(machine))),
            "dst2" => return Some(known(apart(machine).powi(2))),
            "dot" => return Some(known(dot(own, other(machine)))),
            "angle" | "angleDeg" if arguments.is_empty() => {
                return Some(known(angle().to_degrees().rem_euclid(360.0)));
            }
            "angleRad" if arguments.is_empty() => return Some(known(angle())),
            "isZero" => return Some(truth(length(own), length(own) == 0.0)),
            "equals" => {
                let apart = apart(machine);
                return Some(truth(apart, apart == 0.0));
            }
            _ => return None,
        };
        for (part, value) in [X, Y, Z].into_iter().zip(new).take(size) {
            self.put(machine, vector, part, value);
        }
        Some(Value::Object(vector.clone()))
    }
}
