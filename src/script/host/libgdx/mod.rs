//! libGDX: one `render` for each frame, with no fixed step but what the script makes itself.

mod box2d;
mod entry;
mod fields;
mod input;
mod maths;
mod screen;
mod sprites;
mod stage;
mod survey;
#[cfg(test)]
mod tests;
mod things;
mod vectors;

use crate::script::machine::{Call, Host, Machine, Reading};
use crate::script::syntax::{Name, Type, Width};
use crate::script::value::{Object, Value};
use crate::script::words::{has_word, is_delta_name, last_word};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use things::{Part, known, number};

/// In pixels: the size that a desktop launcher begins with.
const WINDOW: [i32; 2] = [640, 480];
/// What the system's clocks show at the start. Scripts count on a time long after 0.
const CLOCK_START_SECONDS: f64 = 1000.0;
const MOST_ADOPTED: usize = 64;

#[derive(Default)]
pub struct Libgdx {
    delta: Cell<f32>,
    /// The end of the present frame.
    time: Cell<f64>,
    frames: Cell<u32>,
    callbacks: RefCell<Vec<Rc<entry::Callback>>>,
    /// The `this` of the script's bare statements.
    bare: RefCell<Option<Value>>,
    /// Whether a `Game` leaves `render` to its base.
    renders_screen: Cell<bool>,
    reached: RefCell<Rc<survey::Mentions>>,
    /// Screens and actors that are not watched yet.
    newcomers: RefCell<Vec<Value>>,
    /// The objects made for undeclared names that are used as the engine's types are.
    adopted: RefCell<Vec<(Name, Rc<Object>)>>,
    input: input::Input,
    physics: box2d::Physics,
    screen: screen::Screen,
    stage: stage::Stage,
}

impl Libgdx {
    fn adopted(&self, path: &str) -> Option<Rc<Object>> {
        self.adopted.borrow().iter().find(|(known, _)| **known == *path).map(|(_, object)| object.clone())
    }

    fn adopt(&self, machine: &mut Machine, path: &Name, kind: &str) -> Rc<Object> {
        if let Some(object) = self.adopted(path) {
            return object;
        }
        let object = machine.new_object(kind, path);
        if things::is_vector(&object) && !path.ends_with(".Zero") {
            object.set(things::UNASSUMED, Value::Text(path.clone()));
        }
        if self.adopted.borrow().len() < MOST_ADOPTED {
            self.adopted.borrow_mut().push((path.clone(), object.clone()));
            if !things::is_vector(&object) || screen::is_place(path, &self.reached.borrow()) {
                self.screen.watch(&Value::Object(object.clone()), path, None);
            } else {
                machine.set_undeclared(path, Value::Object(object.clone()));
            }
        }
        object
    }

    /// The object that a value stands for, if it has one yet.
    fn resolve(&self, value: &Value) -> Option<Rc<Object>> {
        match value {
            Value::Unseen(path) => self.adopted(path),
            _ => value.object().cloned(),
        }
    }

    fn clock(&self, ticks_a_second: f64) -> f64 {
        ((CLOCK_START_SECONDS + self.time.get()) * ticks_a_second).floor()
    }

    /// A call on a class of the engine or of Java, which is known by its last name.
    fn call_static(&self, machine: &mut Machine, class: &str, call: &Call) -> Option<Value> {
        let arguments = &call.arguments[..];
        let long = |value: f64| Value::number(value, Width::Long);
        Some(match (class, call.method) {
            (_, "getDeltaTime" | "getRawDeltaTime") => Value::float(self.delta.get()),
            ("graphics", "getFramesPerSecond") => {
                Value::int((1.0 / self.delta.get().max(0.001)).round() as i32)
            }
            ("graphics", "getFrameId") => long(self.frames.get().into()),
            ("graphics", "getWidth") => Value::int(WINDOW[0]),
            ("graphics", "getHeight") => Value::int(WINDOW[1]),
            ("gl" | "gl20" | "ScreenUtils", _) | ("app", "log" | "debug") | ("out", "println") => Value::Null,
            ("input", method) => self.input.call(machine, method, arguments)?,
            ("TimeUtils" | "System", "nanoTime") => long(self.clock(1e9)),
            ("TimeUtils", "millis") | ("System", "currentTimeMillis") => long(self.clock(1e3)),
            ("TimeUtils", "timeSinceNanos") => long(self.clock(1e9) - machine.number(arguments.first()?)?),
            ("TimeUtils", "timeSinceMillis") => long(self.clock(1e3) - machine.number(arguments.first()?)?),
            ("TimeUtils", "nanosToMillis") => long(machine.number(arguments.first()?)? / 1e6),
            ("TimeUtils", "millisToNanos") => long(machine.number(arguments.first()?)? * 1e6),
            ("MathUtils" | "random", method) => maths::call(machine, method, arguments)?,
            ("Intersector", "overlaps") => {
                sprites::overlaps([0, 1].map(|index| arguments.get(index)?.object()))
            }
            ("Timer", "schedule") => self.schedule(machine, arguments)?,
            _ => return None,
        })
    }

