//! An expression over named values, such as `twin.per-frame.x - 1/60`. Its whole numbers are doubles.

use super::lexer::{Class, Token, tokens};
use super::syntax::{Expression, Name, Type};
use super::{Callback, Machine, Random, Remark, Slot, check, compile, parser};
use crate::text::Message;
use std::cell::RefCell;
use std::rc::Rc;

pub struct Formula<'a> {
    text: &'a str,
    names: Vec<Name<'a>>,
    tree: Result<Expression<'a>, Remark>,
}

/// A formula that is ready to be given its values.
pub struct Evaluator {
    machine: RefCell<Machine>,
    inputs: Vec<Slot>,
    result: Slot,
}

impl<'a> Formula<'a> {
    /// A name may have dots. A hyphen is a minus, except within one of the `known` names: the first that fits counts.
    pub fn parse(text: &'a str, known: &[&str]) -> Self {
        let (mut joined, mut names) = (Vec::new(), Vec::<Name>::new());
        for token in tokens(text) {
            let start = token.span.start;
            // A last `// 2` is more likely Python's division than a comment, so it is left to be refused.
            let is_comment = token.class == Class::Comment
                && (token.text.starts_with("/*") || token.span.end < text.len());
            if is_comment || names.last().is_some_and(|name| start < name.span.end) {
                continue;
            }
            if token.class == Class::Word
                && !text[..start].ends_with(is_in_name)
                && let Some(name) = leading_name(&text[start..], known)
            {
                let span = start..start + name.len();
                names.push(Name { text: name, span: span.clone() });
                joined.push(Token { class: Class::Word, text: name, span });
            } else {
                joined.push(token);
            }
        }
        Self { text, names, tree: parser::parse_formula(&joined) }
    }

    /// Each use of a name, known or not, with the byte at which it begins. A mistake in the formula hides none.
    pub fn names(&self) -> impl Iterator<Item = (&'a str, usize)> {
        self.names.iter().map(|name| (name.text, name.span.start))
    }

    /// The `inputs` and the result are numbers or bools. The error is the first mistake, without its place.
    pub fn compile(&self, inputs: &[(&'a str, Type)], result: Type) -> Result<Evaluator, Message> {
        let tree = self.tree.as_ref().map_err(|remark| remark.message.clone())?;
        let script =
            check::check_formula(tree, inputs, result, self.text).map_err(|remark| remark.message)?;
        let program = compile::compile(&script);
        let slots: Vec<_> = program.variables.iter().map(|(_, slot)| *slot).collect();
        let last = slots.len() - 1;
        Ok(Evaluator {
            inputs: slots[last - inputs.len()..last].to_vec(),
            result: slots[last],
            machine: RefCell::new(Machine::new(Rc::new(program), Random::new(0))),
        })
    }
}

impl Evaluator {
    /// `values` are in the order of the inputs. A bool is 0 or 1, and an `int` divided by zero gives NaN.
    pub fn evaluate(&self, values: &[f64]) -> f64 {
        let mut machine = self.machine.borrow_mut();
        let started = machine.start();
        for (slot, value) in self.inputs.iter().zip(values) {
            machine.set(*slot, *value);
        }
        started.and(machine.call(Callback::Update, 0.0, 0.0)).map_or(f64::NAN, |()| machine.get(self.result))
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '.'
}

/// `None` if the text begins with a call.
fn leading_name<'a>(text: &'a str, known: &[&str]) -> Option<&'a str> {
    let fits = |name: &&&str| text.strip_prefix(**name).is_some_and(|after| !after.starts_with(is_in_name));
    if let Some(name) = known.iter().find(fits) {
        return Some(&text[..name.len()]);
    }
    let (word, after) = text.split_at(text.find(|letter| !is_in_name(letter)).unwrap_or(text.len()));
    if after.trim_start().starts_with('(') { None } else { Some(word) }
}

#[test]
fn a_formula_reads_names_with_hyphens_and_divides_whole_numbers() {
    let inputs = [("twin.per-frame.x", Type::Double), ("fps", Type::Double), ("fixed.same", Type::Bool)];
    let known = inputs.map(|(name, _)| name);
    let value = |text| {
        let evaluator = Formula::parse(text, &known).compile(&inputs, Type::Double).ok()?;
        Some(evaluator.evaluate(&[10.0, 4.0, 1.0]))
    };
    for (text, expected) in [
        ("twin.per-frame.x-fps-1", 5.0),
        ("1/8 + 25e-2", 0.375),
        ("-2147483648 / 4294967296", -0.5),
        ("fixed.same ? Mathf.Sqrt(fps) : 0", 2.0),
        ("Vector2(3, fps).magnitude", 5.0),
    ] {
        assert_eq!(value(text), Some(expected), "{text}");
    }
    for text in ["", "fps +", "fps fps", "fps // 2", "1) + (2", "fixed.same", "speed"] {
        assert_eq!(value(text), None, "{text}");
    }
    let formula = Formula::parse("max(twin.per-frame.x, no.such) +", &known);
    assert_eq!(formula.names().collect::<Vec<_>>(), [("twin.per-frame.x", 4), ("no.such", 22)]);
}
