use super::extremes;
use super::long_frame::never_came;
use crate::run::Run;
use crate::run::keys::{MAXDT, STEP, STEP_CAP, TIMESCALE};
use crate::scene::engines::finding::{Finding, finding};
use crate::testing::{assert_near, example, link, run, seeded, words};
use bevy_app::{App, FixedUpdate};
use bevy_ecs::prelude::{ResMut, Resource};
use bevy_time::{Fixed, Time, TimePlugin, TimeUpdateStrategy, Virtual};
use proptest::prelude::*;
use std::time::Duration;

const COUNTER: &str = "double x; int steps; double game; double physics;
    void Update() { game += dt; x = game; }
    void FixedUpdate() { steps++; physics += dt; }";

fn sandbox(pairs: &str, rule: &str) -> Run {
    let mut setup = link(&format!("scene=sandbox&fps2=0&{pairs}")).setup;
    setup.rules.insert("custom", rule.into());
    setup.start().unwrap().finish()
}

#[derive(Resource, Default)]
struct Steps(usize);

proptest! {
    #![proptest_config(seeded(12))]

    /// Whole microseconds, so that Bevy's rounding of a scaled delta to nanoseconds loses nothing.
    #[test]
    fn the_bevy_preset_agrees_with_bevy_in_every_frame(
        micros in prop::collection::vec(prop_oneof![8 => 1000_u64..40_000, 1 => 200_000_u64..900_000, 1 => Just(15_625)], 50..200),
        speed in prop::sample::select(vec![1.0, 0.5, 2.0, 0.25]),
    ) {
        let frames: Vec<_> = micros.iter().map(|time| format!("{time}e-3")).collect();
        let ours = sandbox(&format!("engine=bevy&duration=600&timescale={speed}&frames={}", frames.join(",")), COUNTER);
        let track = ours.track("custom");
        prop_assert_eq!(track.last_frame(), micros.len());

        let mut bevy = App::new();
        bevy.add_plugins(TimePlugin).init_resource::<Steps>().add_systems(FixedUpdate, |mut steps: ResMut<Steps>| steps.0 += 1);
        bevy.world_mut().resource_mut::<Time<Virtual>>().set_relative_speed_f64(speed);
        // Its first update only starts the clock.
        bevy.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO)).update();
        for (frame, time) in (1..track.frames.len()).zip(&micros) {
            bevy.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_micros(*time))).update();
            let world = bevy.world();
            prop_assert_eq!(track.frames.steps(frame), world.resource::<Steps>().0);
            assert_near(track.frames.delta(frame), world.resource::<Time<Virtual>>().delta_secs_f64(), 1e-12);
            assert_near(track.frames.game(frame) - track.steps.time(track.frames.steps(frame)), world.resource::<Time<Fixed>>().overstep().as_secs_f64(), 1e-12);
        }
    }

    #[test]
    fn godot_shows_each_press_to_exactly_one_step(fps in 11_u32..300, seed in 1_u32..99) {
        let rule = "int seen; void FixedUpdate() { if (pressed) seen++; }";
        let ran = sandbox(&format!("engine=godot&fps={fps}&jitter=0.5&seed={seed}&press=0.31,0.72,1.185"), rule);
        prop_assert_eq!(ran.state("custom", "seen"), 3.0);
    }

    #[test]
    fn game_time_and_lost_time_add_up_to_the_wall_clock(fps in 2_u32..200, hitch in 0_u32..15, scale in 0_u32..8) {
        let ran = run(&format!("scene=engines&engine=libgdx&fps={fps}&jitter=0.4&hitch={hitch}/10&timescale={scale}/4&duration=3"));
        for frames in ran.lanes.iter().map(|lane| &lane.tracks[0].frames) {
            for frame in 0..frames.len() {
                assert_near(frames.game(frame) + frames.lost(frame), frames.end(frame) * f64::from(scale) / 4.0, 1e-9);
            }
        }
    }
}

