//! `Gdx.input`, and the processors that it tells of each press before the frame.

use super::WINDOW;
use crate::script::machine::Machine;
use crate::script::syntax::Name;
use crate::script::value::Value;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

const MOST_KEYS: usize = 32;
const MOST_PROCESSORS: usize = 8;
const CODES: [(&str, i32); 6] =
    [("up", 19), ("down", 20), ("left", 21), ("right", 22), ("space", 62), ("enter", 66)];
/// The letters follow it.
const CODE_OF_A: i32 = 29;
/// Past libGDX's own codes. The other keys are numbered from here.
const FIRST_FREE_CODE: i32 = 256;

#[derive(Default)]
pub struct Input {
    /// Each key that the script names, as the player calls it, with its code.
    keys: RefCell<Vec<(Name, i32)>>,
    processors: RefCell<Vec<Value>>,
    /// Where the pointer was in the last frame.
    pointer: Cell<[i32; 2]>,
}

/// In whole pixels, from the middle of the window.
fn pointer_at(machine: &Machine, time: f64) -> [i32; 2] {
    [0, 1].map(|axis| WINDOW[axis] / 2 + (machine.player.mouse_speed[axis] * time).round() as i32)
}

fn pointer(machine: &mut Machine) -> [i32; 2] {
    machine.player.asked_for_mouse = true;
    pointer_at(machine, machine.player.frame.end)
}

impl Input {
    pub fn listen_for(&self, keys: &BTreeSet<Name>) {
        for key in keys {
            self.code(key);
        }
    }

    /// The value of `Keys.NAME`.
    pub fn code(&self, name: &str) -> i32 {
        let name = if name == "ANY_KEY" { "space" } else { name.trim_start_matches("DPAD_") };
        let mut keys = self.keys.borrow_mut();
        if let Some((_, code)) = keys.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            return *code;
        }
        let name = name.to_ascii_lowercase();
        let code = match (name.as_bytes(), CODES.iter().find(|(known, _)| *known == name)) {
            ([letter @ b'a'..=b'z'], _) => CODE_OF_A + i32::from(letter - b'a'),
            (_, Some((_, code))) => *code,
            _ => FIRST_FREE_CODE + keys.len() as i32,
        };
        if keys.len() < MOST_KEYS {
            keys.push((name.into(), code));
        }
        code
    }

    fn key(&self, value: Option<&Value>) -> Name {
        let Some(Value::Number(code, _)) = value else {
            return value.and_then(Value::word).unwrap_or("space").into();
        };
        let code = *code as i32;
        if let Some((name, _)) = self.keys.borrow().iter().find(|(_, known)| *known == code) {
            return name.clone();
        }
        match CODES.iter().find(|(_, known)| *known == code) {
            Some((name, _)) => (*name).into(),
            None if (CODE_OF_A..CODE_OF_A + 26).contains(&code) => {
                char::from(b'a' + (code - CODE_OF_A) as u8).to_string().into()
            }
            None => "space".into(),
        }
    }

    pub fn add_processor(&self, processor: &Value) {
        let mut processors = self.processors.borrow_mut();
        if let Some(object) = processor.object()
            && object.class.is_some()
            && processors.len() < MOST_PROCESSORS
            && !processors.iter().filter_map(Value::object).any(|known| Rc::ptr_eq(known, object))
        {
            processors.push(processor.clone());
        }
    }

    pub fn call(&self, machine: &mut Machine, method: &str, arguments: &[Value]) -> Option<Value> {
        let first = arguments.first();
        let button = if first.and_then(Value::word) == Some("RIGHT") { "mouse1" } else { "mouse0" };
        let axis = usize::from(method.ends_with('Y'));
        Some(match method {
            "isKeyPressed" => Value::Bool(machine.player.is_held(&self.key(first))),
            "isKeyJustPressed" => Value::Bool(machine.player.was_pressed(&self.key(first))),
            "isTouched" | "isButtonPressed" => Value::Bool(machine.player.is_held(button)),
            "justTouched" | "isButtonJustPressed" => Value::Bool(machine.player.was_pressed(button)),
            "getX" | "getY" => Value::int(pointer(machine)[axis]),
            "getDeltaX" | "getDeltaY" => {
                Value::int(pointer(machine)[axis] - pointer_at(machine, machine.player.frame.start)[axis])
            }
            "getAccelerometerX" | "getAccelerometerY" => {
                Value::float(if machine.player.is_held(["right", "up"][axis]) { 3.0 } else { 0.0 })
            }
            "setInputProcessor" => {
                self.add_processor(first?);
                Value::Null
            }
            _ => return None,
        })
    }

    pub fn send_events(&self, machine: &mut Machine) {
        let count = self.processors.borrow().len();
        for index in 0..count {
            let processor = self.processors.borrow()[index].clone();
            self.send_keys(machine, &processor);
            self.send_touches(machine, &processor);
        }
        self.pointer.set(pointer_at(machine, machine.player.frame.end));
    }

    fn send_keys(&self, machine: &mut Machine, processor: &Value) {
        for (method, is_press) in [("keyDown", true), ("keyUp", false)] {
            let Some(function) = machine.find_method(processor, method) else { continue };
            let keys = self.keys.borrow().clone();
            for (key, code) in keys {
                if if is_press { machine.player.was_pressed(&key) } else { machine.player.was_released(&key) }
                {
                    machine.invoke(processor, &function, vec![Value::int(code)]);
                }
            }
        }
    }

    fn send_touches(&self, machine: &mut Machine, processor: &Value) {
        for method in ["touchDown", "touchDragged", "mouseMoved", "touchUp"] {
            // An interface makes a class write out even those that it has no use for.
            let Some(function) = machine.find_method(processor, method).filter(|found| found.body.len() > 1)
            else {
                continue;
            };
            let place = pointer(machine);
            let has_moved = machine.player.frame.start > 0.0 && place != self.pointer.get();
            let happens = match method {
                "touchDown" => machine.player.was_pressed("mouse0"),
                "touchUp" => machine.player.was_released("mouse0"),
                _ => machine.player.is_held("mouse0") == (method == "touchDragged") && has_moved,
            };
            if happens {
                let arguments = [place[0], place[1], 0, 0].map(Value::int);
                machine.invoke(
                    processor,
                    &function,
                    arguments.into_iter().take(function.parameters.len()).collect(),
                );
            }
        }
    }
}
