//! The checker's answer. Its JSON is a released interface: fields are only ever added.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    Unity,
    Libgdx,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    /// `None` for a language that is not read. The sentence then names it.
    pub engine: Option<Engine>,
    /// A grade's id.
    pub verdict: &'static str,
    /// One sentence with a number, or why there is no verdict.
    pub sentence: String,
    /// The worst first.
    pub quantities: Vec<Quantity>,
    pub causes: Vec<Cause>,
    pub assumptions: Vec<Assumption>,
    /// Lines that were not read, or that only call into the unseen.
    pub left_out: Vec<usize>,
    /// What the player did in the run that decides, such as "The right arrow is held."
    pub played: String,
    /// The first quantity over that run.
    pub motion: Option<Motion>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Quantity {
    pub name: String,
    /// A symbol such as `m`, or empty.
    pub unit: String,
    pub verdict: &'static str,
    pub at: AtRates<f64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct AtRates<T> {
    #[serde(rename = "30")]
    pub slow: T,
    #[serde(rename = "60")]
    pub usual: T,
    #[serde(rename = "144")]
    pub fast: T,
}

#[derive(Clone, Debug, Serialize)]
pub struct Cause {
    /// From 1.
    pub line: usize,
    /// Such as `per-frame-move`.
    pub kind: &'static str,
    pub message: String,
    pub fixable: bool,
    /// The link pairs of the scene that explains it.
    pub scene: &'static str,
    pub fix: Option<Fix>,
}

/// An edit that has been run, and has improved the grade.
#[derive(Clone, Debug, Serialize)]
pub struct Fix {
    /// The whole script with it.
    pub script: String,
    /// The changed lines, to show.
    pub code: String,
    /// What came of trying it.
    pub message: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Assumption {
    pub line: usize,
    pub message: String,
    /// Where the user can change it: its name in `Options::values`, and the number in use. A bool is 0 or 1.
    pub name: Option<String>,
    pub value: Option<f64>,
    pub is_bool: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Motion {
    /// `position`, `height`, `rotation`, `scale`, `count` or `other`.
    pub kind: &'static str,
    pub duration: f64,
    /// The value at the start, and after each frame.
    pub frames: AtRates<Vec<f32>>,
}
