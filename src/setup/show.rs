//! The keys that say how a setup is shown. None of them changes a number.

use crate::param::{Ratio, refusal};
use crate::scene::{Lane, LaneRun, Run};
use crate::text::{LANGUAGES, Language, Message, msg};

/// The lessons in `assets/lessons/`, in the order of the course.
pub const LESSONS: &[&str] = &[
    "loop",
    "delta-time",
    "area",
    "acceleration",
    "fixed-step",
    "callbacks",
    "jump",
    "drag",
    "long-frames",
    "spiral",
    "smoothing",
    "input",
    "formulas",
    "engines",
];
/// The value of `lesson` for a file that was picked or dropped.
pub const OPENED_LESSON: &str = "opened";

pub fn lesson_title(id: &str) -> Message {
    Message::named("title", id)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    Light,
    Dark,
}

/// What the key `hide` can name, beside the scene's parameters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Header,
    Code,
    Stage,
    Graph,
    Numbers,
    Verdict,
    Transport,
    Sliders,
    More,
}

impl Part {
    pub const ALL: [Self; 9] = [
        Self::Header,
        Self::Code,
        Self::Stage,
        Self::Graph,
        Self::Numbers,
        Self::Verdict,
        Self::Transport,
        Self::Sliders,
        Self::More,
    ];

    pub fn id(self) -> &'static str {
        ["header", "code", "stage", "graph", "numbers", "verdict", "transport", "sliders", "more"]
            [self as usize]
    }
}

/// `None` leaves the choice to the user's system, or to the scene.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Show {
    pub play: Option<bool>,
    /// Where playback stands, in wall-clock seconds.
    pub at: Option<Ratio>,
    pub theme: Option<Theme>,
    pub lang: Option<&'static str>,
    pub lanes: Option<Vec<&'static str>>,
    /// Ids of parts and keys of parameters.
    pub hidden: Vec<&'static str>,
    pub projector: bool,
    /// One of [`LESSONS`], [`OPENED_LESSON`], or the path of a file on the same site.
    pub lesson: Option<String>,
    /// The lesson's step, from 1. One past the last is its summary.
    pub page: Option<usize>,
    pub staged: Staged,
}

/// What a lesson's step asks of the screen. It follows from the step, so no link holds it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Staged {
    pub hidden: Vec<&'static str>,
    /// The keys of the only controls on offer.
    pub controls: Option<Vec<&'static str>>,
}

const SWITCH: [(&str, bool); 6] =
    [("0", false), ("1", true), ("false", false), ("true", true), ("off", false), ("on", true)];
const THEMES: [(&str, Option<Theme>); 3] =
    [("light", Some(Theme::Light)), ("dark", Some(Theme::Dark)), ("auto", None)];

impl Show {
    pub const KEYS: [&str; 9] =
        ["play", "at", "theme", "lang", "lanes", "hide", "projector", "lesson", "page"];

    pub fn hides(&self, part: Part) -> bool {
        self.hidden.contains(&part.id()) || self.staged.hidden.contains(&part.id())
    }

