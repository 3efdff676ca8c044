//! The stage's card: the question or the tabs, a legend of the two machines, and the scene's picture.

use crate::draw::{Finish, Font, Ink, Sprite};
use crate::feature::lanes::action::{Action, Emit};
use crate::feature::live;
use crate::rule::Key;
use crate::run::{Lane, Moment, Stage};
use crate::text::msg;
use crate::view::{Button, ButtonRow, Cut, Icon, Kit, Style, TOUCH};
use egui::{Align2, CursorIcon, Rect, Sense, pos2, vec2};

const PADDING: f32 = 8.0;
const LEGEND_HEIGHT: f32 = 20.0;
const LEGEND_SPRITE: f32 = 16.0;
/// The least that the question gets beside the legend.
const NARROWEST_QUESTION: f32 = 380.0;

pub struct StageCard<'a> {
    pub moments: Vec<Moment<'a>>,
    pub has_question: bool,
    /// In focus: all the lanes on screen. The first of the moments is then the one in focus.
    pub tabs: Vec<Lane>,
    /// Whether a click on a lane brings it into focus.
    pub offers_focus: bool,
    pub held: &'a [Key],
}

pub struct StageLayout<'a, A> {
    pub least_height: f32,
    card: StageCard<'a>,
    tabs: ButtonRow<A>,
    question: (String, Font),
    question_height: f32,
    /// Each machine's words, with their width.
    legend: Vec<(String, f32)>,
    /// Otherwise it has a row of its own.
    is_legend_beside: bool,
}

impl<'a> StageCard<'a> {
    pub fn layout<A: Emit>(self, kit: &Kit<A>, width: f32) -> StageLayout<'a, A> {
        let Moment { run, lane, .. } = self.moments[0];
        let inside = width - 2.0 * PADDING - 8.0;
        let mut legend = Vec::new();
        for track in lane.tracks.iter().filter(|_| lane.tracks.len() > 1) {
            let words = kit.words(run.machine_name(track));
            let sprite = Sprite::new(run.stage().body(), lane.lane.look, Finish::Solid, LEGEND_SPRITE);
            let width = sprite.width() + kit.width_of(&words, Font::BODY) + 20.0;
            legend.push((words, width));
        }
        let beside = inside - legend.iter().map(|(_, width)| width).sum::<f32>();
        let is_legend_beside = self.has_question && beside >= NARROWEST_QUESTION;
        let room = if is_legend_beside { beside } else { inside };
        let words =
            if self.has_question { kit.words(run.scene.question(&run.values)) } else { String::new() };
        let fits = |font: &Font| kit.width_of(&words, *font) <= room;
        let font = [17.0, 15.0]
            .map(|size| Font::sized(size).bold())
            .into_iter()
            .find(fits)
            .unwrap_or(Font::BODY.bold());
        let question_height =
            if self.has_question { kit.height_of(&words, font, room).ceil() + 6.0 } else { 0.0 };
        let tabs = self.tab_row(kit, inside);

        let mut least_height = 2.0 * PADDING + question_height + self.least_picture(inside);
        if !is_legend_beside && !legend.is_empty() {
            least_height += LEGEND_HEIGHT;
        }
        if !tabs.0.is_empty() {
            least_height += TOUCH - PADDING / 2.0;
        }
        let question = (words, font);
        StageLayout { least_height, card: self, tabs, question, question_height, legend, is_legend_beside }
    }

    fn least_picture(&self, width: f32) -> f32 {
        match self.moments[0].run.stage() {
            Stage::Race(_) => 20.0 + (self.moments.len() as f32 * 26.0).max(60.0),
            Stage::Worlds(_) => 124.0,
            Stage::Field if width < 420.0 => 200.0,
            Stage::Field => 160.0,
        }
    }

    /// Names give way to shapes where they do not all fit.
    fn tab_row<A: Emit>(&self, kit: &Kit<A>, width: f32) -> ButtonRow<A> {
        if self.tabs.is_empty() {
            return kit.button_row(Vec::new());
        }
        let mut tabs = vec![Button::new("focus-all", msg!("focus-all"), Action::Focus(None))];
        for lane in &self.tabs {
            let tab = Button::new(format!("focus-{}", lane.id), lane.name(), Action::Focus(Some(lane.id)));
            tabs.push(
                tab.icon(Icon::Lane(lane.look))
                    .style(Style::Quiet)
                    .pressed(*lane == self.moments[0].lane.lane),
            );
        }
        if kit.buttons_width(&tabs) > width {
            for tab in &mut tabs[1..] {
                tab.shows_label = false;
            }
        }
        // Escape and the digits still reach those that are left out.
        while kit.buttons_width(&tabs) > width + 8.0 {
            tabs.pop();
        }
        kit.button_row(tabs)
    }
}

