//! Loads the page. Where that starts no loop, it finds what the rest of a game would start or call.

use super::events::assume_call;
use super::frame_methods::{is_constructor, is_draw, is_factory, is_of_frames, is_step};
use super::functions::{bound, chain};
use super::stand_ins::is_delta_name;
use super::{Browser, Role, known};
use crate::script::machine::Machine;
use crate::script::syntax::{Class, Function, Name};
use crate::script::value::Value;
use crate::script::words::{has_word, is_update};
use std::rc::Rc;

/// Of the classes, constructors and literals that are looked at, and of the methods of each.
pub const MOST_SUBJECTS: usize = 16;
pub const MOST_METHODS: usize = 64;
const STARTS: [&str; 6] = ["start", "startGame", "init", "run", "play", "startLoop"];

impl Browser {
    pub(super) fn load(&self, machine: &mut Machine) {
        machine.run_statements(&Value::Unseen("window".into()));
        self.run_pending(machine);
        self.start_sketch(machine);
        self.start_scenes(machine);
        self.click_start_button(machine);
        self.run_pending(machine);
        if self.has_frames() {
            return;
        }
        let subjects = self.subjects(machine);
        if self.plan().has_loop {
            self.call_starters(machine, &subjects);
            // A key or a click may still start it.
            let is_updated_elsewhere =
                |machine: &mut Machine| subjects.iter().any(|own| self.has_idle_update(machine, own));
            if self.has_frames() || (self.events.is_listening() && !is_updated_elsewhere(machine)) {
                return;
            }
        }
        self.adopt_all(machine, &subjects);
    }

    /// A timer that only spawns now and then leaves the frames to another file.
    fn has_frames(&self) -> bool {
        self.clock.has_frames() || self.steps.is_on() || self.sketch.is_on() || self.game.is_on()
    }

    /// Whether anything is called in frame after frame.
    pub(super) fn is_running(&self) -> bool {
        self.clock.is_looping() || self.has_frames() || self.fragment.is_on()
    }

    /// Its constructor's arguments are assumed.
    pub(super) fn construct_class(&self, machine: &mut Machine, class: &Rc<Class>) -> Value {
        let this = machine.instantiate(class);
        machine.span = class.span.clone();
        machine.construct(&this, None);
        this
    }

    /// The globals, and the constructors within them or within a module, as in `Game.Ship = function () {…}`.
    fn globals(&self, machine: &Machine) -> Vec<(Name, Value)> {
        let mut all = machine.globals();
        for (path, value) in machine.undeclared() {
            let (owner, name) = path.rsplit_once('.').unwrap_or_default();
            match &value {
                Value::Object(own) if Role::of(own) == Some(Role::Literal) => all.push((path, value)),
                Value::Function(own) if is_constructor(name, &own.function) => all.push((name.into(), value)),
                Value::Function(own) if !self.plan().called.contains(name) => {
                    all.push((name.into(), bound(own, &Value::Unseen(owner.into()))));
                }
                _ => {}
            }
        }
        all.truncate(8 * MOST_METHODS);
        let holders = all.iter().filter_map(|(_, value)| value.object()).filter(|own| own.class.is_none());
        let mut held: Vec<_> = holders
            .flat_map(|own| own.fields.borrow().iter().take(MOST_METHODS).cloned().collect::<Vec<_>>())
            .collect();
        held.retain(|(name, value)| {
            name.starts_with(char::is_uppercase) && matches!(value, Value::Function(_))
        });
        all.extend(held);
        for own in self.functions.constructors.borrow().iter() {
            let is_it = |value: &Value| matches!(value, Value::Function(known) if Rc::ptr_eq(&known.function, &own.function));
            if !all.iter().any(|(_, value)| is_it(value)) {
                all.push((own.function.name.clone(), Value::Function(own.clone().into())));
            }
        }
        all
    }

