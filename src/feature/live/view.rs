//! The game's keys, on screen.

use super::action::{Action, Emit};
use crate::rule::Key;
use crate::text::Message;
use crate::view::{Button, Cut, Icon, Kit};
use egui::Rect;

fn key_button<A: Emit>(key: Key) -> Button<A> {
    let button =
        Button::new(format!("key-{}", key.id()), Message::named("key", key.id()), Action::Hold(key, true));
    Button { shows_label: key == Key::Press, ..button.icon(Icon::Arrow(key)) }
}

/// Shares `room` among the keys.
pub fn key_pad<A: Emit>(kit: &mut Kit<A>, mut room: Rect, keys: &[Key], held: &[Key]) {
    let scale = room.width() / key_pad_width(kit, keys);
    for &key in keys {
        let rect = room.cut_left(key_pad_width(kit, &[key]) * scale);
        let button = key_button(key).pressed(held.contains(&key));
        kit.hold_button(rect, button, |down| Action::Hold(key, down).into());
    }
}

pub fn key_pad_width<A: Emit>(kit: &Kit<A>, keys: &[Key]) -> f32 {
    keys.iter().map(|key| kit.button_width(&key_button(*key))).sum()
}
