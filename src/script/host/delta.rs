//! Tells a delta time by its use, where a parameter has no type and its name says nothing.

use crate::script::syntax::{Expression, Form, Function, Operator};
use crate::script::walk::{Node, walk};
use crate::script::words::{has_word, is_update};

/// Whether a function has such as `timer += parameter`, or is an `update` with such as `speed * parameter`.
pub fn is_used_as_delta(function: &Function, parameter: &str) -> bool {
    let is_it = |part: &Expression| matches!(&part.form, Form::Name(name) if **name == *parameter);
    let is_named = |part: &Expression, words| part.last_name().is_some_and(|name| has_word(name, words));
    // A longer name says what it is.
    let may_scale = is_update(&function.name)
        && parameter.len() <= 4
        && !has_word(parameter, &["dir", "sign", "side", "mult", "x", "y"]);
    walk([Node::Function(function)]).filter_map(Node::expression).any(|own| match &own.form {
        Form::Assign { target, operator: Some(Operator::Add | Operator::Subtract), value, .. } => {
            is_it(value) && is_named(target, &["time", "elapsed", "cooldown"][..])
        }
        Form::Binary(left, Operator::Multiply, right) => {
            may_scale && is_it(right) && is_named(left, &["speed", "vel"])
        }
        _ => false,
    })
}
