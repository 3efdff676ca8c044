//! Moving and turning nodes, and `Transform2D`, `Transform3D` and `Basis`. A basis is a rotation, with no scale.

use super::Godot;
use super::properties::{POSITION, ROTATION, SCALE};
use super::values::{about, from_euler, number, padded, real, shaped, spatial, vector};
use crate::script::host::geometry::{Quaternion, Vector3};
use crate::script::machine::Machine;
use crate::script::value::{Object, Shape, Value, Vector};
use std::rc::Rc;

pub const TRANSFORM: &str = "$Transform";
pub const BASIS: &str = "$Basis";
const AXES: [Vector3; 3] = [Vector3::RIGHT, Vector3::UP, Vector3::FORWARD];
/// Nearer than this, in pixels and in metres, a chaser has arrived. Which way it faces is then down to rounding.
const ARRIVED: [f32; 2] = [20.0, 0.4];

#[derive(Clone, Copy)]
struct Pose {
    origin: Vector3,
    turn: Quaternion,
    shape: Shape,
}

const IDENTITY: Pose = Pose { origin: Vector3::ZERO, turn: Quaternion::IDENTITY, shape: Shape::Three };

pub fn is_transform(object: &Object) -> bool {
    matches!(&*object.kind, TRANSFORM | BASIS)
}

impl Pose {
    /// Of a transform, a basis or a quaternion.
    fn of(value: &Value) -> Option<Self> {
        match value {
            Value::Vector(Vector { shape: Shape::Quaternion, parts }) => {
                Some(Self { turn: Quaternion(*parts), ..IDENTITY })
            }
            Value::Object(object) => Self::of_object(object),
            _ => None,
        }
    }

    fn of_object(object: &Object) -> Option<Self> {
        let (Value::Vector(origin), Value::Vector(turn)) = (object.get("$origin")?, object.get("$turn")?)
        else {
            return None;
        };
        Some(Self { origin: spatial(origin.parts), turn: Quaternion(turn.parts), shape: origin.shape })
    }

    /// An unseen one is turned about two axes, so that there is a way to go in 2D and in 3D.
    fn of_argument(value: Option<&Value>) -> Self {
        let turn = match value {
            Some(Value::Unseen(_)) => Quaternion::from_euler(Vector3([0.0, 60.0, 30.0])),
            _ => Quaternion([f32::NAN; 4]),
        };
        value.and_then(Self::of).unwrap_or(Self { turn, ..IDENTITY })
    }

    fn object(self, kind: &str) -> Rc<Object> {
        let origin = shaped(self.shape, if kind == BASIS { Vector3::ZERO } else { self.origin });
        let object = Object::new(kind.into(), Default::default());
        object.set("$origin", origin);
        object.set("$turn", self.turn.into());
        Rc::new(object)
    }

    /// In the type of `like`.
    fn value(self, like: &Value) -> Value {
        like.object().map_or(self.turn.into(), |object| Value::Object(self.object(&object.kind)))
    }

    fn place(self, point: Vector3) -> Vector3 {
        self.origin + self.turn.turn(point)
    }

    fn inverse(self) -> Self {
        let turn = self.turn.inverse();
        Self { origin: turn.turn(self.origin * -1.0), turn, ..self }
    }

    fn angles(self) -> Vector3 {
        Vector3(self.turn.euler(0.0).map(|angle| angle.to_radians() as f32))
    }

    /// A node faces along x in 2D, and along −z in 3D.
    fn facing(self, target: Vector3) -> Self {
        let way = target - self.origin;
        let turn = match self.shape {
            Shape::Two => about(Vector3::FORWARD, libm::atan2f(way.0[1], way.0[0])),
            _ => Quaternion::looking(way * -1.0, Vector3::UP),
        };
        Self { turn, ..self }
    }
}

/// An angle alone, or an axis and an angle.
fn turn_by(machine: &mut Machine, arguments: &[Value]) -> Quaternion {
    let axis = if arguments.len() > 1 { vector(machine, arguments.first()) } else { Vector3::FORWARD };
    about(axis, number(machine, arguments.last()) as f32)
}

pub fn construct(machine: &mut Machine, class: &str, arguments: &[Value]) -> Option<Value> {
    let (kind, shape) = match class {
        "Transform" | "Transform3D" => (Some(TRANSFORM), Shape::Three),
        "Transform2D" => (Some(TRANSFORM), Shape::Two),
        "Basis" => (Some(BASIS), Shape::Three),
        "Quaternion" | "Quat" => (None, Shape::Three),
        _ => return None,
    };
    let pose = match arguments {
        [] => IDENTITY,
        [Value::Vector(angles)] if angles.shape == Shape::Three => {
            Pose { turn: from_euler(spatial(angles.parts)), ..IDENTITY }
        }
        [turn, origin] if kind == Some(TRANSFORM) => {
            let turn = Pose::of(turn).map_or_else(|| turn_by(machine, &arguments[..1]), |pose| pose.turn);
            Pose { origin: vector(machine, Some(origin)), turn, shape }
        }
        [_, _] => Pose { turn: turn_by(machine, arguments), ..IDENTITY },
        _ => Pose::of_argument(arguments.first()),
    };
    Some(kind.map_or(pose.turn.into(), |kind| Value::Object(Pose { shape, ..pose }.object(kind))))
}

