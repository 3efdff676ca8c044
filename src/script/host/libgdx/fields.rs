//! Java has no Inspector. A field begins at 0, and is assumed only where code that cannot be seen would set it.

use super::survey::Mentions;
use super::things::{self, HEIGHT, USUAL_SIZE, USUAL_VECTOR, WIDTH, X, Y, Z};
use super::{Libgdx, has_word};
use crate::script::machine::{Host, Machine};
use crate::script::syntax::{Class, Field, Width};
use crate::script::value::{Object, Value};

/// In an array of numbers that only the unseen fills.
const USUAL_ITEM: f64 = 15.0;

/// Takes back what the machine assumed of public numbers that the script sets itself.
pub fn clear(machine: &mut Machine, this: &Value, class: &Class, reached: &Mentions) {
    let Some(object) = this.object() else { return };
    for field in
        class.fields.iter().filter(|field| field.value.is_none() && reached.assigns.contains(&field.name))
    {
        if let Some(Value::Number(_, width)) = object.get(&field.name)
            && !has_word(&field.name, &["vel", "speed"])
        {
            object.set(&field.name, Value::Number(0.0, width));
            machine.assumptions.retain(|assumption| assumption.name != field.name);
        }
    }
}

impl Libgdx {
    /// For after the constructor and `create`.
    pub(super) fn assume_fields(
        &self,
        machine: &mut Machine,
        this: &Value,
        class: &Class,
        reached: &Mentions,
    ) {
        for field in class.fields.iter().filter(|field| !field.is_constant || field.value.is_none()) {
            let Some(value) = this.object().and_then(|object| object.get(&field.name)) else { continue };
            let is_unset = field.value.is_none() && !reached.assigns.contains(&field.name);
            machine.span = field.span.clone();
            match value {
                Value::Object(object) if object.class.is_none() => {
                    assume_parts(machine, &object, field, reached)
                }
                Value::Number(0.0, _) | Value::Null | Value::Bool(false) if is_unset => {
                    self.assume_field(machine, this, field)
                }
                Value::List(list)
                    if !reached.alters.contains(&field.name)
                        && !reached.calls.contains("fill")
                        && field.value.is_none() =>
                {
                    for item in list.items.borrow_mut().iter_mut() {
                        if let Value::Number(0.0, width) = *item {
                            *item = Value::number(machine.assume_number(&field.name, USUAL_ITEM), width);
                        }
                    }
                }
                Value::Unknown => self.assume_field(machine, this, field),
                _ => {}
            }
        }
    }

    fn assume_field(&self, machine: &mut Machine, this: &Value, field: &Field) {
        let name = &field.name;
        let value = match &*field.kind.name {
            kind @ ("int" | "long" | "float" | "double") => {
                let number = machine.number(&Value::Unseen(name.clone())).unwrap_or_default();
                match kind {
                    "int" | "long" => Value::number(number.ceil(), Width::Int),
                    _ => Value::float(number as f32),
                }
            }
            "boolean" => Value::Unseen(name.clone()),
            _ if !field.kind.arguments.is_empty() => return,
            kind => self
                .stand_in(machine, this, &field.kind, name, true)
                .unwrap_or_else(|| Value::Object(machine.new_object(kind, name))),
        };
        machine.set(this, name, value);
    }
}

/// The parts that came from the unseen, and a velocity that only the unseen can change from 0.
fn assume_parts(machine: &mut Machine, object: &Object, field: &Field, reached: &Mentions) {
    let name = &field.name;
    for (part, usual) in
        [X, Y, Z].into_iter().zip(USUAL_VECTOR).chain([(WIDTH, USUAL_SIZE), (HEIGHT, USUAL_SIZE)])
    {
        if part.of(object).is_nan() {
            part.store(
                object,
                machine.assume_number(&format!("{name}.{}", part.name()), usual.into()) as f32,
            );
        }
    }
    if things::is_vector(object)
        && has_word(name, &["vel", "speed", "dir"])
        && !reached.alters.contains(name)
        && things::stored_place(object) == [0.0; 3]
    {
        object.set(things::UNASSUMED, Value::Text(name.clone()));
    }
}
