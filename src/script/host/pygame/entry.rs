//! Finds the game. The script runs first. If it has not looped by then, a function with a loop is called. If it has
//! none, the host is the loop, and calls what a game would call in each frame.

use super::Pygame;
use super::plan::{Plan, Routine, is_named_like_a_menu};
use super::sprites::is_gone;
use super::stand_ins::is_delta_parameter;
use crate::script::host::delta::is_used_as_delta;
use crate::script::host::motion::integrates_speed;
use crate::script::machine::Machine;
use crate::script::syntax::{Action, Class, Expression, Form, Function, Name, Parameter, Statement};
use crate::script::value::{Object, Value};
use crate::script::words::{has_word, is_among, is_update};
use std::rc::Rc;

const MOST_CALLBACKS: usize = 24;
/// Parts of the names of methods that move something by a step, in English and a few other languages.
const MOVING_WORDS: &[&str] = &[
    "move", "movi", "step", "tick", "walk", "fall", "gravity", "animat", "scroll", "physics", "actualiz",
    "atualiz", "forward", "advance", "avanc", "chase", "follow", "fly", "swim",
];
const ONE_OFF_WORDS: &[&str] =
    &["remove", "reset", "stop", "start", "load", "init", "set", "get", "create", "spawn"];

/// A function that the host calls in each frame.
struct Callback {
    this: Value,
    function: Rc<Function>,
    /// Whether it looks at the event that it takes. If not, that is only part of what every `update` is given.
    reads_event: bool,
    /// `None` for what is new in each frame.
    arguments: Vec<Option<Value>>,
}

fn is_for_events(parameter: &Parameter) -> bool {
    matches!(&*parameter.name, "event" | "e" | "ev" | "key") || is_for_all_events(parameter)
}

fn is_for_all_events(parameter: &Parameter) -> bool {
    parameter.name.starts_with("events") || has_word(&parameter.name, &["eventlist", "eventqueue"])
}

fn is_for_time(parameter: &Parameter) -> bool {
    matches!(&*parameter.name, "current_time" | "now" | "ticks")
}

fn takes_delta(function: &Function) -> bool {
    function.parameters.iter().any(|own| is_delta_parameter(&own.name))
}

/// Whether a bare statement gives a variable its first value. A frame's own step, such as `dx = 0`, is no such one.
fn is_setup(statement: &Statement) -> bool {
    let Action::Evaluate(Expression { form: Form::Assign { target, operator: None, value, .. }, .. }) =
        &statement.action
    else {
        return false;
    };
    let is_step = target
        .last_name()
        .is_some_and(|name| matches!(&**name, "dx" | "dy") || has_word(name, &["move", "dir"]));
    let is_made = |name: &Name| name.starts_with(char::is_uppercase) || &**name == "get_rect";
    match &value.form {
        Form::Number(..) => !is_step,
        Form::Call { callee, .. } => !is_step && callee.last_name().is_some_and(is_made),
        _ => false,
    }
}

/// Its place in a frame, the earliest first, if it is plainly made to be called in each.
fn turn(routine: &Routine) -> Option<u8> {
    let (name, function) = (&*routine.function.name, &routine.function);
    let takes_keys = function.parameters.iter().any(|own| has_word(&own.name, &["keys", "pressed"]));
    let is_for_keys =
        function.parameters.iter().any(|own| &*own.name == "key") && !name.starts_with("on_key");
    match name {
        _ if routine.is_constructor() || is_for_keys => None,
        "on_update" | "process" => Some(1),
        _ if is_update(name) => Some(1),
        _ if takes_delta(function) => Some(1),
        _ if (takes_keys && !name.starts_with("start"))
            || routine.names.contains("get_pressed")
            || function.parameters.iter().any(is_for_events) =>
        {
            Some(0)
        }
        "show" | "display" | "on_draw" | "Draw" => Some(2),
        _ if ["draw", "render", "blit"].iter().any(|verb| name.starts_with(verb))
            && routine.class.is_some() =>
        {
            Some(2)
        }
        "draw" | "render" => Some(2),
        _ => None,
    }
}

