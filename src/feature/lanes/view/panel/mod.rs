//! A lane's card: its rule, its stage, its graph, its numbers and its verdict.

mod layout;
mod numbers;

pub use layout::{PanelParts, Panels};

use super::code;
use crate::draw::{Font, Ink, Plot};
use crate::feature::lanes::action::{Action, Emit};
use crate::feature::{editor, live, playback};
use crate::rule::Key;
use crate::run::{Lane, Moment, Pick, Stage};
use crate::text::msg;
use crate::view::{Button, Cut, Icon, Kit, Style, TOUCH};
use egui::{Align2, Rect, Sense, pos2, vec2};
use layout::{GAP, of_whole_run};

/// In a lower picture, the stage takes the covered graph's room.
const LEAST_WITH_COVER: f32 = 190.0;
const QUESTION_MARK: f32 = 60.0;

impl Panels {
    /// `shows_sum` describes the highlighted frame although nothing points at it. With a `chosen` lane,
    /// a click on a card's title chooses another.
    pub fn show<A: Emit>(
        &self,
        kit: &mut Kit<A>,
        rect: Rect,
        moment: Moment,
        shows_sum: bool,
        chosen: Option<Lane>,
    ) {
        let lane = moment.lane;
        kit.card(rect);
        let mut room = rect.shrink2(vec2(self.padding, 0.0));
        room.cut_bottom(self.padding - 2.0);
        if let Some(chosen) = chosen {
            choose(kit, rect, moment, chosen == lane.lane);
        }
        title(kit, room.cut_top(self.title), moment, self.parts.verdict && lane.tracks.len() > 1);
        if self.parts.verdict {
            let sentence = room.cut_bottom(self.verdict);
            let is_over = moment.now >= moment.run.duration();
            let verdict =
                if is_over || !self.qualifies_verdict { lane.verdict.clone() } else { of_whole_run(moment) };
            kit.write(
                sentence.with_min_y(sentence.top() + GAP),
                Align2::LEFT_TOP,
                &kit.texts.get(&verdict),
                Font::BODY,
                if is_over { Ink::Text } else { Ink::Muted },
            );
        }
        if self.parts.numbers && self.parts.rows_have_numbers {
            numbers::line(kit, room.cut_bottom(self.numbers), moment);
        } else if self.parts.numbers {
            numbers::table(kit, room.cut_bottom(self.numbers), moment);
        }
        if self.code > 0.0
            && let Some(listing) = self.listings.iter().find(|listing| listing.lane == lane.lane)
        {
            let code = room.cut_top(self.code).expand2(vec2(self.code_overhang, 0.0));
            let has_free_corner = code::show(kit, code, listing);
            if !lane.is_formula && !self.parts.is_predicting {
                offer_editing(
                    kit,
                    code.with_min_y(code.top().max(rect.top() + TOUCH)),
                    lane.lane,
                    has_free_corner,
                );
            }
            room.cut_top(GAP);
        }
        if !self.code_covers {
            self.picture(kit, room, moment, shows_sum);
        }
    }

    fn picture<A: Emit>(&self, kit: &mut Kit<A>, mut room: Rect, moment: Moment, shows_sum: bool) {
        let scene = moment.run.scene;
        let has_cover = self.parts.is_predicting && room.height() >= LEAST_WITH_COVER;
        let stage = match moment.run.stage() {
            _ if !self.parts.stage => None,
            Stage::Shared => None,
            _ if !self.parts.graph && !has_cover => Some(room),
            Stage::Strip(wanted) => {
                let strip = room.cut_top(self.strip_height(wanted, room.height()) + GAP);
                Some(strip.with_max_y(strip.bottom() - GAP))
            }
            Stage::Tower => {
                let tower = room.cut_left((room.width() * 0.4).round() + GAP);
                Some(tower.with_max_x(tower.right() - GAP))
            }
        };
        if let Some(stage) = stage {
            kit.picture(|canvas| scene.stage(canvas, stage, moment));
            let id = format!("stage-{}", moment.lane.lane.id);
            if moment.run.keys().contains(&Key::Press) && kit.sense(&id, stage, Sense::CLICK).clicked() {
                kit.act(live::Action::Hold(Key::Press, true));
                kit.act(live::Action::Hold(Key::Press, false));
            }
        }
        if self.parts.graph {
            let plot = kit.picture(|canvas| scene.graph(canvas, room, moment));
            probe(kit, room, plot, moment, shows_sum);
        } else if has_cover {
            covered_graph(kit, room, moment);
        }
    }
}

