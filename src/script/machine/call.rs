//! Calls: of the script's own code, then of the engine, then of the languages' libraries, and last of the unseen.

use super::arguments::Arguments;
use super::arithmetic::{are_equal, joined, width_named};
use super::place::{Place, unseen_path};
use super::{Call, Context, Leeway, Machine, list_methods, maths};
use crate::script::syntax::{Argument, Class, Expression, Form, Function, Name, Type};
use crate::script::value::Value;
use crate::script::words::{accessed, has_word, join};
use std::mem::take;
use std::rc::Rc;

const MOST_UNSEEN_CALLS: usize = 500;
/// What a method of such a name gives may change with time, and a constant in its place would pass for a fault.
const RUNNING_WORDS: &[&str] = &["time", "delta", "elapsed", "tick", "input", "mouse", "move"];

/// Whether a missing function only finds a thing, or the way to it. No delta time is hidden in what such a one gives.
fn is_lookup(method: &str) -> bool {
    let words = [
        "dir",
        "normaliz",
        "heading",
        "find",
        "closest",
        "nearest",
        "target",
        "component",
        "cast",
        "angle",
        "dist",
    ];
    let changes = ["lerp", "smooth", "toward", "rotat", "clamp", "wrap", "update"];
    (method == "get" || has_word(method, &words))
        && !has_word(method, RUNNING_WORDS)
        && !has_word(method, &changes)
}

/// An array of nulls is handed to missing code to be filled.
fn forget_buffer(argument: &Value) {
    if let Value::List(list) = argument
        && list.items.borrow().iter().all(|item| matches!(item, Value::Null))
    {
        list.items.borrow_mut().fill(Value::Unknown);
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
            place if self.semantics.is_typed => (self.read(&place), Some(place)),
            place => (self.read_owner(&place), Some(place)),
        };
        let is_of_base = matches!(&callee.form, Form::Member(inner, _) if matches!(&inner.form, Form::Name(name) if &**name == "base"));
        let before = if let Value::Vector(vector) = target { Some(vector) } else { None };
        let Arguments { values, named, has_references, .. } = self.arguments(arguments, context);
        let mut call = Call { target, method, types, arguments: values, named };
        if &**method == "base" && !self.semantics.is_typed {
            self.keep_for_base(&call, arguments, context);
        }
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

    /// A base of another file is taken to keep a number such as the `x` of `super(x, y)` in a field of that name.
    fn keep_for_base(&mut self, call: &Call, written: &[Argument], context: &Context) {
        let Some(object) = call.target.object() else { return };
        let Some(class) = &object.class else { return };
        if self.lineage_from_running(class, context).nth(1).is_some() {
            return;
        }
        for (argument, value) in written.iter().zip(&call.arguments) {
            if let (Form::Name(name), Value::Number(..)) = (&argument.value.form, value)
                && !object.has(name)
                && object.member(name).is_none()
            {
                object.set(name, value.clone());
            }
        }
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
                let this = owner
                    .filter(|_| closure.function.rebinds_this && !closure.is_bound)
                    .unwrap_or(&closure.this);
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
        if let Some(result) = self.call_undeclared(call).or_else(|| self.host.clone().call(self, call)) {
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
        known.or_else(|| self.call_accessor(call)).unwrap_or_else(|| {
            self.has_lookups = self.has_lookups || is_lookup(call.method);
            let is_looked_up = self.leeway == Leeway::Lookups && is_lookup(call.method);
            for (value, argument) in
                call.arguments.iter_mut().zip(written).filter(|(_, argument)| argument.is_reference)
            {
                let name = argument.value.last_name().filter(|_| is_looked_up);
                *value = name.map_or(Value::Unknown, |name| Value::Unseen(name.clone()));
            }
            call.arguments.iter().for_each(forget_buffer);
            let unknown = self.call_unseen();
            // What is worked out before the first frame stays as it is, so it can be assumed.
            let is_fixed =
                self.now() == 0.0 && !has_word(call.method, RUNNING_WORDS) && !call.method.starts_with('$');
            if is_fixed || is_looked_up {
                Value::Unseen(format!("{}()", call.method).into())
            } else {
                unknown
            }
        })
    }

    /// A function that the script has put on an object of another file, as by `game.draw = function () {…}`.
    fn call_undeclared(&mut self, call: &Call) -> Option<Value> {
        if !self.has_undeclared_functions {
            return None;
        }
        let path = match &call.target {
            Value::Unseen(path) => join(path, call.method),
            target => unseen_path(target.object()?, call.method),
        };
        let function = self.undeclared.get(&path).filter(|own| matches!(own, Value::Function(_)))?;
        Some(self.apply(&function, Some(&call.target), call.arguments.clone()))
    }

    /// An unseen getter stands for a field, so it is assumed as a field would be, until its setter is called.
    fn call_accessor(&mut self, call: &Call) -> Option<Value> {
        let field = accessed(call.method, if call.arguments.is_empty() { "get" } else { "set" })?;
        if has_word(field, RUNNING_WORDS) {
            return None;
        }
        let owner = match &call.target {
            Value::Unseen(path) => path.clone(),
            target => target.object()?.label.borrow().clone(),
        };
        let getter = format!("{}et{field}", if call.method.starts_with(['G', 'S']) { 'G' } else { 'g' });
        match &call.arguments[..] {
            [] => Some(self.unseen_member(&owner, &(getter + "()"))),
            [value @ Value::Number(..)] if self.mentions(&getter) => {
                self.set_undeclared(&join(&owner, &(getter + "()")), value.clone());
                Some(Value::Null)
            }
            _ => None,
        }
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
}
