//! The conditions that no play has brought about, and what would.

use super::{Nudge, add};
use crate::script::diagnosis::outline::{Outline, end_name, is_axis, parts, place_name, turns_round};
use crate::script::machine::is_exit;
use crate::script::syntax::{
    Action, Expression, Field, Form, Function, Name, Operator, Script, Statement, Unary,
};
use crate::script::walk::{Node, walk};
use crate::script::words::{has_word, is_among, join};
use rustc_hash::FxHashSet;
use std::collections::HashMap;

const MOST_FORCED: usize = 6;
/// So many untaken branches are looked at, and so many nodes of each.
const MOST_BRANCHES: usize = 60;
const MOST_NODES: usize = 2000;
/// In frames, or whatever else it counts.
const COUNTDOWN: f64 = 20.0;
/// A condition with one of these is true for a moment, and not for frame after frame.
const MOMENT_WORDS: &[&str] = &[
    "key",
    "button",
    "press",
    "mouse",
    "input",
    "event",
    "coll",
    "hit",
    "touch",
    "click",
    "overlap",
    "intersect",
    "rand",
    "time",
    "cooldown",
    "frame",
    "count",
    "tick",
];

/// The values that conditions wait for. `has_gone` tells whether one has already gone a way.
pub fn settings(outline: &Outline, has_gone: &dyn Fn(usize, bool) -> bool) -> Vec<Nudge> {
    let script = outline.script;
    let classes = script.classes.iter().chain([&script.loose]);
    let fields: HashMap<&str, &Field> =
        classes.flat_map(|class| &class.fields).map(|field| (&*field.name, field)).collect();
    let has_globals = script.language.semantics().has_globals;
    // Such as `up` of `{ up: false }`.
    let members = script.nodes().filter_map(Node::expression).flat_map(|own| match &own.form {
        Form::New { members, .. } if has_globals => &members[..],
        _ => &[],
    });
    let flags: FxHashSet<_> =
        members.filter(|(_, value)| matches!(value.form, Form::Bool(false))).map(|(name, _)| name).collect();
    let state = |expression: &Expression| {
        let name = expression.last_name()?;
        let is_own = !matches!(&expression.form, Form::Member(owner, _) if end_name(owner) != Some("this"));
        let writers = outline.writers_of(name).len();
        let can_change = match fields.get(&**name).filter(|_| is_own) {
            Some(field) => {
                !field.is_constant
                    && (field.is_exposed
                        || writers > 0
                        || field.value.as_ref().is_none_or(|own| matches!(own.form, Form::Null)))
            }
            None if !is_own && flags.contains(name) => true,
            // The first write only declares it, but another file may set what an object has.
            None => has_globals && writers > usize::from(!is_own || matches!(expression.form, Form::Name(_))),
        };
        can_change.then(|| name.clone())
    };
    let setting = |name: Name, written: &Expression, beyond: f64| match spelled_out(written, outline) {
        Expression { form: Form::Text(text), .. } => Some(Nudge::SetText(name, text.clone())),
        wanted => {
            let Some(bound) = constant(wanted, script) else {
                return unseen_state(wanted)
                    .filter(|_| beyond == 0.0)
                    .map(|path| Nudge::SetUnseen(name, path));
            };
            // What fills up to a limit would be there in one frame from just below it.
            if beyond < 0.0 && bound > 2.0 && is_limit(written) && outline.is_accumulated(&name) {
                return Some(Nudge::Set(name, (bound / 2.0).floor()));
            }
            // A countdown that the script starts at 255 may be over at once from 1.
            let own = assigned_numbers(&name, outline).filter(|own| beyond > 0.0 && *own > bound);
            let is_countdown = beyond > 0.0
                && is_counted_down(&name, outline)
                && !outline.writers_of(&name).iter().any(|step| outline.has_delta(&outline.steps[*step]));
            let value = own.reduce(f64::max).unwrap_or(bound + if is_countdown { COUNTDOWN } else { beyond });
            Some(Nudge::Set(name, value))
        }
    };
    let mut found = Vec::new();
    for step in &outline.steps {
        let Some(test) = step.test else { continue };
        if is_setup(step.function) || (has_gone(test.span.start, true) && has_gone(test.span.start, false)) {
            continue;
        }
        let mut nudges: Vec<_> = step.labels.iter().map(|label| setting(state(test)?, label, 0.0)).collect();
        let mut flags = vec![test];
        // Where the test has held, making a comparison true would only replace the script's own number.
        let is_negated = parts(test).iter().any(|part| matches!(part.form, Form::Unary(Unary::Not, _)));
        let may_help = is_negated || !has_gone(test.span.start, true);
        for part in parts(test) {
            match &part.form {
                Form::Unary(Unary::Not, inner) => flags.push(inner),
                Form::Binary(left, Operator::And | Operator::Or, right) => flags.extend([&**left, right]),
                Form::Binary(left, _, right) if matches!(right.form, Form::Bool(_)) => flags.push(left),
                Form::Binary(left, operator, right) if may_help => {
                    let beyond = match operator {
                        Operator::Equal | Operator::AtLeast | Operator::AtMost => 0.0,
                        Operator::Greater | Operator::NotEqual => 1.0,
                        Operator::Less => -1.0,
                        _ => continue,
                    };
                    nudges.push(state(left).and_then(|name| setting(name, right, beyond)));
                }
                _ => {}
            }
        }
        if step.labels.is_empty() {
            nudges.extend(flags.into_iter().map(|flag| state(flag).map(Nudge::Toggle)));
        }
        for nudge in nudges.into_iter().flatten() {
            add(&mut found, nudge);
        }
    }
    found
}

