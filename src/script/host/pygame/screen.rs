//! Surfaces, and what is seen: the rectangles that last from frame to frame, and the numbers that are drawn with.

use super::rect::{self, Bounds, or};
use super::vectors::{flatten, point};
use super::{Pygame, number, real, whole};
use crate::script::host::display::{Aspect, Display};
use crate::script::machine::{Call, Machine, Sight, text_of};
use crate::script::syntax::Name;
use crate::script::value::{Object, Value};
use crate::script::words::{has_word, join, last_word};
use crate::text::Unit;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// In pixels: of a picture that is loaded, and of a window that another file opens.
pub const IMAGE_SIZE: f64 = 64.0;
pub const WINDOW_SIZE: [f64; 2] = [800.0, 600.0];
/// The value of a reading whose thing has left the game.
pub const GONE: f64 = f64::NEG_INFINITY;
/// A picture with one of these in its path fills the window.
const BACKDROP_WORDS: &[&str] = &["bg", "ground", "sky", "road", "floor", "fondo"];
const MOST_FOLLOWED: usize = 32;
/// Of the rectangles that one statement makes, and of one class's instances.
const MOST_ALIKE: usize = 2;
const NUMBER_SHOWN: Aspect = Aspect::new("number", Sight::Other, Unit::None);
const PLACE: [Aspect; 4] = [Aspect::X, Aspect::Y, Aspect::WIDTH, Aspect::HEIGHT];

#[derive(Default)]
pub struct Screen {
    pub display: RefCell<Display>,
    /// Since the last frame ended.
    pub has_drawn: Cell<bool>,
    window: RefCell<Option<Value>>,
    /// How many rectangles each statement has made.
    made: RefCell<FxHashMap<usize, usize>>,
    /// Those that are followed if they are still there at the frame's end.
    newcomers: RefCell<Vec<Rc<Object>>>,
    /// The start bytes of the statements that have drawn a rectangle that lasts, or the frame's own length.
    ignored: RefCell<FxHashSet<usize>>,
    /// The start bytes of the statements that have added something to a list.
    pub appenders: RefCell<FxHashSet<usize>>,
    followed: RefCell<Vec<Followed>>,
}

struct Followed {
    /// The index of the first of its readings.
    reading: usize,
    /// The frames in which it was made, and last moved.
    born: u32,
    moved: u32,
}

fn surface(machine: &mut Machine, [width, height]: [f64; 2]) -> Value {
    let surface = machine.new_object("Surface", "");
    rect::store(&surface, [0.0, 0.0, or(width, IMAGE_SIZE).trunc(), or(height, IMAGE_SIZE).trunc()]);
    Value::Object(surface)
}

pub fn get(surface: &Object, name: &str) -> Option<Value> {
    let [.., width, height] = rect::bounds(surface).map(whole);
    match name {
        "width" => Some(width),
        "height" => Some(height),
        "size" => Some(Value::list(vec![width, height])),
        _ => None,
    }
}

pub fn is_named_like_a_window(path: &str) -> bool {
    has_word(last_word(path), &["screen", "win", "display", "canvas"])
}

/// What a user would call it.
fn name_of(value: Option<&Value>, usual: &str) -> Name {
    let own = match value {
        Some(Value::Object(object)) => object.label.borrow().clone(),
        Some(Value::Unseen(name) | Value::Text(name)) => name.clone(),
        _ => Name::default(),
    };
    if own.is_empty() { usual.into() } else { own }
}

/// The index of the first of its readings.
fn reading_of(rect: &Object) -> Option<usize> {
    if let Value::Number(index, _) = rect.get("$reading")? { Some(index as usize) } else { None }
}

impl Pygame {
    pub(super) fn note_new_rect(&self, machine: &Machine, rect: &Rc<Object>) {
        let mut made = self.screen.made.borrow_mut();
        let count = made.entry(machine.span.start).or_default();
        *count += 1;
        if *count <= if self.has_looped() { 1 } else { MOST_ALIKE } {
            self.screen.newcomers.borrow_mut().push(rect.clone());
        }
        rect.set("$born", whole(self.time.frames.get().into()));
    }

