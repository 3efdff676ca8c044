//! `Rect`, whose numbers are whole, and `FRect`, whose numbers are 32-bit floats. A `Rect` cuts each number that it
//! is given toward 0, as pygame-ce does.

use super::vectors::{flatten, point};
use super::{Pygame, number, real, whole};
use crate::script::machine::{Call, Machine};
use crate::script::value::{Object, Shape, Value};
use crate::script::words::last_word;
use std::rc::Rc;

/// Left, top, width and height. NaN is unknown.
pub type Bounds = [f64; 4];

/// Each name of a place, with how many halves of the width and of the height it lies from the top left corner.
#[rustfmt::skip]
const ANCHORS: [(&str, [Option<u8>; 2]); 20] = [
    ("x", [Some(0), None]), ("y", [None, Some(0)]), ("left", [Some(0), None]), ("top", [None, Some(0)]),
    ("centerx", [Some(1), None]), ("centery", [None, Some(1)]), ("right", [Some(2), None]), ("bottom", [None, Some(2)]),
    ("center", [Some(1), Some(1)]), ("topleft", [Some(0), Some(0)]), ("midtop", [Some(1), Some(0)]),
    ("topright", [Some(2), Some(0)]), ("midleft", [Some(0), Some(1)]), ("midright", [Some(2), Some(1)]),
    ("bottomleft", [Some(0), Some(2)]), ("midbottom", [Some(1), Some(2)]), ("bottomright", [Some(2), Some(2)]),
    ("0", [Some(0), None]), ("1", [None, Some(0)]), ("pos", [Some(0), Some(0)]),
];

fn anchor(name: &str) -> Option<[Option<u8>; 2]> {
    ANCHORS.iter().find(|(known, _)| *known == name).map(|(_, halves)| *halves)
}

fn side(name: &str) -> Option<usize> {
    match name {
        "w" | "width" | "2" => Some(2),
        "h" | "height" | "3" => Some(3),
        _ => None,
    }
}

pub fn is_rect(object: &Object) -> bool {
    object.class.is_none() && matches!(&*object.kind, "Rect" | "FRect")
}

/// The rectangle that an instance is, if its class has `Rect` for a base.
pub fn inherited(object: &Object) -> Option<Rc<Object>> {
    object.get("$rect")?.object().cloned()
}

fn cut(rect: &Object, number: f64) -> f64 {
    if &*rect.kind == "Rect" { number.trunc() } else { number }
}

/// One of its numbers, in its own type.
fn part(rect: &Object, number: f64) -> Value {
    if &*rect.kind == "Rect" { whole(number) } else { real(number) }
}

pub fn bounds(rect: &Object) -> Bounds {
    match rect.fields.borrow().first() {
        Some((_, Value::Vector(vector))) => vector.parts.map(f64::from),
        _ => [f64::NAN; 4],
    }
}

pub fn store(rect: &Object, bounds: Bounds) {
    rect.set("$bounds", Value::vector(Shape::Quaternion, bounds.map(|number| cut(rect, number) as f32)));
}

/// Of a rectangle, a sprite, or numbers in any grouping that pygame takes.
pub fn bounds_of(machine: &mut Machine, values: &[Value]) -> Bounds {
    let numbers = match values {
        [sprite @ Value::Object(object)] if !is_rect(object) && !object.has("$rect") => {
            let rect = machine.get(sprite, "rect");
            flatten(machine, &[rect], 4)
        }
        _ => flatten(machine, values, 4),
    };
    std::array::from_fn(|index| numbers.get(index).copied().unwrap_or(f64::NAN))
}

/// `None` if it cannot be told.
pub fn overlap(a: Bounds, b: Bounds) -> Option<bool> {
    let is_apart = |axis: usize| a[axis] >= b[axis] + b[axis + 2] || b[axis] >= a[axis] + a[axis + 2];
    // Two stand-ins share a place only because neither's is known.
    if is_apart(0) || is_apart(1) || (a == b && super::stand_ins::is_at_usual_place(a)) {
        return Some(false);
    }
    a.iter().chain(&b).all(|number| !number.is_nan()).then_some(true)
}

pub fn get(rect: &Object, name: &str) -> Option<Value> {
    let own = bounds(rect);
    let along =
        |axis: usize, halves: u8| part(rect, own[axis] + cut(rect, own[axis + 2] * f64::from(halves) / 2.0));
    Some(match anchor(name) {
        Some([Some(x), Some(y)]) => Value::list(vec![along(0, x), along(1, y)]),
        Some([Some(x), None]) => along(0, x),
        Some([None, Some(y)]) => along(1, y),
        _ if name == "size" => Value::list(vec![part(rect, own[2]), part(rect, own[3])]),
        _ => part(rect, own[side(name)?]),
    })
}

/// The bounds with one of their named places or sizes set.
fn with(machine: &mut Machine, rect: &Object, mut own: Bounds, name: &str, value: &Value) -> Option<Bounds> {
    if let Some(halves) = anchor(name) {
        let is_point = halves.iter().all(Option::is_some);
        let place = if is_point { point(machine, value) } else { [number(machine, Some(value)); 2] };
        for axis in 0..2 {
            if let Some(halves) = halves[axis] {
                own[axis] = cut(rect, place[axis]) - cut(rect, own[axis + 2] * f64::from(halves) / 2.0);
            }
        }
    } else if name == "size" {
        [own[2], own[3]] = point(machine, value);
    } else {
        own[side(name)?] = number(machine, Some(value));
    }
    Some(own)
}

