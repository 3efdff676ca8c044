//! What the user can ask for.

use crate::analysis::Pace;
use crate::param::Value;
use crate::rule::Dialect;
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
    ChooseLanguage(&'static str),
    /// A lesson or a capture.
    PickFile,
    Save(Saved),
    Study(Study),
    Capture(Capturing),
}

#[derive(Clone, Copy)]
pub enum Saved {
    Graphs,
    Table,
    Picture,
}

/// Of a lesson.
#[derive(Clone)]
pub enum Study {
    Open(&'static str),
    /// To the page with this index.
    Turn(usize),
    /// A choice's number, or a number as typed.
    Answer(String),
    Commit,
    ShowSolution,
    Sign(String),
    CopySummary,
    SaveSummary,
    StartAgain,
    Leave,
}

/// Of real frame times.
#[derive(Clone)]
pub enum Capturing {
    Paste,
    Record,
    Answer(String),
    ListStreams,
    ChooseStream(usize),
    /// Where the stretch begins, in seconds.
    From(f64),
    Run,
    /// Back to the machine's own frames.
    Drop,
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
    /// `None` is the rule itself.
    ShowAs(Option<Dialect>),
    Copy,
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
    Dialects,
    Lessons,
    Languages,
    Saves,
    Capture,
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
            Self::Dialects => "show-as",
            Self::Lessons => "lessons",
            Self::Options | Self::Languages | Self::Saves | Self::Capture => "options",
            Self::Choice(key) => key,
            Self::Help => "help",
            Self::Share => "share",
        }
    }
}
