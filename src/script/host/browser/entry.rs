//! Loads the page. Where that starts no loop, the script is a fragment, and the host plays the rest of its game.

use super::drawing::shown_number;
use super::events::assume_call;
use super::functions::{bound, chain};
use super::vectors::new_vector;
use super::{Browser, Role, field, known, setting, whole};
use crate::script::host::display::Aspect;
use crate::script::machine::Machine;
use crate::script::syntax::{Action, Class, Expression, Form, Function, Name, Operator, Statement};
use crate::script::value::{Object, Value};
use crate::script::walk::{Node, walk};
use crate::script::words::{has_word, is_among, join};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Of the classes, constructors and literals that are looked at, and of the methods of each.
const MOST_SUBJECTS: usize = 16;
const MOST_METHODS: usize = 64;
const SETUP: [&str; 6] = ["init", "initialize", "preload", "create", "setup", "start"];
const UPDATES: &str = "update preUpdate tick step act animate loop gameLoop mainLoop frame run";
const MOVES: &str = "move fall fly";
const DRAWS: &str = "draw render show display";

#[derive(Default)]
pub struct Fragment {
    /// What is called in each frame, and what it is called on.
    callbacks: RefCell<Vec<(Value, Vec<Argument>)>>,
    /// Whether the statements outside all functions are the frame.
    is_bare: Cell<bool>,
    /// The objects that another file draws, so that their `x` and `y` are on show.
    undrawn: RefCell<Vec<Rc<Object>>>,
}

#[derive(Clone)]
enum Argument {
    Delta,
    Time,
    Frames,
    Unseen(Name),
}

fn is_delta_name(name: &str) -> bool {
    let names =
        "dt delta deltatime deltat dtime timedelta deltams deltaseconds physicselapsed timestep frametime";
    name.len() >= 2
        && name.starts_with(['d', 'D', 't', 'T', 'p', 'f'])
        && is_among(&name.to_ascii_lowercase().replace('_', ""), names)
}

/// 0 for a name such as `gameWidth`, and 1 for `CANVAS_HEIGHT`.
pub fn canvas_side(name: &str) -> Option<usize> {
    let ends_with = |side: &str| {
        name.len() > side.len()
            && name.as_bytes()[name.len() - side.len()..].eq_ignore_ascii_case(side.as_bytes())
    };
    let side = ["width", "height"].into_iter().position(ends_with)?;
    has_word(name, &["game", "canvas", "screen", "world", "stage", "board"]).then_some(side)
}

fn counts_frames(name: &str) -> bool {
    has_word(name, &["framenum", "framecount", "framescount"]) || matches!(name, "frame" | "frames")
}

/// Whether a parameter is what a game passes to everything in a frame, and no direction or distance to go.
fn is_context(name: &str) -> bool {
    counts_frames(name) || has_word(name, &["ctx", "context", "canvas", "game", "player", "keys", "input"])
}

fn is_named_like_a_place(name: &str) -> bool {
    let others =
        ["speed", "vel", "acc", "dir", "force", "gravity", "scale", "size", "frame", "step", "delta", "move"];
    name.len() > 3 && name.starts_with(char::is_lowercase) && !has_word(name, &others)
}

fn argument_for(function: &Function, name: &Name) -> Argument {
    let has_it = |value: &Expression| {
        walk([Node::Expression(value)])
            .filter_map(Node::expression)
            .any(|part| part.last_name() == Some(name))
    };
    let is_added = || {
        walk([Node::Function(function)]).filter_map(Node::expression).any(|own| {
            matches!(&own.form, Form::Assign { operator: Some(Operator::Add | Operator::Subtract), value, .. } if has_it(value))
        })
    };
    let has_other = function.parameters.iter().any(|own| own.name != *name && is_delta_name(&own.name));
    let is_time =
        &**name == "t" || &**name == "ts" || has_word(name, &["time", "now", "elapsed", "second", "tick"]);
    let is_named_so = is_delta_name(name)
        || has_word(name, &["delta", "modifier", "progress", "passed", "since", "between"]);
    if is_named_so || (is_time && !has_other && is_added()) {
        Argument::Delta
    } else if counts_frames(name) {
        Argument::Frames
    } else if is_time {
        Argument::Time
    } else {
        Argument::Unseen(name.clone())
    }
}

