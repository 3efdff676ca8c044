//! Moves a `Rect` by fractions. The exact position is its whole number and a float with the rest, so that any other
//! line may still set the rectangle:
//!
//! `rect.x, rest_x = divmod(rect.x + rest_x + 5 * 60 * dt, 1)`

use super::delta::{assigned, frames};
use super::{declare_global, line_before};
use crate::script::diagnosis::edit::{Edit, Editor, Remedy};
use crate::script::diagnosis::outline::{Step, end_name};
use crate::script::syntax::{Expression, Form, Operator};
use crate::script::words::has_word;

/// The names of a rectangle's places along each axis.
const PLACES: [[&str; 4]; 2] = [["x", "left", "centerx", "right"], ["y", "top", "centery", "bottom"]];
const CORNERS: [(&str, [&str; 2]); 2] = [("center", ["centerx", "centery"]), ("topleft", ["x", "y"])];

/// What a statement adds to one place of a rectangle.
struct Move<'a> {
    place: &'a str,
    sign: char,
    amount: &'a Expression,
    /// The index of its part, if the amount is a pair.
    part: Option<usize>,
}

fn along_both<'a>(places: [&'a str; 2], sign: char, amounts: &[&'a Expression]) -> Vec<Move<'a>> {
    let amounts = match amounts {
        [Expression { form: Form::New { items, .. }, .. }] if items.len() == 2 => vec![&items[0], &items[1]],
        _ => amounts.to_vec(),
    };
    let along = |axis: usize| {
        let (amount, part) =
            if let [pair] = amounts[..] { (pair, Some(axis)) } else { (*amounts.get(axis)?, None) };
        (!matches!(amount.form, Form::Number(0.0, _))).then_some(Move {
            place: places[axis],
            sign,
            amount,
            part,
        })
    };
    (0..2).filter_map(along).collect()
}

/// The rectangle, if the statement does nothing but move one.
fn moves<'a>(editor: &Editor, whole: &'a Expression) -> Option<(&'a Expression, Vec<Move<'a>>)> {
    let (target, operator, amount) = match &whole.form {
        Form::Assign { target, operator: Some(operator), value, .. } => (target, *operator, &**value),
        Form::Assign { target, value, .. } => match &value.form {
            Form::Binary(left, operator, right) if editor.source(left) == editor.source(target) => {
                (target, *operator, &**right)
            }
            _ => {
                return by_call(value, "move")
                    .filter(|(rect, _)| editor.source(rect) == editor.source(target));
            }
        },
        _ => return by_call(whole, "move_ip"),
    };
    let sign =
        [(Operator::Add, '+'), (Operator::Subtract, '-')].iter().find(|(known, _)| *known == operator)?.1;
    let Form::Member(rect, place) = &target.form else { return None };
    if let Some((_, places)) = CORNERS.iter().find(|(corner, _)| **corner == **place) {
        return Some((rect, along_both(*places, sign, &[amount])));
    }
    PLACES
        .as_flattened()
        .contains(&&**place)
        .then(|| (&**rect, vec![Move { place, sign, amount, part: None }]))
}

fn by_call<'a>(call: &'a Expression, wanted: &str) -> Option<(&'a Expression, Vec<Move<'a>>)> {
    let Form::Call { callee, arguments, .. } = &call.form else { return None };
    let Form::Member(rect, method) = &callee.form else { return None };
    let amounts: Vec<_> = arguments.iter().map(|argument| &argument.value).collect();
    (**method == *wanted).then(|| (&**rect, along_both(["x", "y"], '+', &amounts)))
}

/// Without the `round(…)` or `int(…)` around it.
fn unrounded(amount: &Expression) -> &Expression {
    match &amount.form {
        Form::Call { arguments, .. }
            if matches!(end_name(amount), Some("round" | "int")) && arguments.len() == 1 =>
        {
            &arguments[0].value
        }
        _ => amount,
    }
}

/// A step that moves a rectangle of whole numbers.
struct Moved<'a> {
    rect: &'a Expression,
    moves: Vec<Move<'a>>,
    /// The steps that set it anew.
    makers: Vec<&'a Step<'a>>,
}

/// Such a step must not simply be scaled.
pub fn is_moved(editor: &Editor, index: usize) -> bool {
    moved(editor, index).is_some()
}

fn moved<'a>(editor: &Editor<'a>, index: usize) -> Option<Moved<'a>> {
    let (steps, step) = (&editor.outline.steps, &editor.outline.steps[index]);
    let (rect, moves) = moves(editor, step.expressions.first().filter(|whole| whole.span == step.span)?)?;
    let name = end_name(rect)?;
    let is_maker = |own: &&Step| {
        assigned(own).is_some_and(|(target, _)| end_name(target) == Some(name)) && own.accumulates.is_empty()
    };
    let makers: Vec<_> =
        editor.outline.writers_of(name).iter().map(|own| &steps[*own]).filter(is_maker).collect();
    let is_rect = has_word(name, &["rect", "box"]) || makers.iter().any(|own| own.mentions(&["rect"]));
    let has_floats =
        |own: &&Step| own.reads.iter().any(|word| matches!(*word, "FRect" | "get_frect" | "Actor"));
    (is_rect && !makers.iter().any(has_floats)).then_some(Moved { rect, moves, makers })
}

