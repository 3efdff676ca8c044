//! Phaser's arcade physics, which takes 60 fixed steps a second, and the setters of a sprite and its body.

use super::elements::USUAL_SIZE;
use super::things::{attach, owner_of};
use super::vectors::new_vector;
use super::{Browser, Role, field, known, number};
use crate::script::host::display::Aspect;
use crate::script::machine::{Call, Machine};
use crate::script::syntax::{Name, Width};
use crate::script::value::{Object, Value};
use crate::script::words::{has_word, is_among, last_word};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const STEP: f64 = 1.0 / 60.0;
const MOST_BODIES: usize = 64;
/// A body's vectors, each with its first value.
const VECTORS: [(&str, f64); 6] = [
    ("velocity", 0.0),
    ("acceleration", 0.0),
    ("gravity", 0.0),
    ("drag", 0.0),
    ("bounce", 0.0),
    ("maxVelocity", 10_000.0),
];

#[derive(Default)]
pub struct World {
    pub gravity: Cell<[f64; 2]>,
    /// Whether anything collides. A body then has flat ground at the height where it begins.
    pub has_ground: Cell<bool>,
    bodies: RefCell<Vec<Rc<Object>>>,
    /// The sprites of other files, by their paths.
    stand_ins: RefCell<FxHashMap<Name, Rc<Object>>>,
    /// Whether no scene is in the script. A body's gravity upward then only makes up for the world's.
    pub is_assumed: Cell<bool>,
    /// In seconds.
    owed: Cell<f64>,
}

impl World {
    pub fn step(&self) -> f64 {
        if self.owed.get() == 0.0 && self.bodies.borrow().is_empty() { 0.0 } else { STEP }
    }
}

fn is_set(body: &Object, flag: &str) -> bool {
    matches!(body.get(flag), Some(Value::Bool(true)))
}

fn part(body: &Object, vector: &str, axis: &str) -> f64 {
    body.get(vector).and_then(|own| Some(field(own.object()?, axis, 0.0))).unwrap_or(0.0)
}

impl Browser {
    pub(super) fn add_body(&self, machine: &mut Machine, sprite: &Rc<Object>) -> Value {
        if let Some(body @ Value::Object(_)) = sprite.get("body") {
            return body;
        }
        let body = Role::Body.make(machine, "");
        for (name, usual) in VECTORS {
            attach(&body, name, new_vector(machine, [usual, usual, 0.0]));
        }
        let contacts = Role::Event.make(machine, "touching");
        for side in ["up", "down", "left", "right"] {
            contacts.set(side, Value::Bool(false));
        }
        for name in ["touching", "blocked"] {
            body.set(name, Value::Object(contacts.clone()));
        }
        body.set("allowGravity", Value::Bool(true));
        let mut bodies = self.world.bodies.borrow_mut();
        if bodies.len() < MOST_BODIES {
            bodies.push(body.clone());
        }
        attach(sprite, "body", Value::Object(body))
    }

    pub(super) fn get_of_body(&self, machine: &mut Machine, body: &Object, name: &str) -> Option<Value> {
        match name {
            "x" | "y" | "width" | "height" => {
                let sprite = Value::Object(owner_of(body)?);
                machine.nested(None, |machine| Some(machine.get(&sprite, name)))
            }
            "speed" => Some(known(libm::hypot(part(body, "velocity", "x"), part(body, "velocity", "y")))),
            "angularVelocity" => Some(known(0.0)),
            _ => None,
        }
    }

