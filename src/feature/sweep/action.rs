use crate::analysis::Pace;
use crate::feature::{AppAction, lanes};

#[derive(Clone)]
pub enum Action {
    /// Leaves the sweep, and plays the setup at one of its paces.
    RunAt(Pace),
}

pub trait Emit: AppAction + From<Action> + lanes::Emit {}
