//! Reads declarations of variables, and notes those that Unity's inspector would show.

use super::{Parsed, Parser};
use crate::rule::lexer::Token;
use crate::rule::syntax::{Expression, Inspected, Statement, Type};

const SHOWING: [&str; 3] = ["public", "SerializeField", "Range"];
const HIDING: [&str; 5] = ["const", "final", "readonly", "static", "HideInInspector"];

impl<'a> Parser<'a, '_> {
    pub(super) fn declaration(&mut self, kind: Option<Type>) -> Parsed<Statement<'a>> {
        let range = self.inspector_range();
        self.take();
        let mut declared = Vec::new();
        loop {
            let name = self.name()?;
            let value = if self.eat("=") { Some(self.expression()?) } else { None };
            if let (Some(kind), Some(range), "," | ";") = (kind, &range, self.peek().text)
                && kind.is_number()
            {
                let (name, value, range) = (name.clone(), value.clone(), range.clone());
                self.inspected.push(Inspected { kind, name, value, range });
            }
            declared.push((name, value));
            if !self.eat(",") {
                self.expect(";")?;
                return Ok(Statement::Declare { kind, declared, end: self.end_of_last() });
            }
        }
    }

    /// Reads every declaration that can be read and skips all else, for a rule that has a mistake.
    pub(super) fn recover_declarations(&mut self) {
        while self.next < self.tokens.len() {
            let is_parameter = self.next > 0 && matches!(self.tokens[self.next - 1].text, "(" | ",");
            match Type::named(self.peek().text) {
                Some(kind) if !is_parameter => _ = self.declaration(Some(kind)),
                _ => self.next += 1,
            }
            self.depth = 0;
        }
    }

    /// The arguments of the coming declaration's `[Range(…)]`, if any. `None` if the inspector would not show it.
    fn inspector_range(&self) -> Option<Vec<Expression<'a>>> {
        let end = self.written.partition_point(|token| token.span.start < self.peek().span.start);
        let is_boundary =
            |token: &Token| matches!(token.text, ";" | "{" | "}") || Type::named(token.text).is_some();
        let start = self.written[..end].iter().rposition(is_boundary).map_or(0, |last| last + 1);
        let modifiers = &self.written[start..end];
        let has = |words: &[&str]| modifiers.iter().any(|token| words.contains(&token.text));
        if !has(&SHOWING) || has(&HIDING) {
            return None;
        }
        let Some(at) = modifiers.iter().position(|token| token.text == "Range") else {
            return Some(Vec::new());
        };
        Some(Parser::new(&self.written[start + at + 1..], &[]).arguments().unwrap_or_default())
    }
}
