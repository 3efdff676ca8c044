//! `Rigidbody` and `Rigidbody2D` by the names that a script uses, old and new, and the step that moves them.

use super::arguments::{final_word, float, known, rotation, shaped, spread, vector};
use super::body::{Body, Motion};
use super::geometry::{Quaternion, Vector3};
use super::world::{Cause, Entity, Role, World};
use crate::script::machine::{Assumed, Call, Machine};
use crate::script::value::{Shape, Value};
use crate::script::words::join;
use crate::text::msg;

fn axis_of(name: &str) -> usize {
    usize::from(name.ends_with('Y'))
}

/// Blames the running statement for each axis on which it makes a difference.
fn drive(machine: &mut Machine, motion: &mut Motion, name: [&str; 2], old: Vector3, new: Vector3) {
    for (axis, span) in motion.driven_at.iter_mut().enumerate() {
        if old.0[axis] != new.0[axis] {
            *span = Some(machine.span.clone());
        }
    }
    if machine.writes.is_some() {
        machine.log_write(&join(name[0], name[1]), &old.into(), &new.into());
    }
}

impl World {
    pub fn add_body(&mut self, machine: &mut Machine, index: usize, is_2d: bool) {
        let entity = &mut self.entities[index];
        if entity.body.is_some() {
            return;
        }
        let has_gravity = self.has_gravity && entity.role != Role::Copy;
        entity.body = Some(Body::new(is_2d, has_gravity));
        let message = if self.has_gravity {
            msg!("check-unity-body-on-ground")
        } else {
            msg!("check-unity-body-afloat")
        };
        machine.assume("Rigidbody", Assumed::Other(message));
        if entity.role == Role::Copy {
            self.show_launch(index, &Motion::default());
        }
    }

    pub fn get_gravity(&self, class: &str, name: &str) -> Option<Value> {
        (name == "gravity")
            .then(|| shaped(if class == "Physics" { Shape::Three } else { Shape::Two }, self.gravity))
    }

    pub fn set_gravity(&mut self, machine: &mut Machine, name: &str, value: &Value) -> bool {
        if name == "gravity" {
            self.gravity = vector(machine, Some(value));
        }
        name == "gravity"
    }

    pub fn get_body(&self, index: usize, name: &str) -> Option<Value> {
        let entity = &self.entities[index];
        let body = entity.body.as_ref()?;
        let shape = if body.is_2d { Shape::Two } else { Shape::Three };
        let is_placed_at_once = !body.is_2d && !body.is_kinematic;
        Some(match name {
            "velocity" | "linearVelocity" => shaped(shape, body.linear.velocity),
            "velocityX" | "velocityY" | "linearVelocityX" | "linearVelocityY" => {
                known(body.linear.velocity.0[axis_of(name)])
            }
            "angularVelocity" if body.is_2d => known(body.angular.velocity.0[2].to_degrees()),
            "angularVelocity" => body.angular.velocity.into(),
            "position" if is_placed_at_once => body.destination.unwrap_or(entity.position).into(),
            "position" | "worldCenterOfMass" => shaped(shape, entity.position),
            "rotation" if body.is_2d => known(entity.angles[2] as f32),
            "rotation" if is_placed_at_once => body.heading.unwrap_or(entity.rotation).into(),
            "rotation" => entity.rotation.into(),
            "mass" => known(body.mass),
            "drag" | "linearDamping" => known(body.linear.damping),
            "angularDrag" | "angularDamping" => known(body.angular.damping),
            "gravityScale" => known(body.gravity_scale),
            "useGravity" => Value::Bool(body.gravity_scale != 0.0),
            "isKinematic" => Value::Bool(body.is_kinematic),
            _ => return None,
        })
    }

    pub fn set_body(&mut self, machine: &mut Machine, index: usize, name: &str, value: &Value) -> bool {
        let entity = &mut self.entities[index];
        let Some(body) = &mut entity.body else { return false };
        match name {
            "velocity" | "linearVelocity" | "velocityX" | "velocityY" | "linearVelocityX"
            | "linearVelocityY" => {
                let old = body.linear.velocity;
                let new = if name.ends_with('y') {
                    vector(machine, Some(value))
                } else {
                    old.with(axis_of(name), float(machine, Some(value)))
                };
                let new = if body.is_2d { new.with(2, 0.0) } else { new };
                body.linear.velocity = new;
                drive(machine, &mut body.linear, [&entity.label, "velocity"], old, new);
            }
            "angularVelocity" => {
                let new = if body.is_2d {
                    Vector3::ZERO.with(2, float(machine, Some(value)).to_radians())
                } else {
                    vector(machine, Some(value))
                };
                let old = std::mem::replace(&mut body.angular.velocity, new);
                drive(machine, &mut body.angular, [&entity.label, name], old, new);
            }
            "rotation" if body.is_2d => {
                let angle = float(machine, Some(value));
                entity.rotate(
                    machine,
                    Quaternion::about(Vector3::FORWARD, angle),
                    None,
                    self.moment.is_in_step,
                );
            }
            "position" | "rotation" => return self.set_transform(machine, index, name, value),
            "mass" => body.mass = float(machine, Some(value)).clamp(1e-7, 1e9),
            "drag" | "linearDamping" => body.linear.damping = float(machine, Some(value)),
            "angularDrag" | "angularDamping" => body.angular.damping = float(machine, Some(value)),
            "gravityScale" => body.gravity_scale = float(machine, Some(value)),
            "useGravity" => body.gravity_scale = machine.truth(value).unwrap_or(true).into(),
            "isKinematic" => body.is_kinematic = machine.truth(value).unwrap_or(false),
            "bodyType" => body.is_kinematic = matches!(value.word(), Some("Kinematic" | "Static")),
            _ => return false,
        }
        true
    }

