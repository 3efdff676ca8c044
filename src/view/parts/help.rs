//! How to read the screen, and the keyboard's shortcuts.

use super::overlay::begin_sheet;
use crate::draw::{Font, Ink};
use crate::text::{Message, msg};
use crate::view::kit::{Button, TOUCH};
use crate::view::{Action, Kit, Room};
use egui::{Align2, Rect, vec2};

const PADDING: f32 = 16.0;
const ROW_HEIGHT: f32 = 24.0;
const HEADING_HEIGHT: f32 = 30.0;

pub struct Shortcut {
    pub keys: Message,
    pub effect: Message,
}

pub struct Help {
    pub shortcuts: Vec<Shortcut>,
    pub letter_keys: bool,
}

impl Help {
    fn hints(kit: &Kit) -> [String; 5] {
        [msg!("hint-machines"), msg!("hint-area"), msg!("hint-error"), msg!("hint-edit"), msg!("hint-link")]
            .map(|hint| kit.words(hint))
    }

    /// The card's width, and each column's width and height.
    fn measure(&self, kit: &Kit, screen_width: f32) -> (f32, f32, [f32; 2]) {
        let width = (screen_width - 16.0).min(760.0);
        let column = if width >= 640.0 { width / 2.0 - 1.5 * PADDING } else { width - 2.0 * PADDING };
        let hints: f32 =
            Self::hints(kit).iter().map(|hint| kit.height_of(hint, Font::BODY, column) + 10.0).sum();
        (
            width,
            column,
            [HEADING_HEIGHT + hints, HEADING_HEIGHT + self.shortcuts.len() as f32 * ROW_HEIGHT + TOUCH + 4.0],
        )
    }

    pub fn height(&self, kit: &Kit, screen_width: f32) -> f32 {
        let (width, column, [hints, keys]) = self.measure(kit, screen_width);
        let content = if column < width / 2.0 { hints.max(keys) } else { hints + keys };
        (TOUCH + content + PADDING).ceil()
    }

    pub fn show(&self, kit: &mut Kit, screen: Rect) {
        let (width, column, [hints, _]) = self.measure(kit, screen.width());
        let mut room =
            begin_sheet(kit, screen, vec2(width, self.height(kit, screen.width())), PADDING, msg!("help"));

        let mut left = if column < width / 2.0 {
            room.cut_left(column + PADDING).cut_left(column)
        } else {
            room.cut_top(hints)
        };
        kit.write(
            left.cut_top(HEADING_HEIGHT),
            Align2::LEFT_CENTER,
            &kit.words(msg!("help-reading")),
            Font::BODY.bold(),
            Ink::Text,
        );
        for (index, hint) in Self::hints(kit).into_iter().enumerate() {
            let paragraph = left.cut_top(kit.height_of(&hint, Font::BODY, column) + 10.0);
            kit.write(paragraph, Align2::LEFT_TOP, &hint, Font::BODY, Ink::Text);
            kit.caption(&format!("hint-{index}"), paragraph, hint);
        }

        kit.write(
            room.cut_top(HEADING_HEIGHT),
            Align2::LEFT_CENTER,
            &kit.words(msg!("help-keys")),
            Font::BODY.bold(),
            Ink::Text,
        );
        for (index, Shortcut { keys, effect }) in self.shortcuts.iter().enumerate() {
            let mut row = room.cut_top(ROW_HEIGHT);
            let spoken = kit.words(msg!("labelled", label = keys.clone(), words = effect.clone()));
            kit.caption(&format!("shortcut-{index}"), row, spoken);
            kit.write(
                row.cut_left(104.0),
                Align2::LEFT_CENTER,
                &kit.texts.get(keys),
                Font::BODY.bold(),
                Ink::Muted,
            );
            kit.write(row, Align2::LEFT_CENTER, &kit.texts.get(effect), Font::BODY, Ink::Text);
        }
        let label = if self.letter_keys { msg!("letter-keys-turn-off") } else { msg!("letter-keys-turn-on") };
        kit.button_left(
            &mut room.cut_top(TOUCH).translate(vec2(-2.0, 4.0)),
            Button::new("letter-keys", label, Action::ToggleLetterKeys),
        );
    }
}