impl Pygame {
    /// With any places that the call names, as in `get_rect(center=…)`.
    pub(super) fn new_rect(
        &self,
        machine: &mut Machine,
        kind: &str,
        own: Bounds,
        call: Option<&Call>,
    ) -> Value {
        let rect = machine.new_object(kind, "");
        store(&rect, own);
        if let Some(call) = call {
            store(&rect, placed(machine, &rect, call));
        }
        self.note_new_rect(machine, &rect);
        Value::Object(rect)
    }

    pub(super) fn make_rect(&self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let size = super::screen::IMAGE_SIZE;
        Some(match call.method {
            "Rect" | "FRect" => {
                let own =
                    if call.arguments.is_empty() { [0.0; 4] } else { bounds_of(machine, &call.arguments) };
                // A rectangle whose size cannot be seen still has a place.
                let own = [own[0], own[1], or(own[2], size), or(own[3], size)];
                self.new_rect(machine, call.method, own, None)
            }
            // Pygame Zero's.
            "Actor" => {
                let [x, y] = call.argument(1, "pos").map_or([0.0; 2], |place| point(machine, place));
                self.new_rect(machine, "FRect", [x, y, size, size], Some(call))
            }
            _ => return None,
        })
    }

    /// What an instance has from the base `Rect`.
    pub(super) fn call_heir(&self, machine: &mut Machine, heir: &Rc<Object>, call: &Call) -> Option<Value> {
        if call.method != "base" {
            return self.call_rect(machine, &inherited(heir)?, call);
        }
        let bases = machine.lineage(heir.class.as_ref()).last()?.bases.clone();
        let kind = last_word(bases.first()?);
        let rect = self.make_rect(machine, &Call::new(Value::Null, kind, call.arguments.clone()))?;
        self.follow(rect.object()?, &heir.label.borrow());
        heir.set("$rect", rect);
        Some(Value::Null)
    }

    pub(super) fn set_rect(
        &self,
        machine: &mut Machine,
        rect: &Rc<Object>,
        name: &str,
        value: &Value,
    ) -> bool {
        let Some(new) = with(machine, rect, bounds(rect), name, value) else { return false };
        self.change_rect(machine, rect, new);
        true
    }

    pub(super) fn call_rect(&self, machine: &mut Machine, rect: &Rc<Object>, call: &Call) -> Option<Value> {
        let (own @ [x, y, width, height], arguments) = (bounds(rect), &call.arguments[..]);
        let truth = |truth: Option<bool>| Some(truth.map_or(Value::Unknown, Value::Bool));
        let pair = |machine: &mut Machine| {
            let numbers = flatten(machine, arguments, 2);
            [0, 1].map(|axis| cut(rect, numbers.get(axis).copied().unwrap_or(f64::NAN)))
        };
        let new = match call.method.strip_suffix("_ip").unwrap_or(call.method) {
            "copy" => own,
            "move" => {
                let [right, down] = pair(machine);
                [x + right, y + down, width, height]
            }
            "move_to" => placed(machine, rect, call),
            "inflate" | "scale_by" => {
                let [a, b] = if call.method.starts_with('i') {
                    pair(machine)
                } else {
                    [width, height].map(|size| size * (number(machine, arguments.first()) - 1.0))
                };
                [x - cut(rect, a / 2.0), y - cut(rect, b / 2.0), width + a, height + b]
            }
            "clamp" => {
                let outer = bounds_of(machine, arguments);
                let inside = |axis: usize| match outer[axis + 2] - own[axis + 2] {
                    _ if own[axis].is_nan() => own[axis],
                    room if room <= 0.0 => {
                        outer[axis] + cut(rect, outer[axis + 2] / 2.0) - cut(rect, own[axis + 2] / 2.0)
                    }
                    room => own[axis].max(outer[axis]).min(outer[axis] + room),
                };
                [inside(0), inside(1), width, height]
            }
            "update" => bounds_of(machine, arguments),
            "colliderect" => return truth(overlap(own, bounds_of(machine, arguments))),
            "collidepoint" => {
                let place = pair(machine);
                let is_hit = self.is_click_on(machine, place, [x, y]);
                return truth(overlap(own, [place[0], place[1], 0.001, 0.001]).map(|is_in| is_in || is_hit));
            }
            "contains" => {
                let [left, top, w, h] = bounds_of(machine, arguments);
                return truth(Some(left >= x && top >= y && left + w <= x + width && top + h <= y + height));
            }
            "collidelist" | "collidelistall" => {
                let others = machine.items(arguments.first()?).unwrap_or_default();
                machine.spend(others.len() as u64);
                let mut hits = (0..others.len())
                    .filter(|index| overlap(own, bounds_of(machine, &others[*index..=*index])) == Some(true))
                    .map(|index| whole(index as f64));
                let is_all = call.method.ends_with("all");
                return Some(if is_all {
                    Value::list(hits.collect())
                } else {
                    hits.next().unwrap_or(whole(-1.0))
                });
            }
            "draw" => return Some(Value::Null),
            _ => return None,
        };
        if call.method.ends_with("_ip") || call.method == "update" {
            self.change_rect(machine, rect, new);
            return Some(Value::Null);
        }
        Some(self.new_rect(machine, &rect.kind, new, None))
    }
}

fn placed(machine: &mut Machine, rect: &Object, call: &Call) -> Bounds {
    let mut own = bounds(rect);
    for (name, index) in &call.named {
        own = with(machine, rect, own, name, &call.arguments[*index]).unwrap_or(own);
    }
    own
}

/// The number, unless it is unknown.
pub fn or(number: f64, usual: f64) -> f64 {
    if number.is_nan() { usual } else { number }
}
