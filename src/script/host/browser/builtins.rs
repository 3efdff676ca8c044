//! JavaScript's own library, as far as games use it and the machine does not have it.
//! A `Date` is its number of milliseconds.

use super::functions::{bound, inherit};
use super::{Browser, Role, known, number, numbers, text, whole};
use crate::script::machine::{Call, Machine, are_equal, text_of};
use crate::script::syntax::Operator;
use crate::script::value::{List, Value};
use std::rc::Rc;

/// What is looked at of a text, so that a long one costs no more.
pub fn beginning(text: &str) -> &str {
    text.char_indices().nth(200).map_or(text, |(end, _)| &text[..end])
}

/// Such as the 12 and the -0.5 of `12px, -0.5em`.
pub fn numbers_in(text: &str) -> impl Iterator<Item = f64> {
    beginning(text)
        .split(|c: char| !c.is_ascii_digit() && !matches!(c, '.' | '-'))
        .filter_map(|part| part.parse().ok())
}

/// `text[index]`
pub fn letter(whole: &str, index: &str) -> Option<Value> {
    Some(whole.chars().nth(index.parse().ok()?).map_or(Value::Null, |letter| text(&letter.to_string())))
}

pub fn constant(name: &str) -> Option<Value> {
    Some(known(match name {
        "SQRT2" => std::f64::consts::SQRT_2,
        "SQRT1_2" => std::f64::consts::FRAC_1_SQRT_2,
        "MAX_VALUE" | "MAX_SAFE_INTEGER" => f64::MAX,
        "POSITIVE_INFINITY" => f64::INFINITY,
        "NEGATIVE_INFINITY" => f64::NEG_INFINITY,
        "EPSILON" => f64::EPSILON,
        _ => return None,
    }))
}

/// Arithmetic with a text, or with what was never set. That counts as 0, as a first frame's missing time often does.
pub fn operate(left: &Value, operator: Operator, right: &Value) -> Option<Value> {
    let as_number = |value: &Value| match value {
        Value::Number(number, _) => Some(*number),
        Value::Null => Some(0.0),
        Value::Text(text) => beginning(text).trim().parse().ok(),
        _ => None,
    };
    let (a, b) = (as_number(left)?, as_number(right)?);
    Some(match operator {
        Operator::Add => known(a + b),
        Operator::Subtract => known(a - b),
        Operator::Multiply => known(a * b),
        Operator::Divide => known(a / b),
        Operator::Remainder => known(a % b),
        Operator::Less => Value::Bool(a < b),
        Operator::AtMost => Value::Bool(a <= b),
        Operator::Greater => Value::Bool(a > b),
        Operator::AtLeast => Value::Bool(a >= b),
        _ => return None,
    })
}

pub fn call_maths(machine: &mut Machine, method: &str, arguments: &[Value]) -> Option<Value> {
    if arguments.iter().any(|value| matches!(value, Value::Null | Value::Text(_))) {
        let plain: Vec<_> = arguments.iter().map(|value| known(number(machine, value))).collect();
        return machine.maths(method, &plain);
    }
    let [x, y, z] = match (method, arguments.len()) {
        ("hypot", 3) | ("cbrt" | "log2" | "tanh" | "fround" | "floor" | "ceil" | "trunc", _) => {
            numbers(machine, arguments)
        }
        _ => return None,
    };
    Some(match method {
        "hypot" => known(libm::hypot(libm::hypot(x, y), z)),
        "cbrt" => known(libm::cbrt(x)),
        "log2" => known(libm::log2(x)),
        "tanh" => known(libm::tanh(x)),
        "floor" => whole(x.floor()),
        "ceil" => whole(x.ceil()),
        "trunc" => whole(x),
        _ => known(x),
    })
}

fn filled(machine: &mut Machine, length: f64, item: Value) -> Option<Value> {
    (machine.spend_items(length as usize) && machine.spend(length as u64 / 8))
        .then(|| Value::list(vec![item; length as usize]))
}

pub fn typed_array(machine: &mut Machine, source: &Value) -> Option<Value> {
    match source {
        Value::Number(length, _) => filled(machine, *length, known(0.0)),
        _ => Some(Value::list(machine.items(source)?)),
    }
}

