//! Makes the scenes' thumbnails, one after the other and once.

use super::thumbnail::Thumbnail;
use crate::run::Job;
use crate::scene::SCENES;
use crate::session::{Platform, Worker};
use crate::setup::Link;
use crate::text::Texts;

/// For a scene whose default run is too long, or too crowded for a small picture: the pairs of a link.
const TELLING_MOMENTS: &[(&str, &str)] = &[
    ("jump", "lanes=delta,exact"),
    ("tunnel", "lanes=variable,substeps"),
    ("precision", "fps=10&fps2=0&duration=6000&speed=1"),
];

#[derive(Default)]
pub struct Explore {
    /// Those that are done, in the order of `SCENES`.
    pub thumbnails: Vec<Thumbnail>,
    runner: Worker<Job>,
}

impl Explore {
    /// One slice of the work on the next thumbnail.
    pub fn work(&mut self, texts: &Texts, platform: &dyn Platform) {
        let Some(scene) = SCENES.get(self.thumbnails.len()) else { return };
        let link = pictured_link(scene.about().id);
        self.runner.work(&link.setup, &|| platform.seconds());
        if !self.runner.is_running() {
            let runner = std::mem::take(&mut self.runner);
            let thumbnail = runner.output().map(|run| Thumbnail::new(run, &link.show, texts));
            self.thumbnails.push(thumbnail.unwrap_or_default());
        }
    }

    pub fn is_done(&self) -> bool {
        self.thumbnails.len() == SCENES.len()
    }
}

fn pictured_link(scene: &str) -> Link {
    let pairs = TELLING_MOMENTS.iter().find(|(id, _)| *id == scene).map_or("", |(_, pairs)| pairs);
    Link::read(&[&format!("scene={scene}"), pairs]).0
}

#[test]
fn each_telling_moment_is_a_good_link() {
    for (scene, pairs) in TELLING_MOMENTS {
        assert_eq!(Link::read(&[&format!("scene={scene}"), pairs]).1, []);
    }
}
