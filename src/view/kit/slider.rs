//! Sliders.

use super::Kit;
use crate::draw::Ink;
use crate::view::mirror::Role;
use crate::view::{Control, Request};
use egui::{CursorIcon, EventFilter, Key, Rangef, Rect, Response, Sense, pos2};

const THUMB_RADIUS: f32 = 10.0;

/// Where the user moved a slider to.
pub enum SliderInput {
    /// With a pointer: a share of the track, from 0 to 1.
    Share(f32),
    /// With keys.
    Stop(usize),
}

impl<A> Kit<'_, A> {
    /// The behaviour of a slider without its looks. `control` has its label, value and stops.
    pub fn slide(&mut self, id: &str, rect: Rect, track: Rangef, control: Control) -> Option<SliderInput> {
        let response = self.sense(id, rect, Sense::drag());
        if (response.hovered() || response.dragged()) && !self.inert {
            self.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let [stop, last] = control.stops;
        self.describe(id, rect, Control { role: Role::Slider, ..control });
        let mut input = self.stop_by_keys(&response, stop, last).map(SliderInput::Stop);
        while let Some(Request::Stop(stop)) = self.take_request(id) {
            input = Some(SliderInput::Stop(stop.min(last)));
        }
        match response.interact_pointer_pos() {
            Some(at) if !self.inert => {
                Some(SliderInput::Share(((at.x - track.min) / track.span()).clamp(0.0, 1.0)))
            }
            _ => input,
        }
    }

    fn stop_by_keys(&self, response: &Response, stop: usize, last: usize) -> Option<usize> {
        if !response.has_focus() {
            return None;
        }
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        self.ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let moves = [
            (Key::ArrowLeft, stop.saturating_sub(1)),
            (Key::ArrowDown, stop.saturating_sub(1)),
            (Key::ArrowRight, last.min(stop + 1)),
            (Key::ArrowUp, last.min(stop + 1)),
            (Key::Home, 0),
            (Key::End, last),
        ];
        self.ui
            .input(|input| moves.into_iter().find(|(key, _)| input.key_pressed(*key)).map(|(_, stop)| stop))
    }

    /// A slider at `position`, counted in stops. Its track lies at the height `y`. Returns the stop that was chosen.
    pub fn slider(&mut self, id: &str, rect: Rect, y: f32, position: f64, control: Control) -> Option<usize> {
        let track = rect.x_range().shrink(THUMB_RADIUS + 1.0);
        let last = control.stops[1];
        let thumb = pos2(track.min + track.span() * (position / last as f64) as f32, y);
        let groove = Rect::from_x_y_ranges(rect.x_range().shrink(2.0), Rangef::point(y).expand(2.5));
        self.picture(|canvas| {
            canvas.fill(groove, 2.5, Ink::Edge.at(0.35));
            canvas.fill(groove.with_max_x(thumb.x), 2.5, Ink::Text);
            canvas.disc(thumb, THUMB_RADIUS, Ink::Card);
            canvas.ring(thumb, THUMB_RADIUS - 1.0, 2.0, Ink::Text);
        });
        self.slide(id, rect, track, control).map(|input| match input {
            SliderInput::Share(share) => (share * last as f32).round() as usize,
            SliderInput::Stop(stop) => stop,
        })
    }
}