/// Whether it only sets something up, and so does not belong in a frame.
fn is_setup(statement: &Statement, assigned: &dyn Fn(&Name) -> bool) -> bool {
    let Action::Declare(_, names) = &statement.action else { return false };
    let is_computed = |value: &Expression| matches!(value.form, Form::Binary(..));
    names.iter().any(|(name, value)| assigned(name) || !value.as_ref().is_some_and(is_computed))
}

impl Browser {
    pub(super) fn load(&self, machine: &mut Machine) {
        machine.run_statements(&Value::Unseen("window".into()));
        self.run_pending(machine);
        self.start_sketch(machine);
        self.start_scenes(machine);
        self.click_start_button(machine);
        self.run_pending(machine);
        if self.is_running() {
            return;
        }
        let subjects = self.subjects(machine);
        if self.plan().has_loop {
            self.call_starters(machine, &subjects);
            // A key or a click may still start it.
            if self.is_running() || self.events.is_listening() {
                return;
            }
        }
        for subject in &subjects {
            self.adopt(machine, subject);
        }
        let has_functions = machine.script.nodes().any(|node| matches!(node, Node::Function(_)));
        self.fragment.is_bare.set(!has_functions);
    }

    /// Whether anything is called in frame after frame.
    pub(super) fn is_running(&self) -> bool {
        self.clock.is_looping() || self.sketch.is_on() || self.game.is_on()
    }

    /// Its constructor's arguments are assumed.
    pub(super) fn construct_class(&self, machine: &mut Machine, class: &Rc<Class>) -> Value {
        let this = machine.instantiate(class);
        machine.span = class.span.clone();
        machine.construct(&this, None);
        this
    }

