//! Names the lines to blame, and tries edits on them until one cures the quantity.

use super::dialect::{Dialect, FORCE_WORDS, IMPULSE_WORDS, VELOCITY_WORDS, WAIT_WORDS, WORLD_STEP};
use super::edit::{Edit, Editor, Proposal, Remedy};
use super::judge::{SLOW, Trial, is_motion};
use super::outline::{end_name, is_axis, parts};
use super::replay::Replays;
use super::survey::{Graded, Survey};
use super::trace::Trace;
use super::track::Track;
use crate::grade::Grade;
use crate::script::machine::Sight;
use crate::script::player::AskedKey;
use crate::script::syntax::{Expression, Form, Operator};
use crate::script::words::has_word;
use std::rc::Rc;

const MOST_CAUSES: usize = 12;
/// For one quantity: how many edits are tried alone, and how many of them together.
const MOST_ALONE: usize = 10;
const MOST_TOGETHER: usize = 4;
/// How many sound plays are repeated, to see that an edit does not break them.
const MOST_REPLAYS: usize = 4;

/// A kind of fault. Its message is `check-cause-ID`.
#[derive(Clone, Copy, PartialEq)]
pub struct Kind {
    pub id: &'static str,
    /// The link pairs of the scene that explains it.
    pub scene: &'static str,
    /// The slug of the guide's page on it.
    pub guide: &'static str,
}

impl Kind {
    const fn new(id: &'static str, scene: &'static str, guide: &'static str) -> Self {
        Self { id, scene, guide }
    }
}

const PER_FRAME_MOVE: Kind = Kind::new("per-frame-move", "scene=motion", "faster-computer");
const PER_FRAME_CHANGE: Kind = Kind::new("per-frame-change", "scene=motion", "faster-computer");
const WHOLE_NUMBER: Kind = Kind::new("whole-number", "scene=gallery&bug=whole-pixel", "whole-pixels");
const FRAME_COUNT: Kind = Kind::new("frame-count", "scene=timers", "fire-rate");
const PER_FRAME_EVENT: Kind = Kind::new("per-frame-event", "scene=timers", "fire-rate");
const CHANCE: Kind = Kind::new("per-frame-chance", "scene=gallery&bug=chance", "random-chance");
const STEP_PER_FRAME: Kind =
    Kind::new("step-per-frame", "scene=motion&view=focus&lane=fixed&gameloop=1", "update-or-fixed-update");
const WHOLE_MOVE: Kind = Kind::new("per-frame-whole-move", "scene=motion", "whole-pixels");
const FORCE: Kind = Kind::new("force-in-update", "scene=motion", "update-or-fixed-update");
const SHARE: Kind = Kind::new("lerp-share", "scene=follow", "camera-lerp");
const DAMPING: Kind = Kind::new("per-frame-damping", "scene=gallery&bug=friction", "friction");
const MOUSE: Kind = Kind::new("mouse-delta", "scene=gallery&bug=mouse", "multiply-by-delta-time");
const VELOCITY: Kind = Kind::new("velocity-delta", "scene=gallery&bug=dt-twice", "multiply-by-delta-time");
const IMPULSE: Kind = Kind::new("impulse-delta", "scene=gallery&bug=dt-twice", "multiply-by-delta-time");
const TWICE: Kind = Kind::new("delta-twice", "scene=gallery&bug=dt-twice", "multiply-by-delta-time");
const NEEDLESS: Kind = Kind::new("needless-delta", "scene=gallery&bug=dt-twice", "multiply-by-delta-time");
const FIXED_DELTA: Kind = Kind::new("fixed-delta-in-update", "scene=motion", "update-or-fixed-update");
const PRESS_IN_STEP: Kind = Kind::new("press-in-fixed-step", "scene=input", "lost-key-presses");
const PRESS_OVERWRITTEN: Kind = Kind::new("press-overwritten", "scene=input", "lost-key-presses");
const MOUSE_IN_STEP: Kind = Kind::new("mouse-in-fixed-step", "scene=input", "update-or-fixed-update");
const TIMER: Kind = Kind::new("timer-overshoot", "scene=timers&compare=waits", "fire-rate");
const BLEND: Kind = Kind::new("lerp-delta", "scene=follow", "camera-lerp");
const EULER: Kind = Kind::new("step-error", "scene=fall", "jump-height");
const OTHER: Kind = Kind::new("other", "scene=motion", "index");

