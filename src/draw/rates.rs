//! An outcome against the frame rate, on a logarithmic axis, with uneven frames set apart on the right.

use super::{Canvas, Ink, Look, Plot, Scale, Trace};
use crate::text::{Message, Unit, msg};
use emath::{Align2, Rect, pos2, vec2};

const LABELLED_RATES: [u16; 8] = [5, 500, 30, 144, 60, 10, 240, 20];
/// Where uneven frames stand on the axis, as if they were this rate.
const UNEVEN_PLACE: f64 = 1400.0;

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
    pub fn lane(
        &self,
        canvas: &mut Canvas,
        look: Look,
        points: &[(Option<f64>, f64)],
        unit: Unit,
        stands_out: bool,
    ) {
        let steady = points.iter().take_while(|(fps, _)| fps.is_some()).count();
        let span = |index: usize| place(points[index].0)..place(points[index].0);
        let trace = Trace::new(self.0, 0..steady, span, |items| {
            Some([points[items.end - 1].1; 2]).filter(|[value, _]| value.is_finite())
        });
        trace.line(canvas, if stands_out { 2.2 } else { 1.2 }, look.ink().into());
        for (fps, value) in points.iter().filter(|(_, value)| self.0.value.contains(*value)) {
            canvas.marker(look, self.0.point(place(*fps), *value), if stands_out { 4.5 } else { 3.0 }, true);
        }
        trace.mark_runaway(canvas, unit, look.ink());
    }
}
