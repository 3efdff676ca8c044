//! A stage for motion along a line: a row for each machine, a dot for each frame.

use super::{Canvas, Font, Ink, Look, Scale, has_diverged};
use crate::sim::Track;
use crate::text::{Arg, Unit, msg};
use emath::{Align2, Rect, pos2, vec2};

/// More dots than this would merge into a line anyway.
const MOST_DOTS: usize = 160;
const LABEL_HEIGHT: f32 = 16.0;

pub struct Rider<'a> {
    pub track: &'a Track,
    pub name: Arg,
    pub frame: usize,
    /// Where the body should be, drawn as a dashed line.
    pub exact: Option<f64>,
}

pub struct Rail {
    pub rect: Rect,
    pub scale: Scale,
    pub unit: Unit,
    pub look: Look,
    /// A frame of the first rider to pick out.
    pub highlighted: Option<usize>,
}

impl Rail {
    /// A rail too low for labels has none: it stands beside the numbers, in a phone's rows.
    fn is_labelled(&self) -> bool {
        self.rect.height() >= 54.0
    }

    pub fn draw(&self, canvas: &mut Canvas, riders: &[Rider]) {
        let rows =
            self.rect.with_max_y(self.rect.bottom() - if self.is_labelled() { LABEL_HEIGHT } else { 0.0 });
        let pitch = rows.height() / riders.len() as f32;
        let radius = (pitch * 0.36).clamp(5.0, 10.0);
        let names: Vec<String> = riders.iter().map(|rider| canvas.words(rider.name.clone())).collect();
        let widest = names.iter().map(|name| canvas.width_of(name, Font::LABEL)).fold(44.0, f32::max);
        let left = rows.left() + radius + if self.is_labelled() { widest + 6.0 } else { 1.0 };
        let across = Rect::from_x_y_ranges(left..=rows.right() - radius - 1.0, rows.y_range());
        let line_of = |index: usize| {
            let y = rows.top() + pitch * (index as f32 + 0.5);
            Rect::from_x_y_ranges(across.x_range(), y..=y)
        };
        for (index, (rider, name)) in riders.iter().zip(names).enumerate() {
            let line = line_of(index);
            if self.is_labelled() {
                canvas.label(pos2(rows.left(), line.top()), Align2::LEFT_CENTER, name);
            }
            self.draw_rider(canvas, line, rider, radius, index == 0);
        }
        self.draw_marks(canvas, across, riders);
        // Last, so that no mark runs through their words.
        for (index, rider) in riders.iter().enumerate() {
            let position = rider.track.value(rider.frame, 0);
            if !self.holds(position) {
                self.draw_runaway(canvas, line_of(index), position, radius);
            }
        }
    }

    /// A little way out, as rounding may put it, is still on the rail.
    fn holds(&self, position: f64) -> bool {
        !has_diverged(position)
            && (position - position.clamp(self.scale.min, self.scale.max)).abs() <= self.scale.span() * 0.01
    }

    fn x(&self, line: Rect, position: f64) -> f32 {
        self.scale.place(position, line.left(), line.right())
    }

    fn draw_rider(
        &self,
        canvas: &mut Canvas,
        line: Rect,
        &Rider { track, frame, .. }: &Rider,
        radius: f32,
        solid: bool,
    ) {
        let (ink, y) = (self.look.ink(), line.top());
        let place = |frame: usize| pos2(self.x(line, track.value(frame, 0)), y);
        canvas.level(line.left(), line.right(), y, Ink::Faint);
        let dots = track.last_frame();
        let size = if dots > 24 { 1.1 } else { 2.0 };
        let mut last_x = f32::NEG_INFINITY;
        for past in (0..frame).step_by(dots / MOST_DOTS + 1) {
            let at = place(past);
            if self.scale.contains(track.value(past, 0)) && (at.x - last_x).abs() >= 1.0 {
                canvas.disc(at, size, ink.at(0.65));
                last_x = at.x;
            }
        }
        if let Some(highlighted) = self.highlighted.filter(|highlighted| solid && *highlighted <= frame) {
            let moved = Rect::from_two_pos(place(highlighted - 1), place(highlighted));
            canvas.fill(moved.expand2(vec2(2.0, 3.5)), 3.5, ink.at(0.55));
        }

        if self.holds(track.value(frame, 0)) {
            canvas.marker(self.look, place(frame), radius, solid);
        }
    }

    fn draw_runaway(&self, canvas: &mut Canvas, line: Rect, position: f64, radius: f32) {
        let (ink, y) = (self.look.ink(), line.top());
        let outward = if position < self.scale.min { -1.0 } else { 1.0 };
        let tip = pos2(if outward < 0.0 { line.left() } else { line.right() } + outward * radius, y);
        canvas.arrowhead(tip, vec2(outward * 9.0, 0.0), ink);
        let words = if has_diverged(position) {
            canvas.words(msg!("diverged"))
        } else {
            canvas.words(self.unit.about(position))
        };
        let bounds =
            Rect::from_x_y_ranges(line.x_range(), self.rect.y_range()).shrink2(vec2(10.0 - radius, 0.0));
        canvas.tag(tip, bounds, words, ink);
    }

    fn draw_marks(&self, canvas: &mut Canvas, across: Rect, riders: &[Rider]) {
        let under = |x: f32| pos2(x, self.rect.bottom());
        let pitch = across.height() / riders.len() as f32;
        let mut lowest = None;
        for (row, rider) in riders.iter().enumerate() {
            lowest =
                rider.exact.filter(|exact| self.scale.contains(*exact)).map(|exact| self.x(across, exact));
            if let Some(x) = lowest {
                let top = across.top() + pitch * row as f32;
                canvas.dashes([pos2(x, top), pos2(x, top + pitch - 1.5)], 1.2, Ink::Text);
            }
        }
        let mut taken = Rect::NOTHING;
        if let Some(x) = lowest
            && self.is_labelled()
        {
            let word = canvas.words(msg!("stage-exact"));
            let room = canvas.room_for(&word, under(x), self.rect);
            taken = canvas.label(room.center(), Align2::CENTER_CENTER, word).expand(4.0);
        }
        let zero = canvas.words(self.unit.about(0.0));
        let room = canvas.room_for(&zero, under(self.x(across, 0.0)), self.rect);
        if self.is_labelled() && !room.intersects(taken) {
            canvas.label(room.center(), Align2::CENTER_CENTER, zero);
        }
    }
}
