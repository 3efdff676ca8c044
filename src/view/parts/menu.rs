//! What each menu holds.

use super::Header;
use super::overlay::{drop_menu, menu_height};
use crate::param::{Kind, Param, Value};
use crate::rule::Dialect;
use crate::scene::{Lane, Preset, SCENES};
use crate::setup::{LESSONS, Link, Part, lesson_title};
use crate::sim::Track;
use crate::text::{Arg, LANGUAGES, Language, Message, Unit, excerpt, msg};
use crate::view::kit::{Button, Icon};
use crate::view::{Action, Kit, Overlay, Pane, Rewrite, Saved, Study};
use egui::Rect;

/// More would not fit on a phone. The link key `watch` reaches any.
const MOST_VARIABLES: usize = 20;

pub const SPEEDS: [f64; 5] = [0.1, 0.25, 0.5, 1.0, 2.0];

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Lessons,
    Engine,
    Capture,
    Save,
    Language,
    Code,
    Edit,
    Sweep,
    Table,
    Lanes,
    Share,
    Theme,
    Projector,
    FullScreen,
    Help,
}

/// All that menus show of the app's state.
pub struct Menus<'a> {
    pub link: &'a Link,
    pub preset: Option<&'static Preset>,
    /// Every lane of the run, and whether it is on screen.
    pub lanes: Vec<(Lane, bool)>,
    /// The lane that "Edit the code" opens.
    pub editable: Option<Lane>,
    /// The track whose variables can be watched.
    pub track: Option<&'a Track>,
    pub speed: f64,
    pub group: Option<usize>,
    pub is_dark: bool,
    pub table_is_open: bool,
    pub sweep_is_open: bool,
    /// `None` while all the code is in sight anyway.
    pub code_is_open: Option<bool>,
    pub can_fill_screen: bool,
    pub dialect: Option<Dialect>,
    /// The title of the open lesson.
    pub lesson: Option<String>,
    /// The ids of the lessons that the student has finished.
    pub finished: &'a [&'static str],
    pub language: &'static str,
}

