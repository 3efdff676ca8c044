//! The area of the shapes that are drawn is the number beside them, in every lane at every time.

use super::extremes::setups;
use crate::draw::{Bars, Canvas, Plot, Shape};
use crate::run::Moment;
use crate::scene::kit::compare;
use crate::testing::{assert_near, run};
use crate::text::Texts;
use emath::{Rect, pos2};

/// The signed area in the axes' units, and what one square pixel is worth.
fn shaded(moment: Moment, texts: &Texts) -> (f64, f64, Plot) {
    let mut canvas = Canvas::new(texts, &|text, _| text.chars().count() as f32 * 6.5);
    let plot =
        moment.run.scene.graph(&mut canvas, Rect::from_min_max(pos2(0.0, 0.0), pos2(400.0, 200.0)), moment);
    let mut pixels = 0.0;
    for shape in &canvas.shapes {
        if let Shape::Area { points, base, .. } = shape {
            for pair in points.windows(2) {
                pixels += f64::from((pair[1].x - pair[0].x) * (base - (pair[0].y + pair[1].y) / 2.0));
            }
        }
    }
    let pixel = plot.time.span() * plot.value.span() / f64::from(plot.area.area());
    (pixels * pixel, pixel, plot)
}

#[test]
fn the_exact_lane_shades_only_as_far_as_its_number() {
    // The frame on screen ended at 0.25 s: 1 × 0.25 + 5 × 0.25² / 2.
    let run = run("");
    assert_near(shaded(run.at(run.lane("exact"), 0.47), &Texts::english()).0, 0.40625, 1e-3);
}

#[test]
fn the_shaded_area_is_the_displacement() {
    let texts = Texts::english();
    let flickers =
        "scene=sandbox&fps=1000&rule.custom=double x, n; void Update() { n = 1 - n; x += n * dt; }";
    let mut addresses = vec![flickers.to_owned()];
    for scene in ["motion", "jump", "fall", "sandbox", "ship"] {
        addresses.extend(setups(scene, 12).into_iter().step_by(if scene == "motion" { 1 } else { 3 }));
    }
    let mut checked = 0;
    for address in addresses {
        let run = run(&address);
        for (lane, share) in run.lanes.iter().flat_map(|lane| [0.235, 0.71, 1.0].map(|share| (lane, share))) {
            let moment = run.at(lane, run.duration() * share);
            let (track, (area, pixel, plot)) = (moment.main(), shaded(moment, &texts));
            let (moves, frame) = (track.moves(), moment.frame(track));
            let fits = |update| plot.value.contains(Bars::height(moves, update));
            // What is out of view is marked as such, and a graph that turns pages shows only the last.
            if plot.time.min > 0.0
                || (run.scene.about().id == "ship" && track.simulated(frame) > plot.time.max)
                || moment.game_time() > plot.time.max
                || !(1..=moves.done_by(frame)).all(fits)
            {
                continue;
            }
            let number = track.value(frame, 0) - track.value(0, 0);
            // A curve is drawn in pieces two pixels wide.
            let pixels = if lane.is_formula { 2.0 * f64::from(plot.area.height()) } else { 3.0 };
            assert!(
                (area - number).abs() <= pixels * pixel,
                "{address}, {} at {share}: {area}, {number}",
                lane.lane.id
            );
            if matches!(run.scene.about().id, "motion" | "fall") {
                let shown = run.scene.reading(moment, track).value;
                assert_eq!(texts.arg(&shown), texts.arg(&compare::position(moment, number)));
            }
            checked += 1;
        }
    }
    assert!(checked > 1500, "{checked}");
}