fn is_counted_down(name: &str, outline: &Outline) -> bool {
    let takes_off = |part: &Expression| {
        matches!(
            part.form,
            Form::Assign { operator: Some(Operator::Subtract), .. }
                | Form::Binary(_, Operator::Subtract, _)
                | Form::Unary(Unary::Negate, _)
        )
    };
    let mut writers = outline.writers_of(name).iter().map(|step| &outline.steps[*step]);
    writers.any(|step| step.accumulates.contains(&name) && step.parts().into_iter().any(takes_off))
}

fn is_limit(bound: &Expression) -> bool {
    bound.last_name().is_some_and(|name| has_word(name, &["max"]))
}

/// Whether it has run for good by the time of a nudge.
fn is_setup(function: Option<&Function>) -> bool {
    function.is_some_and(|own| is_among(&own.name, "Awake Start _ready _Ready _init create preload setup"))
}

fn assigned_numbers<'a>(name: &'a str, outline: &'a Outline) -> impl Iterator<Item = f64> {
    let expressions = outline.writers_of(name).iter().flat_map(|step| &outline.steps[*step].expressions);
    expressions.filter_map(move |expression| match &expression.form {
        Form::Assign { target, operator: None, value, .. } if place_name(target) == Some(name) => {
            if let Form::Number(number, _) = value.form {
                Some(number)
            } else {
                None
            }
        }
        _ => None,
    })
}

/// What a constant such as `PLAYING` or `State.PLAYING` stands for, where the script says so. Otherwise itself.
fn spelled_out<'a>(wanted: &'a Expression, outline: &Outline<'a>) -> &'a Expression {
    let Some(name) =
        wanted.last_name().filter(|name| name.starts_with(char::is_uppercase) || is_limit(wanted))
    else {
        return wanted;
    };
    let owner = if let Form::Member(owner, _) = &wanted.form { end_name(owner) } else { None };
    let writers = outline.writers_of(name).iter().chain(outline.writers_of(owner.unwrap_or_default()));
    let given = writers.take(4).flat_map(|step| &outline.steps[*step].expressions).find_map(|own| {
        let value = if let Form::Assign { value, .. } = &own.form { &**value } else { *own };
        match &value.form {
            Form::Number(..) | Form::Text(_) => Some(value),
            _ => parts(value).into_iter().find_map(|part| match &part.form {
                Form::New { members, .. } => {
                    members.iter().find(|(key, _)| key == name).map(|(_, value)| value)
                }
                _ => None,
            }),
        }
    });
    let fields = outline.script.classes.iter().take(20).flat_map(|class| &class.fields);
    given
        .or_else(|| fields.filter(|field| field.name == *name).find_map(|field| field.value.as_ref()))
        .unwrap_or(wanted)
}

/// The path of such as `State.Running`.
fn unseen_state(wanted: &Expression) -> Option<Name> {
    let Form::Member(owner, member) = &wanted.form else { return None };
    let Form::Name(owner) = &owner.form else { return None };
    [owner, member].iter().all(|name| name.starts_with(char::is_uppercase)).then(|| join(owner, member))
}

