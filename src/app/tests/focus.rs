//! The stage over the panels, and one lane in focus.

use super::layout::DESIGNED_FOR;
use super::*;
use crate::scene::SCENES;

impl Screen {
    /// Between the header and the first panel.
    fn stage_height(&self) -> f32 {
        let panels = self.host.mirror.controls.iter().filter(|control| control.id.starts_with("focus-"));
        panels.map(|control| control.rect[1]).fold(f32::INFINITY, f32::min) - self.rect("options").bottom()
    }
}

#[test]
fn the_stage_has_a_third_of_the_first_screen_and_each_panel_one_number_and_one_grade() {
    for size in DESIGNED_FOR {
        let screen = Screen::open("at=9", size);
        assert!(screen.stage_height() >= size[1] / 3.0, "{size:?}");
        // 0.47 m against 12.17 m, and 13.25 m against 12.17 m.
        for wanted in [
            "11.70 m apart",
            "1.08 m apart",
            "13.25 m",
            "differs by 96%",
            if size == PROJECTOR { "same on both" } else { "the same" },
        ] {
            assert!(screen.shows(wanted), "{wanted} at {size:?}");
        }
        assert!(!screen.shows("12.17 m") && !screen.shows("Depends on"));
        assert!(screen.host.summary.verdicts[1].contains("Depends on"));
    }
}

#[test]
fn a_click_or_a_digit_brings_a_lane_into_focus_and_escape_leads_back() {
    let mut screen = Screen::open("at=9", PROJECTOR);
    let on_its_graph = screen.rect("focus-delta").center_bottom() + egui::vec2(0.0, 130.0);
    screen.drag(on_its_graph, on_its_graph);
    assert!(screen.shows("12.17 m") && screen.shows("Depends on") && !screen.shows("0.47 m"));
    screen.key("3", true);
    screen.press_all(&["versus", "item-exact", "position"]);
    screen.reload();
    assert_eq!(screen.values(["view", "lane", "versus", "position"]), ["focus", "fixed", "exact", "1"]);
    assert!(screen.shows("12.50 m") && screen.shows("0.50 m too far"));
    screen.key("Escape", true);
    assert!(screen.shows("0.47 m"));
}

#[test]
fn every_lane_is_readable_in_focus() {
    let mut faults = super::layout::Faults::default();
    for scene in SCENES {
        let about = scene.about();
        let short = if about.id == "precision" { "&duration=720" } else { "" };
        for (index, lane) in about.lanes.iter().enumerate() {
            let language = crate::text::LANGUAGES[index % crate::text::LANGUAGES.len()].code;
            let other = about.lanes[(index + 1) % about.lanes.len()].id;
            for more in ["at=0.7".to_owned(), format!("at=1e6&position=1&versus={other}")] {
                let lane = lane.id;
                let address = format!(
                    "scene={}{short}&view=focus&lanes={lane},{other}&lane={lane}&play=0&lang={language}&{more}",
                    about.id
                );
                for size in DESIGNED_FOR {
                    faults.look_at(&Screen::open(&address, size), &address);
                }
            }
        }
    }
    faults.assert_none();
}
