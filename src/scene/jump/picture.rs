//! The ledge, and the marks for apex and airtime.

use super::TOLERANCE;
use super::rules::Flight;
use crate::draw::{Canvas, Ink, Plot, Tower};
use crate::run::Moment;
use crate::scene::kit::area;
use crate::scene::kit::params::HEIGHT;
use crate::sim::Track;
use crate::text::{Unit, msg};
use emath::{Rangef, Rect, pos2, vec2};

pub fn apex_so_far(moment: Moment, track: &Track) -> f64 {
    let (moves, frame) = (track.moves(), moment.frame(track));
    match track.value(frame, 0) {
        broken if broken.is_nan() => broken,
        _ if moment.lane.is_formula => Flight::of(&moment.run.values).apex_by(track.simulated(frame)),
        _ => moment
            .bars(track)
            .positions(moves, 0..moves.done_by(frame) + 1)
            .map_or(0.0, |[_, highest]| highest),
    }
}

/// Of the first jump.
pub fn airtime_so_far(moment: Moment, track: &Track) -> f64 {
    let frame = moment.frame(track);
    if track.value(frame, 0).is_nan() {
        f64::NAN
    } else {
        track.simulated(frame).min(moment.measure(track, "airtime"))
    }
}

pub fn stage(canvas: &mut Canvas, rect: Rect, moment: Moment) {
    let tower = Tower::new(canvas, rect, moment.run.framing.stage, false);
    let (rect, height, look) = (tower.rect, moment.number(HEIGHT), moment.lane.lane.look);
    let (top, lip) = (tower.y(height), tower.y(height * (1.0 - TOLERANCE)));
    let wall = rect.with_min_x(rect.right() - rect.width() * 0.3).with_min_y(top);
    canvas.fill(wall, 3.0, Ink::Edge.at(0.55));
    tower.ground(canvas);
    // Feet within this band catch the ledge.
    canvas.fill(Rect::from_x_y_ranges(rect.x_range(), top..=lip.max(top + 2.0)), 0.0, Ink::Text.at(0.16));
    tower.level(canvas, height);

    let across = Rangef::new(rect.left() + 2.0, wall.left() - 2.0);
    let places = tower.bodies(canvas, across, &moment.lane.tracks, moment.now, look);
    let mut has_reached = false;
    for (track, x) in moment.lane.tracks.iter().zip(places).rev() {
        let apex = apex_so_far(moment, track);
        if apex > 0.0 && tower.scale.contains(apex) {
            canvas.line([pos2(x - 9.0, tower.y(apex)), pos2(x + 9.0, tower.y(apex))], 2.5, look.ink());
        }
        has_reached = apex >= height * (1.0 - TOLERANCE);
    }
    // The flag goes up when the first machine has reached the ledge.
    let pole = pos2(wall.center().x - 4.0, top);
    let flag = [vec2(0.0, -17.0), vec2(11.0, -13.0), vec2(0.0, -9.0)].map(|corner| pole + corner);
    canvas.line([pole, flag[0]], 1.5, Ink::Text);
    if has_reached {
        canvas.polygon(flag, look.ink())
    } else {
        canvas.outline(flag, 1.0, Ink::Muted)
    }
    canvas.tag(
        pos2(wall.center().x, top + 18.0),
        rect.expand2(vec2(3.0, 0.0)),
        Unit::Metre.about(height),
        Ink::Text,
    );
}

pub fn graph(canvas: &mut Canvas, rect: Rect, moment: Moment) -> Plot {
    let exact = Flight::of(&moment.run.values).airtime();
    let axes = area::following_presses(moment, (4.0 * exact).ceil(), 1.5 * exact);
    let plot = area::graph_on(canvas, rect, moment, axes);
    if plot.time.min == 0.0 {
        let own = airtime_so_far(moment, moment.main());
        for (airtime, down, ink) in [(own, 1.0, moment.lane.lane.look.ink()), (exact, 6.0, Ink::Text)] {
            let (y, end) = (plot.area.top() + down, plot.x(airtime));
            canvas.line([pos2(plot.area.left(), y), pos2(end, y)], 2.0, ink);
            canvas.line([pos2(end, y - 3.0), pos2(end, y + 3.0)], 1.5, ink);
        }
        let beside = plot.area.with_min_x(plot.x(exact) - 30.0);
        canvas.tag(pos2(beside.left(), plot.area.top() + 17.0), beside, msg!("heading-airtime"), Ink::Muted);
    }
    plot
}
