//! Turns a lane's samples into its two findings. This file: whether there is anything to judge.

use super::estimate::mean;
use super::finding::{Failure, Fault, Lack, Rightness, Sameness};
use super::judgement::Judgement;
use super::pace::{AT_30_FPS, AT_60_FPS, FINEST, PACES};
use super::sample::Sample;
use super::variable::{Source, Variable};
use super::wording::Wording;
use super::{goal, rightness, sameness};
use crate::grade::Grade;
use crate::run::keys::{HITCH, HITCH_AT, TIMESCALE};
use crate::run::{Lane, Moment, Outcome};
use crate::setup::Setup;
use crate::text::Message;

/// A motion this many times too large has blown up. A constant per frame stays below it.
const BLOWN_UP: f64 = 1e3;
/// At 30 FPS. Fewer can all be the same frames on every machine, such as the long one.
const LEAST_FRAMES: u64 = 3;

pub struct LaneSweep {
    pub lane: Lane,
    /// At each pace. For a random rule, the mean over its seeds. NaN where no frame ran.
    pub outcomes: Vec<f64>,
    pub(super) sameness: Sameness,
    #[cfg(test)]
    pub(super) rightness: Rightness,
    /// These two put the findings into words.
    pub same: Judgement,
    pub right: Judgement,
}

/// All that is known of a lane.
pub(super) struct Evidence<'a> {
    /// Of the finest run.
    pub end: Moment<'a>,
    pub outcome: Outcome,
    pub variables: Vec<Variable>,
    /// By pace, then seed.
    pub samples: &'a [Vec<Sample>],
}

impl LaneSweep {
    /// `end` is of the finest run.
    pub(super) fn judge(setup: &Setup, source: &Source, end: Moment, samples: &[Vec<Sample>]) -> Self {
        let evidence =
            Evidence { end, outcome: end.run.scene.outcome(end), variables: source.variables(end), samples };
        let (variable, sameness, rightness) = evidence.findings(setup, source);
        let wording = Wording { evidence: &evidence, variable: &evidence.variables[variable] };
        let outcome =
            |pace: usize| if samples[pace][0].frames == 0 { f64::NAN } else { evidence.outcome_at(pace) };
        Self {
            lane: end.lane.lane,
            outcomes: (0..PACES.len()).map(outcome).collect(),
            same: Judgement { answer: sameness.grade().is_same(), evidence: wording.sameness(sameness) },
            right: Judgement { answer: rightness.answer(), evidence: wording.rightness(rightness) },
            sameness,
            #[cfg(test)]
            rightness,
        }
    }

    pub fn grade(&self) -> Grade {
        self.sameness.grade()
    }

    pub fn grade_word(&self) -> Message {
        Message::named("grade", self.grade().id())
    }
}

impl Evidence<'_> {
    pub fn outcome_at(&self, pace: usize) -> f64 {
        mean(self.samples[pace].iter().map(|sample| sample.outcome))
    }

    pub fn miss_at(&self, pace: usize) -> f64 {
        mean(self.samples[pace].iter().map(|sample| sample.miss))
    }

    /// How far a variable moves at a pace.
    pub fn reach(&self, variable: usize, pace: usize) -> f64 {
        mean(self.samples[pace].iter().map(|sample| sample.traces[variable].reach))
    }

    /// With the index of the variable that the first finding is about.
    fn findings(&self, setup: &Setup, source: &Source) -> (usize, Sameness, Rightness) {
        let unknown = |lack| (0, Sameness::Unknown(lack), Rightness::Unknown(lack));
        if self.end.number(TIMESCALE) == 0.0 {
            return unknown(Lack::Paused);
        }
        if let Some((variable, failure)) = self.failure() {
            return (variable, Sameness::Fails(failure), Rightness::Fails(failure));
        }
        if self.samples[AT_30_FPS][0].frames < LEAST_FRAMES {
            return unknown(Lack::TooShort);
        }
        let (variable, sameness) = sameness::find(self);
        let rightness = match setup.bug() {
            Some(bug) => Rightness::Goal(goal::find(self, bug, setup, source)),
            None => rightness::find(self),
        };
        // A fault that was seen stands. To have seen none counts only if there was something to see.
        match sameness {
            _ if rightness.answer() == Some(false) => (variable, sameness, rightness),
            Sameness::Unknown(lack) => unknown(lack),
            Sameness::Same { .. } if self.never_happened() => unknown(Lack::NeverHappened),
            _ if self.never_happened() => (variable, sameness, Rightness::Unknown(Lack::NeverHappened)),
            _ => (variable, sameness, rightness),
        }
    }

    /// Whether the run ends before the event that its outcome is about.
    fn never_happened(&self) -> bool {
        let (end, track) = (self.end, self.end.main());
        let (hitch, start) = (end.number(HITCH), end.number(HITCH_AT));
        let lacks_hitch = hitch > 0.0
            && track.frames.end(track.last_frame()) < (start + hitch) * (1.0 - 1e-9) - 1.0 / track.fps;
        match self.outcome.decides {
            Some("tunnelled") => end.measure(track, "move").is_nan(),
            Some("once") => self.outcome.exact == Some(0.0),
            Some(_) => lacks_hitch,
            None => false,
        }
    }

    fn failure(&self) -> Option<(usize, Failure)> {
        for fault in [Fault::Stopped, Fault::NotANumber, Fault::BlowsUp] {
            for variable in 0..self.variables.len() {
                let usual = self.usual_reach(variable);
                let shows = |sample: &Sample| match (fault, sample.traces[variable].reach) {
                    (Fault::Stopped, _) => sample.is_stopped,
                    (Fault::NotANumber, reach) => reach.is_nan(),
                    (Fault::BlowsUp, reach) => {
                        reach.is_infinite() || (usual > 0.0 && reach > BLOWN_UP * usual)
                    }
                };
                let fails = |pace: &usize| self.samples[*pace].iter().any(shows);
                if let Some(pace) = (0..=FINEST).rev().chain(FINEST + 1..PACES.len()).find(fails) {
                    let count = (0..PACES.len()).filter(fails).count();
                    return Some((variable, Failure { fault, pace, count }));
                }
            }
        }
        None
    }

    /// 0 where an outcome decides, as a large motion is then only that outcome going wrong.
    fn usual_reach(&self, variable: usize) -> f64 {
        if self.outcome.decides.is_some() {
            return 0.0;
        }
        let has_solution = variable == 0 && self.end.lane.solution.is_some();
        let expected =
            if has_solution { self.end.run.framing.stage.span() } else { self.reach(variable, AT_60_FPS) };
        expected.max(self.reach(variable, FINEST))
    }
}
