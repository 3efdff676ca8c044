//! Every lane's outcome at every frame rate.

mod action;
mod state;
mod view;

pub use action::{Action, Emit};
pub use state::apply;
pub use view::{SweepLayout, SweepView};
