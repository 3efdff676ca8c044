use crate::feature::AppAction;

#[derive(Clone)]
pub enum Action {
    Type(String),
    /// A file in `assets/scripts/`.
    OpenExample(&'static str),
    /// Of the cause with this index.
    ApplyFix(usize),
    /// An assumption's name, and what was typed for it.
    Assume(String, String),
    Replay,
    /// Asks the checker once more.
    Retry,
}

pub trait Emit: AppAction + From<Action> {}
