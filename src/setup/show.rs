//! The keys that say how a setup is shown. None of them changes a number.

use crate::param::{Ratio, refusal};
use crate::scene::{Lane, LaneRun, Run};
use crate::text::{LANGUAGES, Message, msg};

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
}

const SWITCH: [(&str, bool); 6] =
    [("0", false), ("1", true), ("false", false), ("true", true), ("off", false), ("on", true)];
const THEMES: [(&str, Option<Theme>); 3] =
    [("light", Some(Theme::Light)), ("dark", Some(Theme::Dark)), ("auto", None)];

impl Show {
    pub const KEYS: [&str; 8] = ["play", "at", "theme", "lang", "lanes", "hide", "projector", "lesson"];

    pub fn hides(&self, part: Part) -> bool {
        self.hidden.contains(&part.id())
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
                let language = typed.split(['-', '_']).next().unwrap_or_default();
                let known = LANGUAGES.iter().find(|known| known.eq_ignore_ascii_case(language));
                self.lang = Some(known.ok_or_else(|| one_of(LANGUAGES))?);
            }
            "lanes" => {
                self.lanes =
                    Some(list(lanes.iter().map(|lane| lane.id).collect())?).filter(|ids| !ids.is_empty())
            }
            "hide" => self.hidden = list(Part::ALL.map(Part::id).iter().chain(controls).copied().collect())?,
            _ => return Err(refuse(msg!("allowed-lesson"))),
        }
        Ok(())
    }

    /// Only what is not left to the defaults.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (String, String)> {
        let theme = THEMES.iter().find(|(_, theme)| theme.is_some() && *theme == self.theme);
        let pairs = [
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
