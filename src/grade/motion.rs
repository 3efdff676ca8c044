//! One quantity on one machine, over time.

/// The number type that a quantity is kept in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rounding {
    Double,
    Float,
    /// A count, or whole pixels. Each change is an event, and events fall on frames.
    Whole,
}

#[derive(Clone, Copy)]
pub struct Motion<'a> {
    /// How many points there are, the state before anything ran included.
    pub len: usize,
    /// A point's time in seconds, and its value. Times never fall.
    /// They are on the wall clock, so that time lost to a clamp or a cap on steps shows as a gap.
    pub point: &'a dyn Fn(usize) -> (f64, f64),
    /// The length of the machine's usual frame, in seconds.
    pub frame: f64,
    /// The length of a fixed step, or 0 if none is run.
    pub step: f64,
    /// Whether a value may be up to a step older than its time, as when steps move it and it is read once a frame.
    /// A point for each step, at that step's own time, gives a sharper comparison.
    pub is_stale: bool,
    pub rounding: Rounding,
}

/// A sudden change between two points.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub from: f64,
    pub to: f64,
    pub size: f64,
}

impl Motion<'_> {
    pub(super) fn time(&self, index: usize) -> f64 {
        (self.point)(index).0
    }

    pub(super) fn value(&self, index: usize) -> f64 {
        (self.point)(index).1
    }

    /// The first point at or after a time, or `len`.
    pub(super) fn first_from(&self, time: f64) -> usize {
        let (mut start, mut end) = (0, self.len);
        while start < end {
            let middle = start + (end - start) / 2;
            if self.time(middle) < time { start = middle + 1 } else { end = middle }
        }
        start
    }

    /// The lowest and the highest value of the points `first..=last`.
    pub(super) fn extent(&self, first: usize, last: usize) -> (f64, f64) {
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        for index in first..=last.min(self.len - 1) {
            let value = self.value(index);
            (low, high) = (low.min(value), high.max(value));
        }
        (low, high)
    }

    /// The way gone up to a point, but at most once there and back, so that to shake earns no forgiveness.
    pub(super) fn distance(&self, last: usize) -> f64 {
        let (low, high) = self.extent(0, last);
        let moves =
            (1..=last.min(self.len - 1)).map(|index| (self.value(index) - self.value(index - 1)).abs());
        moves.sum::<f64>().min(2.0 * (high - low))
    }

    /// Of the stretch that ends at a point.
    fn slope(&self, index: usize) -> Option<f64> {
        if index == 0 || index >= self.len {
            return None;
        }
        let ((from, old), (to, new)) = ((self.point)(index - 1), (self.point)(index));
        (to > from).then(|| (new - old) / (to - from))
    }

    /// The value at a time between points, and how far off that may be, going by how the motion bends there.
    pub fn at(&self, time: f64) -> (f64, f64) {
        let after = self.first_from(time).min(self.len - 1);
        let (to, new) = (self.point)(after);
        let Some(slope) = self.slope(after).filter(|_| to > time) else { return (new, 0.0) };
        let length = to - self.time(after - 1);
        let left = (to - time) / length;
        let bend = |other: usize| self.slope(other).map_or(0.0, |other| (other - slope).abs());
        (new - slope * (to - time), (bend(after - 1) + bend(after + 1)) * length * left * (1.0 - left))
    }

    /// The changes above `least` that the speed before and after does not explain.
    pub(super) fn jumps(&self, least: f64) -> Vec<Jump> {
        let mut jumps = Vec::new();
        let (mut before, mut own) = (None, self.slope(1));
        for index in 1..self.len {
            let after = self.slope(index + 1);
            let (from, to) = (self.time(index - 1), self.time(index));
            let size = match (before, own, after) {
                _ if self.rounding == Rounding::Whole => self.value(index) - self.value(index - 1),
                (Some(before), Some(own), Some(after)) => {
                    (own - own.max(f64::min(before, after)).min(f64::max(before, after))) * (to - from)
                }
                (Some(0.0), Some(own), None) => own * (to - from),
                _ => 0.0,
            };
            if size.abs() > least {
                jumps.push(Jump { from, to, size });
            }
            (before, own) = (own, after);
        }
        jumps
    }

    /// The times at which it sets off from rest.
    pub(super) fn starts(&self) -> Vec<f64> {
        let mut starts = Vec::new();
        let mut was_resting = true;
        for index in 1..self.len {
            let is_resting = self.value(index) == self.value(index - 1);
            if was_resting && !is_resting {
                starts.push(self.time(index - 1));
            }
            was_resting = is_resting;
        }
        starts
    }
}
