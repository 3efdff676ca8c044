//! What each action and event does to the app.

use super::{App, Event, Focus, Platform, Surroundings};
use crate::param::{Ratio, Value};
use crate::scene::CUSTOM_LANE;
use crate::setup::{Link, Part, Setup, Show, Theme};
use crate::text::{Message, msg};
use crate::view::{Action, Overlay, Pane, Request};

impl App {
    pub(super) fn handle(
        &mut self,
        event: Event,
        requests: &mut Vec<(String, Request)>,
        platform: &mut dyn Platform,
    ) {
        match event {
            Event::Key { name, down } => {
                self.action_for_key(&name, down).into_iter().for_each(|action| self.apply(action, platform))
            }
            Event::LostFocus => self.held.clone().into_iter().for_each(|key| self.hold(key, false)),
            Event::Request(id, request) => requests.push((id, request)),
            Event::Open(address) => {
                let (link, problems) = Link::read(&[&address]);
                self.report(&problems, platform);
                self.course.iter_mut().for_each(|course| course.page = None);
                self.forget_stretch();
                self.open(link, problems, platform.surroundings());
            }
            Event::Change(pairs) => {
                let (link, problems) = self.link.changed(&pairs);
                if link.setup.values.frames() != self.link.setup.values.frames() {
                    self.forget_stretch();
                }
                self.report(&problems, platform);
                let (old, new) = (&self.link, &link);
                if new.setup.scene.about().id != old.setup.scene.about().id
                    || (new.show.play, new.show.at) != (old.show.play, old.show.at)
                {
                    self.open(link, problems, platform.surroundings());
                } else {
                    self.link = link;
                    self.setup_changed();
                    self.notices = problems;
                }
            }
            Event::Play(wanted) if wanted != self.playback.is_playing => {
                self.apply(Action::TogglePlay, platform)
            }
            Event::Play(_) => {}
            Event::Copied(has_worked) => self.copied(has_worked),
            Event::Fetched(path, file) => self.library.receive(path, file),
            Event::Offered { name, size } => self.offered(name, size, platform),
            Event::Piece(piece) => self.take_piece(piece, platform),
            Event::Pasted(Some(text)) => self.given(msg!("capture-pasted"), text, platform),
            Event::Pasted(None) => self.refuse_paste(),
            Event::Recorded(text) if self.incoming.is_recording() => {
                self.given(msg!("capture-this-device"), text, platform)
            }
            Event::Recorded(_) => {}
            Event::Saved(Ok(path)) => self.news = Some(msg!("save-done", path = path)),
            Event::Saved(Err(why)) => self.notices = vec![msg!("save-failed", why = why)],
        }
    }

    fn report(&self, problems: &[Message], platform: &mut dyn Platform) {
        problems.iter().for_each(|problem| platform.show_problem(&self.texts.get(problem)));
    }

    pub(super) fn complain(&mut self, problems: Vec<Message>, platform: &mut dyn Platform) {
        self.report(&problems, platform);
        self.notices = problems;
    }

    pub(super) fn open(&mut self, link: Link, problems: Vec<Message>, surroundings: Surroundings) {
        if link.setup.scene.about().id != self.link.setup.scene.about().id {
            let Focus { table_is_open, code_is_open, letter_keys_off, .. } = self.focus;
            self.focus = Focus { table_is_open, code_is_open, letter_keys_off, ..Focus::default() };
        }
        let plays = link.show.play.unwrap_or(!surroundings.reduces_motion);
        // Without motion, the finished picture says more than the empty one.
        let start =
            if plays || link.show.play.is_some() { 0.0 } else { link.setup.values.number("duration") };
        self.playback.seek(link.show.at.map_or(start, Ratio::to_f64));
        self.playback.is_playing = plays;
        // A link with a mistake stays in the address bar, to be mended, until the user changes something.
        self.told.link = (!problems.is_empty()).then(|| link.clone());
        (self.origin, self.link) = (link.clone(), link);
        (self.last_played, self.held) = (None, Vec::new());
        self.editing = None;
        self.judging = Default::default();
        self.sweeping = self.sweeping.is_some().then(Default::default);
        self.setup_changed();
        let is_for_writing =
            self.link.setup.scene.about().lanes == [CUSTOM_LANE] && !self.link.show.hides(Part::Code);
        let edited = match self.link.show.lesson {
            Some(_) => self.lesson_step().and_then(|step| step.edit),
            None => is_for_writing.then_some(CUSTOM_LANE),
        };
        edited.into_iter().for_each(|lane| self.begin_editing(lane));
        self.session.forget_setup();
        self.notices = problems;
    }

