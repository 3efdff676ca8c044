//! Running on real frame times.

mod action;
mod state;
mod view;

pub use action::{Action, Emit};
pub use state::CaptureImport;
pub use view::{CaptureLayout, CaptureSheet, Outline, Status};
