//! What the sweep keeps of one lane's run at one pace.

use super::variable::{Recording, Variable};
use crate::draw::has_diverged;
use crate::grade::Comparison;
use crate::run::{LaneRun, Moment};

pub const CHECKPOINTS: usize = 4;

#[derive(Clone)]
pub struct Sample {
    pub outcome: f64,
    /// From the outcome that this run should have. A slow machine's last frame may end before a press.
    pub miss: f64,
    pub frames: u64,
    /// Whether an integer division by zero stopped the rule.
    pub is_stopped: bool,
    /// The first variable's largest distance from the closed form, if there is one.
    pub error: Option<f64>,
    /// One for each graded variable.
    pub traces: Vec<Trace>,
}

#[derive(Clone)]
pub struct Trace {
    /// With the finest run, and at 30 FPS also with that at 144. Only the first seed has them.
    pub comparisons: Vec<Comparison>,
    /// The value after each quarter of the run.
    pub checkpoints: [f64; CHECKPOINTS],
    /// The largest distance from the start. Infinite if it grew past all bounds, and NaN if it was NaN before that.
    pub reach: f64,
}

impl Sample {
    pub fn of(end: Moment, variables: &[Variable], against: &[&LaneRun]) -> Self {
        let moves = end.main().moves();
        let error = end.lane.solution.as_ref().map(|solution| {
            let miss =
                |update| (moves.value(update, variables[0].channel) - solution(moves.time(update))[0]).abs();
            (0..=moves.count()).map(miss).fold(0.0, larger)
        });
        let outcome = end.run.scene.outcome(end);
        Self {
            outcome: outcome.value,
            miss: outcome.exact.map_or(0.0, |exact| outcome.value - exact),
            frames: end.main().frame_count,
            is_stopped: end.main().stopped_in.is_some(),
            error,
            traces: variables.iter().map(|variable| Trace::of(end, variable, against)).collect(),
        }
    }
}

impl Trace {
    fn of(end: Moment, variable: &Variable, against: &[&LaneRun]) -> Self {
        let own = Recording::of(variable, end, end.lane);
        let values = || own.points.iter().map(|(_, value)| *value);
        Self {
            comparisons: against
                .iter()
                .map(|lane| own.compare(&Recording::of(variable, end, lane)))
                .collect(),
            checkpoints: std::array::from_fn(|index| {
                own.at(end.now * (index + 1) as f64 / CHECKPOINTS as f64)
            }),
            reach: match values().find(|value| has_diverged(*value)) {
                Some(value) => value.abs() * f64::INFINITY,
                None => values().map(|value| (value - own.points[0].1).abs()).fold(0.0, f64::max),
            },
        }
    }
}

/// Unlike `f64::max`, this does not pass over NaN.
fn larger(a: f64, b: f64) -> f64 {
    if b.is_nan() { f64::INFINITY } else { a.max(b) }
}
