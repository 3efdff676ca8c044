//! A quantity over time, as a line or as bars. It costs by the pixel, and keeps the extremes.

use super::columns::columns;
use super::{Canvas, Ink, Paint, Plot, has_diverged};
use crate::order::partition_point;
use crate::text::{Unit, msg};
use emath::{Pos2, Rect, pos2};
use std::ops::Range;

const COLUMN_WIDTH: f32 = 1.5;
/// Closer dots would only thicken the line.
const CLOSEST_DOTS: f32 = 3.0;

pub struct Trace {
    plot: Plot,
    columns: Vec<Column>,
}

struct Column {
    times: Range<f64>,
    values: [f64; 2],
}

impl Trace {
    /// `span` is the time that an item covers, and `extremes` the lowest and highest of some items.
    pub fn new(
        plot: Plot,
        items: Range<usize>,
        span: impl Fn(usize) -> Range<f64>,
        extremes: impl Fn(Range<usize>) -> Option<[f64; 2]>,
    ) -> Self {
        let first = partition_point(items.clone(), |item| span(item).end < plot.time.min);
        let end = partition_point(first..items.end, |item| span(item).end <= plot.time.max);
        let edges = |item| plot.x(span(item).start)..plot.x(span(item).end);
        let column = |items: Range<usize>| {
            Some(Column { times: span(items.start).start..span(items.end - 1).end, values: extremes(items)? })
        };
        Self { plot, columns: columns(first..end, COLUMN_WIDTH, edges).filter_map(column).collect() }
    }

    /// Through the value at the end of each item. It breaks off where it leaves the graph.
    pub fn line(&self, canvas: &mut Canvas, width: f32, paint: Paint) {
        let (plot, mut stretch) = (&self.plot, Vec::<Pos2>::new());
        let mut last: Option<(f64, f64)> = None;
        for Column { times, values: [low, high] } in &self.columns {
            let falls = last.is_some_and(|(_, value)| value > low.midpoint(*high));
            for value in if falls { [*high, *low] } else { [*low, *high] } {
                let (from_time, from) = last.replace((times.end, value)).unwrap_or((times.end, value));
                let time_at =
                    |level: f64| from_time + (times.end - from_time) * (level - from) / (value - from);
                let [enters, leaves] = [from, value].map(|end| end.clamp(plot.value.min, plot.value.max));
                if enters != from && enters != leaves {
                    stretch.push(plot.point(time_at(enters), enters));
                }
                if leaves == value {
                    stretch.push(plot.point(times.end, value));
                } else if !stretch.is_empty() {
                    stretch.push(plot.point(time_at(leaves), leaves));
                    stretch.dedup();
                    canvas.line(std::mem::take(&mut stretch), width, paint);
                }
            }
        }
        stretch.dedup();
        canvas.line(stretch, width, paint);
    }

    /// The end of each item, held within the graph.
    pub fn points(&self) -> Vec<Pos2> {
        let end =
            |Column { times, values: [low, high] }: &Column| self.plot.point(times.end, low.midpoint(*high));
        self.columns.iter().map(end).collect()
    }

    /// At the end of each item that is wide enough to be told from its neighbours.
    pub fn dots(&self, canvas: &mut Canvas, ink: Ink) {
        for Column { times, values: [value, _] } in &self.columns {
            if self.plot.x(times.end) - self.plot.x(times.start) >= CLOSEST_DOTS
                && self.plot.value.contains(*value)
            {
                canvas.disc(self.plot.point(times.end, *value), 2.2, ink);
            }
        }
    }

    pub fn bars(&self, canvas: &mut Canvas, paint: Paint) {
        for Column { times, values: [_, high] } in self.columns.iter().filter(|column| column.values[1] > 0.0)
        {
            let (left, right) = (self.plot.x(times.start), self.plot.x(times.end));
            let gap = if right - left >= CLOSEST_DOTS { 1.0 } else { 0.0 };
            canvas.fill(
                Rect::from_min_max(pos2(left + gap, self.plot.y(*high)), pos2(right, self.plot.y(0.0))),
                0.0,
                paint,
            );
        }
    }

    /// Marks the value that is farthest out of view.
    pub fn mark_runaway(&self, canvas: &mut Canvas, unit: Unit, ink: Ink) {
        let all = self.columns.iter().flat_map(|column| {
            column.values.map(|value| (column.times.start.midpoint(column.times.end), value))
        });
        let outside = all.filter(|(_, value)| !self.plot.value.padded(1e-6).contains(*value));
        if let Some((time, value)) = outside.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())) {
            let words = if has_diverged(value) { Err(msg!("diverged")) } else { Ok(unit.about(value)) };
            self.plot.mark_runaway(canvas, self.plot.x(time), value > 0.0, words, ink);
        }
    }
}
