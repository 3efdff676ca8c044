//! Calls of the built-in functions.

use super::Dialect::{Bevy, Godot, LibGdx, Unity, Unreal};
use super::Printer;
use super::code::{Code, call};
use crate::rule::typed::{Expression, Form, Function, Type};

impl Printer<'_> {
    pub(super) fn function(&self, function: Function, arguments: &[Expression], kind: Type) -> Code {
        // With its bounds the wrong way round, an engine's clamp throws or picks the other one.
        if let (Function::Clamp, [value, low, high]) = (function, arguments)
            && !matches!((&low.form, &high.form), (Form::Literal(low), Form::Literal(high)) if low <= high)
        {
            let raised = Expression {
                form: Form::Call(Function::Max, vec![value.clone(), low.clone()]),
                kind,
                span: 0..0,
            };
            return self.function(Function::Min, &[raised, high.clone()], kind);
        }
        let mut values: Vec<_> = arguments.iter().map(|argument| self.argument(argument, kind)).collect();
        let mut spelling = (self.engine.function)(function, kind).to_owned();
        if self.dialect == Bevy && spelling.starts_with('.') && self.is_untyped_in_rust(&arguments[0]) {
            spelling = format!("{}::{}", self.engine.types[kind as usize], &spelling[1..]);
        }
        if function == Function::Vector && self.dialect == LibGdx {
            values.resize_with(3, || self.literal(0.0, Type::Double));
        }
        let gives = match (function, self.dialect) {
            (Function::Random, Unity | Unreal | LibGdx) | (Function::Magnitude, Unity) => Type::Float,
            // These are overloaded.
            (Function::Abs | Function::Min | Function::Max | Function::Clamp, _) => {
                values.iter().map(|value| value.kind).max().unwrap_or(kind)
            }
            _ => kind,
        };
        call(&spelling, &values, gives)
    }

    fn argument(&self, argument: &Expression, gives: Type) -> Code {
        if gives.is_vector() && argument.kind.is_number() && self.dialect == Unity {
            return self.for_vector(argument);
        }
        let value = self.expression(argument);
        // The type of an argument picks the overload. In C# and Java, a float picks none that is inexact.
        match value.kind == Type::Int || matches!(self.dialect, Unreal | Godot) {
            true => self.cast(value, argument.kind),
            false => value,
        }
    }

    /// Rust finds no method on a number that is made of bare literals alone.
    pub(super) fn is_untyped_in_rust(&self, expression: &Expression) -> bool {
        match &expression.form {
            Form::Literal(_) => matches!(expression.kind, Type::Int | Type::Double),
            Form::Variable(id) => self.variable(*id).text == "0.0",
            Form::Component(vector, _) => matches!(vector.form, Form::Call(Function::Vector, _)),
            Form::Negate(_) | Form::Chain(..) => {
                expression.kind.is_number()
                    && expression.parts().into_iter().all(|part| self.is_untyped_in_rust(part))
            }
            Form::Choose(parts) => parts[1..].iter().any(|arm| self.is_untyped_in_rust(arm)),
            _ => false,
        }
    }
}
