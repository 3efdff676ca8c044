//! Spawns, shots, sounds and damage, which are counted, and the calls that do nothing that could be graded.

use super::arguments::{float, rotation, vector};
use super::geometry::Vector3;
use super::objects::{index_in, label_of};
use super::world::{MOST_OF_A_KIND, Role, Shown, Trace, World};
use crate::script::machine::{Call, Machine, Reading, Sight};
use crate::script::syntax::{Name, Width};
use crate::script::value::Value;
use crate::script::words::has_word;
use crate::text::Unit;

const HARMLESS: &[&str] = &[
    "print",
    "SetBool",
    "SetFloat",
    "SetInteger",
    "SetInt",
    "SetString",
    "ResetTrigger",
    "SetLayerWeight",
    "CrossFade",
    "DontDestroyOnLoad",
    "SetParent",
    "Quit",
    "LoadScene",
    "Save",
    "WakeUp",
    "Sleep",
];

pub struct Counter {
    method: Name,
    subject: Name,
    total: f64,
    sight: Sight,
    /// The frame or the step of the last call.
    last_turn: Option<i32>,
    /// Whether it has been called in one turn after another, and so tells of a state and not of events.
    is_state: bool,
    trace: Trace,
}

#[derive(Clone, Copy, PartialEq)]
enum Repeat {
    /// Each call is an event.
    Adds,
    /// It restarts or stays set, so calls in one frame after another are one event.
    Merges,
}

impl Counter {
    pub fn reading(&self) -> Reading {
        self.trace.reading(self.sight, Unit::None, self.total)
    }
}

impl World {
    pub fn call_event(&mut self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let (first, once) = (call.arguments.first(), Value::int(1));
        let subject = first.map_or_else(
            || label_of(&call.target),
            |first| first.word().map_or_else(|| label_of(first), Name::from),
        );
        match call.method {
            "Instantiate" => {
                self.count(machine, call.method, &subject, &once, Repeat::Adds);
                return Some(self.copy(machine, &subject, &call.arguments));
            }
            "Destroy" | "DestroyImmediate" => self.destroy(machine, &subject, &call.arguments),
            "SetActive" => {
                let is_active = machine.truth(first?);
                if is_active == Some(true) {
                    self.count(machine, call.method, &label_of(&call.target), &once, Repeat::Merges);
                }
                let Some(object) = call.target.object() else { return Some(Value::Null) };
                object.set("activeSelf", first?.clone());
                object.set("activeInHierarchy", first?.clone());
                if let Some(index) = index_in(object) {
                    self.entities[index].is_active = is_active.unwrap_or(true);
                }
            }
            "PlayOneShot" | "PlayClipAtPoint" => {
                call.target.object().inspect(|source| source.set("isPlaying", Value::Bool(true)));
                self.count(machine, call.method, &subject, &once, Repeat::Adds)
            }
            "Play" | "SetTrigger" | "Stop" | "Pause" => {
                let is_starting = matches!(call.method, "Play" | "SetTrigger");
                if let Some(object) = call.target.object() {
                    object.set("isPlaying", Value::Bool(is_starting));
                }
                if is_starting {
                    self.count(machine, call.method, &subject, &once, Repeat::Merges);
                }
            }
            method if HARMLESS.contains(&method) => {}
            // A pool of another file.
            "Spawn" | "SpawnFromPool" | "SpawnObject" if call.arguments.len() > 1 => {
                self.count(machine, call.method, &"".into(), &once, Repeat::Adds);
                return None;
            }
            method if is_harm(method) => {
                // Damage by the second is right in every frame, so it is the amounts that add up.
                let amount =
                    call.arguments.iter().find(|value| matches!(value, Value::Number(..) | Value::Unknown));
                self.count(machine, method, &"".into(), amount.unwrap_or(&once), Repeat::Adds);
            }
            _ => return None,
        }
        Some(Value::Null)
    }

    /// A fixed step has seen a key. If it asked for the moment of a press, it may miss that or see it twice, whatever
    /// it goes on to do.
    pub fn count_press(&mut self, machine: &mut Machine, call: &Call) {
        if call.method.ends_with("Down") || call.method.ends_with("Up") {
            let key = call.arguments.first().and_then(Value::word).unwrap_or_default();
            self.count(machine, call.method, &key.into(), &Value::int(1), Repeat::Adds);
        }
    }

