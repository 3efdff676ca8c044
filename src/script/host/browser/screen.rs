//! What a player sees: the numbers that things are drawn with, and those that a library's objects hold.

use super::things::name_of;
use crate::order::sort_short;
use crate::script::host::display::{Aspect, Display};
use crate::script::machine::{Machine, Reading, Sight};
use crate::script::syntax::Name;
use crate::script::value::{Object, Value};
use crate::script::words::join;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

/// One statement often draws the background, the player and the enemies in turn, so it has several to follow.
const MOST_OF_A_STATEMENT: usize = 3;
/// A later shot is later by the sum of all waits before it, which the count of shots shows better.
const MOST_OF_A_NAME: usize = 2;
const MOST_DRAWS: usize = 400;
/// Past the first of these, a number is read only once it has changed, as most of a picture stands still.
const MOST_STILL_READINGS: usize = 40;
const MOST_READINGS: usize = 120;
/// In seconds: the longest rest between two changes that is taken for a fixed step.
const LONGEST_STEP: f64 = 0.055;
/// How many such rests show that fixed steps move a number.
const FEWEST_RESTS: u32 = 8;

#[derive(Default)]
pub struct Screen(RefCell<Shown>);

#[derive(Default)]
struct Shown {
    display: Display,
    names: Names,
    /// By the statement's first byte.
    draws: FxHashMap<usize, Draws>,
    /// By the object's address. It is held, so that no other gets that address.
    things: FxHashMap<*const Object, (Rc<Object>, Followed)>,
    /// How many things of each name are followed.
    namesakes: FxHashMap<Name, usize>,
    /// For each reading.
    rhythms: Vec<Rhythm>,
    /// Each list that has been added to, when that last was, and whether it counted then.
    lists: FxHashMap<Name, (f64, bool)>,
    step: f64,
}

#[derive(Default)]
struct Draws {
    followed: Vec<Followed>,
    count: usize,
    last_count: usize,
    /// Once one of a crowd has left, the first few may be others.
    is_retired: bool,
}

/// Each number has its last value, and the index of its reading once it has one.
struct Followed {
    name: Name,
    numbers: Vec<(Aspect, f64, Option<usize>)>,
}

#[derive(Clone, Default)]
struct Rhythm {
    value: f64,
    changed_at: f64,
    rests: u32,
}

/// How often each name has been given.
#[derive(Default)]
struct Names(FxHashMap<Name, usize>);

impl Names {
    /// As `Display::claim_name`, but a picture has hundreds of the same name, so it does not search.
    fn claim(&mut self, name: Name) -> Name {
        let count = self.0.entry(name.clone()).or_default();
        *count += 1;
        if *count == 1 { name } else { format!("{name}#{count}").into() }
    }
}

impl Followed {
    fn new(name: Name) -> Self {
        Self { name, numbers: Vec::new() }
    }

    /// The index of the reading, if the number has one by now.
    fn reading(&mut self, display: &mut Display, aspect: Aspect, old: f64, new: f64) -> Option<usize> {
        let index = self.numbers.iter().position(|(own, ..)| own.name == aspect.name).unwrap_or_else(|| {
            self.numbers.push((aspect, old, None));
            self.numbers.len() - 1
        });
        let (_, last, reading) = &mut self.numbers[index];
        let is_still = *last == new
            && (display.readings.len() >= MOST_STILL_READINGS || aspect.sight != Sight::Position);
        if reading.is_none() && !last.is_nan() && !is_still && display.readings.len() < MOST_READINGS {
            *reading = Some(display.add(&self.name, aspect, *last));
        }
        *last = new;
        *reading
    }
}

impl Screen {
    /// The running statement draws something with these numbers. Those that are unknown are NaN.
    pub fn draw(
        &self,
        machine: &mut Machine,
        name: impl FnOnce() -> Name,
        numbers: &mut dyn Iterator<Item = (Aspect, f64)>,
    ) {
        let Shown { display, names, draws, .. } = &mut *self.0.borrow_mut();
        if draws.len() >= MOST_DRAWS && !draws.contains_key(&machine.span.start) {
            return;
        }
        let draws = draws.entry(machine.span.start).or_default();
        draws.count += 1;
        if draws.count > MOST_OF_A_STATEMENT || draws.is_retired {
            return;
        }
        if draws.followed.len() < draws.count {
            draws.followed.push(Followed::new(names.claim(name())));
        }
        for (aspect, value) in numbers {
            if let Some(reading) = draws.followed[draws.count - 1].reading(display, aspect, value, value) {
                display.change(machine, reading, value);
            }
        }
    }

    /// A number of an object that is always on show. With `is_stepped`, no statement changes it, but physics does.
    pub fn change(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        aspect: Aspect,
        [old, new]: [f64; 2],
        is_stepped: bool,
    ) {
        let shown = &mut *self.0.borrow_mut();
        let Some(reading) = shown.reading_of(object, aspect, old, new) else { return };
        if is_stepped {
            shown.display.readings[reading].value = new;
            shown.display.readings[reading].is_stepped = true;
        } else {
            shown.display.change(machine, reading, new);
        }
    }

