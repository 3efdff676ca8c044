//! A motion may rest only because another file has yet to give it a speed or a goal. This finds the numbers to set.

use super::{Nudge, add};
use crate::script::diagnosis::outline::{Outline, variable_name};
use crate::script::diagnosis::track::Track;
use crate::script::words::has_word;
use rustc_hash::FxHashSet;

/// For a direction, for a speed by the second, and for anything else.
const DIRECTION: f64 = 1.0;
const SPEED: f64 = 100.0;
const OTHER: f64 = 3.0;
/// They count what has happened, and are 0 because nothing has.
const TALLY_WORDS: &[&str] = &["time", "count", "score", "index", "frame", "delta", "last", "prev"];

/// `idle` are the tracks of the play with no input, and `all` those of every play with no nudge.
pub fn stirrings(outline: &Outline, idle: &[Track], all: &[&Track]) -> Vec<Nudge> {
    let changed = || all.iter().filter(|track| track.first_change().is_some());
    let names: FxHashSet<_> =
        changed().filter(|track| track.sight.is_none()).map(|track| outline.name_of(&track.name)).collect();
    let writers: FxHashSet<_> = changed().flat_map(|track| &track.writers).collect();
    let resting: Vec<_> = (0..outline.steps.len())
        .filter(|index| {
            let step = &outline.steps[*index];
            let drives = step.writes.iter().any(|name| is_velocity(name));
            !step.is_loop
                && !writers.contains(&step.span)
                && (drives || step.accumulates.iter().any(|name| !names.contains(name)))
        })
        .collect();
    let mut inputs = FxHashSet::default();
    for step in outline.sources(&resting, false).into_iter().map(|step| &outline.steps[step]) {
        inputs.extend(
            step.reads.iter().filter(|name| !step.accumulates.contains(name) || is_velocity(name)).copied(),
        );
    }
    let mut found = Vec::new();
    for track in idle.iter().filter(|track| track.sight.is_none() && !track.name.ends_with(".z")) {
        let (name, Some(&old)) = (variable_name(&track.name), track.values.last()) else { continue };
        if !inputs.contains(name) || names.contains(name) || has_word(name, TALLY_WORDS) {
            continue;
        }
        let writers = || outline.writers_of(name).iter().map(|step| &outline.steps[*step]);
        let is_goal = has_word(name, &["target", "dest", "goal", "home", "desired"]) && writers().count() > 0;
        // What is worked out from a delta is one frame's share, and a constant in its place would pass for a fault.
        let is_share = writers().any(|step| step.accumulates.is_empty() && outline.has_delta(step));
        if (old == 0.0 || is_goal) && !is_share {
            add(&mut found, Nudge::Stir(track.name.clone(), old + amount(name, outline)));
        }
    }
    found
}

fn is_velocity(name: &str) -> bool {
    has_word(name, &["velocity"])
}

fn amount(name: &str, outline: &Outline) -> f64 {
    let is_speed = has_word(name, &["speed", "vel"]) || ["dx", "dy", "vx", "vy"].contains(&name);
    let is_by_the_second = || {
        outline
            .steps
            .iter()
            .any(|step| step.reads.contains(&name) && !step.writes.contains(&name) && outline.has_delta(step))
    };
    if has_word(name, &["dir", "input", "axis"]) {
        DIRECTION
    } else if is_speed && is_by_the_second() {
        SPEED
    } else {
        OTHER
    }
}
