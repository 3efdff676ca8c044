//! Godot 3 and 4, in GDScript and in C#. This file only routes; each part of the engine has its own.
//!
//! The tables use GDScript's names, and C#'s are respelled on the way in. Script code can call back into the host,
//! so no cell stays borrowed while the machine runs any.

mod assume;
mod bodies;
mod frame;
mod input;
mod maths;
mod nodes;
mod properties;
mod scene;
mod signals;
mod singletons;
mod survey;
#[cfg(test)]
mod tests;
mod timers;
mod transforms;
mod tweens;
mod values;
mod vectors;

use super::display::Display;
use crate::script::machine::{Call, Host, Machine, Reading, Roster};
use crate::script::syntax::{Name, Operator, Type};
use crate::script::value::{Coroutine, Object, Shape, Value};
use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use survey::Survey;

#[derive(Default)]
pub struct Godot {
    survey: OnceCell<Survey>,
    clock: frame::Clock,
    scripts: RefCell<Vec<Rc<frame::Attached>>>,
    /// The stand-ins for other nodes, by their paths.
    named: RefCell<Vec<(Name, Rc<Object>)>>,
    /// How many of them have been given a place.
    roster: RefCell<Roster>,
    display: RefCell<Display>,
    shown: RefCell<Vec<nodes::Shown>>,
    bodies: RefCell<Vec<bodies::RigidBody>>,
    timers: RefCell<Vec<timers::Timer>>,
    tweens: RefCell<Vec<Rc<tweens::Tween>>>,
    signals: signals::Signals,
    input: input::Input,
}

impl Godot {
    fn survey(&self) -> &Survey {
        self.survey.get_or_init(Survey::default)
    }

    /// A member's name as GDScript spells it.
    fn spelled<'a>(&self, name: &'a str) -> Cow<'a, str> {
        if self.survey().is_c_sharp { survey::snake_case(name) } else { name.into() }
    }

    fn call_object(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        method: &str,
        call: &Call,
    ) -> Option<Value> {
        let arguments = &call.arguments[..];
        match &*object.kind {
            _ if object.class.is_some() => self.call_global(machine, method, arguments),
            signals::SIGNAL => return self.call_signal(machine, object, method, arguments),
            input::EVENT => return self.call_event(machine, method, arguments),
            transforms::BASIS | transforms::TRANSFORM => {
                return transforms::call(machine, &call.target, method, arguments);
            }
            tweens::TWEEN => self.call_tween(machine, object, method, arguments),
            _ => None,
        }
        .or_else(|| self.call_node(machine, &call.target, method, call))
    }

    /// The target may also be an unseen name, which becomes a node only if the method is a node's.
    fn call_node(&self, machine: &mut Machine, target: &Value, method: &str, call: &Call) -> Option<Value> {
        let arguments = &call.arguments[..];
        self.call_body(machine, target, method, arguments)
            .or_else(|| self.call_spatial(machine, target, method, arguments))
            .or_else(|| self.call_scene(machine, target, method, call))
            .or_else(|| self.call_timer(machine, target, method, arguments))
            .or_else(|| self.call_emitter(machine, target, method, arguments))
            .or_else(|| self.call_animator(machine, target, method, arguments))
            .or_else(|| maths::call_generator(machine, method, arguments))
            // A wrapper of `Input` keeps its names.
            .or_else(|| (!arguments.is_empty()).then(|| input::call(machine, method, arguments))?)
            .or_else(|| match (method.split_at_checked(4)?, arguments) {
                (("get_", property), []) => self.get_member(machine, target, property),
                (("set_", property), [value]) => {
                    self.set_member(machine, target, property, value).then_some(Value::Null)
                }
                _ => None,
            })
    }

    fn get_member(&self, machine: &mut Machine, target: &Value, name: &str) -> Option<Value> {
        self.get_property(machine, target, name)
            .or_else(|| self.get_transform(machine, target, name))
            .or_else(|| self.get_timer(machine, target, name))
            .or_else(|| self.get_scene(machine, target, name))
    }

    fn set_member(&self, machine: &mut Machine, target: &Value, name: &str, value: &Value) -> bool {
        self.set_property(machine, target, name, value)
            || self.set_transform(machine, target, name, value)
            || self.set_timer(machine, target, name, value)
    }
}

/// The name of a class such as `Input`, without C#'s namespace. It is empty for a value.
fn class_of(target: &Value) -> &str {
    let Value::Unseen(path) = target else { return "" };
    let path = path.strip_prefix("Godot.").unwrap_or(path);
    if path.starts_with(char::is_uppercase) { path } else { "" }
}

impl Host for Godot {
    fn start(&self, machine: &mut Machine) {
        self.roster.replace(machine.roster.clone());
        self.survey.get_or_init(|| Survey::of(&machine.script));
        self.begin(machine);
        self.display.borrow_mut().end_frame(0.0);
    }

