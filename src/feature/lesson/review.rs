//! Runs every step of a teacher's file in the background, so that a mistake in any is told at the start.

use crate::analysis::Sweep;
use crate::lesson::{Facts, Lesson, Mistake};
use crate::run::Job;
use crate::session::Worker;
use crate::text::{Message, Texts};

#[derive(Default)]
pub struct Review {
    step: usize,
    /// Of that step's setups, as far as they have been run.
    facts: Vec<Result<Facts, Message>>,
    runner: Worker<Job>,
    sweeper: Worker<Sweep>,
    mistakes: Vec<Mistake>,
}

impl Review {
    /// Works for one slice. Gives the mistakes once all steps are done.
    pub fn work(&mut self, lesson: &Lesson, texts: &Texts, seconds: &dyn Fn() -> f64) -> Option<&[Mistake]> {
        let Some(step) = lesson.steps.get(self.step) else { return Some(&self.mistakes) };
        let Some(&setup) = step.setups().get(self.facts.len()) else {
            self.mistakes.extend(step.checked(&self.facts, texts).err().into_iter().flatten());
            self.facts.clear();
            self.step += 1;
            return None;
        };
        self.runner.work(setup, seconds);
        if step.needs_sweep() && !self.runner.is_running() {
            self.sweeper.work(setup, seconds);
        }
        if !self.runner.is_running() && !self.sweeper.is_running() {
            let swept = step.needs_sweep().then(|| self.sweeper.state()).transpose();
            self.facts.push(match (self.runner.state(), swept) {
                (Ok(run), Ok(swept)) => Facts::of_sound(run, swept),
                (Err(pending), _) | (_, Err(pending)) => Err(pending.err()?.clone()),
            });
        }
        None
    }
}
