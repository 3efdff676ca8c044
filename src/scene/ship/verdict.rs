//! What a flight or a walk shows.

use super::{MODE, Mode, SPEED, apart, between, flies};
use crate::run::{Moment, Motions};
use crate::scene::kit::compare::{self, distance, without_rounding};
use crate::scene::kit::params::*;
use crate::scene::kit::timing::{self, Loss};
use crate::sim::Stepping;
use crate::text::{Message, Unit, msg};

/// A `gap` is between two bodies at the end, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Parked,
    WrongPace {
        pace: f64,
        gap: f64,
    },
    FastDiagonals {
        fastest: f64,
    },
    EvenWalk {
        fastest: f64,
    },
    /// Without normalising, but no diagonal was walked.
    StraightWalk {
        fastest: f64,
    },
    /// The engine cuts each frame into steps.
    Sliced,
    Loses(Loss),
    /// On the same steps, so only the times of the keys can have parted the machines.
    KeysPartMachines {
        gap: f64,
    },
    MachinesEndApart {
        gap: f64,
    },
    Usual(compare::Finding),
    Drifts {
        gap: f64,
    },
    EqualSteps,
}

pub fn finding(end: Moment) -> Finding {
    let (main, lane) = (end.main(), end.lane.lane);
    let (fastest, gap) = (end.measure(main, "fastest"), without_rounding(end, apart(end, main)));
    if end.lane.tracks.iter().all(|track| track.value(track.last_frame(), 0) == 0.0) {
        return Finding::Parked;
    } else if let Some(pace) = timing::wrong_pace(end, main).filter(|_| lane == PER_FRAME) {
        return Finding::WrongPace { pace, gap };
    } else if !flies(&end.run.values) && lane != PER_FRAME && fastest > 0.0 {
        return match end.run.values.choice(MODE) {
            _ if fastest > end.number(SPEED) * 1.001 => Finding::FastDiagonals { fastest },
            Mode::Walk => Finding::StraightWalk { fastest },
            _ => Finding::EvenWalk { fastest },
        };
    } else if lane == FIXED && timing::policy(end).stepping == Stepping::Slices {
        return Finding::Sliced;
    } else if let Some(loss) = Loss::of(end).filter(|_| lane != PER_FRAME) {
        return Finding::Loses(loss);
    }
    let Some(twin) = end.twin() else {
        return if lane == FIXED { Finding::EqualSteps } else { Finding::Drifts { gap } };
    };
    let gap = without_rounding(end, between(end, main, twin));
    if gap == 0.0 && end.lane.motions != Motions::Unknown {
        Finding::Usual(compare::finding(end))
    } else if lane == FIXED && main.step_count == twin.step_count && gap > 0.0 {
        Finding::KeysPartMachines { gap }
    } else {
        Finding::MachinesEndApart { gap }
    }
}

impl Finding {
    pub fn sentence(self, end: Moment) -> Message {
        let (main, speed) = (end.main(), |speed| Unit::MetrePerSecond.about(speed));
        match self {
            Self::Parked => msg!("ship-parked"),
            Self::WrongPace { pace, gap } => msg!(
                "ship-pace",
                fps = Unit::Fps.about(main.fps),
                pace = compare::share(pace),
                gap = distance(end, gap)
            ),
            Self::FastDiagonals { fastest } => {
                msg!("walk-too-fast", fastest = speed(fastest), speed = speed(end.number(SPEED)))
            }
            Self::EvenWalk { fastest } => msg!("walk-even", fastest = speed(fastest)),
            Self::StraightWalk { fastest } => msg!("walk-straight", fastest = speed(fastest)),
            Self::Sliced => msg!("ship-sliced"),
            Self::Loses(loss) => loss.sentence(),
            Self::KeysPartMachines { gap } => msg!("ship-fixed-on-both", gap = distance(end, gap)),
            Self::MachinesEndApart { gap } => msg!("ship-ends-apart", gap = distance(end, gap)),
            Self::Usual(finding) => finding.sentence(end),
            Self::Drifts { gap } => msg!("ship-drifts", gap = distance(end, gap)),
            Self::EqualSteps => msg!("ship-fixed", steps = main.step_count, frames = main.frame_count),
        }
    }
}
