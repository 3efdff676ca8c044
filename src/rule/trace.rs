//! What each statement of a rule did, for showing beside its line.

use super::{Callback, Slot, Span, Type};
use std::ops::Range;

/// A statement that gives a variable a value.
#[derive(Clone, Debug)]
pub struct Write {
    pub callback: Callback,
    pub name: String,
    pub kind: Type,
    pub slots: Vec<Slot>,
    /// Whether it declares its variable, which then had no value before.
    pub declares: bool,
    pub(super) span: Span,
    pub(super) instructions: Range<usize>,
}

/// The test of an `if` or an `else if`.
#[derive(Clone, Debug)]
pub(super) struct Guard {
    pub callback: Callback,
    pub span: Span,
    /// The writes that it decides on. None where it also decides on a `return`, and so on all that follows.
    pub writes: Range<usize>,
}

/// A write's variable around it, by component.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub before: [f64; 3],
    pub after: [f64; 3],
}

impl Change {
    pub fn is_real(&self) -> bool {
        self.before.iter().zip(self.after).any(|(before, after)| *before != after)
    }
}

/// The most that a write has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    #[default]
    NeverRan,
    ChangedNothing,
    Acted,
}

/// What a machine has seen of one write.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traced {
    /// In the latest call of its function, if that reached it.
    pub latest: Option<Change>,
    pub effect: Effect,
}
