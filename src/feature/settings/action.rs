use crate::feature::{AppAction, live, playback};
use crate::param::Value;

#[derive(Clone)]
pub enum Action {
    Set(&'static str, Value),
    /// Text for a parameter, not yet checked.
    Type(&'static str, String),
    /// The pointer is on this parameter's control.
    Explain(&'static str),
    ChooseGroup(usize),
    ToggleMore,
}

pub trait Emit: AppAction + From<Action> + live::Emit + playback::Emit {}
