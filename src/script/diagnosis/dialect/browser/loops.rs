//! Finds a page's game loops, and makes one measure its frames.

use super::{LONGEST_CHAIN, USUAL_RATE, calls, constant, enclosing, holds, product};
use crate::script::diagnosis::dialect::Frames;
use crate::script::diagnosis::edit::{Edit, Editor};
use crate::script::diagnosis::outline::{Outline, end_name, parts};
use crate::script::syntax::{Action, Expression, Form, Function};

/// Any machine keeps up with a slower timer.
const SLOWEST_RATE: f64 = 20.0;

/// A function that the page calls again and again, with the rate that it is meant for.
pub struct Loop<'a> {
    pub function: &'a Function,
    pub rate: f64,
}

pub fn loops<'a>(outline: &Outline<'a>) -> Vec<Loop<'a>> {
    let starters =
        ["requestAnimationFrame", "requestAnimFrame", "setAnimationLoop", "setInterval", "setTimeout"];
    let mut found: Vec<Loop> = Vec::new();
    for (step, callee, arguments) in calls(outline, &starters).into_iter().take(4 * LONGEST_CHAIN) {
        let Some(first) = arguments.first() else { continue };
        let period = arguments.get(1).and_then(|own| constant(outline, &own.value, LONGEST_CHAIN));
        let rate = period
            .filter(|period| !(16.0..17.0).contains(period))
            .map_or(USUAL_RATE, |period| (1000.0 / period.trunc().max(4.0)).round());
        if rate < SLOWEST_RATE {
            continue;
        }
        let mut given = parts(&first.value);
        let lambda = given
            .iter()
            .find_map(|part| if let Form::Lambda(own) = &part.form { Some(&**own) } else { None });
        let inside =
            outline.steps.iter().filter(|own| lambda.is_some_and(|lambda| holds(&lambda.span, &own.span)));
        given.extend(inside.take(2).flat_map(|own| own.parts()));
        let is_given = |own: &&Function| given.iter().any(|part| part.last_name() == Some(&own.name));
        // A function that asks for itself is the loop, even where an arrow stands between.
        let own = enclosing(outline, step).into_iter().find(is_given);
        let function = match own {
            None if end_name(callee) == Some("setTimeout") => None,
            None if lambda.is_some_and(|lambda| lambda.body.len() > 1) => lambda,
            _ => own.or_else(|| outline.functions.iter().copied().find(is_given)).or(lambda),
        };
        if let Some(function) =
            function.filter(|own| found.iter().all(|known| known.function.span != own.span))
        {
            found.push(Loop { function, rate });
        }
    }
    found
}

/// Whether a step stands in a function, or in one that it leads to.
pub fn is_under(outline: &Outline, step: usize, function: &Function) -> bool {
    let mut steps = vec![step];
    for index in 0..4 * LONGEST_CHAIN {
        let Some(step) = steps.get(index) else { break };
        let around = enclosing(outline, *step);
        if around.iter().any(|own| own.span == function.span) {
            return true;
        }
        let Some(named) = around.iter().find(|own| !own.name.is_empty()) else { continue };
        let mentions =
            (0..outline.steps.len()).filter(|own| outline.steps[*own].reads.contains(&&*named.name));
        let new: Vec<_> = mentions.filter(|own| !steps.contains(own)).collect();
        steps.extend(new);
    }
    false
}

/// Makes a function measure the time since its last call. The loop with this index keeps it in globals, and a method
/// that another file calls keeps it in its object. A pause counts for a tenth of a second.
pub fn measured(
    editor: &Editor,
    step: usize,
    function: &Function,
    rate: f64,
    index: Option<usize>,
) -> Option<Frames> {
    let (script, text) = (editor.outline.script, editor.text);
    if !text.get(..function.inside.start)?.ends_with('{') {
        return None;
    }
    let is_global = |name: &str| {
        script.statements.iter().any(
            |own| matches!(&own.action, Action::Declare(_, names) if names.iter().any(|own| *own.0 == *name)),
        )
    };
    let is_method = index.is_none() && !is_global(&function.name);
    // A class and its base must not share one clock.
    let namesakes = editor.outline.functions.iter().filter(|own| own.name == function.name);
    let index = index.or_else(|| namesakes.into_iter().position(|own| own.span == function.span));
    let number = index.filter(|index| *index > 0).map_or(String::new(), |index| (index + 1).to_string());
    let fresh = |names: [&str; 2]| {
        names.into_iter().map(|name| format!("{name}{number}")).find(|name| !text.contains(name))
    };
    let (now, owner) = (fresh(["frameTime", "frameStart"])?, if is_method { "this." } else { "" });
    let delta = format!("{owner}{}", fresh(["deltaTime", "frameSeconds"])?);
    let last = format!("{owner}{}", fresh(["lastFrameTime", "previousFrameStart"])?);
    let is_on_one_line = !text.get(function.inside.clone())?.contains('\n');
    let line = if is_on_one_line {
        " ".into()
    } else {
        editor.line_break(function.body.iter().map(|own| own.span.start).max()?)
    };
    // A script without semicolons gets none, unless the next line would then go on with this one.
    let end = |next: usize| {
        let goes_on = text[next..].trim_start().starts_with(|c: char| !c.is_alphabetic());
        if text.contains(";\n") || text.contains(";\r") || is_on_one_line || goes_on { ";" } else { "" }
    };
    let lines = [
        format!("const {now} = performance.now()"),
        format!("{delta} = {last} ? Math.min(({now} - {last}) / 1000, 0.1) : 0"),
        format!("{last} = {now}"),
    ];
    let start = function.inside.start;
    let mut support = vec![Edit {
        span: start..start,
        text: lines.map(|own| format!("{line}{own}{}", end(start))).concat(),
    }];
    if !is_method {
        // They must be declared before anything runs, in the first of a page's scripts that uses them.
        let earliest = function.span.start.min(editor.outline.steps[step].span.start);
        let script_start = text.get(..earliest)?.rfind("<script").unwrap_or(0);
        let is_directive =
            |action: &Action| matches!(action, Action::Evaluate(Expression { form: Form::Text(_), .. }));
        // An `import` leaves an empty statement, and stays first.
        let is_import = |start: &usize| text[*start..].starts_with("import");
        let starts =
            script.statements.iter().filter(|own| !is_directive(&own.action)).map(|own| own.span.start);
        let first = starts.filter(|start| *start >= script_start && !is_import(start)).min()?;
        let declaration = format!("let {delta} = 0, {last} = 0{}{}", end(first), editor.line_break(first));
        support.push(Edit { span: first..first, text: declaration });
    }
    Some(Frames { text: product(rate, &delta, 1.0), support })
}
