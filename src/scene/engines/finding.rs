//! What an engine did with the frames of the machine `fps`.

use crate::run::Moment;
use crate::scene::kit::machines;
use crate::text::{Message, Unit, msg};

/// Times are in game seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// Unknown: the long frame never came.
    NoLongFrame,
    /// The steps lost more than `Update` did.
    PhysicsLoses {
        lost: f64,
        longest_delta: f64,
    },
    Loses {
        lost: f64,
        longest_delta: f64,
    },
    /// Nothing is lost, and some frames ran no step.
    Idles {
        idle: u64,
        frames: u64,
    },
    KeepsUp {
        most_steps: u64,
    },
}

pub fn finding(end: Moment) -> Finding {
    let track = end.main();
    let [lost, longest_delta, most_steps, idle] =
        ["lost", "longest_delta", "most_steps", "idle_frames"].map(|name| end.measure(track, name));
    if track.missed_hitch.is_some() {
        Finding::NoLongFrame
    } else if track.game_time > track.frames.game(track.last_frame()) {
        Finding::PhysicsLoses { lost, longest_delta }
    } else if lost > 0.0 {
        Finding::Loses { lost, longest_delta }
    } else if idle > 0.0 {
        Finding::Idles { idle: idle as u64, frames: track.frame_count }
    } else {
        Finding::KeepsUp { most_steps: most_steps as u64 }
    }
}

impl Finding {
    pub fn sentence(self, end: Moment) -> Message {
        let seconds = |time: f64| Unit::Second.about(time);
        let sentence = match self {
            Self::NoLongFrame => return msg!("verdict-no-long-frame"),
            Self::PhysicsLoses { lost, longest_delta } => {
                msg!("engines-physics-loses", lost = seconds(lost), delta = seconds(longest_delta))
            }
            Self::Loses { lost, longest_delta } => {
                msg!("engines-loses", lost = seconds(lost), delta = seconds(longest_delta))
            }
            Self::Idles { idle, frames } => msg!("engines-idles", idle = idle, count = frames),
            Self::KeepsUp { most_steps } => msg!("engines-keeps-up", most = most_steps),
        };
        machines::about(end, 0, sentence)
    }
}
