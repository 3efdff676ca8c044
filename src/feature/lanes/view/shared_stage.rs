//! One picture for all lanes, with the game's keys in its lower corners, one for each thumb.

use crate::draw::Ink;
use crate::feature::lanes::action::Emit;
use crate::feature::live;
use crate::rule::Key;
use crate::run::Moment;
use crate::view::{Cut, Kit, TOUCH};
use egui::Rect;

pub fn shared_stage<A: Emit>(kit: &mut Kit<A>, rect: Rect, moment: Moment, held: &[Key]) {
    kit.card(rect);
    kit.picture(|canvas| moment.run.scene.stage(canvas, rect.shrink(8.0), moment));
    let keys = moment.run.scene.about().keys;
    let (left, right) = keys.split_at(keys.len() / 2);
    let mut row = rect.shrink(10.0).cut_bottom(TOUCH);
    for (pad, keys) in
        [(row.cut_left(live::key_pad_width(left)), left), (row.cut_right(live::key_pad_width(right)), right)]
    {
        kit.fill(pad.shrink2([2.0, 4.0].into()), 8.0, Ink::Card.at(0.7));
        live::key_pad(kit, pad, keys, held);
    }
}
