//! Picking a scene by its picture.

mod state;
mod thumbnail;
mod view;

pub use state::Explore;
pub use view::{Picker, PickerLayout};
