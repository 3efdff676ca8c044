//! Going to another scene, example or pane, and back to where the user began.

use super::{Document, Visit};
use crate::run::{ENGINE, Preset, Scene};
use crate::setup::{Link, Pane, Setup};
use crate::text::msg;

impl Document {
    /// A scene is as the user left it. One that they have not changed takes on this one's engine and frames.
    pub fn open_scene(&mut self, scene: &'static dyn Scene) {
        let last = self.free_visits().find(|visit| visit.link.setup.scene.about().id == scene.about().id);
        let visit = match last.filter(|visit| visit.link.setup != Setup::new(scene)) {
            Some(Visit { link, origin }) => {
                let mut restored = self.link().with_setup(link.setup.clone());
                restored.show.play = None;
                restored.show.lanes = link.show.lanes.clone();
                restored.show.lane = link.show.lane;
                Visit { link: restored, origin: origin.clone() }
            }
            None => Visit::new(self.link_to(self.setup().carried_to(scene, ""))),
        };
        self.open(visit);
        self.mark_new_place();
    }

    /// The code that the user wrote for that scene or bug stays.
    pub fn open_example(&mut self, example: &Preset) {
        let mut setup = self.setup().carried_to(self.setup().scene, example.link);
        if let Some(visit) = self.free_visits().find(|visit| visit.link.setup.topic() == setup.topic()) {
            setup.rules = visit.link.setup.rules.clone();
        }
        self.open(Visit::new(self.link_to(setup)));
        self.mark_new_place();
    }

    fn link_to(&self, setup: Setup) -> Link {
        let keeps_lanes = self.setup().usual_lanes() == setup.usual_lanes();
        let mut link = self.link().with_setup(setup);
        link.show.play = None;
        if !keeps_lanes {
            link.show.lanes = None;
        }
        link
    }

    /// Back to the link or example that was opened, but for what the user brought: code, engine and frames.
    pub fn reset(&mut self) {
        let (current, mut setup) = (self.setup(), self.origin().setup.clone());
        setup.rules = current.rules.clone();
        if let Some((_, engine)) = current.values.find(ENGINE.key()) {
            setup.set(ENGINE.key(), engine.clone());
        }
        if let Some(times) = current.values.frames().filter(|times| Some(*times) != setup.values.frames()) {
            setup.drive_by(times.clone());
        }
        let keeps_something = setup != self.origin().setup;
        self.reset_to(setup);
        if keeps_something {
            self.notices.news = Some(msg!("reset-kept"));
        }
    }

    pub fn reset_to(&mut self, setup: Setup) {
        let origin = self.origin().clone();
        let mut link = self.link().with_setup(setup);
        link.show.lanes = origin.show.lanes.clone();
        link.show.speed = origin.show.speed;
        link.show.play = None;
        self.open(Visit { link, origin });
    }

    /// Opens the table or the sweep, or leaves it for what it covered.
    pub fn toggle_pane(&mut self, pane: Pane) {
        match self.link().pane() {
            current if current == pane => self.show_mut().pane = self.covered_pane.take(),
            Pane::Table | Pane::Sweep => self.show_mut().pane = Some(pane),
            Pane::Panels | Pane::Focus | Pane::Editor => {
                self.covered_pane = self.show_mut().pane.replace(pane)
            }
        }
    }
}
