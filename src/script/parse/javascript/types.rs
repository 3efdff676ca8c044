//! Passes over what TypeScript adds. Nothing of a type is kept.

use crate::script::parse::cursor::Parser;
use crate::script::parse::lex::Kind;
use crate::script::syntax::Enum;

/// In tokens, not counting those within brackets. It keeps a look ahead from costing more and more.
const LONGEST_TYPE: usize = 64;

/// The token after the `<…>` that begins at this one.
pub fn arguments_end(parser: &Parser, mut at: usize) -> Option<usize> {
    let mut open = 0;
    for _ in 0..LONGEST_TYPE {
        let token = parser.token(at);
        match token.text {
            "<" => open += 1,
            _ if open == 0 => return None,
            ">" if open == 1 => return Some(at + 1),
            ">" => open -= 1,
            "(" | "[" | "{" => at = token.mate?,
            "," | "." | "|" | "&" | "=" | "=>" => {}
            _ if matches!(token.kind, Kind::Symbol | Kind::End) => return None,
            _ => {}
        }
        at += 1;
    }
    None
}

/// The token after the type that begins at this one.
pub fn end(parser: &Parser, mut at: usize) -> Option<usize> {
    let (mut wants_operand, mut follows_parameters) = (true, false);
    for _ in 0..LONGEST_TYPE {
        let token = parser.token(at);
        let is_after_parameters = std::mem::take(&mut follows_parameters);
        match (wants_operand, token.text) {
            (true, "|" | "-" | "typeof" | "keyof" | "readonly" | "new") => {}
            (true, "(" | "[" | "{") => {
                (at, wants_operand, follows_parameters) = (token.mate?, false, token.text == "(");
            }
            (true, _) if matches!(token.kind, Kind::Symbol | Kind::End) => return None,
            (true, _) => wants_operand = false,
            (false, "|" | "&" | "." | "is") => wants_operand = true,
            (false, "=>") if is_after_parameters => wants_operand = true,
            (false, "[") if !token.starts_line => at = token.mate?,
            (false, "<") => at = arguments_end(parser, at)? - 1,
            (false, _) => return Some(at),
        }
        at += 1;
    }
    None
}

pub fn skip_arguments(parser: &mut Parser) {
    parser.at = arguments_end(parser, parser.at).unwrap_or(parser.at);
}

/// As in `speed?: number`, after the name.
pub fn skip_annotation(parser: &mut Parser) -> Option<()> {
    if matches!((parser.now(), parser.next()), ("?" | "!", ":" | "," | ")" | ";")) {
        parser.at += 1;
    }
    if parser.eat(":") {
        parser.at = end(parser, parser.at)?;
    }
    Some(())
}

/// An `interface`, a `type`, a `declare` or an `enum`, after that word. Only the last leaves a trace.
pub fn declaration(parser: &mut Parser, word: &str) -> Option<()> {
    if word == "enum" {
        return enumeration(parser);
    }
    while !parser.is_over() {
        match parser.now() {
            "=" => {
                parser.at = end(parser, parser.at + 1)?;
                return parser.semicolon();
            }
            "{" => return parser.skip_brackets(),
            "<" => parser.at = arguments_end(parser, parser.at)?,
            _ if parser.semicolon().is_some() => break,
            _ => parser.at += 1,
        }
    }
    Some(())
}

/// A member that is a text is numbered like the others, as only their equality counts.
fn enumeration(parser: &mut Parser) -> Option<()> {
    let (name, mut members, mut next) = (parser.name()?, Vec::new(), 0_i64);
    parser.expect("{")?;
    while !parser.eat("}") {
        let member = parser.name()?;
        if parser.eat("=") {
            if let Kind::Number(value, _) = parser.token(parser.at).kind {
                next = value as i64;
            }
            super::expression::expression(parser)?;
        }
        members.push((member, next));
        next = next.saturating_add(1);
        parser.eat(",");
    }
    parser.script.enums.push(Enum { name, members });
    Some(())
}

/// The token after `namespace Game.Parts {`. What stands within is read as if it stood outside.
pub fn namespace_head(parser: &Parser) -> Option<usize> {
    let first = parser.at + usize::from(parser.now() == "export");
    if !matches!(parser.text(first), "namespace" | "module")
        || !parser.text(first + 1).starts_with(char::is_alphabetic)
    {
        return None;
    }
    let last_name = (first + 1..).step_by(2).find(|name| parser.text(name + 1) != ".")?;
    (parser.text(last_name + 1) == "{").then_some(last_name + 2)
}
