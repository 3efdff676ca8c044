//! The quantity that decides, as a body on three machines. Faded copies show where it was at equal times.

use super::quantities::RATES;
use crate::draw::{Body, Canvas, Finish, Font, Ink, Look, Sprite};
use crate::feature::check::{Action, Emit};
use crate::script::Report;
use crate::text::{Unit, msg};
use crate::view::{Button, Cut, Icon, Kit, TOUCH};
use egui::{Align2, Pos2, Rect, lerp, pos2, vec2};
use std::f32::consts::FRAC_PI_2;

const LOOKS: [Look; 3] = [Look::Triangle, Look::Circle, Look::Diamond];
const COPIES: usize = 5;
const HEADING_HEIGHT: f32 = 44.0;

/// One machine's world.
struct Row<'a> {
    rect: Rect,
    kind: &'a str,
    /// Never empty.
    frames: &'a [f32],
    /// The least and the greatest value on any machine.
    range: [f32; 2],
}

/// `share` is how much of the motion has been played.
pub fn show<A: Emit>(kit: &mut Kit<A>, rect: Rect, report: Option<&Report>, share: f32) {
    kit.card(rect);
    let mut room = rect.shrink(8.0);
    let motion = report.and_then(|report| report.motion.as_ref().zip(report.quantities.first()));
    let (mut kind, mut machines, mut range) = ("", [&[0.0_f32][..]; 3], [f32::MAX, f32::MIN]);
    if let Some((motion, quantity)) = motion {
        kind = motion.kind;
        for (machine, frames) in
            machines.iter_mut().zip([&motion.frames.slow, &motion.frames.usual, &motion.frames.fast])
        {
            if !frames.is_empty() {
                *machine = frames;
            }
            for value in frames.iter().filter(|value| value.is_finite()) {
                range = [range[0].min(*value), range[1].max(*value)];
            }
        }
        let mut top = room.cut_top(HEADING_HEIGHT - 6.0).expand2(vec2(0.0, 3.0)).translate(vec2(0.0, -3.0));
        kit.button(
            top.cut_right(TOUCH),
            Button::new("replay", msg!("replay"), Action::Replay).icon_only(Icon::Replay),
        );
        let words = kit.words(msg!(
            "script-motion",
            name = quantity.name.clone(),
            time = Unit::Second.about(motion.duration)
        ));
        kit.write(top.shrink2(vec2(4.0, 0.0)), Align2::LEFT_CENTER, &words, Font::BODY.bold(), Ink::Text);
        kit.caption("stage", room, words);
    }
    let unit = motion.map(|(_, quantity)| quantity.unit.as_str());
    kit.picture(|canvas| {
        for (index, rect) in room.rows(3, 6.0).into_iter().enumerate() {
            Row { rect, kind, frames: machines[index], range }.draw(canvas, index, unit, share);
        }
    });
}

impl Row<'_> {
    /// What the last frame before that moment has shown.
    fn value(&self, share: f32) -> f32 {
        self.frames[((self.frames.len() - 1) as f32 * share) as usize]
    }

    fn draw(&self, canvas: &mut Canvas, index: usize, unit: Option<&str>, share: f32) {
        let (rect, look, [least, most]) = (self.rect, LOOKS[index], self.range);
        let ground = rect.bottom() - (rect.height() * 0.16).round().min(16.0);
        canvas.landscape(rect, ground);
        canvas.ground(rect.with_min_y(ground));
        let rate = Unit::Fps.about(RATES[index]);
        canvas.text(rect.min + vec2(8.0, 5.0), Align2::LEFT_TOP, rate, Font::BODY.bold(), Ink::Text);

        let is_jump = self.kind == "height";
        let headroom = ground - rect.top() - 4.0;
        let size = (headroom * if is_jump { 0.4 } else { 0.52 }).min(44.0);
        let (left, right) = (rect.left() + 76.0 + size / 2.0, rect.right() - 12.0 - size / 2.0);
        let at = |share: f32, finish: Finish| -> (Sprite, Pos2) {
            let value = self.value(share);
            // A value that has blown up stands at the end of the world.
            let part = if most > least { (value - least) / (most - least) } else { 0.0 };
            let part = if part.is_nan() { 1.0 } else { part.clamp(0.0, 1.0) };
            let mut sprite = Sprite::new(Body::Character, look, finish, size);
            match self.kind {
                "height" => {
                    return (sprite, pos2(lerp(left..=right, share), ground - part * (headroom - size)));
                }
                "rotation" if value.is_finite() => {
                    (sprite.body, sprite.heading) = (Body::Ship, value.to_radians() - FRAC_PI_2)
                }
                "scale" => (sprite.body, sprite.height) = (Body::Ball, size * (0.35 + 0.65 * part)),
                "count" | "other" => sprite.body = Body::Ball,
                _ if self.value(1.0) < self.value(0.0) => sprite.heading = 2.0 * FRAC_PI_2,
                _ => {}
            }
            (sprite, pos2(lerp(left..=right, part), ground))
        };
        if is_jump {
            let mut path = Vec::new();
            for step in 0..=(share * 120.0) as usize {
                path.push(at(step as f32 / 120.0, Finish::Solid).1);
            }
            canvas.line(path, 1.5, look.ink().at(0.6));
        }
        let (sprite, foot) = at(share, Finish::Solid);
        let mut last = Pos2::ZERO;
        for copy in 0..(share * COPIES as f32).ceil() as usize {
            let (faded, place) = at(copy as f32 / COPIES as f32, Finish::Faded);
            if place.distance(foot).min(place.distance(last)) > size / 2.0 {
                canvas.sprite(faded, place);
                last = place;
            }
        }
        canvas.sprite(sprite, foot);

        let Some(unit) = unit else { return };
        let words = format!("{} {unit}", canvas.words(Unit::None.about(self.value(share).into())));
        let (words, body) = (words.trim_end(), sprite.room(foot));
        let pill = canvas.callout_size(words);
        let beside = pill.x / 2.0 + size / 2.0 + 4.0;
        let place = if body.top() - pill.y - 2.0 >= rect.top() {
            pos2(foot.x, body.top() - pill.y / 2.0 - 2.0)
        } else {
            body.center()
                + vec2(if foot.x + beside + pill.x / 2.0 < rect.right() { beside } else { -beside }, 0.0)
        };
        canvas.callout(place, rect.with_min_x(rect.left() + 72.0).shrink(1.0), words, look.ink());
    }
}
