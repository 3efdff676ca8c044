//! Two separate questions about a lane: is it the same on both machines, and is it right?

use crate::draw::has_diverged;
use crate::run::Moment;
use crate::sim::{Track, Updates};
use crate::text::{Arg, Message, Quantity, Unit, msg};

/// A difference below this share of the stage is rounding.
const ROUNDING: f64 = 1e-9;
/// How many updates are looked at, spread over the run.
const SAMPLES: usize = 200;

pub fn without_rounding(moment: Moment, difference: f64) -> f64 {
    if difference.abs() <= ROUNDING * moment.run.framing.stage.reach() { 0.0 } else { difference }
}

pub fn position(moment: Moment, metres: f64) -> Arg {
    if has_diverged(metres) {
        msg!("diverged").into()
    } else {
        moment.run.unit().reading(metres, moment.run.framing.decimals).into()
    }
}

/// The size of a difference, with the digits that its row of numbers has.
pub fn distance(moment: Moment, difference: f64) -> Quantity {
    moment.run.unit().difference(difference.abs(), moment.run.framing.decimals).unsigned()
}

pub fn diverged_on(end: Moment<'_>) -> Option<&Track> {
    end.lane.tracks.iter().find(|track| has_diverged(track.value(track.last_frame(), 0)))
}

/// The largest error on the way. The last alone could clear a broken rule by luck.
fn worst_error(end: Moment, track: &Track) -> Option<f64> {
    let (solution, moves) = (end.lane.solution.as_ref()?, track.moves());
    let samples = (0..=moves.count()).rev().step_by(moves.count() / SAMPLES + 1);
    let worst = samples
        .map(|update| (moves.value(update, 0) - solution(moves.time(update))[0]).abs())
        .fold(0.0, f64::max);
    Some(without_rounding(end, worst))
}

/// The gap between two machines at each simulated time that both have an update for, the latest first.
pub fn gaps<'a>(a: Updates<'a>, b: Updates<'a>) -> impl Iterator<Item = f64> + 'a {
    let (mut i, mut j) = (a.count(), b.count());
    std::iter::from_fn(move || {
        while i > 0 && j > 0 {
            let (order, gap) = (a.time(i).total_cmp(&b.time(j)), a.value(i, 0) - b.value(j, 0));
            (i, j) = (i - usize::from(order.is_ge()), j - usize::from(order.is_le()));
            if order.is_eq() {
                return Some(gap);
            }
        }
        None
    })
}

/// The other machine, if it has anything to compare.
pub fn twin(end: Moment<'_>) -> Option<&Track> {
    end.lane.tracks.get(1).filter(|twin| twin.fps != end.main().fps && twin.moves().count() > 0)
}

/// How far apart the machines are, not counting time that only one of them has simulated.
/// With whether that is so at the end.
fn disagreement(end: Moment) -> Option<(f64, bool)> {
    let (main, twin) = (end.main(), twin(end)?);
    let error = |track: &Track| end.lane.error(track, track.last_frame());
    let by_errors = || Some(error(main)? - error(twin)?);
    let gap = gaps(main.moves(), twin.moves()).next().or_else(by_errors)?;
    // Two jumps end on the same ground, however they differ on the way.
    let on_the_way = || gaps(main.moves(), twin.moves()).map(f64::abs).fold(0.0, f64::max);
    let ends_apart = without_rounding(end, gap) != 0.0;
    Some((if ends_apart { gap } else { without_rounding(end, on_the_way()) }, ends_apart))
}

pub fn verdict(end: Moment) -> Message {
    let main = end.main();
    if let Some(track) = diverged_on(end) {
        return msg!("verdict-diverged", fps = Unit::Fps.about(track.fps));
    }
    if main.moves().count() == 0 {
        return msg!("verdict-no-step");
    }
    if end.lane.is_random {
        return msg!("verdict-random");
    }
    let error = end.lane.error(main, main.last_frame()).map(|error| without_rounding(end, error));
    let accuracy = match (error, worst_error(end, main)) {
        (Some(0.0), Some(0.0)) => Some(msg!("accuracy-exact")),
        (Some(0.0), Some(worst)) => Some(msg!("accuracy-off-on-the-way", worst = distance(end, worst))),
        (Some(error), _) => Some(msg!("accuracy-off", error = distance(end, error))),
        (None, _) => None,
    };
    let is_exact = worst_error(end, main) == Some(0.0);
    let lost = main.frames.lost(main.last_frame());
    match (disagreement(end), accuracy) {
        (_, Some(accuracy)) if lost > 0.0 => {
            msg!("verdict-loses", lost = Unit::Second.significant(lost, 2), accuracy = accuracy)
        }
        (Some((0.0, _)), Some(_)) if is_exact => msg!("verdict-same-and-exact"),
        (Some((0.0, _)), Some(accuracy)) => msg!("verdict-same-but", accuracy = accuracy),
        (Some((0.0, _)), None) => msg!("verdict-same"),
        (Some((gap, false)), _) => msg!("verdict-differs-on-the-way", gap = distance(end, gap)),
        (Some((gap, true)), _) => msg!("verdict-differs", gap = distance(end, gap)),
        (None, Some(accuracy)) => msg!("verdict-alone", fps = Unit::Fps.about(main.fps), accuracy = accuracy),
        (None, None) => msg!("verdict-nothing-to-compare"),
    }
}
