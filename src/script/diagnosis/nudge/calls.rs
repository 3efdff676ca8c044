//! The methods that are left for another file to call.

use super::{Nudge, add};
use crate::script::diagnosis::outline::Outline;
use crate::script::syntax::Function;
use crate::script::words::{has_word, is_among, is_delta_name};

const MOST_REPEATED: usize = 6;
const STEADY_WORDS: &[&str] =
    &["move", "update", "process", "tick", "execute", "follow", "chase", "patrol", "rotate", "look"];

/// The methods that nothing here calls, each with whether it takes or uses a delta.
fn uncalled<'a>(outline: &'a Outline) -> impl Iterator<Item = (&'a Function, bool)> {
    let Outline { script, dialect, .. } = outline;
    let timed = (0..outline.steps.len()).filter(|step| {
        let step = &outline.steps[*step];
        !step.function.is_some_and(|own| own.is_coroutine)
            && (outline.has_delta(step) || step.mentions(dialect.delta_readers))
    });
    let timed = outline.methods_above(timed.collect());
    let is_uncalled = |own: &&&Function| {
        !(own.name.is_empty()
            || own.body.is_empty()
            || (outline.is_called(&own.name) && !outline.only_calls_itself(own))
            || script.classes.iter().take(20).any(|class| class.name == own.name))
    };
    outline.functions.iter().filter(is_uncalled).map(move |own| {
        (*own, timed.contains(&*own.name) || own.parameters.iter().any(|own| is_delta_name(&own.name)))
    })
}

/// What has a delta may be meant for every frame, and one call of it would be a false alarm.
pub fn calls(outline: &Outline) -> Vec<Nudge> {
    let mut calls = Vec::new();
    let is_called_by_engine = outline.dialect.is_called_by_engine;
    for (function, _) in
        uncalled(outline).filter(|(own, is_timed)| !is_timed && !is_called_by_engine(&own.name))
    {
        let name = function.name.clone();
        match outline.dialect.coroutine_starter {
            Some(starter) if function.is_coroutine => add(&mut calls, Nudge::Start(name, starter)),
            _ => add(&mut calls, Nudge::Call(name)),
        }
    }
    calls
}

/// For the methods that have a delta, and are not named like the answer to an event.
pub fn repeats(outline: &Outline) -> Vec<Nudge> {
    let is_steady = |own: &Function| {
        own.parameters.iter().any(|own| is_delta_name(&own.name))
            || (has_word(&own.name, STEADY_WORDS)
                && !has_word(&own.name, &["left", "right", "click", "button"]))
    };
    let is_callback = |name: &str| name.starts_with('_') || is_among(name, "Update FixedUpdate LateUpdate");
    let found =
        uncalled(outline).filter(|(own, is_timed)| *is_timed && is_steady(own) && !is_callback(&own.name));
    found.take(MOST_REPEATED).map(|(own, _)| Nudge::Repeat(own.name.clone())).collect()
}
