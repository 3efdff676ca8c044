//! Reads a line of a game's own log, in which a number is known by the words before it.

use super::cells::{Splitting, unit_of};
use super::titles::{is_about_time, is_among, is_summary, unit_in};

/// These change from line to line, and say nothing of the number.
const NOISE: &str = "info warn warning error debug trace verbose display log am pm";
const SEPARATORS: [char; 4] = [',', ';', '|', '\t'];
/// What marks a line of a stack trace.
const TRACES: [&str; 4] = ["(at ", "(Filename:", "[0x", "(at:"];

/// Numbers with the same key are one column.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub label: String,
    /// How many numbers before it on the line have the same label.
    pub place: usize,
    /// How many numbers the line has, if that is all there is to go by.
    pub width: Option<usize>,
    /// Whether a cell of text stands before it.
    pub follows_text: bool,
}

pub fn fields(line: &str, splitting: Splitting) -> Vec<(Key, &str)> {
    if line.starts_with("at ") && line.contains('(') || TRACES.iter().any(|mark| line.contains(mark)) {
        return Vec::new();
    }
    let cells: Vec<&str> = splitting.cells(line).collect();
    let (mut fields, mut end) = (Vec::<(Key, &str)>::new(), 0);
    for (index, cell) in cells.iter().enumerate() {
        let start = cell.as_ptr() as usize - line.as_ptr() as usize;
        let mut label = label_in(&line[end..start]);
        // In a table without titles, the cell before may be any text, such as a state.
        let is_own_cell = line[end..start].trim_end_matches([' ', '"']).ends_with(SEPARATORS);
        let follows_text = is_own_cell
            && !label.is_empty()
            && !is_about_time(&label)
            && !is_summary(&label)
            && unit_in(&label).is_none();
        if follows_text {
            label.clear();
        }
        end = start + cell.len();
        // As in `3 enemies`.
        if label.is_empty() && index + 1 == cells.len() && unit_of(cell).is_none() {
            label = label_in(line[end..].split(SEPARATORS).next().unwrap_or_default());
        }
        // A long row is a list, and has no labels to count.
        let same = fields.iter().rev().take(64).find(|(key, _)| key.label == label);
        let place = same.map_or(0, |(key, _)| key.place + 1);
        let width = label.is_empty().then_some(cells.len());
        fields.push((Key { label, place, width, follows_text }, cell));
    }
    fields
}

/// The words of the last part that has any, without what belongs to another value, such as `state=run`.
fn label_in(text: &str) -> String {
    let part = text.rsplit(SEPARATORS).find(|part| part.contains(char::is_alphabetic));
    let mut words = Vec::new();
    for token in part.unwrap_or_default().split(' ') {
        let is_pair = token.split_once('=').is_some_and(|(_, value)| value.contains(char::is_alphabetic));
        // Such as `main.js:12`, which a browser's console adds.
        let is_place = token.rsplit_once(':').is_some_and(|(_, line)| line.parse::<u32>().is_ok());
        if !is_pair && !is_place {
            let found = token.split(|c: char| !c.is_alphabetic() && c != '_');
            words.extend(
                found.filter(|word| {
                    word.contains(char::is_alphabetic) && !is_among(&word.to_lowercase(), NOISE)
                }),
            );
        }
    }
    words.join(" ")
}
