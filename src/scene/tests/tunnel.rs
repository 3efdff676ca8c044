use super::extremes;
use super::long_frame::never_came;
use crate::grade::Grade;
use crate::run::Run;
use crate::run::keys::TIMESCALE;
use crate::scene::kit::params::GRAVITY;
use crate::scene::tunnel::THICKNESS;
use crate::scene::tunnel::finding::{Finding, finding};
use crate::testing::{assert_near, example, link, run, seeded};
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

#[test]
fn a_long_frame_that_never_came_gives_no_verdict() {
    assert_eq!(
        run("scene=tunnel&hitch=1.5").says("variable"),
        "No verdict: the long frame would end after the run."
    );
}

#[test]
fn the_clamped_lane_keeps_its_own_loop_under_every_engine() {
    for pairs in ["engine=libgdx&maxdt=1/30", "engine=godot&maxdt=1/30&step=0.001", "stepcap=1"] {
        assert_near(
            run(&format!("scene=tunnel&{pairs}")).measure("clamped", "lost"),
            0.3 - 1.0 / 30.0,
            1e-12,
        );
    }
}

#[test]
fn a_move_close_to_the_floors_thickness_is_shown_with_enough_digits() {
    let says = |throw: &str| {
        run(&format!("scene=tunnel&hitch=0&gravity=1e-9&fps=10&height=0.001&thickness=1.02&throw={throw}"))
            .says("variable")
    };
    assert_eq!(says("10.4"), "Falls through: one move of 1.04 m skips the 1.02 m floor.");
    assert_eq!(says("10.18"), "Holds: a move of 1.018 m cannot skip the 1.02 m floor.");
}

#[test]
fn a_rule_with_no_floor_sinks_and_skips_nothing() {
    let mut setup = link("scene=tunnel&hitch=0").setup;
    setup.rules.insert("variable", "double x = 1; void Update() { x -= 2 * dt; }".into());
    assert!(setup.start().unwrap().finish().says("variable").starts_with("Sinks"));
}

#[test]
fn machines_are_compared_by_whether_the_floor_holds() {
    // Moves of 2 m from 3 m up end at -1 m, and moves of 0.2 m cannot skip 0.4 m.
    let run = run("scene=tunnel&hitch=0&gravity=1e-9&throw=20&height=3&fps=10&fps2=100&step=0.01");
    assert_eq!(run.says("variable"), "Falls through at 10 FPS only, in one move of 2 m.");
    assert_eq!(
        ["variable", "fixed"].map(|lane| run.lane(lane).comparison.grade),
        [Grade::Depends, Grade::Same]
    );
}

#[test]
fn every_finding_agrees_with_the_run() {
    for (address, run) in extremes::runs("tunnel", 120) {
        let [thickness, gravity] = [THICKNESS, GRAVITY].map(|handle| run.values.number(handle));
        for lane in run.lanes.iter().filter(|lane| lane.no_evidence.is_none()) {
            let (tracks, found) = (&lane.tracks, finding(run.end(lane)));
            let fell = |machine: usize| tracks[machine].value(tracks[machine].last_frame(), 0) <= -thickness;
            // Each move that began above the floor's top and would end under it, from the rule's own equations.
            let longest = |machine: usize| {
                let (moves, mut longest) = (tracks[machine].moves(), 0.0_f64);
                for update in 1..=moves.count() {
                    let (x, v, dt) =
                        (moves.value(update - 1, 0), moves.value(update - 1, 1), moves.dt(update));
                    let down = (gravity * dt - v) * dt;
                    if x >= 0.0 && down >= x {
                        longest = longest.max(down);
                    }
                }
                longest
            };
            let is_near = |a: f64, b: f64| (a - b).abs() <= 1e-9 * (1.0 + b);
            let is_missed = tracks.iter().any(|track| never_came(&run, track));
            let none_fell = !(0..tracks.len()).any(fell);
            let held = none_fell && !is_missed;
            let all_short = (0..tracks.len()).all(|machine| longest(machine) < thickness);
            let is_swept = address.contains("collision=swept");
            let is_true = match found {
                Finding::NoLongFrame => none_fell && is_missed,
                Finding::NotThere => held && (0..tracks.len()).all(|machine| longest(machine) == 0.0),
                Finding::Falls { machine, moved } => {
                    fell(machine) && moved >= thickness && moved <= longest(machine) + 1e-6
                }
                Finding::FallsOnOne { machine, moved } => {
                    fell(machine) && moved >= thickness && !fell(1 - machine) && longest(1 - machine) > 0.0
                }
                Finding::Swept { machine, moved } => {
                    held && is_swept && !all_short && is_near(moved, longest(machine))
                }
                Finding::Lucky { machine, moved } => {
                    held && !is_swept && !all_short && is_near(moved, longest(machine))
                }
                Finding::Holds { machine, moved } => held && all_short && is_near(moved, longest(machine)),
                Finding::Slowed { machine, lost } => {
                    let frames = &tracks[machine].frames;
                    let deltas: f64 = (1..frames.len()).map(|frame| frames.delta(frame)).sum();
                    let wall = frames.end(frames.len() - 1) * run.values.number(TIMESCALE);
                    held && all_short && lane.lane.id == "clamped" && is_near(lost, wall - deltas)
                }
                Finding::Sinks { .. } | Finding::StaysAbove => lane.is_edited,
            };
            assert!(is_true, "{address}, {}: {found:?}", lane.lane.id);
        }
    }
}
