mod arrangement;
mod code;
mod panel;
mod rows;
mod shared_stage;
mod table;

pub use arrangement::{Lanes, LanesLayout};
pub use rows::lane_menu;
