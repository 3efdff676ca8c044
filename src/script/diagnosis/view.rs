//! Lays the tracks of two runs side by side, for `grade` to compare.

use super::play::{PRESS_TIME, Run};
use super::series::odometer;
use super::track::Track;
use crate::grade::{Comparison, Motion, Rounding, compare};
use std::borrow::Cow;

/// By then an axis has reached its full value, in seconds.
const RAMP_END: f64 = PRESS_TIME + 0.5;

/// One way to look at a track.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Plain,
    /// A shift of one slow frame is forgiven everywhere.
    Shifted,
    /// Only what changes after an axis has finished its ramp.
    AfterRamp,
    /// The way gone, without leaps. Neither a bounce nor a wrap shows in it.
    Odometer,
}

pub fn values_in<'a>(run: &'a Run, track: &Track) -> &'a [f64] {
    run.track(track).map_or(&[], |own| &own.values)
}

pub fn compare_runs(track: &Track, view: View, runs: [&Run; 2], duration: f64) -> Comparison {
    // A game that caps itself is seen in steps on a faster machine.
    let capped = |run: &Run| run.cap.filter(|cap| *cap < run.fps).map(f64::recip);
    let is_stepped =
        runs.iter().any(|run| capped(run).is_some() || run.track(track).is_some_and(|own| own.is_stepped));
    let series = runs.map(|run| {
        let values = match run.track(track) {
            Some(own) => Cow::from(&own.values),
            // What never appeared never changed.
            None if run.stop.is_none() => vec![track.values[0]; (duration * run.fps) as usize + 1].into(),
            None => Cow::default(),
        };
        match view {
            View::Plain | View::Shifted => values,
            View::Odometer => odometer(&values).into(),
            View::AfterRamp => {
                let rest = values.get((RAMP_END * run.fps) as usize..).unwrap_or_default();
                // Rounding goes by a number's size, so the start is not put at 0.
                let start = track.values.iter().fold(0.0, |most: f64, value| most.max(value.abs()));
                rest.iter().map(|value| value - rest[0] + start).collect()
            }
        }
    });
    // What appears late is compared from when both machines have it, unless it then waits for a step on both.
    let birth = |run: &Run| run.track(track).map_or(0.0, |own| own.birth as f64 / run.fps);
    let waits = runs
        .iter()
        .all(|run| run.track(track).is_some_and(|own| own.is_stepped && own.values.first() == Some(&0.0)));
    let start = if view == View::AfterRamp || waits { 0.0 } else { birth(runs[0]).max(birth(runs[1])) };
    // The faster machine begins no later, so that it has a curve under each point of the slower one.
    let fastest = runs[0].fps.max(runs[1].fps);
    let firsts = runs.map(|run| {
        if run.fps == fastest {
            (start * run.fps + 1e-6) as usize
        } else {
            (start * run.fps - 1e-6).ceil() as usize
        }
    });
    let points = [0, 1].map(|side| {
        let (values, fps, first) = (&series[side], runs[side].fps, firsts[side]);
        move |index: usize| ((first + index) as f64 / fps, values[first + index])
    });
    let motion = |side: usize| Motion {
        len: series[side].len().saturating_sub(firsts[side]),
        point: &points[side],
        frame: 1.0 / runs[side].fps,
        step: if is_stepped || track.sight.is_none() {
            runs[side].step.max(capped(runs[side]).unwrap_or(0.0))
        } else {
            0.0
        },
        is_stale: is_stepped || view == View::Shifted,
        rounding: if view == View::Odometer { Rounding::Float } else { track.rounding },
    };
    compare(&motion(0), &motion(1))
}
