//! Which of a script's classes and methods the engine runs, and the order of one frame.

use super::Godot;
use super::survey::{is_input_callback, snake_case};
use super::values::flag;
use crate::script::machine::{Assumed, Machine};
use crate::script::syntax::{Class, Function, Script};
use crate::script::value::Value;
use crate::script::walk::{Node, walk};
use crate::script::words::{has_word, is_among, is_delta_name};
use crate::text::msg;
use std::cell::Cell;
use std::rc::Rc;

const MOST_SCRIPTS: usize = 8;
/// Of one kind, in one script.
const MOST_CALLBACKS: usize = 4;
/// Godot's default. The steps past this many in a frame are dropped.
const MOST_STEPS: u64 = 8;
const SETUP: [&str; 2] = ["_enter_tree", "_ready"];
/// What a state machine calls when it takes up a state.
const ENTRIES: &str = "enter Enter _enter on_enter enter_state _enter_state _on_enter";
/// The flags that `set_process` and its kin leave on a node.
pub const SWITCHES: [(&str, &str); 4] = [
    ("set_process", "$processes"),
    ("set_physics_process", "$steps"),
    ("set_process_input", "$listens"),
    ("set_process_unhandled_input", "$listens"),
];

pub struct Clock {
    pub ticks_a_second: Cell<f64>,
    pub time_scale: Cell<f64>,
    /// On the wall clock. It is 0 before the first frame.
    pub frame_length: Cell<f64>,
    pub is_in_step: Cell<bool>,
    pub frames: Cell<u32>,
    pub steps: Cell<u32>,
    /// The time that no step has taken yet, in steps.
    backlog: Cell<f64>,
    /// The end of the last frame that had a step.
    stepped_until: Cell<f64>,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            ticks_a_second: 60.0.into(),
            time_scale: 1.0.into(),
            frame_length: 0.0.into(),
            is_in_step: false.into(),
            frames: 0.into(),
            steps: 0.into(),
            backlog: 1e-6.into(),
            stepped_until: 0.0.into(),
        }
    }
}

impl Clock {
    pub fn step(&self) -> f64 {
        self.ticks_a_second.get().recip()
    }

    pub fn step_delta(&self) -> f64 {
        self.step() * self.time_scale.get()
    }

    pub fn frame_delta(&self) -> f64 {
        self.frame_length.get() * self.time_scale.get()
    }

    /// That of the callback which is running.
    pub fn delta(&self) -> f64 {
        if self.is_in_step.get() { self.step_delta() } else { self.frame_delta() }
    }
}

/// A script on its node.
#[derive(Default)]
pub struct Attached {
    pub this: Value,
    each_frame: Vec<Rc<Function>>,
    each_step: Vec<Rc<Function>>,
    on_input: Vec<Rc<Function>>,
    on_draw: Vec<Rc<Function>>,
    integrates: Vec<Rc<Function>>,
    /// If it has bare statements: whether they run in steps.
    has_statements: Option<bool>,
    begins_off: Cell<bool>,
}

impl Attached {
    fn is_on(&self, switch: &str) -> bool {
        self.this.object().is_some_and(|node| flag(node, switch) != Some(false) && self.is_alive())
    }

    fn switch_on(&self) {
        let Some(node) = self.this.object() else { return };
        for (_, switch) in SWITCHES {
            node.set(switch, Value::Bool(true));
        }
    }

    fn is_alive(&self) -> bool {
        self.this.object().is_some_and(|node| !node.has("$freed"))
    }
}

fn has_callback(class: &Class) -> bool {
    let callbacks = "_ready _process _physics_process _integrate_forces";
    class.methods.iter().any(|own| is_among(&snake_case(&own.name), callbacks) || is_input_callback(own))
}

