//! Calls: of the script's own code, then of the engine, then of the languages' libraries, and last of the unseen.

use super::arithmetic::{are_equal, joined, width_named};
use super::place::Place;
use super::statement::Flow;
use super::{Call, Context, Machine, collections, maths};
use crate::script::syntax::{Argument, Class, Expression, Form, Function, Name, Type};
use crate::script::value::{Closure, Coroutine, Scope, Value};
use std::rc::Rc;

const MOST_UNSEEN_CALLS: usize = 500;

pub fn has_static(class: &Class, name: &Name) -> bool {
    class.fields.iter().any(|field| field.is_static && field.name == *name)
        || class.methods.iter().any(|method| method.is_static && method.name == *name)
}

/// The method whose parameters suit the arguments best: by their count, and then by which are numbers.
pub fn overload<'a>(
    methods: impl Iterator<Item = &'a Rc<Function>>,
    arguments: &[Value],
) -> Option<Rc<Function>> {
    let misfit = |method: &&Rc<Function>| {
        let missing =
            method.parameters.iter().skip(arguments.len()).filter(|parameter| parameter.default.is_none());
        let wrong = method.parameters.iter().zip(arguments).filter(|(parameter, argument)| {
            width_named(&parameter.kind.name).is_some() != matches!(argument, Value::Number(..))
        });
        (missing.count() + arguments.len().saturating_sub(method.parameters.len()), wrong.count())
    };
    methods.min_by_key(misfit).cloned()
}

impl Machine {
    pub(super) fn call(
        &mut self,
        callee: &Expression,
        types: &[Type],
        arguments: &[Argument],
        context: &Context,
    ) -> Value {
        let (place, method) = match &callee.form {
            Form::Member(inner, name) => (self.place(inner, context), name),
            Form::Name(name) => match self.place_of_name(name, context) {
                Place::Member(target, _) | Place::Undeclared(target, _) => (Place::Temporary(target), name),
                _ if matches!(&**name, "base" | "this") => (Place::Temporary(context.this.clone()), name),
                other => {
                    let function = self.read(&other);
                    let values = self.arguments(arguments, context);
                    return self.call_value(&function, values);
                }
            },
            _ => {
                let (function, values) = (self.evaluate(callee, context), self.arguments(arguments, context));
                return self.call_value(&function, values);
            }
        };
        let target = self.read(&place);
        let is_of_base = matches!(&callee.form, Form::Member(inner, _) if matches!(&inner.form, Form::Name(name) if &**name == "base"));
        let before = if let Value::Vector(vector) = target { Some(vector) } else { None };
        let mut call = Call { target, method, types, arguments: self.arguments(arguments, context) };
        let result = match self.call_own(&mut call, arguments, is_of_base, context) {
            Some(result) => result,
            None => self.call_other(&mut call, arguments),
        };
        for (argument, value) in
            arguments.iter().zip(call.arguments).filter(|(argument, _)| argument.is_reference)
        {
            let place = self.place(&argument.value, context);
            self.write(&place, value);
        }
        if matches!(call.target, Value::Vector(after) if before.is_some_and(|before| before != after)) {
            self.write(&place, call.target);
        }
        result
    }

    fn arguments(&mut self, arguments: &[Argument], context: &Context) -> Vec<Value> {
        let value_of = |argument: &Argument| {
            if let (Some(_), Form::Name(name)) = (&argument.declares, &argument.value.form) {
                super::statement::declare(context, name, Value::Unknown);
            }
            self.evaluate(&argument.value, context)
        };
        arguments.iter().map(value_of).collect()
    }

    fn call_own(
        &mut self,
        call: &mut Call,
        written: &[Argument],
        is_of_base: bool,
        context: &Context,
    ) -> Option<Value> {
        let object = call.target.object().filter(|object| object.class.is_some())?.clone();
        let is_constructor = matches!(call.method, "base" | "this");
        if !is_constructor && !self.survey.declared.contains(call.method) {
            return None;
        }
        let mut lineage: Vec<_> = self.lineage(object.class.as_ref()).collect();
        if is_of_base || is_constructor {
            let is_running =
                |method: &Rc<Function>| context.function.is_some_and(|own| Rc::ptr_eq(own, method));
            let own = lineage.iter().position(|class| class.methods.iter().any(is_running)).unwrap_or(0);
            lineage.drain(..own + usize::from(call.method != "this"));
        }
        if is_constructor {
            self.construct_as(&call.target, lineage.first()?, Some(call.arguments.clone()));
            return Some(Value::Null);
        }
        let methods =
            lineage.iter().flat_map(|class| &class.methods).filter(|method| *method.name == *call.method);
        let Some(function) = overload(methods, &call.arguments) else {
            self.find_field(&object, call.method)?;
            let delegate = self.get(&call.target, call.method);
            return Some(self.call_value(&delegate, call.arguments.clone()));
        };
        let position = |index: usize| match &written[index].name {
            Some(name) => function.parameters.iter().position(|parameter| parameter.name == *name),
            None => Some(index),
        };
        let mut values = vec![None; function.parameters.len()];
        for (index, value) in call.arguments.iter().enumerate() {
            if let Some(slot) = position(index).and_then(|at| values.get_mut(at)) {
                *slot = Some(value.clone());
            }
        }
        let closure = Closure { function: function.clone(), this: call.target.clone(), outer: None };
        let (result, scope) = self.enter(closure, values);
        for index in (0..written.len()).filter(|index| written[*index].is_reference) {
            if let Some((_, value)) = position(index).and_then(|at| scope.variables.borrow().get(at).cloned())
            {
                call.arguments[index] = value;
            }
        }
        Some(result)
    }