    fn call_object(&self, machine: &mut Machine, object: &Rc<Object>, call: &Call) -> Option<Value> {
        let (method, arguments) = (call.method, &call.arguments[..]);
        match (&*object.kind, method) {
            _ if things::is_vector(object) => self.call_vector(machine, object, method, arguments),
            ("Body", _) => self.call_body(machine, object, method, arguments),
            ("World", _) => self.call_world(machine, object, method, arguments),
            ("Stage", _) => self.call_stage(machine, object, method, arguments),
            ("Random" | "RandomXS128", _) => maths::call(machine, method, arguments),
            ("Timer", "scheduleTask") => self.schedule(machine, arguments),
            ("InputMultiplexer", "addProcessor") => {
                self.input.add_processor(arguments.last()?);
                Some(Value::Null)
            }
            (_, "setScreen") if object.class.is_some() => {
                self.set_screen(machine, arguments.first()?);
                Some(Value::Null)
            }
            (_, "render") if arguments.is_empty() && machine.is_a(&call.target, "Game") => {
                self.render_screen(machine);
                Some(Value::Null)
            }
            ("SpriteBatch" | "Batch" | "ShapeRenderer" | "BitmapFont", _) => {
                self.screen.draw_call(machine, method, arguments);
                Some(Value::Null)
            }
            _ => self.call_sprite(machine, object, method, arguments).or_else(|| self.draw(machine, call)),
        }
    }

    fn call_unseen(&self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let path = match &call.target {
            Value::Unseen(path) => path.clone(),
            Value::Unknown | Value::Null if matches!(call.method, "step" | "createBody") => "world".into(),
            _ => return self.draw(machine, call),
        };
        if let Some(value) = self.call_static(machine, last_word(&path), call) {
            return Some(value);
        }
        match kind_of_unseen(&path, call) {
            Some(kind) => {
                let object = self.adopt(machine, &path, kind);
                self.call_object(machine, &object, call)
            }
            None => self.draw(machine, call),
        }
    }

    fn draw(&self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let is_drawn = self.screen.draw_call(machine, call.method, &call.arguments);
        is_drawn
            .then(|| if call.method == "getKeyFrame" { Value::Unseen("frame".into()) } else { Value::Null })
    }

    fn watch_newcomers(&self) {
        for newcomer in self.newcomers.take() {
            if let Some(object) = newcomer.object() {
                self.screen.watch_fields(&newcomer, &object.kind, &self.reached.borrow(), 0);
            }
        }
    }
}

/// The type of an undeclared name, from a method that is called on it.
fn kind_of_unseen(path: &str, call: &Call) -> Option<&'static str> {
    let name = last_word(path);
    let is_like_vector = has_word(name, &["pos", "loc", "vel", "speed", "dir", "acc", "vec", "tmp", "temp"]);
    Some(match call.method {
        "step" if call.arguments.len() == 3 => "World",
        "createBody" => "World",
        method if box2d::is_body_method(method) => "Body",
        "getPosition" if has_word(name, &["body"]) => "Body",
        "act" | "addActor" if has_word(name, &["stage"]) => "Stage",
        "mulAdd" | "scl" | "nor" | "lerp" | "cpy" | "len" | "dst" | "limit" => "Vector2",
        "add" | "sub" | "set" if is_like_vector => "Vector2",
        _ if name.starts_with(char::is_uppercase) || path.starts_with("Gdx.") => return None,
        "translate" if has_word(name, &["cam"]) => "Camera",
        method if sprites::changed_parts(method).is_some() => "Sprite",
        method if sprites::read_part(method).is_some() => "Actor",
        _ => return None,
    })
}

impl Host for Libgdx {
    fn start(&self, machine: &mut Machine) {
        self.start_roots(machine);
        self.watch_newcomers();
        self.screen.end_frame(self.time.get());
    }

    fn frame(&self, machine: &mut Machine, length: f64) {
        self.delta.set(length as f32);
        self.time.set(self.time.get() + length);
        self.input.send_events(machine);
        self.run_tasks(machine);
        let bare = self.bare.borrow().clone();
        if let Some(this) = bare {
            machine.run_statements(&this);
        }
        let callbacks = self.callbacks.borrow().clone();
        for callback in callbacks {
            callback.run(self, machine);
        }
        if self.renders_screen.get() {
            self.render_screen(machine);
        }
        if !self.reached.borrow().calls.contains("step") {
            self.physics.advance_unseen(machine, length as f32);
        }
        self.frames.set(self.frames.get() + 1);
        self.watch_newcomers();
        self.screen.end_frame(self.time.get());
    }