    fn open_with_its_rules(&mut self, setup: Setup, surroundings: Surroundings) {
        self.rules_left.insert(self.link.setup.topic(), self.link.setup.rules.clone());
        let rules = self.rules_left.remove(setup.topic()).unwrap_or_default();
        self.open_setup(Setup { rules, ..setup }, surroundings);
        self.fit_stretch();
    }

    fn open_setup(&mut self, setup: Setup, surroundings: Surroundings) {
        let Setup { scene, values, .. } = &self.link.setup;
        let keeps_lanes = scene.usual_lanes(values) == setup.scene.usual_lanes(&setup.values);
        let mut link = self.link.with_setup(setup);
        link.show.lanes.take_if(|_| !keeps_lanes);
        self.open(Link { show: Show { play: None, ..link.show }, ..link }, Vec::new(), surroundings);
    }

    pub(super) fn setup_changed(&mut self) {
        let setup = &self.link.setup;
        self.preset =
            setup.scene.about().presets.iter().find(|preset| match setup.scene.bug(&setup.values) {
                Some(bug) => bug.id == preset.id,
                None => setup.carried_to(setup.scene, preset.link) == *setup,
            });
        self.link.setup.rules.values().for_each(|rule| self.library.want_letters(rule));
        self.notices.clear();
        self.review_rule();
    }

    /// Returns whether the screen has to be drawn again.
    pub(super) fn apply_all(&mut self, actions: Vec<Action>, platform: &mut dyn Platform) -> bool {
        let pointed = (self.focus.lit.take(), self.focus.explained);
        let mut has_changed = false;
        for action in actions {
            has_changed |= match &action {
                Action::Light(_) | Action::Explain(_) => false,
                Action::Set(key, value) => {
                    self.link.setup.values.find(key).is_some_and(|(_, old)| old != value)
                }
                Action::Seek(time) => self.playback.is_playing || self.playback.now != *time,
                _ => true,
            };
            self.apply(action, platform);
        }
        has_changed || pointed != (self.focus.lit, self.focus.explained)
    }

    fn apply(&mut self, action: Action, platform: &mut dyn Platform) {
        let surroundings = platform.surroundings();
        self.news.take_if(|_| !matches!(action, Action::Light(_) | Action::Explain(_)));
        match action {
            // These would give the outcome away.
            Action::TogglePlay
            | Action::StepFrames(_)
            | Action::SeekFrame(_)
            | Action::Seek(_)
            | Action::Hold(..)
            | Action::Reset
                if self.is_predicting() => {}
            Action::Set(key, value) => self.set(key, value),
            Action::Type(key, typed) => {
                match self.link.setup.values.find(key).map(|(param, _)| param.read(&typed)) {
                    Some(Ok(value)) => self.set(key, value),
                    Some(Err(problem)) => self.notices = vec![problem],
                    None => {}
                }
            }
            Action::OpenScene(scene) => {
                self.open_with_its_rules(self.link.setup.carried_to(scene, ""), surroundings)
            }
            Action::OpenPreset(preset) => self.open_with_its_rules(
                self.link.setup.carried_to(self.link.setup.scene, preset.link),
                surroundings,
            ),
            Action::Reset => {
                self.playback.speed = 1.0;
                let Link { mut setup, show } = self.origin.clone();
                // Only Restore, which can be undone, takes away code that the user wrote.
                setup.rules = self.link.setup.rules.clone();
                self.lesson_step().inspect(|step| step.keep_only_its_edit(&mut setup));
                let show = Show { lanes: show.lanes, play: None, at: None, ..self.link.show.clone() };
                self.open(Link { setup, show }, Vec::new(), surroundings);
            }
            Action::TogglePlay if self.playback.is_playing => self.pause_at(self.playback.now),
            Action::TogglePlay => self.play(),
            Action::StepFrames(by) => self.step(|current| current.saturating_add_signed(by)),
            Action::SeekFrame(frame) => self.step(|_| frame),
            Action::Seek(time) => self.pause_at(time),
            Action::SetSpeed(speed) => self.playback.speed = speed,
            Action::Hold(key, down) => self.hold(key, down),
            Action::Light(end) => self.focus.lit = Some(end),
            Action::Explain(key) => self.focus.explained = Some(key),
            Action::ChooseLane(id) => self.focus.lane = Some(id),
            Action::ToggleLane(id) => self.as_shared(|app| app.toggle_lane(id)),
            Action::ChooseMachine(index) => self.focus.machine = index,
            Action::ChooseGroup(index) => self.focus.group = Some(index),
            Action::TogglePane(Pane::More) => {
                self.focus.group = self.focus.group.xor(Some(self.first_further_group()))
            }
            Action::TogglePane(Pane::Table) => {
                (self.focus.table_is_open, self.sweeping) = (!self.focus.table_is_open, None)
            }
            Action::TogglePane(Pane::Sweep) => {
                (self.focus.table_is_open, self.sweeping) =
                    (false, self.sweeping.is_none().then(Default::default))
            }
            Action::RunAt(pace) => {
                pace.apply(&mut self.link.setup);
                self.sweeping = None;
                self.setup_changed();
                self.playback.seek(0.0);
                self.play();
            }
            Action::TogglePane(Pane::Code) => self.focus.code_is_open ^= true,
            Action::Open(overlay) => {
                self.focus.overlay = Some(overlay);
                if self.is_sharing() {
                    self.begin_sharing();
                } else if overlay == Overlay::Lessons {
                    self.focus.finished_lessons = self.finished_lessons(platform);
                }
            }
            Action::Close => {
                if self.focus.overlay.take() == Some(Overlay::Capture) {
                    self.close_capture();
                }
            }
            Action::ToggleTheme => {
                self.link.show.theme =
                    Some(if self.is_dark(surroundings) { Theme::Light } else { Theme::Dark })
            }
            Action::ToggleProjector => self.link.show.projector ^= true,
            Action::ToggleFullScreen => platform.toggle_full_screen(),
            Action::ToggleLetterKeys => self.focus.letter_keys_off ^= true,
            Action::Rewrite(rewrite) => self.rewrite(rewrite, platform),
            Action::Share(sharing) => self.apply_sharing(sharing, platform),
            Action::ChooseLanguage(code) => self.link.show.lang = Some(code),
            Action::PickFile => platform.pick_file(),
            Action::Save(saved) => self.save(saved, platform),
            Action::Study(study) => self.study(study, platform),
            Action::Capture(capturing) => self.capture(capturing, platform),
            Action::DismissNotices => self.notices.clear(),
        }
    }

