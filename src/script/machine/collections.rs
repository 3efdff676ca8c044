//! Arrays, lists and dictionaries, by the names that C#, Java and libGDX give their methods.

use super::arithmetic::are_equal;
use super::{Call, Machine};
use crate::script::syntax::Type;
use crate::script::value::{List, Value};
use std::rc::Rc;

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
        return Value::List(Rc::new(List { items: Default::default(), keys: Some(Default::default()) }));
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

fn position_in(machine: &mut Machine, values: &[Value], wanted: &Value) -> Option<usize> {
    machine.spend(values.len() as u64);
    values.iter().position(|value| are_equal(value, wanted) == Some(true))
}

fn position(machine: &mut Machine, list: &List, index: &Value) -> Option<usize> {
    match (&list.keys, index) {
        (Some(keys), _) => position_in(machine, &keys.borrow(), index),
        (None, Value::Number(index, _)) if *index >= 0.0 => Some(*index as usize),
        // Any item will do for an index that cannot be seen.
        (None, Value::Unknown | Value::Unseen(_)) => Some(0),
        _ => None,
    }
}

pub fn item(machine: &mut Machine, list: &List, index: &Value) -> Value {
    position(machine, list, index).and_then(|at| list.items.borrow().get(at).cloned()).unwrap_or_default()
}

pub fn set_item(machine: &mut Machine, list: &List, index: &Value, value: Value) {
    let at = position(machine, list, index).filter(|at| *at < list.items.borrow().len());
    if let Some(at) = at {
        let old = list.items.borrow()[at].clone();
        let value = machine.fit(value, &old);
        machine.log_write("[]", &old, &value);
        list.items.borrow_mut()[at] = value;
    } else if let Some(keys) = list.keys.as_ref().filter(|_| machine.spend_items(2)) {
        keys.borrow_mut().push(index.clone());
        list.items.borrow_mut().push(value);
    }
}

pub fn member(list: &List, name: &str) -> Value {
    match (name, &list.keys) {
        ("Count" | "Length" | "length" | "size", _) => Value::int(list.items.borrow().len() as i32),
        ("Values", _) => Value::list(list.items.borrow().clone()),
        ("Keys", Some(keys)) => Value::list(keys.borrow().clone()),
        _ => Value::Unknown,
    }
}

fn remove(list: &List, at: Option<usize>) -> Value {
    let Some(at) = at.filter(|at| *at < list.items.borrow().len()) else { return Value::Null };
    if let Some(keys) = &list.keys {
        keys.borrow_mut().remove(at);
    }
    list.items.borrow_mut().remove(at)
}

pub fn call(machine: &mut Machine, list: &Rc<List>, call: &mut Call) -> Option<Value> {
    let length = list.items.borrow().len();
    let find = |machine: &mut Machine, wanted| {
        position_in(machine, &list.keys.as_ref().unwrap_or(&list.items).borrow(), wanted)
    };
    let item_at = |at: usize| list.items.borrow().get(at).cloned().unwrap_or_default();
    Some(match (&*call.method.to_ascii_lowercase(), &call.arguments[..]) {
        ("add" | "put", [key, value]) if list.keys.is_some() => {
            set_item(machine, list, key, value.clone());
            Value::Null
        }
        ("add" | "enqueue" | "push" | "addlast", [value])
            if list.keys.is_none() && machine.spend_items(1) =>
        {
            list.items.borrow_mut().push(value.clone());
            Value::Null
        }
        ("insert" | "add", [Value::Number(at, _), value])
            if list.keys.is_none() && machine.spend_items(1 + length / 64) =>
        {
            list.items.borrow_mut().insert((*at as usize).min(length), value.clone());
            Value::Null
        }
        ("set", [index, value]) => {
            set_item(machine, list, index, value.clone());
            Value::Null
        }
        ("get" | "elementat", [index]) => item(machine, list, index),
        ("size" | "count", []) => Value::int(length as i32),
        ("isempty", []) => Value::Bool(length == 0),
        ("any" | "notempty", []) => Value::Bool(length > 0),
        ("first" | "getfirst", []) => item_at(0),
        ("last" | "getlast", []) => item_at(length.wrapping_sub(1)),
        ("contains" | "containskey", [wanted, ..]) => Value::Bool(find(machine, wanted).is_some()),
        ("indexof", [wanted, ..]) => Value::int(find(machine, wanted).map_or(-1, |at| at as i32)),
        ("removeat" | "removeindex", [Value::Number(at, _)]) => remove(list, Some(*at as usize)),
        // Java's takes an index, and C#'s a value.
        (_, [Value::Number(at, _)]) if call.method == "remove" && list.keys.is_none() => {
            remove(list, Some(*at as usize))
        }
        ("remove" | "removevalue", [wanted, ..]) => remove(list, find(machine, wanted)),
        ("dequeue" | "poll" | "removefirst", []) => remove(list, Some(0)),
        ("pop" | "removelast", []) => remove(list, length.checked_sub(1)),
        ("clear", []) => {
            list.items.take();
            if let Some(keys) = &list.keys {
                keys.take();
            }
            Value::Null
        }
        ("toarray" | "tolist" | "values", []) if machine.spend(length as u64) => {
            Value::list(list.items.borrow().clone())
        }
        ("foreach", [action]) => {
            for at in 0..length {
                machine.call_value(action, vec![item_at(at)]);
            }
            Value::Null
        }
        // An iterator is a list of the whole list and how far it has come.
        ("iterator", []) => Value::list(vec![call.target.clone(), Value::int(0)]),
        ("hasnext" | "next" | "remove", []) => {
            let (Value::List(whole), Value::Number(done, _)) = (item_at(0), item_at(1)) else { return None };
            let (done, next) = (done as usize, whole.items.borrow().get(done as usize).cloned());
            let (moved, result) = match call.method {
                "hasNext" => (done, Value::Bool(next.is_some())),
                "next" => (done + 1, next.unwrap_or_default()),
                _ => (done.saturating_sub(1), remove(&whole, done.checked_sub(1))),
            };
            *list.items.borrow_mut().get_mut(1)? = Value::int(moved as i32);
            result
        }
        _ => return None,
    })
}
