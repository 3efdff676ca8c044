//! Routes events and actions to the features, and arranges their views. It knows nothing of browser or desktop.

mod action;
mod body;
mod doors;
mod events;
mod header;
mod help;
mod menu;
mod report;
mod routing;
mod saving;
mod screen;
mod shortcuts;
#[cfg(test)]
mod tests;
mod views;

use crate::draw::{Ink, Palette};
use crate::feature::Overlay;
use crate::feature::capture::CaptureImport;
use crate::feature::check::Check;
use crate::feature::editor::Editor;
use crate::feature::explore::Explore;
use crate::feature::grades::Grades;
use crate::feature::lesson::Lessons;
use crate::feature::live::Live;
use crate::feature::playback::Playback;
use crate::feature::settings::Settings;
use crate::feature::share::Share;
use crate::lesson::Step;
use crate::session::{Platform, Session, Surroundings};
use crate::setup::{FigurePart, Link, Pane, Script, Show};
use crate::text::Message;
use crate::view::{Kit, Mirror, Request, wheel_notches};
use action::Action;
use egui::{Color32, Context, Id, LayerId, Pos2, Rect, Ui, UiBuilder, Vec2};
use report::Reported;
use screen::Screen;

/// The screen that the layout is drawn for. A larger one shows the same, enlarged.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const PROJECTOR_ZOOM: f32 = 1.3;
/// The narrowest screen that the layout holds on, in points.
const NARROWEST: f32 = 320.0;

pub struct App {
    session: Session,
    playback: Playback,
    live: Live,
    settings: Settings,
    editor: Editor,
    explore: Explore,
    lessons: Lessons,
    grades: Grades,
    share: Share,
    capture: CaptureImport,
    check: Check,
    overlay: Option<Overlay>,
    /// The name and size of a file whose first piece will show what it is.
    offered: Option<(String, u64)>,
    /// Whether the next frame is drawn bare, to be saved.
    wants_picture: bool,
    letter_keys_off: bool,
    /// How far a window too low for the layout is scrolled, in points.
    scroll: f32,
    reported: Reported,
}

impl App {
    /// `problems` are those of reading the link. `origin` is the link that Reset goes back to, or empty.
    pub fn new(link: Link, problems: Vec<Message>, origin: &str, platform: &mut dyn Platform) -> Self {
        let stand_in = Link { show: Show { lesson: None, page: None, ..link.show.clone() }, ..link.clone() };
        let mut app = Self {
            session: Session::new(stand_in, platform),
            playback: Playback::default(),
            live: Live::default(),
            settings: Settings::default(),
            editor: Editor::default(),
            explore: Explore::default(),
            lessons: Lessons::new(platform),
            grades: Grades::default(),
            share: Share::new(platform.site(), platform.can_save_package()),
            capture: CaptureImport::default(),
            check: Check::default(),
            overlay: None,
            offered: None,
            wants_picture: false,
            letter_keys_off: false,
            scroll: 0.0,
            reported: Reported::default(),
        };
        app.open_link(link, problems, origin);
        app
    }

    /// To be called before each of egui's frames, which takes its scale when it begins.
    pub fn set_scale(&self, context: &Context, surroundings: Surroundings) {
        let wanted = self.zoom(surroundings) * surroundings.pixel_ratio;
        if (context.pixels_per_point() - wanted).abs() > 1e-4 {
            context.set_pixels_per_point(wanted);
        }
    }

    pub fn frame(&mut self, context: &Context, platform: &mut dyn Platform) {
        let surroundings = platform.surroundings();
        let zoom = context.pixels_per_point() / surroundings.pixel_ratio;
        self.session.document.seconds = platform.seconds();
        self.follow_document(platform);
        let mut requests = Vec::new();
        for event in platform.take_events(context) {
            self.handle(event, &mut requests, platform);
            self.follow_document(platform);
        }
        self.advance(context, platform);

        let viewport = (surroundings.size / zoom).max(Vec2::new(NARROWEST, 0.0));
        let (least_height, actions, mirror) = self.draw(context, viewport, requests, platform);
        let hidden = if platform.grow_to(least_height * zoom) { 0.0 } else { least_height - viewport.y };
        let scroll = (self.scroll - wheel_notches(context) * 48.0).min(hidden).max(0.0);
        let has_scrolled = std::mem::replace(&mut self.scroll, scroll) != scroll;
        let has_changed = self.save_wanted_picture(platform) | self.apply_all(actions, platform);
        // The link goes with the picture that shows it, so a change waits for the next frame.
        if !has_changed {
            self.report(Mirror { zoom, ..mirror }, platform);
        }
        let is_rescaled = (self.zoom(surroundings) - zoom).abs() > 1e-3;
        let is_moving = if self.exercise().is_some() {
            self.check.is_playing()
        } else if self.is_door_open() {
            self.link().show.is_checking() && self.check.is_playing()
        } else {
            self.playback.is_playing
        };
        if has_changed || has_scrolled || is_rescaled || is_moving || self.is_busy() {
            context.request_repaint();
        }
    }

