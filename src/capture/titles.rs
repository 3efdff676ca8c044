//! What a column's title, or the label before a number in a log, says of the numbers.

use super::cells::{unit_named, unit_of};

const FRAME_TIMES: &str =
    "dt dts delta deltas deltat deltatime deltatimes frametime frametimes frameduration framelength";
/// With one of these, a delta is not the length of a drawn frame.
const QUALIFIERS: &str = "fixed fixedupdate physics target smooth smoothed mouse scroll pos position gpu";
const RATES: &str = "fps framerate hz";
const TIMES: &str = "time times timestamp elapsed duration t frame frames value values";
/// As people and spreadsheets name such rows, in the app's languages.
const SUMMARIES: &str = "total totals subtotal sum average averages avg mean median min max minimum maximum \
    stdev stddev std percentile count worst best summe gesamt ergebnis mittelwert durchschnitt összesen összeg \
    átlag suma razem średnia итог итого всего сумма среднее 合計 平均 最大 最小";

pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Without case, spaces and signs.
pub fn plain(title: &str) -> String {
    title.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// In lower case. `deltaTime_ms` has three.
fn words(title: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in title.chars() {
        if letter.is_uppercase() && last.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

fn has_word(title: &str, list: &str) -> bool {
    words(title).iter().any(|word| is_among(word, list))
}

pub fn is_summary(title: &str) -> bool {
    has_word(title, SUMMARIES)
}

pub fn is_frame_time(title: &str) -> bool {
    let mut words = words(title);
    words.retain(|word| unit_named(word).is_none() && !is_among(word, "in is was"));
    let is_known = |name: &str| is_among(name.strip_suffix("ms").unwrap_or(name), FRAME_TIMES);
    let is_named = (0..words.len()).any(|first| is_known(&words[first..].concat()));
    (is_named || plain(title) == "framems") && !has_word(title, QUALIFIERS) && !is_summary(title)
}

/// Whether it speaks of time at all.
pub fn is_about_time(title: &str) -> bool {
    has_word(title, TIMES) || has_word(title, FRAME_TIMES)
}

pub fn unit_in(title: &str) -> Option<&'static str> {
    let name = plain(title);
    if name.contains("framespersec") || name.ends_with("framess") {
        return Some("fps");
    }
    let is_rate = (has_word(title, RATES) || name.contains("framerate")) && !is_frame_time(title);
    // A lone s counts only at the end, as it may be a possessive.
    let within = || words(title).iter().filter(|word| word.len() > 1).find_map(|word| unit_named(word));
    unit_of(title).or(is_rate.then_some("fps")).or_else(within)
}
