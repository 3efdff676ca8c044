//! A platform on its rail, and a dashed outline where its timetable has it.

use super::{END, SPEED, has_drift, on_rail, time_unit};
use crate::draw::{Body, Canvas, Finish, Ink, Sprite, has_diverged};
use crate::run::{Moment, NoEvidence};
use crate::scene::kit::machines;
use crate::scene::kit::race::Race;
use crate::sim::Track;
use crate::text::{Unit, msg};
use emath::{Rect, pos2, vec2};

/// A smaller drift, in metres along the rail, cannot be seen.
const SMALLEST_SEEN: f64 = 0.1;

pub fn stage(canvas: &mut Canvas, rect: Rect, moments: &[Moment]) -> Vec<Rect> {
    let first = moments[0];
    let race = Race::new(canvas, rect, moments, Body::Platform, first.run.framing.stage);
    for (row, moment) in moments.iter().copied().enumerate() {
        let machines = moment.lane.tracks.iter().enumerate().rev();
        for (machine, track) in machines.clone() {
            draw_rail(canvas, &race, race.ground(row, machine), moment, track);
        }
        for (machine, track) in machines {
            let position = track.value(moment.frame(track), 0);
            race.draw_body(canvas, row, machine, position, Finish::of_machine(machine));
        }
        draw_drift(canvas, &race, row, moment);
    }
    let (unit, seconds) = time_unit(&first.run.values);
    let elapsed = first.now / seconds;
    let time = if unit == Unit::Hour { unit.fixed(elapsed, 1) } else { unit.fixed(elapsed.floor(), 0) };
    let words = msg!("stage-timetable", time = time);
    race.draw_ruler(canvas, Unit::Metre, Some((timetabled(first, first.main()), words.into())));
    race.rows
}

fn timetabled(moment: Moment, track: &Track) -> f64 {
    on_rail(moment.number(SPEED), track.frames.game(moment.frame(track)))[0]
}

/// With a buffer at each end, and the outline.
fn draw_rail(canvas: &mut Canvas, race: &Race, ground: f32, moment: Moment, track: &Track) {
    let sprite = Sprite::new(Body::Platform, moment.lane.lane.look, Finish::Solid, race.height);
    let room = |position: f64| sprite.room(pos2(race.x(position), ground));
    let ends = [room(-END).left() - 2.0, room(END).right() + 2.0];
    canvas.line(ends.map(|x| pos2(x, ground + 1.0)), 3.0, Ink::Stone);
    for x in ends {
        canvas.line([pos2(x, ground + 2.5), pos2(x, ground - race.height * 0.45)], 4.0, Ink::Stone);
    }
    let slot = room(timetabled(moment, track)).expand2(vec2(3.0, 2.0));
    canvas.fill(slot, 0.0, Ink::Card.at(0.6));
    canvas.dashes(
        [slot.left_bottom(), slot.left_top(), slot.right_top(), slot.right_bottom()],
        1.4,
        Ink::Text,
    );
}

/// Of the machine that is farther off now. Whole round trips off, a platform can stand in its outline.
fn draw_drift(canvas: &mut Canvas, race: &Race, row: usize, moment: Moment) {
    let drift_of = |track: &Track| moment.series(track).at(moment.frame(track));
    let track = machines::worst(moment, |track| drift_of(track).abs());
    let (drift, lane) = (drift_of(track), moment.lane);
    // An edited rule may keep the variables that drift is read from, and mean something else by them.
    let is_known = !lane.is_edited && has_drift(lane.lane, track) && !has_diverged(drift);
    if moment.hides_outcome || !is_known || lane.no_evidence.is_some_and(|why| why != NoEvidence::Unfinished)
    {
        return;
    }
    let is_seen = drift.abs() * moment.number(SPEED) >= SMALLEST_SEEN;
    if !is_seen && moment.now < moment.run.duration() {
        return;
    }
    let time = Unit::Second.difference(drift.abs(), 1).unsigned();
    let words = if drift == 0.0 {
        msg!("stage-on-time")
    } else if drift > 0.0 {
        msg!("stage-time-early", time = time)
    } else {
        msg!("stage-time-late", time = time)
    };
    let words = if drift != 0.0 { machines::about(moment, moment.machine(track), words) } else { words };
    let positions = [track.value(moment.frame(track), 0), timetabled(moment, track)];
    race.draw_gap(canvas, row, positions, words.into(), if is_seen { Ink::Warning } else { Ink::Muted });
}
