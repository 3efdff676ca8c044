//! What a player sees, as readings: numbers that a host keeps, numbers that are drawn with, and counts of events.

use crate::script::machine::{Machine, Reading, Sight};
use crate::script::syntax::Name;
use crate::script::value::{List, Value};
use crate::script::words::{has_word, join};
use crate::text::Unit;
use std::rc::Rc;

const MOST_DRAWS: usize = 24;
const MOST_LISTS: usize = 8;
const MOST_COUNTS: usize = 16;
/// A new reading waits for a time at which a frame ends at all the usual rates. Otherwise the machines would
/// differ in its first value, only because their first frames differ in length.
const BEATS_PER_SECOND: f64 = 6.0;

/// One of the numbers that a thing is shown with.
#[derive(Clone, Copy, PartialEq)]
pub struct Aspect {
    pub name: &'static str,
    pub sight: Sight,
    pub unit: Unit,
}

impl Aspect {
    pub const X: Self = Self::new("x", Sight::Position, Unit::Pixel);
    pub const Y: Self = Self::new("y", Sight::Position, Unit::Pixel);
    pub const WIDTH: Self = Self::new("width", Sight::Scale, Unit::Pixel);
    pub const HEIGHT: Self = Self::new("height", Sight::Scale, Unit::Pixel);
    pub const RADIUS: Self = Self::new("radius", Sight::Scale, Unit::Pixel);
    pub const ROTATION: Self = Self::new("rotation", Sight::Rotation, Unit::Degree);
    pub const ALPHA: Self = Self::new("alpha", Sight::Other, Unit::None);
    pub const TIME: Self = Self::new("", Sight::Other, Unit::Second);
    const COUNT: Self = Self::new("", Sight::Count, Unit::None);

    pub const fn new(name: &'static str, sight: Sight, unit: Unit) -> Self {
        Self { name, sight, unit }
    }
}

#[derive(Default)]
pub struct Display {
    /// A host may change the ones that it has added.
    pub readings: Vec<Reading>,
    /// How many of the readings are given out, and the beat at which that was last raised.
    published: (usize, Option<u64>),
    names: Vec<Name>,
    draws: Vec<Draw>,
    lists: Vec<Spawns>,
    counts: Vec<usize>,
}

/// A statement that draws. Of a crowd it follows the first, until one leaves and the first may be another.
struct Draw {
    start: usize,
    name: Name,
    /// Each with the index of its reading.
    aspects: Vec<(Aspect, usize)>,
    count: usize,
    last_count: usize,
    /// How far its numbers have gone in this frame, and in the last one. Before that one it is infinite.
    step: f64,
    last_step: f64,
    is_retired: bool,
}

/// How many things have been added to a list.
struct Spawns {
    list: Rc<List>,
    length: usize,
    reading: usize,
}

fn as_value(number: f64) -> Value {
    if number.is_nan() { Value::Unknown } else { Value::double(number) }
}

impl Display {
    /// The name, or `name#2` and so on once it is taken.
    pub fn claim_name(&mut self, name: &str) -> Name {
        let (mut unused, mut number) = (Name::from(name), 1);
        while self.names.contains(&unused) {
            number += 1;
            unused = format!("{name}#{number}").into();
        }
        self.names.push(unused.clone());
        unused
    }

    /// Gives the new reading's index. NaN is unknown.
    pub fn add(&mut self, owner: &str, aspect: Aspect, value: f64) -> usize {
        let Aspect { name, sight, unit } = aspect;
        self.readings.push(Reading {
            name: join(owner, name),
            sight,
            unit,
            value,
            is_stepped: false,
            changed_at: None,
        });
        self.readings.len() - 1
    }

    /// The running statement gives a reading a new value.
    pub fn change(&mut self, machine: &mut Machine, reading: usize, value: f64) {
        let reading = &mut self.readings[reading];
        if reading.value != value {
            machine.log_write(&reading.name, &as_value(reading.value), &as_value(value));
            reading.value = value;
            reading.changed_at = Some(machine.span.clone());
        }
    }

    /// The running statement makes an event happen, such as `shot.play()`, or deals so much damage.
    pub fn count(&mut self, machine: &mut Machine, name: &str, amount: f64) {
        self.add_up(machine, name, amount, Aspect::COUNT);
    }

