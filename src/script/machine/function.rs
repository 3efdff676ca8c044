//! Runs a body of the script: a function's, a coroutine's, or the statements outside all of them.

use super::arguments::Arguments;
use super::statement::Flow;
use super::{Context, Leeway, Machine};
use crate::script::syntax::{Function, Statement};
use crate::script::value::{Closure, Coroutine, Scope, Value};
use crate::script::words::has_word;
use std::rc::Rc;

/// A plain `draw` or `render` may be the whole frame.
pub fn is_for_drawing(function: &Function) -> bool {
    has_word(&function.name, &["draw", "render", "raycast", "castray"])
        && !matches!(&*function.name, "draw" | "render")
}

impl Machine {
    /// `outer` is a closure's scope. With references, each argument is left as its parameter ends up.
    pub(super) fn enter(
        &mut self,
        function: &Rc<Function>,
        this: &Value,
        outer: Option<&Rc<Scope>>,
        arguments: &mut Arguments,
    ) -> Value {
        if self.leeway == Leeway::NoDrawing && is_for_drawing(function) {
            return self.call_unseen();
        }
        let statement = self.span.clone();
        let scope = self.scopes.open(outer.cloned().unwrap_or_else(|| self.scopes.around(function)));
        let context = Context { this, scope: &scope, function: Some(function), path: None };
        for (place, parameter) in function.parameters.iter().enumerate() {
            let value = self.argument(function, place, arguments, &context);
            scope.variables.borrow_mut().push(parameter.name.clone(), value);
        }
        for name in &function.locals {
            scope.variables.borrow_mut().push(name.clone(), Value::Null);
        }
        let result = if function.is_coroutine {
            let closure = Closure::new(function.clone(), this.clone(), outer.cloned());
            let (path, is_done) = Default::default();
            let coroutine = Rc::new(Coroutine { closure, scope: scope.clone(), path, is_done });
            if function.is_async {
                self.nested((), |machine| machine.host.clone().launch(machine, &coroutine));
            }
            Value::Coroutine(coroutine)
        } else if function.body.is_empty() && !function.result.name.is_empty() {
            self.call_unseen()
        } else {
            self.scopes.running.push(scope.clone());
            let flow = self.nested(Flow::Next, |machine| machine.sequence(&function.body, &context));
            self.scopes.running.pop();
            match flow {
                Flow::Return(value) => self.convert(value, &function.result),
                _ => self.nothing(),
            }
        };
        if arguments.has_references {
            for (place, (name, value)) in
                scope.variables.borrow()[..function.parameters.len()].iter().enumerate()
            {
                if let Some(index) = arguments.index_for(place, name) {
                    arguments.values[index] = value.clone();
                }
            }
        }
        self.span = statement;
        self.scopes.close(scope);
        result
    }

    /// What the parameter at this place begins with.
    fn argument(
        &mut self,
        function: &Function,
        place: usize,
        arguments: &Arguments,
        context: &Context,
    ) -> Value {
        let parameter = &function.parameters[place];
        match (arguments.index_for(place, &parameter.name), &parameter.default) {
            _ if parameter.is_rest => Value::list(arguments.values.get(place..).unwrap_or_default().to_vec()),
            (Some(index), _) => self.convert(arguments.values[index].clone(), &parameter.kind),
            (None, Some(default)) => self.evaluate_as(default, &parameter.kind, context),
            (None, None) if arguments.is_written && self.semantics.has_undefined => Value::Null,
            (None, None) => {
                self.span = function.span.clone();
                self.nested(Value::Unknown, |machine| {
                    machine.assume_value(context.this, &parameter.kind, &parameter.name)
                })
            }
        }
    }

    /// Runs to the next `yield`, and gives its value. `None` once it is over.
    pub fn resume(&mut self, coroutine: &Rc<Coroutine>) -> Option<Value> {
        // It counts as done while it runs, so that it cannot be resumed from within.
        if coroutine.is_done.replace(true) {
            return None;
        }
        let (Closure { function, this, .. }, statement) = (&coroutine.closure, self.span.clone());
        let context =
            Context { this, scope: &coroutine.scope, function: Some(function), path: Some(&coroutine.path) };
        let flow = self.nested(Flow::Next, |machine| machine.sequence(&function.body, &context));
        self.span = statement;
        let Flow::Yield(value) = flow else { return None };
        coroutine.is_done.set(false);
        Some(value)
    }

    /// What a call gives that returns no value.
    pub(super) fn nothing(&self) -> Value {
        if self.semantics.is_typed { Value::Unknown } else { Value::Null }
    }

    /// The statements that stand in no function: the program of a language with globals, or else a frame's body.
    pub fn run_statements(&mut self, this: &Value) {
        self.run_chosen_statements(this, &|_| true);
    }

    pub fn run_chosen_statements(&mut self, this: &Value, is_chosen: &dyn Fn(&Statement) -> bool) {
        let scope = if self.semantics.has_globals { self.scopes.globals.clone() } else { Rc::default() };
        let context = Context { this, scope: &scope, function: None, path: None };
        for statement in self.script.clone().statements.iter().filter(|statement| is_chosen(statement)) {
            if !matches!(self.sequence(std::slice::from_ref(statement), &context), Flow::Next) {
                break;
            }
        }
    }
}
