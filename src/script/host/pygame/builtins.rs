//! Python's built-in functions, and those of `math`.

use super::{number, real, whole};
use crate::script::machine::{Call, Machine, joined};
use crate::script::syntax::{Operator, Width};
use crate::script::value::{List, Value};
use std::f64::consts::{E, PI, TAU};
use std::rc::Rc;

/// Of a list that cannot be seen, which is mostly the frames of an animation.
const USUAL_LENGTH: f64 = 8.0;
/// A range is made as a list.
const LONGEST_RANGE: f64 = 500_000.0;

pub fn constant(module: &str, name: &str) -> Option<Value> {
    Some(match (module, name) {
        ("", "__name__") => Value::Text("__main__".into()),
        ("math" | "np" | "", "pi") => real(PI),
        ("math" | "", "tau") => real(TAU),
        ("math", "e") => real(E),
        ("math", "inf") => real(f64::INFINITY),
        _ => return None,
    })
}

pub fn call(machine: &mut Machine, module: &str, call: &Call) -> Option<Value> {
    match module {
        "" => on_numbers(machine, call).or_else(|| on_lists(machine, call)).or_else(|| on_any(machine, call)),
        "math" | "np" | "numpy" => on_numbers(machine, call),
        "asyncio" if call.method == "run" => Some(Value::Null),
        "collections" => on_lists(machine, call),
        "copy" => call.arguments.first().map(|own| {
            machine.items(own).filter(|_| matches!(own, Value::List(_))).map_or(own.clone(), Value::list)
        }),
        "path" if matches!(call.method, "isfile" | "isdir" | "exists") => Some(Value::Bool(true)),
        "path" if call.method == "join" => call.arguments.last().cloned(),
        // A helper of another file.
        _ if matches!((call.method, &call.arguments[..]), ("lerp" | "clamp", [Value::Number(..), _, _])) => {
            on_numbers(machine, call)
        }
        _ => None,
    }
}

fn is_whole(value: &Value) -> bool {
    matches!(value, Value::Number(_, Width::Int | Width::Long) | Value::Bool(_))
}

fn on_numbers(machine: &mut Machine, call: &Call) -> Option<Value> {
    let mut at = |index: usize| number(machine, call.arguments.get(index));
    Some(match (call.method, &call.arguments[..]) {
        ("int" | "float", [Value::Text(text)]) => text.trim().parse().map_or(Value::Unknown, real),
        ("int" | "trunc", [_]) => whole(at(0)),
        ("float", [_]) => real(at(0)),
        ("floor", [_]) => whole(at(0).floor()),
        ("ceil", [_]) => whole(at(0).ceil()),
        ("round", [Value::Vector(own)]) => Value::vector(own.shape, own.parts.map(f32::round_ties_even)),
        ("round", [_]) => whole(at(0).round_ties_even()),
        ("round", [_, _]) => {
            let scale = libm::pow(10.0, at(1));
            real((at(0) * scale).round_ties_even() / scale)
        }
        ("abs", [own]) if is_whole(own) => whole(at(0).abs()),
        ("abs" | "fabs", [_]) => real(at(0).abs()),
        ("copysign", [_, _]) => real(at(0).copysign(at(1))),
        ("fmod", [_, _]) => real(at(0) % at(1)),
        ("lerp", [_, _, _]) => real(at(0) + (at(1) - at(0)) * at(2)),
        ("clamp" | "clip", [_, _, _]) => machine.maths("clamp", &call.arguments)?,
        ("divmod", [a, b]) => Value::list(
            [Operator::FloorDivide, Operator::Remainder].map(|sign| machine.operate(a, sign, b)).to_vec(),
        ),
        ("dist", [a, b]) => {
            let ([x, y], [u, v]) = (super::vectors::point(machine, a), super::vectors::point(machine, b));
            real(libm::hypot(x - u, y - v))
        }
        ("min" | "max", [first, ..]) => {
            let is_one_list = call.arguments.len() - call.named.len() == 1;
            let all = if is_one_list { machine.items(first)? } else { call.arguments.clone() };
            let sign = if call.method == "min" { Operator::Less } else { Operator::Greater };
            let mut best = all.first()?.clone();
            // With a `key`, any item will do.
            for other in all.into_iter().skip(1).filter(|_| call.named.is_empty()) {
                match machine.operate(&other, sign, &best) {
                    Value::Bool(true) => best = other,
                    Value::Bool(false) => {}
                    _ => return Some(Value::Unknown),
                }
            }
            best
        }
        ("deg2rad", [_]) => real(at(0).to_radians()),
        ("rad2deg", [_]) => real(at(0).to_degrees()),
        // NumPy's `arctan2` and its kin.
        (name, arguments) => machine.maths(&name.replace("arc", "a"), arguments)?,
    })
}

fn range(machine: &mut Machine, arguments: &[Value]) -> Option<Value> {
    machine.has_error |= arguments.iter().any(|end| matches!(end, Value::Number(..)) && !is_whole(end));
    let numbers: Vec<_> = arguments.iter().map(|end| number(machine, Some(end)).trunc()).collect();
    let (start, end, step) = match numbers[..] {
        [end] => (0.0, end, 1.0),
        [start, end] => (start, end, 1.0),
        [start, end, step] if step != 0.0 => (start, end, step),
        _ => return None,
    };
    let count = ((end - start) / step).ceil();
    if count.is_nan() || count > LONGEST_RANGE || !machine.spend(count as u64 / 4) {
        return Some(Value::Unknown);
    }
    Some(Value::list((0..count as u32).map(|index| whole(start + step * f64::from(index))).collect()))
}