pub fn get(object: &Object, name: &str) -> Option<Value> {
    let pose = Pose::of_object(object)?;
    Some(match name {
        "origin" => shaped(pose.shape, pose.origin),
        "basis" => Value::Object(pose.object(BASIS)),
        "identity" => Value::Object(IDENTITY.object(&object.kind)),
        "x" | "y" | "z" => shaped(pose.shape, pose.turn.turn(AXES[usize::from(name.as_bytes()[0] - b'x')])),
        _ => return None,
    })
}

pub fn product(left: &Value, right: &Value) -> Option<Value> {
    Some(match (Pose::of(left), Pose::of(right), left, right) {
        (Some(outer), Some(inner), ..) => {
            Pose { origin: outer.place(inner.origin), turn: outer.turn * inner.turn, ..outer }.value(left)
        }
        (Some(pose), _, _, Value::Vector(point)) => shaped(point.shape, pose.place(spatial(point.parts))),
        (_, Some(pose), Value::Vector(point), _) => {
            shaped(point.shape, pose.inverse().place(spatial(point.parts)))
        }
        _ => return None,
    })
}

/// A method of a transform, a basis or a quaternion.
pub fn call(machine: &mut Machine, target: &Value, method: &str, arguments: &[Value]) -> Option<Value> {
    let (pose, first) = (Pose::of(target)?, arguments.first());
    let changed = match method {
        "xform" => return product(target, first?),
        "xform_inv" => return product(first?, target),
        "basis_xform" => return Some(shaped(pose.shape, pose.turn.turn(vector(machine, first)))),
        "get_origin" => return Some(shaped(pose.shape, pose.origin)),
        "get_euler" => return Some(pose.angles().into()),
        "get_rotation" => return Some(real(pose.angles().0[2].into())),
        "get_rotation_quaternion" | "get_rotation_quat" => return Some(pose.turn.into()),
        "angle_to" => return Some(real(pose.turn.angle(Pose::of_argument(first).turn).to_radians().into())),
        "orthonormalized" | "normalized" | "scaled" => pose,
        "inverse" | "affine_inverse" | "transposed" => pose.inverse(),
        "looking_at" => pose.facing(vector(machine, first)),
        "from_euler" => Pose { turn: from_euler(vector(machine, first)), ..pose },
        "translated" => Pose { origin: pose.origin + vector(machine, first), ..pose },
        "translated_local" => Pose { origin: pose.place(vector(machine, first)), ..pose },
        "rotated_local" => Pose { turn: pose.turn * turn_by(machine, arguments), ..pose },
        "rotated" => {
            let turn = turn_by(machine, arguments);
            Pose { origin: turn.turn(pose.origin), turn: turn * pose.turn, ..pose }
        }
        "slerp" | "slerpni" | "interpolate_with" => {
            let (goal, share) = (Pose::of_argument(first), number(machine, arguments.get(1)) as f32);
            let origin = pose.origin + (goal.origin - pose.origin) * share;
            Pose { origin, turn: pose.turn.slerp(goal.turn, share), ..pose }
        }
        _ => return None,
    };
    Some(changed.value(target))
}

impl Godot {
    fn pose(&self, node: &Object) -> Pose {
        let (origin, turn) = (self.vector(node, POSITION), from_euler(self.vector(node, ROTATION)));
        Pose { origin, turn, shape: self.shape(node) }
    }

    fn put_turn(&self, machine: &mut Machine, node: &Rc<Object>, turn: Quaternion) {
        let near = self.vector(node, ROTATION).0.map(|angle| f64::from(angle).to_degrees());
        let angles = Vector3(turn.euler_near(near).map(|angle| angle.to_radians() as f32));
        self.put_angles(
            machine,
            node,
            if self.is_3d(node) { angles } else { angles.scaled(Vector3::FORWARD) },
        );
    }

    pub(super) fn shift(&self, machine: &mut Machine, node: &Rc<Object>, by: Vector3) {
        self.put(machine, node, POSITION, padded(self.vector(node, POSITION) + by));
    }

