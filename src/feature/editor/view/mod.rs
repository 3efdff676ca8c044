mod card;
mod menus;
mod sliders;

pub use card::{EditorLayout, EditorView, Goal};
pub use menus::{dialect_menu, variable_menu};
pub use sliders::FieldSlider;
