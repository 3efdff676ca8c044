//! Going through a door. Explore and Learn open on a list, which covers what was open and leaves it as it is.

use super::App;
use crate::run::Scene;
use crate::scene;
use crate::session::Platform;
use crate::setup::Door;

impl App {
    /// Opens a door's list, or with `None` goes back to what it covered.
    pub(super) fn show_list(&mut self, door: Option<Door>) {
        let document = &mut self.session.document;
        if document.show().door != door {
            self.live.release_all(document, &mut self.playback);
            document.show_mut().door = door;
            document.mark_new_place();
        }
    }

    pub(super) fn open_scene(&mut self, scene: &'static dyn Scene) {
        let link = self.link();
        if link.show.lesson.is_none() && link.setup.scene.about().id == scene.about().id {
            return self.show_list(None);
        }
        self.lessons.leave(&mut self.session.document);
        self.session.document.open_scene(scene);
    }

    /// Check my script. It opens on the editor, whatever pane the last scene had.
    pub(super) fn open_check(&mut self) {
        if let Some(sandbox) = scene::find("sandbox") {
            self.open_scene(sandbox);
            self.session.document.show_mut().pane = None;
        }
    }

    pub(super) fn is_listing(&self) -> bool {
        self.link().show.door.is_some()
    }

    pub(super) fn is_drawing_thumbnails(&self) -> bool {
        self.link().show.door == Some(Door::Explore) && !self.explore.is_done()
    }

    /// Gets what the open list shows.
    pub(super) fn prepare_list(&mut self, platform: &dyn Platform) {
        if self.is_drawing_thumbnails() {
            self.explore.work(self.session.texts(), platform);
        }
        self.lessons.follow_list(self.link().show.door == Some(Door::Learn), platform);
    }
}
