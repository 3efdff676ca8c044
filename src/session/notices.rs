//! What the app has to tell the user.

use crate::setup::Link;
use crate::text::Message;

/// A download that has failed, and that the user may ask for again.
pub enum Retry {
    Language(&'static str),
    Fonts,
    Lesson(Box<Link>),
}

#[derive(Default)]
pub struct Notices {
    /// They stay until they are dismissed or the setup changes.
    pub problems: Vec<Message>,
    pub retry: Option<Retry>,
    /// What has just happened. It shows until the user does something else.
    pub news: Option<Message>,
    /// The revision of the run whose own notices have been dismissed.
    pub dismissed_run: Option<u64>,
    /// The problems that an embedding page has yet to hear of.
    pub unreported: Vec<Message>,
}

impl Notices {
    /// For bad input, which an embedding page hears of too.
    pub fn complain(&mut self, problems: Vec<Message>) {
        self.unreported.extend(problems.iter().cloned());
        self.problems.extend(problems);
    }

    pub fn dismiss(&mut self) {
        self.problems.clear();
        self.retry = None;
    }
}
