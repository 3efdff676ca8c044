//! The sweep: every lane's outcome against the frame rate, and its two verdicts.

use crate::analysis::{LaneSweep, PACES, Pace};
use crate::draw::{Font, Ink, RateGraph, Scale};
use crate::export::sweep_sentences;
use crate::scene::{Lane, Outcome};
use crate::text::msg;
use crate::view::kit::{Button, Style, TOUCH};
use crate::view::{Action, Kit, Pane, Room};
use egui::{Align2, CursorIcon, Rect, Sense, vec2};

const LEAST_GRAPH: f32 = 200.0;
const ANSWER_WIDTH: f32 = 58.0;
const HEADING_HEIGHT: f32 = 18.0;

pub struct SweepView<'a> {
    pub outcome: &'a Outcome,
    pub lanes: Vec<&'a LaneSweep>,
    pub chosen: Lane,
    /// The rate that the sliders are at, or `None` for uneven frames.
    pub current: Option<f64>,
}

fn rate(pace: Pace) -> Option<f64> {
    (!pace.is_uneven).then_some(pace.fps.into())
}

/// The width of the verdicts, if they stand beside the graph.
fn side_width(width: f32) -> Option<f32> {
    (width >= 700.0).then(|| (width * 0.4).clamp(380.0, 460.0).round())
}

