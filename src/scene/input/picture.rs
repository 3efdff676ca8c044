//! The heights over time, and a close-up of the latest press.

use super::presses::Press;
use super::wanted_height;
use crate::draw::{Axes, Canvas, Font, Ink, Look, Plot, Scale, Timeline};
use crate::run::Moment;
use crate::scene::kit::params::{STEP, TIMESCALE};
use crate::scene::kit::{area, heights};
use crate::sim::Track;
use crate::text::{Unit, msg};
use emath::{Align2, Rangef, Rect, pos2, vec2};

const CLOSE_UP_HEIGHT: f32 = 48.0;
const PAGE_SECONDS: f64 = 6.0;
/// More would be a solid band.
pub const MOST_MARKS: usize = 200;

fn ink_of(press: &Press) -> Ink {
    if press.acted == 1 { Ink::Text } else { Ink::Warning }
}

/// The axes of the stretch of time that is in view.
pub fn page(moment: Moment) -> Axes {
    area::following_presses(moment, PAGE_SECONDS * moment.number(TIMESCALE), 0.8)
}

pub fn graph(canvas: &mut Canvas, mut rect: Rect, moment: Moment) -> Plot {
    let room_for = ((rect.height() - 100.0) / CLOSE_UP_HEIGHT) as usize;
    for track in moment.lane.tracks.iter().take(room_for).rev() {
        close_up(canvas, rect.with_min_y(rect.bottom() - CLOSE_UP_HEIGHT), moment, track);
        rect.max.y -= CLOSE_UP_HEIGHT;
    }
    let plot = Plot::draw(canvas, rect, &page(moment), None);
    let y = plot.y(wanted_height(&moment.run.values));
    canvas.dashes([pos2(plot.area.left(), y), pos2(plot.area.right(), y)], 1.0, Ink::Text);
    heights::draw(canvas, plot, moment);
    for press in Press::all(moment, moment.main()).rev().take(MOST_MARKS) {
        let time = press.time * moment.number(TIMESCALE);
        if plot.time.contains(time) {
            canvas.arrowhead(pos2(plot.x(time), plot.area.top() + 5.0), vec2(0.0, 7.0), ink_of(&press));
        }
    }
    plot
}

/// The frames around the latest press, each with the steps that it ran under it.
fn close_up(canvas: &mut Canvas, rect: Rect, moment: Moment, track: &Track) {
    let fps = Unit::Fps.about(track.fps);
    let press = Press::all(moment, track).next_back();
    let title = press.as_ref().map_or(msg!("close-up-waiting", fps = fps), |press| {
        msg!("close-up", fps = fps, fate = press.fate())
    });
    if let Some(title) = canvas.fitting(title, rect.width()) {
        canvas.text(
            rect.left_top() + vec2(0.0, 4.0),
            Align2::LEFT_TOP,
            title,
            Font::LABEL,
            press.as_ref().map_or(Ink::Muted, ink_of),
        );
    }
    let [frames, steps] = [21.0, 34.0].map(|top| Rangef::new(rect.top() + top, rect.top() + top + 11.0));
    for row in [frames, steps] {
        canvas.fill(Rect::from_x_y_ranges(rect.x_range(), row), 2.0, Ink::Inset);
    }
    let Some(press) = press else { return };

    let reach = (1.0 / track.fps).max(moment.number(STEP).min(12.0 / track.fps));
    let window = Scale { min: press.time - 1.5 * reach, max: press.time + 2.5 * reach };
    let cell = |from: f64, to: f64, row: Rangef| {
        let [left, right] = [from, to].map(|time| window.place(time, rect.left(), rect.right()));
        Rect::from_x_y_ranges(left..=(right - 1.0).max(left), row)
    };
    let seen_by = press.seen_by(track);
    for frame in (track.frame_at(window.min) + 1..=(track.frame_at(window.max) + 1).min(moment.frame(track)))
        .take(MOST_MARKS)
    {
        let (start, end) = (track.frames.end(frame - 1), track.frames.end(frame));
        canvas.fill(
            cell(start, end, frames),
            2.0,
            Look::Circle.ink().at(if frame == press.frame { 1.0 } else { 0.3 }),
        );
        let ran = track.steps_of(frame);
        let each = (end - start) / ran.len().min(20) as f64;
        for (index, step) in ran.take(20).enumerate() {
            let paint = Look::Square.ink().at(if seen_by.contains(&step) { 1.0 } else { 0.3 });
            canvas.fill(
                cell(start + each * index as f64, start + each * (index + 1) as f64, steps),
                2.0,
                paint,
            );
        }
    }
    canvas.arrowhead(
        pos2(cell(press.time, press.time, frames).left(), frames.min + 5.0),
        vec2(0.0, 7.0),
        Ink::Text,
    );
}

pub fn mark_timeline(canvas: &mut Canvas, timeline: &Timeline, moment: Moment) {
    let (track, [frames, steps]) = (timeline.track, timeline.rows());
    let mark = |from: f64, to: f64, row: Rangef| {
        Rect::from_x_y_ranges(timeline.x(from)..=timeline.x(to).max(timeline.x(from) + 2.0), row)
    };
    for press in Press::all(moment, track).rev().take(MOST_MARKS) {
        let cell = mark(track.frames.end(press.frame - 1), track.frames.end(press.frame), frames);
        canvas.fill(cell, 0.0, Look::Circle.ink());
        let seen_by = press.seen_by(track);
        if !seen_by.is_empty() {
            let (from, to) =
                (track.all_steps().span(seen_by.start).start, track.all_steps().span(seen_by.end - 1).end);
            canvas.fill(
                mark(from / timeline.timescale, to / timeline.timescale, steps),
                0.0,
                Look::Square.ink(),
            );
        }
        canvas.arrowhead(pos2(timeline.x(press.time), frames.min + 1.0), vec2(0.0, 6.0), ink_of(&press));
        let next = track.press_frames.get(track.press_frames.partition_point(|frame| *frame <= press.frame));
        let until = next.map_or(timeline.rect.right(), |next| timeline.x(track.frames.end(next - 1)) - 2.0);
        let beside = Rect::from_x_y_ranges(cell.right() + 2.0..=until, frames);
        canvas.tag(
            beside.left_center(),
            beside,
            msg!("press-mark", fate = press.fate(), count = press.acted),
            ink_of(&press),
        );
    }
}
