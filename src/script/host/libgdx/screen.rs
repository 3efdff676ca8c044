//! What a player sees: the things that the script's objects hold, and whatever is drawn.

use super::survey::Mentions;
use super::things::{self, ALPHA, HEIGHT, Part, RADIUS, ROTATION, SCALE_X, SCALE_Y, TIME, WIDTH, X, Y};
use crate::script::host::display::{Aspect, Display};
use crate::script::machine::{Machine, Reading};
use crate::script::syntax::{Name, Span};
use crate::script::value::{Object, Value};
use crate::script::words::{has_word, join};
use crate::text::Unit;
use std::cell::RefCell;
use std::rc::Rc;

const MOST_THINGS: usize = 48;

#[derive(Default)]
pub struct Screen(RefCell<Shown>);

#[derive(Default)]
struct Shown {
    display: Display,
    things: Vec<Thing>,
}

/// Each part that is seen, with the index of its reading.
type Parts = Vec<(Part, usize)>;

struct Thing {
    object: Rc<Object>,
    name: Name,
    /// The field that holds it, which may be given another object.
    holder: Option<(Rc<Object>, Name)>,
    parts: Parts,
}

/// Whether a vector in this field is a place, and not a speed or a scratch value.
pub fn is_place(name: &str, reached: &Mentions) -> bool {
    let other = [
        "vel", "speed", "dir", "acc", "force", "tmp", "temp", "move", "delta", "step", "grav", "impulse",
        "diff",
    ];
    !has_word(name, &other)
        && (has_word(name, &["pos", "loc", "cent", "coord"])
            || (name.len() > 2 && !reached.overwrites.contains(name)))
}

impl Shown {
    fn reading_of(&mut self, thing: usize, part: Part, value: f32) -> Option<usize> {
        let own = &self.things[thing];
        if let Some((_, index)) = own.parts.iter().find(|(known, _)| *known == part) {
            return Some(*index);
        }
        let aspect = part.aspect()?;
        let is_stepped = matches!(&*own.object.kind, "Body" | "World");
        let unit = if is_stepped && aspect.unit == Unit::Pixel { Unit::Metre } else { aspect.unit };
        let index = self.display.add(&own.name, Aspect { unit, ..aspect }, value.into());
        self.display.readings[index].is_stepped = is_stepped;
        self.things[thing].parts.push((part, index));
        Some(index)
    }

    fn find(&self, object: &Rc<Object>) -> Option<usize> {
        self.things.iter().position(|thing| Rc::ptr_eq(&thing.object, object))
    }
}

impl Screen {
    pub fn watch(&self, value: &Value, name: &str, holder: Option<(Rc<Object>, Name)>) {
        let shown = &mut *self.0.borrow_mut();
        let Some(object) = value.object() else { return };
        let is_asset = object.class.is_none()
            && has_word(&object.kind, &["texture", "batch", "font", "sound", "music", "renderer", "bodydef"]);
        if is_asset || shown.things.len() >= MOST_THINGS || shown.find(object).is_some() {
            return;
        }
        let name = shown.display.claim_name(name);
        shown.things.push(Thing { object: object.clone(), name, holder, parts: Vec::new() });
        // The others are read from their first change on.
        let mut bases = object.class.iter().flat_map(|class| &class.bases);
        let is_actor = bases.any(|base| matches!(&**base, "Actor" | "Sprite" | "Image" | "Group"));
        let parts: &[Part] = match &*object.kind {
            _ if object.has(things::UNASSUMED) => &[],
            "Vector2" | "Vector3" | "Rectangle" | "Circle" | "Sprite" | "Body" => &[X, Y],
            "World" => &[TIME],
            _ if is_actor => &[X, Y],
            _ => &[],
        };
        for part in parts {
            shown.reading_of(shown.things.len() - 1, *part, part.of(object));
        }
    }

    /// Watches a script's object, and what it holds.
    pub fn watch_fields(&self, value: &Value, name: &str, reached: &Mentions, depth: usize) {
        let Some(owner) = value.object() else { return };
        if self.0.borrow().find(owner).is_some() || self.0.borrow().things.len() >= MOST_THINGS {
            return;
        }
        self.watch(value, name, None);
        for (field, value) in owner.fields.borrow().iter().filter(|(field, _)| !field.starts_with('$')) {
            match value {
                Value::Object(object) if object.class.is_some() && depth < 3 => {
                    self.watch_fields(value, &join(name, field), reached, depth + 1);
                }
                Value::Object(object) if things::is_vector(object) && !is_place(field, reached) => {}
                Value::Object(_) => {
                    self.watch(value, &join(name, field), Some((owner.clone(), field.clone())))
                }
                Value::List(list) => {
                    self.0.borrow_mut().display.watch_list(list, &join(name, field));
                    if let Some(first @ Value::Object(_)) = list.items.borrow().first()
                        && depth < 3
                    {
                        self.watch_fields(first, &format!("{}[0]", join(name, field)), reached, depth + 1);
                    }
                }
                _ => {}
            }
        }
    }

