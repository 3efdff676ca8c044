//! A step with its numbers worked out, and how an answer to it is feedback.

use super::wording::{amount, fill, unit_words};
use super::{Ask, Facts, Mistake, Step, Written};
use crate::param::Ratio;
use crate::text::{Message, Texts, excerpt, msg, narrowed};

/// Of the right answer, where the lesson gives no tolerance.
const USUAL_TOLERANCE: f64 = 0.03;
/// The next whole number is a wrong count, however near it is.
const TOLERANCE_OF_A_COUNT: f64 = 0.4;

pub struct ResolvedStep {
    pub text: String,
    pub prompt: String,
    pub explanation: String,
    pub question: Question,
}

pub enum Question {
    None,
    /// Each choice's words and its reply.
    Choice {
        choices: Vec<(String, String)>,
        right: usize,
    },
    /// `likely` has wrong numbers and their replies.
    Number {
        right: f64,
        tolerance: f64,
        unit: String,
        likely: Vec<(f64, String)>,
    },
    Task,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub is_right: bool,
    /// Whether it is right only within the tolerance.
    pub is_rough: bool,
    /// The student's answer in words.
    pub said: String,
    /// To this very answer. It may be empty.
    pub reply: String,
}

impl Step {
    /// `facts` are of the step's own run.
    pub fn resolve(&self, facts: &Facts, texts: &Texts) -> Result<ResolvedStep, Vec<Mistake>> {
        let mistakes = std::cell::RefCell::new(Vec::new());
        let note = |mistake| mistakes.borrow_mut().push(mistake);
        let words = |written: &Written| fill(written, facts, texts).map_err(note).unwrap_or_default();
        let number = |formula: &Written| facts.number(formula).map_err(note).unwrap_or(f64::NAN);
        let question = match &self.ask {
            Ask::Nothing => Question::None,
            Ask::Task { .. } => Question::Task,
            Ask::Choice(choices) => {
                let holds = |test: &Written| {
                    !test.text.is_empty() && facts.holds(test).map_err(note).unwrap_or(false)
                };
                let right: Vec<_> =
                    (0..choices.len()).filter(|index| holds(&choices[*index].formula)).collect();
                if right.len() != 1 && mistakes.borrow().is_empty() {
                    note(Mistake {
                        line: self.line,
                        message: msg!("lesson-right-count", count = right.len()),
                    });
                }
                let choices =
                    choices.iter().map(|choice| (words(&choice.text), words(&choice.reply))).collect();
                Question::Choice { choices, right: right.first().copied().unwrap_or(0) }
            }
            Ask::Number { answer, unit, tolerance, likely } => {
                let right = number(answer);
                let is_counted =
                    unit.is_empty() || [".frames", ".steps"].iter().any(|end| answer.text.ends_with(end));
                let most =
                    if is_counted && right.fract() == 0.0 { TOLERANCE_OF_A_COUNT } else { f64::INFINITY };
                let tolerance = tolerance.unwrap_or(most.min(right.abs() * USUAL_TOLERANCE)) + 1e-9;
                let likely = likely.iter().map(|wrong| {
                    let value = number(&wrong.formula);
                    if (value - right).abs() <= tolerance {
                        note(wrong.formula.mistake(msg!("lesson-wrong-is-right")));
                    }
                    (value, words(&wrong.reply))
                });
                Question::Number { right, tolerance, unit: unit.clone(), likely: likely.collect() }
            }
        };
        let resolved = ResolvedStep {
            text: words(&self.text),
            prompt: words(&self.question),
            explanation: words(&self.explanation),
            question,
        };
        if mistakes.borrow().is_empty() { Ok(resolved) } else { Err(mistakes.take()) }
    }
}

impl ResolvedStep {
    /// `answer` is a choice's number, from 1, or a number as the student typed it. The error says what is wanted.
    pub fn judge(&self, answer: &str, texts: &Texts) -> Result<Feedback, Message> {
        match &self.question {
            Question::Choice { choices, right } => {
                let index = answer.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                let (said, reply) =
                    index.and_then(|index| choices.get(index)).ok_or(msg!("lesson-choose-first"))?.clone();
                Ok(Feedback { is_right: index == Some(*right), is_rough: false, said, reply })
            }
            Question::Number { right, tolerance, unit, likely } => {
                let value = typed_number(answer, &[unit, &unit_words(unit, texts)], texts)?;
                let is_right = (value - right).abs() <= *tolerance;
                let is_near = |(wrong, _): &&(f64, String)| {
                    (value - wrong).abs() <= tolerance.min(wrong.abs() * 0.1) + 1e-9
                };
                let reply = match likely.iter().find(is_near) {
                    Some((_, reply)) if !is_right => reply.clone(),
                    _ => String::new(),
                };
                let is_rough = is_right && amount(value, unit, 3, texts) != amount(*right, unit, 3, texts);
                Ok(Feedback { is_right, is_rough, said: amount(value, unit, 6, texts), reply })
            }
            Question::None | Question::Task => Err(msg!("lesson-choose-first")),
        }
    }

    /// `None` unless it is a prediction.
    pub fn right_answer(&self, texts: &Texts) -> Option<String> {
        match &self.question {
            Question::Choice { choices, right } => Some(choices[*right].0.clone()),
            Question::Number { right, unit, .. } => Some(amount(*right, unit, 3, texts)),
            Question::None | Question::Task => None,
        }
    }

    /// What stands after the field for a number.
    pub fn unit(&self, texts: &Texts) -> Option<String> {
        if let Question::Number { unit, .. } = &self.question { Some(unit_words(unit, texts)) } else { None }
    }
}

/// With or without its unit, in the wide digits of a Japanese keyboard too.
fn typed_number(typed: &str, units: &[&str], texts: &Texts) -> Result<f64, Message> {
    let plain = narrowed(typed).replace(char::is_whitespace, "").to_lowercase();
    let digits = units.iter().find_map(|unit| plain.strip_suffix(&unit.to_lowercase())).unwrap_or(&plain);
    // Where the comma is the decimal mark, 1,250 is not ambiguous.
    let digits = if texts.has_decimal_comma() { digits.replace(',', ".") } else { digits.to_owned() };
    Ratio::read(&digits).map(Ratio::to_f64).map_err(|_| match &*digits {
        "" => msg!("lesson-type-first"),
        _ => msg!("lesson-not-a-number", value = excerpt(typed), example = amount(12.5, "", 3, texts)),
    })
}
