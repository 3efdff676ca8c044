//! `Input`, and the events of `_input` and its kin. An action is played as a key of its own name.

use super::Godot;
use super::nodes::WINDOW;
use super::values::{real, shaped};
use crate::script::host::geometry::Vector3;
use crate::script::machine::Machine;
use crate::script::player::is_call;
use crate::script::syntax::{Function, Name};
use crate::script::value::{Shape, Value};
use std::cell::RefCell;
use std::rc::Rc;

pub const EVENT: &str = "$InputEvent";
pub const CALLBACKS: [&str; 6] =
    ["_input", "_unhandled_input", "_unhandled_key_input", "_gui_input", "_input_event", "_shortcut_input"];
pub const LEFT_BUTTON: &str = "mouse0";
/// Each with the end of its constant's name. Godot numbers them from 1.
const BUTTONS: [(&str, &str); 5] = [
    (LEFT_BUTTON, "left"),
    ("mouse1", "right"),
    ("mouse2", "middle"),
    ("wheel", "wheel_up"),
    ("wheel-down", "wheel_down"),
];
/// From the middle of the window to where the pointer begins.
const POINTER: Vector3 = Vector3([300.0, 200.0, 0.0]);
const MOST_BINDINGS: usize = 8;

#[derive(Default)]
pub struct Input {
    /// The key of the event that is being sent, and whether it goes down. The mouse's motion has an empty key.
    current: RefCell<(Name, bool)>,
    /// The names that C#'s patterns have given to events.
    bindings: RefCell<Vec<(Name, Value)>>,
}

pub fn is_pointer_class(class: &str) -> bool {
    matches!(class, "InputEventMouseButton" | "InputEventScreenTouch")
}

/// `w` for `KEY_W`, and `mouse0` for `MOUSE_BUTTON_LEFT`.
pub fn key_of_constant(name: &str) -> Option<String> {
    let button = || name.strip_prefix("MOUSE_BUTTON_").or(name.strip_prefix("BUTTON_"));
    let (class, member) =
        name.strip_prefix("KEY_").map(|key| ("Key", key)).or(button().map(|own| ("MouseButton", own)))?;
    key_of_member(class, &member.to_ascii_lowercase())
}

/// The same for C#'s `Key.W` and `MouseButton.Left`.
pub fn key_of_member(class: &str, name: &str) -> Option<String> {
    match class {
        "Key" | "KeyList" => Some(name.to_owned()),
        "MouseButton" | "ButtonList" => {
            BUTTONS.iter().find(|(_, own)| *own == name).map(|(key, _)| (*key).into())
        }
        _ => None,
    }
}

/// A button is its number, and a key its name.
pub fn code_of(key: &str) -> Value {
    let button = BUTTONS.iter().position(|(own, _)| *own == key);
    button.map_or_else(|| Value::Text(key.into()), |index| Value::int(index as i32 + 1))
}

fn key_of(value: Option<&Value>) -> Option<&str> {
    match value? {
        Value::Number(button, _) => BUTTONS.get((*button as usize).checked_sub(1)?).map(|(key, _)| *key),
        other => other.word(),
    }
}

fn pair([x, y]: [f64; 2]) -> Vector3 {
    Vector3([x as f32, y as f32, 0.0])
}

pub fn pointer(machine: &mut Machine) -> Vector3 {
    WINDOW * 0.5 + POINTER + pair(machine.player.mouse_position())
}

/// A method of `Input`.
pub fn call(machine: &mut Machine, method: &str, arguments: &[Value]) -> Option<Value> {
    let player = &mut machine.player;
    let mut strength =
        |index: usize| key_of(arguments.get(index)).map_or(f64::NAN, |key| player.is_held(key).into());
    Some(match method {
        "is_action_pressed" | "is_key_pressed" | "is_physical_key_pressed" | "is_mouse_button_pressed" => {
            Value::Bool(player.is_held(key_of(arguments.first())?))
        }
        "is_action_just_pressed" => Value::Bool(player.was_pressed(key_of(arguments.first())?)),
        "is_action_just_released" => Value::Bool(player.was_released(key_of(arguments.first())?)),
        "get_action_strength" | "get_action_raw_strength" => real(strength(0)),
        "get_axis" => real(strength(1) - strength(0)),
        "get_vector" => {
            shaped(Shape::Two, pair([strength(1) - strength(0), strength(3) - strength(2)]).limited(1.0))
        }
        "get_joy_axis" => real(player.is_held("right").into()),
        "is_joy_button_pressed" | "is_anything_pressed" => Value::Bool(player.is_held("space")),
        "get_last_mouse_velocity" | "get_last_mouse_speed" => {
            player.asked_for_mouse = true;
            shaped(Shape::Two, pair(player.mouse_speed))
        }
        "set_mouse_mode" | "set_custom_mouse_cursor" | "start_joy_vibration" => Value::Null,
        _ => return None,
    })
}

