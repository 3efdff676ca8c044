//! The lanes as short rows, where there is no room for a card each. Choosing one opens its card.

use super::PanelParts;
use crate::draw::{Font, Ink};
use crate::scene::{Moment, Stage};
use crate::view::kit::{Button, Style};
use crate::view::{Action, Kit, Room};
use egui::{Align2, Rect, vec2};

const ROW_HEIGHT: f32 = 44.0;
const HEADING_HEIGHT: f32 = 15.0;
const PADDING: f32 = 3.0;

/// A shared stage leaves no room for a heading over the numbers. The card right below has it.
fn has_heading(moments: &[Moment], parts: PanelParts) -> bool {
    parts.numbers && moments[0].run.stage() != Stage::Shared
}

pub fn lane_rows_height(moments: &[Moment], parts: PanelParts) -> f32 {
    moments.len() as f32 * ROW_HEIGHT
        + 2.0 * PADDING
        + if has_heading(moments, parts) { HEADING_HEIGHT } else { 0.0 }
}

pub fn lane_rows(kit: &mut Kit, rect: Rect, moments: &[Moment], chosen: &str, parts: PanelParts) {
    kit.card(rect);
    let mut room = rect.shrink(PADDING);
    if has_heading(moments, parts) {
        let [heading, _] = moments[0].run.scene.headings(moments[0]);
        kit.write(
            room.cut_top(HEADING_HEIGHT).shrink2(vec2(7.0, 0.0)),
            Align2::RIGHT_CENTER,
            &kit.words(heading),
            Font::LABEL,
            Ink::Muted,
        );
    }
    for (row, moment) in room.rows(moments.len(), 0.0).into_iter().zip(moments) {
        let lane = moment.lane.lane;
        let is_chosen = lane.id == chosen;
        if is_chosen {
            kit.fill(row, 8.0, lane.look.ink().at(0.07));
            kit.border(row, 8.0, 1.5, lane.look.ink());
        }
        let button = Button::new(format!("lane-{}", lane.id), lane.name(), Action::ChooseLane(lane.id));
        kit.button(row, button.style(Style::Blank).pressed(is_chosen));

        let mut room =
            Rect::from_center_size(row.center(), vec2(row.width() - 14.0, row.height().min(52.0) - 6.0));
        let has_rail = parts.stage && matches!(moment.run.stage(), Stage::Strip(_));
        if parts.numbers {
            numbers(kit, room.cut_right(if has_rail { 122.0 } else { 150.0 }), *moment);
        }
        let scene = moment.run.scene;
        if has_rail {
            let rail = room.cut_right(room.width() - 96.0).shrink2(vec2(4.0, 0.0));
            kit.picture(|canvas| scene.stage(canvas, rail, *moment));
        } else {
            let marker = room.cut_left(22.0);
            kit.picture(|canvas| canvas.marker(lane.look, marker.center() - vec2(3.0, 0.0), 6.5, true));
        }
        kit.write(room, Align2::LEFT_CENTER, &kit.words(lane.name()), Font::BODY.bold(), lane.look.ink());
    }
}

fn numbers(kit: &Kit, rect: Rect, moment: Moment) {
    let tracks = &moment.lane.tracks;
    for (row, track) in rect.rows(tracks.len(), 0.0).into_iter().zip(tracks) {
        let mut row = Rect::from_center_size(row.center(), vec2(row.width(), 18.0));
        let machine = kit.words(moment.run.machine_name(track));
        let value = kit.words(moment.run.scene.reading(moment, track).value);
        if kit.width_of(&machine, Font::LABEL) + 4.0 + kit.width_of(&value, Font::LABEL.bold()) <= row.width()
        {
            row.min.x = kit.write(row, Align2::LEFT_CENTER, &machine, Font::LABEL, Ink::Muted).right() + 4.0;
        }
        kit.write(row, Align2::RIGHT_CENTER, &value, Font::BODY.bold(), moment.lane.lane.look.ink());
    }
}
