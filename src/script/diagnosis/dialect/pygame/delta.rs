//! Finds the frame's length for a step, or brings it in: from the loop's clock, or as a parameter if there is no loop.

use super::{declare_global, insert, is_in_milliseconds, line_before};
use crate::script::diagnosis::dialect::Frames;
use crate::script::diagnosis::edit::{Edit, Editor, Remedy};
use crate::script::diagnosis::outline::{Outline, Step, end_name};
use crate::script::syntax::{Expression, Form, Function, Span};

const USUAL_RATE: f64 = 60.0;
/// A fix keeps the feel at the script's cap, as far as a machine is tried that reaches it.
const HIGHEST_RATE: f64 = 144.0;
const MOST_LOOPS: usize = 20;
const MOST_CHANGED_FUNCTIONS: usize = 12;

/// The loop that runs a step, and the statement in it that ticks its clock.
struct GameLoop<'a> {
    head: &'a Step<'a>,
    inside: Vec<&'a Step<'a>>,
    tick: Option<(&'a Step<'a>, &'a Expression)>,
}

fn holds(outer: &Span, step: &Step) -> bool {
    outer.contains(&step.span.start)
}

fn tick_in<'a>(outline: &Outline, step: &Step<'a>) -> Option<&'a Expression> {
    let is_tick = |part: &&Expression| {
        matches!(&part.form, Form::Call { callee, .. } if matches!(callee.form, Form::Member(..)))
            && matches!(end_name(part), Some("tick" | "tick_busy_loop"))
    };
    let is_clock =
        |name: &&str| outline.writers_of(name).iter().any(|own| outline.steps[*own].reads.contains(&"Clock"));
    let tick = step.parts().into_iter().find(is_tick)?;
    (step.mentions(&["clock"]) || step.reads.iter().any(is_clock)).then_some(tick)
}

impl<'a> GameLoop<'a> {
    fn of(editor: &Editor<'a>, index: usize) -> Option<Self> {
        let (outline, steps) = (editor.outline, &editor.outline.steps);
        let above = outline.methods_above(vec![index]);
        let is_loop =
            |step: &&Step| editor.text[step.span.clone()].starts_with("while") && step.writes.is_empty();
        let mut best: Option<(usize, Self)> = None;
        for head in steps.iter().filter(is_loop).take(MOST_LOOPS) {
            let inside: Vec<_> = steps.iter().filter(|step| holds(&head.span, step)).collect();
            let calls = inside.iter().filter(|step| !step.reads.contains(&"display"));
            let calls = calls.filter(|step| step.reads.iter().any(|name| above.contains(name))).count();
            let nearness = if holds(&head.span, &steps[index]) { usize::MAX } else { calls };
            if nearness > best.as_ref().map_or(0, |(known, _)| *known) {
                best = Some((nearness, Self { head, inside, tick: None }));
            }
        }
        let (_, mut found) = best?;
        let is_called = |step: &usize| {
            let above = outline.methods_above(vec![*step]);
            found.inside.iter().any(|own| own.reads.iter().any(|name| above.contains(name)))
        };
        let ticks =
            || (0..steps.len()).filter(|step| tick_in(outline, &steps[*step]).is_some()).take(MOST_LOOPS);
        let tick =
            ticks().find(|step| holds(&found.head.span, &steps[*step])).or_else(|| ticks().find(is_called));
        found.tick = tick.and_then(|step| Some((&steps[step], tick_in(outline, &steps[step])?)));
        Some(found)
    }

    /// The frames in a second that the script was written for.
    fn rate(&self, editor: &Editor) -> f64 {
        let Some((_, Expression { form: Form::Call { arguments, .. }, .. })) = self.tick else {
            return USUAL_RATE;
        };
        let Some(cap) = arguments.first().map(|first| &first.value) else { return USUAL_RATE };
        let setter = end_name(cap).and_then(|name| editor.outline.writers_of(name).first());
        let value =
            setter.and_then(|step| assigned(&editor.outline.steps[*step])).map_or(cap, |(_, value)| value);
        match value.form {
            Form::Number(rate, _) if rate > 0.0 => rate.min(HIGHEST_RATE),
            _ => USUAL_RATE,
        }
    }

