//! Is a lane the same on every machine? The worst of its variables decides.

use super::estimate::{Estimate, Statistic};
use super::finding::{Lack, Sameness};
use super::judge::Evidence;
use super::pace::{AT_30_FPS, AT_60_FPS, AT_144_FPS, FINEST, PACES, highest};
use super::sample::{CHECKPOINTS, Sample};
use crate::grade::{Finding, Grade, NoEvidence, grade_rates};
use crate::text::Unit;

/// Standard errors. Among the 144 comparisons of a sweep, chance rarely gets this far.
const BEYOND_CHANCE: f64 = 4.5;
/// A mean or a spread that differs by less than this share of the motion is only rounded differently.
const NEGLIGIBLE: f64 = 1e-5;

/// With the index of the variable that it is about.
pub fn find(evidence: &Evidence) -> (usize, Sameness) {
    if let Some(differs) = outcome_differs(evidence) {
        return (0, differs);
    }
    let mut worst = (0, of_variable(evidence, 0));
    for variable in 1..evidence.variables.len() {
        let found = of_variable(evidence, variable);
        if found.grade() > worst.1.grade() {
            worst = (variable, found);
        }
    }
    worst
}

/// A lost press or a fall through the floor has no small size. Lost time has, and shows in the motion.
fn outcome_differs(evidence: &Evidence) -> Option<Sameness> {
    let usual = evidence.outcome_at(FINEST);
    let (pace, difference) = highest(|pace| {
        let in_miss = evidence.miss_at(pace) - evidence.miss_at(FINEST);
        (evidence.outcome_at(pace) - usual).abs().min(in_miss.abs())
    });
    let is_count = evidence.outcome.decides.is_some() && evidence.outcome.unit == Unit::None;
    (is_count && difference > 1e-9).then(|| Sameness::OutcomeDiffers {
        pace,
        value: evidence.outcome_at(pace),
        usual,
    })
}

fn of_variable(evidence: &Evidence, variable: usize) -> Sameness {
    let varies = |seeds: &Vec<Sample>| {
        seeds
            .iter()
            .any(|sample| sample.traces[variable].checkpoints != seeds[0].traces[variable].checkpoints)
    };
    if evidence.samples.iter().any(varies) {
        return by_chance(evidence, variable);
    }
    let frames = PACES.map(|pace| 1.0 / f64::from(pace.fps));
    let finding = grade_rates(&frames, &|pace, other| {
        evidence.samples[pace][0].traces[variable].comparisons[usize::from(other != FINEST)]
    });
    match finding {
        Finding::Unknown(NoEvidence::TooShort) => Sameness::Unknown(Lack::TooShort),
        Finding::Unknown(NoEvidence::NothingMoved) => Sameness::Unknown(Lack::NothingMoved),
        Finding::Same { count } => Sameness::Same { count },
        Finding::Fades { usual, rate, worst } | Finding::Stays { usual, rate, worst } => {
            let (paces, gap) = usual.map_or(([rate, FINEST], worst), |gap| ([AT_30_FPS, AT_144_FPS], gap));
            Sameness::Apart {
                grade: finding.grade(),
                paces,
                gap,
                fades: matches!(finding, Finding::Fades { .. }),
            }
        }
        Finding::Broken { .. } => {
            unreachable!("a motion that leaves the numbers is a failure, and is not graded")
        }
    }
}

/// A difference is slight if only machines below 30 FPS show it.
fn by_chance(evidence: &Evidence, variable: usize) -> Sameness {
    for (grade, lowest) in [(Grade::Depends, AT_30_FPS), (Grade::Slightly, 0)] {
        for statistic in [Statistic::Mean, Statistic::Variance] {
            for at in (0..CHECKPOINTS).rev() {
                let estimate = |seeds: &Vec<Sample>| {
                    Estimate::of(
                        statistic,
                        seeds.iter().map(|sample| sample.traces[variable].checkpoints[at]).collect(),
                    )
                };
                let estimates: Vec<Estimate> = evidence.samples.iter().map(estimate).collect();
                let middle = median(&estimates);
                let (pace, score) = highest(|pace| {
                    if pace < lowest { 0.0 } else { estimates[pace].standard_errors_from(estimates[middle]) }
                });
                let values = [pace, middle].map(|pace| estimates[pace].as_length());
                let matters =
                    (values[0] - values[1]).abs() > NEGLIGIBLE * evidence.reach(variable, AT_60_FPS);
                if score > BEYOND_CHANCE && matters {
                    return Sameness::DiffersByChance { grade, statistic, paces: [pace, middle], values };
                }
            }
        }
    }
    Sameness::SameByChance
}

/// The pace to compare with. Unlike any fixed choice, it cannot itself be an outlier.
fn median(estimates: &[Estimate]) -> usize {
    let below = |pace: usize| estimates.iter().filter(|other| other.value < estimates[pace].value).count();
    (0..PACES.len()).min_by_key(|pace| below(*pace).abs_diff(PACES.len() / 2)).unwrap_or(FINEST)
}
