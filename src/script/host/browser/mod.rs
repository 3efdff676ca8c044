//! A web page: JavaScript's built-ins, timers, events and the canvas, with p5.js, Phaser and three.js.
//!
//! A name of the page or of a library stays unseen, and a call on it is known by the last words of its path.

mod arcade;
mod builtins;
mod clock;
mod drawing;
mod elements;
mod entry;
mod events;
mod fixed_steps;
mod fragment;
mod frame_methods;
mod functions;
mod groups;
mod p5;
mod p5_play;
mod phaser;
mod promises;
mod role;
mod screen;
mod stand_ins;
mod survey;
#[cfg(test)]
mod tests;
mod things;
mod three;
mod tweens;
mod vectors;

use crate::script::machine::{Call, Host, Machine, Reading};
use crate::script::syntax::{Name, Operator, Type, Width};
use crate::script::value::{Coroutine, Object, Value};
use crate::script::words::{has_word, is_among, last_word};
use role::Role;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use survey::Plan;

/// In pixels: the window, and a canvas whose size is not given.
const WINDOW: [f64; 2] = [800.0, 600.0];
/// The type of `{ x: 1 }`, and of what a constructor function makes.
const LITERAL: &str = "{}";

#[derive(Default)]
pub struct Browser {
    plan: RefCell<Rc<Plan>>,
    canvas_size: Cell<Option<[f64; 2]>>,
    clock: clock::Clock,
    events: events::Events,
    elements: elements::Elements,
    functions: functions::Functions,
    awaits: promises::Awaits,
    fragment: fragment::Fragment,
    steps: fixed_steps::Steps,
    tweens: tweens::Tweens,
    screen: screen::Screen,
    /// The objects of a library that are made before the first frame.
    first_things: RefCell<Vec<Rc<Object>>>,
    sketch: p5::Sketch,
    p5_sprites: p5_play::Sprites,
    game: phaser::Game,
    world: arcade::World,
}

fn text(text: &str) -> Value {
    Value::Text(text.into())
}

fn known(number: f64) -> Value {
    if number.is_nan() { Value::Unknown } else { Value::double(number) }
}

fn whole(number: f64) -> Value {
    if number.is_finite() { Value::number(number, Width::Long) } else { Value::Unknown }
}

/// NaN if it is unknown. What was never set counts as 0.
fn number(machine: &mut Machine, value: &Value) -> f64 {
    match value {
        Value::Null => 0.0,
        Value::Text(text) => builtins::beginning(text).trim().parse().unwrap_or(f64::NAN),
        _ => machine.number(value).unwrap_or(f64::NAN),
    }
}

/// The first few arguments. A missing one is NaN.
fn numbers<const N: usize>(machine: &mut Machine, arguments: &[Value]) -> [f64; N] {
    std::array::from_fn(|index| arguments.get(index).map_or(f64::NAN, |value| number(machine, value)))
}

/// A number that the host keeps in a field.
fn field(object: &Object, name: &str, usual: f64) -> f64 {
    match object.get(name) {
        Some(Value::Number(number, _)) => number,
        Some(Value::Unknown) => f64::NAN,
        _ => usual,
    }
}

/// A member of a literal of settings, as `gravity.y` is of `{ gravity: { y: 300 } }`.
fn setting(settings: &Value, path: &str) -> Option<Value> {
    path.split('.').try_fold(settings.clone(), |owner, name| owner.object()?.get(name))
}

/// Whether its members are the globals.
fn is_window(target: &Value) -> bool {
    match target {
        Value::Unseen(path) => matches!(&**path, "window" | "globalThis" | "self"),
        _ => matches!(target, Value::Null),
    }
}

impl Browser {
    fn plan(&self) -> Rc<Plan> {
        self.plan.borrow().clone()
    }

    fn canvas_size(&self) -> [f64; 2] {
        self.canvas_size.get().unwrap_or(WINDOW)
    }

    fn get_global(&self, machine: &mut Machine, name: &str) -> Option<Value> {
        match name {
            "innerWidth" | "windowWidth" | "outerWidth" => Some(whole(WINDOW[0])),
            "innerHeight" | "windowHeight" | "outerHeight" => Some(whole(WINDOW[1])),
            "devicePixelRatio" => Some(whole(1.0)),
            "event" => self.events.current(),
            "allSprites" => Some(self.p5_sprites.all()),
            _ if stand_ins::canvas_side(name).is_some() => self.assume_place(machine, name),
            _ => self.get_of_sketch(machine, name).or_else(|| self.unseen_time(name)),
        }
    }

    fn call_global(&self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let (method, arguments) = (call.method, &call.arguments[..]);
        self.draw(machine, method, arguments)
            .or_else(|| self.call_form(machine, method, arguments))
            .or_else(|| self.call_clock(machine, method, arguments))
            .or_else(|| self.call_sketch(machine, method, arguments))
            .or_else(|| self.call_p5_play(machine, method, arguments))
            .or_else(|| self.call_stepper(machine, method, arguments))
            .or_else(|| self.call_hook(machine, call))
            .or_else(|| builtins::call_global(machine, method, arguments))
            .or_else(|| self.call_page(machine, &Value::Unseen("window".into()), method, arguments))
            .or_else(|| functions::call_helper(machine, method, arguments))
            .or_else(|| self.call_loader(machine, method, arguments))
            .or_else(|| self.call_for_time(method, arguments))
    }

