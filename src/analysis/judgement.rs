//! The sweep's answer to one question about a lane.

use crate::text::{Message, msg};

pub struct Judgement {
    /// `None` if it cannot be known.
    pub answer: Option<bool>,
    pub evidence: Message,
}

impl Judgement {
    pub fn word(&self) -> Message {
        match self.answer {
            Some(true) => msg!("yes"),
            Some(false) => msg!("no"),
            None => msg!("unknown"),
        }
    }
}
