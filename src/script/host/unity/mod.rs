//! Unity, as far as a script's motion needs it. This file only routes; each part of the engine has its own.
//!
//! Script code can call back into the host, so no cell stays borrowed while the machine runs any.

mod actions;
mod arguments;
mod behaviours;
mod body;
mod chance;
mod clock;
mod controller;
mod display;
mod events;
mod frame;
mod ground;
mod input;
mod mathf;
mod objects;
mod outside;
mod rigidbody;
mod schedule;
mod transform;
mod vectors;
mod words;
mod world;

#[cfg(test)]
mod tests;

use super::geometry;
use crate::script::machine::{Call, Host, Machine, Reading};
use crate::script::syntax::{Name, Operator, Type};
use crate::script::value::{Coroutine, Value};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
pub struct Unity {
    behaviours: RefCell<Vec<Rc<behaviours::Behaviour>>>,
    clock: RefCell<clock::Clock>,
    world: RefCell<world::World>,
    input: RefCell<input::Input>,
    actions: RefCell<actions::Actions>,
    schedule: RefCell<schedule::Schedule>,
    cues: RefCell<Vec<outside::Cue>>,
}

/// The path of a class such as `Time`, without its namespace. It is empty for a value.
fn class_of(target: &Value) -> &str {
    let Value::Unseen(path) = target else { return "" };
    let path = path.strip_prefix("UnityEngine.").unwrap_or(path);
    path.strip_prefix("InputSystem.").unwrap_or(path)
}

impl Host for Unity {
    fn start(&self, machine: &mut Machine) {
        self.begin(machine);
    }

    fn frame(&self, machine: &mut Machine, length: f64) {
        self.run_frame(machine, length);
    }

    fn read(&self, _machine: &Machine, readings: &mut Vec<Reading>) {
        self.world.borrow().read(readings);
    }

    fn step(&self) -> f64 {
        self.clock.borrow().step
    }

    fn get(&self, machine: &mut Machine, target: &Value, name: &str) -> Option<Value> {
        if let Value::Vector(vector) = target {
            return vectors::member(*vector, name);
        }
        match class_of(target) {
            "Time" => self.clock.borrow().get(name),
            "Mathf" => mathf::constant(name),
            "Input" | "Screen" => input::get(machine, name),
            "Random" => chance::get(machine, name),
            class @ ("Vector2" | "Vector3" | "Quaternion" | "Color") => vectors::constant(class, name),
            class @ ("Physics" | "Physics2D") => self.world.borrow().get_gravity(class, name),
            "KeyCode" | "Key" | "ForceMode" | "ForceMode2D" | "Space" => None,
            _ => {
                let found = self.world.borrow_mut().get(machine, target, name);
                found.or_else(|| actions::get(machine, target, name))
            }
        }
    }

    fn set(&self, machine: &mut Machine, target: &Value, name: &str, value: &Value) -> bool {
        match class_of(target) {
            "Time" => {
                self.world.borrow_mut().set_gauge(machine, target, name, value);
                self.clock.borrow_mut().set(machine, name, value)
            }
            "Application" | "QualitySettings" => clock::note_frame_cap(machine, name),
            "Physics" | "Physics2D" => self.world.borrow_mut().set_gravity(machine, name, value),
            "Cursor" | "Gizmos" | "Handles" | "GUI" | "Screen" => true,
            _ => self.world.borrow_mut().set(machine, target, name, value),
        }
    }

    fn call(&self, machine: &mut Machine, call: &mut Call) -> Option<Value> {
        if matches!(call.target, Value::Vector(_)) {
            return vectors::method(machine, call);
        }
        match class_of(&call.target) {
            "Mathf" => mathf::call(machine, call, self.clock.borrow().delta()),
            "Vector2" | "Vector3" | "Color" | "Quaternion" => {
                vectors::call(machine, call, self.clock.borrow().delta())
            }
            // Input libraries copy these names.
            class if class == "Input" || input::is_polling(call.method) => {
                let answer = self.input.borrow_mut().call(machine, call)?;
                if matches!(answer, Value::Bool(true)) && self.clock.borrow().is_in_step {
                    self.world.borrow_mut().count_press(machine, call);
                }
                Some(answer)
            }
            "AnimationCurve" => Some(Value::Object(machine.new_object("AnimationCurve", ""))),
            "Random" => chance::call(machine, call),
            "LayerMask" if call.method == "NameToLayer" => {
                ground::layer_named(call.arguments.first()?.word()?)
            }
            "Physics" | "Physics2D" => self.world.borrow_mut().query(machine, call),
            "Debug" | "Gizmos" | "Handles" | "GUI" | "GUILayout" | "Cursor" | "Assert" => Some(Value::Null),
            _ => {
                let found = self.world.borrow_mut().call(machine, call);
                found
                    .or_else(|| self.call_schedule(machine, call))
                    .or_else(|| actions::call(machine, call))
                    .or_else(|| self.world.borrow_mut().call_event(machine, call))
            }
        }
    }

    fn construct(&self, machine: &mut Machine, kind: &str, arguments: &[Value]) -> Option<Value> {
        vectors::construct(machine, kind, arguments)
            .or_else(|| schedule::construct(machine, kind, arguments))
            .or_else(|| ground::construct(machine, kind, arguments))
    }

    fn stand_in(
        &self,
        machine: &mut Machine,
        owner: &Value,
        kind: &Type,
        name: &Name,
        is_exposed: bool,
    ) -> Option<Value> {
        vectors::stand_in(machine, &kind.name, name, is_exposed)
            .or_else(|| self.world.borrow_mut().stand_in(machine, owner, &kind.name, name, is_exposed))
    }

    fn launch(&self, machine: &mut Machine, coroutine: &Rc<Coroutine>) {
        self.start_routine(machine, &coroutine.closure.this, coroutine);
    }

    fn operate(&self, left: &Value, operator: Operator, right: &Value) -> Option<Value> {
        vectors::operate(left, operator, right)
    }

    fn subscribe(&self, _machine: &mut Machine, target: &Value, event: &str, listener: &Value) -> bool {
        self.actions.borrow_mut().subscribe(target, event, listener)
    }
}
