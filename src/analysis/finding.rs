//! What the sweep found, with the evidence. A `pace` is an index into `PACES`.

use super::estimate::Statistic;
use crate::grade::{Gap, Grade};

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lack {
    /// The time scale is 0.
    Paused,
    TooShort,
    NothingMoved,
    /// The run ends before the long frame does, or before what the scene asks about.
    NeverHappened,
    NoExactValue,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Stopped,
    NotANumber,
    BlowsUp,
}

/// A rule that fails on `count` machines. `pace` is the highest steady rate among them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Failure {
    pub fault: Fault,
    pub pace: usize,
    pub count: usize,
}

/// Is it the same on every machine?
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sameness {
    Unknown(Lack),
    Fails(Failure),
    Same {
        count: usize,
    },
    /// `paces` are 30 and 144 FPS if those differ, or else the worst and the finest.
    Apart {
        grade: Grade,
        paces: [usize; 2],
        gap: Gap,
        fades: bool,
    },
    /// A count, such as of the presses seen, differs from that at the finest pace.
    OutcomeDiffers {
        pace: usize,
        value: f64,
        usual: f64,
    },
    SameByChance,
    DiffersByChance {
        grade: Grade,
        statistic: Statistic,
        paces: [usize; 2],
        values: [f64; 2],
    },
}

/// Is it right?
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rightness {
    Unknown(Lack),
    Fails(Failure),
    FollowsClosedForm,
    /// Each has the largest error at `pace`, and that at the finest.
    ErrorShrinks {
        pace: usize,
        errors: [f64; 2],
    },
    ErrorGrows {
        pace: usize,
        errors: [f64; 2],
    },
    ErrorStays {
        error: f64,
    },
    OutcomeRight {
        measure: &'static str,
    },
    OutcomeWrong {
        measure: &'static str,
        count: usize,
        pace: usize,
    },
    Goal(Goal),
}

/// How a rule does against the goal of a bug from the gallery.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Met,
    Missed {
        pace: usize,
        miss: f64,
    },
    MeanMissed {
        pace: usize,
        miss: f64,
    },
    SpreadMissed {
        pace: usize,
        spread: f64,
        wanted: f64,
    },
    /// The value comes from the clock alone.
    IgnoresState,
    /// It meets the goal, but not that of the bug's trial.
    FailsTrial,
}

impl Sameness {
    pub fn grade(&self) -> Grade {
        match *self {
            Self::Unknown(_) => Grade::Unknown,
            // What fails on every machine alike says nothing of the frame rate.
            Self::Fails(Failure { count, .. }) if count == super::PACES.len() => Grade::Unknown,
            Self::Same { .. } | Self::SameByChance => Grade::Same,
            Self::Apart { grade, .. } | Self::DiffersByChance { grade, .. } => grade,
            Self::Fails(_) | Self::OutcomeDiffers { .. } => Grade::Depends,
        }
    }
}

impl Rightness {
    pub fn answer(&self) -> Option<bool> {
        match self {
            Self::Unknown(_) => None,
            Self::FollowsClosedForm | Self::OutcomeRight { .. } | Self::Goal(Goal::Met) => Some(true),
            _ => Some(false),
        }
    }
}