    /// The lanes on screen, in order. Never empty.
    pub fn lanes_of<'a>(&self, run: &'a Run) -> Vec<&'a LaneRun> {
        let own = run.scene.about().lanes;
        let is_shown = |lane: &&LaneRun| match &self.lanes {
            Some(ids) => ids.contains(&lane.lane.id),
            None => run.scene.usual_lanes(&run.values).contains(&lane.lane) || !own.contains(&lane.lane),
        };
        let shown: Vec<_> = run.lanes.iter().filter(is_shown).collect();
        if shown.is_empty() { run.lanes.iter().collect() } else { shown }
    }

    /// `key` is one of [`Self::KEYS`]. `lanes` and `controls` are what the scene has to name.
    pub(super) fn set(
        &mut self,
        key: &str,
        typed: &str,
        lanes: &[Lane],
        controls: &[&'static str],
    ) -> Result<(), Message> {
        let typed = typed.trim();
        let refuse = |allowed: Message| refusal(key, typed, allowed);
        let one_of = |options: &[&str]| refuse(msg!("allowed-choice", options = options.join(", ")));
        let switch = || pick(&SWITCH, typed).ok_or_else(|| one_of(&["0", "1"]));
        let list = |options: Vec<&'static str>| {
            some_of(&options, typed).ok_or_else(|| refuse(msg!("allowed-list", options = options.join(", "))))
        };
        match key {
            "play" => self.play = Some(switch()?),
            "projector" => self.projector = switch()?,
            "at" => {
                let time = Ratio::read(typed).ok().filter(|time| *time >= Ratio::ZERO);
                self.at = Some(time.ok_or_else(|| refuse(msg!("allowed-time")))?);
            }
            "theme" => {
                self.theme = pick(&THEMES, typed).ok_or_else(|| one_of(&THEMES.map(|(name, _)| name)))?
            }
            "lang" => {
                let known =
                    Language::find(typed).ok_or_else(|| one_of(&LANGUAGES.map(|language| language.code)))?;
                self.lang = Some(known.code);
            }
            "lanes" => {
                self.lanes =
                    Some(list(lanes.iter().map(|lane| lane.id).collect())?).filter(|ids| !ids.is_empty())
            }
            "hide" => self.hidden = list(Part::ALL.map(Part::id).iter().chain(controls).copied().collect())?,
            "page" => {
                self.page = Some(
                    typed
                        .parse()
                        .ok()
                        .filter(|page| *page > 0)
                        .ok_or_else(|| refuse(msg!("allowed-page")))?,
                )
            }
            _ if typed.is_empty() || typed.eq_ignore_ascii_case("none") => self.lesson = None,
            _ => {
                self.lesson = Some(
                    lesson(typed)
                        .ok_or_else(|| refuse(msg!("allowed-lesson", options = LESSONS.join(", "))))?,
                )
            }
        }
        Ok(())
    }

    /// Only what is not left to the defaults.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (String, String)> {
        let theme = THEMES.iter().find(|(_, theme)| theme.is_some() && *theme == self.theme);
        let pairs = [
            ("lesson", self.lesson.clone()),
            ("page", self.page.map(|page| page.to_string())),
            ("lanes", self.lanes.as_ref().map(|lanes| lanes.join(","))),
            ("hide", (!self.hidden.is_empty()).then(|| self.hidden.join(","))),
            ("theme", theme.map(|(name, _)| name.to_string())),
            ("projector", self.projector.then(|| "1".to_owned())),
            ("lang", self.lang.map(String::from)),
            ("play", self.play.map(|play| u8::from(play).to_string())),
            ("at", self.at.map(|at| at.to_string())),
        ];
        pairs.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)))
    }
}

/// A path has no scheme and no host, so it cannot lead to another site.
fn lesson(typed: &str) -> Option<String> {
    let lower = typed.to_lowercase();
    let is_path = [".toml", ".txt"].iter().any(|ending| lower.ends_with(ending))
        && !typed.starts_with("//")
        && !typed.contains([':', '\\'])
        && !typed.contains(char::is_control);
    if LESSONS.contains(&&*lower) || lower == OPENED_LESSON {
        Some(lower)
    } else {
        is_path.then(|| typed.to_owned())
    }
}

fn pick<T: Copy>(options: &[(&str, T)], typed: &str) -> Option<T> {
    options.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed)).map(|(_, value)| *value)
}

/// The options that a list names, in their own order. `None` if it names anything else.
fn some_of(options: &[&'static str], typed: &str) -> Option<Vec<&'static str>> {
    let typed = typed.to_lowercase();
    let named: Vec<&str> =
        typed.split(',').map(str::trim).filter(|name| !matches!(*name, "" | "none")).collect();
    let all_known = named.iter().all(|name| options.contains(name));
    all_known.then(|| options.iter().copied().filter(|option| named.contains(option)).collect())
}
