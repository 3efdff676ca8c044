use crate::testing::{assert_near, example, run, seeded};
use proptest::prelude::*;

#[test]
fn drawing_the_last_of_50_steps_freezes_all_other_frames() {
    for (fps, frozen) in [(60, 10.0), (144, 94.0)] {
        let run = example("smooth", "real-rates", &format!("fps={fps}&speed=1"));
        assert_eq!(
            [run.measure("last-step", "frozen"), run.measure("interpolated", "frozen")],
            [frozen, 0.0]
        );
    }
}

#[test]
fn a_smooth_camera_shows_shake_unless_the_frames_match_the_steps() {
    let shake = |fps: u32, lane| {
        run(&format!("scene=smooth&step=1/60&speed=6&duration=10&fps={fps}")).measure(lane, "shake")
    };
    assert_eq!([shake(60, "last-step"), shake(144, "interpolated")], [0.0; 2]);
    // At 144 FPS the leftover takes every twelfth of a step, from none to eleven.
    assert_near(shake(144, "last-step"), 0.1 * 11.0 / 12.0, 1e-9);
}

#[test]
fn extrapolation_goes_through_the_wall_and_interpolation_does_not() {
    // The step at 0.5 s ends on the wall, and the next comes at 0.625 s. The last frame before that is at 0.6 s.
    let run = example("smooth", "slow-steps", "duration=1");
    assert_near(run.measure("extrapolated", "overshoot"), 4.0 * 0.1, 1e-12);
    assert_eq!(run.measure("interpolated", "overshoot"), 0.0);
    assert_eq!(run.says("interpolated"), "Smooth, but drawn 125 ms late.");
}

#[test]
fn each_example_names_each_lanes_price() {
    for preset in ["slow-steps", "real-rates", "camera"] {
        let run = example("smooth", preset, "");
        for (lane, price) in [
            ("last-step", "Judders"),
            ("interpolated", "late"),
            ("extrapolated", "wall"),
            ("split", "apart"),
            ("future-factor", "ahead"),
        ] {
            assert!(run.says(lane).contains(price), "{preset}: {}", run.says(lane));
        }
    }
}

#[test]
fn moving_in_update_is_smooth_but_depends_on_the_frame_rate() {
    let [slow, fast] = [20, 144].map(|fps| run(&format!("scene=smooth&step=0.02&duration=4&fps={fps}")));
    assert_eq!(slow.measure("split", "frozen"), 0.0);
    assert!((slow.state("split", "x") - fast.state("split", "x")).abs() > 0.1);
    assert_eq!(slow.state("interpolated", "shown"), fast.state("interpolated", "shown"));
}

proptest! {
    #![proptest_config(seeded(100))]

    /// At 0.5 m/s the first wall is four seconds away.
    #[test]
    fn on_a_straight_each_way_of_drawing_has_its_own_delay(fps in 2..200, step in 1..400, seed in 0..100) {
        let run = run(&format!("scene=smooth&speed=0.5&duration=3&fps={fps}&step={step}/1000&jitter=0.6&seed={seed}"));
        let step = f64::from(step) / 1000.0;
        for (lane, delay) in [("interpolated", step), ("extrapolated", 0.0), ("frame-ratio", 0.0), ("future-factor", 0.0)] {
            let track = run.track(lane);
            for frame in 1..track.frames.len() {
                assert_near(track.value(frame, 0), 0.5 * (track.frames.game(frame) - delay), 1e-9);
            }
        }
        prop_assert_eq!(run.track("frame-ratio").step_count, run.track("interpolated").step_count + 1);
    }
}
