//! A finding, written where it happens.

use super::{Canvas, Font, Ink};
use crate::text::Arg;
use emath::{Align2, Pos2, Rect, Vec2, vec2};

const FONT: Font = Font::BODY.bold();
const PADDING: Vec2 = vec2(8.0, 2.5);

impl Canvas<'_> {
    pub fn callout_size(&self, words: &str) -> Vec2 {
        vec2(self.width_of(words, FONT), FONT.size * 1.2) + 2.0 * PADDING
    }

    /// Bold words in a pill, centred on `at` as far as `bounds` allow. Of a message's wordings it takes the first
    /// that fits. It moves up or down to clear other words, and returns its room if it found any.
    pub fn callout(&mut self, at: Pos2, bounds: Rect, content: impl Into<Arg>, ink: Ink) -> Option<Rect> {
        let wordings = self.words(content);
        let words = wordings.lines().find(|words| self.callout_size(words).x <= bounds.width())?;
        let size = self.callout_size(words);
        let place = |rows: f32| {
            let centre = at + vec2(0.0, rows * (size.y + 2.0));
            Rect::from_center_size(centre.min(bounds.max - size / 2.0).max(bounds.min + size / 2.0), size)
        };
        let room = [0.0, -1.0, 1.0, -2.0, 2.0].map(place).into_iter().find(|room| self.is_clear(*room))?;
        self.fill(room, size.y / 2.0, Ink::Card.at(0.94));
        self.text(room.center(), Align2::CENTER_CENTER, words.to_owned(), FONT, ink);
        Some(room)
    }

    /// A line with a tick across each end, as a drawing marks a length.
    pub fn dimension(&mut self, from: Pos2, to: Pos2, ink: Ink) {
        let tick = (to - from).normalized().rot90() * 4.0;
        self.line([from, to], 1.5, ink);
        for end in [from, to] {
            self.line([end - tick, end + tick], 1.5, ink);
        }
    }
}
