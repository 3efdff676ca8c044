//! The rule language: a few lines of C#-like code without loops. `docs/rules.md` defines it.
//!
//! Source → `lexer` → `dialect` → `parser` → `check` → the `typed` tree → `compile` → a [`Program`], which a [`Machine`] runs.

mod check;
mod compile;
mod dialect;
mod fields;
mod lexer;
mod listing;
mod machine;
mod parser;
mod print;
mod program;
mod random;
mod review;
mod syntax;
#[cfg(test)]
mod tests;
mod trial;
mod typed;

pub use fields::{Field, fields};
pub use listing::{Line, Tone, listing, tones};
pub use machine::{DivisionByZero, Machine};
pub use print::{Dialect, listing_in, print};
pub use program::{Callback, Given, Program, Slot};
pub use random::Random;
pub use review::review;
pub use typed::{Edge, Key};

use crate::text::{Arg, Message, msg};
use std::ops::Range;

pub const LONGEST_SOURCE_BYTES: usize = 16 * 1024;

/// Bytes of the source.
type Span = Range<usize>;

/// Something wrong with, or suspect in, a stretch of the source.
#[derive(Clone, Debug, PartialEq)]
struct Remark {
    span: Span,
    message: Message,
}

/// A mistake or a warning. Its message names the line and column at which `span` begins.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub span: Span,
    pub message: Message,
}

impl Finding {
    /// Without the line and column, for code that the user did not type as such.
    pub fn remark(self) -> Message {
        let inner = self.message.args.iter().find_map(|(name, arg)| match arg {
            Arg::Message(remark) if *name == "remark" => Some(remark.clone()),
            _ => None,
        });
        inner.unwrap_or(self.message)
    }
}

impl Remark {
    fn new(span: &Span, message: Message) -> Self {
        Self { span: span.clone(), message }
    }

    fn with_place(self, source: &str) -> Finding {
        let before = &source[..self.span.start];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|c| *c != '\n').count() + 1;
        Finding {
            message: msg!("rule-at", line = line, column = column, remark = self.message),
            span: self.span,
        }
    }
}

/// `givens` are the names that the scene supplies beside `dt`, `time`, `step` and the keys.
/// The error says where the first mistake is.
pub fn compile(source: &str, givens: &[Given]) -> Result<Program, Finding> {
    let (script, warnings) = check(source, givens)?;
    let mut program = Program { warnings, ..compile::compile(&script) };
    program.featured = trial::moving_axis(&program);
    Ok(program)
}

/// The typed tree, and the warnings.
fn check(source: &str, givens: &[Given]) -> Result<(typed::Script, Vec<Finding>), Finding> {
    if source.len() > LONGEST_SOURCE_BYTES {
        return Err(Finding { span: 0..0, message: too_long() });
    }
    let (script, warnings) = parser::parse(source)
        .and_then(|rule| check::check(&rule, givens, source))
        .map_err(|remark| remark.with_place(source))?;
    Ok((script, warnings.into_iter().map(|warning| warning.with_place(source)).collect()))
}

pub fn too_long() -> Message {
    msg!("rule-too-long", most = LONGEST_SOURCE_BYTES / 1024)
}
