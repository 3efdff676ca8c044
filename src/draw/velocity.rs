//! The velocity–time graph, whose shaded area is the displacement.

use super::columns::columns;
use super::{Bars, Canvas, Ink, Look, Plot, has_diverged};
use crate::order::partition_point;
use crate::sim::{Formula, Track, Updates};
use crate::text::{Unit, msg};
use emath::{Pos2, Rect, pos2};
use std::ops::Range;

/// Narrower rectangles get no sides, which would hide their fill.
const NARROWEST_OUTLINED: f32 = 3.5;
const COLUMN_WIDTH: f32 = 1.5;

/// A track as far as playback has come.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub track: &'a Track,
    pub bars: &'a Bars,
    pub frame: usize,
}

pub struct VelocityGraph<'a> {
    pub plot: Plot,
    pub unit: Unit,
    pub look: Look,
    pub solution: Option<&'a Formula>,
    /// How far playback has come, on the time axis.
    pub now: f64,
    /// The frame of the machine `fps` that the user points at.
    pub highlighted: Option<usize>,
}

/// One rectangle, or several too narrow to tell apart.
struct Column {
    updates: Range<usize>,
    /// Narrower than the updates' span if time was lost among them.
    across: Range<f32>,
    heights: [f64; 2],
    /// The height that gives the area of them all.
    mean: f64,
}

