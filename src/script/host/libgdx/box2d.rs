//! `World` and `Body`, stepped as in Box2D 2.4. Fixtures are left out: a body has a mass of 1, and flat ground
//! at the height where it begins.

use super::Libgdx;
use super::things::{
    self, DAMPING, FORCE, GRAVITY_SCALE, GROUND, ROTATION, SPIN, SPIN_DAMPING, TIME, TORQUE, VELOCITY, X, Y,
    known, new_vector, number,
};
use crate::script::machine::{Assumed, Machine};
use crate::script::value::{Object, Value};
use crate::text::msg;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const MOST_BODIES: usize = 16;
/// In metres: `b2_maxTranslation`.
const LONGEST_MOVE: f32 = 2.0;
/// In seconds: more than an accumulator ever holds.
const LONGEST_LAG: f64 = 0.15;

#[derive(Default)]
pub struct Physics {
    bodies: RefCell<Vec<Rc<Object>>>,
    pub gravity: Cell<[f32; 2]>,
    /// The length of the script's last step.
    pub step: Cell<f32>,
}

pub fn is_body_method(method: &str) -> bool {
    ["applyForce", "applyLinear", "applyTorque", "applyAngular"].iter().any(|start| method.starts_with(start))
        || matches!(method, "setLinearVelocity" | "getLinearVelocity" | "setAngularVelocity" | "setTransform")
}

impl Physics {
    fn advance(&self, length: f32, longest_move: f32) {
        for body in self.bodies.borrow().iter() {
            let gravity = self.gravity.get().map(|part| part * GRAVITY_SCALE.of(body));
            let mut velocity = [0, 1].map(|axis| {
                let pushed = VELOCITY[axis].of(body) + length * (gravity[axis] + FORCE[axis].of(body));
                pushed * (1.0 / (1.0 + length * DAMPING.of(body)))
            });
            let distance = length * libm::hypotf(velocity[0], velocity[1]);
            if distance > longest_move {
                velocity = velocity.map(|part| part * longest_move / distance);
            }
            for (axis, part) in [X, Y].into_iter().enumerate() {
                part.store(body, part.of(body) + length * velocity[axis]);
                VELOCITY[axis].store(body, velocity[axis]);
                FORCE[axis].store(body, 0.0);
            }
            if gravity[1] < 0.0 && Y.of(body) < GROUND.of(body) {
                Y.store(body, GROUND.of(body));
                VELOCITY[1].store(body, 0.0);
            }
            let spin = (SPIN.of(body) + length * TORQUE.of(body)) / (1.0 + length * SPIN_DAMPING.of(body));
            SPIN.store(body, spin);
            TORQUE.store(body, 0.0);
            ROTATION.store(body, ROTATION.of(body) + (length * spin).to_degrees());
        }
    }

    /// Where another file steps the world, it is taken to step by each frame's length. That is the one loop in
    /// which a force in each frame is right, so nothing is blamed on a loop that cannot be seen.
    pub fn advance_unseen(&self, machine: &mut Machine, length: f32) {
        if !self.bodies.borrow().is_empty() {
            machine.assume("World.step", Assumed::Other(msg!("check-assumed-world-step")));
            self.step.set(length);
            self.advance(length, f32::INFINITY);
        }
    }
}

impl Libgdx {
    pub(super) fn call_world(
        &self,
        machine: &mut Machine,
        world: &Rc<Object>,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        match (method, arguments) {
            ("step", [length, _, _]) => {
                // A constant of another file is nearly always this.
                let length = match length {
                    Value::Unseen(name) => machine.assume_number(name, 1.0 / 60.0) as f32,
                    _ => number(machine, Some(length)),
                };
                self.screen.watch(&Value::Object(world.clone()), "world", None);
                self.add(machine, world, TIME, length);
                self.physics.step.set(if length > 0.0 && length <= 0.1 { length } else { 0.0 });
                self.physics.advance(length, LONGEST_MOVE);
                // A world that runs at the wrong pace is what moves its bodies wrongly, whatever pushes them.
                if (f64::from(TIME.of(world)) - self.time.get()).abs() > LONGEST_LAG {
                    for body in self.physics.bodies.borrow().iter() {
                        for (part, velocity) in [X, Y].into_iter().zip(VELOCITY) {
                            if velocity.of(body) != 0.0 {
                                self.screen.note_change(body, part, part.of(body), &machine.span);
                            }
                        }
                    }
                }
                machine.fuel = machine.fuel.saturating_sub(self.physics.bodies.borrow().len() as u64);
            }
            ("createBody", [Value::Object(definition)]) => {
                return Some(self.create_body(machine, definition));
            }
            ("setGravity", [_]) => self.set_gravity(machine, arguments),
            _ => return None,
        }
        Some(Value::Null)
    }

