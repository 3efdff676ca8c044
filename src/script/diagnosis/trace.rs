//! Finds the writes through which the slow and the fast machine part.

use super::dialect::{FORCE_WORDS, IMPULSE_WORDS};
use super::judge::{FAST, RATES, SLOW, Trial, is_motion};
use super::outline::{Outline, is_axis};
use super::track::Track;
use crate::order::sort_short;
use crate::script::machine::{Sight, Write};
use crate::script::syntax::{Name, Span, Width};
use crate::script::value::Value;
use crate::script::words::has_word;
use crate::text::Unit;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::rc::Rc;

/// How often in a second the machines are held against each other. All have a frame's end then.
const LOOKS_PER_SECOND: f64 = 6.0;
const MOST_SUSPECTS: usize = 40;
/// Of the numbers that one step writes.
const MOST_VALUES: usize = 4096;

/// What one step did in one run.
#[derive(Clone, Default)]
pub struct Activity {
    /// Its place among the steps, by first write.
    order: usize,
    /// In how many frames it wrote, and in how many of them under a guess.
    pub frames: usize,
    guessed_frames: usize,
    last_frame: Option<usize>,
    /// How many of its frames came straight after another, or with a script that caps itself nearly so.
    streak: usize,
    /// The bits of the numbers that it wrote on the slow machine.
    values: FxHashSet<u64>,
    /// The sum of its changes' sizes between each look and the next.
    changes: Vec<f64>,
    /// What it wrote last, unless that is a local.
    target: Option<Name>,
    pub is_whole: bool,
}

/// Each step's activity on the slow and the fast machine.
pub struct Trace {
    steps: FxHashMap<usize, [Activity; 2]>,
    /// How many times as many frames the game makes on the fast one.
    speed_up: f64,
}

impl Trace {
    pub fn new(trial: &Trial, outline: &Outline) -> Self {
        let by_span: Rc<RefCell<FxHashMap<Span, [Activity; 2]>>> = Rc::default();
        for (side, fps) in [RATES[SLOW], RATES[FAST]].into_iter().enumerate() {
            let by_span = by_span.clone();
            let frames_apart = trial.run(FAST).cap.map_or(1, |cap| (fps / cap).ceil() as usize);
            let watch = move |frame: usize, write: &Write| {
                let mut by_span = by_span.borrow_mut();
                let order = by_span.len();
                let [slow, fast] = by_span
                    .entry(write.span.clone())
                    .or_insert_with(|| [Activity { order, ..Activity::default() }, Activity::default()]);
                let own = if side == 0 { slow } else { fast };
                if let (0, Value::Number(value, _), ..MOST_VALUES) = (side, &write.new, own.values.len()) {
                    own.values.insert(value.to_bits());
                }
                let last = own.last_frame.replace(frame);
                if last != Some(frame) {
                    own.streak += usize::from(last.is_some_and(|last| frame - last <= frames_apart));
                    own.frames += 1;
                    own.guessed_frames += usize::from(write.is_guessed);
                }
                let look = (frame.saturating_sub(1) as f64 * LOOKS_PER_SECOND / fps) as usize;
                own.changes.resize(own.changes.len().max(look + 1), 0.0);
                own.changes[look] += change(&write.old, &write.new);
                own.is_whole = matches!(write.new, Value::Number(_, Width::Int | Width::Long));
                if !write.is_local {
                    own.target = Some(write.name.clone());
                }
            };
            trial.subject.run_watched(&trial.play, fps, Some(Box::new(watch)));
        }
        let steps =
            by_span.take().into_iter().filter_map(|(span, both)| Some((outline.step_at(&span)?, both)));
        let fast = trial.run(FAST);
        Self {
            steps: steps.collect(),
            speed_up: fast.cap.map_or(fast.fps, |cap| cap.min(fast.fps)) / RATES[SLOW],
        }
    }

    /// Whether [`Self::rests_on_guess`] or [`Self::is_only_input_lag`] can hold at all, which needs no trace to tell.
    pub fn may_excuse(trial: &Trial, outline: &Outline) -> bool {
        trial.run(FAST).has_guessed
            || trial.play.nudge.is_some()
            || (!trial.play.keys.is_empty() && !trial.play.moves_mouse && outline.has_stepper())
    }

    pub fn activity(&self, step: usize) -> Option<&[Activity; 2]> {
        self.steps.get(&step)
    }

