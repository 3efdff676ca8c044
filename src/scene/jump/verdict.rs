//! How a jump went, in a sentence: first any mistake, then its timing, then its height.

use super::TOLERANCE;
use super::rules::{Flight, GROUNDED, Grounded, LANDING, LAUNCH, Landing, Launch};
use crate::run::Moment;
use crate::scene::kit::compare;
use crate::scene::kit::params::*;
use crate::sim::Track;
use crate::text::{Message, Quantity, Unit, msg};

/// An airtime that is off by more than this share is the frame rate's doing, and not the integrator's.
const OTHER_PACE: f64 = 0.15;

pub fn verdict(end: Moment) -> Message {
    mistake(end).or_else(|| timing(end)).unwrap_or_else(|| height(end))
}

pub fn of_edited(end: Moment) -> Message {
    if compare::diverged_on(end).is_some() {
        compare::verdict(end)
    } else {
        timing(end).unwrap_or_else(|| height(end))
    }
}

fn metres(end: Moment, value: f64) -> Quantity {
    Unit::Metre.reading(value, end.run.framing.decimals)
}

fn reaches(end: Moment, track: &Track) -> bool {
    end.measure(track, "apex") >= end.number(HEIGHT) * (1.0 - TOLERANCE)
}

fn outcome(end: Moment, track: &Track) -> Message {
    match end.measure(track, "apex") - end.number(HEIGHT) {
        excess if excess > end.number(HEIGHT) * TOLERANCE => {
            msg!("jump-too-high", excess = metres(end, excess))
        }
        _ if reaches(end, track) => msg!("jump-reaches"),
        excess => msg!("jump-short", short = metres(end, -excess)),
    }
}

fn mistake(end: Moment) -> Option<Message> {
    let (values, main, height) = (&end.run.values, end.main(), end.number(HEIGHT));
    let apex = end.measure(main, "apex");
    let is_rising = end.measure(main, "airtime").is_nan() && main.value(main.last_frame(), 1) > 0.0;
    let jumps_in_air = values.choice(GROUNDED) == Grounded::Unchecked && !values.times(PRESS).is_empty();
    let guesses_wrong =
        values.choice(LAUNCH) == Launch::Guess && (Flight::of(values).launch - 9.0).abs() > 0.1;
    Some(match apex {
        _ if apex.is_nan() => {
            msg!("jump-nan", under_root = Unit::None.about(-2.0 * end.number(GRAVITY) * height))
        }
        _ if main.moves().count() == 0 => msg!("verdict-no-step"),
        0.0 if values.choice(LANDING) == Landing::Always => msg!("jump-erased"),
        0.0 => msg!("jump-never-leaves"),
        _ if is_rising && !reaches(end, main) => msg!("jump-still-rising", apex = metres(end, apex)),
        _ if end.lane.is_formula => return None,
        _ if jumps_in_air && apex > height * 1.25 => msg!("jump-in-the-air", apex = metres(end, apex)),
        _ if guesses_wrong => {
            msg!("jump-guessed", apex = metres(end, apex), height = Unit::Metre.about(height))
        }
        _ => return None,
    })
}

/// The apex alone would clear a per-frame jump, which is equally high at every rate.
fn timing(end: Moment) -> Option<Message> {
    let exact = Flight::of(&end.run.values).airtime();
    if end.lane.lane != PER_FRAME {
        return None;
    }
    end.lane.tracks.iter().find_map(|track| {
        let (airtime, simulated) = (end.measure(track, "airtime"), track.simulated(track.last_frame()));
        let (outcome, fps) = (outcome(end, track), Unit::Fps.about(track.fps));
        if airtime.is_nan() && simulated > exact * (1.0 + OTHER_PACE) {
            return Some(msg!(
                "jump-still-flying",
                outcome = outcome,
                time = Unit::Second.about(simulated),
                fps = fps
            ));
        }
        let (own, should) = (Unit::Second.about(airtime), Unit::Second.about(exact));
        ((airtime / exact - 1.0).abs() > OTHER_PACE)
            .then(|| msg!("jump-at-other-pace", outcome = outcome, airtime = own, exact = should, fps = fps))
    })
}

fn height(end: Moment) -> Message {
    let main = end.main();
    let (fps, own) = (Unit::Fps.about(main.fps), outcome(end, main));
    match compare::twin(end) {
        Some(twin) if reaches(end, twin) != reaches(end, main) => {
            let [reaching, missing] = (if reaches(end, main) { [main, twin] } else { [twin, main] })
                .map(|track| Unit::Fps.about(track.fps));
            msg!("jump-only-on-one", reaching = reaching, missing = missing)
        }
        Some(twin) if end.measure(twin, "apex") == end.measure(main, "apex") || outcome(end, twin) == own => {
            msg!("jump-on-both", outcome = own)
        }
        Some(twin) if own.id == outcome(end, twin).id => {
            let other = metres(end, (end.number(HEIGHT) - end.measure(twin, "apex")).abs());
            msg!(
                "jump-off-on-both",
                outcome = own,
                fps = fps,
                other = other,
                other_fps = Unit::Fps.about(twin.fps)
            )
        }
        _ => msg!("jump-on-one", outcome = own, fps = fps),
    }
}