    pub(super) fn set_gravity(&self, machine: &mut Machine, arguments: &[Value]) {
        if let Some(Value::Object(gravity)) = arguments.first() {
            let [x, y, _] =
                things::place(machine, gravity).map(|part| if part.is_nan() { 0.0 } else { part });
            self.physics.gravity.set([x, y]);
        }
    }

    fn create_body(&self, machine: &mut Machine, definition: &Rc<Object>) -> Value {
        let body = machine.new_object("Body", "");
        let [position, velocity] = ["position", "linearVelocity"].map(|name| {
            things::stored_place(&self.inner_vector(machine, definition, name))
                .map(|part| if part.is_nan() { 0.0 } else { part })
        });
        things::store_place(&body, position);
        for part in [DAMPING, SPIN_DAMPING, GRAVITY_SCALE] {
            part.store(&body, part.of(definition));
        }
        VELOCITY[0].store(&body, velocity[0]);
        VELOCITY[1].store(&body, velocity[1]);
        match definition.get("type").as_ref().and_then(Value::word) {
            Some("DynamicBody") => self.enter(machine, &body),
            Some("KinematicBody") => {
                GRAVITY_SCALE.store(&body, 0.0);
                self.enter(machine, &body);
            }
            _ => {}
        }
        Value::Object(body)
    }

    /// Lets the world move it.
    fn enter(&self, machine: &mut Machine, body: &Rc<Object>) {
        let mut bodies = self.physics.bodies.borrow_mut();
        if bodies.len() < MOST_BODIES && !bodies.iter().any(|known| Rc::ptr_eq(known, body)) {
            GROUND.store(body, Y.of(body));
            bodies.push(body.clone());
            machine.assume("Body", Assumed::Other(msg!("check-assumed-box2d-body")));
        }
    }

    pub(super) fn call_body(
        &self,
        machine: &mut Machine,
        body: &Rc<Object>,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let (parts, adds): (&[things::Part], bool) = match method {
            "getPosition" | "getWorldCenter" => {
                return Some(new_vector(machine, "Vector2", things::stored_place(body)));
            }
            "getLinearVelocity" => {
                return Some(new_vector(
                    machine,
                    "Vector2",
                    [VELOCITY[0].of(body), VELOCITY[1].of(body), 0.0],
                ));
            }
            "getAngle" => return Some(known(ROTATION.of(body).to_radians())),
            "getAngularVelocity" => return Some(known(SPIN.of(body))),
            "getMass" => return Some(Value::float(1.0)),
            "setLinearVelocity" => (&VELOCITY, false),
            "applyLinearImpulse" => (&VELOCITY, true),
            "applyForce" | "applyForceToCenter" => (&FORCE, true),
            "setTransform" => (&[X, Y], false),
            "setAngularVelocity" => (&[SPIN], false),
            "applyAngularImpulse" => (&[SPIN], true),
            "applyTorque" => (&[TORQUE], true),
            "setLinearDamping" => (&[DAMPING], false),
            "setAngularDamping" => (&[SPIN_DAMPING], false),
            "setGravityScale" => (&[GRAVITY_SCALE], false),
            _ => return None,
        };
        self.enter(machine, body);
        if self.time.get() > 0.0 {
            self.screen.watch(&Value::Object(body.clone()), "body", None);
        }
        let (values, rest) = match parts {
            [_] => ([number(machine, arguments.first()); 3], arguments),
            _ => self.leading_vector(machine, arguments, 2),
        };
        for (part, value) in parts.iter().zip(values) {
            self.put(machine, body, *part, if adds { part.of(body) + value } else { value });
        }
        if method == "setTransform" {
            let angle = number(machine, rest.first());
            self.put(machine, body, ROTATION, angle.to_degrees());
            GROUND.store(body, GROUND.of(body).min(Y.of(body)));
        }
        Some(Value::Null)
    }
}
