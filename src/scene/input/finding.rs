//! Whether each press was acted on once, on both machines.

use super::presses::{Tally, has_counter};
use super::{READ, Read};
use crate::run::Moment;
use crate::scene::kit::machines;
use crate::text::{Message, Unit, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// Unknown: the user's rule does not count what it sees.
    NoCounter,
    /// Unknown: no press falls within the run.
    NoPress,
    /// Unknown: the run ends before a step could act on the press.
    Unsettled,
    /// One for each machine on which something went wrong.
    Faults(Vec<Fault>),
    /// `machine` is given if the other has settled fewer presses by the end.
    AllSeen { count: usize, machine: Option<usize> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub machine: usize,
    pub lost: usize,
    pub doubled: usize,
}

pub fn finding(end: Moment) -> Finding {
    let tracks = &end.lane.tracks;
    let tallies: Vec<Tally> = tracks.iter().map(|track| Tally::of(end, track)).collect();
    let mut faults = Vec::new();
    for (machine, &Tally { lost, doubled, .. }) in tallies.iter().enumerate() {
        if lost + doubled > 0 {
            faults.push(Fault { machine, lost, doubled });
        }
    }
    let count = tallies.iter().map(|tally| tally.once).max().unwrap_or(0);
    if !has_counter(end.main()) {
        Finding::NoCounter
    } else if !faults.is_empty() {
        Finding::Faults(faults)
    } else if tracks.iter().all(|track| track.press_frames.is_empty()) {
        Finding::NoPress
    } else if count == 0 {
        Finding::Unsettled
    } else if tallies.iter().all(|tally| tally.once == count) {
        Finding::AllSeen { count, machine: None }
    } else {
        Finding::AllSeen { count, machine: tallies.iter().position(|tally| tally.once == count) }
    }
}

impl Finding {
    pub fn sentence(self, end: Moment) -> Message {
        match self {
            Self::NoCounter => msg!("input-no-counter"),
            Self::NoPress => msg!("input-no-press"),
            Self::Unsettled => msg!("input-unsettled"),
            Self::Faults(faults) => match faults[..] {
                [first, second] => {
                    msg!("input-faults-on-both", first = first.words(end), second = second.words(end))
                }
                _ => msg!("input-faults", first = faults[0].words(end)),
            },
            Self::AllSeen { count, machine } => {
                let sentence = match end.run.values.choice(READ) {
                    Read::Held => msg!("input-held", count = count),
                    Read::Pressed => msg!("input-all-once", count = count),
                };
                match machine {
                    Some(machine) => machines::about(end, machine, sentence),
                    None => sentence,
                }
            }
        }
    }
}

impl Fault {
    fn words(self, end: Moment) -> Message {
        let fps = Unit::Fps.about(end.lane.tracks[self.machine].fps);
        match (self.lost, self.doubled) {
            (lost, 0) => msg!("input-lost", count = lost, fps = fps),
            (0, doubled) => msg!("input-doubled", count = doubled, fps = fps),
            (lost, doubled) => msg!("input-lost-and-doubled", lost = lost, doubled = doubled, fps = fps),
        }
    }
}
