//! The functions that every rule has, and the members of vectors.

use super::expression::mismatch;
use super::{Checked, Compiler, Operand, suggest};
use crate::rule::program::Code;
use crate::rule::syntax::{Expression, Name, Type};
use crate::rule::{Remark, Slot};
use crate::text::{excerpt, msg};

#[derive(Clone, Copy)]
enum Builtin {
    /// Takes numbers and gives a `double`.
    Real(Code),
    /// Gives the widest type of its arguments, as C#'s overloads do.
    Widest(Code),
    Clamp,
    Lerp {
        clamps: bool,
    },
    /// Java's: a half goes up.
    RoundUp,
    Construct(Type),
}

/// Name, count of arguments, meaning.
const BUILTINS: [(&str, usize, Builtin); 20] = [
    ("sqrt", 1, Builtin::Real(Code::Sqrt)),
    ("abs", 1, Builtin::Widest(Code::Abs)),
    ("min", 2, Builtin::Widest(Code::Min)),
    ("max", 2, Builtin::Widest(Code::Max)),
    ("clamp", 3, Builtin::Clamp),
    ("lerp", 3, Builtin::Lerp { clamps: false }),
    ("exp", 1, Builtin::Real(Code::Exp)),
    ("pow", 2, Builtin::Real(Code::Pow)),
    ("sin", 1, Builtin::Real(Code::Sin)),
    ("cos", 1, Builtin::Real(Code::Cos)),
    ("floor", 1, Builtin::Real(Code::Floor)),
    ("ceil", 1, Builtin::Real(Code::Ceil)),
    ("round", 1, Builtin::Real(Code::Round)),
    ("random", 0, Builtin::Real(Code::Random)),
    ("Vector2", 2, Builtin::Construct(Type::Vector2)),
    ("Vector3", 3, Builtin::Construct(Type::Vector3)),
    ("Mathf.Lerp", 3, Builtin::Lerp { clamps: true }),
    ("Mathf.Clamp01", 1, Builtin::Clamp),
    ("Mathf.Round", 1, Builtin::Real(Code::RoundToEven)),
    ("Math.round", 1, Builtin::RoundUp),
];

impl<'a> Compiler<'a> {
    pub(super) fn call(&mut self, name: &Name, arguments: &[Expression<'a>]) -> Checked<Operand> {
        let Some(&(_, count, builtin)) = BUILTINS.iter().find(|(known, ..)| *known == name.text) else {
            let known = BUILTINS.map(|(known, ..)| known);
            let unknown = msg!("rule-unknown-function", name = excerpt(name.text));
            let message = suggest(name.text, known.into_iter(), &unknown);
            let message = message
                .unwrap_or_else(|| msg!("rule-these-exist", unknown = unknown, known = known.join(", ")));
            return Err(Remark::new(&name.span, message));
        };
        if arguments.len() != count {
            return Err(Remark::new(
                &name.span,
                msg!("rule-argument-count", name = name.text, count = count),
            ));
        }
        let mut values = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            let value = self.expression(argument)?;
            let blended_vector =
                matches!(builtin, Builtin::Lerp { .. }) && index < 2 && value.kind.is_vector();
            if !value.kind.is_number() && !blended_vector {
                return Err(mismatch(Type::Double, value.kind, &argument.span));
            }
            values.push(value);
        }
        let slot = |index: usize| values.get(index).map_or(0, Operand::slot);
        let widest = values.iter().map(|value| value.kind).max().unwrap_or(Type::Double);
        let exact = match builtin {
            Builtin::Construct(kind) => return Ok(Operand::build(kind, slot)),
            Builtin::Lerp { clamps } => {
                let share = if clamps { self.clamp(&[slot(2)]) } else { slot(2) };
                return self.lerp(name, &values, share);
            }
            Builtin::RoundUp => {
                let half = self.out.constant(Type::Double, 0.5).slot();
                let raised = self.out.binary(Code::Add, slot(0), half);
                self.out.unary(Code::Floor, raised)
            }
            Builtin::Real(code) => {
                return Ok(Operand::scalar(Type::Double, self.out.binary(code, slot(0), slot(1))));
            }
            Builtin::Widest(code) => self.out.binary(code, slot(0), slot(1)),
            Builtin::Clamp => self.clamp(&values.iter().map(Operand::slot).collect::<Vec<_>>()),
        };
        self.convert(Operand::scalar(Type::Double, exact), widest, &name.span)
    }

    /// A value and its bounds, which are 0 and 1 if left out.
    fn clamp(&mut self, slots: &[Slot]) -> Slot {
        let [low, high] = [1, 2].map(|index| {
            slots
                .get(index)
                .copied()
                .unwrap_or_else(|| self.out.constant(Type::Double, index as f64 - 1.0).slot())
        });
        let raised = self.out.binary(Code::Max, slots[0], low);
        self.out.binary(Code::Min, raised, high)
    }

    fn lerp(&mut self, name: &Name, values: &[Operand], share: Slot) -> Checked<Operand> {
        let kind = values[0].kind.max(values[1].kind).max(Type::Double);
        let from = self.convert(values[0], kind, &name.span)?;
        let to = self.convert(values[1], kind, &name.span)?;
        Ok(Operand::build(kind, |axis| {
            let gap = self.out.binary(Code::Subtract, to.component(axis), from.component(axis));
            let part = self.out.binary(Code::Multiply, gap, share);
            self.out.binary(Code::Add, from.component(axis), part)
        }))
    }

    pub(super) fn member(&mut self, owner: Operand, member: &Name) -> Checked<Operand> {
        let axis = ["x", "y", "z"][..owner.kind.width()].iter().position(|axis| *axis == member.text);
        match (owner.kind.is_vector(), axis, member.text) {
            (true, Some(axis), _) => Ok(Operand::scalar(Type::Double, owner.component(axis))),
            (true, _, "magnitude") => Ok(Operand::scalar(Type::Double, self.magnitude(owner))),
            (true, _, "normalized") => {
                // The zero vector stays zero, as in Unity.
                let least = self.out.constant(Type::Double, f64::MIN_POSITIVE).slot();
                let length = self.magnitude(owner);
                let length = self.out.binary(Code::Max, length, least);
                Ok(Operand::build(owner.kind, |axis| {
                    self.out.binary(Code::Divide, owner.component(axis), length)
                }))
            }
            _ => {
                let message =
                    msg!("rule-unknown-member", owner = owner.kind.name(), name = excerpt(member.text));
                Err(Remark::new(&member.span, message))
            }
        }
    }

    fn magnitude(&mut self, vector: Operand) -> Slot {
        let mut sum = self.out.binary(Code::Multiply, vector.slot(), vector.slot());
        for &slot in &vector.slots()[1..] {
            let square = self.out.binary(Code::Multiply, slot, slot);
            sum = self.out.binary(Code::Add, sum, square);
        }
        self.out.unary(Code::Sqrt, sum)
    }
}
