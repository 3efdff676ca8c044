//! A lane's panel: its name and grade, its rule, its graph and its number.

mod chip;
mod layout;
mod numbers;

pub use layout::{PanelParts, Panels};

use super::graph::Graph;
use super::{Lanes, code};
use crate::draw::{Font, Ink};
use crate::feature::editor;
use crate::feature::lanes::action::{Action, Emit};
use crate::run::{Lane, Moment};
use crate::setup::Pane;
use crate::text::msg;
use crate::view::{Button, Cut, Icon, Kit, Style, TOUCH};
use egui::{Align2, CursorIcon, Rect, Sense, pos2, vec2};
use layout::{ChipPlace, GAP, of_whole_run};

const MARKER_WIDTH: f32 = 19.0;

impl Panels<'_> {
    pub fn show<A: Emit>(&self, kit: &mut Kit<A>, rect: Rect, index: usize, lanes: &Lanes) {
        let moment = self.moments[index];
        kit.card(rect);
        if self.parts.offers_focus {
            offer_focus(kit, rect, moment, lanes);
        }
        let mut room = rect.shrink2(vec2(self.padding, 0.0));
        room.cut_bottom(GAP);
        self.title(kit, room.cut_top(self.title), moment);
        let beside =
            self.is_split.then(|| room.cut_right(room.width() - self.column).shrink2(vec2(0.0, GAP)));
        if self.sentence > 0.0 {
            let is_over = moment.now >= moment.run.duration();
            let verdict = if is_over || !self.qualifies_verdict {
                moment.lane.verdict.clone()
            } else {
                of_whole_run(moment)
            };
            let (words, ink) = (kit.texts.get(&verdict), if is_over { Ink::Text } else { Ink::Muted });
            kit.write(
                room.cut_bottom(self.sentence).cut_bottom(self.sentence - GAP),
                Align2::LEFT_TOP,
                &words,
                Font::BODY,
                ink,
            );
        }
        let mut row = room.cut_bottom(self.numbers);
        if self.chip == ChipPlace::BesideNumber {
            chip::show(kit, &mut row, moment, false);
        }
        if self.parts.numbers && self.parts.is_detailed {
            numbers::table(kit, row, moment);
        } else if self.parts.numbers {
            numbers::line(kit, row, moment, self.is_narrow);
        }
        if self.code > 0.0 {
            let code = room.cut_top(self.code);
            let has_free_corner = code::show(kit, code, &self.listings[index]);
            let target = code.with_min_y(code.top().max(rect.top() + TOUCH));
            if !moment.lane.is_formula && !moment.hides_outcome {
                offer_editing(
                    kit,
                    target.with_max_y(target.bottom().max(target.top() + TOUCH)),
                    code,
                    moment.lane.lane,
                    has_free_corner,
                );
            }
            room.cut_top(GAP);
        }
        let room = beside.map_or(room, |beside| beside.with_min_x(beside.left() + 2.0 * self.padding));
        if self.parts.graph && room.height() >= TOUCH {
            let plots_position = lanes.pane == Pane::Focus && lanes.show.plots_position;
            Graph { moment, versus: lanes.versus, plots_position, shows_sum: lanes.shows_sum }
                .show(kit, room);
        }
    }

    fn title<A>(&self, kit: &Kit<A>, mut room: Rect, moment: Moment) {
        if self.chip == ChipPlace::OwnRow {
            let row = room.cut_bottom(chip::HEIGHT + 2.0);
            chip::show(
                kit,
                &mut row.with_max_x(row.right().min(row.left() + chip::width(kit, moment, false))),
                moment,
                false,
            );
        }
        room.min.y += 2.0;
        if self.chip == ChipPlace::BesideName {
            chip::show(kit, &mut room, moment, self.is_chip_long);
        }
        let (lane, font) = (moment.lane, name_font(self.is_narrow));
        let (marker, radius) = (room.cut_left(MARKER_WIDTH), font.size * 0.42);
        kit.picture(|canvas| {
            canvas.marker(lane.lane.look, pos2(marker.left() + 7.0, marker.center().y), radius, true)
        });
        let name =
            kit.write(room, Align2::LEFT_CENTER, &kit.words(lane.lane.name()), font, lane.lane.look.ink());
        let caption = lane.listing.caption.clone().map(|caption| kit.words(caption)).unwrap_or_default();
        room.min.x = name.right() + 6.0;
        if self.code > 0.0 && kit.width_of(&caption, Font::LABEL) + 2.0 <= room.width() {
            kit.write(room.translate(vec2(0.0, 1.0)), Align2::LEFT_CENTER, &caption, Font::LABEL, Ink::Muted);
        }
    }
}

fn name_font(is_narrow: bool) -> Font {
    Font::sized(if is_narrow { 14.0 } else { 16.0 }).bold()
}

fn name_width<A>(kit: &Kit<A>, moment: Moment, is_narrow: bool) -> f32 {
    MARKER_WIDTH + kit.width_of(&kit.words(moment.lane.lane.name()), name_font(is_narrow))
}

/// The title is the button, and the rest of the panel answers to the pointer too.
fn offer_focus<A: Emit>(kit: &mut Kit<A>, card: Rect, moment: Moment, lanes: &Lanes) {
    let lane = moment.lane.lane;
    let has_timeline = moment.run.scene.about().timeline_per_lane && lanes.chosen.lane.lane == lane;
    if has_timeline || kit.pointer_in(card).is_some() {
        kit.border(card, 10.0, 1.5, lane.look.ink().at(0.6));
    }
    if kit
        .sense(&format!("panel-{}", lane.id), card, Sense::CLICK)
        .on_hover_cursor(CursorIcon::ZoomIn)
        .clicked()
    {
        kit.act(Action::Focus(Some(lane.id)));
    }
    let button = Button::new(
        format!("focus-{}", lane.id),
        msg!("focus-on", lane = lane.name()),
        Action::Focus(Some(lane.id)),
    );
    kit.button(card.with_max_y(card.top() + TOUCH), button.style(Style::Blank));
}

/// A click on the code opens it in the editor.
fn offer_editing<A: Emit>(kit: &mut Kit<A>, target: Rect, code: Rect, lane: Lane, has_free_corner: bool) {
    let ink = if kit.pointer_in(target).is_some() { Ink::Text } else { Ink::Edge };
    if has_free_corner {
        kit.picture(|canvas| Icon::Pencil.draw(canvas, code.right_bottom() - vec2(11.0, 11.0), ink));
    }
    let button = Button::new(
        format!("edit-{}", lane.id),
        msg!("edit-lane", lane = lane.name()),
        editor::Action::Begin(lane),
    );
    kit.button(target, button.style(Style::Blank));
}
