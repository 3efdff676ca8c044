//! What a player sees: the things that the script's objects hold, and whatever is drawn.

use super::has_word;
use super::survey::Mentions;
use super::things::{self, ALPHA, HEIGHT, Part, RADIUS, ROTATION, SCALE_X, SCALE_Y, TIME, WIDTH, X, Y};
use crate::script::machine::{Machine, Reading, Sight};
use crate::script::syntax::{Name, Span};
use crate::script::value::{List, Object, Value};
use crate::text::Unit;
use std::cell::RefCell;
use std::rc::Rc;

const MOST_THINGS: usize = 48;
const MOST_DRAWS: usize = 24;
const MOST_LISTS: usize = 8;
/// A new reading waits for a time at which a frame ends at all the usual rates. Otherwise the machines would
/// differ in its first value, only because their first frames differ in length.
const BEATS_PER_SECOND: f64 = 6.0;

#[derive(Default)]
pub struct Screen(RefCell<Shown>);

#[derive(Default)]
struct Shown {
    readings: Vec<Reading>,
    /// How many of the readings are given out, and the beat at which that was last raised.
    published: (usize, Option<u64>),
    things: Vec<Thing>,
    draws: Vec<Draw>,
    lists: Vec<Spawns>,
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

/// A statement that draws. Of a crowd it follows the first, until one leaves and the first may be another.
struct Draw {
    start: usize,
    name: Name,
    parts: Parts,
    count: usize,
    last_count: usize,
    is_retired: bool,
}

/// How many things have been added to a list.
struct Spawns {
    list: Rc<List>,
    length: usize,
    reading: usize,
}

pub fn join(owner: &str, name: &str) -> Name {
    if owner.is_empty() { name.into() } else { format!("{owner}.{name}").into() }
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
    fn add_reading(&mut self, name: Name, (sight, unit): (Sight, Unit), value: f64) -> usize {
        self.readings.push(Reading { name, sight, unit, value, is_stepped: false, changed_at: None });
        self.readings.len() - 1
    }

    fn reading_of(&mut self, thing: usize, part: Part, value: f32) -> Option<usize> {
        let own = &self.things[thing];
        if let Some((_, index)) = own.parts.iter().find(|(known, _)| *known == part) {
            return Some(*index);
        }
        let (sight, unit) = part.sight()?;
        let is_stepped = matches!(&*own.object.kind, "Body" | "World");
        let unit = if is_stepped && unit == Unit::Pixel { Unit::Metre } else { unit };
        let index = self.add_reading(join(&own.name, part.name()), (sight, unit), value.into());
        self.readings[index].is_stepped = is_stepped;
        self.things[thing].parts.push((part, index));
        Some(index)
    }

    fn find(&self, object: &Rc<Object>) -> Option<usize> {
        self.things.iter().position(|thing| Rc::ptr_eq(&thing.object, object))
    }

    fn unused_name(&self, name: &str) -> Name {
        let names =
            || self.things.iter().map(|thing| &thing.name).chain(self.draws.iter().map(|draw| &draw.name));
        let mut unused: Name = name.into();
        let mut number = 1;
        while names().any(|known| *known == unused) {
            number += 1;
            unused = format!("{name}#{number}").into();
        }
        unused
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
        let name = shown.unused_name(name);
        shown.things.push(Thing { object: object.clone(), name, holder, parts: Vec::new() });
        // The others are read from their first change on.
        let mut bases = object.class.iter().flat_map(|class| &class.bases);
        let is_actor = bases.any(|base| matches!(&**base, "Actor" | "Sprite" | "Image" | "Group"));
        let parts: &[Part] = match &*object.kind {
            _ if object.get(things::UNASSUMED).is_some() => &[],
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
                    self.watch_list(list, &join(name, field));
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

    fn watch_list(&self, list: &Rc<List>, name: &str) {
        let shown = &mut *self.0.borrow_mut();
        if shown.lists.len() < MOST_LISTS
            && list.keys.is_none()
            && !has_word(name, &["remove", "delete", "dead"])
        {
            let reading = shown.add_reading(join(name, "add()"), (Sight::Count, Unit::None), 0.0);
            shown.lists.push(Spawns { list: list.clone(), length: list.items.borrow().len(), reading });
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
            shown.readings[index].changed_at = Some(span.clone());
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
        let shown = &mut *self.0.borrow_mut();
        let start = machine.span.start;
        let index = match shown.draws.iter().position(|draw| draw.start == start) {
            Some(index) => index,
            None if shown.draws.len() >= MOST_DRAWS => return,
            None => {
                let name = shown.unused_name(name);
                shown.draws.push(Draw {
                    start,
                    name,
                    parts: Vec::new(),
                    count: 0,
                    last_count: 0,
                    is_retired: false,
                });
                shown.draws.len() - 1
            }
        };
        let draw = &mut shown.draws[index];
        draw.count += 1;
        if draw.count > 1 || draw.is_retired {
            return;
        }
        for (part, value) in parts {
            let draw = &shown.draws[index];
            match (draw.parts.iter().find(|(known, _)| *known == part), part.sight()) {
                (Some((_, reading)), _) => {
                    let reading = &mut shown.readings[*reading];
                    if reading.value != f64::from(value) {
                        machine.log_write(
                            &reading.name,
                            &things::known(reading.value as f32),
                            &things::known(value),
                        );
                        reading.value = value.into();
                        reading.changed_at = Some(machine.span.clone());
                    }
                }
                (None, Some(sight)) if !value.is_nan() => {
                    let reading = shown.add_reading(join(&draw.name, part.name()), sight, value.into());
                    shown.draws[index].parts.push((part, reading));
                }
                (None, _) => {}
            }
        }
    }

    pub fn end_frame(&self, time: f64) {
        let Shown { readings, published, things, draws, lists } = &mut *self.0.borrow_mut();
        let beat = Some((time * BEATS_PER_SECOND + 1e-6) as u64);
        if beat != published.1 {
            *published = (readings.len(), beat);
        }
        for thing in things {
            if let Some((owner, field)) = &thing.holder
                && let Some(Value::Object(object)) = owner.get(field)
            {
                thing.object = object;
            }
            for (part, reading) in &thing.parts {
                readings[*reading].value = part.of(&thing.object).into();
            }
        }
        for draw in draws {
            draw.is_retired |= draw.last_count > 1 && draw.count < draw.last_count;
            draw.last_count = std::mem::take(&mut draw.count);
        }
        for spawns in lists {
            let length = spawns.list.items.borrow().len();
            readings[spawns.reading].value += length.saturating_sub(spawns.length) as f64;
            spawns.length = length;
        }
    }

    pub fn read(&self, readings: &mut Vec<Reading>) {
        let shown = self.0.borrow();
        for reading in &shown.readings[..shown.published.0] {
            readings.push(Reading {
                name: reading.name.clone(),
                changed_at: reading.changed_at.clone(),
                ..*reading
            });
        }
    }
}
