//! Editing a lane's rule. What is typed goes into the link at once; what runs is the last version without a mistake.

use super::{App, Platform};
use crate::param::{Ratio, Value};
use crate::rule::{self, Dialect, Finding, Key};
use crate::scene::{Lane, check_rule, givens, hints_on, reads_key, recipe_of};
use crate::setup::Setup;
use crate::text::Message;
use crate::view::Rewrite;
use crate::view::parts::{Dial, Goal};
use std::borrow::Cow;

/// Keystrokes closer together than this are undone as one.
const PAUSE_SECONDS: f64 = 1.0;
const MOST_UNDOS: usize = 200;

pub struct Editing {
    pub lane: Lane,
    pub source: String,
    /// The first mistake, or else the warnings.
    pub findings: Result<Vec<Finding>, Finding>,
    pub hints: Vec<Finding>,
    /// The rule as an engine's file, while that is shown in its place.
    pub printed: Option<(Dialect, String)>,
    pub dials: Vec<Dial>,
    /// Which page of them shows, counting on without end.
    pub dial_page: usize,
    /// `None` is the scene's own rule.
    last_good: Option<String>,
    earlier: Vec<String>,
    typed_at: f64,
}

impl Editing {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }
}

impl App {
    pub(super) fn rewrite(&mut self, rewrite: Rewrite, platform: &mut dyn Platform) {
        match rewrite {
            Rewrite::Begin(lane) => {
                self.sweeping = None;
                self.begin_editing(lane);
            }
            Rewrite::Type(_) if self.editing.as_ref().is_some_and(|editing| editing.printed.is_some()) => {}
            Rewrite::Type(source) => self.type_rule(source, platform.seconds()),
            Rewrite::Slide(index, stop) => {
                let slid = self
                    .editing
                    .as_ref()
                    .and_then(|editing| Some(editing.dials.get(index)?.rewritten(&editing.source, stop)));
                slid.into_iter().for_each(|source| self.change_rule(source, platform.seconds(), false));
            }
            Rewrite::NextFields => self.editing.iter_mut().for_each(|editing| editing.dial_page += 1),
            Rewrite::Cure => self
                .replace_rule(self.link.setup.scene.bug(&self.link.setup.values).map(|bug| bug.cure.clone())),
            Rewrite::Restore => {
                self.replace_rule(self.editing.as_ref().and_then(|editing| self.starting_rule(editing.lane)))
            }
            Rewrite::ShowAs(dialect) => self.print_rule(dialect),
            Rewrite::Copy => self
                .editing
                .iter()
                .filter_map(|editing| editing.printed.as_ref())
                .for_each(|(_, file)| platform.copy("rule", file)),
            Rewrite::Undo => self.undo_rule(),
            Rewrite::End => self.end_editing(),
        }
    }

    /// What the editor says of a bug's goal. A lesson says that itself.
    pub(super) fn goal_status(&self) -> Option<Goal> {
        let bug = self.link.setup.scene.bug(&self.link.setup.values).filter(|_| self.course.is_none())?;
        Some(match (self.judging.swept().and_then(|swept| swept.lanes.first()), self.judging.outlook()) {
            (Some(lane), _) if lane.right.answer == Some(true) => Goal::Met(Message::named("cured", bug.id)),
            (Some(lane), _) => Goal::Missed(lane.right.evidence.clone()),
            (None, Err(refusal)) => Goal::Missed(refusal.clone()),
            (None, Ok(_)) => Goal::Checking,
        })
    }

    /// `None` for a lane that is a formula.
    fn own_rule(&self, lane: Lane) -> Option<String> {
        let Setup { scene, values, .. } = &self.link.setup;
        recipe_of(*scene, lane, values).source
    }

    /// What Restore goes back to: the lesson's rule, or else the scene's.
    pub(super) fn starting_rule(&self, lane: Lane) -> Option<String> {
        self.lesson_step()
            .and_then(|step| step.link.setup.rules.get(lane.id).cloned())
            .or_else(|| self.own_rule(lane))
    }

    fn print_rule(&mut self, dialect: Option<Dialect>) {
        let (Setup { scene, values, .. }, Some(editing)) = (&self.link.setup, &mut self.editing) else {
            return;
        };
        let print = |dialect| {
            rule::print(&editing.source, &givens(scene.about(), values), values.number("step"), dialect).ok()
        };
        editing.printed = dialect.and_then(|dialect| Some((dialect, print(dialect)?)));
    }

