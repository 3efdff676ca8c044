//! Where frame lengths come from.

use super::Pacing;
use super::ticks::{JITTER_GRAIN, Ticks, TimeBase};
use crate::param::{FrameTimes, Ratio};
use crate::rule::Random;
use std::ops::Range;

pub struct FrameSource {
    period: Ticks,
    /// What one grain of u adds to a frame.
    jitter: Ticks,
    random: Random,
    /// The times, how many are used up, and the length of a nanosecond.
    captured: Option<(FrameTimes, usize, Ticks)>,
    /// Start and length, until it has happened.
    hitch: Option<(Ticks, Ticks)>,
    costs: Option<Costs>,
}

struct Costs {
    frame: Ticks,
    step: Ticks,
    busy_step: Ticks,
    busy: Range<Ticks>,
    capped: bool,
}

pub struct FrameLength {
    pub whole: Ticks,
    /// The part not spent asleep; 0 where no load is modelled.
    pub work: Ticks,
}

impl FrameSource {
    pub fn new(pacing: &Pacing, base: TimeBase) -> Self {
        let period = base.fraction(pacing.fps.denominator(), pacing.fps.numerator());
        let milliseconds = |cost: Ratio| base.fraction(cost.numerator(), cost.denominator() * 1000);
        Self {
            period,
            jitter: period / (pacing.jitter.denominator() * JITTER_GRAIN) * pacing.jitter.numerator(),
            random: Random::new(pacing.seed),
            captured: pacing
                .captured
                .clone()
                .map(|times| (times, 0, base.fraction(Ticks::ONE, FrameTimes::PER_SECOND.into()))),
            hitch: (!pacing.hitch.is_zero())
                .then(|| (base.at_or_after(pacing.hitch_at), base.length(pacing.hitch))),
            costs: pacing.load.map(|load| {
                let from = base.at_or_after(load.busy_at);
                Costs {
                    frame: milliseconds(load.frame_cost_ms),
                    step: milliseconds(load.step_cost_ms),
                    busy_step: milliseconds(load.busy_cost_ms),
                    busy: from..from + base.at_or_after(load.busy_for),
                    capped: load.capped,
                }
            }),
        }
    }

    /// The frame that begins at `start`, and pays for the `steps` that the last delta called for.
    /// `None` once a capture has run out.
    pub fn next(&mut self, start: Ticks, steps: u32) -> Option<FrameLength> {
        let mut whole = self.period;
        if let Some((times, used, nanosecond)) = &mut self.captured {
            whole = *nanosecond * i128::from(*times.nanoseconds().get(*used)?);
            *used += 1;
        } else if self.jitter != 0 {
            let grains = 2 * i128::from(self.random.next_bits() >> 48) + 1 - JITTER_GRAIN;
            whole += self.jitter * grains;
        }
        let mut work = Ticks::ZERO;
        if let Some(costs) = &self.costs {
            let each = if costs.busy.contains(&start) { costs.busy_step } else { costs.step };
            work = costs.frame + each * i128::from(steps);
            whole = if costs.capped { whole.max(work) } else { work };
        }
        if let Some((_, length)) = self.hitch.take_if(|(at, _)| start >= *at) {
            (whole, work) = (length, length);
        }
        Some(FrameLength { whole, work })
    }
}
