//! The menus that drop from buttons, and the frame that any overlay stands in.

use super::Header;
use crate::draw::Ink;
use crate::param::{Kind, Param, Value};
use crate::scene::{Lane, Preset, SCENES};
use crate::setup::{Link, Part};
use crate::sim::Track;
use crate::text::{Message, Unit, excerpt, msg};
use crate::view::kit::{Button, Icon, Style, TOUCH};
use crate::view::{Action, Kit, Overlay, Pane, Rewrite, Room};
use egui::{Rect, Sense, pos2, vec2};

/// More would not fit on a phone. The link key `watch` reaches any.
const MOST_VARIABLES: usize = 20;

pub const SPEEDS: [f64; 5] = [0.1, 0.25, 0.5, 1.0, 2.0];

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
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
}

impl Menus<'_> {
    /// `None` if it has nothing to do just now.
    pub fn tool(&self, tool: Tool) -> Option<Button> {
        Some(match tool {
            Tool::Code => {
                Button::new("code", msg!("code"), Action::TogglePane(Pane::Code)).pressed(self.code_is_open?)
            }
            Tool::Table if !self.link.show.hides(Part::Numbers) => {
                Button::new("table", msg!("table"), Action::TogglePane(Pane::Table))
                    .pressed(self.table_is_open)
            }
            Tool::Lanes if self.lanes.len() > 1 => {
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
            Tool::Sweep | Tool::Table | Tool::Lanes | Tool::FullScreen => return None,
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
                (msg!("scene"), items.collect())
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
                    Tool::Code,
                    Tool::Edit,
                    Tool::Sweep,
                    Tool::Table,
                    Tool::Lanes,
                    Tool::Share,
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

    pub fn show(&self, kit: &mut Kit, screen: Rect, menu: Overlay) {
        let (name, items) = self.items(menu, screen.width());
        let items: Vec<_> = items.into_iter().map(|item| item.style(Style::Item)).collect();
        let opener =
            kit.rect_of(menu.opener()).or(kit.rect_of("options")).unwrap_or(Rect::from_pos(screen.min));
        let bounds = screen.shrink(4.0);
        let per_column = (((bounds.height() - 8.0) / TOUCH) as usize).clamp(1, items.len().max(1));
        let columns = items.len().div_ceil(per_column).max(1);
        let per_column = items.len().div_ceil(columns);
        let width = items.iter().map(|item| kit.button_width(item)).fold(opener.width() - 8.0, f32::max);
        let size = vec2(width * columns as f32 + 8.0, per_column as f32 * TOUCH + 8.0).min(bounds.size());
        let top =
            if opener.bottom() + size.y <= bounds.bottom() { opener.bottom() } else { opener.top() - size.y };
        let corner = pos2(opener.left(), top).min(bounds.max - size).max(bounds.min);
        let rect = Rect::from_min_size(corner, size);

        begin_overlay(kit, screen, rect, name, false);
        let cells = rect
            .shrink(4.0)
            .columns(columns, 0.0)
            .into_iter()
            .flat_map(|column| column.rows(per_column, 0.0));
        let before = kit.actions.len();
        cells.zip(items).for_each(|(cell, item)| kit.button(cell, item));
        // Several lanes can be ticked in one visit.
        if kit.actions.len() > before && menu != Overlay::Lanes {
            kit.actions.insert(before, Action::Close);
        }
    }
}

/// Draws an overlay's card, and makes a click beside it close it.
pub fn begin_overlay(kit: &mut Kit, screen: Rect, rect: Rect, name: Message, dims: bool) {
    kit.inert = false;
    kit.mirror.overlay = Some(kit.words(name));
    if kit.sense("beside-overlay", screen, Sense::CLICK).clicked() && !kit.is_preview {
        kit.act(Action::Close);
    }
    kit.sense("overlay", rect, Sense::CLICK);
    let shade = egui::Color32::from_black_alpha(if kit.palette.is_dark { 130 } else { 60 });
    if dims {
        kit.ui.painter().rect_filled(screen, 0.0, shade);
    }
    let shadow = egui::Shadow { offset: [0, 4], blur: 18, spread: 0, color: shade.gamma_multiply(0.7) };
    kit.ui.painter().add(shadow.as_shape(rect, 10.0));
    kit.card(rect);
    kit.border(rect, 10.0, 1.0, Ink::Edge.at(0.4));
}
