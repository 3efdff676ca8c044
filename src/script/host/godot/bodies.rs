//! Character bodies, which move at once, and rigid bodies, which move in steps. The only obstacle is a flat floor.

use super::Godot;
use super::properties::{
    ANGULAR_DAMP, ANGULAR_VELOCITY, FORCE, GRAVITY_SCALE, LINEAR_DAMP, LINEAR_VELOCITY, MASS, POSITION,
    Property, ROTATION, SPEED, TORQUE, VELOCITY,
};
use super::values::{flag, number, padded, real, shaped, vector};
use crate::script::host::geometry::Vector3;
use crate::script::machine::{Assumed, Machine};
use crate::script::syntax::Span;
use crate::script::value::{Object, Value};
use crate::text::msg;
use std::rc::Rc;

const MOST_BODIES: usize = 8;
/// Of a body of 1 kg, in 2D and in 3D. The real one comes from its shape.
const INERTIA: [f32; 2] = [400.0, 0.4];
/// The project's default, for motion and for spin, in 2D and in 3D.
const DAMPING: [[f32; 2]; 2] = [[0.1, 1.0], [0.1, 0.1]];
/// For motion and for spin: the place, the speed, the lasting push and the damping.
const PROPERTIES: [[&Property; 4]; 2] =
    [[POSITION, LINEAR_VELOCITY, FORCE, LINEAR_DAMP], [ROTATION, ANGULAR_VELOCITY, TORQUE, ANGULAR_DAMP]];

/// As the physics server has it. The node learns of a step only at the start of the next.
pub struct RigidBody {
    node: Rc<Object>,
    /// The motion, and the spin.
    freedoms: [Freedom; 2],
}

#[derive(Default)]
struct Freedom {
    velocity: Vector3,
    /// Since the last step.
    force: Vector3,
    /// In the last step.
    moved: Vector3,
    /// The statement that last pushed it.
    driven_at: Option<Span>,
}

impl Godot {
    pub(super) fn gravity(&self, is_3d: bool) -> Vector3 {
        let down = if self.survey().is_godot_3 { 98.0 } else { 980.0 };
        Vector3([0.0, if is_3d { -9.8 } else { down }, 0.0])
    }

    /// How far above the height at which it began. Less than 0 is under the floor.
    fn height(&self, node: &Object, place: Vector3) -> f32 {
        (place - self.birthplace(node)).0[1] * if self.is_3d(node) { 1.0 } else { -1.0 }
    }

    /// Gives whether it ends on the floor. There is one only for a script that asks for it.
    fn slide(&self, machine: &mut Machine, node: &Rc<Object>, by: Vector3, snaps: bool) -> bool {
        let from = self.vector(node, POSITION);
        let (before, after) = (self.height(node, from), self.height(node, from + by));
        let has_floor = self.survey().mentions_any("is_on_floor is_on_floor_only") && before >= 0.0;
        let lands = has_floor && (after < 0.0 || (after == 0.0 && snaps));
        let to = if lands { (from + by).with(1, self.birthplace(node).0[1]) } else { from + by };
        self.put(machine, node, POSITION, padded(to));
        lands
    }

    pub(super) fn call_body(
        &self,
        machine: &mut Machine,
        target: &Value,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        if method.starts_with("apply_") || method.starts_with("add_") || method == "set_axis_velocity" {
            return self.push(machine, target, method, arguments);
        }
        let node = |machine: &mut Machine| self.node(machine, target);
        Some(match method {
            "move_and_slide" | "move_and_slide_with_snap" => {
                let node = node(machine)?;
                // Godot 3 takes the velocity and gives it back, and keeps to the floor only if it is asked to.
                let given = arguments.first().map(|velocity| vector(machine, Some(velocity)));
                let mut velocity = given.unwrap_or_else(|| self.vector(&node, VELOCITY));
                let snaps = given.is_none() || method.ends_with("snap");
                let lands = self.slide(machine, &node, velocity * self.clock.delta() as f32, snaps);
                node.set("$is_on_floor", Value::Bool(lands));
                if lands {
                    velocity.0[1] = 0.0;
                }
                // A speed that is blended by the frame shows in the position only as a small lag.
                if !self.clock.is_in_step.get() && self.survey().blends_speed {
                    self.put(machine, &node, SPEED, [velocity.length(); 4]);
                }
                if given.is_some() {
                    return Some(shaped(self.shape(&node), velocity));
                }
                node.set("$velocity", velocity.into());
                Value::Bool(lands)
            }
            "move_and_collide" => {
                let (node, by) = (node(machine)?, vector(machine, arguments.first()));
                self.slide(machine, &node, by, false);
                Value::Null
            }
            "is_on_floor" | "is_on_floor_only" => {
                machine.assume("$floor", Assumed::Other(msg!("check-unity-ground")));
                let node = node(machine)?;
                Value::Bool(flag(&node, "$is_on_floor").unwrap_or(node.class.is_none()))
            }
            "is_on_wall" | "is_on_wall_only" | "is_on_ceiling" | "test_move" => Value::Bool(false),
            "get_slide_collision_count" | "get_slide_count" => Value::int(0),
            "get_last_slide_collision" | "apply_floor_snap" | "set_up_direction" => Value::Null,
            "get_real_velocity" => return self.get_property(machine, target, "velocity"),
            "get_floor_normal" => {
                let node = node(machine)?;
                shaped(self.shape(&node), self.gravity(self.is_3d(&node)).normalized() * -1.0)
            }
            "get_gravity" => {
                let node = node(machine)?;
                shaped(self.shape(&node), self.gravity(self.is_3d(&node)))
            }
            "get_step" => real(self.clock.step_delta()),
            _ => return None,
        })
    }

