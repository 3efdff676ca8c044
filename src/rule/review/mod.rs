//! Hints on a rule that runs, but looks as if it depends on the frame rate. Where in doubt, they are quiet.

mod dimension;
mod division;
mod patterns;
#[cfg(test)]
mod tests;
mod units;

use super::{Finding, Given, Remark, Rule};
use crate::order::sort_short;
use crate::text::Unit;

impl Rule {
    /// In the order of the source. `units` has those of the givens, by name, as a comment would spell them.
    /// A rule with a mistake gets none.
    pub fn review(&self, givens: &[Given], units: &[(&str, &str)]) -> Vec<Finding> {
        let Ok((script, _)) = self.check(givens) else { return Vec::new() };
        let found =
            [units::hints(&script, self, units), division::hints(&script), patterns::hints(&script, self)];
        let mut hints: Vec<Remark> = Vec::new();
        for hint in found.into_iter().flatten() {
            // One cure for a line is enough.
            if !hints.iter().any(|other| other.span.start < hint.span.end && hint.span.start < other.span.end)
            {
                hints.push(hint);
            }
        }
        sort_short(&mut hints, |hint| hint.span.start);
        hints.into_iter().map(|hint| hint.with_place(self)).collect()
    }
}

/// The unit that a declaration's comment names, among those that a graph can show with their rate.
pub fn plotted_unit(comment: &str) -> Unit {
    match dimension::Dimension::read(comment).map(dimension::Dimension::symbol).as_deref() {
        Some("m") => Unit::Metre,
        Some("m/s") => Unit::MetrePerSecond,
        Some("px") => Unit::Pixel,
        Some("°") => Unit::Degree,
        _ => Unit::None,
    }
}
