//! The bar at the top: which scene, which example, and the question that it asks.

use super::menu::{Menus, Tool};
use crate::draw::{Font, Ink};
use crate::scene::Preset;
use crate::text::msg;
use crate::view::kit::{Button, Icon};
use crate::view::{Action, Kit, Overlay, Room};
use egui::{Align2, Rect, vec2};

const BAR_HEIGHT: f32 = 48.0;
/// In a narrower bar the question takes a line of its own.
const NARROWEST_WITH_QUESTION: f32 = 760.0;

pub struct Header<'a> {
    pub menus: &'a Menus<'a>,
    pub width: f32,
}

impl Header<'_> {
    fn question(&self, kit: &Kit) -> String {
        let setup = &self.menus.link.setup;
        kit.words(setup.scene.question(&setup.values))
    }

    pub fn height(&self, kit: &Kit) -> f32 {
        if self.width >= NARROWEST_WITH_QUESTION {
            return BAR_HEIGHT;
        }
        BAR_HEIGHT + kit.height_of(&self.question(kit), Font::BODY, self.width - 20.0).ceil() + 6.0
    }

    /// The tools that get a button of their own. The menu has the rest.
    pub fn tools(width: f32, lanes: usize) -> &'static [Tool] {
        match width {
            1200.0.. if lanes > 4 => &[
                Tool::Code,
                Tool::Lanes,
                Tool::Sweep,
                Tool::Table,
                Tool::Share,
                Tool::FullScreen,
                Tool::Help,
            ],
            1200.0.. => &[
                Tool::Code,
                Tool::Sweep,
                Tool::Table,
                Tool::Share,
                Tool::Theme,
                Tool::FullScreen,
                Tool::Help,
            ],
            NARROWEST_WITH_QUESTION.. => &[Tool::Code, Tool::FullScreen],
            380.0.. => &[Tool::Code],
            _ => &[],
        }
    }

    pub fn show(&self, kit: &mut Kit, mut rect: Rect) {
        let about = self.menus.link.setup.scene.about();
        kit.fill(rect, 0.0, Ink::Card);
        kit.rule(rect.left(), rect.right(), rect.bottom() - 1.0);
        let mut bar =
            rect.cut_top(BAR_HEIGHT).shrink2(vec2(if self.width >= 1100.0 { 14.0 } else { 6.0 }, 2.0));
        if self.width >= 1100.0 {
            let title = kit.write(
                bar,
                Align2::LEFT_CENTER,
                &kit.words(msg!("app-name")),
                Font::sized(18.0).bold(),
                Ink::Text,
            );
            bar.cut_left(title.width().round() + 16.0);
        }

        let options =
            Button::new("options", msg!("options"), Action::Open(Overlay::Options)).icon_only(Icon::Dots);
        let tools =
            Self::tools(self.width, self.menus.lanes.len()).iter().filter_map(|tool| self.menus.tool(*tool));
        let tools: Vec<_> = tools
            .map(|tool| tool.icon.map_or(tool.clone(), |icon| tool.icon_only(icon)))
            .chain([options])
            .collect();
        let mut right = bar.cut_right(tools.iter().map(|tool| kit.button_width(tool)).sum());

        let scenes =
            Button::new("scene", about.name(), Action::Open(Overlay::Scenes)).dropdown(msg!("scene"));
        let preset = self.menus.preset.map_or(msg!("preset-none"), Preset::name);
        let presets = Button::new("preset", preset, Action::Open(Overlay::Presets)).dropdown(msg!("presets"));
        kit.button(bar.cut_left(kit.button_width(&scenes).min(bar.width() * 0.56)), scenes);
        if !about.presets.is_empty() {
            kit.button(bar.cut_left(kit.button_width(&presets).min(bar.width())), presets);
        }
        let (room, align) =
            if rect.height() > 0.0 { (rect, Align2::LEFT_TOP) } else { (bar, Align2::LEFT_CENTER) };
        kit.write(room.shrink2(vec2(10.0, 0.0)), align, &self.question(kit), Font::BODY, Ink::Muted);
        tools.into_iter().for_each(|tool| kit.button_left(&mut right, tool));
    }
}