    /// A variable that the loop already sets to the frame's length, if the step can read it.
    fn own_delta(&self, editor: &Editor, step: &Step) -> Option<(&'a Expression, Vec<Edit>)> {
        let is_delta = |own: &&'a Step<'a>| {
            assigned(own).is_some_and(|(target, _)| editor.outline.dialect.is_delta(target))
        };
        let setter = self.inside.iter().copied().chain(self.tick.map(|(tick, _)| tick)).find(is_delta)?;
        let (target, _) = assigned(setter)?;
        let name = editor.source(target);
        let is_seen = match (&target.form, setter.function) {
            (Form::Name(_), function) => function.is_none_or(|function| holds(&function.span, step)),
            _ => editor
                .outline
                .script
                .classes
                .iter()
                .any(|class| holds(&class.span, step) && holds(&class.span, setter)),
        };
        let has_start = editor.outline.writers_of(end_name(target)?).len() > 1
            || (holds(&self.head.span, step) && setter.span.start < step.span.start);
        let start = if has_start {
            None
        } else {
            Some(line_before(editor, self.head.span.start, &format!("{name} = 0"))?)
        };
        is_seen.then(|| (target, Vec::from_iter(start)))
    }

    /// The edits that set a variable to each frame's length in seconds, where the step can read it.
    fn new_delta(&self, editor: &Editor, step: &Step, name: &str, has_start: bool) -> Option<Vec<Edit>> {
        let mut edits = Vec::new();
        let function = self.tick.map_or(self.head.function, |(tick, _)| tick.function);
        let mut start = self.head.span.start;
        let is_local = |function: &&Function| holds(&function.span, step) && holds(&function.span, self.head);
        if let Some(function) = function.filter(|function| has_start || !is_local(function)) {
            edits.push(declare_global(editor, function, name)?);
            let mut statements = editor.outline.script.statements.iter();
            start = statements.find(|own| own.span.contains(&function.span.start))?.span.start;
        }
        if !has_start {
            edits.push(line_before(editor, start, &format!("{name} = 0"))?);
        }
        match self.tick {
            Some((tick, call)) if tick.span == call.span => {
                edits.push(Edit {
                    span: call.span.clone(),
                    text: format!("{name} = {} / 1000", editor.source(call)),
                });
            }
            Some((tick, Expression { form: Form::Call { callee, .. }, .. })) => {
                let Form::Member(clock, _) = &callee.form else { return None };
                edits.push(line_before(
                    editor,
                    tick.span.start,
                    &format!("{name} = {}.get_time() / 1000", editor.source(clock)),
                )?);
            }
            _ => {
                let clock = if editor.outline.is_called("clock") { "frame_clock" } else { "clock" };
                let module = ["pygame", "pg"]
                    .into_iter()
                    .find(|own| editor.outline.is_called(own))
                    .unwrap_or("pygame");
                let module = editor.text.split_once("import pygame as ").map_or(module, |(_, rest)| {
                    rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or(module)
                });
                edits.push(line_before(
                    editor,
                    self.head.span.start,
                    &format!("{clock} = {module}.time.Clock()"),
                )?);
                edits.push(line_before(
                    editor,
                    self.inside.get(1)?.span.start,
                    &format!("{name} = {clock}.tick() / 1000"),
                )?);
            }
        }
        Some(edits)
    }
}

/// The target and the value of a plain assignment.
pub fn assigned<'a>(step: &Step<'a>) -> Option<(&'a Expression, &'a Expression)> {
    match &step.expressions.first()?.form {
        Form::Assign { target, operator: None, value, .. } => Some((target, value)),
        _ => None,
    }
}

