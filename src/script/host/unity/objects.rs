//! Game objects and components: which entity a value belongs to, and which part of the host answers for it.

use super::arguments::{float, known};
use super::geometry::{Quaternion, Vector3};
use super::mathf::share;
use super::words::names_ground;
use super::world::{MOST_OF_A_KIND, Role, World};
use super::{class_of, input};
use crate::script::machine::{Assumed, Call, Machine};
use crate::script::value::{Object, Value};
use crate::script::words::{has_word, join, last_word};
use crate::text::msg;
use std::rc::Rc;

/// Where a component or a behaviour keeps the index of its entity.
pub const ENTITY: &str = "$entity";

/// The first stand-in is near enough to be chased, and too far to have been caught. The others lie around a circle.
const FIRST_STAND_IN: Vector3 = Vector3([4.0, 1.5, 2.0]);
const GOLDEN_ANGLE: f32 = 137.5;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Transform,
    Body,
    Controller,
    Other,
}

pub fn index_in(object: &Object) -> Option<usize> {
    if let Some(Value::Number(index, _)) = object.get(ENTITY) { Some(index as usize) } else { None }
}

pub fn label_of(value: &Value) -> Rc<str> {
    match value {
        Value::Object(object) => object.label.borrow().clone(),
        Value::Unseen(path) => path.clone(),
        _ => "".into(),
    }
}

/// The type of something undeclared, going by what it is called and what is asked of it.
fn guess_kind(path: &str, member: &str) -> Option<&'static str> {
    let name = last_word(path);
    let is_body = has_word(name, &["rb", "rigid", "body"]);
    Some(match member {
        "AddForce" | "AddRelativeForce" | "AddTorque" | "MovePosition" | "MoveRotation" => "Rigidbody",
        "velocity" | "linearVelocity" | "angularVelocity" | "gravityScale" if is_body => "Rigidbody",
        "position" | "rotation" if name.starts_with("rb") || has_word(name, &["rigid"]) => "Rigidbody",
        "Move" | "SimpleMove" | "isGrounded"
            if name == "cc" || (name.starts_with(char::is_lowercase) && has_word(name, &["controller"])) =>
        {
            "CharacterController"
        }
        "position" if has_word(path, &["mouse", "touch", "pointer"]) => return None,
        "transform" | "gameObject" | "GetComponent" | "position" | "localPosition" | "rotation"
        | "localRotation" | "eulerAngles" | "localEulerAngles" | "localScale" | "forward" | "Translate"
        | "Rotate" | "RotateAround" | "LookAt" => "Transform",
        _ => return None,
    })
}

fn birthplace(machine: &Machine, label: &str) -> Vector3 {
    let turn = Quaternion::about(Vector3::UP, GOLDEN_ANGLE * machine.roster.rank(label) as f32);
    let place = Vector3(turn.turn(FIRST_STAND_IN).0.map(|part| (part * 2.0).round() / 2.0));
    // The ends of a patrol.
    match ["left", "right"].iter().position(|side| has_word(label, &[side])) {
        Some(side) => place.with(0, FIRST_STAND_IN.0[0] * [-1.0, 1.0][side]),
        None => place,
    }
}

impl World {
    /// An object that has no entity yet gets one.
    pub fn entity_of(&mut self, machine: &mut Machine, object: &Object) -> usize {
        if let Some(index) = index_in(object) {
            return index;
        }
        let label = object.label.borrow().clone();
        let index = match &object.class {
            Some(_) if self.entities.is_empty() => self.add_entity("", Role::Own, Vector3::ZERO),
            Some(class) => self.add_entity(&class.name, Role::Own, birthplace(machine, &class.name)),
            None => self.stand_in_entity(machine, &label),
        };
        object.set(ENTITY, Value::int(index as i32));
        index
    }

    fn stand_in_entity(&mut self, machine: &mut Machine, label: &str) -> usize {
        if self.entities.is_empty() {
            self.add_entity("", Role::Own, Vector3::ZERO);
        }
        // A longer label comes from a loop that walks up through parents.
        let label = if label.is_empty() || label.len() > 120 { "other" } else { label };
        if let Some(index) = self.entities.iter().position(|entity| *entity.label == *label) {
            return index;
        }
        if has_word(label, &["feet", "foot"])
            || (names_ground(label) && has_word(label, &["check", "point", "pos", "detect", "sens"]))
        {
            return self.add_entity(label, Role::FootOf(0), Vector3::ZERO);
        }
        let place = birthplace(machine, label);
        machine.assume(&format!("{label}.position"), Assumed::Vector(place.0));
        self.add_entity(label, Role::StandIn, place)
    }