    /// The running statement sets going what will change this number.
    pub fn push(&self, machine: &Machine, object: &Rc<Object>, aspect: Aspect, value: f64) {
        let shown = &mut *self.0.borrow_mut();
        // No number equals NaN, so this one does not count as still.
        if let Some(reading) = shown.reading_of(object, aspect, value, f64::NAN) {
            shown.display.readings[reading].changed_at = Some(machine.span.clone());
        }
    }

    /// Reads a number from the start on, so that the moment at which it sets off is seen.
    pub fn follow(&self, object: &Rc<Object>, aspect: Aspect, value: f64) {
        self.0.borrow_mut().reading_of(object, aspect, value, f64::NAN);
    }

    /// An object may be set up before a variable gives it its name.
    pub fn rename_things(&self) {
        let Shown { display, names, things, namesakes, .. } = &mut *self.0.borrow_mut();
        let mut all: Vec<_> = things.values_mut().collect();
        sort_short(&mut all, |(_, followed)| followed.numbers.first().and_then(|number| number.2));
        for (object, followed) in all {
            let name = name_of(object);
            if followed.name.split('#').next() != Some(&name) {
                if let Some(count) = followed.name.split('#').next().and_then(|old| namesakes.get_mut(old)) {
                    *count = count.saturating_sub(1);
                }
                followed.name = names.claim(name);
                for (aspect, reading) in followed.numbers.iter().filter_map(|own| Some((own.0, own.2?))) {
                    display.readings[reading].name = join(&followed.name, aspect.name);
                }
            }
        }
    }

    pub fn follows(&self, object: &Rc<Object>) -> bool {
        self.0.borrow().things.contains_key(&Rc::as_ptr(object))
    }

    pub fn count(&self, machine: &mut Machine, name: &str) {
        if machine.now() > 0.0 {
            self.0.borrow_mut().display.count(machine, name, 1.0);
        }
    }

    pub fn add_up(&self, machine: &mut Machine, name: &str, amount: f64, aspect: Aspect) {
        self.0.borrow_mut().display.add_up(machine, name, amount, aspect);
    }

    /// To add the same child again changes nothing.
    pub fn count_new(&self, machine: &mut Machine, name: &str, child: &Value, may_be_scratch: bool) {
        if let Some(child) = child.object().filter(|child| !child.has("$is_added")) {
            child.set("$is_added", Value::Bool(true));
            self.count_item(machine, name, may_be_scratch);
        }
    }

    /// The running statement adds a thing to a list. A list that is filled afresh in each frame is scratch.
    pub fn count_item(&self, machine: &mut Machine, name: &str, may_be_scratch: bool) {
        let now = machine.now();
        let counts = {
            let lists = &mut self.0.borrow_mut().lists;
            let (last, counts) = lists.entry(name.into()).or_insert((f64::NEG_INFINITY, true));
            if *last != now {
                (*last, *counts) = (now, !may_be_scratch || now - *last > LONGEST_STEP);
            }
            *counts
        };
        if counts {
            self.count(machine, name);
        }
    }

    pub fn end_frame(&self, machine: &Machine) {
        let (shown, now) = (&mut *self.0.borrow_mut(), machine.now());
        for draws in shown.draws.values_mut().filter(|draws| draws.count > 0) {
            draws.is_retired |= draws.count < draws.last_count;
            draws.last_count = std::mem::take(&mut draws.count);
        }
        shown.rhythms.resize(shown.display.readings.len(), Rhythm::default());
        for (reading, rhythm) in shown.display.readings.iter_mut().zip(&mut shown.rhythms) {
            if reading.value == rhythm.value || reading.sight == Sight::Count {
                continue;
            }
            let rest = now - rhythm.changed_at;
            if rest > 1.5 * machine.frame_length && rest < LONGEST_STEP {
                rhythm.rests += 1;
                if rhythm.rests >= FEWEST_RESTS {
                    (reading.is_stepped, shown.step) = (true, shown.step.max(rest));
                }
            }
            (rhythm.value, rhythm.changed_at) = (reading.value, now);
        }
        shown.display.end_frame(now);
    }

    /// The length of the steps that the script makes itself, as far as they show between frames.
    pub fn step(&self) -> f64 {
        self.0.borrow().step
    }

    pub fn read(&self, readings: &mut Vec<Reading>) {
        self.0.borrow().display.read(readings);
    }
}

impl Shown {
    fn reading_of(&mut self, object: &Rc<Object>, aspect: Aspect, old: f64, new: f64) -> Option<usize> {
        let Self { display, names, things, namesakes, .. } = self;
        if !things.contains_key(&Rc::as_ptr(object)) {
            let name = name_of(object);
            let count = namesakes.entry(name.clone()).or_default();
            if *count >= MOST_OF_A_NAME || things.len() >= MOST_READINGS {
                return None;
            }
            *count += 1;
            things.insert(Rc::as_ptr(object), (object.clone(), Followed::new(names.claim(name))));
        }
        things.get_mut(&Rc::as_ptr(object))?.1.reading(display, aspect, old, new)
    }
}
