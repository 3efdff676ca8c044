//! The numbers that a script keeps from frame to frame.

use super::Machine;
use super::objects::path_of;
use crate::script::syntax::{Name, Width};
use crate::script::value::{Object, Shape, Value};
use std::rc::Rc;

const MOST_VARIABLES: usize = 400;
/// Of a list of numbers.
const MOST_ITEMS: usize = 4;

pub struct Variable {
    /// Such as `speed`, `velocity.y` or `Enemy.hp`.
    pub name: Name,
    /// NaN if it is unknown.
    pub value: f64,
    pub width: Width,
}

impl Machine {
    /// The first few objects of the script's classes, and its classes' statics.
    pub fn instances(&self) -> &[Rc<Object>] {
        &self.instances
    }

    /// Every number in a field of the script's objects, in its statics and in names that it does not declare.
    pub fn variables(&self, found: &mut Vec<Variable>) {
        let mut names = self.variable_names.borrow_mut();
        for object in self.instances.iter().chain([&self.undeclared]) {
            for (index, (field, value)) in object.fields.borrow().iter().enumerate() {
                if found.len() >= MOST_VARIABLES {
                    return;
                }
                let mut add = |part: usize, suffix: [&str; 3], value: f64, width: Width| {
                    let name = names.entry((Rc::as_ptr(object) as usize, index, part));
                    let name =
                        name.or_insert_with(|| [&path_of(object, field), &*suffix.concat()].concat().into());
                    found.push(Variable { name: name.clone(), value, width });
                };
                if !field.starts_with('$') {
                    numbers_in(value, &mut add);
                }
            }
        }
    }
}

/// Takes a part's index, what follows the field's name, and the number.
type AddPart<'a> = &'a mut dyn FnMut(usize, [&str; 3], f64, Width);

fn numbers_in(value: &Value, add: AddPart) {
    match value {
        Value::Number(number, width) => add(0, [""; 3], *number, *width),
        Value::Unknown => add(0, [""; 3], f64::NAN, Width::Float),
        Value::Vector(vector) => {
            let names: &[&str] = match vector.shape {
                Shape::Two => &["x", "y"],
                Shape::Three => &["x", "y", "z"],
                Shape::Quaternion => &["x", "y", "z", "w"],
                Shape::Colour => &["r", "g", "b", "a"],
            };
            for (part, name) in names.iter().enumerate() {
                add(1 + part, [".", name, ""], vector.parts[part].into(), Width::Float);
            }
        }
        Value::Object(held) if is_plain_data(held) => {
            for (part, (name, value)) in held.fields.borrow().iter().enumerate() {
                if let (false, Value::Number(number, width)) = (name.starts_with('$'), value) {
                    add(10 + part, [".", name, ""], *number, *width);
                }
            }
        }
        Value::List(list) => {
            for (part, item) in list.items.borrow().iter().take(MOST_ITEMS).enumerate() {
                if let Value::Number(number, width) = item {
                    add(5 + part, ["[", &"0123"[part..=part], "]"], *number, *width);
                }
            }
        }
        _ => {}
    }
}

/// Such as libGDX's `Vector2`. An instance of a class has its own entry.
fn is_plain_data(object: &Object) -> bool {
    object.class.as_ref().is_none_or(|class| class.is_struct)
}
