use crate::rule::Line;
use crate::scene::kit::integrate::closed_form;
use crate::testing::{assert_near, link, run, seeded, words};
use proptest::prelude::*;

const LANES: [&str; 4] = ["per-frame", "delta", "fixed", "exact"];

#[test]
fn the_beginners_rule_is_literally_x_plus_two() {
    let run = run("v0=120&accel=0&tuned=60&fps=30&fps2=60&duration=1");
    let lane = run.lane("per-frame");
    assert_eq!(lane.listing.lines, [Line::Code("x += 2;".into())]);
    assert_eq!([0, 1].map(|machine| lane.tracks[machine].state[0].1), [60.0, 120.0]);
    assert_eq!(run.says("per-frame"), "Tied to the frame rate: at 30 FPS it runs at 50% speed.");
    assert_eq!(run.says("delta"), "The same on both machines, and exact.");
}

#[test]
fn velocity_first_leads_by_half_of_a_t_dt() {
    let run = run("v0=1&accel=5&fps=4&fps2=30&step=0.1&duration=2");
    assert_near(run.measure("delta", "error"), 5.0 * 2.0 * 0.25 / 2.0, 1e-12);
    assert_eq!(run.says("delta"), "Depends on the frame rate: the machines differ by 1.08 m.");
    assert_eq!(run.says("fixed"), "The same on both machines, but 0.50 m off exact.");
}

#[test]
fn time_not_yet_simulated_is_not_counted_as_error() {
    // 7.3 FPS ends its 14th frame at 1.918 s, having run 19 steps. The twin has run 20.
    let run = run("v0=1&accel=5&fps=7.3&fps2=30&step=0.1&duration=2");
    assert_near(run.measure("fixed", "error"), 5.0 * 1.9 * 0.1 / 2.0, 1e-12);
    assert_near(run.measure("fixed", "unsimulated"), 0.1, 1e-12);
    assert!(run.says("fixed").starts_with("The same on both machines"));
}

#[test]
fn the_exact_lane_shows_what_a_clamp_loses() {
    let run = run("fps=2&duration=3&v0=1&accel=0&maxdt=1/3");
    assert_near(run.state("delta", "x"), 2.0, 1e-12);
    assert_eq!([run.state("exact", "x"), run.measure("delta", "lost")], [3.0, 1.0]);
    assert_near(run.measure("delta", "error"), 0.0, 1e-12);
    assert_eq!(run.says("delta"), "At 2 FPS the clamp costs it 1 s.");
}

#[test]
fn a_body_that_stops_dead_says_why() {
    let run = run("fps=4&v0=10&accel=0&drag=5&step=0.02");
    assert_eq!(run.state("delta", "x"), 0.0);
    assert_eq!(run.says("delta"), "Stops dead at 4 FPS: drag × dt = 1.25 wipes out all of v.");
    assert!(!run.says("fixed").contains("dead"));
}

#[test]
fn each_damping_formula_is_its_own_geometric_series() {
    for (damping, factor) in [("linear", 0.8), ("implicit", 1.0 / 1.2), ("exp", (-0.2_f64).exp())] {
        let run = run(&format!("v0=10&accel=0&drag=2&step=0.1&duration=1&damping={damping}"));
        assert_near(run.state("fixed", "v"), 10.0 * factor.powi(10), 1e-12);
    }
}

#[test]
fn the_closed_form_stays_accurate_as_drag_vanishes() {
    for power in 6..40 {
        let drag = 0.1_f64.powi(power);
        // Its Taylor series in the drag, to second order, for v₀ = 2, a = 10 and t = 5.
        let x = 135.0 - drag * (25.0 + 1250.0 / 6.0) + drag * drag * (250.0 / 6.0 + 6250.0 / 24.0);
        assert_near(closed_form(2.0, 10.0, drag, 5.0)[0], x, 1e-13);
    }
    // Both sides of the switch from the series, against the textbook form where that is still sound.
    for drag in [0.099, 0.101, 3.0_f64] {
        let (terminal, decay) = (10.0 / drag, (-drag).exp());
        let [x, v] = closed_form(2.0, 10.0, drag, 1.0);
        assert_near(x, terminal + (2.0 - terminal) * (1.0 - decay) / drag, 1e-12);
        assert_near(v, terminal + (2.0 - terminal) * decay, 1e-12);
    }
}

