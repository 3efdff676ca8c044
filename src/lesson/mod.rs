//! Lessons: predict, run, explain. `docs/lessons.md` defines their files.
//!
//! A file is `read` into a [`Lesson`]. A step's run gives its [`Facts`], and with those it is [`Posed`].

mod check;
mod facts;
mod fields;
mod posed;
mod progress;
mod read;
#[cfg(test)]
mod tests;
mod wording;

pub use check::{answer_key, check};
pub use facts::Facts;
pub use posed::{Judged, Posed, Question};
pub use progress::{Progress, Record};

use crate::param::Param;
use crate::run::Lane;
use crate::setup::{Link, Setup};
use crate::text::{Language, Message, decode, msg};

pub const LARGEST_FILE_BYTES: usize = 256 * 1024;

pub struct Lesson {
    pub title: String,
    /// Never empty.
    pub steps: Vec<Step>,
}

pub struct Step {
    /// Saved progress goes by this.
    pub id: String,
    pub link: Link,
    /// All that the student can change.
    pub controls: Vec<&'static Param>,
    pub edit: Option<Lane>,
    line: usize,
    text: Written,
    question: Written,
    explanation: Written,
    ask: Ask,
}

/// Words or a formula, and the line of the file that it stands on.
#[derive(Clone, Default)]
struct Written {
    text: String,
    line: usize,
}

enum Ask {
    Nothing,
    Choice(Vec<Answer>),
    Number { answer: Written, unit: String, tolerance: Option<f64>, likely: Vec<Answer> },
    Task { goal: Written, solution: Setup },
}

/// A choice, with the test for when it is right; or a likely wrong number, with its formula.
struct Answer {
    text: Written,
    formula: Written,
    reply: Written,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// 0 for the file as a whole.
    line: usize,
    message: Message,
}

impl Mistake {
    pub fn in_file(&self, name: &str) -> Message {
        match self.line {
            0 => msg!("labelled", label = name, words = self.message.clone()),
            line => msg!("lesson-mistake-at", name = name, line = line, mistake = self.message.clone()),
        }
    }
}

impl Written {
    fn mistake(&self, message: Message) -> Mistake {
        Mistake { line: self.line, message }
    }
}

impl Step {
    /// A setup that meets the goal, if this is a task.
    pub fn solution(&self) -> Option<&Setup> {
        if let Ask::Task { solution, .. } = &self.ask { Some(solution) } else { None }
    }

    /// Whether the outcome is hidden until the student has answered.
    pub fn is_prediction(&self) -> bool {
        matches!(self.ask, Ask::Choice(_) | Ask::Number { .. })
    }

    pub fn needs_sweep(&self) -> bool {
        matches!(&self.ask, Ask::Task { goal, .. } if goal.text.contains(".same") || goal.text.contains(".right"))
    }

    /// Whether a setup differs from the step's own only in what the student may change.
    pub fn allows(&self, setup: &Setup) -> bool {
        let mut allowed = self.link.setup.clone();
        for (param, value) in self.controls.iter().filter_map(|param| setup.values.find(param.key)) {
            if allowed.values.find(param.key).is_some_and(|(_, own)| own != value) {
                allowed.values.set(param.key, value.clone());
                allowed.imply(param.key);
            }
        }
        for (param, value) in self.controls.iter().filter_map(|param| setup.values.find(param.key)) {
            allowed.values.set(param.key, value.clone());
        }
        let mut setup = setup.clone();
        for rules in [&mut allowed.rules, &mut setup.rules] {
            rules.retain(|lane, _| self.edit.is_none_or(|edited| edited.id != *lane));
        }
        allowed == setup
    }

    /// Puts back every rule but the one that the student is to write.
    pub fn keep_only_its_edit(&self, setup: &mut Setup) {
        let edited = self.edit.and_then(|lane| setup.rules.remove_entry(lane.id));
        setup.rules = self.link.setup.rules.clone();
        setup.rules.extend(edited);
    }

    /// `facts` are of the student's run. A step that is no task has no goal to meet.
    pub fn is_met(&self, facts: &Facts) -> Result<bool, Mistake> {
        if let Ask::Task { goal, .. } = &self.ask { facts.holds(goal) } else { Ok(false) }
    }

    /// What a setup has changed of the step's own, as a summary lists it.
    pub fn changes_in(&self, setup: &Setup) -> String {
        let values = self.controls.iter().filter_map(|param| setup.values.find(param.key));
        let settings = values.map(|(param, value)| format!("{}={value}", param.key));
        let rule = self.edit.and_then(|lane| setup.rules.get(lane.id)).map(|rule| rule.trim_end().to_owned());
        settings.chain(rule).collect::<Vec<_>>().join("\n")
    }
}

pub fn too_large() -> Message {
    msg!("lesson-too-large", most = LARGEST_FILE_BYTES / 1024)
}

/// A built-in lesson's file, and the file with its words in a language other than English.
pub fn files_of(id: &str, language: &str) -> (String, Option<String>) {
    (
        format!("assets/lessons/{id}.toml"),
        Language::file(language).map(|_| format!("assets/lessons/{language}/{id}.toml")),
    )
}

/// A file's text, in any encoding that Notepad saves.
pub fn text_of(bytes: &[u8]) -> Result<String, Message> {
    if bytes.len() > LARGEST_FILE_BYTES {
        return Err(too_large());
    }
    let decoded = decode(bytes);
    // Another code page's words come out as runs of accented letters, which no Western word has.
    let is_garbled = decoded.is_guessed && bytes.windows(4).any(|run| !run.iter().any(u8::is_ascii));
    if is_garbled { Err(msg!("lesson-encoding")) } else { Ok(decoded.text) }
}
