//! The Input System. Its bindings are in an asset that is missing, so an action's name says what drives it.

use super::arguments::shaped;
use super::geometry::Vector3;
use super::input::{key_named, mouse_movement, mouse_position, raw_axis, wheel};
use super::objects::label_of;
use super::world::MOST_OF_A_KIND;
use super::{Unity, class_of};
use crate::script::machine::{Assumed, Call, Machine};
use crate::script::player::Player;
use crate::script::syntax::{Function, Name};
use crate::script::value::{Shape, Value};
use crate::script::words::{has_word, last_word};
use crate::text::msg;
use std::rc::Rc;

const PHASES: [&str; 3] = ["started", "performed", "canceled"];

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Button,
    Stick,
    MouseMovement,
    MousePosition,
    Wheel,
}

#[derive(Default)]
pub struct Actions {
    listeners: Vec<Listener>,
}

struct Listener {
    action: Name,
    control: Control,
    /// Which of `PHASES` it hears.
    phases: [bool; 3],
    receiver: Receiver,
    last: Vector3,
    /// The `CallbackContext` or `InputValue` that it is given.
    context: Option<Value>,
}

#[derive(Clone)]
enum Receiver {
    Closure(Value),
    Method(Value, Rc<Function>),
}

/// `Move` for `controls.Player.Move`, and `move` for `move.action`.
fn action_name(target: &Value) -> Name {
    let label = label_of(target);
    let path = label.strip_suffix(".action").unwrap_or(&label);
    let name = path.rsplit(['.', '/']).next().unwrap_or(path);
    if name.is_empty() { "move".into() } else { name.into() }
}

fn control_of(action: &str) -> Control {
    if has_word(action, &["click", "button", "press"]) {
        Control::Button
    } else if has_word(action, &["scroll", "zoom"]) {
        Control::Wheel
    } else if has_word(action, &["pos", "point"]) {
        Control::MousePosition
    } else if has_word(action, &["look", "mouse", "delta"]) {
        Control::MouseMovement
    } else if has_word(
        action,
        &[
            "mov",
            "walk",
            "stick",
            "dpad",
            "steer",
            "turn",
            "rotat",
            "axis",
            "direction",
            "horizontal",
            "vertical",
            "wasd",
            "aim",
        ],
    ) {
        Control::Stick
    } else {
        Control::Button
    }
}

fn key_of(action: &str) -> &str {
    key_named(action.strip_suffix("Action").filter(|rest| !rest.is_empty()).unwrap_or(action))
}

fn value_of(player: &mut Player, action: &str, control: Control) -> Vector3 {
    match control {
        Control::Button => Vector3::RIGHT * player.is_held(key_of(action)).into(),
        Control::Stick => Vector3([raw_axis(player, "right"), raw_axis(player, "up"), 0.0]).normalized(),
        Control::MouseMovement => mouse_movement(player),
        Control::MousePosition => mouse_position(player),
        Control::Wheel => Vector3::UP * wheel(player),
    }
}

pub fn get(machine: &mut Machine, target: &Value, name: &str) -> Option<Value> {
    let ask = match name {
        "isPressed" | "inProgress" => Player::is_held,
        "wasPressedThisFrame" | "triggered" => Player::was_pressed,
        "wasReleasedThisFrame" => Player::was_released,
        "value" if class_of(target).contains(".current.") => return Some(read(machine, target, "")),
        // Another file's reading may be the mouse's, which is per frame, or a stick's. Neither is a constant.
        "look" | "lookInput" | "LookInput" | "mouseDelta" | "MouseDelta"
            if target.object().is_none_or(|own| own.class.is_none()) =>
        {
            return Some(Value::Unknown);
        }
        _ => return None,
    };
    let is_action = match target {
        Value::Object(object) => object.kind.starts_with("InputAction"),
        Value::Unseen(path) => path.contains('.'),
        _ => false,
    };
    is_action.then(|| Value::Bool(ask(&mut machine.player, key_of(&action_name(target)))))
}

pub fn call(machine: &mut Machine, call: &Call) -> Option<Value> {
    let kind = call.types.first().map_or("", |kind| &kind.name);
    let ask = match call.method {
        "IsPressed" | "IsInProgress" | "ReadValueAsButton" => Player::is_held,
        "WasPressedThisFrame" | "WasPerformedThisFrame" => Player::was_pressed,
        "WasReleasedThisFrame" | "WasCompletedThisFrame" => Player::was_released,
        "ReadValue" => return Some(read(machine, &call.target, kind)),
        "Get" if call.target.object().is_some_and(|object| &*object.kind == "InputValue") => {
            return Some(read(machine, &call.target, kind));
        }
        "FindAction" => {
            return Some(Value::Object(machine.new_object("InputAction", call.arguments.first()?.word()?)));
        }
        "Enable" | "Disable" => return Some(Value::Null),
        _ => return None,
    };
    Some(Value::Bool(ask(&mut machine.player, key_of(&action_name(&call.target)))))
}

