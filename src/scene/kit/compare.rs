//! Two separate questions about a lane: is it the same on both machines, and is it right?

use super::timing::Loss;
use crate::draw::has_diverged;
use crate::run::{Moment, Motions, changes};
use crate::scene::kit::params::DELTA;
use crate::sim::{Track, Updates};
use crate::text::{Arg, Message, Quantity, Unit, excerpt, msg};

/// A difference below this share of the stage is rounding.
const ROUNDING: f64 = 1e-9;
/// How many updates are looked at, spread over the run.
const SAMPLES: usize = 200;

pub fn without_rounding(moment: Moment, difference: f64) -> f64 {
    if difference.abs() <= ROUNDING * moment.run.framing.stage.reach() { 0.0 } else { difference }
}

pub fn position(moment: Moment, metres: f64) -> Arg {
    // In a scene's own rule, NaN follows an overflow.
    if metres.is_nan() && moment.lane.is_edited {
        Unit::None.about(metres).into()
    } else if has_diverged(metres) {
        msg!("diverged").into()
    } else {
        moment.run.unit().reading(metres, moment.run.framing.decimals).into()
    }
}

/// The size of a difference, with the digits that its row of numbers has.
pub fn distance(moment: Moment, difference: f64) -> Quantity {
    moment.run.unit().difference(difference.abs(), moment.run.framing.decimals).unsigned()
}

/// A ratio as a percentage, while that is easy to read.
pub fn share(ratio: f64) -> Arg {
    if ratio > 10.0 {
        Unit::Times.significant(ratio, 2).into()
    } else if ratio > 0.0 && ratio < 1e-4 {
        msg!("less-than", value = Unit::Percent.about(0.01)).into()
    } else {
        Unit::Percent.significant(ratio * 100.0, 2).into()
    }
}

pub fn diverged_on(end: Moment<'_>) -> Option<&Track> {
    end.lane.tracks.iter().find(|track| has_diverged(track.value(track.last_frame(), 0)))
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

/// How the machine `fps` compares with the closed form, at the time that it has itself simulated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accuracy {
    Exact,
    OffOnTheWay(f64),
    Off(f64),
}

impl Accuracy {
    fn of(end: Moment) -> Option<Self> {
        let (solution, main) = (end.lane.solution.as_ref()?, end.main());
        let moves = main.moves();
        let error = |update| moves.value(update, 0) - solution(moves.time(update))[0];
        let last = without_rounding(end, error(moves.count()));
        if last != 0.0 {
            return Some(Self::Off(last));
        }
        // The last error alone could clear a broken rule by luck.
        let samples = (0..=moves.count()).rev().step_by(moves.count() / SAMPLES + 1);
        let worst = without_rounding(end, samples.map(|update| error(update).abs()).fold(0.0, f64::max));
        Some(if worst == 0.0 { Self::Exact } else { Self::OffOnTheWay(worst) })
    }

    fn words(self, end: Moment) -> Message {
        match self {
            Self::Exact => msg!("accuracy-exact"),
            Self::OffOnTheWay(worst) => msg!("accuracy-off-on-the-way", worst = distance(end, worst)),
            Self::Off(error) => msg!("accuracy-off", error = distance(end, error)),
        }
    }
}

/// What can be said of any motion. Times are on the graph's axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    NotANumber {
        fps: f64,
    },
    Diverged {
        fps: f64,
    },
    Random,
    Loses(Loss),
    /// The largest gap is at the end, which both machines reach at the same time.
    EndsApart {
        gap: f64,
    },
    /// The largest gap, which the two last numbers do not show.
    ApartAt {
        gap: f64,
        time: f64,
    },
    OtherVariableDiffers {
        channel: usize,
        gap: f64,
    },
    /// The last numbers agree too.
    Same(Option<Accuracy>),
    /// One machine's run ends at `time` and `value`, and the other goes on for `longer`.
    SameUntil {
        time: f64,
        value: f64,
        longer: f64,
    },
    /// The last numbers differ, as events fall on frames.
    SameButShifted,
    /// There is no machine to compare with, or too little ran on it.
    Alone(Accuracy),
    Still,
    NothingToCompare,
}

