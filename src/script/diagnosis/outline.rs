//! The script as a flat list of steps, with the names that each reads and writes.
//! Flow is followed by name alone, so it may find too much, but it misses little.

use super::dialect::{Dialect, Effect, Implied};
use crate::script::syntax::{Action, Expression, Form, Function, Operator, Script, Span, Statement, Unary};
use crate::script::walk::Node;
use crate::script::words::{self, accessed, has_word};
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
    /// The method that the engine calls in each fixed step, and all that it calls.
    stepped: HashSet<&'a str>,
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

/// `c` of `a.b.c` or `a.b.c()`.
pub fn end_name(expression: &Expression) -> Option<&str> {
    let named = if let Form::Call { callee, .. } = &expression.form { callee } else { expression };
    named.last_name().map(|name| &**name)
}

/// The name by which a place is followed: `velocity` for `body.velocity.x`, and `speeds` for `speeds[i]`.
pub fn place_name(mut place: &Expression) -> Option<&str> {
    // A chain of calls is walked once for each of them, so the walk is bounded.
    for _ in 0..16 {
        place = match &place.form {
            Form::Name(name) => return Some(name),
            Form::Member(owner, name) if !is_axis(name) || end_name(owner) == Some("this") => {
                return Some(name);
            }
            Form::Member(owner, _) | Form::Index(owner, _) => owner,
            Form::Call { arguments, .. } if arguments.is_empty() => {
                return end_name(place).filter(|name| accessed(name, "get").is_some());
            }
            _ => return None,
        };
    }
    None
}

/// Whether it is such as `way = -way`, `way *= -1` or `way = way * -1`.
pub fn turns_round(expression: &Expression) -> bool {
    let Form::Assign { target, operator, value, .. } = &expression.form else { return false };
    let is_negative = |value: &Expression| matches!(value.form, Form::Unary(Unary::Negate, _));
    let is_itself = |part: &Expression| place_name(part) == place_name(target);
    match (operator, &value.form) {
        (None, Form::Binary(left, Operator::Multiply, right)) => is_itself(left) && is_negative(right),
        _ => {
            is_negative(value)
                && (*operator == Some(Operator::Multiply) || parts(value).into_iter().any(is_itself))
        }
    }
}

/// The name of a variable's track, as it is followed.
pub fn variable_name(track: &str) -> &str {
    let mut words = track.rsplit('.').map(|word| word.split(['[', '(']).next().unwrap_or(word));
    let last = words.next().unwrap_or(track);
    match words.next() {
        Some(owner) if is_axis(last) && !owner.starts_with(char::is_uppercase) => owner,
        _ => last,
    }
}

impl<'a> Outline<'a> {
    pub fn new(script: &'a Script, dialect: &'static Dialect) -> Self {
        let (steps, functions, by_span, writers, callers, accumulated, compared, read, stepped) =
            Default::default();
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
            stepped,
        };
        for class in script.classes.iter().chain([&script.loose]) {
            let accessors = class.fields.iter().flat_map(|field| field.getter.iter().chain(&field.setter));
            outline.functions.extend(class.methods.iter().chain(accessors).map(|function| &**function));
            // As in `update = (dt) => {…}`.
            for field in &class.fields {
                if let Some(Expression { form: Form::Lambda(function), .. }) = &field.value {
                    outline.functions.push(function);
                }
            }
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
        outline.find_stepped();
        outline
    }