    fn read(&self, _: &Machine, readings: &mut Vec<Reading>) {
        self.screen.read(readings);
    }

    fn step(&self) -> f64 {
        self.physics.step.get().into()
    }

    fn get(&self, machine: &mut Machine, target: &Value, name: &str) -> Option<Value> {
        match target.word() {
            Some("Keys") => return Some(Value::int(self.input.code(name))),
            Some("MathUtils") => return maths::constant(name),
            _ => {}
        }
        let object = self.resolve(target)?;
        if let Some(part) = Part::of_field(&object, name) {
            if things::is_vector(&object) {
                things::place(machine, &object);
            }
            return Some(known(part.of(&object)));
        }
        let is_camera = things::is_camera(&object);
        match name {
            "position" | "linearVelocity" if is_camera || &*object.kind == "BodyDef" => {
                Some(Value::Object(self.inner_vector(machine, &object, name)))
            }
            "viewportWidth" if is_camera => Some(Value::float(WINDOW[0] as f32)),
            "viewportHeight" if is_camera => Some(Value::float(WINDOW[1] as f32)),
            _ if object.class.is_some() && is_delta_name(name) => Some(Value::float(self.delta.get())),
            _ => None,
        }
    }

    fn set(&self, machine: &mut Machine, target: &Value, name: &str, value: &Value) -> bool {
        let object = match target {
            // The script may know it by another name, so only being on show gets it graded.
            Value::Unseen(path)
                if matches!(name, "x" | "y")
                    && has_word(last_word(path), &["pos", "loc", "bounds", "rect"]) =>
            {
                Some(self.adopt(machine, path, "Vector2"))
            }
            _ => self.resolve(target),
        };
        let Some(object) = object else { return false };
        let Some(part) = Part::of_field(&object, name) else { return false };
        if things::is_vector(&object) {
            things::place(machine, &object);
        }
        let value = number(machine, Some(value));
        self.put(machine, &object, part, value);
        true
    }

    fn call(&self, machine: &mut Machine, call: &mut Call) -> Option<Value> {
        if let Value::Vector(colour) = call.target {
            call.target = maths::change_colour(machine, colour.parts, call.method, &call.arguments)?;
            return Some(call.target.clone());
        }
        match self.resolve(&call.target) {
            Some(object) => self.call_object(machine, &object, call),
            None => self.call_unseen(machine, call),
        }
        .or_else(|| {
            let field = call.method.strip_prefix("get").filter(|_| call.arguments.is_empty())?;
            is_delta_name(field).then(|| Value::float(self.delta.get()))
        })
    }

    fn construct(&self, machine: &mut Machine, kind: &str, arguments: &[Value]) -> Option<Value> {
        match kind {
            "Vector2" | "Vector3" => {
                let place = if arguments.is_empty() {
                    [0.0; 3]
                } else {
                    self.leading_vector(machine, arguments, 3).0
                };
                return Some(things::new_vector(machine, kind, place));
            }
            "Color" if arguments.len() == 4 => return Some(maths::colour(machine, arguments)),
            "World" => self.set_gravity(machine, arguments),
            "InputMultiplexer" => {
                for processor in arguments {
                    self.input.add_processor(processor);
                }
            }
            "Rectangle" | "Circle" | "Sprite" | "BodyDef" | "Stage" | "Random" | "Texture"
            | "TextureRegion" | "SpriteBatch" | "ShapeRenderer" | "BitmapFont" | "OrthographicCamera"
            | "PerspectiveCamera" => {}
            _ => return None,
        }
        let object = machine.new_object(kind, "");
        if kind == "BodyDef" {
            object.set("type", Value::Null);
        }
        if let Some(parts) = sprites::shape_parts(kind) {
            let zero = [Value::int(0)];
            self.change(machine, &object, parts, false, if arguments.is_empty() { &zero } else { arguments });
        }
        Some(Value::Object(object))
    }

    fn stand_in(&self, machine: &mut Machine, _: &Value, kind: &Type, name: &Name, _: bool) -> Option<Value> {
        if !matches!(&*kind.name, "Vector2" | "Vector3" | "Rectangle" | "Circle") {
            return None;
        }
        let object = machine.new_object(&kind.name, name);
        object.set(things::UNASSUMED, Value::Text(name.clone()));
        Some(Value::Object(object))
    }
}
