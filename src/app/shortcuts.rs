//! The keyboard. One table gives both what a key does and the list that Help shows.

use super::App;
use crate::scene::Key;
use crate::setup::Part;
use crate::text::{Message, msg};
use crate::view::parts::{SPEEDS, Shortcut};
use crate::view::{Action, Overlay, Pane};

struct Binding {
    names: &'static [&'static str],
    action: Action,
    /// Its messages are `keys-ID` and `shortcut-ID`. `None` if another binding's line covers it.
    listed_as: Option<&'static str>,
}

fn game_key_names(key: Key) -> &'static [&'static str] {
    match key {
        Key::Press => &[" "],
        Key::Left => &["ArrowLeft", "a"],
        Key::Right => &["ArrowRight", "d"],
        Key::Up => &["ArrowUp", "w"],
        Key::Down => &["ArrowDown", "s"],
    }
}

impl App {
    /// The first that has a key's name gets it, so a game's keys come first.
    fn bindings(&self) -> Vec<Binding> {
        let bind = |names, action, listed_as| Binding { names, action, listed_as };
        if self.focus.overlay.is_some() {
            return vec![bind(&["Escape"], Action::Close, None)];
        }
        self.usual_bindings()
    }

    fn usual_bindings(&self) -> Vec<Binding> {
        let bind = |names, action, listed_as| Binding { names, action, listed_as };
        let keys = self.game_keys();
        let game_line = |key: Key| match key {
            Key::Press => Some("press"),
            _ if keys.iter().find(|other| **other != Key::Press) == Some(&key) => Some("steer"),
            _ => None,
        };
        let mut bindings: Vec<_> = keys
            .iter()
            .map(|key| bind(game_key_names(*key), Action::Hold(*key, true), game_line(*key)))
            .collect();
        let speed = SPEEDS.iter().position(|speed| *speed == self.playback.speed).unwrap_or(0);
        bindings.extend([
            bind(
                &[" ", "p"],
                Action::TogglePlay,
                Some(if keys.contains(&Key::Press) { "play-letter" } else { "play" }),
            ),
            bind(
                &["ArrowLeft", ","],
                Action::StepFrames(-1),
                Some(if keys.contains(&Key::Left) { "step-signs" } else { "step" }),
            ),
            bind(&["ArrowRight", "."], Action::StepFrames(1), None),
            bind(&["Home"], Action::SeekFrame(0), Some("ends")),
            bind(&["End"], Action::Seek(self.link.setup.values.number("duration")), None),
            bind(&["-"], Action::SetSpeed(SPEEDS[speed.saturating_sub(1)]), Some("speed")),
            bind(&["+", "="], Action::SetSpeed(SPEEDS[(speed + 1).min(SPEEDS.len() - 1)]), None),
            bind(&["r"], Action::Reset, Some("reset")),
        ]);
        if !self.link.show.hides(Part::More) {
            bindings.push(bind(&["m"], Action::TogglePane(Pane::More), Some("more")));
        }
        if !self.link.show.hides(Part::Numbers) {
            bindings.push(bind(&["t"], Action::TogglePane(Pane::Table), Some("table")));
        }
        if !self.link.show.hides(Part::Verdict) {
            bindings.push(bind(&["v"], Action::TogglePane(Pane::Sweep), Some("sweep")));
        }
        bindings.extend([
            bind(&["f"], Action::ToggleFullScreen, Some("full-screen")),
            bind(&["h", "?"], Action::Open(Overlay::Help), Some("help")),
        ]);
        bindings
    }

    /// Speech input types single characters by accident, so those can be turned off.
    fn is_in_use(&self, name: &str) -> bool {
        !self.focus.letter_keys_off || name.len() > 1 || name == " "
    }

    pub(super) fn keys_in_use(&self) -> Vec<&'static str> {
        self.bindings()
            .iter()
            .flat_map(|binding| binding.names)
            .copied()
            .filter(|name| self.is_in_use(name))
            .collect()
    }

    pub(super) fn action_for_key(&self, name: &str, down: bool) -> Option<Action> {
        let bindings = if down { self.bindings() } else { self.usual_bindings() };
        match bindings
            .into_iter()
            .find(|binding| binding.names.contains(&name) && self.is_in_use(name))?
            .action
        {
            Action::Hold(key, _) => Some(Action::Hold(key, down)),
            action => down.then_some(action),
        }
    }

    pub(super) fn shortcuts(&self) -> Vec<Shortcut> {
        let line = |id| Shortcut { keys: Message::named("keys", id), effect: Message::named("shortcut", id) };
        let tab = Shortcut { keys: msg!("keys-tab"), effect: msg!("shortcut-tab") };
        self.usual_bindings().iter().filter_map(|binding| binding.listed_as).map(line).chain([tab]).collect()
    }
}
