//! What the user is doing, and where things stand on screen. It knows nothing of browser or desktop.

mod actions;
mod course;
mod editing;
mod host;
mod intake;
mod lanes;
mod library;
mod live;
mod playback;
mod saving;
mod screen;
mod session;
mod sharing;
mod shortcuts;
mod studying;
mod sweeping;
#[cfg(test)]
mod tests;

pub use host::{Event, Platform, Surroundings};

use crate::draw::Palette;
use crate::export::Summary;
use crate::lesson::{Progress, Step};
use crate::scene::{Key, LaneRun, Preset, Run};
use crate::setup::{Link, Theme};
use crate::text::{Language, Message, Texts};
use crate::view::{Kit, Mirror, Overlay, wheel_notches};
use egui::{Context, Id, LayerId, Pos2, Rect, Ui, UiBuilder, Vec2};
use playback::Playback;
use session::Session;
use std::collections::BTreeMap;

/// The screen that the layout is drawn for. A larger one shows the same, enlarged.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const PROJECTOR_ZOOM: f32 = 1.3;
/// The narrowest screen that the layout holds on, in points.
const NARROWEST: f32 = 320.0;

pub struct App {
    texts: Texts,
    link: Link,
    session: Session,
    playback: Playback,
    focus: Focus,
    /// The game's keys that are down.
    held: Vec<Key>,
    /// Where playback stood when a key last went down, while the user plays along.
    last_played: Option<f64>,
    /// The example that the setup is, and the one that Reset goes back to.
    preset: Option<&'static Preset>,
    origin: Link,
    notices: Vec<Message>,
    editing: Option<editing::Editing>,
    /// Edited rules by topic and lane, kept for when the user comes back.
    rules_left: BTreeMap<&'static str, BTreeMap<&'static str, String>>,
    /// `None` unless the sweep is open.
    sweeping: Option<sweeping::Sweeping>,
    /// The sweep that checks a bug's goal as the user types.
    judging: sweeping::Sweeping,
    share: sharing::Share,
    /// That something has worked. It shows until the user does something else.
    news: Option<Message>,
    system_language: &'static str,
    library: library::Library,
    course: Option<course::Course>,
    /// The text of the lesson that was last picked or dropped.
    opened_lesson: Option<String>,
    /// This visit's answers, by the key that they are stored under.
    progress: BTreeMap<String, Progress>,
    incoming: intake::Incoming,
    wants_picture: bool,
    /// Whether the platform has been asked for something in this frame, and may have it by the next.
    has_asked: bool,
    /// The platform's clock, at the start of this frame.
    real_seconds: f64,
    told: Told,
}

/// What the user has unfolded, chosen or pointed at. None of it changes a number.
#[derive(Default)]
struct Focus {
    overlay: Option<Overlay>,
    group: Option<usize>,
    table_is_open: bool,
    code_is_open: bool,
    lane: Option<&'static str>,
    machine: usize,
    /// The end of the frame under the pointer, on the wall clock.
    lit: Option<f64>,
    explained: Option<&'static str>,
    letter_keys_off: bool,
    /// As they stood when the menu of lessons was opened.
    finished_lessons: Vec<&'static str>,
    /// How far a window too low for the layout is scrolled, in points.
    scroll: f32,
}

