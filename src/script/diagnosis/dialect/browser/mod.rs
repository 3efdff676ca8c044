//! JavaScript, with p5.js, Phaser and three.js. Most of its loops have no delta, so a fix brings one in.

mod loops;

use super::{Dialect, Effect, Frames, PLAIN, is_named_like_a_callback};
use crate::script::diagnosis::edit::{Edit, Editor, Remedy};
use crate::script::diagnosis::outline::{Outline, end_name};
use crate::script::syntax::{Action, Argument, Expression, Form, Function, Operator, Span};
use loops::{is_under, loops, measured};

pub const BROWSER: Dialect = Dialect {
    deltas: &["secondsPassed", "modifier", "getDelta", "clockTick", "framesPassed"],
    is_in_milliseconds: |editor, delta| {
        end_name(delta).is_some_and(|name| per_second(editor.outline, name) == Some(1000.0))
    },
    frames,
    own_edits,
    power: "Math.pow",
    effect,
    builds_on_target: |method| effect(method).is_some(),
    is_called_by_engine: |method| {
        let others =
            ["setup", "preload", "create", "init", "animate", "loop", "main", "start", "show", "display"];
        others.contains(&method) || is_named_like_a_callback(method)
    },
    ..PLAIN
};

const USUAL_RATE: f64 = 60.0;
/// Of functions that call each other on the way to a step, and of constants that name each other.
const LONGEST_CHAIN: usize = 8;

fn effect(method: &str) -> Option<Effect> {
    Some(match method {
        "add" | "sub" | "subtract" => Effect::AddsScaled(scaled_vector),
        "rotateX" | "rotateY" | "rotateZ" | "translateX" | "translateY" | "translateZ" | "moveForward"
        | "moveRight" | "rotateOnAxis" | "addScaledVector" => Effect::AddsLast,
        "lerp" | "Linear" => Effect::Blends,
        "mult" | "multiplyScalar" => Effect::Multiplies,
        _ => return None,
    })
}

/// A copy, as the libraries' vectors change in place.
fn scaled_vector(outline: &Outline, vector: &str, factor: &str) -> String {
    let is_three = outline.is_called("Vector3") || outline.is_called("THREE");
    let methods = if is_phaser(outline) {
        "clone().scale"
    } else if is_three {
        "clone().multiplyScalar"
    } else {
        "copy().mult"
    };
    format!("{vector}.{methods}({factor})")
}

/// Each call of one of these functions, with its step.
fn calls<'a>(outline: &Outline<'a>, names: &[&str]) -> Vec<(usize, &'a Expression, &'a [Argument])> {
    let mut found = Vec::new();
    for (index, step) in outline.steps.iter().enumerate() {
        if step.reads.iter().any(|name| names.contains(name)) {
            for part in step.parts() {
                if let Form::Call { callee, arguments, .. } = &part.form
                    && end_name(callee).is_some_and(|name| names.contains(&name))
                {
                    found.push((index, &**callee, &arguments[..]));
                }
            }
        }
    }
    found
}

fn holds(outer: &Span, inner: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// The functions that a step stands in, the innermost first.
fn enclosing<'a>(outline: &Outline<'a>, step: usize) -> Vec<&'a Function> {
    let span = &outline.steps[step].span;
    let mut found: Vec<_> = outline.functions.iter().copied().filter(|own| holds(&own.span, span)).collect();
    crate::order::sort_short(&mut found, |own| own.span.len());
    found
}

/// A number, or what is built of numbers and of variables that are set once.
fn constant(outline: &Outline, value: &Expression, depth: usize) -> Option<f64> {
    let depth = depth.checked_sub(1)?;
    match &value.form {
        Form::Number(number, _) => Some(*number),
        Form::Binary(left, Operator::Divide, right) => {
            Some(constant(outline, left, depth)? / constant(outline, right, depth)?)
        }
        _ => {
            let name = value.last_name()?;
            let [step] = outline.writers_of(name) else { return None };
            match outline.steps[*step].expressions[..] {
                [Expression { form: Form::Assign { value, .. }, .. }] => constant(outline, value, depth),
                [value] => constant(outline, value, depth),
                _ => None,
            }
        }
    }
}

