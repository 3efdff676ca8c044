//! The bar at the top: which scene, which example, and the question that it asks.

use super::menu::{Menus, Tool};
use crate::draw::{Font, Ink};
use crate::scene::Preset;
use crate::text::{excerpt, msg};
use crate::view::kit::{Button, Icon};
use crate::view::{Action, Kit, Overlay, Room};
use egui::{Align2, Rect, vec2};

const BAR_HEIGHT: f32 = 48.0;
const NARROWEST_WITH_TITLE: f32 = 1100.0;
const TITLE: Font = Font::sized(18.0).bold();

pub struct Header<'a> {
    pub menus: &'a Menus<'a>,
    pub width: f32,
}

impl Header<'_> {
    /// A lesson asks questions of its own.
    fn question(&self, kit: &Kit) -> String {
        let setup = &self.menus.link.setup;
        if self.menus.lesson.is_some() {
            String::new()
        } else {
            kit.words(setup.scene.question(&setup.values))
        }
    }

    fn margin(&self) -> f32 {
        if self.width >= NARROWEST_WITH_TITLE { 14.0 } else { 6.0 }
    }

    fn title_width(&self, kit: &Kit) -> f32 {
        if self.width >= NARROWEST_WITH_TITLE {
            kit.width_of(&kit.words(msg!("app-name")), TITLE).round() + 16.0
        } else {
            0.0
        }
    }

    /// The question takes a line of its own where the bar has no room for it.
    pub fn height(&self, kit: &Kit) -> f32 {
        let question = self.question(kit);
        let taken = 2.0 * self.margin()
            + self.title_width(kit)
            + kit.buttons_width(self.choosers().iter().chain(&self.tool_buttons()));
        // Whether the code needs its button is known only once the header's height is.
        let code = self
            .menus
            .code_is_open
            .map_or(kit.width_of(&kit.words(msg!("code")), Font::BODY) + 30.0, |_| 0.0);
        let room = self.width - taken - 20.0 - if self.width < NARROWEST_WITH_TITLE { code } else { 0.0 };
        if question.is_empty()
            || (room >= 150.0 && kit.height_of(&question, Font::LABEL, room) <= BAR_HEIGHT - 3.0)
        {
            return BAR_HEIGHT;
        }
        BAR_HEIGHT + kit.height_of(&question, Font::BODY, self.width - 20.0).ceil() + 6.0
    }

    fn choosers(&self) -> Vec<Button> {
        if let Some(title) = &self.menus.lesson {
            return vec![
                Button::new("lessons", excerpt(title), Action::Open(Overlay::Lessons))
                    .dropdown(msg!("lessons")),
            ];
        }
        let about = self.menus.link.setup.scene.about();
        let scenes =
            Button::new("scene", about.name(), Action::Open(Overlay::Scenes)).dropdown(msg!("scene"));
        let preset = self.menus.preset.map_or(msg!("preset-none"), Preset::name);
        let presets = Button::new("preset", preset, Action::Open(Overlay::Presets)).dropdown(msg!("presets"));
        if about.presets.is_empty() { vec![scenes] } else { vec![scenes, presets] }
    }

    fn tool_buttons(&self) -> Vec<Button> {
        let options =
            Button::new("options", msg!("options"), Action::Open(Overlay::Options)).icon_only(Icon::Dots);
        let tools =
            Self::tools(self.width, self.menus.lanes.len()).iter().filter_map(|tool| self.menus.tool(*tool));
        tools
            .map(|tool| tool.icon.map_or(tool.clone(), |icon| tool.icon_only(icon)))
            .chain([options])
            .collect()
    }

    /// The tools that get a button of their own. The menu has the rest.
    pub fn tools(width: f32, lanes: usize) -> &'static [Tool] {
        match width {
            1200.0.. if lanes > 4 => &[
                Tool::Code,
                Tool::Lessons,
                Tool::Lanes,
                Tool::Sweep,
                Tool::Share,
                Tool::FullScreen,
                Tool::Help,
            ],
            1200.0.. => &[
                Tool::Code,
                Tool::Lessons,
                Tool::Sweep,
                Tool::Table,
                Tool::Share,
                Tool::FullScreen,
                Tool::Help,
            ],
            760.0.. => &[Tool::Code, Tool::FullScreen],
            380.0.. => &[Tool::Code],
            _ => &[],
        }
    }

    pub fn show(&self, kit: &mut Kit, mut rect: Rect) {
        kit.fill(rect, 0.0, Ink::Card);
        kit.rule(rect.left(), rect.right(), rect.bottom() - 1.0);
        let mut bar = rect.cut_top(BAR_HEIGHT).shrink2(vec2(self.margin(), 2.0));
        if self.width >= NARROWEST_WITH_TITLE {
            kit.write(
                bar.cut_left(self.title_width(kit)),
                Align2::LEFT_CENTER,
                &kit.words(msg!("app-name")),
                TITLE,
                Ink::Text,
            );
        }
        let (choosers, tools) = (self.choosers(), self.tool_buttons());
        let mut right = bar.cut_right(kit.buttons_width(&tools));
        let shrinking = (bar.width() / kit.buttons_width(&choosers)).min(1.0);
        for chooser in choosers {
            kit.button(bar.cut_left((kit.button_width(&chooser) * shrinking).floor()), chooser);
        }
        let (room, align) =
            if rect.height() > 0.0 { (rect, Align2::LEFT_TOP) } else { (bar, Align2::LEFT_CENTER) };
        kit.write(room.shrink2(vec2(10.0, 0.0)), align, &self.question(kit), Font::BODY, Ink::Muted);
        tools.into_iter().for_each(|tool| kit.button_left(&mut right, tool));
    }
}