/// What the platform last heard, so that it hears only of changes.
#[derive(Default)]
struct Told {
    link: Option<Link>,
    mirror: Mirror,
    /// The run's number, and the lanes on screen.
    summary: Option<(u64, Vec<&'static str>)>,
    is_playing: Option<bool>,
    is_ready: bool,
}

impl App {
    /// `problems` are those of reading the link.
    pub fn new(link: Link, problems: Vec<Message>, platform: &dyn Platform) -> Self {
        let mut app = Self {
            texts: Texts::english(),
            origin: link.clone(),
            link: link.clone(),
            session: Session::default(),
            playback: Playback::default(),
            focus: Focus::default(),
            held: Vec::new(),
            last_played: None,
            preset: None,
            notices: Vec::new(),
            editing: None,
            rules_left: BTreeMap::new(),
            sweeping: None,
            judging: Default::default(),
            share: sharing::Share::default(),
            news: None,
            system_language: Language::preferred(&platform.languages()),
            library: Default::default(),
            course: None,
            opened_lesson: None,
            progress: BTreeMap::new(),
            incoming: Default::default(),
            wants_picture: false,
            has_asked: false,
            real_seconds: 0.0,
            told: Told::default(),
        };
        app.share.site = platform.site();
        app.open(link, problems, platform.surroundings());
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
        (self.has_asked, self.real_seconds) = (false, platform.seconds());
        let mut requests = Vec::new();
        for event in platform.take_events(context) {
            self.handle(event, &mut requests, platform);
        }
        self.follow_language(context, platform);
        self.follow_lesson(platform);
        if self.told.link.as_ref() != Some(&self.link) {
            platform.hold_link(&self.link.write());
        }
        self.advance(platform);
        self.check_step(platform);

        let (viewport, typing) =
            ((surroundings.size / zoom).max(Vec2::new(NARROWEST, 0.0)), platform.typing());
        let (least_height, actions, mirror) = self.as_shared(|app| {
            let is_dark = app.is_dark(surroundings);
            // egui's own idea of the screen lags a frame behind a change of scale.
            let everywhere = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1e4));
            let mut kit = Kit {
                ui: Ui::new(
                    context.clone(),
                    Id::new("screen"),
                    UiBuilder::new().layer_id(LayerId::background()).max_rect(everywhere),
                ),
                palette: if is_dark { &Palette::DARK } else { &Palette::LIGHT },
                texts: &app.texts,
                weight: if app.link.show.projector { 1.3 } else { 1.0 },
                typing,
                requests,
                inert: app.focus.overlay.is_some(),
                is_preview: app.is_sharing(),
                mirror: Mirror { zoom, dark: is_dark, keys: app.keys_in_use(), ..Mirror::default() },
                actions: Vec::new(),
                tooltip: None,
            };
            let show = if app.is_sharing() { Self::show_sharing } else { Self::show };
            let least_height = show(
                app,
                &mut kit,
                Rect::from_min_size([0.0, -app.focus.scroll].into(), viewport),
                surroundings,
            );
            (least_height, kit.actions, kit.mirror)
        });