pub fn frames(editor: &Editor, index: usize) -> Option<Frames> {
    let step = &editor.outline.steps[index];
    let game_loop = GameLoop::of(editor, index);
    let rate = game_loop.as_ref().map_or(USUAL_RATE, |own| own.rate(editor));
    let of_own = |delta: &Expression, support| {
        let unit = if is_in_milliseconds(editor, delta) { " / 1000" } else { "" };
        Some(Frames { text: format!("{rate} * {}{unit}", editor.source(delta)), support })
    };
    if let Some(name) = editor.delta_parameter(index) {
        let is_ms = is_in_milliseconds(editor, &Expression { form: Form::Name(name.into()), span: 0..0 });
        return Some(Frames {
            text: format!("{rate} * {name}{}", if is_ms { " / 1000" } else { "" }),
            support: Vec::new(),
        });
    }
    let name = if editor.outline.is_called("dt") && game_loop.is_some() { "frame_time" } else { "dt" };
    let support = match (game_loop, step.function) {
        (Some(own), _) => match own.own_delta(editor, step) {
            Some((delta, support)) => return of_own(delta, support),
            None => own.new_delta(editor, step, name, false)?,
        },
        (None, function) => {
            let near = editor
                .outline
                .steps
                .iter()
                .filter(|own| function.is_none_or(|around| holds(&around.span, own)));
            if let Some(delta) = near.flat_map(Step::parts).find(|part| editor.outline.dialect.is_delta(part))
            {
                return of_own(delta, Vec::new());
            }
            match function {
                Some(function) => pass_delta(editor, function)?,
                None => vec![line_before(
                    editor,
                    editor.outline.steps[0].span.start,
                    "dt = clock.get_time() / 1000",
                )?],
            }
        }
    };
    Some(Frames { text: format!("{rate} * {name}"), support })
}

/// For a step whose delta is a constant: the loop measures it.
pub fn measure(editor: &Editor, index: usize) -> Option<(Remedy, Vec<Edit>)> {
    let (outline, step) = (editor.outline, &editor.outline.steps[index]);
    let delta = step.parts().into_iter().find(|part| outline.dialect.is_delta(part))?;
    let Form::Name(name) = &delta.form else { return None };
    let [setter] = outline.writers_of(name) else { return None };
    let game_loop = GameLoop::of(editor, index)?;
    if holds(&game_loop.head.span, &outline.steps[*setter]) || outline.steps[*setter].function.is_some() {
        return None;
    }
    Some((Remedy::Scale, game_loop.new_delta(editor, step, name, true)?))
}

/// Gives a last parameter `dt` to the function, to its namesakes and to all that call them, and passes it down.
fn pass_delta(editor: &Editor, function: &Function) -> Option<Vec<Edit>> {
    let outline = editor.outline;
    let delta_of = |function: &Function| {
        function
            .parameters
            .iter()
            .map(|own| own.name.clone())
            .find(|name| outline.dialect.is_delta_name(name))
    };
    let last_argument = |call: &Span, name: &str| {
        let (before, _) = editor.text.get(call.clone())?.rsplit_once(')')?;
        let before = before.trim_end();
        let comma = if before.ends_with(['(', ',']) { "" } else { ", " };
        Some(insert(call.start + before.len(), format!("{comma}{name}")))
    };
    let (mut names, mut edits, mut next) = (vec![&*function.name], Vec::new(), 0);
    while let Some(name) = names.get(next).copied().filter(|_| next < MOST_CHANGED_FUNCTIONS) {
        next += 1;
        for own in outline.functions.iter().filter(|own| *own.name == *name && delta_of(own).is_none()) {
            let is_constructor =
                name.is_empty() || outline.script.classes.iter().any(|class| *class.name == *name);
            if is_constructor
                || own.parameters.iter().any(|parameter| parameter.default.is_some() || parameter.is_rest)
            {
                return None;
            }
            edits.push(last_argument(&(own.span.start..own.inside.start), "dt")?);
        }
        for step in
            outline.steps.iter().filter(|step| step.reads.contains(&name) && !step.reads.contains(&"display"))
        {
            for call in step.parts() {
                let Form::Call { arguments, .. } = &call.form else { continue };
                if end_name(call) != Some(name)
                    || arguments.iter().any(|own| outline.dialect.is_delta(&own.value))
                {
                    continue;
                }
                let (caller, given) = (step.function?, delta_of(step.function?));
                edits.push(last_argument(&call.span, given.as_deref().unwrap_or("dt"))?);
                if given.is_none() && !names.contains(&&*caller.name) {
                    names.push(&caller.name);
                }
            }
        }
    }
    (next == names.len()).then_some(edits)
}