fn is_sketch(outline: &Outline) -> bool {
    let has = |name| outline.functions.iter().any(|own| &*own.name == name);
    outline.is_called("createCanvas")
        || (has("draw") && !outline.is_called("draw") && outline.is_called("background"))
}

fn is_phaser(outline: &Outline) -> bool {
    let mut bases = outline.script.classes.iter().flat_map(|class| &class.bases);
    outline.is_called("Phaser")
        || outline.is_called("physics")
        || bases.any(|base| base.starts_with("Phaser"))
}

/// How much a delta of this name counts in a second, if the script tells.
fn per_second(outline: &Outline, name: &str) -> Option<f64> {
    let mut steps = outline.writers_of(name).to_vec();
    if steps.is_empty() {
        let is_given = (name == "deltaTime" && is_sketch(outline)) || is_phaser(outline) || name == "deltaMS";
        return is_given.then_some(1000.0);
    }
    steps.truncate(LONGEST_CHAIN);
    for index in 0..steps.len() {
        let others =
            outline.steps[steps[index]].reads.iter().filter(|own| outline.dialect.is_delta_name(own));
        steps.extend(others.flat_map(|own| outline.writers_of(own)).take(LONGEST_CHAIN));
    }
    let mut found = None;
    for part in steps.iter().flat_map(|step| outline.steps[*step].parts()) {
        match &part.form {
            Form::Binary(_, operator, factor)
            | Form::Assign { operator: Some(operator), value: factor, .. } => {
                match (operator, constant(outline, factor, LONGEST_CHAIN)) {
                    (Operator::Divide, Some(1000.0)) | (Operator::Multiply, Some(0.001)) => return Some(1.0),
                    (Operator::Divide | Operator::Multiply, _) => return None,
                    (Operator::Subtract, _) => found = Some(1000.0),
                    _ => {}
                }
            }
            _ if end_name(part) == Some("getDelta") => return Some(1.0),
            _ => {}
        }
    }
    found.or_else(|| is_phaser(outline).then_some(1000.0))
}

fn product(rate: f64, delta: &str, per_second: f64) -> String {
    format!("{rate} * {delta}{}", if per_second == 1.0 { "" } else { " / 1000" })
}

/// p5.js's `frameCount` gives way to its clock.
fn own_edits(editor: &Editor, step: usize) -> Vec<(Remedy, Vec<Edit>)> {
    let counts =
        editor.outline.steps[step].parts().into_iter().filter(|part| is_frame_count(editor.outline, part));
    let edit = |count: &Expression| {
        let owner = editor.source(count).trim_end_matches("frameCount");
        Edit {
            span: count.span.clone(),
            text: format!("({owner}millis() * {} / 1000)", sketch_rate(editor.outline)),
        }
    };
    vec![(Remedy::Scale, counts.map(edit).collect())]
}

fn is_frame_count(outline: &Outline, part: &Expression) -> bool {
    part.last_name().is_some_and(|name| &**name == "frameCount")
        && outline.writers_of("frameCount").is_empty()
}

fn sketch_rate(outline: &Outline) -> f64 {
    let setting = calls(outline, &["frameRate"])
        .into_iter()
        .find_map(|(.., arguments)| constant(outline, &arguments.first()?.value, LONGEST_CHAIN));
    setting.map_or(USUAL_RATE, |rate| rate.min(USUAL_RATE))
}