    pub fn call_body(&mut self, machine: &mut Machine, index: usize, call: &Call) -> Option<Value> {
        let entity = &mut self.entities[index];
        let body = entity.body.as_mut()?;
        let (arguments, first) = (&call.arguments[..], call.arguments.first());
        let amount = match call.method {
            "MovePosition" => {
                let place = vector(machine, first);
                let place = if body.is_2d { place.with(2, entity.position.0[2]) } else { place };
                body.destination = Some(place);
                drive(machine, &mut body.linear, [&entity.label, "position"], entity.position, place);
                return Some(Value::Null);
            }
            "MoveRotation" | "SetRotation" => {
                let heading = match first? {
                    Value::Number(angle, _) => Quaternion::about(Vector3::FORWARD, *angle as f32),
                    other => rotation(Some(other)),
                };
                body.heading = Some(heading);
                let [old, new] = [entity.angles, heading.euler_near(entity.angles)]
                    .map(|angles| Vector3(angles.map(|angle| angle as f32)));
                drive(machine, &mut body.angular, [&entity.label, "rotation"], old, new);
                return Some(Value::Null);
            }
            "AddTorque" if body.is_2d => Vector3::ZERO.with(2, float(machine, first)),
            "AddForce" | "AddTorque" => spread(machine, arguments),
            "AddRelativeForce" | "AddRelativeTorque" => entity.rotation.turn(spread(machine, arguments)),
            "AddForceAtPosition" => vector(machine, first),
            "AddForceX" | "AddForceY" => Vector3::ZERO.with(axis_of(call.method), float(machine, first)),
            "AddExplosionForce" => {
                (entity.position - vector(machine, arguments.get(1))).normalized() * float(machine, first)
            }
            "GetPointVelocity" => return Some(body.linear.velocity.into()),
            _ => return None,
        };
        let is_torque = call.method.ends_with("Torque");
        let amount = if body.is_2d && !is_torque { amount.with(2, 0.0) } else { amount };
        body.push(is_torque, amount, final_word(arguments), self.moment.step);
        let (motion, name) =
            if is_torque { (&mut body.angular, "torque") } else { (&mut body.linear, "force") };
        drive(machine, motion, [&entity.label, name], Vector3::ZERO, amount);
        Some(Value::Null)
    }

    pub fn step_bodies(&mut self) {
        for index in 0..self.entities.len() {
            let entity = &mut self.entities[index];
            if entity.body.is_none() || !entity.is_alive(self.moment.time) {
                continue;
            }
            let Some(mut body) = entity.body.take() else { continue };
            step(entity, &mut body, self.gravity, self.moment.step);
            if entity.role == Role::Copy {
                self.show_launch(index, &body.linear);
            }
            self.entities[index].body = Some(body);
        }
    }
}

fn step(entity: &mut Entity, body: &mut Body, gravity: Vector3, step: f32) {
    let before = body.linear.velocity;
    body.accelerate(gravity, step);
    let mut position = match body.destination.take() {
        Some(destination) if body.is_2d || body.is_kinematic => {
            body.linear.velocity = before;
            destination
        }
        start => start.unwrap_or(entity.position) + body.linear.velocity * step,
    };
    body.is_on_ground = body.gravity_scale != 0.0 && !body.is_kinematic && position.0[1] <= entity.floor;
    if body.is_on_ground {
        position.0[1] = entity.floor;
        body.linear.velocity.0[1] = body.linear.velocity.0[1].max(0.0);
    }
    entity.move_to(
        position,
        &Cause { spans: body.linear.driven_at.each_ref().map(Option::as_ref), is_in_step: true },
    );

    let cause = Cause { spans: body.angular.driven_at.each_ref().map(Option::as_ref), is_in_step: true };
    let turn = body.angular.velocity * step.to_degrees();
    if let Some(heading) = body.heading.take() {
        entity.turn_to(heading, None, &cause);
    } else if turn != Vector3::ZERO {
        entity.turn_to(Quaternion::about(turn, turn.length()) * entity.rotation, Some(turn), &cause);
    }
}
