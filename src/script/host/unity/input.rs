//! The Input Manager, the mouse and the screen. All of it changes once a frame, also for `FixedUpdate`.

use super::arguments::{final_word, record, shaped, vector};
use super::geometry::Vector3;
use super::mathf::move_towards;
use super::world::MOST_OF_A_KIND;
use crate::script::machine::{Call, Machine};
use crate::script::player::Player;
use crate::script::syntax::Name;
use crate::script::value::{Shape, Value};
use crate::script::words::has_word;

/// In pixels.
const SCREEN: Vector3 = Vector3([1920.0, 1080.0, 0.0]);
/// The default 2D camera shows 10 metres from top to bottom.
const PIXELS_PER_METRE: f32 = 108.0;
/// How far a key's axis moves in a second, towards the key or back to 0.
const AXIS_RATE: f32 = 3.0;
const MOUSE_SENSITIVITY: f32 = 0.1;

#[derive(Default)]
pub struct Input {
    /// The smoothed axes that the script has asked for, each by the key that raises it.
    axes: Vec<(Name, f32)>,
}

/// The player's name for a key or a button of either input system. Case does not matter to it.
pub fn key_named(name: &str) -> &str {
    match name.strip_suffix("Key").unwrap_or(name) {
        "LeftArrow" | "leftArrow" => "left",
        "RightArrow" | "rightArrow" => "right",
        "UpArrow" | "upArrow" => "up",
        "DownArrow" | "downArrow" => "down",
        "Jump" | "jump" => "space",
        "Fire1" | "leftButton" | "press" => "mouse0",
        "Fire2" | "rightButton" => "mouse1",
        "Fire3" | "middleButton" => "mouse2",
        "Horizontal" => "right",
        "Vertical" => "up",
        "" => name,
        key => key.strip_prefix("Alpha").or_else(|| key.strip_prefix("digit")).unwrap_or(key),
    }
}

pub fn is_polling(method: &str) -> bool {
    let held = method.strip_suffix("Down").or(method.strip_suffix("Up")).unwrap_or(method);
    matches!(held, "GetAxis" | "GetAxisRaw" | "GetButton" | "GetKey")
}

/// By the key that raises it.
pub fn raw_axis(player: &mut Player, key: &str) -> f32 {
    f32::from(player.is_held(key))
        - match key {
            "right" => player.is_held("left").into(),
            "up" => player.is_held("down").into(),
            _ => 0.0,
        }
}

pub fn mouse_movement(player: &mut Player) -> Vector3 {
    let [x, y] = player.mouse_movement();
    Vector3([x as f32, y as f32, 0.0])
}

/// It starts off the screen's centre, so that there is a direction to aim in.
pub fn mouse_position(player: &mut Player) -> Vector3 {
    let [x, y] = player.mouse_position();
    SCREEN * 0.625 + Vector3([x as f32, y as f32, 0.0])
}

/// A notch of the wheel shows in one frame, as a press does.
pub fn wheel(player: &mut Player) -> f32 {
    f32::from(player.was_pressed("wheel")) - f32::from(player.was_pressed("wheel-down"))
}

fn smoothed(player: &mut Player, key: &str, value: f32) -> f32 {
    let target = raw_axis(player, key);
    let from = if target * value < 0.0 { 0.0 } else { value };
    move_towards(from, target, AXIS_RATE * (player.frame.end - player.frame.start) as f32)
}

pub fn get(machine: &mut Machine, name: &str) -> Option<Value> {
    let player = &mut machine.player;
    Some(match name {
        "mousePosition" => mouse_position(player).into(),
        "mousePositionDelta" => mouse_movement(player).into(),
        "mouseScrollDelta" => shaped(Shape::Two, Vector3::UP * wheel(player)),
        "anyKey" => Value::Bool(player.is_held("space")),
        "anyKeyDown" => Value::Bool(player.was_pressed("space")),
        "touchCount" => Value::int(is_touching(player).into()),
        "touches" => Value::list(if is_touching(player) { vec![touch(machine)] } else { Vec::new() }),
        "acceleration" => Vector3([raw_axis(player, "right"), raw_axis(player, "up"), 0.0]).into(),
        "width" => Value::int(SCREEN.0[0] as i32),
        "height" => Value::int(SCREEN.0[1] as i32),
        _ => return None,
    })
}

