//! The numbers that a script keeps from frame to frame.

use super::Machine;
use super::objects::path_of;
use super::place::{FRESH, LITERAL, part_named};
use crate::script::slots::Slots;
use crate::script::syntax::{Name, Width};
use crate::script::value::{Object, Shape, Value};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

const MOST_VARIABLES: usize = 400;
/// Of a list of numbers.
const MOST_ITEMS: usize = 4;
/// Of plain objects within each other, as in `player.position.x`.
const MOST_DEPTH: u32 = 2;

pub struct Variable {
    /// Such as `speed`, `velocity.y` or `Enemy.hp`.
    pub name: Name,
    /// NaN if it is unknown.
    pub value: f64,
    pub width: Width,
}

/// The numbers that were last found. Kept from frame to frame, it spells out each name only once.
#[derive(Default)]
pub struct Variables {
    pub found: Vec<Variable>,
    /// For each of them: its holder's address, and a number for the way from there.
    keys: Vec<(usize, u64)>,
    names: FxHashMap<(usize, u64), Name>,
    /// The plain object that was first seen at the head of each list. The next would pass for a leap of that one.
    heads: FxHashMap<(usize, u64), Rc<Object>>,
}

impl Machine {
    /// The first few objects of the script's classes, and its classes' statics.
    pub fn instances(&self) -> &[Rc<Object>] {
        &self.instances
    }

    /// Every number in a field of the script's objects, in its statics and globals, and in names that it does not
    /// declare.
    pub fn find_variables(&self, variables: &mut Variables) {
        let mut search = Search { variables, count: 0, holder: 0 };
        for scope in &self.scopes.watched {
            search.holder = Rc::as_ptr(scope) as usize;
            search.in_fields(&scope.variables.borrow(), 0, &|name| name.to_owned(), MOST_DEPTH);
        }
        for object in self.instances.iter().chain([&self.undeclared]) {
            search.holder = Rc::as_ptr(object) as usize;
            let path = |name: &str| path_of(object, name).to_string();
            search.in_fields(&object.fields.borrow(), 0, &path, MOST_DEPTH);
        }
        let count = search.count;
        variables.found.truncate(count);
        variables.keys.truncate(count);
    }

    /// Sets a number by the name that [`Self::find_variables`] gives it.
    pub fn set_variable(&self, name: &str, number: f64) {
        let in_object = |object: &Rc<Object>| {
            let path = name.strip_prefix(&**object.label.borrow());
            path.is_some_and(|path| set_in(&object.fields, path.trim_start_matches('.'), number))
        };
        _ = self.scopes.watched.iter().any(|scope| set_in(&scope.variables, name, number))
            || self.instances.iter().any(in_object);
    }
}

/// Gives whether the path leads to a number.
fn set_in(fields: &RefCell<Slots<Value>>, path: &str, number: f64) -> bool {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    let Some(index) = fields.borrow().index_of(name) else { return false };
    let old = fields.borrow()[index].1.clone();
    *fields.borrow_mut().value_mut(index) = match (old, part_named(rest)) {
        (Value::Number(_, width), _) => Value::number(number, width),
        (Value::Vector(mut vector), Some(part)) => {
            vector.parts[part] = number as f32;
            Value::Vector(vector)
        }
        (Value::Object(held), _) if !rest.is_empty() => return set_in(&held.fields, rest, number),
        _ => return false,
    };
    true
}

struct Search<'a> {
    variables: &'a mut Variables,
    /// How many have been found so far.
    count: usize,
    holder: usize,
}

/// A number for the way to a value's part.
fn further(way: u64, part: usize) -> u64 {
    way.wrapping_mul(1009).wrapping_add(part as u64 + 1)
}

impl Search<'_> {
    fn in_fields(&mut self, fields: &[(Name, Value)], way: u64, path: &dyn Fn(&str) -> String, depth: u32) {
        for (index, (field, value)) in fields.iter().enumerate().take(MOST_VARIABLES) {
            let may_hold_number = !matches!(
                value,
                Value::Unseen(_) | Value::Null | Value::Bool(_) | Value::Text(_) | Value::Function(_)
            );
            if may_hold_number
                && !field.starts_with('$')
                && !field.starts_with(FRESH)
                && self.count < MOST_VARIABLES
            {
                self.in_value(value, further(way, index), &|| path(field), depth);
            }
        }
    }

    fn in_value(&mut self, value: &Value, way: u64, path: &dyn Fn() -> String, depth: u32) {
        match value {
            Value::Number(number, width) => self.add(way, path, *number, *width),
            Value::Unknown if depth == MOST_DEPTH => self.add(way, path, f64::NAN, Width::Float),
            Value::Vector(vector) => {
                let names = match vector.shape {
                    Shape::Two => "xy",
                    Shape::Three => "xyz",
                    Shape::Quaternion => "xyzw",
                    Shape::Colour => "rgba",
                };
                for (part, name) in names.chars().enumerate() {
                    let path = || format!("{}.{name}", path());
                    self.add(further(way, part), &path, vector.parts[part].into(), Width::Float);
                }
            }
            Value::Object(held) if is_plain_data(held) && depth > 0 => {
                self.in_fields(&held.fields.borrow(), way, &|name| format!("{}.{name}", path()), depth - 1);
            }
            Value::List(list) => {
                if let Some(head @ Value::Object(held)) = list.items.borrow().first()
                    && &*held.kind == LITERAL
                    && Rc::ptr_eq(
                        self.variables.heads.entry((self.holder, way)).or_insert_with(|| held.clone()),
                        held,
                    )
                {
                    self.in_value(head, further(way, 500), &|| format!("{}[0]", path()), depth);
                }
                let keys = list.keys.as_ref().map(|keys| keys.borrow());
                for (part, item) in list.items.borrow().iter().take(MOST_ITEMS).enumerate() {
                    let Value::Number(number, width) = item else { continue };
                    let path = || match keys.as_ref().and_then(|keys| keys[part].word()) {
                        Some(key) => format!("{}[{key}]", path()),
                        None => format!("{}[{part}]", path()),
                    };
                    self.add(further(way, 500 + part), &path, *number, *width);
                }
            }
            _ => {}
        }
    }

    #[inline]
    fn add(&mut self, way: u64, path: &dyn Fn() -> String, value: f64, width: Width) {
        // Mostly it is where it was in the last frame.
        if self.variables.keys.get(self.count) != Some(&(self.holder, way)) {
            self.make_room(way, path);
        }
        let variable = &mut self.variables.found[self.count];
        (variable.value, variable.width) = (value, width);
        self.count += 1;
    }

    fn make_room(&mut self, way: u64, path: &dyn Fn() -> String) {
        let (Variables { found, keys, names, .. }, key) = (&mut *self.variables, (self.holder, way));
        found.truncate(self.count);
        keys.truncate(self.count);
        let name = names.entry(key).or_insert_with(|| path().into()).clone();
        found.push(Variable { name, value: f64::NAN, width: Width::Float });
        keys.push(key);
    }
}

/// Such as libGDX's `Vector2`. An instance of a class has its own entry.
fn is_plain_data(object: &Object) -> bool {
    object.class.as_ref().is_none_or(|class| class.is_struct)
}
