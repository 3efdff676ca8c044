//! A ball at the value of the bug's variable, and a flag that moves as the goal does.

use super::chosen;
use crate::draw::{Body, Canvas, Ink};
use crate::run::Moment;
use crate::scene::kit::race::{self, Race};
use crate::text::{Unit, excerpt, msg};
use emath::{Rect, pos2};

pub fn stage(canvas: &mut Canvas, rect: Rect, moments: &[Moment]) -> Vec<Rect> {
    let (moment, run) = (moments[0], moments[0].run);
    let race = Race::new(canvas, rect, moments, Body::Ball, run.framing.stage);
    let goal = moment
        .lane
        .solution
        .as_ref()
        .map(|goal| goal(moment.game_time())[0])
        .filter(|goal| race.holds(*goal));
    let spread = chosen(&run.values).spread_at(moment.game_time());
    let down = race.upright(0);
    if let Some(goal) = goal {
        // A random run is expected to end within a standard deviation or so of its mean.
        if let Some(spread) = spread {
            let across = race.x(goal - spread)..=race.x(goal + spread);
            canvas.fill(Rect::from_x_y_ranges(across, down), 0.0, Ink::GOOD.at(0.14));
        }
        canvas.line([pos2(race.x(goal), down.min), pos2(race.x(goal), down.max)], 2.0, Ink::GOOD.at(0.7));
        if race.is_landscape {
            canvas.flag(pos2(race.x(goal), down.min), race.height * 0.9, Ink::GOOD);
        }
    }
    let is_length = matches!(run.unit(), Unit::Metre | Unit::Pixel);
    if !is_length {
        draw_meters(canvas, &race, moment);
    }
    race.draw_bodies(canvas, 0);
    race::draw_finding(canvas, &race, 0, goal.filter(|_| spread.is_none()));
    let named = goal.map(|goal| {
        let (name, value) =
            (excerpt(&moment.main().names[0]), run.unit().reading(goal, run.framing.decimals).trimmed());
        let words = if spread.is_some() {
            msg!("gallery-mean", name = name, value = value)
        } else {
            msg!("gallery-goal", name = name, value = value)
        };
        (goal, words.into())
    });
    race.draw_ruler(canvas, run.unit(), named);
    race.rows
}

/// A count or an angle is no place, so it fills a bar from 0.
fn draw_meters(canvas: &mut Canvas, race: &Race, moment: Moment) {
    for (machine, track) in moment.lane.tracks.iter().enumerate() {
        let (y, half) = (race.ground(0, machine) - race.height / 2.0, race.height * 0.25);
        let end = race.x(track.value(moment.frame(track), 0));
        let bar = Rect::from_two_pos(pos2(race.x(0.0), y - half), pos2(end, y + half));
        canvas.fill(bar, 2.0, moment.lane.lane.look.ink().at(if machine == 0 { 0.55 } else { 0.25 }));
    }
}
