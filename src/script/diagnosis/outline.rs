//! The script as a flat list of steps, with the names that each reads and writes.
//! Flow is followed by name alone, so it may find too much, but it misses little.

use super::dialect::{Dialect, Effect, Implied};
use crate::script::syntax::{Action, Expression, Form, Function, Operator, Script, Span, Statement};
use crate::script::walk::Node;
use crate::script::words::{self, has_word};
use std::collections::{HashMap, HashSet};

/// A simple statement, or the head of one that holds others.
pub struct Step<'a> {
    pub span: Span,
    pub expressions: Vec<&'a Expression>,
    /// What an `if` or a `switch` looks at, and the labels of a `switch`.
    pub test: Option<&'a Expression>,
    pub labels: Vec<&'a Expression>,
    pub function: Option<&'a Function>,
    /// The `if`, loop or `switch` that it stands in.
    pub guard: Option<usize>,
    /// Whether it is the head of a `for` or a `while`, whose counter is no quantity of the game.
    pub is_loop: bool,
    pub reads: Vec<&'a str>,
    pub writes: Vec<&'a str>,
    /// The names whose new value builds on their old one.
    pub accumulates: Vec<&'a str>,
    calls: Vec<&'a str>,
}

pub struct Outline<'a> {
    pub script: &'a Script,
    pub dialect: &'static Dialect,
    pub steps: Vec<Step<'a>>,
    pub functions: Vec<&'a Function>,
    by_span: HashMap<Span, usize>,
    writers: HashMap<&'a str, Vec<usize>>,
    callers: HashMap<&'a str, Vec<usize>>,
    accumulated: HashSet<&'a str>,
    compared: HashSet<&'a str>,
    read: HashSet<&'a str>,
}

/// An expression and all within it, in the order of the text. A lambda's body is left out.
pub fn parts(expression: &Expression) -> Vec<&Expression> {
    let (mut found, mut stack) = (Vec::new(), vec![Node::Expression(expression)]);
    while let Some(node) = stack.pop() {
        let Node::Expression(next) = node else { continue };
        found.push(next);
        let first = stack.len();
        node.add_children(&mut stack);
        stack[first..].reverse();
    }
    found
}

pub fn is_axis(name: &str) -> bool {
    name.len() == 1 && "xyzwrgbaXYZWRGBA".contains(name)
}

/// The last word of `a.b.c` or `a.b.c()`.
pub fn last_word(expression: &Expression) -> Option<&str> {
    let named = if let Form::Call { callee, .. } = &expression.form { callee } else { expression };
    named.last_name().map(|name| &**name)
}

/// The name by which a place is followed: `velocity` for `body.velocity.x`, and `speeds` for `speeds[i]`.
pub fn place_name(mut place: &Expression) -> Option<&str> {
    // A chain of calls is walked once for each of them, so the walk is bounded.
    for _ in 0..16 {
        place = match &place.form {
            Form::Name(name) => return Some(name),
            Form::Member(owner, name) if !is_axis(name) || last_word(owner) == Some("this") => {
                return Some(name);
            }
            Form::Member(owner, _) | Form::Index(owner, _) => owner,
            _ => return None,
        };
    }
    None
}

/// The name of a variable's track, as it is followed.
pub fn variable_name(track: &str) -> &str {
    let mut words = track.rsplit('.').map(|word| word.split('[').next().unwrap_or(word));
    let last = words.next().unwrap_or(track);
    match words.next() {
        Some(owner) if is_axis(last) && !owner.starts_with(char::is_uppercase) => owner,
        _ => last,
    }
}

impl<'a> Outline<'a> {
    pub fn new(script: &'a Script, dialect: &'static Dialect) -> Self {
        let (steps, functions, by_span, writers, callers, accumulated, compared, read) = Default::default();
        let mut outline = Self {
            script,
            dialect,
            steps,
            functions,
            by_span,
            writers,
            callers,
            accumulated,
            compared,
            read,
        };
        for class in script.classes.iter().chain([&script.loose]) {
            let accessors = class.fields.iter().flat_map(|field| field.getter.iter().chain(&field.setter));
            outline.functions.extend(class.methods.iter().chain(accessors).map(|function| &**function));
        }
        outline.add_body(&script.statements, None);
        // Lambdas join the list as they are found.
        let mut next = 0;
        while let Some(function) = outline.functions.get(next).copied() {
            outline.add_body(&function.body, Some(function));
            next += 1;
        }
        let named: HashMap<&str, &Function> =
            outline.functions.iter().map(|own| (&*own.name, *own)).collect();
        for (index, step) in outline.steps.iter().enumerate() {
            outline.by_span.insert(step.span.clone(), index);
            outline.read.extend(&step.reads);
            outline.accumulated.extend(step.accumulates.iter().filter(|_| !step.is_loop));
            let callees = step.calls.iter().filter_map(|name| named.get(name));
            let parameters =
                callees.flat_map(|callee| callee.parameters.iter().take(8)).map(|own| &*own.name);
            for name in step.writes.iter().copied().chain(parameters) {
                outline.writers.entry(name).or_default().push(index);
            }
            for name in &step.calls {
                outline.callers.entry(name).or_default().push(index);
            }
        }
        outline
    }