    /// An entity has one component of each type. A new one is called `label`.
    pub fn component(&mut self, machine: &mut Machine, index: usize, kind: &str, label: &str) -> Value {
        let kind = if kind == "RectTransform" { "Transform" } else { kind };
        let entity = &mut self.entities[index];
        if let Some(known) = entity.components.iter().find(|component| *component.kind == *kind) {
            return Value::Object(known.clone());
        }
        let object = machine.new_object(kind, if label.is_empty() { kind } else { label });
        object.set(ENTITY, Value::int(index as i32));
        if entity.components.len() < MOST_OF_A_KIND {
            entity.components.push(object.clone());
        }
        if matches!(kind, "Rigidbody" | "Rigidbody2D") {
            self.add_body(machine, index, kind == "Rigidbody2D");
        }
        Value::Object(object)
    }

    pub fn stand_in(
        &mut self,
        machine: &mut Machine,
        owner: &Value,
        kind: &str,
        name: &str,
        is_exposed: bool,
    ) -> Option<Value> {
        match kind {
            "Rigidbody" | "Rigidbody2D" | "CharacterController"
                if !has_word(name, &["prefab", "bullet", "projectile"]) =>
            {
                let index = self.index_of(machine, owner).unwrap_or_else(|| self.own_entity());
                Some(self.component(machine, index, kind, name))
            }
            "KeyCode" | "Key" => Some(Value::Unseen(format!("KeyCode.{name}").into())),
            "Coroutine" | "IEnumerator" if !is_exposed => Some(Value::Null),
            // A field of a behaviour's type holds the one that runs.
            _ => {
                let mut components = self.entities.iter().flat_map(|entity| &entity.components);
                let running = components.find(|object| object.class.is_some() && *object.kind == *kind);
                running.filter(|_| is_exposed).cloned().map(Value::Object)
            }
        }
    }

    fn own_entity(&mut self) -> usize {
        if self.entities.is_empty() { self.add_entity("", Role::Own, Vector3::ZERO) } else { 0 }
    }

    /// The entity that a value stands for, if it can stand for one.
    pub fn index_of(&mut self, machine: &mut Machine, value: &Value) -> Option<usize> {
        let object = self.resolve(machine, value, "transform")?;
        Some(self.entity_of(machine, &object))
    }

    /// The object itself, or one that stands for an undeclared name.
    fn resolve(&mut self, machine: &mut Machine, target: &Value, member: &str) -> Option<Rc<Object>> {
        let path = match target {
            Value::Object(object) => return Some(object.clone()),
            Value::Unseen(path) => path,
            _ => return None,
        };
        let kind = guess_kind(path, member)?;
        let kind =
            if kind == "Rigidbody" && (self.is_2d || has_word(path, &["2d"])) { "Rigidbody2D" } else { kind };
        let known = self.undeclared.iter().find(|(known, object)| known == path && *object.kind == *kind);
        if let Some((_, object)) = known {
            return Some(object.clone());
        }
        if self.undeclared.len() == MOST_OF_A_KIND {
            return None;
        }
        let is_own = kind != "Transform" && !path.contains('.');
        let index = if is_own { self.own_entity() } else { self.stand_in_entity(machine, path) };
        let object = self.component(machine, index, kind, path).object()?.clone();
        self.undeclared.push((path.clone(), object.clone()));
        Some(object)
    }

    /// Which part of the host answers for an object, and for which entity.
    fn part(&mut self, machine: &mut Machine, object: &Object) -> (Part, usize) {
        let part = match &*object.kind {
            _ if object.class.is_some() => return (Part::Other, 0),
            "Transform" | "RectTransform" => Part::Transform,
            "Rigidbody" | "Rigidbody2D" => Part::Body,
            "CharacterController" => Part::Controller,
            _ => return (Part::Other, 0),
        };
        let index = self.entity_of(machine, object);
        if part == Part::Body && self.entities[index].body.is_none() {
            self.add_body(machine, index, &*object.kind == "Rigidbody2D");
        }
        (part, index)
    }