/// A GDScript file is one node. A C# class is one unless it is only a base, or a helper beside a node.
fn attached_classes(script: &Script) -> Vec<Rc<Class>> {
    let loose = &script.loose;
    let is_loose = !loose.methods.is_empty() || !script.statements.is_empty();
    let classes = &script.classes[..script.classes.len().min(4 * MOST_SCRIPTS)];
    let is_leaf = |class: &&Rc<Class>| classes.iter().all(|other| !other.bases.contains(&class.name));
    let mut found = Vec::from_iter(is_loose.then(|| loose.clone()));
    if !has_callback(loose) {
        found.extend(classes.iter().filter(is_leaf).filter(|class| has_callback(class)).cloned());
    }
    if found.is_empty() {
        found.extend(classes.iter().filter(is_leaf).find(|class| !class.methods.is_empty()).cloned());
    }
    found.truncate(MOST_SCRIPTS);
    found
}

/// Code that moves a body belongs in the fixed step, so it is run there when its caller is missing.
fn moves_body<'a>(nodes: impl IntoIterator<Item = Node<'a>>) -> bool {
    let mut names = walk(nodes).filter_map(|node| node.expression()?.last_name());
    names.any(|name| has_word(name, &["moveand", "force"]))
}

impl Godot {
    pub(super) fn begin(&self, machine: &mut Machine) {
        let script = machine.script.clone();
        self.suggest_jumps(machine);
        for class in attached_classes(&script) {
            let this = machine.instantiate(&class);
            self.assume_blanks(machine, &this, &class);
            self.show_from_start(machine, &this);
            machine.construct(&this, None);
            let attached = Rc::new(self.attach(machine, &this, &class));
            self.scripts.borrow_mut().push(attached.clone());
            let methods: Vec<_> = machine.lineage(Some(&class)).flat_map(|own| own.methods.clone()).collect();
            for callback in SETUP {
                if let Some(method) = methods.iter().find(|own| snake_case(&own.name) == callback) {
                    machine.invoke(&this, method, Vec::new());
                }
            }
            for entry in methods.iter().filter(|own| is_among(&own.name, ENTRIES)) {
                if !machine.mentions(&entry.name) {
                    machine.invoke(&this, entry, Vec::new());
                }
            }
            self.connect_editor_timers(machine, &this, &methods);
            self.offer_entries(machine, &this, &methods);
            attached.begins_off.set(!attached.is_on("$processes") || !attached.is_on("$steps"));
            self.show_from_start(machine, &this);
        }
    }

    fn attach(&self, machine: &mut Machine, this: &Value, class: &Rc<Class>) -> Attached {
        let mut attached = Attached { this: this.clone(), ..Attached::default() };
        let methods: Vec<_> = machine.lineage(Some(class)).flat_map(|own| own.methods.clone()).collect();
        for method in &methods {
            let list = match &*snake_case(&method.name) {
                "_process" => &mut attached.each_frame,
                "_physics_process" | "_fixed_process" => &mut attached.each_step,
                "_integrate_forces" => &mut attached.integrates,
                "_draw" => &mut attached.on_draw,
                _ if is_input_callback(method) => &mut attached.on_input,
                _ => continue,
            };
            if list.iter().all(|known| known.name != method.name) {
                list.push(method.clone());
            }
        }
        let script = machine.script.clone();
        if Rc::ptr_eq(class, &script.loose) && !script.statements.is_empty() && !has_callback(class) {
            attached.has_statements = Some(moves_body(script.statements.iter().map(Node::Statement)));
        } else if attached.each_frame.is_empty() && attached.each_step.is_empty() {
            let is_fragment = class.bases.is_empty() && class.name.is_empty() && methods.len() == 1;
            for method in methods.iter().filter(|own| !is_input_callback(own)) {
                self.adopt_method(machine, &mut attached, method, is_fragment && !has_callback(class));
            }
        }
        attached
    }

