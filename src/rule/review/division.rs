//! Finds a division of two whole settings whose result is then used as a fraction.

use crate::rule::Remark;
use crate::rule::typed::{Expression, Form, Operator, Script, Statement, Type};
use crate::text::msg;

pub fn hints(script: &Script) -> Vec<Remark> {
    let is_assigned = script.assigned();
    let mut constants = vec![None; script.variables.len()];
    let mut hints = Vec::new();
    for statement in script.all_statements() {
        if let Statement::Declare(id, Expression { form: Form::Literal(value), .. }) = statement {
            constants[*id] = if is_assigned[*id] { None } else { Some(*value) };
        } else if let Statement::Declare(_, value) | Statement::Assign { value, .. } = statement {
            look(value, &constants, &mut hints);
        }
    }
    hints
}

fn look(expression: &Expression, constants: &[Option<f64>], hints: &mut Vec<Remark>) {
    let constant = |operand: &Expression| match operand.form {
        Form::Literal(value) => Some(value),
        Form::Variable(id) => constants[id],
        _ => None,
    };
    if let Form::Convert(inner) = &expression.form
        && let (Type::Int, Form::Chain(first, rest)) = (inner.kind, &inner.form)
        && let (Operator::Divide, second) = &rest[0]
        // Two plain numbers have had their warning.
        && !matches!((&first.form, &second.form), (Form::Literal(_), Form::Literal(_)))
        && let (Some(above), Some(below)) = (constant(first), constant(second))
        && (above % below).abs() > 0.0
    {
        let [above, below, result] =
            [above, below, (above / below).trunc() + 0.0].map(|number| number.to_string());
        hints.push(Remark::new(
            &inner.span,
            msg!("hint-integer-division", above = above, below = below, result = result),
        ));
    }
    for part in expression.parts() {
        look(part, constants, hints);
    }
}