    fn add_body(&mut self, body: &'a [Statement], function: Option<&'a Function>) {
        let mut stack: Vec<_> = body.iter().rev().map(|statement| (statement, None)).collect();
        while let Some((statement, guard)) = stack.pop() {
            let (mut expressions, mut writes) = (Vec::new(), Vec::new());
            let mut inner: Vec<&Statement> = Vec::new();
            let (mut tested, mut labels) = (None, Vec::new());
            match &statement.action {
                Action::Block(statements) => {
                    stack.extend(statements.iter().rev().map(|statement| (statement, guard)));
                    continue;
                }
                Action::Evaluate(value) | Action::Yield(value) => expressions.push(value),
                Action::Return(value) => {
                    expressions.extend(value);
                    writes.extend(function.map(|function| &*function.name));
                }
                Action::Declare(_, names) => {
                    expressions.extend(names.iter().filter_map(|(_, value)| value.as_ref()));
                    writes.extend(names.iter().map(|(name, _)| &**name));
                }
                Action::If(test, then, otherwise) => {
                    tested = Some(test);
                    expressions.push(test);
                    inner.extend([&**then].into_iter().chain(otherwise.as_deref()));
                }
                Action::Loop { test, step, body, .. } => {
                    expressions.extend(test.iter().chain(step));
                    inner.push(body);
                }
                Action::ForEach { name, items, body, .. } => {
                    expressions.push(items);
                    writes.push(name);
                    inner.push(body);
                }
                Action::Switch(value, cases) => {
                    tested = Some(value);
                    labels.extend(cases.iter().flat_map(|case| &case.labels));
                    expressions.push(value);
                    inner.extend(cases.iter().flat_map(|case| &case.body));
                }
                Action::Define(_) | Action::Break | Action::Continue | Action::Unreadable => continue,
            }
            let own = Some(self.steps.len());
            stack.extend(inner.into_iter().rev().map(|statement| (statement, own)));
            let (reads, accumulates, calls) = Default::default();
            let span = statement.span.clone();
            self.add_step(Step {
                span,
                expressions,
                test: tested,
                labels,
                function,
                guard,
                is_loop: matches!(statement.action, Action::Loop { .. } | Action::ForEach { .. })
                    && !function.is_some_and(|own| own.is_coroutine),
                reads,
                writes,
                accumulates,
                calls,
            });
        }
    }

