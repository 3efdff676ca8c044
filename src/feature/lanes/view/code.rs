//! The box that shows a lane's rule.

use crate::draw::{Font, Ink};
use crate::rule::{self, Line, Tone};
use crate::run::{Lane, Listing, Moment};
use crate::text::msg;
use crate::view::{Kit, font_id};
use egui::text::LayoutJob;
use egui::{FontId, Galley, Rect, TextFormat, vec2};
use std::sync::Arc;

pub const LINE_HEIGHT: f32 = 16.0;
pub const PADDING: f32 = 7.0;
/// A letter's width over the type size, with a little to spare for rounding to pixels.
const ADVANCE_PER_POINT: f32 = 0.62;
/// No screen has room for more.
const MOST_LINES: usize = 60;

/// Whether no line would wrap.
pub fn fits(listing: &Listing, width: f32, size: f32) -> bool {
    let length = |line: &Line| if let Line::Code(text) = line { text.chars().count() } else { 0 };
    let longest = listing.lines.iter().map(length).max().unwrap_or(0) as f32;
    longest * size * ADVANCE_PER_POINT <= width - 2.0 * PADDING
}

/// A lane's rule, set in type for one width.
pub struct CodeLayout {
    pub lane: Lane,
    /// It shows all the code. Never less than two lines, so that presets do not shift the graphs.
    pub height: f32,
    pub line_height: f32,
    lines: Vec<Arc<Galley>>,
    /// With the lines that were too many to set.
    total: usize,
}

/// `_all` are the lanes on screen. `_shows_values` is for the lane in focus.
pub fn layout<A>(
    kit: &Kit<A>,
    moment: Moment,
    _all: &[Moment],
    width: f32,
    size: f32,
    _shows_values: bool,
) -> CodeLayout {
    let (lane, listing) = (moment.lane.lane, &moment.lane.listing);
    let line_height = LINE_HEIGHT.max((size * 1.25).round());
    let format = |font: FontId, ink: Ink| TextFormat {
        line_height: Some(line_height),
        ..TextFormat::simple(font, kit.palette.colour(ink))
    };
    let code = |ink| format(FontId::monospace(size), ink);
    let remarks = listing.remarks.iter().map(|remark| Line::Code(format!("// {}", kit.texts.get(remark))));
    let set_line = |line: Line| {
        let mut job = LayoutJob::default();
        job.wrap.max_width = width - 2.0 * PADDING;
        match line {
            Line::Heading(name) => job.append(&name, 0.0, format(font_id(Font::LABEL), Ink::Muted)),
            Line::Code(text) => {
                let text = with_hanging_indent(&text, (job.wrap.max_width / (size * 0.6)) as usize);
                let mut done = 0;
                // A comment goes on past the breaks that it has just been given.
                for (span, tone) in rule::tones(&text.replace('\n', " ")) {
                    job.append(&text[done..span.start], 0.0, code(Ink::Text));
                    done = span.end;
                    job.append(
                        &text[span],
                        0.0,
                        code(match tone {
                            Tone::Time => lane.look.ink(),
                            Tone::Comment => Ink::Muted,
                            _ => Ink::Text,
                        }),
                    );
                }
                job.append(&text[done..], 0.0, code(Ink::Text));
            }
        }
        kit.ui.fonts(|fonts| fonts.layout_job(job))
    };
    let lines: Vec<_> = listing.lines.iter().take(MOST_LINES).cloned().chain(remarks).map(set_line).collect();
    let rows: usize = lines.iter().map(|line| line.rows.len()).sum();
    let height = rows.max(2) as f32 * line_height + 2.0 * PADDING;
    CodeLayout { lane, height, line_height, lines, total: listing.lines.len() + listing.remarks.len() }
}

/// Says how many lines it had no room for. Returns whether the corner at the bottom right is free.
pub fn show<A>(kit: &mut Kit<A>, rect: Rect, layout: &CodeLayout) -> bool {
    let &CodeLayout { lane, ref lines, total, .. } = layout;
    kit.fill(rect, 6.0, Ink::Inset);
    let mut at = rect.min + vec2(PADDING, PADDING);
    let corner = Rect::from_min_max(rect.max - vec2(19.0, 19.0), rect.max);
    let mut is_free = true;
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
        is_free &= !line.rows.iter().any(|row| row.rect.translate(at.to_vec2()).intersects(corner));
        at.y += line.size().y;
    }
    let code = lines.iter().map(|line| line.text()).collect::<Vec<_>>().join("\n");
    kit.caption(
        &format!("code-{}", lane.id),
        rect,
        kit.words(msg!("code-of", lane = lane.name(), code = code)),
    );
    is_free
}

/// Breaks a line at spaces to fit `columns`, and indents what is carried over.
fn with_hanging_indent(line: &str, columns: usize) -> String {
    let indent = line.len() - line.trim_start_matches(' ').len() + 2;
    let (mut broken, mut used) = (String::new(), 0);
    for word in line.split_inclusive(' ') {
        if used > indent && used + word.trim_end().chars().count() > columns {
            broken = format!("{}\n{:indent$}", broken.trim_end(), "");
            used = indent;
        }
        broken += word;
        used += word.chars().count();
    }
    broken
}
