//! Arrays, lists and dictionaries, and their items.

use super::Machine;
use super::arithmetic::{are_equal, text_of};
use super::place::LITERAL;
use crate::script::syntax::{Operator, Type, Width};
use crate::script::value::{List, Shape, Value};
use std::rc::Rc;

const MOST_NAMED: usize = 64;

pub fn is_list(kind: &str) -> bool {
    matches!(
        kind,
        "[]" | "List" | "IList" | "ArrayList" | "LinkedList" | "Array" | "Queue" | "Stack" | "HashSet"
    )
}

pub fn is_dictionary(kind: &str) -> bool {
    matches!(kind, "Dictionary" | "Map" | "HashMap" | "ObjectMap")
}

/// `arguments` are an array's lengths, or a list to copy.
pub fn make(
    machine: &mut Machine,
    owner: &Value,
    kind: &Type,
    arguments: &[Value],
    items: Vec<Value>,
) -> Value {
    if is_dictionary(&kind.name) {
        let pairs = if machine.semantics.is_typed { &[] } else { &items[..] }.chunks_exact(2);
        let (keys, items): (Vec<_>, Vec<_>) = pairs.map(|pair| (pair[0].clone(), pair[1].clone())).unzip();
        return Value::List(Rc::new(List {
            items: items.into(),
            keys: Some(keys.into()),
            named: Default::default(),
        }));
    }
    match arguments {
        [Value::List(other)] if machine.spend_items(other.items.borrow().len()) => {
            Value::list(other.items.borrow().clone())
        }
        [length, rest @ ..] if &*kind.name == "[]" && items.is_empty() => {
            let length = machine.number(length).unwrap_or(2.0) as usize;
            if !(machine.spend_items(length) && machine.spend(length as u64)) {
                return Value::Unknown;
            }
            let blank = Type::default();
            let item_kind = kind.arguments.first().unwrap_or(&blank);
            let mut item = |_| match rest {
                [] => machine.zero(owner, item_kind, &kind.name),
                _ => machine.nested(Value::Unknown, |machine| {
                    make(
                        machine,
                        owner,
                        if item_kind.name == kind.name { item_kind } else { kind },
                        rest,
                        Vec::new(),
                    )
                }),
            };
            Value::list((0..length).map(&mut item).collect())
        }
        _ => Value::list(items),
    }
}

pub fn position_in(machine: &mut Machine, values: &[Value], wanted: &Value) -> Option<usize> {
    machine.spend(values.len() as u64);
    values.iter().position(|value| are_equal(value, wanted) == Some(true))
}

pub fn position(machine: &mut Machine, list: &List, index: &Value) -> Option<usize> {
    match (&list.keys, index) {
        (Some(keys), _) => position_in(machine, &keys.borrow(), index),
        (None, Value::Number(index, width)) => {
            let semantics = machine.semantics;
            let is_fraction = semantics.has_undefined && index.fract() != 0.0;
            if is_fraction || (semantics.needs_whole_index && *width > Width::Long) {
                machine.has_error = true;
            }
            let from_end = *index < 0.0 && !semantics.has_undefined;
            let at = if from_end { list.items.borrow().len() as f64 + index } else { *index };
            (at >= 0.0).then_some(at as usize)
        }
        // Any item will do for an index that cannot be seen.
        (None, Value::Unknown | Value::Unseen(_)) => Some(0),
        _ => None,
    }
}

pub fn item(machine: &mut Machine, list: &List, index: &Value) -> Value {
    if let (None, Value::Text(key)) = (&list.keys, index) {
        return list.member(key).unwrap_or(Value::Null);
    }
    let missing = if machine.semantics.has_undefined { Value::Null } else { Value::Unknown };
    position(machine, list, index).and_then(|at| list.items.borrow().get(at).cloned()).unwrap_or(missing)
}

