//! A machine's latest jump, read from its recording.

use super::TOLERANCE;
use super::rules::{Flight, launches};
use crate::order::partition_point;
use crate::run::Moment;
use crate::scene::kit::params::{HEIGHT, PER_FRAME, TUNED};
use crate::scene::kit::worlds;
use crate::sim::Track;

/// The jump after one of its frames.
#[derive(Clone, Copy)]
pub struct Pose {
    pub frame: usize,
    /// How far it has run, as a share of a true jump's length.
    pub run: f64,
    pub height: f64,
    /// The greatest height so far.
    pub apex: f64,
    /// Whether it has been as high as the ledge.
    pub has_reached: bool,
    /// Whether it is past its apex.
    pub has_turned: bool,
}

/// Whether the lane is known to move by the frame, whatever the time.
pub fn counts_frames(moment: Moment) -> bool {
    moment.lane.lane == PER_FRAME && !moment.lane.is_edited
}

/// From the take-off to now or to the landing. Before any jump it is one pose on the ground.
pub fn latest(moment: Moment, track: &Track) -> Vec<Pose> {
    let (moves, now) = (track.moves(), moment.frame(track));
    let (flight, ledge) = (Flight::of(&moment.run.values), moment.number(HEIGHT));
    let (done, ground) = (moves.done_by(now), ledge * 1e-9);
    let extremes =
        |first: usize, last: usize| moment.bars(track).positions(moves, first..last + 1).unwrap_or_default();
    let mut poses =
        vec![Pose { frame: now, run: 0.0, height: 0.0, apex: 0.0, has_reached: false, has_turned: false }];
    let landing = partition_point(0..done + 1, |update| extremes(update, done)[1] > ground);
    if landing == 0 {
        return poses;
    }
    let (mut take_off, end) = (
        partition_point(1..landing, |update| extremes(update, landing - 1)[0] <= ground) - 1,
        landing.min(done),
    );
    let mut began = moves.time(take_off);
    // The formula may land and take off again between two frames.
    if moment.lane.is_formula {
        let is_past = |launch: &f64| *launch <= moves.time(landing - 1);
        began = launches(&moment.run.values).into_iter().rfind(is_past).unwrap_or(0.0);
        take_off = partition_point(1..landing, |update| moves.time(update) <= began) - 1;
    }
    if take_off >= end {
        return poses;
    }
    let first = moves.frame(take_off + 1);
    poses[0].frame = first - 1;
    for frame in worlds::samples(first, moves.frame(end)) {
        let update = moves.done_by(frame).min(end);
        let seconds = if counts_frames(moment) {
            (update - take_off) as f64 / moment.number(TUNED)
        } else {
            moves.time(update) - began
        };
        let (run, height) = (seconds / flight.airtime(), moves.value(update, 0));
        let apex =
            if moment.lane.is_formula { flight.apex_by(seconds) } else { extremes(take_off + 1, update)[1] };
        // The extremes are kept in single precision.
        let has_turned = if moment.lane.is_formula { run >= 0.5 } else { height < apex * (1.0 - 1e-6) };
        poses.push(Pose {
            frame,
            run,
            height,
            apex,
            has_reached: apex >= ledge * (1.0 - TOLERANCE),
            has_turned,
        });
    }
    poses
}
