//! A script with no loop of its own. The host calls its methods in each frame, as the rest of its game would.

use super::drawing::shown_number;
use super::entry::{MOST_METHODS, MOST_SUBJECTS};
use super::fixed_steps::{blends_steps, is_fixed_update};
use super::frame_methods::{
    Argument, SETUP, argument_for, begins_with, choose, is_draw, is_of_frames, is_step,
};
use super::functions::{HAS_BASE, bound};
use super::stand_ins::is_delta_name;
use super::{Browser, Role, field, known, setting};
use crate::script::host::display::Aspect;
use crate::script::machine::{Call, Machine, are_equal};
use crate::script::syntax::{Action, Expression, Form, Function, Name, Parameter, Statement};
use crate::script::value::{Object, Value};
use crate::script::walk::{Node, walk};
use crate::script::words::{has_word, is_among};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The methods and events by which libraries call a function in each frame.
const HOOKS: &str = "update onUpdate tick EnterFrame enterframe useFrame runRenderLoop registerBeforeRender onBeforeRenderObservable";

#[derive(Default)]
pub struct Fragment {
    /// The literals that stand for classes.
    classes: RefCell<Vec<Value>>,
    /// What is called in each frame, and what it is called on.
    callbacks: RefCell<Vec<(Value, Vec<Argument>)>>,
    /// Whether the statements outside all functions are the frame.
    is_bare: Cell<bool>,
    /// The objects that another file draws, so that their `x` and `y` are on show.
    undrawn: RefCell<Vec<Rc<Object>>>,
    /// The frame's methods that have been given to any object: each with that object and its name.
    strays: RefCell<Vec<(Value, Name, Value)>>,
}

/// Whether it only sets something up, and so does not belong in a frame.
fn is_setup(statement: &Statement, assigned: &dyn Fn(&Name) -> bool) -> bool {
    let Action::Declare(_, names) = &statement.action else { return false };
    let is_computed = |value: &Expression| matches!(value.form, Form::Binary(..));
    names.iter().any(|(name, value)| assigned(name) || !value.as_ref().is_some_and(is_computed))
}

fn makes_method(function: &Function) -> bool {
    walk([Node::Function(function)])
        .skip(1)
        .any(|node| matches!(node, Node::Function(own) if is_of_frames(&own.name)))
}

impl Fragment {
    pub fn is_on(&self) -> bool {
        !self.callbacks.borrow().is_empty()
    }
}

impl Browser {
    pub(super) fn adopt_all(&self, machine: &mut Machine, subjects: &[Value]) {
        for subject in subjects {
            self.adopt(machine, subject);
        }
        for class in self.fragment.classes.take() {
            if subjects.iter().all(|own| are_equal(own, &class) != Some(true)) {
                machine.set_global(&"component".into(), class.clone());
                self.adopt(machine, &class);
            }
        }
        if !self.fragment.is_on() && !self.steps.is_on() {
            self.adopt_strays(machine);
        }
        let has_functions = machine.script.nodes().any(|node| matches!(node, Node::Function(_)));
        self.fragment.is_bare.set(!has_functions);
    }

    /// Notes a frame's method that is given to an object as the script runs, as by `bird.update = () => {…}`.
    pub(super) fn note_method(&self, machine: &Machine, target: &Value, name: &str, value: &Value) {
        if let Value::Function(method) = value
            && machine.now() == 0.0
            && (is_of_frames(name) || is_step(name))
            && !self.plan().called.contains(name)
            && self.fragment.strays.borrow().len() < MOST_METHODS
        {
            self.fragment.strays.borrow_mut().push((target.clone(), name.into(), bound(method, target)));
        }
    }

    /// The last resort: the functions that nothing calls may make objects with a frame's method, and hand them on.
    fn adopt_strays(&self, machine: &mut Machine) {
        for (_, maker) in self.methods(machine, &Value::Null).iter().take(MOST_SUBJECTS) {
            if matches!(maker, Value::Function(own) if makes_method(&own.function)) {
                machine.call_value(maker, Vec::new());
                self.run_pending(machine);
            }
        }
        let strays = self.fragment.strays.take();
        for methods in strays.chunk_by(|a, b| are_equal(&a.0, &b.0) == Some(true)).take(MOST_SUBJECTS) {
            let holder = Role::Literal.make(machine, "");
            methods.iter().for_each(|(_, name, method)| holder.set(name, method.clone()));
            self.adopt(machine, &Value::Object(holder));
        }
    }

