//! Keys, the mouse, timers and the queue of events. A key's constant is its name as a text, such as `left`.

use super::time::ticks;
use super::{Pygame, number, whole};
use crate::script::machine::{Call, Machine};
use crate::script::player::is_call;
use crate::script::syntax::Name;
use crate::script::value::{Object, Value};
use crate::script::words::has_word;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub const KEYDOWN: f64 = 768.0;
const KEYUP: f64 = 769.0;
const MOUSEMOTION: f64 = 1024.0;
const MOUSEBUTTONDOWN: f64 = 1025.0;
const MOUSEBUTTONUP: f64 = 1026.0;
const USEREVENT: f64 = 32866.0;
/// Kinds of events that never come.
const ABSENT: [&str; 10] = [
    "QUIT",
    "VIDEO",
    "WINDOWCLOSE",
    "WINDOWRES",
    "JOY",
    "FINGER",
    "MOUSEWHEEL",
    "ACTIVEEVENT",
    "TEXTINPUT",
    "DROP",
];
/// Where the pointer begins, in pixels. It is well away from the middle of a window, where most players stand.
const POINTER_START: [f64; 2] = [170.0, 130.0];
/// In seconds. It is a whole number of frames at every rate.
const BETWEEN_KEYS: f64 = 1.0 / 6.0;
const MOST_TIMERS: usize = 16;
const MOST_EVENTS: usize = 128;

#[derive(Default)]
pub struct Input {
    queue: RefCell<Vec<Value>>,
    timers: RefCell<Vec<Timer>>,
    /// The keys and buttons that were down when the queue was last filled, and those that had just changed.
    down: RefCell<Vec<Name>>,
    changed: RefCell<Vec<Name>>,
    /// Where the pointer was at the last motion event, and at the last `get_rel`.
    pointer: [Cell<Option<[f64; 2]>>; 2],
    custom_types: Cell<u32>,
    /// The corner of the rectangle that a click has hit.
    pub clicked: Cell<Option<[f64; 2]>>,
}

/// In milliseconds.
struct Timer {
    kind: f64,
    period: f64,
    due: f64,
    /// 0 is without end.
    times_left: f64,
}

/// A second key comes after the first, which may only have left a start screen.
pub fn space_out_presses(machine: &mut Machine) {
    for (index, (_, press)) in machine.player.presses.iter_mut().enumerate() {
        let delay = index as f64 * BETWEEN_KEYS;
        *press = press.start + delay..press.end + delay;
    }
}

pub fn key_named(constant: &str) -> Option<Name> {
    Some(constant.strip_prefix("K_")?.to_ascii_lowercase().into())
}

pub fn constant(machine: &mut Machine, module: &str, name: &str) -> Option<Value> {
    if let Some(key) = key_named(name) {
        return Some(Value::Text(key));
    }
    let is_keys = || has_word(module, &["keys", "pressed", "keystate", "keyboard"]) || module == "key";
    let is_key =
        name.len() == 1 || ["left", "right", "up", "down", "space", "return", "lshift"].contains(&name);
    Some(whole(match name {
        "KEYDOWN" => KEYDOWN,
        "KEYUP" => KEYUP,
        "MOUSEMOTION" => MOUSEMOTION,
        "MOUSEBUTTONDOWN" => MOUSEBUTTONDOWN,
        "MOUSEBUTTONUP" => MOUSEBUTTONUP,
        "USEREVENT" => USEREVENT,
        "NOEVENT" => 0.0,
        "BUTTON_LEFT" => 1.0,
        "BUTTON_RIGHT" => 3.0,
        _ if is_key && is_keys() => return Some(Value::Bool(machine.player.is_held(name))),
        // Pygame Zero's `keys.SPACE`.
        _ if module == "keys" && name.starts_with(char::is_uppercase) => {
            return Some(Value::Text(name.to_ascii_lowercase().into()));
        }
        _ => return ABSENT.iter().any(|start| name.starts_with(start)).then(|| whole(-1.0)),
    }))
}

pub fn pointer(machine: &Machine) -> [f64; 2] {
    [0, 1].map(|axis| (POINTER_START[axis] + machine.player.mouse_speed[axis] * machine.now() + 1e-6).floor())
}

fn pair(parts: [f64; 2]) -> Value {
    Value::list(parts.map(whole).to_vec())
}

/// Its fields are hidden, as an event is no part of the game's state.
fn event(machine: &mut Machine, kind: f64, fields: &[(&str, Value)]) -> Value {
    let event = machine.new_object("Event", "event");
    event.set("$type", whole(kind));
    for (name, value) in fields {
        event.set(&format!("${name}"), value.clone());
    }
    Value::Object(event)
}

