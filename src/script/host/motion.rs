//! Tells a frame's method by what it does, where its name says nothing or is in another language.

use crate::script::syntax::{Action, Expression, Form, Function, Operator};
use crate::script::walk::{Node, walk};
use crate::script::words::{has_word, is_among};

/// These tell of a key's answer, which may come once for each press.
const WAYS: &[&str] = &["left", "right", "down", "jump", "back"];

/// Whether it always adds the speed along an axis to a place, as `x += vx` does, and is told nothing.
pub fn integrates_speed(function: &Function) -> bool {
    let statements = function.body.iter().filter(|own| matches!(own.action, Action::Evaluate(_)));
    let adds = |part: &Expression| match &part.form {
        Form::Assign { target: place, operator: Some(Operator::Add), value: speed, .. }
        | Form::Binary(place, Operator::Add, speed) => is_place(place) && is_speed_along_axis(speed),
        _ => false,
    };
    function.parameters.is_empty()
        && !has_word(&function.name, WAYS)
        && !function.name.to_ascii_lowercase().ends_with("up")
        && walk(statements.map(Node::Statement)).filter_map(Node::expression).any(adds)
}

fn is_place(place: &Expression) -> bool {
    place.last_name().is_some_and(|name| is_among(name, "x y") || has_word(name, &["pos"]))
}

fn is_speed_along_axis(speed: &Expression) -> bool {
    let is_speed = |name: &str| has_word(name, &["vel", "speed"]);
    match (&speed.form, speed.last_name()) {
        (Form::Binary(left, Operator::Multiply, _), _) if left.last_name().is_some() => {
            is_speed_along_axis(left)
        }
        (Form::Member(owner, axis), _) if is_among(axis, "x y") => {
            owner.last_name().is_some_and(|own| is_speed(own))
        }
        (_, Some(name)) => {
            let has_axis = name.ends_with(['X', 'Y'])
                || name.ends_with("_x")
                || name.ends_with("_y")
                || name.starts_with(['x', 'y']);
            is_among(name, "dx dy vx vy") || (has_axis && is_speed(name))
        }
        _ => false,
    }
}