    fn call_unseen(&self, machine: &mut Machine, path: &str, call: &Call) -> Option<Value> {
        let (method, arguments) = (call.method, &call.arguments[..]);
        let owner = last_word(path);
        if path == "Math" {
            return builtins::call_maths(machine, method, arguments);
        }
        if path == "kontra" {
            return self.call_stepper(machine, method, arguments);
        }
        if owner == "style" {
            return self.call_style(machine, &call.target, method, arguments);
        }
        self.call_static(machine, owner, method, arguments)
            .or_else(|| self.call_phaser(machine, path, method, arguments))
            .or_else(|| self.start_tween(machine, owner, method, arguments))
            .or_else(|| self.call_three(machine, owner, method, arguments))
            .or_else(|| self.call_unseen_vector(machine, owner, call))
            .or_else(|| self.call_stranger(machine, call))
    }

    /// A method that means the same on whatever it is called.
    fn call_stranger(&self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let (method, arguments) = (call.method, &call.arguments[..]);
        self.note_class(machine, arguments);
        self.call_hook(machine, call)
            .or_else(|| self.move_unseen(machine, call))
            .or_else(|| self.push_unseen(machine, call))
            .or_else(|| self.count_own_step(machine, method))
            .or_else(|| {
                (method == "createVector").then(|| self.call_sketch(machine, method, arguments)).flatten()
            })
            .or_else(|| {
                let is_usual = matches!((method, arguments), ("clamp" | "lerp", [Value::Number(..), _, _]));
                is_usual.then(|| vectors::call_maths(machine, method, arguments)).flatten()
            })
            .or_else(|| self.draw(machine, method, arguments))
            .or_else(|| self.call_page(machine, &call.target, method, arguments))
            .or_else(|| self.call_loader(machine, method, arguments))
            .or_else(|| self.step_library(machine, call))
            .or_else(|| functions::call_helper(machine, method, arguments))
            .or_else(|| self.call_for_time(method, arguments))
    }

    fn call_object(&self, machine: &mut Machine, object: &Rc<Object>, call: &Call) -> Option<Value> {
        let (method, arguments) = (call.method, &call.arguments[..]);
        match Role::of(object) {
            _ if method == "base" => self.construct_base(machine, object, arguments),
            Some(Role::Literal) => self
                .call_inherited(machine, object, call)
                .or_else(|| self.call_stepped_sprite(machine, object, call)),
            Some(Role::Vector) => self.call_own_vector(machine, object, call),
            Some(Role::Context) => {
                self.draw(machine, method, arguments).or(Some(Value::Unseen(method.into())))
            }
            Some(Role::Event) => Some(Value::Null),
            Some(Role::Promise) => self.call_promise(object, method, arguments),
            Some(Role::Sketch) => self.call_global(machine, call),
            Some(Role::Sprite | Role::Body) => self
                .steer_p5_sprite(machine, object, method, arguments)
                .or_else(|| self.call_sprite(machine, object, method, arguments)),
            Some(Role::Group) => self.call_group(machine, object, method, arguments),
            Some(Role::Key) => self.call_key(object, method, arguments),
            Some(Role::Object3D) => self.call_object_3d(machine, object, method, arguments),
            Some(Role::Clock) => self.call_three_clock(object, method, arguments),
            Some(Role::Style) => self.call_style(machine, &call.target, method, arguments),
            Some(Role::Scene) => self.call_inherited(machine, object, call),
            Some(Role::Element | Role::Material) => self.call_page(machine, &call.target, method, arguments),
            None => {
                if object.class.is_none()
                    && has_word(method, &["center", "centre", "align", "resetpos", "setpos"])
                {
                    ["x", "y"].into_iter().for_each(|axis| machine.forget_member(object, axis));
                }
                self.call_stranger(machine, call)
            }
        }
    }
}

impl Host for Browser {
    fn start(&self, machine: &mut Machine) {
        self.plan.replace(Plan::of(&machine.script));
        phaser::note_old_bodies(machine);
        self.load(machine);
        self.follow_first_things(machine);
        self.screen.end_frame(machine);
    }

    fn frame(&self, machine: &mut Machine, length: f64) {
        self.send_input(machine);
        self.run_timers(machine, length);
        self.run_steps(machine, length);
        self.run_animation_frame(machine);
        self.run_sketch(machine);
        self.run_game(machine, length);
        self.run_tweens(machine);

        self.run_fragment(machine);
        self.run_pending(machine);
        self.screen.end_frame(machine);
    }

    fn read(&self, _: &Machine, readings: &mut Vec<Reading>) {
        self.screen.read(readings);
    }

    fn step(&self) -> f64 {
        self.screen
            .step()
            .max(self.world.step())
            .max(self.steps.length())
            .max(self.clock.period().unwrap_or(0.0))
    }