fn kind_of(machine: &mut Machine, event: &Value) -> f64 {
    let kind = event.object().map_or(Some(event.clone()), |event| event.get("$type"));
    number(machine, kind.as_ref())
}

/// What `key.get_pressed` or one of its like gives. The methods of the mouse have the same names.
pub fn states(machine: &mut Machine, device: &str, method: &str) -> Value {
    let states = machine.new_object(if device == "mouse" { "Buttons" } else { "Keys" }, "keys");
    states.set("$asks", Value::Text(method.into()));
    Value::Object(states)
}

impl Pygame {
    pub(super) fn get_input(&self, machine: &mut Machine, object: &Rc<Object>, name: &str) -> Option<Value> {
        let key = match &*object.kind {
            "Event" => return Some(object.get(&format!("${name}")).unwrap_or(Value::Null)),
            "Buttons" if name == "0" => "mouse0",
            "Buttons" if name == "2" => "mouse1",
            "Buttons" => return Some(Value::Bool(false)),
            "Keys" if name == "escape" => return Some(Value::Bool(false)),
            "Keys" => name,
            "Surface" => return super::screen::get(object, name),
            _ => return None,
        };
        let is_held = machine.player.is_held(key);
        let asks = object.get("$asks")?;
        if asks.word() == Some("get_pressed") {
            return Some(Value::Bool(is_held));
        }
        machine.player.was_pressed(key);
        let has_changed = self.input.changed.borrow().iter().any(|own| **own == *key);
        Some(Value::Bool(has_changed && is_held == (asks.word() == Some("get_just_pressed"))))
    }

    pub(super) fn call_input(&self, machine: &mut Machine, module: &str, call: &Call) -> Option<Value> {
        let input = &self.input;
        Some(match (module, call.method) {
            ("key" | "mouse", "get_pressed" | "get_just_pressed" | "get_just_released") => {
                states(machine, module, call.method)
            }
            ("key", "get_mods") => whole(0.0),
            ("mouse", "get_pos") => {
                machine.player.asked_for_mouse = true;
                self.click_place(machine)
            }
            ("mouse", "get_rel") => {
                machine.player.asked_for_mouse = true;
                pair(self.pointer_movement(machine, 1))
            }
            ("event", "get") => {
                self.beat(machine);
                self.pump(machine);
                let wanted =
                    call.arguments.first().map(|kinds| machine.items(kinds).unwrap_or(vec![kinds.clone()]));
                let wanted: Option<Vec<_>> =
                    wanted.map(|kinds| kinds.iter().map(|kind| kind_of(machine, kind)).collect());
                let (taken, left) = (input.queue.take().into_iter()).partition(|event| {
                    wanted.as_ref().is_none_or(|kinds| kinds.contains(&kind_of(machine, event)))
                });
                input.queue.replace(left);
                Value::list(taken)
            }
            ("event", "poll" | "wait") => {
                while input.queue.borrow().is_empty() && machine.spend(1) {
                    self.beat(machine);
                    self.pump(machine);
                    if call.method == "poll" {
                        break;
                    }
                }
                let first = input.queue.borrow_mut().extract_if(.., |_| true).next();
                first.unwrap_or_else(|| event(machine, 0.0, &[]))
            }
            ("event", "pump" | "peek" | "clear") => {
                self.beat(machine);
                self.pump(machine);
                let wanted = call.arguments.first().map(|kind| kind_of(machine, kind));
                let queue =
                    if call.method == "clear" { input.queue.take() } else { input.queue.borrow().clone() };
                Value::Bool(
                    queue.iter().any(|event| wanted.is_none_or(|kind| kind == kind_of(machine, event))),
                )
            }
            ("event" | "pygame" | "", "Event") => {
                let fields: Vec<_> =
                    call.named.iter().map(|(name, at)| (&**name, call.arguments[*at].clone())).collect();
                let kind = number(machine, call.arguments.first());
                event(machine, kind, &fields)
            }
            ("event", "post") => {
                self.post(call.arguments.first()?.clone());
                Value::Null
            }
            (_, "custom_type") => {
                input.custom_types.set(input.custom_types.get() + 1);
                whole(USEREVENT + f64::from(input.custom_types.get()))
            }
            (_, "set_timer") => {
                let (kind, period) =
                    (kind_of(machine, call.arguments.first()?), number(machine, call.argument(1, "millis")));
                let times_left = call.argument(2, "loops").map_or(0.0, |loops| number(machine, Some(loops)));
                let mut timers = input.timers.borrow_mut();
                timers.retain(|timer| timer.kind != kind);
                if period >= 1.0 && timers.len() < MOST_TIMERS {
                    timers.push(Timer {
                        kind,
                        period: period.trunc(),
                        due: ticks(machine) + period.trunc(),
                        times_left,
                    });
                }
                Value::Null
            }
            _ => return None,
        })
    }