fn on_lists(machine: &mut Machine, call: &Call) -> Option<Value> {
    let first = call.arguments.first();
    let items_at = |machine: &mut Machine, index: usize| match call.arguments.get(index) {
        Some(list) => machine.items(list),
        None => Some(Vec::new()),
    };
    Some(Value::list(match call.method {
        "range" | "xrange" => return range(machine, &call.arguments),
        "len" => {
            return Some(whole(match first? {
                Value::List(list) => list.items.borrow().len() as f64,
                Value::Unseen(path) => machine.assume_number(&format!("len({path})"), USUAL_LENGTH),
                other => machine.items(other).map_or(USUAL_LENGTH, |items| items.len() as f64),
            }));
        }
        "dict" => {
            let (keys, items): (Vec<_>, Vec<_>) = call
                .named
                .iter()
                .map(|(key, at)| (Value::Text(key.clone()), call.arguments[*at].clone()))
                .unzip();
            let list = List { items: items.into(), keys: Some(keys.into()), named: Default::default() };
            return Some(Value::List(Rc::new(list)));
        }
        "list" | "tuple" | "set" | "sorted" | "deque" | "iter" => {
            let items =
                if call.argument(0, "iterable").is_some() { items_at(machine, 0) } else { Some(Vec::new()) };
            return items.map(Value::list).or(first.cloned());
        }
        "reversed" => items_at(machine, 0)?.into_iter().rev().collect(),
        "enumerate" => {
            let start = call.argument(1, "start").map_or(0.0, |start| number(machine, Some(start)));
            let items = items_at(machine, 0).or_else(|| Some(vec![first?.clone()]))?.into_iter().zip(0..);
            items.map(|(item, index)| Value::list(vec![whole(start + f64::from(index)), item])).collect()
        }
        "zip" => {
            let lists: Vec<_> =
                (0..call.arguments.len()).map(|index| items_at(machine, index)).collect::<Option<_>>()?;
            let row = |index: usize| Value::list(lists.iter().map(|list| list[index].clone()).collect());
            (0..lists.iter().map(Vec::len).min()?).map(row).collect()
        }
        "map" | "filter" => {
            let mut results = Vec::new();
            for item in items_at(machine, 1)? {
                let result = match first? {
                    Value::Unseen(name) => {
                        on_numbers(machine, &Call::new(Value::Null, name, vec![item.clone()]))?
                    }
                    function => machine.call_value(function, vec![item.clone()]),
                };
                if call.method == "map" {
                    results.push(result);
                } else if machine.truth(&result) != Some(false) {
                    results.push(item);
                }
            }
            results
        }
        "sum" => {
            let (items, start) =
                (items_at(machine, 0)?, call.argument(1, "start").cloned().unwrap_or(whole(0.0)));
            return Some(items.iter().fold(start, |sum, item| machine.operate(&sum, Operator::Add, item)));
        }
        "any" | "all" => {
            let truths: Vec<_> = items_at(machine, 0)?.iter().map(|item| machine.truth(item)).collect();
            let deciding = call.method == "any";
            return Some(match truths.contains(&Some(deciding)) {
                false if truths.contains(&None) => Value::Unknown,
                is_decided => Value::Bool(is_decided == deciding),
            });
        }
        _ => return None,
    }))
}

fn on_any(machine: &mut Machine, call: &Call) -> Option<Value> {
    Some(match (call.method, &call.arguments[..]) {
        ("join", [.., last]) => last.clone(),
        ("print", _) => Value::Null,
        ("input", _) => Value::Unseen("input()".into()),
        ("str", [own]) => joined([own]),
        // Keys are texts, so `ord("a")` is `K_a`.
        ("ord", [letter]) => letter.clone(),
        ("bool", [own]) => machine.truth(own).map_or(Value::Unknown, Value::Bool),
        // A member of an enum only has to differ from the others.
        ("auto", []) => whole(machine.span.start as f64),
        ("isinstance", [own @ Value::Object(_), Value::Object(class)]) => {
            Value::Bool(machine.is_a(own, &class.kind))
        }
        ("hasattr", [Value::Object(own), Value::Text(name)]) if own.class.is_some() => {
            Value::Bool(own.has(name) || machine.find_method(&call.arguments[0], name).is_some())
        }
        ("getattr", [own, Value::Text(name), rest @ ..]) => match (machine.get(own, name), rest) {
            (Value::Unseen(_), [usual]) => usual.clone(),
            (found, _) => found,
        },
        ("setattr", [own, Value::Text(name), value]) => {
            machine.set(own, name, value.clone());
            Value::Null
        }
        _ => return None,
    })
}

/// Only the numbers in a label matter, and the words that states are named with.
pub fn call_text(call: &Call) -> Option<Value> {
    let text = call.target.word()?;
    Some(match (call.method, &call.arguments[..]) {
        ("format", arguments) => {
            joined([&Value::Text(text.split('{').next()?.into())].into_iter().chain(arguments.first()))
        }
        ("lower", []) => Value::Text(text.to_lowercase().into()),
        ("upper", []) => Value::Text(text.to_uppercase().into()),
        ("strip" | "zfill" | "rjust" | "ljust", _) => call.target.clone(),
        ("startswith", [Value::Text(part)]) => Value::Bool(text.starts_with(&**part)),
        ("endswith", [Value::Text(part)]) => Value::Bool(text.ends_with(&**part)),
        ("split", [Value::Text(between)]) if !between.is_empty() => {
            Value::list(text.split(&**between).take(64).map(|part| Value::Text(part.into())).collect())
        }
        _ => return None,
    })
}
