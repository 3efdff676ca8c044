//! The globals, and the scopes that outlive their calls.

use super::objects::name_after;
use super::place::{LITERAL, unseen_path};
use super::{Context, Limit, Machine};
use crate::script::syntax::{Class, Function, Name};
use crate::script::value::{Closure, Object, Scope, Value};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const MOST_WATCHED: usize = 12;
const MOST_CAPTURED: usize = 200_000;

pub struct Scopes {
    pub globals: Rc<Scope>,
    /// The globals, and the scopes of the game loop.
    pub watched: Vec<Rc<Scope>>,
    /// Of the calls that are running, the outermost first.
    pub running: Vec<Rc<Scope>>,
    /// Those that a closure holds. One that holds the closure in turn would otherwise never be freed.
    captured: Vec<Rc<Scope>>,
    next_sweep: usize,
    /// Those of calls that are over, for the next calls to use again.
    spare: Vec<Rc<Scope>>,
    /// Where each method's class was defined, unless that is among the globals.
    homes: FxHashMap<*const Function, Rc<Scope>>,
}

impl Scopes {
    pub fn new() -> Self {
        let globals = Rc::new(Scope { is_watched: true.into(), ..Scope::default() });
        Self {
            watched: vec![globals.clone()],
            captured: vec![globals.clone()],
            globals,
            running: Vec::new(),
            spare: Vec::new(),
            next_sweep: 1024,
            homes: FxHashMap::default(),
        }
    }

    pub fn clear(&mut self) {
        for scope in &self.captured {
            scope.variables.take();
        }
    }

    /// What a method sees beyond its own variables.
    pub fn around(&self, function: &Rc<Function>) -> Rc<Scope> {
        self.homes.get(&Rc::as_ptr(function)).unwrap_or(&self.globals).clone()
    }

    pub fn open(&mut self, outer: Rc<Scope>) -> Rc<Scope> {
        let mut scope = self.spare.pop().unwrap_or_default();
        Rc::get_mut(&mut scope).expect("nothing else holds a spare scope").outer = Some(outer);
        scope
    }

    /// When its call is over. One that is watched or captured is held elsewhere too.
    pub fn close(&mut self, mut scope: Rc<Scope>) {
        if let Some(own) = Rc::get_mut(&mut scope) {
            own.variables.get_mut().truncate(0);
            own.outer = None;
            self.spare.push(scope);
        }
    }

    fn watch(&mut self, scope: &Rc<Scope>) {
        if self.watched.len() < MOST_WATCHED && !scope.is_watched.replace(true) {
            self.watched.push(scope.clone());
            for (name, value) in scope.variables.borrow().iter() {
                name_after(value, || name.clone());
            }
        }
    }
}

impl Machine {
    pub fn global(&self, name: &str) -> Option<Value> {
        self.scopes.globals.variables.borrow().find(name).cloned()
    }

    /// In the order in which they were first set.
    pub fn globals(&self) -> Vec<(Name, Value)> {
        self.scopes.globals.variables.borrow().to_vec()
    }

    /// What has been put on the objects of other files, by the whole path.
    pub fn undeclared(&self) -> Vec<(Name, Value)> {
        self.undeclared.fields.borrow().to_vec()
    }

    /// Missing code has set it anew, so it is assumed again.
    pub fn forget_member(&mut self, owner: &Object, name: &str) {
        self.undeclared.fields.borrow_mut().remove(&unseen_path(owner, name));
    }

    /// Changes a field or a variable of the game's state, wherever the first of this name is that `change` takes.
    pub fn change_state(&mut self, name: &str, change: &dyn Fn(&Value) -> Option<Value>) {
        let fields = self.instances.iter().chain([&self.undeclared]).map(|object| &object.fields);
        let variables = || self.scopes.watched.iter().map(|scope| &scope.variables);
        let mut literals = Vec::new();
        for holder in fields.clone().chain(variables()) {
            let values = holder.borrow();
            let objects = values.iter().filter_map(|(_, value)| value.object());
            literals.extend(objects.filter(|own| &*own.kind == LITERAL).cloned());
        }
        for holder in fields.chain(variables()).chain(literals.iter().map(|own| &own.fields)) {
            let mut holder = holder.borrow_mut();
            if let Some(index) = holder.index_of(name)
                && let Some(new) = change(&holder[index].1)
            {
                *holder.value_mut(index) = new;
                return;
            }
        }
    }

    pub fn set_global(&mut self, name: &Name, value: Value) {
        let old = self.global(name).unwrap_or(Value::Null);
        self.log(|| name.clone(), &old, &value, false);
        self.declare(&self.scopes.globals.clone(), name, value);
    }

    /// For a host, with the function that it calls in every frame: the variables around it are the game's state.
    pub fn watch_closure(&mut self, callback: &Value) {
        let Value::Function(closure) = callback else { return };
        for scope in std::iter::successors(closure.outer.as_ref(), |scope| scope.outer.as_ref()) {
            self.scopes.watch(scope);
        }
    }

    /// A call that waits for the next frame holds the game's state. A helper that only waits has no variables.
    pub(super) fn watch_running_calls(&mut self) {
        for index in 0..self.scopes.running.len() {
            let scope = self.scopes.running[index].clone();
            if !scope.variables.borrow().is_empty() {
                self.scopes.watch(&scope);
            }
        }
    }

    pub(super) fn declare(&mut self, scope: &Scope, name: &Name, value: Value) {
        if scope.is_watched.get() {
            name_after(&value, || name.clone());
        }
        let mut variables = scope.variables.borrow_mut();
        match variables.index_of(name) {
            Some(index) => *variables.value_mut(index) = value,
            None => variables.push(name.clone(), value),
        }
    }

    pub(super) fn define(&mut self, class: &Rc<Class>, context: &Context) {
        if Rc::ptr_eq(context.scope, &self.scopes.globals) {
            return;
        }
        self.capture(context.scope);
        let accessors = class.fields.iter().flat_map(|field| field.getter.iter().chain(&field.setter));
        for function in class.methods.iter().chain(accessors) {
            self.scopes.homes.insert(Rc::as_ptr(function), context.scope.clone());
        }
    }

    pub(super) fn closure(&mut self, function: Rc<Function>, context: &Context) -> Value {
        self.capture(context.scope);
        Value::Function(Rc::new(Closure::new(function, context.this.clone(), Some(context.scope.clone()))))
    }

    fn capture(&mut self, scope: &Rc<Scope>) {
        let scopes = &mut self.scopes;
        if scope.is_captured.replace(true) {
            return;
        }
        scopes.captured.push(scope.clone());
        if scopes.captured.len() >= scopes.next_sweep {
            scopes.captured.retain(|scope| Rc::strong_count(scope) > 1);
            scopes.next_sweep = 1024 + 2 * scopes.captured.len();
            if scopes.captured.len() > MOST_CAPTURED {
                self.halt(Limit::Memory);
            }
        }
    }
}