/// Itself, or through a method that it calls.
fn builds_up(plan: &Plan, routine: &Routine) -> bool {
    let helps = |other: &Routine| other.builds_up && routine.own_names.contains(&other.function.name);
    routine.builds_up || plan.routines.iter().any(helps)
}

/// Whether it is a class's way to move on, where no `update` does that.
fn is_mover(plan: &Plan, routine: &Routine) -> bool {
    let name = &routine.function.name;
    let is_directed = has_word(name, &["left", "right", "down"]) || name.ends_with("up");
    let has_speed = routine.names.iter().any(|own| has_word(own, &["speed", "vel"]));
    // Its caller may have put a delta into the amount.
    let is_told_how_far =
        routine.function.parameters.iter().any(|own| {
            own.default.is_none() && is_among(&own.name, "movement amount offset displacement shift")
        });
    builds_up(plan, routine)
        && !name.is_empty()
        && !routine.is_constructor()
        && !has_word(name, ONE_OFF_WORDS)
        && !is_told_how_far
        && (plan.routines.len() == 1
            || has_word(name, &["update", "loop"])
            || &**name == "run"
            || integrates_speed(&routine.function)
            || (is_among(name, "left right up down") && has_speed)
            || routine
                .function
                .parameters
                .iter()
                .any(|own| is_among(&own.name, "screen win window surface surf"))
            || (has_word(name, MOVING_WORDS) && (!is_directed || has_speed)))
}

/// What a game would call in each frame, of a class's methods or of the plain functions.
fn frame_routines<'a>(plan: &'a Plan, line: &[Option<Rc<Class>>]) -> Vec<&'a Routine> {
    let mut own: Vec<&Routine> = Vec::new();
    for class in line {
        let is_in =
            |routine: &&Routine| routine.class.as_ref().map(Rc::as_ptr) == class.as_ref().map(Rc::as_ptr);
        for routine in plan.routines.iter().filter(is_in) {
            if own.iter().all(|known| known.function.name != routine.function.name) {
                own.push(routine);
            }
        }
    }
    own.retain(|routine| !routine.function.is_static && !plan.is_called(routine));
    let mut found: Vec<_> = own.iter().filter_map(|routine| Some((turn(routine)?, *routine))).collect();
    if found.iter().all(|(turn, own)| *turn != 1 || !(builds_up(plan, own) || takes_delta(&own.function))) {
        // How far it goes is then for that caller to say.
        let is_steered = |routine: &Routine| {
            !routine.function.parameters.is_empty()
                && plan.routines.iter().any(|other| other.names.contains(&routine.function.name))
        };
        let movers = own.iter().filter(|own| turn(own).is_none() && is_mover(plan, own) && !is_steered(own));
        let is_directed =
            |routine: &&&Routine| has_word(&routine.function.name, &["left", "right", "down", "_up"]);
        found.extend(movers.clone().filter(|own| !is_directed(own)).map(|routine| (1, *routine)));
        found.extend(movers.filter(is_directed).take(1).map(|routine| (1, *routine)));
    }
    (0..3)
        .flat_map(|now| found.iter().filter(move |(turn, _)| *turn == now))
        .map(|(_, routine)| *routine)
        .collect()
}

impl Pygame {
    pub(super) fn run(&self, machine: &mut Machine) {
        machine.run_statements(&Value::Null);
        let mut loops: Vec<_> = self.plan().routines.iter().filter(|own| own.has_game_loop).collect();
        // The game's loop may be called by a method that nothing calls.
        let has_uncalled = loops.iter().any(|own| !self.plan().is_called(own));
        loops.retain(|own| {
            !self.plan().is_called(own) || (!has_uncalled && is_named_like_the_game(&own.function.name))
        });
        let main = loops.iter().find(|own| is_named_like_the_game(&own.function.name)).or(loops.first());
        if let Some(main) = main.filter(|_| !self.has_looped()) {
            self.enter_loop(machine, main);
        }
        if !self.has_looped() && machine.is_running() {
            self.loop_for_it(machine);
        }
        self.wait(machine, machine.frame_length);
        machine.is_over = true;
    }

