//! A list may stay empty only because another file adds to it. This finds those whose items would move.

use super::Nudge;
use crate::script::diagnosis::outline::{Outline, Step};
use crate::script::syntax::{Expression, Form, Name};
use crate::script::walk::Node;

const MOST_FILLED: usize = 4;
/// So many empty lists are looked at.
const MOST_LISTS: usize = 24;

pub fn fillings(outline: &Outline) -> Vec<Nudge> {
    let mut found = Vec::new();
    for name in empty_lists(outline).take(MOST_LISTS) {
        let nudge = Nudge::Fill(name.clone());
        if found.len() < MOST_FILLED && !found.contains(&nudge) && has_moving_items(name, outline) {
            found.push(nudge);
        }
    }
    found
}

/// The variables and members that are given a list with no items.
fn empty_lists<'a>(outline: &'a Outline) -> impl Iterator<Item = &'a Name> {
    let script = outline.script;
    let fields = script.classes.iter().chain([&script.loose]).flat_map(|class| &class.fields);
    let of_fields = fields.filter_map(|field| Some((&field.name, field.value.as_ref()?)));
    of_fields
        .chain(script.nodes().flat_map(Node::bindings))
        .filter(|(_, value)| is_empty(value))
        .map(|(name, _)| name)
}

fn is_empty(value: &Expression) -> bool {
    match &value.form {
        Form::New { kind, arguments, items, .. } => {
            (matches!(&*kind.name, "[]" | "Array") || kind.name.ends_with("List"))
                && arguments.is_empty()
                && items.is_empty()
        }
        // JavaScript's `new Set()`.
        Form::Call { arguments, .. } => matches!(&arguments[..], [made]
            if made.value.last_name().is_some_and(|name| matches!(&**name, "Set" | "Array"))),
        _ => false,
    }
}

/// Whether a statement that goes through it builds something up in a member.
fn has_moving_items(list: &str, outline: &Outline) -> bool {
    let builds_up = |step: &Step| {
        let is_member = |part: &&Expression| matches!(&part.form, Form::Assign { target, .. } if matches!(target.form, Form::Member(..)));
        !step.is_loop && !step.accumulates.is_empty() && step.expressions.iter().any(is_member)
    };
    let readers = outline.steps.iter().filter(|step| step.reads.contains(&list) && step.test.is_none());
    readers.take(MOST_LISTS).any(|reader| {
        outline.steps.iter().any(|step| reader.span.contains(&step.span.start) && builds_up(step))
    })
}
