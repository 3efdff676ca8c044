//! Whether what was graded is enough for a verdict.

use super::dialect::IMPULSE_WORDS;
use super::judge::{FAST, RATES, SLOW, is_motion};
use super::outline::{Outline, Step, end_name, is_axis};
use super::series::changes;
use super::survey::{Graded, Survey};
use super::track::Track;
use super::{Lines, wording};
use crate::grade::Grade;
use crate::script::syntax::Span;
use crate::script::words::{has_word, is_update};
use crate::text::{Message, excerpt, msg};

const MOST_SINGLE_EVENTS: usize = 2;

/// Why there is no verdict, if there is none. A fault that was seen stands, whatever else could not be run.
pub fn lack(survey: &Survey, outline: &Outline, lines: &Lines) -> Option<Message> {
    let grade = survey.grade();
    if grade == Grade::Depends {
        return None;
    }
    // A loop may be endless only because its condition was guessed the other way.
    let unguessed =
        survey.trials.iter().filter(|trial| trial.play.flipped.is_empty() && trial.play.nudge.is_none());
    if let Some(stop) = unguessed.flat_map(|trial| trial.runs_so_far()).find_map(|run| run.stop.as_ref()) {
        return Some(wording::stop(&stop.limit, lines.at(stop.span.start)));
    }
    if survey.is_cut_short {
        return Some(msg!("check-too-much-work"));
    }
    if let (Grade::Same | Grade::Slightly, Some(call)) = (grade, survey.unseen_frame(outline)) {
        return Some(msg!("check-motion-unseen", line = lines.at(call.start)));
    }
    if (grade == Grade::Same && (survey.rests_on_nudges(outline) || survey.never_began(outline)))
        || (grade != Grade::Unknown && survey.doubts_the_main_thing())
    {
        return Some(msg!("check-rests-on-guess"));
    }
    let runs = || survey.trials.iter().flat_map(|trial| trial.runs_so_far());
    let mut lost =
        runs().flat_map(|run| &run.tracks).filter(|track| track.is_lost && !track.writers.is_empty());
    let lost = if grade == Grade::Unknown {
        lost.next()
    } else {
        // What else is the same says nothing of the main thing.
        Some(lost.find(|track| survey.may_hide_fault(track, outline))?)
    };
    Some(if let Some(track) = lost {
        msg!("check-rests-on-unseen", name = excerpt(&track.name), line = lines.at(track.writers[0].start))
    } else if !survey.doubted.is_empty() {
        msg!("check-rests-on-guess")
    } else if let Some(call) = runs().find_map(|run| run.unseen_calls.last()) {
        msg!("check-only-unseen", line = lines.at(call.start))
    } else {
        msg!("check-nothing-changes")
    })
}

impl Survey {
    /// Whether a motion that rests on unseen code is built up with no delta in sight, and was never graded.
    fn may_hide_fault(&self, track: &Track, outline: &Outline) -> bool {
        let is_risky = |step: usize| {
            let has_delta = |source: &usize| outline.has_delta(&outline.steps[*source]);
            !outline.steps[step].accumulates.is_empty()
                && !outline.steps[step].mentions(IMPULSE_WORDS)
                && !outline.is_in_stepper(step)
                && !outline.sources(&[step], false).iter().any(has_delta)
        };
        is_motion(track)
            && self.graded.iter().all(|graded| graded.sight != track.sight)
            && track.writers.iter().filter_map(|span| outline.step_at(span)).any(is_risky)
    }

    /// The statement that hands each frame to unseen code with no delta, if all that was graded is a few single events.
    /// The game's motion is then in that code, and the events say nothing of it.
    fn unseen_frame(&self, outline: &Outline) -> Option<&Span> {
        let is_handed_on = |span: &&Span| {
            let Some(step) = outline.step_at(span).map(|step| &outline.steps[step]) else { return false };
            let method = step.expressions.first().and_then(|call| end_name(call)).unwrap_or_default();
            let is_whole =
                ["update", "move", "step", "tick"].iter().any(|name| name.eq_ignore_ascii_case(method));
            let moves_crowd = method.starts_with("move") && method.ends_with('s');
            (is_whole || moves_crowd) && !outline.has_delta(step)
        };
        let mut calls = self.trials.iter().flat_map(|trial| &trial.run(SLOW).unseen_calls);
        calls.find(is_handed_on).filter(|_| self.has_only_events() || self.is_untimed(outline))
    }

    /// Whether nothing keeps the time: no engine, no delta in this file, no fixed step and no low cap.
    fn is_untimed(&self, outline: &Outline) -> bool {
        outline.script.language.semantics().has_globals
            && !outline.steps.iter().any(|step| outline.has_delta(step))
            && !self.graded.iter().any(|graded| self.track(graded).is_stepped)
            && self.trials[0].run(FAST).highest_cap.is_none_or(|cap| cap > RATES[SLOW] * 1.2)
    }

    /// Whether no play got past a menu or the like: a frame's method has a move with no delta, and yet only single events and the mouse were seen.
    fn never_began(&self, outline: &Outline) -> bool {
        let is_of_frames = |step: &&Step| step.function.is_some_and(|own| is_update(&own.name));
        let is_aside =
            |graded: &Graded| self.is_single_event(graded) || self.trials[graded.trial].play.moves_mouse;
        self.graded.iter().all(is_aside)
            && outline.steps.iter().filter(is_of_frames).any(|step| is_untimed_move(step, outline))
            && self.is_untimed(outline)
    }

    /// Whether all that was graded are single events of our own making, in a script that builds something up with no
    /// delta. That may be meant for every frame, and one call says nothing of it.
    fn rests_on_nudges(&self, outline: &Outline) -> bool {
        let is_ours = |graded: &Graded| self.trials[graded.trial].play.nudge.is_some();

        // An engine with callbacks of its own tells what runs in a frame.
        outline.script.language.semantics().has_globals
            && self.has_only_events()
            && self.graded.iter().all(is_ours)
            && outline.steps.iter().any(|step| is_untimed_move(step, outline))
    }

    /// Whether what could not be judged is the main thing: the only motion, or all that was graded elsewhere.
    fn doubts_the_main_thing(&self) -> bool {
        let is_doubted = |graded: &Graded| self.doubted.iter().any(|(name, _)| *name == graded.name);
        let has_motion = self.graded.iter().any(|graded| is_motion(self.track(graded)));
        (!has_motion && self.doubted.iter().any(|(_, is_motion)| *is_motion))
            || (!self.doubted.is_empty() && self.graded.iter().all(is_doubted))
    }

    fn has_only_events(&self) -> bool {
        self.graded.iter().all(|graded| self.is_single_event(graded))
    }

    fn is_single_event(&self, graded: &Graded) -> bool {
        changes(&self.track(graded).values).count() <= MOST_SINGLE_EVENTS
    }
}

fn is_untimed_move(step: &Step, outline: &Outline) -> bool {
    !step.is_loop
        && step.accumulates.iter().any(|name| is_axis(name) || has_word(name, &["pos", "rect", "angle"]))
        && !outline.has_delta(step)
}
