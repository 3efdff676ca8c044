//! A character runs over a key for each press, and should hop at every one.

use super::picture::{MOST_MARKS, page};
use super::presses::Press;
use crate::draw::{Body, Canvas, Finish, Font, Ink, Plot};
use crate::order::partition_point;
use crate::run::Moment;
use crate::scene::kit::heights;
use crate::scene::kit::params::{PRESS, TIMESCALE};
use crate::scene::kit::worlds::{self, NAME_HEIGHT, World};
use crate::sim::Track;
use crate::text::msg;
use emath::{Align2, Pos2, Rect, pos2, vec2};

/// A lower world counts its faults, and does not name each.
const LOWEST_WITH_WORDS: f32 = 100.0;

pub fn draw(canvas: &mut Canvas, rect: Rect, moments: &[Moment]) -> Vec<Rect> {
    // A run needs width more than height.
    let columns = if rect.height() >= rect.width() * 0.5 { 1 } else { moments.len() };
    let rooms = worlds::grid(rect, moments.len(), columns);
    for (room, moment) in rooms.iter().zip(moments) {
        draw_world(canvas, *room, worlds::shown(*moment));
    }
    rooms
}

fn draw_world(canvas: &mut Canvas, room: Rect, moment: Moment) {
    let size = (room.height() * 0.14).min(room.width() / 14.0).clamp(14.0, 42.0);
    let is_low = room.height() < LOWEST_WITH_WORDS;
    let above = if is_low { -4.0 } else { size };
    let ends = [room.bottom() - size * 0.7 - 4.0, room.top() + NAME_HEIGHT + above];
    let world = World { room, scale: moment.run.framing.stage, ends, body: Body::Character, size };
    let course = world.course(page(moment).time);
    world.draw_land(canvas);
    worlds::name(canvas, room, moment);
    draw_keys(canvas, world, course, moment);
    world.draw_paths(canvas, moment, course);

    let mut faults = Vec::new();
    for track in moment.lane.tracks.iter().filter(|_| moment.lane.no_evidence.is_none()) {
        let finish = if moment.machine(track) == 0 { Finish::Faded } else { Finish::Outline };
        for (press, foot) in faults_in_view(course, moment, track) {
            if press.acted == 0 || !is_low {
                canvas.sprite(world.sprite(moment, finish), foot);
            }
            faults.push((moment.machine(track), press, foot));
        }
    }
    world.draw_travellers(canvas, moment, course);
    if is_low {
        draw_counts(canvas, world, &faults);
    } else {
        let mut earliest = [None; 2];
        for (machine, press, foot) in faults {
            earliest[machine] = draw_fault(canvas, world, &press, foot).or(earliest[machine]);
        }
        for (track, pill) in moment.lane.tracks.iter().zip(earliest).filter(|_| moment.twin().is_some()) {
            if let Some(pill) = pill {
                name_machine(canvas, world, pill, canvas.words(moment.run.machine_name(track)));
            }
        }
    }
}

/// A lost press is marked on the ground, and a doubled one at the top of its hop.
fn faults_in_view(course: Plot, moment: Moment, track: &Track) -> Vec<(Press, Pos2)> {
    let (mut faults, mut next) = (Vec::new(), moment.frame(track));
    for press in Press::all(moment, track).rev().take(MOST_MARKS) {
        let (time, until) =
            (press.time * moment.number(TIMESCALE), std::mem::replace(&mut next, press.frame));
        if press.acted != 1 && course.time.contains(time) {
            let foot = match press.acted {
                0 => course.point(time, 0.0),
                _ => top_of_hop(course, moment, track, press.frame, until),
            };
            faults.push((press, foot));
        }
    }
    faults
}

