//! How each engine spells things. A pattern's `#0`, `#1` and `#2` are filled in.

pub mod bevy;
mod godot;
mod libgdx;
mod unity;
mod unreal;

use super::Dialect;
use crate::rule::typed::{Function, Type};

pub struct Engine {
    pub id: &'static str,
    pub name: &'static str,
    pub template: &'static str,
    /// Keywords, inherited members, and what the template and the spellings use, between spaces.
    pub reserved: &'static str,
    /// By `Type`.
    pub types: [&'static str; 6],
    /// By `Occasion`.
    pub callbacks: [&'static str; 4],
    /// Patterns of name, type and value: a tunable field and a plain one; a local variable.
    pub members: [&'static str; 2],
    pub local: &'static str,
    /// In a step, and in a frame.
    pub delta: [&'static str; 2],
    pub time: [&'static str; 2],
    pub step: &'static str,
    /// By `Key`, and by `Edge` a pattern of the key.
    pub keys: [&'static str; 5],
    pub edges: [&'static str; 3],
    /// The calls that make a `Vector2` and a `Vector3` of the other, where a cast does not.
    pub resize: Option<[&'static str; 2]>,
    /// The spelling of a call that gives a type, as `code::call` reads it.
    pub function: fn(Function, Type) -> &'static str,
}

impl Dialect {
    pub(super) fn engine(self) -> &'static Engine {
        [&unity::ENGINE, &godot::ENGINE, &unreal::ENGINE, &bevy::ENGINE, &libgdx::ENGINE][self as usize]
    }
}
