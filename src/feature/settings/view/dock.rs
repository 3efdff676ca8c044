//! The card at the bottom: playback above, the parameters below.

use super::controls::{control, opener};
use super::long_frame::long_frame_handle;
use crate::draw::{Font, Ink};
use crate::feature::settings::action::{Action, Emit};
use crate::feature::{Overlay, live, playback};
use crate::param::{Param, Value};
use crate::rule::Key;
use crate::run::keys::FPS;
use crate::run::{Engine, Group, Moment, Stage};
use crate::setup::{Link, Part};
use crate::text::{Message, Unit, msg};
use crate::view::{Button, Cut, Icon, Kit, Menu, Style, TOUCH};
use egui::{Align2, Rect, vec2};

const PADDING: f32 = 4.0;
/// Below this width the controls stand one under another.
const NARROWEST_SIDE_BY_SIDE: f32 = 760.0;

pub struct Dock<'a> {
    pub link: &'a Link,
    /// The lane whose frames and steps the timeline shows, once there is a run.
    pub moment: Option<Moment<'a>>,
    pub transport: playback::Transport,
    pub keys: &'a [Key],
    pub held: &'a [Key],
    /// The group that "More" shows, if it is open.
    pub group: Option<usize>,
    /// The key whose help to show there.
    pub explained: Option<&'static str>,
    pub width: f32,
    pub is_roomy: bool,
    /// On a low screen, such as an embed, "More" takes the place of the timeline and adds no height.
    pub is_low: bool,
}

type Controls<'a> = Vec<(&'static Param, &'a Value)>;

pub struct DockLayout<'a> {
    pub height: f32,
    dock: Dock<'a>,
    controls: Controls<'a>,
    /// The heights of playback, of the tabs, of the controls and of the line of help.
    bands: [f32; 4],
}

impl<'a> Dock<'a> {
    fn shows(&self, part: Part) -> bool {
        !self.link.show.hides(part)
    }

    fn is_stacked(&self) -> bool {
        self.width < NARROWEST_SIDE_BY_SIDE
    }

    fn keys(&self) -> &[Key] {
        let about = self.link.setup.scene.about();
        // A shared stage has the keys on it.
        if about.stage == Stage::Field && self.shows(Part::Stage) { &[] } else { self.keys }
    }

    fn open_group(&self) -> Option<usize> {
        if self.shows(Part::More) { self.group } else { None }
    }

