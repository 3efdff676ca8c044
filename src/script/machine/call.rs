//! Calls: of the script's own code, then of the engine, then of the languages' libraries, and last of the unseen.

use super::arithmetic::{are_equal, joined, width_named};
use super::place::Place;
use super::statement::Flow;
use super::{Call, Context, Machine, list_methods, maths};
use crate::script::syntax::{Argument, Class, Expression, Form, Function, Name, Statement, Type, Unary};
use crate::script::value::{Closure, Coroutine, Scope, Value};
use crate::script::words::has_word;
use std::mem::take;
use std::rc::Rc;

const MOST_UNSEEN_CALLS: usize = 500;
/// Of the lists that are kept for arguments, and of the items that one has room for.
const MOST_SPARE: usize = 16;

#[derive(Clone, Default)]
pub struct Arguments {
    pub values: Vec<Value>,
    /// Those that are passed by name, each with its index.
    pub named: Vec<(Name, usize)>,
    /// Whether the script itself makes the call, so that an argument which it lacks is not assumed.
    pub is_written: bool,
    /// Whether one is a `ref` or an `out`.
    pub has_references: bool,
}

impl From<Vec<Value>> for Arguments {
    fn from(values: Vec<Value>) -> Self {
        Self { values, ..Self::default() }
    }
}

impl Arguments {
    fn take_from(call: &mut Call) -> Self {
        Self {
            values: take(&mut call.arguments),
            named: take(&mut call.named),
            is_written: true,
            has_references: false,
        }
    }

