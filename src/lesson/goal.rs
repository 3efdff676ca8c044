//! Whether a test holds on a run, and if not, what is still off. Two numbers that differ only by rounding are equal.

use super::{Facts, Mistake, Written};
use crate::rule::{Formula, Test, Type};
use crate::text::{Message, Unit, msg};
use std::cmp::Ordering;

/// Above what a million additions of doubles lose, and below what one addition of floats does.
const ROUNDING: f64 = 1e-9;

impl Facts {
    pub(super) fn holds(&self, test: &Written) -> Result<bool, Mistake> {
        Ok(self.shortfall(test)?.is_none())
    }

    /// `None` if it holds.
    pub(super) fn shortfall(&self, test: &Written) -> Result<Option<Message>, Mistake> {
        let formula = self.parse(test);
        // A mistake counts even in a part that is never reached.
        self.evaluate(Type::Bool, &formula, test)?;
        Ok(self.shortfall_of(&formula, test))
    }

    fn shortfall_of(&self, formula: &Formula, test: &Written) -> Option<Message> {
        let value = |kind, part: &Formula| self.evaluate(kind, part, test).ok();
        let unmet = || match self.evidence_for(formula.text()) {
            Some(evidence) => evidence.clone(),
            None => msg!("goal-unmet", formula = formula.text()),
        };
        match formula.test() {
            Test::All(parts) => return parts.iter().find_map(|part| self.shortfall_of(part, test)),
            Test::Any(parts) => {
                return parts.iter().all(|part| self.shortfall_of(part, test).is_some()).then(unmet);
            }
            Test::Not(part) => return self.shortfall_of(&part, test).is_none().then(unmet),
            Test::Compare(left, operator, right) => {
                if let (Some(a), Some(b)) = (value(Type::Double, &left), value(Type::Double, &right)) {
                    // The student's number is the one that is named.
                    return match left.names().next() {
                        Some(_) => compare(left.text(), a, operator, b),
                        None => compare(right.text(), b, mirrored(operator), a),
                    };
                }
            }
            Test::Other => {}
        }
        (value(Type::Bool, formula) != Some(1.0)).then(unmet)
    }
}

fn mirrored(operator: &str) -> &str {
    match operator {
        "<" => ">",
        "<=" => ">=",
        ">" => "<",
        ">=" => "<=",
        other => other,
    }
}

fn compare(name: &str, value: f64, operator: &str, limit: f64) -> Option<Message> {
    let difference = (value - limit).abs();
    let is_tie = difference.is_finite() && difference <= ROUNDING * value.abs().max(limit.abs());
    let order = if is_tie { Some(Ordering::Equal) } else { value.partial_cmp(&limit) };
    // Enough digits that the two are seen to differ.
    let digits = if is_tie { 3.0 } else { (2.0 - libm::log10(difference / value.abs())).clamp(3.0, 7.0) };
    let [value, limit] = [value, limit].map(|number| Unit::None.significant(number, digits as i32));
    let (holds, wanted): (fn(Ordering) -> bool, _) = match operator {
        "<" => (Ordering::is_lt, msg!("goal-under", limit = limit)),
        "<=" => (Ordering::is_le, msg!("goal-at-most", limit = limit)),
        ">" => (Ordering::is_gt, msg!("goal-over", limit = limit)),
        ">=" => (Ordering::is_ge, msg!("goal-at-least", limit = limit)),
        "==" => (Ordering::is_eq, msg!("goal-exactly", limit = limit)),
        _ => (Ordering::is_ne, msg!("goal-other-than", limit = limit)),
    };
    (!order.is_some_and(holds)).then(|| msg!("goal-off", name = name, value = value, wanted = wanted))
}