/// From "Handling variation in time": a frame of 1.016 s has a delta of 0.333, and takes the time from 0.107 to 0.440.
#[test]
fn the_example_in_unitys_manual() {
    let ran = sandbox("engine=unity&frames=17,18,18,18,18,18,1016,17", COUNTER);
    let frames = &ran.track("custom").frames;
    for (found, stated) in [
        (frames.game(6), 0.107),
        (frames.delta(7), 0.333),
        (frames.game(7), 0.440),
        (frames.end(7) - frames.end(6), 1.016),
    ] {
        assert_near(found, stated, 0.0005);
    }
}

#[test]
fn each_engine_spends_a_long_frame_in_its_own_way() {
    // One frame of 0.5 s at half speed: steps, the delta, and what the steps cover.
    for (engine, steps, game, physics) in [
        ("plain&step=0.02", 12.0, 0.25, 0.24),
        ("unity", 8.0, 1.0 / 6.0, 0.16),
        ("bevy", 8.0, 0.125, 0.125),
        ("godot", 8.0, (0.5 - 22.0 / 60.0) / 2.0, 8.0 / 120.0),
        ("unreal", 1.0, 0.2, 1.0 / 30.0),
        ("unreal&maxdt=0", 1.0, 0.25, 1.0 / 30.0),
        ("unreal-substep", 6.0, 0.2, 0.1),
        ("apparatus&step=0.02", 13.0, 0.25, 0.26),
        ("libgdx&step=0.02", 6.0, 0.25, 0.12),
        ("unity&maxdt=0.1&step=0.01", 5.0, 0.05, 0.05),
        ("godot&stepcap=0", 30.0, 0.25, 0.25),
    ] {
        let ran = sandbox(&format!("fps=2&duration=0.5&timescale=0.5&engine={engine}"), COUNTER);
        assert_eq!(ran.state("custom", "steps"), steps, "{engine}");
        assert_near(ran.state("custom", "game"), game, 1e-12);
        assert_near(ran.state("custom", "physics"), physics, 1e-12);
    }
}

#[test]
fn a_paused_godot_still_steps_and_unreal_ticks_before_its_physics() {
    let paused = sandbox("engine=godot&fps=60&duration=1&timescale=0", COUNTER);
    assert_eq!(["steps", "physics"].map(|name| paused.state("custom", name)), [60.0, 0.0]);
    let rule = "int last; void Update() { last = 1; } void FixedUpdate() { last = 2; }";
    let last = |engine: &str| sandbox(&format!("engine={engine}&fps=10"), rule).state("custom", "last");
    assert_eq!(
        ["unity", "godot", "apparatus", "unreal", "unreal-substep"].map(last),
        [1.0, 1.0, 1.0, 2.0, 2.0]
    );
}

#[test]
fn a_scenes_fixed_lane_moves_by_the_real_length_of_each_step() {
    for engine in ["unreal", "unreal-substep", "godot&timescale=0.5"] {
        let ran = run(&format!("v0=3&accel=0&fps=50&duration=2&engine={engine}"));
        assert_near(ran.state("fixed", "x"), ran.state("exact", "x"), 1e-9);
    }
}

#[test]
fn a_written_link_keeps_an_engines_numbers_and_a_change_of_engine_brings_its_defaults() {
    let unity = link("engine=unity&step=0.01");
    assert!(link(&unity.write()) == unity);
    let values = unity.changed("engine=godot").0.setup.values;
    assert_eq!([STEP, MAXDT, STEP_CAP].map(|handle| values.ratio(handle).to_string()), ["1/60", "0", "8"]);
}

#[test]
fn the_scene_says_what_each_engine_loses_to_a_stall() {
    let ran = example("engines", "stall", "");
    // Godot keeps the 8 steps that it runs, and Unreal's physics one step of 1/30 s.
    for (lane, kept) in [
        ("unity", 1.0 / 3.0),
        ("bevy", 0.25),
        ("godot", 8.0 / 60.0),
        ("unreal", 1.0 / 30.0),
        ("unreal-substep", 0.1),
        ("chosen", 1.0),
    ] {
        assert_near(ran.measure(lane, "lost"), 1.0 - kept, 1e-9);
    }
    assert_eq!(ran.says("unity"), "Loses 0.667 s for good. No delta was over 0.333 s.");
    assert_eq!(ran.says("unreal"), "Physics loses 0.967 s, yet the delta goes up to 0.4 s.");
}