        let hidden = if platform.grow_to(least_height * zoom) { 0.0 } else { least_height - viewport.y };
        let scroll = (self.focus.scroll - wheel_notches(context) * 48.0).min(hidden).max(0.0);
        let has_scrolled = std::mem::replace(&mut self.focus.scroll, scroll) != scroll;
        let was_posing = self.wants_picture;
        self.save_wanted_picture(platform);
        let has_changed = self.apply_all(actions, platform) || was_posing;
        // The link goes with the picture that shows it, so a change waits for the next frame.
        if !has_changed {
            self.tell(mirror, platform);
        }
        let is_working = self.session.is_running()
            || self.is_preparing_step()
            || self.has_asked
            || self.library.is_busy()
            || self.incoming.is_recording()
            || self.link.show.staged != self.staging()
            || (self.is_judging() && self.judging.is_running())
            || self.sweeping.as_ref().is_some_and(sweeping::Sweeping::is_running);
        let is_rescaled = (self.zoom(surroundings) - zoom).abs() > 1e-3;
        if has_changed || has_scrolled || is_rescaled || self.playback.is_playing || is_working {
            context.request_repaint();
        }
    }

    fn zoom(&self, surroundings: Surroundings) -> f32 {
        let fitted = (surroundings.size / DESIGN_SIZE).min_elem().max(1.0);
        let zoom = fitted * if self.link.show.projector { PROJECTOR_ZOOM } else { 1.0 };
        zoom.min(surroundings.size.x / NARROWEST).max(0.25)
    }

    fn is_dark(&self, surroundings: Surroundings) -> bool {
        self.link.show.theme.map_or(surroundings.prefers_dark, |theme| theme == Theme::Dark)
    }

    fn advance(&mut self, platform: &dyn Platform) {
        self.extend_live_play();
        let setup = editing::runnable(&self.link.setup, self.editing.as_ref());
        // The editor has a place for these that does not shift the screen under the typist.
        if let Some(run) = self
            .session
            .work(&setup, self.editing.is_some(), &|| platform.seconds())
            .filter(|_| self.editing.is_none())
        {
            self.notices.extend(run.problems.iter().chain(&run.notices).cloned());
        }
        if let Some(sweeping) = self.sweeping.as_mut().filter(|_| !self.session.is_running()) {
            sweeping.work(&setup, &|| platform.seconds());
        }
        if self.is_judging() && !self.session.is_running() {
            self.judging.work(&setup, &|| platform.seconds());
        }
        let Link { setup, .. } = &self.link;
        let rate = if self.session.is_running() || !self.told.is_ready {
            0.0
        } else {
            setup.scene.playback_rate(&setup.values)
        };
        self.playback.advance(platform.seconds(), rate, setup.values.number("duration"));
    }

    fn is_judging(&self) -> bool {
        match self.course {
            Some(_) => self.lesson_step().is_some_and(Step::needs_sweep),
            None => {
                self.editing.is_some()
                    && self.sweeping.is_none()
                    && self.link.setup.scene.bug(&self.link.setup.values).is_some()
            }
        }
    }

    /// What the user can press to play along.
    fn game_keys(&self) -> &[Key] {
        self.session.run().map_or(&[], Run::keys)
    }

    /// The lanes on screen, in order. Empty only while there is no run.
    fn shown_lanes(&self) -> Vec<&LaneRun> {
        self.session.run().map(|run| self.link.show.lanes_of(run)).unwrap_or_default()
    }

    /// The lane whose card and table are open, where only one can be.
    fn chosen_lane(&self) -> Option<&LaneRun> {
        let shown = self.shown_lanes();
        let chosen = shown.iter().find(|lane| Some(lane.lane.id) == self.focus.lane);
        chosen.or(shown.get(self.link.setup.scene.about().featured)).or(shown.first()).copied()
    }

    /// The lane whose frames the timeline shows and the transport steps through: one with steps, if there is one.
    fn timeline_lane(&self) -> Option<&LaneRun> {
        if self.link.setup.scene.about().timeline_per_lane {
            return self.chosen_lane();
        }
        let has_steps = |lane: &&LaneRun| lane.tracks[0].step_count > 0;
        let all = self.session.run().into_iter().flat_map(|run| &run.lanes);
        let shown_first = self.chosen_lane().into_iter().chain(self.shown_lanes().into_iter().rev());
        shown_first.chain(all).find(has_steps).or(self.chosen_lane())
    }

    fn tell(&mut self, mirror: Mirror, platform: &mut dyn Platform) {
        if self.told.link.as_ref() != Some(&self.link) && !self.awaits_lesson() {
            platform.show_link(&self.link.write());
            self.told.link = Some(self.link.clone());
        }
        if self.told.is_playing.replace(self.playback.is_playing) != Some(self.playback.is_playing) {
            platform.show_playing(self.playback.is_playing);
        }
        if self.told.mirror != mirror {
            platform.show_controls(&mirror);
            self.told.mirror = mirror;
        }
        if !self.told.is_ready && self.texts.language == self.wanted_language() && !self.awaits_lesson() {
            platform.show_ready();
            self.told.is_ready = true;
        }
        let lanes =
            if self.is_predicting() || self.awaits_lesson() { Vec::new() } else { self.shown_lanes() };
        let subject = Some((self.session.run_number(), lanes.iter().map(|lane| lane.lane.id).collect()));
        if self.told.summary != subject {
            let summary = self
                .session
                .run()
                .filter(|_| !lanes.is_empty())
                .map(|run| Summary::new(run, &lanes, &self.texts));
            platform.show_summary(&summary.unwrap_or_default());
            self.told.summary = subject;
        }
    }
}
