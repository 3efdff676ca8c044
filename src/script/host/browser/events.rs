//! Listeners, and the keys and the mouse that the player gives them before each frame.

use super::clock::Task;
use super::{Browser, Role, known, text, whole};
use crate::script::machine::{Assumed, Machine, are_equal};
use crate::script::syntax::Name;
use crate::script::value::{Object, Value};
use crate::script::words::{has_word, is_among};
use crate::text::{excerpt, msg};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const MOST_LISTENERS: usize = 100;
const LOADS: &str = "load DOMContentLoaded ready readystatechange loadeddata canplaythrough";
const PRESSES: &str = "mousedown pointerdown touchstart click";
/// Sent only to a form that starts the game.
const SUBMIT: &str = "submit";
const RELEASES: &str = "mouseup pointerup touchend";
const MOVES: &str = "mousemove pointermove touchmove";
const KEY_EVENTS: &str = "keydown keypress keyup";

/// Each key's code, the player's name for it, and an event's `key` and `code`.
const NAMED_KEYS: [(u32, &str, &str, &str); 9] = [
    (13, "enter", "Enter", "Enter"),
    (16, "shift", "Shift", "ShiftLeft"),
    (17, "control", "Control", "ControlLeft"),
    (27, "escape", "Escape", "Escape"),
    (32, "space", " ", "Space"),
    (37, "left", "ArrowLeft", "ArrowLeft"),
    (38, "up", "ArrowUp", "ArrowUp"),
    (39, "right", "ArrowRight", "ArrowRight"),
    (40, "down", "ArrowDown", "ArrowDown"),
];

#[derive(Clone)]
pub struct Key {
    pub code: u32,
    /// As the player calls it.
    pub name: Name,
    /// Whether the script knows the letter only as a capital.
    pub is_capital: bool,
}

impl Key {
    pub fn coded(code: u32) -> Option<Self> {
        let name = match NAMED_KEYS.iter().find(|row| row.0 == code) {
            Some(row) => row.1.into(),
            None => {
                char::from_u32(code).filter(char::is_ascii_uppercase)?.to_ascii_lowercase().to_string().into()
            }
        };
        Some(Self { code, name, is_capital: true })
    }

    /// By any of its usual names: `a`, `KeyA`, `ArrowUp`, `UP_ARROW` or `UP`.
    pub fn named(name: &str) -> Option<Self> {
        let short = name.strip_prefix("Key").or(name.strip_suffix("_ARROW")).unwrap_or(name);
        if let [letter] = short.as_bytes()
            && letter.is_ascii_alphabetic()
        {
            let key = Self::coded(letter.to_ascii_uppercase().into())?;
            return Some(Self { is_capital: name.starts_with(char::is_uppercase), ..key });
        }
        let is_it = |row: &&(u32, &str, &str, &str)| {
            [row.1, row.2, row.3].iter().any(|own| own.eq_ignore_ascii_case(short))
        };
        Self::coded(NAMED_KEYS.iter().find(is_it)?.0)
    }

    /// By its code or its name.
    pub fn of(value: &Value) -> Option<Self> {
        if let Value::Number(code, _) = value {
            Self::coded(*code as u32)
        } else {
            Self::named(value.word()?)
        }
    }

    /// An event's `key` and `code`.
    pub fn spellings(&self, knows_capitals: bool) -> [Value; 2] {
        let capital = self.name.to_ascii_uppercase();
        match NAMED_KEYS.iter().find(|row| row.0 == self.code) {
            Some(row) => [text(row.2), text(row.3)],
            None => {
                [text(if knows_capitals { &capital } else { &self.name }), text(&format!("Key{capital}"))]
            }
        }
    }
}

#[derive(Clone)]
struct Listener {
    target: Value,
    event: Name,
    task: Task,
    /// The one key that it is for.
    key: Option<Key>,
    /// The player's name for a press on its element, unless that is the whole page or the canvas.
    button: Option<Name>,
    /// Whether it was set as `onclick` is, and gives way to the next that is.
    is_property: bool,
}

#[derive(Default)]
pub struct Events {
    listeners: RefCell<Vec<Listener>>,
    current: RefCell<Option<Value>>,
    /// The key that was last pressed or released.
    pub last_key: RefCell<Option<Key>>,
    has_begun: Cell<bool>,
}

impl Events {
    pub fn current(&self) -> Option<Value> {
        self.current.borrow().clone()
    }

