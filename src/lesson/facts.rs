//! The numbers of a run, by the names that a lesson's formulas use.

use super::{Mistake, Written};
use crate::analysis::Swept;
use crate::order::sort_short;
use crate::param::{Kind, Value};
use crate::rule::{self, Machine, Random};
use crate::scene::Run;
use crate::text::{Message, Unit, excerpt, msg};
use std::rc::Rc;

#[derive(Clone)]
pub struct Facts {
    /// The first with a name counts. Only a parameter has a unit.
    numbers: Vec<(String, f64, Unit)>,
    verdicts: Vec<(String, bool)>,
}

impl Facts {
    pub fn of(run: &Run, swept: Option<&Swept>) -> Self {
        let mut numbers = Vec::new();
        for (param, value) in run.values.iter() {
            if let (Kind::Number(range), Value::Number(number)) = (param.kind, value) {
                numbers.push((param.key.to_owned(), number.to_f64(), range.unit));
            }
        }
        for lane in &run.lanes {
            for ((track, measures), machine) in lane.tracks.iter().zip(&lane.measures).zip(["", "twin."]) {
                let counts = [
                    ("frames", track.frame_count as f64),
                    ("steps", track.step_count as f64),
                    ("time", track.game_time),
                ];
                let state = track.state.iter().map(|(name, value)| (name.as_str(), *value));
                let named = measures.iter().copied().chain(state).chain(counts);
                numbers.extend(
                    named.map(|(name, value)| {
                        (format!("{machine}{}.{name}", lane.lane.id), value, Unit::None)
                    }),
                );
            }
        }
        let lanes = swept.into_iter().flat_map(|swept| &swept.lanes);
        let verdicts = lanes.flat_map(|lane| {
            [("same", &lane.same), ("right", &lane.right)]
                .map(|(name, verdict)| (format!("{}.{name}", lane.lane.id), verdict.answer == Some(true)))
        });
        Self { numbers, verdicts: verdicts.collect() }
    }

    /// The unit of a formula that is just a parameter's name.
    pub(super) fn unit_of(&self, formula: &str) -> Unit {
        self.numbers.iter().find(|(name, ..)| name == formula).map_or(Unit::None, |(.., unit)| *unit)
    }

    pub(super) fn number(&self, formula: &Written) -> Result<f64, Mistake> {
        let number = self.evaluate("double", formula)?;
        number
            .is_finite()
            .then_some(number)
            .ok_or_else(|| formula.mistake(msg!("lesson-not-finite", formula = excerpt(&formula.text))))
    }

    pub(super) fn holds(&self, test: &Written) -> Result<bool, Mistake> {
        self.evaluate("bool", test).map(|truth| truth != 0.0)
    }

    /// A formula is an expression of the rule language, once the facts' values stand for their names.
    fn evaluate(&self, kind: &str, formula: &Written) -> Result<f64, Mistake> {
        let source = format!(
            "{kind} value = ({});",
            self.with_values(&formula.text).map_err(|why| formula.mistake(why))?
        );
        let unreadable = |why: Message| {
            formula.mistake(msg!("lesson-bad-formula", formula = excerpt(&formula.text), why = why))
        };
        let program = rule::compile(&source, &[]).map_err(|mistake| unreadable(mistake.remark()))?;
        let slot = program.variable("value");
        let mut machine = Machine::new(Rc::new(program), Random::new(0));
        Ok(machine.start().ok().and(slot).map_or(f64::NAN, |slot| machine.get(slot)))
    }

    fn with_values(&self, formula: &str) -> Result<String, Message> {
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '.';
        let (mut rest, mut filled) = (formula, String::new());
        while let Some(start) = rest.find(is_in_word) {
            filled += &rest[..start];
            rest = &rest[start..];
            // A lane's id may have a hyphen, which is otherwise a minus.
            let is_whole =
                |name: &str| rest.strip_prefix(name).is_some_and(|after| !after.starts_with(is_in_word));
            let number = self
                .numbers
                .iter()
                .find(|(name, ..)| is_whole(name))
                .map(|(name, value, _)| (name.len(), literal(*value)));
            let verdict = || {
                self.verdicts
                    .iter()
                    .find(|(name, _)| is_whole(name))
                    .map(|(name, is_so)| (name.len(), is_so.to_string()))
            };
            let word = rest.split(|c| !is_in_word(c)).next().unwrap_or_default();
            let (length, text) = match number.or_else(verdict) {
                Some(known) => known,
                // So that 1/60 is not 0.
                None if word.bytes().all(|byte| byte.is_ascii_digit()) && !filled.ends_with("e-") => {
                    (word.len(), format!("{word}.0"))
                }
                None if word.starts_with(|c: char| c.is_ascii_digit() || c == '.')
                    || rest[word.len()..].trim_start().starts_with('(') =>
                {
                    (word.len(), word.to_owned())
                }
                None => return Err(self.unknown(rest)),
            };
            filled += &text;
            rest = &rest[length..];
        }
        Ok(filled + rest)
    }

    fn unknown(&self, rest: &str) -> Message {
        let typed = excerpt(
            rest.split(|c: char| !c.is_alphanumeric() && !"_.-".contains(c)).next().unwrap_or_default(),
        );
        let distance = |name: &str| strsim::osa_distance(&excerpt(name), &typed);
        let mut names: Vec<_> =
            self.numbers.iter().map(|(name, ..)| (distance(name), name.as_str())).collect();
        sort_short(&mut names, |(distance, _)| *distance);
        let nearest: Vec<_> = names.iter().take(4).map(|(_, name)| *name).collect();
        msg!("lesson-unknown-name", name = typed, known = nearest.join(", "))
    }
}

fn literal(value: f64) -> String {
    match value {
        _ if value.is_finite() => format!("({value:e})"),
        _ if value.is_nan() => "(0.0 / 0)".to_owned(),
        _ => format!("({} / 0.0)", value.signum()),
    }
}
