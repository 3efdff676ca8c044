use crate::testing::{assert_near, example, link, run};

#[test]
fn a_summed_32_bit_clock_drifts_by_seconds_in_an_hour() {
    let run = example("precision", "one-hour", "");
    let drifts = |lane| [0, 1].map(|machine| run.lane(lane).measures[machine][0].1);
    for (found, (fps, published)) in drifts("float-clock").into_iter().zip([(60, -2.8), (144, -20.9)]) {
        let summed =
            (0..3600 * fps).fold(0.0_f32, |clock, _| (f64::from(clock) + 1.0 / f64::from(fps)) as f32);
        assert_eq!(found, f64::from(summed) - 3600.0);
        assert_near(found, published, 0.05);
    }
    assert_eq!(drifts("exact-clock"), [0.0; 2]);
    // A position stays small, so each sum is off by at most 2⁻²² m, which is 5 × 2⁻²² s at 0.2 m/s.
    assert!(drifts("summed")[0] != 0.0 && drifts("summed")[0].abs() < 216_000.0 * 5.0 / 4_194_304.0);
}

#[test]
fn every_frame_runs_but_only_snapshots_are_kept() {
    let run = run("scene=precision&duration=1000&fps=60&fps2=0&speed=0.2");
    let track = run.track("summed");
    assert_eq!((track.frame_count, track.last_frame(), track.frame_number(3)), (60_000, 10, 18_000));
    assert_eq!(run.state("summed", "turns"), 20.0);
}

#[test]
fn the_clock_stops_when_dt_is_less_than_half_its_last_place() {
    // From 2¹⁷ s a float's last place is 1/64 s, and 1/144 is less than half of that.
    let mut setup = link("scene=precision&duration=1000&fps=144&fps2=0").setup;
    setup.rules.insert("float-clock", "double x; float t = 131000; void Update() { t += dt; }".into());
    assert_eq!(setup.start().unwrap().finish().state("float-clock", "t"), 131_072.0);
}

#[test]
fn two_days_are_allowed_at_ordinary_rates_but_not_at_the_highest() {
    assert!(link("scene=precision&duration=172800").setup.start().is_ok());
    assert!(link("scene=precision&duration=172800&fps=1000").setup.start().is_err());
}
