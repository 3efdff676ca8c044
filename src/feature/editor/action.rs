use crate::feature::{AppAction, settings};
use crate::rule::Dialect;
use crate::run::Lane;

#[derive(Clone)]
pub enum Action {
    Begin(Lane),
    Type(String),
    /// The slider of the field with this index, to a stop.
    Slide(usize, usize),
    NextFields,
    Cure,
    /// `None` is the rule itself.
    ShowAs(Option<Dialect>),
    Copy,
    Restore,
    End,
}

pub trait Emit: AppAction + From<Action> + settings::Emit {}
