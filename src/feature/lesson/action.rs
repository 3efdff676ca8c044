use crate::feature::{AppAction, playback};

#[derive(Clone)]
pub enum Action {
    Open(&'static str),
    /// To the page with this index.
    Turn(usize),
    /// A choice's number, or a number as typed.
    Answer(String),
    Commit,
    ShowSolution,
    Sign(String),
    CopySummary,
    SaveSummary,
    /// Asks whether all answers are to go, or takes the question back.
    ConfirmRestart(bool),
    Restart,
    Leave,
}

pub trait Emit: AppAction + From<Action> + playback::Emit {}