pub fn call_global(machine: &mut Machine, method: &str, arguments: &[Value]) -> Option<Value> {
    let leading = |machine: &mut Machine, value: &Value| match value {
        Value::Text(text) => numbers_in(text).next().unwrap_or(0.0),
        _ => number(machine, value),
    };
    Some(match (method, arguments) {
        ("parseFloat" | "Number" | "float", [value, ..]) => known(leading(machine, value)),
        ("parseInt" | "int", [value, ..]) => whole(leading(machine, value)),
        ("String" | "str" | "nf", [value, ..]) => text_of(value).map_or(Value::Unknown, |own| text(&own)),
        ("Boolean", [value]) => machine.truth(value).map_or(Value::Unknown, Value::Bool),
        ("isNaN" | "isFinite", [Value::Unknown]) => Value::Unknown,
        ("isNaN", [value]) => Value::Bool(matches!(value, Value::Null) || number(machine, value).is_nan()),
        ("isFinite", [value]) => Value::Bool(number(machine, value).is_finite()),
        ("Array", [Value::Number(length, _)]) => filled(machine, *length, Value::Null)?,
        ("Array", items) => Value::list(items.to_vec()),
        ("require", [Value::Text(module)]) => {
            let name = module.rsplit('/').next()?;
            Value::Unseen(
                match name {
                    "three" => "THREE",
                    "phaser" => "Phaser",
                    _ => name,
                }
                .into(),
            )
        }
        _ => return None,
    })
}

pub fn call_number(value: f64, method: &str, arguments: &[Value]) -> Option<Value> {
    Some(match (method, arguments) {
        ("getTime" | "valueOf", _) => known(value),
        ("getMilliseconds", _) => whole(value % 1000.0),
        ("getSeconds", _) => whole(value / 1000.0 % 60.0),
        ("getMinutes", _) => whole(value / 60_000.0 % 60.0),
        ("getHours", _) => whole(value / 3_600_000.0 % 24.0),
        ("toFixed", [Value::Number(digits, _)]) => {
            let scale = libm::pow(10.0, digits.min(12.0));
            text(&text_of(&known((value * scale).round() / scale))?)
        }
        ("toFixed", []) => text(&text_of(&whole(value.round()))?),
        _ => return None,
    })
}

pub fn call_text(own: &str, method: &str, arguments: &[Value]) -> Option<Value> {
    let place =
        |at: f64| if at < 0.0 { own.len().saturating_sub(-at as usize) } else { own.len().min(at as usize) };
    Some(match (method, arguments) {
        ("toLowerCase", []) => text(&own.to_ascii_lowercase()),
        ("toUpperCase", []) => text(&own.to_ascii_uppercase()),
        ("trim" | "padStart" | "padEnd", _) => text(own.trim()),
        ("includes", [Value::Text(part)]) => Value::Bool(own.contains(&**part)),
        ("startsWith", [Value::Text(part)]) => Value::Bool(own.starts_with(&**part)),
        ("indexOf", [Value::Text(part)]) => whole(own.find(&**part).map_or(-1.0, |at| at as f64)),
        ("replace", [Value::Text(old), Value::Text(new)]) if new.len() <= old.len() => {
            text(&own.replacen(&**old, new, 1))
        }
        ("charAt", [index]) => letter(own, &text_of(index)?)?,
        ("charCodeAt", _) => whole(u32::from(own.chars().next()?).into()),
        ("slice" | "substring", [Value::Number(from, _)]) => text(own.get(place(*from)..)?),
        ("slice" | "substring", [Value::Number(from, _), Value::Number(to, _)]) => {
            text(own.get(place(*from)..place(*to))?)
        }
        ("split", [Value::Text(mark)]) if own.len() < 1000 => Value::list(
            own.split(&**mark).filter(|part| !(mark.is_empty() && part.is_empty())).map(text).collect(),
        ),
        _ => return None,
    })
}

