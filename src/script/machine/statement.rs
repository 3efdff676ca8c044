//! Runs statements. A coroutine's `yield` leaves the way to itself in a path, which the next run follows back down.

use super::arithmetic::are_equal;
use super::assume::{USUAL_PICTURES, is_animation, is_cooldown, is_exit, unseen_item};
use super::{Context, Machine};
use crate::script::syntax::{Action, Case, Expression, Name, Statement, Type};
use crate::script::value::Value;

/// After so many turns of a loop within one frame, an unknown condition is taken to let it out.
const MOST_RETRIES: u32 = 200;

pub enum Flow {
    Next,
    Break,
    Continue,
    Return(Value),
    Yield(Value),
}

impl Context<'_> {
    /// On the way back to a `yield`: the child that it is in.
    fn resumed(&self) -> Option<usize> {
        self.path?.borrow_mut().pop()
    }

    /// On the way out from a `yield`, notes the child that it is in.
    fn leaving(&self, child: usize, flow: Flow) -> Flow {
        if let (Flow::Yield(_), Some(path)) = (&flow, self.path) {
            path.borrow_mut().push(child);
        }
        flow
    }
}

impl Machine {
    pub(super) fn sequence(&mut self, statements: &[Statement], context: &Context) -> Flow {
        let (mut index, guesses) = (context.resumed().unwrap_or(0), self.guesses);
        let flow = loop {
            let Some(statement) = statements.get(index) else { break Flow::Next };
            match self.run(statement, context) {
                Flow::Next => index += 1,
                flow => break context.leaving(index, flow),
            }
        };
        self.guesses = guesses;
        flow
    }

    fn run(&mut self, statement: &Statement, context: &Context) -> Flow {
        if !self.descend() {
            return Flow::Return(Value::Unknown);
        }
        self.span = statement.span.clone();
        let flow = self.perform(statement, context);
        self.depth -= 1;
        flow
    }

    fn perform(&mut self, statement: &Statement, context: &Context) -> Flow {
        match &statement.action {
            Action::Evaluate(expression) => _ = self.evaluate(expression, context),
            Action::Declare(kind, declared) => self.declare_all(kind, declared, context),
            Action::Block(body) => {
                let count = context.scope.variables.borrow().len();
                let flow = self.sequence(body, context);
                // A closure or a coroutine may still need the block's variables.
                if context.path.is_none()
                    && !context.scope.is_captured.get()
                    && !context.scope.is_watched.get()
                {
                    context.scope.variables.borrow_mut().truncate(count);
                }
                return flow;
            }
            Action::If(test, then, otherwise) => {
                return self.branch(test, then, otherwise.as_deref(), context);
            }
            Action::Loop { .. } => {
                let was_spinning = self.is_spinning;
                let flow = self.repeat(statement, context);
                self.is_spinning = was_spinning;
                return flow;
            }
            Action::ForEach { name, kind, items, body } => {
                return self.for_each(name, kind, items, body, context);
            }
            Action::Switch(value, cases) => return self.switch(value, cases, context),
            Action::Break => return Flow::Break,
            Action::Continue => return Flow::Continue,
            Action::Return(None) => return Flow::Return(self.nothing()),
            Action::Return(Some(value)) => {
                self.guessed_results = self.guessed_results.wrapping_add((self.guesses > 0).into());
                return Flow::Return(match context.function {
                    Some(function) => self.evaluate_as(value, &function.result, context),
                    None => self.evaluate(value, context),
                });
            }
            Action::Yield(value) if context.resumed().is_none() => {
                let value = self.evaluate(value, context);
                return context.leaving(0, Flow::Yield(value));
            }
            Action::Define(class) => self.define(class, context),
            Action::Yield(_) | Action::Unreadable => {}
        }
        Flow::Next
    }

    #[inline(never)]
    fn declare_all(&mut self, kind: &Type, declared: &[(Name, Option<Expression>)], context: &Context) {
        for (name, written) in declared {
            let value = match written {
                Some(written) => self.evaluate_as(written, kind, context),
                None => self.zero(context.this, kind, name),
            };
            self.log(|| name.clone(), &Value::Null, &value, true);
            self.declare(context.scope, name, value);
        }
    }

    fn branch(
        &mut self,
        test: &Expression,
        then: &Statement,
        otherwise: Option<&Statement>,
        context: &Context,
    ) -> Flow {
        let (truth, is_guess) = match context.resumed() {
            Some(child) => (child == 1, false),
            None => {
                let guessed_results = self.guessed_results;
                let tested = self.evaluate(test, context);
                let forced =
                    self.forced.iter().find(|(start, _)| *start == test.span.start).map(|(_, way)| *way);
                let (truth, is_guess) = match (forced, self.truth(&tested)) {
                    (Some(way), _) => (way, true),
                    (None, Some(truth)) => {
                        (truth, truth && (self.guessed_results != guessed_results || self.would_end(test)))
                    }
                    (None, None) => {
                        let is_ending = is_exit(then) || self.survey.endings.contains(&test.span.start);
                        self.guess(
                            test,
                            (is_ending || self.survey.presses.contains(&test.span.start)) == self.is_spinning,
                        )
                    }
                };
                self.branches.insert((test.span.start, truth));
                (truth, is_guess)
            }
        };
        self.has_guessed |= is_guess;
        let Some(chosen) = (if truth { Some(then) } else { otherwise }) else {
            // After `if (!canShoot) return;` the rest of the block rests on the guess.
            self.guesses += u32::from(is_guess && is_exit(then) && is_cooldown(test));
            return Flow::Next;
        };
        self.guesses += u32::from(is_guess);
        let flow = self.run(chosen, context);
        self.guesses -= u32::from(is_guess);
        context.leaving(truth.into(), flow)
    }