    /// Which of them is for this parameter.
    fn index_for(&self, place: usize, parameter: &Name) -> Option<usize> {
        match self.named.iter().find(|(name, _)| name == parameter) {
            Some((_, index)) => Some(*index),
            None => {
                (place < self.values.len() && self.named.iter().all(|(_, at)| *at != place)).then_some(place)
            }
        }
    }
}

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
    #[inline(never)]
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
                    return self.call_held(&function, arguments, context);
                }
            },
            _ => {
                let function = self.evaluate(callee, context);
                return self.call_held(&function, arguments, context);
            }
        };
        let (target, place) = match place {
            Place::Temporary(target) => (target, None),
            place => (self.read(&place), Some(place)),
        };
        let is_of_base = matches!(&callee.form, Form::Member(inner, _) if matches!(&inner.form, Form::Name(name) if &**name == "base"));
        let before = if let Value::Vector(vector) = target { Some(vector) } else { None };
        let Arguments { values, named, has_references, .. } = self.arguments(arguments, context);
        let mut call = Call { target, method, types, arguments: values, named };
        let result = match self.call_own(&mut call, is_of_base, has_references, context) {
            Some(result) => result,
            None => self.call_other(&mut call, arguments),
        };
        for (argument, value) in arguments.iter().zip(&mut call.arguments) {
            if argument.is_reference {
                let place = self.place(&argument.value, context);
                self.write(&place, take(value));
            }
        }
        self.keep_list(call.arguments);
        if let (Value::Vector(after), Some(before), Some(place)) = (&call.target, before, &place)
            && before != *after
        {
            self.write(place, call.target);
        }
        result
    }

    /// Calls what a variable holds: a function, a class, or a function of the engine by another name.
    fn call_held(&mut self, held: &Value, written: &[Argument], context: &Context) -> Value {
        let arguments = self.arguments(written, context);
        let Value::Unseen(path) = held else { return self.call_with(held, None, arguments, context) };
        let (target, method) = match path.rsplit_once('.') {
            Some((owner, method)) => (Value::Unseen(owner.into()), method),
            None => (Value::Null, &**path),
        };
        self.call_other(
            &mut Call { named: arguments.named, ..Call::new(target, method, arguments.values) },
            written,
        )
    }

    /// Calls a function or a class as the script itself would, so that no missing argument is assumed.
    /// `owner` is what the function is called on.
    pub fn apply(&mut self, callee: &Value, owner: Option<&Value>, values: Vec<Value>) -> Value {
        let scope = self.scopes.globals.clone();
        let context = Context { this: &Value::Null, scope: &scope, function: None, path: None };
        self.call_with(callee, owner, Arguments { is_written: true, ..values.into() }, &context)
    }

    /// `owner` is the object whose field holds the function.
    fn call_with(
        &mut self,
        callee: &Value,
        owner: Option<&Value>,
        mut arguments: Arguments,
        context: &Context,
    ) -> Value {
        match callee {
            Value::Function(closure) => {
                let this = owner.filter(|_| closure.function.rebinds_this).unwrap_or(&closure.this);
                let result = self.enter(&closure.function, this, closure.outer.as_ref(), &mut arguments);
                self.keep_list(arguments.values);
                result
            }
            Value::Object(object) if object.has("$static") => match object.class.clone() {
                Some(class) => self.make_own(&class, arguments, context),
                None => self.call_unseen(),
            },
            _ => self.call_value(callee, arguments.values),
        }
    }

    pub(super) fn arguments(&mut self, written: &[Argument], context: &Context) -> Arguments {
        let values = if written.is_empty() { None } else { self.spare_lists.pop() }.unwrap_or_default();
        let mut arguments = Arguments { is_written: true, ..values.into() };
        for argument in written {
            if let (Some(_), Form::Name(name)) = (&argument.declares, &argument.value.form) {
                self.declare(context.scope, name, Value::Unknown);
            }
            arguments.has_references |= argument.is_reference;
            if let Some(name) = &argument.name {
                arguments.named.push((name.clone(), arguments.values.len()));
            }
            if let Form::Unary(Unary::Spread, _) = argument.value.form {
                self.add_items(&argument.value, &self.untyped.clone(), &mut arguments.values, context);
            } else {
                arguments.values.push(self.operand(&argument.value, context));
            }
        }
        arguments
    }

    /// Keeps its memory for the arguments of a later call.
    #[inline]
    fn keep_list(&mut self, mut values: Vec<Value>) {
        if (1..=MOST_SPARE).contains(&values.capacity()) && self.spare_lists.len() < MOST_SPARE {
            values.clear();
            self.spare_lists.push(values);
        }
    }

    /// Adds its value, or all of its items if it is spread.
    pub(super) fn add_items(
        &mut self,
        item: &Expression,
        kind: &Type,
        values: &mut Vec<Value>,
        context: &Context,
    ) {
        if let Form::Unary(Unary::Spread, inner) = &item.form {
            let whole = self.evaluate(inner, context);
            let items = self.items(&whole).unwrap_or_else(|| vec![Value::Unknown]);
            if self.spend_items(items.len()) {
                values.extend(items);
            }
        } else if kind.name.is_empty() {
            values.push(self.evaluate(item, context));
        } else {
            values.push(self.evaluate_as(item, kind, context));
        }
    }

    fn call_own(
        &mut self,
        call: &mut Call,
        is_of_base: bool,
        has_references: bool,
        context: &Context,
    ) -> Option<Value> {
        let object = call.target.object()?;
        if !self.semantics.is_typed
            && !is_of_base
            && let Some(held) = object.get(call.method)
            && (matches!(held, Value::Function(_)) || object.class.is_some())
        {
            let arguments = Arguments::take_from(call);
            return Some(self.call_with(&held, Some(&call.target), arguments, context));
        }
        let class = object.class.as_ref()?;
        if matches!(call.method, "base" | "this") {
            let class = self.lineage_from_running(class, context).nth(usize::from(call.method == "base"))?;
            let arguments = Arguments::take_from(call);
            self.construct_as(&call.target, &class, Some(arguments));
            return Some(Value::Null);
        }
        let member = object.member(call.method)?;
        let function = match &member.methods[..] {
            _ if is_of_base => {
                let bases: Vec<_> = self.lineage_from_running(class, context).skip(1).collect();
                let methods = bases.iter().flat_map(|class| &class.methods);
                overload(methods.filter(|method| *method.name == *call.method), &call.arguments)
            }
            [only] => Some(only.clone()),
            methods => overload(methods.iter(), &call.arguments),
        };
        let Some(function) = function else {
            member.field.as_ref()?;
            let delegate = self.get(&call.target, call.method);
            return Some(self.call_value(&delegate, call.arguments.clone()));
        };
        let mut arguments = Arguments { has_references, ..Arguments::take_from(call) };
        let result = self.enter(&function, &call.target, None, &mut arguments);
        call.arguments = arguments.values;
        Some(result)
    }

    /// The part of a class's lineage that begins with the class whose method is running.
    fn lineage_from_running(&self, class: &Rc<Class>, context: &Context) -> impl Iterator<Item = Rc<Class>> {
        let is_running = |method: &Rc<Function>| context.function.is_some_and(|own| Rc::ptr_eq(own, method));
        let own = self.lineage(Some(class)).position(|class| class.methods.iter().any(is_running));
        self.lineage(Some(class)).skip(own.unwrap_or(0))
    }

    fn call_other(&mut self, call: &mut Call, written: &[Argument]) -> Value {
        if let Some(result) = self.host.clone().call(self, call) {
            return result;
        }
        let known = match (&call.target, call.method, &call.arguments[..]) {
            (_, "$is", _) => Some(Value::Unknown),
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
            (Value::List(list), ..) => list_methods::call(self, &list.clone(), call),
            (Value::Unseen(path), ..) => maths::call(self, path, call.method, &call.arguments),
            _ => None,
        };
        known.or_else(|| self.call_getter(call)).unwrap_or_else(|| {
            for (value, _) in
                call.arguments.iter_mut().zip(written).filter(|(_, argument)| argument.is_reference)
            {
                *value = Value::Unknown;
            }
            self.call_unseen()
        })
    }

    /// An unseen getter stands for a field, so it is assumed as a field would be.
    fn call_getter(&self, call: &Call) -> Option<Value> {
        let is_getter = call.method.len() > 3 && call.method.get(..3)?.eq_ignore_ascii_case("get");
        // These may change with time, and a constant in their place would pass for a fault.
        let is_running =
            || has_word(call.method, &["time", "delta", "elapsed", "tick", "input", "mouse", "move"]);
        if !is_getter || !call.arguments.is_empty() || is_running() {
            return None;
        }
        let owner = match &call.target {
            Value::Unseen(path) => path.clone(),
            target => target.object()?.label.borrow().clone(),
        };
        Some(self.unseen_member(&owner, &format!("{}()", call.method)))
    }

    /// Notes that the running statement calls missing code.
    pub fn call_unseen(&mut self) -> Value {
        if self.unseen_calls.len() < MOST_UNSEEN_CALLS && !self.unseen_calls.contains(&self.span) {
            self.unseen_calls.push(self.span.clone());
        }
        Value::Unknown
    }

    /// Missing arguments are assumed. A coroutine is only made, and not yet begun.
    pub fn invoke(&mut self, this: &Value, function: &Rc<Function>, arguments: Vec<Value>) -> Value {
        self.enter(function, this, None, &mut arguments.into())
    }

    /// `None` if the script has no such method.
    pub fn call_method(&mut self, this: &Value, name: &str, arguments: Vec<Value>) -> Option<Value> {
        let function = overload(this.object()?.member(name)?.methods.iter(), &arguments)?;
        Some(self.invoke(this, &function, arguments))
    }

    /// Calls a closure, or each of an event's listeners.
    pub fn call_value(&mut self, callee: &Value, arguments: Vec<Value>) -> Value {
        match callee {
            Value::Function(closure) => {
                self.enter(&closure.function, &closure.this, closure.outer.as_ref(), &mut arguments.into())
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

    /// `outer` is a closure's scope. With references, each argument is left as its parameter ends up.
    pub(super) fn enter(
        &mut self,
        function: &Rc<Function>,
        this: &Value,
        outer: Option<&Rc<Scope>>,
        arguments: &mut Arguments,
    ) -> Value {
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
            let closure = Closure { function: function.clone(), this: this.clone(), outer: outer.cloned() };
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
