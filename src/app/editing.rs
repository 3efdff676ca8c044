//! Editing a lane's rule. What is typed goes into the link at once; what runs is the last version without a mistake.

use super::App;
use crate::rule::Finding;
use crate::scene::{Lane, check_rule, recipe_of};
use crate::setup::Setup;
use std::borrow::Cow;

/// Keystrokes closer together than this are undone as one.
const PAUSE_SECONDS: f64 = 1.0;
const MOST_UNDOS: usize = 200;

pub struct Editing {
    pub lane: Lane,
    pub source: String,
    /// The first mistake, or else the warnings.
    pub findings: Result<Vec<Finding>, Finding>,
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
    /// `None` for a lane that is a formula.
    fn own_rule(&self, lane: Lane) -> Option<String> {
        let Setup { scene, values, .. } = &self.link.setup;
        recipe_of(*scene, lane, values).source
    }

    pub(super) fn begin_editing(&mut self, lane: Lane) {
        if self.own_rule(lane).is_some() {
            let findings = Ok(Vec::new());
            self.editing = Some(Editing {
                lane,
                source: String::new(),
                findings,
                last_good: None,
                earlier: Vec::new(),
                typed_at: f64::MIN,
            });
            (self.focus.lane, self.focus.table_is_open) = (Some(lane.id), false);
            self.setup_changed();
        }
    }

    /// A rule that is left broken is now the link's mistake, and gets its notice.
    pub(super) fn end_editing(&mut self) {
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
            if findings.is_ok() {
                editing.last_good = edited;
            }
            (editing.source, editing.findings) = (source, findings);
        }
    }

    pub(super) fn type_rule(&mut self, source: String, real_seconds: f64) {
        let Some(editing) = self.editing.as_mut().filter(|editing| editing.source != source) else { return };
        let is_large = editing.source.len().abs_diff(source.len()) > 2;
        if real_seconds - std::mem::replace(&mut editing.typed_at, real_seconds) > PAUSE_SECONDS || is_large {
            editing.earlier.drain(..editing.earlier.len().saturating_sub(MOST_UNDOS));
            editing.earlier.push(editing.source.clone());
        }
        self.put_rule(source);
    }

    pub(super) fn undo_rule(&mut self) {
        let Some(editing) = &mut self.editing else { return };
        editing.typed_at = f64::MIN;
        editing.earlier.pop().into_iter().for_each(|source| self.put_rule(source));
    }

    /// This too can be undone.
    pub(super) fn restore_rule(&mut self) {
        let Some(own) = self.editing.as_ref().and_then(|editing| self.own_rule(editing.lane)) else { return };
        self.type_rule(own, f64::MAX);
        self.editing.iter_mut().for_each(|editing| editing.typed_at = f64::MIN);
    }

    fn put_rule(&mut self, source: String) {
        let Some(lane) = self.editing.as_ref().map(|editing| editing.lane) else { return };
        let is_own = self.link.setup.scene.about().lanes.contains(&lane)
            && self.own_rule(lane).as_ref() == Some(&source);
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
