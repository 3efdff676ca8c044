//! The app in a window of its own.

use super::window;
use crate::app::{App, Event, Platform, Surroundings};
use crate::export::Site;
use crate::setup::Link;
use crate::text::{Message, Texts, msg};
use crate::view::{Typing, typing};
use egui::Key;
use macroquad::miniquad;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

struct Desktop {
    opened: Instant,
    is_full_screen: bool,
    site: Option<Site>,
    has_copied: bool,
}

/// Until this is set, a panic is miniquad's way of saying that it has no window to give.
static HAS_WINDOW: AtomicBool = AtomicBool::new(false);

pub fn open(link: Link, site: Option<Site>) -> Result<(), Message> {
    if cfg!(all(unix, not(target_os = "macos")))
        && std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty())
    {
        return Err(msg!("desktop-no-display"));
    }
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_WINDOW.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let start = move |platform: &dyn Platform| {
        HAS_WINDOW.store(true, Ordering::Relaxed);
        App::new(link, Vec::new(), platform)
    };
    let desktop = Desktop { opened: Instant::now(), is_full_screen: false, site, has_copied: false };
    let title = Texts::english().get(&msg!("app-name"));
    panic::catch_unwind(panic::AssertUnwindSafe(|| window::open(title, desktop, start))).map_err(|cause| {
        let why =
            cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
        if HAS_WINDOW.load(Ordering::Relaxed) {
            msg!("desktop-crashed")
        } else {
            msg!("desktop-no-window", why = why.unwrap_or_default())
        }
    })
}

impl Platform for Desktop {
    fn seconds(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    fn surroundings(&self) -> Surroundings {
        let pixel_ratio = miniquad::window::dpi_scale();
        let size = egui::Vec2::from(miniquad::window::screen_size()) / pixel_ratio;
        Surroundings { size, pixel_ratio, prefers_dark: false, reduces_motion: false, can_fill_screen: true }
    }

    fn take_events(&mut self, context: &egui::Context) -> Vec<Event> {
        // A control that has the focus keeps the keys, as in a browser.
        let is_taken = context.memory(|memory| memory.focused().is_some());
        let translate = |event: &egui::Event| match event {
            egui::Event::Text(text)
                if !is_taken && !text.chars().any(|c| c == ' ' || c.is_ascii_alphabetic()) =>
            {
                Some(Event::Key { name: text.clone(), down: true })
            }
            egui::Event::Key { key, repeat: true, .. }
                if !matches!(key, Key::ArrowLeft | Key::ArrowRight) =>
            {
                None
            }
            egui::Event::Key { key, pressed, modifiers, .. }
                if !pressed || !(is_taken || modifiers.command || modifiers.alt) =>
            {
                key_name(*key).map(|name| Event::Key { name, down: *pressed })
            }
            _ => None,
        };
        let copied = std::mem::take(&mut self.has_copied).then_some(Event::Copied(true));
        context.input(|input| input.events.iter().filter_map(translate).chain(copied).collect())
    }

    fn toggle_full_screen(&mut self) {
        self.is_full_screen ^= true;
        miniquad::window::set_fullscreen(self.is_full_screen);
    }

    fn copy(&mut self, _field: &str, text: &str) {
        miniquad::window::clipboard_set(text);
        self.has_copied = true;
    }

    fn site(&self) -> Option<Site> {
        self.site.clone()
    }

    fn typing(&self) -> Option<Typing> {
        Some(typing::IN_CANVAS)
    }
}

/// Signs arrive as text instead, wherever the keyboard's layout has put them.
fn key_name(key: Key) -> Option<String> {
    match key {
        Key::Space => Some(" ".to_owned()),
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => {
            Some(format!("Arrow{}", key.name()))
        }
        Key::Home | Key::End | Key::Escape => Some(key.name().to_owned()),
        _ => (Key::A..=Key::Z).contains(&key).then(|| key.name().to_lowercase()),
    }
}
