//! How a jump went: first any mistake, then its timing, then its height.

use super::TOLERANCE;
use super::rules::{Flight, LANDING, LAUNCH, Landing, Launch};
use crate::run::Moment;
use crate::scene::kit::compare::{self, distance};
use crate::scene::kit::params::*;
use crate::sim::Track;
use crate::text::{Message, Unit, msg};

/// An airtime that is off by more than this share is the frame rate's doing, and not the integrator's.
pub const OTHER_PACE: f64 = 0.15;

/// The top of a jump against the ledge, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Short(f64),
    Ledge,
    TooHigh(f64),
}

/// A `machine` is 0 for `fps`, and 1 for its twin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Usual(compare::Finding),
    RootOfNegative,
    Erased,
    NeverLeaves,
    StillRising {
        machine: usize,
        apex: f64,
    },
    JumpsInTheAir {
        apex: f64,
    },
    Guessed {
        apex: f64,
    },
    StillFlying {
        machine: usize,
        reach: Reach,
        time: f64,
    },
    OtherPace {
        machine: usize,
        reach: Reach,
        airtime: f64,
    },
    OnlyOneReaches {
        machine: usize,
    },
    OnBoth(Reach),
    /// Both miss on the same side.
    OffOnBoth {
        reach: Reach,
        other: f64,
    },
    OnFirst(Reach),
}

pub fn finding(end: Moment) -> Finding {
    let main = end.main();
    if !end.lane.is_edited && apex(end, main).is_nan() {
        return Finding::RootOfNegative;
    } else if compare::diverged_on(end).is_some() || end.lane.is_random {
        return Finding::Usual(compare::finding(end));
    } else if is_cut_short(end, main) {
        return Finding::StillRising { machine: 0, apex: apex(end, main) };
    }
    mistake(end).or_else(|| timing(end)).unwrap_or_else(|| height(end))
}

fn apex(end: Moment, track: &Track) -> f64 {
    end.measure(track, "apex")
}

fn reach(end: Moment, track: &Track) -> Reach {
    let (apex, height) = (apex(end, track), end.number(HEIGHT));
    if apex > height * (1.0 + TOLERANCE) {
        Reach::TooHigh(apex - height)
    } else if apex >= height * (1.0 - TOLERANCE) {
        Reach::Ledge
    } else {
        Reach::Short(height - apex)
    }
}

fn reaches(end: Moment, track: &Track) -> bool {
    !matches!(reach(end, track), Reach::Short(_))
}

/// Whether the run ends below the ledge and on the way up, so that the jump may yet reach it.
fn is_cut_short(end: Moment, track: &Track) -> bool {
    let (moves, last) = (track.moves(), track.value(track.last_frame(), 0));
    let is_rising = moves.count() > 0 && last > moves.value(moves.count() - 1, 0);
    is_rising && last >= apex(end, track) && !reaches(end, track)
}

/// Only the scene's own rules are known to hold one.
fn mistake(end: Moment) -> Option<Finding> {
    if end.lane.is_edited || end.lane.is_formula {
        return None;
    }
    let (values, main) = (&end.run.values, end.main());
    let (top, moves) = (apex(end, main), main.moves());
    let is_kicked_aloft = |update: usize| {
        moves.value(update - 1, 0) > 0.0
            && moves.value(update, 0) > 0.0
            && moves.value(update, 1) > moves.value(update - 1, 1)
    };
    let guesses_wrong =
        values.choice(LAUNCH) == Launch::Guess && (Flight::of(values).launch - 9.0).abs() > 0.1;
    if end.lane.tracks.iter().all(|track| apex(end, track) == 0.0) {
        Some(if values.choice(LANDING) == Landing::Always { Finding::Erased } else { Finding::NeverLeaves })
    } else if top > end.number(HEIGHT) * 1.25 && (1..=moves.count()).any(is_kicked_aloft) {
        Some(Finding::JumpsInTheAir { apex: top })
    } else if guesses_wrong && reach(end, main) != Reach::Ledge {
        Some(Finding::Guessed { apex: top })
    } else {
        None
    }
}

