//! Values for what the script does not say. Each is recorded, and the user's own takes its place.

use super::Machine;
use crate::script::syntax::{Action, Expression, Form, Name, Operator, Span, Statement, Type, Unary, Width};
use crate::script::value::{Shape, Value};
use crate::script::walk::{Node, walk};
use crate::script::words::{has_word, is_same, last_word};
use crate::text::Message;
use std::cell::RefCell;
use std::rc::Rc;

/// More would be of no use to read, and would slow each new one.
const MOST_ASSUMPTIONS: usize = 200;

/// By a word in the name, the first that fits. None is 0, which would hide the motion.
#[rustfmt::skip]
const USUAL_NUMBERS: [(&[&str], f64); 14] = [
    // In pictures a frame.
    (&["animation_speed", "animationspeed", "anim_speed", "animspeed", "animate_speed", "frame_speed", "frame_change"], 0.15),
    (&["count", "length", "size", "num"], 2.0),
    (&["min", "lower", "bottom", "leftb", "leftl", "boundl", "limitl"], -USUAL_LIMIT),
    (&["time", "delay", "cooldown", "interval", "duration", "firerate", "spawnrate", "period", "wait"], USUAL_WAIT),
    (&["smooth", "lerp", "damp", "friction", "drag", "decay", "factor", "chance"], 0.1),
    (&["sens"], 2.0),
    (&["gravity"], 9.81),
    (&["rot", "turn", "angle", "angular", "spin", "degree"], 90.0),
    (&["speed", "veloc", "vitesse"], 5.0),
    (&["health", "hp", "fuel", "stamina", "energy", "mana", "width", "height"], 100.0),
    (&["max", "limit", "bound", "range", "upper", "edge"], USUAL_LIMIT),
    (&["force", "power", "thrust", "accel", "jump", "damage"], 10.0),
    (&["radius", "dist"], 1.0),
    // Unlike the goal that it is moved toward.
    (&["current"], 1.0),
];
const USUAL_WAIT: f64 = 0.5;
const USUAL_LIMIT: f64 = 20.0;
const USUAL_LEAST: f64 = 0.25;
const USUAL_SHARE: f64 = 0.1;
const USUAL_ANGLE: f64 = 0.5;
/// Far enough for a thing to move before it gets there.
const USUAL_EDGE: f64 = 500.0;
/// Of an animation. With fewer, its index might never be seen to change.
pub(super) const USUAL_PICTURES: usize = 4;
const OTHER_NUMBER: f64 = 3.0;
/// Unlike any other, so that there is a way to go.
const GOAL_NUMBER: f64 = 8.0;
const VECTOR_WORDS: [&str; 10] =
    ["direction", "dir", "heading", "position", "pos", "offset", "forward", "movement", "point", "vector"];
/// What a flag of this name is, while a game is being played.
const USUALLY_FALSE: [&str; 16] = [
    "over", "dead", "died", "paus", "stop", "ended", "lost", "frozen", "freez", "stun", "disable", "lock",
    "finish", "menu", "dialog", "solid",
];
const USUALLY_TRUE: [&str; 10] =
    ["can", "alive", "start", "playing", "running", "active", "enable", "moving", "mine", "owner"];