    fn find_stepped(&mut self) {
        let mut calls: HashMap<&str, Vec<&str>> = HashMap::new();
        for step in &self.steps {
            if let Some(function) = step.function {
                calls.entry(&function.name).or_default().extend(&step.calls);
            }
        }
        let mut next = Vec::from_iter(self.dialect.callbacks.map(|(_, stepper)| stepper));
        while let Some(name) = next.pop() {
            if let Some(callees) = calls.remove(name) {
                self.stepped.insert(name);
                next.extend(callees);
            }
        }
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
                if has_bare_axes && is_axis(name) && end_name(owner) != Some("this") =>
            {
                Some(&**name)
            }
            _ => None,
        };
        step.reads.extend(all.iter().filter_map(|part| axis_of(part)));
        for part in &all {
            let name = match &part.form {
                Form::Name(name) => name,
                Form::Member(owner, name) if !is_axis(name) || end_name(owner) == Some("this") => name,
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
                    step.calls.extend(end_name(callee));
                    match end_name(callee).and_then(self.dialect.implied) {
                        Some(Implied::Reads(name)) => step.reads.push(name),
                        Some(Implied::Writes(name)) => step.writes.push(name),
                        None => {}
                    }
                    let passed = arguments.iter().filter(|argument| argument.is_reference);
                    step.writes.extend(passed.filter_map(|argument| place_name(&argument.value)));
                    // As in `setX(getX() + 1)`.
                    if let Some(field) = end_name(callee).and_then(|name| accessed(name, "set")) {
                        let mut reads = step.reads.iter().copied();
                        let getter = reads.find(|name| accessed(name, "get") == Some(field));
                        step.writes.extend(getter);
                        step.accumulates.extend(getter);
                    }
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
                // As in `frames % 10 == 0`. With an engine's own callbacks, that mostly spreads out costly work.
                Form::Binary(left, Operator::Remainder, _) if has_bare_axes => {
                    self.compared.extend(parts(left).into_iter().filter_map(place_name))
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

    /// As a loop does that asks for its own next frame, and that another file starts.
    pub fn only_calls_itself(&self, function: &Function) -> bool {
        let is_inside = |step: &usize| function.span.contains(&self.steps[*step].span.start);
        self.callers.get(&*function.name).is_some_and(|callers| callers.iter().all(is_inside))
    }

    /// Whether the script does anything in the engine's fixed steps.
    pub fn has_stepper(&self) -> bool {
        !self.stepped.is_empty()
    }

    pub fn is_in_stepper(&self, step: usize) -> bool {
        self.steps[step].function.is_some_and(|function| self.stepped.contains(&*function.name))
    }

    /// Whether the moment of a press reaches a fixed step in a way that could lose it, or show it twice.
    pub fn may_lose_presses(&self) -> bool {
        let stepped: Vec<_> = (0..self.steps.len()).filter(|step| self.is_in_stepper(*step)).collect();
        let is_at_risk = |step: usize| {
            !(self.dialect.keeps_presses && self.is_in_stepper(step))
                && self.steps[step].parts().into_iter().any(|part| self.dialect.is_press(part))
        };
        self.is_called("WaitForFixedUpdate") || self.sources(&stepped, true).into_iter().any(is_at_risk)
    }

    pub fn has_delta(&self, step: &Step) -> bool {
        step.parts().into_iter().any(|part| self.dialect.is_delta(part))
    }

    /// Whether each method that builds it up first gives all of it a new value, as with a frame's move.
    pub fn is_made_afresh(&self, name: &str) -> bool {
        let writers = || self.writers_of(name).iter().map(|step| &self.steps[*step]);
        let sets_all = |step: &Step| matches!(step.expressions[..], [Expression { form: Form::Assign { target, .. }, .. }] if end_name(target) == Some(name));
        let is_in_loop = |step: &Step| {
            std::iter::successors(step.guard, |guard| self.steps[*guard].guard)
                .any(|guard| self.steps[guard].is_loop)
        };
        let begins = |later: &Step| {
            !is_in_loop(later)
                && writers().any(|own| {
                    own.function.zip(later.function).is_some_and(|(own, other)| own.span == other.span)
                        && own.span.start < later.span.start
                        && own.guard.is_none()
                        && own.accumulates.is_empty()
                        && sets_all(own)
                })
        };
        writers().filter(|step| step.accumulates.contains(&name)).all(begins)
    }

    /// Whether a picture's index or a time is worked out from it, as from a count of frames.
    pub fn picks_something(&self, name: &str) -> bool {
        let is_picked = |written: &&str| {
            (has_word(written, &["index", "idx", "image", "sprite"]) && self.is_compared(written))
                || has_word(written, &["seconds"])
        };
        self.steps.iter().any(|step| step.reads.contains(&name) && step.writes.iter().any(is_picked))
    }

    pub fn is_accumulated(&self, name: &str) -> bool {
        self.accumulated.contains(name)
    }

    /// Whether a step blends it toward some goal, by a share that no delta reaches.
    pub fn is_blended_without_delta(&self, name: &str) -> bool {
        let mut writers = self.writers_of(name).iter().take(16).map(|step| &self.steps[*step]);
        writers.any(|step| step.accumulates.contains(&name) && self.blends_without_delta(step))
    }

    pub fn blends_without_delta(&self, step: &Step) -> bool {
        let has_delta = |share: &Expression| {
            let writers =
                parts(share).into_iter().filter_map(place_name).flat_map(|name| self.writers_of(name));
            let further = writers.take(8).flat_map(|step| self.steps[*step].parts());
            parts(share).into_iter().chain(further).any(|part| self.dialect.is_delta(part))
        };
        let is_blend = |part: &Expression| {
            let Form::Call { arguments, .. } = &part.form else { return false };
            matches!(end_name(part).and_then(self.dialect.effect), Some(Effect::Blends))
                && arguments.last().is_some_and(|share| !has_delta(&share.value))
        };
        !step.accumulates.is_empty() && step.parts().into_iter().any(is_blend)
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
