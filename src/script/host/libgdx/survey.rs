//! What each method mentions, by name alone. It tells what the unseen rest of the game must call and set.

use crate::script::syntax::{Action, Class, Expression, Form, Function, Name, Script, Statement};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Mentions {
    /// Methods called on anything.
    pub calls: BTreeSet<Name>,
    /// Methods called on `this`.
    pub own_calls: BTreeSet<Name>,
    pub makes: BTreeSet<Name>,
    /// Variables that are assigned.
    pub assigns: BTreeSet<Name>,
    /// Variables that hold a vector which is given a new value in place, or whose part or item is assigned.
    pub alters: BTreeSet<Name>,
    /// Variables on which `set` is called.
    pub overwrites: BTreeSet<Name>,
    /// The `LEFT` of `Keys.LEFT`.
    pub keys: BTreeSet<Name>,
}

/// The last name of `a` or `a.b`.
fn last_name(expression: &Expression) -> Option<&Name> {
    match &expression.form {
        Form::Name(name) | Form::Member(_, name) => Some(name),
        _ => None,
    }
}

impl Mentions {
    pub fn of_class(class: &Class) -> Self {
        let mut mentions = Self::default();
        mentions.class(class);
        mentions
    }

    pub fn of_function(function: &Function) -> Self {
        let mut mentions = Self::default();
        mentions.statements(&function.body);
        mentions
    }

    /// Of all that can run, once the engine calls methods by these names.
    pub fn reachable(script: &Script, mut waiting: Vec<Name>) -> Self {
        let mut all = Self::default();
        let mut unvisited: BTreeMap<Name, Vec<&Function>> = BTreeMap::new();
        all.statements(&script.statements);
        for class in script.classes.iter().chain([&script.loose]) {
            all.fields(class);
            waiting.push(class.name.clone());
            for method in &class.methods {
                unvisited.entry(method.name.clone()).or_default().push(method);
            }
        }
        waiting.extend(all.calls.iter().cloned());
        while let Some(name) = waiting.pop() {
            for method in unvisited.remove(&name).unwrap_or_default() {
                all.statements(&method.body);
                waiting.extend(Self::of_function(method).calls);
            }
        }
        all
    }

    fn class(&mut self, class: &Class) {
        self.fields(class);
        for method in &class.methods {
            self.statements(&method.body);
        }
    }

    fn fields(&mut self, class: &Class) {
        self.expressions(class.fields.iter().filter_map(|field| field.value.as_ref()));
    }

    pub fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            self.statement(statement);
        }
    }

    fn statement(&mut self, statement: &Statement) {
        match &statement.action {
            Action::Evaluate(value) | Action::Yield(value) | Action::Return(Some(value)) => {
                self.expression(value)
            }
            Action::Declare(_, names) => {
                self.expressions(names.iter().filter_map(|(_, value)| value.as_ref()))
            }
            Action::Block(body) => self.statements(body),
            Action::If(test, then, otherwise) => {
                self.expression(test);
                self.statement(then);
                if let Some(otherwise) = otherwise {
                    self.statement(otherwise);
                }
            }
            Action::Loop { test, step, body, .. } => {
                self.expressions(test.iter().chain(step));
                self.statement(body);
            }
            Action::ForEach { items, body, .. } => {
                self.expression(items);
                self.statement(body);
            }
            Action::Switch(value, cases) => {
                self.expression(value);
                for case in cases {
                    self.expressions(&case.labels);
                    self.statements(&case.body);
                }
            }
            Action::Break | Action::Continue | Action::Return(None) | Action::Unreadable => {}
        }
    }

    fn expressions<'a>(&mut self, expressions: impl IntoIterator<Item = &'a Expression>) {
        for expression in expressions {
            self.expression(expression);
        }
    }

    fn expression(&mut self, expression: &Expression) {
        match &expression.form {
            Form::Member(target, name) => {
                if last_name(target).is_some_and(|owner| &**owner == "Keys") {
                    self.keys.insert(name.clone());
                }
                self.expression(target);
            }
            Form::Call { callee, arguments, .. } => {
                self.call(callee);
                self.expression(callee);
                self.expressions(arguments.iter().map(|argument| &argument.value));
            }
            Form::New { kind, arguments, items, class, .. } => {
                self.makes.insert(kind.name.clone());
                self.expressions(arguments.iter().map(|argument| &argument.value).chain(items));
                if let Some(class) = class {
                    self.class(class);
                }
            }
            Form::Assign { target, value, .. } => {
                self.assigns.extend(last_name(target).cloned());
                if let Form::Member(owner, _) | Form::Index(owner, _) = &target.form {
                    self.alters.extend(last_name(owner).cloned());
                }
                self.expressions([&**target, &**value]);
            }
            Form::Index(target, indices) => self.expressions(indices.iter().chain([&**target])),
            Form::Interpolated(parts) => self.expressions(parts),
            Form::Cast(_, value) | Form::Unary(_, value) => self.expression(value),
            Form::Binary(left, _, right) => self.expressions([&**left, &**right]),
            Form::Choose(parts) => self.expressions(parts.iter()),
            Form::Lambda(function) => self.statements(&function.body),
            Form::Number(..)
            | Form::Bool(_)
            | Form::Null
            | Form::Text(_)
            | Form::Name(_)
            | Form::Unreadable => {}
        }
    }

    fn call(&mut self, callee: &Expression) {
        let Some(method) = last_name(callee) else { return };
        self.calls.insert(method.clone());
        let receiver = match &callee.form {
            Form::Member(target, _) => last_name(target),
            _ => {
                self.own_calls.insert(method.clone());
                return;
            }
        };
        let Some(receiver) = receiver else { return };
        if &**receiver == "this" {
            self.own_calls.insert(method.clone());
        }
        if &**method == "set" {
            self.overwrites.insert(receiver.clone());
        }
        if matches!(&**method, "set" | "add" | "sub" | "mulAdd" | "lerp") {
            self.alters.insert(receiver.clone());
        }
    }
}
