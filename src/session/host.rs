//! All that the app needs from a browser or a desktop.

use crate::export::{Site, Summary};
use crate::run::Run;
use crate::script::{Options, Report};
use crate::setup::Link;
use crate::text::{Message, Texts};
use crate::view::{Mirror, Request, Typing};
use serde::Serialize;

#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    /// What is in view without scrolling, in CSS pixels or the desktop's equal.
    pub size: egui::Vec2,
    /// Device pixels for each of those.
    pub pixel_ratio: f32,
    pub prefers_dark: bool,
    pub reduces_motion: bool,
    pub can_fill_screen: bool,
    /// The single file has no guide beside it, and the desktop app knows of one only with its site.
    pub has_guide: bool,
}

#[derive(Clone, Debug)]
#[allow(dead_code, reason = "each platform sends only some")]
pub enum Event {
    /// Named as the browser's `KeyboardEvent.key`, letters in lower case. Ctrl+Z is `Undo`, and its reverse `Redo`.
    Key {
        name: String,
        down: bool,
    },
    /// No key's release will arrive.
    LostFocus,
    /// For the control with this id.
    Request(String, Request),
    /// A whole link, as when the address is edited or the user goes back. `origin` is what
    /// [`Platform::show_link`] gave with it, or empty.
    Open {
        address: String,
        origin: String,
    },
    /// Pairs to lay over the present link.
    Change(String),
    Play(bool),
    /// Whether the text of [`Platform::copy`] reached the clipboard.
    Copied(bool),
    /// The path of a [`Platform::fetch`], and the file or why it is not to be had.
    Fetched(String, Result<Vec<u8>, FetchError>),
    /// Another tab has stored something.
    Stored,
    /// The user has picked, dropped or pasted a file of this many bytes. [`Platform::read_offered`] reads it.
    Offered {
        name: String,
        size: u64,
    },
    /// One of several files that came at once: its name, and its start or why that cannot be read.
    OneOfSeveral(String, Result<Vec<u8>, String>),
    /// An empty piece is the end of the file.
    Piece(Result<Vec<u8>, String>),
    /// Text from the clipboard, or `None` if it is blocked.
    Pasted(Option<String>),
    /// The lengths of the real display's frames, in milliseconds, one to a line.
    Recorded(String),
    /// Where a file has been written, or why it has not.
    Saved(Result<String, String>),
    /// The number of a [`Platform::diagnose`], and the report or why there is none.
    Diagnosed(u32, Result<Box<Report>, Message>),
}

/// A script for the checker, with all that it needs on another thread or in another module.
pub struct Submission {
    /// Comes back with the answer.
    pub number: u32,
    pub text: String,
    pub options: Options,
    pub language: &'static str,
    pub translation: String,
}

impl Submission {
    pub fn new(number: u32, text: String, options: Options, texts: &Texts) -> Self {
        Self { number, text, options, language: texts.language, translation: texts.translation.clone() }
    }

    /// Runs the checker here and now. On the page, a call would bring all of it into the first load.
    pub fn diagnose(self) -> Box<Report> {
        let texts = Texts::new(self.language, self.translation);
        Box::new(crate::script::diagnose(&self.text, &self.options, &texts))
    }
}

#[derive(Clone, Debug)]
#[allow(dead_code, reason = "each platform sends only some")]
pub enum FetchError {
    NoAnswer,
    SignIn,
    /// In the platform's own words.
    Other(String),
}

/// What a course system knows of the student who has opened a SCORM package. Without one, only `link` is set.
#[derive(Clone, Default)]
pub struct Enrolment {
    /// The pairs that the package opens with.
    pub link: String,
    pub name: String,
    pub id: String,
    /// The last [`CourseReport::suspended`].
    pub suspended: String,
}

/// For the course system. `web/src/scorm.js` reads it.
#[derive(Clone, Debug, Serialize)]
pub struct CourseReport {
    /// From 0 to 100.
    pub score: f64,
    pub is_complete: bool,
    /// `None` if the progress is too long for the course system.
    pub suspended: Option<String>,
    /// The one that has just been given.
    pub answer: Option<Interaction>,
    /// A keystroke in a draft is not worth a request.
    pub is_urgent: bool,
}

/// The fields of one of SCORM's `cmi.interactions`.
#[derive(Clone, Debug, Serialize)]
pub struct Interaction {
    pub id: String,
    pub kind: &'static str,
    pub response: String,
    pub result: &'static str,
}