    pub fn get(&mut self, machine: &mut Machine, target: &Value, name: &str) -> Option<Value> {
        let Some(object) = self.resolve(machine, target, name) else { return self.get_gauge(target, name) };
        let kind = match name {
            "transform" | "rectTransform" => "Transform",
            // A collision's, with the ground.
            "gameObject" if object.has(name) => return object.get(name),
            "gameObject" => "GameObject",
            "rigidbody" | "attachedRigidbody" => {
                if self.is_2d {
                    "Rigidbody2D"
                } else {
                    "Rigidbody"
                }
            }
            "rigidbody2D" => "Rigidbody2D",
            "enabled" | "isActiveAndEnabled" if object.class.is_some() => {
                return Some(object.get("$enabled").unwrap_or(Value::Bool(true)));
            }
            _ => {
                return match self.part(machine, &object) {
                    (Part::Transform, index) => self.get_transform(machine, index, name),
                    (Part::Body, index) => self.get_body(index, name),
                    (Part::Controller, index) => self.entities[index].controller.get(name),
                    (Part::Other, _) if object.class.is_some() => return None,
                    (Part::Other, _) => None,
                }
                .or_else(|| self.get_gauge(target, name));
            }
        };
        let index = self.entity_of(machine, &object);
        let label = self.entities[index].label.clone();
        Some(self.component(machine, index, kind, if label.is_empty() { name } else { &label }))
    }

    pub fn set(&mut self, machine: &mut Machine, target: &Value, name: &str, value: &Value) -> bool {
        let Some(object) = self.resolve(machine, target, name) else {
            return self.set_gauge(machine, target, name, value);
        };
        if object.class.is_some() {
            if name == "enabled" {
                object.set("$enabled", value.clone());
            }
            return name == "enabled";
        }
        let is_set = match self.part(machine, &object) {
            (Part::Transform, index) => self.set_transform(machine, index, name, value),
            (Part::Body, index) => self.set_body(machine, index, name, value),
            (Part::Controller, index) => self.entities[index].controller.set(machine, name, value),
            (Part::Other, _) => false,
        };
        is_set || self.set_gauge(machine, target, name, value)
    }

    pub fn call(&mut self, machine: &mut Machine, call: &mut Call) -> Option<Value> {
        if let Some(object) = self.resolve(machine, &call.target, call.method) {
            let result = match self.part(machine, &object) {
                (Part::Transform, index) => self.call_transform(machine, index, call),
                (Part::Body, index) => self.call_body(machine, index, call),
                (Part::Controller, index) => self.call_controller(machine, index, call),
                (Part::Other, _) => None,
            };
            if result.is_some() {
                return result;
            }
        }
        match call.method {
            "GetComponent" | "AddComponent" | "GetComponentInChildren" | "GetComponentInParent" => {
                let kind =
                    call.types.first().map(|kind| &*kind.name).or_else(|| call.arguments.first()?.word())?;
                let index = self.index_of(machine, &call.target)?;
                let label = join(&self.entities[index].label, kind);
                Some(self.component(machine, index, kind, &label))
            }
            "Find" | "FindWithTag" | "FindGameObjectWithTag" | "FindChild" | "GetChild" => {
                let is_transform = call.target.object().is_some_and(|object| &*object.kind == "Transform");
                if !is_transform && class_of(&call.target) != "GameObject" {
                    return None;
                }
                let name = call.arguments.first().and_then(Value::word).unwrap_or("child");
                let parent = call.target.object().and_then(|object| index_in(object));
                let label = &*join(parent.map_or("", |parent| &self.entities[parent].label), name);
                let index = self.stand_in_entity(machine, label);
                Some(self.component(
                    machine,
                    index,
                    if is_transform { "Transform" } else { "GameObject" },
                    label,
                ))
            }
            "FindObjectOfType" | "FindFirstObjectByType" | "FindAnyObjectByType" => {
                let kind = &call.types.first()?.name;
                let mut known = self.entities.iter().flat_map(|entity| &entity.components);
                if let Some(object) = known.find(|object| object.kind == *kind) {
                    return Some(Value::Object(object.clone()));
                }
                let index = self.stand_in_entity(machine, kind);
                Some(self.component(machine, index, kind, kind))
            }
            "Evaluate" if call.target.object().is_some_and(|object| &*object.kind == "AnimationCurve") => {
                machine.assume(&label_of(&call.target), Assumed::Other(msg!("check-unity-curve")));
                Some(known(share(float(machine, call.arguments.first()))))
            }
            "CompareTag" | "IsTouchingLayers" => self.ask_about_ground(call),
            _ => input::call_camera(machine, call).or_else(|| self.call_gauge(machine, call)),
        }
    }

    /// The transform of an entity's parent, which is a stand-in.
    pub fn parent_of(&mut self, machine: &mut Machine, index: usize) -> Value {
        let label = join(&self.entities[index].label, "parent");
        let parent = self.stand_in_entity(machine, &label);
        self.component(machine, parent, "Transform", &label)
    }
}
