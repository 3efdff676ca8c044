//! The sweep's answer to one question about a lane.

use crate::text::{Message, msg};

pub struct Judgement {
    /// `None` if it cannot be known.
    pub answer: Option<bool>,
    pub evidence: Message,
}

impl Judgement {
    pub(super) fn new(answer: bool, evidence: Message) -> Self {
        Self { answer: Some(answer), evidence }
    }

    pub fn word(&self) -> Message {
        match self.answer {
            Some(true) => msg!("yes"),
            Some(false) => msg!("no"),
            None => msg!("unknown"),
        }
    }
}
