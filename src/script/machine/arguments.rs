//! The values that a call is given.

use super::{Call, Context, Machine};
use crate::script::syntax::{Argument, Expression, Form, Name, Type, Unary};
use crate::script::value::Value;
use std::mem::take;

/// Of the lists that are kept for arguments, and of the items that one has room for.
const MOST_SPARE: usize = 16;

#[derive(Clone, Default)]
pub struct Arguments {
    pub values: Vec<Value>,
    /// Those that are passed by name, each with its index.
    pub named: Vec<(Name, usize)>,
    /// Whether the script itself makes the call, so that an argument which it lacks is not assumed.
    pub is_written: bool,
    /// Whether one is a `ref` or an `out`.
    pub has_references: bool,
}

impl From<Vec<Value>> for Arguments {
    fn from(values: Vec<Value>) -> Self {
        Self { values, ..Self::default() }
    }
}

impl Arguments {
    pub fn take_from(call: &mut Call) -> Self {
        Self {
            values: take(&mut call.arguments),
            named: take(&mut call.named),
            is_written: true,
            has_references: false,
        }
    }

    /// Which of them is for this parameter.
    pub fn index_for(&self, place: usize, parameter: &Name) -> Option<usize> {
        match self.named.iter().find(|(name, _)| name == parameter) {
            Some((_, index)) => Some(*index),
            None => {
                (place < self.values.len() && self.named.iter().all(|(_, at)| *at != place)).then_some(place)
            }
        }
    }
}

impl Machine {
    pub(super) fn arguments(&mut self, written: &[Argument], context: &Context) -> Arguments {
        let values = if written.is_empty() { None } else { self.spare_lists.pop() }.unwrap_or_default();
        let mut arguments = Arguments { is_written: true, ..values.into() };
        for argument in written {
            if let (Some(_), Form::Name(name)) = (&argument.declares, &argument.value.form) {
                self.declare(context.scope, name, Value::Unknown);
            }
            arguments.has_references |= argument.is_reference;
            if let Some(name) = &argument.name {
                arguments.named.push((name.clone(), arguments.values.len()));
            }
            if let Form::Unary(Unary::Spread, _) = argument.value.form {
                self.add_items(&argument.value, &self.untyped.clone(), &mut arguments.values, context);
            } else {
                arguments.values.push(self.operand(&argument.value, context));
            }
        }
        arguments
    }

    /// Keeps its memory for the arguments of a later call.
    #[inline]
    pub(super) fn keep_list(&mut self, mut values: Vec<Value>) {
        if (1..=MOST_SPARE).contains(&values.capacity()) && self.spare_lists.len() < MOST_SPARE {
            values.clear();
            self.spare_lists.push(values);
        }
    }

    /// Adds its value, or all of its items if it is spread.
    pub(super) fn add_items(
        &mut self,
        item: &Expression,
        kind: &Type,
        values: &mut Vec<Value>,
        context: &Context,
    ) {
        if let Form::Unary(Unary::Spread, inner) = &item.form {
            let whole = self.evaluate(inner, context);
            let items = self.items(&whole).unwrap_or_else(|| vec![Value::Unknown]);
            if self.spend_items(items.len()) {
                values.extend(items);
            }
        } else if kind.name.is_empty() {
            values.push(self.evaluate(item, context));
        } else {
            values.push(self.evaluate_as(item, kind, context));
        }
    }
}
