//! A card's outcome in numbers.

use crate::draw::{Font, Ink};
use crate::run::{Moment, Reading};
use crate::view::{Cut, Kit};
use egui::{Align2, Rect};

/// In a wider table the eye loses the way from a machine to its number.
const WIDEST_TABLE: f32 = 400.0;

/// A row for each machine.
pub fn table<A>(kit: &Kit<A>, mut room: Rect, moment: Moment) {
    let (scene, is_narrow) = (moment.run.scene, room.width() < 226.0);
    kit.rule(room.left(), room.right(), room.top() + 2.0);
    room.cut_top(5.0);
    room.set_width(room.width().min(WIDEST_TABLE));
    let [first, second] = scene.headings(moment).map(|heading| kit.words(heading));
    let heading = room.cut_top(15.0);
    let taken = kit.write(heading, Align2::RIGHT_CENTER, &second, Font::LABEL, Ink::Muted);
    kit.write(heading.with_max_x(taken.left() - 4.0), Align2::LEFT_CENTER, &first, Font::LABEL, Ink::Muted);

    let aside_width = if second.is_empty() { 0.0 } else { (room.width() * 0.33).round() };
    for (index, track) in moment.lane.tracks.iter().enumerate() {
        let mut row = room.cut_top(if index == 0 { 22.0 } else { 18.0 });
        let Reading { value, aside } = scene.reading(moment, track);
        let machine = kit.write(
            row,
            Align2::LEFT_CENTER,
            &kit.words(moment.run.machine_name(track)),
            Font::LABEL,
            Ink::Muted,
        );
        row.min.x = machine.right() + 4.0;
        let (value, aside) = (kit.words(value), kit.words(aside));
        let aside_font = if is_narrow { Font::LABEL } else { Font::sized(13.0) };
        let aside_width = aside_width.max(kit.width_of(&aside, aside_font) + 6.0);
        // A runaway's digits crowd out its error, which would only repeat them.
        if kit.width_of(&value, Font::LABEL.bold()) + aside_width <= row.width() {
            kit.write(row.cut_right(aside_width), Align2::RIGHT_CENTER, &aside, aside_font, Ink::Muted);
        }
        let size = match (index, is_narrow) {
            (0, false) => 20.0,
            (0, true) => 16.0,
            _ => 14.0,
        };
        kit.write(row, Align2::RIGHT_CENTER, &value, Font::sized(size).bold(), moment.lane.lane.look.ink());
    }
}

const NARROW_VALUE: Font = Font::sized(15.0).bold();

/// Of the number in a narrow panel, at the end of the run.
pub fn value_width<A>(kit: &Kit<A>, moment: Moment) -> f32 {
    let value = moment.run.scene.reading(moment.run.end(moment.lane), moment.main()).value;
    kit.width_of(&kit.words(value), NARROW_VALUE)
}

/// The one number, of the machine `fps`. What it is stands before it if there is room.
pub fn line<A>(kit: &Kit<A>, mut room: Rect, moment: Moment, is_narrow: bool) {
    let (scene, font) = (moment.run.scene, if is_narrow { NARROW_VALUE } else { Font::sized(20.0).bold() });
    let [heading, _] = scene.headings(moment).map(|heading| kit.words(heading));
    let value = kit.words(scene.reading(moment, moment.main()).value);
    let small = if is_narrow { Font::LABEL } else { Font::sized(13.0) };
    // By the final number too, so that the heading does not come and go.
    let widest = kit.width_of(&value, font).max(value_width(kit, moment) * font.size / NARROW_VALUE.size);
    if kit.width_of(&heading, small) + 8.0 + widest <= room.width() {
        room.min.x = kit
            .write(room.translate([0.0, 1.0].into()), Align2::LEFT_CENTER, &heading, small, Ink::Muted)
            .right()
            + 8.0;
    }
    kit.write(room, Align2::LEFT_CENTER, &value, font, moment.lane.lane.look.ink());
}
