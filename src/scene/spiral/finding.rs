//! How a loop bore its load, on the machine `fps`.

use super::{CAP, Cap, FRAME_COST, KEEP_DEBT, steps_paid};
use crate::run::Moment;
use crate::scene::kit::machines;
use crate::scene::kit::params::{HITCH_AT, STEP, TIMESCALE};
use crate::sim::Track;
use crate::text::{Message, Unit, msg};

/// Lengths are differences of times, and good to this many seconds.
const ROUNDING: f64 = 1e-9;

/// Times are in seconds, and `longest` is a frame's length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// Unknown: the run stops where the long frame would begin.
    NoLongFrame,
    /// A step falls due every `gap` of wall-clock time and costs no less, and the frames were seen to grow.
    Spirals {
        cost: f64,
        gap: f64,
        longest: f64,
    },
    /// The last frame outlasts the run, which has this much left.
    Freezes {
        left: f64,
    },
    Drops {
        longest: f64,
        lost: f64,
    },
    Repays {
        longest: f64,
        debt: f64,
    },
    Owes {
        longest: f64,
        debt: f64,
    },
    /// No frame is late. `asleep` is a share of the time.
    Holds {
        fps: f64,
        asleep: f64,
    },
    Sags {
        longest: f64,
    },
}

pub fn finding(end: Moment) -> Finding {
    let (track, step) = (end.main(), end.number(STEP));
    let [longest, lost, debt, largest_debt] =
        ["longest", "lost", "debt", "largest_debt"].map(|name| end.measure(track, name));
    let (frames, wall) = (1..track.frames.len(), track.frames.end(track.last_frame()));
    let left = end.run.duration() - wall;
    let has_used_capture =
        end.run.values.frames().is_some_and(|times| times.nanoseconds().len() <= frames.len());
    let period = if end.run.values.choice(CAP) == Cap::On {
        1.0 / track.fps
    } else {
        frames.clone().map(|frame| track.frames.length(frame)).fold(longest, f64::min)
    };
    let is_frozen = left > longest.max(period) + ROUNDING && !has_used_capture;
    let has_debt = end.lane.lane == KEEP_DEBT && largest_debt > step - ROUNDING;
    if is_frozen && track.missed_hitch.is_some() && wall >= end.number(HITCH_AT) {
        Finding::NoLongFrame
    } else if let Some(spiral) = spiral(end, track)
        && lost == 0.0
        && !has_debt
    {
        spiral
    } else if is_frozen {
        Finding::Freezes { left }
    } else if lost > 0.0 {
        Finding::Drops { longest, lost }
    } else if has_debt && debt > step - ROUNDING {
        Finding::Owes { longest, debt }
    } else if has_debt {
        Finding::Repays { longest, debt: largest_debt }
    } else if longest <= period + ROUNDING {
        let work: f64 = frames.map(|frame| track.frames.work(frame)).sum();
        Finding::Holds { fps: 1.0 / period, asleep: (1.0 - work / wall).max(0.0) }
    } else {
        Finding::Sags { longest }
    }
}

/// The evidence is a frame whose steps were too dear, and which paid for more than the one like it just before.
fn spiral(end: Moment, track: &Track) -> Option<Finding> {
    let gap = end.number(STEP) / if track.habits.scales_step { 1.0 } else { end.number(TIMESCALE) };
    let hitch = super::hitch_frame(end, track);
    let (mut found, mut longest, mut paid_before, mut cost_before) = (None, 0.0, usize::MAX, 0.0);
    for frame in 1..track.frames.len() {
        let (paid, work) = (steps_paid(track, frame), track.frames.work(frame));
        let cost = (work - end.number(FRAME_COST) / 1000.0) / paid.max(1) as f64;
        let is_dear = paid > 0 && Some(frame) != hitch && cost > gap - ROUNDING;
        let has_grown = paid > paid_before && f64::abs(cost - cost_before) < ROUNDING;
        if is_dear && has_grown && work > longest && work > track.frames.length(frame) - ROUNDING {
            longest = work;
            found = Some(Finding::Spirals { cost, gap, longest });
        }
        cost_before = cost;
        paid_before = if is_dear { paid } else { usize::MAX };
    }
    found
}

impl Finding {
    pub fn sentence(self, end: Moment) -> Message {
        let lowest = |longest: f64| Unit::Fps.about(1.0 / longest);
        let seconds = |time: f64| Unit::Second.significant(time, 2);
        let sentence = match self {
            Self::NoLongFrame => return msg!("verdict-no-long-frame"),
            Self::Spirals { cost, gap, longest } => {
                let is_scaled = gap != end.number(STEP);
                let [cost, step, longest] =
                    [cost, gap, longest].map(|time| Unit::Millisecond.about(time * 1000.0));
                if is_scaled {
                    msg!("spiral-of-death-scaled", cost = cost, step = step, longest = longest)
                } else {
                    msg!("spiral-of-death", cost = cost, step = step, longest = longest)
                }
            }
            Self::Freezes { left } => msg!("spiral-freezes", left = seconds(left)),
            Self::Drops { longest, lost } => {
                msg!("spiral-drops", lowest = lowest(longest), lost = seconds(lost))
            }
            Self::Repays { longest, debt } => {
                msg!("spiral-repays", lowest = lowest(longest), debt = seconds(debt))
            }
            Self::Owes { longest, debt } => {
                msg!("spiral-owes", lowest = lowest(longest), debt = seconds(debt))
            }
            Self::Holds { fps, asleep } => {
                let percent = (asleep * 1000.0).round() / 10.0;
                let share = Unit::Percent.significant(percent, if percent > 99.0 { 3 } else { 2 });
                msg!("spiral-sleeps", fps = Unit::Fps.about(fps), share = share)
            }
            Self::Sags { longest } => msg!("spiral-sags", lowest = lowest(longest)),
        };
        machines::about(end, 0, sentence)
    }
}