    /// A setter stands for the member that it names. Those of a body are also its sprite's.
    pub(super) fn call_sprite(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let own = Value::Object(object.clone());
        let is_body = Role::of(object) == Some(Role::Body);
        let (body, sprite) = if is_body {
            (Some(own.clone()), Value::Object(owner_of(object)?))
        } else {
            (object.get("body"), own.clone())
        };
        match (method, arguments) {
            ("getData", [Value::Text(key)]) => return Some(machine.get(&own, key)),
            ("setData", [Value::Text(key), value]) => machine.set(&own, key, value.clone()),
            _ => {}
        }
        let Some(name) =
            method.strip_prefix("set").filter(|name| name.starts_with(|c: char| c.is_ascii_uppercase()))
        else {
            match (method, arguments) {
                ("getBody", []) => return body,
                ("onFloor", _) => return super::setting(&body?, "blocked.down"),
                ("destroy" | "disableBody", _) => {
                    object.set("active", Value::Bool(false));
                    object.set("$is_destroyed", Value::Bool(method == "destroy"));
                    self.world.bodies.borrow_mut().retain(|own| {
                        body.as_ref().and_then(Value::object).is_none_or(|it| !Rc::ptr_eq(it, own))
                    });
                }
                ("on" | "once", [Value::Text(event), callback, rest @ ..]) => {
                    _ = self.listen(&own, event, callback, rest.first(), None)
                }
                ("reset", [_, _]) => {
                    return self.call_sprite(machine, sprite.object()?, "setPosition", arguments);
                }
                ("set", [_, _]) => return self.call_vector(machine, &own, method, arguments),
                ("preUpdate" | "play" | "refreshBody" | "clear", _) => {}
                _ => return self.draw(machine, &method.replace("fillCircle", "circle"), arguments),
            }
            return Some(own);
        };
        let name = name[..1].to_ascii_lowercase() + &name[1..];
        let first = arguments.first().cloned().unwrap_or(Value::Bool(true));
        let (vector, axes) = match name.strip_suffix(['X', 'Y']) {
            Some(vector) => (vector, if name.ends_with('X') { &["x"][..] } else { &["y"] }),
            None => (&*name, &["x", "y"][..]),
        };
        let target = match (vector, &body) {
            (_, Some(body)) if VECTORS.iter().any(|(known, _)| *known == vector) => machine.get(body, vector),
            ("position", _) => sprite,
            (
                "angularVelocity" | "collideWorldBounds" | "allowGravity" | "immovable" | "damping",
                Some(body),
            ) => {
                machine.set(body, &name, first);
                return Some(own);
            }
            _ if VECTORS.iter().any(|(known, _)| *known == vector) => return None,
            _ => {
                if matches!(
                    &*name,
                    "x" | "y" | "angle" | "rotation" | "alpha" | "scale" | "text" | "active" | "zoom"
                ) {
                    machine.set(&sprite, &name, first);
                }
                return Some(own);
            }
        };
        for (index, axis) in axes.iter().enumerate() {
            let value = known(number(machine, arguments.get(index).unwrap_or(&first)));
            machine.set(&target, axis, value);
        }
        Some(own)
    }

    /// A thing of another file that is given a velocity is a sprite with a body, from then on.
    pub(super) fn push_unseen(&self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let Value::Unseen(path) = &call.target else { return None };
        let is_push =
            is_among(call.method, "setVelocity setVelocityX setVelocityY") && last_word(path) != "Body";
        if !is_push || !self.plan.borrow().is_phaser {
            return None;
        }
        self.assume_scene(machine);
        let sprite = self
            .world
            .stand_ins
            .borrow_mut()
            .entry(path.trim_end_matches(".body").into())
            .or_insert_with_key(|path| {
                let sprite = Role::Sprite.make(machine, path);
                self.add_body(machine, &sprite);
                sprite
            })
            .clone();
        self.call_sprite(machine, &sprite, call.method, &call.arguments)
    }

