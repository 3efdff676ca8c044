//! Check my script: runs a pasted fragment of a game at several frame rates. `docs/checker.md` gives the method.
//!
//! Text → `parse` → a `syntax` tree → the `machine`, with a `host` for the engine → `diagnosis` → a [`Report`].
//! Parsing never fails, and running always ends: what cannot be read or seen is unknown, and work spends fuel.

mod diagnosis;
mod host;
mod language;
mod machine;
mod members;
mod parse;
mod player;
mod report;
mod slots;
mod syntax;
mod value;
mod walk;
mod words;

pub use diagnosis::{Options, diagnose, mend};
pub use report::{Assumption, AtRates, Cause, Engine, Quantity, Report};
#[cfg(test)]
pub use report::{Fix, Motion};

pub const LONGEST_SCRIPT_BYTES: usize = 256 * 1024;

/// For a fuzzer, which gets much further in the grammars if nothing is run.
#[cfg(any(test, feature = "harness"))]
pub fn parse_in_every_language(text: &str) {
    use language::Language::{CFamily, GdScript, JavaScript, Python};
    parse::detect(text);
    for language in [CFamily, GdScript, Python, JavaScript] {
        parse::parse(text, language);
    }
}