    /// What the rest of a game could call methods on. Null stands for the globals.
    fn subjects(&self, machine: &mut Machine) -> Vec<Value> {
        let (script, plan) = (machine.script.clone(), self.plan());
        let mut subjects = vec![Value::Null];
        for (name, value) in self.globals(machine) {
            match &value {
                _ if subjects.len() >= MOST_SUBJECTS => break,
                Value::Object(own) if !own.has("$static") && !self.methods(machine, &value).is_empty() => {
                    subjects.push(value)
                }
                Value::Function(own)
                    if is_constructor(&name, &own.function) && !plan.made.contains(&name) =>
                {
                    let made = self.construct_own(machine, &value, None);
                    machine.set_global(&name.to_ascii_lowercase().into(), made.clone());
                    subjects.push(made);
                }
                Value::Function(own)
                    if is_factory(&own.function) && !plan.used.contains(&name) && !plan.has_loop =>
                {
                    subjects.extend(
                        Some(machine.call_value(&value, Vec::new())).filter(|made| made.object().is_some()),
                    );
                }
                _ => {}
            }
        }
        self.add_crowds(machine, &mut subjects);
        for class in script.classes.iter().take(MOST_SUBJECTS) {
            if class.methods.iter().any(|method| method.is_static && is_of_frames(&method.name)) {
                subjects.push(Value::Object(machine.statics_of(class)));
            }
            let is_base = script.classes.iter().any(|other| other.bases.contains(&class.name));
            if !is_base && (!plan.made.contains(&class.name) || self.is_left_alone(machine, class)) {
                let this = self.construct_class(machine, class);
                if class.name.is_empty()
                    && plan.used.contains("physics")
                    && let Some(object) = this.object()
                {
                    Role::Scene.give_to(object);
                    self.start_scene(machine, this);
                } else {
                    subjects.push(this);
                }
            }
        }
        self.run_pending(machine);
        // What the script has made and handed on, as a state is to its machine, is updated elsewhere.
        for own in machine.instances() {
            let is_new = subjects.iter().filter_map(Value::object).all(|known| known.kind != own.kind);
            let is_left =
                |method: &Rc<Function>| is_update(&method.name) && !plan.called.contains(&method.name);
            if is_new
                && subjects.len() < MOST_SUBJECTS
                && !own.has("$static")
                && own.class.as_ref().is_some_and(|class| class.methods.iter().any(is_left))
            {
                subjects.push(Value::Object(own.clone()));
            }
        }
        subjects
    }

    /// Whether it is an object with an `update` that the script neither calls nor makes a loop of.
    fn has_idle_update(&self, machine: &mut Machine, subject: &Value) -> bool {
        let plan = self.plan();
        subject.object().is_some()
            && self.methods(machine, subject).iter().any(|(name, _)| {
                is_update(name) && !plan.called.contains(name) && !plan.starters.contains(name)
            })
    }

    /// One thing of each constructor whose things only a list holds, or which makes them only later.
    fn add_crowds(&self, machine: &mut Machine, subjects: &mut Vec<Value>) {
        if self.plan().called.contains("update") {
            return;
        }
        let globals = self.globals(machine);
        let lists = globals
            .iter()
            .filter_map(|(_, value)| if let Value::List(list) = value { Some(list) } else { None });
        let firsts: Vec<_> = lists.filter_map(|list| list.items.borrow().first().cloned()).collect();
        for (name, maker) in &globals {
            let Value::Function(closure) = maker else { continue };
            if !self.plan().made.contains(name) {
                continue;
            }
            let prototype = self.functions.members(machine, closure).get("prototype").unwrap_or_default();
            let is_its = |thing: &Value| {
                thing.object().is_some_and(|own| {
                    chain(own).any(|own| prototype.object().is_some_and(|it| Rc::ptr_eq(it, &own)))
                })
            };
            if subjects.len() >= MOST_SUBJECTS || subjects.iter().any(is_its) {
                continue;
            }
            let thing = match firsts.iter().find(|own| is_its(own)) {
                Some(first) => first.clone(),
                None if self.has_idle_update(machine, &prototype) => self.construct_own(machine, maker, None),
                None => continue,
            };
            machine.set_global(&format!("{name}[0]").into(), thing.clone());
            subjects.push(thing);
        }
    }

    /// Whether a class with a frame's method is made only at some event. Where the script calls that method, it could
    /// do so in a fixed step.
    fn is_left_alone(&self, machine: &Machine, class: &Class) -> bool {
        let plan = self.plan();
        let is_timed = |name: &Name| {
            plan.called_on_others.contains(name)
                && (plan.has_loop || (plan.has_while && plan.used.iter().any(|own| is_delta_name(own))))
        };
        let names = class.methods.iter().map(|own| &own.name).chain(class.fields.iter().map(|own| &own.name));
        let mut of_frames = names.filter(|name| is_of_frames(name) || is_step(name)).peekable();
        of_frames.peek().is_some()
            && of_frames.all(|name| !is_timed(name) || is_draw(name))
            && machine.instances().iter().all(|own| own.kind != class.name || own.has("$static"))
    }

