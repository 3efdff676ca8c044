//! What each statement writes in one run.

use crate::script::machine::Write;
use crate::script::syntax::{Name, Span, Width};
use crate::script::value::Value;
use rustc_hash::{FxHashMap, FxHashSet};

/// How often in a second the machines are held against each other. All have a frame's end then.
const LOOKS_PER_SECOND: f64 = 6.0;
/// Of the numbers that one statement writes.
const MOST_VALUES: usize = 4096;
/// A faster machine's numbers are not kept.
const MOST_FPS_FOR_VALUES: f64 = 30.0;

#[derive(Clone, Default)]
pub struct Activity {
    /// Its place among the statements, by first write.
    pub order: Option<usize>,
    /// In how many frames it wrote, and in how many of them under a guess.
    pub frames: usize,
    pub guessed_frames: usize,
    /// In all. A loop over many things has several in each frame.
    pub writes: usize,
    last_frame: Option<usize>,
    /// How many of its frames came straight after another, or with a script that caps itself nearly so.
    pub streak: usize,
    /// The bits of the numbers that it wrote.
    pub values: FxHashSet<u64>,
    /// The sum of its changes' sizes between each look and the next.
    pub changes: Vec<f64>,
    /// What it wrote last, unless that is a local.
    pub target: Option<Name>,
    pub is_whole: bool,
}

#[derive(Clone, Default)]
pub struct Log(pub FxHashMap<Span, Activity>);

impl Log {
    pub fn add(&mut self, write: Write, frame: usize, fps: f64, cap: Option<f64>) {
        let order = Some(self.0.len());
        let own = self.0.entry(write.span).or_insert_with(|| Activity { order, ..Activity::default() });
        if let Value::Number(value, _) = write.new
            && fps <= MOST_FPS_FOR_VALUES
            && own.values.len() < MOST_VALUES
        {
            own.values.insert(value.to_bits());
        }
        own.writes += 1;
        let last = own.last_frame.replace(frame);
        if last != Some(frame) {
            let frames_apart = cap.map_or(1, |cap| (fps / cap).ceil() as usize);
            own.streak += usize::from(last.is_some_and(|last| frame - last <= frames_apart));
            own.frames += 1;
            own.guessed_frames += usize::from(write.is_guessed);
        }
        let look = (frame.saturating_sub(1) as f64 * LOOKS_PER_SECOND / fps) as usize;
        own.changes.resize(own.changes.len().max(look + 1), 0.0);
        own.changes[look] += change(&write.old, &write.new);
        own.is_whole = matches!(write.new, Value::Number(_, Width::Int | Width::Long));
        if !write.is_local {
            own.target = Some(write.name);
        }
    }
}

fn change(old: &Value, new: &Value) -> f64 {
    let size = match (old, new) {
        (Value::Number(old, _), Value::Number(new, _)) => (new - old).abs(),
        (Value::Vector(old), Value::Vector(new)) => {
            old.parts.iter().zip(new.parts).map(|(old, new)| f64::from((new - old).abs())).sum()
        }
        _ => 0.0,
    };
    if size.is_finite() { size } else { 0.0 }
}
