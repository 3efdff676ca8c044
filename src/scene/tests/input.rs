use crate::run::Run;
use crate::testing::{assert_near, example, run, seeded};
use proptest::prelude::*;

/// One press in the middle of every `gap`th frame. With a gap that shares no factor with the frames'
/// cycle, each place in that cycle is pressed equally often.
fn pressing(fps: u32, gap: u32, count: u32) -> Run {
    let presses: Vec<String> = (0..count).map(|n| format!("{}/{}", 2 * n * gap + 1, 2 * fps)).collect();
    run(&format!(
        "scene=input&fps={fps}&fps2=0&step=0.02&duration={}&press={}",
        count * gap / fps + 1,
        presses.join(",")
    ))
}

#[test]
fn a_fast_build_loses_the_presses_of_frames_without_a_step() {
    let run = pressing(144, 25, 144);
    assert_near(run.measure("in-fixed", "lost") / 144.0, 1.0 - 50.0 / 144.0, 1e-12);
    assert_eq!(run.measure("in-fixed", "doubled"), 0.0);
}

#[test]
fn a_slow_editor_doubles_the_presses_of_frames_with_two_steps() {
    let run = pressing(30, 7, 90);
    assert_near(run.measure("in-fixed", "doubled") / 90.0, 50.0 / 30.0 - 1.0, 1e-12);
    assert_eq!(run.measure("in-fixed", "lost"), 0.0);
}

#[test]
fn a_doubled_kick_jumps_about_four_times_as_high() {
    let run = example("input", "slow-editor", "");
    // v²/2g, less v·step/2 for taking velocity first. The second kick comes a step after the first.
    assert_near(run.measure("in-update", "apex"), 0.4 - 0.04, 1e-6);
    assert_near(run.measure("in-fixed", "apex"), 3.6 * 0.02 + 7.6 * 7.6 / 40.0 - 7.6 * 0.01, 1e-6);
}

#[test]
fn the_examples_show_their_faults() {
    assert!(example("input", "slow-editor", "").measure("in-fixed", "doubled") >= 3.0);
    assert!(example("input", "fast-build", "").measure("in-fixed", "lost") >= 3.0);
}

#[test]
fn a_held_key_works_in_either_loop() {
    for (fps, lane) in
        [30, 144].into_iter().flat_map(|fps| ["in-update", "in-fixed", "latched"].map(|lane| (fps, lane)))
    {
        let run = example("input", "held-key", &format!("fps={fps}"));
        assert_eq!(run.measure(lane, "once"), 6.0, "{lane} at {fps}");
        // 40 m/s² net for 0.1 s lifts it 0.2 m and leaves it 4 m/s, which is 0.4 m more.
        assert_near(run.measure(lane, "apex"), 0.6, 0.25);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn update_and_the_latch_see_every_press_once(fps in 10..400, step in 1..50, seed in 0..100) {
        let run = run(&format!("scene=input&fps={fps}&step={step}/1000&jitter=0.5&seed={seed}"));
        for lane in ["in-update", "latched"] {
            prop_assert_eq!([run.measure(lane, "once"), run.state(lane, "seen")], [6.0; 2]);
        }
    }
}
