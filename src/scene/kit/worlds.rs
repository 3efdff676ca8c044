//! A stage of small worlds side by side, one for each lane, for motion that goes up and down.

use super::heights;
use crate::draw::{Body, Canvas, Finish, Font, Ink, Plot, Scale, Sprite, has_diverged};
use crate::order::partition_point;
use crate::run::Moment;
use crate::sim::Track;
use crate::text::{Arg, Unit, msg};
use emath::{Align2, Pos2, Rangef, Rect, pos2, vec2};

const GAP: f32 = 8.0;
/// Below this width, four or more worlds stand in two rows.
pub const NARROWEST_WORLD: f32 = 130.0;
/// What a lane's name takes of its world's height.
pub const NAME_HEIGHT: f32 = 24.0;
/// A path is looked at in no more places than this.
const MOST_SAMPLES: usize = 128;

/// The room of each lane's world.
pub fn rooms(rect: Rect, count: usize) -> Vec<Rect> {
    let is_cramped = count >= 4 && rect.width() / (count as f32) < NARROWEST_WORLD && rect.height() >= 160.0;
    grid(rect, count, if is_cramped { count.div_ceil(2) } else { count })
}

pub fn grid(rect: Rect, count: usize, columns: usize) -> Vec<Rect> {
    let pitch = (rect.size() + vec2(GAP, GAP)) / vec2(columns as f32, count.div_ceil(columns) as f32);
    let corner = |index: usize| rect.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
    (0..count).map(|index| Rect::from_min_size(corner(index), pitch - vec2(GAP, GAP))).collect()
}

/// In a world's upper left corner. Draw it before any callout, which then keeps clear of it.
pub fn name(canvas: &mut Canvas, room: Rect, moment: Moment) {
    let inset = if room.width() < NARROWEST_WORLD { 9.0 } else { 13.0 };
    let (lane, corner) = (moment.lane.lane, room.min + vec2(inset, 13.0));
    let (words, ink, start) = (canvas.words(lane.name()), lane.look.ink(), corner + vec2(inset - 2.0, 0.0));
    canvas.marker(lane.look, corner, inset * 0.42, true);
    let fits = |words: &str, font: Font| canvas.width_of(words, font) <= room.right() - start.x - 2.0;
    let small = Font::LABEL.bold();
    let mut halves = words.rmatch_indices(' ').map(|(at, _)| [&words[..at], &words[at + 1..]]);
    if let Some(font) = [Font::BODY.bold(), small].into_iter().find(|font| fits(&words, *font)) {
        canvas.text(start, Align2::LEFT_CENTER, words.clone(), font, ink);
    } else if let Some(lines) = halves.find(|lines| lines.iter().all(|line| fits(line, small))) {
        for (line, down) in lines.into_iter().zip([0.0, 15.0]) {
            canvas.text(start + vec2(0.0, down), Align2::LEFT_CENTER, line.to_owned(), small, ink);
        }
    }
}

/// A callout that takes smaller type before it takes a shorter wording.
pub fn note(canvas: &mut Canvas, at: Pos2, bounds: Rect, wordings: &str, ink: Ink) -> Option<Rect> {
    let font = Font::LABEL.bold();
    for words in wordings.lines() {
        if canvas.callout_size(words).x <= bounds.width() && bounds.height() >= 60.0 {
            return canvas.callout(at, bounds, words.to_owned(), ink);
        }
        let size = vec2(canvas.width_of(words, font) + 8.0, font.size * 1.2 + 2.0);
        let room = Rect::from_center_size(at.min(bounds.max - size / 2.0).max(bounds.min + size / 2.0), size);
        if size.x <= bounds.width() && canvas.is_clear(room.shrink(1.0)) {
            canvas.fill(room, size.y / 2.0, Ink::Card.at(0.94));
            canvas.text(room.center(), Align2::CENTER_CENTER, words.to_owned(), font, ink);
            return Some(room);
        }
    }
    None
}

