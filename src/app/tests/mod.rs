//! The whole app, run by egui without a window.

mod behaviour;
mod layout;
mod monkey;

use super::{App, Event, Platform, Surroundings};
use crate::export::{Site, Summary};
use crate::setup::Link;
use crate::view::{Control, Mirror, Request, Typing, install_fonts, typing};
use egui::{Context, PointerButton, Pos2, RawInput, Rect, Vec2};
use std::cell::Cell;

#[derive(Default)]
struct Host {
    seconds: Cell<f64>,
    /// How far each look at the clock moves it, so that long work gets sliced.
    ticks_by: f64,
    size: Vec2,
    height: f32,
    events: Vec<Event>,
    link: String,
    mirror: Mirror,
    clipboard: String,
    summary: Summary,
}

impl Platform for Host {
    fn seconds(&self) -> f64 {
        self.seconds.replace(self.seconds.get() + self.ticks_by)
    }
    fn surroundings(&self) -> Surroundings {
        Surroundings {
            size: self.size,
            pixel_ratio: 1.0,
            prefers_dark: false,
            reduces_motion: false,
            can_fill_screen: true,
        }
    }
    fn take_events(&mut self, _context: &Context) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
    fn toggle_full_screen(&mut self) {}
    fn copy(&mut self, _field: &str, text: &str) {
        self.clipboard = text.to_owned();
    }
    fn site(&self) -> Option<Site> {
        None
    }
    fn typing(&self) -> Option<Typing> {
        Some(typing::IN_CANVAS)
    }
    fn grow_to(&mut self, height: f32) -> bool {
        self.height = height.max(self.size.y);
        true
    }
    fn show_link(&mut self, link: &str) {
        self.link = link.to_owned();
    }
    fn show_controls(&mut self, mirror: &Mirror) {
        self.mirror = mirror.clone();
    }
    fn show_summary(&mut self, summary: &Summary) {
        self.summary = summary.clone();
    }
}

struct Screen {
    app: App,
    host: Host,
    context: Context,
    shapes: Vec<egui::epaint::ClippedShape>,
}

impl Screen {
    fn open(address: &str, size: [f32; 2]) -> Self {
        thread_local! {
            /// Rasterising the fonts anew for each screen would take most of the tests' time.
            static CONTEXT: Context = {
                let context = Context::default();
                install_fonts(&context);
                context
            };
        }
        let host = Host { size: size.into(), ..Host::default() };
        let (link, problems) = Link::read(&[address]);
        let app = App::new(link, problems, &host);
        let mut screen = Self { app, host, context: CONTEXT.with(Context::clone), shapes: Vec::new() };
        screen.input(vec![egui::Event::PointerGone]);
        screen
    }

    fn frame(&mut self, events: Vec<egui::Event>) {
        self.app.set_scale(&self.context, self.host.surroundings());
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.host.size)),
            events,
            ..RawInput::default()
        };
        self.shapes = self.context.run(input, |context| self.app.frame(context, &mut self.host)).shapes;
    }

    /// One frame to act, and one to show what came of it.
    fn input(&mut self, events: Vec<egui::Event>) {
        self.frame(events);
        self.frame(Vec::new());
    }

    fn send(&mut self, event: Event) {
        self.host.events.push(event);
        self.input(Vec::new());
    }

    fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds * 20.0).round() as usize {
            *self.host.seconds.get_mut() += 0.05;
            self.frame(Vec::new());
        }
    }

    fn control(&self, id: &str) -> Option<&Control> {
        self.host.mirror.controls.iter().find(|control| control.id == id)
    }

    fn rect(&self, id: &str) -> Rect {
        let [left, top, width, height] = self.control(id).unwrap_or_else(|| panic!("no control {id}")).rect;
        Rect::from_min_size([left, top].into(), [width, height].into())
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| egui::Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Default::default(),
        };
        for event in [
            egui::Event::PointerMoved(from),
            button(from, true),
            egui::Event::PointerMoved(to),
            button(to, false),
        ] {
            self.input(vec![event]);
        }
    }

    fn click(&mut self, id: &str) {
        self.drag(self.rect(id).center(), self.rect(id).center());
    }

    /// As the page's elements do it, which leaves no pointer on the screen.
    fn activate(&mut self, id: &str) {
        assert!(self.control(id).is_some(), "no control {id}");
        self.send(Event::Request(id.to_owned(), Request::Click));
    }

    fn key(&mut self, name: &str, down: bool) {
        self.send(Event::Key { name: name.to_owned(), down });
    }

    fn texts(&self) -> impl Iterator<Item = &egui::epaint::TextShape> {
        let texts = self.shapes.iter().filter_map(|clipped| {
            if let egui::Shape::Text(text) = &clipped.shape { Some(text) } else { None }
        });
        texts.filter(|text| {
            !text.galley.text().trim().is_empty() && text.fallback_color != egui::Color32::TRANSPARENT
        })
    }

    fn shows(&self, words: &str) -> bool {
        self.texts().any(|text| text.galley.text().replace('\u{a0}', " ").contains(words))
    }

    fn value_in_link(&self, key: &str) -> Option<&str> {
        self.host.link.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
    }
}
