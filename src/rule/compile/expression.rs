//! Types and instructions for operators, as C# has them.

use super::{Checked, Compiler, Operand};
use crate::rule::program::Code;
use crate::rule::syntax::{Expression, Form, Name, Type};
use crate::rule::{Remark, Slot, Span};
use crate::text::msg;

impl<'a> Compiler<'a> {
    pub(super) fn expression(&mut self, expression: &Expression<'a>) -> Checked<Operand> {
        match &expression.form {
            Form::Literal(kind, value) => Ok(self.out.constant(*kind, *value)),
            Form::Variable(name) => Ok(self.lookup(name, expression)?.operand),
            Form::Member(owner, member) => {
                let owner = self.expression(owner)?;
                self.member(owner, member)
            }
            Form::Call(name, arguments) => self.call(name, arguments),
            Form::Cast(kind, inner) => {
                let value = self.expression(inner)?;
                self.convert(value, *kind, &inner.span)
            }
            Form::Unary("!", inner) => {
                let test = self.condition(inner)?;
                Ok(Operand::scalar(Type::Bool, self.out.unary(Code::Not, test)))
            }
            Form::Unary(sign, inner) => match self.expression(inner)? {
                value if value.kind == Type::Bool => Err(mismatch(Type::Double, Type::Bool, &inner.span)),
                value if *sign == "-" => Ok(self.negate(value)),
                value => Ok(value),
            },
            Form::Chain(first, rest) if matches!(rest[0].0.text, "&&" | "||") => self.logic(first, rest),
            Form::Chain(first, rest) => {
                self.warn_of_integer_division(first, &rest[0]);
                let mut value = self.expression(first)?;
                for (operator, next) in rest {
                    let next = self.expression(next)?;
                    value = self.binary(operator, value, next)?;
                }
                Ok(value)
            }
            Form::Choose(parts) => self.choose(parts),
        }
    }

    pub(super) fn condition(&mut self, test: &Expression<'a>) -> Checked<Slot> {
        let value = self.expression(test)?;
        Ok(self.convert(value, Type::Bool, &test.span)?.slot())
    }

    /// Unlike C#, narrowing needs no cast: the truncation is a bug that students should get to see.
    pub(super) fn convert(&mut self, value: Operand, wanted: Type, at: &Span) -> Checked<Operand> {
        if value.kind == wanted {
            return Ok(value);
        }
        if value.kind.is_vector() && wanted.is_vector() {
            let zero = self.out.constant(Type::Double, 0.0).slot();
            return Ok(Operand::build(wanted, |axis| value.slots().get(axis).copied().unwrap_or(zero)));
        }
        if !value.kind.is_number() || !wanted.is_number() {
            return Err(mismatch(wanted, value.kind, at));
        }
        let slot = match wanted {
            Type::Int => self.out.unary(Code::ToInt, value.slot()),
            Type::Float => self.out.unary(Code::ToFloat, value.slot()),
            _ => value.slot(),
        };
        Ok(Operand::scalar(wanted, slot))
    }

    pub(super) fn negate(&mut self, value: Operand) -> Operand {
        if value.kind == Type::Int {
            let zero = self.out.constant(Type::Int, 0.0).slot();
            return Operand::scalar(Type::Int, self.out.binary(Code::IntSubtract, zero, value.slot()));
        }
        Operand::build(value.kind, |axis| self.out.unary(Code::Negate, value.component(axis)))
    }

