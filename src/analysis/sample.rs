//! What the sweep keeps of one lane's run at one pace.

use crate::draw::has_diverged;
use crate::order::partition_point;
use crate::run::{LaneRun, Moment};
use crate::sim::Updates;

/// How many updates are compared, spread over the run.
const LOOKS: usize = 400;
pub const CHECKPOINTS: usize = 4;

#[derive(Clone)]
pub struct Sample {
    pub outcome: f64,
    /// The largest distance from the closed form, if there is one.
    pub error: Option<f64>,
    /// The largest distance from the finest run, at equal simulated times.
    pub gap: f64,
    /// The position after each quarter of the run.
    pub checkpoints: [f64; CHECKPOINTS],
    /// The largest size of the position. Infinite if it left the numbers, or the rule was stopped.
    pub reach: f64,
}

impl Sample {
    pub fn of(end: Moment, finest: &LaneRun) -> Self {
        let (moves, fine) = (end.main().moves(), finest.tracks[0].moves());
        let looks = || (0..=moves.count()).rev().step_by(moves.count() / LOOKS + 1);
        // Taking the closed form off first leaves less to interpolate.
        let offset = |moves: Updates, update: usize| {
            moves.value(update, 0)
                - end.lane.solution.as_ref().map_or(0.0, |solution| solution(moves.time(update))[0])
        };
        let gap = |update: usize| {
            let (between, doubt) = at_time(fine, moves.time(update), |near| offset(fine, near));
            ((offset(moves, update) - between).abs() - doubt).max(0.0)
        };
        let is_shared = |update: &usize| moves.time(*update) <= fine.time(fine.count());
        let has_failed = end.main().stopped_in.is_some() || has_diverged(moves.value(moves.count(), 0));
        let quarter = |index: usize| end.game_time() * (index + 1) as f64 / CHECKPOINTS as f64;
        Self {
            outcome: end.run.scene.outcome(end).value,
            error: end
                .lane
                .solution
                .as_ref()
                .map(|_| looks().map(|update| offset(moves, update).abs()).fold(0.0, larger)),
            gap: looks().filter(is_shared).map(gap).fold(0.0, f64::max),
            checkpoints: std::array::from_fn(|index| {
                at_time(moves, quarter(index), |near| moves.value(near, 0)).0
            }),
            reach: if has_failed {
                f64::INFINITY
            } else {
                looks().map(|update| moves.value(update, 0).abs()).fold(0.0, f64::max)
            },
        }
    }
}

/// A value at a time between updates, and how far off that may be: as far as the values nearby bend or jump.
fn at_time(moves: Updates, time: f64, value: impl Fn(usize) -> f64) -> (f64, f64) {
    let last = moves.count();
    let after = partition_point(0..last, |update| moves.time(update) < time);
    if after == 0 || moves.time(after) <= time {
        return (value(after), 0.0);
    }
    let share = (time - moves.time(after - 1)) / (moves.time(after) - moves.time(after - 1));
    let bend = |middle: usize| {
        if (1..last).contains(&middle) {
            (value(middle - 1) - 2.0 * value(middle) + value(middle + 1)).abs()
        } else {
            0.0
        }
    };
    (value(after - 1) + (value(after) - value(after - 1)) * share, bend(after - 1).max(bend(after)))
}

/// Unlike `f64::max`, this does not pass over NaN.
fn larger(a: f64, b: f64) -> f64 {
    if b.is_nan() { f64::INFINITY } else { a.max(b) }
}
