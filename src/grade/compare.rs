//! Compares two whole motions.
//!
//! Input and events fall on frames, so a shift of one slow frame plus one step is forgiven, but only where
//! something happened: a motion may set off from rest that much later, and a jump may come that much later.
//! To forgive a shift everywhere would hide Euler's error, which looks like a lead of half a frame.

use super::motion::{Jump, Motion, Rounding};

/// How many points are compared at most, spread over the motion.
const LOOKS: usize = 600;
/// Shares of the distance moved. Rounding is always forgiven the first, and never more than the second.
const LEAST_ROUNDING: f64 = 1e-6;
const MOST_ROUNDING: f64 = 0.01;
/// How many jumps to each side are searched for one that would close a gap.
const NEARBY_JUMPS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Same,
    Differs(Gap),
    /// One of the motions leaves the numbers: `value` is NaN or infinite.
    Broken {
        time: f64,
        value: f64,
    },
    Unknown(NoEvidence),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoEvidence {
    /// Fewer than two updates ran.
    TooShort,
    NothingMoved,
}

/// The largest difference that is not forgiven.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    /// In the quantity's unit. Above 0.
    pub size: f64,
    pub time: f64,
    /// `size` over the distance moved, by the motion that went further. Of a to and fro, one round trip counts.
    pub share: f64,
    /// The share that grades go by. It is less than `share` where an event is only late:
    /// the fourth shot coming 3% later counts as 3%, and not as one shot in four.
    pub severity: f64,
}

/// Only the time that both motions cover counts. Their order does not matter.
pub fn compare(a: &Motion, b: &Motion) -> Comparison {
    for motion in [a, b] {
        if let Some((time, value)) = (0..motion.len).map(motion.point).find(|(_, value)| !value.is_finite()) {
            return Comparison::Broken { time, value };
        }
    }
    if a.len < 2 || b.len < 2 {
        return Comparison::Unknown(NoEvidence::TooShort);
    }
    let (coarse, fine) = if (a.len, b.frame) <= (b.len, a.frame) { (a, b) } else { (b, a) };
    // Times that should tie can differ in their last bit.
    let end = coarse.time(coarse.len - 1).min(fine.time(fine.len - 1)) * (1.0 + 1e-12);
    let shared = coarse.first_from(end.next_up());
    if shared < 2 {
        return Comparison::Unknown(NoEvidence::TooShort);
    }
    let spans = [(coarse, shared - 1), (fine, fine.first_from(end * (1.0 - 2e-12)))];
    let extents = spans.map(|(motion, last)| motion.extent(0, last));
    let distance = spans.iter().map(|(motion, last)| motion.distance(*last)).fold(0.0, f64::max);
    let magnitude = extents.iter().map(|(low, high)| high.max(-low)).fold(0.0, f64::max);
    // What rests on both machines, but in different places, is measured by its size.
    let scale = if distance > 0.0 { distance } else { magnitude };
    let pair = Pair::new(coarse, fine, scale, magnitude);
    let mut worst: Option<Gap> = None;
    for index in (0..shared).rev().step_by(shared / LOOKS + 1) {
        let Some(gap) = pair.gap_at(index) else { continue };
        let known = worst.unwrap_or(gap);
        let larger = if gap.size > known.size { gap } else { known };
        worst = Some(Gap { severity: gap.severity.max(known.severity), ..larger });
    }
    match worst {
        Some(gap) => Comparison::Differs(gap),
        None if shared < 3 => Comparison::Unknown(NoEvidence::TooShort),
        None if distance == 0.0 => Comparison::Unknown(NoEvidence::NothingMoved),
        None => Comparison::Same,
    }
}

/// Each point of the coarse motion is held against the curve of the fine one.
struct Pair<'a> {
    coarse: &'a Motion<'a>,
    fine: &'a Motion<'a>,
    distance: f64,
    /// How much one update can round off.
    last_digit: f64,
    /// One slow frame plus one step.
    slack: f64,
    /// Of the fine motion.
    jumps: Vec<Jump>,
    /// When the coarse motion sets off, and how much later the fine one does.
    delays: Vec<(f64, f64)>,
}

