//! What another file would have given, told by its name: the window's size, a delta, a rectangle or a speed.

use super::rect::Bounds;
use super::screen::{IMAGE_SIZE, WINDOW_SIZE, is_named_like_a_window};
use super::{Pygame, input, real, time, vectors, whole};
use crate::script::host::display::Aspect;
use crate::script::machine::{Assumed, Call, Machine};
use crate::script::syntax::Name;
use crate::script::value::{Shape, Value};
use crate::script::words::{has_word, is_delta_name, join, last_word};
use std::cell::RefCell;

const MOST_KEPT: usize = 64;
/// In pixels: where the script's own thing starts, and where any other stands.
const OWN_PLACE: [f64; 2] = [320.0, 240.0];
const OTHER_PLACE: [f64; 2] = [640.0, 80.0];
/// In pixels a second, for a script that has a delta in seconds. No frame's share of it is nearly a whole number, which
/// would hide dropped fractions.
const SPEED_WITH_DELTA: f64 = 200.0;
const VECTOR_METHODS: [&str; 8] =
    ["normalize", "length", "magnitude", "rotate", "distance_", "lerp", "move_towards", "scale_to"];

#[derive(Default)]
pub struct StandIns {
    /// The objects that have been made for unseen names, by path.
    kept: RefCell<Vec<(Name, Value)>>,
    /// The unseen paths that the script has set itself.
    assigned: RefCell<Vec<Name>>,
}

impl StandIns {
    pub fn forget(&self, owner: &str, name: &str) {
        let (path, mut assigned) = (join(owner, name), self.assigned.borrow_mut());
        if assigned.len() < MOST_KEPT && !assigned.contains(&path) {
            assigned.push(path);
        }
    }

    fn keep(&self, path: &Name, make: impl FnOnce() -> Value) -> Value {
        let known =
            self.kept.borrow().iter().find(|(known, _)| known == path).map(|(_, value)| value.clone());
        known.unwrap_or_else(|| {
            let made = make();
            if self.kept.borrow().len() < MOST_KEPT {
                self.kept.borrow_mut().push((path.clone(), made.clone()));
            }
            made
        })
    }
}

fn is_delta(name: &str) -> bool {
    is_delta_name(name)
        || name.ends_with("_dt")
        || name.starts_with("dt_")
        || has_word(name, &["deltatime", "timedelta", "frametime", "timepassed", "passedtime"])
}

/// A function that is called in each frame has no other use for most lengths of time.
pub fn is_delta_parameter(name: &str) -> bool {
    is_delta(name)
        || has_word(name, &["elapsed", "timestep", "timediff"])
        || matches!(name, "seconds" | "ms" | "tick")
}

/// Whether a rectangle is where every stand-in of its kind is put.
pub fn is_at_usual_place(bounds: Bounds) -> bool {
    [OWN_PLACE, OTHER_PLACE].contains(&[bounds[0], bounds[1]])
}

pub fn is_group(path: &str) -> bool {
    has_word(path, &["group", "sprites", "container"])
}

/// The axis of a name such as `x`, `pos_y` or `startX`.
fn axis_of(name: &str) -> Option<usize> {
    let name = name.to_ascii_lowercase();
    let rest = ["position", "pos", "start", "center", "spawn", "init", "_", "p"]
        .iter()
        .fold(name, |name, word| name.replace(word, ""));
    ["x", "y"].iter().position(|axis| *axis == rest)
}

impl Pygame {
    /// In the unit that the script takes it to have.
    pub(super) fn delta(&self, machine: &Machine) -> Value {
        real(self.last_frame_length(machine) * if self.plan().has_milliseconds { 1000.0 } else { 1.0 })
    }

    /// It keeps fractions, as nothing says that the real one does not.
    fn unseen_rect(&self, machine: &mut Machine, path: &Name, is_own: bool) -> Value {
        self.stand_ins.keep(path, || {
            let [x, y] = if is_own { OWN_PLACE } else { OTHER_PLACE };
            let bounds = if is_named_like_a_window(path.trim_end_matches(".rect")) {
                [0.0, 0.0, WINDOW_SIZE[0], WINDOW_SIZE[1]]
            } else {
                [x, y, IMAGE_SIZE, IMAGE_SIZE]
            };
            let rect = self.new_rect(machine, "FRect", bounds, None);
            if let Value::Object(rect) = &rect {
                rect.label.replace(path.clone());
                rect.set("$kept", Value::Bool(true));
                self.follow(rect, path);
            }
            rect
        })
    }