impl Kind {
    pub fn loses_presses(self) -> bool {
        self == PRESS_IN_STEP || self == PRESS_OVERWRITTEN
    }
}

pub struct Blame {
    pub step: usize,
    pub kind: Kind,
    pub cure: Option<Cure>,
}

/// Edits that have been run, and the grade that they gave the quantity.
#[derive(Clone)]
pub struct Cure {
    pub edits: Vec<Edit>,
    pub grade: Grade,
    pub quantity: Rc<str>,
}

pub struct Inquiry<'a> {
    pub survey: &'a Survey,
    pub editor: Editor<'a>,
    pub replays: &'a Replays<'a>,
}

impl Inquiry<'_> {
    /// `ranked` has the worst quantity first.
    pub fn blames(&self, ranked: &[Graded]) -> Vec<Blame> {
        let mut blames: Vec<Blame> = Vec::new();
        let outline = self.editor.outline;
        for (place, graded) in ranked.iter().enumerate() {
            let trial = &self.survey.trials[graded.trial];
            let is_due = graded.verdict.grade == Grade::Depends
                || (place == 0 && graded.verdict.grade == Grade::Slightly);
            if !is_due || blames.len() >= MOST_CAUSES || trial.subject.budget.is_spent() {
                break;
            }
            let track = self.survey.track(graded);
            let known = all_edits(&blames);
            if !known.is_empty() && self.grade_with(graded, &known, true).is_some() {
                continue;
            }
            let trace = self.survey.trace(graded.trial, outline);
            let case =
                Case { inquiry: self, graded, trial, track, trace, suspects: trace.suspects(track, outline) };
            let is_known = |step: &usize| blames.iter().any(|blame| blame.step == *step);
            let mut found = if graded.verdict.grade == Grade::Depends { case.cured() } else { Vec::new() };
            if found.is_empty() && !case.suspects.first().is_some_and(is_known) {
                found.extend(case.uncured());
            }
            // An edit may cure this quantity, though it could not be tried on an earlier one.
            blames.retain(|old| {
                old.cure.is_some() || found.iter().all(|new| new.step != old.step || new.cure.is_none())
            });
            found.retain(|new| blames.iter().all(|old| old.step != new.step));
            blames.extend(found);
        }
        // A world that runs at the wrong pace is behind whatever else has no plain cause.
        if blames.iter().any(|blame| blame.kind == STEP_PER_FRAME) {
            blames.retain(|blame| blame.kind != OTHER && blame.kind != TIMER);
        }
        blames
    }

    /// The quantity's grade with these edits, if they cure it.
    fn grade_with(&self, graded: &Graded, edits: &[Edit], may_feel_different: bool) -> Option<Grade> {
        let (original, track) = (&self.survey.trials[graded.trial], self.survey.track(graded));
        let trial = self.replays.of(graded.trial, edits)?;
        if !may_feel_different && (!original.feels_like(&trial, track) || trial.is_plainly_apart(track)) {
            return None;
        }
        let grade = trial.judge(track).grade;
        let had_error = original.runs_so_far().any(|run| run.has_error);
        let is_sound = trial.runs_so_far().all(|run| run.stop.is_none() && (had_error || !run.has_error))
            && !trial.subject.budget.is_spent();
        (is_sound && matches!(grade, Grade::Same | Grade::Slightly)).then_some(grade)
    }

    fn breaks_others(&self, edits: &[Edit]) -> bool {
        let survey = self.survey;
        let sound = survey.graded.iter().filter(|graded| graded.verdict.grade != Grade::Depends);
        let sound: Vec<_> = sound.filter(|graded| survey.trials[graded.trial].play.tap.is_none()).collect();
        sound.chunk_by(|a, b| a.trial == b.trial).take(MOST_REPLAYS).any(|group| {
            let Some(trial) = self.replays.of(group[0].trial, edits) else { return true };
            let mut tracks = group.iter().map(|graded| survey.track(graded));
            let original = &survey.trials[group[0].trial];
            tracks.any(|track| !trial.repeats(original, track) && trial.judge(track).grade == Grade::Depends)
        })
    }
}

pub fn all_edits(blames: &[Blame]) -> Vec<Edit> {
    each_once(blames.iter().filter_map(|blame| blame.cure.as_ref()).flat_map(|cure| &cure.edits))
}

fn each_once<'a>(all: impl Iterator<Item = &'a Edit>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for edit in all {
        if !edits.contains(edit) {
            edits.push(edit.clone());
        }
    }
    edits
}