impl VelocityGraph<'_> {
    /// A stepped lane: the machine `fps` filled, its twin in outline, and the exact curve over them.
    pub fn draw_stepped(&self, canvas: &mut Canvas, main: Shown, twin: Option<Shown>) {
        let filled = self.columns(main);
        self.shade_gaps(canvas, main, &filled);
        self.fill(canvas, &filled);
        if let Some(frame) = self.highlighted.filter(|frame| *frame <= main.frame) {
            let moves = main.track.moves();
            let updates = moves.done_by(frame - 1) + 1..moves.done_by(frame) + 1;
            for column in self.columns_of(main, updates) {
                canvas.fill(self.box_of(&column).expand2([0.5, 0.0].into()), 0.0, self.look.ink().at(0.55));
            }
        }
        self.trace(canvas, &filled, false);
        let outlined = twin.map(|twin| self.columns(twin)).unwrap_or_default();
        self.trace(canvas, &outlined, true);
        self.draw_truth(canvas);
        self.label_gap(canvas, main, &filled);
        self.mark_runaway(canvas, filled.iter().chain(&outlined), [Some(main), twin]);
    }

    /// The exact lane: the area under the curve itself.
    pub fn draw_exact(&self, canvas: &mut Canvas, main: Shown) {
        let Some(solution) = self.solution else { return };
        let base = self.plot.y(0.0);
        let shade = |canvas: &mut Canvas, times: Range<f64>, [above, below]: [f32; 2]| {
            let points = self.plot.curve(times, |time| solution(time)[1]);
            let part =
                |keep: fn(f32, f32) -> f32| points.iter().map(|at| pos2(at.x, keep(at.y, base))).collect();
            canvas.area(part(f32::min), base, self.look.ink().at(above));
            canvas.area(part(f32::max), base, Ink::Muted.at(below));
        };
        // As far as the last frame, because the number beside it is that frame's.
        shade(canvas, 0.0..main.track.simulated(main.frame), [0.24, 0.2]);
        if let Some(frame) = self.highlighted.filter(|frame| *frame <= main.frame) {
            shade(canvas, main.track.moves().span(frame), [0.55, 0.5]);
        }
        self.draw_truth(canvas);
    }

    fn draw_truth(&self, canvas: &mut Canvas) {
        let Some(solution) = self.solution else { return };
        canvas.line(
            self.plot.curve(self.now..self.plot.time.max, |time| solution(time)[1]),
            1.0,
            Ink::Text.at(0.25),
        );
        canvas.line(self.plot.curve(0.0..self.now, |time| solution(time)[1]), 1.8, Ink::Text);
    }

    fn columns(&self, shown: Shown) -> Vec<Column> {
        self.columns_of(shown, 1..shown.track.moves().done_by(shown.frame) + 1)
    }

    fn columns_of(&self, shown: Shown, updates: Range<usize>) -> Vec<Column> {
        let (moves, time) = (shown.track.moves(), self.plot.time);
        let first =
            partition_point(updates.clone(), |update| time.min > 0.0 && moves.span(update).end <= time.min);
        let end = partition_point(first..updates.end, |update| moves.span(update).start < time.max);
        let column = |updates: Range<usize>| {
            let start = moves.span(updates.start).start;
            let covered = moves.time(updates.end - 1) - moves.time(updates.start - 1);
            let heights = shown.bars.heights(moves, updates.clone())?;
            let distance = moves.value(updates.end - 1, 0) - moves.value(updates.start - 1, 0);
            let mean = if (distance / covered).is_finite() { distance / covered } else { 0.0 };
            Some(Column { updates, across: self.plot.x(start)..self.plot.x(start + covered), heights, mean })
        };
        columns(first..end, COLUMN_WIDTH, |update| self.edges(moves, update)).filter_map(column).collect()
    }

    fn edges(&self, moves: Updates, update: usize) -> Range<f32> {
        let span = moves.span(update);
        self.plot.x(span.start)..self.plot.x(span.end)
    }

    fn box_of(&self, Column { across, heights: [low, high], .. }: &Column) -> Rect {
        Rect::from_x_y_ranges(
            across.start..=across.end,
            self.plot.y(high.max(0.0))..=self.plot.y(low.min(0.0)),
        )
    }

    /// Area below the axis is grey, to show that it is taken away.
    fn fill(&self, canvas: &mut Canvas, columns: &[Column]) {
        let base = self.plot.y(0.0);
        let outline = |keep: fn(f64, f64) -> f64| -> Vec<Pos2> {
            let corners = |Column { across, mean, .. }: &Column| {
                let edge = self.plot.y(keep(*mean, 0.0));
                [(across.start, base), (across.start, edge), (across.end, edge), (across.end, base)]
            };
            columns.iter().flat_map(corners).map(Pos2::from).collect()
        };
        canvas.area(outline(f64::max), base, self.look.ink().at(0.24));
        canvas.area(outline(f64::min), base, Ink::Muted.at(0.2));
    }

    /// The rectangles' tops as a staircase, and their sides where there is room.
    fn trace(&self, canvas: &mut Canvas, columns: &[Column], is_twin: bool) {
        let (base, ink) = (self.plot.y(0.0), self.look.ink());
        let narrowest = if is_twin { 4.0 * NARROWEST_OUTLINED } else { NARROWEST_OUTLINED };
        let mut previous: Option<(f32, [f32; 2])> = None;
        for column in columns {
            let Range { start: left, end: right } = column.across;
            let [low, high] = column.heights.map(|height| self.plot.y(height));
            let joined = previous.filter(|(end, _)| left - end < COLUMN_WIDTH);
            let bar = |x: Range<f32>, y: [f32; 2]| {
                Rect::from_two_pos(pos2(x.start, y[0]), pos2(x.end, y[1])).expand(0.5)
            };
            if right - left >= narrowest || column.heights.iter().any(|height| height.is_infinite()) {
                let paint = ink.at(if is_twin { 0.3 } else { 0.8 });
                let sides = self.box_of(column);
                for x in [left, right] {
                    canvas.fill(bar(x..x, [sides.top(), sides.bottom()]), 0.0, paint);
                }
            }
            if let Some((_, [last_low, last_high])) = joined {
                canvas.fill(bar(left..left, [low.max(last_low), high.min(last_high)]), 0.0, ink);
            } else if !is_twin {
                canvas.fill(bar(left..left, [base, high]), 0.0, ink.at(0.8));
            }
            // A clipped rectangle stays open at that end.
            if column.heights.iter().any(|height| self.plot.value.contains(*height)) {
                canvas.fill(bar(left..right, [low, high]), 0.0, ink);
            }
            previous = Some((right, [low, high]));
        }
    }

    /// The stretches of the axis that no update covered, because the time was thrown away.
    fn gaps(&self, main: Shown, columns: &[Column]) -> Vec<Range<f64>> {
        let moves = main.track.moves();
        let gap_after = |column: &Column| {
            let last = column.updates.end - 1;
            let end = moves.span(last).end;
            let resumes = if last < moves.done_by(main.frame) {
                moves.span(last + 1).start
            } else {
                moves.time(last) + main.track.frames.lost(main.frame)
            };
            (self.plot.x(resumes) - self.plot.x(end) >= 2.0).then_some(end..resumes)
        };
        columns.iter().filter_map(gap_after).collect()
    }

    fn shade_gaps(&self, canvas: &mut Canvas, main: Shown, columns: &[Column]) {
        for gap in self.gaps(main, columns) {
            self.plot.shade(canvas, gap, Ink::Warning.at(0.09));
        }
    }

    /// Names the first gap that is wide enough for the word.
    fn label_gap(&self, canvas: &mut Canvas, main: Shown, columns: &[Column]) {
        let places =
            self.gaps(main, columns).into_iter().map(|gap| self.plot.x(gap.start)..self.plot.x(gap.end));
        if let Some(gap) = places.into_iter().find(|gap| gap.end - gap.start >= 26.0) {
            let at = pos2((gap.start + gap.end) / 2.0, self.plot.area.center().y);
            canvas.tag(at, self.plot.area, msg!("graph-gap"), Ink::Warning);
        }
    }

    /// Marks the rectangle that is farthest out of view.
    fn mark_runaway<'c>(
        &self,
        canvas: &mut Canvas,
        columns: impl Iterator<Item = &'c Column>,
        shown: [Option<Shown>; 2],
    ) {
        let outside = columns
            .flat_map(|column| column.heights.map(|height| (column.across.end, height)))
            .filter(|(_, height)| !self.plot.value.padded(1e-6).contains(*height));
        let Some((x, height)) = outside.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())) else { return };
        let value = if shown.iter().flatten().any(|shown| has_diverged(shown.track.value(shown.frame, 0))) {
            Err(msg!("diverged"))
        } else if height.is_infinite() {
            Err(msg!("graph-spike"))
        } else {
            Ok(self.unit.about(height))
        };
        self.plot.mark_runaway(canvas, x, height > 0.0, value, self.look.ink());
    }
}
