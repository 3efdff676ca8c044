//! Sharing a link or an embed.

mod action;
mod state;
mod view;

pub use action::{Action, Emit};
pub use state::Share;
pub use view::{ShareSheet, preview_bar};
