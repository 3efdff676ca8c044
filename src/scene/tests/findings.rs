//! Each finding of the scenes about motion, held against the recording of its run.

use super::extremes::runs;
use crate::grade::Grade;
use crate::run::keys::{MAXDT, STEP_CAP, TIMESCALE};
use crate::run::{Moment, NoEvidence, Run};
use crate::scene::jump::verdict::{self as jump, Reach};
use crate::scene::kit::compare::{Accuracy, Finding};
use crate::scene::kit::params::{HEIGHT, TUNED};
use crate::scene::ship::verdict as ship;
use crate::scene::{fall, motion};
use crate::sim::Track;
use crate::testing::{link, run, words};

/// `holds` says whether the lane's finding is true.
fn check_all<F: std::fmt::Debug + Copy>(scene: &str, finding: fn(Moment) -> F, holds: fn(Moment, F) -> bool) {
    let (mut judged, mut wrong) = (0, Vec::new());
    for (address, run) in runs(scene, 80) {
        for lane in &run.lanes {
            let end = run.end(lane);
            if lane.no_evidence.is_some() || lane.tracks.len() < 2 {
                assert_eq!(lane.comparison.grade, Grade::Unknown, "{address}");
            }
            if lane.no_evidence.is_none() {
                judged += 1;
                if !holds(end, finding(end)) {
                    wrong.push(format!("{address}, {}: {:?}", lane.lane.id, finding(end)));
                }
            }
        }
    }
    assert!(judged > 60 && wrong.is_empty(), "{judged} judged\n{}", wrong.join("\n"));
}

fn values(track: &Track, channel: usize) -> Vec<f64> {
    (0..=track.moves().count()).map(|update| track.moves().value(update, channel)).collect()
}

fn last(track: &Track, channel: usize) -> f64 {
    track.value(track.last_frame(), channel)
}

fn near(a: f64, b: f64) -> bool {
    (a - b).abs() <= 2e-4 * a.abs().max(b.abs()) + 1e-12
}

fn on(end: Moment, fps: f64, test: impl Fn(&Track) -> bool) -> bool {
    end.lane.tracks.iter().any(|track| track.fps == fps && test(track))
}

fn has_pace(end: Moment, track: &Track, pace: f64) -> bool {
    near(pace * track.frames.end(track.last_frame()) * end.number(TUNED), track.frame_count as f64)
        && !near(pace, end.number(TIMESCALE))
}

fn is_accurate(end: Moment, accuracy: Accuracy) -> bool {
    let main = end.main();
    let exact = end.lane.solution.as_ref().unwrap()(main.simulated(main.last_frame()))[0];
    match accuracy {
        Accuracy::Exact | Accuracy::OffOnTheWay(_) => near(last(main, 0), exact),
        Accuracy::Off(error) => error != 0.0 && near(last(main, 0) - exact, error),
    }
}