    fn frame(&self, machine: &mut Machine, length: f64) {
        self.run_frame(machine, length);
        self.display.borrow_mut().end_frame(machine.now());
    }

    fn read(&self, _machine: &Machine, readings: &mut Vec<Reading>) {
        self.display.borrow().read(readings);
    }

    fn step(&self) -> f64 {
        self.clock.step()
    }

    fn get(&self, machine: &mut Machine, target: &Value, written: &str) -> Option<Value> {
        let name = &*self.spelled(written);
        match target {
            // C#'s `Timer.SignalName.Timeout` and its kin are texts.
            Value::Unseen(_)
                if matches!(target.word(), Some("SignalName" | "MethodName" | "PropertyName")) =>
            {
                Some(Value::Text(written.into()))
            }
            Value::Unseen(_) => self.get_static(machine, class_of(target), name),
            Value::Null => return self.get_global(written),
            Value::Object(object) if object.class.is_some() => self.get_global(written),
            Value::Object(object) if &*object.kind == input::EVENT => return object.get(name),
            Value::Object(object) if transforms::is_transform(object) => {
                return transforms::get(object, name);
            }
            Value::Object(_) => None,
            _ => return None,
        }
        .or_else(|| self.get_member(machine, target, name))
    }

    fn set(&self, machine: &mut Machine, target: &Value, name: &str, value: &Value) -> bool {
        let name = &*self.spelled(name);
        self.set_static(machine, class_of(target), name, value)
            || self.set_member(machine, target, name, value)
    }

    fn call(&self, machine: &mut Machine, call: &mut Call) -> Option<Value> {
        let (method, arguments) = (&*self.spelled(call.method), &call.arguments[..]);
        match &call.target {
            Value::Vector(vector) => vectors::call(machine, *vector, method, arguments),
            Value::Object(object) => self.call_object(machine, object, method, call),
            Value::Null => self.call_global(machine, method, arguments),
            Value::Function(_) | Value::List(_) => {
                self.call_callable(machine, &call.target, method, arguments)
            }
            Value::Text(_) if matches!(method, "format" | "pad_zeros" | "pad_decimals") => {
                Some(call.target.clone())
            }
            Value::Unseen(path) => {
                self.call_static(machine, class_of(&call.target), method, call).or_else(|| {
                    if !vectors::is_method(method) {
                        return self.call_node(machine, &call.target, method, call);
                    }
                    let Value::Vector(vector) = machine.assume_vector(path, self.survey().shape()) else {
                        return None;
                    };
                    vectors::call(machine, vector, method, arguments)
                })
            }
            _ => None,
        }
    }

    fn construct(&self, machine: &mut Machine, kind: &str, arguments: &[Value]) -> Option<Value> {
        match (kind, arguments) {
            ("Callable", _) => Some(self.callable(machine, arguments).0),
            ("NodePath" | "StringName", [same]) | ("$with", [same @ Value::Vector(_)]) => Some(same.clone()),
            _ => vectors::construct(machine, kind, arguments)
                .or_else(|| transforms::construct(machine, kind, arguments)),
        }
    }

    fn stand_in(
        &self,
        machine: &mut Machine,
        _owner: &Value,
        kind: &Type,
        name: &Name,
        is_exposed: bool,
    ) -> Option<Value> {
        let shape = match &*kind.name {
            signals::SIGNAL => return Some(Value::Object(signals::new_signal(machine, name, true))),
            "NodePath" => return Some(Value::Text(name.clone())),
            "Array" if !is_exposed && !self.survey().is_c_sharp => return Some(Value::list(Vec::new())),
            "Vector2" | "Vector2i" | "Vector2I" => Shape::Two,
            "Vector3" | "Vector3i" | "Vector3I" => Shape::Three,
            "Color" => Shape::Colour,
            other => return transforms::construct(machine, other, &[]),
        };
        Some(if is_exposed { machine.assume_vector(name, shape) } else { Value::vector(shape, [0.0; 4]) })
    }

    fn items(&self, machine: &mut Machine, value: &Value) -> Option<Vec<Value>> {
        matches!(value, Value::Number(..)).then(|| maths::range(machine, std::slice::from_ref(value)))?
    }

    fn launch(&self, machine: &mut Machine, coroutine: &Rc<Coroutine>) {
        self.resume(machine, coroutine);
    }

    fn operate(&self, left: &Value, operator: Operator, right: &Value) -> Option<Value> {
        match (left, operator) {
            (Value::Text(_), Operator::Remainder) => Some(left.clone()),
            (_, Operator::Multiply) => transforms::product(left, right),
            _ => None,
        }
    }

    fn subscribe(&self, machine: &mut Machine, target: &Value, event: &str, listener: &Value) -> bool {
        let Some(signal) = self.signal(machine, target, event) else { return false };
        self.connect(&signal, listener.clone());
        true
    }
}
