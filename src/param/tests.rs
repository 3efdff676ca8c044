use super::*;
use crate::testing::{seeded, words};
use ethnum::I256;
use proptest::prelude::*;

const RATE: Param =
    Handle::number("fps", "60", Range::new(1.0, 1000.0, Unit::Fps, Stops::Listed("1 10 100 1000"))).param;

#[test]
fn a_japanese_keyboards_wide_digits_are_read() {
    let step = Handle::number(
        "step",
        "1",
        Range::new(0.0, 1.0, Unit::Second, Stops::Even { from: 0, to: 1, per: 1 }),
    );
    for typed in ["０．０２", "１／５０\u{3000}"] {
        assert_eq!(step.param.read(typed), Ok(Value::Number(Ratio::new(1, 50))));
    }
}

#[test]
fn ordinary_spellings_give_the_same_number() {
    for typed in
        ["0.02", "0,02", "1/50", ".02", "+0.02", "2e-2", "2E-2", "0,020", " 1 / 50 ", "0.5/25", "-1/-50"]
    {
        assert_eq!(Ratio::read(typed), Ok(Ratio::new(1, 50)), "{typed}");
    }
    assert_eq!(Ratio::read("−9,81"), Ok(Ratio::new(-981, 100)));
    assert_eq!(Ratio::read("1e3"), Ok(Ratio::new(1000, 1)));
    assert_eq!(Ratio::read("1e-300"), Ok(Ratio::ZERO));
}

#[test]
fn a_comma_that_could_mark_thousands_is_ambiguous() {
    for typed in ["1,000", "59,940", "-9,810", "1/1,000"] {
        assert_eq!(Ratio::read(typed), Err(Unreadable::Ambiguous), "{typed}");
    }
    assert_eq!(Ratio::read("0,001"), Ok(Ratio::new(1, 1000)));
    assert!(words(&RATE.read("1,000").unwrap_err()).contains("write 1000 or 1.000"));
}

#[test]
fn what_is_no_number_is_refused() {
    for typed in [
        "",
        ".",
        "-",
        "NaN",
        "inf",
        "1/0",
        "1/2/3",
        "1.2.3",
        "1e",
        "0x10",
        "1e999999999",
        "1e99",
        "--1",
        "1 0",
    ] {
        assert_eq!(Ratio::read(typed), Err(Unreadable::Other), "{typed}");
    }
}

#[test]
fn a_refusal_names_the_key_the_value_and_what_is_allowed() {
    assert_eq!(
        words(&RATE.read("5000").unwrap_err()),
        "fps cannot be “5000”. It takes a number from 1 to 1000 FPS."
    );
}

#[test]
fn a_value_between_stops_stands_between_them() {
    let Kind::Number(Range { stops, .. }) = RATE.kind else { unreachable!() };
    assert_eq!(
        [0, 1, 10, 55, 1000, 5000].map(|fps| stops.position(Ratio::new(fps, 1))),
        [0.0, 0.0, 1.0, 1.5, 3.0, 3.0]
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_fraction_is_read_back_as_it_was_written(above in any::<i64>(), below in 1..i64::MAX, twos in 0..60_u32) {
        for ratio in [Ratio::new(above.into(), below.into()), Ratio::new(above.into(), 1 << twos)] {
            prop_assert_eq!(Ratio::read(&ratio.to_string()), Ok(ratio));
        }
    }

    /// The standard library's parser rounds correctly, and shares no code with this.
    #[test]
    fn a_long_decimal_becomes_the_nearest_f64(typed in "-?[0-9]{1,6}\\.[0-9]{17,30}") {
        prop_assert_eq!(Ratio::read(&typed).unwrap().to_f64(), typed.parse::<f64>().unwrap());
    }

    #[test]
    fn a_common_factor_does_not_change_a_quotient(above in 0..1_i64 << 53, below in 1..1_i64 << 53, factor in 1..i128::MAX) {
        let wide = Ratio::nearest_f64(I256::from(above) * factor, I256::from(below) * factor);
        prop_assert_eq!(wide, above as f64 / below as f64);
    }

    #[test]
    fn nothing_that_can_be_typed_panics(typed in "[-+−0-9.,eE/ x]{0,50}") {
        if let Ok(ratio) = Ratio::read(&typed) {
            prop_assert!(ratio.to_f64().is_finite());
            prop_assert_eq!(Ratio::read(&ratio.to_string()), Ok(ratio));
        }
    }
}