    pub fn note_change(&self, object: &Rc<Object>, part: Part, old: f32, span: &Span) {
        let shown = &mut *self.0.borrow_mut();
        let Some(thing) = shown.find(object) else { return };
        // What pushes a body is what moves it.
        let part = match part {
            _ if part == things::VELOCITY[0] || part == things::FORCE[0] => X,
            _ if part == things::VELOCITY[1] || part == things::FORCE[1] => Y,
            things::SPIN | things::TORQUE => ROTATION,
            _ => part,
        };
        if let Some(index) = shown.reading_of(thing, part, old) {
            shown.display.readings[index].changed_at = Some(span.clone());
        }
    }

    /// `None` for a passing value that no field holds.
    pub fn name_of(&self, object: &Rc<Object>, part: Part) -> Option<Name> {
        let shown = self.0.borrow();
        match shown.find(object) {
            Some(thing) => Some(join(&shown.things[thing].name, part.name())),
            None if object.label.borrow().is_empty() => None,
            None => Some(join(&object.label.borrow(), part.name())),
        }
    }

    pub fn draw_sprite(&self, machine: &mut Machine, sprite: &Rc<Object>) {
        if self.0.borrow().find(sprite).is_none() {
            let parts = [X, Y, ROTATION].map(|part| (part, part.of(sprite)));
            self.draw(machine, "sprite", parts.into_iter());
        }
    }

    /// A call of a batch, a font or a shape renderer. Gives whether it is one.
    pub fn draw_call(&self, machine: &mut Machine, method: &str, arguments: &[Value]) -> bool {
        let is_text =
            matches!(arguments.get(1), Some(Value::Text(_) | Value::Object(_))) || arguments.len() == 4;
        let (first, parts): (usize, &[Option<Part>]) = match (method, arguments.len()) {
            ("draw", 4..) if is_text => (2, &[Some(X), Some(Y)]),
            ("draw", 5) => (1, &[Some(X), Some(Y), Some(WIDTH), Some(HEIGHT)]),
            ("draw", 10 | 16) => {
                (1, &[Some(X), Some(Y), None, None, None, None, Some(SCALE_X), Some(SCALE_Y), Some(ROTATION)])
            }
            ("draw", 3..) => (1, &[Some(X), Some(Y)]),
            ("rect" | "ellipse", 4..) => (0, &[Some(X), Some(Y), Some(WIDTH), Some(HEIGHT)]),
            ("circle", 3..) => (0, &[Some(X), Some(Y), Some(RADIUS)]),
            ("line" | "rectLine" | "triangle" | "point" | "arc", 3..) => (0, &[Some(X), Some(Y)]),
            ("getKeyFrame", 1..) => (0, &[Some(TIME)]),
            ("setColor", 4) => (3, &[Some(ALPHA)]),
            _ => return false,
        };
        let label = arguments[0].object().map(|picture| picture.label.borrow().clone());
        let name = label.as_deref().filter(|label| !label.is_empty()).unwrap_or(method);
        let numbers = parts.iter().zip(&arguments[first..]).filter_map(|(part, value)| match value {
            Value::Number(number, _) => Some(((*part)?, *number as f32)),
            _ => Some(((*part)?, f32::NAN)),
        });
        self.draw(machine, name, numbers);
        true
    }

    fn draw(&self, machine: &mut Machine, name: &str, parts: impl Iterator<Item = (Part, f32)>) {
        let numbers = parts.filter_map(|(part, value)| Some((part.aspect()?, value.into())));
        self.0.borrow_mut().display.draw(machine, name, numbers);
    }

    pub fn end_frame(&self, time: f64) {
        let Shown { display, things } = &mut *self.0.borrow_mut();
        for thing in things {
            if let Some((owner, field)) = &thing.holder
                && let Some(Value::Object(object)) = owner.get(field)
            {
                thing.object = object;
            }
            for (part, reading) in &thing.parts {
                display.readings[*reading].value = part.of(&thing.object).into();
            }
        }
        display.end_frame(time);
    }

    pub fn read(&self, readings: &mut Vec<Reading>) {
        self.0.borrow().display.read(readings);
    }
}
