use crate::run::Run;
use crate::testing::{assert_near, example, run};

fn milliseconds(run: &Run, lane: &str) -> Vec<u32> {
    let frames = &run.track(lane).frames;
    (1..frames.len()).map(|frame| (frames.length(frame) * 1000.0).round() as u32).collect()
}

#[test]
fn a_step_that_costs_more_than_it_covers_makes_frames_grow_without_end() {
    let run = run("scene=spiral&step=0.02&busycost=25&framecost=5&busyat=0&busyfor=60&cap=off&duration=20");
    assert_eq!(milliseconds(&run, "catch-up")[..8], [30, 30, 55, 55, 80, 105, 130, 180]);
    assert!(run.measure("catch-up", "longest") > 3.0);
    // Three steps make a frame of 80 ms that simulates 60.
    for lane in ["drop-debt", "keep-debt"] {
        assert_near(run.measure(lane, "longest"), 0.08, 1e-9);
        assert_near(run.state(lane, "x") / 20.0, 0.75, 0.005);
    }
}

#[test]
fn under_a_bearable_load_the_rate_sags_to_what_the_steps_leave_over() {
    // Steps take 17/20 of the time, and frames of 5 ms share the rest: 30 a second.
    let run = run("scene=spiral&busycost=17&busyat=0&busyfor=60&duration=20");
    assert_near(run.track("catch-up").frame_count as f64 / 20.0, 30.0, 0.2);
    assert_near(run.state("catch-up", "x"), 20.0, 0.06);
}

#[test]
fn a_cap_sleeps_away_what_the_work_leaves() {
    // 60 frames of 5 ms and 50 steps of 6 ms are 0.6 s of work in every second.
    let capped = run("scene=spiral&busyfor=0&duration=10");
    assert_eq!(
        (capped.track("catch-up").frame_count, capped.says("catch-up").as_str()),
        (600, "Holds 60 FPS, and sleeps 40% of the time.")
    );
    assert_near(
        run("scene=spiral&busyfor=0&duration=10&cap=off").track("catch-up").frame_count as f64,
        1400.0,
        2.0,
    );
}

#[test]
fn a_dropped_debt_is_lost_and_a_kept_one_is_fast_forwarded() {
    let run = example("spiral", "spiral", "");
    // A quarter of the 1.5 busy seconds, less the frames that it takes to reach the limit.
    assert_near(run.measure("drop-debt", "lost"), 0.35, 0.04);
    assert_near(run.measure("keep-debt", "largest_debt"), 0.35, 0.04);
    assert_near(run.state("drop-debt", "x"), 3.0 - run.measure("drop-debt", "lost"), 0.04);
    assert_near(run.state("keep-debt", "x"), 3.0, 0.04);
    assert!(run.says("catch-up").starts_with("Spiral") && run.says("keep-debt").contains("fast-forwards"));
}