    pub(super) fn begin_editing(&mut self, lane: Lane) {
        if self.own_rule(lane).is_some() {
            let findings = Ok(Vec::new());
            self.editing = Some(Editing {
                lane,
                source: String::new(),
                findings,
                hints: Vec::new(),
                printed: None,
                dials: Vec::new(),
                dial_page: 0,
                last_good: None,
                earlier: Vec::new(),
                typed_at: f64::MIN,
            });
            (self.focus.lane, self.focus.table_is_open) = (Some(lane.id), false);
            self.setup_changed();
        }
    }

    /// A rule that is left broken is now the link's mistake, and gets its notice.
    fn end_editing(&mut self) {
        if self.editing.take().is_some() {
            self.session.forget_setup();
        }
    }

    /// An unedited rule follows the controls that write it, such as the integrator.
    pub(super) fn review_rule(&mut self) {
        let Some(lane) = self.editing.as_ref().map(|editing| editing.lane) else { return };
        let edited = self.link.setup.rules.get(lane.id).cloned();
        let source = edited.clone().or_else(|| self.own_rule(lane)).unwrap_or_default();
        let findings = check_rule(self.link.setup.scene, &self.link.setup.values, &source);
        if let Some(editing) = &mut self.editing {
            editing.hints = hints_on(self.link.setup.scene, &self.link.setup.values, &source);
            if findings.is_ok() {
                editing.last_good = edited;
            }
            editing.dials = Dial::all(rule::fields(&source), &editing.dials);
            (editing.source, editing.findings) = (source, findings);
            let dialect = editing.printed.as_ref().map(|(dialect, _)| *dialect);
            self.print_rule(dialect);
        }
    }

    fn type_rule(&mut self, source: String, real_seconds: f64) {
        let is_large =
            self.editing.as_ref().is_some_and(|editing| editing.source.len().abs_diff(source.len()) > 2);
        self.change_rule(source, real_seconds, is_large);
    }

    /// A large change is undone by itself.
    fn change_rule(&mut self, source: String, real_seconds: f64, is_large: bool) {
        let Some(editing) = self.editing.as_mut().filter(|editing| editing.source != source) else { return };
        if real_seconds - std::mem::replace(&mut editing.typed_at, real_seconds) > PAUSE_SECONDS || is_large {
            editing.earlier.drain(..editing.earlier.len().saturating_sub(MOST_UNDOS));
            editing.earlier.push(editing.source.clone());
        }
        self.put_rule(source);
    }

    fn undo_rule(&mut self) {
        let Some(editing) = &mut self.editing else { return };
        editing.typed_at = f64::MIN;
        editing.earlier.pop().into_iter().for_each(|source| self.put_rule(source));
    }

    /// This too can be undone.
    pub(super) fn replace_rule(&mut self, source: Option<String>) {
        source.into_iter().for_each(|source| self.change_rule(source, 0.0, true));
        self.editing.iter_mut().for_each(|editing| editing.typed_at = f64::MIN);
    }

    fn put_rule(&mut self, source: String) {
        let Some(lane) = self.editing.as_ref().map(|editing| editing.lane) else { return };
        let is_own = self.link.setup.scene.about().lanes.contains(&lane)
            && self.own_rule(lane).as_ref() == Some(&source);
        // A pasted jump script should be seen to jump.
        let Setup { scene, values, .. } = &mut self.link.setup;
        if self.course.is_none()
            && values.times("press").is_empty()
            && reads_key(*scene, values, &source, Key::Press)
        {
            values.set("press", Value::Times(vec![Ratio::ZERO]));
        }
        if is_own {
            self.link.setup.rules.remove(lane.id)
        } else {
            self.link.setup.rules.insert(lane.id, source)
        };
        self.setup_changed();
    }
}

/// The setup to run while `editing`.
pub fn runnable<'a>(setup: &'a Setup, editing: Option<&Editing>) -> Cow<'a, Setup> {
    let Some(editing) = editing.filter(|editing| editing.findings.is_err()) else {
        return Cow::Borrowed(setup);
    };
    let mut setup = setup.clone();
    match &editing.last_good {
        Some(source) => _ = setup.rules.insert(editing.lane.id, source.clone()),
        None if setup.scene.about().lanes.contains(&editing.lane) => _ = setup.rules.remove(editing.lane.id),
        None => {}
    }
    Cow::Owned(setup)
}
