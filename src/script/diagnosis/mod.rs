//! From a script to its report.
//!
//! The `survey` chooses what to `play`, the `judge` grades each quantity, the `sieve` drops what our own play brought
//! about, a `trace` finds where the machines part, and `cause` tries each `edit` that might cure it. All of it spends
//! one budget, so it always ends.

mod activity;
mod cause;
mod dialect;
mod edit;
mod evidence;
#[cfg(test)]
mod fragment_tests;
#[cfg(test)]
mod idiom_tests;
mod judge;
#[cfg(test)]
mod library_tests;
#[cfg(test)]
mod luck_tests;
mod nudge;
mod outline;
mod play;
mod replay;
mod series;
mod sieve;
#[cfg(test)]
mod stand_in_tests;
mod survey;
#[cfg(test)]
mod tests;
mod trace;
mod track;
mod view;
mod wording;

use super::LONGEST_SCRIPT_BYTES;
use super::machine::{Leeway, Roster, Sight, is_for_drawing};
use super::parse::{Detected, detect, language_for, parse};
use super::report::{Cause, Engine, Fix, Report};
use crate::grade::Grade;
use crate::order::sort_short;
use crate::text::{Message, Texts, excerpt, msg};
use cause::{Blame, Cure, Inquiry};
use dialect::Dialect;
use edit::{Edit, Editor};
use outline::Outline;
use play::{Budget, Subject};
use replay::Replays;
use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;
use survey::{Graded, Survey};
use wording::Shown;

/// In fuel: for finding the verdict, for its causes and fixes, and for the runs that are only shown.
const SURVEY_BUDGET: u64 = 16_000_000;
const CAUSE_BUDGET: u64 = 10_000_000;
const SHOW_BUDGET: u64 = 16_000_000;
const MOST_GRADED: usize = 400;
const MOST_QUANTITIES: usize = 24;
const MOST_ASSUMPTIONS: usize = 60;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// `None` tells it from the text.
    pub engine: Option<Engine>,
    /// The user's own numbers for assumptions, by name.
    pub values: Vec<(String, f64)>,
    /// Leaves out the report's `motion`, which takes further runs and which only a screen can show.
    pub skips_motion: bool,
}

pub fn diagnose(text: &str, options: &Options, texts: &Texts) -> Report {
    examine(text, options, texts).0
}

/// The script with every fix that was found.
pub fn mend(text: &str, options: &Options, texts: &Texts) -> String {
    edit::apply(text, &examine(text, options, texts).1).0
}

fn examine(text: &str, options: &Options, texts: &Texts) -> (Report, Vec<Edit>) {
    let mut report = Report { verdict: Grade::Unknown.id(), ..Report::default() };
    let engine = match engine_of(text, options) {
        Ok(engine) => engine,
        Err(reason) => return (Report { sentence: texts.get(&reason), ..report }, Vec::new()),
    };
    report.engine = Some(engine);
    let script = Rc::new(parse(text, language_for(engine, text)));
    let outline = Outline::new(&script, Dialect::of(engine, script.language));
    let values = options.values.iter().map(|(name, value)| (name.as_str().into(), *value)).collect();
    let budget = Budget::new(SURVEY_BUDGET);
    let subject =
        Subject { script: script.clone(), engine, values, roster: Roster::default(), budget: budget.clone() };
    let lines = Lines::new(text);
    let survey = best_survey(&subject, &outline, &lines);
    let ranked = ranked(&survey);
    if let Some(reason) = evidence::lack(&survey, &outline, &lines) {
        report.sentence = texts.get(&reason);
        add_notes(&mut report, &survey, 0, &lines, texts);
        return (report, Vec::new());
    }
    add_notes(&mut report, &survey, ranked[0].trial, &lines, texts);
    budget.refill(SHOW_BUDGET);
    let shown = |own: &Graded| Shown {
        trial: &survey.trials[own.trial],
        track: survey.track(own),
        verdict: own.verdict,
    };
    let worst = shown(&ranked[0]);
    report.verdict = worst.verdict.grade.id();
    report.sentence = texts.get(&worst.sentence());
    report.played = wording::played(&worst.trial.play, &|byte| lines.at(byte), texts);
    report.motion = (!options.skips_motion).then(|| worst.motion());
    let mut names = HashSet::new();
    let each_once = ranked.iter().filter(|graded| names.insert(&graded.name)).take(MOST_QUANTITIES);
    report.quantities = each_once.map(|graded| shown(graded).quantity(texts)).collect();

    budget.refill(CAUSE_BUDGET);
    let editor = Editor { text, outline: &outline };
    let replays = Replays::new(text, &survey.trials);
    let blames = Inquiry { survey: &survey, editor, replays: &replays }.blames(&ranked);
    for blame in &blames {
        let cause = cause_of(blame, lines.at(outline.steps[blame.step].span.start), text, texts);
        report.causes.push(cause);
    }
    if let (Some(first), Grade::Depends) = (report.causes.first(), worst.verdict.grade) {
        let blame = msg!("check-says-line", line = first.line, others = report.causes.len() - 1);
        report.sentence = format!("{} {}", report.sentence, texts.get(&blame));
        if blames[0].kind.loses_presses() {
            report.sentence = format!("{} {}", texts.get(&msg!("check-says-press")), report.sentence);
        }
    }
    if let Some(cap) = worst.trial.run(judge::FAST).cap.filter(|cap| *cap < judge::RATES[judge::FAST]) {
        report.sentence =
            format!("{} {}", report.sentence, texts.get(&wording::cap(cap, worst.verdict.grade)));
    }
    let edits = cause::all_edits(&blames);
    if let Some(motion) = &mut report.motion
        && !edits.is_empty()
    {
        if budget.is_spent() {
            replays.forget();
        }
        budget.refill(SHOW_BUDGET);
        motion.fixed = replays.of(ranked[0].trial, &edits).and_then(|mended| worst.values_in(&mended));
    }
    (report, edits)
}

