//! Tweens, of Godot 4 and of Godot 3's node. Each goes in a straight line, as a curve is no matter of frame rate.

use super::Godot;
use super::values::{flag, number};
use crate::script::machine::Machine;
use crate::script::syntax::{Name, Operator, Span};
use crate::script::value::{Object, Value};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub const TWEEN: &str = "$Tween";
const MOST_TWEENS: usize = 32;
const MOST_TWEENERS: usize = 32;
/// How much sooner than its end a tweener may end, for rounding. In seconds.
const TIE: f64 = 1e-9;

pub struct Tween {
    object: Rc<Object>,
    tweeners: RefCell<Vec<Rc<Tweener>>>,
    /// Within the present loop, in seconds.
    time: Cell<f64>,
    loops_left: Cell<f64>,
    /// Whether the next tweener runs beside the last, and whether all do.
    is_parallel: Cell<[bool; 2]>,
}

struct Tweener {
    /// An object with a property's path such as `modulate:a`, or else a callable.
    target: Value,
    path: Option<Name>,
    /// `None` takes the property's value when it begins.
    from: RefCell<Option<Value>>,
    to: Option<Value>,
    start: Cell<f64>,
    duration: f64,
    is_relative: Cell<bool>,
    /// The values between which it goes, once it has begun.
    ends: RefCell<Option<[Value; 2]>>,
    is_done: Cell<bool>,
    span: Span,
}

impl Tween {
    fn end(&self) -> f64 {
        self.tweeners.borrow().iter().map(|own| own.start.get() + own.duration).fold(0.0, f64::max)
    }

    fn add(
        &self,
        machine: &mut Machine,
        target: &Value,
        path: Option<&Value>,
        ends: [Option<&Value>; 2],
        duration: Option<&Value>,
    ) {
        let [is_next_parallel, are_all] = self.is_parallel.get();
        let last_start = self.tweeners.borrow().last().map(|last| last.start.get());
        let start = last_start.filter(|_| is_next_parallel).unwrap_or_else(|| self.end());
        self.is_parallel.set([are_all; 2]);
        let tweener = Tweener {
            target: target.clone(),
            path: path.and_then(Value::word).map(Name::from),
            from: ends[0].filter(|from| !matches!(from, Value::Null)).cloned().into(),
            to: ends[1].cloned(),
            start: start.into(),
            duration: duration.map_or(0.0, |duration| machine.number(duration).unwrap_or(1.0)).max(0.0),
            is_relative: false.into(),
            ends: None.into(),
            is_done: false.into(),
            span: machine.span.clone(),
        };
        let mut tweeners = self.tweeners.borrow_mut();
        if tweeners.len() < MOST_TWEENERS {
            tweeners.push(Rc::new(tweener));
        }
    }
}

impl Tweener {
    /// The property's name, and the part of it.
    fn place(&self) -> Option<(&str, Option<usize>)> {
        let path = self.path.as_deref()?;
        let (name, part) = path.split_once(':').unwrap_or((path, ""));
        Some((name, ["xyzw", "rgba"].iter().find_map(|parts| parts.find(part).filter(|_| part.len() == 1))))
    }

    fn get(&self, machine: &mut Machine) -> Value {
        let Some((name, part)) = self.place() else { return Value::Null };
        match (machine.get(&self.target, name), part) {
            (Value::Vector(whole), Some(part)) => Value::double(whole.parts[part].into()),
            (whole, _) => whole,
        }
    }

    fn advance(&self, host: &Godot, machine: &mut Machine, time: f64) {
        machine.span = self.span.clone();
        let time = time - self.start.get();
        self.is_done.set(time + TIE >= self.duration);
        let Some(to) = &self.to else { return host.run_callable(machine, &self.target, &[]) };
        let begun = self.ends.borrow().clone();
        let [from, to] = begun.unwrap_or_else(|| {
            let from = self.from.borrow().clone();
            let from = from.unwrap_or_else(|| self.get(machine));
            let to =
                if self.is_relative.get() { machine.operate(&from, Operator::Add, to) } else { to.clone() };
            [from, to]
        });
        let share = Value::double(if self.is_done.get() { 1.0 } else { time / self.duration });
        let value =
            super::maths::call(machine, "lerp", &[from.clone(), to.clone(), share]).unwrap_or_default();
        self.ends.replace(Some([from, to]));
        match self.place() {
            None => host.run_callable(machine, &self.target, &[value]),
            Some((name, None)) => machine.set(&self.target, name, value),
            Some((name, Some(part))) => {
                if let Value::Vector(mut whole) = machine.get(&self.target, name) {
                    whole.parts[part] = number(machine, Some(&value)) as f32;
                    machine.set(&self.target, name, Value::Vector(whole));
                }
            }
        }
    }
}