/// The methods with a default are for a page around the canvas.
pub trait Platform {
    /// On a clock that never goes back.
    fn seconds(&self) -> f64;
    fn surroundings(&self) -> Surroundings;
    fn take_events(&mut self, context: &egui::Context) -> Vec<Event>;
    fn toggle_full_screen(&mut self);
    /// `field` is the id of the control that shows the text, if one does. The answer comes as an event.
    fn copy(&mut self, field: &str, text: &str);
    /// Where the web version is published, if that is known.
    fn site(&self) -> Option<Site>;
    /// `None` where the page's own fields do the typing.
    fn typing(&self) -> Option<Typing>;

    /// The user's language tags, the best first, with commas between.
    fn languages(&self) -> String;
    /// A file under `assets/`, or one of the site's own. It gives up soon after `most` bytes.
    fn fetch(&mut self, path: &str, most: usize);
    fn pick_file(&mut self);
    /// The piece of the last offered file that begins at this byte.
    fn read_offered(&mut self, from: u64);
    fn paste(&mut self);
    /// The answer comes as an event, unless a newer submission comes first.
    fn diagnose(&mut self, submission: Submission);
    /// A script is likely to come soon, so what takes time to load the checker can be done now.
    fn prepare_checker(&mut self) {}
    fn record_frames(&mut self, seconds: f64);
    fn save(&mut self, name: &str, bytes: &[u8]);
    /// As a PNG, once the present frame has been drawn.
    fn save_picture(&mut self, name: &str);
    /// Of the figure that `link` is. The platform gives `name` its ending, and answers with [`Event::Saved`].
    fn save_animation(&mut self, name: &str, link: &str);
    /// Shows a page of the guide in the browser.
    fn open_guide(&mut self, slug: &str);
    /// Shows a lesson's link in the browser.
    fn open_address(&mut self, address: &str);
    /// Where storage is not allowed, nothing is recalled.
    fn recall(&self, key: &str) -> Option<String>;
    /// `None` forgets the key. Returns whether it has worked.
    fn remember(&mut self, key: &str, value: Option<&str>) -> bool;

    /// The file of a font with this letter, and the font's index in it. The page has the browser's instead.
    fn system_font(&mut self, _letter: char) -> Option<(Vec<u8>, u32)> {
        None
    }
    /// `None` unless this is a SCORM package.
    fn enrolment(&self) -> Option<Enrolment> {
        None
    }
    /// Returns whether the course system has taken it.
    fn report(&mut self, _report: &CourseReport) -> bool {
        false
    }
    /// Only the page has the files that go into a package.
    fn can_save_package(&self) -> bool {
        false
    }
    /// A SCORM zip that opens with `link`. It answers with [`Event::Saved`].
    fn save_package(&mut self, _name: &str, _title: &str, _link: &str) {}
    /// The frame is on the surface, and not yet on screen.
    fn drawn(&mut self) {}
    /// The language and the lesson that the app opens with have arrived, or never will.
    fn show_ready(&mut self) {}
    fn show_language(&mut self, _code: &str) {}
    /// Asks for a surface at least this high. If the answer is no, the app scrolls by itself.
    fn grow_to(&mut self, _height: f32) -> bool {
        false
    }
    /// Before the work on it begins, so that a crash can still offer it.
    fn hold_link(&mut self, _link: &str) {}
    /// `origin` is the link that Reset goes back to. A new place gets its own entry in the history.
    fn show_link(&mut self, _link: &str, _origin: &str, _is_new_place: bool) {}
    fn show_playing(&mut self, _is_playing: bool) {}
    fn show_controls(&mut self, _mirror: &Mirror) {}
    fn show_summary(&mut self, _summary: &Summary) {}
    /// A new run has finished. `None` if it has a problem, or was refused.
    fn show_result(&mut self, _link: &Link, _run: Option<&Run>) {}
    /// Bad input that came through [`Event::Open`] or [`Event::Change`].
    fn show_problem(&mut self, _words: &str) {}
}

/// On the page, that is how it gets from the checker's module to the app's.
#[test]
fn a_report_survives_postcard() {
    let text = "public float speed; void Update() { transform.position += Vector3.right * speed; }";
    let report = Submission::new(0, text.to_owned(), Options::default(), &Texts::english()).diagnose();
    assert!(report.motion.is_some() && !report.assumptions.is_empty() && report.causes[0].fix.is_some());
    let read: Report = postcard::from_bytes(&postcard::to_allocvec(&report).unwrap()).unwrap();
    assert_eq!(format!("{read:?}"), format!("{report:?}"));
}
