//! A panel's grade.

use crate::draw::Font;
use crate::run::Moment;
use crate::text::{Message, msg};
use crate::view::{Cut, Kit};
use egui::{Align2, Rect, vec2};

pub const HEIGHT: f32 = 20.0;
const FONT: Font = Font::LABEL.bold();

/// `None` with one machine, which has nothing to differ from. The long form says what is the same.
pub fn words(moment: Moment, is_long: bool) -> Option<Message> {
    let words = &moment.lane.comparison.words;
    if is_long && *words == msg!("comparison-same") && moment.lane.tracks.len() > 1 {
        return Some(msg!("comparison-same-on-both"));
    }
    (moment.lane.tracks.len() > 1 || moment.lane.no_evidence.is_some()).then(|| words.clone())
}

pub fn width<A>(kit: &Kit<A>, moment: Moment, is_long: bool) -> f32 {
    words(moment, is_long).map_or(0.0, |words| kit.width_of(&kit.texts.get(&words), FONT).ceil() + 14.0)
}

/// Takes what it needs from the right of `room`.
pub fn show<A>(kit: &Kit<A>, room: &mut Rect, moment: Moment, is_long: bool) {
    let Some(words) = words(moment, is_long) else { return };
    let (cell, ink) =
        (room.cut_right(width(kit, moment, is_long).min(room.width())), moment.lane.comparison.grade.ink());
    let pill = Rect::from_center_size(cell.center(), vec2(cell.width(), HEIGHT));
    kit.fill(pill, HEIGHT / 2.0, ink.at(0.12));
    kit.write(pill, Align2::CENTER_CENTER, &kit.texts.get(&words), FONT, ink);
}
