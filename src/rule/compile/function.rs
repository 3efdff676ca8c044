//! Instructions for the built-in functions.

use super::{Compiler, Operand};
use crate::rule::Slot;
use crate::rule::program::Code;
use crate::rule::typed::{Function, Operator, Type};

impl Compiler {
    pub(super) fn call(&mut self, function: Function, kind: Type, values: &[Operand]) -> Operand {
        let slot = |index: usize| values.get(index).map_or(0, Operand::slot);
        let code = match function {
            Function::Sqrt => Code::Sqrt,
            Function::Exp => Code::Exp,
            Function::Log => Code::Log,
            Function::Pow => Code::Pow,
            Function::Sin => Code::Sin,
            Function::Cos => Code::Cos,
            Function::Atan2 => Code::Atan2,
            Function::Floor => Code::Floor,
            Function::Ceil => Code::Ceil,
            Function::Round => Code::Round,
            Function::RoundToEven => Code::RoundToEven,
            Function::Random => Code::Random,
            Function::Min => Code::Min,
            Function::Max => Code::Max,
            Function::Abs => {
                let size = Operand::scalar(kind, self.out.unary(Code::Abs, slot(0)));
                // The size of the least int is too large for one.
                return if kind == Type::Int { self.convert(size, kind) } else { size };
            }
            Function::Clamp => {
                let raised = self.out.binary(Code::Max, slot(0), slot(1));
                return Operand::scalar(kind, self.out.binary(Code::Min, raised, slot(2)));
            }
            Function::Lerp => {
                let gap = self.arithmetic(Operator::Subtract, kind, values[1], values[0]);
                let part = self.arithmetic(Operator::Multiply, kind, gap, values[2]);
                return self.arithmetic(Operator::Add, kind, values[0], part);
            }
            Function::Vector => return Operand::build(kind, slot),
            Function::Magnitude => return Operand::scalar(kind, self.magnitude(values[0])),
            Function::Normalized => {
                // The zero vector stays zero, as in Unity.
                let least = self.out.constant(Type::Double, f64::MIN_POSITIVE).slot();
                let length = self.magnitude(values[0]);
                let length = Operand::scalar(Type::Double, self.out.binary(Code::Max, length, least));
                return self.arithmetic(Operator::Divide, kind, values[0], length);
            }
            Function::Turned => return self.turned(values[0], values[1]),
        };
        Operand::scalar(kind, self.out.binary(code, slot(0), slot(1)))
    }

    fn magnitude(&mut self, vector: Operand) -> Slot {
        let mut sum = self.out.binary(Code::Multiply, vector.slot(), vector.slot());
        for &slot in &vector.slots()[1..] {
            let square = self.out.binary(Code::Multiply, slot, slot);
            sum = self.out.binary(Code::Add, sum, square);
        }
        self.out.unary(Code::Sqrt, sum)
    }

    fn turned(&mut self, vector: Operand, degrees: Operand) -> Operand {
        let per_degree = self.out.constant(Type::Double, std::f64::consts::PI / 180.0).slot();
        let mut slots = [0, 1, 2].map(|axis| vector.component(axis));
        for about in [2, 0, 1] {
            let angle = self.out.binary(Code::Multiply, degrees.component(about), per_degree);
            let [cos, sin] = [Code::Cos, Code::Sin].map(|code| self.out.unary(code, angle));
            let (a, b) = ((about + 1) % 3, (about + 2) % 3);
            let [a_cos, b_sin, a_sin, b_cos] = [(a, cos), (b, sin), (a, sin), (b, cos)]
                .map(|(axis, factor)| self.out.binary(Code::Multiply, slots[axis], factor));
            slots[a] = self.out.binary(Code::Subtract, a_cos, b_sin);
            slots[b] = self.out.binary(Code::Add, a_sin, b_cos);
        }
        Operand::build(Type::Vector3, |axis| slots[axis])
    }
}
