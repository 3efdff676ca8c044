//! Keeps a run that matches the setup, and never works for long in one drawn frame.

use crate::scene::{Job, Run};
use crate::setup::Setup;
use crate::text::Message;

pub const SLICE_SECONDS: f64 = 0.012;
/// With nothing else moving, drawing less often gets the work done sooner.
const SLICE_BEHIND_PROGRESS_BAR_SECONDS: f64 = 0.045;
/// Few enough that even a rule of the largest size looks at the clock often.
pub const UPDATES_BETWEEN_LOOKS: u64 = 1000;
/// The old picture stays this many frames, so that a slider does not flicker. Then its memory is needed.
const SLICES_WITH_OLD_RUN: u32 = 10;

#[derive(Default)]
pub struct Session {
    /// What the job, or else the run or the refusal, is of.
    setup: Option<Setup>,
    job: Option<Job>,
    slices: u32,
    run: Option<Run>,
    refusal: Option<Message>,
    run_number: u64,
}

impl Session {
    /// Returns the run in the call that finishes it. A new setup cancels the work on the last.
    /// `keeps_old_run` is for the editor, which must not give way to a progress bar under the typist.
    pub fn work(&mut self, setup: &Setup, keeps_old_run: bool, seconds: &dyn Fn() -> f64) -> Option<&Run> {
        if self.setup.as_ref() != Some(setup) {
            self.setup = Some(setup.clone());
            (self.job, self.refusal, self.slices) = (None, None, 0);
            match setup.start() {
                Ok(job) => self.job = Some(job),
                Err(refusal) => self.refusal = Some(refusal),
            }
            if self.job.is_none()
                || self.run.as_ref().is_some_and(|run| run.scene.about().id != setup.scene.about().id)
            {
                self.replace_run(None);
            }
        }
        let job = self.job.as_mut()?;
        let until = seconds()
            + if self.slices < SLICES_WITH_OLD_RUN {
                SLICE_SECONDS
            } else {
                SLICE_BEHIND_PROGRESS_BAR_SECONDS
            };
        while !job.advance(UPDATES_BETWEEN_LOOKS) {
            if seconds() >= until {
                self.slices += 1;
                if self.slices == SLICES_WITH_OLD_RUN && !keeps_old_run {
                    self.replace_run(None);
                }
                return None;
            }
        }
        let run = self.job.take().map(Job::finish);
        self.replace_run(run);
        self.run.as_ref()
    }

    /// Makes the next call run again, and so repeat its notices, even for the same setup.
    pub fn forget_setup(&mut self) {
        self.setup = None;
    }

    fn replace_run(&mut self, run: Option<Run>) {
        self.run = run;
        self.run_number += 1;
    }

    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// Changes whenever the run does.
    pub fn run_number(&self) -> u64 {
        self.run_number
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// While there is no run: how far the work has come, or why there will be none.
    pub fn outlook(&self) -> Result<f64, &Message> {
        self.refusal.as_ref().map_or(Ok(self.job.as_ref().map_or(1.0, Job::progress)), Err)
    }
}
