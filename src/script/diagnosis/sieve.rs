//! Tells what a script does from what our own taps, nudges and guesses have brought about.

use super::dialect::IMPULSE_WORDS;
use super::judge::{FAST, SLOW, Trial, Verdict, is_motion};
use super::nudge::Nudge;
use super::outline::{Outline, variable_name};
use super::play::Play;
use super::series::{changes, is_jittery};
use super::trace::{Trace, is_push};
use super::track::Track;
use crate::grade::Grade;
use crate::script::machine::Sight;
use crate::script::player::is_call;
use std::cell::OnceCell;

pub enum Sifted {
    Evidence(Verdict),
    /// It changes in every frame, but only under a guess.
    Doubt,
    Nothing,
}

pub struct Sieve<'a> {
    trial: &'a Trial,
    outline: &'a Outline<'a>,
    trace: OnceCell<Trace>,
    brief_tap: OnceCell<Trial>,
}

impl<'a> Sieve<'a> {
    pub fn new(trial: &'a Trial, outline: &'a Outline) -> Self {
        Self { trial, outline, trace: OnceCell::new(), brief_tap: OnceCell::new() }
    }

    /// Empty if none was needed, or the budget may have cut it short.
    pub fn into_trace(self) -> OnceCell<Trace> {
        if self.trial.subject.budget.is_spent() { OnceCell::new() } else { self.trace }
    }

    fn trace(&self) -> &Trace {
        self.trace.get_or_init(|| Trace::new(self.trial, self.outline))
    }

    /// `was_graded` tells whether an earlier play has graded this quantity.
    pub fn sift(&self, track: &Track, was_graded: bool) -> Sifted {
        let Self { trial, outline, .. } = *self;
        let mut verdict = trial.judge(track);
        let is_luck = || was_graded && self.is_luck(track, verdict);
        if verdict.grade == Grade::Unknown
            || self.is_only_our_nudge(track, verdict)
            || is_luck()
            || self.is_held_by_a_wall(track, verdict)
            || self.hovers_at_a_goal(track, verdict)
            || self.only_faces_about(track, verdict)
            || trial.subject.budget.is_spent()
        {
            return Sifted::Nothing;
        }
        if verdict.grade == Grade::Slightly
            && (self.is_pushed_to_its_top_speed(track) || self.trails_by_frames(track))
        {
            verdict.grade = Grade::Depends;
        }
        if verdict.grade == Grade::Same && self.walks_by_lot(track) {
            return Sifted::Doubt;
        }
        // The missing caller may be a fixed step. What is sound in every frame is sound there too, but not the reverse.
        if verdict.grade == Grade::Depends && matches!(trial.play.nudge, Some(Nudge::Repeat(_))) {
            return Sifted::Doubt;
        }
        if verdict.grade == Grade::Depends || (verdict.grade == Grade::Slightly && track.is_stepped) {
            let may_lag = !trial.play.keys.is_empty() && !trial.play.moves_mouse && outline.has_stepper();
            if may_lag && self.trace().is_only_input_lag(track, outline) {
                return Sifted::Evidence(Verdict::plain(Grade::Same));
            }
            let may_be_guessed = trial.run(FAST).has_guessed || trial.play.is_staged();
            if may_be_guessed && self.trace().rests_on_guess(trial, track, outline) {
                return Sifted::Doubt;
            }
        }
        Sifted::Evidence(verdict)
    }

    fn writers(&self, track: &Track) -> impl Iterator<Item = usize> {
        track.writers.iter().filter_map(|span| self.outline.step_at(span))
    }

    /// Whether it takes a step in every frame, in a way that is drawn by lot. Even draws keep it from straying as far as
    /// it would.
    fn walks_by_lot(&self, track: &Track) -> bool {
        let steps_by_the_frame = |index: usize| {
            !self.outline.steps[index].accumulates.is_empty() && self.trace().is_per_frame(index)
        };
        is_motion(track)
            && self.trial.run(SLOW).next_random != self.trial.run(FAST).next_random
            && is_jittery(&track.values)
            && !self.outline.steps.iter().any(|step| self.outline.has_delta(step))
            && self.writers(track).any(steps_by_the_frame)
    }

    /// At its top speed a body hides how much harder it is pushed.
    fn is_pushed_to_its_top_speed(&self, track: &Track) -> bool {
        // A force lasts for one step, which is sound where that step is the frame.
        let steps_by_the_frame = self.trial.run(SLOW).step > 2.0 * self.trial.run(FAST).step;
        let is_unstepped = |index: usize| {
            let step = &self.outline.steps[index];
            is_push(step)
                && !self.outline.is_in_stepper(index)
                && (!steps_by_the_frame || step.mentions(IMPULSE_WORDS))
        };
        self.writers(track).any(is_unstepped) && self.trace().is_pushed_per_frame(track, self.outline)
    }

