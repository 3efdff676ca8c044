//! Hands out slots and collects instructions.

use crate::rule::Slot;
use crate::rule::program::{Code, Instruction};
use crate::rule::syntax::Type;

/// Where a value of some type is to be found.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub kind: Type,
    slots: [Slot; 3],
}

impl Operand {
    pub fn scalar(kind: Type, slot: Slot) -> Self {
        Self { kind, slots: [slot; 3] }
    }

    /// `slot_of` is asked for each component that the type has.
    pub fn build(kind: Type, mut slot_of: impl FnMut(usize) -> Slot) -> Self {
        Self { kind, slots: std::array::from_fn(|axis| if axis < kind.width() { slot_of(axis) } else { 0 }) }
    }

    pub fn slot(&self) -> Slot {
        self.slots[0]
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots[..self.kind.width()]
    }

    /// A scalar answers for every axis, which is how a vector is scaled.
    pub fn component(&self, axis: usize) -> Slot {
        self.slots[if self.kind.is_vector() { axis } else { 0 }]
    }
}

/// A jump that has yet to be given its destination.
pub struct OpenJump(usize);

#[derive(Default)]
pub struct Emitter {
    slots: Vec<f64>,
    instructions: Vec<Instruction>,
    /// The slot that the last instruction computed, while nothing else can have a use for it.
    fresh: Option<Slot>,
}

impl Emitter {
    /// New slots that start at `value`.
    pub fn constant(&mut self, kind: Type, value: f64) -> Operand {
        Operand::build(kind, |_| {
            self.slots.push(value);
            self.slots.len() as Slot - 1
        })
    }

    pub fn binary(&mut self, code: Code, left: Slot, right: Slot) -> Slot {
        let to = self.constant(Type::Double, 0.0).slot();
        self.instructions.push(Instruction { code, to, left, right });
        self.fresh = Some(to);
        to
    }

    pub fn unary(&mut self, code: Code, slot: Slot) -> Slot {
        self.binary(code, slot, slot)
    }

    pub fn store(&mut self, place: Operand, mut value: Operand) {
        let computed_last = !place.kind.is_vector() && self.fresh == Some(value.slot());
        if computed_last && let Some(last) = self.instructions.last_mut() {
            last.to = place.slot();
        } else {
            // `p = new Vector2(p.y, p.x)` must read both before it writes either.
            if place.kind.is_vector() && value.slots().iter().any(|slot| place.slots().contains(slot)) {
                value = Operand::build(value.kind, |axis| self.unary(Code::Copy, value.component(axis)));
            }
            for (&to, &left) in place.slots().iter().zip(value.slots()) {
                self.instructions.push(Instruction { code: Code::Copy, to, left, right: left });
            }
        }
        self.fresh = None;
    }

    pub fn jump(&mut self, code: Code, test: Slot) -> OpenJump {
        self.instructions.push(Instruction { code, to: Slot::MAX, left: test, right: test });
        self.fresh = None;
        OpenJump(self.instructions.len() - 1)
    }

    /// Makes `jump` go to the next instruction.
    pub fn land(&mut self, jump: OpenJump) {
        self.instructions[jump.0].to = self.instructions.len() as Slot;
        self.fresh = None;
    }

    /// The index of the next instruction.
    pub fn here(&self) -> usize {
        self.instructions.len()
    }

    pub fn take_instructions(&mut self) -> Vec<Instruction> {
        self.fresh = None;
        std::mem::take(&mut self.instructions)
    }

    pub fn into_slots(self) -> Vec<f64> {
        self.slots
    }
}
