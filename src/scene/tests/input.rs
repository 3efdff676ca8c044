use super::extremes;
use crate::grade::Grade;
use crate::run::Run;
use crate::scene::input::finding::{Finding, finding};
use crate::testing::{assert_near, example, link, run, seeded};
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

#[test]
fn presses_that_cannot_be_counted_give_no_verdict() {
    let mut setup = link("scene=input").setup;
    setup.rules.insert("in-update", "double x; void Update() { if (pressed) x += 1; }".into());
    let edited = setup.start().unwrap().finish();
    assert_eq!(finding(edited.end(edited.lane("in-update"))), Finding::NoCounter);
    assert_eq!(edited.measure("in-update", "lost"), 0.0);
    // The latch is set in the last frame, after its steps.
    let late = run("scene=input&fps2=0&press=5.99");
    assert_eq!(finding(late.end(late.lane("latched"))), Finding::Unsettled);
}

#[test]
fn machines_are_compared_by_what_became_of_the_presses() {
    let run = run("scene=input");
    let grades = ["in-update", "in-fixed", "latched"].map(|lane| run.lane(lane).comparison.grade);
    assert_eq!(grades, [Grade::Same, Grade::Depends, Grade::Same]);
}

#[test]
fn a_run_without_a_press_asks_for_one() {
    // The first press comes at 0.31 s.
    for lane in &run("scene=input&duration=0.3").lanes {
        assert_eq!(lane.verdict, crate::text::msg!("input-no-press"));
        assert_eq!(lane.comparison.grade, Grade::Unknown);
    }
}

#[test]
fn every_finding_agrees_with_the_run() {
    for (address, run) in extremes::runs("input", 40) {
        for lane in run.lanes.iter().filter(|lane| lane.no_evidence.is_none()) {
            let (tracks, found) = (&lane.tracks, finding(run.end(lane)));
            // The rule's own count, against the presses that arrived. The last may still be waiting.
            let seen = |machine: usize| tracks[machine].value(tracks[machine].last_frame(), 2) as usize;
            let arrived = |machine: usize| tracks[machine].press_frames.len();
            let is_held = address.contains("read=held");
            let is_true = match &found {
                Finding::NoCounter => lane.is_edited,
                Finding::NoPress => (0..tracks.len()).all(|machine| arrived(machine) == 0),
                Finding::Unsettled => {
                    (0..tracks.len()).all(|machine| seen(machine) == 0 && arrived(machine) <= 1)
                }
                Finding::AllSeen { count, machine } => {
                    let is_all = |machine| {
                        arrived(machine) <= count + 1
                            && (seen(machine) == *count || (is_held && seen(machine) > *count))
                    };
                    *count > 0 && machine.map_or_else(|| (0..tracks.len()).all(is_all), is_all)
                }
                Finding::Faults(faults) => faults.iter().all(|fault| {
                    let (seen, arrived) = (seen(fault.machine), arrived(fault.machine));
                    let least = (arrived + fault.doubled).saturating_sub(fault.lost + 1);
                    fault.lost + fault.doubled <= arrived
                        && seen >= least
                        && (fault.doubled > 0 || is_held || seen + fault.lost <= arrived)
                }),
            };
            assert!(is_true, "{address}, {}: {found:?}", lane.lane.id);
        }
    }
}
