//! The picker: a card for each scene, with its picture, its name and a question.

use super::thumbnail::{self, Thumbnail};
use crate::draw::{Font, Ink};
use crate::feature::AppAction;
use crate::scene::SCENES;
use crate::text::{Message, msg};
use crate::view::{Button, Cut, Grid, Kit};
use egui::{Align2, Rect, vec2};

const NARROWEST_CARD: f32 = 148.0;
const MOST_COLUMNS: usize = 4;
const LOWEST_PICTURE: f32 = 64.0;

pub struct Picker<'a> {
    /// Those that are done, each with its scene's id.
    pub thumbnails: &'a [(&'static str, Thumbnail)],
    /// The id of the scene that is open behind it.
    pub open: Option<&'static str>,
}

pub struct PickerLayout<'a> {
    pub least_height: f32,
    picker: Picker<'a>,
    grid: Grid,
    padding: f32,
    fonts: [Font; 2],
    /// Of the name, and of the longest question.
    heights: [f32; 2],
    /// Of a card whose picture fills its width.
    full_height: f32,
}

fn question(scene: &str) -> Message {
    Message::named("teaser", scene)
}

impl<'a> Picker<'a> {
    pub fn layout<A>(self, kit: &Kit<A>, width: f32, gap: f32) -> PickerLayout<'a> {
        let grid = Grid::new(SCENES.len(), width, NARROWEST_CARD, MOST_COLUMNS, gap);
        let (padding, fonts) = if grid.cell_width >= 260.0 {
            (8.0, [Font::sized(16.0).bold(), Font::BODY])
        } else {
            (6.0, [Font::BODY.bold(), Font::LABEL])
        };
        let inside = grid.cell_width - 2.0 * padding;
        let mut heights = [(fonts[0].size * 1.25).ceil() + 4.0, 0.0];
        for scene in SCENES {
            let words = kit.words(question(scene.about().id));
            heights[1] = kit.height_of(&words, fonts[1], inside - 5.0).ceil().max(heights[1]);
        }
        let around = heights[0] + heights[1] + 2.0 * padding;
        let picture = (inside * thumbnail::SIZE.y / thumbnail::SIZE.x).round();
        // A narrow screen scrolls anyway, so its pictures keep their size.
        let lowest = if grid.columns < MOST_COLUMNS { picture } else { picture.min(LOWEST_PICTURE) };
        let least_height = grid.height(around + lowest);
        PickerLayout {
            least_height,
            picker: self,
            grid,
            padding,
            fonts,
            heights,
            full_height: around + picture,
        }
    }
}

impl PickerLayout<'_> {
    pub fn show<A: AppAction>(self, kit: &mut Kit<A>, rect: Rect) {
        for (cell, scene) in self.grid.cells(rect, self.full_height).zip(SCENES) {
            let about = scene.about();
            let label = msg!("labelled", label = about.name(), words = question(about.id));
            let button = Button::item(about.id, label, A::open_scene(*scene));
            kit.card_button(cell, button.pressed(self.picker.open == Some(about.id)));

            let mut room = cell.shrink(self.padding);
            let mut words = room.cut_bottom(self.heights[0] + self.heights[1]).shrink2(vec2(2.0, 0.0));
            match self.picker.thumbnails.iter().find(|(id, _)| *id == about.id) {
                Some((_, thumbnail)) => kit.picture(|canvas| thumbnail.draw(canvas, room)),
                None => kit.fill(room, 6.0, Ink::Inset),
            }
            let name = kit.words(about.name());
            kit.write(words.cut_top(self.heights[0]), Align2::LEFT_BOTTOM, &name, self.fonts[0], Ink::Text);
            kit.write(words, Align2::LEFT_TOP, &kit.words(question(about.id)), self.fonts[1], Ink::Muted);
        }
    }
}