pub fn finding(end: Moment) -> Finding {
    if let Some(track) = diverged_on(end) {
        let moves = track.moves();
        let first = (0..=moves.count()).map(|update| moves.value(update, 0)).find(|x| has_diverged(*x));
        let fps = track.fps;
        return if first.is_some_and(f64::is_nan) {
            Finding::NotANumber { fps }
        } else {
            Finding::Diverged { fps }
        };
    }
    if end.lane.is_random {
        return Finding::Random;
    }
    let accuracy = Accuracy::of(end);
    // A rule that counts frames is not held back when game time is lost.
    let follows_game_time = end.main().moves_in_steps
        || (end.lane.lane == DELTA && !end.lane.is_edited)
        || accuracy == Some(Accuracy::Exact);
    if let Some(loss) = Loss::of(end).filter(|_| follows_game_time) {
        return Finding::Loses(loss);
    }
    match (end.lane.motions, end.twin(), accuracy) {
        (Motions::Differ { channel: 0, gap }, Some(twin), _) => {
            let [(own_time, own), (other_time, other)] =
                [end.main(), twin].map(|track| last_point(end, track));
            if is_close(own_time, other_time) && is_close((own - other).abs(), gap.size) {
                Finding::EndsApart { gap: gap.size }
            } else {
                Finding::ApartAt { gap: gap.size, time: gap.time }
            }
        }
        (Motions::Differ { channel, gap }, ..) => Finding::OtherVariableDiffers { channel, gap: gap.size },
        (Motions::Same, Some(twin), _) => agreement(end, twin, accuracy),
        (_, _, Some(accuracy)) => Finding::Alone(accuracy),
        _ if !end.lane.tracks.iter().any(|track| changes(track, 0)) => Finding::Still,
        _ => Finding::NothingToCompare,
    }
}

/// The time and the position after the last update.
fn last_point(end: Moment, track: &Track) -> (f64, f64) {
    let (moves, frame) = (track.moves(), track.last_frame());
    let time =
        if track.moves_in_steps { moves.span(moves.count()).end } else { end.game_time_after(track, frame) };
    (time, track.value(frame, 0))
}

fn is_close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.abs().max(b.abs())
}

/// Two motions can be the same and yet end on different numbers, which the sentence must then explain.
fn agreement(end: Moment, twin: &Track, accuracy: Option<Accuracy>) -> Finding {
    let mut ends = [end.main(), twin].map(|track| last_point(end, track));
    if ends[0].0 > ends[1].0 {
        ends.swap(0, 1);
    }
    let [(time, value), (later, other)] = ends;
    let moved = (value - twin.value(0, 0)).abs();
    // A float's rounding is well under this share.
    if (value - other).abs() <= 1e-4 * moved || without_rounding(end, value - other) == 0.0 {
        Finding::Same(accuracy)
    } else if is_close(time, later) || !end.lane.keys.is_empty() {
        Finding::SameButShifted
    } else {
        Finding::SameUntil { time, value, longer: later - time }
    }
}

impl Finding {
    pub fn sentence(self, end: Moment) -> Message {
        let name = |channel: usize| excerpt(&end.main().names[channel]);
        match self {
            Self::NotANumber { fps } => {
                msg!("verdict-not-a-number", fps = Unit::Fps.about(fps), name = name(0))
            }
            Self::Diverged { fps } => msg!("verdict-diverged", fps = Unit::Fps.about(fps)),
            Self::Random => msg!("verdict-random"),
            Self::Loses(loss) => loss.sentence(),
            Self::EndsApart { gap } => msg!("verdict-differs", gap = distance(end, gap)),
            Self::ApartAt { gap, time } => {
                msg!("verdict-differs-at", gap = distance(end, gap), time = Unit::Second.about(time))
            }
            Self::OtherVariableDiffers { channel, gap } => {
                msg!("verdict-variable-differs", name = name(channel), gap = Unit::None.about(gap))
            }
            Self::Same(None) => msg!("verdict-same"),
            Self::Same(Some(Accuracy::Exact)) => msg!("verdict-same-and-exact"),
            Self::Same(Some(accuracy)) => msg!("verdict-same-but", accuracy = accuracy.words(end)),
            Self::SameUntil { time, value, longer } => msg!(
                "verdict-same-until",
                value = position(end, value),
                time = Unit::Second.about(time),
                longer = Unit::Second.significant(longer, 2)
            ),
            Self::SameButShifted => msg!("verdict-same-but-shifted"),
            Self::Alone(accuracy) => {
                msg!("verdict-alone", fps = Unit::Fps.about(end.main().fps), accuracy = accuracy.words(end))
            }
            Self::Still => msg!("verdict-variable-still", name = name(0)),
            Self::NothingToCompare => msg!("verdict-nothing-to-compare"),
        }
    }
}

pub fn verdict(end: Moment) -> Message {
    finding(end).sentence(end)
}
