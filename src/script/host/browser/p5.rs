//! p5.js, in its global and its instance mode. Its names also answer in a class that is pasted without its sketch.

use super::clock::Task;
use super::events::Key;
use super::vectors::{self, new_vector, vector_in};
use super::{Browser, Role, known, number, numbers, text, whole};
use crate::script::machine::Machine;
use crate::script::syntax::{Action, Expression, Form};
use crate::script::value::Value;
use crate::script::words::is_among;
use std::cell::{Cell, RefCell};
use std::f64::consts::{PI, TAU};

const USUAL_RATE: f64 = 60.0;
/// In seconds: p5.js draws if its next frame is due within this time.
const EARLINESS: f64 = 0.005;
/// Each of a sketch's functions, and the event that calls it.
const HANDLERS: [(&str, &str); 9] = [
    ("keyPressed", "keydown"),
    ("keyTyped", "keypress"),
    ("keyReleased", "keyup"),
    ("mousePressed", "mousedown"),
    ("touchStarted", "touchstart"),
    ("mouseClicked", "click"),
    ("mouseReleased", "mouseup"),
    ("mouseMoved", "mousemove"),
    ("mouseDragged", "mousemove"),
];
/// A `draw` that calls one of these is a sketch's.
const SIGNS: [&str; 9] =
    ["createCanvas", "background", "ellipse", "circle", "rect", "line", "image", "deltaTime", "frameCount"];

#[derive(Default)]
pub struct Sketch {
    /// The `p` of the instance mode.
    instance: RefCell<Option<Value>>,
    draw: RefCell<Option<Value>>,
    rate: Cell<Option<f64>>,
    is_paused: Cell<bool>,
    counts_degrees: Cell<bool>,
    frames: Cell<u32>,
    /// In seconds: when the last frame was due, when it was drawn, and the time between the last two.
    last_target: Cell<f64>,
    last_frame: Cell<f64>,
    delta: Cell<f64>,
}

impl Sketch {
    pub fn is_on(&self) -> bool {
        self.draw.borrow().is_some()
    }

    pub fn cap(&self) -> Option<f64> {
        self.is_on().then(|| self.rate.get().unwrap_or(USUAL_RATE))
    }

    pub fn radians_per_unit(&self) -> f64 {
        if self.counts_degrees.get() { PI / 180.0 } else { 1.0 }
    }
}

/// Whether it is a function that gives its one parameter a `draw`. Another file would hand it to `new p5`.
fn is_sketch(value: &Value) -> bool {
    let Value::Function(closure) = value else { return false };
    let [instance] = &closure.function.parameters[..] else { return false };
    closure.function.body.iter().any(|own| {
        let Action::Evaluate(Expression { form: Form::Assign { target, .. }, .. }) = &own.action else { return false };
        matches!(&target.form, Form::Member(owner, name) if &**name == "draw" && owner.last_name() == Some(&instance.name))
    })
}

impl Browser {
    /// `new p5(sketch)`
    pub(super) fn new_sketch(&self, machine: &mut Machine, sketch: Option<&Value>) -> Value {
        let instance = Value::Object(Role::Sketch.make(machine, ""));
        if let Some(sketch @ Value::Function(_)) = sketch {
            machine.apply(sketch, None, vec![instance.clone()]);
            self.sketch.instance.replace(Some(instance.clone()));
        }
        instance
    }

    pub(super) fn start_sketch(&self, machine: &mut Machine) {
        if self.sketch.instance.borrow().is_none()
            && let Some((_, sketch)) = machine.globals().iter().find(|(_, value)| is_sketch(value))
        {
            self.new_sketch(machine, Some(sketch));
        }
        let instance = self.sketch.instance.borrow().clone();
        let function = |machine: &Machine, name: &str| {
            let found = instance.as_ref().map_or_else(|| machine.global(name), |own| own.object()?.get(name));
            found.filter(|own| matches!(own, Value::Function(_)))
        };
        let plan = self.plan();
        let is_global = !plan.used.contains("draw")
            && (SIGNS.iter().any(|sign| plan.used.contains(*sign))
                || function(machine, "setup").is_some() && !plan.has_loop);
        let Some(draw) = function(machine, "draw").filter(|_| instance.is_some() || is_global) else {
            return;
        };
        machine.watch_closure(&draw);
        self.sketch.draw.replace(Some(draw));
        for name in ["preload", "setup"] {
            if let Some(callee) = function(machine, name) {
                self.run(machine, Task::new(&callee, Vec::new()));
                self.run_pending(machine);
            }
        }
        for (name, event) in HANDLERS {
            if let Some(handler) = function(machine, name) {
                self.listen(&Value::Null, event, &handler, None, None);
            }
        }
    }

    pub(super) fn run_sketch(&self, machine: &mut Machine) {
        let (sketch, now) = (&self.sketch, machine.now());
        let (Some(draw), Some(rate)) = (sketch.draw.borrow().clone(), sketch.cap()) else { return };
        let is_due = now - sketch.last_target.get() >= rate.recip() - EARLINESS;
        if if sketch.is_paused.get() { sketch.frames.get() == 0 } else { is_due } {
            sketch.last_target.set(now.max(sketch.last_target.get() + rate.recip()));
            sketch.delta.set(now - sketch.last_frame.replace(now));
            sketch.frames.set(sketch.frames.get() + 1);
            machine.apply(&draw, None, Vec::new());
        }
    }

