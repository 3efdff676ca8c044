//! A race against the clock, for rules that move 1 m in each second that their steps simulate.

use super::params::{STEP, TIMESCALE};
use super::race::Race;
use crate::draw::{Canvas, Finish, Ink};
use crate::run::Moment;
use crate::text::{Message, Unit, msg};
use emath::{Rect, pos2, vec2};
use std::ops::Range;

/// A shorter jump, in points, looks like smooth motion.
const SHORTEST_JUMP: f32 = 9.0;
/// In seconds. A shorter wait is over before it can be read.
const SHORTEST_FREEZE: f64 = 0.1;
/// How many frames are looked at for jumps. A long frame is always among them.
const MOST_JUMPS: f64 = 300.0;

/// The cars with their jumps, a flag that keeps real time, and the gaps to it. `stretch` is wall-clock time to tint.
pub fn draw(canvas: &mut Canvas, race: &Race, moments: &[Moment], stretch: Range<f64>) {
    let first = moments[0];
    let (tinted, clock) = (across(race, first, stretch), race.x(first.game_time()));
    for (row, moment) in moments.iter().enumerate() {
        let down = if race.is_landscape { race.upright(row) } else { race.rows[row].y_range() };
        if tinted.end > tinted.start {
            canvas.fill(Rect::from_x_y_ranges(tinted.start..=tinted.end, down), 0.0, Ink::Muted.at(0.13));
        }
        draw_jumps(canvas, race, row, *moment);
        canvas.flag(pos2(clock, race.ground(row, 0)), (race.height * 1.15).min(28.0), Ink::Muted);
        race.draw_bodies(canvas, row);
        draw_lag(canvas, race, row, *moment);
    }
    // An edited rule's position need not be a time.
    if moments.iter().any(|moment| moment.lane.is_edited) {
        race.draw_ruler(canvas, first.run.unit(), None);
    } else {
        race.draw_ruler(canvas, Unit::Second, Some((first.game_time(), msg!("stage-real-time").into())));
    }
}

/// Names the tinted stretch in the first row that has room. Call it last, so that findings come first.
pub fn name_stretch(canvas: &mut Canvas, race: &Race, moment: Moment, stretch: Range<f64>, name: Message) {
    let (tinted, words) = (across(race, moment, stretch), canvas.words(name));
    for row in 0..race.rows.len() {
        let y = if race.is_landscape { race.rows[row].bottom() - 9.0 } else { race.rows[row].top() + 9.0 };
        let bounds = Rect::from_x_y_ranges(tinted.start..=tinted.end, race.rows[row].y_range());
        let room = canvas.room_for(&words, pos2(tinted.start, y), bounds.shrink2(vec2(3.0, 0.0)));
        if canvas.is_clear(room.expand2(vec2(10.0, 0.0))) {
            return canvas.tag(room.center(), bounds, words, Ink::Muted);
        }
    }
}

fn across(race: &Race, moment: Moment, times: Range<f64>) -> Range<f32> {
    race.x(times.start * moment.number(TIMESCALE))..race.x(times.end * moment.number(TIMESCALE))
}

/// An arc for each frame in which the car was seen to jump.
fn draw_jumps(canvas: &mut Canvas, race: &Race, row: usize, moment: Moment) {
    let (track, ink, ground) = (moment.main(), moment.lane.lane.look.ink(), race.ground(row, 0));
    let (shown, stride) = (moment.frame(track), moment.run.duration() / MOST_JUMPS);
    let mut frame = 0;
    while frame < shown {
        let ends = [frame, frame + 1].map(|frame| track.value(frame, 0));
        let [from, to] = ends.map(|position| race.x(position));
        let is_late = track.frames.length(frame + 1) > 1.5 / track.fps;
        if ends.iter().all(|end| race.holds(*end))
            && to - from >= SHORTEST_JUMP * if is_late { 0.5 } else { 2.0 }
        {
            let rise = jump_height(race, to - from);
            let point =
                |share: f32| pos2(from + (to - from) * share, ground - 4.0 * rise * share * (1.0 - share));
            let arc: Vec<_> = (0..=14u8).map(|n| point(f32::from(n) / 14.0)).collect();
            canvas.line(arc, 1.8, ink.at(0.8));
        }
        frame = track.frame_at(track.frames.end(frame) + stride).max(frame + 1);
    }
}

/// Of the arc for a jump of this length.
pub fn jump_height(race: &Race, length: f32) -> f32 {
    if race.is_landscape {
        (length * 1.6).min(race.height * 2.4)
    } else {
        (length * 0.6).min(race.height * 1.1)
    }
}

/// A faded car where this one should be.
fn draw_lag(canvas: &mut Canvas, race: &Race, row: usize, moment: Moment) {
    if moment.hides_outcome || moment.lane.is_edited || moment.lane.no_evidence.is_some() {
        return;
    }
    let (track, frame) = (moment.main(), moment.frame(moment.main()));
    let (position, lost) = (track.value(frame, 0), track.frames.lost(frame));
    let (wait, debt) =
        (moment.now - track.frames.end(frame), moment.game_time_after(track, frame) - position - lost);
    // Less than a step is no debt.
    let step = if track.step_count > 0 { track.steps.dt(1) } else { moment.number(STEP) };
    let debt = (debt / step + 1e-9).floor() * step;
    let seconds = |time: f64| Unit::Second.difference(time, 2).unsigned();
    let (gap, words, ink) = if wait > SHORTEST_FREEZE.max(1.0 / track.fps) {
        (moment.game_time() - position, msg!("stage-time-frozen", time = seconds(wait)), Ink::Warning)
    } else if lost > 0.0 && lost >= debt {
        (lost, msg!("stage-time-lost", time = seconds(lost)), Ink::Warning)
    } else if debt > 0.0 {
        (lost + debt, msg!("stage-time-behind", time = seconds(lost + debt)), Ink::Caution)
    } else {
        return;
    };
    race.draw_body(canvas, row, 0, position + gap, Finish::Faded);
    race.draw_gap(canvas, row, [position, position + gap], words.into(), ink);
}
