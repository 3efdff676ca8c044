//! Things that the app has to tell the user.

use crate::draw::{Font, Ink};
use crate::text::{Message, Unit, msg};
use crate::view::kit::{Button, ButtonRow, TOUCH};
use crate::view::{Cut, Kit};
use egui::{Align2, Rect, vec2};

/// A band that takes its own room, so that it covers nothing.
pub struct Notices<A> {
    words: String,
    buttons: ButtonRow<A>,
    pub height: f32,
}

impl<A> Notices<A> {
    /// `None` if there is nothing to tell.
    pub fn layout(
        kit: &Kit<A>,
        notices: &[&Message],
        retry: Option<A>,
        dismiss: A,
        width: f32,
    ) -> Option<Self> {
        let words = notices.iter().map(|notice| kit.texts.get(notice)).collect::<Vec<_>>().join("\n");
        if words.is_empty() {
            return None;
        }
        let retry = retry.map(|action| Button::new("retry", msg!("retry"), action));
        let close = Button::close("dismiss", msg!("dismiss"), dismiss);
        let buttons = kit.button_row(retry.into_iter().chain([close]).collect());
        let height =
            (kit.height_of(&words, Font::BODY, width - buttons.width() - 14.0) + 16.0).max(TOUCH).ceil();
        Some(Self { words, buttons, height })
    }

    pub fn show(self, kit: &mut Kit<A>, mut rect: Rect) {
        kit.fill(rect, 10.0, Ink::Card);
        kit.fill(rect, 10.0, Ink::Warning.at(0.07));
        kit.border(rect, 10.0, 1.0, Ink::Warning);
        let corner = rect.cut_right(self.buttons.width()).cut_top(TOUCH);
        rect.cut_left(14.0);
        kit.write(rect, Align2::LEFT_CENTER, &self.words, Font::BODY, Ink::Text);
        kit.alert("notice", rect, self.words);
        self.buttons.show(kit, corner);
    }
}

/// Stands in for the lanes: how far a long run has come, from 0 to 1, or why there will be none.
pub fn placeholder<A>(kit: &mut Kit<A>, rect: Rect, state: Result<f64, &Message>) {
    kit.card(rect);
    let mut room = Rect::from_center_size(
        rect.center(),
        vec2((rect.width() - 32.0).min(460.0), rect.height().min(140.0)),
    );
    match state {
        Err(refusal) => {
            let words = kit.texts.get(refusal);
            kit.write(room, Align2::CENTER_CENTER, &words, Font::sized(16.0), Ink::Text);
            kit.alert("refusal", room, words);
        }
        Ok(progress) => {
            let words = kit.words(msg!("running", done = Unit::Percent.fixed((progress * 100.0).floor(), 0)));
            kit.write(
                room.cut_top(room.height() / 2.0 - 4.0),
                Align2::CENTER_BOTTOM,
                &words,
                Font::sized(16.0),
                Ink::Text,
            );
            kit.progress_bar(
                Rect::from_min_size(room.min + vec2(0.0, 12.0), vec2(room.width(), 8.0)),
                progress,
            );
            kit.caption("progress", rect, kit.words(msg!("running-plain")));
        }
    }
}
