//! What rounding did to a platform's timetable, on the machine where it did most.

use super::{CLOCK, END, EXACT_CLOCK, FLOAT_CLOCK};
use crate::run::Moment;
use crate::scene::kit::machines;
use crate::scene::kit::params::{JITTER, TIMESCALE};
use crate::sim::Track;
use crate::text::{Message, Unit, msg};

/// `machine` is 0 or 1, and times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// A move was longer than the rail, which the rule's turns cannot fold back. Rounding is not to blame.
    LeavesRail {
        machine: usize,
    },
    Stopped {
        machine: usize,
        reading: f64,
    },
    /// Early if positive.
    Drifts {
        machine: usize,
        drift: f64,
    },
    /// There is a sum, but it has come out exact.
    NoDrift {
        frames: u64,
    },
    NothingSummed {
        frames: u64,
    },
}

pub fn finding(end: Moment) -> Finding {
    let is_off_rail =
        |track: &&Track| (0..track.frames.len()).any(|frame| track.value(frame, 0).abs() > END + 1e-3);
    let track = machines::worst(end, |track| end.measure(track, "drift").abs());
    let (drift, frames) = (end.measure(track, "drift"), end.main().frame_count);
    if let Some(track) = machines::running(end).find(is_off_rail) {
        Finding::LeavesRail { machine: end.machine(track) }
    } else if let Some(track) = machines::running(end).find(|track| has_stopped(end, track)) {
        Finding::Stopped { machine: end.machine(track), reading: track.value(track.last_frame(), CLOCK) }
    } else if drift != 0.0 {
        Finding::Drifts { machine: end.machine(track), drift }
    } else if end.lane.lane == EXACT_CLOCK {
        Finding::NothingSummed { frames }
    } else {
        Finding::NoDrift { frames }
    }
}

/// The clock stood still at the end, and not even the longest of uneven frames would move it.
fn has_stopped(end: Moment, track: &Track) -> bool {
    let last = track.last_frame();
    let (reading, longest) =
        (track.value(last, CLOCK), end.number(TIMESCALE) * (1.0 + end.number(JITTER)) / track.fps);
    end.lane.lane == FLOAT_CLOCK
        && reading == track.value(last - 1, CLOCK)
        && (reading + longest) as f32 == reading as f32
}

impl Finding {
    pub fn sentence(self, end: Moment) -> Message {
        let fps = |machine: usize| Unit::Fps.about(end.lane.tracks[machine].fps);
        match self {
            Self::LeavesRail { machine } => msg!("precision-leaves-rail", fps = fps(machine)),
            Self::Stopped { machine, reading } => {
                let reading = if reading < 3600.0 {
                    Unit::Second.about(reading)
                } else {
                    Unit::Hour.about(reading / 3600.0)
                };
                msg!("precision-stopped", fps = fps(machine), reading = reading)
            }
            Self::Drifts { machine, drift } => {
                let amount = Unit::Second.difference(drift.abs(), 1).unsigned();
                if drift > 0.0 {
                    msg!("precision-early", fps = fps(machine), drift = amount)
                } else {
                    msg!("precision-late", fps = fps(machine), drift = amount)
                }
            }
            Self::NoDrift { frames } => msg!("precision-no-drift", frames = frames),
            Self::NothingSummed { frames } => msg!("precision-none", frames = frames),
        }
    }
}
