//! What stands still on a stage. It is pale, so that it never competes with the lanes.

use super::{Canvas, Ink};
use emath::{Pos2, Rangef, Rect, pos2, vec2};

/// Of a world's corners.
pub const ROUNDING: f32 = 8.0;

impl Canvas<'_> {
    /// Sky, with clouds, and hills that stand on the height `horizon`.
    pub fn landscape(&mut self, rect: Rect, horizon: f32) {
        self.fill(rect, ROUNDING, Ink::Sky);
        let (above, count) = (horizon - rect.top(), (rect.width() / 8.0).ceil().max(1.0));
        // The hills go by the place on screen, so that worlds side by side share them.
        let ridge = (0..=count as u32).map(|n| {
            let x = rect.left() + rect.width() * n as f32 / count;
            let rise = 0.55 + 0.3 * (x / 83.0).sin() + 0.15 * (x / 37.0 + 1.0).sin();
            pos2(x, horizon - rise * (above * 0.3).min(110.0))
        });
        self.area(ridge.collect(), horizon, Ink::Hill);
        let size = (above * 0.07).min(16.0);
        let clouds = if above < 110.0 { 0 } else { (rect.width() / 290.0) as u32 };
        for n in 0..clouds {
            let across = (n as f32 + 0.62) / clouds as f32;
            let centre =
                pos2(rect.left() + rect.width() * across, rect.top() + above * (0.2 + 0.12 * (n % 2) as f32));
            self.fill(Rect::from_center_size(centre, vec2(size * 5.0, size * 1.3)), size, Ink::Cloud);
            self.disc(centre + vec2(-0.7, -0.55) * size, size, Ink::Cloud);
            self.disc(centre + vec2(0.7, -0.4) * size, size * 0.8, Ink::Cloud);
        }
    }

    /// Grass on soil, for the ground or a ledge. Bodies stand on its top edge.
    pub fn ground(&mut self, rect: Rect) {
        let radius = ROUNDING.min(rect.height() / 2.0);
        self.fill(rect, radius, Ink::Soil);
        self.fill(rect.with_max_y(rect.top() + radius), 0.0, Ink::Soil);
        self.fill(rect.with_max_y(rect.top() + (rect.height() * 0.3).clamp(2.0, 6.0)), 0.0, Ink::Grass);
    }

    /// A wall or a floor of bricks.
    pub fn bricks(&mut self, rect: Rect) {
        self.fill(rect, 0.0, Ink::Stone);
        let courses = (rect.height() / 9.0).round().max(1.0);
        let (height, joint) = (rect.height() / courses, Ink::Card.at(0.55));
        for course in 0..courses as u32 {
            let top = rect.top() + height * course as f32;
            if course > 0 {
                self.fill(Rect::from_x_y_ranges(rect.x_range(), top..=top + 1.0), 0.0, joint);
            }
            let mut x = rect.left() + if course % 2 == 0 { 20.0 } else { 10.0 };
            while x < rect.right() - 3.0 {
                self.fill(Rect::from_x_y_ranges(x..=x + 1.0, top..=top + height), 0.0, joint);
                x += 20.0;
            }
        }
    }

    /// A chequered band whose left edge is at `x`.
    pub fn finish_line(&mut self, x: f32, down: Rangef) {
        let count = (down.span() / 5.0).round().max(1.0);
        let side = down.span() / count;
        for n in 0..count as u32 {
            let corner = pos2(x + 5.0 * (n % 2) as f32, down.min + side * n as f32);
            self.fill(Rect::from_min_size(corner, vec2(5.0, side)), 0.0, Ink::Text.at(0.55));
        }
    }

    pub fn flag(&mut self, foot: Pos2, height: f32, ink: Ink) {
        let top = foot - vec2(0.0, height);
        self.polygon([top, top + vec2(0.55, 0.2) * height, top + vec2(0.0, 0.4) * height], ink);
        self.line([foot, top], (height / 18.0).clamp(1.3, 2.5), Ink::Muted);
    }
}
