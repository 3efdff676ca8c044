use crate::feature::{AppAction, editor, live, playback};

#[derive(Clone)]
pub enum Action {
    ChooseLane(&'static str),
    ToggleLane(&'static str),
    ChooseMachine(usize),
    ToggleCode,
}

pub trait Emit: AppAction + From<Action> + editor::Emit + live::Emit + playback::Emit {}