/// Its own members that the script can see.
fn entries(machine: &mut Machine, whole_value: &Value) -> Option<Vec<(Value, Value)>> {
    let all: Vec<_> = match whole_value {
        Value::Object(object) => {
            let fields = object.fields.borrow();
            fields
                .iter()
                .filter(|(name, _)| !name.starts_with('$'))
                .map(|(name, value)| (Value::Text(name.clone()), value.clone()))
                .collect()
        }
        // Such an index is a text, but is only ever used as a number.
        Value::List(list) => {
            let items = list.items.borrow().clone().into_iter().enumerate();
            let mut all: Vec<_> = items
                .filter(|(_, item)| !matches!(item, Value::Null))
                .map(|(at, item)| (whole(at as f64), item))
                .collect();
            all.extend(
                list.named.borrow().iter().map(|(name, value)| (Value::Text(name.clone()), value.clone())),
            );
            machine.spend(list.items.borrow().len() as u64 / 8);
            all
        }
        Value::Null => Vec::new(),
        _ => return None,
    };
    machine.spend(all.len() as u64).then_some(all)
}

impl Browser {
    pub(super) fn call_static(
        &self,
        machine: &mut Machine,
        owner: &str,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        Some(match (owner, method, arguments) {
            ("performance", "now", _) => known(self.clock.milliseconds()),
            ("Date", "now", _) => self.clock.date(),
            ("console" | "classList" | "location" | "localStorage" | "stats", ..) => Value::Null,
            ("Object", "keys" | "values" | "entries", [own]) => {
                let pick = |(key, value)| match method {
                    "keys" => key,
                    "values" => value,
                    _ => Value::list(vec![key, value]),
                };
                Value::list(entries(machine, own)?.into_iter().map(pick).collect())
            }
            ("Object", "assign", [target, sources @ ..]) => {
                for source in sources {
                    for (key, value) in entries(machine, source).unwrap_or_default() {
                        machine.set(target, &text_of(&key)?, value);
                    }
                }
                target.clone()
            }
            ("Object", "create", [prototype, ..]) => inherit(machine, prototype),
            ("Object", "defineProperty", [target, key, settings]) => {
                machine.set(target, &text_of(key)?, super::setting(settings, "value")?);
                target.clone()
            }
            ("Object", "freeze" | "seal", [own]) => own.clone(),
            ("Array", "isArray", [own]) => Value::Bool(matches!(own, Value::List(_))),
            ("Array", "from", [source, rest @ ..]) => {
                let list = match super::setting(source, "length") {
                    Some(Value::Number(length, _)) => filled(machine, length, Value::Null)?,
                    _ => Value::list(machine.items(source)?),
                };
                let Some(function) = rest.first() else { return Some(list) };
                let items = machine.items(&list)?.into_iter().enumerate();
                Value::list(
                    items
                        .map(|(at, item)| machine.apply(function, None, vec![item, whole(at as f64)]))
                        .collect(),
                )
            }
            ("Number", ..) => call_global(machine, method, arguments)?,
            ("String", "fromCharCode", [Value::Number(code, _)]) => {
                text(&char::from_u32(*code as u32)?.to_string())
            }
            ("ticker" | "shared", "add", [callback, rest @ ..]) => {
                let task = super::clock::Task {
                    this: rest.first().cloned(),
                    callee: callback.clone(),
                    arguments: Vec::new(),
                };
                self.clock.set_loop(machine, task, true);
                Value::Null
            }
            _ => return None,
        })
    }

    /// `None` leaves the call to the machine.
    pub(super) fn call_list(&self, machine: &mut Machine, list: &Rc<List>, call: &mut Call) -> Option<Value> {
        match (call.method, &call.arguments[..], &list.keys) {
            // A set is a dictionary whose items are their own keys.
            ("add", [item], Some(keys)) => {
                let is_new = keys.borrow().iter().all(|key| are_equal(key, item) != Some(true));
                if machine.spend(keys.borrow().len() as u64) && is_new && machine.spend_items(2) {
                    keys.borrow_mut().push(item.clone());
                    list.items.borrow_mut().push(item.clone());
                }
                return Some(call.target.clone());
            }
            ("push" | "unshift", [Value::Object(item)], _) if Role::of(item) != Some(Role::Event) => {
                if let Some(name) = self.plan().subjects.get(&machine.span.start) {
                    self.screen.count_item(
                        machine,
                        &format!("{name}.push()"),
                        list.items.borrow().is_empty(),
                    );
                }
            }
            (method, [Value::Function(callback), this], _)
                if !method.starts_with("reduce") && method != "push" =>
            {
                call.arguments = vec![bound(callback, this)];
            }
            _ => {}
        }
        None
    }
}
