//! Finds what to run: which classes to make, and which of their methods a game would call in each frame.

use super::survey::Mentions;
use super::{Libgdx, fields, has_word};
use crate::script::host::motion::integrates_speed;
use crate::script::machine::{Host, Machine};
use crate::script::syntax::{Class, Function, Name, Parameter, Script};
use crate::script::value::Value;
use crate::script::words::{is_among, is_delta_name, is_update};
use std::cell::RefCell;
use std::rc::{Rc, Weak};

/// Classes past this number are not run on their own.
const MOST_CLASSES: usize = 32;
const APPLICATIONS: [&str; 5] =
    ["ApplicationAdapter", "ApplicationListener", "Game", "Screen", "ScreenAdapter"];
const SETUP: [&str; 6] = ["create", "init", "initialize", "setup", "show", "resize"];
const LISTENERS: [&str; 6] = ["keyDown", "keyUp", "touchDown", "touchUp", "touchDragged", "mouseMoved"];

/// A method that is called in each frame.
pub struct Callback {
    pub this: Value,
    pub function: Rc<Function>,
    arguments: Vec<Argument>,
}

enum Argument {
    Delta,
    Elapsed,
    Constant(Value),
}

impl Callback {
    pub fn run(&self, host: &Libgdx, machine: &mut Machine) {
        let arguments = self.arguments.iter().map(|argument| match argument {
            Argument::Delta => Value::float(host.delta.get()),
            Argument::Elapsed => Value::float(host.time.get() as f32),
            Argument::Constant(value) => value.clone(),
        });
        machine.invoke(&self.this, &self.function, arguments.collect());
    }
}

fn is_real(parameter: &Parameter) -> bool {
    matches!(&*parameter.kind.name, "float" | "double" | "Float" | "Double")
}

/// A method's place in a frame, the earliest first, if it looks like one that has any.
fn turn(function: &Function) -> Option<u8> {
    let takes = |kind: &str| function.parameters.iter().any(|parameter| &*parameter.kind.name == kind);
    match &*function.name {
        _ if function.body.is_empty() || takes("String") => None,
        "handleInput" | "input" | "processInput" => Some(0),
        "act" | "tick" | "logic" | "onUpdate" | "processEntity" => Some(1),
        name if is_update(name) => Some(1),
        "render" | "Render" | "draw" | "Draw" => Some(2),
        name if name.starts_with("set") || name.starts_with("get") || name == "scrolled" => None,
        _ if function.parameters.iter().any(|own| is_real(own) && is_delta_name(&own.name)) => Some(1),
        _ => {
            let calls = Mentions::of_function(function).calls;
            let is_only_of_frames =
                |name: &Name| is_among(name, "getDeltaTime isKeyPressed isKeyJustPressed");
            calls.iter().any(is_only_of_frames).then_some(1)
        }
    }
}

/// A class and those of its bases that the script has, the nearest first.
fn lineage<'a>(script: &'a Script, class: &'a Rc<Class>) -> Vec<&'a Rc<Class>> {
    let mut line = vec![class];
    let mut last = class;
    while line.len() < 8
        && let Some(base) = script.classes.iter().find(|other| last.bases.first() == Some(&other.name))
    {
        line.push(base);
        last = base;
    }
    line
}

fn is_application(line: &[&Rc<Class>]) -> bool {
    line.iter().flat_map(|class| &class.bases).any(|base| APPLICATIONS.contains(&&**base))
}

/// The methods that belong in a frame, and that the class does not call itself.
fn frame_methods(script: &Script, class: &Rc<Class>) -> Vec<Rc<Function>> {
    let line = lineage(script, class);
    let mut called = Mentions::default();
    called.statements(&script.statements);
    let methods = || line.iter().flat_map(|own| own.methods.iter().filter(|method| method.name != own.name));
    for method in methods() {
        let others = Mentions::of_function(method).own_calls.into_iter().filter(|name| *name != method.name);
        called.own_calls.extend(others);
    }
    let uncalled = || methods().filter(|method| !called.own_calls.contains(&method.name));
    let mut found: Vec<(u8, &Rc<Function>)> = Vec::new();
    for method in uncalled().filter(|method| !LISTENERS.contains(&&*method.name)) {
        if found.len() < 8
            && found.iter().all(|(_, known)| known.name != method.name)
            && let Some(turn) = turn(method)
        {
            found.push((turn, method));
        }
    }
    if is_application(&line)
        && let Some(render) =
            methods().find(|method| &*method.name == "render" && method.parameters.len() < 2)
    {
        return vec![render.clone()];
    }
    if found.iter().all(|(turn, _)| *turn != 1) {
        // One pasted method is what the user asks about, whatever its name.
        let is_alone = class.name.is_empty() && found.is_empty() && uncalled().count() == 1;
        let is_event = |name: &str| SETUP.contains(&name) || LISTENERS.contains(&name);
        let moves = |method: &&Rc<Function>| {
            (is_alone && !is_event(&method.name))
                || (integrates_speed(method) && !is_event(&method.name))
                || (matches!(
                    &*method.name,
                    "move" | "movement" | "mover" | "step" | "updatePosition" | "updateMovement"
                ) && method.parameters.is_empty())
        };
        found.extend(uncalled().find(moves).map(|method| (1, method)));
    }
    found.sort_by_key(|(turn, _)| *turn);
    found.into_iter().map(|(_, method)| method.clone()).collect()
}