    #[inline(never)]
    fn repeat(&mut self, statement: &Statement, context: &Context) -> Flow {
        let Action::Loop { test, step, body, tests_first } = &statement.action else { return Flow::Next };
        let mut skips_test = context.resumed().is_some() || !tests_first;
        let (mut guessed_at, mut turns, began, was_spinning) = (None, 0, self.now(), self.is_spinning);
        loop {
            if let Some(test) = test.as_ref().filter(|_| !skips_test) {
                let tested = self.evaluate(test, context);
                // An unknown test holds once between two yields or frames, so that the loop ends.
                let goes_on = self.truth(&tested).unwrap_or_else(|| {
                    guessed_at.replace(self.now()) != Some(self.now()) && self.guess(test, true).0
                });
                // What missing code gives was assumed once, but would be another value for each new try.
                if !goes_on
                    || (self.is_spinning
                        && turns > MOST_RETRIES
                        && self.unseen_calls.contains(&statement.span))
                {
                    return Flow::Next;
                }
            }
            skips_test = false;
            turns += 1;
            self.is_spinning = was_spinning || (turns > MOST_RETRIES && self.now() == began);
            match self.run(body, context) {
                Flow::Next | Flow::Continue => {}
                Flow::Break => return Flow::Next,
                flow => return context.leaving(0, flow),
            }
            self.span = statement.span.clone();
            self.host.clone().lap(self, &statement.span);
            for expression in step {
                self.evaluate(expression, context);
            }
        }
    }

    /// An unseen collection is taken to have one item. Where a call gave it, that is a guess, as the next may find none.
    #[inline(never)]
    fn for_each(
        &mut self,
        name: &Name,
        kind: &Type,
        items: &Expression,
        body: &Statement,
        context: &Context,
    ) -> Flow {
        let resumed = context.resumed();
        let whole = self.evaluate(items, context);
        let items = match &whole {
            Value::Null => Vec::new(),
            _ => self.items(&whole).unwrap_or_else(|| {
                let count = if whole.word().is_some_and(is_animation) { USUAL_PICTURES } else { 1 };
                vec![unseen_item(name); count]
            }),
        };
        let is_guess = matches!(whole, Value::Unknown);
        self.has_guessed |= is_guess;
        self.spend(items.len() as u64 / 8);
        for (index, item) in items.into_iter().enumerate().skip(resumed.unwrap_or(0)) {
            let item = self.convert(item, kind);
            self.declare(context.scope, name, item.clone());
            self.guesses += u32::from(is_guess);
            let flow = self.run(body, context);
            self.guesses -= u32::from(is_guess);
            if let (Value::List(list), Value::Vector(old), true) =
                (&whole, item, self.semantics.shares_vectors)
                && let Some(Value::Vector(kept)) = list.items.borrow_mut().get_mut(index)
                && let Some(Value::Vector(new)) = context.scope.variables.borrow().find(name)
                && *kept == old
            {
                *kept = *new;
            }
            match flow {
                Flow::Next | Flow::Continue => {}
                Flow::Break => break,
                flow => return context.leaving(index, flow),
            }
        }
        // The list may have shrunk while the coroutine waited.
        while context.resumed().is_some() {}
        Flow::Next
    }

    #[inline(never)]
    fn switch(&mut self, value: &Expression, cases: &[Case], context: &Context) -> Flow {
        let Some(first) = context.resumed().or_else(|| self.choose_case(value, cases, context)) else {
            return Flow::Next;
        };
        for (index, case) in cases.iter().enumerate().skip(first) {
            match self.sequence(&case.body, context) {
                Flow::Next => {}
                Flow::Break => break,
                flow => return context.leaving(index, flow),
            }
        }
        Flow::Next
    }

    fn choose_case(&mut self, value: &Expression, cases: &[Case], context: &Context) -> Option<usize> {
        let value = self.evaluate(value, context);
        for (index, case) in cases.iter().enumerate() {
            for label in &case.labels {
                let wanted = self.evaluate(label, context);
                // A case that only breaks does nothing.
                if are_equal(&value, &wanted).unwrap_or_else(|| self.guess(label, case.body.len() > 1).0) {
                    return Some(index);
                }
            }
        }
        cases.iter().position(|case| case.labels.is_empty())
    }
}
