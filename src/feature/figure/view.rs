//! A figure in the app's window: on the desktop, and as the preview of Share.

use crate::draw::{Ink, Palette, Shape};
use crate::feature::playback::Transport;
use crate::feature::settings::{self, control};
use crate::figure::{BAR_HEIGHT, CONTROL_HEIGHT, Figure, controls_across, controls_height};
use crate::run::Engine;
use crate::text::msg;
use crate::view::{Button, Cut, Kit, Style};
use egui::{Pos2, Rect, vec2};

/// Of the page around it.
const MARGIN: f32 = 12.0;

pub struct FigureCard<'a, A> {
    pub figure: Figure<'a>,
    pub transport: Transport,
    pub open_whole_app: A,
}

impl<A: settings::Emit> FigureCard<'_, A> {
    /// `width` and the height that it returns have the margin in them.
    #[inline(never)]
    pub fn show(self, kit: &mut Kit<A>, corner: Pos2, width: f32) -> f32 {
        let Figure { run, show, .. } = self.figure;
        let (keys, inside) = (&show.figure, width - 2.0 * MARGIN);
        let palette = keys.palette(None, show.is_dark());
        let below = controls_height(keys.controls.len(), inside);
        let page = kit.picture_in(&palette, |canvas| {
            let height = self.figure.draw(canvas, corner + vec2(MARGIN, MARGIN), inside);
            let rect = Rect::from_min_size(corner, vec2(width, height + below + 1.5 * MARGIN));
            canvas.shapes.insert(0, Shape::Box { rect, radius: 0.0, paint: Ink::Card.into() });
            rect
        });
        kit.caption("figure", page, self.figure.description(kit.texts));

        let usual = std::mem::replace(&mut kit.palette, Palette::plain(palette.is_dark));
        let mut room = page.shrink2(vec2(MARGIN, MARGIN / 2.0)).cut_bottom(below);
        let across = controls_across(keys.controls.len(), inside);
        for row in keys.controls.chunks(across) {
            for (cell, key) in room.cut_top(CONTROL_HEIGHT).columns(across, 20.0).into_iter().zip(row) {
                if let Some((param, value)) = run.values.find(key) {
                    control(kit, cell, param, value, Engine::of(&run.values).label(param));
                }
            }
        }
        let mut bar = room.cut_top(BAR_HEIGHT);
        if keys.moves() {
            self.transport.play_button(kit, &mut bar, false);
        }
        let open = Button::new("whole-app", msg!("figure-open"), self.open_whole_app);
        kit.button_right(&mut bar, open.style(Style::Quiet));
        kit.palette = usual;
        page.height()
    }
}