/// The classes that nothing in the script runs, each with its methods for a frame.
fn roots(script: &Script) -> Vec<(Rc<Class>, Vec<Rc<Function>>)> {
    let mut runnable = Vec::new();
    for class in [&script.loose].into_iter().chain(&script.classes).take(MOST_CLASSES) {
        let methods = frame_methods(script, class);
        let is_base = script.classes.iter().any(|other| other.bases.contains(&class.name));
        let has_statements = class.name.is_empty() && !script.statements.is_empty();
        let listens = class.methods.iter().any(|method| LISTENERS.contains(&&*method.name));
        if !is_base && (!methods.is_empty() || has_statements || listens || is_application(&[class])) {
            runnable.push((class.clone(), methods, Mentions::of_class(class).makes));
        }
    }
    let mut roots = Vec::new();
    for (class, methods, _) in &runnable {
        if !runnable.iter().any(|(maker, _, makes)| maker.name != class.name && makes.contains(&class.name)) {
            roots.push((class.clone(), methods.clone()));
        }
    }
    // Screens may make each other in a ring.
    if roots.is_empty() {
        roots.extend(runnable.into_iter().take(1).map(|(class, methods, _)| (class, methods)));
    }
    roots
}

#[derive(Clone, Default)]
struct Plan {
    roots: Vec<(Rc<Class>, Vec<Rc<Function>>)>,
    reached: Rc<Mentions>,
}

thread_local! {
    /// A diagnosis runs one script hundreds of times.
    static LAST_PLAN: RefCell<(Weak<Script>, Plan)> = RefCell::default();
}

impl Plan {
    fn of(script: &Rc<Script>) -> Self {
        LAST_PLAN.with_borrow_mut(|(last, plan)| {
            if last.as_ptr() != Rc::as_ptr(script) {
                (*last, *plan) = (Rc::downgrade(script), Self::new(script));
            }
            plan.clone()
        })
    }

    fn new(script: &Script) -> Self {
        let roots = roots(script);
        let called = roots.iter().flat_map(|(_, methods)| methods).map(|method| method.name.clone());
        let by_engine = SETUP.into_iter().chain(LISTENERS).chain(["render", "act", "draw", "run"]);
        let reached = Mentions::reachable(script, called.chain(by_engine.map(Name::from)).collect());
        Self { roots, reached: Rc::new(reached) }
    }
}

impl Libgdx {
    pub(super) fn start_roots(&self, machine: &mut Machine) {
        let script = machine.script.clone();
        let Plan { roots, reached } = Plan::of(&script);
        self.input.listen_for(&reached.keys);
        for (class, methods) in roots {
            let this = machine.instantiate(&class);
            let line = lineage(&script, &class);
            for own in &line {
                fields::clear(machine, &this, own, &reached);
            }
            machine.construct(&this, None);
            self.set_up(machine, &this, &SETUP);
            for own in &line {
                self.assume_fields(machine, &this, own, &reached);
            }
            self.input.add_processor(&this);
            if class.name.is_empty() && !script.statements.is_empty() {
                *self.bare.borrow_mut() = Some(this.clone());
            }
            if machine.is_a(&this, "Game") && methods.is_empty() {
                self.renders_screen.set(true);
            }
            for function in methods {
                let arguments = self.arguments(machine, &this, &function);
                self.callbacks.borrow_mut().push(Rc::new(Callback {
                    this: this.clone(),
                    function,
                    arguments,
                }));
            }
            let label = this.object().map(|object| object.label.borrow().clone()).unwrap_or_default();
            self.screen.watch_fields(&this, &label, &reached, 0);
        }
        *self.reached.borrow_mut() = reached;
    }

    pub(super) fn set_up(&self, machine: &mut Machine, this: &Value, methods: &[&str]) {
        for name in methods {
            let size = if *name == "resize" { super::WINDOW.map(Value::int).to_vec() } else { Vec::new() };
            machine.call_method(this, name, size);
        }
    }

    fn arguments(&self, machine: &mut Machine, this: &Value, function: &Function) -> Vec<Argument> {
        let reals = function.parameters.iter().filter(|parameter| is_real(parameter)).count();
        let is_usual = matches!(&*function.name, "update" | "Update" | "act" | "render" | "tick");
        let mut arguments = Vec::new();
        for parameter in &function.parameters {
            let name = &parameter.name;
            let is_short = matches!(&**name, "v" | "f" | "d" | "t" | "arg0");
            let is_time = is_short || has_word(name, &["time", "delta", "elapsed", "dt", "step", "sec"]);
            arguments.push(match &*parameter.kind.name {
                _ if is_real(parameter) && has_word(name, &["runtime", "statetime", "total"]) => {
                    Argument::Elapsed
                }
                _ if is_real(parameter) && has_word(name, &["alpha"]) => {
                    Argument::Constant(Value::float(1.0))
                }
                _ if is_real(parameter) && is_delta_name(name) => Argument::Delta,
                _ if is_real(parameter) && is_usual && reals == 1 && is_time => Argument::Delta,
                "float" | "double" | "int" | "long" => Argument::Constant(Value::Unseen(name.clone())),
                "boolean" => Argument::Constant(Value::Unknown),
                kind => {
                    let value = self.stand_in(machine, this, &parameter.kind, name, true);
                    let value = value.unwrap_or_else(|| Value::Object(machine.new_object(kind, name)));
                    self.screen.watch(&value, name, None);
                    Argument::Constant(value)
                }
            });
        }
        arguments
    }
}