    fn set(&mut self, key: &'static str, value: Value) {
        self.focus.explained = Some(key);
        if self.link.setup.values.find(key).is_some_and(|(_, old)| *old != value) {
            let setup = &mut self.link.setup;
            let usual = setup.scene.usual_lanes(&setup.values);
            setup.values.set(key, value);
            setup.imply(key);
            if setup.scene.usual_lanes(&setup.values) != usual && self.course.is_none() {
                self.link.show.lanes = None;
            }
            if key == "duration" {
                self.fit_stretch();
            }
            self.setup_changed();
        }
    }

    fn first_further_group(&self) -> usize {
        let groups = self.link.setup.scene.about().groups;
        let has_controls = |index: &usize| {
            groups[*index].params.iter().any(|param| !self.link.show.hidden.contains(&param.key))
        };
        (1..groups.len()).find(has_controls).unwrap_or(0)
    }

    pub(super) fn play(&mut self) {
        self.last_played.take_if(|_| self.playback.is_over);
        self.playback.play();
        (self.link.show.play, self.link.show.at) = (None, None);
    }

    fn pause_at(&mut self, time: f64) {
        self.playback.seek(time);
        // Rounded up, so that a link to the end of a frame shows that frame.
        let at = Ratio::rounded((time * 1e4 - 1e-6).ceil() / 1e4, 10_000);
        (self.link.show.play, self.link.show.at) = (Some(false), Some(at).filter(|at| !at.is_zero()));
    }

    fn step(&mut self, choose: impl FnOnce(usize) -> usize) {
        let Some(track) = self.timeline_lane().map(|lane| &lane.tracks[0]) else { return };
        let frame = choose(track.frame_at(self.playback.now));
        let time = if frame <= track.last_frame() {
            track.frames.end(frame)
        } else {
            self.link.setup.values.number("duration")
        };
        self.pause_at(time);
        self.playback.was_stepped = true;
    }

    /// The last lane cannot be turned off.
    fn toggle_lane(&mut self, id: &'static str) {
        let Some(run) = self.session.run() else { return };
        let shown = self.shown_lanes();
        let is_shown = |other: &str| shown.iter().any(|lane| lane.lane.id == other) != (other == id);
        let ids: Vec<_> = run.lanes.iter().map(|lane| lane.lane.id).filter(|other| is_shown(other)).collect();
        let is_usual = run.scene.usual_lanes(&run.values).iter().map(|lane| lane.id).eq(ids.iter().copied());
        if !ids.is_empty() {
            self.link.show.lanes =
                (!is_usual || run.lanes.len() > run.scene.about().lanes.len()).then_some(ids);
        }
    }
}