    /// Runs a method whose caller is missing, if it is meant for every frame or step, as a state's `update` is.
    fn adopt_method(
        &self,
        machine: &mut Machine,
        attached: &mut Attached,
        method: &Rc<Function>,
        is_alone: bool,
    ) {
        let name = &method.name;
        let takes_delta = method.parameters.iter().any(|parameter| is_delta_name(&parameter.name));
        let is_event = method.is_coroutine || snake_case(name).trim_start_matches('_').starts_with("on_");
        let is_stepped = has_word(name, &["physics", "fixed"]) || moves_body([Node::Function(method)]);
        let is_named_so = is_stepped || has_word(name, &["update", "process", "tick"]);
        let list = if is_stepped { &mut attached.each_step } else { &mut attached.each_frame };
        let is_due = (takes_delta && is_named_so) || (is_alone && !is_event && !name.starts_with("_dr"));
        if is_due && !machine.mentions(name) && list.len() < MOST_CALLBACKS {
            list.push(method.clone());
            machine.span = method.span.clone();
            let method = name.to_string();
            let message = match is_stepped {
                true => msg!("check-godot-each-step", method = method),
                false => msg!("check-unity-each-frame", method = method),
            };
            machine.assume(name, Assumed::Other(message));
        }
    }

    pub(super) fn run_frame(&self, machine: &mut Machine, length: f64) {
        let (scripts, clock) = (self.scripts.borrow().clone(), &self.clock);
        if !scripts.iter().any(|script| script.is_alive()) {
            return;
        }
        clock.frame_length.set(length);
        self.send_cues(machine);
        // A script that has switched itself off from the start waits for another to switch it on.
        for script in scripts.iter().filter(|script| script.begins_off.get()) {
            if self.is_cued(machine, "set_process()") {
                script.switch_on();
            }
        }
        let listeners = scripts.iter().filter(|script| script.is_on("$listens"));
        let listeners = listeners.flat_map(|script| script.on_input.iter().map(|own| (&script.this, own)));
        self.send_input(machine, &listeners.collect::<Vec<_>>());

        let (frame, due) = (machine.player.frame.clone(), clock.backlog.get() + length / clock.step());
        clock.backlog.set(due.fract());
        clock.is_in_step.set(true);
        for _ in 0..MOST_STEPS.min(due as u64) {
            // A press shows in the first step after it, and in no other.
            machine.player.frame = clock.stepped_until.replace(frame.end)..frame.end;
            self.run_step(machine, &scripts);
        }
        clock.is_in_step.set(false);
        machine.player.frame = frame;

        self.emit_on_tree(machine, "$process_frame");
        for script in scripts.iter().filter(|script| script.is_on("$processes")) {
            self.process(machine, script, &script.each_frame);
        }
        self.run_timers(machine);
        self.run_tweens(machine);
        for script in scripts.iter().filter(|script| !script.on_draw.is_empty() && script.is_on("$redraws")) {
            if let Some(node) = script.this.object() {
                node.set("$redraws", Value::Bool(false));
            }
            machine.invoke(&script.this, &script.on_draw[0], Vec::new());
        }
        clock.frames.set(clock.frames.get() + 1);
    }

    fn run_step(&self, machine: &mut Machine, scripts: &[Rc<Attached>]) {
        self.sync_bodies(machine);
        self.emit_on_tree(machine, "$physics_frame");
        for script in scripts {
            // The node serves as its own body state.
            if let Some(method) = script.integrates.first().filter(|_| script.is_alive()) {
                machine.invoke(&script.this, method, vec![script.this.clone()]);
            }
            if script.is_on("$steps") {
                self.process(machine, script, &script.each_step);
            }
        }
        self.step_bodies();
        self.clock.steps.set(self.clock.steps.get() + 1);
    }

    fn process(&self, machine: &mut Machine, script: &Attached, methods: &[Rc<Function>]) {
        if script.has_statements == Some(self.clock.is_in_step.get()) {
            machine.run_statements(&script.this);
        }
        for method in methods {
            let is_callback = method.name.starts_with('_') && method.parameters.len() == 1;
            let argument = |name: &Rc<str>| match is_callback || is_delta_name(name) {
                true => Value::double(self.clock.delta()),
                false => Value::Unseen(name.clone()),
            };
            let arguments = method.parameters.iter().map(|parameter| argument(&parameter.name)).collect();
            machine.invoke(&script.this, method, arguments);
        }
    }
}
