//! A ball crosses a world with a brick floor, and bounces or skips the floor in one move.

use super::THICKNESS;
use crate::draw::{Body, Canvas, Finish, Ink, Plot, ROUNDING};
use crate::order::partition_point;
use crate::run::Moment;
use crate::scene::kit::worlds::{self, NAME_HEIGHT, World};
use crate::scene::kit::{heights, machines};
use crate::sim::Track;
use crate::text::{Unit, msg};
use emath::{Align2, Rect, pos2, vec2};

pub fn draw(canvas: &mut Canvas, rect: Rect, moments: &[Moment]) -> Vec<Rect> {
    let rooms = worlds::rooms(rect, moments.len());
    for (room, moment) in rooms.iter().zip(moments) {
        draw_world(canvas, *room, worlds::shown(*moment));
    }
    rooms
}

fn draw_world(canvas: &mut Canvas, room: Rect, moment: Moment) {
    let size = (room.height() * 0.11).clamp(13.0, 34.0);
    let ends = [room.bottom() - 3.0, room.top() + NAME_HEIGHT + size];
    let world = World { room, scale: moment.run.framing.stage, ends, body: Body::Ball, size };
    let course = world.course(moment.run.framing.axes.time);
    let (top, thickness) = (world.y(0.0), moment.number(THICKNESS));
    let floor = room.with_min_y(top).with_max_y(world.y(-thickness).max(top + 2.0));
    canvas.landscape(room, top);
    canvas.fill(room.with_min_y(top), ROUNDING, Ink::Inset);
    canvas.bricks(floor);
    worlds::name(canvas, room, moment);
    if room.width() >= 260.0 && room.bottom() - floor.bottom() >= 20.0 {
        let words = msg!("tunnel-thick", thickness = Unit::Metre.about(thickness));
        canvas.label(floor.left_bottom() + vec2(6.0, 3.0), Align2::LEFT_TOP, words);
    }

    world.draw_paths(canvas, moment, course);
    heights::trace(course, moment, moment.main()).dots(canvas, moment.lane.lane.look.ink());
    world.draw_frames(canvas, moment, course);
    let fall = moment.lane.tracks.iter().find_map(|track| Some((track, fall_so_far(moment, track)?)));
    let skipped = fall.filter(|(track, update)| track.moves().value(update - 1, 0) >= 0.0);
    if let Some((track, update)) = skipped {
        draw_skip(canvas, world, course, moment, track, update);
    }
    world.draw_travellers(canvas, moment, course);

    if moment.lane.no_evidence.is_some() {
        return;
    }
    let below = pos2(room.center().x, floor.bottom().midpoint(room.bottom()));
    if let Some((track, update)) = fall {
        let words = match moment.machine(track) {
            0 => msg!("floor-missed"),
            twin => machines::about(moment, twin, msg!("floor-missed")),
        };
        // Above the floor the world is empty from here on.
        let left = course.x(heights::time_after(track, update));
        let x = left.midpoint(room.right()).min(left + 50.0);
        let pill = canvas.callout(pos2(x, top - 16.0), world.inside(), words, Ink::Warning);
        if let (Some(pill), Some(_)) = (pill, skipped) {
            let length = Unit::Metre.significant(moment.measure(track, "move"), 2);
            let words = msg!("tunnel-one-move", length = length);
            canvas.tag(pill.center_top() - vec2(0.0, 10.0), world.inside(), words, Ink::Warning);
        }
    } else if !moment.lane.is_edited && moment.measure(moment.main(), "impact") <= moment.now {
        canvas.callout(below, world.inside(), msg!("floor-holds"), Ink::GOOD);
    }
}

/// The update after which the ball was first below the floor, if playback has come that far.
fn fall_so_far(moment: Moment, track: &Track) -> Option<usize> {
    let (moves, underside) = (track.moves(), -moment.number(THICKNESS));
    let done = moves.done_by(moment.frame(track));
    let is_above =
        |last: usize| moment.bars(track).positions(moves, 1..last + 1).is_none_or(|[low, _]| low > underside);
    let update = partition_point(1..done + 1, is_above);
    (update <= done && moment.measure(track, "tunnelled") > 0.0).then_some(update)
}

/// The ball before and after the move, which is all that the game saw, and an arrow through the floor.
fn draw_skip(canvas: &mut Canvas, world: World, course: Plot, moment: Moment, track: &Track, update: usize) {
    let [from, to] = [update - 1, update]
        .map(|update| course.point(heights::time_after(track, update), track.moves().value(update, 0)));
    for foot in [from, to] {
        canvas.sprite(world.sprite(moment, Finish::Faded), foot);
    }
    if from != to {
        let head = (to - from).normalized() * (world.size * 0.5).min(from.distance(to));
        canvas.line([from, to - head], (world.size / 7.0).max(2.5), Ink::Warning);
        canvas.arrowhead(to, head, Ink::Warning);
    }
}
