//! The graph, and the apex and airtime so far.

use super::rules::Flight;
use crate::draw::{Canvas, Ink, Plot};
use crate::run::Moment;
use crate::scene::kit::area;
use crate::sim::Track;
use crate::text::msg;
use emath::{Rect, pos2};

/// A lower graph has no room above its curve.
const LOWEST_WITH_AIRTIMES: f32 = 150.0;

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

pub fn graph(canvas: &mut Canvas, rect: Rect, moment: Moment) -> Plot {
    let exact = Flight::of(&moment.run.values).airtime();
    let axes = area::following_presses(moment, (4.0 * exact).ceil(), 1.5 * exact);
    let plot = area::graph_on(canvas, rect, moment, axes);
    if plot.time.min == 0.0 && rect.height() >= LOWEST_WITH_AIRTIMES {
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