    fn add_step(&mut self, mut step: Step<'a>) {
        let all: Vec<_> = step.expressions.iter().flat_map(|expression| parts(expression)).collect();
        let mut mentions: HashMap<&str, usize> = HashMap::new();
        // Where objects have no types, `ball.x` is often the `this.x` of a class, and no part of a vector.
        let has_bare_axes = self.script.language.semantics().has_globals;
        let axis_of = |place: &'a Expression| match &place.form {
            Form::Member(owner, name)
                if has_bare_axes && is_axis(name) && last_word(owner) != Some("this") =>
            {
                Some(&**name)
            }
            _ => None,
        };
        step.reads.extend(all.iter().filter_map(|part| axis_of(part)));
        for part in &all {
            let name = match &part.form {
                Form::Name(name) => name,
                Form::Member(owner, name) if !is_axis(name) || last_word(owner) == Some("this") => name,
                _ => continue,
            };
            step.reads.push(name);
            *mentions.entry(name).or_default() += 1;
        }
        for part in all {
            match &part.form {
                Form::Assign { target, operator, .. } => {
                    if let Form::New { items, .. } = &target.form {
                        step.writes.extend(items.iter().filter_map(place_name));
                    }
                    let Some(name) = place_name(target) else { continue };
                    step.writes.extend([name].into_iter().chain(axis_of(target)));
                    if operator.is_some() || mentions.get(name).is_some_and(|count| *count > 1) {
                        step.accumulates.extend([name].into_iter().chain(axis_of(target)));
                    }
                }
                Form::Call { callee, arguments, .. } => {
                    step.calls.extend(last_word(callee));
                    match last_word(callee).and_then(self.dialect.implied) {
                        Some(Implied::Reads(name)) => step.reads.push(name),
                        Some(Implied::Writes(name)) => step.writes.push(name),
                        None => {}
                    }
                    let passed = arguments.iter().filter(|argument| argument.is_reference);
                    step.writes.extend(passed.filter_map(|argument| place_name(&argument.value)));
                    let Form::Member(owner, method) = &callee.form else { continue };
                    if (self.dialect.builds_on_target)(method) {
                        step.accumulates.extend(place_name(owner));
                    }
                    if (self.dialect.builds_on_target)(method) || method.starts_with("set") {
                        step.writes.extend(place_name(owner));
                    }
                }
                Form::Binary(left, operator, right) if is_comparison(*operator) => {
                    let name = |side: &'a Expression| match &side.form {
                        Form::Assign { target, .. } => place_name(target),
                        _ => place_name(side),
                    };
                    self.compared.extend(name(left).into_iter().chain(name(right)));
                }
                // A number that picks an item, such as an animation's frame, is as good as tested.
                Form::Index(_, indices) => {
                    self.compared.extend(indices.iter().flat_map(parts).filter_map(place_name))
                }
                Form::Lambda(function) => self.functions.push(function),
                Form::New { class: Some(class), .. } => {
                    self.functions.extend(class.methods.iter().map(|method| &**method));
                }
                _ => {}
            }
        }
        self.steps.push(step);
    }

    /// As [`variable_name`], but the `x` of `ball.x` where the script changes that only as `this.x`.
    pub fn name_of<'b>(&self, track: &'b str) -> &'b str {
        let (name, last) = (variable_name(track), words::last_word(track));
        if !self.is_accumulated(name)
            && self.is_accumulated(last)
            && self.script.language.semantics().has_globals
        {
            last
        } else {
            name
        }
    }

    pub fn step_at(&self, span: &Span) -> Option<usize> {
        self.by_span.get(span).copied()
    }

    pub fn writers_of(&self, name: &str) -> &[usize] {
        self.writers.get(name).map_or(&[], Vec::as_slice)
    }

    /// Whether the script calls it, or hands it to something that may.
    pub fn is_called(&self, method: &str) -> bool {
        self.read.contains(method)
    }

    /// Whether the script has the method that the engine calls in each fixed step.
    pub fn has_stepper(&self) -> bool {
        self.dialect.callbacks.is_some_and(|(_, name)| self.functions.iter().any(|own| &*own.name == name))
    }

    pub fn is_accumulated(&self, name: &str) -> bool {
        self.accumulated.contains(name)
    }

    /// Whether a step blends it toward some goal, by a share that no delta reaches.
    pub fn is_blended_without_delta(&self, name: &str) -> bool {
        let has_delta = |share: &Expression| {
            let writers =
                parts(share).into_iter().filter_map(place_name).flat_map(|name| self.writers_of(name));
            let further = writers.take(8).flat_map(|step| self.steps[*step].parts());
            parts(share).into_iter().chain(further).any(|part| self.dialect.is_delta(part))
        };
        let is_blend = |part: &Expression| {
            let Form::Call { arguments, .. } = &part.form else { return false };
            matches!(last_word(part).and_then(self.dialect.effect), Some(Effect::Blends))
                && arguments.last().is_some_and(|share| !has_delta(&share.value))
        };
        let mut writers = self.writers_of(name).iter().take(16).map(|step| &self.steps[*step]);
        writers.any(|step| step.accumulates.contains(&name) && step.parts().into_iter().any(is_blend))
    }

    pub fn is_compared(&self, name: &str) -> bool {
        self.compared.contains(name)
    }

    /// These steps and all whose values flow into them, the nearest first.
    /// `with_guards` adds what decides whether they run.
    pub fn sources(&self, ends: &[usize], with_guards: bool) -> Vec<usize> {
        let (mut found, mut is_found) = (Vec::new(), vec![false; self.steps.len()]);
        let mut add = |found: &mut Vec<usize>, steps: &[usize]| {
            found.extend(steps.iter().filter(|step| !std::mem::replace(&mut is_found[**step], true)));
        };
        add(&mut found, ends);
        let (mut names, mut functions) = (HashSet::new(), HashSet::new());
        let mut next = 0;
        while let Some(step) = found.get(next).map(|index| &self.steps[*index]) {
            next += 1;
            for name in step.reads.iter().filter(|name| names.insert(**name)) {
                add(&mut found, self.writers_of(name));
            }
            if with_guards {
                add(&mut found, step.guard.as_slice());
                if let Some(function) = step.function.filter(|function| functions.insert(&*function.name)) {
                    add(&mut found, self.callers.get(&*function.name).map_or(&[], Vec::as_slice));
                }
            }
        }
        found
    }

    /// The methods that these steps stand in, and all that call them.
    pub fn methods_above(&self, mut steps: Vec<usize>) -> HashSet<&'a str> {
        let mut found = HashSet::new();
        while let Some(step) = steps.pop() {
            if let Some(function) = self.steps[step].function
                && found.insert(&*function.name)
            {
                steps.extend(self.callers.get(&*function.name).into_iter().flatten());
            }
        }
        found
    }

    pub fn runs_in(&self, step: usize, method: &str) -> bool {
        self.methods_above(vec![step]).contains(method)
    }
}

impl<'a> Step<'a> {
    pub fn parts(&self) -> Vec<&'a Expression> {
        self.expressions.iter().flat_map(|expression| parts(expression)).collect()
    }

    /// Whether one of its names holds one of these words, which are in lower case.
    pub fn mentions(&self, words: &[&str]) -> bool {
        self.reads.iter().chain(&self.writes).any(|name| has_word(name, words))
    }
}

fn is_comparison(operator: Operator) -> bool {
    use Operator::{AtLeast, AtMost, Equal, Greater, Less};
    matches!(operator, Less | AtMost | Greater | AtLeast | Equal)
}
