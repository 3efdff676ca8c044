//! Reads expressions, with C's precedence.

use super::{Parsed, Parser};
use crate::rule::Remark;
use crate::rule::lexer::{Class, QUOTES};
use crate::rule::syntax::{Expression, Form, Name, Type};
use crate::text::{excerpt, msg};

/// From the loosest to the tightest.
const PRECEDENCE: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<", "<=", ">", ">="], &["+", "-"], &["*", "/", "%"]];

impl<'a> Parser<'a, '_> {
    pub(super) fn expression(&mut self) -> Parsed<Expression<'a>> {
        let test = self.chain(0)?;
        if !self.eat("?") {
            return Ok(test);
        }
        let then = self.nested(Self::expression)?;
        self.expect(":")?;
        let otherwise = self.nested(Self::expression)?;
        Ok(self.finish(test.span.start, Form::Choose(Box::new([test, then, otherwise]))))
    }

    fn chain(&mut self, level: usize) -> Parsed<Expression<'a>> {
        let Some(operators) = PRECEDENCE.get(level) else { return self.unary() };
        let first = self.chain(level + 1)?;
        let mut rest = Vec::new();
        while operators.contains(&self.peek().text) {
            rest.push((self.take(), self.chain(level + 1)?));
        }
        Ok(if rest.is_empty() {
            first
        } else {
            self.finish(first.span.start, Form::Chain(Box::new(first), rest))
        })
    }

    fn unary(&mut self) -> Parsed<Expression<'a>> {
        let start = self.peek().span.start;
        let [first, second, third] = [0, 1, 2].map(|by| self.peek_ahead(by).text);
        let form = match (first, Type::named(second), third) {
            // The one int whose digits alone are too large for an int.
            ("-", ..) if self.has_ints && second == "2147483648" => {
                self.next += 2;
                Form::Literal(Type::Int, i32::MIN.into())
            }
            ("-" | "+" | "!", ..) => Form::Unary(self.take().text, Box::new(self.nested(Self::unary)?)),
            ("(", Some(kind), ")") => {
                self.next += 3;
                Form::Cast(kind, Box::new(self.nested(Self::unary)?))
            }
            _ => return self.postfix(),
        };
        Ok(self.finish(start, form))
    }

    pub(super) fn postfix(&mut self) -> Parsed<Expression<'a>> {
        let depth = self.depth;
        let mut value = self.primary()?;
        while self.eat(".") {
            self.descend()?;
            let member = self.name()?;
            let start = value.span.start;
            let form = if self.peek().text == "(" {
                Form::Method(Box::new(value), member, self.arguments()?)
            } else {
                Form::Member(Box::new(value), member)
            };
            value = self.finish(start, form);
        }
        self.depth = depth;
        Ok(value)
    }

    fn primary(&mut self) -> Parsed<Expression<'a>> {
        let start = self.peek().span.start;
        if self.eat("(") {
            let inside = self.nested(Self::expression)?;
            return self.expect(")").map(|()| inside);
        }
        let constructs = self.eat("new");
        let token = self.peek().clone();
        let form = if Type::named(token.text).is_some_and(Type::is_vector) {
            let name = self.take();
            if self.peek().text == "." {
                Form::Variable(name.text)
            } else {
                Form::Call(name, self.arguments()?)
            }
        } else if constructs {
            return Err(self.unexpected(msg!("rule-wanted-vector")));
        } else if token.class == Class::Number {
            literal(&self.take(), self.has_ints)?
        } else if token.class == Class::Text {
            Form::Text(self.take().text.trim_matches(QUOTES))
        } else if matches!(token.text, "true" | "false") {
            Form::Literal(Type::Bool, f64::from(self.take().text == "true"))
        } else {
            let name = self.name().map_err(|_| self.unexpected(msg!("rule-wanted-value")))?;
            if self.peek().text == "(" {
                Form::Call(name, self.arguments()?)
            } else {
                Form::Variable(name.text)
            }
        };
        Ok(self.finish(start, form))
    }

    pub(super) fn arguments(&mut self) -> Parsed<Vec<Expression<'a>>> {
        self.expect("(")?;
        let mut arguments = Vec::new();
        if self.peek().text != ")" {
            arguments.push(self.nested(Self::expression)?);
            while self.eat(",") {
                arguments.push(self.nested(Self::expression)?);
            }
        }
        self.expect(")").map(|()| arguments)
    }

    fn finish(&self, start: usize, form: Form<'a>) -> Expression<'a> {
        Expression { form, span: start..self.end_of_last() }
    }
}

fn literal<'a>(Name { text, span }: &Name, has_ints: bool) -> Parsed<Form<'a>> {
    let read = if let Some(digits) = text.strip_suffix(['f', 'F']) {
        digits.parse::<f32>().ok().map(|value| (Type::Float, f64::from(value)))
    } else if has_ints && text.bytes().all(|byte| byte.is_ascii_digit()) {
        let too_large = |_| Remark::new(span, msg!("rule-int-too-large", number = excerpt(text)));
        Some((Type::Int, text.parse::<i32>().map_err(too_large)?.into()))
    } else {
        text.strip_suffix(['d', 'D']).unwrap_or(text).parse().ok().map(|value| (Type::Double, value))
    };
    read.filter(|(_, value)| value.is_finite())
        .map(|(kind, value)| Form::Literal(kind, value))
        .ok_or_else(|| Remark::new(span, msg!("rule-bad-number", number = excerpt(text))))
}