    pub(super) fn binary(&mut self, operator: &Name, left: Operand, right: Operand) -> Checked<Operand> {
        let sign = operator.text;
        let unfit = || {
            let message =
                msg!("rule-bad-operands", sign = sign, left = left.kind.name(), right = right.kind.name());
            Remark::new(&operator.span, message)
        };
        if left.kind.is_vector() || right.kind.is_vector() {
            let code = match sign {
                "+" if left.kind == right.kind => Code::Add,
                "-" if left.kind == right.kind => Code::Subtract,
                "*" if left.kind.is_number() || right.kind.is_number() => Code::Multiply,
                "/" if right.kind.is_number() => Code::Divide,
                _ => return Err(unfit()),
            };
            let each = |axis| self.out.binary(code, left.component(axis), right.component(axis));
            return Ok(Operand::build(left.kind.max(right.kind), each));
        }
        let kind = left.kind.max(right.kind);
        if kind == Type::Bool && (left.kind != right.kind || !matches!(sign, "==" | "!=")) {
            return Err(unfit());
        }
        let a = self.convert(left, kind, &operator.span)?.slot();
        let b = self.convert(right, kind, &operator.span)?.slot();
        let (whole, real) = match sign {
            "+" => (Code::IntAdd, Code::Add),
            "-" => (Code::IntSubtract, Code::Subtract),
            "*" => (Code::IntMultiply, Code::Multiply),
            "/" => (Code::IntDivide, Code::Divide),
            "%" => (Code::IntRemainder, Code::Remainder),
            _ => return Ok(self.compare(sign, a, b)),
        };
        let result = self.out.binary(if kind == Type::Int { whole } else { real }, a, b);
        // For these five, rounding the 64-bit result gives exactly the 32-bit one.
        Ok(Operand::scalar(
            kind,
            if kind == Type::Float { self.out.unary(Code::ToFloat, result) } else { result },
        ))
    }

    fn compare(&mut self, sign: &str, a: Slot, b: Slot) -> Operand {
        let (code, a, b) = match sign {
            "<" => (Code::Less, a, b),
            "<=" => (Code::LessOrEqual, a, b),
            ">" => (Code::Less, b, a),
            ">=" => (Code::LessOrEqual, b, a),
            "==" => (Code::Equal, a, b),
            _ => (Code::NotEqual, a, b),
        };
        Operand::scalar(Type::Bool, self.out.binary(code, a, b))
    }

    /// Stops at the first operand that settles the answer.
    fn logic(&mut self, first: &Expression<'a>, rest: &[(Name, Expression<'a>)]) -> Checked<Operand> {
        let settled = if rest[0].0.text == "&&" { Code::JumpUnless } else { Code::JumpIf };
        let answer = self.out.constant(Type::Bool, 0.0);
        let mut exits = Vec::new();
        for operand in std::iter::once(first).chain(rest.iter().map(|(_, operand)| operand)) {
            let test = self.condition(operand)?;
            self.out.store(answer, Operand::scalar(Type::Bool, test));
            exits.push(self.out.jump(settled, answer.slot()));
        }
        exits.into_iter().for_each(|exit| self.out.land(exit));
        Ok(answer)
    }

    fn choose(&mut self, [test, then, otherwise]: &[Expression<'a>; 3]) -> Checked<Operand> {
        let test = self.condition(test)?;
        let to_otherwise = self.out.jump(Code::JumpUnless, test);
        let first = self.expression(then)?;
        // The result's type is known only after both arms, so the first is converted after the second.
        let to_first = self.out.jump(Code::Jump, 0);
        self.out.land(to_otherwise);
        let second = self.expression(otherwise)?;
        let result = self.out.constant(first.kind.max(second.kind), 0.0);
        let second = self.convert(second, result.kind, &otherwise.span)?;
        self.out.store(result, second);
        let to_end = self.out.jump(Code::Jump, 0);
        self.out.land(to_first);
        let first = self.convert(first, result.kind, &then.span)?;
        self.out.store(result, first);
        self.out.land(to_end);
        Ok(result)
    }

    fn warn_of_integer_division(&mut self, first: &Expression, (operator, second): &(Name, Expression)) {
        if let (Form::Literal(Type::Int, above), "/", Form::Literal(Type::Int, below)) =
            (&first.form, operator.text, &second.form)
            && *below != 0.0
            && above % below != 0.0
        {
            let result = (above / below).trunc() + 0.0;
            let [above, below, result] = [above, below, &result].map(f64::to_string);
            let warning = msg!("rule-integer-division", above = above, below = below, result = result);
            self.warnings.push(Remark::new(&first.span, warning));
        }
    }
}

pub(super) fn mismatch(wanted: Type, found: Type, at: &Span) -> Remark {
    Remark::new(at, msg!("rule-wrong-type", wanted = wanted.name(), found = found.name()))
}