    pub(super) fn get_of_sketch(&self, machine: &mut Machine, name: &str) -> Option<Value> {
        let (sketch, last_key) = (&self.sketch, || self.events.last_key.borrow().clone());
        let axis = usize::from(name.ends_with('Y') || name == "height");
        Some(match name {
            "width" | "height" => whole(self.canvas_size()[axis]),
            "deltaTime" if sketch.is_on() => known(sketch.delta.get() * 1000.0),
            "frameCount" if sketch.is_on() => whole(sketch.frames.get().into()),
            "frameCount" => whole((machine.now() / machine.frame_length).round()),
            "PI" => known(PI),
            "TWO_PI" | "TAU" => known(TAU),
            "HALF_PI" => known(PI / 2.0),
            "QUARTER_PI" => known(PI / 4.0),
            "mouseX" | "mouseY" | "pmouseX" | "pmouseY" => {
                machine.player.asked_for_mouse = true;
                let lag = if name.starts_with('p') { sketch.delta.get() } else { 0.0 };
                known(self.pointer(machine, machine.now() - lag)[axis])
            }
            "mouseButton" => Value::Unseen("LEFT".into()),
            "mouseIsPressed" => Value::Bool(machine.player.is_held("mouse0")),
            "keyIsPressed" | "keyIsDown" | "key" | "keyCode" => {
                let held = self.held_key(machine);
                match (name, held.clone().or_else(last_key)) {
                    ("key", Some(key)) => key.spellings(key.is_capital)[0].clone(),
                    ("key", None) => text(""),
                    ("keyCode", key) => whole(key.map_or(0.0, |key| key.code.into())),
                    _ => Value::Bool(held.is_some()),
                }
            }
            _ if name.ends_with("_ARROW") || is_among(name, "ENTER SHIFT ESCAPE CONTROL") => {
                whole(Key::named(name)?.code.into())
            }
            _ => return None,
        })
    }

    /// The key that went down last, of those that are still down.
    fn held_key(&self, machine: &mut Machine) -> Option<Key> {
        let mut keys = self.plan().keys.clone();
        if keys.is_empty() {
            keys.extend(Key::named("space"));
        }
        keys.retain(|key| machine.player.is_held(&key.name));
        keys.pop()
    }

    pub(super) fn call_sketch(
        &self,
        machine: &mut Machine,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let (sketch, unit) = (&self.sketch, self.sketch.radians_per_unit());
        let mut first = || arguments.first().map_or(f64::NAN, |value| number(machine, value));
        Some(match (method, arguments) {
            ("sin", _) => known(libm::sin(first() * unit)),
            ("cos", _) => known(libm::cos(first() * unit)),
            ("tan", _) => known(libm::tan(first() * unit)),
            ("atan2" | "atan" | "asin" | "acos", _) => {
                let radians = machine.maths(method, arguments)?;
                known(number(machine, &radians) / unit)
            }
            ("floor", _) => whole(first().floor()),
            ("millis", _) => known(self.clock.seconds() * 1000.0),
            ("second", _) => whole(self.clock.seconds()),
            ("frameRate" | "getFrameRate", []) => known(1.0 / sketch.delta.get().max(machine.frame_length)),
            ("frameRate", _) => {
                sketch.rate.set(Some(first()).filter(|rate| *rate > 0.0));
                Value::Null
            }
            ("noLoop" | "loop", []) => {
                sketch.is_paused.set(method == "noLoop");
                Value::Null
            }
            ("angleMode", [mode]) => {
                sketch.counts_degrees.set(mode.word() == Some("DEGREES"));
                Value::Null
            }
            ("createCanvas", _) => {
                self.canvas_size
                    .set(Some(numbers(machine, arguments)).filter(|[x, y]: &[f64; 2]| x + y > 0.0));
                self.element(machine, "canvas")
            }
            ("createButton" | "select", [Value::Text(label), ..]) => self.element(machine, label),
            ("loadImage", _) => Value::Object(Role::Element.make(machine, "")),
            ("createVector", _) => {
                let parts = vector_in(machine, arguments);
                new_vector(machine, parts)
            }
            ("keyIsDown", [key]) => {
                Value::Bool(Key::of(key).is_some_and(|key| machine.player.is_held(&key.name)))
            }
            ("random", [Value::List(choices)]) => {
                let choices = choices.items.borrow();
                choices.get((machine.random_share() * choices.len() as f64) as usize)?.clone()
            }
            ("random", [_]) => known(first() * machine.random_share()),
            ("random", [_, _]) => vectors::call_maths(machine, "randFloat", arguments)?,
            ("randomGaussian", _) => known((machine.random_share() - 0.5) * 3.5),
            // A smooth wave stands for Perlin's noise.
            ("noise", _) => {
                let phase: f64 = arguments.iter().map(|value| number(machine, value)).sum();
                known(0.5 + 0.25 * libm::sin(2.0 * phase) + 0.1 * libm::sin(0.7 * phase))
            }
            ("dist", [_, _, _, _]) => {
                let [x, y, other_x, other_y] = numbers(machine, arguments);
                known(libm::hypot(other_x - x, other_y - y))
            }
            ("push" | "pop" | "print" | "clear", _) => Value::Null,
            ("color" | "lerpColor", _) => Value::Unknown,
            _ => {
                return vectors::call_maths(machine, method, arguments)
                    .or_else(|| machine.maths(method, arguments));
            }
        })
    }
}
