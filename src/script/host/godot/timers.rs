//! `Timer` nodes, which keep their overshoot, and the scene tree's timers, which drop it. Both run once a frame.

use super::Godot;
use super::survey::snake_case;
use super::values::{flag, real};
use crate::script::machine::Machine;
use crate::script::syntax::Function;
use crate::script::value::{Closure, Object, Value};
use crate::script::words::join;
use std::rc::Rc;

const MOST_TIMERS: usize = 500;
/// Godot's default, in seconds.
const USUAL_WAIT: f64 = 1.0;
/// A wait of a whole number of frames must not be ended a frame late by rounding.
const TIE: f64 = 1e-9;
const SCENE_TIMER: &str = "SceneTreeTimer";

pub struct Timer {
    node: Rc<Object>,
    /// `None` until the script sets it or it is assumed.
    wait: Option<f64>,
    /// `None` while it is stopped.
    left: Option<f64>,
    is_one_shot: bool,
    /// Whether the script has started or stopped it.
    is_handled: bool,
}

/// Without case and underscores, as an editor's handler and a node spell one name differently.
fn squeezed(name: &str) -> String {
    name.replace(['_', ' '], "").to_lowercase()
}

impl Godot {
    fn with_timer<T>(&self, node: &Rc<Object>, work: impl FnOnce(&mut Timer) -> T) -> Option<T> {
        let mut timers = self.timers.borrow_mut();
        if let Some(timer) = timers.iter_mut().rfind(|timer| Rc::ptr_eq(&timer.node, node)) {
            return Some(work(timer));
        }
        // A timer whose state the script asks for is a cooldown, and the editor has made it stop.
        let is_one_shot =
            self.survey().mentions_any("is_stopped time_left") && !self.survey().mentions("one_shot");
        let mut timer = Timer { node: node.clone(), wait: None, left: None, is_one_shot, is_handled: false };
        let result = work(&mut timer);
        (timers.len() < MOST_TIMERS).then(|| timers.push(timer)).map(|()| result)
    }

    fn wait_time(&self, machine: &mut Machine, node: &Rc<Object>) -> f64 {
        let name = join(&node.label.borrow(), "wait_time");
        let wait =
            |timer: &mut Timer| *timer.wait.get_or_insert_with(|| machine.assume_number(&name, USUAL_WAIT));
        self.with_timer(node, wait).unwrap_or(USUAL_WAIT)
    }

    fn start_timer(&self, machine: &mut Machine, node: &Rc<Object>) {
        let wait = self.wait_time(machine, node);
        self.with_timer(node, |timer| (timer.left, timer.is_handled) = (Some(wait), true));
    }

    /// Something listens to this timer. If the script never starts any, the editor has.
    pub(super) fn expect_timeout(&self, machine: &mut Machine, node: &Rc<Object>) {
        let is_new =
            &*node.kind != SCENE_TIMER && self.with_timer(node, |timer| timer.is_handled) == Some(false);
        if is_new && !self.survey().mentions("start") {
            node.set("$autostart", Value::Bool(true));
            self.wait_time(machine, node);
        }
    }

    /// The editor connects `$SpawnTimer` to `_on_spawn_timer_timeout`, which the script does not show.
    pub(super) fn connect_editor_timers(
        &self,
        machine: &mut Machine,
        this: &Value,
        methods: &[Rc<Function>],
    ) {
        for method in methods.iter().filter(|method| method.name.to_lowercase().ends_with("timeout")) {
            if machine.mentions(&method.name) || self.survey().texts.contains(&method.name) {
                continue;
            }
            let spelled = snake_case(&method.name);
            let name = spelled.trim_start_matches('_').trim_start_matches("on_").trim_end_matches("timeout");
            let name = Some(name.trim_end_matches('_')).filter(|name| !name.is_empty()).unwrap_or("timer");
            let is_it = |label: &str| squeezed(label.rsplit('/').next().unwrap_or(label)) == squeezed(name);
            let path = self.survey().paths.iter().find(|path| is_it(path));
            let field = this.object().and_then(|node| {
                node.fields
                    .borrow()
                    .iter()
                    .find(|(own, _)| is_it(own))
                    .and_then(|(_, held)| held.object().cloned())
            });
            let is_known = path.is_some() || field.is_some();
            let node = field.unwrap_or_else(|| self.named(machine, path.map_or(name, |path| path), "Timer"));
            machine.span = method.span.clone();
            if !is_known {
                node.set("$autostart", Value::Bool(true));
                self.wait_time(machine, &node);
            }
            if let Some(signal) = self.signal(machine, &Value::Object(node), "timeout") {
                let closure = Closure::new(method.clone(), this.clone(), None);
                self.connect(&signal, Value::Function(Rc::new(closure)));
            }
        }
    }