    /// Matter.js, Rapier, cannon.js, Box2D and three.js's animations are not modelled, but the time by which the script
    /// steps them is seen.
    pub(super) fn step_library(&self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let owner = call
            .target
            .object()
            .map_or_else(|| call.target.word().map(Name::from), |own| Some(own.label.borrow().clone()))?;
        let seconds = match (call.method, &call.arguments[..]) {
            ("update", [_]) if &*owner == "Engine" => STEP,
            ("update", [_, length, ..]) if &*owner == "Engine" => number(machine, length) / 1000.0,
            ("update", [length]) if has_word(&owner, &["mixer"]) => number(machine, length),
            _ if !call.method.eq_ignore_ascii_case("step") || !has_word(&owner, &["world"]) => return None,
            (_, []) => STEP,
            // cannon.js takes as many fixed steps as fit in its second argument.
            (_, [_, Value::Number(passed, Width::Double), ..]) if *passed < 1.0 => *passed,
            (_, [length, ..]) => number(machine, length),
        };
        self.screen.add_up(machine, &format!("{owner}.{}()", call.method), seconds, Aspect::TIME);
        Some(Value::Null)
    }

    pub(super) fn step_world(&self, machine: &mut Machine, length: f64) {
        let bodies = self.world.bodies.borrow().clone();
        let mut owed = self.world.owed.get() + if self.game.is_on() { length } else { 0.0 };
        // Rounding leaves a step that ends with the frame to the next one.
        while owed > STEP + 1e-9 && machine.spend(20 * bodies.len() as u64) {
            owed -= STEP;
            for body in &bodies {
                self.step_body(machine, body);
            }
        }
        self.world.owed.set(owed);
    }

    fn step_body(&self, machine: &mut Machine, body: &Object) -> Option<()> {
        let (sprite, velocity) = (owner_of(body)?, body.get("velocity")?);
        for (index, aspect) in [Aspect::X, Aspect::Y].into_iter().enumerate() {
            let of = |vector| part(body, vector, aspect.name);
            let gravity = if is_set(body, "allowGravity") {
                let is_made_up_for = index == 1 && self.world.is_assumed.get() && of("gravity") < 0.0;
                if is_made_up_for { 0.0 } else { self.world.gravity.get()[index] + of("gravity") }
            } else {
                0.0
            };
            let mut speed = of("velocity") + (gravity + of("acceleration")) * STEP;
            if of("acceleration") == 0.0 && of("drag") > 0.0 {
                speed = if is_set(body, "damping") || is_set(body, "useDamping") {
                    speed * libm::pow(of("drag"), STEP)
                } else {
                    (speed.abs() - of("drag") * STEP).max(0.0).copysign(speed)
                };
            }
            if speed.abs() > of("maxVelocity") {
                speed = of("maxVelocity").copysign(speed);
            }
            let old = field(&sprite, aspect.name, 0.0);
            let (mut low, mut high) = (f64::NEG_INFINITY, f64::INFINITY);
            if is_set(body, "collideWorldBounds") {
                (low, high) = (USUAL_SIZE / 2.0, self.canvas_size()[index] - USUAL_SIZE / 2.0);
            }
            if index == 1 && gravity > 0.0 && self.world.has_ground.get() {
                high = high.min(field(body, "$ground", old));
                body.set("$ground", known(high));
            }
            let mut new = old + speed * STEP;
            if index == 1 {
                body.get("blocked")?.object()?.set("down", Value::Bool(new > high));
            }
            if new < low || new > high {
                (new, speed) = (new.min(high).max(low), -speed * of("bounce"));
            }
            velocity.object()?.set(aspect.name, known(speed));
            self.step_sprite(machine, &sprite, aspect, new);
        }
        let angle = field(&sprite, "angle", 0.0) + field(body, "angularVelocity", 0.0) * STEP;
        self.step_sprite(machine, &sprite, Aspect { name: "angle", ..Aspect::ROTATION }, angle);
        sprite.set("rotation", known(angle.to_radians()));
        Some(())
    }

    fn step_sprite(&self, machine: &mut Machine, sprite: &Rc<Object>, aspect: Aspect, new: f64) {
        let old = field(sprite, aspect.name, 0.0);
        if old != new {
            self.screen.change(machine, sprite, aspect, [old, new], true);
            sprite.set(aspect.name, known(new));
        }
    }
}
