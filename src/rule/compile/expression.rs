//! Instructions for operators.

use super::{Compiler, Operand};
use crate::rule::program::Code;
use crate::rule::typed::{Comparison, Expression, Form, Operator, Type};

impl Compiler {
    pub(super) fn expression(&mut self, expression: &Expression) -> Operand {
        let kind = expression.kind;
        match &expression.form {
            Form::Literal(value) => self.out.constant(kind, *value),
            Form::Variable(id) => self.variables[*id],
            Form::Component(vector, axis) => Operand::scalar(kind, self.expression(vector).component(*axis)),
            Form::Convert(inner) => {
                let value = self.expression(inner);
                self.convert(value, kind)
            }
            Form::Negate(inner) => {
                let value = self.expression(inner);
                if kind == Type::Int {
                    let zero = self.out.constant(kind, 0.0);
                    return self.arithmetic(Operator::Subtract, kind, zero, value);
                }
                Operand::build(kind, |axis| self.out.unary(Code::Negate, value.component(axis)))
            }
            Form::Not(inner) => {
                let test = self.expression(inner).slot();
                Operand::scalar(kind, self.out.unary(Code::Not, test))
            }
            Form::Chain(first, rest) => {
                let mut value = self.expression(first);
                for (operator, next) in rest {
                    let next = self.expression(next);
                    value = self.arithmetic(*operator, kind, value, next);
                }
                value
            }
            Form::Compare(comparison, parts) => {
                let (a, b) = (self.expression(&parts[0]).slot(), self.expression(&parts[1]).slot());
                let (code, a, b) = match comparison {
                    Comparison::Less => (Code::Less, a, b),
                    Comparison::LessOrEqual => (Code::LessOrEqual, a, b),
                    Comparison::Greater => (Code::Less, b, a),
                    Comparison::GreaterOrEqual => (Code::LessOrEqual, b, a),
                    Comparison::Equal => (Code::Equal, a, b),
                    Comparison::NotEqual => (Code::NotEqual, a, b),
                };
                Operand::scalar(kind, self.out.binary(code, a, b))
            }
            Form::All(tests) => self.logic(tests, Code::JumpUnless),
            Form::Any(tests) => self.logic(tests, Code::JumpIf),
            Form::Choose(parts) => self.choose(kind, parts),
            Form::Call(function, arguments) => {
                let values: Vec<_> = arguments.iter().map(|argument| self.expression(argument)).collect();
                self.call(*function, kind, &values)
            }
        }
    }

    pub(super) fn convert(&mut self, value: Operand, wanted: Type) -> Operand {
        match wanted {
            Type::Int => Operand::scalar(wanted, self.out.unary(Code::ToInt, value.slot())),
            Type::Float => Operand::scalar(wanted, self.out.unary(Code::ToFloat, value.slot())),
            Type::Double | Type::Bool => Operand::scalar(wanted, value.slot()),
            Type::Vector2 | Type::Vector3 => {
                let zero = self.out.constant(Type::Double, 0.0).slot();
                Operand::build(wanted, |axis| value.slots().get(axis).copied().unwrap_or(zero))
            }
        }
    }

    pub(super) fn arithmetic(
        &mut self,
        operator: Operator,
        kind: Type,
        left: Operand,
        right: Operand,
    ) -> Operand {
        let (whole, real) = match operator {
            Operator::Add => (Code::IntAdd, Code::Add),
            Operator::Subtract => (Code::IntSubtract, Code::Subtract),
            Operator::Multiply => (Code::IntMultiply, Code::Multiply),
            Operator::Divide => (Code::IntDivide, Code::Divide),
            Operator::Remainder => (Code::IntRemainder, Code::Remainder),
        };
        let code = if kind == Type::Int { whole } else { real };
        let result =
            Operand::build(kind, |axis| self.out.binary(code, left.component(axis), right.component(axis)));
        // For these five, rounding the 64-bit result gives exactly the 32-bit one.
        if kind == Type::Float { self.convert(result, kind) } else { result }
    }

    /// `settled` is the jump that leaves once the answer is known.
    fn logic(&mut self, tests: &[Expression], settled: Code) -> Operand {
        let answer = self.out.constant(Type::Bool, 0.0);
        let mut exits = Vec::new();
        for test in tests {
            let test = self.expression(test);
            self.out.store(answer, test);
            exits.push(self.out.jump(settled, answer.slot()));
        }
        for exit in exits {
            self.out.land(exit);
        }
        answer
    }

    fn choose(&mut self, kind: Type, [test, then, otherwise]: &[Expression; 3]) -> Operand {
        let result = self.out.constant(kind, 0.0);
        let test = self.expression(test).slot();
        let to_otherwise = self.out.jump(Code::JumpUnless, test);
        let first = self.expression(then);
        self.out.store(result, first);
        let to_end = self.out.jump(Code::Jump, 0);
        self.out.land(to_otherwise);
        let second = self.expression(otherwise);
        self.out.store(result, second);
        self.out.land(to_end);
        result
    }
}
