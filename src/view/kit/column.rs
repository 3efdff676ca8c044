//! Things one under another, each as high as its words need.

use super::{Button, Icon, Kit, Style, TOUCH};
use crate::draw::{Font, Ink};
use crate::view::{Action, Control, Room};
use egui::{Align2, Rect, vec2};

const GAP: f32 = 8.0;
/// From a choice's left edge to its words.
const INDENT: f32 = 36.0;

pub enum Block {
    Words(String, Font, Ink),
    /// With a tick or a cross before it.
    Mark(bool, String, Font),
    /// A button whose words may take several lines. It has a dot if it can stay pressed.
    Choice(Button, Font),
    Field {
        id: &'static str,
        label: String,
        value: String,
        unit: String,
        is_number: bool,
        action: fn(String) -> Action,
        /// What Enter does, after the text has been taken.
        on_enter: Option<Action>,
    },
    /// On as many rows as they need.
    Buttons(Vec<Button>),
    /// From 0 to 1.
    Progress(f64),
}

impl Block {
    pub fn body(words: String) -> Self {
        Self::Words(words, Font::BODY, Ink::Text)
    }

    pub fn option(button: Button) -> Self {
        Self::Choice(button, Font::BODY)
    }

    fn spoken(&self) -> Option<&str> {
        if let Self::Words(words, ..) | Self::Mark(_, words, _) = self {
            Some(words.as_str()).filter(|words| !words.is_empty())
        } else {
            None
        }
    }
}

impl Kit<'_> {
    fn button_rows<'b>(&self, buttons: &'b [Button], width: f32) -> Vec<&'b [Button]> {
        let (mut rest, mut rows) = (buttons, Vec::new());
        while !rest.is_empty() {
            let count =
                (2..=rest.len()).take_while(|count| self.buttons_width(&rest[..*count]) <= width).count() + 1;
            rows.push(&rest[..count]);
            rest = &rest[count..];
        }
        rows
    }

    /// With the gap under it.
    fn block_height(&self, block: &Block, width: f32) -> f32 {
        match block {
            Block::Words(words, ..) if words.is_empty() => 0.0,
            Block::Words(words, font, _) => {
                words.lines().map(|paragraph| self.height_of(paragraph, *font, width).ceil() + GAP).sum()
            }
            Block::Mark(_, words, font) => self.height_of(words, font.bold(), width - 26.0).ceil() + GAP,
            Block::Choice(button, font) => {
                (self.height_of(&self.words(button.label.clone()), *font, width - INDENT - 8.0).ceil() + 14.0)
                    .max(TOUCH)
            }
            Block::Field { .. } => TOUCH,
            Block::Buttons(buttons) => self.button_rows(buttons, width + 4.0).len() as f32 * TOUCH,
            Block::Progress(_) => 3.0 * GAP,
        }
    }

    pub fn column_height(&self, blocks: &[Block], width: f32) -> f32 {
        blocks.iter().map(|block| self.block_height(block, width)).sum()
    }

    /// Takes what it needs from the top of `room`. A screen reader hears all its words, as `id`, whenever they change.
    pub fn column(&mut self, id: &str, room: &mut Rect, blocks: Vec<Block>) {
        let spoken = blocks.iter().filter_map(Block::spoken).collect::<Vec<_>>().join("\n");
        self.status(id, room.with_max_y(room.top() + self.column_height(&blocks, room.width())), spoken);
        for block in blocks {
            let rect = room.cut_top(self.block_height(&block, room.width()));
            self.block(rect, block);
        }
    }

    fn block(&mut self, mut rect: Rect, block: Block) {
        match block {
            Block::Words(words, font, ink) => {
                for paragraph in words.lines() {
                    let piece = rect.cut_top(self.height_of(paragraph, font, rect.width()).ceil() + GAP);
                    self.write(piece, Align2::LEFT_TOP, paragraph, font, ink);
                }
            }
            Block::Mark(is_good, words, font) => {
                let (icon, ink) =
                    if is_good { (Icon::Check, Ink::GOOD) } else { (Icon::Close, Ink::Warning) };
                let centre = rect.cut_left(26.0).left_top() + vec2(10.0, font.size * 0.6);
                self.picture(|canvas| {
                    canvas.disc(centre, 10.0, ink);
                    icon.draw(canvas, centre, Ink::Card);
                });
                self.write(rect, Align2::LEFT_TOP, &words, font.bold(), ink);
            }
            Block::Choice(button, font) => self.choice(rect, button, font),
            Block::Field { id, label, value, unit, is_number, action, on_enter } => {
                let on_enter = on_enter.filter(|_| self.was_entered(id));
                let field = rect.cut_left(if is_number { 140.0 } else { rect.width() });
                self.write(rect.shrink2(vec2(8.0, 0.0)), Align2::LEFT_CENTER, &unit, Font::BODY, Ink::Text);
                let control = Control { label, value, ..Control::default() };
                self.long_field(id, field.expand2(vec2(2.0, 0.0)), control)
                    .into_iter()
                    .for_each(|typed| self.act(action(typed)));
                self.actions.extend(on_enter);
            }
            Block::Buttons(buttons) => {
                let mut rect = rect.expand2(vec2(2.0, 0.0));
                for buttons in self.button_rows(&buttons, rect.width()) {
                    let mut row = rect.cut_top(TOUCH);
                    buttons.iter().for_each(|button| {
                        self.button(row.cut_left(self.button_width(button).min(row.width())), button.clone())
                    });
                }
            }
            Block::Progress(share) => self.progress_bar(rect.shrink2(vec2(0.0, GAP)), share),
        }
    }

    pub fn progress_bar(&self, bar: Rect, share: f64) {
        self.fill(bar, 4.0, Ink::Faint);
        self.fill(bar.with_max_x(bar.left() + bar.width() * share.min(1.0) as f32), 4.0, Ink::Text);
    }

    fn choice(&mut self, rect: Rect, button: Button, font: Font) {
        let (mut face, is_on) = (rect.shrink2(vec2(0.0, 2.0)), button.pressed == Some(true));
        if is_on || self.pointer_in(rect).is_some() {
            self.fill(face, 8.0, Ink::Inset);
        }
        self.border(
            face,
            8.0,
            if is_on { 2.0 } else { 1.0 },
            if is_on { Ink::Text.into() } else { Ink::Edge.at(0.6) },
        );
        let dot = face.cut_left(if button.pressed.is_some() { INDENT } else { 12.0 }).center();
        self.picture(|canvas| {
            button.pressed.inspect(|_| canvas.ring(dot, 8.0, 1.5, if is_on { Ink::Text } else { Ink::Edge }));
            is_on.then(|| canvas.disc(dot, 4.5, Ink::Text));
        });
        self.write(
            face.with_max_x(face.right() - 8.0),
            Align2::LEFT_CENTER,
            &self.words(button.label.clone()),
            font,
            Ink::Text,
        );
        self.button(rect, button.style(Style::Blank));
    }
}