    pub(super) fn follow(&self, rect: &Object, name: &str) {
        let (mut followed, born) = (self.screen.followed.borrow_mut(), self.time.frames.get());
        if reading_of(rect).is_none() && followed.len() < MOST_FOLLOWED {
            let mut display = self.screen.display.borrow_mut();
            followed.push(Followed { reading: display.readings.len(), born, moved: born });
            let name = display.claim_name(name);
            rect.set("$reading", whole(display.readings.len() as f64));
            for (aspect, value) in PLACE.into_iter().zip(rect::bounds(rect)).take(3) {
                display.add(&name, aspect, value);
            }
        }
    }

    /// A field of an instance is about to be set. A new rectangle there goes on where the old one was.
    pub(super) fn follow_field(&self, machine: &mut Machine, owner: &Rc<Object>, field: &str, value: &Value) {
        let Some(new) = value.object().filter(|new| rect::is_rect(new)) else { return };
        new.set("$kept", Value::Bool(true));
        let Some(Value::Object(old)) = owner.get(field) else {
            let alike = machine.instances().iter().filter(|other| other.kind == owner.kind);
            // Each later spawn is a little more behind on a slow machine.
            if alike
                .take(if self.has_looped() { 1 } else { MOST_ALIKE })
                .any(|other| Rc::ptr_eq(other, owner))
            {
                self.follow(new, &join(&owner.label.borrow(), field));
            }
            return;
        };
        if let (Some(reading), None) = (reading_of(&old), reading_of(new)) {
            old.set("$reading", Value::Null);
            new.set("$reading", whole(reading as f64));
            self.show_change(machine, new, rect::bounds(&old));
        }
    }

    pub(super) fn change_rect(&self, machine: &mut Machine, rect: &Object, new: Bounds) {
        let old = rect::bounds(rect);
        rect::store(rect, new);
        if number(machine, rect.get("$born").as_ref()) < f64::from(self.time.frames.get()) {
            rect.set("$kept", Value::Bool(true));
        }
        self.show_change(machine, rect, old);
    }

    fn show_change(&self, machine: &mut Machine, rect: &Object, old: Bounds) {
        let (new, mut display) = (rect::bounds(rect), self.screen.display.borrow_mut());
        let (first, frame) = (reading_of(rect), self.time.frames.get());
        let mut followed = self.screen.followed.borrow_mut();
        let own = followed.iter_mut().find(|own| Some(own.reading) == first);
        let own = own.filter(|own| display.readings[own.reading].value != GONE);
        // Where a thing is put at its birth is no motion.
        let is_born = own.as_ref().is_some_and(|own| own.born == frame);
        let first = own.map(|own| {
            own.moved = frame;
            own.reading
        });
        for index in (0..3).filter(|index| new[*index] != old[*index]) {
            let (before, after) = [old[index], new[index]]
                .map(|own| if own.fract() == 0.0 { whole(own) } else { real(own) })
                .into();
            let Some(reading) = first.and_then(|first| display.readings.get_mut(first + index)) else {
                machine.log_write(PLACE[index].name, &before, &after);
                continue;
            };
            machine.log_write(&reading.name, &before, &after);
            (reading.value, reading.changed_at) = (new[index], (!is_born).then(|| machine.span.clone()));
        }
    }

    pub(super) fn end_frame(&self, machine: &mut Machine) {
        self.screen.has_drawn.set(false);
        // This names the rectangles after the variables of the calls that are running.
        machine.wait_until(machine.now());
        for rect in self.screen.newcomers.take() {
            // The machine holds each object too.
            if Rc::strong_count(&rect) > 2 && !rect.has("$reading") {
                self.follow(&rect, &name_of(Some(&Value::Object(rect.clone())), "rect"));
            }
        }
        let mut display = self.screen.display.borrow_mut();
        // A spawned thing that is no longer moved has been taken away, and where it was left cannot be seen.
        let is_left =
            |own: &&Followed| own.born > 0 && own.moved > own.born && own.moved < self.time.frames.get();
        for own in self.screen.followed.borrow().iter().filter(is_left) {
            for reading in &mut display.readings[own.reading..own.reading + 3] {
                reading.value = GONE;
            }
        }
        display.end_frame(machine.now());
    }

