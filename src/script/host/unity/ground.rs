//! The flat ground, and the queries that look for it. Every other query is about a scene that is not known.

use super::arguments::{record, shaped, vector};
use super::class_of;
use super::geometry::Vector3;
use super::objects::{index_in, label_of};
use super::words::names_ground;
use super::world::{Role, World};
use crate::script::machine::{Assumed, Call, Machine};
use crate::script::value::{Shape, Value};
use crate::script::words::{has_word, join};
use crate::text::msg;

/// From an object's centre down to its feet, in metres.
pub const LEG: f32 = 0.5;
/// A check finds the ground from this height. Its real reach is tuned to a collider that is not known.
const REACH: f32 = 0.02;
/// A ray at least this long measures the way to the ground, rather than asking whether the feet are on it.
const LONG_RAY: f32 = 3.0;
/// How far to one side of an object a check still belongs to it.
const WIDTH: f32 = 1.5;

pub fn construct(machine: &mut Machine, kind: &str, arguments: &[Value]) -> Option<Value> {
    let ("Ray" | "Ray2D", [origin, direction]) = (kind, arguments) else { return None };
    Some(record(machine, "Ray", &[("origin", origin.clone()), ("direction", direction.clone())]))
}

/// Its number is not known, but it differs from that of any other, as an enum's members do.
fn layer(name: &str) -> Value {
    Value::Unseen(join("Layer", name))
}

/// `LayerMask.NameToLayer`, where the name tells whether the ground is on it.
pub fn layer_named(name: &str) -> Option<Value> {
    let others =
        ["enem", "player", "bullet", "projectile", "power", "item", "pickup", "hazard", "trap", "spike"];
    if names_ground(name) { Some(layer("ground")) } else { has_word(name, &others).then(|| layer(name)) }
}

impl World {
    pub fn query(&mut self, machine: &mut Machine, call: &mut Call) -> Option<Value> {
        if call.method.starts_with("Ignore") || call.method == "SyncTransforms" {
            return Some(Value::Null);
        }
        let is_2d = class_of(&call.target) == "Physics2D";
        let (height, is_hit) = self.look_down(machine, call)?;
        machine.assume("ground", Assumed::Other(msg!("check-unity-ground")));
        let hit = |world: &mut Self, machine: &mut Machine| {
            let point = world.entities[0].position - Vector3::UP * (height + LEG);
            let shape = if is_2d { Shape::Two } else { Shape::Three };
            let ground = if is_hit { world.ground(machine) } else { Value::Null };
            let fields = [
                ("collider", ground.clone()),
                ("transform", ground),
                ("point", shaped(shape, point)),
                ("normal", shaped(shape, Vector3::UP)),
                ("distance", Value::float(if is_hit { height + LEG } else { 0.0 })),
            ];
            world.reused(machine, "RaycastHit", &fields)
        };
        let is_overlap = call.method.starts_with("Overlap");
        Some(if call.method.ends_with("NonAlloc") {
            Value::int(is_hit.into())
        } else if call.method.ends_with("All") || (is_overlap && !is_2d) {
            let item = if is_overlap { self.ground(machine) } else { hit(self, machine) };
            Value::list(if is_hit { vec![item] } else { Vec::new() })
        } else if is_2d && is_hit {
            if is_overlap { self.ground(machine) } else { hit(self, machine) }
        } else if is_2d {
            Value::Null
        } else {
            let is_out = |value: &&mut Value| match value {
                Value::Object(object) => &*object.kind == "RaycastHit",
                other => matches!(other, Value::Null | Value::Unknown),
            };
            if let Some(slot) = call.arguments.iter_mut().skip(1).find(is_out) {
                *slot = hit(self, machine);
            }
            Value::Bool(is_hit)
        })
    }

