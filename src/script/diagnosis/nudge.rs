//! What the rest of a game might do to a script: call one of its methods, set one of its fields, or bring about a
//! condition. Much code waits for that. The first two are done once, so the script's own logic decides what follows.

use super::outline::{Outline, last_word, parts, place_name};
use crate::script::machine::{Call, Host, Machine, is_exit};
use crate::script::syntax::{Action, Expression, Field, Form, Name, Operator, Script, Statement, Unary};
use crate::script::value::Value;
use crate::script::walk::{Node, walk};
use crate::script::words::has_word;
use rustc_hash::FxHashSet;
use std::collections::HashMap;

/// Of each kind.
const MOST_NUDGES: usize = 10;
const MOST_FORCED: usize = 6;
/// So many untaken branches are looked at, and so many nodes of each.
const MOST_BRANCHES: usize = 60;
const MOST_NODES: usize = 2000;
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

#[derive(Clone, Debug, PartialEq)]
pub enum Nudge {
    /// Its arguments are assumed.
    Call(Name),
    /// Calls a coroutine, and hands it to the engine's method of the second name.
    Start(Name, &'static str),
    /// Gives a bool its other value.
    Toggle(Name),
    Set(Name, f64),
    SetText(Name, Name),
    /// From now on, the condition that starts at this byte goes this way.
    Force(usize, bool),
}

impl Nudge {
    pub fn apply(&self, machine: &mut Machine, host: &dyn Host) {
        match self {
            Self::Call(name) => _ = call(machine, name),
            Self::Start(name, starter) => {
                if let Some((this, coroutine)) = call(machine, name) {
                    host.call(machine, &mut Call::new(this, starter, vec![coroutine]));
                }
            }
            Self::Toggle(name) => machine.change_state(name, &|old| match old {
                Value::Bool(old) => Some(Value::Bool(!old)),
                _ => None,
            }),
            Self::Set(name, value) => machine.change_state(name, &|old| match old {
                Value::Number(_, width) => Some(Value::number(*value, *width)),
                _ => None,
            }),
            Self::SetText(name, text) => machine.change_state(name, &|_| Some(Value::Text(text.clone()))),
            Self::Force(start, way) => machine.forced.push((*start, *way)),
        }
    }
}

/// Gives what it was called on, and the result.
fn call(machine: &mut Machine, name: &str) -> Option<(Value, Value)> {
    for object in machine.instances().to_vec() {
        let this = Value::Object(object);
        if let Some(result) = machine.call_method(&this, name, Vec::new()) {
            return Some((this, result));
        }
    }
    let function = machine.global(name)?;
    Some((Value::Null, machine.call_value(&function, Vec::new())))
}

fn add(list: &mut Vec<Nudge>, nudge: Nudge) {
    if list.len() < MOST_NUDGES && !list.contains(&nudge) {
        list.push(nudge);
    }
}

/// Calls of the methods that nothing here calls.
pub fn calls(outline: &Outline) -> Vec<Nudge> {
    let Outline { script, dialect, .. } = outline;
    // What uses a delta may be meant for every frame, and one call of it would be a false alarm.
    let timed = (0..outline.steps.len()).filter(|step| {
        let step = &outline.steps[*step];
        !step.function.is_some_and(|own| own.is_coroutine)
            && (step.parts().into_iter().any(|part| dialect.is_delta(part)) || step.mentions(&["smoothdamp"]))
    });
    let timed = outline.methods_above(timed.collect());
    let mut calls = Vec::new();
    for function in &outline.functions {
        let name = &function.name;
        if name.is_empty()
            || function.body.is_empty()
            || outline.is_called(name)
            || (dialect.is_called_by_engine)(name)
            || timed.contains(&**name)
            || script.classes.iter().take(20).any(|class| class.name == *name)
        {
            continue;
        }
        match dialect.coroutine_starter {
            Some(starter) if function.is_coroutine => add(&mut calls, Nudge::Start(name.clone(), starter)),
            _ => add(&mut calls, Nudge::Call(name.clone())),
        }
    }
    calls
}

/// The values that conditions wait for. `has_gone` tells whether one has already gone a way.
pub fn settings(outline: &Outline, has_gone: &dyn Fn(usize, bool) -> bool) -> Vec<Nudge> {
    let script = outline.script;
    let classes = script.classes.iter().chain([&script.loose]);
    let fields: HashMap<&str, &Field> =
        classes.flat_map(|class| &class.fields).map(|field| (&*field.name, field)).collect();
    let has_globals = script.language.semantics().has_globals;
    let state = |expression: &Expression| {
        let name = expression.last_name()?;
        let is_own = !matches!(&expression.form, Form::Member(owner, _) if last_word(owner) != Some("this"));
        let writers = outline.writers_of(name).len();
        let can_change = match fields.get(&**name).filter(|_| is_own) {
            Some(field) => !field.is_constant && (field.is_exposed || writers > 0),
            // The first write only declares it, but another file may set what an object has.
            None => has_globals && writers > usize::from(!is_own || matches!(expression.form, Form::Name(_))),
        };
        can_change.then(|| name.clone())
    };
    let setting = |name: Name, wanted: &Expression, beyond: f64| match &wanted.form {
        Form::Text(text) => Some(Nudge::SetText(name, text.clone())),
        _ => {
            let bound = constant(wanted, script)?;
            // A countdown that the script starts at 255 may be over at once from 1.
            let own = assigned_numbers(&name, outline).filter(|own| beyond > 0.0 && *own > bound);
            let value = own.reduce(f64::max).unwrap_or(bound + beyond);
            Some(Nudge::Set(name, value))
        }
    };
    let mut found = Vec::new();
    for step in &outline.steps {
        let Some(test) = step.test else { continue };
        if has_gone(test.span.start, true) && has_gone(test.span.start, false) {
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

/// A number, or a member of one of the script's enums.
fn constant(expression: &Expression, script: &Script) -> Option<f64> {
    if let Form::Number(value, _) = expression.form {
        return Some(value);
    }
    let word = last_word(expression)?;
    let mut members = script.enums.iter().flat_map(|listed| &listed.members).take(200);
    members.find(|(name, _)| **name == *word).map(|(_, value)| *value as f64)
}

/// The branches that no play has taken, and that could go on moving something, as a chase within some range does.
pub fn forcings(outline: &Outline, has_gone: &dyn Fn(usize, bool) -> bool) -> Vec<Nudge> {
    let mut untaken = Vec::new();
    for node in outline.script.nodes() {
        let Node::Statement(Statement { action: Action::If(test, then, otherwise), .. }) = node else {
            continue;
        };
        let way = has_gone(test.span.start, false);
        if way != has_gone(test.span.start, true) {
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
            (false, None) => is_exit(then),
        };
        if is_worth_it && found.len() < MOST_FORCED && !read.iter().any(|name| has_word(name, MOMENT_WORDS)) {
            found.push(Nudge::Force(test.span.start, way));
        }
    }
    found
}

/// Whether a branch builds something up, and does nothing that would end its own condition, which reads these names.
fn can_go_on(branch: &Statement, read: &[&str], outline: &Outline) -> bool {
    let own = || walk([Node::Statement(branch)]).take(MOST_NODES).filter_map(Node::expression);
    let called: FxHashSet<_> = own().filter_map(last_word).collect();
    let callees = outline.functions.iter().filter(|function| called.contains(&*function.name));
    let further = walk(callees.map(|function| Node::Function(function))).take(MOST_NODES);
    let mut builds_up = false;
    for expression in own().chain(further.filter_map(Node::expression)) {
        match &expression.form {
            Form::Assign { target, operator, value, .. } => {
                let name = place_name(target).unwrap_or_default();
                let is_on_itself = parts(value).into_iter().any(|part| place_name(part) == Some(name));
                let is_negative = matches!(value.form, Form::Unary(Unary::Negate, _));
                let turns_round = is_negative && (is_on_itself || *operator == Some(Operator::Multiply));
                let resets = operator.is_none() && !is_on_itself && !matches!(value.form, Form::Call { .. });
                if turns_round || (resets && read.contains(&name)) {
                    return false;
                }
                builds_up |= operator.is_some() || is_on_itself;
            }
            Form::Call { .. } => {
                let method = last_word(expression).unwrap_or_default();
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
