//! The lanes: their cards, their rows, the shared stage and the frame table.

mod action;
mod state;
mod view;

pub use action::{Action, Emit};
pub use state::apply;
pub use view::{Lanes, LanesLayout, lane_menu};
