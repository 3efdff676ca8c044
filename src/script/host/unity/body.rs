//! One step of a free body, in the order of PhysX (`Rigidbody`) and of Box2D 2.4 (`Rigidbody2D`).

use super::geometry::{Quaternion, Vector3};
use crate::script::syntax::Span;

/// In metres a second: Unity's Max Translation Speed.
const TOP_SPEED_2D: f32 = 100.0;
/// In radians a second: Unity's default `maxAngularVelocity`.
const TOP_SPIN_3D: f32 = 7.0;

#[derive(Default)]
pub struct Body {
    pub is_2d: bool,
    pub is_kinematic: bool,
    /// It stands for the moment of inertia too, because the collider's shape is not known.
    pub mass: f32,
    pub gravity_scale: f32,
    pub linear: Motion,
    /// In radians.
    pub angular: Motion,
    /// Where `MovePosition` and `MoveRotation` want it after the next step.
    pub destination: Option<Vector3>,
    pub heading: Option<Quaternion>,
    pub is_on_ground: bool,
}

#[derive(Default)]
pub struct Motion {
    pub velocity: Vector3,
    pub damping: f32,
    /// The change of velocity that waits for the next step.
    pending: Vector3,
    /// For each axis, the statement that last drove it.
    pub driven_at: [Option<Span>; 3],
}

impl Body {
    pub fn new(is_2d: bool, has_gravity: bool) -> Self {
        let angular = Motion { damping: 0.05, ..Motion::default() };
        Self { is_2d, mass: 1.0, gravity_scale: has_gravity.into(), angular, ..Self::default() }
    }

    /// `mode` is a `ForceMode`'s name. A force lasts one step, wherever the call is made.
    pub fn push(&mut self, is_torque: bool, amount: Vector3, mode: &str, step: f32) {
        let change = match mode {
            "Acceleration" => amount * step,
            "Impulse" => amount * (1.0 / self.mass),
            "VelocityChange" => amount,
            _ => amount * (step / self.mass),
        };
        let motion = if is_torque { &mut self.angular } else { &mut self.linear };
        let slot = if self.is_2d && mode == "Impulse" { &mut motion.velocity } else { &mut motion.pending };
        if !self.is_kinematic {
            *slot = *slot + change;
        }
    }

    /// Updates both velocities. The position then moves by the new one.
    pub fn accelerate(&mut self, gravity: Vector3, step: f32) {
        let pulls = [gravity * (self.gravity_scale * step), Vector3::ZERO];
        for (motion, pull) in [&mut self.linear, &mut self.angular].into_iter().zip(pulls) {
            let pending = std::mem::take(&mut motion.pending);
            let loss = motion.damping * step;
            let kept = if self.is_2d { 1.0 / (1.0 + loss) } else { (1.0 - loss).clamp(0.0, 1.0) };
            if !self.is_kinematic {
                motion.velocity = (motion.velocity + pull + pending) * kept;
            } else if !self.is_2d {
                motion.velocity = Vector3::ZERO;
            }
        }
        if self.is_2d && self.linear.velocity.length() > TOP_SPEED_2D {
            self.linear.velocity = self.linear.velocity.limited(TOP_SPEED_2D);
        }
        if !self.is_2d && self.angular.velocity.length() > TOP_SPIN_3D {
            self.angular.velocity = self.angular.velocity.limited(TOP_SPIN_3D);
        }
    }
}