    fn enter_loop(&self, machine: &mut Machine, routine: &Routine) {
        let this = routine.class.as_ref().map_or(Value::Null, |class| self.instance_of(machine, class));
        machine.invoke(&this, &routine.function, Vec::new());
    }

    /// A menu may wait for a click on a button that the player cannot find. So each other function that is named
    /// like the game can be called, as if by a key.
    pub(super) fn offer_other_loops(&self, machine: &mut Machine) {
        let is_game = |own: &&Routine| own.has_game_loop && is_named_like_the_game(&own.function.name);
        if !self.plan().is_in_menu(machine.span.start) {
            return;
        }
        for routine in self.plan().routines.iter().filter(is_game) {
            if machine.player.is_held(&format!("{}()", routine.function.name)) {
                machine.nested((), |machine| self.enter_loop(machine, routine));
                machine.is_over = true;
            }
        }
    }

    /// The one that the script has made, or else a new one with assumed arguments.
    fn instance_of(&self, machine: &mut Machine, class: &Rc<Class>) -> Value {
        let is_one = |own: &&Rc<Object>| own.kind == class.name && !own.has("$static");
        if let Some(made) = machine.instances().iter().find(is_one) {
            return Value::Object(made.clone());
        }
        let this = machine.instantiate(class);
        let lineage: Vec<_> = machine.lineage(Some(class)).collect();
        let constructor =
            lineage.iter().find_map(|class| class.methods.iter().find(|own| own.name == class.name));
        if let Some(constructor) = constructor {
            let arguments = self
                .arguments(machine, constructor)
                .into_iter()
                .map(|own| own.unwrap_or(self.delta(machine)));
            let arguments = arguments.collect();
            machine.construct(&this, Some(arguments));
        }
        self.set_going(machine, &this);
        this
    }

    /// Those up to the last that needs one. A speed that is 0 unless it is given needs one too.
    fn arguments(&self, machine: &mut Machine, function: &Function) -> Vec<Option<Value>> {
        let is_needed = |own: &Parameter| match own.default.as_ref().map(|default| &default.form) {
            _ if own.is_rest => false,
            Some(Form::Number(0.0, _)) => {
                has_word(&own.name, &["speed", "vel", "dx", "dy", "vx", "vy", "dt", "delta"])
            }
            Some(Form::Number(..)) => is_delta_parameter(&own.name),
            Some(_) => is_delta_parameter(&own.name) || has_word(&own.name, &["vel"]),
            None => true,
        };
        let count = function.parameters.iter().rposition(is_needed).map_or(0, |last| last + 1);
        machine.span = function.span.clone();
        let given = |own: &Parameter| match own.default.as_ref().map(|default| &default.form) {
            _ if is_delta_parameter(&own.name) || is_for_events(own) || is_for_time(own) => None,
            None if is_used_as_delta(function, &own.name) => None,
            Some(Form::Number(number, width)) if !is_needed(own) => Some(Value::Number(*number, *width)),
            _ => Some(self.argument(machine, &own.name)),
        };
        function.parameters[..count].iter().map(given).collect()
    }

