//! Where a slider stops. Typing reaches the values in between, and beyond.

use super::Ratio;

/// The stops are spaced evenly along the track, so a list can be as logarithmic as it likes.
#[derive(Clone, Copy, Debug)]
pub enum Stops {
    /// `from`/`per`, (`from` + 1)/`per`, … `to`/`per`.
    Even { from: i32, to: i32, per: i32 },
    /// Numbers as a link spells them, rising, with spaces between.
    Listed(&'static str),
}

impl Stops {
    /// The index of the last stop.
    pub fn last(self) -> usize {
        match self {
            Self::Even { from, to, .. } => (to - from) as usize,
            Self::Listed(list) => list.matches(' ').count(),
        }
    }

    pub fn at(self, index: usize) -> Ratio {
        let index = index.min(self.last());
        match self {
            Self::Even { from, per, .. } => Ratio::new(i128::from(from) + index as i128, per.into()),
            Self::Listed(list) => {
                list.split(' ').nth(index).and_then(|stop| Ratio::read(stop).ok()).unwrap_or(Ratio::ZERO)
            }
        }
    }

    /// Where `value` lies, in stops from the first: fractional between two, and held at the ends.
    pub fn position(self, value: Ratio) -> f64 {
        let (mut below, mut above) = (0, self.last());
        while above - below > 1 {
            let middle = (below + above) / 2;
            if self.at(middle) <= value { below = middle } else { above = middle }
        }
        let (low, high) = (self.at(below).to_f64(), self.at(above).to_f64());
        below as f64 + ((value.to_f64() - low) / (high - low)).clamp(0.0, 1.0)
    }
}
