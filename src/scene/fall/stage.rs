//! Bodies drop side by side. Copies at equal times are evenly spaced once a body has its terminal velocity.

use super::{COMPARE, Compare, GAME, PING_PONG, SHEET, STEEL};
use crate::draw::{Body, Canvas, Finish, Ink, Scale, has_diverged};
use crate::run::{Lane, Moment};
use crate::scene::kit::compare::distance;
use crate::scene::kit::worlds::{self, NAME_HEIGHT, World};
use crate::text::{Arg, Unit, msg};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

pub fn draw(canvas: &mut Canvas, rect: Rect, moments: &[Moment]) -> Vec<Rect> {
    // One row, however narrow, since heights are compared across it.
    let rooms = worlds::grid(rect, moments.len(), moments.len());
    for (index, (room, moment)) in rooms.iter().zip(moments).enumerate() {
        draw_world(canvas, *room, worlds::shown(*moment), index == 0);
    }
    rooms
}

fn draw_world(canvas: &mut Canvas, room: Rect, moment: Moment, has_numbers: bool) {
    let size = (room.height() * 0.11).min(room.width() * 0.2).clamp(12.0, 36.0);
    let Scale { min, max } = moment.run.framing.stage;
    // The framing leaves more room below than the lowest body needs.
    let scale = Scale { min, max: max * 0.92 };
    let names = if room.width() < worlds::NARROWEST_WORLD { NAME_HEIGHT + 14.0 } else { NAME_HEIGHT };
    let ends = [room.top() + names + size, room.bottom() - 8.0];
    let world = World { room, scale, ends, body: Body::Ball, size };
    canvas.landscape(room, room.bottom() - 6.0);
    canvas.ground(room.with_min_y(room.bottom() - 6.0));
    worlds::name(canvas, room, moment);
    let is_wide = room.width() >= 170.0;
    world.draw_levels(canvas);

    let (lane, main) = (moment.lane.lane, moment.main());
    let of_formulas = moment.run.values.choice(COMPARE) == Compare::Formulas;
    if let Some(solution) = moment.lane.solution.as_ref().filter(|_| of_formulas && moment.frame(main) > 0) {
        let y = world.y(solution(main.simulated(moment.frame(main)))[0]);
        canvas.dashes([pos2(room.left(), y), pos2(room.right(), y)], 1.2, Ink::Text);
        canvas.tag(pos2(room.right(), y + 9.0), world.inside(), msg!("stage-exact"), Ink::Muted);
    }
    // The game's one rule moves all three bodies.
    let bodies: Vec<(Lane, usize)> = if lane == GAME {
        vec![(PING_PONG, 0), (STEEL, 0), (SHEET, 0)]
    } else {
        (0..moment.lane.tracks.len()).map(|machine| (lane, machine)).collect()
    };
    let (pitch, middle) = (size * 1.5, room.left() + room.width() * if is_wide { 0.38 } else { 0.48 });
    let x = |index: usize| middle + pitch * (index as f32 - (bodies.len() - 1) as f32 / 2.0);
    for (index, (body, machine)) in bodies.iter().enumerate() {
        draw_drop(canvas, world, moment, *body, *machine, x(index));
    }

    draw_finding(canvas, world, moment, middle, x(bodies.len() - 1));
    if has_numbers && is_wide && !moment.hides_outcome {
        world.number_levels(canvas, Unit::Metre);
    }
}

/// Beside the body at `last`, or else under or over the `middle` of the bodies.
fn draw_finding(canvas: &mut Canvas, world: World, moment: Moment, middle: f32, last: f32) {
    let (World { room, size, .. }, main) = (world, moment.main());
    let position = main.value(moment.frame(main), 0);
    if moment.frame(main) == 0 || moment.lane.no_evidence.is_some() || has_diverged(position) {
        return;
    }
    let (words, ink) = finding(moment);
    let words = canvas.words(words);
    let half = canvas.callout_size(words.lines().next().unwrap_or_default()).x / 2.0;
    let (beside, y) = (last + size * 0.9 + half, world.y(position));
    let at = if beside + half <= room.right() && world.holds(position) {
        pos2(beside, y - size / 2.0)
    } else if y + 28.0 <= room.bottom() {
        pos2(middle, y + 15.0)
    } else {
        pos2(middle, y - size - 15.0)
    };
    worlds::note(canvas, at, room.shrink(1.0), &words, ink);
}