    pub fn is_listening(&self) -> bool {
        !self.listeners.borrow().is_empty()
    }
}

/// `None` for the page, the canvas and whatever else fills the window.
fn button_of(target: &Value) -> Option<Name> {
    let element = target.object().filter(|object| Role::of(object) == Some(Role::Element))?;
    let label = element.label.borrow();
    let is_large = element.has("$context") || has_word(&label, &["canvas", "body", "document", "window"]);
    (!is_large).then(|| format!("{label}.click()").into())
}

impl Browser {
    /// `this` is what the callback is called on, if that is not the target.
    pub(super) fn listen(
        &self,
        target: &Value,
        event: &str,
        callback: &Value,
        this: Option<&Value>,
        key: Option<Key>,
    ) -> bool {
        let task = Task { this: Some(this.unwrap_or(target).clone()), ..Task::new(callback, Vec::new()) };
        if is_among(event, LOADS) {
            self.clock.soon(Task { arguments: vec![Value::Unseen("event".into())], ..task });
            return true;
        }
        let mut listeners = self.events.listeners.borrow_mut();
        let is_input =
            [PRESSES, RELEASES, MOVES, KEY_EVENTS, SUBMIT].iter().any(|events| is_among(event, events));
        let is_new = key.is_some() || !listeners.iter().any(|own| own.is(target, event, callback));
        if is_input && is_new && listeners.len() < MOST_LISTENERS {
            let (target, event, button) = (target.clone(), event.into(), button_of(target));
            listeners.push(Listener { target, event, task, key, button, is_property: false });
        }
        is_input
    }

    /// `target.onclick = callback`. Gives whether it is an event that is played.
    pub(super) fn set_handler(&self, target: &Value, event: &str, callback: &Value) -> bool {
        let listeners = &self.events.listeners;
        listeners.borrow_mut().retain(|own| !(own.is_property && own.is(target, event, &own.task.callee)));
        let count = listeners.borrow().len();
        let is_played = self.listen(target, event, callback, None, None);
        if let Some(listener) = listeners.borrow_mut().get_mut(count) {
            listener.is_property = true;
        }
        is_played
    }

    pub(super) fn stop_listening(&self, target: &Value, event: &str, callback: &Value) {
        self.events.listeners.borrow_mut().retain(|own| !own.is(target, event, callback));
    }

    /// A player would press the button that starts the game before all else.
    pub(super) fn click_start_button(&self, machine: &mut Machine) {
        let is_start = |name: &str| {
            has_word(name, &["start", "play", "begin", "newgame"])
                && !has_word(name, &["restart", "replay", "again", "player"])
        };
        let starts = |listener: &&Listener| {
            let is_named_so = matches!(&listener.task.callee, Value::Function(own) if is_start(&own.function.name) || (!self.is_running() && self.plan().starter_places.contains(&own.function.span.start)));
            listener.button.as_ref().is_some_and(|button| is_named_so || is_start(button))
                && (is_among(&listener.event, PRESSES) || &*listener.event == SUBMIT)
        };
        let Some(listener) = self.events.listeners.borrow().iter().find(starts).cloned() else { return };
        if let (Some(button), Value::Function(closure)) = (&listener.button, &listener.task.callee) {
            machine.span = closure.function.span.clone();
            assume_call(machine, button.trim_end_matches("()"));
        }
        self.events.listeners.borrow_mut().retain(|own| own.button != listener.button);
        self.send(machine, &listener, None);
    }

    pub(super) fn send_input(&self, machine: &mut Machine) {
        let is_first = !self.events.has_begun.replace(true);
        let player = &machine.player;
        // A listener that is added later asks for its keys at the next press.
        let has_edge = player.presses.iter().any(|(_, press)| {
            let recent = player.frame.start - 0.1..player.frame.end;
            recent.contains(&press.start) || recent.contains(&press.end)
        });
        let is_late = (machine.now() * 2.0).fract() < machine.frame_length * 2.0;
        if !(is_first || has_edge || is_late || player.mouse_speed != [0.0; 2]) {
            return;
        }
        let listeners = self.events.listeners.borrow().clone();
        let keys = self.keys_to_try(machine);
        for listener in &listeners {
            let (event, player) = (&*listener.event, &mut machine.player);
            if is_among(event, KEY_EVENTS) {
                for key in listener.key.as_ref().map_or(&keys[..], std::slice::from_ref) {
                    let player = &mut machine.player;
                    if if event == "keyup" {
                        player.was_released(&key.name)
                    } else {
                        player.was_pressed(&key.name)
                    } {
                        self.send(machine, listener, Some(key));
                    }
                }
                continue;
            }
            let button = listener.button.as_deref().unwrap_or("mouse0");
            let happens = match event {
                _ if is_among(event, MOVES) => player.mouse_movement() != [0.0; 2],
                _ if is_among(event, RELEASES) => player.was_released(button),
                _ => player.was_pressed(button),
            };
            if happens {
                self.send(machine, listener, None);
            }
        }
    }