#[derive(Clone, Debug, PartialEq)]
pub struct Assumption {
    /// A condition's is `?` and its start byte.
    pub name: Name,
    pub span: Span,
    pub what: Assumed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Assumed {
    Number(f64),
    Vector([f32; 3]),
    Flag(bool),
    Condition(bool),
    Other(Message),
}

/// The stand-ins, in the order in which any run has asked for them. A fixed step may come before the first frame on one
/// machine and after it on another, and both must find each stand-in in the same place.
#[derive(Clone, Default)]
pub struct Roster(Rc<RefCell<Vec<Name>>>);

impl Roster {
    pub fn rank(&self, name: &str) -> usize {
        let mut names = self.0.borrow_mut();
        let rank = names.iter().position(|own| **own == *name).unwrap_or(names.len());
        if rank == names.len() && rank < MOST_ASSUMPTIONS {
            names.push(name.into());
        }
        rank
    }
}

fn lower_last_word(path: &str) -> String {
    last_word(path).to_lowercase()
}

fn usual_number(name: &str) -> f64 {
    let word = lower_last_word(name);
    let fits = |(words, _): &&(&[&str], f64)| words.iter().any(|known| word.contains(known));
    match USUAL_NUMBERS.iter().find(fits) {
        // The least speed, time or distance is not below 0.
        Some((_, number))
            if *number < 0.0 && USUAL_NUMBERS.iter().any(|row| row.1.abs() != USUAL_LIMIT && fits(&row)) =>
        {
            USUAL_LEAST
        }
        Some((_, 100.0)) if word.contains("jump") => 2.0,
        Some((_, number)) => *number,
        None if has_word(name, &["target", "dest", "goal"]) => GOAL_NUMBER,
        None if matches!(&*word, "direction" | "dir" | "facing") => 1.0,
        None => OTHER_NUMBER,
    }
}

/// The item of an unseen list, by the name that takes it. The parser calls a pattern `$` and a number.
pub fn unseen_item(name: &str) -> Value {
    let name = name.trim_start_matches('$');
    Value::Unseen(if name.starts_with(|c: char| c.is_ascii_digit()) { "item" } else { name }.into())
}

/// Whether a list is named like the pictures of an animation.
pub(super) fn is_animation(path: &str) -> bool {
    has_word(last_word(path), &["frames", "images", "matrix", "sheet"])
}

pub(super) fn is_named_like_a_vector(path: &str) -> bool {
    let word = lower_last_word(path);
    VECTOR_WORDS.iter().any(|known| word.ends_with(known))
}

/// How a test comes out by the names of the flags in it.
fn leaning(test: &Expression) -> Option<bool> {
    match &test.form {
        Form::Name(name) | Form::Member(_, name) => {
            let word = lower_last_word(name);
            let has = |words: &[&str]| words.iter().any(|known| word.contains(known));
            if has(&USUALLY_FALSE) { Some(false) } else { has(&USUALLY_TRUE).then_some(true) }
        }
        Form::Call { callee, arguments, .. } if arguments.is_empty() => leaning(callee),
        Form::Unary(Unary::Not, inner) => leaning(inner).map(|truth| !truth),
        Form::Binary(left, Operator::And | Operator::Or, right) => leaning(left).or_else(|| leaning(right)),
        Form::Binary(left, operator @ (Operator::Equal | Operator::NotEqual), right) => {
            let truth = match right.form {
                Form::Bool(wanted) => leaning(left)? == wanted,
                // A state such as `GameState.Playing`.
                _ => leaning(right)?,
            };
            Some(truth == (*operator == Operator::Equal))
        }
        _ => None,
    }
}

/// Whether a test asks if something may attack or the like. Missing code would soon say no, until a wait is over.
pub fn is_cooldown(test: &Expression) -> bool {
    let words =
        ["canattack", "canshoot", "canfire", "canspawn", "canhit", "candamage", "cancast", "canthrow"];
    let mut names = walk([Node::Expression(test)]).filter_map(|node| node.expression()?.last_name());
    names.any(|name| has_word(name, &words))
}

/// Whether a branch leaves at once, or after one other statement.
pub fn is_exit(branch: &Statement) -> bool {
    match &branch.action {
        Action::Return(_) | Action::Break | Action::Continue => true,
        Action::Block(body) => body.len() <= 3 && body.last().is_some_and(is_exit),
        _ => false,
    }
}

impl Machine {
    /// Only the first of each name counts.
    pub fn assume(&mut self, name: &str, what: Assumed) {
        if self.assumptions.len() < MOST_ASSUMPTIONS && self.stop.is_none() && self.assumed(name).is_none() {
            self.assumptions.push(Assumption { name: name.into(), span: self.span.clone(), what });
        }
    }

    fn assumed(&self, name: &str) -> Option<&Assumed> {
        self.assumptions.iter().find(|known| is_same(&known.name, name)).map(|known| &known.what)
    }

    /// Whether missing code would make a condition false, once its branch has run.
    pub(super) fn would_end(&self, test: &Expression) -> bool {
        self.survey.restarts.contains(&test.span.start) || self.tops_up(test)
    }