impl Godot {
    fn new_tween(&self, object: Rc<Object>) -> Rc<Tween> {
        let (tweeners, time, is_parallel) = Default::default();
        let tween = Rc::new(Tween { object, tweeners, time, loops_left: 1.0.into(), is_parallel });
        let mut tweens = self.tweens.borrow_mut();
        if tweens.len() >= MOST_TWEENS {
            tweens.remove(0);
        }
        tweens.push(tween.clone());
        tween
    }

    /// `create_tween`, and the methods of Godot 3's node.
    pub(super) fn call_animator(
        &self,
        machine: &mut Machine,
        target: &Value,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        match (method, arguments) {
            ("create_tween", _) => {
                Some(Value::Object(self.new_tween(machine.new_object(TWEEN, "")).object.clone()))
            }
            ("interpolate_property", [owner, path, from, to, duration, ..]) => {
                let node = self.node(machine, target)?;
                node.set("$tweens", Value::Bool(true));
                self.new_tween(node).add(machine, owner, Some(path), [Some(from), Some(to)], Some(duration));
                Some(Value::Bool(true))
            }
            ("is_active", []) if target.object()?.has("$tweens") => {
                let node = target.object()?;
                Some(Value::Bool(self.tweens.borrow().iter().any(|tween| Rc::ptr_eq(&tween.object, node))))
            }
            _ => None,
        }
    }

    /// A tween stands for its last tweener too, so each call gives the tween back.
    pub(super) fn call_tween(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let tween = self.tweens.borrow().iter().find(|tween| Rc::ptr_eq(&tween.object, object)).cloned();
        let itself = Some(Value::Object(object.clone()));
        if matches!(method, "is_running" | "is_valid") {
            return Some(Value::Bool(tween.is_some()));
        }
        let Some(tween) = tween else { return itself };
        let (last, first) = (tween.tweeners.borrow().last().cloned(), arguments.first());
        match (method, arguments) {
            ("tween_property", [owner, path, to, duration]) => {
                tween.add(machine, owner, Some(path), [None, Some(to)], Some(duration));
            }
            ("tween_method", [callable, from, to, duration]) => {
                tween.add(machine, callable, None, [Some(from), Some(to)], Some(duration));
            }
            ("tween_callback", _) => {
                let callable = self.callable(machine, arguments).0;
                tween.add(machine, &callable, None, [None; 2], None);
            }
            ("tween_interval", _) => tween.add(machine, &Value::Null, None, [None; 2], first),
            ("parallel" | "chain", _) => {
                tween.is_parallel.set([method == "parallel", tween.is_parallel.get()[1]])
            }
            ("set_parallel", _) => tween.is_parallel.set([!matches!(first, Some(Value::Bool(false))); 2]),
            ("set_loops", _) => {
                let loops = first.and_then(|loops| machine.number(loops)).filter(|loops| *loops > 0.0);
                tween.loops_left.set(loops.unwrap_or(f64::INFINITY));
            }
            ("from", [from]) => _ = last?.from.replace(Some(from.clone())),
            ("as_relative", _) => last?.is_relative.set(true),
            ("set_delay", [delay]) => {
                last?.start.update(|start| start + machine.number(delay).unwrap_or(0.0))
            }
            ("kill", _) => self.tweens.borrow_mut().retain(|other| !Rc::ptr_eq(other, &tween)),
            ("pause" | "stop" | "play", _) => object.set("$is_paused", Value::Bool(method != "play")),
            _ => {}
        }
        itself
    }

    pub(super) fn run_tweens(&self, machine: &mut Machine) {
        let tweens = self.tweens.borrow().clone();
        for tween in tweens.iter().filter(|tween| flag(&tween.object, "$is_paused") != Some(true)) {
            tween.time.update(|time| time + self.clock.frame_delta());
            while self.advance(machine, tween) && machine.spend(100) {}
        }
    }

    /// Gives whether a loop has ended, and left some time for the next.
    fn advance(&self, machine: &mut Machine, tween: &Rc<Tween>) -> bool {
        let (tweeners, time, end) = (tween.tweeners.borrow().clone(), tween.time.get(), tween.end());
        for tweener in tweeners.iter().filter(|own| !own.is_done.get() && own.start.get() <= time + TIE) {
            machine.nested((), |machine| tweener.advance(self, machine, time));
        }
        if time + TIE < end {
            return false;
        }
        tween.loops_left.update(|left| left - 1.0);
        if tween.loops_left.get() > 0.0 && end > 0.0 {
            tween.time.set(time - end);
            for tweener in &tweeners {
                tweener.is_done.set(false);
                tweener.ends.take();
            }
            return true;
        }
        self.tweens.borrow_mut().retain(|other| !Rc::ptr_eq(other, tween));
        for key in ["$finished", "$tween_completed", "$tween_all_completed"] {
            self.emit_on(machine, &tween.object, key);
        }
        false
    }
}
