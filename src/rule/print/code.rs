//! Printed code: an expression with what decides on the parentheses and casts around it, and lines of text.

use crate::rule::typed::Type;

/// How tightly an expression holds together, the loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Rank {
    Choice,
    Logic,
    /// GDScript's `not`.
    Denial,
    Comparison,
    Sum,
    Product,
    /// Rust's `as`.
    Cast,
    Prefix,
    Atom,
}

pub struct Code {
    pub text: String,
    pub rank: Rank,
    /// The type that the engine's compiler sees. Where it widens by itself, this is narrower than the tree's.
    pub kind: Type,
}

impl Code {
    pub fn new(text: impl Into<String>, rank: Rank, kind: Type) -> Self {
        Self { text: text.into(), rank, kind }
    }

    /// As an operand that must hold together at least as tightly as `rank`.
    pub fn at(&self, rank: Rank) -> String {
        if self.rank < rank { format!("({})", self.text) } else { self.text.clone() }
    }

    /// As an operand that must hold together more tightly than `rank`.
    pub fn above(&self, rank: Rank) -> String {
        if self.rank <= rank { format!("({})", self.text) } else { self.text.clone() }
    }
}

/// Puts the parts in for `#0`, `#1` and so on.
pub fn fill(pattern: &str, parts: &[&str]) -> String {
    let mut pieces = pattern.split('#');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        text += parts[usize::from(piece.as_bytes()[0] - b'0')];
        text += &piece[1..];
    }
    text
}

/// Spells a call. `name` calls a function, `.name` a method of the first argument, and a spelling
/// with a `#`, or for no arguments, is a pattern for [`fill`].
pub fn call(spelling: &str, arguments: &[Code], kind: Type) -> Code {
    let mut parts: Vec<&str> = arguments.iter().map(|argument| &*argument.text).collect();
    let receiver = arguments.first().map(|first| first.at(Rank::Atom)).unwrap_or_default();
    let text = if spelling.starts_with('.') {
        format!("{receiver}{spelling}({})", parts[1..].join(", "))
    } else if spelling.contains('#') || arguments.is_empty() {
        if spelling.starts_with("#0") {
            parts[0] = &receiver;
        }
        fill(spelling, &parts)
    } else {
        format!("{spelling}({})", parts.join(", "))
    };
    Code::new(text, Rank::Atom, kind)
}

pub fn indented(text: &str, indent: &str) -> String {
    text.lines().flat_map(|line| [indent, line, "\n"]).collect()
}

/// Whether printed code has a word, outside its comments.
pub fn mentions(code: &str, word: &str) -> bool {
    code.lines().any(|line| {
        let line = line.split_once(" // ").or(line.split_once(" # ")).map_or(line, |(code, _)| code);
        line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|found| found == word)
    })
}