/// What is wrong with the machine `fps` so far, or else its speed.
fn finding(moment: Moment) -> (Arg, Ink) {
    let of_formulas = moment.run.values.choice(COMPARE) == Compare::Formulas;
    let (lane, track) = (moment.lane, moment.main());
    let frame = moment.frame(track);
    let (position, error) = (track.value(frame, 0), lane.error(track, frame).unwrap_or(0.0));
    let is_off = of_formulas && moment.now >= moment.run.duration() && error.abs() > position.abs() * 0.02;
    if position < 0.0 {
        (msg!("fall-upward").into(), Ink::Warning)
    } else if lane.lane == GAME && !lane.is_edited {
        (msg!("fall-all-alike").into(), Ink::Warning)
    } else if is_off && error < 0.0 {
        (msg!("stage-short", gap = distance(moment, error)).into(), Ink::Warning)
    } else if is_off {
        (msg!("stage-past", gap = distance(moment, error)).into(), Ink::Warning)
    } else {
        let decimals = if moment.run.framing.axes.value.reach() < 10.0 { 2 } else { 1 };
        let speed = Unit::MetrePerSecond.reading(track.value(frame, 1), decimals);
        let is_real = !of_formulas && !lane.is_edited;
        let words = if is_real { msg!("fall-in-real-air", speed = speed).into() } else { speed.into() };
        (words, lane.lane.look.ink())
    }
}

fn draw_drop(canvas: &mut Canvas, world: World, moment: Moment, body: Lane, machine: usize, x: f32) {
    let track = &moment.lane.tracks[machine];
    let (frame, ink) = (moment.frame(track), moment.lane.lane.look.ink());
    let foot = |frame: usize| pos2(x, world.y(track.value(frame, 0)));
    // A whole number of frames apart, or the gaps would be uneven.
    let copies = ((world.ends[1] - world.ends[0]) / world.size).clamp(4.0, 10.0) as usize;
    for past in (0..frame).step_by(track.last_frame().div_ceil(copies).max(1)) {
        if world.holds(track.value(past, 0)) {
            draw_body(canvas, world, moment, body, Finish::Faded, foot(past));
        }
    }
    if let Some(lit) = moment.highlighted.filter(|lit| machine == 0 && (1..frame).contains(lit)) {
        canvas.fill(Rect::from_two_pos(foot(lit - 1), foot(lit)).expand(2.5), 2.5, ink.at(0.75));
    }
    let position = track.value(frame, 0);
    if !has_diverged(position) {
        draw_body(canvas, world, moment, body, Finish::of_machine(machine), foot(frame));
    }
    world.mark_runaway(canvas, moment, x, position);
}

fn draw_body(canvas: &mut Canvas, world: World, moment: Moment, body: Lane, finish: Finish, foot: Pos2) {
    let (ink, radius) = (moment.lane.lane.look.ink(), world.size / 2.0);
    let (centre, is_solid) = (foot - vec2(0.0, radius), finish == Finish::Solid);
    if body == SHEET {
        let corner = |x: f32, y: f32| foot + vec2(x, y) * radius;
        let corners = [corner(-0.8, -1.0), corner(1.6, -1.0), corner(0.8, 0.0), corner(-1.6, 0.0)];
        if finish == Finish::Faded {
            return canvas.outline(corners, 1.0, ink.at(0.35));
        }
        canvas.polygon(corners, Ink::Card);
        canvas.outline(corners, if is_solid { 2.0 } else { 1.0 }, ink);
        for y in [-0.65, -0.35].into_iter().filter(|_| is_solid) {
            canvas.line([corner(-1.0 - 0.8 * y, y), corner(0.2 - 0.8 * y, y)], 1.0, ink.at(0.6));
        }
    } else if is_solid && body == PING_PONG {
        canvas.disc(centre, radius, Ink::Card);
        canvas.disc(centre, radius, ink.at(0.3));
        canvas.ring(centre, radius - 1.0, 2.0, ink);
        canvas.disc(centre - Vec2::splat(radius * 0.3), radius * 0.25, Ink::Eye);
    } else if is_solid && body == STEEL {
        canvas.disc(centre, radius, ink);
        canvas.disc(centre - Vec2::splat(radius * 0.33), radius * 0.25, Ink::Eye.at(0.8));
    } else {
        canvas.sprite(world.sprite(moment, finish), foot);
    }
}