pub fn keep_fraction(editor: &Editor, index: usize) -> Option<(Remedy, Vec<Edit>)> {
    let (Moved { rect, moves, makers }, step) = (moved(editor, index)?, &editor.outline.steps[index]);
    // The new lines must each start a line.
    line_before(editor, step.span.start, "")?;
    let (mut edits, mut lines, mut remedy) = (Vec::new(), Vec::new(), Remedy::KeepFraction);
    for Move { place, sign, amount, part } in moves {
        let amount = unrounded(amount);
        let mut text = match (part, &amount.form) {
            (Some(part), Form::Binary(..) | Form::Unary(..)) => {
                format!("({})[{part}]", editor.source(amount))
            }
            (Some(part), _) => format!("{}[{part}]", editor.source(amount)),
            (None, _) => editor.factor(amount),
        };
        if !editor.has_delta(amount) {
            let frames = frames(editor, index)?;
            (text, remedy) = (format!("{text} * {}", frames.text), Remedy::Scale);
            edits.retain(|edit| !frames.support.contains(edit));
            edits.splice(0..0, frames.support);
        }
        let axis = if PLACES[0].contains(&place) { "x" } else { "y" };
        let rest = add_rest(editor, step, rect, axis, &makers, &mut edits)?;
        let place = format!("{}.{place}", editor.source(rect));
        let (sign, text) =
            text.strip_prefix('-').filter(|_| sign == '+').map_or((sign, &*text), |rest| ('-', rest));
        lines.push(format!("{place}, {rest} = divmod({place} + {rest} {sign} {text}, 1)"));
    }
    edits.push(Edit { span: step.span.clone(), text: lines.join(&editor.line_break(step.span.start)) });
    (!lines.is_empty()).then_some((remedy, edits))
}

/// Declares the variable for the rest where the rectangle is made, and gives it as the step must write it.
fn add_rest(
    editor: &Editor,
    step: &Step,
    rect: &Expression,
    axis: &str,
    makers: &[&Step],
    edits: &mut Vec<Edit>,
) -> Option<String> {
    let name = end_name(rect)?.trim_end_matches("rect").trim_end_matches('_');
    let rest = format!("{name}{}rest_{axis}", if name.is_empty() { "" } else { "_" });
    if let Form::Member(owner, _) = &rect.form {
        let is_in_constructor = |own: &&&Step| {
            own.function.is_some_and(|around| {
                editor.outline.script.classes.iter().any(|class| class.name == around.name)
            })
        };
        let mut is_declared = false;
        for maker in makers.iter().filter(is_in_constructor) {
            let Form::Member(this, _) = &assigned(maker)?.0.form else { continue };
            edits.push(line_before(
                editor,
                maker.span.start,
                &format!("{}.{rest} = 0", editor.source(this)),
            )?);
            is_declared = true;
        }
        if !is_declared && end_name(owner) == Some("this") {
            let class =
                editor.outline.script.classes.iter().find(|class| class.span.contains(&step.span.start))?;
            edits.push(line_before(editor, class.methods.first()?.span.start, &format!("{rest} = 0"))?);
            is_declared = true;
        }
        return is_declared.then(|| format!("{}.{rest}", editor.source(owner)));
    }
    // A loop's variable or a parameter is another rectangle each time.
    let steps = &editor.outline.steps;
    let is_own = |own: &usize| {
        !steps[*own].accumulates.is_empty() || makers.iter().any(|it| it.span == steps[*own].span)
    };
    // Where the rectangle is made elsewhere, the rest is declared before the loop.
    let is_loop = |own: &&Step| {
        own.span.contains(&step.span.start) && editor.text[own.span.clone()].starts_with("while")
    };
    let maker = makers
        .first()
        .copied()
        .or_else(|| steps.iter().find(is_loop))
        .filter(|first| first.guard.is_none())?;
    let is_parameter =
        step.function.is_some_and(|own| own.parameters.iter().any(|it| Some(&*it.name) == end_name(rect)));
    if is_parameter || !editor.outline.writers_of(end_name(rect)?).iter().all(is_own) {
        return None;
    }
    match (maker.function, step.function) {
        (None, Some(function)) => edits.push(declare_global(editor, function, &rest)?),
        (a, b) if a.map(std::ptr::from_ref) == b.map(std::ptr::from_ref) => {}
        _ => return None,
    }
    edits.push(line_before(editor, maker.span.start, &format!("{rest} = 0"))?);
    Some(rest)
}