impl Menus<'_> {
    /// `None` if it has nothing to do just now.
    pub fn tool(&self, tool: Tool) -> Option<Button> {
        let opens = |id, label, overlay| Button::new(id, label, Action::Open(overlay));
        let is_free = self.lesson.is_none();
        Some(match tool {
            Tool::Lessons if is_free => opens("lessons", msg!("lessons"), Overlay::Lessons),
            Tool::Engine if is_free => {
                let engine = Message::named("engine", self.link.setup.values.choice("engine"));
                opens(
                    "engine",
                    msg!("labelled", label = Message::named("param", "engine"), words = engine),
                    Overlay::Choice("engine"),
                )
            }
            Tool::Capture if is_free => opens("capture", msg!("capture"), Overlay::Capture),
            Tool::Save if !self.link.show.hides(Part::Numbers) => opens("save", msg!("save"), Overlay::Saves),
            Tool::Language => opens("language", msg!("language"), Overlay::Languages),
            Tool::Code => {
                Button::new("code", msg!("code"), Action::TogglePane(Pane::Code)).pressed(self.code_is_open?)
            }
            Tool::Table if !self.link.show.hides(Part::Numbers) => {
                Button::new("table", msg!("table"), Action::TogglePane(Pane::Table))
                    .pressed(self.table_is_open)
            }
            Tool::Lanes if self.lanes.len() > 1 && is_free => {
                Button::new("lanes", msg!("lanes"), Action::Open(Overlay::Lanes))
            }
            Tool::Edit => Button::new("edit", msg!("edit"), Action::Rewrite(Rewrite::Begin(self.editable?))),
            Tool::Sweep if !self.link.show.hides(Part::Verdict) => {
                Button::new("sweep", msg!("sweep"), Action::TogglePane(Pane::Sweep))
                    .pressed(self.sweep_is_open)
            }
            Tool::Share => Button::new("share", msg!("share"), Action::Open(Overlay::Share)),
            Tool::Theme => Button::new("theme", msg!("theme-dark"), Action::ToggleTheme)
                .icon(Icon::Theme)
                .pressed(self.is_dark),
            Tool::Projector => Button::new("projector", msg!("projector"), Action::ToggleProjector)
                .pressed(self.link.show.projector),
            Tool::FullScreen if self.can_fill_screen => {
                Button::new("full-screen", msg!("full-screen"), Action::ToggleFullScreen)
                    .icon(Icon::FullScreen)
            }
            Tool::Help => Button::new("help", msg!("help"), Action::Open(Overlay::Help)).icon(Icon::Help),
            _ => return None,
        })
    }

    fn items(&self, menu: Overlay, width: f32) -> (Message, Vec<Button>) {
        let setup = &self.link.setup;
        let about = setup.scene.about();
        let item = |id: &str, label: Message, action, is_on| {
            Button::new(format!("item-{id}"), label, action).pressed(is_on)
        };
        match menu {
            Overlay::Scenes => {
                let items = SCENES.iter().map(|scene| {
                    let other = scene.about();
                    item(other.id, other.name(), Action::OpenScene(*scene), other.id == about.id)
                });
                let lessons = self
                    .tool(Tool::Lessons)
                    .filter(|_| !Header::tools(width, self.lanes.len()).contains(&Tool::Lessons));
                (
                    msg!("scene"),
                    items.chain(lessons.map(|tool| Button { id: "item-lessons".into(), ..tool })).collect(),
                )
            }
            Overlay::Lessons => {
                let entry = |(index, id): (usize, &&'static str)| {
                    let label = msg!("numbered", number = index + 1, words = lesson_title(id));
                    item(id, label, Action::Study(Study::Open(id)), self.finished.contains(id))
                };
                let open = Button::new("item-lesson-file", msg!("lesson-open-file"), Action::PickFile);
                (msg!("lessons"), LESSONS.iter().enumerate().map(entry).chain([open]).collect())
            }
            Overlay::Languages => {
                let entry = |Language { code, name }| {
                    Button::new(format!("item-{code}"), name, Action::ChooseLanguage(code))
                        .pressed(code == self.language)
                };
                (msg!("language"), LANGUAGES.map(entry).to_vec())
            }
            Overlay::Saves => {
                let kinds = [
                    ("svg", msg!("save-graphs"), Saved::Graphs),
                    ("csv", msg!("save-table"), Saved::Table),
                    ("png", msg!("save-picture"), Saved::Picture),
                ];
                (
                    msg!("save"),
                    kinds
                        .map(|(id, label, saved)| {
                            Button::new(format!("item-{id}"), label, Action::Save(saved))
                        })
                        .to_vec(),
                )
            }
            Overlay::Dialects => {
                let entry = |id: &str, label: Arg, dialect| {
                    Button::new(format!("item-{id}"), label, Action::Rewrite(Rewrite::ShowAs(dialect)))
                        .pressed(dialect == self.dialect)
                };
                let engines =
                    Dialect::ALL.map(|dialect| entry(dialect.id(), dialect.name().into(), Some(dialect)));
                (
                    msg!("editor-show-as"),
                    [entry("rule", msg!("editor-as-rule").into(), None)].into_iter().chain(engines).collect(),
                )
            }
            Overlay::Presets => {
                let is_on = |preset: &Preset| self.preset.is_some_and(|open| open.id == preset.id);
                let entry = |preset: &'static Preset| {
                    item(preset.id, preset.name(), Action::OpenPreset(preset), is_on(preset))
                };
                (msg!("presets"), about.presets.iter().map(entry).collect())
            }
            Overlay::Speeds => {
                let entry = |speed| {
                    Button::new(format!("item-{speed}"), Unit::Times.about(speed), Action::SetSpeed(speed))
                };
                (msg!("speed"), SPEEDS.map(|speed| entry(speed).pressed(speed == self.speed)).to_vec())
            }
            Overlay::Groups => {
                let entries = about.groups.iter().enumerate().map(|(index, group)| {
                    item(
                        group.id,
                        Message::named("group", group.id),
                        Action::ChooseGroup(index),
                        self.group == Some(index),
                    )
                });
                (msg!("groups"), entries.collect())
            }
            Overlay::Lanes => {
                let entry = |(lane, is_on): &(Lane, bool)| {
                    item(lane.id, lane.name(), Action::ToggleLane(lane.id), *is_on)
                        .icon(Icon::Lane(lane.look))
                };
                (msg!("lanes"), self.lanes.iter().map(entry).collect())
            }
            Overlay::Variables => {
                let entry = |(track, name): (&Track, &String)| {
                    Button::new(
                        format!("item-{name}"),
                        excerpt(name),
                        Action::Set("watch", Value::Name(name.clone())),
                    )
                    .pressed(*name == track.names[0])
                };
                let variables = self
                    .track
                    .into_iter()
                    .flat_map(|track| track.state.iter().map(move |(name, _)| (track, name)));
                (Message::named("param", "watch"), variables.take(MOST_VARIABLES).map(entry).collect())
            }
            Overlay::Choice(key) => match setup.values.find(key) {
                Some((param @ Param { kind: Kind::Choice(options), .. }, chosen)) => {
                    let entry = |option: &&'static str| {
                        let value = Value::Choice(option);
                        item(
                            option,
                            Message::named(key, option),
                            Action::Set(key, value.clone()),
                            value == *chosen,
                        )
                    };
                    (param.label(), options.iter().map(entry).collect())
                }
                _ => (msg!("options"), Vec::new()),
            },
            _ => {
                let all = [
                    Tool::Lessons,
                    Tool::Code,
                    Tool::Edit,
                    Tool::Sweep,
                    Tool::Table,
                    Tool::Lanes,
                    Tool::Engine,
                    Tool::Capture,
                    Tool::Share,
                    Tool::Save,
                    Tool::Language,
                    Tool::Theme,
                    Tool::Projector,
                    Tool::FullScreen,
                    Tool::Help,
                ];
                let rest =
                    all.into_iter().filter(|tool| !Header::tools(width, self.lanes.len()).contains(tool));
                (
                    msg!("options"),
                    rest.filter_map(|tool| self.tool(tool))
                        .map(|tool| Button { icon: None, id: format!("item-{}", tool.id), ..tool })
                        .collect(),
                )
            }
        }
    }

    /// The height of screen that an open menu needs, where its columns would not fit side by side.
    pub fn least_height(&self, kit: &Kit, width: f32, open: Option<Overlay>) -> f32 {
        let menu = open.filter(|open| !matches!(open, Overlay::Help | Overlay::Share | Overlay::Capture));
        menu.map_or(0.0, |menu| menu_height(kit, width, self.items(menu, width).1))
    }

    pub fn show(&self, kit: &mut Kit, screen: Rect, menu: Overlay) {
        let (name, items) = self.items(menu, screen.width());
        let note = (menu == Overlay::Languages).then(|| kit.words(msg!("language-note")));
        drop_menu(kit, screen, menu, name, items, note);
    }
}
