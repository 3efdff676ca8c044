//! The sweep: one setup at many frame rates, and two separate verdicts on each lane.
//! `docs/sweep.md` gives the method.

mod estimate;
mod goal;
mod judge;
mod sample;
mod sweep;
#[cfg(test)]
mod tests;

pub use judge::{LaneSweep, Verdict};
pub use sweep::{PACES, Pace, Sweep, Swept};
