//! Typing where there is no HTML field to do it. The web build leaves it, and egui's text editing, out.

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Color32, FontId, Id, Key, Rect, TextEdit, Ui};

/// A [`super::LineEditor`].
pub fn edit(
    ui: &mut Ui,
    id: Id,
    rect: Rect,
    value: &str,
    font: FontId,
    colour: Color32,
) -> (bool, Option<String>) {
    let draft: Option<String> = ui.data(|data| data.get_temp(id.with("draft")));
    let was_editing = draft.is_some();
    let mut text = draft.unwrap_or_else(|| value.to_owned());
    ui.visuals_mut().selection.bg_fill = colour.gamma_multiply(0.2);
    ui.visuals_mut().text_cursor.stroke.color = colour;
    ui.visuals_mut().text_cursor.blink = false;
    let editor = TextEdit::singleline(&mut text).id(id).frame(false).font(font).vertical_align(Align::Center);
    let response = ui.put(rect, editor.text_color(if was_editing { colour } else { Color32::TRANSPARENT }));
    // All is selected once the click that gave the focus is over.
    if response.has_focus() && (was_editing || !response.is_pointer_button_down_on()) {
        if !was_editing && let Some(mut state) = TextEdit::load_state(ui.ctx(), id) {
            state
                .cursor
                .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
            state.store(ui.ctx(), id);
            ui.ctx().request_repaint();
        }
        ui.data_mut(|data| data.insert_temp(id.with("draft"), text));
        return (was_editing, None);
    }
    ui.data_mut(|data| data.remove::<String>(id.with("draft")));
    let is_entered = was_editing && text != value && !ui.input(|input| input.key_pressed(Key::Escape));
    (false, is_entered.then_some(text))
}
