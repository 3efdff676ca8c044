//! Checks each finding against runs that are made afresh, at the ends of every scene's ranges.

use super::finding::{Failure, Fault, Lack, Rightness, Sameness};
use super::pace::{AT_30_FPS, AT_144_FPS};
use super::{LaneSweep, PACES, Sweep};
use crate::param::Kind;
use crate::rule::Random;
use crate::run::Run;
use crate::run::keys::TIMESCALE;
use crate::scene::SCENES;
use crate::setup::Setup;
use crate::testing::{link, words};

/// For each scene. `SWEEP_CASES` sets another number.
const CASES: usize = 4;
const MOST_UPDATES: f64 = 5000.0;

fn run_at(setup: &Setup, pace: usize) -> Run {
    let mut setup = Sweep::subject(setup);
    PACES[pace].apply(&mut setup);
    setup.start().unwrap().finish()
}

fn holds(setup: &Setup, index: usize, lane: &LaneSweep) -> bool {
    let track = |pace: usize| run_at(setup, pace).lanes.remove(index).tracks.remove(0);
    let positions = |pace: usize| {
        let track = track(pace);
        (0..=track.last_frame()).map(|frame| track.value(frame, 0)).collect::<Vec<_>>()
    };
    let outcome = |pace: usize| {
        let run = run_at(setup, pace);
        run.scene.outcome(run.end(&run.lanes[index]))
    };
    let is_sameness_true = match lane.sameness {
        Sameness::Unknown(Lack::Paused) => Sweep::subject(setup).values.number(TIMESCALE) == 0.0,
        Sameness::Unknown(Lack::TooShort) => {
            track(AT_30_FPS).frame_count < 3 || track(AT_30_FPS).step_count < 2
        }
        Sameness::Unknown(Lack::NothingMoved) => {
            positions(AT_30_FPS).windows(2).all(|pair| pair[0] == pair[1])
        }
        Sameness::Fails(Failure { fault: Fault::NotANumber, pace, .. }) => {
            track(pace).state.iter().any(|(_, value)| value.is_nan())
        }
        Sameness::Same { .. } => {
            let (slow, fast, all) = (track(AT_30_FPS), track(AT_144_FPS), positions(AT_144_FPS));
            let moved = all.iter().map(|x| (x - all[0]).abs()).fold(0.0, f64::max);
            let (a, b) = (slow.last_frame(), fast.last_frame());
            // The ends compare only at equal times, and where no input can come a frame late.
            slow.simulated(a) != fast.simulated(b)
                || !run_at(setup, AT_30_FPS).lanes[index].keys.is_empty()
                || (slow.value(a, 0) - fast.value(b, 0)).abs() <= 0.02 * moved
        }
        Sameness::Apart { paces, gap, .. } => {
            let all = paces.map(track).map(|track| {
                let moves = track.moves();
                let sizes = (0..track.names.len())
                    .flat_map(|at| (0..=moves.count()).map(move |update| moves.value(update, at).abs()));
                sizes.chain(track.state.iter().map(|(_, value)| value.abs())).fold(0.0, f64::max)
            });
            gap.size > 0.0 && gap.size <= all[0] + all[1]
        }
        Sameness::OutcomeDiffers { pace, value, usual } => value != usual && outcome(pace).value == value,
        _ => true,
    };
    let is_rightness_true = match lane.rightness {
        Rightness::FollowsClosedForm => {
            let run = run_at(setup, AT_30_FPS);
            let (lane, track) = (&run.lanes[index], &run.lanes[index].tracks[0]);
            lane.error(track, track.last_frame()).unwrap().abs() <= 1e-4 * run.framing.stage.span()
        }
        Rightness::OutcomeRight { .. } => (outcome(0).value - outcome(0).exact.unwrap()).abs() <= 1e-9,
        Rightness::OutcomeWrong { pace, .. } => Some(outcome(pace).value) != outcome(pace).exact,
        _ => true,
    };
    is_sameness_true && is_rightness_true
}

#[test]
fn every_finding_agrees_with_the_runs() {
    let cases = std::env::var("SWEEP_CASES").map_or(CASES, |count| count.parse().unwrap());
    let mut random = Random::new(30);
    for about in SCENES.iter().map(|scene| scene.about()) {
        let mut ends = Vec::new();
        for param in about.params() {
            if let Kind::Number(range) = param.kind {
                let least = if range.excludes_min { range.min + 1e-6 } else { range.min };
                ends.extend([least, range.max].map(|end| format!("{}={end}", param.key)));
            }
        }
        let mut left = cases;
        while left > 0 {
            let end = &ends[(random.next_share() * ends.len() as f64) as usize];
            let address = format!("scene={}&duration=0.5&{end}", about.id);
            let setup = link(&address).setup;
            let Ok(job) = Sweep::subject(&setup).start() else { continue };
            let (frames, steps) = job.expected_frames_and_steps();
            if frames + steps > MOST_UPDATES {
                continue;
            }
            left -= 1;
            for (index, lane) in Sweep::new(&setup).unwrap().finish().unwrap().lanes.iter().enumerate() {
                let said = format!("{} {}", words(&lane.same.evidence), words(&lane.right.evidence));
                assert!(
                    holds(&setup, index, lane) && !said.contains("NaN"),
                    "{address}, {}: {said}",
                    lane.lane.id
                );
            }
        }
    }
}
