//! The body with its ghosts, the accumulator, and the calls that made the frame on screen.

use super::{BLEND, CAMERA, Camera, LAST, LAST_STEP, SPEED, SPLIT, STATE, WALL, runs_ahead, to_and_fro};
use crate::draw::{Canvas, Font, Ink, Look, Plot, Scale};
use crate::run::Moment;
use crate::scene::kit::heights;
use crate::scene::kit::params::{STEP, TIMESCALE};
use crate::sim::Track;
use crate::text::{Unit, msg};
use emath::{Align2, Rect, pos2, vec2};

const LINE_HEIGHT: f32 = 17.0;
/// Between the posts that show a following camera's own motion, in metres.
const POST_GAP: f64 = 0.5;

pub fn stage(canvas: &mut Canvas, mut rect: Rect, moment: Moment) {
    if rect.height() >= 64.0 {
        let calls_row = rect.with_min_y(rect.bottom() - LINE_HEIGHT);
        calls(canvas, calls_row, moment);
        accumulator(canvas, calls_row.translate(vec2(0.0, -LINE_HEIGHT - 1.0)), moment);
        rect.max.y -= 2.0 * LINE_HEIGHT + 2.0;
    }
    let pitch = rect.height() / moment.lane.tracks.len() as f32;
    for (index, track) in moment.lane.tracks.iter().enumerate() {
        let mut row =
            Rect::from_min_size(rect.min + vec2(0.0, pitch * index as f32), vec2(rect.width(), pitch));
        if rect.width() >= 240.0 {
            row.min.x += canvas
                .label(row.left_center(), Align2::LEFT_CENTER, Unit::Fps.about(track.fps))
                .width()
                .max(50.0);
        }
        rail(canvas, row, moment, track, index == 0);
    }
}

fn rail(canvas: &mut Canvas, row: Rect, moment: Moment, track: &Track, solid: bool) {
    let (frame, lane) = (moment.frame(track), moment.lane.lane);
    let exact = to_and_fro(moment.number(SPEED), track.frames.game(frame))[0];
    let follows = moment.run.values.choice(CAMERA) == Camera::Following;
    let reach = 1.6 * moment.number(SPEED) * moment.number(STEP);
    // The camera glides along the true path, so whatever the body does beside that shows as shake.
    let view =
        if follows { Scale { min: exact - reach, max: exact + reach } } else { moment.run.framing.stage };
    let radius = (row.height() * 0.36).clamp(5.0, 9.0);
    let at = |position: f64| {
        pos2(view.place(position, row.left() + radius + 1.0, row.right() - radius - 1.0), row.center().y)
    };
    let upright = |position: f64, half: f32| [at(position) - vec2(0.0, half), at(position) + vec2(0.0, half)];

    canvas.level(row.left(), row.right(), row.center().y, Ink::Faint);
    let gap = POST_GAP.min(reach / 2.0);
    if follows {
        for post in (view.min / gap).ceil() as i32..=(view.max / gap).floor() as i32 {
            canvas.line(upright(f64::from(post) * gap, 3.0), 1.0, Ink::Edge);
        }
    }
    for wall in [-WALL, WALL].into_iter().filter(|wall| view.contains(*wall)) {
        canvas.line(upright(wall, radius + 1.0), 2.5, Ink::Edge);
    }
    if lane != SPLIT {
        for ghost in [LAST, STATE]
            .map(|channel| track.value(frame, channel))
            .into_iter()
            .filter(|ghost| view.contains(*ghost))
        {
            canvas.disc(at(ghost), radius * 0.8, lane.look.ink().at(0.22));
        }
    }
    canvas.marker(lane.look, at(track.value(frame, 0)), radius, solid);
    canvas.dashes(upright(exact, row.height() / 2.0 - 1.0), 1.2, Ink::Text);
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
