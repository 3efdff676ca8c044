//! The bar at the top: which scene, which example, and the tools.

use super::action::Action;
use super::menu::{Menus, Tool};
use crate::draw::{Font, Ink};
use crate::feature::Overlay;
use crate::run::Preset;
use crate::text::{excerpt, msg};
use crate::view::{Button, ButtonRow, Cut, Icon, Kit};
use egui::{Align2, Rect, vec2};

const BAR_HEIGHT: f32 = 48.0;
const NARROWEST_WITH_TITLE: f32 = 1100.0;
const TITLE: Font = Font::sized(18.0).bold();

pub struct HeaderLayout {
    pub height: f32,
    width: f32,
    margin: f32,
    /// 0 where there is no room for the app's name.
    title_width: f32,
    choosers: ButtonRow<Action>,
    tools: ButtonRow<Action>,
}

impl HeaderLayout {
    pub fn new(kit: &Kit<Action>, menus: &Menus, width: f32) -> Self {
        let has_title = width >= NARROWEST_WITH_TITLE;
        let margin = if has_title { 14.0 } else { 6.0 };
        let title_width =
            if has_title { kit.width_of(&kit.words(msg!("app-name")), TITLE).round() + 16.0 } else { 0.0 };
        let choosers = kit.button_row(choosers(menus));
        let tools = kit.button_row(tools(menus, width));
        Self { height: BAR_HEIGHT, width, margin, title_width, choosers, tools }
    }

    /// For when the lanes turn out to fold their code away.
    pub fn add_code_button(&mut self, kit: &Kit<Action>, menus: &Menus) {
        if menus.in_bar(self.width).contains(&Tool::Code)
            && let Some(button) = menus.tool(Tool::Code)
        {
            self.tools.0.insert(0, (kit.button_width(&button), button));
        }
    }

    pub fn show(self, kit: &mut Kit<Action>, mut rect: Rect) {
        kit.fill(rect, 0.0, Ink::Card);
        kit.rule(rect.left(), rect.right(), rect.bottom() - 1.0);
        let mut bar = rect.cut_top(BAR_HEIGHT).shrink2(vec2(self.margin, 2.0));
        if self.title_width > 0.0 {
            let name = kit.words(msg!("app-name"));
            kit.write(bar.cut_left(self.title_width), Align2::LEFT_CENTER, &name, TITLE, Ink::Text);
        }
        let right = bar.cut_right(self.tools.width());
        let shrinking = (bar.width() / self.choosers.width()).min(1.0);
        for (width, chooser) in self.choosers.0 {
            kit.button(bar.cut_left((width * shrinking).floor()), chooser);
        }
        self.tools.show(kit, right);
    }
}

fn choosers(menus: &Menus) -> Vec<Button<Action>> {
    if let Some(title) = &menus.lesson {
        return vec![Overlay::Lessons.button("lessons", excerpt(title)).dropdown(msg!("lessons"))];
    }
    let about = menus.link.setup.scene.about();
    let scenes = Overlay::Scenes.button("scene", about.name()).dropdown(msg!("scene"));
    let preset = menus.preset.map_or(msg!("preset-none"), Preset::name);
    let presets = Overlay::Presets.button("preset", preset).dropdown(msg!("presets"));
    if about.presets.is_empty() { vec![scenes] } else { vec![scenes, presets] }
}

fn tools(menus: &Menus, width: f32) -> Vec<Button<Action>> {
    let mut buttons: Vec<_> = menus.in_bar(width).iter().filter_map(|tool| menus.tool(*tool)).collect();
    buttons.push(Overlay::Options.button("options", msg!("options")).icon(Icon::Dots));
    for button in &mut buttons {
        button.shows_label = button.icon.is_none();
    }
    buttons
}