    fn count(&mut self, machine: &mut Machine, method: &str, subject: &Name, amount: &Value, repeat: Repeat) {
        let known = self
            .counters
            .iter()
            .position(|counter| *counter.method == *method && counter.subject == *subject);
        if known.is_none() && self.counters.len() < MOST_OF_A_KIND {
            self.shown.push(Shown::Counter(self.counters.len()));
            self.counters.push(Counter {
                method: method.into(),
                subject: subject.clone(),
                total: 0.0,
                sight: if matches!(amount, Value::Number(_, Width::Int)) {
                    Sight::Count
                } else {
                    Sight::Other
                },
                last_turn: None,
                is_state: false,
                trace: Trace::new(format!("{method}({subject})").into()),
            });
            return self.count(machine, method, subject, amount, repeat);
        }
        let Some(counter) = known.map(|index| &mut self.counters[index]) else { return };
        let last_turn = counter.last_turn.replace(self.moment.turn);
        counter.is_state |= last_turn == Some(self.moment.turn - 1);
        if repeat == Repeat::Merges && (counter.is_state || last_turn == Some(self.moment.turn)) {
            return;
        }
        // A condition that cannot be seen may well be the cooldown.
        let is_doubtful = last_turn == Some(self.moment.turn - 1) && machine.is_guessing();
        let old = counter.total;
        counter.total += if is_doubtful { f64::NAN } else { float(machine, Some(amount)).into() };
        counter.trace.note(old, counter.total, Some(&machine.span), self.moment.is_in_step);
        if machine.writes.is_some() {
            let [old, new] = [old, counter.total].map(|total| Value::Number(total, Width::Double));
            machine.log_write(counter.trace.name(), &old, &new);
        }
    }

    /// One entity stands for all copies of a prefab, and starts afresh with each.
    fn copy(&mut self, machine: &mut Machine, prefab: &str, arguments: &[Value]) -> Value {
        let label = format!("{prefab}(Clone)");
        let known = self.entities.iter().position(|entity| *entity.label == label);
        let index = known.unwrap_or_else(|| self.add_entity(&label, Role::Copy, Vector3::ZERO));
        let entity = &mut self.entities[index];
        if let [_, position @ Value::Vector(_), facing @ Value::Vector(_), ..] = arguments {
            (entity.position, entity.rotation) = (vector(machine, Some(position)), rotation(Some(facing)));
        }
        (entity.is_active, entity.destroyed_at) = (true, None);
        if let Some(body) = &mut entity.body {
            *body = super::body::Body::new(body.is_2d, false);
        }
        let original = arguments.first().and_then(Value::object).filter(|object| object.class.is_none());
        self.component(machine, index, original.map_or("GameObject", |object| &object.kind), &label)
    }

    /// An object can only be destroyed once, however often the script asks.
    fn destroy(&mut self, machine: &mut Machine, subject: &Name, arguments: &[Value]) {
        let Some(object) = arguments.first().and_then(Value::object) else { return };
        let delay = if arguments.len() > 1 { f64::from(float(machine, arguments.get(1))) } else { 0.0 };
        if object.class.is_some() {
            object.set("$enabled", Value::Bool(false));
        } else if let (Some(index), "GameObject") = (index_in(object), &*object.kind) {
            let entity = &mut self.entities[index];
            let time = entity.destroyed_at.unwrap_or(f64::INFINITY).min(self.moment.time + delay);
            entity.destroyed_at = Some(time);
        }
        if !object.has("$destroyed") {
            object.set("$destroyed", Value::Bool(true));
            self.count(machine, "Destroy", subject, &Value::int(1), Repeat::Adds);
        }
    }
}

/// A method of another file whose name says that it takes or gives health or points.
fn is_harm(method: &str) -> bool {
    let is_question = ["Get", "Can", "Is", "Has", "Set", "Calc", "Check", "Update", "Show"]
        .iter()
        .any(|verb| method.starts_with(verb));
    !is_question
        && (has_word(method, &["damage", "hurt", "addscore", "addpoint", "takehit"]) || method == "Heal")
}