    /// A rectangle that lasts is followed by itself, as a statement may draw another one in each frame.
    fn draw(&self, machine: &mut Machine, name: &str, aspects: &[Aspect], values: &[Value]) {
        let is_kept = |value: &Value| value.object().is_some_and(|rect| rect.has("$kept"));
        let mut ignored = self.screen.ignored.borrow_mut();
        if values.first().is_some_and(is_kept) {
            ignored.insert(machine.span.start);
        }
        // What is drawn before the first frame only makes a picture.
        if self.time.frames.get() > 0 && !ignored.contains(&machine.span.start) {
            self.screen.has_drawn.set(true);
            let numbers = match (values, aspects.len()) {
                ([place, size], 3) => {
                    point(machine, place).into_iter().chain([number(machine, Some(size))]).collect()
                }
                (_, wanted) => flatten(machine, values, wanted),
            };
            self.screen.display.borrow_mut().draw(machine, name, aspects.iter().copied().zip(numbers));
        }
    }

    pub(super) fn window(&self, machine: &mut Machine) -> Value {
        let mut window = self.screen.window.borrow_mut();
        window.get_or_insert_with(|| surface(machine, WINDOW_SIZE)).clone()
    }

    fn size_of(&self, machine: &mut Machine, value: Option<&Value>) -> [f64; 2] {
        let own = match value {
            Some(Value::Unseen(path)) if is_named_like_a_window(path) => self.window(machine),
            Some(own @ Value::Object(object)) if &*object.kind == "Surface" => own.clone(),
            _ => return [IMAGE_SIZE; 2],
        };
        own.object().map(|own| rect::bounds(own)).map_or(WINDOW_SIZE, |[.., width, height]| [width, height])
    }

    /// The functions of `display`, `image`, `transform` and `font`.
    pub(super) fn call_drawing(&self, machine: &mut Machine, module: &str, call: &Call) -> Option<Value> {
        let (arguments, first) = (&call.arguments[..], call.arguments.first());
        let size = match (module, call.method) {
            ("display", "set_mode") => {
                let size =
                    first.filter(|size| !matches!(size, Value::Unseen(_))).map(|size| point(machine, size));
                let size = size.filter(|[width, _]| *width > 0.0).unwrap_or(WINDOW_SIZE);
                self.screen.window.replace(Some(surface(machine, size)));
                return Some(self.window(machine));
            }
            ("display", "get_surface") => return Some(self.window(machine)),
            ("display", "Info") => return Some(Value::Unseen("screen".into())),
            (_, "Surface") => first.map_or([IMAGE_SIZE; 2], |size| point(machine, size)),
            ("image", "load")
                if first.and_then(text_of).is_some_and(|path| has_word(&path, BACKDROP_WORDS)) =>
            {
                WINDOW_SIZE
            }
            ("image", "load") => [IMAGE_SIZE; 2],
            ("transform", "scale" | "smoothscale") => point(machine, arguments.get(1)?),
            ("transform", method) => {
                if matches!(method, "rotate" | "rotozoom") {
                    self.draw(machine, &name_of(first, "image"), &[Aspect::ROTATION], arguments.get(1..2)?);
                }
                let factor = match method {
                    "scale2x" => 2.0,
                    "scale_by" | "smoothscale_by" | "rotozoom" => or(number(machine, arguments.last()), 1.0),
                    _ => 1.0,
                };
                self.size_of(machine, first).map(|size| size * factor)
            }
            (_, "Font" | "SysFont" | "Sound" | "Color") => {
                return Some(Value::Object(machine.new_object(call.method, "")));
            }
            ("display" | "mixer" | "music" | "font" | "mouse" | "key", method)
                if !method.starts_with("get") =>
            {
                return Some(Value::Null);
            }
            (_, "init" | "quit") => return Some(Value::Null),
            _ => return None,
        };
        Some(surface(machine, size))
    }

