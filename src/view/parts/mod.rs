//! The pieces of the screen. Each says how much room it needs and draws itself into what it gets.

mod capture;
mod code;
mod controls;
mod dials;
mod dock;
mod editor;
mod header;
mod help;
mod lesson;
mod menu;
mod notice;
mod overlay;
mod panel;
mod rows;
mod share;
mod shared_stage;
mod sweep;
mod table;
mod transport;

pub use capture::{CaptureSheet, Intake, Outline};
pub use dials::Dial;
pub use dock::Dock;
pub use editor::{Editor, Goal};
pub use header::Header;
pub use help::{Help, Shortcut};
pub use lesson::{LessonPanel, Phase};
pub use menu::{Menus, SPEEDS};
pub use notice::{Notices, placeholder};
pub use panel::{PanelParts, Panels};
pub use rows::{lane_rows, lane_rows_height};
pub use share::{ShareSheet, preview_bar};
pub use shared_stage::shared_stage;
pub use sweep::SweepView;
pub use table::Table;
pub use transport::Playing;