    /// Loading, simulating and playing back.
    fn advance(&mut self, context: &Context, platform: &mut dyn Platform) {
        self.session.load_files(context, platform);
        if self.lessons.is_in_use() {
            self.lessons.load(&mut self.session, platform);
        }
        self.follow_document(platform);
        self.live.extend_run(&mut self.session.document, &self.playback);
        self.follow_document(platform);
        self.reported.hold(self.session.document.link(), platform);

        let shared = self.is_sharing().then(|| self.share.link(&self.session.document));
        let labels = shared.as_ref().unwrap_or(self.link()).show.labels.clone();
        self.session.label_lanes(&labels);
        let document = &self.session.document;
        let shown = shared.as_ref().unwrap_or(document.link());
        let needs_sweep = document.link().pane() == Pane::Sweep
            || shown.show.figure.has(FigurePart::Sweep)
            || self.editor.needs_sweep(document)
            || self.lessons.step().is_some_and(Step::needs_sweep);
        self.session.runner.keeps_old_result = self.editor.lane().is_some() || self.live.is_on();
        self.session.work(needs_sweep, platform);
        self.prepare_door(platform);

        let runner = &self.session.runner;
        let has_more = runner.preview().is_some_and(|run| self.playback.now < run.reached());
        let is_waiting = (runner.is_running() && !has_more) || !self.reported.is_ready || self.is_door_open();
        self.playback.advance(
            shared.as_ref().unwrap_or(self.session.document.link()),
            platform.seconds(),
            is_waiting,
        );
        self.live.keep_time(&self.session.document, &mut self.playback);
        if let Some(script) = self.exercise().cloned() {
            self.check.follow(script, &mut self.session, platform);
        }
        let report = self.lessons.script().and_then(|script| self.check.report_on(script));
        self.lessons.check(&mut self.session, &self.playback, report, platform);
    }

    /// Returns the least height that the layout needs, what the user did, and the controls.
    fn draw(
        &self,
        context: &Context,
        viewport: Vec2,
        requests: Vec<(String, Request)>,
        platform: &dyn Platform,
    ) -> (f32, Vec<Action>, Mirror) {
        let surroundings = platform.surroundings();
        let shared = self.is_sharing().then(|| self.share.link(&self.session.document));
        let paused = shared.as_ref().filter(|link| link.show.play == Some(false)).map(Playback::paused);
        let (link, playback) =
            (shared.as_ref().unwrap_or(self.link()), paused.as_ref().unwrap_or(&self.playback));
        let screen = Screen { app: self, link, playback, surroundings };
        let is_dark = self.is_dark(surroundings);
        // egui's own idea of the screen lags a frame behind a change of scale.
        let everywhere = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1e4));
        let ui = UiBuilder::new().layer_id(LayerId::background()).max_rect(everywhere);
        let mut kit = Kit {
            ui: Ui::new(context.clone(), Id::new("screen"), ui),
            palette: Palette::plain(is_dark),
            texts: self.session.texts(),
            weight: if screen.link.show.projector { 1.3 } else { 1.0 },
            typing: platform.typing(),
            requests,
            inert: self.overlay.is_some(),
            is_preview: self.is_sharing(),
            is_picture: self.wants_picture,
            mirror: Mirror { dark: is_dark, keys: self.keys_in_use(), ..Mirror::default() },
            actions: Vec::new(),
            close: Action::Close,
            tooltip: None,
        };
        let area = Rect::from_min_size([0.0, -self.scroll].into(), viewport);
        let least_height =
            if self.is_sharing() { screen.show_sharing(&mut kit, area) } else { screen.show(&mut kit, area) };
        (least_height, kit.actions, kit.mirror)
    }

    /// Whether another frame has something to do, without any event.
    fn is_busy(&self) -> bool {
        self.session.is_working()
            || self.session.library.is_busy()
            || self.lessons.is_preparing()
            || self.is_drawing_thumbnails()
            || self.capture.is_busy()
            || self.offered.is_some()
    }

    fn link(&self) -> &Link {
        self.session.document.link()
    }

    /// The script of a lesson's step, while that is on screen.
    fn exercise(&self) -> Option<&Script> {
        self.lessons.script().filter(|_| !self.is_door_open())
    }

    fn is_sharing(&self) -> bool {
        self.overlay == Some(Overlay::Share)
    }

    fn zoom(&self, surroundings: Surroundings) -> f32 {
        let fitted = (surroundings.size / DESIGN_SIZE).min_elem().max(1.0);
        let zoom = fitted * if self.link().show.projector { PROJECTOR_ZOOM } else { 1.0 };
        zoom.min(surroundings.size.x / NARROWEST).max(0.25)
    }

    /// What the window must be cleared to, which is much quicker than to paint it where there is no graphics card.
    pub fn background(&self, surroundings: Surroundings) -> Color32 {
        Palette::plain(self.is_dark(surroundings)).colour(Ink::Page)
    }

    fn is_dark(&self, surroundings: Surroundings) -> bool {
        self.link().show.is_dark().unwrap_or(surroundings.prefers_dark)
    }
}
