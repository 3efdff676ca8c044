//! Game time: the clamp, the time scale and the accumulator.

use super::ticks::{Ticks, TimeBase};
use super::{Policy, Stepping};
use crate::param::Ratio;

pub struct Clock {
    /// Counts game time, in ticks finer than the wall clock's by the time scale's denominator.
    base: TimeBase,
    scale: Ticks,
    /// In wall-clock ticks.
    longest_frame: Option<Ticks>,
    step: Ticks,
    step_seconds: f64,
    stepping: Stepping,
    game: Ticks,
    lost: Ticks,
    /// The game time that the steps handed out so far reach.
    stepped: Ticks,
    last: Scaled,
}

/// A frame's length in game ticks. Most frames are as long as the last, and wide products are slow in wasm.
#[derive(Clone, Copy, Default)]
struct Scaled {
    frame: Ticks,
    whole: Ticks,
    delta: Ticks,
    seconds: f64,
}

/// What one frame's length comes to.
pub struct Turn {
    pub delta: f64,
    pub steps: u32,
    pub step_dt: f64,
    /// Where the first of its steps begins, and what they cover together.
    from: Ticks,
    covered: Ticks,
}

impl Clock {
    pub fn new(policy: &Policy, wall: TimeBase) -> Self {
        let base = wall.scaled(policy.timescale);
        Self {
            base,
            scale: policy.timescale.numerator(),
            longest_frame: (!policy.maxdt.is_zero()).then(|| wall.length(policy.maxdt)),
            step: base.length(policy.step),
            step_seconds: policy.step.to_f64(),
            stepping: policy.stepping,
            game: Ticks::ZERO,
            lost: Ticks::ZERO,
            stepped: Ticks::ZERO,
            last: Scaled::default(),
        }
    }

    /// `with_steps` is false for a rule without a `FixedUpdate`, which saves counting them.
    pub fn advance(&mut self, frame: Ticks, with_steps: bool) -> Turn {
        if frame != self.last.frame {
            let whole = frame * self.scale;
            let delta =
                self.longest_frame.filter(|longest| frame > *longest).map_or(whole, |kept| kept * self.scale);
            self.last = Scaled { frame, whole, delta, seconds: self.base.seconds(delta) };
        }
        let Scaled { whole, mut delta, .. } = self.last;
        let from = self.stepped;
        let mut steps = 0;
        if with_steps {
            let owed = self.game + delta - from;
            let due = |owed: Ticks| if owed < self.step { 0 } else { (owed / self.step).as_u32() };
            steps = match self.stepping {
                Stepping::Due => due(owed),
                Stepping::Ahead => due(owed + self.step),
                Stepping::Slices => due(owed + self.step - 1),
                Stepping::Capped { most, drops_debt } => {
                    if drops_debt {
                        delta -= self.step * i128::from(due(owed).saturating_sub(most));
                    }
                    due(owed).min(most)
                }
            };
        }
        let sliced = self.stepping == Stepping::Slices && steps > 0;
        let covered = match steps {
            _ if sliced => delta,
            0 => Ticks::ZERO,
            1 => self.step,
            _ => self.step * i128::from(steps),
        };
        self.game += delta;
        self.lost += whole - delta;
        self.stepped += covered;
        let delta = if delta == self.last.delta { self.last.seconds } else { self.base.seconds(delta) };
        let step_dt = if sliced { delta / f64::from(steps) } else { self.step_seconds };
        Turn { delta, steps, step_dt, from, covered }
    }

    /// The game time at the end of a turn's `number`th step, counting from 1.
    pub fn end_of_step(&self, turn: &Turn, number: u32) -> f64 {
        self.base.seconds(match self.stepping {
            _ if number == turn.steps => turn.from + turn.covered,
            Stepping::Slices => return self.base.seconds(turn.from) + turn.step_dt * f64::from(number),
            _ => turn.from + self.step * i128::from(number),
        })
    }

    /// How far the clock is past the last step that it has reached, as a share of a step.
    pub fn alpha(&self) -> f64 {
        let ahead = if self.stepping == Stepping::Ahead { self.step } else { Ticks::ZERO };
        Ratio::nearest_f64(self.game - self.stepped + ahead, self.step)
    }

    pub fn game_seconds(&self) -> f64 {
        self.base.seconds(self.game)
    }

    /// Game time that a clamp or a dropped debt has thrown away.
    pub fn lost_seconds(&self) -> f64 {
        self.base.seconds(self.lost)
    }
}
