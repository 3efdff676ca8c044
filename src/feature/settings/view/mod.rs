mod controls;
mod dock;
mod long_frame;

pub use controls::{choice_menu, number_control};
pub use dock::{Dock, group_menu};
