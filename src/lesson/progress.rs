//! A student's answers to one lesson: how they are stored, and the summary to hand in.
//!
//! Stored, it is the line `progress 1`, and then a line of tab-separated, percent-encoded fields for
//! each fact. A reader passes over lines that it does not know.

use super::Lesson;
use crate::text::{Texts, msg};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

const HEADING: &str = "progress 1";
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub student: String,
    pub is_finished: bool,
    records: Vec<Record>,
    /// For each task that has been worked on: its id, and the link of the student's setup.
    drafts: Vec<(String, String)>,
}

/// The first answer to a step.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub step: String,
    /// For a task: whether it was solved without being shown.
    pub is_right: bool,
    /// What `ResolvedStep::judge` takes.
    pub answer: String,
    /// The question and the answer, as the student read them.
    pub asked: String,
    pub said: String,
}

impl Progress {
    pub fn read(stored: &str) -> Self {
        let mut progress = Self::default();
        if !stored.starts_with(HEADING) {
            return progress;
        }
        for line in stored.lines().skip(1) {
            let fields: Vec<_> = line
                .split('\t')
                .map(|field| percent_decode_str(field).decode_utf8_lossy().into_owned())
                .collect();
            match &fields[..] {
                [kind] if kind == "finished" => progress.is_finished = true,
                [kind, name] if kind == "student" => progress.student = name.clone(),
                [kind, step, link] if kind == "draft" => progress.drafts.push((step.clone(), link.clone())),
                [kind, step, answer, asked, said] if kind == "right" || kind == "wrong" => {
                    let [step, answer, asked, said] = [step, answer, asked, said].map(String::clone);
                    progress.records.push(Record { step, is_right: kind == "right", answer, asked, said });
                }
                _ => {}
            }
        }
        progress
    }

    pub fn write(&self) -> String {
        let mut lines = vec![vec![HEADING], vec!["student", &self.student]];
        lines.extend(self.is_finished.then(|| vec!["finished"]));
        for Record { step, is_right, answer, asked, said } in &self.records {
            lines.push(vec![if *is_right { "right" } else { "wrong" }, step, answer, asked, said]);
        }
        for (step, link) in &self.drafts {
            lines.push(vec!["draft", step, link]);
        }
        let line = |fields: Vec<&str>| {
            fields
                .iter()
                .map(|field| utf8_percent_encode(field, ESCAPED).to_string())
                .collect::<Vec<_>>()
                .join("\t")
        };
        lines.into_iter().map(line).collect::<Vec<_>>().join("\n")
    }

    pub fn of(&self, step: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.step == step)
    }

    pub fn answer_count(&self) -> usize {
        self.records.len()
    }

    /// Only the first answer to a step counts.
    pub fn note(&mut self, record: Record, lesson: &Lesson) {
        if self.of(&record.step).is_none() {
            self.records.push(record);
        }
        self.is_finished = self.marks(lesson).iter().all(Option::is_some);
    }

    pub fn forget(&mut self, step: &str) {
        self.records.retain(|record| record.step != step);
    }

    pub fn draft(&self, step: &str) -> Option<&str> {
        self.drafts.iter().find(|(id, _)| id == step).map(|(_, link)| link.as_str())
    }

    pub fn set_draft(&mut self, step: &str, link: String) {
        self.drafts.retain(|(id, _)| id != step);
        self.drafts.push((step.to_owned(), link));
    }

    /// Adds what `other` has for the steps that this has nothing for.
    pub fn merge(&mut self, other: Self, lesson: &Lesson) {
        for record in other.records {
            self.note(record, lesson);
        }
        for (step, link) in other.drafts {
            if self.draft(&step).is_none() {
                self.drafts.push((step, link));
            }
        }
        if self.student.is_empty() {
            self.student = other.student;
        }
    }

    /// What still counts after a teacher has changed the file: the steps that ask what they asked before.
    pub fn carried_over(mut self, old: &Lesson, new: &Lesson) -> Self {
        let is_unchanged = |id: &str| {
            let [old, new] = [old, new].map(|lesson| lesson.steps.iter().find(|step| step.id == id));
            old.zip(new).is_some_and(|(old, new)| old.asks_the_same_as(new))
        };
        self.records.retain(|record| is_unchanged(&record.step));
        self.drafts.retain(|(step, _)| is_unchanged(step));
        self.is_finished = self.marks(new).iter().all(Option::is_some);
        self
    }

    pub fn start_again(&mut self) {
        *self = Self { student: std::mem::take(&mut self.student), ..Self::default() };
    }

    /// For each step that asks something: whether it was right, or `None` if it is still open.
    pub fn marks(&self, lesson: &Lesson) -> Vec<Option<bool>> {
        let asking = lesson.steps.iter().filter(|step| step.is_prediction() || step.solution().is_some());
        asking.map(|step| self.of(&step.id).map(|record| record.is_right)).collect()
    }

    pub fn score(&self, lesson: &Lesson, texts: &Texts) -> String {
        let marks = self.marks(lesson);
        let (answered, right) =
            (marks.iter().flatten().count(), marks.iter().filter(|mark| **mark == Some(true)).count());
        texts.get(&msg!("summary-score", answered = answered, count = marks.len(), right = right))
    }

    /// Plain text.
    pub fn summary(&self, lesson: &Lesson, texts: &Texts) -> String {
        let student =
            texts.get(&msg!("labelled", label = msg!("summary-name"), words = self.student.clone()));
        let mut summary = format!("{}\n{student}\n{}\n", lesson.title, self.score(lesson, texts));
        for (index, step) in lesson.steps.iter().enumerate() {
            let entry = match self.of(&step.id) {
                Some(Record { is_right, asked, said, .. }) => {
                    let mark = match (step.is_prediction(), is_right) {
                        (true, true) => msg!("summary-right"),
                        (true, false) => msg!("summary-wrong"),
                        (false, true) => msg!("summary-solved"),
                        (false, false) => msg!("summary-shown"),
                    };
                    format!("{asked}\n{said}\n{}", texts.get(&mark))
                }
                None if step.is_prediction() || step.solution().is_some() => texts.get(&msg!("summary-open")),
                None => continue,
            };
            summary += &format!("\n{}. {}\n", index + 1, entry.replace('\n', "\n   "));
        }
        summary
    }
}
