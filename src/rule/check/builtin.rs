//! The functions that every rule has.

use super::expression::mismatch;
use super::{Checked, Checker, suggest};
use crate::rule::syntax::{Name, Type};
use crate::rule::typed::{Expression, Form, Function, Operator};
use crate::rule::{Remark, Span};
use crate::text::{excerpt, msg};

#[derive(Clone, Copy)]
pub(super) enum Builtin {
    /// Takes numbers and gives a `double`.
    Real(Function),
    /// Gives the widest type of its arguments, as C#'s overloads do.
    Widest(Function),
    Lerp {
        clamps: bool,
    },
    /// Java's: a half goes up.
    RoundUp,
    Construct(Type),
}

/// Name, count of arguments, meaning.
const BUILTINS: [(&str, usize, Builtin); 22] = [
    ("sqrt", 1, Builtin::Real(Function::Sqrt)),
    ("abs", 1, Builtin::Widest(Function::Abs)),
    ("min", 2, Builtin::Widest(Function::Min)),
    ("max", 2, Builtin::Widest(Function::Max)),
    ("clamp", 3, Builtin::Widest(Function::Clamp)),
    ("lerp", 3, Builtin::Lerp { clamps: false }),
    ("exp", 1, Builtin::Real(Function::Exp)),
    ("log", 1, Builtin::Real(Function::Log)),
    ("pow", 2, Builtin::Real(Function::Pow)),
    ("sin", 1, Builtin::Real(Function::Sin)),
    ("cos", 1, Builtin::Real(Function::Cos)),
    ("atan2", 2, Builtin::Real(Function::Atan2)),
    ("floor", 1, Builtin::Real(Function::Floor)),
    ("ceil", 1, Builtin::Real(Function::Ceil)),
    ("round", 1, Builtin::Real(Function::Round)),
    ("random", 0, Builtin::Real(Function::Random)),
    ("Vector2", 2, Builtin::Construct(Type::Vector2)),
    ("Vector3", 3, Builtin::Construct(Type::Vector3)),
    ("Mathf.Lerp", 3, Builtin::Lerp { clamps: true }),
    ("Mathf.Clamp01", 1, Builtin::Widest(Function::Clamp)),
    ("Mathf.Round", 1, Builtin::Real(Function::RoundToEven)),
    ("Math.round", 1, Builtin::RoundUp),
];

/// What follows `Mathf.` or `Math.`, as the name of a built-in. Those that differ from ours keep their class.
pub(super) fn maths_function(name: &str) -> &str {
    match name {
        "Ceiling" => "ceil",
        "Lerp" => "Mathf.Lerp",
        "LerpUnclamped" => "lerp",
        "Clamp01" => "Mathf.Clamp01",
        "Round" => "Mathf.Round",
        "round" => "Math.round",
        _ => BUILTINS
            .iter()
            .map(|(known, ..)| *known)
            .find(|known| known.eq_ignore_ascii_case(name))
            .unwrap_or(name),
    }
}

impl Checker<'_> {
    pub(super) fn builtin(
        &mut self,
        name: &Name,
        mut values: Vec<Expression>,
        at: &Span,
    ) -> Checked<Expression> {
        let &(_, count, builtin) = BUILTINS
            .iter()
            .find(|(known, ..)| *known == name.text)
            .ok_or_else(|| self.unknown_function(name))?;
        // Unity's `new Vector3(x, y)` leaves z at 0.
        if name.text == "Vector3" && values.len() == 2 {
            values.push(self.zero(Type::Double, at));
        }
        if values.len() != count {
            return Err(Remark::new(
                &name.span,
                msg!("rule-argument-count", name = name.text, count = count),
            ));
        }
        for (index, value) in values.iter().enumerate() {
            let blended_vector =
                matches!(builtin, Builtin::Lerp { .. }) && index < 2 && value.kind.is_vector();
            if !value.kind.is_number() && !blended_vector {
                return Err(mismatch(Type::Double, value.kind, &value.span));
            }
        }
        let widest = values.iter().map(|value| value.kind).max().unwrap_or(Type::Double);
        match builtin {
            Builtin::Real(function) => self.applied(function, Type::Double, values, at),
            Builtin::Widest(Function::Clamp) if count == 1 => self.within_0_and_1(values, widest, at),
            Builtin::Widest(function) => self.applied(function, widest, values, at),
            Builtin::Construct(kind) => {
                Ok(Expression { kind, ..self.applied(Function::Vector, Type::Double, values, at)? })
            }
            Builtin::Lerp { clamps } => {
                let share = values.split_off(2);
                let kind = widest.max(Type::Double);
                let mut parts = self.all_as(kind, values)?;
                if clamps {
                    parts.push(self.within_0_and_1(share, Type::Double, at)?);
                } else {
                    parts.extend(self.all_as(Type::Double, share)?);
                }
                Ok(self.node(kind, Form::Call(Function::Lerp, parts), at))
            }
            Builtin::RoundUp => {
                let value = Box::new(self.all_as(Type::Double, values)?.remove(0));
                let half = self.node(Type::Double, Form::Literal(0.5), at);
                let raised = self.node(Type::Double, Form::Chain(value, vec![(Operator::Add, half)]), at);
                self.convert(self.applied(Function::Floor, Type::Double, vec![raised], at)?, widest, at)
            }
        }
    }

    fn unknown_function(&self, name: &Name) -> Remark {
        let known = BUILTINS.map(|(known, ..)| known);
        let unknown = msg!("rule-unknown-function", name = excerpt(name.text));
        let own = self.tree.functions.iter().filter(|function| function.occasion.is_none());
        let message = suggest(name.text, own.map(|function| function.name.text).chain(known), &unknown)
            .unwrap_or_else(|| msg!("rule-these-exist", unknown = unknown, known = known.join(", ")));
        Remark::new(&name.span, message)
    }

    fn all_as(&self, kind: Type, values: Vec<Expression>) -> Checked<Vec<Expression>> {
        let convert = |value: Expression| {
            let span = value.span.clone();
            self.convert(value, kind, &span)
        };
        values.into_iter().map(convert).collect()
    }

    /// A function that takes and gives one type.
    pub(super) fn applied(
        &self,
        function: Function,
        kind: Type,
        values: Vec<Expression>,
        at: &Span,
    ) -> Checked<Expression> {
        Ok(self.node(kind, Form::Call(function, self.all_as(kind, values)?), at))
    }

    fn within_0_and_1(&self, mut value: Vec<Expression>, kind: Type, at: &Span) -> Checked<Expression> {
        value.extend([0.0, 1.0].map(|bound| self.node(kind, Form::Literal(bound), at)));
        self.applied(Function::Clamp, kind, value, at)
    }
}