    fn cap(&self) -> Option<f64> {
        self.sketch.cap().or_else(|| self.clock.cap())
    }

    fn provides(&self, path: &str) -> bool {
        let names = "window document performance now getContext addEventListener requestAnimationFrame \
                     cancelAnimationFrame";
        is_among(last_word(path), names)
    }

    fn get(&self, machine: &mut Machine, target: &Value, name: &str) -> Option<Value> {
        let object = match target {
            Value::Object(object) => object,
            Value::Null => return self.get_global(machine, name),
            _ if is_window(target) => return machine.global(name).or_else(|| self.get_global(machine, name)),
            Value::Unseen(path) => return self.get_unseen(machine, path, name),
            Value::Function(closure) => return self.get_of_function(machine, closure, name),
            Value::Text(text) if machine.spend(text.len() as u64 / 64) => {
                return builtins::letter(text, name);
            }
            _ => return None,
        };
        if object.class.is_none()
            && let Some(value) = object.get(name)
        {
            return Some(value);
        }
        match Role::of(object) {
            Some(Role::Literal) => self.get_inherited(machine, object, name),
            Some(Role::Sketch) => self.get_global(machine, name),
            Some(Role::Element | Role::Style | Role::Context) => self.get_of_element(machine, object, name),
            Some(Role::Scene) => phaser::plugin(name).or_else(|| self.get_inherited(machine, object, name)),
            Some(Role::Key) => phaser::key_state(machine, object, name),
            Some(role) => self.get_of_thing(machine, object, role, name),
            None => self.unseen_time(name).filter(|_| !self.plan().assigned.contains(name)),
        }
    }

    fn set(&self, machine: &mut Machine, target: &Value, name: &str, value: &Value) -> bool {
        let role = target.object().and_then(|object| Role::of(object));
        let is_own =
            role == Some(Role::Literal) || target.object().is_some_and(|object| object.class.is_some());
        if let (Some(event), Value::Function(_), false) = (name.strip_prefix("on"), value, is_own)
            && self.set_handler(target, event, value)
        {
            return true;
        }
        self.note_method(machine, target, name, value);
        if let Value::Object(object) = target {
            self.show_undrawn(machine, object, name, value);
        }
        match (target, role) {
            (Value::Object(object), Some(Role::Literal)) => self.set_inherited(machine, object, name, value),
            (Value::Object(object), Some(role)) => self.set_of_thing(machine, object, role, name, value),
            (Value::Function(closure), _) => {
                self.functions.note_use(closure, name);
                self.functions.members(machine, closure).set(name, value.clone());
                true
            }
            // A stand-in for old browsers must not take the place of the real one.
            (Value::Unseen(_), _) if self.provides(name) => true,
            (Value::Unseen(_), _) if is_window(target) => {
                machine.set_global(&name.into(), value.clone());
                true
            }
            (Value::Unseen(path), _) if path.ends_with(".style") => {
                self.show_style(machine, path.trim_end_matches(".style"), name, value);
                false
            }
            _ => false,
        }
    }

    fn call(&self, machine: &mut Machine, call: &mut Call) -> Option<Value> {
        match call.target.clone() {
            Value::Object(object) => self.call_object(machine, &object, call),
            Value::Null => self.call_global(machine, call),
            target if is_window(&target) => match machine.global(call.method) {
                Some(own @ Value::Function(_)) => Some(machine.apply(&own, None, call.arguments.clone())),
                _ => self.call_global(machine, call),
            },
            Value::Unseen(path) => self.call_unseen(machine, &path, call),
            Value::Function(closure) => self.call_of_function(machine, &closure, call),
            Value::List(list) => self.call_list(machine, &list, call),
            Value::Text(text) if machine.spend(text.len() as u64 / 4) => {
                builtins::call_text(&text, call.method, &call.arguments)
            }
            Value::Number(value, _) => builtins::call_number(value, call.method, &call.arguments),
            _ => self.call_stranger(machine, call),
        }
    }

    fn construct(&self, machine: &mut Machine, kind: &str, _: &[Value]) -> Option<Value> {
        (kind == LITERAL).then(|| Value::Object(Role::Literal.make(machine, "")))
    }

    fn stand_in(
        &self,
        machine: &mut Machine,
        _: &Value,
        _: &Type,
        name: &Name,
        is_exposed: bool,
    ) -> Option<Value> {
        if !is_exposed {
            return None;
        }
        self.assume_library_object(machine, name).or_else(|| self.assume_place(machine, name))
    }

    fn usual_number(&self, machine: &Machine, path: &str) -> Option<f64> {
        self.usual_place(machine, path).or_else(|| self.usual_side(path)).or_else(|| self.usual_speed(path))
    }

    fn launch(&self, machine: &mut Machine, coroutine: &Rc<Coroutine>) {
        self.resume(machine, coroutine);
    }

    fn operate(&self, left: &Value, operator: Operator, right: &Value) -> Option<Value> {
        builtins::operate(left, operator, right)
    }
}
