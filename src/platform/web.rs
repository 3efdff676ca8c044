//! The app on a page. `web/src/app.js` is the other side of these calls.

use super::window;
use crate::app::App;
use crate::export::{Report, Site, Summary, to_json};
use crate::run::Run;
use crate::session::{CourseReport, Enrolment, Event, FetchError, Platform, Submission, Surroundings};
use crate::setup::Link;
use crate::text::{Texts, msg};
use crate::view::{Mirror, Request, Typing};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method)]
    fn seconds(page: &Page) -> f64;
    /// Width, height, pixel ratio, and then 0 or 1 for each of `Surroundings`' flags.
    #[wasm_bindgen(method)]
    fn surroundings(page: &Page) -> Vec<f32>;
    #[wasm_bindgen(method)]
    fn copy(page: &Page, field: &str, text: &str);
    #[wasm_bindgen(method)]
    fn address(page: &Page) -> String;
    #[wasm_bindgen(method)]
    fn languages(page: &Page) -> String;
    #[wasm_bindgen(method)]
    fn fetch(page: &Page, path: &str, most: usize);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(page: &Page);
    #[wasm_bindgen(method, js_name = readOffered)]
    fn read_offered(page: &Page, from: f64);
    #[wasm_bindgen(method)]
    fn paste(page: &Page);
    #[wasm_bindgen(method)]
    fn diagnose(page: &Page, number: u32, submission: &[u8]);
    #[wasm_bindgen(method, js_name = prepareChecker)]
    fn prepare_checker(page: &Page);
    #[wasm_bindgen(method, js_name = recordFrames)]
    fn record_frames(page: &Page, seconds: f64);
    #[wasm_bindgen(method)]
    fn save(page: &Page, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = savePicture)]
    fn save_picture(page: &Page, name: &str);
    #[wasm_bindgen(method, js_name = saveAnimation)]
    fn save_animation(page: &Page, name: &str, link: &str);
    #[wasm_bindgen(method, js_name = openGuide)]
    fn open_guide(page: &Page, slug: &str);
    #[wasm_bindgen(method, js_name = openAddress)]
    fn open_address(page: &Page, address: &str);
    /// One of `Enrolment`'s fields, by its name.
    #[wasm_bindgen(method)]
    fn enrolment(page: &Page, field: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn report(page: &Page, json: &str) -> bool;
    #[wasm_bindgen(method, js_name = savePackage)]
    fn save_package(page: &Page, name: &str, title: &str, link: &str);
    #[wasm_bindgen(method, js_name = isEmbedded)]
    fn is_embedded(page: &Page) -> bool;
    #[wasm_bindgen(method, js_name = showResult)]
    fn show_result(page: &Page, json: &str);
    #[wasm_bindgen(method)]
    fn recall(page: &Page, key: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn remember(page: &Page, key: &str, value: Option<&str>) -> bool;
    #[wasm_bindgen(method, js_name = showReady)]
    fn show_ready(page: &Page);
    #[wasm_bindgen(method, js_name = showLanguage)]
    fn show_language(page: &Page, code: &str);
    #[wasm_bindgen(method, js_name = growTo)]
    fn grow_to(page: &Page, height: f32);
    #[wasm_bindgen(method, js_name = toggleFullScreen)]
    fn toggle_full_screen(page: &Page);
    #[wasm_bindgen(method, js_name = holdLink)]
    fn hold_link(page: &Page, link: &str);
    #[wasm_bindgen(method, js_name = showLink)]
    fn show_link(page: &Page, link: &str, origin: &str, is_new_place: bool);
    #[wasm_bindgen(method, js_name = showPlaying)]
    fn show_playing(page: &Page, is_playing: bool);
    #[wasm_bindgen(method, js_name = showControls)]
    fn show_controls(page: &Page, json: &str);
    #[wasm_bindgen(method, js_name = showSummary)]
    fn show_summary(page: &Page, json: &str);
    #[wasm_bindgen(method, js_name = showProblem)]
    fn show_problem(page: &Page, words: &str);
    #[wasm_bindgen(method, js_name = showPanic)]
    fn show_panic(page: &Page, cause: &str);
}

thread_local! {
    static EVENTS: RefCell<Vec<Event>> = RefCell::default();
    pub static ENGLISH: Rc<Texts> = Rc::new(Texts::english());
    static PAGE: RefCell<Option<Page>> = RefCell::default();
}

#[wasm_bindgen]
pub fn start(page: Page, address: &str, origin: String) {
    let (link, problems) = Link::read(&[address]);
    PAGE.set(Some(page.clone()));
    window::open(String::new(), None, Web(page), move |platform| App::new(link, problems, &origin, platform));
    // Only now, because miniquad has just installed a hook of its own.
    std::panic::set_hook(Box::new(|info| {
        if let Some(page) = PAGE.take() {
            page.show_panic(&info.to_string());
        }
    }));
}

/// `run --format json`. The error has a line for each problem.
#[wasm_bindgen]
pub fn run(address: &str) -> Result<String, String> {
    let texts = ENGLISH.with(Rc::clone);
    let (link, problems) = Link::read(&[address]);
    let report = if problems.is_empty() { Report::run(&link, &texts) } else { Err(problems) };
    report
        .map(|(report, _)| to_json(&report))
        .map_err(|problems| problems.iter().map(|problem| texts.get(problem)).collect::<Vec<_>>().join("\n"))
}

/// Queues an event for the next frame. `target` is a control's id, a key's name, a file's, or a link's origin.
#[wasm_bindgen]
pub fn send(kind: &str, target: String, text: String, bytes: Option<Vec<u8>>) {
    let event = match kind {
        "keydown" | "keyup" => Event::Key { name: target, down: kind == "keydown" },
        "blur" => Event::LostFocus,
        "click" => Event::Request(target, Request::Click),
        "hold" | "release" => Event::Request(target, Request::Hold(kind == "hold")),
        "slide" => Event::Request(target, Request::Stop(text.parse().unwrap_or(0))),
        "type" => Event::Request(target, Request::Type(text)),
        "open" => Event::Open { address: text, origin: target },
        "change" => Event::Change(text),
        "play" | "pause" => Event::Play(kind == "play"),
        "copied" | "not-copied" => Event::Copied(kind == "copied"),
        "fetched" => {
            let error = match &*text {
                "no-answer" => FetchError::NoAnswer,
                "sign-in" => FetchError::SignIn,
                _ => FetchError::Other(text),
            };
            Event::Fetched(target, bytes.ok_or(error))
        }
        "saved" => Event::Saved(Ok(text)),
        "not-saved" => Event::Saved(Err(text)),
        "stored" => Event::Stored,
        "offered" => Event::Offered { name: target, size: text.parse().unwrap_or(0) },
        "one-of-several" => Event::OneOfSeveral(target, bytes.ok_or(text)),
        "piece" => Event::Piece(bytes.ok_or(text)),
        "pasted" | "not-pasted" => Event::Pasted((kind == "pasted").then_some(text)),
        "recorded" => Event::Recorded(text),
        "diagnosed" => {
            let report = bytes.and_then(|bytes| read_report(&bytes));
            let why = match &*text {
                "not-loaded" => msg!("checker-not-loaded"),
                "too-slow" => msg!("checker-too-slow"),
                _ => msg!("checker-failed"),
            };
            Event::Diagnosed(target.parse().unwrap_or(0), report.ok_or(why))
        }
        _ => return,
    };
    EVENTS.with_borrow_mut(|events| events.push(event));
}

#[inline(never)]
fn read_report(bytes: &[u8]) -> Option<Box<crate::script::Report>> {
    postcard::from_bytes(bytes).ok()
}

struct Web(Page);

impl Platform for Web {
    fn seconds(&self) -> f64 {
        self.0.seconds()
    }

    fn surroundings(&self) -> Surroundings {
        let numbers = self.0.surroundings();
        Surroundings {
            size: egui::vec2(numbers[0], numbers[1]),
            pixel_ratio: numbers[2],
            prefers_dark: numbers[3] != 0.0,
            reduces_motion: numbers[4] != 0.0,
            can_fill_screen: numbers[5] != 0.0,
            has_guide: numbers[6] != 0.0,
        }
    }

    fn take_events(&mut self, _context: &egui::Context) -> Vec<Event> {
        EVENTS.take()
    }

    fn toggle_full_screen(&mut self) {
        self.0.toggle_full_screen();
    }

    fn copy(&mut self, field: &str, text: &str) {
        self.0.copy(field, text);
    }

    fn site(&self) -> Option<Site> {
        Site::read(&self.0.address())
    }

    fn typing(&self) -> Option<Typing> {
        None
    }

    fn languages(&self) -> String {
        self.0.languages()
    }

    fn fetch(&mut self, path: &str, most: usize) {
        self.0.fetch(path, most);
    }

    fn pick_file(&mut self) {
        self.0.pick_file();
    }

    fn read_offered(&mut self, from: u64) {
        self.0.read_offered(from as f64);
    }

    fn paste(&mut self) {
        self.0.paste();
    }

    /// `web/checker` reads this.
    fn diagnose(&mut self, submission: Submission) {
        let Submission { number, text, options, language, translation } = submission;
        let fields = (text, options.engine, options.values, language, translation);
        self.0.diagnose(number, &postcard::to_allocvec(&fields).unwrap_or_default());
    }

    fn prepare_checker(&mut self) {
        self.0.prepare_checker();
    }

    fn record_frames(&mut self, seconds: f64) {
        self.0.record_frames(seconds);
    }

    fn save(&mut self, name: &str, bytes: &[u8]) {
        self.0.save(name, bytes);
    }

    fn save_picture(&mut self, name: &str) {
        self.0.save_picture(name);
    }

    fn save_animation(&mut self, name: &str, link: &str) {
        self.0.save_animation(name, link);
    }

    fn open_guide(&mut self, slug: &str) {
        self.0.open_guide(slug);
    }

    fn open_address(&mut self, address: &str) {
        self.0.open_address(address);
    }

    fn enrolment(&self) -> Option<Enrolment> {
        let [link, name, id, suspended] =
            ["link", "name", "id", "suspended"].map(|field| self.0.enrolment(field));
        Some(Enrolment { link: link?, name: name?, id: id?, suspended: suspended? })
    }

    fn report(&mut self, report: &CourseReport) -> bool {
        self.0.report(&to_json(report))
    }

    fn can_save_package(&self) -> bool {
        true
    }

    fn save_package(&mut self, name: &str, title: &str, link: &str) {
        self.0.save_package(name, title, link);
    }

    fn show_result(&mut self, link: &Link, run: Option<&Run>) {
        if self.0.is_embedded() {
            self.0.show_result(&to_json(&run.map(|run| ENGLISH.with(|texts| Report::of(link, run, texts)))));
        }
    }

    fn recall(&self, key: &str) -> Option<String> {
        self.0.recall(key)
    }

    fn remember(&mut self, key: &str, value: Option<&str>) -> bool {
        self.0.remember(key, value)
    }

    fn show_ready(&mut self) {
        self.0.show_ready();
    }

    fn show_language(&mut self, code: &str) {
        self.0.show_language(code);
    }

    fn grow_to(&mut self, height: f32) -> bool {
        self.0.grow_to(height);
        true
    }

    fn hold_link(&mut self, link: &str) {
        self.0.hold_link(link);
    }

    fn show_link(&mut self, link: &str, origin: &str, is_new_place: bool) {
        self.0.show_link(link, origin, is_new_place);
    }

    fn show_playing(&mut self, is_playing: bool) {
        self.0.show_playing(is_playing);
    }

    fn show_controls(&mut self, mirror: &Mirror) {
        self.0.show_controls(&to_json(mirror));
    }

    fn show_summary(&mut self, summary: &Summary) {
        self.0.show_summary(&to_json(summary));
    }

    fn show_problem(&mut self, words: &str) {
        self.0.show_problem(words);
    }
}