    /// Whether a condition compares a number of things that was assumed. What it then spawns would change that number.
    fn tops_up(&self, test: &Expression) -> bool {
        self.survey.tallies.get(&test.span.start).is_some_and(|tally| {
            !self.survey.assigned.contains(tally)
                && self.assumptions.iter().any(|own| last_word(&own.name).trim_end_matches("()") == &**tally)
        })
    }

    pub(super) fn users_value(&self, name: &str) -> Option<f64> {
        self.values.iter().find(|(known, _)| **known == *name).map(|(_, value)| *value)
    }

    /// A share of 1 or more would end a blend in one frame, and so hide it.
    fn usual_number(&self, path: &str) -> f64 {
        if let Some(number) = self.host.usual_number(self, path) {
            return number;
        }
        let is_share = self.survey.shares.contains(last_word(path));
        match usual_number(path) {
            _ if is_share => USUAL_SHARE,
            _ if path.strip_suffix(".length").is_some_and(is_animation) => USUAL_PICTURES as f64,
            OTHER_NUMBER if self.semantics.has_globals && self.is_edge(path) => USUAL_EDGE,
            OTHER_NUMBER | USUAL_LIMIT if self.survey.floors.contains(last_word(path)) => -USUAL_EDGE,
            // The two ends of a range must differ.
            USUAL_LIMIT if path.ends_with("[0]") && has_word(path, &["bounds", "limits", "range"]) => {
                -USUAL_LIMIT
            }
            // A least speed may go to `randint`.
            USUAL_LEAST if self.semantics.has_globals && has_word(path, &["speed", "vel"]) => 1.0,
            USUAL_WAIT if self.semantics.counts_milliseconds => 1000.0 * USUAL_WAIT,
            number => number,
        }
    }

    fn is_edge(&self, path: &str) -> bool {
        let is_extent = |(owner, part): (&str, &str)| {
            part.len() == 1 && has_word(last_word(owner), &["dimensions", "worldsize", "mapsize", "gamesize"])
        };
        self.survey.edges.contains(last_word(path)) || path.rsplit_once('.').is_some_and(is_extent)
    }

    pub fn assume_number(&mut self, name: &str, usual: f64) -> f64 {
        if let Some(Assumed::Number(number)) = self.assumed(name) {
            return *number;
        }
        let number = self.users_value(name).unwrap_or(usual);
        self.assume(name, Assumed::Number(number));
        number
    }

    /// In radians, toward something unknown. Which way a thing heads has no bearing on its pace.
    pub fn assume_angle(&mut self) -> f64 {
        self.assume_number("atan2()", USUAL_ANGLE)
    }

    /// The user's number is its x, and the other parts keep their proportion.
    pub fn assume_vector(&mut self, name: &str, shape: Shape) -> Value {
        let is_place =
            ["pos", "point", "target", "dest", "end"].iter().any(|word| lower_last_word(name).contains(word));
        let [x, y] = if is_place {
            [8.0, 3.0]
        } else if has_word(&lower_last_word(name), &["range", "minmax"]) {
            [1.0, 3.0]
        } else {
            [1.0, 0.5]
        };
        let scale = self.users_value(name).map_or(1.0, |own| own as f32 / x);
        let parts = match shape {
            Shape::Quaternion => return Value::vector(shape, [0.0, 0.6, 0.0, 0.8]),
            Shape::Colour => return Value::vector(shape, [1.0, 0.5, 0.25, 1.0]),
            Shape::Two | Shape::Three => [x * scale, y * scale, 0.0],
        };
        self.assume(name, Assumed::Vector(parts));
        Value::vector(shape, [parts[0], parts[1], parts[2], 0.0])
    }

    /// `None` if it is unknown, or no number.
    pub fn number(&mut self, value: &Value) -> Option<f64> {
        match value {
            Value::Number(number, _) => Some(*number),
            Value::Bool(truth) => Some(f64::from(*truth)),
            Value::Unseen(path) => {
                // Missing code would move it, so a condition on it may hold for one frame only.
                let is_place = path.ends_with(".x") || path.ends_with(".y");
                self.guessed_results = self.guessed_results.wrapping_add(is_place.into());
                Some(match self.assumed(path) {
                    Some(Assumed::Number(number)) => *number,
                    _ => self.assume_number(path, self.usual_number(path)),
                })
            }
            _ => None,
        }
    }

