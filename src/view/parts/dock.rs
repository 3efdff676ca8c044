//! The card at the bottom: playback above, the parameters below.

use super::controls::{control, opener};
use super::transport::{self, Playing};
use crate::draw::{Font, Ink};
use crate::param::{Param, Value};
use crate::scene::{Engine, Group, Key, Moment, Stage};
use crate::setup::{Link, Part};
use crate::text::{Message, Unit, msg};
use crate::view::kit::{Button, Icon, Style, TOUCH};
use crate::view::{Action, Kit, Overlay, Pane, Room};
use egui::{Align2, Rect, vec2};

const PADDING: f32 = 4.0;
/// Below this width the controls stand one under another.
const NARROWEST_SIDE_BY_SIDE: f32 = 760.0;

pub struct Dock<'a> {
    pub link: &'a Link,
    /// The lane whose frames and steps the timeline shows, once there is a run.
    pub moment: Option<Moment<'a>>,
    pub playing: Playing<'a>,
    pub keys: &'a [Key],
    /// The group that "More" shows, if it is open.
    pub group: Option<usize>,
    /// The key whose help to show there.
    pub explained: Option<&'static str>,
    pub width: f32,
    pub is_roomy: bool,
    /// On a low screen, such as an embed, "More" takes the place of the timeline and adds no height.
    pub is_low: bool,
}