    /// Whether it ran in frame after frame, and not at events or in fixed steps.
    pub fn is_per_frame(&self, step: usize) -> bool {
        let least = (1.0 + self.speed_up) / 2.0;
        self.activity(step).is_some_and(|[slow, fast]| {
            // What ends after so many frames, or at a wall, has as many of them on each machine.
            let is_unbroken = |own: &Activity| own.frames > 5 && own.streak * 10 >= (own.frames - 1) * 9;
            (fast.frames > 3 && fast.frames as f64 > least * slow.frames as f64)
                || (self.speed_up > 1.5 && is_unbroken(slow) && is_unbroken(fast))
        })
    }

    /// The steps that wrote the very numbers that a track was drawn with. Names may not lead to them, as one object
    /// has many: `this.x` in its class, and `enemy.x` outside.
    fn origins(&self, track: &Track, ends: &[usize]) -> Vec<usize> {
        let changed = track.values.windows(2).filter(|pair| pair[0] != pair[1]).map(|pair| pair[1].to_bits());
        let changed: Vec<_> = changed.take(12).collect();
        let mut found = Vec::new();
        for (step, [slow, _]) in &self.steps {
            if changed.len() > 3
                && !ends.contains(step)
                && changed.iter().all(|bits| slow.values.contains(bits))
            {
                found.push(*step);
            }
        }
        sort_short(&mut found, |step| *step);
        found
    }

    /// The steps that change a track themselves.
    pub fn ends(&self, track: &Track, outline: &Outline) -> Vec<usize> {
        if track.sight.is_none() {
            let writers = outline.writers_of(outline.name_of(&track.name)).iter().copied();
            return writers.filter(|step| self.steps.contains_key(step)).collect();
        }
        let mut ends: Vec<_> = track.writers.iter().filter_map(|span| outline.step_at(span)).collect();
        // A reading names only the last writer of each frame.
        let target = |step: &usize| self.steps.get(step).and_then(|[slow, _]| slow.target.as_ref());
        let targets: Vec<_> = ends.iter().filter_map(target).collect();
        let is_alike = |step: &usize| target(step).is_some_and(|own| targets.contains(&own));
        let others: Vec<_> = (0..outline.steps.len()).filter(is_alike).collect();
        ends.extend(others);
        ends
    }

    /// The steps that reach a track and that ran, the first through which the machines part first.
    pub fn suspects(&self, track: &Track, outline: &Outline) -> Vec<usize> {
        let ends = self.ends(track, outline);
        let mut origins = if track.sight.is_some() { self.origins(track, &ends) } else { Vec::new() };
        origins.retain(|step| !outline.steps[*step].accumulates.is_empty() && !outline.steps[*step].is_loop);
        let mut suspects = outline.sources(&[&origins[..], &ends].concat(), true);
        let flows = outline.sources(if origins.is_empty() { &ends } else { &origins }, false);
        suspects.retain(|step| {
            let own = &outline.steps[*step];
            let is_silent_source = || {
                own.parts()
                    .into_iter()
                    .any(|part| outline.dialect.is_press(part) || outline.dialect.is_delta(part))
            };
            (self.steps.contains_key(step) && !own.is_loop) || ends.contains(step) || is_silent_source()
        });
        suspects.truncate(MOST_SUSPECTS);
        let rank = |step: usize| {
            let order = self.activity(step).map_or(usize::MAX, |[slow, _]| slow.order);
            let builds_up = !outline.steps[step].accumulates.is_empty() || ends.contains(&step);
            let parting = if builds_up { self.parting(step) } else { None };
            // A local is mostly built up afresh in each frame, unless a coroutine keeps it.
            let is_kept = outline.steps[step].function.is_some_and(|function| function.is_coroutine)
                || self.activity(step).is_some_and(|[slow, _]| slow.target.is_some());
            let is_idle =
                self.activity(step).is_none_or(|[slow, _]| slow.changes.iter().all(|size| *size == 0.0));
            // In a whole game much parts at once, and only some of it flows into this track.
            let is_aside = outline.script.language.semantics().has_globals
                && !(flows.contains(&step) && self.is_per_frame(step));
            let is_origin = origins.contains(&step) && self.is_per_frame(step);
            (parting.is_none(), !is_kept, !is_origin, is_aside, parting, is_idle, !builds_up, order)
        };
        let mut ranked: Vec<_> = suspects.into_iter().map(|step| (rank(step), step)).collect();
        sort_short(&mut ranked, |(rank, _)| *rank);
        ranked.into_iter().map(|(_, step)| step).collect()
    }

