mod arrangement;
mod code;
mod graph;
mod menus;
mod panel;
mod stage;
mod table;

pub use arrangement::{Lanes, LanesLayout};
pub use menus::{lane_menu, versus_menu};
