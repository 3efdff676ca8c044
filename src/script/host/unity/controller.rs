//! `CharacterController`, which moves at once, and knows of the ground only by its last move.

use super::arguments::{float, known, vector};
use super::geometry::Vector3;
use super::world::World;
use crate::script::machine::{Assumed, Call, Machine};
use crate::script::value::Value;
use crate::text::msg;

pub struct Controller {
    is_grounded: bool,
    /// In metres. A shorter move is dropped, and is not carried over.
    shortest_move: f32,
    velocity: Vector3,
    /// The vertical speed that `SimpleMove` keeps.
    fall: f32,
}

impl Default for Controller {
    fn default() -> Self {
        Self { is_grounded: false, shortest_move: 0.001, velocity: Vector3::ZERO, fall: 0.0 }
    }
}

impl Controller {
    pub fn get(&self, name: &str) -> Option<Value> {
        Some(match name {
            "isGrounded" => Value::Bool(self.is_grounded),
            "velocity" => self.velocity.into(),
            "minMoveDistance" => known(self.shortest_move),
            "skinWidth" => Value::float(0.08),
            "radius" => Value::float(0.5),
            _ => return None,
        })
    }

    pub fn set(&mut self, machine: &mut Machine, name: &str, value: &Value) -> bool {
        if name == "minMoveDistance" {
            self.shortest_move = float(machine, Some(value));
        }
        name == "minMoveDistance"
    }

    /// Where a move ends. Its sideways part must be long enough by itself; its vertical part may ride along.
    pub fn slide(&mut self, from: Vector3, offset: Vector3, floor: f32) -> Vector3 {
        let (sideways, rise) = (offset.with(1, 0.0), offset.0[1]);
        let stays = sideways.length() < self.shortest_move;
        let rise = if stays && rise.abs() < self.shortest_move { 0.0 } else { rise };
        let height = from.0[1] + rise;
        self.is_grounded = rise < 0.0 && height <= floor;
        (if stays { from } else { from + sideways }).with(1, if self.is_grounded { floor } else { height })
    }
}

impl World {
    pub fn call_controller(&mut self, machine: &mut Machine, index: usize, call: &Call) -> Option<Value> {
        let (entity, delta) = (&mut self.entities[index], self.moment.delta);
        let controller = &mut entity.controller;
        let offset = match call.method {
            "Move" => vector(machine, call.arguments.first()),
            "SimpleMove" => {
                controller.fall =
                    self.gravity.0[1] * delta + if controller.is_grounded { 0.0 } else { controller.fall };
                vector(machine, call.arguments.first()).with(1, controller.fall) * delta
            }
            _ => return None,
        };
        machine.assume("CharacterController", Assumed::Other(msg!("check-unity-controller")));
        let position = controller.slide(entity.position, offset, entity.floor.min(entity.position.0[1]));
        if delta > 0.0 {
            controller.velocity = (position - entity.position) * (1.0 / delta);
        }
        let result = if call.method == "Move" { Value::Unknown } else { Value::Bool(controller.is_grounded) };
        entity.place(machine, position, self.moment.is_in_step);
        Some(result)
    }
}
