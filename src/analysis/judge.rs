//! Turns a lane's samples into its two verdicts.

use super::estimate::{Estimate, Statistic, mean};
use super::goal;
use super::judgement::Judgement;
use super::pace::{FINEST, PACES, SEEDS, highest};
use super::sample::{CHECKPOINTS, Sample};
use crate::run::{Lane, Moment, Outcome};
use crate::scene::bug_in;
use crate::text::{Arg, Message, Quantity, msg};

/// A difference below this share of the motion is the rounding of 32-bit sums, and no fault of the timing.
const NEGLIGIBLE: f64 = 1e-5;
/// A motion this many times too large has blown up. A constant per frame stays below it.
const BLOWN_UP: f64 = 1e3;
/// Standard errors. Among the 144 comparisons of a sweep, chance rarely gets this far.
const BEYOND_CHANCE: f64 = 4.5;
const AT_60_FPS: usize = 10;
const AT_240_FPS: usize = 15;

pub struct LaneSweep {
    pub lane: Lane,
    /// At each pace. For a random rule, the mean over its seeds.
    pub outcomes: Vec<f64>,
    /// Is it the same on every machine?
    pub same: Judgement,
    pub right: Judgement,
}

struct Judge<'a> {
    end: Moment<'a>,
    outcome: Outcome,
    /// By pace, then seed.
    samples: &'a [Vec<Sample>],
    /// The size of the motion.
    size: f64,
}

fn name(pace: usize) -> Arg {
    PACES[pace].name()
}

impl LaneSweep {
    /// `end` is of the finest run.
    pub(super) fn judge(end: Moment, samples: &[Vec<Sample>]) -> Self {
        let size = if end.lane.solution.is_some() {
            end.run.framing.stage.reach()
        } else {
            mean(samples[AT_60_FPS].iter().map(|sample| sample.reach))
        };
        let judge = Judge { end, outcome: end.run.scene.outcome(end), samples, size };
        let (same, right) = match judge.blow_up() {
            Some(evidence) => (Judgement::new(false, evidence.clone()), Judgement::new(false, evidence)),
            None => (
                if end.lane.is_random { judge.same_by_chance() } else { judge.same() },
                bug_in(&end.run.values).map_or_else(|| judge.right(), |bug| goal::verdict(bug, end, samples)),
            ),
        };
        Self {
            lane: end.lane.lane,
            outcomes: (0..PACES.len()).map(|pace| judge.outcome_at(pace)).collect(),
            same,
            right,
        }
    }
}