    /// Sets a subject up, and notes the methods that belong in a frame.
    fn adopt(&self, machine: &mut Machine, subject: &Value) {
        let methods = self.methods(machine, subject);
        let functions: Vec<(&Name, &Function)> =
            methods
                .iter()
                .filter_map(|(name, method)| {
                    if let Value::Function(own) = method { Some((name, &*own.function)) } else { None }
                })
                .collect();
        let is_alone = matches!(functions[..], [(_, own)] if !makes_method(own))
            && subject.object().map_or(machine.script.classes.is_empty(), |own| own.kind.is_empty())
            && !self.events.is_listening();
        let chosen = choose(&functions, is_alone);
        if chosen.is_empty() {
            return;
        }
        // `createPlayer` sets a class up, but `startJump` does not.
        let find = |word: &&str| {
            let may_go_on = *word != "reset" && (subject.object().is_none() || *word != "start");
            let longer = || methods.iter().find(|(name, _)| may_go_on && begins_with(name, word));
            methods.iter().find(|(name, _)| **name == **word).or_else(longer)
        };
        for (_, method) in SETUP.iter().filter_map(find) {
            machine.call_value(method, Vec::new());
        }
        if chosen.iter().all(|index| !is_draw(functions[*index].0)) {
            let places = ["position", "pos"]
                .into_iter()
                .filter_map(|name| setting(subject, name))
                .chain([subject.clone()]);
            for place in places.filter_map(|place| place.object().cloned()) {
                for aspect in [Aspect::X, Aspect::Y] {
                    self.screen.follow(&place, aspect, field(&place, aspect.name, f64::NAN));
                }
                self.fragment.undrawn.borrow_mut().push(place);
            }
        }
        let script = machine.script.clone();
        let has_steps = self.plan().has_fixed_steps
            || functions.iter().any(|(name, own)| is_draw(name) && blends_steps(own));
        for index in chosen {
            let (own, method) = (functions[index].1, &methods[index].1);
            let given = own
                .parameters
                .iter()
                .take(8)
                .take_while(|own| own.default.is_none() || is_delta_name(&own.name));
            let with_stand_in = |parameter: &Parameter| match argument_for(&script, own, &parameter.name) {
                Argument::Given(Value::Unseen(name)) => {
                    Argument::Given(self.assume_library_object(machine, &name).unwrap_or(Value::Unseen(name)))
                }
                argument => argument,
            };
            let arguments = given.map(with_stand_in).collect();
            machine.watch_closure(method);
            if !is_draw(functions[index].0) && (has_steps || is_fixed_update(functions[index].0)) {
                self.add_step(machine, method);
            } else {
                self.fragment.callbacks.borrow_mut().push((method.clone(), arguments));
            }
        }
    }

    /// A function that is handed to missing code for each frame, as by `onUpdate(…)` or `game.on("tick", …)`.
    pub(super) fn call_hook(&self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let callback = call
            .arguments
            .iter()
            .take(2)
            .find_map(|own| if let Value::Function(own) = own { Some(own) } else { None })?;
        let label = call.target.object().map(|own| own.label.borrow().clone());
        let owner = call.target.word().or(label.as_deref()).unwrap_or_default();
        let event = match (&call.arguments[0], call.method) {
            (Value::Text(event), "on" | "bind" | "addEventListener" | "addListener") => &**event,
            (_, "add") => owner,
            (_, method) => method,
        };
        if machine.now() > 0.0
            || !is_among(event, HOOKS)
            || has_word(owner, &["socket", "tween"])
            || matches!(call.target, Value::Unknown)
        {
            return None;
        }
        let (script, function) = (machine.script.clone(), &callback.function);
        let arguments = function
            .parameters
            .iter()
            .take(8)
            .map(|own| argument_for(&script, function, &own.name))
            .collect();
        let callback = bound(callback, call.arguments.get(2).unwrap_or(&call.target));
        machine.watch_closure(&callback);
        self.fragment.callbacks.borrow_mut().push((callback, arguments));
        Some(call.target.clone())
    }

    /// A literal of methods that is handed to missing code stands for a class with a missing base.
    pub(super) fn note_class(&self, machine: &Machine, arguments: &[Value]) {
        let Some(class @ Value::Object(own)) = arguments.last().filter(|_| machine.now() == 0.0) else {
            return;
        };
        let has_frames = own
            .fields
            .borrow()
            .iter()
            .any(|(name, value)| is_of_frames(name) && matches!(value, Value::Function(_)));
        if has_frames
            && Role::of(own) == Some(Role::Literal)
            && self.fragment.classes.borrow().len() < MOST_SUBJECTS
        {
            own.set(HAS_BASE, Value::Bool(true));
            self.fragment.classes.borrow_mut().push(class.clone());
        }
    }

    pub(super) fn show_undrawn(&self, machine: &mut Machine, object: &Rc<Object>, name: &str, value: &Value) {
        if let Some(aspect) = [Aspect::X, Aspect::Y].into_iter().find(|aspect| aspect.name == name)
            && self.fragment.undrawn.borrow().iter().any(|own| Rc::ptr_eq(own, object))
        {
            self.screen.change(
                machine,
                object,
                aspect,
                [field(object, name, f64::NAN), shown_number(value)],
                false,
            );
        }
    }

    pub(super) fn run_fragment(&self, machine: &mut Machine) {
        if self.fragment.is_bare.get() {
            let plan = self.plan();
            machine.run_chosen_statements(&Value::Unseen("this".into()), &|own| {
                !is_setup(own, &|name| plan.assigned.contains(name))
            });
        }
        let callbacks = self.fragment.callbacks.borrow().clone();
        for (callback, arguments) in callbacks {
            let values = arguments.into_iter().map(|argument| match argument {
                Argument::Delta => self.unseen_delta(),
                Argument::Time => known(self.clock.milliseconds()),
                Argument::Frames => self.frames_so_far(),
                Argument::Ratio => known(60.0 * self.clock.delta.get()),
                Argument::Given(value) => value,
            });
            let values = values.collect();
            let result = machine.call_value(&callback, values);
            take_over(&callback, &result);
        }
    }
}

/// A method that gives the next frame's copy of its object expects the game to keep that copy.
fn take_over(callback: &Value, result: &Value) {
    if let (Value::Function(method), Value::Object(next)) = (callback, result)
        && let Value::Object(own) = &method.this
        && own.class.is_some()
        && own.kind == next.kind
        && !Rc::ptr_eq(own, next)
    {
        own.fields.replace(next.fields.borrow().clone());
    }
}
