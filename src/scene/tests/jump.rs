use crate::testing::{assert_near, example, run, seeded};
use proptest::prelude::*;

#[test]
fn a_one_metre_jump_reaches_ninety_centimetres_at_30_fps() {
    let run = example("jump", "child", "fps=30&fps2=0");
    assert_near(run.measure("delta", "apex"), 0.9, 1e-12);
    assert_near(run.measure("exact", "apex"), 1.0, 1e-12);
    assert_near(run.measure("exact", "airtime"), 2.0 * 6.0 / 18.0, 1e-12);
    assert_eq!(run.says("delta"), "0.10 m short at 30 FPS.");
}

#[test]
fn a_per_frame_jump_is_as_high_at_any_rate_but_not_as_long() {
    let [slow, fast] = [30, 120].map(|fps| run(&format!("scene=jump&tuned=60&duration=3&fps={fps}")));
    assert_eq!(slow.measure("per-frame", "apex"), fast.measure("per-frame", "apex"));
    assert_near(slow.measure("per-frame", "airtime") / fast.measure("per-frame", "airtime"), 4.0, 1e-9);
}

#[test]
fn the_ledge_can_be_reached_on_one_machine_only() {
    // Short by v·dt/2: 8.3 cm at 60 FPS and 3.5 cm at 144, against a tolerance of 5 cm.
    assert_eq!(
        run("scene=jump&fps=60&fps2=144").says("delta"),
        "Reaches the ledge at 144 FPS, but not at 60 FPS."
    );
}

#[test]
fn the_average_velocity_reaches_the_ledge_at_ordinary_rates() {
    for preset in ["hero", "child", "kangaroo"] {
        for fps in [20, 24, 30, 60, 144] {
            let run = example("jump", preset, &format!("integrator=average&fps={fps}&fps2=0"));
            assert!(run.says("delta").starts_with("Reaches the ledge"), "{preset} at {fps}");
        }
    }
}

#[test]
fn each_mistake_does_what_it_does_in_a_real_game() {
    let apex = |pairs: &str| {
        run(&format!("scene=jump&integrator=average&fps=100&duration=3&{pairs}")).measure("delta", "apex")
    };
    assert_near(apex("launch=guess"), 81.0 / 40.0, 1e-9);
    // The press falls in the frame that begins at 0.3 s, when the body is 2.1 m up.
    assert_near(apex("grounded=unchecked&press=0.305"), 2.1 + 2.5, 1e-9);
    assert_near(apex("press=0.305"), 2.5, 1e-9);
    assert_eq!(apex("landing=always&press=1.5"), 0.0);
    assert_near(apex("landing=falling&press=1.5"), 2.5, 1e-9);
    assert!(apex("launch=wrong-sign").is_nan());
    for lane in ["per-frame", "delta", "fixed"] {
        assert!(example("jump", "wrong-sign", "").says(lane).starts_with("√(-100) is not a number"));
        assert!(example("jump", "erased", "").says(lane).contains("erases"));
    }
}

#[test]
fn landing_stops_the_body_and_a_press_on_the_ground_jumps_again_in_every_lane() {
    for lane in ["per-frame", "delta", "fixed", "exact"] {
        let landed = run("scene=jump&fps=144&tuned=144&step=0.02&duration=1.4");
        assert_eq!([landed.state(lane, "x"), landed.state(lane, "v")], [0.0; 2]);
        let again = run("scene=jump&fps=144&tuned=144&step=0.02&duration=2&press=1.5");
        assert_near(again.state(lane, "x"), 2.5, 0.11);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn apexes_follow_the_known_bounds(height in 1..7, gravity in 5..40, fps in 20..300) {
        let apex = |integrator| run(&format!("scene=jump&duration=4&height={height}&gravity={gravity}&fps={fps}&integrator={integrator}")).measure("delta", "apex");
        let (height, gravity, dt) = (f64::from(height), f64::from(gravity), 1.0 / f64::from(fps));
        let between_frames = gravity * dt * dt / 8.0 + 1e-9;
        assert_near(apex("average"), height, between_frames);
        assert_near(apex("semi-implicit"), height - (2.0 * gravity * height).sqrt() * dt / 2.0, between_frames);
    }
}

#[test]
fn a_jump_that_outlasts_the_run_is_not_cleared() {
    let run = run("scene=jump&fps=10&tuned=30&duration=2");
    assert!(run.measure("per-frame", "airtime").is_nan());
    assert_eq!(run.says("per-frame"), "0.17 m short, and still in the air after 2 s at 10 FPS.");
    assert_eq!(
        example("jump", "guess", "integrator=average&height=1&fps=20").says("delta"),
        "The guess of 9 m/s gets to 2.03 m, and not to 1 m."
    );
}

#[test]
fn an_edited_jump_is_judged_by_the_ledge() {
    let rule = "double x, v = 10; void Update() { x = max(0, x + (v - 10 * dt) * dt); v -= 20 * dt; }";
    assert_eq!(
        run(&format!("scene=jump&rule.delta={rule}")).says("delta"),
        "Reaches the ledge on both machines."
    );
}