impl SweepView<'_> {
    fn verdicts_height(&self, kit: &Kit, width: f32) -> f32 {
        let evidence = |lane: &&LaneSweep| {
            sweep_sentences(lane, kit.texts)
                .iter()
                .map(|words| kit.height_of(words, Font::BODY, width - 24.0) + 6.0)
                .sum()
        };
        HEADING_HEIGHT
            + self.lanes.len() as f32 * TOUCH
            + self.lanes.iter().map(evidence).fold(0.0, f32::max)
            + 12.0
    }

    pub fn least_height(&self, kit: &Kit, width: f32) -> f32 {
        match side_width(width) {
            Some(side) => self.verdicts_height(kit, side).max(LEAST_GRAPH + TOUCH),
            None => self.verdicts_height(kit, width) + LEAST_GRAPH + TOUCH,
        }
    }

    pub fn show(&self, kit: &mut Kit, mut rect: Rect) {
        kit.card(rect);
        let verdicts = match side_width(rect.width()) {
            Some(side) => rect.cut_right(side),
            None => rect.cut_bottom(self.verdicts_height(kit, rect.width())),
        };
        let mut title = rect.cut_top(TOUCH);
        kit.button_left(
            &mut title,
            Button::close("close-sweep", msg!("sweep-close"), Action::TogglePane(Pane::Sweep)),
        );
        kit.write(
            title.shrink2(vec2(2.0, 4.0)),
            Align2::LEFT_CENTER,
            &kit.words(msg!("sweep-title")),
            Font::BODY,
            Ink::Text,
        );
        self.graph(kit, rect.shrink2(vec2(12.0, 0.0)).with_max_y(rect.bottom() - 6.0));
        self.verdicts(kit, verdicts.shrink2(vec2(8.0, 4.0)));
    }

    /// Around the exact value, where there is one, so that a runaway lane does not flatten the others.
    fn scale(&self) -> Scale {
        let exact = self.outcome.exact.filter(|exact| *exact != 0.0);
        let values = self.lanes.iter().flat_map(|lane| lane.outcomes.iter().copied());
        let scale = Scale::holding(
            values.filter(|value| exact.is_none_or(|exact| value.abs() <= 1.6 * exact.abs())).chain(exact),
        );
        Scale { min: scale.min - scale.span() * 0.04, max: scale.max + scale.span() * 0.3 }
    }

    fn graph(&self, kit: &mut Kit, rect: Rect) {
        let unit = self.outcome.unit;
        let graph = kit.picture(|canvas| {
            let graph = RateGraph::draw(canvas, rect, self.scale(), self.outcome.name.clone());
            graph.mark_rate(canvas, self.current);
            let (chosen, others): (Vec<&LaneSweep>, _) =
                self.lanes.iter().partition(|lane| lane.lane == self.chosen);
            for lane in others.into_iter().chain(chosen) {
                let points: Vec<_> = PACES.map(rate).into_iter().zip(lane.outcomes.iter().copied()).collect();
                graph.lane(canvas, lane.lane.look, &points, unit, lane.lane == self.chosen);
            }
            self.outcome.exact.inspect(|exact| graph.mark_exact(canvas, *exact));
            graph
        });
        let Some(chosen) = self.lanes.iter().find(|lane| lane.lane == self.chosen) else { return };
        let describe = |kit: &Kit, pace: usize| {
            kit.words(msg!("labelled", label = PACES[pace].name(), words = unit.about(chosen.outcomes[pace])))
        };
        let spoken: Vec<_> = (0..PACES.len()).map(|pace| describe(kit, pace)).collect();
        kit.caption(
            "sweep-graph",
            graph.area(),
            kit.words(msg!("labelled", label = self.outcome.name.clone(), words = spoken.join(", "))),
        );

        let is_clicked = kit.sense("sweep-points", graph.area(), Sense::CLICK).clicked();
        let Some(pointer) = kit.pointer_in(graph.area()) else { return };
        let distance = |pace: &usize| (graph.x(rate(PACES[*pace])) - pointer.x).abs();
        let nearest = (0..PACES.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
        kit.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        kit.picture(|canvas| graph.mark_rate(canvas, rate(PACES[nearest])));
        kit.bubble(
            Rect::from_pos([graph.x(rate(PACES[nearest])), pointer.y - 8.0].into()),
            rect,
            &describe(kit, nearest),
        );
        if is_clicked {
            kit.act(Action::RunAt(PACES[nearest]));
        }
    }

    fn verdicts(&self, kit: &mut Kit, mut room: Rect) {
        let mut heading = room.cut_top(HEADING_HEIGHT);
        for question in [msg!("sweep-column-right"), msg!("sweep-column-same")] {
            kit.write(
                heading.cut_right(ANSWER_WIDTH),
                Align2::CENTER_CENTER,
                &kit.words(question),
                Font::LABEL,
                Ink::Muted,
            );
        }
        for lane in &self.lanes {
            let (mut row, look, is_chosen) = (room.cut_top(TOUCH), lane.lane.look, lane.lane == self.chosen);
            if is_chosen {
                kit.fill(row, 8.0, look.ink().at(0.07));
                kit.border(row, 8.0, 1.5, look.ink());
            }
            let button = Button::new(
                format!("lane-{}", lane.lane.id),
                lane.lane.name(),
                Action::ChooseLane(lane.lane.id),
            );
            kit.button(row, button.style(Style::Blank).pressed(is_chosen));
            for verdict in [&lane.right, &lane.same] {
                let ink = if verdict.answer == Some(false) { Ink::Warning } else { Ink::Text };
                kit.write(
                    row.cut_right(ANSWER_WIDTH),
                    Align2::CENTER_CENTER,
                    &kit.words(verdict.word()),
                    Font::BODY.bold(),
                    ink,
                );
            }
            let marker = row.cut_left(30.0).center();
            kit.picture(|canvas| canvas.marker(look, marker, 6.5, true));
            kit.write(row, Align2::LEFT_CENTER, &kit.words(lane.lane.name()), Font::BODY.bold(), look.ink());
        }
        let mut room = room.shrink2(vec2(4.0, 0.0));
        let sentences = self
            .lanes
            .iter()
            .filter(|lane| lane.lane == self.chosen)
            .flat_map(|lane| sweep_sentences(lane, kit.texts));
        for (index, words) in sentences.collect::<Vec<_>>().into_iter().enumerate() {
            room.cut_top(6.0);
            let paragraph = room.cut_top(kit.height_of(&words, Font::BODY, room.width()));
            kit.write(paragraph, Align2::LEFT_TOP, &words, Font::BODY, Ink::Text);
            kit.status(&format!("sweep-verdict-{index}"), paragraph, words);
        }
    }
}
