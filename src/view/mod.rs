//! Paints shapes and controls with egui, and reports what the user did as [`Action`]s.
//!
//! `kit` has the widgets, `parts` the pieces of the screen that are made of them.

mod action;
mod fonts;
mod kit;
mod mirror;
mod paint;
pub mod parts;
mod room;
mod theme;
pub mod typing;

pub use action::{Action, Capturing, Overlay, Pane, Rewrite, Saved, Sharing, Study};
pub use fonts::{add_font, font_files, install_fonts};
pub use kit::{Kit, Typing, wheel_notches};
pub use mirror::{Control, Mirror, Request};
pub use room::Room;

use crate::draw::Palette;
