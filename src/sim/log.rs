//! When each frame and each step happened. Times are in seconds.

use super::column::Column;
use crate::order::partition_point;
use std::ops::Range;

#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    pub end: f64,
    pub delta: f64,
    pub game: f64,
    pub lost: f64,
    pub steps: usize,
    pub work: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frames {
    end: Column,
    delta: Column,
    game: Column,
    lost: Column,
    steps: Column,
    work: Column,
}

impl Frames {
    pub(super) fn push(&mut self, frame: Frame) {
        self.end.push(frame.end);
        self.delta.push(frame.delta);
        self.game.push(frame.game);
        self.lost.push(frame.lost);
        self.steps.push(from_count(frame.steps));
        self.work.push(frame.work);
    }

    pub fn len(&self) -> usize {
        self.end.len()
    }

    /// Wall-clock time at its end.
    pub fn end(&self, frame: usize) -> f64 {
        self.end.at(frame)
    }

    /// The first frame that ends at or after a wall-clock time, or `len()`.
    pub fn first_from(&self, wall: f64) -> usize {
        partition_point(0..self.len(), |frame| self.end(frame) < wall)
    }

    pub fn first_end_from(&self, wall: f64) -> Option<f64> {
        Some(self.first_from(wall)).filter(|frame| *frame < self.len()).map(|frame| self.end(frame))
    }

    /// Wall-clock time, from the end of the one before. That of frame 0 is empty.
    pub fn span(&self, frame: usize) -> Range<f64> {
        self.end(frame.saturating_sub(1))..self.end(frame)
    }

    /// The same, in units of `seconds`.
    pub fn span_in(&self, frame: usize, seconds: f64) -> Range<f64> {
        let span = self.span(frame);
        span.start / seconds..span.end / seconds
    }

    pub fn length(&self, frame: usize) -> f64 {
        let span = self.span(frame);
        span.end - span.start
    }

    pub fn delta(&self, frame: usize) -> f64 {
        self.delta.at(frame)
    }

    /// Game time at its end, less what the position's steps have skipped.
    pub fn game(&self, frame: usize) -> f64 {
        self.game.at(frame)
    }

    /// Game time thrown away so far.
    pub fn lost(&self, frame: usize) -> f64 {
        self.lost.at(frame)
    }

    /// Steps run so far.
    pub fn steps(&self, frame: usize) -> usize {
        to_count(self.steps.at(frame))
    }

    /// How much of it was spent working, where load is modelled.
    pub fn work(&self, frame: usize) -> f64 {
        self.work.at(frame)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Steps {
    time: Column,
    dt: Column,
    frame: Column,
}

impl Steps {
    pub(super) fn push(&mut self, time: f64, dt: f64, frame: usize) {
        self.time.push(time);
        self.dt.push(dt);
        self.frame.push(from_count(frame));
    }

    pub fn len(&self) -> usize {
        self.time.len()
    }

    /// Game time at its end.
    pub fn time(&self, step: usize) -> f64 {
        self.time.at(step)
    }

    pub fn dt(&self, step: usize) -> f64 {
        self.dt.at(step)
    }

    /// The index of the frame that ran it.
    pub fn frame(&self, step: usize) -> usize {
        to_count(self.frame.at(step))
    }
}

/// A count is kept as a bit pattern, where counting on by one packs into a single bit.
fn from_count(count: usize) -> f64 {
    f64::from_bits(count as u64)
}

fn to_count(kept: f64) -> usize {
    kept.to_bits() as usize
}