    /// What follows a moving goal by a share in each frame is so many frames behind it. That is little of a long way.
    fn trails_by_frames(&self, track: &Track) -> bool {
        let blends = |step: usize| {
            self.outline.blends_without_delta(&self.outline.steps[step]) && self.trace().is_per_frame(step)
        };
        // As in `x += (mouseX - x) * 0.1`.
        let eases = || {
            let suspects = self.trace().suspects(track, self.outline);
            let steps = || suspects.iter().map(|index| (*index, &self.outline.steps[*index]));
            steps().any(|(index, step)| !step.accumulates.is_empty() && self.trace().is_per_frame(index))
                && !steps().any(|(_, step)| {
                    self.outline.has_delta(step) || step.mentions(self.outline.dialect.delta_readers)
                })
        };
        let follows_mouse = self.trial.play.moves_mouse && is_motion(track) && !track.is_stepped;
        (self.writers(track).any(blends) || (follows_mouse && eases())) && !self.trial.is_only_early(track)
    }

    /// What our own nudge did, once, says nothing of the script's frames.
    fn is_only_our_nudge(&self, track: &Track, verdict: Verdict) -> bool {
        let Some(nudge) = &self.trial.play.nudge else { return false };
        let is_stirred = match nudge {
            Nudge::Stir(name, _) => *name == track.name,
            Nudge::Set(name, _) => **name == *variable_name(&track.name),
            _ => false,
        };
        let is_once = changes(&track.values).count() <= 1 + usize::from(is_stirred);
        (verdict.grade == Grade::Same && is_once && !is_motion(track)) || self.is_stirred_in_vain()
    }

    /// Whether the script clears the number that we gave a value. The game would then set it in every frame.
    fn is_stirred_in_vain(&self) -> bool {
        let Some(Nudge::Stir(name, _)) = &self.trial.play.nudge else { return false };
        let mut own =
            self.trial.run(FAST).tracks.iter().filter(|own| own.name == *name && own.sight.is_none());
        own.any(|own| own.values.iter().filter(|value| **value != 0.0).count() == 1)
    }

    /// Whether the difference comes from the very moment at which we let a key go, or called a method.
    fn is_luck(&self, track: &Track, verdict: Verdict) -> bool {
        let Trial { play, subject, .. } = self.trial;
        let is_ours = play.nudge.is_some() || play.keys.iter().any(|key| is_call(key));
        if (is_ours || play.tap.is_some())
            && verdict.grade == Grade::Depends
            && self.trial.is_one_of_several(track)
        {
            return true;
        }
        if is_ours && verdict.grade == Grade::Depends && track.is_stepped && self.trial.moves_once(track) {
            return true;
        }
        let Some(key) = play.keys.last().filter(|_| play.tap.is_some()) else { return false };
        // A second jump may just begin before the release on one machine. A fault shows in a tap of any length.
        let is_for_edge = self.trial.run(SLOW).asked.iter().any(|asked| asked.key == *key && asked.for_edge);
        let brief = || Trial::new(subject.clone(), Play { is_brief: true, ..play.clone() });
        match verdict.grade {
            Grade::Depends => {
                !is_for_edge && self.brief_tap.get_or_init(brief).judge(track).grade != Grade::Depends
            }
            grade => grade == Grade::Slightly || self.trial.is_one_of_several(track),
        }
    }

    /// Whether it turns round in every frame between assumed walls, but takes no step of its own by the frame.
    fn only_faces_about(&self, track: &Track, verdict: Verdict) -> bool {
        let steps_by_the_frame = |index: usize| {
            let step = &self.outline.steps[index];
            !step.accumulates.is_empty() && !self.outline.has_delta(step) && self.trace().is_per_frame(index)
        };
        verdict.grade == Grade::Depends
            && self.trial.is_caught(track)
            && (track.sight == Some(Sight::Scale)
                || !self.trace().suspects(track, self.outline).into_iter().any(steps_by_the_frame))
    }

    /// Whether each frame puts it back to a bound, and then moves it on by that frame's worth.
    fn is_held_by_a_wall(&self, track: &Track, verdict: Verdict) -> bool {
        let is_timed_move = |step: usize| {
            self.outline.has_delta(&self.outline.steps[step]) && self.trace().is_per_frame(step)
        };
        verdict.grade == Grade::Depends
            && is_motion(track)
            && self.trial.moves_once(track)
            && !self.trial.play.turns_wheel()
            && self.writers(track).any(is_timed_move)
    }

    /// Whether it only steps to and fro over a goal, by one frame's worth of a sound move.
    fn hovers_at_a_goal(&self, track: &Track, verdict: Verdict) -> bool {
        let is_timed_move = |index: usize| {
            let step = &self.outline.steps[index];
            !step.accumulates.is_empty() && self.outline.has_delta(step) && self.trace().is_per_frame(index)
        };
        verdict.grade == Grade::Depends
            && is_motion(track)
            && self.trial.hovers(track)
            && self.trace().suspects(track, self.outline).into_iter().take(2).any(is_timed_move)
    }
}
