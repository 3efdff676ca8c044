//! What the user can ask for.

use crate::analysis::Pace;
use crate::param::Value;
use crate::scene::{Key, Lane, Preset, Scene};

#[derive(Clone)]
pub enum Action {
    Set(&'static str, Value),
    /// Text for a parameter, not yet checked.
    Type(&'static str, String),
    OpenScene(&'static dyn Scene),
    OpenPreset(&'static Preset),
    Reset,
    TogglePlay,
    StepFrames(isize),
    /// To a wall-clock time.
    Seek(f64),
    SeekFrame(usize),
    SetSpeed(f64),
    /// Leaves the sweep, and plays the setup at one of its paces.
    RunAt(Pace),
    /// A key of the game itself goes down or up.
    Hold(Key, bool),
    /// The pointer is on the frame that ends at this wall-clock time.
    Light(f64),
    /// The pointer is on this parameter's control.
    Explain(&'static str),
    ChooseLane(&'static str),
    ToggleLane(&'static str),
    ChooseMachine(usize),
    ChooseGroup(usize),
    TogglePane(Pane),
    Open(Overlay),
    Close,
    ToggleTheme,
    ToggleProjector,
    ToggleFullScreen,
    ToggleLetterKeys,
    DismissNotices,
    Share(Sharing),
    Rewrite(Rewrite),
}

/// Of a lane's rule.
#[derive(Clone)]
pub enum Rewrite {
    Begin(Lane),
    Type(String),
    /// The slider of the field with this index, to a stop.
    Slide(usize, usize),
    NextFields,
    Cure,
    Undo,
    Restore,
    End,
}

#[derive(Clone)]
pub enum Sharing {
    /// A part's id or a parameter's key.
    ToggleHidden(&'static str),
    TogglePlay,
    TogglePreview,
    ChooseTab(usize),
    SetSite(String),
    /// The id of the field that shows the text, and the text.
    Copy(&'static str, String),
}

/// Things that unfold within the screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    More,
    Table,
    Sweep,
    Code,
}

/// Things that lie over the screen. Only one is open at a time.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Scenes,
    Presets,
    Speeds,
    Groups,
    Lanes,
    Variables,
    Options,
    /// The options of the parameter with this key.
    Choice(&'static str),
    Help,
    Share,
}

impl Overlay {
    /// The id of the button that opens it, which it hangs from.
    pub fn opener(self) -> &'static str {
        match self {
            Self::Scenes => "scene",
            Self::Presets => "preset",
            Self::Speeds => "playback-speed",
            Self::Groups => "group",
            Self::Lanes => "lanes",
            Self::Variables => "watch",
            Self::Options => "options",
            Self::Choice(key) => key,
            Self::Help => "help",
            Self::Share => "share",
        }
    }
}