    /// A member that an instance lacks, a member of something unseen, or a name that nothing declares.
    pub(super) fn get_unseen(&self, machine: &mut Machine, target: &Value, name: &str) -> Option<Value> {
        let owner = match target {
            Value::Unseen(path) => path.clone(),
            Value::Object(object) => object.label.borrow().clone(),
            _ => Name::default(),
        };
        if name.len() < 2 || matches!(last_word(&owner), "pygame" | "pg") || matches!(name, "pygame" | "pg") {
            return None;
        }
        let path = join(&owner, name);
        if self.stand_ins.assigned.borrow().contains(&path) {
            return None;
        }
        // A whole game that reads its delta before it sets it stops there.
        machine.has_error |= owner.is_empty() && is_delta(name);
        let is_own = !matches!(target, Value::Unseen(_));
        if name.ends_with("rect") || name == "hitbox" || name == "WINDOW" {
            return Some(self.unseen_rect(machine, &path, is_own));
        }
        if has_word(name, &["pressedkeys", "keyspressed", "keystate"]) {
            return Some(input::states(machine, "key", "get_pressed"));
        }
        self.usual_value(machine, &path)
    }

    fn usual_value(&self, machine: &mut Machine, path: &str) -> Option<Value> {
        let name = last_word(path);
        if is_delta(name) || (name == "seconds" && has_word(path, &["game", "clock"])) {
            return Some(self.delta(machine));
        }
        let name = name.to_ascii_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let is_of_window = || {
            matches!(last_word(path), "WIDTH" | "HEIGHT")
                || has_word(path, &["screen", "win", "display", "game", "max"])
        };
        if name == "resolution" || (name.ends_with("size") && is_named_like_a_window(path)) {
            let size = machine.assume_number(path, WINDOW_SIZE[0]);
            return Some(Value::list(vec![whole(size), whole(size * WINDOW_SIZE[1] / WINDOW_SIZE[0])]));
        }
        if path.ends_with(".size")
            && has_word(path, &["screen", "window", "display", "map", "world", "level"])
        {
            machine.assume(path, Assumed::Vector([WINDOW_SIZE[0] as f32, WINDOW_SIZE[1] as f32, 0.0]));
            return Some(vectors::vector(Shape::Two, [WINDOW_SIZE[0], WINDOW_SIZE[1], 0.0]));
        }
        let usual = match &*name {
            _ if has_word(&name, &["fps", "framerate", "tickrate", "framespersec"]) => time::USUAL_CAP,
            _ if (has(&["width"]) || name.ends_with("_w")) && is_of_window() => WINDOW_SIZE[0],
            _ if (has(&["height"]) || name.ends_with("_h")) && is_of_window() => WINDOW_SIZE[1],
            _ if name.ends_with("center") || name.ends_with("centre") => OWN_PLACE[1],
            _ if has(&["speed", "velocity"])
                && !has(&["anim", "frame"])
                && self.plan().has_speeds_per_second =>
            {
                SPEED_WITH_DELTA
            }
            _ if has(&["cooldown", "delay", "interval", "duration"]) && machine.mentions("get_ticks") => {
                500.0
            }
            _ => return None,
        };
        let number = machine.assume_number(path, usual);
        Some(if number.fract() == 0.0 { whole(number) } else { real(number) })
    }

    /// For a parameter that nothing here gives a value.
    pub(super) fn argument(&self, machine: &mut Machine, name: &Name) -> Value {
        if let Some(axis) = axis_of(name) {
            return whole(machine.assume_number(name, OWN_PLACE[axis]));
        }
        if ["pos", "position", "center", "location", "coords"].iter().any(|end| name.ends_with(end)) {
            let [x, y] =
                if has_word(name, &["target", "mouse", "player", "end"]) { OTHER_PLACE } else { OWN_PLACE };
            machine.assume(name, Assumed::Vector([x as f32, y as f32, 0.0]));
            return vectors::vector(Shape::Two, [x, y, 0.0]);
        }
        if has_word(name, &["keys", "pressed", "keystate"]) {
            return input::states(machine, "key", "get_pressed");
        }
        if name.ends_with("rect") {
            return self.unseen_rect(machine, name, &**name == "rect");
        }
        self.usual_value(machine, name).unwrap_or_else(|| Value::Unseen(name.clone()))
    }

    /// A speed that is 0, and that nothing here changes, is for another file to set.
    pub(super) fn set_going(&self, machine: &mut Machine, this: &Value) {
        let Value::Object(object) = this else { return };
        let is_speed = |name: &str| {
            has_word(name, &["speed", "vel"]) || ["dx", "dy", "vx", "vy", "direction"].contains(&name)
        };
        for (name, value) in object.fields.borrow_mut().iter_mut() {
            if !is_speed(name) || self.plan().changed.contains(name) {
                continue;
            }
            let usual = if self.plan().has_speeds_per_second && &**name != "direction" {
                SPEED_WITH_DELTA
            } else {
                1.0
            };
            match value {
                Value::Number(number @ 0.0, _) => *number = machine.assume_number(name, usual),
                Value::Vector(vector) if vector.parts == [0.0; 4] => {
                    vector.parts[0] = machine.assume_number(name, usual) as f32
                }
                _ => {}
            }
        }
    }

