//! The one scale of grades, and the comparison of whole motions behind it. `docs/sweep.md` gives the method.
//! It takes plain numbers and imports nothing else of ours, so anything that moves can be graded.

mod compare;
mod motion;
mod rates;
#[cfg(test)]
mod tests;

pub use compare::{Comparison, Gap, NoEvidence, compare};
pub use motion::{Motion, Rounding};
pub use rates::{Finding, grade_rates};

/// Ordered by badness, so `max` gives the grade of several quantities together.
/// `Unknown` is the least: a quantity without evidence leaves the grade to those that have some.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Unknown,
    Same,
    Slightly,
    Depends,
}

impl Grade {
    pub fn id(self) -> &'static str {
        match self {
            Self::Unknown => "unknown",
            Self::Same => "same",
            Self::Slightly => "slightly",
            Self::Depends => "depends",
        }
    }

    /// The answer to "is it the same on every machine?"
    pub fn is_same(self) -> Option<bool> {
        (self != Self::Unknown).then_some(self == Self::Same)
    }
}
