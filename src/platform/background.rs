//! The desktop's checker, on a thread so that the window never waits for it.

use crate::script::Report;
use crate::session::{Event, Submission};
use crate::text::msg;
use std::thread::{self, JoinHandle};

const STACK_BYTES: usize = 64 << 20;

/// A thread cannot be stopped, so a newer submission waits for the running one, whose answer is then dropped.
#[derive(Default)]
pub struct Background {
    running: Option<(u32, JoinHandle<Box<Report>>)>,
    pub waiting: Option<Submission>,
}

impl Background {
    pub fn is_busy(&self) -> bool {
        self.running.is_some() || self.waiting.is_some()
    }

    /// Starts what is waiting, or gives the answer to the latest submission.
    pub fn poll(&mut self) -> Option<Event> {
        let finished = self.running.take_if(|(_, thread)| thread.is_finished());
        if self.running.is_some() {
            return None;
        }
        let Some(submission) = self.waiting.take() else {
            let (number, thread) = finished?;
            return Some(Event::Diagnosed(number, thread.join().map_err(|_| msg!("checker-failed"))));
        };
        let number = submission.number;
        match thread::Builder::new().stack_size(STACK_BYTES).spawn(|| submission.diagnose()) {
            Ok(thread) => self.running = Some((number, thread)),
            Err(_) => return Some(Event::Diagnosed(number, Err(msg!("checker-failed")))),
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::Options;
    use crate::text::Texts;

    #[test]
    fn only_the_latest_submission_is_answered() {
        let mut background = Background::default();
        for number in 1..=3 {
            let text = "void Update() { transform.position += Vector3.right; }".to_owned();
            background.waiting = Some(Submission::new(number, text, Options::default(), &Texts::english()));
            assert!(background.poll().is_none());
        }
        let mut answers = Vec::new();
        while background.is_busy() {
            answers.extend(background.poll());
            thread::yield_now();
        }
        assert!(matches!(&answers[..], [Event::Diagnosed(3, Ok(report))] if report.verdict == "depends"));
    }
}