impl Judge<'_> {
    fn outcome_at(&self, pace: usize) -> f64 {
        mean(self.samples[pace].iter().map(|sample| sample.outcome))
    }

    fn length(&self, value: f64) -> Quantity {
        self.end.run.unit().significant(value, 2)
    }

    fn matters(&self, difference: f64) -> bool {
        difference > NEGLIGIBLE * self.size
    }

    /// Names the highest steady rate at which it happens.
    fn blow_up(&self) -> Option<Message> {
        // Where an outcome decides, a large motion is only that outcome going wrong.
        let usual =
            if self.outcome.decides.is_some() { 0.0 } else { self.size.max(self.samples[FINEST][0].reach) };
        let blows_up = |pace: &usize| {
            self.samples[*pace]
                .iter()
                .any(|sample| sample.reach.is_infinite() || (usual > 0.0 && sample.reach > BLOWN_UP * usual))
        };
        let pace = (0..=FINEST).rev().chain(FINEST + 1..PACES.len()).find(blows_up)?;
        Some(msg!(
            "sweep-blows-up",
            pace = name(pace),
            count = (0..PACES.len()).filter(blows_up).count(),
            all = PACES.len()
        ))
    }

    fn same(&self) -> Judgement {
        let gap_at = |pace: usize| self.samples[pace][0].gap;
        let (pace, gap) = highest(gap_at);
        let (other, difference) = highest(|pace| (self.outcome_at(pace) - self.outcome_at(FINEST)).abs());
        if self.matters(gap) {
            let fades = gap_at(AT_240_FPS) <= (gap / 8.0).min(self.samples[FINEST][0].reach * 0.05);
            let trend = if fades { msg!("sweep-gap-shrinks") } else { msg!("sweep-gap-stays") };
            Judgement::new(
                false,
                msg!(
                    "sweep-differs",
                    pace = name(pace),
                    finest = name(FINEST),
                    gap = self.length(gap),
                    trend = trend
                ),
            )
        } else if self.outcome.decides.is_some() && difference > 1e-9 {
            let [value, usual] = [other, FINEST].map(|pace| self.outcome.unit.about(self.outcome_at(pace)));
            Judgement::new(
                false,
                msg!(
                    "sweep-outcome-differs",
                    value = value,
                    pace = name(other),
                    usual = usual,
                    finest = name(FINEST)
                ),
            )
        } else {
            Judgement::new(true, msg!("sweep-same", count = PACES.len()))
        }
    }

    /// Compares each pace with the middle one, which unlike any fixed choice cannot itself be an outlier.
    fn same_by_chance(&self) -> Judgement {
        for (statistic, at) in [Statistic::Mean, Statistic::Variance]
            .into_iter()
            .flat_map(|statistic| (0..CHECKPOINTS).rev().map(move |at| (statistic, at)))
        {
            let estimate = |seeds: &Vec<Sample>| {
                Estimate::of(statistic, seeds.iter().map(|sample| sample.checkpoints[at]).collect())
            };
            let estimates: Vec<Estimate> = self.samples.iter().map(estimate).collect();
            let below =
                |pace: usize| estimates.iter().filter(|other| other.value < estimates[pace].value).count();
            let middle =
                (0..PACES.len()).min_by_key(|pace| below(*pace).abs_diff(PACES.len() / 2)).unwrap_or(FINEST);
            let (pace, score) = highest(|pace| estimates[pace].standard_errors_from(estimates[middle]));
            let [value, usual] = [pace, middle].map(|pace| estimates[pace].as_length());
            if score > BEYOND_CHANCE && self.matters((value - usual).abs()) {
                let what =
                    if statistic == Statistic::Mean { msg!("sweep-mean") } else { msg!("sweep-spread") };
                let [value, usual] = [value, usual].map(|length| self.length(length));
                return Judgement::new(
                    false,
                    msg!(
                        "sweep-chance-differs",
                        seeds = SEEDS,
                        what = what,
                        value = value,
                        pace = name(pace),
                        usual = usual,
                        other = name(middle)
                    ),
                );
            }
        }
        Judgement::new(true, msg!("sweep-chance-same", seeds = SEEDS))
    }

    fn right(&self) -> Judgement {
        if let (Some(measure), Some(exact)) = (self.outcome.decides, self.outcome.exact) {
            let miss = |pace: usize| (self.outcome_at(pace) - exact).abs();
            let count = (0..PACES.len()).filter(|pace| miss(*pace) > 1e-9).count();
            let failure = Message::named("wrong", measure);
            let wrong = msg!(
                "sweep-outcome-wrong",
                failure = failure,
                count = count,
                all = PACES.len(),
                pace = name(highest(miss).0)
            );
            return Judgement::new(
                count == 0,
                if count == 0 { Message::named("right", measure) } else { wrong },
            );
        }
        if self.end.lane.solution.is_none() {
            return Judgement { answer: None, evidence: msg!("sweep-no-exact") };
        }
        let error_at =
            |pace: usize| mean(self.samples[pace].iter().map(|sample| sample.error.unwrap_or(0.0)));
        let (worst, largest) = highest(error_at);
        let (usual, fine) = (error_at(AT_60_FPS), error_at(FINEST));
        let trend = |from: usize, message: fn(Quantity, Arg, Quantity, Arg) -> Message| {
            Judgement::new(
                false,
                message(self.length(error_at(from)), name(from), self.length(fine), name(FINEST)),
            )
        };
        if !self.matters(largest) {
            Judgement::new(true, msg!("sweep-right"))
        } else if fine <= usual / 3.0 || !self.matters(fine) {
            trend(worst, |from, pace, to, finest| {
                msg!("sweep-error-shrinks", from = from, pace = pace, to = to, finest = finest)
            })
        } else if fine >= usual * 1.5 {
            trend(AT_60_FPS, |from, pace, to, finest| {
                msg!("sweep-error-grows", from = from, pace = pace, to = to, finest = finest)
            })
        } else {
            Judgement::new(false, msg!("sweep-error-stays", error = self.length(fine), finest = name(FINEST)))
        }
    }
}