#[test]
fn real_frames_drive_one_machine_and_end_the_run() {
    let ran = run("v0=1&accel=0&frames=100,250,50&fps2=10&duration=2");
    assert_eq!(ran.lane("delta").tracks.iter().map(|track| track.frame_count).collect::<Vec<_>>(), [3, 4]);
    assert_near(ran.state("delta", "x"), 0.4, 1e-12);
}

#[test]
fn a_long_frame_that_never_came_gives_no_verdict() {
    let ran = run("scene=engines&hitch=2");
    for lane in ["unity", "godot", "unreal", "bevy"] {
        assert_eq!(ran.says(lane), "No verdict: the long frame would end after the run.");
    }
}

#[test]
fn only_examples_with_a_long_frame_ask_about_one() {
    for (preset, has_one) in
        [("stall", true), ("slow-motion", true), ("slow-machine", false), ("fast-machine", false)]
    {
        let ran = example("engines", preset, "");
        assert_eq!(words(&ran.scene.question(&ran.values)).contains("long frame"), has_one, "{preset}");
    }
}

#[test]
fn a_verdict_names_its_machine_where_the_other_fares_worse() {
    let ran = run("scene=engines&hitch=0&fps2=2");
    assert_eq!(ran.says("unity"), "50 FPS: Loses no time, with up to 1 step in a frame.");
    // Each of the twin's frames keeps 1/3 s of its 1/2 s.
    assert_near(ran.lane("unity").comparison.share.unwrap(), 1.0 / 3.0, 1e-9);
}

#[test]
fn every_finding_agrees_with_the_run() {
    for (address, run) in extremes::runs("engines", 80) {
        for lane in run.lanes.iter().filter(|lane| lane.no_evidence.is_none()) {
            let (track, found) = (&lane.tracks[0], finding(run.end(lane)));
            let frames = || 1..track.frames.len();
            let wall = track.frames.end(track.last_frame()) * run.values.number(TIMESCALE);
            let deltas: f64 = frames().map(|frame| track.frames.delta(frame)).sum();
            let longest = frames().map(|frame| track.frames.delta(frame)).fold(0.0, f64::max);
            let steps = || frames().map(|frame| track.steps_of(frame).len() as u64);
            // At 1 m/s the body is short of the wall clock by what is lost, and by at most a step.
            let short = wall - track.value(track.last_frame(), 0);
            let step = (1..track.steps.len()).map(|step| track.steps.dt(step)).fold(0.0, f64::max);
            let has_lost = |lost: f64| (short - lost).abs() <= step + 1e-9;
            let keeps_all = (wall - deltas).abs() < 1e-9 && has_lost(0.0);
            let is_true = match found {
                Finding::NoLongFrame => true,
                Finding::PhysicsLoses { lost, longest_delta } => {
                    has_lost(lost) && lost > wall - deltas && longest_delta == longest
                }
                Finding::Loses { lost, longest_delta } => {
                    lost > 0.0
                        && has_lost(lost)
                        && (wall - deltas - lost).abs() < 1e-9
                        && longest_delta == longest
                }
                Finding::Idles { idle, frames } => {
                    keeps_all
                        && idle == steps().filter(|count| *count == 0).count() as u64
                        && frames == track.frame_count
                }
                Finding::KeepsUp { most_steps } => {
                    keeps_all && steps().min() > Some(0) && steps().max() == Some(most_steps)
                }
            };
            assert!(is_true, "{address}, {}: {found:?}", lane.lane.id);
            assert_eq!(found == Finding::NoLongFrame, never_came(&run, track), "{address}");
        }
    }
}
