//! The graph, and for a lane in focus the accumulator and the calls that made the frame on screen.

use super::{BLEND, LAST_STEP, SPEED, SPLIT, runs_ahead};
use crate::draw::{Canvas, Font, Ink, Look, Plot, Scale};
use crate::run::Moment;
use crate::scene::kit::heights;
use crate::scene::kit::params::{STEP, TIMESCALE};
use crate::text::{Unit, msg};
use emath::{Align2, Rect, pos2, vec2};

const LINE_HEIGHT: f32 = 18.0;
pub const WORKINGS_HEIGHT: f32 = 2.0 * LINE_HEIGHT + 2.0;

pub fn workings(canvas: &mut Canvas, rect: Rect, moment: Moment) {
    accumulator(canvas, rect.with_max_y(rect.top() + LINE_HEIGHT), moment);
    calls(canvas, rect.with_min_y(rect.bottom() - LINE_HEIGHT), moment);
}

/// It fills as wall-clock time passes, and each step takes a full one out.
fn accumulator(canvas: &mut Canvas, mut row: Rect, moment: Moment) {
    let (track, lane) = (moment.main(), moment.lane.lane);
    let frame = moment.frame(track);
    let stepped = track.steps.time(track.frames.steps(frame));
    let left_over =
        (track.frames.game(frame) - stepped) / moment.number(STEP) + f64::from(runs_ahead(lane) && frame > 0);
    if lane != LAST_STEP && lane != SPLIT {
        let blend = msg!("stage-blend", blend = Unit::None.fixed(track.value(frame, BLEND), 2));
        row.max.x -= canvas
            .text(row.right_center(), Align2::RIGHT_CENTER, blend, Font::LABEL, lane.look.ink())
            .width()
            + 6.0;
    }
    if let Some(name) = canvas.fitting(msg!("stage-accumulator"), row.width() - 36.0) {
        row.min.x += canvas.label(row.left_center(), Align2::LEFT_CENTER, name).width() + 6.0;
    }
    let tank = Rect::from_center_size(row.center(), vec2(row.width(), 8.0));
    canvas.fill(tank, 4.0, Ink::Faint);
    canvas.fill(
        tank.with_max_x(Scale { min: 0.0, max: 1.0 }.place(left_over, tank.left(), tank.right())),
        4.0,
        Look::Square.ink(),
    );
}

fn calls(canvas: &mut Canvas, row: Rect, moment: Moment) {
    let steps = moment.main().steps_of(moment.frame(moment.main())).len();
    let calls = if runs_ahead(moment.lane.lane) {
        msg!("calls-apparatus", steps = steps)
    } else {
        msg!("calls-unity", steps = steps)
    };
    let Some(calls) = canvas.fitting(calls, row.width() - 8.0) else { return };
    let (first, rest) = calls.split_at(calls.find(" → ").unwrap_or(0));
    let chip = row.with_max_x(row.left() + canvas.width_of(first, Font::LABEL) + 6.0);
    canvas.fill(chip, 4.0, if steps > 0 { Look::Square.ink().at(0.22) } else { Ink::Inset.into() });
    canvas.text(
        chip.center(),
        Align2::CENTER_CENTER,
        first,
        Font::LABEL,
        if steps > 0 { Ink::Text } else { Ink::Muted },
    );
    canvas.label(chip.right_center(), Align2::LEFT_CENTER, rest);
}

pub fn graph(canvas: &mut Canvas, rect: Rect, moment: Moment) -> Plot {
    let (track, ink) = (moment.main(), moment.lane.lane.look.ink());
    let plot = Plot::draw(canvas, rect, &moment.run.framing.axes, None);
    heights::highlight(canvas, plot, moment, |frame| track.frames.span(frame));
    let trace = heights::series_trace(plot, moment, track, 1.0);
    trace.bars(canvas, ink.at(0.6));
    let even = plot.y(moment.number(SPEED) * moment.number(TIMESCALE) / track.fps);
    canvas.dashes([pos2(plot.area.left(), even), pos2(plot.area.right(), even)], 1.2, Ink::Text);
    trace.mark_runaway(canvas, Unit::Metre, ink);
    plot
}