/// A liberty is taken only where there would be no verdict otherwise.
fn best_survey(subject: &Subject, outline: &Outline, lines: &Lines) -> Survey {
    let is_enough = |survey: &Survey| evidence::lack(survey, outline, lines).is_none();
    let plain = Survey::new(subject, outline, Leeway::None);
    let runs = || plain.trials.iter().map(|trial| trial.run(judge::SLOW));
    let second = if is_enough(&plain) {
        None
    } else if plain.is_cut_short || runs().any(|run| run.stop.is_some()) {
        subject.budget.refill(SURVEY_BUDGET / 4);
        // What was left out may hold a fault, so only one that shows is believed.
        let has_drawing = outline.functions.iter().any(|function| is_for_drawing(function));
        let survey = has_drawing.then(|| Survey::new(subject, outline, Leeway::NoDrawing));
        survey.filter(|survey| survey.grade() == Grade::Depends)
    } else {
        runs()
            .any(|run| run.has_lookups)
            .then(|| Survey::new(subject, outline, Leeway::Lookups))
            .filter(is_enough)
    };
    second.unwrap_or(plain)
}

fn engine_of(text: &str, options: &Options) -> Result<Engine, Message> {
    if text.len() > LONGEST_SCRIPT_BYTES {
        return Err(msg!("check-too-long", size = LONGEST_SCRIPT_BYTES / 1024));
    }
    if let Some(engine) = options.engine {
        return Ok(engine);
    }
    match detect(text) {
        Detected::Read(engine) => Ok(engine),
        Detected::Other(name) => Err(msg!("check-other-language", language = name)),
        Detected::NotCode => Err(msg!("check-not-code")),
    }
}

/// The worst first. Among equals: what is easiest to see, in the simplest play.
fn ranked(survey: &Survey) -> Vec<Graded> {
    let mut ranked = Vec::new();
    for grade in [Grade::Depends, Grade::Slightly, Grade::Same] {
        let equals = survey.graded.iter().filter(|graded| graded.verdict.grade == grade);
        let mut equals: Vec<_> = equals.take(MOST_GRADED).cloned().collect();
        sort_short(&mut equals, |graded| match graded.sight {
            Some(Sight::Position | Sight::Rotation | Sight::Scale) => 0,
            Some(Sight::Count) => 1,
            Some(Sight::Other) => 2,
            None => 3,
        });
        ranked.extend(equals);
    }
    ranked
}

/// Lists what was assumed, as in the deciding trial where that differs, and what was left out.
fn add_notes(report: &mut Report, survey: &Survey, deciding: usize, lines: &Lines, texts: &Texts) {
    let trials = [&survey.trials[deciding]].into_iter().chain(&survey.trials);
    let mut names = HashSet::new();
    let mut left_out = BTreeSet::new();
    for run in trials.flat_map(|trial| trial.runs_so_far().take(1)) {
        for assumption in &run.assumptions {
            if names.len() < MOST_ASSUMPTIONS && names.insert(&assumption.name) {
                let source = lines.text.get(assumption.span.clone()).unwrap_or_default();
                report.assumptions.push(wording::assumption(
                    assumption,
                    lines.at(assumption.span.start),
                    source,
                    texts,
                ));
            }
        }
        left_out.extend(run.unseen_calls.iter().map(|span| lines.at(span.start)));
    }
    sort_short(&mut report.assumptions, |assumption| assumption.line);
    for span in &survey.trials[0].subject.script.unreadable {
        left_out.extend(lines.at(span.start)..=lines.at(span.end.saturating_sub(1)));
    }
    report.left_out = left_out.into_iter().collect();
}

fn cause_of(blame: &Blame, line: usize, text: &str, texts: &Texts) -> Cause {
    Cause {
        line,
        kind: blame.kind.id,
        message: texts.get(&Message::named("check-cause", blame.kind.id)),
        fixable: blame.cure.is_some(),
        scene: blame.kind.scene,
        guide: blame.kind.guide,
        fix: blame.cure.as_ref().map(|cure| fix_of(cure, text, texts)),
    }
}

fn fix_of(cure: &Cure, text: &str, texts: &Texts) -> Fix {
    let (script, places) = edit::apply(text, &cure.edits);
    let lines = Lines::new(&script);
    let mut changed = BTreeSet::new();
    for place in places {
        let new = &script[place.clone()];
        let start = place.end - new.trim_start().len();
        changed.extend(lines.at(start)..=lines.at(start + new.trim().len()));
    }
    let shown = script.lines().zip(1..).filter(|(_, line)| changed.contains(line));
    let code = shown.map(|(code, _)| code.trim()).collect::<Vec<_>>().join("\n");
    let name = excerpt(&cure.quantity);
    let message = match cure.grade {
        Grade::Same => msg!("check-fix-same", name = name),
        _ => msg!("check-fix-slightly", name = name),
    };
    Fix { script, code, message: texts.get(&message) }
}

pub struct Lines<'a> {
    text: &'a str,
    /// The bytes at which lines end.
    ends: Vec<usize>,
}

impl<'a> Lines<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, ends: text.match_indices('\n').map(|(byte, _)| byte).collect() }
    }

    /// From 1.
    fn at(&self, byte: usize) -> usize {
        self.ends.partition_point(|end| *end < byte) + 1
    }
}