    /// While the game waits for a key to begin, the others are of no use. They are then tried after that one.
    fn keys_to_try(&self, machine: &Machine) -> Vec<Key> {
        let plan = self.plan();
        let is_starter = |key: &Key| matches!(&*key.name, "space" | "enter");
        let mut keys = plan.keys.clone();

        if plan.has_loop && !self.is_running() && keys.iter().any(is_starter) {
            keys.retain(|key| {
                is_starter(key) || machine.player.presses.iter().any(|(name, _)| *name == key.name)
            });
        } else if keys.is_empty() {
            keys.extend(Key::named("space"));
        }
        keys
    }

    /// In pixels, from the corner of the canvas. It begins in the middle.
    pub(super) fn pointer(&self, machine: &Machine, time: f64) -> [f64; 2] {
        [0, 1].map(|axis| self.canvas_size()[axis] / 2.0 + machine.player.mouse_speed[axis] * time)
    }

    fn send(&self, machine: &mut Machine, listener: &Listener, key: Option<&Key>) {
        let event = Role::Event.make(machine, "event");
        event.set("type", Value::Text(listener.event.clone()));
        event.set("target", listener.target.clone());
        for flag in ["repeat", "shiftKey", "ctrlKey", "altKey", "metaKey", "defaultPrevented"] {
            event.set(flag, Value::Bool(false));
        }
        match key {
            Some(key) => {
                let [name, code] = key.spellings(key.is_capital && !machine.mentions("toLowerCase"));
                event.set("key", name);
                event.set("code", code);
                event.set("keyCode", whole(key.code.into()));
                event.set("which", whole(key.code.into()));
                self.events.last_key.replace(Some(key.clone()));
            }
            None => self.describe_mouse(machine, &event),
        }
        let event = Value::Object(event);
        self.events.current.replace(Some(event.clone()));
        self.run(machine, Task { arguments: vec![event], ..listener.task.clone() });
    }

    fn describe_mouse(&self, machine: &mut Machine, event: &Rc<Object>) {
        let frame = machine.player.frame.clone();
        let [before, place] = [frame.start, frame.end].map(|time| self.pointer(machine, time));
        for (axis, name) in ["X", "Y"].into_iter().enumerate() {
            for space in ["client", "page", "offset", "screen", "layer", "world"] {
                event.set(&format!("{space}{name}"), known(place[axis]));
            }
            event.set(&name.to_ascii_lowercase(), known(place[axis]));
            event.set(&format!("movement{name}"), known(place[axis] - before[axis]));
        }
        event.set("button", whole(0.0));
        for name in ["touches", "changedTouches"] {
            let touch = Role::Event.make(machine, "touch");
            touch.fields.replace(event.fields.borrow().clone());
            event.set(name, Value::list(vec![Value::Object(touch)]));
        }
    }
}

impl Listener {
    fn is(&self, target: &Value, event: &str, callback: &Value) -> bool {
        let is_same_function = match (&self.task.callee, callback) {
            (Value::Function(a), Value::Function(b)) => {
                let is_same_scope = a.outer.as_ref().map(Rc::as_ptr) == b.outer.as_ref().map(Rc::as_ptr);
                Rc::ptr_eq(&a.function, &b.function)
                    && is_same_scope
                    && are_equal(&a.this, &b.this) != Some(false)
            }
            _ => false,
        };
        *self.event == *event && is_same_function && are_equal(&self.target, target) == Some(true)
    }
}

/// Tells the user that the host calls something once, at the running statement.
pub fn assume_call(machine: &mut Machine, name: &str) {
    machine.assume(name, Assumed::Other(msg!("check-played-call", name = excerpt(name))));
}