fn usual_holds(end: Moment, finding: Finding) -> bool {
    let (main, twin, grade) = (end.main(), end.lane.tracks.last().unwrap(), end.lane.comparison.grade);
    let differs = matches!(grade, Grade::Slightly | Grade::Depends);
    match finding {
        Finding::NotANumber { fps } => on(end, fps, |track| last(track, 0).is_nan()),
        Finding::Diverged { fps } => on(end, fps, |track| values(track, 0).iter().any(|x| x.abs() > 1e15)),
        Finding::Random => end.lane.is_random,
        Finding::Loses(loss) => {
            on(end, loss.fps, |track| {
                near(track.frames.lost(track.last_frame()), loss.to_cap + loss.to_clamp)
            }) && (loss.to_cap == 0.0 || end.number(STEP_CAP) > 0.0)
                && (loss.to_clamp == 0.0 || end.number(MAXDT) > 0.0)
        }
        Finding::EndsApart { gap } => differs && near((last(main, 0) - last(twin, 0)).abs(), gap),
        Finding::ApartAt { gap, time } => {
            // Each machine is then between the frames around that time.
            let around = |track: &Track| {
                let frame = track.frame_at(time / end.number(TIMESCALE));
                [frame, (frame + 1).min(track.last_frame())].map(|frame| track.value(frame, 0))
            };
            let widest =
                around(main).iter().flat_map(|a| around(twin).map(|b| (a - b).abs())).fold(0.0, f64::max);
            differs && gap > 0.0 && (gap <= widest * 1.001 || main.moves_in_steps)
        }
        Finding::OtherVariableDiffers { channel, .. } => {
            differs && values(main, channel) != values(twin, channel)
        }
        Finding::Same(accuracy) => {
            grade == Grade::Same
                && near(last(main, 0), last(twin, 0))
                && accuracy.is_none_or(|accuracy| is_accurate(end, accuracy))
        }
        Finding::SameUntil { time, value, longer } => {
            let passes = |track: &Track| {
                let moves = track.moves();
                let next = (1..=moves.count()).find(|update| moves.span(*update).end >= time * (1.0 - 1e-9));
                next.is_some_and(|next| {
                    let (from, to) = (moves.value(next - 1, 0), moves.value(next, 0));
                    end.lane.is_formula || near(to, value) || (from.min(to)..=from.max(to)).contains(&value)
                })
            };
            grade == Grade::Same && longer > 0.0 && passes(main) && passes(twin)
        }
        // Without keys, nothing in these scenes happens on a frame.
        Finding::SameButShifted => grade == Grade::Same && !end.lane.keys.is_empty(),
        Finding::Alone(accuracy) => grade == Grade::Unknown && is_accurate(end, accuracy),
        Finding::Still => values(main, 0).iter().all(|x| *x == main.value(0, 0)),
        Finding::NothingToCompare => grade == Grade::Unknown && end.lane.solution.is_none(),
    }
}

#[test]
fn the_findings_on_motion_hold() {
    check_all("motion", motion::finding, |end, finding| match finding {
        motion::Finding::Unstable { share } => {
            let grows = |track: &Track| values(track, 1).iter().any(|v| v.abs() > track.value(0, 1).abs());
            share > 2.78 && end.lane.tracks.iter().any(grows)
        }
        motion::Finding::StopsDead { fps, share } => {
            share >= 1.0 && on(end, fps, |track| values(track, 1)[1..].contains(&0.0))
        }
        motion::Finding::WrongPace { fps, pace } => on(end, fps, |track| has_pace(end, track, pace)),
        motion::Finding::Usual(finding) => usual_holds(end, finding),
    });
}

#[test]
fn the_findings_in_the_sandbox_hold() {
    check_all("sandbox", crate::scene::kit::compare::finding, usual_holds);
}

#[test]
fn the_findings_on_falling_hold() {
    check_all("fall", fall::finding, |end, finding| {
        let (x, speeds) = (last(end.main(), 0), values(end.main(), 1));
        match finding {
            fall::Finding::Unstable { step, limit } => {
                step > limit && speeds.iter().any(|v| *v > end.measure(end.main(), "terminal"))
            }
            fall::Finding::FallsUpward { share } => share > 1.0 && x < 0.0,
            fall::Finding::TurnsAround { .. } => speeds.iter().any(|v| *v < 0.0),
            fall::Finding::StopsDead { .. } => speeds[1..].contains(&0.0),
            fall::Finding::AllAlike { fallen } => fallen == x && x > 0.0,
            fall::Finding::KeepsGaining { speed } => speeds.is_sorted() && speeds.last() == Some(&speed),
            fall::Finding::Nears { speed, terminal } => {
                speeds.last() == Some(&speed) && (0.0..1.3 * terminal).contains(&speed)
            }
            fall::Finding::Usual(finding) => usual_holds(end, finding),
        }
    });
}

