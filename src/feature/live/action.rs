use crate::feature::AppAction;
use crate::rule::Key;

#[derive(Clone)]
pub enum Action {
    /// A key of the game goes down or up.
    Hold(Key, bool),
}

pub trait Emit: AppAction + From<Action> {}
