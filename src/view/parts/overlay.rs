//! What lies over the screen: a menu that drops from its button, or a sheet with a title.

use crate::draw::{Font, Ink};
use crate::text::{Message, msg};
use crate::view::kit::{Button, Style, TOUCH};
use crate::view::{Action, Kit, Overlay, Room};
use egui::{Align2, Rect, Sense, pos2, vec2};

const WIDTH_WITH_NOTE: f32 = 250.0;

/// With as many columns as a screen of this width has room for.
pub fn menu_height(kit: &Kit, screen_width: f32, items: Vec<Button>) -> f32 {
    let count = items.len();
    let widest =
        items.into_iter().map(|item| kit.button_width(&item.style(Style::Item))).fold(TOUCH, f32::max);
    count.div_ceil((((screen_width - 16.0) / widest) as usize).max(1)) as f32 * TOUCH + 16.0
}

/// `note` stands under the items.
pub fn drop_menu(
    kit: &mut Kit,
    screen: Rect,
    menu: Overlay,
    name: Message,
    items: Vec<Button>,
    note: Option<String>,
) {
    let items: Vec<_> = items.into_iter().map(|item| item.style(Style::Item)).collect();
    let opener = [menu.opener(), "options"]
        .into_iter()
        .find_map(|id| kit.rect_of(id))
        .unwrap_or(Rect::from_pos(screen.min));
    let bounds = screen.shrink(4.0);
    let note_height = note
        .as_ref()
        .map_or(0.0, |note| kit.height_of(note, Font::LABEL, WIDTH_WITH_NOTE - 24.0).ceil() + 12.0);
    let per_column = (((bounds.height() - 8.0 - note_height) / TOUCH) as usize).clamp(1, items.len().max(1));
    let columns = items.len().div_ceil(per_column).max(1);
    let per_column = items.len().div_ceil(columns);
    let least = if note.is_some() { WIDTH_WITH_NOTE } else { opener.width() - 8.0 };
    let width = items.iter().map(|item| kit.button_width(item)).fold(least, f32::max);
    let size =
        vec2(width * columns as f32 + 8.0, per_column as f32 * TOUCH + 8.0 + note_height).min(bounds.size());
    let top =
        if opener.bottom() + size.y <= bounds.bottom() { opener.bottom() } else { opener.top() - size.y };
    let rect = Rect::from_min_size(pos2(opener.left(), top).min(bounds.max - size).max(bounds.min), size);

    begin_overlay(kit, screen, rect, name, false);
    let mut room = rect.shrink(4.0);
    let below = room.cut_bottom(note_height).shrink2(vec2(12.0, 2.0));
    let cells = room.columns(columns, 0.0).into_iter().flat_map(|column| column.rows(per_column, 0.0));
    let before = kit.actions.len();
    cells.zip(items).for_each(|(cell, item)| kit.button(cell, item));
    if let Some(note) = note {
        kit.write(below, Align2::LEFT_CENTER, &note, Font::LABEL, Ink::Muted);
        kit.caption("menu-note", below, note);
    }
    // Several lanes can be ticked in one visit.
    if kit.actions.len() > before && menu != Overlay::Lanes {
        kit.actions.insert(before, Action::Close);
    }
}

/// Draws a card in the middle of the screen, with a title and a cross. Returns the room under those.
pub fn begin_sheet(kit: &mut Kit, screen: Rect, size: egui::Vec2, padding: f32, name: Message) -> Rect {
    let rect = Rect::from_min_size((screen.center() - size / 2.0).round(), size);
    begin_overlay(kit, screen, rect, name.clone(), true);
    let mut room = rect.shrink2(vec2(padding, 4.0));
    let mut title = room.cut_top(TOUCH).with_max_x(rect.right() - 4.0);
    kit.button_right(&mut title, Button::close("close", msg!("close"), Action::Close));
    kit.write(title, Align2::LEFT_CENTER, &kit.words(name), Font::sized(17.0).bold(), Ink::Text);
    room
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