    fn post(&self, event: Value) {
        let mut queue = self.input.queue.borrow_mut();
        if queue.len() < MOST_EVENTS {
            queue.push(event);
        }
    }

    /// A click in a menu is at an unknown place, so that each test of it is tried both ways.
    fn click_place(&self, machine: &mut Machine) -> Value {
        let is_unknown = self.plan().is_in_menu(machine.span.start) && machine.player.is_held("mouse0");
        pair(if is_unknown { [f64::NAN; 2] } else { pointer(machine) })
    }

    fn pointer_movement(&self, machine: &Machine, asker: usize) -> [f64; 2] {
        let now = pointer(machine);
        let before = self.input.pointer[asker].replace(Some(now)).unwrap_or(now);
        [now[0] - before[0], now[1] - before[1]]
    }

    /// All that has happened since the queue was last emptied.
    pub(super) fn take_events(&self, machine: &mut Machine) -> Vec<Value> {
        self.pump(machine);
        self.input.queue.take()
    }

    /// Fills the queue.
    fn pump(&self, machine: &mut Machine) {
        for key in self.plan().keys_near(machine.span.start) {
            machine.player.was_pressed(key);
        }
        self.pump_presses(machine);
        machine.player.asked_for_mouse |= machine.mentions("MOUSEMOTION");
        let moved = self.pointer_movement(machine, 0);
        if moved != [0.0; 2] {
            let is_down = self.input.down.borrow().iter().any(|key| &**key == "mouse0");
            let buttons = Value::list([is_down, false, false].map(Value::Bool).to_vec());
            let fields = [("pos", pair(pointer(machine))), ("rel", pair(moved)), ("buttons", buttons)];
            self.post(event(machine, MOUSEMOTION, &fields));
        }
        let now = ticks(machine);
        for timer in self.input.timers.borrow_mut().iter_mut() {
            while timer.due <= now && machine.spend(1) {
                self.post(event(machine, timer.kind, &[]));
                timer.times_left -= 1.0;
                timer.due += if timer.times_left == 0.0 { f64::INFINITY } else { timer.period };
            }
        }
    }

    fn pump_presses(&self, machine: &mut Machine) {
        let now = machine.now();
        let presses = machine.player.presses.iter().filter(|(key, _)| !is_call(key));
        let down: Vec<_> = presses
            .filter(|(_, press)| press.start < now && now <= press.end)
            .map(|(key, _)| key.clone())
            .collect();
        let before = self.input.down.replace(down.clone());
        let changed: Vec<_> = before
            .iter()
            .chain(&down)
            .filter(|key| before.contains(key) != down.contains(key))
            .cloned()
            .collect();
        for key in &changed {
            let is_down = down.contains(key);
            let made = if let Some(button) = key.strip_prefix("mouse") {
                let fields = [
                    ("button", whole(if button == "0" { 1.0 } else { 3.0 })),
                    ("pos", self.click_place(machine)),
                ];
                event(machine, if is_down { MOUSEBUTTONDOWN } else { MOUSEBUTTONUP }, &fields)
            } else {
                let name = Value::Text(key.clone());
                let fields = [("key", name.clone()), ("unicode", name), ("mod", whole(0.0))];
                event(machine, if is_down { KEYDOWN } else { KEYUP }, &fields)
            };
            self.post(made);
        }
        self.input.changed.replace(changed);
    }

    /// A click is taken to hit the first rectangle that it is tested against, as that is mostly a start button.
    pub(super) fn is_click_on(&self, machine: &mut Machine, point: [f64; 2], corner: [f64; 2]) -> bool {
        let is_button = |key: &Name| &**key == "mouse0";
        let is_clicking = self.input.changed.borrow().iter().chain(&*self.input.down.borrow()).any(is_button);
        if point != pointer(machine) {
            return false;
        }
        machine.player.is_held("mouse0");
        if is_clicking && self.input.clicked.get().is_none() {
            self.input.clicked.set(Some(corner));
        }
        is_clicking && self.input.clicked.get() == Some(corner)
    }
}
