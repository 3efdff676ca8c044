//! Is a lane right? Its scene gives a closed form, or an outcome that it should have.

use super::estimate::mean;
use super::finding::{Lack, Rightness};
use super::judge::Evidence;
use super::pace::{AT_60_FPS, FINEST, PACES, highest};

/// An error below this share of the stage is the rounding of 32-bit sums, and no fault of the timing.
const NEGLIGIBLE: f64 = 1e-5;

pub fn find(evidence: &Evidence) -> Rightness {
    if let Some(measure) = evidence.outcome.decides {
        let miss = |pace: usize| evidence.miss_at(pace).abs();
        return match (0..PACES.len()).filter(|pace| miss(*pace) > 1e-9).count() {
            0 => Rightness::OutcomeRight { measure },
            count => Rightness::OutcomeWrong { measure, count, pace: highest(miss).0 },
        };
    }
    if evidence.end.lane.solution.is_none() {
        return Rightness::Unknown(Lack::NoExactValue);
    }
    let error_at =
        |pace: usize| mean(evidence.samples[pace].iter().map(|sample| sample.error.unwrap_or(0.0)));
    let matters = |error: f64| error > NEGLIGIBLE * evidence.end.run.framing.stage.span();
    let (worst, largest) = highest(error_at);
    let (usual, fine) = (error_at(AT_60_FPS), error_at(FINEST));
    if !matters(largest) {
        Rightness::FollowsClosedForm
    } else if fine <= usual / 3.0 || !matters(fine) {
        Rightness::ErrorShrinks { pace: worst, errors: [largest, fine] }
    } else if fine >= usual * 1.5 {
        Rightness::ErrorGrows { pace: AT_60_FPS, errors: [usual, fine] }
    } else {
        Rightness::ErrorStays { error: fine }
    }
}