impl<A: Emit> StageLayout<'_, A> {
    pub fn show(self, kit: &mut Kit<A>, rect: Rect) {
        kit.card(rect);
        let mut room = rect.shrink(PADDING);
        let Self { card, tabs, question: (words, font), legend, .. } = self;
        if !tabs.0.is_empty() {
            room.min.y -= PADDING / 2.0;
            tabs.show(kit, room.cut_top(TOUCH).expand2(vec2(2.0, 0.0)));
        }
        let mut title = room.cut_top(self.question_height).translate(vec2(0.0, -2.0)).shrink2(vec2(4.0, 0.0));
        if self.is_legend_beside {
            card.legend(kit, &mut title, &legend);
        } else if !legend.is_empty() {
            card.legend(kit, &mut room.cut_top(LEGEND_HEIGHT).translate(vec2(0.0, -3.0)), &legend);
        }
        kit.write(title, Align2::LEFT_CENTER, &words, font, Ink::Text);

        let run = card.moments[0].run;
        let lane_rooms = kit.picture(|canvas| run.scene.stage(canvas, room, &card.moments));
        if run.stage() == Stage::Field {
            card.key_pads(kit, room);
        } else if run.keys().contains(&Key::Press) {
            if kit.sense("stage", room, Sense::CLICK).clicked() {
                kit.act(live::Action::Hold(Key::Press, true));
                kit.act(live::Action::Hold(Key::Press, false));
            }
        } else if card.offers_focus {
            for (room, moment) in lane_rooms.into_iter().zip(&card.moments) {
                let id = moment.lane.lane.id;
                if kit
                    .sense(&format!("stage-{id}"), room, Sense::CLICK)
                    .on_hover_cursor(CursorIcon::ZoomIn)
                    .clicked()
                {
                    kit.act(Action::Focus(Some(id)));
                }
            }
        }
    }
}

impl StageCard<'_> {
    /// Takes what it needs from the right of `room`.
    fn legend<A>(&self, kit: &Kit<A>, room: &mut Rect, legend: &[(String, f32)]) {
        let body = self.moments[0].run.stage().body();
        for (machine, (words, width)) in legend.iter().enumerate().rev() {
            let mut cell = room.cut_right(*width);
            let finish = Finish::of_machine(machine);
            let sprite = Sprite { body, look: None, finish, height: LEGEND_SPRITE, heading: 0.0 };
            cell.cut_left(12.0);
            let middle = cell.cut_left(sprite.width()).center();
            kit.picture(|canvas| canvas.sprite(sprite, pos2(middle.x, middle.y + LEGEND_SPRITE / 2.0)));
            cell.cut_left(6.0);
            kit.write(cell, Align2::LEFT_CENTER, words, Font::BODY, Ink::Muted);
        }
    }

    /// The game's keys in the lower corners, one pair for each thumb.
    fn key_pads<A: Emit>(&self, kit: &mut Kit<A>, field: Rect) {
        if self.moments[0].hides_outcome {
            return;
        }
        let keys = self.moments[0].run.keys();
        let (left, right) = keys.split_at(keys.len() / 2);
        let mut row = field.shrink(2.0).cut_bottom(TOUCH);
        for (pad, keys) in [
            (row.cut_left(live::key_pad_width(left)), left),
            (row.cut_right(live::key_pad_width(right)), right),
        ] {
            kit.fill(pad.shrink2(vec2(2.0, 4.0)), 8.0, Ink::Card.at(0.7));
            live::key_pad(kit, pad, keys, self.held);
        }
    }
}