    pub(super) fn create_timer(&self, machine: &mut Machine, wait: f64) -> Value {
        let node = machine.new_object(SCENE_TIMER, "");
        self.with_timer(&node, |timer| {
            (timer.wait, timer.left, timer.is_one_shot) = (Some(wait), Some(wait), true)
        });
        Value::Object(node)
    }

    pub(super) fn get_timer(&self, machine: &mut Machine, target: &Value, name: &str) -> Option<Value> {
        if !matches!(name, "wait_time" | "time_left") {
            return None;
        }
        let node = self.node(machine, target)?;
        Some(real(match name {
            "wait_time" => self.wait_time(machine, &node),
            _ if &*node.kind == SCENE_TIMER && flag(&node, "$is_over").is_some() => 0.0,
            _ => self.with_timer(&node, |timer| timer.left.unwrap_or(0.0).max(0.0))?,
        }))
    }

    pub(super) fn set_timer(&self, machine: &mut Machine, target: &Value, name: &str, value: &Value) -> bool {
        if !matches!(name, "wait_time" | "one_shot" | "autostart") {
            return false;
        }
        let Some(node) = self.node(machine, target) else { return false };
        match name {
            "wait_time" => {
                _ = self.with_timer(&node, |timer| timer.wait = machine.number(value).or(timer.wait))
            }
            "one_shot" => {
                _ = self.with_timer(&node, |timer| timer.is_one_shot = machine.truth(value) != Some(false))
            }
            _ => _ = self.with_timer(&node, |_| node.set("$autostart", value.clone())),
        }
        true
    }

    pub(super) fn call_timer(
        &self,
        machine: &mut Machine,
        target: &Value,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        match (method, arguments) {
            ("create_timer", [wait, ..]) => {
                let wait = machine.number(wait).unwrap_or(USUAL_WAIT);
                return Some(self.create_timer(machine, wait));
            }
            ("start", [] | [Value::Number(..) | Value::Unseen(_) | Value::Unknown])
            | ("stop" | "is_stopped", []) => {}
            _ => return None,
        }
        let node = self.node(machine, target)?;
        match method {
            "is_stopped" => return self.with_timer(&node, |timer| Value::Bool(timer.left.is_none())),
            // Godot 3's tweens are started too.
            "start" if node.has("$tweens") => {}
            "start" => {
                if let Some(wait) = arguments.first() {
                    self.set_timer(machine, target, "wait_time", wait);
                }
                self.start_timer(machine, &node);
            }
            _ => _ = self.with_timer(&node, |timer| (timer.left, timer.is_handled) = (None, true)),
        }
        Some(Value::Null)
    }

    /// The nodes come before the tree's timers. One of those that is made in here waits for the next frame.
    pub(super) fn run_timers(&self, machine: &mut Machine) {
        let delta = self.clock.frame_delta();
        for are_the_trees in [false, true] {
            let mut due = Vec::new();
            for timer in self.timers.borrow_mut().iter_mut() {
                if (&*timer.node.kind == SCENE_TIMER) != are_the_trees {
                    continue;
                }
                if !timer.is_handled && flag(&timer.node, "$autostart") == Some(true) {
                    (timer.left, timer.is_handled) = (timer.wait.or(Some(USUAL_WAIT)), true);
                }
                let Some(left) = timer.left.map(|left| left - delta) else { continue };
                timer.left = Some(left);
                if left < TIE {
                    timer.left = timer.wait.filter(|_| !timer.is_one_shot).map(|wait| left + wait);
                    timer.node.set("$is_over", Value::Bool(true));
                    due.push(timer.node.clone());
                }
            }
            for node in due {
                self.emit_on(machine, &node, "$timeout");
            }
        }
        let mut timers = self.timers.borrow_mut();
        timers.retain(|timer| timer.left.is_some() || &*timer.node.kind != SCENE_TIMER);
        machine.spend(timers.len() as u64);
    }
}
