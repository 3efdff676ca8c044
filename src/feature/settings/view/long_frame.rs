//! The long frame's handle on the timeline.

use crate::draw::{Font, Ink, Timeline};
use crate::feature::settings::action::{Action, Emit};
use crate::param::{Ratio, Value};
use crate::run::Moment;
use crate::run::keys::{HITCH, HITCH_AT};
use crate::text::msg;
use crate::view::Kit;
use egui::{Align2, CursorIcon, Rect, Sense};

/// Lets the one long frame be dragged along the timeline. Its slider does the same for the keyboard.
pub fn long_frame_handle<A: Emit>(kit: &mut Kit<A>, timeline: &Timeline, moment: Moment) {
    let (length, frames) = (moment.number(HITCH), &timeline.track.frames);
    let start = frames.first_end_from(moment.number(HITCH_AT));
    let Some(start) = start.filter(|start| length > 0.0 && start + length <= timeline.duration) else {
        return;
    };
    let cell = Rect::from_x_y_ranges(timeline.x(start)..=timeline.x(start + length), timeline.rows()[0]);
    if cell.width() < 12.0 {
        return;
    }
    kit.border(cell, 3.0, 1.5, Ink::Warning);
    kit.picture(|canvas| {
        if let Some(words) = canvas.fitting(msg!("timeline-long-frame"), cell.width() - 6.0) {
            canvas.text(cell.center(), Align2::CENTER_CENTER, words, Font::LABEL, Ink::Text);
        }
    });
    let response = kit.sense("long-frame", cell.with_min_y(cell.top() - 8.0), Sense::DRAG);
    if response.hovered() || response.dragged() {
        kit.ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
    }
    let Some(pointer) = response.interact_pointer_pos() else { return };
    if response.drag_started() {
        kit.ui.data_mut(|data| data.insert_temp(response.id, pointer.x - cell.left()));
    } else {
        let grip: f32 = kit.ui.data(|data| data.get_temp(response.id)).unwrap_or(0.0);
        // It starts with a frame, and must still end within the run.
        let latest = (timeline.duration - length - 1.0 / timeline.track.fps).max(0.0);
        let share = ((pointer.x - grip - timeline.rect.left()) / timeline.rect.width()).clamp(0.0, 1.0);
        let at = ((timeline.duration * f64::from(share)).min(latest) * 100.0).floor() / 100.0;
        kit.act(Action::Set(HITCH_AT.key(), Value::Number(Ratio::rounded(at, 100))));
    }
}