    pub(super) fn get_transform(&self, machine: &mut Machine, target: &Value, name: &str) -> Option<Value> {
        let kind = match name.strip_prefix("global_").unwrap_or(name) {
            "transform" => TRANSFORM,
            "basis" => BASIS,
            "quaternion" => return self.node(machine, target).map(|node| self.pose(&node).turn.into()),
            _ => return None,
        };
        let node = self.node(machine, target)?;
        let transform = self.pose(&node).object(kind);
        // `transform.origin = place` reaches the node, but a copy that a variable has kept does not.
        transform.set("$node", Value::Object(node));
        transform.set("$statement", Value::int(machine.span.start as i32));
        Some(Value::Object(transform))
    }

    pub(super) fn set_transform(
        &self,
        machine: &mut Machine,
        target: &Value,
        name: &str,
        value: &Value,
    ) -> bool {
        let name = name.strip_prefix("global_").unwrap_or(name);
        if !matches!(name, "transform" | "origin" | "basis" | "quaternion") {
            return false;
        }
        let held = target.object().filter(|object| is_transform(object));
        let node = match held {
            Some(held) => {
                let statement = machine.span.start as f64;
                let is_fresh =
                    matches!(held.get("$statement"), Some(Value::Number(at, _)) if at == statement);
                held.get("$node").filter(|_| is_fresh).and_then(|node| node.object().cloned())
            }
            None if name == "origin" => return false,
            None => self.node(machine, target),
        };
        let Some(old) = Pose::of(target).or_else(|| node.as_ref().map(|node| self.pose(node))) else {
            return false;
        };
        let new = match (name, value) {
            ("origin", _) => Pose { origin: vector(machine, Some(value)), ..old },
            ("transform", Value::Unknown) => {
                Pose { origin: Vector3([f32::NAN; 3]), ..Pose::of_argument(None) }
            }
            ("transform", _) => Pose::of_argument(Some(value)),
            _ => Pose { turn: Pose::of_argument(Some(value)).turn, ..old },
        };
        if let Some(held) = held {
            held.set("$origin", shaped(old.shape, new.origin));
            held.set("$turn", new.turn.into());
        }
        if let Some(node) = node {
            self.put(machine, &node, POSITION, padded(new.origin));
            if name != "origin" {
                self.put_turn(machine, &node, new.turn);
            }
        }
        true
    }

    pub(super) fn call_spatial(
        &self,
        machine: &mut Machine,
        target: &Value,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let verbs = ["translate", "global_", "move_local", "rotate", "look_at", "to_local", "to_global"];
        let is_spatial = verbs.iter().any(|verb| method.starts_with(verb));
        if !is_spatial && !matches!(method, "get_angle_to" | "apply_scale" | "scale_object_local") {
            return None;
        }
        let (node, first) = (self.node(machine, target)?, arguments.first());
        let (pose, is_3d) = (self.pose(&node), self.is_3d(&node));
        let mut angles = self.vector(&node, ROTATION);
        match method {
            "translate" | "translate_object_local" if is_3d => {
                let by = pose.turn.turn(vector(machine, first));
                self.shift(machine, &node, by);
            }
            "translate" | "global_translate" => {
                let by = vector(machine, first);
                self.shift(machine, &node, by);
            }
            "move_local_x" | "move_local_y" => {
                let by = AXES[usize::from(method.ends_with('y'))] * number(machine, first) as f32;
                self.shift(machine, &node, pose.turn.turn(by));
            }
            // The outermost Euler angle only adds up.
            "rotate" | "rotate_y" if arguments.len() == 1 => {
                angles.0[if method == "rotate" { 2 } else { 1 }] += number(machine, first) as f32;
                self.put(machine, &node, ROTATION, padded(angles));
            }
            "rotate_x" | "rotate_z" => {
                let turn =
                    about(AXES[if method == "rotate_x" { 0 } else { 2 }], number(machine, first) as f32);
                self.put_turn(machine, &node, turn * pose.turn);
            }
            "rotate" | "global_rotate" | "rotate_object_local" => {
                let turn = turn_by(machine, arguments);
                self.put_turn(
                    machine,
                    &node,
                    if method.ends_with("local") { pose.turn * turn } else { turn * pose.turn },
                );
            }
            "look_at" => {
                let goal = vector(machine, first);
                if (goal - pose.origin).length() >= ARRIVED[usize::from(is_3d)] {
                    self.put_turn(machine, &node, pose.facing(goal).turn);
                }
            }
            "apply_scale" | "scale_object_local" => {
                let scale = self.vector(&node, SCALE).scaled(vector(machine, first));
                self.put(machine, &node, SCALE, padded(scale));
            }
            "to_global" => return Some(shaped(pose.shape, pose.place(vector(machine, first)))),
            "to_local" => return Some(shaped(pose.shape, pose.inverse().place(vector(machine, first)))),
            "get_angle_to" => {
                let [x, y, _] = pose.inverse().place(vector(machine, first)).0;
                return Some(real(libm::atan2f(y, x).into()));
            }
            _ => return None,
        }
        Some(Value::Null)
    }
}