/// A number, or a member of one of the script's enums.
fn constant(expression: &Expression, script: &Script) -> Option<f64> {
    if let Form::Number(value, _) = expression.form {
        return Some(value);
    }
    let word = end_name(expression)?;
    let mut members = script.enums.iter().flat_map(|listed| &listed.members).take(200);
    members.find(|(name, _)| **name == *word).map(|(_, value)| *value as f64)
}

/// The branches that no play has taken, and that could go on moving something, as a chase within some range does.
pub fn forcings(outline: &Outline, has_gone: &dyn Fn(usize, bool) -> bool) -> Vec<Nudge> {
    let mut untaken = Vec::new();
    for node in outline.script.nodes() {
        let Node::Statement(Statement { action: Action::If(test, then, otherwise), span }) = node else {
            continue;
        };
        let way = has_gone(test.span.start, false);
        let function = outline.step_at(span).and_then(|step| outline.steps[step].function);
        if way != has_gone(test.span.start, true) && !is_setup(function) {
            untaken.push((test, way, then, otherwise));
        }
    }
    let mut found = Vec::new();
    for (test, way, then, otherwise) in untaken.into_iter().take(MOST_BRANCHES) {
        let read: Vec<_> =
            parts(test).into_iter().filter_map(Expression::last_name).map(|name| &**name).collect();
        let is_worth_it = match (way, otherwise) {
            (true, _) => can_go_on(then, &read, outline),
            (false, Some(otherwise)) => can_go_on(otherwise, &read, outline),
            (false, None) => is_exit(then) || puts_back(then, &read) || removes(then),
        };
        // A wait that has held in every frame is one that missing code counts down.
        let is_moment = |name: &&str| {
            has_word(name, MOMENT_WORDS)
                && (way || !has_word(name, &["timer", "cooldown"]) || !outline.writers_of(name).is_empty())
        };
        if is_worth_it && found.len() < MOST_FORCED && !read.iter().any(is_moment) {
            found.push(Nudge::Force(test.span.start, way));
        }
    }
    found
}

/// Whether a branch takes something out of the game. One that always does so rests on a wrong guess at a limit.
fn removes(branch: &Statement) -> bool {
    let own = walk([Node::Statement(branch)]).take(MOST_NODES).filter_map(Node::expression);
    let mut called = own.filter(|own| matches!(own.form, Form::Call { .. })).filter_map(end_name);
    called.any(|name| has_word(name, &["destroy", "kill", "free"]))
}

/// Whether a branch only gives a new value to what its condition reads, as at a wall.
fn puts_back(branch: &Statement, read: &[&str]) -> bool {
    match &branch.action {
        Action::Block(body) => matches!(&body[..], [only] if puts_back(only, read)),
        Action::Evaluate(Expression { form: Form::Assign { target, operator: None, .. }, .. }) => {
            end_name(target)
                .is_some_and(|name| read.contains(&name) && (is_axis(name) || has_word(name, &["pos"])))
        }
        _ => false,
    }
}

/// Whether a branch builds something up, and does nothing that would end its own condition, which reads these names.
fn can_go_on(branch: &Statement, read: &[&str], outline: &Outline) -> bool {
    let own = || walk([Node::Statement(branch)]).take(MOST_NODES).filter_map(Node::expression);
    let called: FxHashSet<_> = own().filter_map(end_name).collect();
    let callees = outline.functions.iter().filter(|function| called.contains(&*function.name));
    let further = walk(callees.map(|function| Node::Function(function))).take(MOST_NODES);
    let mut builds_up = false;
    for expression in own().chain(further.filter_map(Node::expression)) {
        match &expression.form {
            Form::Assign { target, operator, value, .. } => {
                let name = place_name(target).unwrap_or_default();
                let is_on_itself = parts(value).into_iter().any(|part| place_name(part) == Some(name));
                let resets = operator.is_none() && !is_on_itself && !matches!(value.form, Form::Call { .. });
                if turns_round(expression) || (resets && read.contains(&name)) {
                    return false;
                }
                builds_up |= operator.is_some() || is_on_itself;
            }
            Form::Call { .. } => {
                let method = end_name(expression).unwrap_or_default();
                if has_word(method, &["destroy", "kill", "remove", "free", "splice", "reset", "load"]) {
                    return false;
                }
                builds_up |= (outline.dialect.effect)(method).is_some();
            }
            _ => {}
        }
    }
    builds_up
}