    /// A lone number is taken for the x of a vector whose type could not be seen.
    pub fn vector(&mut self, value: &Value) -> Option<[f32; 4]> {
        match value {
            Value::Vector(vector) => Some(vector.parts),
            Value::Number(x, _) => Some([*x as f32, 0.0, 0.0, 0.0]),
            Value::Unseen(path) => {
                let assumed = self.assume_vector(path, Shape::Three);
                self.vector(&assumed)
            }
            _ => None,
        }
    }

    /// An object counts as true, as in Unity.
    pub fn truth(&mut self, value: &Value) -> Option<bool> {
        match value {
            Value::Bool(truth) => Some(*truth),
            Value::Null => Some(false),
            // In a typed language, a number here was a flag whose type could not be seen.
            Value::Number(number, _) if !self.semantics.is_typed => Some(*number != 0.0 && !number.is_nan()),
            Value::Text(text) => Some(!text.is_empty()),
            Value::Vector(vector) => Some(vector.parts != [0.0; 4]),
            Value::List(list) if self.semantics.is_empty_false => Some(!list.items.borrow().is_empty()),
            Value::Object(_) | Value::List(_) | Value::Function(_) | Value::Coroutine(_) => Some(true),
            Value::Unseen(path) if self.host.provides(path) => Some(true),
            Value::Unseen(path) => self.users_value(path).map(|own| own != 0.0),
            _ => None,
        }
    }

    /// Which way an unknown condition goes, and whether that is a bare guess. A flag's name may tell, or else `usual`.
    pub(super) fn guess(&mut self, test: &Expression, usual: bool) -> (bool, bool) {
        let (name, leaning) = (format!("?{}", test.span.start), leaning(test));
        let is_flipped = self.flipped.contains(&test.span.start);
        let truth = self.users_value(&name).map_or(leaning.unwrap_or(usual) != is_flipped, |own| own != 0.0);
        let statement = std::mem::replace(&mut self.span, test.span.clone());
        self.assume(&name, Assumed::Condition(truth));
        self.span = statement;
        (truth, leaning.is_none() || is_flipped || is_cooldown(test))
    }

    /// For a field or a parameter that something unseen would have set.
    pub fn assume_value(&mut self, owner: &Value, kind: &Type, name: &Name) -> Value {
        if let Some(width) = super::arithmetic::width_named(&kind.name) {
            let usual = self.usual_number(name);
            let usual = if width < Width::Float { usual.ceil() } else { usual };
            return Value::number(self.assume_number(name, usual), width);
        }
        if let Some(value) = self.host.clone().stand_in(self, owner, kind, name, true) {
            return value;
        }
        match (&*kind.name, &kind.arguments[..]) {
            // The parser's name for a parameter that is taken apart.
            ("", _) if name.starts_with('$') => Value::Unseen("options".into()),
            ("bool" | "boolean" | "Boolean" | "", _) => Value::Unseen(name.clone()),
            ("string" | "String", _) => Value::Text(name.clone()),
            (list, [item]) if super::collections::is_list(list) => self.nested(Value::Unknown, |machine| {
                let mut item =
                    |index: u32| machine.assume_value(owner, item, &format!("{name}[{index}]").into());
                Value::list(vec![item(0), item(1)])
            }),
            _ if self.script.enums.iter().any(|listed| listed.name == kind.name) => {
                Value::int(self.assume_number(name, 0.0) as i32)
            }
            _ => self.stand_in(&kind.name, name),
        }
    }

    fn stand_in(&mut self, kind: &Name, name: &Name) -> Value {
        if let Some(class) = self.class_named(kind)
            && !self.unfinished.contains(kind)
        {
            let instance = self.instantiate(&class);
            self.unfinished.push(kind.clone());
            self.construct(&instance, None);
            self.unfinished.pop();
            return instance;
        }
        Value::Object(self.new_object(kind, name))
    }
}
