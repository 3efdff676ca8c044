use crate::feature::{AppAction, settings};

#[derive(Clone)]
pub enum Action {
    Paste,
    Record,
    Answer(String),
    ListUnits,
    ListStreams,
    ChooseStream(usize),
    /// Where the stretch begins, in seconds.
    From(f64),
    Run,
    /// Back to the machine's own frames.
    Drop,
}

pub trait Emit: AppAction + From<Action> + settings::Emit {}
