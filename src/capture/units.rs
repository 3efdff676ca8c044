//! The units that frame times come in, and when the numbers alone tell which.

use super::cells::unit_named;
use super::table::median;
use super::{Doubt, Question};
use crate::param::refusal;
use crate::text::{Message, msg};

pub const IDS: [&str; 5] = ["s", "ms", "us", "ns", "fps"];
const USUAL_RATES: [f64; 8] = [30.0, 60.0, 72.0, 75.0, 90.0, 120.0, 144.0, 165.0];

/// What the title says that the numbers are.
#[derive(Clone, Copy, PartialEq)]
pub enum Hint {
    FrameTime,
    Nothing,
    SomethingElse,
}

pub fn nanoseconds(value: f64, unit: &str) -> f64 {
    match unit {
        "fps" if value != 0.0 => 1e9 / value,
        "s" => value * 1e9,
        "ms" => value * 1e6,
        "us" => value * 1e3,
        _ => value,
    }
}

pub fn named(typed: &str) -> Result<&'static str, Message> {
    unit_named(typed.trim())
        .ok_or_else(|| refusal("--unit", typed, msg!("allowed-choice", options = IDS.join(", "))))
}

pub fn question(words: Message) -> Question {
    let options = IDS.map(|id| (id.to_owned(), Message::named("scale", id).into())).into();
    Question { doubt: Doubt::Unit, words, options }
}

/// `None` if the user must say. `stated` is the unit that the file gives.
pub fn evident(stated: Option<&'static str>, hint: Hint, values: &[f64]) -> Option<&'static str> {
    let typical = median(values.to_vec());
    if let Some(unit) = stated {
        // It is a common slip to print seconds with "ms" after them.
        return (1e5..=5e9).contains(&nanoseconds(typical, unit)).then_some(unit);
    }
    let unit = match typical {
        0.0001..=0.5 => "s",
        1.0..1000.0 => "ms",
        _ => return None,
    };
    let could_be_rates = (28.0..=31.0).contains(&typical) || typical >= 45.0;
    let is_typed_by_hand = typical % 50.0 == 0.0 && values.iter().all(|value| value % 10.0 == 0.0);
    let fits_a_display = |rate: &f64| (nanoseconds(typical, unit) * rate / 1e9 - 1.0).abs() < 0.02;
    let is_evident = match hint {
        Hint::FrameTime => true,
        Hint::Nothing => !could_be_rates || is_typed_by_hand,
        Hint::SomethingElse => typical.fract() != 0.0 && USUAL_RATES.iter().any(fits_a_display),
    };
    is_evident.then_some(unit)
}
