//! Setting text.

use super::Kit;
use crate::draw::{Font, Ink};
use crate::text::Arg;
use crate::view::fonts::font_id;
use egui::text::LayoutJob;
use egui::{Align, Align2, FontId, Galley, Rect, TextFormat, vec2};
use std::sync::Arc;

impl<A> Kit<'_, A> {
    pub fn words(&self, content: impl Into<Arg>) -> String {
        self.texts.arg(&content.into())
    }

    pub fn width_of(&self, text: &str, font: Font) -> f32 {
        self.set(text, font, Ink::Text, f32::INFINITY, 1).size().x
    }

    /// The height of `text` when wrapped to `width`.
    pub fn height_of(&self, text: &str, font: Font, width: f32) -> f32 {
        self.set(text, font, Ink::Text, width, usize::MAX).size().y
    }

    /// A few lines of code, wrapped to `width`.
    pub fn set_code(&self, code: &str, width: f32) -> Arc<Galley> {
        let mut job = LayoutJob::simple(
            code.to_owned(),
            FontId::monospace(13.0),
            self.palette.colour(Ink::Text),
            width,
        );
        job.wrap.max_rows = 12;
        self.ui.fonts(|fonts| fonts.layout_job(job))
    }

    fn set(&self, text: &str, font: Font, ink: Ink, width: f32, most_rows: usize) -> Arc<Galley> {
        let mut job = LayoutJob::single_section(
            text.to_owned(),
            TextFormat::simple(font_id(font), self.palette.colour(ink)),
        );
        job.wrap.max_width = width;
        job.wrap.max_rows = most_rows;
        self.ui.fonts(|fonts| fonts.layout_job(job))
    }

    /// Wraps within `rect`. If it still does not fit, it is set smaller, down to the least size, and
    /// only then cut. Returns the room that it takes.
    pub fn write(&self, rect: Rect, align: Align2, text: &str, mut font: Font, ink: Ink) -> Rect {
        let galley = loop {
            let rows = ((rect.height() + 1.0) / (font.size * 1.2)).max(1.0) as usize;
            let galley = self.set(text, font, ink, rect.width() + 0.5, rows);
            if !galley.elided || font.size <= Font::LABEL.size {
                break galley;
            }
            font.size -= 1.0;
        };
        let room = align.align_size_within_rect(galley.size(), rect);
        let (at, galley) = if align.x() == Align::Center && galley.rows.len() > 1 {
            let job = LayoutJob { halign: Align::Center, ..(*galley.job).clone() };
            (room.center_top(), self.ui.fonts(|fonts| fonts.layout_job(job)))
        } else {
            (room.min, galley)
        };
        self.ui.painter().galley(at, galley, self.palette.colour(ink));
        room
    }

    /// Light words on a dark patch, above `target` if there is room within `bounds`.
    pub fn bubble(&self, target: Rect, bounds: Rect, text: &str) {
        let padding = vec2(8.0, 5.0);
        let galley =
            self.set(text, Font::LABEL.bold(), Ink::Card, bounds.width().min(320.0) - 2.0 * padding.x, 6);
        let size = galley.size() + 2.0 * padding;
        let above = target.top() - 6.0 - size.y;
        let top =
            if above >= bounds.top() { above } else { (target.bottom() + 6.0).min(bounds.bottom() - size.y) };
        let left = (target.center().x - size.x / 2.0).min(bounds.right() - size.x).max(bounds.left());
        let patch = Rect::from_min_size([left, top].into(), size);
        self.fill(patch, 6.0, Ink::Text);
        self.ui.painter().galley(patch.min + padding, galley, self.palette.colour(Ink::Card));
    }
}
