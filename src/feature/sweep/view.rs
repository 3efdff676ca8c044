//! The sweep: every lane's outcome against the frame rate, its grade, and whether it is right.

use super::action::{Action, Emit};
use crate::analysis::{LaneSweep, PACES, Pace};
use crate::draw::{Font, Ink, RateGraph, Scale};
use crate::export::sweep_sentences;
use crate::feature::lanes;
use crate::grade::Grade;
use crate::run::{Lane, Outcome};
use crate::setup::Pane;
use crate::text::msg;
use crate::view::{Button, Cut, Kit, Style, TOUCH};
use egui::{Align2, CursorIcon, Rect, Sense, Vec2, vec2};

const LEAST_GRAPH: f32 = 200.0;
const ANSWER_WIDTH: f32 = 58.0;
const GRADE_WIDTH: f32 = 92.0;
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

pub struct SweepLayout<'a> {
    pub least_height: f32,
    view: SweepView<'a>,
    /// Whether the verdicts stand beside the graph, or under it.
    is_beside: bool,
    verdicts: Vec2,
    /// The chosen lane's sentences, each with its height.
    evidence: Vec<(f32, String)>,
}

impl SweepLayout<'_> {
    pub fn show<A: Emit>(self, kit: &mut Kit<A>, mut rect: Rect) {
        kit.card(rect);
        let verdicts =
            if self.is_beside { rect.cut_right(self.verdicts.x) } else { rect.cut_bottom(self.verdicts.y) };
        let mut title = rect.cut_top(TOUCH);
        kit.button_left(
            &mut title,
            Button::close("close-sweep", msg!("sweep-close"), A::toggle_pane(Pane::Sweep)),
        );
        kit.write(
            title.shrink2(vec2(2.0, 4.0)),
            Align2::LEFT_CENTER,
            &kit.words(msg!("sweep-title")),
            Font::BODY,
            Ink::Text,
        );
        self.view.graph(kit, rect.shrink2(vec2(12.0, 0.0)).with_max_y(rect.bottom() - 6.0));
        self.view.verdicts(kit, verdicts.shrink2(vec2(8.0, 4.0)), self.evidence);
    }
}

impl<'a> SweepView<'a> {
    pub fn layout<A>(self, kit: &Kit<A>, width: f32) -> SweepLayout<'a> {
        let is_beside = width >= 700.0;
        let width = if is_beside { (width * 0.4).clamp(380.0, 460.0).round() } else { width };
        // There is room for any lane's sentences, so that choosing a lane shifts nothing.
        let mut tallest = 0.0_f32;
        let mut evidence = Vec::new();
        for lane in &self.lanes {
            let measure = |words: String| (kit.height_of(&words, Font::BODY, width - 24.0), words);
            let sentences: Vec<_> = sweep_sentences(lane, kit.texts).into_iter().map(measure).collect();
            tallest = tallest.max(sentences.iter().map(|(height, _)| height + 6.0).sum());
            if lane.lane == self.chosen {
                evidence = sentences;
            }
        }
        let height = HEADING_HEIGHT + self.lanes.len() as f32 * TOUCH + tallest + 12.0;
        let least_height =
            if is_beside { height.max(LEAST_GRAPH + TOUCH) } else { height + LEAST_GRAPH + TOUCH };
        SweepLayout { least_height, view: self, is_beside, verdicts: vec2(width, height), evidence }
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

    fn graph<A: Emit>(&self, kit: &mut Kit<A>, rect: Rect) {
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
            if let Some(exact) = self.outcome.exact {
                graph.mark_exact(canvas, exact);
            }
            graph
        });
        let Some(chosen) = self.lanes.iter().find(|lane| lane.lane == self.chosen) else { return };
        let describe = |kit: &Kit<A>, pace: usize| {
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

    fn verdicts<A: Emit>(&self, kit: &mut Kit<A>, mut room: Rect, evidence: Vec<(f32, String)>) {
        let mut heading = room.cut_top(HEADING_HEIGHT);
        for (question, width) in
            [(msg!("sweep-column-right"), ANSWER_WIDTH), (msg!("sweep-column-grade"), GRADE_WIDTH)]
        {
            kit.write(
                heading.cut_right(width),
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
                lanes::Action::ChooseLane(lane.lane.id),
            );
            kit.button(row, button.style(Style::Blank).pressed(is_chosen));
            let grade_ink = match lane.grade() {
                Grade::Same => Ink::GOOD,
                Grade::Slightly => Ink::Text,
                Grade::Depends => Ink::Warning,
                Grade::Unknown => Ink::Muted,
            };
            let is_wrong = lane.right.answer == Some(false) && !lane.is_right_in_the_limit();
            let (right, right_ink) = (lane.right.word(), if is_wrong { Ink::Warning } else { Ink::Text });
            for (word, ink, width) in
                [(right, right_ink, ANSWER_WIDTH), (lane.grade_word(), grade_ink, GRADE_WIDTH)]
            {
                kit.write(
                    row.cut_right(width),
                    Align2::CENTER_CENTER,
                    &kit.words(word),
                    Font::BODY.bold(),
                    ink,
                );
            }
            let marker = row.cut_left(30.0).center();
            kit.picture(|canvas| canvas.marker(look, marker, 6.5, true));
            kit.write(row, Align2::LEFT_CENTER, &kit.words(lane.lane.name()), Font::BODY.bold(), look.ink());
        }
        let mut room = room.shrink2(vec2(4.0, 0.0));
        for (index, (height, words)) in evidence.into_iter().enumerate() {
            room.cut_top(6.0);
            let paragraph = room.cut_top(height);
            kit.write(paragraph, Align2::LEFT_TOP, &words, Font::BODY, Ink::Text);
            kit.status(&format!("sweep-verdict-{index}"), paragraph, words);
        }
    }
}
