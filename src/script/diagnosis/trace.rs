//! Finds the writes through which the slow and the fast machine part.

use super::activity::Activity;
use super::dialect::{FORCE_WORDS, IMPULSE_WORDS};
use super::judge::{FAST, RATES, SLOW, Trial, is_motion};
use super::nudge::Nudge;
use super::outline::{Outline, Step, is_axis, turns_round};
use super::track::Track;
use crate::order::sort_short;
use crate::script::machine::Sight;
use crate::script::words::has_word;
use crate::text::Unit;
use rustc_hash::FxHashMap;

const MOST_SUSPECTS: usize = 40;

/// Each step's activity on the slow and the fast machine.
pub struct Trace {
    steps: FxHashMap<usize, [Activity; 2]>,
    /// How many times as many frames the game makes on the fast one.
    speed_up: f64,
}

impl Trace {
    pub fn new(trial: &Trial, outline: &Outline) -> Self {
        let mut steps = FxHashMap::<usize, [Activity; 2]>::default();
        for (side, rate) in [SLOW, FAST].into_iter().enumerate() {
            let log = trial
                .run(rate)
                .log
                .clone()
                .or_else(|| trial.subject.run_logged(&trial.play, RATES[rate]).log);
            for (span, activity) in log.unwrap_or_default().0 {
                if let Some(step) = outline.step_at(&span) {
                    steps.entry(step).or_default()[side] = activity;
                }
            }
        }
        let fast = trial.run(FAST);
        Self { steps, speed_up: fast.cap.map_or(fast.fps, |cap| cap.min(fast.fps)) / RATES[SLOW] }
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
            let order =
                self.activity(step).and_then(|[slow, fast]| slow.order.or(fast.order)).unwrap_or(usize::MAX);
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
            (
                parting.is_none(),
                !(is_kept || is_origin),
                !is_origin,
                is_aside,
                parting,
                is_idle,
                !builds_up,
                order,
            )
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
        // Names do not tell `velocity.x` from `velocity.y`, but the log does.
        let writes_it = |step: &&usize| {
            track.sight.is_none()
                && self.activity(**step).is_some_and(|[slow, _]| slow.target.as_ref() == Some(&track.name))
        };
        let own = suspects.iter().filter(writes_it).find(parts);
        let Some(&first) = own.or_else(|| suspects.iter().find(parts)).or(suspects.first()) else {
            return false;
        };
        let Some([slow, fast]) = self.activity(first) else { return false };
        // What one call has set going, and what then ends after so many frames, is the script's own doing.
        let is_set_going = match &trial.play.nudge {
            Some(Nudge::Set(name, _)) => outline.steps[first].accumulates.contains(&&**name),
            nudge => matches!(nudge, Some(Nudge::Call(_))),
        };
        let runs_out = is_set_going && slow.frames == fast.frames;
        let is_often_guessed = |step: &usize| {
            self.is_per_frame(*step)
                && self.activity(*step).is_some_and(|[_, own]| own.guessed_frames * 2 > own.frames)
        };
        // No wall is met in every frame, and a body's steps see such turns by luck.
        let turns = |step: &usize| outline.steps[*step].expressions.iter().any(|own| turns_round(own));
        if track.is_stepped && suspects.iter().any(|step| turns(step) && is_often_guessed(step)) {
            return true;
        }
        // Nor is a new way drawn by lot in every frame.
        let draws = |step: &usize| outline.steps[*step].mentions(&["rand"]) && is_often_guessed(step);
        let moves_in_time = |step: &usize| {
            !outline.steps[*step].accumulates.is_empty() && outline.has_delta(&outline.steps[*step])
        };
        if suspects.iter().any(draws) && suspects.iter().any(moves_in_time) && is_motion(track) {
            return true;
        }
        // An event's timer may be what the guess sets.
        let is_guessed = is_often_guessed(&first)
            || (trial.play.is_staged() && !runs_out)
            || (track.sight == Some(Sight::Count) && suspects.iter().any(is_often_guessed));
        let step = &outline.steps[first];
        // A row of hearts moves with the health that it shows.
        let is_tally =
            step.accumulates.iter().any(|name| has_word(name, &["health", "lives", "score", "coin", "ammo"]));
        if !is_guessed || !self.is_per_frame(first) {
            // Three lives are gone in three frames.
            return is_guessed && is_tally && fast.streak + 1 == fast.frames && fast.streak > 0;
        }
        let is_in_pixels = track.unit == Unit::Pixel || outline.script.language.semantics().has_globals;
        let most = if is_in_pixels && is_motion(track) { 12.0 } else { 0.5 };
        let stride = fast.changes.iter().sum::<f64>() / fast.writes as f64;
        let is_small = stride < most;
        let is_steady =
            step.mentions(&["speed", "veloc", "vitesse", "lerp", "towards", "gravity", "deltatime"])
                || step.mentions(FORCE_WORDS);
        let is_kick = step.mentions(IMPULSE_WORDS)
            || (step.mentions(&["jump", "knock"])
                && !step.accumulates.iter().any(|name| has_word(name, &["pos"])));
        let is_fade = track.sight == Some(Sight::Other) && (is_small || track.name.ends_with(".a"));
        // A class that draws nothing itself still tells by a name what it moves.
        let name = track.name.rsplit(['.', '_']).next().unwrap_or_default();
        let is_place =
            is_axis(name) || has_word(name, &["angle", "rotation", "pos"]) || track.name.contains(".pos.");
        let glides = track.sight.is_none()
            && is_place
            && ((is_steady && !has_word(&track.name, &["vel"])) || stride < 12.0);
        // No event is answered by one turn of a blend, or one tick of a wait.
        let is_wait = |name: &&str| {
            has_word(name, &["delay", "timer", "cooldown", "iter", "frame", "tick", "wait", "ttl"])
        };
        let is_turn = step.mentions(&["lerp"])
            || (step.accumulates.iter().any(is_wait)
                && (step.reads.len() < 3 || step.mentions(&["animationspeed"])));
        let lasts = is_turn && track.sight != Some(Sight::Count);
        is_kick || is_tally || !(is_fade || glides || lasts || (is_motion(track) && (is_small || is_steady)))
    }

