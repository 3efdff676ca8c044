//! `Transform`. Parents are not known, so local and world values are the same.

use super::arguments::{final_word, float, rotation, shaped, spread, vector};
use super::geometry::{Quaternion, Vector3};
use super::world::{Role, World};
use crate::script::machine::{Call, Machine};
use crate::script::value::{Shape, Value};
use crate::script::words::has_word;

/// In seconds.
const SIDESTEP_TIME: f64 = 0.25;

fn axis_named(name: &str) -> Option<Vector3> {
    match name {
        "right" => Some(Vector3::RIGHT),
        "up" => Some(Vector3::UP),
        "forward" => Some(Vector3::FORWARD),
        _ => None,
    }
}

impl World {
    pub fn get_transform(&mut self, machine: &mut Machine, index: usize, name: &str) -> Option<Value> {
        let entity = &mut self.entities[index];
        Some(match name {
            "position" | "localPosition" | "anchoredPosition3D" => {
                // A follower with no offset and no smoothing is at its target from the first frame on.
                let is_copied =
                    || !["deltaTime", "SmoothDamp", "Lerp"].iter().any(|name| machine.mentions(name));
                let is_early = self.moment.time == 0.0
                    || (self.moment.time < SIDESTEP_TIME && !self.moment.is_in_step && is_copied());
                if is_early
                    && entity.role == Role::StandIn
                    && entity.sidesteps_at.is_none()
                    && (self.moment.time > 0.0
                        || has_word(&entity.label, &["player", "target", "follow", "ball", "cam"]))
                {
                    entity.sidesteps_at = Some(SIDESTEP_TIME);
                }
                self.position(index).into()
            }
            "anchoredPosition" => shaped(Shape::Two, entity.position),
            "rotation" | "localRotation" => entity.rotation.into(),
            "eulerAngles" | "localEulerAngles" => entity.rotation.euler_angles().into(),
            "localScale" | "lossyScale" => entity.scale.into(),
            "parent" | "root" => self.parent_of(machine, index),
            _ => entity.rotation.turn(axis_named(name)?).into(),
        })
    }

    pub fn set_transform(&mut self, machine: &mut Machine, index: usize, name: &str, value: &Value) -> bool {
        let (entity, is_in_step) = (&mut self.entities[index], self.moment.is_in_step);
        let turned = match name {
            "position" | "localPosition" | "anchoredPosition" | "anchoredPosition3D" => {
                let position = vector(machine, Some(value));
                self.teleport(machine, index, position);
                return true;
            }
            "localScale" => {
                let scale = vector(machine, Some(value));
                entity.resize(machine, scale, is_in_step);
                return true;
            }
            "rotation" | "localRotation" => rotation(Some(value)),
            "eulerAngles" | "localEulerAngles" => Quaternion::from_euler(vector(machine, Some(value))),
            "forward" => Quaternion::looking(vector(machine, Some(value)), Vector3::UP),
            _ => match axis_named(name) {
                Some(axis) => Quaternion::between(axis, vector(machine, Some(value))),
                None => return name == "parent",
            },
        };
        entity.rotate(machine, turned, None, is_in_step);
        true
    }

    /// No collider stops this, so a body that is put below the ground finds new ground there.
    pub fn teleport(&mut self, machine: &mut Machine, index: usize, position: Vector3) {
        let entity = &mut self.entities[index];
        entity.place(machine, position, self.moment.is_in_step);
        (entity.sidesteps_at, entity.sidestep) = (None, Vector3::ZERO);
        if entity.body.is_some() {
            entity.floor = entity.floor.min(position.0[1]);
        }
    }

    pub fn call_transform(&mut self, machine: &mut Machine, index: usize, call: &Call) -> Option<Value> {
        let (position, facing, scale) =
            (self.position(index), self.entities[index].rotation, self.entities[index].scale);
        let (arguments, first) = (&call.arguments[..], call.arguments.first());
        let is_world = final_word(arguments) == "World";
        let (turned, turn) = match call.method {
            "Translate" => {
                let offset = spread(machine, arguments);
                let is_plain = is_world || facing == Quaternion::IDENTITY;
                self.teleport(machine, index, position + if is_plain { offset } else { facing.turn(offset) });
                return Some(Value::Null);
            }
            "Rotate" => {
                let (change, turn) = rotation_of(machine, arguments);
                (if is_world { change * facing } else { facing * change }, Some(turn))
            }
            "RotateAround" if arguments.len() == 3 => {
                let centre = vector(machine, first);
                let (change, turn) = rotation_of(machine, &arguments[1..]);
                self.teleport(machine, index, centre + change.turn(position - centre));
                (change * facing, Some(turn))
            }
            "LookAt" => {
                let target = match first? {
                    object @ Value::Object(_) => {
                        self.index_of(machine, object).map(|other| self.position(other))?
                    }
                    point => vector(machine, Some(point)),
                };
                let up = if arguments.len() > 1 { vector(machine, arguments.get(1)) } else { Vector3::UP };
                (if target == position { facing } else { Quaternion::looking(target - position, up) }, None)
            }
            "SetPositionAndRotation" | "SetLocalPositionAndRotation" => {
                let position = vector(machine, first);
                self.teleport(machine, index, position);
                (rotation(arguments.get(1)), None)
            }
            "TransformDirection" => return Some(facing.turn(spread(machine, arguments)).into()),
            "TransformVector" => return Some(facing.turn(spread(machine, arguments).scaled(scale)).into()),
            "TransformPoint" => {
                return Some((position + facing.turn(spread(machine, arguments).scaled(scale))).into());
            }
            "InverseTransformDirection" => {
                return Some(facing.inverse().turn(spread(machine, arguments)).into());
            }
            "InverseTransformPoint" => {
                let local = facing.inverse().turn(spread(machine, arguments) - position);
                return Some(local.scaled(Vector3(scale.0.map(f32::recip))).into());
            }
            _ => return None,
        };
        self.entities[index].rotate(machine, turned, turn, self.moment.is_in_step);
        Some(Value::Null)
    }
}

/// An axis and an angle, or Euler angles. It gives the rotation, and the turn about each axis.
fn rotation_of(machine: &mut Machine, arguments: &[Value]) -> (Quaternion, Vector3) {
    if let [axis @ Value::Vector(_), angle, ..] = arguments
        && !matches!(angle.word(), Some("World" | "Self"))
    {
        let (axis, angle) = (vector(machine, Some(axis)), float(machine, Some(angle)));
        return (Quaternion::about(axis, angle), axis.normalized() * angle);
    }
    let angles = spread(machine, arguments);
    (Quaternion::from_euler(angles), angles)
}
