//! What the rest of a game might do to a script: call one of its methods, set one of its fields, or bring about a
//! condition. Much code waits for that. Most are done once, so the script's own logic decides what follows.

mod calls;
mod conditions;
mod fill;
mod stir;

use crate::script::machine::{Call, Host, Machine};
use crate::script::syntax::{Class, Name, Parameter};
use crate::script::value::Value;
use crate::script::words::is_delta_name;
pub use calls::{calls, repeats};
pub use conditions::{forcings, settings};
pub use fill::fillings;
use std::rc::Rc;
pub use stir::stirrings;

/// Of each kind.
const MOST_NUDGES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Nudge {
    /// Its arguments are assumed.
    Call(Name),
    /// Calls a coroutine, and hands it to the engine's method of the second name.
    Start(Name, &'static str),
    /// From now on it is called after every frame, and is given that frame's length if it takes one.
    Repeat(Name),
    /// Gives a bool its other value.
    Toggle(Name),
    Set(Name, f64),
    SetText(Name, Name),
    /// To a constant of another file, such as `State.Running`.
    SetUnseen(Name, Name),
    /// Sets a number that rests, by its track's name.
    Stir(Name, f64),
    /// Gives a list an item, if it has none.
    Fill(Name),
    /// From now on, the condition that starts at this byte goes this way.
    Force(usize, bool),
}

impl Nudge {
    /// `first` is the frame after which nudges come.
    pub fn is_due(&self, frame: usize, first: usize) -> bool {
        match self {
            Self::Repeat(_) => frame > first,
            // What has always held may end the game in its first frame.
            Self::Force(_, false) => frame == 0,
            _ => frame == first,
        }
    }

    pub fn apply(&self, machine: &mut Machine, host: &dyn Host) {
        match self {
            Self::Call(name) => _ = call(machine, name),
            Self::Start(name, starter) => {
                if let Some((this, coroutine)) = call(machine, name) {
                    host.call(machine, &mut Call::new(this, starter, vec![coroutine]));
                }
            }
            Self::Repeat(name) => repeat(machine, name),
            Self::Toggle(name) => machine.change_state(name, &|old| match old {
                Value::Bool(old) => Some(Value::Bool(!old)),
                _ => None,
            }),
            Self::Set(name, value) => machine.change_state(name, &|old| match old {
                Value::Number(_, width) => Some(Value::number(*value, *width)),
                _ => None,
            }),
            Self::SetText(name, text) => machine.change_state(name, &|_| Some(Value::Text(text.clone()))),
            Self::SetUnseen(name, path) => machine.change_state(name, &|old| {
                matches!(old, Value::Null | Value::Unseen(_)).then(|| Value::Unseen(path.clone()))
            }),
            Self::Stir(name, value) => machine.set_variable(name, *value),
            Self::Fill(name) => machine.change_state(name, &|old| match old {
                Value::List(list) if list.items.borrow().is_empty() => {
                    let item = Value::Unseen(format!("{name}[0]").into());
                    list.keys
                        .iter()
                        .chain([&list.items])
                        .for_each(|items| items.borrow_mut().push(item.clone()));
                    Some(old.clone())
                }
                _ => None,
            }),
            Self::Force(start, way) => machine.forced.push((*start, *way)),
        }
    }
}

/// Gives what it was called on, and the result.
fn call(machine: &mut Machine, name: &str) -> Option<(Value, Value)> {
    for object in machine.instances().to_vec() {
        let this = Value::Object(object);
        if let Some(result) = machine.call_method(&this, name, Vec::new()) {
            return Some((this, result));
        }
    }
    let function = machine.global(name)?;
    Some((Value::Null, machine.call_value(&function, Vec::new())))
}

fn repeat(machine: &mut Machine, name: &str) {
    let has_it = |class: &&Rc<Class>| class.methods.iter().any(|method| *method.name == *name);
    let mut made =
        machine.instances().iter().filter(|own| !own.has("$static")).map(|own| Value::Object(own.clone()));
    let this = made.find(|own| machine.find_method(own, name).is_some()).or_else(|| {
        let class = machine.script.classes.iter().find(has_it)?.clone();
        let this = machine.instantiate(&class);
        machine.construct(&this, None);
        Some(this)
    });
    let Some((method, this)) = this.and_then(|this| Some((machine.find_method(&this, name)?, this))) else {
        return;
    };
    machine.span = method.span.clone();
    let argument = |own: &Parameter| match is_delta_name(&own.name) {
        true => Value::float(machine.frame_length as f32),
        false => machine.assume_value(&this, &own.kind, &own.name),
    };
    let arguments = method.parameters.iter().map(argument).collect();
    machine.invoke(&this, &method, arguments);
}

fn add(list: &mut Vec<Nudge>, nudge: Nudge) {
    if list.len() < MOST_NUDGES && !list.contains(&nudge) {
        list.push(nudge);
    }
}
