//! A second lane, laid over a graph as a dashed line that carries its shape.

use crate::draw::{Canvas, Font, Ink, Look, Plot};
use crate::run::{Moment, Pick};
use egui::{Align2, Pos2, Rect, pos2, vec2};

pub const LEGEND_HEIGHT: f32 = 20.0;
const MARKER_GAP: f32 = 44.0;
const SAMPLE_WIDTH: f32 = 30.0;

/// Asks the scene what lies under each pixel, so it works on any scene's graph.
pub fn lay_over(canvas: &mut Canvas, plot: Plot, other: Moment) {
    let mut points = Vec::new();
    if let (true, true, Some(solution)) = (plot.shades_area, other.lane.is_formula, &other.lane.solution) {
        let end = other.main().simulated(other.frame(other.main()));
        points = plot.curve(0.0..end, |time| solution(time)[1]);
    } else {
        for pixel in 0..plot.area.width() as usize {
            let x = plot.area.left() + pixel as f32 + 0.5;
            let Some(probe) = other.run.scene.probe(other, Pick::Time(plot.time_at(x))) else { continue };
            let mut at = plot.point(probe.time, probe.value);
            // A rectangle's top is level, where other graphs join their points.
            if plot.shades_area {
                at.x = x;
            }
            if points.last() != Some(&at) && plot.time.contains(probe.time) {
                points.push(at);
            }
        }
    }
    dashed(canvas, points, other.lane.lane.look);
}

/// `points` run from left to right.
pub fn dashed(canvas: &mut Canvas, points: Vec<Pos2>, look: Look) {
    canvas.line(points.clone(), 4.0, Ink::Card.at(0.6));
    canvas.dashes(points.clone(), 2.2, look.ink());
    let mut free_from = f32::INFINITY;
    for at in points.into_iter().rev() {
        if at.x <= free_from {
            canvas.marker(look, at, 5.5, false);
            canvas.marker(look, at, 4.0, true);
            free_from = at.x - MARKER_GAP;
        }
    }
}

/// Names the two lanes, each beside a sample of how it is drawn.
pub fn legend(canvas: &mut Canvas, row: Rect, [own, other]: [Moment; 2]) {
    let (mut left, y, font) = (row.left(), row.center().y, Font::LABEL.bold());
    for (lane, is_dashed) in [(own.lane.lane, false), (other.lane.lane, true)] {
        let (name, ink) = (canvas.words(lane.name()), lane.look.ink());
        let ends = [pos2(left, y), pos2(left + SAMPLE_WIDTH - 5.0, y)];
        if left + SAMPLE_WIDTH + canvas.width_of(&name, font) > row.right() {
            continue;
        } else if is_dashed {
            canvas.dashes(ends, 2.2, ink);
            canvas.marker(lane.look, ends[0].lerp(ends[1], 0.5), 4.5, true);
        } else {
            canvas.fill(
                Rect::from_two_pos(ends[0] - vec2(0.0, 4.0), ends[1] + vec2(0.0, 6.0)),
                0.0,
                ink.at(0.24),
            );
            canvas.line(ends.map(|end| end - vec2(0.0, 4.0)), 2.0, ink);
        }
        left = canvas.text(pos2(left + SAMPLE_WIDTH, y), Align2::LEFT_CENTER, name, font, ink).right() + 14.0;
    }
}
