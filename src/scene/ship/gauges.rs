//! Three things that are not motion and obey the same law: a steady change is rate × dt.

use super::FIRST_GAUGE;
use crate::draw::{Canvas, Ink, Scale};
use crate::run::Moment;
use crate::text::{Unit, msg};
use emath::{Align2, Rect, Vec2, pos2, vec2};

pub const HEIGHT: f32 = 44.0;
/// Degrees, percent and seconds, each per second.
const RATES: [f64; 3] = [30.0, 8.0, 1.0];

/// The rates have a decimal point, or `8 / 30` would be the integer 0.
pub fn code(h: &str) -> String {
    let [turning, healing, counting] = RATES;
    format!(
        "radar += {turning:.1} {h}; timer -= {counting:.1} {h};\nhealth = min(100, health + {healing:.1} {h});"
    )
}

/// Each has a mark for every lane, and a dashed line for the right value. The number is the first lane's.
pub fn draw(canvas: &mut Canvas, rect: Rect, moments: &[Moment]) {
    let moment = moments[0];
    let (track, width) = (moment.main(), rect.width() / 3.0);
    let frame = moment.frame(track);
    let time = moment.game_time_after(track, frame);
    let own = |gauge: usize| track.value(frame, FIRST_GAUGE + gauge);
    let titles = [
        msg!("gauge-radar", value = Unit::Degree.reading(own(0), 0)),
        msg!("gauge-health", value = Unit::Percent.reading(own(1), 0)),
        msg!("gauge-timer", value = Unit::Second.reading(own(2).max(0.0), 1)),
    ];
    let exact = [RATES[0] * time, RATES[1] * time, 10.0 - RATES[2] * time];
    for (gauge, title) in titles.into_iter().enumerate() {
        let cell = Rect::from_min_size(
            rect.min + vec2(width * gauge as f32, 0.0),
            vec2(width - 12.0, rect.height()),
        );
        let marks = moments.iter().map(|moment| {
            (moment.lane.lane.look, moment.main().value(moment.frame(moment.main()), FIRST_GAUGE + gauge))
        });
        if let Some(title) = canvas.fitting(title, cell.width()) {
            canvas.label(cell.left_top() + vec2(2.0, 0.0), Align2::LEFT_TOP, title);
        }
        let face = cell.with_min_y(cell.top() + 18.0).shrink2(vec2(6.0, 1.0));
        if gauge == 0 {
            let (centre, radius) = (pos2(face.left() + 26.0, face.center().y), face.height() / 2.0);
            let rim = |degrees: f64| {
                centre
                    + Vec2::angled(if degrees.is_finite() {
                        (degrees % 360.0 - 90.0).to_radians() as f32
                    } else {
                        0.0
                    }) * radius
            };
            canvas.ring(centre, radius, 1.0, Ink::Edge);
            for (look, degrees) in marks {
                canvas.line([centre, rim(degrees)], 1.5, look.ink());
                canvas.marker(look, rim(degrees), 2.8, true);
            }
            canvas.dashes([centre, rim(exact[0])], 1.2, Ink::Text);
            continue;
        }
        let x = |value: f64| {
            Scale { min: 0.0, max: if gauge == 1 { 100.0 } else { 10.0 } }.place(
                value,
                face.left(),
                face.right(),
            )
        };
        let pitch = face.height() / moments.len() as f32;
        for (row, (look, value)) in marks.enumerate() {
            let y = face.top() + pitch * (row as f32 + 0.5);
            canvas.line([pos2(face.left(), y), pos2(face.right(), y)], 2.0, Ink::Faint);
            canvas.line([pos2(face.left(), y), pos2(x(value), y)], 2.0, look.ink().at(0.45));
            canvas.marker(look, pos2(x(value), y), 3.2, true);
        }
        canvas.dashes(
            [pos2(x(exact[gauge]), face.top()), pos2(x(exact[gauge]), face.bottom())],
            1.2,
            Ink::Text,
        );
    }
}