/// A prediction shows a world as it is before the first frame.
pub fn shown(moment: Moment) -> Moment {
    if moment.hides_outcome { Moment { now: 0.0, highlighted: None, ..moment } } else { moment }
}

/// From `first` to `last`, both included, with gaps if they are many. Those that stay keep their places as `last` grows.
pub fn samples(first: usize, last: usize) -> impl Iterator<Item = usize> {
    (first..last).step_by(((last - first) / MOST_SAMPLES + 1).next_power_of_two()).chain([last])
}

/// Where positions lie in one world, and what is drawn at them.
#[derive(Clone, Copy)]
pub struct World {
    pub room: Rect,
    pub scale: Scale,
    /// The heights on screen of the scale's least and greatest position.
    pub ends: [f32; 2],
    pub body: Body,
    /// Of a body, which stands on its position.
    pub size: f32,
}

impl World {
    pub fn y(&self, position: f64) -> f32 {
        self.scale.place(position, self.ends[0], self.ends[1])
    }

    /// A little way out, as rounding may put it, is still in view.
    pub fn holds(&self, position: f64) -> bool {
        (position - position.clamp(self.scale.min, self.scale.max)).abs() <= self.scale.span() * 0.01
    }

    /// Where words may stand.
    pub fn inside(&self) -> Rect {
        self.room.shrink(3.0)
    }

    /// A landscape whose ground is at the scale's least position.
    pub fn draw_land(&self, canvas: &mut Canvas) {
        canvas.landscape(self.room, self.ends[0]);
        canvas.ground(self.room.with_min_y(self.ends[0]));
    }

    fn levels(&self) -> impl Iterator<Item = f64> {
        self.scale.ticks((self.ends[0] - self.ends[1]).abs() / 30.0)
    }

    /// Faint lines at round positions.
    pub fn draw_levels(&self, canvas: &mut Canvas) {
        for position in self.levels() {
            canvas.level(self.room.left(), self.room.right(), self.y(position), Ink::Edge.at(0.25));
        }
    }

    /// Their numbers, where no other words stand.
    pub fn number_levels(&self, canvas: &mut Canvas, unit: Unit) {
        for position in self.levels() {
            let words = canvas.words(unit.significant(position, 6));
            let at = pos2(self.room.left(), self.y(position) - 8.0);
            let room = canvas.room_for(&words, at, self.room.shrink(5.0));
            if canvas.is_clear(room.expand2(vec2(8.0, 2.0))) {
                canvas.label(room.center(), Align2::CENTER_CENTER, words);
            }
        }
    }

    pub fn sprite(&self, moment: Moment, finish: Finish) -> Sprite {
        Sprite::new(self.body, moment.lane.lane.look, finish, self.size)
    }

    /// One that is out of view waits at the edge, with an arrow and its position.
    pub fn draw_body(&self, canvas: &mut Canvas, moment: Moment, finish: Finish, x: f32, position: f64) {
        if !has_diverged(position) {
            canvas.sprite(self.sprite(moment, finish), pos2(x, self.y(position)));
        }
        self.mark_runaway(canvas, moment, x, position);
    }

    pub fn mark_runaway(&self, canvas: &mut Canvas, moment: Moment, x: f32, position: f64) {
        if self.holds(position) {
            return;
        }
        let (ink, y) = (moment.lane.lane.look.ink(), self.y(position) - self.size / 2.0);
        let words: Arg = match position {
            _ if position.is_nan() => Unit::None.about(position).into(),
            _ if has_diverged(position) => msg!("diverged").into(),
            _ => moment.run.unit().about(position).into(),
        };
        let words = canvas.words(words);
        let side = if x > self.room.left() + self.room.width() * 0.7 { -1.0 } else { 1.0 };
        let beside = |gap: f32| x + side * (self.size / 2.0 + gap);
        if !position.is_nan() {
            let outward = (self.y(position) - self.ends[0].midpoint(self.ends[1])).signum();
            canvas.arrowhead(pos2(beside(9.0), y + outward * 5.0), vec2(0.0, outward * 9.0), ink);
        }
        let half = canvas.width_of(&words, Font::LABEL) / 2.0;
        canvas.tag(pos2(beside(20.0 + half), y), self.inside(), words, ink);
    }

