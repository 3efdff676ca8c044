//! Paints shapes and controls with egui, and reports what the user did as [`Action`]s.
//!
//! `kit` has the widgets, `parts` the pieces of the screen that are made of them.

mod action;
mod kit;
mod mirror;
mod paint;
pub mod parts;
mod room;
mod theme;
pub mod typing;

pub use action::{Action, Overlay, Pane, Rewrite, Sharing};
pub use kit::{Kit, Typing, wheel_notches};
pub use mirror::{Control, Mirror, Request};
pub use room::Room;
pub use theme::{Palette, install_fonts};
