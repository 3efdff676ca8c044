//! Whatever has a place and a size: `Sprite`, `Actor`, `Rectangle`, `Circle`, a camera, or an unseen class like them.

use super::Libgdx;
use super::things::{
    self, ALPHA, HEIGHT, Part, RADIUS, ROTATION, SCALE_X, SCALE_Y, WIDTH, X, Y, Z, known, number,
};
use crate::script::machine::Machine;
use crate::script::value::{Object, Value};
use crate::script::words::join;
use std::rc::Rc;

/// In pixels: where an unseen thing is, on each axis.
const SOME_WAY_OFF: f64 = 240.0;

/// The parts that a method's arguments go to, and whether they are added.
pub fn changed_parts(method: &str) -> Option<(&'static [Part], bool)> {
    Some(match method {
        "setX" => (&[X], false),
        "setY" => (&[Y], false),
        "setPosition" | "setCenter" | "setOriginBasedPosition" => (&[X, Y], false),
        "setWidth" => (&[WIDTH], false),
        "setHeight" => (&[HEIGHT], false),
        "setRadius" => (&[RADIUS], false),
        "setSize" => (&[WIDTH, HEIGHT], false),
        "setBounds" => (&[X, Y, WIDTH, HEIGHT], false),
        "setRotation" => (&[ROTATION], false),
        "setScale" => (&[SCALE_X, SCALE_Y], false),
        "setAlpha" => (&[ALPHA], false),
        "translateX" => (&[X], true),
        "translateY" => (&[Y], true),
        "translate" | "moveBy" => (&[X, Y], true),
        "rotate" | "rotateBy" => (&[ROTATION], true),
        "scale" | "scaleBy" => (&[SCALE_X, SCALE_Y], true),
        "sizeBy" => (&[WIDTH, HEIGHT], true),
        _ => return None,
    })
}

pub fn read_part(method: &str) -> Option<Part> {
    Some(match method {
        "getX" => X,
        "getY" => Y,
        "getWidth" | "getRegionWidth" => WIDTH,
        "getHeight" | "getRegionHeight" => HEIGHT,
        "getRotation" => ROTATION,
        "getScaleX" => SCALE_X,
        "getScaleY" => SCALE_Y,
        _ => return None,
    })
}

/// The parts that a shape's constructor and its `set` take.
pub fn shape_parts(kind: &str) -> Option<&'static [Part]> {
    match kind {
        "Rectangle" => Some(&[X, Y, WIDTH, HEIGHT]),
        "Circle" => Some(&[X, Y, RADIUS]),
        _ => None,
    }
}

/// Left, bottom, right and top. A circle counts as its square.
fn edges(shape: &Object) -> [f32; 4] {
    let [x, y, width, height, radius] = [X, Y, WIDTH, HEIGHT, RADIUS].map(|part| part.of(shape));
    if &*shape.kind == "Circle" {
        [x - radius, y - radius, x + radius, y + radius]
    } else {
        [x, y, x + width, y + height]
    }
}

pub fn overlaps(arguments: [Option<&Rc<Object>>; 2]) -> Value {
    let [Some(a), Some(b)] = arguments else { return Value::Bool(false) };
    // A shape that another file places is some way off.
    if [a, b].iter().any(|shape| shape_parts(&shape.kind).is_none() || shape.has(things::UNASSUMED)) {
        return Value::Bool(false);
    }
    let (a, b) = (edges(a), edges(b));
    Value::Bool(a[0] < b[2] && a[2] > b[0] && a[1] < b[3] && a[3] > b[1])
}

