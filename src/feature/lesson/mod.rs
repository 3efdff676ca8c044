//! Taking a lesson.

mod action;
mod course;
mod list;
mod page;
mod review;
mod state;
mod store;
mod view;

pub use action::{Action, Emit};
pub use list::{LessonList, LessonListLayout};
pub use state::Lessons;
pub use view::LessonPanel;