    /// A method that tells what its unseen owner is, or an unseen class.
    pub(super) fn call_unseen(&self, machine: &mut Machine, call: &mut Call) -> Option<Value> {
        // A collision lasts a moment, and guessing one for good would end most games at once.
        let is_class = call.method.starts_with(char::is_uppercase)
            && !has_word(call.method, &["check", "colliding", "detect"]);
        if has_word(call.method, &["collid", "collision"]) && !is_class {
            machine.call_unseen();
            return Some(Value::list(Vec::new()));
        }
        if call.arguments.is_empty() && is_delta(call.method.trim_start_matches("get_")) {
            return Some(self.delta(machine));
        }
        if let ("normalize" | "normalise", [way], Value::Null | Value::Unseen(_)) =
            (call.method, &call.arguments[..], &call.target)
        {
            let [x, y] = vectors::point(machine, way);
            let (sine, cosine) =
                libm::sincos(if (x + y).is_nan() { machine.assume_angle() } else { libm::atan2(y, x) });
            return Some(vectors::vector(Shape::Two, [cosine, sine, 0.0]));
        }
        // A place that is wrapped round the window is the same until it gets to an edge.
        if call.method.starts_with("wrap") && matches!(call.arguments.first(), Some(Value::Vector(_))) {
            machine.call_unseen();
            return call.arguments.first().cloned();
        }
        if call.method == "rect" && call.arguments.is_empty() {
            let owner = call.target.object().map_or_else(Name::default, |own| own.label.borrow().clone());
            return Some(self.unseen_rect(
                machine,
                &join(call.target.word().unwrap_or(&owner), "rect()"),
                false,
            ));
        }
        let path = match &call.target {
            Value::Number(..) if call.method == "total_seconds" => return Some(call.target.clone()),
            // A name was taken for a number, and turns out to be a vector.
            Value::Number(..) => Name::default(),
            Value::Unseen(path) => path.clone(),
            Value::Object(own) if matches!(&*own.kind, "Space" | "b2World") => own.label.borrow().clone(),
            Value::Null | Value::Unknown => return self.make_unseen(machine, call),
            _ => return None,
        };
        if VECTOR_METHODS.iter().any(|start| call.method.starts_with(start)) {
            let [x, y] = vectors::point(machine, &call.target);
            let mut own =
                Call::new(vectors::vector(Shape::Two, [x, y, 0.0]), call.method, call.arguments.clone());
            return vectors::call(machine, &mut own);
        }
        match call.method {
            "tick" | "tick_busy_loop" | "get_time" | "get_fps"
                if has_word(&path, &["clock", "fps", "timer"]) =>
            {
                if call.method == "get_time" {
                    return Some(real(self.last_frame_length(machine) * 1000.0));
                }
                let clock = self.stand_ins.keep(&path, || Self::new_clock(machine));
                self.call_clock(machine, clock.object()?, call)
            }
            // pymunk's and Box2D's.
            "step" | "Step" if has_word(&path, &["space", "world"]) => {
                let seconds = super::number(machine, call.arguments.first());
                self.screen.display.borrow_mut().add_up(
                    machine,
                    &format!("{path}.{}()", call.method),
                    seconds,
                    Aspect::TIME,
                );
                Some(Value::Null)
            }
            "add" | "append" => {
                self.count_spawn(machine, call.arguments.first()?);
                None
            }
            "move_ip" | "clamp_ip" => {
                let rect = self.unseen_rect(machine, &path, true);
                self.call_rect(machine, rect.object()?, call)
            }
            _ => self.make_unseen(machine, call),
        }
    }

    /// An instance of a class of another file. If it is given a group, it joins the game.
    fn make_unseen(&self, machine: &mut Machine, call: &Call) -> Option<Value> {
        if !call.method.starts_with(char::is_uppercase) {
            return None;
        }
        machine.call_unseen();
        let made = Value::Object(machine.new_object(call.method, ""));
        let is_a_group =
            |value: &Value| value.word().is_some_and(is_group) || super::sprites::members(value).is_some();
        let holds_group = |value: &Value| match value {
            Value::List(list) => is_a_group(value) || list.items.borrow().first().is_some_and(is_a_group),
            _ => is_a_group(value),
        };
        if call.arguments.iter().any(holds_group) {
            self.count_spawn(machine, &made);
        }
        Some(made)
    }
}