impl Dock<'_> {
    fn shows(&self, part: Part) -> bool {
        !self.link.show.hides(part)
    }

    fn is_stacked(&self) -> bool {
        self.width < NARROWEST_SIDE_BY_SIDE
    }

    fn keys(&self) -> &[Key] {
        let about = self.link.setup.scene.about();
        // A shared stage has the keys on it.
        if about.stage == Stage::Shared && self.shows(Part::Stage) { &[] } else { self.keys }
    }

    fn open_group(&self) -> Option<usize> {
        self.group.filter(|_| self.shows(Part::More))
    }

    fn controls(&self, group: &Group) -> Vec<(&'static Param, &Value)> {
        let shown = group.params.iter().filter(|param| !self.link.show.hidden.contains(&param.key));
        shown.filter_map(|param| self.link.setup.values.find(param.key)).collect()
    }

    fn current_controls(&self) -> Vec<(&'static Param, &Value)> {
        let Link { setup, show } = self.link;
        match (&show.staged.controls, self.open_group()) {
            (Some(keys), _) => keys.iter().filter_map(|key| setup.values.find(key)).collect(),
            (_, None) if !self.shows(Part::Sliders) => Vec::new(),
            (_, group) => self.controls(&setup.scene.about().groups[group.unwrap_or(0)]),
        }
    }

    /// The heights of playback, of the tabs, of the controls and of the line of help.
    fn heights(&self) -> [f32; 4] {
        let when = |shown: bool, height: f32| if shown { height } else { 0.0 };
        let (count, is_open) = (self.current_controls().len(), self.open_group().is_some());
        if self.is_stacked() {
            let rows = [
                !self.keys().is_empty(),
                self.shows(Part::Transport) || self.has_buttons(),
                self.shows(Part::Transport),
            ];
            let playback = rows.into_iter().map(|row| when(row, TOUCH)).sum();
            let rows = count.div_ceil(self.controls_per_row());
            return [playback, when(is_open, TOUCH), rows as f32 * 46.0, when(is_open, 34.0)];
        }
        if is_open && self.is_low {
            return [0.0, TOUCH, 48.0, 0.0];
        }
        let playback = when(
            self.shows(Part::Transport) || !self.keys().is_empty(),
            if self.is_roomy { 52.0 } else { TOUCH },
        );
        let controls =
            when(count > 0 || self.has_buttons(), if self.is_roomy && !is_open { 70.0 } else { 48.0 });
        [playback, when(is_open, TOUCH), controls, when(is_open && !self.is_roomy, 18.0)]
    }

    fn controls_per_row(&self) -> usize {
        if self.width >= 480.0 { 2 } else { 1 }
    }

    fn has_buttons(&self) -> bool {
        self.shows(Part::More) || self.shows(Part::Sliders)
    }

    pub fn height(&self) -> f32 {
        match self.heights().iter().sum::<f32>() {
            0.0 => 0.0,
            content => content + 2.0 * PADDING,
        }
    }

    pub fn show(&self, kit: &mut Kit, rect: Rect) {
        if self.height() == 0.0 {
            return;
        }
        kit.card(rect);
        let mut room = rect.shrink2(vec2(if self.is_stacked() { 6.0 } else { 10.0 }, PADDING));
        let [playback, mut tabs, mut controls, mut help] = self.heights().map(|height| room.cut_top(height));
        if self.is_stacked() {
            self.stacked_playback(kit, playback);
        } else if playback.height() > 0.0 {
            self.playback(kit, playback);
        } else if self.shows(Part::Transport) {
            transport::play_button(kit, &mut tabs, self.playing, false);
            tabs.cut_left(8.0);
        }
        if self.is_roomy && playback.height() > 0.0 && controls.height() > 0.0 {
            kit.rule(room.left() + 2.0, room.right() - 2.0, playback.bottom());
            tabs = tabs.translate(vec2(0.0, 2.0));
            controls.min.y += if self.open_group().is_some() { 2.0 } else { 8.0 };
        }
        // The buttons come last in the order of focus, as they do on screen.
        let beside = if self.open_group().is_some() { &mut tabs } else { &mut controls };
        let buttons =
            (!self.is_stacked()).then(|| beside.cut_right(kit.buttons_width(self.buttons(true).iter())));
        if let Some(group) = self.open_group() {
            self.tabs(kit, &mut tabs, group);
            if help.height() == 0.0 {
                help = tabs.shrink2(vec2(12.0, 0.0));
            }
            self.help(kit, help.shrink2(vec2(4.0, 0.0)));
        } else if buttons.is_some_and(|buttons| buttons.width() > 0.0) {
            controls.cut_right(if self.is_roomy { 24.0 } else { 10.0 });
        }
        self.show_controls(kit, controls.shrink2(vec2(2.0, 0.0)));
        if let Some(room) = buttons {
            let middle = (room.top() + 32.0).min(room.bottom() - TOUCH / 2.0);
            let mut room = room.with_min_y(middle - TOUCH / 2.0).with_max_y(middle + TOUCH / 2.0);
            self.buttons(true).into_iter().for_each(|button| kit.button_left(&mut room, button));
        }
    }

    fn buttons(&self, has_room_for_words: bool) -> Vec<Button> {
        let more = Button::new("more", msg!("more"), Action::TogglePane(Pane::More))
            .pressed(self.open_group().is_some());
        let reset = Button::new("reset", msg!("reset"), Action::Reset);
        let reset = if has_room_for_words { reset } else { reset.icon_only(Icon::Reset) };
        [self.shows(Part::More).then_some(more), self.has_buttons().then_some(reset)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn playback(&self, kit: &mut Kit, mut room: Rect) {
        if self.shows(Part::Transport) {
            transport::buttons(kit, &mut room, self.playing, true);
            room.cut_left(8.0);
        }
        if !self.keys().is_empty() {
            transport::key_pad(
                kit,
                room.cut_left(transport::key_pad_width(self.keys())),
                self.keys(),
                self.playing.held,
            );
            room.cut_left(8.0);
        }
        if let Some(moment) = self.moment.filter(|_| self.shows(Part::Transport)) {
            transport::timeline(kit, room.shrink2(vec2(4.0, 0.0)), moment, self.playing.is_playing);
        }
    }

    fn stacked_playback(&self, kit: &mut Kit, mut room: Rect) {
        if !self.keys().is_empty() {
            transport::key_pad(kit, room.cut_top(TOUCH), self.keys(), self.playing.held);
        }
        let mut row = room.cut_top(TOUCH);
        if self.shows(Part::Transport) {
            transport::buttons(kit, &mut row, self.playing, self.width >= 480.0);
        }
        let mut buttons = self.buttons(kit.buttons_width(&self.buttons(true)) <= row.width());
        if let Some(more) = buttons.first().filter(|_| kit.buttons_width(&buttons) > row.width()) {
            buttons[0] = more.clone().icon_only(Icon::Sliders);
        }
        row.min.x = row.min.x.max(row.right() - kit.buttons_width(&buttons));
        buttons.into_iter().for_each(|button| kit.button_left(&mut row, button));
        if let Some(moment) = self.moment.filter(|_| self.shows(Part::Transport)) {
            transport::timeline(kit, room.shrink2(vec2(4.0, 0.0)), moment, self.playing.is_playing);
        }
    }

    /// Takes what it needs from the left of `room`. Tabs that do not fit become a menu.
    fn tabs(&self, kit: &mut Kit, room: &mut Rect, open: usize) {
        let groups = self.link.setup.scene.about().groups;
        let name = |index: usize| Message::named("group", groups[index].id);
        let tab = |index: usize| {
            Button::new(format!("group-{}", groups[index].id), name(index), Action::ChooseGroup(index))
        };
        let shown = (0..groups.len()).filter(|index| !self.controls(&groups[*index]).is_empty());
        let tabs: Vec<_> = shown.map(|index| tab(index).style(Style::Quiet).pressed(index == open)).collect();
        if kit.buttons_width(tabs.iter()) <= room.width() {
            tabs.into_iter().for_each(|tab| kit.button_left(room, tab));
        } else {
            let menu =
                Button::new("group", name(open), Action::Open(Overlay::Groups)).dropdown(msg!("groups"));
            kit.button(room.cut_left(room.width()), menu);
        }
    }

    fn help(&self, kit: &Kit, rect: Rect) {
        let controls = self.current_controls();
        if let Some((param, _)) =
            controls.iter().find(|(param, _)| Some(param.key) == self.explained).or(controls.first())
        {
            let words = kit.words(msg!(
                "labelled",
                label = Engine::of(&self.link.setup.values).label(param),
                words = param.help()
            ));
            if kit.height_of(&words, Font::LABEL, rect.width().max(1.0)) <= rect.height() + 1.0 {
                kit.write(rect, Align2::LEFT_CENTER, &words, Font::LABEL, Ink::Muted);
            }
        }
    }

    fn show_controls(&self, kit: &mut Kit, room: Rect) {
        let (controls, values) = (self.current_controls(), &self.link.setup.values);
        let cells = if self.is_stacked() {
            let rows = room.rows(controls.len().div_ceil(self.controls_per_row()), 0.0);
            rows.into_iter().flat_map(|row| row.columns(self.controls_per_row(), 16.0)).collect()
        } else {
            room.columns(controls.len().max(3), if self.is_roomy { 28.0 } else { 12.0 })
        };
        for (cell, (param, value)) in cells.into_iter().zip(controls) {
            match values.frames().filter(|_| param.key == "fps") {
                Some(times) => {
                    let shown = msg!(
                        "capture-in-use",
                        count = times.nanoseconds().len(),
                        rate = Unit::Fps.about(times.mean_rate())
                    );
                    opener(
                        kit,
                        cell,
                        Button::new("capture", shown, Action::Open(Overlay::Capture))
                            .dropdown(msg!("capture")),
                    );
                }
                None => control(kit, cell, param, value, Engine::of(values).label(param)),
            }
        }
    }
}
