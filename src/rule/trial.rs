//! Tries a Unity script out, to learn which way it moves its `transform`.

use super::{Callback, Edge, Key, Machine, Program, Random};
use std::rc::Rc;

const FRAMES: u32 = 10;
const DELTA: f64 = 0.02;

/// The index of the variable to draw. A jump is more telling than a walk, so up comes first.
pub fn moving_axis(program: &Program) -> Option<usize> {
    let index = |axis| {
        program.variables.iter().position(|(name, _)| name.strip_prefix("transform.position.") == Some(axis))
    };
    let axes = [index("y")?, index("x")?, index("z")?];
    let mut machine = Machine::new(Rc::new(program.clone()), Random::new(0));
    let position = |machine: &Machine| axes.map(|axis| machine.get(program.variables[axis].1));
    machine.set(Program::STEP, DELTA);
    machine.start().ok()?;
    let start = position(&machine);
    let mut moved = [false; 3];
    for frame in 1..=FRAMES {
        for key in [Key::Press, Key::Right, Key::Up] {
            for (edge, is_on) in [(Edge::Pressed, frame == 1), (Edge::Held, true)] {
                program.changing(key.flag(edge)).inspect(|slot| machine.set(*slot, is_on.into()));
            }
        }
        for callback in [Callback::FixedUpdate, Callback::Update] {
            machine.call(callback, DELTA, DELTA * f64::from(frame)).ok()?;
        }
        let now = position(&machine);
        moved = std::array::from_fn(|axis| moved[axis] || now[axis] != start[axis]);
    }
    moved.iter().position(|has_moved| *has_moved).map(|axis| axes[axis])
}
