//! Files that the user takes away.

use super::App;
use super::action::Saved;
use crate::draw::Palette;
use crate::export::{graphs_as_svg, write_shown_csv};
use crate::session::Platform;
use crate::setup::Part;
use crate::text::msg;

/// A spreadsheet holds no more, and a page would stand still for seconds.
const MOST_ROWS: usize = 1_000_000;

impl App {
    fn file_name(&self, ending: &str) -> String {
        format!("timestep-lab-{}.{ending}", self.link().setup.scene.about().id)
    }

    #[inline(never)]
    pub(super) fn save(&mut self, saved: Saved, platform: &mut dyn Platform) {
        let Some(run) = self.session.run() else { return };
        let lanes = self.session.shown_lanes();
        match saved {
            Saved::Graphs => {
                let moments: Vec<_> = lanes.iter().map(|lane| run.end(lane)).collect();
                let palette = Palette::plain(self.is_dark(platform.surroundings()));
                platform.save(
                    &self.file_name("svg"),
                    graphs_as_svg(
                        &moments,
                        !self.session.document.show().hides(Part::Stage),
                        palette,
                        self.session.texts(),
                    )
                    .as_bytes(),
                );
            }
            Saved::Table
                if lanes
                    .iter()
                    .flat_map(|lane| &lane.tracks)
                    .map(|track| track.last_frame())
                    .sum::<usize>()
                    > MOST_ROWS =>
            {
                self.session.document.notices.problems = vec![msg!("save-too-long")];
            }
            Saved::Table => {
                let mut bytes = Vec::new();
                if write_shown_csv(&mut bytes, run, &lanes).is_ok() {
                    platform.save(&self.file_name("csv"), &bytes);
                }
            }
            // The menu is still in this frame.
            Saved::Picture => self.wants_picture = true,
        }
    }

    /// Returns whether one was wanted.
    pub(super) fn save_wanted_picture(&mut self, platform: &mut dyn Platform) -> bool {
        let is_wanted = std::mem::take(&mut self.wants_picture);
        if is_wanted {
            platform.save_picture(&self.file_name("png"));
        }
        is_wanted
    }
}
