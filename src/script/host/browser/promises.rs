//! Promises, `async` functions, and what waits for a file.

use super::clock::Task;
use super::{Browser, Role};
use crate::script::machine::Machine;
use crate::script::value::{Coroutine, Object, Value};
use std::cell::RefCell;
use std::rc::Rc;

/// Each `async` call that another waits for, with that other.
#[derive(Default)]
pub struct Awaits(RefCell<Vec<(Rc<Coroutine>, Rc<Coroutine>)>>);

impl Browser {
    /// Runs an `async` function until it waits for a promise that is not yet kept.
    pub(super) fn resume(&self, machine: &mut Machine, coroutine: &Rc<Coroutine>) {
        let own = Value::Coroutine(coroutine.clone());
        while let Some(awaited) = machine.resume(coroutine) {
            match awaited {
                Value::Object(promise) if Role::of(&promise) == Some(Role::Promise) => {
                    return self.wait_for(&promise, &own);
                }
                Value::Coroutine(other) if !other.is_done.get() => {
                    machine.spend(self.awaits.0.borrow().len() as u64);
                    return self.awaits.0.borrow_mut().push((other, coroutine.clone()));
                }
                _ => {}
            }
        }
        let mut waiting = self.awaits.0.borrow_mut();
        machine.spend(waiting.len() as u64);
        for (_, waiter) in waiting.extract_if(.., |(awaited, _)| Rc::ptr_eq(awaited, coroutine)) {
            self.clock.soon(Task::new(&Value::Coroutine(waiter), Vec::new()));
        }
    }

    pub(super) fn new_promise(&self, machine: &mut Machine, executor: &Value) -> Value {
        let promise = Role::Promise.make(machine, "");
        promise.set("$waiters", Value::list(Vec::new()));
        let resolve = vec![Value::Object(promise.clone())];
        match executor.word() {
            Some(native) => _ = self.call_clock(machine, native, &resolve),
            None => _ = machine.apply(executor, None, resolve),
        }
        // One that no timer keeps waits for a file, which is taken to be there.
        if !self.clock.will_call(&promise) {
            self.resolve(&promise);
        }
        Value::Object(promise)
    }

    fn wait_for(&self, promise: &Object, waiter: &Value) {
        match promise.get("$waiters") {
            Some(Value::List(waiters)) => waiters.items.borrow_mut().push(waiter.clone()),
            _ => self.clock.soon(Task::new(waiter, vec![Value::Unknown])),
        }
    }

    pub(super) fn resolve(&self, promise: &Object) {
        if let Some(Value::List(waiters)) = promise.get("$waiters") {
            promise.set("$waiters", Value::Null);
            for waiter in waiters.items.take() {
                self.wait_for(promise, &waiter);
            }
        }
    }

    pub(super) fn call_promise(
        &self,
        promise: &Rc<Object>,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        if matches!(method, "then" | "finally") {
            self.wait_for(promise, arguments.first()?);
        }
        Some(Value::Object(promise.clone()))
    }

    /// A function that starts the game's loop, and is handed to another file, bare or in a literal of settings.
    fn starter_among(&self, machine: &Machine, arguments: &[Value]) -> Option<Value> {
        if machine.now() > 0.0 || self.is_running() {
            return None;
        }
        let settings =
            arguments.iter().filter_map(Value::object).filter(|own| Role::of(own) == Some(Role::Literal));
        let members = settings.flat_map(|own| {
            own.fields.borrow().iter().take(32).map(|(_, value)| value.clone()).collect::<Vec<_>>()
        });
        let plan = self.plan();
        arguments.iter().cloned().chain(members).find(
            |value| matches!(value, Value::Function(own) if plan.starter_places.contains(&own.function.span.start)),
        )
    }

    /// What waits for a file or for the page gets it at once.
    pub(super) fn call_loader(
        &self,
        machine: &mut Machine,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let is_loader = matches!(method, "then" | "load" | "ready" | "onReady" | "loadImages" | "loadAssets");
        let callback = match arguments.iter().find(|own| matches!(own, Value::Function(_))) {
            Some(callback) if is_loader => callback.clone(),
            _ => self.starter_among(machine, arguments)?,
        };
        let model = if machine.mentions("GLTFLoader") {
            self.construct_thing(machine, "THREE.Group", &[])
        } else {
            None
        };
        self.clock.soon(Task::new(&callback, vec![model.unwrap_or(Value::Unseen("loaded".into()))]));
        Some(Value::Unknown)
    }
}