    /// Those that the script does not call itself, each bound to the subject.
    pub(super) fn methods(&self, machine: &mut Machine, subject: &Value) -> Vec<(Name, Value)> {
        let (mut names, plan) = (Vec::<Name>::new(), self.plan());
        let is_only_named = |name: &Name| !plan.called.contains(name) && !plan.has_loop;
        let Value::Object(object) = subject else {
            let is_function = |(name, value): &(Name, Value)| matches!(value, Value::Function(own) if !is_factory(&own.function) && !is_constructor(name, &own.function));
            return self
                .globals(machine)
                .into_iter()
                .filter(is_function)
                .filter(|(name, _)| !plan.used.contains(name) || (is_only_named(name) && is_of_frames(name)))
                .collect();
        };
        for class in machine.lineage(object.class.as_ref()) {
            let methods = class
                .methods
                .iter()
                .filter(|method| method.name != class.name && method.is_static == object.has("$static"));
            names.extend(methods.map(|method| method.name.clone()));
        }
        for own in chain(object) {
            let fields = own.fields.borrow();
            names.extend(
                fields
                    .iter()
                    .filter(|(_, value)| matches!(value, Value::Function(_)))
                    .map(|(name, _)| name.clone()),
            );
        }
        let mut found: Vec<(Name, Value)> = Vec::new();
        let has_update = names.iter().any(|name| is_of_frames(name) && !is_draw(name));
        let is_free = |name: &Name| {
            // What only draws itself may be drawn at some events too.
            let is_all_it_does = is_draw(name) && !plan.has_loop && !has_update;
            !plan.used.contains(name)
                || is_all_it_does
                || ((plan.used_at_start.contains(name) || is_only_named(name)) && is_of_frames(name))
                || (is_only_named(name) && name.ends_with("Update"))
        };
        for name in names.into_iter().take(MOST_METHODS).filter(is_free) {
            if found.iter().all(|(known, _)| *known != name)
                && let Some(Value::Function(method)) = self.method(machine, subject, &name)
            {
                found.push((name, bound(&method, subject)));
            }
        }
        found
    }

    /// The call is listed as assumed, at the function's line.
    fn call_starter(&self, machine: &mut Machine, name: &str, function: &Function, method: &Value) -> Value {
        machine.span = function.span.clone();
        assume_call(machine, name);
        let result = machine.call_value(method, Vec::new());
        self.run_pending(machine);
        result
    }

    /// Calls what would start the script's own loop, until that runs.
    fn call_starters(&self, machine: &mut Machine, subjects: &[Value]) {
        let mut made = Vec::new();
        for subject in subjects {
            let methods = self.methods(machine, subject);
            // Then the game's loop is elsewhere, and this one only waits for something.
            let is_left = |(name, _): &(Name, Value)| {
                is_draw(name) && !self.plan().called.contains(name) && !self.plan().starters.contains(name)
            };
            if subject.object().is_some() && methods.iter().any(is_left) {
                continue;
            }
            // As `<body onload="init()">` would.
            let is_starter = |name: &Name| self.plan().starters.contains(name);
            let prepares =
                |(name, _): &&(Name, Value)| has_word(name, &["init", "setup"]) && !is_starter(name);
            if !self.is_running()
                && methods.iter().any(|(name, _)| is_starter(name))
                && let Some((_, method)) = methods.iter().find(prepares)
            {
                machine.call_value(method, Vec::new());
            }
            for (name, method) in methods {
                if let Value::Function(closure) = &method
                    && self.plan().starters.contains(&name)
                    && !self.is_running()
                {
                    let result = self.call_starter(machine, &name, &closure.function, &method);
                    made.extend(Some(result).filter(|own| own.object().is_some()));
                }
            }
        }
        // The script itself may call it only to start over, or hand it on in what a factory gives.
        for (subject, name) in
            subjects.iter().chain(&made).flat_map(|subject| STARTS.map(|name| (subject, name)))
        {
            if !self.is_running()
                && self.plan().starters.contains(name)
                && let Some(Value::Function(method)) = self.method(machine, subject, name)
            {
                self.call_starter(machine, name, &method.function, &bound(&method, subject));
            }
        }
        // A loop that only asks for itself is mentioned, but never started.
        for (name, function) in self.globals(machine) {
            if !self.is_running() && !self.events.is_listening() && self.plan().starters.contains(&name) {
                machine.apply(&function, None, vec![known(self.clock.milliseconds())]);
            }
        }
    }
}
