//! The types of operators, as C# has them.

use super::{Checked, Checker};
use crate::rule::syntax::{self, Name, Type};
use crate::rule::typed::{Comparison, Expression, Form, Function, Operator};
use crate::rule::{Remark, Span};
use crate::text::{excerpt, msg};

/// A run of comparisons nests, though it is written flat.
const MOST_COMPARISONS_IN_A_ROW: usize = 64;

impl<'a> Checker<'a> {
    pub(super) fn expression(&mut self, expression: &'a syntax::Expression<'a>) -> Checked<Expression> {
        let span = self.place_of(&expression.span);
        self.deeper(|checker| checker.form(expression)).map(|checked| match checked.form {
            // An argument that was put in keeps the place where it was written.
            _ if self.inlining.site.is_some() => checked,
            _ => Expression { span, ..checked },
        })
    }

    fn form(&mut self, expression: &'a syntax::Expression<'a>) -> Checked<Expression> {
        let at = &expression.span;
        match &expression.form {
            syntax::Form::Literal(kind, value) => Ok(self.node(*kind, Form::Literal(*value), at)),
            syntax::Form::Text(_) => Err(Remark::new(at, msg!("rule-no-text"))),
            syntax::Form::Variable(name) => self.variable(name, at),
            syntax::Form::Member(owner, member) => match self.engine_member(expression)? {
                Some(found) => Ok(found),
                None => self.expression(owner).and_then(|owner| self.member(owner, member)),
            },
            syntax::Form::Call(name, arguments) => self.call(name, arguments, at),
            syntax::Form::Method(owner, name, arguments) => self.method(owner, name, arguments, at),
            syntax::Form::Cast(kind, inner) => self.expression_as(inner, *kind),
            syntax::Form::Unary("!", inner) => {
                let test = self.condition(inner)?;
                Ok(self.node(Type::Bool, Form::Not(Box::new(test)), at))
            }
            syntax::Form::Unary(sign, inner) => match self.expression(inner)? {
                value if value.kind == Type::Bool => Err(mismatch(Type::Double, Type::Bool, &inner.span)),
                value if *sign == "-" => Ok(self.negate(value, at)),
                value => Ok(value),
            },
            syntax::Form::Chain(first, rest) => self.chain(first, rest, at),
            syntax::Form::Choose(parts) => {
                let test = self.condition(&parts[0])?;
                if let (Form::Literal(answer), Some(_)) = (&test.form, &self.inlining.site) {
                    return self.expression(&parts[if *answer == 0.0 { 2 } else { 1 }]);
                }
                let (then, otherwise) = (self.expression(&parts[1])?, self.expression(&parts[2])?);
                self.choose(test, then, otherwise, at)
            }
        }
    }

    pub(super) fn expression_as(
        &mut self,
        expression: &'a syntax::Expression<'a>,
        kind: Type,
    ) -> Checked<Expression> {
        let value = self.expression(expression)?;
        self.convert(value, kind, &expression.span)
    }

    pub(super) fn condition(&mut self, test: &'a syntax::Expression<'a>) -> Checked<Expression> {
        self.expression_as(test, Type::Bool)
    }

    /// Unlike C#, narrowing needs no cast: the truncation is a bug that students should get to see.
    pub(super) fn convert(&self, value: Expression, wanted: Type, at: &Span) -> Checked<Expression> {
        if !converts(value.kind, wanted) {
            return Err(mismatch(wanted, value.kind, &self.place_of(at)));
        }
        let span = value.span.clone();
        let form = match (value.kind, wanted, &value.form) {
            (kind, ..) if kind == wanted => return Ok(value),
            (Type::Int, Type::Double, Form::Literal(number)) => Form::Literal(*number),
            (_, Type::Float, Form::Literal(number)) if (*number as f32).is_finite() => {
                Form::Literal((*number as f32).into())
            }
            _ => Form::Convert(Box::new(value)),
        };
        Ok(Expression { kind: wanted, form, span })
    }

    fn negate(&self, value: Expression, at: &Span) -> Expression {
        match value.form {
            Form::Literal(number) if number > 0.0 => self.node(value.kind, Form::Literal(-number), at),
            _ => self.node(value.kind, Form::Negate(Box::new(value)), at),
        }
    }

    pub(super) fn choose(
        &self,
        test: Expression,
        then: Expression,
        otherwise: Expression,
        at: &Span,
    ) -> Checked<Expression> {
        let kind = then.kind.max(otherwise.kind);
        let [then, otherwise] = [then, otherwise].map(|arm| {
            let span = arm.span.clone();
            self.convert(arm, kind, &span)
        });
        Ok(self.node(kind, Form::Choose(Box::new([test, then?, otherwise?])), at))
    }

