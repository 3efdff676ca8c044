//! `Random`, arranged so that luck is not mistaken for the frame rate.
//!
//! Each statement draws from its own sequence, so one that runs in every frame does not change what the others
//! get. A sequence steps by the golden ratio, which spreads its draws evenly: a chance of 1 in 100 comes up very
//! nearly once in every 100.

use super::arguments::{float, known, shaped};
use super::geometry::{Quaternion, Vector3};
use crate::script::machine::{Call, Machine};
use crate::script::syntax::Width;
use crate::script::value::{Shape, Value};
use std::collections::BTreeMap;

const GOLDEN_SHARE: f64 = 0.618_033_988_749_895;

#[derive(Default)]
pub struct Chance {
    first: Option<f64>,
    /// The last draw of each statement, by its first byte.
    draws: BTreeMap<usize, f64>,
}

impl Chance {
    fn draw(&mut self, machine: &mut Machine) -> f32 {
        let first = *self.first.get_or_insert_with(|| machine.random.next_share());
        // The diagnosis tells by the machine's generator whether two runs drew equally often.
        machine.random.next_bits();
        let draw = self.draws.entry(machine.span.start).or_insert(first);
        *draw = (*draw + GOLDEN_SHARE).fract();
        (*draw as f32).min(1.0 - f32::EPSILON)
    }

    pub fn get(&mut self, machine: &mut Machine, name: &str) -> Option<Value> {
        let share = self.draw(machine);
        let other = (share * 7.0).fract();
        let turn = Quaternion::from_euler(Vector3([other * 360.0, share * 360.0, 0.0]));
        let spoke = Quaternion::about(Vector3::FORWARD, share * 360.0).turn(Vector3::RIGHT);
        Some(match name {
            "value" => Value::float(share),
            "insideUnitCircle" => shaped(Shape::Two, spoke * other.sqrt()),
            "insideUnitSphere" => (turn.turn(Vector3::FORWARD) * (share * 17.0).fract().sqrt()).into(),
            "onUnitSphere" => turn.turn(Vector3::FORWARD).into(),
            "rotation" | "rotationUniform" => turn.into(),
            _ => return None,
        })
    }

    pub fn call(&mut self, machine: &mut Machine, call: &Call) -> Option<Value> {
        match call.method {
            "Range" | "RandomRange" => {
                let (low, high) =
                    (float(machine, call.arguments.first()), float(machine, call.arguments.get(1)));
                let offset = (high - low) * self.draw(machine);
                let is_whole =
                    call.arguments.iter().all(|value| matches!(value, Value::Number(_, Width::Int)));
                Some(if is_whole { Value::int((low + offset.trunc()) as i32) } else { known(low + offset) })
            }
            "InitState" => Some(Value::Null),
            _ => None,
        }
    }
}