#[test]
fn the_findings_on_jumps_hold() {
    check_all("jump", jump::finding, |end, finding| {
        let (tracks, height) = (&end.lane.tracks, end.number(HEIGHT));
        let top = |machine: usize| {
            let highest = values(&tracks[machine], 0).into_iter().fold(0.0, f64::max);
            if end.lane.is_formula { end.measure(&tracks[machine], "apex") } else { highest }
        };
        let is = |machine, reach| match reach {
            Reach::Short(short) => near(top(machine) + short, height) && short > 0.0199 * height,
            Reach::Ledge => (top(machine) / height - 1.0).abs() < 0.0201,
            Reach::TooHigh(excess) => near(top(machine), height + excess) && excess > 0.0199 * height,
        };
        match finding {
            jump::Finding::Usual(finding) => usual_holds(end, finding),
            jump::Finding::RootOfNegative => end.main().value(0, 1).is_nan(),
            jump::Finding::Erased | jump::Finding::NeverLeaves => (0..tracks.len()).all(|at| top(at) == 0.0),
            jump::Finding::StillRising { machine, apex } => {
                near(last(&tracks[machine], 0), apex) && apex < height
            }
            jump::Finding::JumpsInTheAir { apex } => apex == top(0) && !end.main().press_frames.is_empty(),
            jump::Finding::Guessed { apex } => apex == top(0) && end.main().value(0, 1) == 9.0,
            jump::Finding::StillFlying { machine, reach, .. } => {
                is(machine, reach) && last(&tracks[machine], 0) > 0.0
            }
            jump::Finding::OtherPace { machine, reach, airtime } => {
                let moves = tracks[machine].moves();
                let lands = |update| moves.time(update) == airtime && moves.value(update, 0) <= 1e-8 * height;
                is(machine, reach) && (1..=moves.count()).any(lands)
            }
            jump::Finding::OnlyOneReaches { machine } => {
                top(machine) >= 0.98 * height && top(1 - machine) < 0.98 * height
            }
            jump::Finding::OnBoth(reach) => is(0, reach) && is(1, reach),
            jump::Finding::OffOnBoth { reach, other } => is(0, reach) && near((top(1) - height).abs(), other),
            jump::Finding::OnFirst(reach) => is(0, reach),
        }
    });
}

#[test]
fn the_findings_on_ships_hold() {
    check_all("ship", ship::finding, |end, finding| {
        let (main, twin) = (end.main(), end.lane.tracks.last().unwrap());
        let (moves, fixed) = (main.moves(), end.run.track("fixed"));
        let from = |other: &Track| (last(main, 1) - last(other, 1)).hypot(last(main, 2) - last(other, 2));
        let moved = |update: usize, axis| moves.value(update, axis) != moves.value(update - 1, axis);
        let goes_diagonally = (1..=moves.count()).any(|update| moved(update, 1) && moved(update, 2));
        match finding {
            ship::Finding::Parked => [1, 2].iter().all(|axis| values(main, *axis).iter().all(|p| *p == 0.0)),
            ship::Finding::WrongPace { pace, gap } => has_pace(end, main, pace) && near(gap, from(fixed)),
            ship::Finding::FastDiagonals { .. } => goes_diagonally,
            ship::Finding::StraightWalk { .. } => !goes_diagonally,
            ship::Finding::EvenWalk { fastest } => {
                let path = values(main, 0);
                (1..path.len()).all(|at| path[at] - path[at - 1] <= fastest * moves.dt(at) * 1.001)
            }
            ship::Finding::Sliced => (1..=main.last_frame()).all(|frame| !main.steps_of(frame).is_empty()),
            ship::Finding::Loses(loss) => usual_holds(end, Finding::Loses(loss)),
            ship::Finding::KeysPartMachines { gap } => {
                near(gap, from(twin)) && main.step_count == twin.step_count
            }
            ship::Finding::MachinesEndApart { gap } => near(gap, from(twin)),
            ship::Finding::Usual(finding) => usual_holds(end, finding),
            ship::Finding::Drifts { gap } => near(gap, from(fixed)),
            ship::Finding::EqualSteps => {
                (1..=moves.count()).all(|step| moves.dt(step) == moves.dt(1))
                    && main.frames.lost(main.last_frame()) == 0.0
            }
        }
    });
}

