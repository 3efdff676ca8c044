//! What the races and the field write on the stage, and when they must not.

use crate::draw::{Canvas, Shape};
use crate::run::Moment;
use crate::testing::run;
use crate::text::Texts;
use emath::{Rect, pos2};

/// All the words of one lane's stage, a line each.
fn written(address: &str, lane: &str, now: f64, hides_outcome: bool) -> String {
    let (run, texts) = (run(address), Texts::english());
    let mut canvas = Canvas::new(&texts, &|text, _| text.chars().count() as f32 * 7.0);
    let moment = Moment { hides_outcome, ..run.at(run.lane(lane), now) };
    run.scene.stage(&mut canvas, Rect::from_min_max(pos2(0.0, 0.0), pos2(900.0, 300.0)), &[moment]);
    let words = canvas.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text.replace(['\u{a0}', '\u{202f}'], " ") + "\n"),
        _ => None,
    });
    words.collect()
}

#[test]
fn a_finding_is_written_once_it_has_happened_and_never_during_a_prediction() {
    for (address, lane, before, after, words) in [
        // Of a frame of 1 s, Unity keeps a third and Bevy a quarter.
        ("scene=engines", "unity", 0.4, 2.0, "0.67 s lost"),
        ("scene=engines", "bevy", 0.4, 2.0, "0.75 s lost"),
        ("scene=engines", "godot", 0.4, 1.0, "frozen for 0.50 s"),
        // The last frame before the turn is 0.1 s past a step at the wall, at 4 m/s.
        ("scene=smooth", "extrapolated", 0.4, 3.0, "0.4 m through the wall"),
        ("scene=smooth", "interpolated", 0.0, 3.0, "125 ms late"),
        ("scene=smooth", "last-step", 0.0, 3.0, "judders"),
        // A frame of 5 ms and three steps of 35 ms.
        ("scene=spiral&busycost=35", "keep-debt", 0.4, 3.0, "falls to 9.09 FPS"),
        ("scene=spiral&busycost=35", "keep-debt", 2.9, 3.0, "low 9.09 FPS"),
        ("scene=ship", "per-frame", 0.0, 10.0, " m off"),
    ] {
        let shows = |now, hides_outcome| written(address, lane, now, hides_outcome).contains(words);
        assert!(shows(after, false), "{words}: {}", written(address, lane, after, false));
        assert!(!shows(before, false) && !shows(after, true), "{words}");
    }
}

#[test]
fn a_run_without_the_fault_is_not_labelled_with_it() {
    for (address, lane, words) in [
        ("scene=engines&hitch=0", "unity", ["lost", "behind", "frozen", "long frame"]),
        ("scene=engines&hitch=0&fps=7", "bevy", ["lost", "behind", "frozen", "long frame"]),
        ("scene=spiral&busycost=6", "catch-up", ["lost", "behind", "frozen", "falls"]),
        ("scene=smooth&step=0.05&fps2=0", "last-step", ["judders", "wall", "late\n", "apart"]),
    ] {
        let all = written(address, lane, 2.0, false);
        assert!(words.iter().all(|word| !all.contains(word)), "{address}: {all}");
    }
}
