use crate::run::Run;
use crate::scene::tunnel::THICKNESS;
use crate::testing::{assert_near, example, run, seeded};
use proptest::prelude::*;

fn fell_through(run: &Run) -> [bool; 4] {
    ["variable", "clamped", "substeps", "fixed"]
        .map(|lane| run.state(lane, "x") < -run.values.number(THICKNESS))
}

#[test]
fn a_long_frame_defeats_only_the_variable_step() {
    let run = example("tunnel", "long-frame", "");
    assert_eq!(fell_through(&run), [true, false, false, false]);
    assert_eq!([run.measure("variable", "tunnelled"), run.measure("fixed", "tunnelled")], [1.0, 0.0]);
    assert_near(run.measure("clamped", "lost"), 0.3 - 1.0 / 30.0, 1e-12);
    assert_eq!(run.says("clamped"), "Holds, at the price of slow motion: 0.27 s is lost.");
    assert_eq!(fell_through(&example("tunnel", "steady-frames", "")), [false; 4]);
    assert_eq!(fell_through(&example("tunnel", "long-frame", "hitchat=0.1")), [false; 4]);
}

#[test]
fn a_faster_ball_defeats_all_four_and_a_swept_test_cures_them() {
    assert_eq!(fell_through(&example("tunnel", "fast-ball", "")), [true; 4]);
    assert_eq!(fell_through(&example("tunnel", "swept", "")), [false; 4]);
}

/// A body that moves d in an update misses a wall of thickness w in 1 − w/d of all starts.
#[test]
fn the_share_of_misses_is_that_of_the_move_beyond_the_thickness() {
    for (fps, share) in [(60, 0.0), (30, 0.25), (10, 0.75)] {
        let misses = |start: &u32| {
            let height = 2.005 + f64::from(*start) / 60.0;
            fell_through(&run(&format!(
                "scene=tunnel&hitch=0&throw=20&gravity=1e-9&thickness=0.5&fps={fps}&height={height}"
            )))[0]
        };
        assert_near((0..120).filter(misses).count() as f64 / 120.0, share, 1e-12);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn nothing_passes_a_swept_test(throw in 0..500, fps in 1..200, hitch in 0..20, step in 1..200) {
        let run = run(&format!("scene=tunnel&collision=swept&duration=4&throw={throw}&fps={fps}&hitch={hitch}/10&step={step}/1000"));
        prop_assert_eq!(fell_through(&run), [false; 4]);
    }
}