fn sandbox(rule: &str, more: &str) -> Run {
    run(&format!("scene=sandbox&{more}&rule.custom={rule}"))
}

#[test]
fn the_four_lanes_get_their_grades() {
    let run = run("");
    let grades: Vec<_> = run.lanes.iter().map(|lane| lane.comparison.grade).collect();
    assert_eq!(grades, [Grade::Depends, Grade::Slightly, Grade::Same, Grade::Same]);
    // 13.25 m against 12.17 m.
    assert_eq!(words(&run.lane("delta").comparison.words), "differs by 8.2%");
    assert_eq!(crate::testing::run("fps=29&fps2=30").lane("per-frame").comparison.grade, Grade::Depends);
}

#[test]
fn lost_time_is_blamed_on_what_took_it() {
    // At 20 FPS, two of every three steps run.
    let capped = run("accel=0&fps=60&fps2=20&step=1/60&stepcap=2&duration=10");
    assert_eq!(capped.says("fixed"), "At 20 FPS the cap on steps costs it 3.3 s.");
    assert_eq!(capped.lane("fixed").comparison.grade, Grade::Depends);
    assert!(run("stepcap=1").says("fixed").contains("the cap on steps costs"));
    assert!(run("stepcap=1&maxdt=0.2").says("fixed").contains("the clamp and the cap"));
}

#[test]
fn machines_that_stop_at_different_times_are_compared_at_the_same_time() {
    let run = run("fps=29.97");
    assert_eq!(run.says("fixed"), "The same on both machines: 11.40 m at 1.9 s. One runs 0.1 s longer.");
    let name = crate::text::Texts::english().arg(&run.machine_name(run.track("fixed")));
    assert!(name.starts_with("29.97") && run.says("delta").contains(" at 1.97 s"));
}

#[test]
fn no_evidence_gives_no_verdict() {
    for (address, reason) in [
        ("duration=0.001", NoEvidence::NoFrame),
        ("timescale=0", NoEvidence::Paused { moves: false }),
        ("step=0.5&duration=0.3", NoEvidence::NoStep),
        ("v0=0&accel=0", NoEvidence::Still),
        ("rule.fixed=double x; void Update() { x = ; }", NoEvidence::BrokenRule),
    ] {
        let run = link(address).setup.start().unwrap().finish();
        let lane = run.lane("fixed");
        assert_eq!((lane.no_evidence, lane.comparison.grade), (Some(reason), Grade::Unknown), "{address}");
        assert_eq!(lane.verdict, reason.sentence());
    }
}

#[test]
fn odd_runs_are_called_what_they_are() {
    assert!(run("scene=ship&engine=unreal&jitter=0.5").says("fixed").ends_with("not fixed."));
    assert_eq!(
        run("scene=fall&step=0.5").says("sheet"),
        "Unstable: a step of 0.5 s is past this body’s limit of 0.106 s."
    );
    assert!(sandbox("double x; void Update() { x = sqrt(-1); }", "").says("custom").contains("not a number"));
    assert!(
        sandbox("double x = 1; void Update() { x *= 1e9; }", "").says("custom").contains("without bound")
    );
}

#[test]
fn all_that_can_be_seen_is_judged_by_the_distance_moved() {
    let both = sandbox("double x, y; void Update() { x += 0.5; y += 2 * dt; }", "watch=y");
    assert_eq!(both.says("custom"), "Depends on the frame rate: x differs by up to 50.");
    let far = sandbox("double x = 1e9; void Update() { x += 0.001; }", "");
    assert_eq!(far.lane("custom").comparison.grade, Grade::Depends);
    let scratch = "double x, d, rate, acc; int frames; void Update() { d = dt; rate = 1 / dt; frames += 1; \
                   acc += dt; if (acc >= 0.27) acc = 0; x += 5 * d; }";
    for more in ["", "jitter=0.5", "hitch=0.4"] {
        assert_eq!(sandbox(scratch, more).lane("custom").comparison.grade, Grade::Same, "{more}");
    }
}
