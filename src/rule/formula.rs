//! An expression over named values, such as `twin.per-frame.x - 1/60`. Its whole numbers are doubles.

use super::lexer::{Class, Token, tokens};
use super::syntax::{Expression, Form, Name, Type};
use super::{Callback, Machine, Random, Remark, Slot, check, compile, parser};
use crate::text::Message;
use std::cell::RefCell;
use std::rc::Rc;

pub struct Formula<'a> {
    text: &'a str,
    names: Vec<Name<'a>>,
    tree: Result<Expression<'a>, Remark>,
}

/// The outermost operation of a formula that is a test.
pub enum Test<'a> {
    All(Vec<Formula<'a>>),
    Any(Vec<Formula<'a>>),
    Not(Formula<'a>),
    /// With the operator, such as `<=`.
    Compare(Formula<'a>, &'a str, Formula<'a>),
    Other,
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

    pub fn text(&self) -> &'a str {
        let Ok(Expression { span, .. }) = &self.tree else { return self.text };
        // A span leaves out the brackets around its first and its last part.
        let (mut start, mut end, mut open) = (span.start, span.end, 0);
        for letter in self.text[span.clone()].chars() {
            match letter {
                '(' => open += 1,
                ')' if open > 0 => open -= 1,
                ')' => start = self.text[..start].rfind('(').unwrap_or(start),
                _ => {}
            }
        }
        for _ in 0..open {
            end += self.text[end..].find(')').map_or(0, |at| at + 1);
        }
        &self.text[start..end]
    }

    pub fn test(&self) -> Test<'a> {
        let part = |tree: &Expression<'a>| {
            let names = self.names.iter().filter(|name| tree.span.contains(&name.span.start)).cloned();
            Self { text: self.text, names: names.collect(), tree: Ok(tree.clone()) }
        };
        match self.tree.as_ref().map(|tree| &tree.form) {
            Ok(Form::Unary("!", inner)) => Test::Not(part(inner)),
            Ok(Form::Chain(first, rest)) => {
                let all =
                    || [&**first].into_iter().chain(rest.iter().map(|(_, next)| next)).map(part).collect();
                match &rest[..] {
                    [(Name { text: "&&", .. }, _), ..] => Test::All(all()),
                    [(Name { text: "||", .. }, _), ..] => Test::Any(all()),
                    [(Name { text: operator @ ("<" | "<=" | ">" | ">=" | "==" | "!="), .. }, second)] => {
                        Test::Compare(part(first), operator, part(second))
                    }
                    _ => Test::Other,
                }
            }
            _ => Test::Other,
        }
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
    let Test::Compare(left, "<", _) = Formula::parse("(fps + 1) * (2 - fps) < 3", &known).test() else {
        panic!()
    };
    assert_eq!(left.text(), "(fps + 1) * (2 - fps)");
    let formula = Formula::parse("max(twin.per-frame.x, no.such) +", &known);
    assert_eq!(formula.names().collect::<Vec<_>>(), [("twin.per-frame.x", 4), ("no.such", 22)]);
}
