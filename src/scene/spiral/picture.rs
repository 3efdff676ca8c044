//! A game that grinds to a crawl: cars that move in ever longer jumps, each with a frame-rate counter.

use super::{BUSY_AT, BUSY_FOR, FRAME_COST, describe, longest_cured_ms, steps_paid};
use crate::draw::{Body, Canvas, Font, Ink, Scale};
use crate::order::partition_point;
use crate::run::Moment;
use crate::scene::kit::pace;
use crate::scene::kit::race::{self, Race};
use crate::text::{Unit, msg};
use emath::{Align2, Rect, pos2, vec2};

const COUNTER_WIDTH: f32 = 92.0;
/// Below these frame rates a game stutters, and is past playing.
const STUTTERING: f64 = 25.0;
const UNPLAYABLE: f64 = 10.0;

pub fn stage(canvas: &mut Canvas, mut rect: Rect, moments: &[Moment]) -> Vec<Rect> {
    let first = moments[0];
    if !first.hides_outcome
        && let Some(strip) = race::cut_details(&mut rect, moments, 36.0)
    {
        draw_frame(canvas, strip, first);
    }
    let race =
        Race::with_notes(canvas, rect, moments, Body::Car, first.run.framing.stage, COUNTER_WIDTH + 6.0);
    let busy = first.number(BUSY_AT)..first.number(BUSY_AT) + first.number(BUSY_FOR);
    for (row, moment) in moments.iter().enumerate() {
        draw_counter(canvas, &race, row, *moment);
    }
    pace::draw(canvas, &race, moments, busy.clone());
    for (row, moment) in moments.iter().enumerate() {
        name_longest_jump(canvas, &race, row, *moment);
    }
    pace::name_stretch(canvas, &race, first, busy, msg!("graph-busy"));
    race.rows
}

fn alarm(fps: f64) -> Option<Ink> {
    match fps {
        ..UNPLAYABLE => Some(Ink::Warning),
        ..STUTTERING => Some(Ink::Caution),
        _ => None,
    }
}

/// Of the frames up to `frame`.
fn lowest_rate(moment: Moment, frame: usize) -> f64 {
    1000.0 / moment.series(moment.main()).extremes(0..frame + 1).map_or(0.0, |[_, longest]| longest)
}

/// The alarm for a rate that is low, and far below the machine's own.
fn collapse(moment: Moment, fps: f64) -> Option<Ink> {
    let has_fallen = fps < moment.main().fps / 2.0;
    alarm(fps).filter(|_| has_fallen && moment.lane.no_evidence.is_none() && !moment.hides_outcome)
}

/// It goes on falling while the next frame keeps the player waiting. At the end it recalls a collapse.
fn draw_counter(canvas: &mut Canvas, race: &Race, row: usize, moment: Moment) {
    let (track, frame) = (moment.main(), moment.frame(moment.main()));
    if frame == 0 || moment.hides_outcome {
        return;
    }
    let fps = 1.0 / track.frames.length(frame).max(moment.now - track.frames.end(frame));
    let lowest = lowest_rate(moment, frame);
    let collapse = collapse(moment, lowest).filter(|_| moment.now >= moment.run.duration());
    let (size, font) = match race.rows[row].height() {
        _ if race.is_landscape => (vec2(COUNTER_WIDTH * 1.1, 28.0), Font::sized(19.0)),
        _ if race.road(row).right() < race.rows[row].right() => (vec2(COUNTER_WIDTH, 22.0), Font::BODY),
        _ if race.has_names_above => (vec2(COUNTER_WIDTH * 0.68, 17.0), Font::LABEL),
        // It would hide the car.
        _ => return,
    };
    let (words, font) = match collapse {
        Some(_) => {
            let words = canvas.words(msg!("stage-lowest", fps = Unit::Fps.about(lowest)));
            (words, if race.is_landscape { font } else { Font::LABEL })
        }
        None => (canvas.words(Unit::Fps.about(fps)), font),
    };
    let size = size.max(vec2(canvas.width_of(&words, font.bold()) + 8.0, 0.0));
    let room = Align2::RIGHT_CENTER.anchor_size(race.note_anchor(row), size);
    if canvas.is_clear(room) {
        canvas.fill(room, 4.0, collapse.or(alarm(fps)).unwrap_or(Ink::Text));
        canvas.text(room.center(), Align2::CENTER_CENTER, words, font.bold(), Ink::Card);
    }
}