    fn controls(&self, group: &Group) -> Controls<'a> {
        let shown = group.params.iter().filter(|param| !self.link.show.hidden.contains(&param.key));
        shown.filter_map(|param| self.link.setup.values.find(param.key)).collect()
    }

    fn current_controls(&self) -> Controls<'a> {
        let Link { setup, show } = self.link;
        match (&show.staged.controls, self.open_group()) {
            (_, None) if !self.shows(Part::Sliders) => Vec::new(),
            (Some(keys), _) => keys
                .iter()
                .filter(|key| !show.hidden.contains(key))
                .filter_map(|key| setup.values.find(key))
                .collect(),
            (_, group) => self.controls(&setup.scene.about().groups[group.unwrap_or(0)]),
        }
    }

    /// `None` if there is nothing in it.
    pub fn layout(self) -> Option<DockLayout<'a>> {
        let when = |shown: bool, height: f32| if shown { height } else { 0.0 };
        let controls = self.current_controls();
        let (is_open, has_transport) = (self.open_group().is_some(), self.shows(Part::Transport));
        let has_keys = !self.keys().is_empty();
        let bands = if self.is_stacked() {
            let playback =
                [has_keys, has_transport || self.has_buttons(), has_transport].map(|row| when(row, TOUCH));
            let rows = controls.len().div_ceil(self.controls_per_row());
            [playback.iter().sum(), when(is_open, TOUCH), rows as f32 * 46.0, when(is_open, 34.0)]
        } else if is_open && self.is_low {
            [0.0, TOUCH, 48.0, 0.0]
        } else {
            [
                when(has_transport || has_keys, if self.is_roomy { 46.0 } else { TOUCH }),
                when(is_open, TOUCH),
                when(
                    !controls.is_empty() || self.has_buttons(),
                    if self.is_roomy && !is_open { 50.0 } else { 48.0 },
                ),
                when(is_open && !self.is_roomy, 18.0),
            ]
        };
        let content: f32 = bands.iter().sum();
        (content > 0.0).then_some(DockLayout { height: content + 2.0 * PADDING, dock: self, controls, bands })
    }

    fn controls_per_row(&self) -> usize {
        if self.width >= 480.0 { 2 } else { 1 }
    }

    fn has_buttons(&self) -> bool {
        self.has_reset() || self.needs_play()
    }

    fn has_reset(&self) -> bool {
        self.shows(Part::More) || self.shows(Part::Sliders)
    }

    /// A run that waits before its end must have a way to go on, though the link hides the transport.
    fn needs_play(&self) -> bool {
        let is_hidden_by = |hidden: &[&str]| hidden.contains(&Part::Transport.id());
        let (show, transport) = (&self.link.show, self.transport);
        is_hidden_by(&show.hidden)
            && !is_hidden_by(&show.staged.hidden)
            && !transport.is_playing
            && !transport.is_over
    }

    fn buttons<A: Emit>(&self, has_room_for_words: bool) -> Vec<Button<A>> {
        let more = Button::new("more", msg!("more"), Action::ToggleMore).pressed(self.open_group().is_some());
        let reset = Button::new("reset", msg!("reset"), A::RESET);
        let reset = if has_room_for_words { reset } else { reset.icon_only(Icon::Reset) };
        let play = Button::new("play", msg!("play"), playback::Action::TogglePlay).style(Style::Primary);
        [
            self.shows(Part::More).then_some(more),
            self.has_reset().then_some(reset),
            self.needs_play().then_some(play),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn playback<A: Emit>(&self, kit: &mut Kit<A>, mut room: Rect) {
        if self.shows(Part::Transport) {
            self.transport.buttons(kit, &mut room, true);
            room.cut_left(8.0);
        }
        if !self.keys().is_empty() {
            live::key_pad(kit, room.cut_left(live::key_pad_width(kit, self.keys())), self.keys(), self.held);
            room.cut_left(8.0);
        }
        self.timeline(kit, room);
    }

    fn stacked_playback<A: Emit>(&self, kit: &mut Kit<A>, mut room: Rect) {
        if !self.keys().is_empty() {
            live::key_pad(kit, room.cut_top(TOUCH), self.keys(), self.held);
        }
        let mut row = room.cut_top(TOUCH);
        if self.shows(Part::Transport) {
            self.transport.buttons(kit, &mut row, self.width >= 480.0);
        }
        let mut buttons = self.buttons(kit.buttons_width(&self.buttons(true)) <= row.width());
        if let Some(more) = buttons.first()
            && kit.buttons_width(&buttons) > row.width()
        {
            buttons[0] = more.clone().icon_only(Icon::Sliders);
        }
        let buttons = kit.button_row(buttons);
        row.min.x = row.min.x.max(row.right() - buttons.width());
        buttons.show(kit, row);
        self.timeline(kit, room);
    }

    fn timeline<A: Emit>(&self, kit: &mut Kit<A>, room: Rect) {
        if let Some(moment) = self.moment
            && self.shows(Part::Transport)
        {
            let timeline =
                playback::timeline(kit, room.shrink2(vec2(4.0, 0.0)), moment, self.transport.is_playing);
            long_frame_handle(kit, &timeline, moment);
        }
    }

    /// Takes what it needs from the left of `room`. Tabs that do not fit become a menu.
    fn tabs<A: Emit>(&self, kit: &mut Kit<A>, room: &mut Rect, open: usize) {
        let groups = self.link.setup.scene.about().groups;
        let name = |index: usize| Message::named("group", groups[index].id);
        let tab = |index: usize| {
            Button::new(format!("group-{}", groups[index].id), name(index), Action::ChooseGroup(index))
        };
        let shown = (0..groups.len()).filter(|index| !self.controls(&groups[*index]).is_empty());
        let tabs = kit
            .button_row(shown.map(|index| tab(index).style(Style::Quiet).pressed(index == open)).collect());
        if tabs.width() <= room.width() {
            let rect = room.cut_left(tabs.width());
            tabs.show(kit, rect);
        } else {
            let menu = Overlay::Groups.button("group", name(open)).dropdown(msg!("groups"));
            kit.button(room.cut_left(room.width()), menu);
        }
    }

    fn help<A>(&self, kit: &Kit<A>, rect: Rect, controls: &Controls) {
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

    fn show_controls<A: Emit>(&self, kit: &mut Kit<A>, room: Rect, controls: Controls) {
        let values = &self.link.setup.values;
        let cells = if self.is_stacked() {
            let rows = room.rows(controls.len().div_ceil(self.controls_per_row()), 0.0);
            rows.into_iter().flat_map(|row| row.columns(self.controls_per_row(), 16.0)).collect()
        } else {
            room.columns(controls.len().max(3), if self.is_roomy { 28.0 } else { 12.0 })
        };
        for (cell, (param, value)) in cells.into_iter().zip(controls) {
            match values.frames() {
                Some(times) if param.key == FPS.key() => {
                    let shown = msg!(
                        "capture-in-use",
                        count = times.nanoseconds().len(),
                        rate = Unit::Fps.about(times.mean_rate())
                    );
                    opener(kit, cell, Overlay::Capture.button("capture", shown).dropdown(msg!("capture")));
                }
                _ => control(kit, cell, param, value, Engine::of(values).label(param)),
            }
        }
    }
}

impl DockLayout<'_> {
    pub fn show<A: Emit>(self, kit: &mut Kit<A>, rect: Rect) {
        let dock = self.dock;
        kit.card(rect);
        let mut room = rect.shrink2(vec2(if dock.is_stacked() { 6.0 } else { 10.0 }, PADDING));
        let [playback, mut tabs, mut controls, mut help] = self.bands.map(|height| room.cut_top(height));
        if dock.is_stacked() {
            dock.stacked_playback(kit, playback);
        } else if playback.height() > 0.0 {
            dock.playback(kit, playback);
        } else if dock.shows(Part::Transport) {
            dock.transport.play_button(kit, &mut tabs, false);
            tabs.cut_left(8.0);
        }
        if dock.is_roomy && playback.height() > 0.0 && controls.height() > 0.0 {
            kit.rule(room.left() + 2.0, room.right() - 2.0, playback.bottom());
            tabs = tabs.translate(vec2(0.0, 2.0));
            controls.min.y += 2.0;
        }
        // The buttons come last in the order of focus, as they do on screen.
        let beside = if dock.open_group().is_some() { &mut tabs } else { &mut controls };
        let buttons = kit.button_row(if dock.is_stacked() { Vec::new() } else { dock.buttons(true) });
        let corner = beside.cut_right(buttons.width());
        if let Some(group) = dock.open_group() {
            dock.tabs(kit, &mut tabs, group);
            if help.height() == 0.0 {
                help = tabs.shrink2(vec2(12.0, 0.0));
            }
            dock.help(kit, help.shrink2(vec2(4.0, 0.0)), &self.controls);
        } else if buttons.width() > 0.0 {
            controls.cut_right(if dock.is_roomy { 24.0 } else { 10.0 });
        }
        dock.show_controls(kit, controls.shrink2(vec2(2.0, 0.0)), self.controls);
        let middle = (corner.top() + 32.0).min(corner.bottom() - TOUCH / 2.0);
        buttons.show(kit, corner.with_min_y(middle - TOUCH / 2.0).with_max_y(middle + TOUCH / 2.0));
    }
}

pub fn group_menu<A: Emit>(groups: &[Group], open: Option<usize>) -> Menu<A> {
    let item = |(index, group): (usize, &Group)| {
        Button::item(group.id, Message::named("group", group.id), Action::ChooseGroup(index))
            .pressed(open == Some(index))
    };
    Menu::new(msg!("groups"), groups.iter().enumerate().map(item).collect())
}
