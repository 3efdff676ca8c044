//! How a lane's own two machines compare: a grade, and a few words for it.

use super::motions::Motions;
use super::scene::Moment;
use crate::grade::Grade;
use crate::text::{Message, Unit, msg};

const SLIGHT: f64 = 0.1;

#[derive(Clone)]
pub struct Comparison {
    pub grade: Grade,
    /// By how much the machines differ, where 1 is all that was moved or counted.
    pub share: Option<f64>,
    /// Short enough for a chip.
    pub words: Message,
}

impl Comparison {
    pub fn unknown() -> Self {
        Self { grade: Grade::Unknown, share: None, words: msg!("comparison-unknown") }
    }

    pub fn same() -> Self {
        Self { grade: Grade::Same, share: Some(0.0), words: msg!("comparison-same") }
    }

    /// For an outcome with no measure, such as a ball that falls through on one machine only.
    pub fn differs() -> Self {
        Self { grade: Grade::Depends, share: None, words: msg!("comparison-differs") }
    }

    /// 0 is the same, and under a tenth is slight.
    pub fn by_share(share: f64) -> Self {
        if share == 0.0 {
            return Self::same();
        } else if !share.is_finite() {
            return Self::differs();
        }
        let words = if share < 0.001 {
            msg!("comparison-under", share = Unit::Percent.about(0.1))
        } else if share > 10.0 {
            msg!("comparison-differs")
        } else {
            msg!("comparison-share", share = Unit::Percent.significant(share * 100.0, 2))
        };
        Self {
            grade: if share < SLIGHT { Grade::Slightly } else { Grade::Depends },
            share: Some(share),
            words,
        }
    }

    pub fn of_motions(end: Moment) -> Self {
        match (end.lane.motions, end.twin()) {
            (Motions::Same, _) => Self::same(),
            (Motions::Differ { gap, .. }, Some(twin)) => {
                let rates = [end.main().fps, twin.fps];
                let rates_differ_by = 1.0 - rates[0].min(rates[1]) / rates[0].max(rates[1]);
                // A gap in proportion to the rates' is small only because the machines are alike.
                let is_slight = gap.severity < SLIGHT.min(rates_differ_by / 2.0);
                Self {
                    grade: if is_slight { Grade::Slightly } else { Grade::Depends },
                    ..Self::by_share(gap.share)
                }
            }
            _ => Self::unknown(),
        }
    }
}