    /// The first look by which a step has changed its target by clearly different amounts.
    pub fn parting(&self, step: usize) -> Option<usize> {
        let both = self.activity(step)?;
        let mut sums = [0.0, 0.0];
        (0..both[0].changes.len().max(both[1].changes.len())).find(|look| {
            for (sum, own) in sums.iter_mut().zip(both) {
                *sum += own.changes.get(*look).unwrap_or(&0.0);
            }
            (sums[0] - sums[1]).abs()
                > 0.3_f64.min((self.speed_up - 1.0) / 3.0).max(0.1) * f64::max(sums[0], sums[1])
        })
    }

    /// Whether a track changes in every frame only because a condition was guessed.
    /// That may be an event of another file, which is true for one frame. Plain motion is no such event.
    pub fn rests_on_guess(&self, trial: &Trial, track: &Track, outline: &Outline) -> bool {
        let suspects = self.suspects(track, outline);
        let parts = |step: &&usize| self.is_per_frame(**step) && self.parting(**step).is_some();
        let Some(&first) = suspects.iter().find(parts).or(suspects.first()) else { return false };
        let Some([_, fast]) = self.activity(first) else { return false };
        let is_often_guessed = |step: &usize| {
            self.is_per_frame(*step)
                && self.activity(*step).is_some_and(|[_, own]| own.guessed_frames * 2 > own.frames)
        };
        // An event's timer may be what the guess sets.
        let is_guessed = is_often_guessed(&first)
            || trial.play.nudge.is_some()
            || (track.sight == Some(Sight::Count) && suspects.iter().any(is_often_guessed));
        if !is_guessed || !self.is_per_frame(first) {
            return false;
        }
        let step = &outline.steps[first];
        let most = if track.unit == Unit::Pixel { 12.0 } else { 0.5 };
        let is_small = fast.changes.iter().sum::<f64>() < most * fast.frames as f64;
        let is_steady = step.mentions(&["speed", "velocity", "lerp", "towards", "gravity", "deltatime"])
            || step.mentions(FORCE_WORDS);
        let is_kick = step.mentions(IMPULSE_WORDS) || step.mentions(&["jump", "knock"]);
        let is_fade = track.sight == Some(Sight::Other) && is_small;
        // A class that draws nothing itself still tells by a name what it moves.
        let name = track.name.rsplit(['.', '_']).next().unwrap_or_default();
        let is_place = is_axis(name) || has_word(name, &["angle", "rotation"]);
        let glides =
            track.sight.is_none() && is_place && fast.changes.iter().sum::<f64>() < 12.0 * fast.frames as f64;
        is_kick || !(is_fade || glides || (is_motion(track) && (is_small || is_steady)))
    }

    /// Whether fixed steps alone move a track, by keys that are only looked at once a frame.
    /// The steps then see a key a frame sooner or later, which a spin or a bounce can blow up to any size.
    pub fn is_only_input_lag(&self, trial: &Trial, track: &Track, outline: &Outline) -> bool {
        let Some((_, stepper)) = outline.dialect.callbacks else { return false };
        let ends = self.ends(track, outline);
        let is_harmless = |index: usize| {
            let (step, parts) = (&outline.steps[index], outline.steps[index].parts());
            let is_stepped = outline.runs_in(index, stepper) && !self.is_per_frame(index);
            let builds_up =
                !step.accumulates.is_empty() || (ends.contains(&index) && self.parting(index).is_some());
            // Only a press that is stored in every frame can then be overwritten.
            let is_press_kept =
                outline.dialect.keeps_presses && (step.test.is_some() || outline.runs_in(index, stepper));
            (is_press_kept || !parts.iter().any(|part| outline.dialect.is_press(part)))
                && (is_stepped
                    || !(builds_up || parts.into_iter().any(|part| outline.dialect.is_delta(part))))
        };
        !trial.play.keys.is_empty()
            && !trial.play.moves_mouse
            && ends.iter().any(|step| outline.runs_in(*step, stepper))
            && self.suspects(track, outline).into_iter().all(is_harmless)
    }
}

fn change(old: &Value, new: &Value) -> f64 {
    let size = match (old, new) {
        (Value::Number(old, _), Value::Number(new, _)) => (new - old).abs(),
        (Value::Vector(old), Value::Vector(new)) => {
            old.parts.iter().zip(new.parts).map(|(old, new)| f64::from((new - old).abs())).sum()
        }
        _ => 0.0,
    };
    if size.is_finite() { size } else { 0.0 }
}
