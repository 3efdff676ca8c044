//! Grades one quantity from its motions at several frame rates.

use super::{Comparison, Gap, Grade, Motion, NoEvidence, compare};

/// The two machines between which a slight difference stays under [`SLIGHT`].
pub const SLOW_FPS: f64 = 30.0;
pub const FAST_FPS: f64 = 144.0;
const SLIGHT: f64 = 0.1;
/// A fault made in every frame leaves over half its gap at half the highest rate.
const MOST_LEFT: f64 = 0.45;

/// A grade with its evidence. A `rate` is an index into the motions that were graded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Unknown(NoEvidence),
    /// `count` machines ran long enough to be compared, and all agree.
    Same {
        count: usize,
    },
    /// The gap vanishes as frames get shorter. `usual` is the gap between 30 and 144 FPS, if there is one.
    /// `worst` is the largest from the fastest machine, and `rate` has it.
    Fades {
        usual: Option<Gap>,
        rate: usize,
        worst: Gap,
    },
    /// Shorter frames do not cure it.
    Stays {
        usual: Option<Gap>,
        rate: usize,
        worst: Gap,
    },
    /// `value` is NaN or infinite.
    Broken {
        rate: usize,
        time: f64,
        value: f64,
    },
}

impl Finding {
    pub fn grade(&self) -> Grade {
        match self {
            Self::Unknown(_) => Grade::Unknown,
            Self::Same { .. } => Grade::Same,
            Self::Fades { usual, .. } if usual.is_none_or(|gap| gap.severity < SLIGHT) => Grade::Slightly,
            Self::Fades { .. } | Self::Stays { .. } | Self::Broken { .. } => Grade::Depends,
        }
    }
}

/// Each motion is one machine's, whose rate is 1 / `frame`. Those nearest to 30 and 144 FPS stand for these
/// rates, the first of equals. A third rate is needed to see a gap vanish, and a wide range shows it more surely.
pub fn grade_rates(motions: &[Motion]) -> Finding {
    for (rate, motion) in motions.iter().enumerate() {
        if let Some((time, value)) = (0..motion.len).map(motion.point).find(|(_, value)| !value.is_finite()) {
            return Finding::Broken { rate, time, value };
        }
    }
    let least = |score: &dyn Fn(f64) -> f64| {
        (0..motions.len()).min_by(|a, b| score(motions[*a].frame).total_cmp(&score(motions[*b].frame)))
    };
    let nearest = |fps: f64| least(&|frame| (frame * fps).max(1.0 / (frame * fps))).unwrap_or(0);
    let Some(fastest) = least(&|frame| frame) else { return Finding::Unknown(NoEvidence::TooShort) };
    let mut gaps = Vec::new();
    let (mut count, mut lack) = (1, NoEvidence::TooShort);
    for rate in (0..motions.len()).filter(|rate| *rate != fastest) {
        match compare(&motions[rate], &motions[fastest]) {
            Comparison::Differs(gap) => gaps.push((rate, gap)),
            Comparison::Same => count += 1,
            Comparison::Unknown(NoEvidence::NothingMoved) => lack = NoEvidence::NothingMoved,
            Comparison::Unknown(NoEvidence::TooShort) | Comparison::Broken { .. } => {}
        }
    }
    let Some(&(rate, worst)) = gaps.iter().max_by(|a, b| a.1.size.total_cmp(&b.1.size)) else {
        return if count > 1 { Finding::Same { count } } else { Finding::Unknown(lack) };
    };
    let usual = match compare(&motions[nearest(SLOW_FPS)], &motions[nearest(FAST_FPS)]) {
        Comparison::Differs(gap) => Some(gap),
        _ => None,
    };
    // The probe is the fastest machine that has at most half the highest rate.
    let shortest = motions[fastest].frame;
    let probe = least(&|frame| if frame >= 1.999 * shortest { frame } else { f64::INFINITY }).unwrap_or(rate);
    let left = gaps.iter().find(|(rate, _)| *rate == probe).map_or(0.0, |(_, gap)| gap.severity);
    // An error in proportion to the frame's length would leave `ratio` of a slower machine's gap.
    // The root of that leaves room for luck, as when a timer's period is a whole number of frames.
    let fades = gaps.iter().any(|(rate, gap)| {
        let ratio = (motions[probe].frame - shortest) / (motions[*rate].frame - shortest);
        ratio < 1.0 && left <= gap.severity * ratio.sqrt().min(MOST_LEFT)
    });
    if fades || left == 0.0 {
        Finding::Fades { usual, rate, worst }
    } else {
        Finding::Stays { usual, rate, worst }
    }
}
