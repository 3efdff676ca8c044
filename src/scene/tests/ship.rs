use crate::testing::{assert_near, example, run};
use std::f64::consts::SQRT_2;

const NO_KEYS: &str = "scene=ship&left=none&right=none&up=none&down=none";

#[test]
fn any_steady_change_is_rate_times_dt() {
    for fps in [15.0, 60.0] {
        let run = run(&format!("{NO_KEYS}&left=0&duration=4&tuned=30&fps={fps}"));
        for (lane, seconds) in [("delta", 4.0), ("fixed", 4.0), ("per-frame", 4.0 * fps / 30.0)] {
            for (name, expected) in [
                ("radar", 30.0 * seconds),
                ("health", 8.0 * seconds),
                ("timer", 10.0 - seconds),
                ("a", 2.5 * seconds),
            ] {
                assert_near(run.state(lane, name), expected, 1e-9);
            }
        }
    }
}

#[test]
fn thrust_acts_along_the_nose() {
    // A second's turn at 0.5 rad/s, then two of thrust. Velocity first leads ½at² by a·t·dt/2.
    let run = run(&format!("{NO_KEYS}&turn=0.5&left=0,1.001&up=1.001&drag=0&thrust=3&fps=50&duration=3"));
    let distance = 3.0 * 4.0 / 2.0 + 3.0 * 2.0 * 0.02 / 2.0;
    assert_near(run.state("delta", "p.x"), distance * 0.5_f64.cos(), 1e-9);
    assert_near(run.state("delta", "p.y"), distance * 0.5_f64.sin(), 1e-9);
}

#[test]
fn a_diagonal_is_root_two_too_fast_unless_normalised() {
    assert_near(example("ship", "walk", "").measure("delta", "fastest"), 4.0 * SQRT_2, 1e-9);
    assert_near(example("ship", "walk-normalized", "").measure("delta", "fastest"), 4.0, 1e-9);
    assert_eq!(example("ship", "walk", "").says("fixed"), "Diagonals go at 5.66 m/s instead of 4 m/s.");
}

#[test]
fn the_trails_drift_apart_unless_all_three_take_the_same_steps() {
    let demonstration = example("ship", "flight", "");
    assert!(
        demonstration.measure("per-frame", "apart") > 5.0 && demonstration.measure("delta", "apart") > 0.5
    );
    let alike = example("ship", "flight", "fps=50&tuned=50&step=0.02");
    assert!(alike.measure("per-frame", "apart") < 1e-9 && alike.measure("delta", "apart") < 1e-9);
}

#[test]
fn given_keys_on_shared_frames_the_fixed_ships_fly_one_path() {
    // A key acts on its whole frame, so at 10 FPS all happens three steps sooner than at 30.
    let run = example("ship", "two-machines", "");
    let [slow, fast] = [0, 1].map(|machine| &run.lane("fixed").tracks[machine]);
    assert!((0..=497).all(|step| {
        [1, 2].into_iter().all(|axis| slow.step_value(step, axis) == fast.step_value(step + 3, axis))
    }));
}
