//! Cuts a line into cells, and reads a cell's number.
//!
//! A CSV library would let one stray quote swallow the lines after it, and Unreal writes such quotes.

use super::source_code::ENDINGS;
use super::titles::{is_among, is_frame_time};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Splitting {
    At(u8),
    /// A line of a log, such as `frame 12: dt=16.7 ms`. Its cells are its numbers.
    Numbers {
        decimal_comma: bool,
    },
}

impl Splitting {
    pub fn cells(self, mut rest: &str) -> impl Iterator<Item = &str> {
        let mut is_over = false;
        std::iter::from_fn(move || match self {
            Self::Numbers { decimal_comma } => next_number(&mut rest, decimal_comma),
            Self::At(_) if is_over => None,
            Self::At(mark) => {
                let mut is_quoted = false;
                let end = rest.bytes().position(|byte| {
                    is_quoted ^= byte == b'"';
                    byte == mark && !is_quoted
                });
                let cell = &rest[..end.unwrap_or(rest.len())];
                (is_over, rest) = (end.is_none(), end.map_or("", |end| &rest[end + 1..]));
                Some(cell.trim().trim_matches('"').trim())
            }
        })
    }
}

/// With the unit after it, if it has one. Digits in a word, a date, a time of day or a place in a
/// script are passed over.
fn next_number<'a>(rest: &mut &'a str, decimal_comma: bool) -> Option<&'a str> {
    loop {
        let start = rest.find(|c: char| c.is_ascii_digit())?;
        let (before, from) = rest.split_at(start);
        let bytes = from.as_bytes();
        let goes_on = |at: usize| {
            let is_before_digit = |by: usize| bytes.get(at + by).is_some_and(u8::is_ascii_digit);
            match bytes[at] {
                b'0'..=b'9' => true,
                b'.' | b':' | b'-' | b'/' | b'+' => is_before_digit(1),
                b',' if decimal_comma => is_before_digit(1),
                // As in `dt: 1,234.5`.
                b',' => {
                    before.trim_end().ends_with([':', '='])
                        && !from[..at].contains('.')
                        && (1..=3).all(is_before_digit)
                        && bytes.get(at + 4) == Some(&b'.')
                }
                b'e' | b'E' => {
                    is_before_digit(1)
                        || (matches!(bytes.get(at + 1), Some(b'-' | b'+')) && is_before_digit(2))
                }
                _ => false,
            }
        };
        let mut end = (0..bytes.len()).find(|at| !goes_on(*at)).unwrap_or(bytes.len());
        let after = from[end..].trim_start_matches(' ');
        let word = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        if unit_named(word).is_some() && !after[word.len()..].starts_with(['=', ':']) {
            end = from.len() - after.len() + word.len();
        }
        let starts_early = before.ends_with(['-', '.'])
            && !before[..start - 1].ends_with(|c: char| c.is_alphanumeric() || c == '.');
        let cell = &rest[start - usize::from(starts_early)..start + end];
        *rest = &from[end..];
        // Godot's `print("delta", delta)` leaves no space.
        let is_joined = before.ends_with(|c: char| c.is_alphabetic() || c == '_')
            && !(cell.contains('.') && is_frame_time(before));
        let is_in_word = is_joined || (rest.starts_with(|c: char| c.is_ascii_alphabetic()) && word != "f");
        let script = before.strip_suffix(':').and_then(|file| file.rsplit_once('.'));
        let is_place =
            script.is_some_and(|(_, ending)| is_among(ending, "html htm") || is_among(ending, ENDINGS));
        if !is_in_word && !is_place && number(cell).is_some() {
            return Some(cell);
        }
    }
}

/// Takes a decimal comma, and a unit after the number.
pub fn number(cell: &str) -> Option<f64> {
    let digits = cell.trim_end_matches(|c: char| c.is_alphabetic() || c == ' ');
    if digits.len() < cell.len() && unit_of(cell).is_none() {
        return None;
    }
    let value = digits.parse().ok().or_else(|| match (digits.rfind(','), digits.rfind('.')) {
        // The later mark is the decimal one, and the other groups thousands.
        (Some(comma), Some(point)) if comma < point => digits.replace(',', "").parse().ok(),
        (Some(_), _) => digits.replace(['.', ' ', '\u{a0}', '\u{202f}'], "").replace(',', ".").parse().ok(),
        _ => None,
    });
    value.filter(|value: &f64| value.is_finite())
}

/// The unit that a cell or a column's title ends with.
pub fn unit_of(text: &str) -> Option<&'static str> {
    let text = text.trim_end_matches([')', ']', ' ']);
    let word = text.rsplit(|c: char| !c.is_alphabetic()).next()?;
    // As in `deltaMs`. In a title of capitals alone, a last S is just a letter.
    let hump = word.rfind(char::is_uppercase).filter(|at| word[..*at].ends_with(char::is_lowercase));
    unit_named(word).or_else(|| unit_named(&word[hump?..]))
}

pub fn unit_named(word: &str) -> Option<&'static str> {
    Some(match &*word.to_lowercase() {
        "s" | "sec" | "secs" | "second" | "seconds" => "s",
        "ms" | "msec" | "mspf" | "millis" | "milliseconds" => "ms",
        "us" | "µs" | "μs" | "usec" | "micros" | "microseconds" => "us",
        "ns" | "nsec" | "nanos" | "nanoseconds" => "ns",
        "fps" | "hz" => "fps",
        _ => return None,
    })
}

/// How many digits follow the decimal mark.
pub fn decimals(cell: &str) -> usize {
    cell.rsplit_once(['.', ',']).map_or(0, |(_, after)| after.bytes().take_while(u8::is_ascii_digit).count())
}