impl Libgdx {
    pub(super) fn call_sprite(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        if let Some(part) = read_part(method) {
            let is_unseen =
                object.class.is_none() && &*object.kind != "Sprite" && shape_parts(&object.kind).is_none();
            if is_unseen && matches!(part, X | Y) && !part.is_set(object) {
                let name = join(&object.label.borrow(), &format!("{method}()"));
                part.store(object, machine.assume_number(&name, SOME_WAY_OFF) as f32);
            }
            return Some(known(part.of(object)));
        }
        let this = Value::Object(object.clone());
        let shape = shape_parts(&object.kind);
        match (method, arguments) {
            ("translate", _) if things::is_camera(object) => {
                let position = self.inner_vector(machine, object, "position");
                let change = self.leading_vector(machine, arguments, 3).0;
                for (part, change) in [X, Y, Z].into_iter().zip(change) {
                    self.add(machine, &position, part, change);
                }
            }
            ("rotate", [_, _, ..]) => {
                let angle = arguments.iter().find(|argument| matches!(argument, Value::Number(..)));
                let angle = number(machine, angle);
                self.add(machine, object, ROTATION, angle);
            }
            ("unproject" | "project", [point, ..]) => return Some(point.clone()),
            ("update" | "setToOrtho", _) if things::is_camera(object) => {}
            ("set", _) => self.change(machine, object, shape?, false, arguments),
            ("setColor", [_, _, _, alpha]) => {
                self.change(machine, object, &[ALPHA], false, std::slice::from_ref(alpha))
            }
            ("overlaps", [other]) => return Some(overlaps([Some(object), other.object()])),
            ("contains", _) if shape.is_some() => {
                let ([x, y, _], [left, bottom, right, top]) =
                    (self.leading_vector(machine, arguments, 2).0, edges(object));
                return Some(Value::Bool(left <= x && x <= right && bottom <= y && y <= top));
            }
            ("getBoundingRectangle", []) => {
                let bounds = machine.new_object("Rectangle", "");
                for part in [X, Y, WIDTH, HEIGHT] {
                    part.store(&bounds, part.of(object));
                }
                return Some(Value::Object(bounds));
            }
            ("draw", [_, ..]) if matches!(&*object.kind, "Sprite") || machine.is_a(&this, "Sprite") => {
                self.screen.draw_sprite(machine, object);
            }
            _ => {
                let (parts, adds) = changed_parts(method)?;
                self.change(machine, object, parts, adds, arguments);
                if method == "setCenter" {
                    X.store(object, X.of(object) - WIDTH.of(object) / 2.0);
                    Y.store(object, Y.of(object) - HEIGHT.of(object) / 2.0);
                }
            }
        }
        Some(this)
    }

    /// One number serves all the parts, and an object gives its own.
    pub(super) fn change(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        parts: &[Part],
        adds: bool,
        arguments: &[Value],
    ) {
        let source = match arguments.first() {
            Some(Value::Unseen(path)) if arguments.len() == 1 && parts == [X, Y] => {
                Some(self.adopt(machine, path, "Vector2"))
            }
            first => first.and_then(Value::object).cloned(),
        };
        if let Some(source) = &source
            && things::is_vector(source)
        {
            things::place(machine, source);
        }
        for (index, part) in parts.iter().enumerate() {
            let value = match &source {
                Some(source) if index < 2 || arguments.len() == 1 => part.of(source),
                _ => number(machine, arguments.get(index).or(arguments.last())),
            };
            self.put(machine, object, *part, if adds { part.of(object) + value } else { value });
        }
    }

    /// A vector that an engine's object has as a field.
    pub(super) fn inner_vector(&self, machine: &mut Machine, owner: &Rc<Object>, name: &str) -> Rc<Object> {
        if let Some(Value::Object(vector)) = owner.get(name) {
            return vector;
        }
        let is_camera = things::is_camera(owner);
        let label = format!("{}.{name}", owner.label.borrow());
        let vector = machine.new_object(if is_camera { "Vector3" } else { "Vector2" }, &label);
        let value = Value::Object(vector.clone());
        if is_camera {
            self.screen.watch(&value, "camera.position", None);
        }
        owner.set(name, value);
        vector
    }
}