fn adds(expression: &Expression) -> bool {
    matches!(expression.form, Form::Assign { operator: Some(Operator::Add | Operator::Subtract), .. })
}

/// Whether it only keeps some parts of a vector and replaces the others, as in `v = new Vector2(pace, v.y)`.
fn replaces_parts(expression: &Expression) -> bool {
    let Form::Assign { operator: None, value, .. } = &expression.form else { return false };
    let is_sum =
        |part: &Expression| matches!(part.form, Form::Binary(_, Operator::Add | Operator::Subtract, _));
    let is_made = matches!(value.form, Form::New { .. })
        || end_name(value).is_some_and(|name| name.starts_with("Vector"));
    is_made && !parts(value).into_iter().any(is_sum)
}

/// One quantity that differs in one play.
struct Case<'a> {
    inquiry: &'a Inquiry<'a>,
    graded: &'a Graded,
    trial: &'a Trial,
    track: &'a Track,
    trace: &'a Trace,
    suspects: Vec<usize>,
}

impl Case<'_> {
    fn proposals(&self) -> Vec<Proposal> {
        let mut proposals: Vec<_> =
            self.suspects.iter().flat_map(|step| self.inquiry.editor.proposals(*step)).collect();
        // Only then would a fraction fail to compile.
        let is_typed = self.trial.subject.script.language.semantics().is_typed;
        proposals.retain(|proposal| {
            let is_whole =
                is_typed && self.trace.activity(proposal.step).is_some_and(|[slow, _]| slow.is_whole);
            match proposal.remedy {
                Remedy::Scale if !is_typed && self.only_places(proposal.step) => false,
                Remedy::Latch => !self.trial.play.keys.is_empty(),
                Remedy::DropDelta if self.needs_its_delta(proposal.step) => false,
                Remedy::DropDelta | Remedy::UseFrameDelta => !self.is_in_fixed_step(proposal.step),
                _ => {
                    !is_whole
                        && !self.is_in_fixed_step(proposal.step)
                        && self
                            .trace
                            .activity(proposal.step)
                            .is_some_and(|[slow, fast]| slow.frames.max(fast.frames) > 1)
                }
            }
        });
        proposals.truncate(MOST_ALONE);
        proposals
    }

    /// Whether it would build something up by the frame without the only delta that it has. The mouse needs none.
    fn needs_its_delta(&self, step: usize) -> bool {
        let (play, own) = (&self.trial.play, &self.inquiry.editor.outline.steps[step]);
        let builds_up = !own.accumulates.is_empty()
            && !own.expressions.iter().any(|expression| replaces_parts(expression));
        builds_up
            && self.trace.is_per_frame(step)
            && !(play.moves_mouse || play.turns_wheel() || self.reaches(FORCE_WORDS))
            && self.deltas() < 2
    }

    /// How many stand on the way to the quantity.
    fn deltas(&self) -> usize {
        let outline = self.inquiry.editor.outline;
        let parts = self.suspects.iter().flat_map(|step| outline.steps[*step].parts());
        parts.filter(|part| !matches!(part.form, Form::Cast(..)) && outline.dialect.is_delta(part)).count()
    }

    /// Whether it only puts a lasting variable where it is on every machine, as in `ball.x = paddle.x + 20`.
    fn only_places(&self, index: usize) -> bool {
        let step = &self.inquiry.editor.outline.steps[index];
        let is_assignment = |own: &&Expression| matches!(&own.form, Form::Assign { value, .. } if matches!(value.form, Form::Binary(..)));
        step.accumulates.is_empty()
            && step.expressions.first().is_some_and(is_assignment)
            && step.writes.iter().any(|name| is_axis(name))
            && self.trace.parting(index).is_none()
    }

    fn is_in_fixed_step(&self, step: usize) -> bool {
        self.inquiry.editor.outline.is_in_stepper(step) && !self.trace.is_per_frame(step)
    }

    /// The fewest edits that cure the quantity, as a blame for each.
    fn cured(&self) -> Vec<Blame> {
        let proposals = self.proposals();
        let mut sets: Vec<Vec<&Proposal>> = proposals.iter().map(|proposal| vec![proposal]).collect();
        let mut firsts: Vec<_> = proposals.iter().collect();
        firsts.dedup_by_key(|proposal| proposal.step);
        let has_parted = |proposal: &&Proposal| {
            proposal.remedy != Remedy::DropDelta && self.trace.parting(proposal.step).is_some()
        };
        let parted: Vec<_> = firsts.iter().copied().filter(has_parted).collect();
        firsts.truncate(MOST_TOGETHER);
        for (index, first) in firsts.iter().enumerate() {
            sets.extend(firsts[index + 1..].iter().map(|second| vec![*first, *second]));
        }
        sets.extend([parted, firsts].into_iter().filter(|set| set.len() > 2));
        for set in sets {
            let edits = each_once(set.iter().flat_map(|proposal| &proposal.edits));
            // These were wrong at 60 FPS too: presses or fractions were lost, and a step is no sixtieth of a second.
            let keeps_feel = set.iter().all(|proposal| {
                !matches!(proposal.remedy, Remedy::Latch | Remedy::UseFrameDelta | Remedy::KeepFraction)
            });
            let Some(grade) = self.inquiry.grade_with(self.graded, &edits, !keeps_feel) else { continue };
            if self.inquiry.breaks_others(&edits) {
                continue;
            }
            let cure = Cure { edits, grade, quantity: self.track.name.clone() };
            let blame =
                |own: &&Proposal| Blame { step: own.step, kind: self.kind_of(own), cure: Some(cure.clone()) };
            return set.iter().map(blame).collect();
        }
        Vec::new()
    }

    fn reaches(&self, words: &[&str]) -> bool {
        let outline = self.inquiry.editor.outline;
        self.trace.ends(self.track, outline).iter().any(|step| outline.steps[*step].mentions(words))
    }

    fn kind_of(&self, proposal: &Proposal) -> Kind {
        let steps = &self.inquiry.editor.outline.steps;

        match proposal.remedy {
            Remedy::Scale if steps[proposal.step].mentions(FORCE_WORDS) => FORCE,
            Remedy::Scale if is_motion(self.track) => PER_FRAME_MOVE,
            Remedy::Scale => PER_FRAME_CHANGE,
            Remedy::KeepFraction => WHOLE_NUMBER,
            Remedy::PowerOfShare => SHARE,
            Remedy::PowerOfFactor => DAMPING,
            Remedy::UseFrameDelta => FIXED_DELTA,
            Remedy::Latch if self.is_in_fixed_step(proposal.step) => PRESS_IN_STEP,
            Remedy::Latch => PRESS_OVERWRITTEN,
            Remedy::DropDelta if self.trial.play.moves_mouse => MOUSE,
            Remedy::DropDelta if self.reaches(IMPULSE_WORDS) || self.reaches(FORCE_WORDS) => IMPULSE,
            Remedy::DropDelta if self.deltas() > 1 => TWICE,
            Remedy::DropDelta if self.reaches(VELOCITY_WORDS) => VELOCITY,
            Remedy::DropDelta => NEEDLESS,
        }
    }

    /// The step that starts a wait afresh, on the way to this one.
    fn timer(&self, first: usize) -> Option<usize> {
        let steps = &self.inquiry.editor.outline.steps;
        // Without types, the 0 of `wait = 0` is whole even where the wait is not.
        let is_typed = self.trial.subject.script.language.semantics().is_typed;
        let resets = |index: &usize| {
            let step = &steps[*index];
            let is_tested = |guard: usize| step.writes.iter().any(|name| steps[guard].reads.contains(name));
            step.accumulates.is_empty()
                && step.guard.is_some_and(is_tested)
                && self
                    .trace
                    .activity(*index)
                    .is_some_and(|[slow, _]| slow.frames > 1 && !(is_typed && slow.is_whole))
        };
        let method = |step: &usize| steps[*step].function.map(|function| function.span.start);
        let waits = |step: &usize| method(step) == method(&first) && steps[*step].mentions(WAIT_WORDS);
        self.suspects.iter().copied().find(resets).or_else(|| (0..steps.len()).find(waits))
    }

    /// The line to blame where no edit helps.
    fn uncured(&self) -> Option<Blame> {
        let editor = &self.inquiry.editor;
        let steps = &editor.outline.steps;
        let blame = |step: usize, kind| Some(Blame { step, kind, cure: None });
        let find = |test: &dyn Fn(usize) -> bool| self.suspects.iter().copied().find(|step| test(*step));
        let has = |step: usize, test: fn(&Dialect, &_) -> bool| {
            steps[step].parts().into_iter().any(|part| test(editor.outline.dialect, part))
        };
        let first = *self.suspects.first()?;
        if self.graded.verdict.means.is_some() && !is_motion(self.track) {
            let guard = steps[first].guard.filter(|guard| steps[*guard].mentions(&["rand"]));
            return blame(guard.unwrap_or(first), CHANCE);
        }
        let ends = self.trace.ends(self.track, editor.outline);
        let is_rare = ends.iter().all(|step| !self.trace.is_per_frame(*step));
        let is_pressed = |asked: &AskedKey| asked.for_edge && self.trial.play.keys.contains(&asked.key);
        if is_rare
            && self.trial.run(SLOW).asked.iter().any(is_pressed)
            && self.graded.verdict.grade == Grade::Depends
        {
            if !editor.outline.dialect.keeps_presses
                && let Some(step) = find(&|step| has(step, Dialect::is_press) && self.is_in_fixed_step(step))
            {
                return blame(step, PRESS_IN_STEP);
            }
            if ends.iter().any(|step| self.is_in_fixed_step(*step))
                && let Some(step) = find(&|step| has(step, Dialect::is_press) && !self.is_in_fixed_step(step))
            {
                return blame(step, PRESS_OVERWRITTEN);
            }
        }
        if self.trial.play.moves_mouse
            && self.graded.verdict.grade == Grade::Depends
            && ends.iter().all(|step| self.is_in_fixed_step(*step))
            && let Some(step) = find(&|step| {
                steps[step].mentions(&["relative", "getaxis", "readvalue", "mousepositiondelta"])
            })
        {
            return blame(step, MOUSE_IN_STEP);
        }
        let steps_world = |step: usize| {
            steps[step]
                .expressions
                .iter()
                .any(|own| matches!(own.form, Form::Call { .. }) && end_name(own) == Some(WORLD_STEP))
                && self.trace.is_per_frame(step)
                && (step == first || !has(step, Dialect::is_delta))
        };
        if let Some(step) = find(&steps_world) {
            return blame(step, STEP_PER_FRAME);
        }
        let is_whole = |step: usize| self.trace.activity(step).is_some_and(|[slow, _]| slow.is_whole);
        if let Some(step) = find(&|step| {
            is_whole(step) && !steps[step].accumulates.is_empty() && has(step, Dialect::is_delta)
        }) {
            return blame(step, WHOLE_NUMBER);
        }
        let is_whole = is_whole(first);

        let counts_frames = self.trace.is_per_frame(first) && self.trace.parting(first).is_some();
        if (is_rare || !self.trace.is_per_frame(first))
            && !counts_frames
            && let Some(step) = self.timer(first)
        {
            return blame(step, TIMER);
        }
        if !counts_frames && self.graded.verdict.means.is_none() && self.trial.fades(self.track) {
            if let Some(step) = find(&|step| steps[step].mentions(&["lerp"]) && has(step, Dialect::is_delta))
            {
                return blame(step, BLEND);
            }
            let speed_changes =
                find(&|step| !ends.contains(&step) && !steps[step].accumulates.is_empty()).is_some();
            if let Some(step) = find(&|step| ends.contains(&step) && has(step, Dialect::is_delta))
                && speed_changes
                && is_motion(self.track)
            {
                return blame(step, EULER);
            }
        }
        if self.graded.verdict.grade != Grade::Depends {
            return None;
        }
        let likeliest =
            self.proposals().into_iter().find(|own| own.step == first && own.remedy != Remedy::DropDelta);
        let counts_events =
            self.track.sight == Some(Sight::Count) && self.trial.run(SLOW).track(self.track).is_some();
        let kind = match likeliest {
            _ if !self.trace.is_per_frame(first) => OTHER,
            _ if counts_events && ends.contains(&first) => PER_FRAME_EVENT,
            _ if is_whole
                && is_motion(self.track)
                && editor.outline.sources(&ends, false).contains(&first)
                && steps[first]
                    .writes
                    .iter()
                    .all(|name| !has_word(name, &["time", "count", "frame", "tick"])) =>
            {
                WHOLE_MOVE
            }
            _ if is_whole => FRAME_COUNT,
            Some(proposal) if !has(first, Dialect::is_delta) => self.kind_of(&proposal),
            None if self.deltas() == 0 && steps[first].expressions.iter().any(|own| adds(own)) => {
                if is_motion(self.track) { PER_FRAME_MOVE } else { PER_FRAME_CHANGE }
            }
            _ => OTHER,
        };
        blame(first, kind)
    }
}
