//! The game's keys, on screen.

use super::action::{Action, Emit};
use crate::rule::Key;
use crate::text::Message;
use crate::view::{Button, Cut, Icon, Kit, TOUCH};
use egui::Rect;

/// Shares `room` among the keys.
pub fn key_pad<A: Emit>(kit: &mut Kit<A>, mut room: Rect, keys: &[Key], held: &[Key]) {
    let scale = room.width() / key_pad_width(keys);
    for &key in keys {
        let rect = room.cut_left(key_pad_width(&[key]) * scale);
        let button = Button::new(
            format!("key-{}", key.id()),
            Message::named("key", key.id()),
            Action::Hold(key, true),
        );
        let button = if key == Key::Press {
            button.icon(Icon::Arrow(key))
        } else {
            button.icon_only(Icon::Arrow(key))
        };
        kit.hold_button(rect, button.pressed(held.contains(&key)), |down| Action::Hold(key, down).into());
    }
}

pub fn key_pad_width(keys: &[Key]) -> f32 {
    keys.iter().map(|key| if *key == Key::Press { 96.0 } else { TOUCH }).sum()
}