impl Godot {
    /// Before the frame's steps. All of the mouse's motion in a frame is one event, as Godot accumulates it.
    pub(super) fn send_input(&self, machine: &mut Machine, listeners: &[(&Value, &Rc<Function>)]) {
        if listeners.is_empty() {
            return;
        }
        let (survey, player) = (self.survey(), &mut machine.player);
        for key in &survey.keys {
            player.was_pressed(key);
        }
        if survey.keys.is_empty() && survey.texts.contains("InputEventKey") {
            player.was_pressed("space");
        }
        let mut events = Vec::new();
        for (key, press) in player.presses.iter().filter(|(key, _)| !is_call(key)) {
            let edges = [(press.start, true), (press.end, false)].into_iter();
            events.extend(
                edges
                    .filter(|(time, _)| player.frame.contains(time))
                    .map(|(_, is_down)| (key.clone(), is_down)),
            );
        }
        let follows_mouse = survey.mentions_any("relative screen_relative")
            || ["InputEventMouseMotion", "InputEventScreenDrag"]
                .iter()
                .any(|class| survey.texts.contains(*class));
        if follows_mouse && player.mouse_movement() != [0.0; 2] {
            events.push(("".into(), false));
        }
        for (key, is_down) in events {
            let event = self.event(machine, &key, is_down);
            self.input.current.replace((key, is_down));
            for (this, method) in listeners {
                // `_input_event` has the viewport before it.
                let count = method.parameters.len().min(2);
                machine.invoke(this, method, vec![event.clone(); count]);
            }
        }
    }

    fn event(&self, machine: &mut Machine, key: &str, is_down: bool) -> Value {
        let (event, player) = (machine.new_object(EVENT, "event"), &machine.player);
        let speed = if key.is_empty() { pair(player.mouse_speed) } else { Vector3::ZERO };
        let place = WINDOW * 0.5 + POINTER + pair(player.mouse_speed) * player.frame.end as f32;
        let is_dragging = player
            .presses
            .iter()
            .any(|(key, press)| &**key == LEFT_BUTTON && press.contains(&player.frame.end));
        let fields = [
            ("relative screen_relative", shaped(Shape::Two, speed * self.clock.frame_length.get() as f32)),
            ("velocity speed", shaped(Shape::Two, speed)),
            ("position global_position", shaped(Shape::Two, place)),
            ("keycode physical_keycode scancode button_index", code_of(key)),
            ("pressed", Value::Bool(is_down)),
            ("echo double_click", Value::Bool(false)),
            ("button_mask", Value::int(is_dragging.into())),
        ];
        for (names, value) in fields {
            for name in names.split(' ').filter(|name| self.survey().mentions(name)) {
                event.set(name, value.clone());
            }
        }
        Value::Object(event)
    }

    pub(super) fn call_event(
        &self,
        machine: &mut Machine,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let (key, is_down) = self.input.current.borrow().clone();
        let is_it = || key_of(arguments.first()).is_some_and(|action| action.eq_ignore_ascii_case(&key));
        Some(Value::Bool(match method {
            "is_action" => is_it(),
            "is_action_pressed" => is_it() && is_down,
            "is_action_released" => is_it() && !is_down,
            "get_action_strength" => return Some(real((is_it() && is_down).into())),
            "is_pressed" => is_down,
            "is_released" => !is_down,
            "is_echo" => false,
            "xformed_by" => return Some(self.event(machine, &key, is_down)),
            "get_relative" => return Some(shaped(Shape::Two, pair(machine.player.mouse_movement()))),
            "get_position" => return Some(shaped(Shape::Two, pointer(machine))),
            "get_keycode" | "get_scancode" | "get_button_index" => return Some(code_of(&key)),
            _ => return None,
        }))
    }

    /// `event is Class`, with the name that C# may give it.
    pub(super) fn is_event_of(&self, event: &Value, class: &str, binding: Option<&str>) -> bool {
        let mut bindings = self.input.bindings.borrow_mut();
        if let Some(name) = binding {
            bindings.retain(|(known, _)| **known != *name);
            bindings.truncate(MOST_BINDINGS);
            bindings.push((name.into(), event.clone()));
        }
        let key = self.input.current.borrow().0.clone();
        let is_button = BUTTONS.iter().any(|(own, _)| **own == *key);
        match class {
            "InputEventMouseMotion" => key.is_empty(),
            // Where a script takes both, one pointer must not count twice.
            "InputEventScreenDrag" => {
                key.is_empty() && !self.survey().texts.contains("InputEventMouseMotion")
            }
            "InputEventScreenTouch" => &*key == LEFT_BUTTON,
            "InputEventMouseButton" => is_button,
            "InputEventMouse" => is_button || key.is_empty(),
            "InputEventKey" => !is_button && !key.is_empty(),
            _ => class == "InputEvent",
        }
    }

    pub(super) fn bound_event(&self, name: &str) -> Option<Value> {
        self.input
            .bindings
            .borrow()
            .iter()
            .find(|(known, _)| **known == *name)
            .map(|(_, event)| event.clone())
    }
}
