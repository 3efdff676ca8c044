//! A stage for motion up and down: the machines side by side, with a dot for each recent frame.

use super::{Canvas, Ink, Look, Scale, has_diverged};
use crate::sim::Track;
use crate::text::{Unit, msg};
use emath::{Pos2, Rangef, Rect, pos2, vec2};

/// How long a frame's dot stays, in wall-clock seconds.
const TRAIL_SECONDS: f64 = 2.0;
const MOST_DOTS: usize = 90;

#[derive(Clone, Copy)]
pub struct Tower {
    pub rect: Rect,
    pub scale: Scale,
    /// Whether positions count downward from the top, as in a fall.
    pub hangs: bool,
    /// Where the scale's ends are drawn.
    pub heights: Rangef,
}

impl Tower {
    pub const RADIUS: f32 = 8.0;

    /// Draws the backdrop. A body stands on its position, so there is room for one above the scale's end.
    pub fn new(canvas: &mut Canvas, rect: Rect, scale: Scale, hangs: bool) -> Self {
        let rect = rect.with_max_y(rect.bottom() - 3.0);
        canvas.fill(rect, 6.0, Ink::Inset);
        Self {
            rect,
            scale,
            hangs,
            heights: Rangef::new(rect.top() + 2.0 * Self::RADIUS + 3.0, rect.bottom() - 8.0),
        }
    }

    pub fn y(&self, position: f64) -> f32 {
        let Rangef { min: top, max: bottom } = self.heights;
        if self.hangs {
            self.scale.place(position, top, bottom)
        } else {
            self.scale.place(position, bottom, top)
        }
    }

    /// The x of each of `count` bodies, spread over a part of the width.
    pub fn places(across: Rangef, count: usize) -> impl Iterator<Item = f32> {
        (0..count).map(move |index| across.min + across.span() * (index as f32 + 0.5) / count as f32)
    }

    pub fn ground(&self, canvas: &mut Canvas) {
        canvas.fill(self.rect.with_min_y(self.y(0.0)), 3.0, Ink::Edge);
    }

    /// A dashed line across the whole width.
    pub fn level(&self, canvas: &mut Canvas, position: f64) {
        if self.scale.contains(position) {
            canvas.dashes(
                [self.rect.left(), self.rect.right()].map(|x| pos2(x, self.y(position))),
                1.2,
                Ink::Text,
            );
        }
    }

    /// Draws the trail, and returns the middle of the body. One out of view gets an arrow and its value instead.
    pub fn follow(&self, canvas: &mut Canvas, x: f32, track: &Track, frame: usize, ink: Ink) -> Option<Pos2> {
        let first = track.frame_at(track.frames.end(frame) - TRAIL_SECONDS);
        let mut last_y = f32::NEG_INFINITY;
        for past in (first..frame).step_by((frame - first) / MOST_DOTS + 1) {
            let position = track.value(past, 0);
            if self.scale.contains(position) && position != 0.0 && (self.y(position) - last_y).abs() >= 5.0 {
                last_y = self.y(position);
                canvas.disc(pos2(x, last_y), 1.6, ink.at(0.5));
            }
        }
        let position = track.value(frame, 0);
        if self.scale.contains(position) {
            return Some(pos2(x, self.y(position) - Self::RADIUS));
        }
        let is_above = (position > self.scale.max) != self.hangs;
        let (edge, outward) = if is_above { (self.rect.top(), -1.0) } else { (self.rect.bottom(), 1.0) };
        let words = match position {
            _ if position.is_nan() => canvas.words(Unit::None.about(position)),
            _ if has_diverged(position) => canvas.words(msg!("diverged")),
            _ => canvas.words(Unit::Metre.about(position)),
        };
        if !position.is_nan() {
            canvas.arrowhead(pos2(x, edge - outward * 2.0), vec2(0.0, outward * 9.0), ink);
        }
        canvas.tag(pos2(x, edge - outward * 21.0), self.rect, words, ink);
        None
    }

    /// Each machine's body, in its lane's shape. Returns their x.
    pub fn bodies(
        &self,
        canvas: &mut Canvas,
        across: Rangef,
        tracks: &[Track],
        now: f64,
        look: Look,
    ) -> Vec<f32> {
        let places: Vec<f32> = Self::places(across, tracks.len()).collect();
        for (index, (track, x)) in tracks.iter().zip(&places).enumerate() {
            if let Some(centre) = self.follow(canvas, *x, track, track.frame_at(now), look.ink()) {
                canvas.marker(look, centre, Self::RADIUS, index == 0);
            }
        }
        places
    }
}