    fn push(
        &self,
        machine: &mut Machine,
        target: &Value,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let is_spin = method.contains("torque");
        let is_impulse = method.ends_with("impulse");
        if !is_spin && !is_impulse && !method.ends_with("force") && !method.ends_with("velocity") {
            return None;
        }
        let node = self.node(machine, target)?;
        // Godot 3 takes the point of attack first.
        let is_second = self.survey().is_godot_3
            || matches!(arguments, [Value::Vector(point), _] if point.parts == [0.0; 4]);
        let amount = if is_second { arguments.last() } else { arguments.first() };
        let amount = match is_spin && !self.is_3d(&node) {
            true => Vector3([0.0, 0.0, number(machine, amount) as f32]),
            false => vector(machine, amount),
        };
        // In 3D, Godot 3 clears what `add_force` has added after each step.
        if method.starts_with("add_") && (method.contains("constant") || !self.is_3d(&node)) {
            let lasting = PROPERTIES[usize::from(is_spin)][2];
            self.put(machine, &node, lasting, padded(self.vector(&node, lasting) + amount));
            self.tell_body(machine, &node, lasting);
            return Some(Value::Null);
        }
        machine.log_write("force", &Vector3::ZERO.into(), &amount.into());
        let inertia = self.inertia(&node, is_spin);
        self.drive(machine, &node, is_spin, |freedom| match method {
            "set_axis_velocity" => {
                freedom.velocity = freedom.velocity - freedom.velocity.projected(amount) + amount
            }
            _ if is_impulse => freedom.velocity = freedom.velocity + amount * inertia.recip(),
            _ => freedom.force = freedom.force + amount,
        });
        Some(Value::Null)
    }

    fn inertia(&self, node: &Object, is_spin: bool) -> f32 {
        self.parts(node, MASS)[0] * if is_spin { INERTIA[usize::from(self.is_3d(node))] } else { 1.0 }
    }

    /// The script has set a property, which makes the node a rigid body if only those have it.
    pub(super) fn tell_body(&self, machine: &mut Machine, node: &Rc<Object>, property: &Property) {
        for (index, [_, speed, lasting, _]) in PROPERTIES.into_iter().enumerate() {
            if property.is(speed) {
                self.drive(machine, node, index == 1, |freedom| freedom.velocity = self.vector(node, speed));
            } else if property.is(lasting) {
                self.drive(machine, node, index == 1, |_| {});
            }
        }
    }

    fn drive(
        &self,
        machine: &mut Machine,
        node: &Rc<Object>,
        is_spin: bool,
        change: impl FnOnce(&mut Freedom),
    ) {
        let mut bodies = self.bodies.borrow_mut();
        let known = bodies.iter().position(|body| Rc::ptr_eq(&body.node, node));
        if known.is_none() && (bodies.len() >= MOST_BODIES || node.has("$copy")) {
            return;
        }
        let index = known.unwrap_or_else(|| {
            let message = match self.survey().has_gravity {
                true => msg!("check-godot-body-on-ground"),
                false => msg!("check-godot-body-afloat"),
            };
            machine.assume("$body", Assumed::Other(message));
            bodies.push(RigidBody { node: node.clone(), freedoms: Default::default() });
            bodies.len() - 1
        });
        let freedom = &mut bodies[index].freedoms[usize::from(is_spin)];
        freedom.driven_at = Some(machine.span.clone());
        change(freedom);
    }

    /// Damping comes first, then gravity and the forces, and then the move.
    pub(super) fn step_bodies(&self) {
        let step = self.clock.step_delta() as f32;
        for RigidBody { node, freedoms } in self.bodies.borrow_mut().iter_mut() {
            let is_3d = self.is_3d(node);
            for (index, freedom) in freedoms.iter_mut().enumerate() {
                let [_, _, lasting, damping] = PROPERTIES[index];
                let damping = match (self.parts(node, damping)[0], DAMPING[usize::from(is_3d)][index]) {
                    (own, _) if own > 0.0 && self.survey().is_godot_3 => own,
                    (own, usual) => own.max(0.0) + usual,
                };
                let force = std::mem::take(&mut freedom.force) + self.vector(node, lasting);
                let mut acceleration = force * self.inertia(node, index == 1).recip();
                let falls = index == 0 && self.survey().has_gravity;
                if falls {
                    acceleration = acceleration + self.gravity(is_3d) * self.parts(node, GRAVITY_SCALE)[0];
                }
                freedom.velocity = freedom.velocity * (1.0 - damping * step).max(0.0) + acceleration * step;
                freedom.moved = freedom.velocity * step;
                let from = self.vector(node, POSITION);
                if falls && self.height(node, from) >= 0.0 && self.height(node, from + freedom.moved) < 0.0 {
                    freedom.moved.0[1] = (self.birthplace(node) - from).0[1];
                    freedom.velocity.0[1] = 0.0;
                }
            }
        }
    }

    pub(super) fn sync_bodies(&self, machine: &mut Machine) {
        // The step is no statement's write, though the one that pushed the body answers for it.
        let writes = machine.writes.take();
        for RigidBody { node, freedoms } in self.bodies.borrow_mut().iter_mut() {
            let any_push = freedoms.iter().find_map(|freedom| freedom.driven_at.clone());
            for (freedom, [place, speed, ..]) in freedoms.iter_mut().zip(PROPERTIES) {
                machine.span = freedom.driven_at.clone().or(any_push.clone()).unwrap_or_default();
                let moved = std::mem::take(&mut freedom.moved);
                self.put(machine, node, place, padded(self.vector(node, place) + moved));
                self.put(machine, node, speed, padded(freedom.velocity));
            }
        }
        machine.writes = writes;
    }
}
