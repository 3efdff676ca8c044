//! What the machine asks of an engine. `None` or `false` always means "not mine", and the machine then assumes.

use super::Machine;
use crate::script::syntax::{Name, Operator, Span, Type};
use crate::script::value::{Coroutine, Value};
use crate::text::Unit;
use std::rc::Rc;

/// An engine's callbacks, clock, input and bodies. It calls back into the machine, so it keeps its state in cells.
pub trait Host {
    /// Makes the script's objects, and calls what the engine calls before the first frame. A script that owns its
    /// loop runs whole in here, and the host ends each of its frames with [`Machine::wait_until`].
    fn start(&self, machine: &mut Machine);

    /// One frame of this many seconds on the wall clock. `machine.player` is already at that frame.
    fn frame(&self, machine: &mut Machine, length: f64);

    /// Everything that a player could see, in the same order and by the same names in every frame. It may grow.
    fn read(&self, machine: &Machine, readings: &mut Vec<Reading>);

    /// The length of its fixed step in seconds, or 0.
    fn step(&self) -> f64 {
        0.0
    }

    /// The frame rate that the script asks for, if it holds itself to one.
    fn cap(&self) -> Option<f64> {
        None
    }

    /// The body of the `while` loop here has run once more. If the loop is the game's, a frame may end.
    fn lap(&self, _machine: &mut Machine, _statement: &Span) {}

    /// `target.name`, or `target[name]`. For a bare name that the script does not declare, `target` is `this`, or
    /// null in a language with no implicit `this`.
    fn get(&self, _machine: &mut Machine, _target: &Value, _name: &str) -> Option<Value> {
        None
    }

    /// Whether an unseen name is surely there, so that it counts as true.
    fn provides(&self, _path: &str) -> bool {
        false
    }

    /// `target.name = value`. A vector's parts are the machine's: it gets the whole vector and sets it again.
    fn set(&self, _machine: &mut Machine, _target: &Value, _name: &str, _value: &Value) -> bool {
        false
    }

    fn call(&self, _machine: &mut Machine, _call: &mut Call) -> Option<Value> {
        None
    }

    /// `new kind(arguments)`.
    fn construct(&self, _machine: &mut Machine, _kind: &str, _arguments: &[Value]) -> Option<Value> {
        None
    }

    /// A value of an engine's type for a field or a parameter that the script does not set. If `is_exposed`, an editor
    /// would have set it, and the host records what it assumes. Otherwise a struct is zero.
    /// `owner` is the script's object that has it.
    fn stand_in(
        &self,
        _machine: &mut Machine,
        _owner: &Value,
        _kind: &Type,
        _name: &Name,
        _is_exposed: bool,
    ) -> Option<Value> {
        None
    }

    /// What to assume for an unseen number, where the engine's habits tell more than its last word.
    fn usual_number(&self, _machine: &Machine, _path: &str) -> Option<f64> {
        None
    }

    /// What a loop over an engine's object goes through, or what taking it apart gives.
    fn items(&self, _machine: &mut Machine, _value: &Value) -> Option<Vec<Value>> {
        None
    }

    /// An `async` function has been called. A host that knows what it waits for resumes it later.
    fn launch(&self, machine: &mut Machine, coroutine: &Rc<Coroutine>) {
        machine.resume(coroutine);
    }

    /// For what the machine cannot do itself, such as a quaternion times a vector.
    fn operate(&self, _left: &Value, _operator: Operator, _right: &Value) -> Option<Value> {
        None
    }

    /// `event += listener`.
    fn subscribe(&self, _machine: &mut Machine, _target: &Value, _event: &str, _listener: &Value) -> bool {
        false
    }
}

pub struct Call<'a> {
    /// For a bare call that the script does not declare, `this` or null, as for [`Host::get`]. A constructor of a base
    /// that the script does not have is a call of `base` on `this`. For `Mathf.Abs(…)`, the unseen `Mathf`.
    /// What the host leaves here of a vector is written back, as by `v.Normalize()`.
    pub target: Value,
    pub method: &'a str,
    pub types: &'a [Type],
    /// What the host leaves in a `ref` or `out` argument is written back.
    pub arguments: Vec<Value>,
    /// The arguments that are passed by name, each with its index.
    pub named: Vec<(Name, usize)>,
}

impl<'a> Call<'a> {
    pub fn new(target: Value, method: &'a str, arguments: Vec<Value>) -> Self {
        Self { target, method, types: &[], arguments, named: Vec::new() }
    }

    /// The argument with this name, or else the one at this index unless that has another name.
    pub fn argument(&self, index: usize, name: &str) -> Option<&Value> {
        match self.named.iter().find(|(own, _)| **own == *name) {
            Some((_, at)) => self.arguments.get(*at),
            None => self.arguments.get(index).filter(|_| self.named.iter().all(|(_, at)| *at != index)),
        }
    }
}

/// One number that a player could see.
#[derive(Clone)]
pub struct Reading {
    /// As a user would write it: `position.x`, `target.rotation.y`, `Instantiate(bullet)`.
    pub name: Name,
    pub sight: Sight,
    pub unit: Unit,
    /// NaN if it is unknown. An angle goes on past a full turn.
    pub value: f64,
    /// Whether fixed steps change it.
    pub is_stepped: bool,
    /// The statement that last changed it, if one did. Gravity alone has none.
    pub changed_at: Option<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sight {
    Position,
    Rotation,
    Scale,
    /// How often something has happened.
    Count,
    /// Such as a colour, a volume, a bar's length or a number in a label.
    Other,
}
