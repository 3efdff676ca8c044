//! A stage of small worlds side by side, one for each lane, for motion that goes up and down.

use crate::draw::{Canvas, Font};
use crate::run::Moment;
use emath::{Align2, Rect, vec2};

const GAP: f32 = 8.0;
/// Below this width, four or more worlds stand in two rows.
const NARROWEST_WORLD: f32 = 130.0;

/// The room of each lane's world.
pub fn rooms(rect: Rect, count: usize) -> Vec<Rect> {
    let is_cramped = count >= 4 && rect.width() / (count as f32) < NARROWEST_WORLD && rect.height() >= 200.0;
    let columns = if is_cramped { count.div_ceil(2) } else { count };
    let pitch = (rect.size() + vec2(GAP, GAP)) / vec2(columns as f32, count.div_ceil(columns) as f32);
    let corner = |index: usize| rect.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
    (0..count).map(|index| Rect::from_min_size(corner(index), pitch - vec2(GAP, GAP))).collect()
}

/// In a world's upper left corner. Draw it before any callout, which then keeps clear of it.
pub fn name(canvas: &mut Canvas, room: Rect, moment: Moment) {
    let (lane, corner) = (moment.lane.lane, room.min + vec2(13.0, 13.0));
    let words = canvas.words(lane.name());
    canvas.marker(lane.look, corner, 5.5, true);
    let fits = |font: &Font| canvas.width_of(&words, *font) <= room.width() - 28.0;
    if let Some(font) = [Font::BODY.bold(), Font::LABEL.bold()].into_iter().find(fits) {
        canvas.text(corner + vec2(11.0, 0.0), Align2::LEFT_CENTER, words, font, lane.look.ink());
    }
}
