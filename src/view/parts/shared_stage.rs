//! One picture for all lanes, with the game's keys in its lower corners, one for each thumb.

use super::transport::{key_pad, key_pad_width};
use crate::draw::Ink;
use crate::scene::{Key, Moment};
use crate::view::kit::TOUCH;
use crate::view::{Kit, Room};
use egui::Rect;

pub fn shared_stage(kit: &mut Kit, rect: Rect, moment: Moment, held: &[Key]) {
    kit.card(rect);
    kit.picture(|canvas| moment.run.scene.stage(canvas, rect.shrink(8.0), moment));
    let keys = moment.run.scene.about().keys;
    let (left, right) = keys.split_at(keys.len() / 2);
    let mut row = rect.shrink(10.0).cut_bottom(TOUCH);
    for (pad, keys) in
        [(row.cut_left(key_pad_width(left)), left), (row.cut_right(key_pad_width(right)), right)]
    {
        kit.fill(pad.shrink2([2.0, 4.0].into()), 8.0, Ink::Card.at(0.7));
        key_pad(kit, pad, keys, held);
    }
}