fn frames(editor: &Editor, step: usize) -> Option<Frames> {
    let outline = editor.outline;
    // A count of frames times one frame's length passes for the time only while frames are even.
    if outline.steps[step].parts().into_iter().any(|part| is_frame_count(outline, part))
        && outline.steps[step].accumulates.is_empty()
    {
        return None;
    }
    let plain = |text| Some(Frames { text, support: Vec::new() });
    let loops = loops(outline);
    let own = loops.iter().position(|own| is_under(outline, step, own.function));
    let rate = own.map_or(USUAL_RATE, |index| loops[index].rate);
    if let Some((name, per_second)) = visible_delta(outline, step)
        .filter(|_| !loops.iter().any(|own| begins_without_time(outline, own.function)))
    {
        return plain(product(rate, name, per_second));
    }
    if own.is_none() && is_sketch(outline) {
        let canvas =
            calls(outline, &["createCanvas"]).first().map_or("", |(_, callee, _)| editor.source(callee));
        let delta = format!("{}deltaTime", canvas.trim_end_matches("createCanvas"));
        return plain(product(sketch_rate(outline), &delta, 1000.0));
    }
    if own.is_none() && is_phaser(outline) {
        return phaser_delta(editor, step);
    }
    match own.or((!loops.is_empty()).then_some(0)) {
        Some(index) => measured(editor, step, loops[index].function, loops[index].rate, Some(index)),
        None => {
            let is_root = |own: &&Function| {
                !own.name.is_empty() && !outline.is_called(&own.name) && is_under(outline, step, own)
            };
            let update = outline
                .functions
                .iter()
                .copied()
                .find(|own| &*own.name == "update" && is_under(outline, step, own));
            let nearest = enclosing(outline, step).into_iter().find(|own| &*own.name == "update");
            let function =
                nearest.or(update).or_else(|| outline.functions.iter().copied().take(64).find(is_root))?;
            measured(editor, step, function, USUAL_RATE, None)
        }
    }
}

/// Whether a loop that takes a timestamp is first called with none, so that its first delta is NaN.
fn begins_without_time(outline: &Outline, function: &Function) -> bool {
    function.parameters.first().is_some_and(|own| own.default.is_none())
        && calls(outline, &[&function.name]).iter().any(|(.., arguments)| arguments.is_empty())
}

/// A parameter, or a variable that is set before the step or is a global, with how much it counts in a second.
fn visible_delta<'a>(outline: &Outline<'a>, step: usize) -> Option<(&'a str, f64)> {
    let (around, start) = (enclosing(outline, step), outline.steps[step].span.start);
    let mut names: Vec<&str> = around.iter().flat_map(|own| &own.parameters).map(|own| &*own.name).collect();
    let bodies = around.iter().map(|own| &own.body).chain([&outline.script.statements]);
    for statement in bodies.flatten().filter(|own| own.span.end <= start) {
        if let Action::Declare(_, declared) = &statement.action {
            names.extend(declared.iter().map(|(name, _)| &**name));
        }
    }
    names
        .into_iter()
        .filter(|name| outline.dialect.is_delta_name(name))
        .find_map(|name| Some((name, per_second(outline, name)?)))
}

/// `update` gains its parameters, and any other method asks the game.
fn phaser_delta(editor: &Editor, step: usize) -> Option<Frames> {
    let outline = editor.outline;
    let around = enclosing(outline, step);
    let span = &outline.steps[step].span;
    let class = outline.script.classes.iter().find(|class| holds(&class.span, span));
    let is_scene = class.is_none_or(|class| class.bases.iter().all(|base| base.ends_with("Scene")));
    if let Some(update) =
        around.iter().find(|own| &*own.name == "update" && own.parameters.is_empty() && is_scene)
    {
        let end = update.span.start + editor.text.get(update.span.start..update.inside.start)?.find(')')?;
        let support = vec![Edit { span: end..end, text: "time, delta".into() }];
        return Some(Frames { text: product(USUAL_RATE, "delta", 1000.0), support });
    }
    let game = match class {
        Some(_) if is_scene => "this.game",
        Some(_) => "this.scene.game",
        None => outline.writers_of("game").first().map(|_| "game")?,
    };
    Some(Frames { text: product(USUAL_RATE, &format!("{game}.loop.delta"), 1000.0), support: Vec::new() })
}
