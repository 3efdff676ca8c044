//! For findings that hold of one of a lane's two machines.

use crate::run::{Comparison, Moment};
use crate::sim::Track;
use crate::text::{Message, msg};

/// Those that ran a frame.
pub fn running(end: Moment<'_>) -> impl DoubleEndedIterator<Item = &Track> {
    end.lane.tracks.iter().filter(|track| track.frame_count > 0)
}

/// The machine with the highest score, or the first of equals. NaN is the lowest.
pub fn worst(end: Moment<'_>, score: impl Fn(&Track) -> f64) -> &Track {
    let score = |track: &Track| score(track).max(f64::MIN);
    running(end).rev().max_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or(end.main())
}

/// Names the machine that a sentence is about, if there are two.
pub fn about(end: Moment, machine: usize, sentence: Message) -> Message {
    if end.lane.tracks.len() == 1 {
        return sentence;
    }
    msg!("labelled", label = end.run.machine_name(&end.lane.tracks[machine]), words = sentence)
}

pub fn missed_hitch(end: Moment) -> bool {
    end.lane.tracks.iter().any(|track| track.missed_hitch.is_some())
}

/// By a measure in seconds, as a share of the run's game time.
pub fn compare_seconds(end: Moment, measure: &str) -> Comparison {
    let Some(twin) = end.twin() else { return Comparison::unknown() };
    let share = (end.measure(end.main(), measure) - end.measure(twin, measure)).abs() / end.game_time();
    Comparison::by_share(if share < 1e-12 { 0.0 } else { share })
}
