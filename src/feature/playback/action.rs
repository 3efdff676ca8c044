use crate::feature::AppAction;

#[derive(Clone)]
pub enum Action {
    TogglePlay,
    StepFrames(isize),
    /// To a wall-clock time.
    Seek(f64),
    SeekFrame(usize),
    SetSpeed(f64),
    /// The pointer is on the frame that ends at this wall-clock time.
    Highlight(f64),
}

pub trait Emit: AppAction + From<Action> {}