pub fn set_item(machine: &mut Machine, list: &List, index: &Value, value: Value) {
    if let (None, Value::Text(key)) = (&list.keys, index) {
        return set_member(machine, list, key, value);
    }
    let (at, length) = (position(machine, list, index), list.items.borrow().len());
    if let Some(at) = at
        && at >= length
        && machine.semantics.has_undefined
        && machine.spend_items((at - length).saturating_add(1))
    {
        list.items.borrow_mut().resize(at + 1, Value::Null);
    }
    if let Some(at) = at.filter(|at| *at < list.items.borrow().len()) {
        let old = list.items.borrow()[at].clone();
        let value = machine.refit(value, &old);
        machine.log_write("[]", &old, &value);
        list.items.borrow_mut()[at] = value;
    } else if let Some(keys) = list.keys.as_ref().filter(|_| machine.spend_items(2)) {
        keys.borrow_mut().push(index.clone());
        list.items.borrow_mut().push(value);
    }
}

pub fn member(machine: &mut Machine, list: &List, name: &str) -> Value {
    let key =
        list.keys.as_ref().and_then(|keys| keys.borrow().iter().position(|key| key.word() == Some(name)));
    match (name, &list.keys) {
        _ if key.is_some() => item(machine, list, &Value::Text(name.into())),
        ("Count" | "Length" | "length" | "size", _) => Value::int(list.items.borrow().len() as i32),
        ("Values", _) => Value::list(list.items.borrow().clone()),
        ("Keys", Some(keys)) => Value::list(keys.borrow().clone()),
        _ => list.member(name).unwrap_or(if machine.semantics.has_undefined {
            Value::Null
        } else {
            Value::Unknown
        }),
    }
}

pub fn set_member(machine: &mut Machine, list: &List, name: &str, value: Value) {
    match &value {
        _ if list.keys.is_some() => set_item(machine, list, &Value::Text(name.into()), value),
        Value::Number(length, _) if name == "length" => list.items.borrow_mut().truncate(*length as usize),
        // Flags are all that games keep so.
        Value::Bool(_) | Value::Number(..) | Value::Null if list.named.borrow().len() < MOST_NAMED => {
            let mut named = list.named.borrow_mut();
            named.retain(|(known, _)| **known != *name);
            named.push((name.into(), value));
        }
        _ => {}
    }
}

/// `list + list`, and `list * times`.
pub fn operate(machine: &mut Machine, list: &List, operator: Operator, right: &Value) -> Value {
    let own = list.items.borrow();
    match (operator, right) {
        (Operator::Add, Value::List(more)) if machine.spend_items(own.len() + more.items.borrow().len()) => {
            Value::list([&own[..], &more.items.borrow()[..]].concat())
        }
        (Operator::Multiply, Value::Number(times, _)) => {
            let count = own.len().saturating_mul(*times as usize);
            if !machine.spend_items(count) {
                return Value::Unknown;
            }
            Value::list(own.iter().cycle().take(count).cloned().collect())
        }
        _ => Value::Unknown,
    }
}

impl Machine {
    /// What a loop over it goes through. `None` if that cannot be seen.
    pub fn items(&mut self, whole: &Value) -> Option<Vec<Value>> {
        if let Some(items) = self.host.clone().items(self, whole) {
            return Some(items);
        }
        let items: Vec<_> = match whole {
            Value::List(list) => match &list.keys {
                Some(keys) if !self.semantics.is_typed => keys.borrow().clone(),
                _ => list.items.borrow().clone(),
            },
            Value::Vector(vector) => {
                let parts = &vector.parts[..if vector.shape == Shape::Two { 2 } else { 3 }];
                parts.iter().map(|part| Value::double((*part).into())).collect()
            }
            Value::Text(text) => text.chars().map(|letter| Value::Text(letter.to_string().into())).collect(),
            _ => return None,
        };
        self.spend(items.len() as u64 / 8);
        Some(items)
    }

    pub(super) fn contains(&mut self, whole: &Value, part: &Value) -> Value {
        match (whole, part) {
            (Value::Text(text), Value::Text(part)) => Value::Bool(text.contains(&**part)),
            (Value::Object(object), _) if &*object.kind == LITERAL => {
                text_of(part).map_or(Value::Unknown, |key| Value::Bool(object.has(&key)))
            }
            _ => self
                .items(whole)
                .map_or(Value::Unknown, |items| Value::Bool(position_in(self, &items, part).is_some())),
        }
    }
}
