//! Reads C# and Java as people paste them. It never fails: a bad statement or member costs only itself.
//!
//! It is written by hand because tree-sitter needs a C toolchain to build for wasm, and several hundred KB
//! for each grammar, and a search found no pure-Rust crate that reads both languages. One grammar serves
//! both here, as a fragment often does not say which it is.
//!
//! Text → `clean` → `lex` → `member`, `statement` and `expression`, by recursive descent. Their methods
//! give `None` for what they cannot read, and the enclosing statement or member then skips it.

mod clean;
mod cursor;
mod detect;
mod expression;
mod file;
mod lex;
mod member;
#[cfg(test)]
mod outline;
mod pattern;
mod primary;
mod statement;
#[cfg(test)]
mod tests;
mod types;

pub use detect::{Language, detect};

use super::syntax::Script;

pub fn parse(text: &str) -> Script {
    let code = clean::clean(text);
    cursor::Parser::new(lex::lex(&code)).file()
}
