//! What the machine asks of an engine. `None` or `false` always means "not mine", and the machine then assumes.

use super::Machine;
use crate::script::syntax::{Name, Operator, Span, Type};
use crate::script::value::Value;
use crate::text::Unit;

/// An engine's callbacks, clock, input and bodies. It calls back into the machine, so it keeps its state in cells.
pub trait Host {
    /// Makes the script's objects, and calls what the engine calls before the first frame.
    fn start(&self, machine: &mut Machine);

    /// One frame of this many seconds on the wall clock. `machine.player` is already at that frame.
    fn frame(&self, machine: &mut Machine, length: f64);

    /// Everything that a player could see, in the same order and by the same names in every frame. It may grow.
    fn read(&self, machine: &Machine, readings: &mut Vec<Reading>);

    /// The length of its fixed step in seconds, or 0.
    fn step(&self) -> f64;

    /// `target.name`. For a bare name that the script does not declare, `target` is `this`.
    fn get(&self, machine: &mut Machine, target: &Value, name: &str) -> Option<Value>;

    /// `target.name = value`. A vector's parts are the machine's: it gets the whole vector and sets it again.
    fn set(&self, machine: &mut Machine, target: &Value, name: &str, value: &Value) -> bool;

    fn call(&self, machine: &mut Machine, call: &mut Call) -> Option<Value>;

    /// `new kind(arguments)`.
    fn construct(&self, machine: &mut Machine, kind: &str, arguments: &[Value]) -> Option<Value>;

    /// A value of an engine's type for a field or a parameter that the script does not set. If `is_exposed`, an editor
    /// would have set it, and the host records what it assumes. Otherwise a struct is zero.
    /// `owner` is the script's object that has it.
    fn stand_in(
        &self,
        machine: &mut Machine,
        owner: &Value,
        kind: &Type,
        name: &Name,
        is_exposed: bool,
    ) -> Option<Value>;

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
    /// For a bare call that the script does not declare, `this`. For `Mathf.Abs(…)`, the unseen `Mathf`.
    /// What the host leaves here of a vector is written back, as by `v.Normalize()`.
    pub target: Value,
    pub method: &'a str,
    pub types: &'a [Type],
    /// What the host leaves in a `ref` or `out` argument is written back.
    pub arguments: Vec<Value>,
}

/// One number that a player could see.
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
