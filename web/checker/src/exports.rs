//! What `web/src/checker.js` calls.

use crate::script::{self, Engine, Options};
use crate::text::{Language, Texts};
use wasm_bindgen::prelude::wasm_bindgen;

/// The app's own module leaves these out.
const ENGLISH: &str = include_str!("../../../assets/i18n/en/checker.ftl");

/// The text, the options' engine and values, the language and its translation, as `src/platform/web.rs` writes them.
type Submission<'a> = (&'a str, Option<Engine>, Vec<(String, f64)>, &'a str, &'a str);

fn texts(language: &str, translation: &str) -> Texts {
    Texts::new(Language::preferred(language), format!("{ENGLISH}\n{translation}"))
}

/// For the app. The submission and the report are both postcard.
#[wasm_bindgen]
pub fn answer(submission: &[u8]) -> Option<Vec<u8>> {
    let (text, engine, values, language, translation): Submission = postcard::from_bytes(submission).ok()?;
    let report = script::diagnose(
        text,
        &Options { engine, values, skips_motion: false },
        &texts(language, translation),
    );
    postcard::to_allocvec(&report).ok()
}

/// The entry that `diagnose - --format json` prints.
#[wasm_bindgen]
pub fn diagnose(text: &str) -> String {
    let mut entry = script::diagnose(text, &Options::default(), &texts("en", "")).without_page_parts();
    entry["path"] = "<stdin>".into();
    entry.to_string()
}

/// A browser compiles each function when it first runs, and again for speed once it has run often. After this, one
/// script for each engine has paid for that.
#[wasm_bindgen]
pub fn warm_up() {
    for example in [
        include_str!("../../../assets/scripts/Jumper.cs"),
        include_str!("../../../assets/scripts/ball.py"),
        include_str!("../../../assets/scripts/comet.js"),
        include_str!("../../../assets/scripts/player.gd"),
        include_str!("../../../assets/scripts/Courier.java"),
    ] {
        diagnose(example);
    }
}