/// The apex alone would clear a per-frame jump, which is equally high at every rate.
fn timing(end: Moment) -> Option<Finding> {
    let exact = Flight::of(&end.run.values).airtime();
    if end.lane.lane != PER_FRAME {
        return None;
    }
    for (machine, track) in end.lane.tracks.iter().enumerate() {
        let (airtime, time) = (end.measure(track, "airtime"), track.simulated(track.last_frame()));
        let reach = reach(end, track);
        if is_cut_short(end, track) {
            return Some(Finding::StillRising { machine, apex: apex(end, track) });
        } else if airtime.is_nan() && time > exact * (1.0 + OTHER_PACE) {
            return Some(Finding::StillFlying { machine, reach, time });
        } else if airtime > 0.0 && (airtime / exact - 1.0).abs() > OTHER_PACE {
            return Some(Finding::OtherPace { machine, reach, airtime });
        }
    }
    None
}

fn height(end: Moment) -> Finding {
    let own = reach(end, end.main());
    let Some(twin) = end.twin().filter(|twin| !is_cut_short(end, twin)) else { return Finding::OnFirst(own) };
    match (own, reach(end, twin)) {
        (own, other) if own == other => Finding::OnBoth(own),
        (Reach::Short(_), Reach::Short(other)) | (Reach::TooHigh(_), Reach::TooHigh(other)) => {
            Finding::OffOnBoth { reach: own, other }
        }
        (Reach::Short(_), _) => Finding::OnlyOneReaches { machine: 1 },
        (_, Reach::Short(_)) => Finding::OnlyOneReaches { machine: 0 },
        _ => Finding::OnFirst(own),
    }
}

impl Finding {
    pub fn sentence(self, end: Moment) -> Message {
        let fps = |machine: usize| Unit::Fps.about(end.lane.tracks[machine].fps);
        let words = |reach| match reach {
            Reach::Short(short) => msg!("jump-short", short = distance(end, short)),
            Reach::Ledge => msg!("jump-reaches"),
            Reach::TooHigh(excess) => msg!("jump-too-high", excess = distance(end, excess)),
        };
        let height = end.number(HEIGHT);
        match self {
            Self::Usual(finding) => finding.sentence(end),
            Self::RootOfNegative => {
                msg!("jump-nan", under_root = Unit::None.about(-2.0 * end.number(GRAVITY) * height))
            }
            Self::Erased => msg!("jump-erased"),
            Self::NeverLeaves => msg!("jump-never-leaves"),
            Self::StillRising { machine, apex } => {
                msg!("jump-still-rising", apex = distance(end, apex), fps = fps(machine))
            }
            Self::JumpsInTheAir { apex } => msg!("jump-in-the-air", apex = distance(end, apex)),
            Self::Guessed { apex } => {
                msg!("jump-guessed", apex = distance(end, apex), height = Unit::Metre.about(height))
            }
            Self::StillFlying { machine, reach, time } => msg!(
                "jump-still-flying",
                outcome = words(reach),
                time = Unit::Second.about(time),
                fps = fps(machine)
            ),
            Self::OtherPace { machine, reach, airtime } => msg!(
                "jump-at-other-pace",
                outcome = words(reach),
                airtime = Unit::Second.about(airtime),
                exact = Unit::Second.about(Flight::of(&end.run.values).airtime()),
                fps = fps(machine)
            ),
            Self::OnlyOneReaches { machine } => {
                msg!("jump-only-on-one", reaching = fps(machine), missing = fps(1 - machine))
            }
            Self::OnBoth(reach) => msg!("jump-on-both", outcome = words(reach)),
            Self::OffOnBoth { reach, other } => msg!(
                "jump-off-on-both",
                outcome = words(reach),
                fps = fps(0),
                other = distance(end, other),
                other_fps = fps(1)
            ),
            Self::OnFirst(reach) => msg!("jump-on-one", outcome = words(reach), fps = fps(0)),
        }
    }
}