/// The frame rate at its worst so far, on the jump that the car made then.
fn name_longest_jump(canvas: &mut Canvas, race: &Race, row: usize, moment: Moment) {
    let (track, shown) = (moment.main(), moment.frame(moment.main()));
    let fps = lowest_rate(moment, shown);
    let Some(ink) = collapse(moment, fps) else { return };
    let frame = partition_point(1..shown + 1, |frame| lowest_rate(moment, frame) > fps);
    let [from, to] = [frame - 1, frame].map(|frame| race.x(track.value(frame, 0)));
    let words = canvas.words(msg!("stage-falls-to", fps = Unit::Fps.about(fps)));
    let (bounds, y) = if race.is_landscape {
        (race.road(row), race.ground(row, 0) - pace::jump_height(race, to - from).max(race.height) - 14.0)
    } else {
        // It stays behind the car, which it would hide.
        let road = race.road(row).with_max_x(race.x(track.value(shown, 0)) - race.height * 2.0);
        (road, race.upright(row).min)
    };
    // In a low row it would hide the jumps, so it stands on the name's line or before them, and only for the worst.
    if race.height >= 28.0 {
        canvas.callout(pos2(from.midpoint(to), y), bounds, words, ink);
    } else if fps < UNPLAYABLE {
        let x = if bounds.left() > race.rows[row].left() { bounds.left() } else { from.midpoint(to) };
        canvas.callout(pos2(x, race.note_anchor(row).y), bounds, words, ink);
    }
}

/// The frame that is being worked on, as a bar: its own cost, then each step's, then sleep.
fn draw_frame(canvas: &mut Canvas, rect: Rect, moment: Moment) {
    let (track, ink) = (moment.main(), moment.lane.lane.look.ink());
    let bar = rect.with_min_y(rect.top() + 19.0).with_max_y(rect.bottom() - 3.0);
    canvas.fill(bar, 3.0, Ink::Inset);
    let frame = (moment.frame(track) + 1).min(track.last_frame());
    if frame == 0 {
        return;
    }
    canvas.text(rect.left_top(), Align2::LEFT_TOP, describe(moment, frame), Font::LABEL, Ink::Text);
    let (whole, work) = (moment.series(track).at(frame), track.frames.work(frame) * 1000.0);
    let scale = Scale::holding([whole, longest_cured_ms(&moment.run.lanes)]);
    let part = |from: f64, to: f64| {
        let [left, right] = [from, to].map(|time| scale.place(time, bar.left(), bar.right()));
        Rect::from_min_max(pos2(left, bar.top()), pos2((right - 1.0).max(left), bar.bottom()))
    };
    canvas.fill(part(work, whole), 2.0, ink.at(0.25));
    let own = moment.number(FRAME_COST).min(work);
    canvas.fill(part(0.0, own), 2.0, Ink::Muted);
    let cells = steps_paid(track, frame).min(60);
    for cell in 0..cells {
        let [from, to] = [cell, cell + 1].map(|edge| own + (work - own) * edge as f64 / cells as f64);
        canvas.fill(part(from, to), 2.0, ink.at(0.8));
    }
    let done = part(((moment.now - track.frames.end(frame - 1)) * 1000.0).min(whole), whole).left();
    canvas.line([pos2(done, bar.top() - 2.0), pos2(done, bar.bottom() + 2.0)], 1.5, Ink::Text);
}