    /// Faded copies at these places, as far as they have room. The last is the body's own.
    pub fn draw_copies(&self, canvas: &mut Canvas, moment: Moment, places: &[Pos2]) {
        let Some(now) = places.last() else { return };
        let mut last = pos2(f32::INFINITY, 0.0);
        for place in places {
            if place.distance(last) >= self.size * 1.05 && place.distance(*now) >= self.size * 0.6 {
                canvas.sprite(self.sprite(moment, Finish::Faded), *place);
                last = *place;
            }
        }
    }

    /// For a body that travels to the right at an even pace, so that its path shows its past.
    pub fn course(&self, time: Scale) -> Plot {
        let across = self.room.x_range().shrink(self.size * 0.5 + 6.0);
        Plot {
            shades_area: false,
            area: Rect::from_x_y_ranges(across, Rangef::new(self.ends[1], self.ends[0])),
            time,
            value: self.scale,
        }
    }

    /// Both machines' paths, and the highlighted frame's move.
    pub fn draw_paths(&self, canvas: &mut Canvas, moment: Moment, course: Plot) {
        let ink = moment.lane.lane.look.ink();
        for (machine, track) in moment.lane.tracks.iter().enumerate().rev() {
            let (width, opacity) = if machine == 0 { (2.0, 0.7) } else { (1.0, 0.55) };
            heights::trace(course, moment, track).line(canvas, width, ink.at(opacity));
        }
        let track = moment.main();
        if let Some(frame) = moment.highlighted.filter(|frame| (1..=moment.frame(track)).contains(frame)) {
            let updates = samples(track.moves().done_by(frame - 1), track.moves().done_by(frame));
            let places: Vec<_> = updates.filter_map(|update| self.place(course, track, update)).collect();
            canvas.line(places, 5.0, ink.at(0.6));
        }
    }

    /// Faded copies of the machine `fps` at its frames.
    pub fn draw_frames(&self, canvas: &mut Canvas, moment: Moment, course: Plot) {
        let track = moment.main();
        let updates = samples(0, moment.frame(track)).map(|frame| track.moves().done_by(frame));
        let places: Vec<_> = updates.filter_map(|update| self.place(course, track, update)).collect();
        self.draw_copies(canvas, moment, &places);
    }

    /// Both machines on their course, with the twin a little behind.
    pub fn draw_travellers(&self, canvas: &mut Canvas, moment: Moment, course: Plot) {
        for (machine, track) in moment.lane.tracks.iter().enumerate().rev() {
            let (moves, frame) = (track.moves(), moment.frame(track));
            let done = moves.done_by(frame);
            // One that has left the world waits where it was last seen.
            let is_seen_from = |update: usize| {
                let extremes = moment.bars(track).positions(moves, update..done + 1);
                extremes.is_some_and(|[low, high]| high >= self.scale.min && low <= self.scale.max)
            };
            let last = partition_point(0..done, is_seen_from);
            let x = course.x(heights::time_after(track, last)) - machine as f32 * self.size * 0.55;
            let x = x.max(self.room.left() + self.size / 2.0);
            let position = track.value(frame, 0);
            // One number is enough where both have left.
            if machine > 0
                && !self.holds(moment.main().value(moment.frame(moment.main()), 0))
                && !has_diverged(position)
            {
                canvas.sprite(self.sprite(moment, Finish::Outline), pos2(x, self.y(position)));
            } else {
                self.draw_body(canvas, moment, Finish::of_machine(machine), x, position);
            }
        }
    }

    /// Where an update left the body, if that is in view.
    pub fn place(&self, course: Plot, track: &Track, update: usize) -> Option<Pos2> {
        let (time, position) = (heights::time_after(track, update), track.moves().value(update, 0));
        (self.holds(position) && time >= course.time.min).then(|| course.point(time, position))
    }
}
