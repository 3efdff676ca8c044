//! Splits source into tokens. It never fails, so that broken code can still be coloured.

use super::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Word,
    Number,
    Symbol,
    /// In quotes, which are part of the token.
    Text,
    Comment,
    OpenComment,
    Stray,
    End,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    pub span: Span,
}

/// Longer symbols come first, so that `+=` is not read as `+`.
const SYMBOLS: &[&str] = &[
    "−=", "–=", "−", "–", "+=", "-=", "*=", "/=", "%=", "++", "--", "==", "!=", "<=", ">=", "&&", "||", "+",
    "-", "*", "/", "%", "=", "<", ">", "!", "?", ":", ";", ",", ".", "(", ")", "{", "}",
];

/// A slide or a word processor curls them, in either direction.
pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// The last token is always `End`.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut found = Vec::new();
    let mut rest = source;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let start = source.len() - rest.len();
        let (class, length) = first_token(rest);
        // A slide's minus is a minus.
        let text = match &rest[..length] {
            "−" | "–" => "-",
            "−=" | "–=" => "-=",
            text => text,
        };
        found.push(Token { class, text, span: start..start + length });
        if class == Class::End {
            return found;
        }
        rest = &rest[length..];
    }
}

fn first_token(rest: &str) -> (Class, usize) {
    let Some(first) = rest.chars().next() else { return (Class::End, 0) };
    if matches!(first, '/' | '#')
        && ["//", "#region", "#endregion", "#pragma"].iter().any(|opening| rest.starts_with(opening))
    {
        (Class::Comment, rest.find(['\n', '\r']).unwrap_or(rest.len()))
    } else if let Some(inside) = rest.strip_prefix("/*") {
        inside.find("*/").map_or((Class::OpenComment, rest.len()), |end| (Class::Comment, end + 4))
    } else if rest.strip_prefix('.').unwrap_or(rest).starts_with(|c: char| c.is_ascii_digit()) {
        (Class::Number, number_length(rest))
    } else if first.is_alphabetic() || first == '_' {
        (Class::Word, rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len()))
    } else if let Some(length) = text_length(rest) {
        (Class::Text, length)
    } else if let Some(symbol) =
        SYMBOLS.iter().find(|symbol| symbol.as_bytes()[0] == rest.as_bytes()[0] && rest.starts_with(**symbol))
    {
        (Class::Symbol, symbol.len())
    } else {
        (Class::Stray, first.len_utf8())
    }
}

/// Takes in any letters that follow, so that `2x` is one bad number and not two tokens.
fn number_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let continues = |at: usize| match bytes[at] {
        b'+' | b'-' => matches!(bytes[at - 1], b'e' | b'E'),
        byte => byte.is_ascii_alphanumeric() || byte == b'.',
    };
    (1..bytes.len()).find(|at| !continues(*at)).unwrap_or(bytes.len())
}

/// Text ends on the line where it began.
fn text_length(rest: &str) -> Option<usize> {
    let inside = rest.strip_prefix(QUOTES)?;
    let (at, closing) = inside.char_indices().find(|(_, c)| QUOTES.contains(c) || *c == '\n')?;
    (closing != '\n').then(|| rest.len() - inside.len() + at + closing.len_utf8())
}
