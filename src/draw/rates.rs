//! An outcome against the frame rate, on a logarithmic axis, with uneven frames set apart on the right.

use super::{Canvas, Font, Ink, Look, Plot, Scale, Trace};
use crate::text::{Message, Unit, msg};
use emath::{Align2, Pos2, Rect, pos2, vec2};

const LABELLED_RATES: [u16; 8] = [5, 500, 30, 144, 60, 10, 240, 20];
/// Where uneven frames stand on the axis, as if they were this rate.
const UNEVEN_PLACE: f64 = 1400.0;

/// More room around a name makes it no clearer.
const CLEAR_ENOUGH: f32 = 22.0;

/// A frame rate, or `None` for uneven frames, with the outcome there.
type Point = (Option<f64>, f64);

pub struct RateGraph(Plot);

/// `None` stands for uneven frames.
fn place(fps: Option<f64>) -> f64 {
    libm::log10(fps.unwrap_or(UNEVEN_PLACE))
}

impl RateGraph {
    pub fn draw(canvas: &mut Canvas, rect: Rect, value: Scale, title: Message) -> Self {
        let plot = Plot::draw_value_axis(
            canvas,
            rect,
            Scale { min: place(Some(4.3)), max: place(Some(2200.0)) },
            value,
        );
        if let Some(title) = canvas.fitting(title, rect.width()) {
            canvas.label(rect.left_top(), Align2::LEFT_TOP, title);
        }
        let under = |fps: Option<f64>| pos2(plot.x(place(fps)), plot.area.bottom() + 11.0);
        canvas.tag(under(None), rect, msg!("sweep-uneven"), Ink::Muted);
        for fps in LABELLED_RATES.map(f64::from) {
            canvas.tag(under(Some(fps)), rect, Unit::None.about(fps), Ink::Muted);
        }
        canvas.label(rect.right_bottom() + vec2(0.0, 2.0), Align2::RIGHT_BOTTOM, msg!("sweep-axis"));
        Self(plot)
    }

    pub fn area(&self) -> Rect {
        self.0.area
    }

    pub fn x(&self, fps: Option<f64>) -> f32 {
        self.0.x(place(fps))
    }

    pub fn mark_exact(&self, canvas: &mut Canvas, exact: f64) {
        let (area, y) = (self.0.area, self.0.y(exact));
        canvas.dashes([pos2(area.left(), y), pos2(area.right(), y)], 1.2, Ink::Text);
        canvas.tag(pos2(self.x(Some(850.0)), y - 9.0), area, msg!("stage-exact"), Ink::Text);
    }

    pub fn mark_rate(&self, canvas: &mut Canvas, fps: Option<f64>) {
        let top = pos2(self.x(fps), self.0.area.top());
        if fps.is_none_or(|fps| (5.0..=500.0).contains(&fps)) {
            canvas.line([top, top + vec2(0.0, self.0.area.height())], 7.0, Ink::Text.at(0.09));
        }
    }

    /// The steady `points` rise in rate, and come first.
    pub fn lane(&self, canvas: &mut Canvas, look: Look, points: &[Point], unit: Unit, stands_out: bool) {
        let steady = points.iter().take_while(|(fps, _)| fps.is_some()).count();
        let size = if self.0.area.width() >= 500.0 { 4.5 } else { 3.0 };
        let span = |index: usize| place(points[index].0)..place(points[index].0);
        let trace = Trace::new(self.0, 0..steady, span, |items| {
            Some([points[items.end - 1].1; 2]).filter(|[value, _]| value.is_finite())
        });
        trace.line(canvas, if stands_out { 4.0 } else { 2.4 }, look.ink().into());
        for (fps, value) in points.iter().filter(|(_, value)| self.0.value.contains(*value)) {
            canvas.marker(
                look,
                self.0.point(place(*fps), *value),
                if stands_out { size + 1.5 } else { size },
                true,
            );
        }
        trace.mark_runaway(canvas, unit, look.ink());
    }

    /// Writes each lane's name by its curve, where that is farthest from the other curves.
    pub fn name_lanes(&self, canvas: &mut Canvas, lanes: &[(Look, Message, Vec<Point>)]) {
        let area = self.0.area;
        let font = if area.width() >= 500.0 { Font::BODY.bold() } else { Font::LABEL.bold() };
        let curves: Vec<_> = lanes.iter().map(|(.., points)| self.along(points)).collect();
        for (index, (look, name, _)) in lanes.iter().enumerate() {
            let name = canvas.words(name.clone());
            let size = vec2(canvas.width_of(&name, font) + 28.0, font.size * 1.2 + 5.0);
            let gap_to = |room: Rect, curve: &[Pos2]| {
                curve.iter().map(|at| room.distance_sq_to_pos(*at)).fold(f32::INFINITY, f32::min).sqrt()
            };
            let merit = |room: Rect| {
                let others = curves.iter().enumerate().filter(|(other, _)| *other != index);
                let clearance = others.map(|(_, curve)| gap_to(room, curve)).fold(CLEAR_ENOUGH, f32::min);
                let covers_own = if gap_to(room, &curves[index]) < 4.0 { 30.0 } else { 0.0 };
                clearance.round() - covers_own - (room.center().x - area.center().x).abs() / area.width()
            };
            let around = |at: &Pos2| {
                let sides = [
                    Align2::CENTER_BOTTOM,
                    Align2::CENTER_TOP,
                    Align2::LEFT_BOTTOM,
                    Align2::LEFT_TOP,
                    Align2::RIGHT_BOTTOM,
                ];
                sides.map(|side| side.anchor_size(*at - side.to_sign() * 8.0, size))
            };
            let rooms = curves[index].iter().step_by(4).flat_map(around);
            let free = rooms
                .filter(|room| area.contains_rect(*room) && canvas.is_clear(room.expand2(vec2(20.0, 0.0))));
            let Some((_, room)) = free.map(|room| (merit(room), room)).max_by(|a, b| a.0.total_cmp(&b.0))
            else {
                continue;
            };
            // In a pill, or its shape would be taken for a point of the curve.
            for paint in [Ink::Card.into(), look.ink().at(0.12)] {
                canvas.fill(room, size.y / 2.0, paint);
            }
            canvas.marker(*look, room.left_center() + vec2(11.0, 0.0), 5.0, true);
            canvas.text(room.left_center() + vec2(20.0, 0.0), Align2::LEFT_CENTER, name, font, look.ink());
        }
    }

    /// Places along the part of a curve that is in view.
    fn along(&self, points: &[Point]) -> Vec<Pos2> {
        let mut places = Vec::new();
        for pair in points.windows(2).filter(|pair| pair[1].0.is_some()) {
            for share in (0..=7).map(|part| f64::from(part) / 7.0) {
                let between = |from: f64, to: f64| from + (to - from) * share;
                let value = between(pair[0].1, pair[1].1);
                if self.0.value.contains(value) {
                    places.push(self.0.point(between(place(pair[0].0), place(pair[1].0)), value));
                }
            }
        }
        places
    }
}