    pub(super) fn draw_shape(&self, machine: &mut Machine, module: &str, call: &Call) -> Value {
        // Pygame Zero's `screen.draw` takes no surface, and `gfxdraw` takes its colour last.
        let is_bare = matches!(&call.target, Value::Unseen(path) if path.starts_with("screen."));
        let first = if is_bare { 0 } else { 1 + usize::from(module == "draw") };
        let argument =
            |index: usize, name: &str| call.argument(first + index, name).cloned().unwrap_or_default();
        let shape =
            ["filled_", "aa"].iter().find_map(|style| call.method.strip_prefix(style)).unwrap_or(call.method);
        let round = [Aspect::X, Aspect::Y, Aspect::RADIUS];
        match shape {
            _ if module == "gfxdraw" => {
                self.draw(machine, shape, &PLACE[..2], call.arguments.get(1..).unwrap_or_default())
            }
            "circle" => self.draw(machine, shape, &round, &[argument(0, "center"), argument(1, "radius")]),
            "rect" | "ellipse" | "arc" => {
                let place = [argument(0, "rect")];
                self.draw(machine, &name_of(place.first(), shape), &PLACE, &place);
                let own = rect::bounds_of(machine, &place);
                return self.new_rect(machine, "Rect", own, None);
            }
            "line" => self.draw(machine, shape, &PLACE[..2], &[argument(1, "end_pos")]),
            "polygon" => self.draw(machine, shape, &PLACE[..2], &[argument(0, "points")]),
            _ => {}
        }
        Value::Unknown
    }

    /// The methods of a surface, a font or a sound. Anything unseen that has them is taken for one.
    pub(super) fn call_surface(&self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let (target, first) = (Some(&call.target), call.arguments.first());
        let is_engines = call.target.object().is_some_and(|own| own.class.is_none());
        Some(match call.method {
            "blit" => {
                self.draw(
                    machine,
                    &name_of(first, "image"),
                    &PLACE[..2],
                    &[call.argument(1, "dest")?.clone()],
                );
                Value::Null
            }
            "get_rect" | "get_frect" | "get_bounding_rect" => {
                let [width, height] = self.size_of(machine, target);
                let kind = if call.method == "get_frect" { "FRect" } else { "Rect" };
                self.new_rect(machine, kind, [0.0, 0.0, width, height], Some(call))
            }
            "get_width" => whole(self.size_of(machine, target)[0]),
            "get_height" | "get_linesize" => whole(self.size_of(machine, target)[1]),
            "get_size" | "size" => Value::list(self.size_of(machine, target).map(whole).to_vec()),
            "set_alpha" => {
                self.draw(machine, &name_of(target, "image"), &[Aspect::ALPHA], &call.arguments);
                Value::Null
            }
            "render" if call.arguments.len() >= 3 => {
                if let Some(shown) = first.and_then(Value::word).and_then(number_in) {
                    let length = self.last_frame_length(machine);
                    let is_delta = [shown, shown / 1000.0].iter().any(|own| (own - length).abs() < 0.0015);
                    if is_delta && !self.has_looped() {
                        self.screen.ignored.borrow_mut().insert(machine.span.start);
                    }
                    self.draw(machine, "text", &[NUMBER_SHOWN], &[Value::double(shown)]);
                }
                surface(machine, [IMAGE_SIZE, IMAGE_SIZE / 2.0])
            }
            "convert" | "convert_alpha" | "subsurface" | "copy" if is_engines || call.method != "copy" => {
                let size = self.size_of(machine, target);
                surface(machine, size)
            }
            "fill" | "set_colorkey" | "set_volume" => Value::Null,
            "play" | "stop" | "set_at" if is_engines => Value::Null,
            _ => return None,
        })
    }
}

/// The first number in a label, unless the label is about the frame itself.
fn number_in(text: &str) -> Option<f64> {
    if text.contains(':') && text.starts_with(|letter: char| letter.is_ascii_digit())
        || has_word(text, &["fps", "dt", "delta", "frame", "ms", "tick"])
    {
        return None;
    }
    text.split(|letter: char| !letter.is_ascii_digit() && letter != '.')
        .find_map(|digits| digits.parse().ok())
}
