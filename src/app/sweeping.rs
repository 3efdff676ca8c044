//! Keeps a sweep that matches the setup while the user looks at it, a slice in each drawn frame.

use super::session::{SLICE_SECONDS, UPDATES_BETWEEN_LOOKS};
use crate::analysis::{Sweep, Swept};
use crate::setup::Setup;
use crate::text::Message;

/// The old result stays this many frames, so that a slider does not flicker.
const SLICES_WITH_OLD_RESULT: u32 = 10;

#[derive(Default)]
pub struct Sweeping {
    subject: Option<Setup>,
    work: Option<Sweep>,
    slices: u32,
    result: Option<Result<Swept, Message>>,
}

impl Sweeping {
    pub fn work(&mut self, setup: &Setup, seconds: &dyn Fn() -> f64) {
        let subject = Sweep::subject(setup);
        if self.subject.as_ref() != Some(&subject) {
            (self.work, self.slices) = (None, 0);
            match Sweep::new(&subject) {
                Ok(sweep) => self.work = Some(sweep),
                Err(refusal) => self.result = Some(Err(refusal)),
            }
            self.subject = Some(subject);
        }
        let until = seconds() + SLICE_SECONDS;
        while let Some(mut sweep) = self.work.take() {
            match sweep.advance(UPDATES_BETWEEN_LOOKS) {
                Ok(false) => self.work = Some(sweep),
                over => self.result = Some(over.and_then(|_| sweep.finish())),
            }
            if self.work.is_some() && seconds() >= until {
                self.slices += 1;
                self.result.take_if(|_| self.slices >= SLICES_WITH_OLD_RESULT);
                return;
            }
        }
    }

    pub fn is_running(&self) -> bool {
        self.work.is_some()
    }

    pub fn swept(&self) -> Option<&Swept> {
        self.result.as_ref()?.as_ref().ok()
    }

    /// While there is no result: how far the work has come, or why there will be none.
    pub fn outlook(&self) -> Result<f64, &Message> {
        match &self.result {
            Some(Err(refusal)) => Err(refusal),
            _ => Ok(self.work.as_ref().map_or(0.0, Sweep::progress)),
        }
    }
}
