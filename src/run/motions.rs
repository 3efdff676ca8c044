//! Holds a lane's two machines against each other, in every variable that a player could see.

use super::keys::TIMESCALE;
use super::scene::Moment;
use crate::grade::{Comparison, Gap, Motion, Rounding, compare};
use crate::sim::Track;

/// Parts of the names of variables that count updates, or keep the loop's own books.
const SCRATCH_NAMES: [&str; 8] = ["frame", "tick", "step", "update", "fps", "accum", "delta", "leftover"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motions {
    /// No twin, a random rule, too few updates, or no movement.
    Unknown,
    Same,
    /// In the position, or else in the variable that differs most.
    Differ {
        channel: usize,
        gap: Gap,
    },
    /// On one machine, the position is NaN or infinite.
    Broken,
}

impl Motions {
    pub fn of(end: Moment) -> Self {
        let Some(twin) = end.twin().filter(|_| !end.lane.is_random) else { return Self::Unknown };
        if end.lane.is_formula {
            return Self::Same;
        }
        let mut found = match compare_channel(end, twin, 0) {
            Comparison::Differs(gap) => return Self::Differ { channel: 0, gap },
            Comparison::Broken { .. } => return Self::Broken,
            Comparison::Same => Self::Same,
            Comparison::Unknown(_) => Self::Unknown,
        };
        for channel in 1..end.main().names.len().min(twin.names.len()) {
            if !is_seen(end, channel) {
                continue;
            }
            match (compare_channel(end, twin, channel), found) {
                (Comparison::Differs(gap), Self::Differ { gap: worst, .. }) if gap.share <= worst.share => {}
                (Comparison::Differs(gap), _) => found = Self::Differ { channel, gap },
                (Comparison::Same, Self::Unknown) => found = Self::Same,
                _ => {}
            }
        }
        found
    }
}

/// Of a scene's own rule, its other positions. Of the user's, all but the scratch values.
fn is_seen(end: Moment, channel: usize) -> bool {
    if !end.lane.is_edited {
        let channels = end.run.scene.about().channels;
        return channels[channel].unit == channels[0].unit;
    }
    let name = end.main().names[channel].to_lowercase();
    !SCRATCH_NAMES.iter().any(|part| name.contains(part))
        && end.lane.tracks.iter().any(|track| gets_somewhere(track, channel))
}

/// A stored dt, a flag or an accumulator crosses much of its range in a single frame. A motion does not.
fn gets_somewhere(track: &Track, channel: usize) -> bool {
    let mut last = track.value(0, channel);
    let (mut low, mut high, mut largest_change) = (last, last, 0.0_f64);
    for frame in 1..=track.last_frame() {
        let value = track.value(frame, channel);
        (low, high) = (low.min(value), high.max(value));
        largest_change = largest_change.max((value - last).abs());
        last = value;
    }
    high - low > 2.5 * largest_change
}

/// On the exact lane's clock, so that lost time shows as a gap.
fn compare_channel(end: Moment, twin: &Track, channel: usize) -> Comparison {
    let tracks = [end.main(), twin];
    // Only of the position is it known whether steps alone move it.
    let by_steps = end.main().moves_in_steps && (channel == 0 || !end.lane.is_edited);
    let points = tracks.map(|track| {
        move |index: usize| match index {
            0 => (0.0, track.value(0, channel)),
            _ if by_steps => (track.moves().span(index).end, track.step_value(index, channel)),
            _ => (end.game_time_after(track, index), track.value(index, channel)),
        }
    });
    let len = |track: &Track| 1 + if by_steps { track.moves().count() } else { track.last_frame() };
    let all = |test: fn(f64) -> bool| {
        (0..2).all(|machine| (0..len(tracks[machine])).all(|index| test(points[machine](index).1)))
    };
    let rounding = if all(|value| value.fract() == 0.0) {
        Rounding::Whole
    } else if all(|value| f64::from(value as f32) == value) {
        Rounding::Float
    } else {
        Rounding::Double
    };
    let motion = |machine: usize| {
        let (track, steps) = (tracks[machine], tracks[machine].all_steps());
        Motion {
            len: len(track),
            point: &points[machine],
            frame: end.number(TIMESCALE) / track.fps,
            step: if steps.count() > 0 { steps.dt(1) } else { 0.0 },
            is_stale: !by_steps && steps.count() > 0,
            rounding,
        }
    };
    compare(&motion(0), &motion(1))
}
