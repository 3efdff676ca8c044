//! The field that the ships fly in. Its edges wrap, so a position counts only modulo its size.

use super::{EAST, HEADING, NORTH, flies};
use crate::draw::{Canvas, Ink, Look, has_diverged};
use crate::run::Moment;
use crate::scene::kit::params::UP;
use crate::sim::Track;
use emath::{Pos2, Rect, Vec2, pos2, vec2};

/// Metres across, and the start's distance from the left and bottom edges.
const SIZE: [f64; 2] = [48.0, 24.0];
const START: [f64; 2] = [17.0, 4.0];
const GRID_METRES: f64 = 4.0;
const TRAIL_SECONDS: f64 = 10.0;
const MOST_TRAIL_POINTS: usize = 400;

pub fn draw(canvas: &mut Canvas, rect: Rect, moment: Moment) {
    let scale = (rect.width() / SIZE[0] as f32).min(rect.height() / SIZE[1] as f32);
    let field = Rect::from_center_size(rect.center(), vec2(SIZE[0] as f32, SIZE[1] as f32) * scale);
    canvas.fill(field, 6.0, Ink::Inset);
    let crossings = |axis: usize| {
        (1..(SIZE[axis] / GRID_METRES) as u8).map(|line| f32::from(line) * GRID_METRES as f32 * scale)
    };
    for (x, y) in crossings(0).flat_map(|x| crossings(1).map(move |y| (x, y))) {
        canvas.disc(field.min + vec2(x, y), 1.2, Ink::Edge.at(0.6));
    }
    let ships = || {
        moment.beside.iter().flat_map(|lane| {
            lane.tracks.iter().enumerate().rev().map(|(index, track)| (lane.lane.look, track, index == 0))
        })
    };
    for (look, track, solid) in ships() {
        trail(canvas, field, moment, track, look.ink(), solid);
    }
    for (look, track, solid) in ships() {
        ship(canvas, field, moment, track, look, solid);
    }
}

fn place(field: Rect, track: &Track, frame: usize) -> Option<Pos2> {
    let position = [EAST, NORTH].map(|axis| track.value(frame, axis));
    let share = |axis: usize| ((position[axis] + START[axis]) / SIZE[axis]).rem_euclid(1.0) as f32;
    (!position.into_iter().any(has_diverged))
        .then(|| pos2(field.left() + field.width() * share(0), field.bottom() - field.height() * share(1)))
}

fn trail(canvas: &mut Canvas, field: Rect, moment: Moment, track: &Track, ink: Ink, solid: bool) {
    let (first, last) = (track.frame_at(moment.now - TRAIL_SECONDS), moment.frame(track));
    let stride = (last - first) / MOST_TRAIL_POINTS + 1;
    let mut stretches: Vec<Vec<Pos2>> = vec![Vec::new()];
    for at in (first.next_multiple_of(stride)..last)
        .step_by(stride)
        .chain([last])
        .filter_map(|frame| place(field, track, frame))
    {
        let Some(stretch) = stretches.last_mut() else { break };
        match stretch.last().map(|before| ((at - *before).abs() / field.size()).max_elem()) {
            Some(0.5..) => stretches.push(vec![at]),
            Some(..1e-3) => {}
            _ => stretch.push(at),
        }
    }
    for stretch in stretches {
        if solid { canvas.line(stretch, 2.0, ink.at(0.6)) } else { canvas.dashes(stretch, 1.2, ink.at(0.8)) }
    }
}

fn ship(canvas: &mut Canvas, field: Rect, moment: Moment, track: &Track, look: Look, solid: bool) {
    let frame = moment.frame(track);
    let Some(centre) = place(field, track, frame) else { return };
    let size = (field.width() / 48.0).clamp(8.0, 15.0);
    let (centre, heading) = (field.shrink(size * 0.8).clamp(centre), track.value(frame, HEADING));
    if !flies(&moment.run.values) || has_diverged(heading) {
        return canvas.marker(look, centre, size * 0.7, solid);
    }
    let nose = Vec2::angled(-(heading % std::f64::consts::TAU) as f32) * size;
    let side = nose.rot90() * 0.7;
    let is_thrusting =
        moment.run.values.times(UP).partition_point(|time| time.to_f64() <= track.frames.end(frame)) % 2 == 1;
    if is_thrusting {
        canvas.arrowhead(centre - nose * 1.35, -nose * 0.6, look.ink().at(0.45));
    }
    let hull = [centre + nose * 1.3, centre - nose * 0.75 - side, centre - nose * 0.75 + side];
    canvas.polygon(hull, if solid { look.ink() } else { Ink::Card });
    canvas.outline(hull, 1.2, if solid { Ink::Card } else { look.ink() });
    canvas.marker(look, centre - nose * 0.12, size * 0.33, !solid);
}