    fn call_other(&mut self, call: &mut Call, written: &[Argument]) -> Value {
        if let Some(result) = self.host.clone().call(self, call) {
            return result;
        }
        let known = match (&call.target, call.method, &call.arguments[..]) {
            (Value::Unknown, ..) => None,
            (Value::Null, "Invoke", _) => Some(Value::Null),
            (Value::Function(_), ..) | (Value::List(_), "Invoke", _) => {
                Some(self.call_value(&call.target, call.arguments.clone()))
            }
            (target, "Equals" | "equals", [other]) => {
                Some(are_equal(target, other).map_or(Value::Unknown, Value::Bool))
            }
            (target, "ToString" | "toString", _) => Some(joined([target])),
            (Value::Number(..), "ordinal" | "floatValue" | "intValue", []) => Some(call.target.clone()),
            (Value::List(list), ..) => collections::call(self, &list.clone(), call),
            (Value::Unseen(path), ..) => maths::call(self, path, call.method, &call.arguments),
            _ => None,
        };
        known.unwrap_or_else(|| {
            for (value, _) in
                call.arguments.iter_mut().zip(written).filter(|(_, argument)| argument.is_reference)
            {
                *value = Value::Unknown;
            }
            self.call_unseen()
        })
    }

    fn call_unseen(&mut self) -> Value {
        if self.unseen_calls.len() < MOST_UNSEEN_CALLS && !self.unseen_calls.contains(&self.span) {
            self.unseen_calls.push(self.span.clone());
        }
        Value::Unknown
    }

    /// Missing arguments are assumed. A coroutine is only made, and not yet begun.
    pub fn invoke(&mut self, this: &Value, function: &Rc<Function>, arguments: Vec<Value>) -> Value {
        let closure = Closure { function: function.clone(), this: this.clone(), outer: None };
        self.enter(closure, arguments.into_iter().map(Some).collect()).0
    }

    /// `None` if the script has no such method.
    pub fn call_method(&mut self, this: &Value, name: &str, arguments: Vec<Value>) -> Option<Value> {
        let lineage: Vec<_> = self.lineage(this.object()?.class.as_ref()).collect();
        let methods = lineage.iter().flat_map(|class| &class.methods).filter(|method| *method.name == *name);
        let function = overload(methods, &arguments)?;
        Some(self.invoke(this, &function, arguments))
    }

    /// Calls a closure, or each of an event's listeners.
    pub fn call_value(&mut self, callee: &Value, arguments: Vec<Value>) -> Value {
        match callee {
            Value::Function(closure) => {
                let Closure { function, this, outer } = &**closure;
                let closure =
                    Closure { function: function.clone(), this: this.clone(), outer: outer.clone() };
                self.enter(closure, arguments.into_iter().map(Some).collect()).0
            }
            Value::List(listeners) => {
                let listeners = listeners.items.borrow().clone();
                for listener in listeners.iter().filter(|listener| matches!(listener, Value::Function(_))) {
                    self.call_value(listener, arguments.clone());
                }
                Value::Null
            }
            Value::Null => Value::Null,
            _ => self.call_unseen(),
        }
    }

    /// Returns the result, and the scope whose first variables are the parameters.
    fn enter(&mut self, closure: Closure, arguments: Vec<Option<Value>>) -> (Value, Rc<Scope>) {
        let scope = Rc::new(Scope { variables: Default::default(), outer: closure.outer.clone() });
        let (function, statement) = (&closure.function, self.span.clone());
        let context = Context { this: &closure.this, scope: &scope, function: Some(function), path: None };
        let mut arguments = arguments.into_iter();
        for parameter in &function.parameters {
            let value = match (arguments.next().flatten(), &parameter.default) {
                (Some(value), _) => self.convert(value, &parameter.kind),
                (None, Some(default)) => self.evaluate_as(default, &parameter.kind, &context),
                (None, None) => {
                    self.span = function.span.clone();
                    self.nested(Value::Unknown, |machine| {
                        machine.assume_value(&closure.this, &parameter.kind, &parameter.name)
                    })
                }
            };
            scope.variables.borrow_mut().push((parameter.name.clone(), value));
        }
        let result = if function.is_coroutine {
            let (path, is_done) = Default::default();
            Value::Coroutine(Rc::new(Coroutine { closure, scope: scope.clone(), path, is_done }))
        } else if function.body.is_empty() && !function.result.name.is_empty() {
            self.call_unseen()
        } else {
            match self.nested(Flow::Next, |machine| machine.sequence(&function.body, &context)) {
                Flow::Return(value) => self.convert(value, &function.result),
                _ => Value::Unknown,
            }
        };
        self.span = statement;
        (result, scope)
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

    /// The script's bare statements, as the body of a frame.
    pub fn run_statements(&mut self, this: &Value) {
        let context = Context { this, scope: &Rc::default(), function: None, path: None };
        self.sequence(&self.script.clone().statements, &context);
    }
}