    fn callbacks(&self, machine: &mut Machine) -> Vec<Callback> {
        let (script, plan) = (machine.script.clone(), self.plan());
        let mut owners: Vec<(Option<&Rc<Class>>, Vec<&Routine>)> =
            vec![(None, frame_routines(plan, &[None]))];
        for class in [&script.loose].into_iter().chain(&script.classes).take(MOST_CALLBACKS) {
            let line: Vec<_> = machine.lineage(Some(class)).map(Some).collect();
            let is_overridden = |own: &&Routine| {
                let mut heirs = script.classes.iter().filter(|heir| heir.bases.contains(&class.name));
                heirs.any(|heir| heir.methods.iter().all(|method| method.name != own.function.name))
            };
            let routines = frame_routines(plan, &line);
            // A base runs within its heirs, unless they all do it their own way.
            if !routines.iter().any(is_overridden) {
                owners.push((Some(class), routines));
            }
        }
        owners.retain(|(_, routines)| !routines.is_empty());
        let mut callbacks = Vec::new();
        for (class, routines) in &owners {
            // A class whose instances another one makes and runs is left to that one.
            let is_run_by = |other: &Vec<&Routine>| {
                let family = other[0].class.as_ref().map(Rc::as_ptr);
                let mut kin = plan.routines.iter().filter(|own| own.class.as_ref().map(Rc::as_ptr) == family);
                let runs = |own: &Routine| {
                    routines.iter().any(|it| {
                        own.names.contains(&it.function.name) && !own.own_names.contains(&it.function.name)
                    })
                };
                class.is_some_and(|class| {
                    let is_made = plan.top_names.contains(&class.name)
                        || kin.clone().any(|own| own.is_constructor() && own.names.contains(&class.name));
                    family != Some(Rc::as_ptr(class)) && is_made && kin.any(runs)
                })
            };
            if owners.iter().any(|(_, other)| is_run_by(other)) {
                continue;
            }
            let this = class.map_or(Value::Null, |class| self.instance_of(machine, class));
            for routine in routines.iter().take(MOST_CALLBACKS) {
                let arguments = self.arguments(machine, &routine.function);
                callbacks.push(Callback {
                    this: this.clone(),
                    function: routine.function.clone(),
                    reads_event: routine
                        .function
                        .parameters
                        .iter()
                        .any(|own| is_for_events(own) && routine.names.contains(&own.name)),
                    arguments,
                });
            }
        }
        callbacks
    }

    fn loop_for_it(&self, machine: &mut Machine) {
        let plan = self.plan();
        let is_frame = plan.top_builds_up && (plan.routines.is_empty() || self.time.frames.get() > 0);
        let callbacks = if is_frame { Vec::new() } else { self.callbacks(machine) };
        let is_frame = is_frame || (callbacks.is_empty() && plan.top_builds_up);
        let takes_events = callbacks.iter().any(|own| own.function.parameters.iter().any(is_for_events));
        let is_pumped = plan.routines.iter().any(|own| own.reads_events);
        while machine.is_running() && (is_frame || !callbacks.is_empty()) {
            machine.span = usize::MAX..usize::MAX;
            self.beat(machine);
            let events =
                if takes_events || !(is_pumped || is_frame) { self.take_events(machine) } else { Vec::new() };
            if is_frame {
                machine.run_chosen_statements(&Value::Null, &|statement| !is_setup(statement));
            }
            for callback in callbacks.iter().filter(|own| !is_gone(&own.this)) {
                self.call_back(machine, callback, &events);
            }
        }
    }

    fn call_back(&self, machine: &mut Machine, callback: &Callback, events: &[Value]) {
        let Callback { this, function, reads_event, arguments } = callback;
        let all = [Value::list(events.to_vec())];
        let wanted = function.parameters.iter().find(|own| is_for_events(own));
        let is_each = *reads_event && wanted.is_some_and(|own| !is_for_all_events(own));
        for event in if is_each { events } else { &all } {
            let is_down = matches!(machine.get(event, "type"), Value::Number(super::input::KEYDOWN, _));
            if function.name.starts_with("on_key") && is_down == function.name.ends_with("up") {
                continue;
            }
            let given =
                arguments.iter().zip(&function.parameters).map(|(argument, parameter)| match argument {
                    Some(value) => value.clone(),
                    None if &*parameter.name == "key" => machine.get(event, "key"),
                    None if is_for_events(parameter) => event.clone(),
                    None if is_for_time(parameter) => super::whole(super::time::ticks(machine)),
                    None => self.delta(machine),
                });
            let given = given.collect();
            machine.invoke(this, function, given);
        }
    }
}

fn is_named_like_the_game(name: &Name) -> bool {
    has_word(name, &["game", "main", "play", "run", "level", "loop"])
        && !is_named_like_a_menu(name)
        && !has_word(name, &["over", "pause", "end", "win"])
}