    /// If a query looks for the ground: how high the script's object is, and whether it finds it.
    fn look_down(&self, machine: &mut Machine, call: &Call) -> Option<(f32, bool)> {
        let own = self.entities.first()?;
        let height = own.position.0[1] - own.floor;
        let ray = call.arguments.first()?.object().filter(|object| &*object.kind == "Ray");
        let origin = ray.and_then(|ray| ray.get("origin")).unwrap_or_else(|| call.arguments[0].clone());
        // An unseen origin, such as a collider's centre, is taken to be the object's own.
        let offset = match origin {
            Value::Vector(_) => vector(machine, Some(&origin)) - own.position,
            _ => Vector3::ZERO,
        };
        let is_ground_layer = call.arguments.iter().any(|argument| names_ground(&label_of(argument)));
        let is_near = offset.0[0].abs() < WIDTH;
        let rest = &call.arguments[1..];
        let is_down = |value: &Value| matches!(value, Value::Vector(v) if v.parts[1] < -2.0 * (v.parts[0].abs() + v.parts[2].abs()));
        let (is_check, reach) = if call.method == "Linecast" {
            ((vector(machine, rest.first()) - own.position - offset).normalized().0[1] < -0.9, REACH)
        } else if call.method.contains("cast") || call.method.contains("Cast") {
            let direction = ray.and_then(|ray| ray.get("direction"));
            let after = if direction.is_some_and(|direction| is_down(&direction)) {
                0
            } else {
                rest.iter().position(is_down)? + 1
            };
            let length = rest[after..].iter().find_map(|value| {
                if let Value::Number(length, _) = value { Some(*length as f32) } else { None }
            });
            let length = length.unwrap_or(f32::INFINITY);
            (true, if length >= LONG_RAY && !is_ground_layer { length - LEG } else { REACH })
        } else if call.method.starts_with("Overlap") || call.method.starts_with("Check") {
            (is_near && (offset.0[1] < 0.0 || (is_ground_layer && offset.0[1] == 0.0)), REACH)
        } else {
            return None;
        };
        (is_check && !height.is_nan()).then_some((height, height <= reach))
    }

    /// One object serves as the ground's collider and as its game object.
    fn ground(&mut self, machine: &mut Machine) -> Value {
        let tag = Value::Text(self.ground_tag.clone());
        let ground = self.reused(
            machine,
            "Ground",
            &[
                ("tag", tag.clone()),
                ("name", tag),
                ("layer", layer("ground")),
                ("isTrigger", Value::Bool(false)),
            ],
        );
        if let Value::Object(object) = &ground {
            object.set("gameObject", ground.clone());
            object.set("transform", ground.clone());
        }
        ground
    }

    /// The argument of `OnCollisionEnter` and its kin.
    pub fn collision(&mut self, machine: &mut Machine, index: usize) -> Value {
        let (ground, point) = (self.ground(machine), self.position(index) - Vector3::UP * LEG);
        let contact =
            self.reused(machine, "ContactPoint", &[("normal", Vector3::UP.into()), ("point", point.into())]);
        let fields = [
            ("gameObject", ground.clone()),
            ("collider", ground.clone()),
            ("transform", ground),
            ("contacts", Value::list(vec![contact])),
            ("contactCount", Value::int(1)),
        ];
        self.reused(machine, "Collision", &fields)
    }

    /// A struct that is asked for in every frame is made once, so that it does not use up the script's memory.
    pub fn reused(&mut self, machine: &mut Machine, kind: &str, fields: &[(&str, Value)]) -> Value {
        let Some(object) = self.records.iter().find(|object| *object.kind == *kind) else {
            let made = record(machine, kind, fields);
            self.records.extend(made.object().cloned());
            return made;
        };
        for (name, value) in fields {
            object.set(name, value.clone());
        }
        Value::Object(object.clone())
    }

    pub fn ask_about_ground(&self, call: &Call) -> Option<Value> {
        let object = call.target.object()?;
        if call.method == "CompareTag" {
            let tag = call.arguments.first()?.word()?;
            return (&*object.kind == "Ground").then(|| Value::Bool(names_ground(tag)));
        }
        let entity = &self.entities.get(index_in(object).unwrap_or(0))?;
        let is_check =
            entity.role == Role::Own && call.arguments.iter().all(|layer| names_ground(&label_of(layer)));
        is_check.then(|| Value::Bool(entity.position.0[1] - entity.floor <= REACH))
    }
}