/// `kind` is the type that the script asks for. A device's control has its own.
fn read(machine: &mut Machine, target: &Value, kind: &str) -> Value {
    if let Value::Unseen(path) = target
        && let Some((whole, part @ ("x" | "y"))) = path.rsplit_once('.')
    {
        let action = last_word(whole);
        return Value::float(
            value_of(&mut machine.player, action, control_of(action)).0[usize::from(part == "y")],
        );
    }
    let action = action_name(target);
    let control = control_of(&action);
    if control == Control::MouseMovement && !kind.is_empty() {
        machine
            .assume(&action, Assumed::Other(msg!("check-unity-mouse-action", action = action.to_string())));
    }
    let value = value_of(&mut machine.player, &action, control);
    match kind {
        "Vector3" => value.into(),
        "Vector2" => shaped(Shape::Two, value),
        "" if control != Control::Button => shaped(Shape::Two, value),
        _ => Value::float(
            value.0[usize::from(
                control == Control::Wheel || action.ends_with('Y') || has_word(&action, &["vertical"]),
            )],
        ),
    }
}

impl Actions {
    pub fn subscribe(&mut self, target: &Value, event: &str, listener: &Value) -> bool {
        let is_phase = PHASES.contains(&event);
        if is_phase {
            self.add(
                action_name(target),
                PHASES.map(|phase| phase == event),
                Receiver::Closure(listener.clone()),
            );
        }
        is_phase
    }

    /// Connects a method that nothing in the script calls, if it looks like one that `PlayerInput` calls.
    pub fn connect(&mut self, this: &Value, method: &Rc<Function>) -> bool {
        let action = method.name.strip_prefix("On").unwrap_or(&method.name);
        let is_button = control_of(action) == Control::Button;
        let phases = match &method.parameters[..] {
            [only] if only.kind.name.ends_with("CallbackContext") => [true; 3],
            // As a message, a button reports only its press, unless the script asks which it was.
            [only] if &*only.kind.name == "InputValue" => {
                [false, true, !is_button || has_word(action, &["sprint", "run", "crouch", "thrust"])]
            }
            [] if matches!(&*method.name, "OnJump" | "OnFire" | "OnAttack" | "OnShoot" | "OnDash") => {
                [false, true, false]
            }
            _ => return false,
        };
        self.add(action.into(), phases, Receiver::Method(this.clone(), method.clone()));
        true
    }

    fn add(&mut self, action: Name, phases: [bool; 3], receiver: Receiver) {
        if self.listeners.len() < MOST_OF_A_KIND {
            let control = control_of(&action);
            self.listeners.push(Listener {
                action,
                control,
                phases,
                receiver,
                last: Vector3::ZERO,
                context: None,
            });
        }
    }
}

impl Listener {
    /// Which of `PHASES` it hears in this frame.
    fn poll(&mut self, player: &mut Player) -> [bool; 3] {
        let happened = if self.control == Control::Button {
            let is_pressed = player.was_pressed(key_of(&self.action));
            [is_pressed, is_pressed, player.was_released(key_of(&self.action))]
        } else {
            let value = value_of(player, &self.action, self.control);
            let last = std::mem::replace(&mut self.last, value);
            let (was_on, is_on) = (last != Vector3::ZERO, value != Vector3::ZERO);
            let is_news = value != last || self.control == Control::MouseMovement;
            [is_on && !was_on, is_on && is_news, was_on && !is_on]
        };
        std::array::from_fn(|phase| happened[phase] && self.phases[phase])
    }

    fn context(&mut self, machine: &mut Machine, phase: usize) -> Value {
        let context =
            self.context.get_or_insert_with(|| Value::Object(machine.new_object("InputValue", &self.action)));
        if let Value::Object(object) = context {
            for (index, name) in PHASES.into_iter().enumerate() {
                object.set(name, Value::Bool(index == phase));
            }
            let name =
                ["InputActionPhase.Started", "InputActionPhase.Performed", "InputActionPhase.Canceled"]
                    [phase];
            object.set("phase", Value::Unseen(name.into()));
            object.set("isPressed", Value::Bool(phase != 2));
        }
        context.clone()
    }
}

impl Unity {
    pub(super) fn send_actions(&self, machine: &mut Machine) {
        let count = self.actions.borrow().listeners.len();
        for index in 0..count {
            let heard = self.actions.borrow_mut().listeners[index].poll(&mut machine.player);
            for phase in (0..3).filter(|phase| heard[*phase]) {
                let (receiver, context) = {
                    let listener = &mut self.actions.borrow_mut().listeners[index];
                    (listener.receiver.clone(), listener.context(machine, phase))
                };
                match receiver {
                    Receiver::Closure(closure) => machine.call_value(&closure, vec![context]),
                    Receiver::Method(this, method) => machine.invoke(&this, &method, vec![context]),
                };
            }
        }
    }
}
