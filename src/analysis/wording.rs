//! Makes each finding's sentence from its evidence.

use super::estimate::Statistic;
use super::finding::{Failure, Fault, Goal, Lack, Rightness, Sameness};
use super::judge::Evidence;
use super::pace::{AT_144_FPS, FINEST, PACES, SEEDS};
use super::variable::Variable;
use crate::grade::{Gap, Grade};
use crate::scene::bug_in;
use crate::text::{Arg, Message, Quantity, Unit, excerpt, msg};

pub struct Wording<'a> {
    pub evidence: &'a Evidence<'a>,
    /// The one that the grade or the failure is about.
    pub variable: &'a Variable,
}

fn name(pace: usize) -> Arg {
    PACES[pace].name()
}

fn lack(lack: Lack) -> Message {
    match lack {
        Lack::Paused => msg!("sweep-paused"),
        Lack::TooShort => msg!("sweep-too-short"),
        Lack::NothingMoved => msg!("sweep-nothing-moved"),
        Lack::NeverHappened => msg!("sweep-never-happened"),
        Lack::NoExactValue => msg!("sweep-no-exact"),
    }
}

impl Wording<'_> {
    pub fn sameness(&self, sameness: Sameness) -> Message {
        match sameness {
            Sameness::Unknown(why) => lack(why),
            Sameness::Fails(failure) => self.failure(failure),
            Sameness::Same { count } => msg!("sweep-same", count = count),
            Sameness::Apart { grade, paces, gap, fades } => {
                let trend = match grade {
                    _ if !fades => msg!("sweep-gap-stays"),
                    Grade::Depends => msg!("sweep-gap-large"),
                    _ if paces[1] == AT_144_FPS => msg!("sweep-gap-shrinks"),
                    _ => msg!("sweep-gap-elsewhere"),
                };
                let ([pace, other], variable) = (paces.map(name), excerpt(&self.variable.name));
                msg!(
                    "sweep-differs",
                    name = variable,
                    pace = pace,
                    other = other,
                    gap = self.gap(gap),
                    trend = trend
                )
            }
            Sameness::OutcomeDiffers { pace, value, usual } => {
                let [value, usual] = [value, usual].map(|count| Unit::None.about(count));
                msg!(
                    "sweep-outcome-differs",
                    value = value,
                    pace = name(pace),
                    usual = usual,
                    finest = name(FINEST)
                )
            }
            Sameness::SameByChance => msg!("sweep-chance-same", seeds = SEEDS),
            Sameness::DiffersByChance { statistic, paces, values, .. } => {
                let what =
                    if statistic == Statistic::Mean { msg!("sweep-mean") } else { msg!("sweep-spread") };
                let [value, usual] = values.map(|value| self.variable.unit.significant(value, 3));
                let [pace, other] = paces.map(name);
                msg!(
                    "sweep-chance-differs",
                    seeds = SEEDS,
                    what = what,
                    value = value,
                    pace = pace,
                    usual = usual,
                    other = other
                )
            }
        }
    }

    pub fn rightness(&self, rightness: Rightness) -> Message {
        let finest = name(FINEST);
        match rightness {
            Rightness::Unknown(why) => lack(why),
            Rightness::Fails(failure) => self.failure(failure),
            Rightness::FollowsClosedForm => msg!("sweep-right"),
            Rightness::ErrorShrinks { pace, errors } => {
                let [from, to] = errors.map(|error| self.length(error));
                msg!("sweep-error-shrinks", from = from, pace = name(pace), to = to, finest = finest)
            }
            Rightness::ErrorGrows { pace, errors } => {
                let [from, to] = errors.map(|error| self.length(error));
                msg!("sweep-error-grows", from = from, pace = name(pace), to = to, finest = finest)
            }
            Rightness::ErrorStays { error } => {
                msg!("sweep-error-stays", error = self.length(error), finest = finest)
            }
            Rightness::OutcomeRight { measure } => Message::named("right", measure),
            Rightness::OutcomeWrong { measure, count, pace } => {
                let failure = Message::named("wrong", measure);
                msg!(
                    "sweep-outcome-wrong",
                    failure = failure,
                    count = count,
                    all = PACES.len(),
                    pace = name(pace)
                )
            }
            Rightness::Goal(goal) => self.goal(goal),
        }
    }

    fn goal(&self, goal: Goal) -> Message {
        let bug = bug_in(&self.evidence.end.run.values).expect("only a bug has a goal");
        let tolerance = self.length(bug.tolerance);
        match goal {
            Goal::Met => {
                let lowest = Unit::Fps.about(bug.lowest_fps);
                if bug.spread_at(0.0).is_some() {
                    msg!("sweep-goal-mean-met", seeds = SEEDS, lowest = lowest)
                } else {
                    msg!("sweep-goal-met", tolerance = tolerance, lowest = lowest)
                }
            }
            Goal::Missed { pace, miss } => {
                msg!("sweep-goal-missed", pace = name(pace), miss = self.miss(miss), tolerance = tolerance)
            }
            Goal::MeanMissed { pace, miss } => {
                let miss = self.miss(miss);
                msg!(
                    "sweep-goal-mean-missed",
                    pace = name(pace),
                    seeds = SEEDS,
                    miss = miss,
                    tolerance = tolerance
                )
            }
            Goal::SpreadMissed { pace, spread, wanted } => {
                let [spread, wanted] = [spread, wanted].map(|length| self.length(length));
                msg!("sweep-goal-spread-missed", pace = name(pace), spread = spread, wanted = wanted)
            }
            Goal::IgnoresState => msg!("sweep-goal-clock", name = excerpt(&self.evidence.variables[0].name)),
            Goal::FailsTrial => Message::named("trial", bug.id),
        }
    }

    fn failure(&self, Failure { fault, pace, count }: Failure) -> Message {
        let (pace, all, variable) = (name(pace), PACES.len(), excerpt(&self.variable.name));
        match fault {
            Fault::Stopped => msg!("sweep-stopped", pace = pace, count = count, all = all),
            Fault::NotANumber => msg!("sweep-nan", name = variable, pace = pace, count = count, all = all),
            Fault::BlowsUp => msg!("sweep-blows-up", pace = pace, count = count, all = all),
        }
    }

    /// With its share of the motion, where the grade goes by that.
    fn gap(&self, gap: Gap) -> Arg {
        let size = self.variable.unit.significant(gap.size, 2);
        if gap.severity < gap.share || gap.share > 1.0 {
            return size.into();
        }
        // Rounded down, so that a slight gap never reads as 10%.
        let percent = if gap.share < 0.1 { (gap.share * 100.0).min(9.9) } else { gap.share * 100.0 };
        msg!("sweep-gap-share", gap = size, share = Unit::Percent.significant(percent, 2)).into()
    }

    fn length(&self, value: f64) -> Quantity {
        self.evidence.end.run.unit().significant(value, 2)
    }

    /// With a digit more than the tolerance that it exceeds.
    fn miss(&self, value: f64) -> Quantity {
        self.evidence.end.run.unit().significant(value, 3)
    }
}
