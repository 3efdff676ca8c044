//! What the stages of small worlds write, and when.

use crate::draw::{Canvas, Shape};
use crate::run::Moment;
use crate::testing::run;
use crate::text::Texts;
use emath::{Rect, pos2};

fn shapes(link: &str, lane: &str, now: f64, hides_outcome: bool) -> Vec<Shape> {
    let (run, texts) = (run(link), Texts::english());
    let mut canvas = Canvas::new(&texts, &|text, _| text.chars().count() as f32 * 6.5);
    let moment = Moment { hides_outcome, ..run.at(run.lane(lane), now) };
    run.scene.stage(&mut canvas, Rect::from_min_max(pos2(0.0, 0.0), pos2(700.0, 240.0)), &[moment]);
    canvas.shapes
}

/// How often the stage says these words.
fn count(link: &str, lane: &str, now: f64, words: &str) -> usize {
    let says = |shape: &&Shape| matches!(shape, Shape::Text { text, .. } if text.replace(['\u{a0}', '\u{202f}'], " ").contains(words));
    shapes(link, lane, now, false).iter().filter(says).count()
}

#[test]
fn a_jump_is_called_short_once_it_has_turned() {
    // From 10 m/s in frames of 0.1 s, it climbs 0.8 + 0.6 + 0.4 + 0.2 = 2 m of 2.5.
    let link = "scene=jump&fps=10&fps2=0&press=2,4&duration=6";
    for start in [0.0, 2.0, 4.0] {
        assert_eq!(count(link, "delta", start + 0.35, "short"), 0);
        assert_eq!(count(link, "delta", start + 0.75, "0.50 m short"), 1);
        assert_eq!(count(link, "delta", start + 1.5, "0.50 m short"), 1);
        assert_eq!(count(link, "exact", start + 0.35, "makes it"), 0);
        assert_eq!(count(link, "exact", start + 1.5, "makes it"), 1);
    }
}

#[test]
fn an_erased_jump_is_no_jump() {
    assert_eq!(count("scene=jump&landing=always", "delta", 1.0, "no jump"), 1);
    assert_eq!(count("scene=jump&landing=falling", "delta", 1.0, "no jump"), 0);
}

#[test]
fn a_per_frame_jump_names_its_pace() {
    assert_eq!(count("scene=jump&tuned=30&fps=10", "per-frame", 1.0, "3× too slow"), 1);
    assert_eq!(count("scene=jump&tuned=30&fps=60", "per-frame", 1.0, "2× too fast"), 1);
    assert_eq!(count("scene=jump&tuned=30&fps=30", "per-frame", 1.0, "× too"), 0);
}

#[test]
fn each_doubled_press_keeps_its_mark() {
    // Every frame runs two steps.
    let link = "scene=input&fps=25&fps2=0&step=0.02&press=1,3,5";
    assert_eq!([0.5, 3.5, 6.0].map(|now| count(link, "in-fixed", now, "doubled")), [0, 2, 3]);
    assert_eq!(count(link, "latched", 6.0, "doubled"), 0);
}

#[test]
fn the_ball_falls_through_only_when_the_long_frame_is_over() {
    // The long frame lasts from 14/30 s to 23/30 s.
    assert_eq!([0.7, 0.8].map(|now| count("scene=tunnel", "variable", now, "falls through")), [0, 1]);
    assert_eq!(count("scene=tunnel", "substeps", 1.5, "falls through"), 0);
}

#[test]
fn a_prediction_shows_no_more_at_the_end_than_at_the_start() {
    for (scene, lane) in [("jump", "delta"), ("input", "in-fixed"), ("tunnel", "variable"), ("fall", "steel")]
    {
        let link = format!("scene={scene}");
        assert_eq!(shapes(&link, lane, 1.5, true), shapes(&link, lane, 0.0, true), "{scene}");
    }
}

#[test]
fn many_frames_add_few_shapes() {
    for (scene, lane) in [("jump", "delta"), ("input", "in-fixed"), ("tunnel", "variable"), ("fall", "steel")]
    {
        let shapes = shapes(&format!("scene={scene}&fps=1000&fps2=0&duration=6"), lane, 6.0, false);
        assert!(shapes.len() < 600, "{scene}: {}", shapes.len());
    }
}
