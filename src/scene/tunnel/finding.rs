//! Whether the floor held, and why.

use super::{COLLISION, Collision, THICKNESS};
use crate::run::Moment;
use crate::scene::kit::machines;
use crate::sim::Track;
use crate::text::{Message, Quantity, Unit, msg};

/// `machine` is 0 or 1. `moved` is the move that fell through, or else the longest that met the floor, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// Unknown: nothing fell through, but the long frame never came.
    NoLongFrame,
    /// Unknown: the ball did not reach the floor.
    NotThere,
    Falls {
        machine: usize,
        moved: f64,
    },
    /// The floor held on the other machine.
    FallsOnOne {
        machine: usize,
        moved: f64,
    },
    /// The user's rule let the ball into the floor, and on through it.
    Sinks {
        machine: usize,
    },
    /// Of the user's rule no more is known.
    StaysAbove,
    Swept {
        machine: usize,
        moved: f64,
    },
    Lucky {
        machine: usize,
        moved: f64,
    },
    Slowed {
        machine: usize,
        lost: f64,
    },
    Holds {
        machine: usize,
        moved: f64,
    },
}

pub fn finding(end: Moment) -> Finding {
    let has_fallen = |track: &Track| end.measure(track, "tunnelled") > 0.0;
    let longest_move = |track: &Track| end.measure(track, "longest_move");
    let thickness = end.number(THICKNESS);
    if let Some(track) = end.lane.tracks.iter().find(|track| has_fallen(track)) {
        let (machine, moved) = (end.machine(track), longest_move(track));
        let has_held = |other: &Track| {
            !has_fallen(other) && !longest_move(other).is_nan() && other.missed_hitch.is_none()
        };
        return if !skipped_floor(track, thickness) {
            Finding::Sinks { machine }
        } else if end.lane.tracks.iter().any(has_held) {
            Finding::FallsOnOne { machine, moved }
        } else {
            Finding::Falls { machine, moved }
        };
    }
    let track = machines::worst(end, longest_move);
    let (machine, moved, lost) = (end.machine(track), longest_move(track), end.measure(track, "lost"));
    if machines::missed_hitch(end) {
        Finding::NoLongFrame
    } else if end.lane.is_edited {
        Finding::StaysAbove
    } else if moved.is_nan() {
        Finding::NotThere
    } else if moved >= thickness && end.run.values.choice(COLLISION) == Collision::Swept {
        Finding::Swept { machine, moved }
    } else if moved >= thickness {
        Finding::Lucky { machine, moved }
    } else if lost > 0.0 {
        Finding::Slowed { machine, lost }
    } else {
        Finding::Holds { machine, moved }
    }
}

/// Whether the ball got from above the floor to below it in one move.
fn skipped_floor(track: &Track, thickness: f64) -> bool {
    let moves = track.moves();
    let below = (1..=moves.count()).find(|update| moves.value(*update, 0) <= -thickness);
    below.is_some_and(|update| moves.value(update - 1, 0) >= 0.0)
}

/// With enough digits to show which is the longer.
fn side_by_side(moved: f64, floor: f64) -> [Quantity; 2] {
    let mut digits = 2;
    while digits < 5 && (moved - floor).abs() < moved.max(floor) * libm::pow(10.0, f64::from(1 - digits)) {
        digits += 1;
    }
    [Unit::Metre.significant(moved, digits), Unit::Metre.significant(floor, digits.max(3))]
}

impl Finding {
    pub fn sentence(self, end: Moment) -> Message {
        let lengths = |moved: f64| side_by_side(moved, end.number(THICKNESS));
        let about = |machine, sentence| machines::about(end, machine, sentence);
        match self {
            Self::NoLongFrame => msg!("verdict-no-long-frame"),
            Self::NotThere => msg!("tunnel-not-there"),
            Self::StaysAbove => msg!("tunnel-stays-above"),
            Self::Sinks { machine } => about(machine, msg!("tunnel-sinks")),
            Self::Falls { machine, moved } => {
                let [moved, floor] = lengths(moved);
                about(machine, msg!("tunnel-falls", moved = moved, floor = floor))
            }
            Self::FallsOnOne { machine, moved } => {
                let fps = Unit::Fps.about(end.lane.tracks[machine].fps);
                msg!("tunnel-falls-on-one", fps = fps, moved = lengths(moved)[0])
            }
            Self::Swept { machine, moved } => about(machine, msg!("tunnel-swept", moved = lengths(moved)[0])),
            Self::Lucky { machine, moved } => about(machine, msg!("tunnel-lucky", moved = lengths(moved)[0])),
            Self::Slowed { machine, lost } => {
                about(machine, msg!("tunnel-slowed", lost = Unit::Second.significant(lost, 2)))
            }
            Self::Holds { machine, moved } => {
                let [moved, floor] = lengths(moved);
                about(machine, msg!("tunnel-holds", moved = moved, floor = floor))
            }
        }
    }
}
