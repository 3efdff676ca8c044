//! What a frame sees of the keys. They are polled once, at its end.

use super::Inputs;
use super::ticks::{Ticks, TimeBase};
use crate::param::Ratio;
use crate::rule::{Machine, Program, Slot};

/// Counts how many of some rising times have come.
struct Cursor {
    times: Vec<Ticks>,
    passed: usize,
}

impl Cursor {
    fn new(times: impl Iterator<Item = Ratio>, base: TimeBase) -> Self {
        Self { times: times.map(|time| base.at_or_after(time)).collect(), passed: 0 }
    }

    fn passed_by(&mut self, now: Ticks) -> usize {
        while self.times.get(self.passed).is_some_and(|time| *time <= now) {
            self.passed += 1;
        }
        self.passed
    }
}

pub struct Keyboard {
    presses: Cursor,
    releases: Cursor,
    pressed: Option<Slot>,
    held: Option<Slot>,
    keys: Vec<(Slot, Cursor)>,
}

impl Keyboard {
    pub fn new(inputs: &Inputs, program: &Program, base: TimeBase) -> Self {
        let held_for = Ratio::new(1, 10);
        let watch = |(name, times): &(&str, Vec<Ratio>)| {
            Some((program.changing(name)?, Cursor::new(times.iter().copied(), base)))
        };
        Self {
            presses: Cursor::new(inputs.presses.iter().copied(), base),
            releases: Cursor::new(
                inputs.presses.iter().map(|press| press.checked_add(held_for).unwrap_or(*press)),
                base,
            ),
            pressed: program.changing("pressed"),
            held: program.changing("held"),
            keys: inputs.keys.iter().filter_map(watch).collect(),
        }
    }

    /// Sets the rule's flags for the frame that ends at `end`, and returns how many presses arrived in it.
    pub fn poll(&mut self, end: Ticks, machine: &mut Machine) -> usize {
        let before = self.presses.passed;
        let arrived = self.presses.passed_by(end) - before;
        let held = arrived > 0 || self.presses.passed > self.releases.passed_by(end);
        for (slot, on) in [(self.pressed, arrived > 0), (self.held, held)] {
            if let Some(slot) = slot {
                machine.set(slot, on.into());
            }
        }
        for (slot, changes) in &mut self.keys {
            machine.set(*slot, (changes.passed_by(end) % 2) as f64);
        }
        arrived
    }
}