/// The left mouse button stands for a finger.
fn is_touching(player: &mut Player) -> bool {
    player.is_held("mouse0") || player.was_released("mouse0")
}

fn touch(machine: &mut Machine) -> Value {
    let player = &mut machine.player;
    let phase = if player.was_pressed("mouse0") {
        "TouchPhase.Began"
    } else if player.was_released("mouse0") {
        "TouchPhase.Ended"
    } else {
        "TouchPhase.Moved"
    };
    let fields = [
        ("phase", Value::Unseen(phase.into())),
        ("position", shaped(Shape::Two, mouse_position(player))),
        ("deltaPosition", shaped(Shape::Two, mouse_movement(player))),
    ];
    record(machine, "Touch", &fields)
}

impl Input {
    pub fn begin_frame(&mut self, player: &mut Player) {
        for (key, value) in &mut self.axes {
            *value = smoothed(player, key, *value);
        }
    }

    pub fn call(&mut self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let key = match call.arguments.first()? {
            Value::Number(button, _) => ["mouse0", "mouse1", "mouse2"].get(*button as usize)?,
            Value::Object(_) | Value::Unknown | Value::Null => "button",
            name => key_named(name.word()?),
        };
        let player = &mut machine.player;
        Some(match call.method {
            "GetKey" | "GetButton" | "GetMouseButton" => Value::Bool(player.is_held(key)),
            "GetKeyDown" | "GetButtonDown" | "GetMouseButtonDown" => Value::Bool(player.was_pressed(key)),
            "GetKeyUp" | "GetButtonUp" | "GetMouseButtonUp" => Value::Bool(player.was_released(key)),
            "GetAxis" => Value::float(self.axis(player, final_word(&call.arguments), false)),
            "GetAxisRaw" => Value::float(self.axis(player, final_word(&call.arguments), true)),
            "GetTouch" => touch(machine),
            _ => return None,
        })
    }

    /// An axis with a name of the project's own has a key of that name.
    fn axis(&mut self, player: &mut Player, name: &str, is_raw: bool) -> f32 {
        let key = match name {
            "Horizontal" => "right",
            "Vertical" => "up",
            "Jump" | "Fire1" | "Fire2" | "Fire3" => return player.is_held(key_named(name)).into(),
            _ if has_word(name, &["wheel", "scroll"]) => return wheel(player) * MOUSE_SENSITIVITY,
            _ if has_word(name, &["mouse"]) => {
                return mouse_movement(player).0[usize::from(name.contains('Y'))] * MOUSE_SENSITIVITY;
            }
            "" => "right",
            _ => name,
        };
        if is_raw || self.axes.len() == MOST_OF_A_KIND {
            return raw_axis(player, key);
        }
        if let Some((_, value)) = self.axes.iter().find(|(known, _)| **known == *key) {
            return *value;
        }
        let value = smoothed(player, key, 0.0);
        self.axes.push((key.into(), value));
        value
    }
}

/// Any camera is taken for the default 2D one, at the origin.
pub fn call_camera(machine: &mut Machine, call: &Call) -> Option<Value> {
    let convert: fn(Vector3) -> Vector3 = match call.method {
        "ScreenToWorldPoint" => {
            |point| ((point - SCREEN * 0.5) * (1.0 / PIXELS_PER_METRE)).with(2, point.0[2] - 10.0)
        }
        "WorldToScreenPoint" => |point| (point * PIXELS_PER_METRE + SCREEN * 0.5).with(2, point.0[2] + 10.0),
        "ScreenToViewportPoint" => |point| point.scaled(viewport()),
        "WorldToViewportPoint" => {
            |point| (point * PIXELS_PER_METRE + SCREEN * 0.5).scaled(viewport()).with(2, point.0[2] + 10.0)
        }
        "ViewportToWorldPoint" => |point| {
            ((point.scaled(SCREEN) - SCREEN * 0.5) * (1.0 / PIXELS_PER_METRE)).with(2, point.0[2] - 10.0)
        },
        _ => return None,
    };
    Some(convert(vector(machine, call.arguments.first())).into())
}

/// A pixel's share of the screen.
fn viewport() -> Vector3 {
    Vector3(SCREEN.with(2, 1.0).0.map(f32::recip))
}
