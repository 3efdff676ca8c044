use crate::testing::{assert_near, example, run};

#[test]
fn real_bodies_part_and_near_their_terminal_velocities() {
    // √(2mg/(ρ·cd·A)), worked out apart from the code: 2.7 g and 263 g on 12.57 cm², 4.99 g on 623.7 cm².
    let run = run("scene=fall&duration=100");
    for (lane, terminal) in [("ping-pong", 8.382), ("steel", 82.74), ("sheet", 1.044)] {
        assert_near(run.measure(lane, "terminal"), terminal, terminal * 5e-4);
        assert_near(run.state(lane, "v"), terminal, terminal * 5e-4);
    }
}

#[test]
fn each_body_converges_on_its_closed_form() {
    for lane in ["game", "ping-pong", "steel", "sheet"] {
        let [coarse, fine] =
            ["0.002", "0.001"].map(|step| run(&format!("scene=fall&step={step}")).measure(lane, "error"));
        assert!(fine.abs() < 0.011, "{lane}");
        assert_near(coarse / fine, 2.0, 0.02);
    }
}

#[test]
fn each_formula_settles_at_its_own_fixed_point() {
    let run = example("fall", "formulas", "duration=20");
    // v = (v + g·h)·f has the solution g·h·f/(1 − f).
    for (lane, factor) in
        [("linear", 0.6), ("unclamped", 0.6), ("implicit", 1.0 / 1.4), ("exp", (-0.4_f64).exp())]
    {
        assert_near(run.state(lane, "v"), 0.981 * factor / (1.0 - factor), 1e-9);
    }
    assert_near(run.state("implicit", "v"), 9.81 / 4.0, 1e-9);
}

#[test]
fn the_unclamped_formula_reverses_the_body_once_drag_times_step_passes_one() {
    let run = example("fall", "reversed", "");
    assert!(
        run.state("unclamped", "x") < 0.0 && run.state("linear", "x") == 0.0 && run.state("exp", "x") > 0.0
    );
    assert_eq!(run.says("unclamped"), "Falls upward: drag × step = 1.5 turns v around.");
    assert!(example("fall", "reversed", "drag=9.5").state("unclamped", "x") > 0.0);
}
