//! The lanes as short rows, where there is no room for a card each. Choosing one opens its card.

use super::panel::PanelParts;
use crate::draw::{Font, Ink};
use crate::feature::lanes::action::{Action, Emit};
use crate::run::{Lane, Moment, Stage};
use crate::text::msg;
use crate::view::{Button, Cut, Icon, Kit, Menu, Style};
use egui::{Align2, Rect, vec2};

const ROW_HEIGHT: f32 = 44.0;
const HEADING_HEIGHT: f32 = 15.0;
const PADDING: f32 = 3.0;

pub struct RowsLayout {
    pub height: f32,
    has_heading: bool,
    parts: PanelParts,
}

impl RowsLayout {
    pub fn new(moments: &[Moment], parts: PanelParts) -> Self {
        // A shared stage leaves no room for a heading over the numbers. The card right below has it.
        let has_heading = parts.numbers && moments[0].run.stage() != Stage::Shared;
        let heading = if has_heading { HEADING_HEIGHT } else { 0.0 };
        Self { height: moments.len() as f32 * ROW_HEIGHT + 2.0 * PADDING + heading, has_heading, parts }
    }

    pub fn show<A: Emit>(&self, kit: &mut Kit<A>, rect: Rect, moments: &[Moment], chosen: &str) {
        kit.card(rect);
        let mut room = rect.shrink(PADDING);
        if self.has_heading {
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
            let has_rail = self.parts.stage && matches!(moment.run.stage(), Stage::Strip(_));
            if self.parts.numbers {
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
}

/// Each lane comes with whether it is on screen.
pub fn lane_menu<A: Emit>(lanes: &[(Lane, bool)]) -> Menu<A> {
    let item = |(lane, is_on): &(Lane, bool)| {
        Button::item(lane.id, lane.name(), Action::ToggleLane(lane.id))
            .pressed(*is_on)
            .icon(Icon::Lane(lane.look))
    };
    Menu { stays_open: true, ..Menu::new(msg!("lanes"), lanes.iter().map(item).collect()) }
}

fn numbers<A>(kit: &Kit<A>, rect: Rect, moment: Moment) {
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