/// The graph to come, as empty axes.
fn covered_graph<A: Emit>(kit: &mut Kit<A>, rect: Rect, moment: Moment) {
    let area = kit.picture(|canvas| Plot::draw_blank(canvas, rect, &moment.run.framing.axes)).shrink(10.0);
    let words = kit.words(msg!("lesson-veiled"));
    let height = kit.height_of(&words, Font::BODY, area.width());
    let mut room = area;
    if area.height() >= height + QUESTION_MARK + 20.0 {
        room.cut_top((area.height() - height - QUESTION_MARK) / 2.0);
        let (centre, ink) = (room.cut_top(QUESTION_MARK).center(), moment.lane.lane.look.ink());
        kit.picture(|canvas| {
            canvas.disc(centre, 22.0, ink.at(0.14));
            canvas.text(centre, Align2::CENTER_CENTER, "?".to_owned(), Font::sized(24.0).bold(), ink);
        });
        room.max.y = room.top() + height;
    }
    kit.write(room, Align2::CENTER_CENTER, &words, Font::BODY, Ink::Muted);
}

/// A click on the code opens it in the editor.
fn offer_editing<A: Emit>(kit: &mut Kit<A>, code: Rect, lane: Lane, has_free_corner: bool) {
    let ink = if kit.pointer_in(code).is_some() { Ink::Text } else { Ink::Edge };
    let centre = if has_free_corner {
        code.right_bottom() - vec2(11.0, 11.0)
    } else {
        code.right_top() + vec2(-11.0, 6.0)
    };
    kit.picture(|canvas| Icon::Pencil.draw(canvas, centre, ink));
    let button = Button::new(
        format!("edit-{}", lane.id),
        msg!("edit-lane", lane = lane.name()),
        editor::Action::Begin(lane),
    );
    kit.button(code, button.style(Style::Blank));
}

fn choose<A: Emit>(kit: &mut Kit<A>, card: Rect, moment: Moment, is_chosen: bool) {
    let lane = moment.lane.lane;
    if is_chosen {
        kit.border(card, 10.0, 1.5, lane.look.ink());
    }
    let button = Button::new(
        format!("lane-{}", lane.id),
        msg!("timeline-of", lane = lane.name()),
        Action::ChooseLane(lane.id),
    );
    kit.button(card.with_max_y(card.top() + TOUCH), button.style(Style::Blank).pressed(is_chosen));
}

fn title<A>(kit: &Kit<A>, mut room: Rect, moment: Moment, compares: bool) {
    let (lane, is_narrow) = (moment.lane, room.height() < 34.0);
    let marker = room.cut_left(if is_narrow { 20.0 } else { 24.0 });
    let radius = if is_narrow { 6.5 } else { 8.0 };
    kit.picture(|canvas| {
        canvas.marker(lane.lane.look, pos2(marker.left() + radius + 1.0, marker.center().y), radius, true)
    });
    let font = Font::sized(if is_narrow { 14.0 } else { 17.0 }).bold();
    let name = kit.write(
        room.shrink2(vec2(0.0, 6.0)),
        Align2::LEFT_CENTER,
        &kit.words(lane.lane.name()),
        font,
        lane.lane.look.ink(),
    );
    room.min.x = name.right() + 6.0;
    let caption = lane.listing.caption.clone().map(|caption| kit.words(caption)).unwrap_or_default();
    if kit.width_of(&caption, Font::LABEL) <= room.width() {
        room.max.x = kit.write(room, Align2::RIGHT_CENTER, &caption, Font::LABEL, Ink::Muted).left() - 8.0;
    }
    let comparison = kit.texts.get(&lane.comparison.words);
    if compares && kit.width_of(&comparison, Font::LABEL.bold()) <= room.width() {
        kit.write(room, Align2::LEFT_CENTER, &comparison, Font::LABEL.bold(), Ink::Text);
    }
}

fn probe<A: Emit>(kit: &mut Kit<A>, bounds: Rect, plot: Plot, moment: Moment, shows_sum: bool) {
    let pointer = kit.pointer_in(plot.area.expand2(vec2(0.0, 4.0)));
    let aim = pointer.map(|at| Pick::Time(plot.time_at(at.x))).or(moment
        .highlighted
        .filter(|frame| shows_sum && *frame <= moment.frame(moment.main()))
        .map(Pick::Frame));
    let Some(probe) = aim.and_then(|aim| moment.run.scene.probe(moment, aim)) else { return };
    if pointer.is_some() {
        kit.act(playback::Action::Highlight(moment.main().frames.end(probe.frame)));
    }
    let target = Rect::from_two_pos(plot.point(probe.time, probe.value), plot.point(probe.time, 0.0));
    let bounds = bounds.expand2(vec2(6.0, 0.0)).with_min_y(bounds.top() - 14.0);
    kit.bubble(target, bounds, &kit.texts.get(&probe.words));
}
