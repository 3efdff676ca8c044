//! Random numbers, arranged so that luck is not mistaken for the frame rate.
//!
//! Each statement draws from its own sequence, so one that runs in every frame does not change what the others
//! get. A sequence steps by the golden ratio, which spreads its draws evenly: a chance of 1 in 100 comes up very
//! nearly once in every 100.

use super::Machine;
use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;

const GOLDEN_SHARE: f64 = 0.618_033_988_749_895;

#[derive(Default)]
pub struct Chance {
    first: Option<f64>,
    /// The last draw of each statement, by its first byte.
    draws: BTreeMap<usize, f64>,
}

impl Machine {
    /// From 0 up to 1.
    pub fn random_share(&mut self) -> f64 {
        // Two draws in turn are never alike, and a loop may be waiting for just that.
        if self.is_spinning {
            return self.random.next_share();
        }
        let first = *self.chance.first.get_or_insert_with(|| self.random.next_share());
        // The diagnosis tells by the machine's generator whether two runs drew equally often.
        self.random.next_bits();
        // Two things that are placed by lot at the start must not meet. Later the order may differ between machines.
        let shift = if self.now() == 0.0 { self.chance.draws.len() as f64 * SQRT_2 } else { 0.0 };
        let draw = self.chance.draws.entry(self.span.start).or_insert(first + shift);
        *draw = (*draw + GOLDEN_SHARE).fract();
        *draw
    }
}
