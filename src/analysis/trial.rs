//! Tries a cure in other situations than its bug's own, so that to match the goal's numbers is not enough.

use super::pace::{AT_144_FPS, PACES};
use crate::param::Ratio;
use crate::rule::{Callback, Machine, Program, Random, Slot};
use crate::run::CUSTOM_LANE;
use crate::run::keys::{HITCH, HITCH_AT};
use crate::scene::Bug;
use crate::setup::Setup;
use std::rc::Rc;

const DELTA: f64 = 0.01;
const FRAMES: u32 = 50;
const PUSH_AFTER: u32 = 25;
const PUSH: f64 = 8.0;

/// Whether a variable carries on from the rule's state: a push to one of the things that the rule keeps must move it.
/// `x = 100 * time` snaps back, as it would after a wall or a teleport. A clock of the rule's own is not pushed.
pub fn follows_state(program: &Program, name: &str) -> bool {
    let Some(watched) = program.variable(name) else { return false };
    let program = Rc::new(program.clone());
    let unpushed = values_after_push(&program, watched, None);
    let mut kept = program.variables().iter().map(|(_, slot)| *slot).filter(|slot| program.changes(*slot));
    kept.any(|slot| values_after_push(&program, watched, Some(slot)) != unpushed)
}

fn values_after_push(program: &Rc<Program>, watched: Slot, pushed: Option<Slot>) -> Option<Vec<u64>> {
    let mut machine = Machine::new(program.clone(), Random::new(0));
    machine.set(Program::STEP, DELTA);
    machine.start().ok()?;
    let mut values = Vec::new();
    for frame in 1..=FRAMES {
        let time = DELTA * f64::from(frame);
        for callback in [Callback::FixedUpdate, Callback::Update] {
            machine.call(callback, DELTA, time).ok()?;
        }
        values.push(machine.get(watched).to_bits());
        if let (PUSH_AFTER, Some(slot)) = (frame, pushed)
            && (machine.get(slot) - time).abs() > 1e-5
        {
            machine.set(slot, machine.get(slot) + PUSH);
        }
    }
    Some(values)
}

/// Whether the rule ends within the tolerance of the goal of the bug's trial. True if it has none.
/// It runs at 144 FPS, as the bugs are tuned to be right at 60.
pub fn passes(bug: &Bug, setup: &Setup, name: &str) -> bool {
    let Some(trial) = &bug.trial else { return true };
    let miss = || {
        let mut setup = setup.clone();
        PACES[AT_144_FPS].apply(&mut setup);
        if let Some(hitch) = trial.hitch {
            for (key, seconds) in [HITCH_AT, HITCH].into_iter().zip(hitch) {
                setup.values.set_number(key, Ratio::new((seconds * 1000.0).round() as i128, 1000));
            }
        }
        if let Some((function, body)) = &trial.input {
            let rule = setup.rules.get(CUSTOM_LANE.id)?.with_body(function, body)?;
            setup.rules.insert(CUSTOM_LANE.id, rule);
        }
        let run = setup.start().ok()?.finish();
        let track = &run.lanes[0].tracks[0];
        let (_, value) = track.state.iter().find(|(known, _)| known == name)?;
        let goal = trial.goal()?.evaluate(&[track.simulated(track.last_frame())]);
        run.problems.is_empty().then_some((value - goal).abs())
    };
    miss().is_some_and(|miss| miss <= bug.tolerance)
}
