//! Runs a [`Program`]. Transcendental functions come from `libm`, so web and desktop agree to the bit.

use super::program::{Code, Instruction};
use super::{Callback, Change, Effect, Program, Random, Slot, Traced};
use std::rc::Rc;

/// The one thing that stops a running rule.
#[derive(Debug, PartialEq)]
pub struct DivisionByZero;

pub struct Machine {
    program: Rc<Program>,
    slots: Vec<f64>,
    random: Random,
    /// Whether an `int` has wrapped around, or been given more than it holds.
    pub has_overflowed: bool,
    /// For each of the program's writes. Empty unless it is tracing.
    traced: Vec<Traced>,
}

impl Machine {
    pub fn new(program: Rc<Program>, random: Random) -> Self {
        Self { slots: program.slots.clone(), program, random, has_overflowed: false, traced: Vec::new() }
    }

    /// From now on it notes what each write does, which is slower.
    pub fn trace(&mut self) {
        self.traced = vec![Traced::default(); self.program.writes.len()];
    }

    pub fn traced(&self) -> &[Traced] {
        &self.traced
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn get(&self, slot: Slot) -> f64 {
        self.slots[slot as usize]
    }

    pub fn set(&mut self, slot: Slot, value: f64) {
        self.slots[slot as usize] = value;
    }

    /// Gives the globals their first values.
    pub fn start(&mut self) -> Result<(), DivisionByZero> {
        run(&self.program.start, 0, &mut self.slots, &mut self.random, &mut self.has_overflowed).map(drop)
    }

    /// Does nothing if the rule lacks that function.
    pub fn call(&mut self, callback: Callback, dt: f64, time: f64) -> Result<(), DivisionByZero> {
        self.set(Program::DT, dt);
        self.set(Program::TIME, time);
        if !self.traced.is_empty() {
            return self.call_traced(callback);
        }
        let instructions = self.program.functions[callback as usize].as_deref().unwrap_or_default();
        run(instructions, 0, &mut self.slots, &mut self.random, &mut self.has_overflowed).map(drop)
    }

    /// Stops before and after each write. Jumps only go forward, so one that is passed over is not reached.
    #[cold]
    fn call_traced(&mut self, callback: Callback) -> Result<(), DivisionByZero> {
        let Self { program, slots, random, has_overflowed, traced } = self;
        let instructions = program.functions[callback as usize].as_deref().unwrap_or_default();
        let own = || program.writes.iter().enumerate().filter(|(_, write)| write.callback == callback);
        for (index, _) in own() {
            traced[index].latest = None;
        }
        let mut next = 0;
        for (index, write) in own() {
            next = run(&instructions[..write.instructions.start], next, slots, random, has_overflowed)?;
            if next != write.instructions.start {
                continue;
            }
            let read = |slots: &[f64]| {
                std::array::from_fn(|axis| write.slots.get(axis).map_or(0.0, |slot| slots[*slot as usize]))
            };
            let (before, effect) = (read(slots), traced[index].effect);
            // So it stays if it stops the rule.
            traced[index].effect = Effect::Acted;
            next = run(&instructions[..write.instructions.end], next, slots, random, has_overflowed)?;
            let change = Change { before, after: read(slots) };
            let now = if write.declares || change.is_real() { Effect::Acted } else { Effect::ChangedNothing };
            traced[index] = Traced { latest: Some(change), effect: effect.max(now) };
        }
        run(instructions, next, slots, random, has_overflowed).map(drop)
    }
}

/// Starts at the instruction `next`, and returns the one at which it left them.
fn run(
    instructions: &[Instruction],
    mut next: usize,
    slots: &mut [f64],
    random: &mut Random,
    has_overflowed: &mut bool,
) -> Result<usize, DivisionByZero> {
    while let Some(&Instruction { code, to, left, right }) = instructions.get(next) {
        next += 1;
        let (a, b) = (slots[left as usize], slots[right as usize]);
        let mut whole = |(wrapped, overflowed): (i32, bool)| {
            *has_overflowed |= overflowed;
            f64::from(wrapped)
        };
        let result = match code {
            Code::Copy => a,
            Code::Add => a + b,
            Code::Subtract => a - b,
            Code::Multiply => a * b,
            Code::Divide => a / b,
            Code::Remainder => libm::fmod(a, b),
            Code::Negate => -a,
            Code::IntAdd => whole((a as i32).overflowing_add(b as i32)),
            Code::IntSubtract => whole((a as i32).overflowing_sub(b as i32)),
            Code::IntMultiply => whole((a as i32).overflowing_mul(b as i32)),
            Code::IntDivide | Code::IntRemainder if b == 0.0 => return Err(DivisionByZero),
            Code::IntDivide => whole((a as i32).overflowing_div(b as i32)),
            Code::IntRemainder => (a as i32).wrapping_rem(b as i32).into(),
            Code::ToInt => whole((a as i32, a.trunc() != f64::from(a as i32))),
            Code::ToFloat => (a as f32).into(),
            Code::Less => (a < b).into(),
            Code::LessOrEqual => (a <= b).into(),
            Code::Equal => (a == b).into(),
            Code::NotEqual => (a != b).into(),
            Code::Not => (a == 0.0).into(),
            Code::Sqrt => a.sqrt(),
            Code::Abs => a.abs(),
            // As in C# and Java, and unlike `f64::min`, NaN wins: a broken value must stay visible.
            Code::Min => {
                if a < b || a.is_nan() {
                    a
                } else {
                    b
                }
            }
            Code::Max => {
                if a > b || a.is_nan() {
                    a
                } else {
                    b
                }
            }
            Code::Exp => libm::exp(a),
            Code::Log => libm::log(a),
            Code::Atan2 => libm::atan2(a, b),
            Code::Pow => libm::pow(a, b),
            Code::Sin => libm::sin(a),
            Code::Cos => libm::cos(a),
            Code::Floor => a.floor(),
            Code::Ceil => a.ceil(),
            Code::Round => a.round(),
            Code::RoundToEven => a.round_ties_even(),
            Code::Random => random.next_share(),
            Code::Jump | Code::JumpUnless | Code::JumpIf => {
                if code == Code::Jump || (code == Code::JumpIf) == (a != 0.0) {
                    next = to as usize;
                }
                continue;
            }
        };
        slots[to as usize] = result;
    }
    Ok(next)
}