    /// Whether a body is pushed in every frame, and so harder on the fast machine.
    pub fn is_pushed_per_frame(&self, track: &Track, outline: &Outline) -> bool {
        let pushes = |step: usize| {
            is_push(&outline.steps[step]) && self.is_per_frame(step) && self.parting(step).is_some()
        };
        self.ends(track, outline).into_iter().any(pushes)
    }

    /// Whether fixed steps alone move a track, by keys that are only looked at once a frame.
    /// The steps then see a key a frame sooner or later, which a spin or a bounce can blow up to any size.
    pub fn is_only_input_lag(&self, track: &Track, outline: &Outline) -> bool {
        let ends = self.ends(track, outline);
        let is_harmless = |index: usize| {
            let (step, parts) = (&outline.steps[index], outline.steps[index].parts());
            let is_stepped = outline.is_in_stepper(index) && !self.is_per_frame(index);
            let builds_up =
                !step.accumulates.is_empty() || (ends.contains(&index) && self.parting(index).is_some());
            // Only a press that is stored in every frame can then be overwritten.
            let is_press_kept =
                outline.dialect.keeps_presses && (step.test.is_some() || outline.is_in_stepper(index));
            (is_press_kept || !parts.iter().any(|part| outline.dialect.is_press(part)))
                && (is_stepped
                    || !(builds_up || parts.into_iter().any(|part| outline.dialect.is_delta(part))))
        };
        ends.iter().any(|step| outline.is_in_stepper(*step))
            && self.suspects(track, outline).into_iter().all(is_harmless)
    }
}

pub fn is_push(step: &Step) -> bool {
    step.mentions(FORCE_WORDS) || step.mentions(IMPULSE_WORDS)
}