    /// Each global that the script declares with a value.
    fn globals(&self, machine: &Machine) -> Vec<(Name, Value)> {
        let names = machine.script.statements.iter().flat_map(|statement| match &statement.action {
            Action::Declare(_, names) => names.iter().map(|(name, _)| name).collect(),
            Action::Evaluate(Expression { form: Form::Assign { target, .. }, .. }) => {
                Vec::from_iter(target.last_name())
            }
            _ => Vec::new(),
        });
        names.take(8 * MOST_METHODS).filter_map(|name| Some((name.clone(), machine.global(name)?))).collect()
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
                Value::Function(_) if name.starts_with(char::is_uppercase) && !plan.made.contains(&name) => {
                    let made = self.construct_own(machine, &value, None);
                    machine.set_global(&name.to_ascii_lowercase().into(), made.clone());
                    subjects.push(made);
                }
                _ => {}
            }
        }
        for class in script.classes.iter().take(MOST_SUBJECTS) {
            let is_base = script.classes.iter().any(|other| other.bases.contains(&class.name));
            if !is_base && !plan.made.contains(&class.name) {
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
        subjects
    }

    /// Those that the script does not call itself, each bound to the subject.
    fn methods(&self, machine: &mut Machine, subject: &Value) -> Vec<(Name, Value)> {
        let mut names: Vec<Name> = Vec::new();
        let Value::Object(object) = subject else {
            let is_function = |(name, value): &(Name, Value)| {
                matches!(value, Value::Function(_)) && !name.starts_with(char::is_uppercase)
            };
            return self
                .globals(machine)
                .into_iter()
                .filter(is_function)
                .filter(|(name, _)| !self.plan().used.contains(name))
                .collect();
        };
        for class in machine.lineage(object.class.as_ref()) {
            let methods =
                class.methods.iter().filter(|method| method.name != class.name && !method.is_static);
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
        let plan = self.plan();
        let is_of_frames = |name: &str| [UPDATES, MOVES, DRAWS].iter().any(|names| is_among(name, names));
        let is_free = |name: &Name| {
            !plan.used.contains(name) || (plan.used_at_start.contains(name) && is_of_frames(name))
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

    /// Calls what would start the script's own loop, until that runs.
    fn call_starters(&self, machine: &mut Machine, subjects: &[Value]) {
        for subject in subjects {
            for (name, method) in self.methods(machine, subject) {
                if let Value::Function(closure) = &method
                    && self.plan().starters.contains(&name)
                    && !self.is_running()
                {
                    machine.span = closure.function.span.clone();
                    assume_call(machine, &name);
                    machine.call_value(&method, Vec::new());
                    self.run_pending(machine);
                }
            }
        }
        // A loop that only asks for itself is mentioned, but never started.
        for (name, function) in self.globals(machine) {
            if !self.is_running() && !self.events.is_listening() && self.plan().starters.contains(&name) {
                machine.apply(&function, None, vec![known(self.clock.milliseconds())]);
            }
        }
    }

    /// Sets a subject up, and notes the methods that belong in a frame.
    fn adopt(&self, machine: &mut Machine, subject: &Value) {
        let methods = self.methods(machine, subject);
        let function = |method: &Value| {
            if let Value::Function(own) = method { Some(own.function.clone()) } else { None }
        };
        let takes_delta = |method: &Value| {
            function(method).is_some_and(|own| own.parameters.iter().any(|own| is_delta_name(&own.name)))
        };
        let mut chosen: Vec<_> =
            methods.iter().filter(|(name, method)| is_among(name, UPDATES) || takes_delta(method)).collect();
        // An observer's `update(event)` is no frame.
        let takes_event = |(_, method): &&(Name, Value)| {
            function(method)
                .is_some_and(|own| own.parameters.first().is_some_and(|own| has_word(&own.name, &["event"])))
        };
        if chosen.iter().all(takes_event) {
            // One pasted function is what the user asks about, whatever its name.
            let is_alone = methods.len() == 1 && subject.object().is_none_or(|own| own.kind.is_empty());
            let is_event = |name: &str| {
                SETUP.contains(&name)
                    || has_word(name, &["key", "click", "mouse", "handle"])
                    || name.starts_with("on")
            };
            let moves = |(name, method): &&(Name, Value)| {
                (is_alone
                    && chosen.is_empty()
                    && !is_event(name)
                    && !is_among(name, DRAWS)
                    && !self.events.is_listening())
                    || (is_among(name, MOVES)
                        && function(method)
                            .is_some_and(|own| own.parameters.iter().all(|own| is_context(&own.name))))
            };
            chosen.extend(methods.iter().filter(moves).collect::<Vec<_>>());
        }
        chosen.extend(methods.iter().filter(|(name, method)| is_among(name, DRAWS) && !takes_delta(method)));
        if chosen.is_empty() {
            return;
        }
        let is_setup = |name: &str, word: &str| {
            name.strip_prefix(word).is_some_and(|rest| !rest.starts_with(char::is_lowercase))
        };
        let is_global = subject.object().is_none();
        let find = |word: &&str| {
            methods.iter().find(|(name, _)| **name == **word || (is_global && is_setup(name, word)))
        };
        for (_, method) in SETUP.iter().filter_map(find) {
            machine.call_value(method, Vec::new());
        }
        if chosen.iter().all(|(name, _)| !is_among(name, DRAWS)) {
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
        for (_, method) in chosen {
            let Some(own) = function(method) else { continue };
            let given = own
                .parameters
                .iter()
                .take(8)
                .take_while(|own| own.default.is_none() || is_delta_name(&own.name));
            let arguments = given.map(|parameter| argument_for(&own, &parameter.name)).collect();
            machine.watch_closure(method);
            self.fragment.callbacks.borrow_mut().push((method.clone(), arguments));
        }
    }

    /// Where another file would put a thing: well within the canvas, so that no edge holds it.
    pub(super) fn assume_place(&self, machine: &mut Machine, name: &str) -> Option<Value> {
        let [x, y] = self.canvas_size().map(|size| size / 4.0);
        Some(match name {
            "x" => known(machine.assume_number(name, x)),
            "y" => known(machine.assume_number(name, y)),
            "position" | "pos" => {
                let [x, y] =
                    [("x", x), ("y", y)].map(|(axis, usual)| machine.assume_number(&join(name, axis), usual));
                new_vector(machine, [x, y, 0.0])
            }
            // `heroX`, but not `speedX`.
            _ if name.ends_with(['X', 'Y']) && is_named_like_a_place(name) => {
                known(machine.assume_number(name, if name.ends_with('X') { x } else { y }))
            }
            _ => whole(machine.assume_number(name, self.canvas_size()[canvas_side(name)?])),
        })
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

    fn unseen_delta(&self) -> Value {
        known(self.clock.delta.get() * if self.plan.borrow().counts_milliseconds { 1000.0 } else { 1.0 })
    }

    /// A delta that another file keeps. A constant in its place would pass for a fault.
    pub(super) fn unseen_time(&self, name: &str) -> Option<Value> {
        is_delta_name(name).then(|| self.unseen_delta())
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
                Argument::Frames => whole((self.clock.seconds() / machine.frame_length).round()),
                Argument::Unseen(name) => Value::Unseen(name),
            });
            let values = values.collect();
            machine.call_value(&callback, values);
        }
    }
}
