//! The box that shows a lane's rule.

use crate::draw::{Font, Ink};
use crate::rule::{self, Line, Tone};
use crate::scene::Listing;
use crate::text::msg;
use crate::view::Kit;
use crate::view::theme::font_id;
use egui::text::LayoutJob;
use egui::{FontId, Galley, Rect, TextFormat, vec2};
use std::sync::Arc;

pub const LINE_HEIGHT: f32 = 16.0;
pub const PADDING: f32 = 7.0;
/// No screen has room for more.
const MOST_LINES: usize = 60;

fn set(kit: &Kit, listing: &Listing, accent: Ink, width: f32) -> Vec<Arc<Galley>> {
    let format = |font: FontId, ink: Ink| TextFormat {
        line_height: Some(LINE_HEIGHT),
        ..TextFormat::simple(font, kit.palette.colour(ink))
    };
    let code = |ink| format(FontId::monospace(12.0), ink);
    let remarks = listing.remarks.iter().map(|remark| Line::Code(format!("// {}", kit.texts.get(remark))));
    let set_line = |line: Line| {
        let mut job = LayoutJob::default();
        job.wrap.max_width = width - 2.0 * PADDING;
        match line {
            Line::Heading(name) => job.append(name, 0.0, format(font_id(Font::LABEL), Ink::Muted)),
            Line::Code(text) => {
                let mut done = 0;
                for (span, tone) in rule::tones(&text) {
                    job.append(&text[done..span.start], 0.0, code(Ink::Text));
                    done = span.end;
                    job.append(&text[span], 0.0, code(if tone == Tone::Time { accent } else { Ink::Muted }));
                }
                job.append(&text[done..], 0.0, code(Ink::Text));
            }
        }
        kit.ui.fonts(|fonts| fonts.layout_job(job))
    };
    listing.lines.iter().take(MOST_LINES).cloned().chain(remarks).map(set_line).collect()
}

/// The height that shows all of it. Never less than three lines, so that presets do not shift the graphs.
pub fn height(kit: &Kit, listing: &Listing, accent: Ink, width: f32) -> f32 {
    let rows: usize = set(kit, listing, accent, width).iter().map(|line| line.rows.len()).sum();
    rows.max(3) as f32 * LINE_HEIGHT + 2.0 * PADDING
}

/// Says how many lines it had no room for.
pub fn show(kit: &mut Kit, id: &str, rect: Rect, listing: &Listing, accent: Ink) {
    kit.fill(rect, 6.0, Ink::Inset);
    let lines = set(kit, listing, accent, rect.width());
    let total = listing.lines.len() + listing.remarks.len();
    let mut at = rect.min + vec2(PADDING, PADDING);
    for (index, line) in lines.iter().enumerate() {
        let after = if index + 1 < total { LINE_HEIGHT } else { 0.0 };
        if at.y + line.size().y + after > rect.bottom() - PADDING + 2.0 {
            let rest = Rect::from_min_size(at, vec2(rect.width() - 2.0 * PADDING, LINE_HEIGHT));
            kit.write(
                rest,
                egui::Align2::LEFT_CENTER,
                &kit.words(msg!("code-more", count = total - index)),
                Font::LABEL,
                Ink::Muted,
            );
            break;
        }
        kit.ui.painter().galley(at, line.clone(), kit.palette.colour(Ink::Text));
        at.y += line.size().y;
    }
    kit.caption(id, rect, lines.iter().map(|line| line.text()).collect::<Vec<_>>().join("\n"));
}
