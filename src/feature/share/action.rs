use crate::feature::{AppAction, lanes};

#[derive(Clone)]
pub enum Action {
    /// A part's id or a parameter's key.
    ToggleHidden(&'static str),
    TogglePlay,
    TogglePreview,
    ChooseTab(usize),
    SetSite(String),
    /// The id of the field that shows the text, and the text.
    Copy(&'static str, String),
}

pub trait Emit: AppAction + From<Action> + lanes::Emit {}
