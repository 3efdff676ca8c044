//! The page's second wasm module: the script checker alone, with no window. `web/src/checker.js` calls it.

// The app uses more of these modules than the checker does, and its build finds dead code.
#![allow(dead_code, unused_imports)]

mod grade;
mod order;
mod rule {
    mod random;
    pub use random::Random;
}
mod script;
mod text;

use script::{Engine, Options};
use text::{Language, Texts};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// The app's own module leaves these out.
const ENGLISH: &str = include_str!("../assets/i18n/en/checker.ftl");

/// The text, the options' engine and values, the language and its translation, as `src/platform/web.rs` writes them.
type Submission<'a> = (&'a str, Option<Engine>, Vec<(String, f64)>, &'a str, &'a str);

fn texts(language: &str, translation: &str) -> Texts {
    Texts::new(Language::preferred(language), format!("{ENGLISH}\n{translation}"))
}

/// For the app. The submission and the report are both postcard.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn answer(submission: &[u8]) -> Option<Vec<u8>> {
    let (text, engine, values, language, translation): Submission = postcard::from_bytes(submission).ok()?;
    let report = script::diagnose(text, &Options { engine, values }, &texts(language, translation));
    postcard::to_allocvec(&report).ok()
}

/// The entry that `diagnose - --format json` prints.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn diagnose(text: &str) -> String {
    let mut entry = script::diagnose(text, &Options::default(), &texts("en", "")).without_page_parts();
    entry["path"] = "<stdin>".into();
    entry.to_string()
}

fn main() {}
