use super::extremes;
use crate::run::Run;
use crate::run::keys::{STEP, TIMESCALE};
use crate::scene::spiral::finding::{Finding, finding};
use crate::testing::{assert_near, example, run, words};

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

#[test]
fn a_spiral_is_named_only_where_frames_were_seen_to_grow() {
    // No frame begins within the first busy stretch, and only one within the second.
    // In the third, one calm step of a second makes the busy frame after it long.
    for pairs in ["busyat=0.501&busyfor=0.001", "busyat=0.5&busyfor=0.01", "stepcost=1000"] {
        assert!(!run(&format!("scene=spiral&{pairs}")).says("catch-up").contains("Spiral"), "{pairs}");
    }
    assert!(run("scene=spiral&maxsteps=1000").says("drop-debt").starts_with("Spiral"));
    let scaled = run("scene=spiral&timescale=2&busycost=12").says("catch-up");
    assert!(scaled.starts_with("Spiral: a step every 10 ms costs 12 ms"), "{scaled}");
}

#[test]
fn a_frame_that_outlasts_the_run_is_a_freeze() {
    let run = run("scene=spiral&busycost=1000&duration=1");
    for lane in ["catch-up", "drop-debt", "keep-debt"] {
        assert_eq!(run.says(lane), "Freezes: no frame ends in the last 0.5 s of the run.");
    }
}

#[test]
fn a_rate_that_was_never_reached_is_not_held() {
    // No frame is shorter than its own cost of 30 ms.
    let says = run("scene=spiral&framecost=30&stepcost=0&busyfor=0&jitter=0.9").says("catch-up");
    assert!(says.starts_with("Sags"), "{says}");
}

#[test]
fn the_legend_holds_in_either_theme() {
    let legend = words(&run("scene=spiral").framing.axes.value_title);
    assert!(
        legend.contains("work below") && !["dark", "light", "pale"].iter().any(|word| legend.contains(word))
    );
}

#[test]
fn every_finding_agrees_with_the_run() {
    for (address, run) in extremes::runs("spiral", 150) {
        let [step, timescale] = [STEP, TIMESCALE].map(|handle| run.values.number(handle));
        let cost_of =
            |key: &str| run.values.find(key).unwrap().1.to_string().parse::<f64>().unwrap() / 1000.0;
        for lane in run.lanes.iter().filter(|lane| lane.no_evidence.is_none()) {
            let (track, found) = (&lane.tracks[0], finding(run.end(lane)));
            let (frames, last) = (&track.frames, track.last_frame());
            let lengths = || (1..=last).map(|frame| frames.length(frame));
            let slowest = lengths().fold(0.0, f64::max);
            let left = run.duration() - frames.end(last);
            // At 1 m/s, how far the body is behind the wall clock.
            let lag = |frame: usize| frames.end(frame) * timescale - track.value(frame, 0);
            let a_step = step * timescale.max(1.0) + 1e-9;
            let goes_on = left <= slowest.max(1.0 / track.fps) + 1e-6 || track.is_captured;
            let keeps_up = goes_on && (0..=last).all(|frame| lag(frame) < a_step);
            let is_true = match found {
                Finding::NoLongFrame => super::long_frame::never_came(&run, track),
                Finding::Spirals { cost, gap, longest } => {
                    ["stepcost", "busycost"].iter().any(|key| (cost_of(key) - cost).abs() < 1e-9)
                        && cost > gap - 1e-9
                        && longest > 2.0 * cost - 1e-9
                        && lengths().any(|length| (length - longest).abs() < 1e-9)
                }
                Finding::Freezes { left: said } => said == left && left > slowest,
                Finding::Drops { longest, lost } => {
                    goes_on
                        && longest == slowest
                        && lost > 0.0
                        && lag(last) - lost > -a_step
                        && (lag(last) - lost < a_step || lane.lane.id == "keep-debt")
                }
                Finding::Owes { longest, debt } => {
                    goes_on && longest == slowest && (lag(last) - debt).abs() < 1e-9 && debt > step - 1e-9
                }
                Finding::Repays { longest, debt } => {
                    goes_on
                        && longest == slowest
                        && lag(last) < step
                        && (0..=last).any(|frame| (lag(frame) - debt).abs() < 1e-9)
                }
                Finding::Holds { fps, asleep } => {
                    keeps_up && slowest < 1.0 / fps + 1e-8 && (0.0..1.0).contains(&asleep)
                }
                Finding::Sags { longest } => {
                    keeps_up
                        && longest == slowest
                        && (longest > 1.0 / track.fps || lengths().any(|length| length < longest))
                }
            };
            assert!(is_true, "{address}, {}: {found:?}", lane.lane.id);
            extremes::assert_sensible(
                &words(&crate::text::msg!(
                    "labelled",
                    label = "",
                    words = run.scene.reading(run.end(lane), track).aside
                )),
                &address,
            );
            assert!(run.measure(lane.lane.id, "behind") >= 0.0, "{address}");
        }
    }
}
