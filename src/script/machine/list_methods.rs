//! The methods of lists and dictionaries. The languages spell them much alike, so one table serves all.
//! Where two mean different things by one name, the host takes the call first.

use super::arithmetic::text_of;
use super::collections::{item, position, position_in, set_item};
use super::{Call, Machine};
use crate::script::syntax::Operator;
use crate::script::value::{List, Value};
use std::rc::Rc;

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
    let method = call.method.to_ascii_lowercase().replace('_', "");
    let is_list = list.keys.is_none();
    if let [function @ Value::Function(_), rest @ ..] = &call.arguments[..]
        && let Some(result) = visit(machine, list, &method, function, rest.first())
    {
        return Some(result);
    }
    Some(match (&*method, &call.arguments[..]) {
        ("add" | "put" | "set", [key, value]) if list.keys.is_some() => {
            set_item(machine, list, key, value.clone());
            Value::Null
        }
        ("add" | "enqueue" | "addlast" | "append" | "pushback", values @ [_]) | ("push", values)
            if is_list && machine.spend_items(values.len()) =>
        {
            list.items.borrow_mut().extend_from_slice(values);
            Value::Null
        }
        ("extend" | "addrange" | "addall" | "appendarray", [more]) if is_list => {
            let more = machine.items(more)?;
            if machine.spend_items(more.len()) {
                list.items.borrow_mut().extend(more);
            }
            Value::Null
        }
        ("unshift" | "pushfront" | "appendleft", [value])
            if is_list && machine.spend_items(1 + length / 64) =>
        {
            list.items.borrow_mut().insert(0, value.clone());
            Value::Null
        }
        ("splice", [from, rest @ ..]) if is_list && machine.spend_items(rest.len() + length / 64) => {
            let from = bound(Some(from), length, length);
            let range = from..from + bound(rest.first(), length - from, length - from);
            Value::list(list.items.borrow_mut().splice(range, rest.iter().skip(1).cloned()).collect())
        }
        ("slice", ends) if machine.spend(length as u64 / 8) => {
            let range = bound(ends.first(), 0, length)..bound(ends.get(1), length, length);
            Value::list(list.items.borrow().get(range).unwrap_or_default().to_vec())
        }
        ("concat", [more]) => machine.operate(&call.target, Operator::Add, more),
        ("fill", [value]) if machine.spend(length as u64 / 8) => {
            list.items.borrow_mut().fill(value.clone());
            call.target.clone()
        }
        ("reverse", []) if is_list && machine.spend(length as u64 / 8) => {
            list.items.borrow_mut().reverse();
            call.target.clone()
        }
        // Order is no matter of time.
        ("sort" | "shuffle" | "sortcustom", _) => call.target.clone(),
        ("join", _) => list
            .items
            .borrow()
            .first()
            .and_then(text_of)
            .map_or(Value::Unknown, |text| Value::Text(text.into())),
        ("keys", []) if list.keys.is_none() && machine.spend(length as u64) => {
            Value::list((0..length).map(|at| Value::int(at as i32)).collect())
        }
        ("keys", []) => Value::list(machine.items(&call.target)?),
        ("items" | "entries", []) if machine.spend(length as u64) => {
            let key = |at: usize| {
                list.keys.as_ref().map_or(Value::int(at as i32), |keys| keys.borrow()[at].clone())
            };
            Value::list((0..length).map(|at| Value::list(vec![key(at), item_at(at)])).collect())
        }
        ("get", [key, rest @ ..]) if !is_list && find(machine, key).is_none() => {
            rest.first().cloned().unwrap_or(Value::Null)
        }
        ("pickrandom", []) => item_at((machine.random_share() * length as f64) as usize),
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
        ("get" | "elementat" | "at", [index, ..]) => item(machine, list, index),
        ("size" | "count", []) => Value::int(length as i32),
        ("isempty" | "empty", []) => Value::Bool(length == 0),
        ("any" | "notempty", []) => Value::Bool(length > 0),
        ("first" | "getfirst" | "front", []) => item_at(0),
        ("last" | "getlast" | "back", []) => item_at(length.wrapping_sub(1)),
        ("contains" | "containskey" | "includes" | "has", [wanted, ..]) => {
            Value::Bool(find(machine, wanted).is_some())
        }
        ("indexof" | "index" | "find", [wanted, ..]) => {
            Value::int(find(machine, wanted).map_or(-1, |at| at as i32))
        }
        ("removeat" | "removeindex" | "pop" | "popat", [index, ..]) => {
            remove(list, position(machine, list, index))
        }
        // Java's and GDScript's take an index, and the others' a value.
        (_, [Value::Number(at, _)])
            if call.method == "remove" && is_list && !machine.semantics.has_globals =>
        {
            remove(list, Some(*at as usize))
        }
        ("remove" | "removevalue" | "erase" | "delete" | "discard", [wanted, ..]) => {
            remove(list, find(machine, wanted))
        }
        ("dequeue" | "poll" | "removefirst" | "shift" | "popfront" | "popleft", []) => remove(list, Some(0)),
        ("pop" | "removelast" | "popback", []) => remove(list, length.checked_sub(1)),
        ("clear", []) => {
            list.items.take();
            if let Some(keys) = &list.keys {
                keys.take();
            }
            Value::Null
        }
        ("copy" | "duplicate", _) if !is_list && machine.spend_items(2 * length) => {
            Value::List(Rc::new(List {
                items: list.items.clone(),
                keys: list.keys.clone(),
                named: Default::default(),
            }))
        }
        ("toarray" | "tolist" | "values" | "copy" | "duplicate", _) if machine.spend(length as u64) => {
            Value::list(list.items.borrow().clone())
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

/// The methods that call a function with each item. A test that cannot be known counts as failed.
fn visit(
    machine: &mut Machine,
    list: &List,
    method: &str,
    function: &Value,
    start: Option<&Value>,
) -> Option<Value> {
    let mut items = list.items.borrow().clone().into_iter().enumerate();
    if method == "reduce" {
        let first = start.cloned().or_else(|| Some(items.next()?.1)).unwrap_or_default();
        return Some(items.fold(first, |sum, (_, item)| machine.call_value(function, vec![sum, item])));
    }
    let is_test = match method {
        "foreach" | "map" | "select" => false,
        "filter" | "where" | "some" | "any" | "every" | "all" | "find" | "findindex" => true,
        _ => return None,
    };
    let mut results = Vec::new();
    for (index, item) in items {
        let result = machine.call_value(function, vec![item.clone(), Value::int(index as i32)]);
        match (method, is_test && machine.truth(&result) == Some(true)) {
            ("map" | "select", _) => results.push(result),
            ("filter" | "where", true) => results.push(item),
            ("some" | "any", true) => return Some(Value::Bool(true)),
            ("every" | "all", false) => return Some(Value::Bool(false)),
            ("find", true) => return Some(item),
            ("findindex", true) => return Some(Value::int(index as i32)),
            _ => {}
        }
    }
    Some(match method {
        "some" | "any" | "every" | "all" => Value::Bool(matches!(method, "every" | "all")),
        "find" | "foreach" => Value::Null,
        "findindex" => Value::int(-1),
        _ => Value::list(results),
    })
}

/// An end of a slice, which counts from the back if it is negative.
fn bound(end: Option<&Value>, usual: usize, length: usize) -> usize {
    match end {
        Some(Value::Number(at, _)) if *at < 0.0 => length.saturating_sub(-at as usize),
        Some(Value::Number(at, _)) => length.min(*at as usize),
        _ => usual,
    }
}