#[test]
fn movement_in_no_game_time_still_counts_as_area() {
    let run = run("v0=120&accel=0&tuned=60&fps=30&duration=1&timescale=0");
    assert_eq!([run.measure("per-frame", "area"), run.measure("delta", "area")], [60.0, 0.0]);
}

#[test]
fn a_run_without_a_frame_gets_a_notice() {
    let run = run("fps=1&duration=0.5");
    assert_eq!(run.track("delta").frame_count, 0);
    assert_eq!(
        words(&run.notices[0]),
        "At 1 FPS no frame ends within the duration of 0.5 s, so nothing runs."
    );
}

#[test]
fn more_than_ten_million_updates_are_refused() {
    let start = |address| link(address).setup.start().err().as_ref().map(words);
    assert!(start("fps=1000&fps2=30&duration=600&step=0.001&timescale=10").unwrap().contains("14.5 million"));
    assert_eq!(start("fps=1000&fps2=1000&duration=600&step=0.001"), None);
}

prop_compose! {
    fn any_motion()(v0 in -50..50, accel in -20..20, drag in 0..30, step in 1..60, integrator in 0..4_usize, damping in 0..3_usize) -> String {
        let (integrator, damping) = (["semi-implicit", "explicit", "average", "rk4"][integrator], ["linear", "implicit", "exp"][damping]);
        format!("v0={v0}&accel={accel}&drag={drag}/20&step={step}/300&integrator={integrator}&damping={damping}")
    }
}

prop_compose! {
    fn any_frames()(fps in 10..2000, jitter in 0..=9, seed in 0..1000, hitch in 0..8, maxdt in 0..4, timescale in 1..8) -> String {
        format!("fps={fps}/10&fps2=0&duration=3&jitter={jitter}/10&seed={seed}&hitch={hitch}/10&maxdt={maxdt}/10&timescale={timescale}/4")
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn shaded_area_equals_displacement_in_every_lane(motion in any_motion(), frames in any_frames()) {
        let run = run(&format!("{motion}&{frames}"));
        for lane in LANES {
            let moves = run.track(lane).moves();
            let rectangle = |update| (moves.span(update).end - moves.span(update).start) * crate::draw::Bars::height(moves, update);
            let x = run.state(lane, "x");
            assert_near((1..=moves.count()).map(rectangle).sum(), x, 1e-9 * x.abs().max(100.0));
            assert_near(run.measure(lane, "area"), x, 1e-9 * x.abs().max(100.0));
        }
    }

    #[test]
    fn the_fixed_lanes_states_do_not_depend_on_the_frames(motion in any_motion(), frames in any_frames()) {
        let (steady, other) = (run(&format!("{motion}&fps=50&fps2=0&duration=6")), run(&format!("{motion}&{frames}")));
        let states = |run: &crate::run::Run| {
            let steps = run.track("fixed").all_steps();
            (0..=steps.count()).map(|step| [steps.time(step), steps.value(step, 0), steps.value(step, 1)]).collect::<Vec<_>>()
        };
        prop_assert!(states(&steady).starts_with(&states(&other)));
    }

    /// Coasting against drag, where no integrator's leading error term can cancel.
    #[test]
    fn each_integrator_converges_at_its_order(v0 in 1..50, drag in 15..25) {
        for (integrator, order) in [("semi-implicit", 1.0), ("explicit", 1.0), ("average", 1.0), ("rk4", 4.0)] {
            let (v0, drag) = (f64::from(v0), f64::from(drag) / 10.0);
            let error = |fps: u32| {
                let run = run(&format!("v0={v0}&accel=0&drag={drag}&duration=1&fps={fps}&fps2=0&integrator={integrator}"));
                run.state("delta", "x") - v0 * (1.0 - (-drag).exp()) / drag
            };
            assert_near((error(100) / error(200)).log2(), order, 0.05);
        }
    }

    #[test]
    fn without_drag_the_average_is_exact_at_any_frame_times(v0 in -50..50, accel in -20..20, frames in any_frames()) {
        let run = run(&format!("v0={v0}&accel={accel}&integrator=average&{frames}"));
        let t = run.track("delta").frames.game(run.track("delta").last_frame());
        assert_near(run.state("delta", "x"), f64::from(v0) * t + f64::from(accel) * t * t / 2.0, 1e-9);
    }
}
