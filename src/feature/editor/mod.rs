//! Editing a lane's rule.

mod action;
mod state;
mod view;

pub use action::{Action, Emit};
pub use state::Editor;
pub use view::{EditorLayout, EditorView, FieldSlider, Goal, dialect_menu, variable_menu};
