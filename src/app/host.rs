//! All that the app needs from a browser or a desktop.

use crate::export::{Site, Summary};
use crate::view::{Mirror, Request, Typing};

#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    /// What is in view without scrolling, in CSS pixels or the desktop's equal.
    pub size: egui::Vec2,
    /// Device pixels for each of those.
    pub pixel_ratio: f32,
    pub prefers_dark: bool,
    pub reduces_motion: bool,
    pub can_fill_screen: bool,
}

#[derive(Clone, Debug)]
#[allow(dead_code, reason = "each platform sends only some")]
pub enum Event {
    /// Named as the browser's `KeyboardEvent.key`, letters in lower case.
    Key {
        name: String,
        down: bool,
    },
    /// No key's release will arrive.
    LostFocus,
    /// For the control with this id.
    Request(String, Request),
    /// A whole link, as when the address is edited.
    Open(String),
    /// Pairs to lay over the present link.
    Change(String),
    Play(bool),
    /// Whether the text of [`Platform::copy`] reached the clipboard.
    Copied(bool),
}

/// The methods with a default are for a page around the canvas.
pub trait Platform {
    /// On a clock that never goes back.
    fn seconds(&self) -> f64;
    fn surroundings(&self) -> Surroundings;
    fn take_events(&mut self, context: &egui::Context) -> Vec<Event>;
    fn toggle_full_screen(&mut self);
    /// `field` is the id of the control that shows the text. The answer comes as an event.
    fn copy(&mut self, field: &str, text: &str);
    /// Where the web version is published, if that is known.
    fn site(&self) -> Option<Site>;
    /// `None` where the page's own fields do the typing.
    fn typing(&self) -> Option<Typing>;

    /// Asks for a surface at least this high. If the answer is no, the app scrolls by itself.
    fn grow_to(&mut self, _height: f32) -> bool {
        false
    }
    fn show_link(&mut self, _link: &str) {}
    fn show_playing(&mut self, _is_playing: bool) {}
    fn show_controls(&mut self, _mirror: &Mirror) {}
    fn show_summary(&mut self, _summary: &Summary) {}
    /// Bad input that came through [`Event::Open`] or [`Event::Change`].
    fn show_problem(&mut self, _words: &str) {}
}