    /// The running statement hands an amount to code that is not modelled, such as a physics library's step.
    pub fn add_up(&mut self, machine: &mut Machine, name: &str, amount: f64, aspect: Aspect) {
        let reading = match self.counts.iter().find(|index| *self.readings[**index].name == *name) {
            Some(reading) => *reading,
            None if self.counts.len() >= MOST_COUNTS => return,
            None => {
                let reading = self.add_sum(name.into(), aspect);
                self.counts.push(reading);
                reading
            }
        };
        self.change(machine, reading, self.readings[reading].value + amount);
    }

    fn add_sum(&mut self, name: Name, aspect: Aspect) -> usize {
        let reading = self.add("", aspect, 0.0);
        self.readings[reading].name = name;
        reading
    }

    /// Counts what is added to a list, as the quantity `name.add()`.
    pub fn watch_list(&mut self, list: &Rc<List>, name: &str) {
        let is_scratch = has_word(name, &["remove", "delete", "dead"]);
        if self.lists.len() < MOST_LISTS && list.keys.is_none() && !is_scratch {
            let reading = self.add_sum(join(name, "add()"), Aspect::COUNT);
            self.lists.push(Spawns { list: list.clone(), length: list.items.borrow().len(), reading });
        }
    }

    /// The running statement draws something with these numbers.
    pub fn draw(
        &mut self,
        machine: &mut Machine,
        name: &str,
        numbers: impl IntoIterator<Item = (Aspect, f64)>,
    ) {
        let start = machine.span.start;
        let index = match self.draws.iter().position(|draw| draw.start == start) {
            Some(index) => index,
            None if self.draws.len() >= MOST_DRAWS => return,
            None => {
                let name = self.claim_name(name);
                self.draws.push(Draw {
                    start,
                    name,
                    aspects: Vec::new(),
                    count: 0,
                    last_count: 0,
                    step: f64::INFINITY,
                    last_step: f64::INFINITY,
                    is_retired: false,
                });
                self.draws.len() - 1
            }
        };
        let draw = &mut self.draws[index];
        draw.count += 1;
        if draw.count > 1 || draw.is_retired {
            return;
        }
        for (aspect, value) in numbers {
            let draw = &self.draws[index];
            if let Some((_, reading)) = draw.aspects.iter().find(|(known, _)| *known == aspect) {
                let reading = *reading;
                self.draws[index].step += (value - self.readings[reading].value).abs();
                self.change(machine, reading, value);
            } else if !value.is_nan() {
                let reading = self.add(&draw.name.clone(), aspect, value);
                self.draws[index].aspects.push((aspect, reading));
            }
        }
    }

    /// After the start, and after each of the game's frames. `time` is the machine's.
    pub fn end_frame(&mut self, time: f64) {
        let beat = Some((time * BEATS_PER_SECOND + 1e-6) as u64);
        if beat != self.published.1 {
            self.published = (self.readings.len(), beat);
        }
        for draw in &mut self.draws {
            // One may leave as another comes, and then only a leap shows it.
            let has_leapt = draw.step > 3.0 * draw.last_step + 1.0;
            draw.is_retired |= draw.last_count > 1 && (draw.count < draw.last_count || has_leapt);
            draw.last_step = std::mem::take(&mut draw.step);
            draw.last_count = std::mem::take(&mut draw.count);
        }
        for spawns in &mut self.lists {
            let length = spawns.list.items.borrow().len();
            self.readings[spawns.reading].value += length.saturating_sub(spawns.length) as f64;
            spawns.length = length;
        }
    }

    /// A count needs no beat, as it is 0 until it is first read. What is no longer followed is left out.
    pub fn read(&self, readings: &mut Vec<Reading>) {
        let retired = self.draws.iter().filter(|draw| draw.is_retired);
        let retired: Vec<_> = retired.flat_map(|draw| &draw.aspects).map(|(_, reading)| *reading).collect();
        let is_due = |(index, reading): &(usize, &Reading)| {
            (*index < self.published.0 && !retired.contains(index)) || reading.sight == Sight::Count
        };
        readings.extend(self.readings.iter().enumerate().filter(is_due).map(|(_, reading)| reading.clone()));
    }
}