    fn chain(
        &mut self,
        first: &'a syntax::Expression<'a>,
        rest: &'a [(Name<'a>, syntax::Expression<'a>)],
        at: &Span,
    ) -> Checked<Expression> {
        let sign = rest[0].0.text;
        if matches!(sign, "&&" | "||") {
            let operands = std::iter::once(first).chain(rest.iter().map(|(_, operand)| operand));
            let tests = operands.map(|operand| self.condition(operand)).collect::<Checked<_>>()?;
            return Ok(self.node(
                Type::Bool,
                if sign == "&&" { Form::All(tests) } else { Form::Any(tests) },
                at,
            ));
        }
        if comparison(sign).is_some() && rest.len() > MOST_COMPARISONS_IN_A_ROW {
            return Err(Remark::new(at, msg!("rule-too-deep", most = MOST_COMPARISONS_IN_A_ROW)));
        }
        self.warn_of_integer_division(first, &rest[0]);
        let mut value = self.expression(first)?;
        for (operator, next) in rest {
            let next = self.expression(next)?;
            value = self.binary(operator, value, next)?;
        }
        Ok(value)
    }

    pub(super) fn binary(&mut self, sign: &Name, left: Expression, right: Expression) -> Checked<Expression> {
        let at = left.span.start.min(right.span.start)..left.span.end.max(right.span.end);
        let kind = left.kind.max(right.kind);
        let is_equality = matches!(sign.text, "==" | "!=");
        let fits = match sign.text {
            _ if kind.is_number() => true,
            "==" | "!=" => converts(left.kind, right.kind),
            _ if kind == Type::Bool => false,
            "+" | "-" => left.kind == right.kind,
            "*" => left.kind.is_number() || right.kind.is_number(),
            "/" => right.kind.is_number(),
            _ => false,
        };
        if !fits {
            let message = msg!(
                "rule-bad-operands",
                sign = sign.text,
                left = left.kind.name(),
                right = right.kind.name()
            );
            return Err(Remark::new(&sign.span, message));
        }
        if kind.is_vector() && is_equality {
            let equal = self.engine_value("areEqual", vec![left, right], &at)?;
            return Ok(if sign.text == "==" {
                equal
            } else {
                self.node(Type::Bool, Form::Not(Box::new(equal)), &at)
            });
        }
        let [left, right] = [left, right].map(|operand| {
            let scales = kind.is_vector() && operand.kind.is_number();
            self.convert(operand, if scales { Type::Double } else { kind }, &sign.span)
        });
        let (left, right) = (left?, right?);
        if let Some(comparison) = comparison(sign.text) {
            return Ok(self.node(Type::Bool, Form::Compare(comparison, Box::new([left, right])), &at));
        }
        let operator = match sign.text {
            "+" => Operator::Add,
            "-" => Operator::Subtract,
            "*" => Operator::Multiply,
            "/" => Operator::Divide,
            _ => Operator::Remainder,
        };
        let form = match left.form {
            Form::Chain(first, mut rest) if left.kind == kind && rest[0].0.is_sum() == operator.is_sum() => {
                rest.push((operator, right));
                Form::Chain(first, rest)
            }
            _ => Form::Chain(Box::new(left), vec![(operator, right)]),
        };
        Ok(self.node(kind, form, &at))
    }

    pub(super) fn member(&mut self, owner: Expression, member: &Name) -> Checked<Expression> {
        let (kind, at) = (owner.kind, &member.span);
        let axis = ["x", "y", "z"][..kind.width()].iter().position(|axis| *axis == member.text);
        match (kind.is_vector(), axis, member.text) {
            (true, Some(axis), _) => Ok(self.node(Type::Double, Form::Component(Box::new(owner), axis), at)),
            (true, _, "magnitude") => {
                Ok(self.node(Type::Double, Form::Call(Function::Magnitude, vec![owner]), at))
            }
            (true, _, "normalized") => Ok(self.node(kind, Form::Call(Function::Normalized, vec![owner]), at)),
            (true, _, "sqrMagnitude") => self.engine_value(member.text, vec![owner], at),
            _ => Err(unknown_member(kind, member)),
        }
    }

    fn warn_of_integer_division(
        &mut self,
        first: &syntax::Expression,
        (operator, second): &(Name, syntax::Expression),
    ) {
        if let (syntax::Form::Literal(Type::Int, above), "/", syntax::Form::Literal(Type::Int, below)) =
            (&first.form, operator.text, &second.form)
            && *below != 0.0
            && above % below != 0.0
        {
            let result = (above / below).trunc() + 0.0;
            let [above, below, result] = [above, below, &result].map(f64::to_string);
            self.warn(
                &first.span,
                msg!("rule-integer-division", above = above, below = below, result = result),
            );
        }
    }
}

fn comparison(sign: &str) -> Option<Comparison> {
    match sign {
        "<" => Some(Comparison::Less),
        "<=" => Some(Comparison::LessOrEqual),
        ">" => Some(Comparison::Greater),
        ">=" => Some(Comparison::GreaterOrEqual),
        "==" => Some(Comparison::Equal),
        "!=" => Some(Comparison::NotEqual),
        _ => None,
    }
}

pub(super) fn converts(from: Type, to: Type) -> bool {
    from == to || (from.is_number() && to.is_number()) || (from.is_vector() && to.is_vector())
}

pub(super) fn unknown_member(owner: Type, member: &Name) -> Remark {
    Remark::new(&member.span, msg!("rule-unknown-member", owner = owner.name(), name = excerpt(member.text)))
}

pub(super) fn mismatch(wanted: Type, found: Type, at: &Span) -> Remark {
    Remark::new(at, msg!("rule-wrong-type", wanted = wanted.name(), found = found.name()))
}
