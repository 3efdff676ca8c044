//! Plays the script again with edits. Several questions are asked of one edit, so the last few trials are kept.

use super::edit::{Edit, apply, moved};
use super::judge::Trial;
use super::nudge::Nudge;
use super::play::{Play, Subject};
use crate::script::parse::parse;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

const MOST_KEPT: usize = 8;
/// In fuel, for each byte that is parsed.
const PARSE_COST: u64 = 4;

pub struct Replays<'a> {
    text: &'a str,
    originals: &'a [Trial],
    /// The latest last.
    kept: RefCell<VecDeque<Replay>>,
}

struct Replay {
    edits: Vec<Edit>,
    original: usize,
    trial: Rc<Trial>,
}

impl<'a> Replays<'a> {
    pub fn new(text: &'a str, originals: &'a [Trial]) -> Self {
        Self { text, originals, kept: RefCell::default() }
    }

    /// The play of the trial with this index. `None` if the edited script cannot be read as well as the original, or
    /// the budget is spent.
    pub fn of(&self, original: usize, edits: &[Edit]) -> Option<Rc<Trial>> {
        let (Trial { subject, play, .. }, mut kept) = (&self.originals[original], self.kept.borrow_mut());
        let mut alike = kept.iter().filter(|replay| replay.edits == edits);
        if let Some(replay) = alike.clone().find(|replay| replay.original == original) {
            return Some(replay.trial.clone());
        }
        let script = alike.next().map(|replay| replay.trial.subject.script.clone()).or_else(|| {
            let text = apply(self.text, edits).0;
            subject.budget.spend(text.len() as u64 * PARSE_COST);
            let script = (!subject.budget.is_spent()).then(|| parse(&text, subject.script.language))?;
            (script.unreadable.len() <= subject.script.unreadable.len()).then(|| script.into())
        })?;
        let trial = Rc::new(Trial::new(Subject { script, ..subject.clone() }, after(play, edits)));
        if kept.len() == MOST_KEPT {
            kept.pop_front();
        }
        kept.push_back(Replay { edits: edits.to_vec(), original, trial: trial.clone() });
        Some(trial)
    }

    /// For when the budget has run out, as it may have cut their runs short.
    pub fn forget(&self) {
        self.kept.take();
    }
}

/// The same play for the edited script.
fn after(play: &Play, edits: &[Edit]) -> Play {
    let nudge = match &play.nudge {
        Some(Nudge::Force(start, way)) => Some(Nudge::Force(moved(*start, edits), *way)),
        other => other.clone(),
    };
    Play { flipped: play.flipped.iter().map(|byte| moved(*byte, edits)).collect(), nudge, ..play.clone() }
}