/// From the upper right corner.
fn draw_counts(canvas: &mut Canvas, world: World, faults: &[(usize, Press, Pos2)]) {
    let lost = faults.iter().filter(|(_, press, _)| press.acted == 0).count();
    let doubled = faults.len() - lost;
    let mut bounds = world.inside().with_max_y(world.room.top() + NAME_HEIGHT);
    for (count, words) in [
        (lost, msg!("input-count-lost", count = lost)),
        (doubled, msg!("input-count-doubled", count = doubled)),
    ] {
        let words = canvas.words(words);
        if count > 0
            && let Some(pill) = worlds::note(canvas, bounds.right_top(), bounds, &words, Ink::Warning)
        {
            bounds.max.x = pill.left() - 3.0;
        }
    }
}

/// The highest place from one frame to another.
fn top_of_hop(course: Plot, moment: Moment, track: &Track, first: usize, last: usize) -> Pos2 {
    let moves = track.moves();
    let (first, last) = (moves.done_by(first), moves.done_by(last.max(first)));
    let highest =
        |last: usize| moment.bars(track).positions(moves, first..last + 1).map_or(0.0, |[_, top]| top);
    let top = partition_point(first..last, |update| highest(update) < highest(last));
    course.point(heights::time_after(track, top), moves.value(top, 0))
}

/// In the ground, a key for each press. Those still to come are pale.
fn draw_keys(canvas: &mut Canvas, world: World, course: Plot, moment: Moment) {
    let (side, mut last) = (world.size * 0.7, f32::NEG_INFINITY);
    for press in moment.run.values.times(PRESS).iter().map(|press| press.to_f64()) {
        let time = press * moment.number(TIMESCALE);
        if !course.time.contains(time) || course.x(time) - last < 3.0 {
            continue;
        }
        last = course.x(time);
        let key =
            Rect::from_center_size(pos2(last, world.ends[0] + side / 2.0 + 2.0), vec2(side * 1.25, side));
        let [cap, arrow] =
            if press <= moment.now { [Ink::Muted, Ink::Card] } else { [Ink::Card, Ink::Muted] };
        canvas.fill(key, side * 0.22, cap);
        canvas.arrowhead(key.center() - vec2(0.0, side * 0.25), vec2(0.0, -side * 0.45), arrow);
    }
}

/// Over the head of the copy that marks it: the word, or where that has no room, how often the press counted.
fn draw_fault(canvas: &mut Canvas, world: World, press: &Press, foot: Pos2) -> Option<Rect> {
    let wordings = canvas.words(msg!("press-mark", fate = press.fate(), count = press.acted));
    let font = if world.room.width() >= 600.0 { Font::BODY } else { Font::LABEL }.bold();
    let size = |canvas: &Canvas, words: &str| vec2(canvas.width_of(words, font) + 7.0, font.size * 1.2 + 2.0);
    let words = wordings.lines().find(|words| size(canvas, words).x <= world.room.width() / 6.4)?;
    let (size, bounds) = (size(canvas, words), world.inside());
    let place = |y: f32| {
        Rect::from_center_size(
            pos2(foot.x, y).min(bounds.max - size / 2.0).max(bounds.min + size / 2.0),
            size,
        )
    };
    let places = [foot.y - world.size - size.y / 2.0 - 2.0, foot.y + size.y / 2.0 + 2.0].map(place);
    let pill = places.into_iter().find(|pill| canvas.is_clear(*pill))?;
    canvas.fill(pill, size.y / 2.0, Ink::Warning);
    canvas.text(pill.center(), Align2::CENTER_CENTER, words.to_owned(), font, Ink::Card);
    Some(pill)
}

/// Before or over the first of a machine's faults.
fn name_machine(canvas: &mut Canvas, world: World, pill: Rect, name: String) {
    let size = vec2(canvas.width_of(&name, Font::LABEL.bold()), pill.height());
    let before = Align2::RIGHT_CENTER.anchor_size(pill.left_center() - vec2(4.0, 0.0), size);
    let over = Align2::CENTER_BOTTOM.anchor_size(pill.center_top() - vec2(0.0, 1.0), size);
    let is_free = |room: &Rect| world.room.contains_rect(*room) && canvas.is_clear(*room);
    if let Some(room) = [before, over].into_iter().find(is_free) {
        canvas.text(room.center(), Align2::CENTER_CENTER, name, Font::LABEL.bold(), Ink::Warning);
    }
}