impl<'a> Pair<'a> {
    fn new(coarse: &'a Motion, fine: &'a Motion, distance: f64, magnitude: f64) -> Self {
        let slack = (coarse.frame.max(fine.frame) + coarse.step.max(fine.step)) * (1.0 + 1e-9);
        let is_float = coarse.rounding == Rounding::Float || fine.rounding == Rounding::Float;
        let epsilon = if is_float { f32::EPSILON.into() } else { f64::EPSILON };
        let starts = fine.starts();
        let mut delays = Vec::new();
        for start in coarse.starts() {
            let next = starts.partition_point(|other| *other < start - slack);
            if let Some(other) = starts.get(next).filter(|other| **other <= start + slack) {
                delays.push((start, other - start));
            }
        }
        let jumps = fine.jumps(LEAST_ROUNDING * distance);
        Self { coarse, fine, distance, last_digit: epsilon * magnitude, slack, jumps, delays }
    }

    fn gap_at(&self, index: usize) -> Option<Gap> {
        let (time, value) = (self.coarse.point)(index);
        let updates = (index + self.fine.first_from(time) + 1) as f64;
        let rounding = (updates * self.last_digit)
            .max(LEAST_ROUNDING * self.distance)
            .min(MOST_ROUNDING * self.distance);
        let forgiven = rounding + self.jump_near(time);
        let mut lead = self.lead(time, value, forgiven)?;
        // The latest start may still be just ahead, so the one before it is tried too.
        let begun = self.delays.partition_point(|(start, _)| *start <= time + self.slack);
        for (_, delay) in &self.delays[begun.saturating_sub(2)..begun] {
            if time + delay > self.fine.time(self.fine.len - 1) * (1.0 + 1e-12) {
                return None;
            }
            let shifted = self.lead(time + delay, value, forgiven)?;
            if shifted.abs() < lead.abs() {
                lead = shifted;
            }
        }
        let share = lead.abs() / self.distance;
        Some(Gap { size: lead.abs(), time, share, severity: share.min(self.lateness(time, lead)) })
    }

    /// How far a value is above the fine motion at a time, unless that is forgiven.
    fn lead(&self, time: f64, value: f64, forgiven: f64) -> Option<f64> {
        let (between, doubt) = self.fine.at(time);
        if self.coarse.is_stale || self.fine.is_stale {
            let first = self.fine.first_from(time - self.slack).saturating_sub(1);
            let last = self.fine.first_from(time + self.slack);
            let (low, high) = self.fine.extent(first, last);
            if (low - forgiven..=high + forgiven).contains(&value) {
                return None;
            }
        }
        ((value - between).abs() > forgiven + doubt).then_some(value - between)
    }

    /// The size of the largest jump that may have come on one machine, and not yet on the other.
    fn jump_near(&self, time: f64) -> f64 {
        let is_at_end = time + self.slack >= self.fine.time(self.fine.len - 1);
        let mut first = self.jumps.partition_point(|jump| jump.to < time - self.slack);
        let mut largest = 0.0;
        if is_at_end {
            // One more may lie just past the end. It is taken to be like the last.
            first = first.min(self.jumps.len().saturating_sub(1));
            largest = f64::from(self.fine.rounding == Rounding::Whole);
        }
        let near = self.jumps[first..].iter().take_while(|jump| jump.from <= time + self.slack);
        near.map(|jump| jump.size.abs()).fold(largest, f64::max)
    }

    /// How far off the nearest jump is that would close a gap, as a share of the time until then.
    fn lateness(&self, time: f64, lead: f64) -> f64 {
        let next = self.jumps.partition_point(|jump| jump.to <= time);
        let closes = |jump: &&Jump, sign: f64| (jump.size - sign * lead).abs() <= lead.abs() / 4.0;
        let coming = self.jumps[next..].iter().take(NEARBY_JUMPS).find(|jump| closes(jump, 1.0));
        let past = self.jumps[..next].iter().rev().take(NEARBY_JUMPS).find(|jump| closes(jump, -1.0));
        let share = |jump: &Jump| (jump.to - time).abs() / jump.to.max(time);
        coming.into_iter().chain(past).map(share).fold(f64::INFINITY, f64::min)
    }
}
