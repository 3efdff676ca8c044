//! Sees a file's first lines as columns: those under a row of titles, or the labelled numbers of a log.

use super::cells::{Splitting, number, unit_of};
use super::lines::Line;
use super::log::{Key, fields};
use super::titles::{is_frame_time, is_summary, plain, unit_in};
use crate::order::sort_short;

/// The titles of the tools' own columns, the best first.
pub const TOOLS_TITLES: [&str; 4] = ["msbetweenpresents", "frametime", "cpubusy", "mscpubusy"];
/// Afterburner begins each line with its kind.
const AFTERBURNER_TITLES: &str = "02,";
pub const AFTERBURNER_ROW: &str = "80,";
const MOST_LABELS: usize = 2000;
const MOST_LOG_COLUMNS: usize = 40;

pub struct Table<'a> {
    pub splitting: Splitting,
    /// How many lines stand before the first row.
    pub first_row: usize,
    pub titles: Vec<String>,
    /// Without the rows of totals.
    pub rows: Vec<(&'a Line, Vec<&'a str>)>,
    /// For a log, what each column is known by.
    pub keys: Vec<Key>,
    pub is_afterburner: bool,
    /// Whether a word such as `max` marks a row of totals, and is not just a value that most rows have.
    pub marks_totals: bool,
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.retain(|value| *value > 0.0);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

pub fn gaps(values: &[f64]) -> Vec<f64> {
    values.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// Whether they look like the readings of a clock, which may repeat, start again or be listed backwards.
pub fn runs_one_way(values: &[f64]) -> bool {
    let gaps = gaps(values);
    let [ups, downs] = [1.0, -1.0].map(|sign| gaps.iter().filter(|gap| **gap * sign > 0.0).count());
    match gaps[..] {
        [first, second] => ups == 2 && (values[0] == 0.0 || (first - second).abs() < 0.2 * first),
        _ => (ups >= 3 && 6 * downs <= ups) || (downs >= 7 && 6 * ups <= downs),
    }
}

pub fn counts(values: &[f64]) -> bool {
    values.len() > 1 && gaps(values).iter().all(|gap| *gap == 1.0)
}

/// Whether a cell names its row as a total, an average or the like.
pub fn is_totals_label(cell: &str) -> bool {
    cell.len() < 40 && !cell.ends_with(".exe") && cell.contains(char::is_alphabetic) && is_summary(cell)
}

/// A comment, a ruled line and Excel's `sep=;` are not.
fn may_be_titles(line: &Line) -> bool {
    line.text.contains(char::is_alphabetic) && !line.text.starts_with("//") && !line.text.starts_with("sep=")
}

impl<'a> Table<'a> {
    pub fn of(lines: &'a [Line]) -> Self {
        Self::with_titles(lines).unwrap_or_else(|| Self::of_log(lines))
    }

    fn under(lines: &'a [Line], index: usize, splitting: Splitting) -> Self {
        let is_afterburner = lines[index].text.starts_with(AFTERBURNER_TITLES);
        let mut rows: Vec<(&Line, Vec<&str>)> = lines[index + 1..]
            .iter()
            .filter(|line| !is_afterburner || line.text.starts_with(AFTERBURNER_ROW))
            .map(|line| (line, splitting.cells(&line.text).collect()))
            .collect();
        let is_totals = |(_, cells): &(&Line, Vec<&str>)| cells.iter().any(|cell| is_totals_label(cell));
        let marks_totals = !(rows.first().is_some_and(is_totals)
            && 3 * rows.iter().filter(|row| is_totals(row)).count() > rows.len());
        rows.retain(|row| !(marks_totals && is_totals(row)));
        let titles = splitting.cells(&lines[index].text).map(String::from).collect();
        Self { splitting, first_row: index + 1, titles, rows, keys: Vec::new(), is_afterburner, marks_totals }
    }

    /// The first line of titles under which most lines have numbers. One that a tool writes wins.
    fn with_titles(lines: &'a [Line]) -> Option<Self> {
        let mut found = None;
        let is_afterburner = lines.iter().take(5).any(|line| line.text.contains("Hardware monitoring log"));
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| may_be_titles(line)) {
            if is_afterburner && line.text.starts_with(AFTERBURNER_TITLES) {
                return Some(Self::under(lines, index, Splitting::At(b',')));
            }
            for splitting in b"\t;,|".map(Splitting::At) {
                let titles = || splitting.cells(&line.text);
                if titles().nth(1).is_none() || titles().any(|title| number(title).is_some()) {
                    continue;
                }
                let is_split = |row: &Line| splitting.cells(&row.text).nth(1).is_some();
                let has_numbers = |row: &Line| {
                    is_split(row) && splitting.cells(&row.text).any(|cell| number(cell).is_some())
                };
                // A row of units may stand between the titles and the numbers.
                let is_titles = |row: &Line| {
                    is_split(row)
                        && may_be_titles(row)
                        && !has_numbers(row)
                        && !splitting.cells(&row.text).any(|cell| unit_of(cell).is_some() && cell.len() < 6)
                };
                let below = &lines[index + 1..lines.len().min(index + 41)];
                if titles().any(|title| TOOLS_TITLES.contains(&&*plain(title))) {
                    return Some(Self::under(lines, index, splitting));
                } else if found.is_none()
                    && below.iter().take(2).any(has_numbers)
                    && !below.first().is_some_and(is_titles)
                    && 2 * below.iter().filter(|row| has_numbers(row)).count() >= below.len()
                {
                    found = Some((index, splitting));
                }
            }
        }
        found.map(|(index, splitting)| Self::under(lines, index, splitting))
    }

    /// Its columns are the labels that come often, and any that names a frame's time more than once.
    fn of_log(lines: &'a [Line]) -> Self {
        let splitting = Splitting::Numbers { decimal_comma: has_decimal_commas(lines) };
        let all: Vec<_> = lines.iter().map(|line| fields(&line.text, splitting)).collect();
        // Each with how often it comes, and its place among the others.
        let mut tally: Vec<(&Key, usize, usize)> = Vec::new();
        for (key, _) in all.iter().flat_map(|fields| fields.iter().take(MOST_LOG_COLUMNS)) {
            match tally.iter().rposition(|(known, ..)| *known == key) {
                Some(index) => tally[index].1 += 1,
                None if tally.len() < MOST_LABELS => tally.push((key, 1, tally.len())),
                None => {}
            }
        }
        tally.retain(|(key, count, _)| *count > 1 || !is_summary(&key.label));
        let most = tally.iter().map(|(_, count, _)| *count).max().unwrap_or(0);
        tally.retain(|(key, count, _)| {
            *count >= most.min(2) && (4 * count > most || is_frame_time(&key.label))
        });
        tally.truncate(10 * MOST_LOG_COLUMNS);
        sort_short(&mut tally, |(_, count, _)| std::cmp::Reverse(*count));
        tally.truncate(MOST_LOG_COLUMNS);
        sort_short(&mut tally, |(.., place)| *place);
        let keys: Vec<Key> = tally.iter().map(|(key, ..)| (*key).clone()).collect();

        let (mut rows, mut first_row) = (Vec::new(), None);
        for (index, fields) in all.iter().enumerate() {
            let cell = |key: &Key| fields.iter().find(|(own, _)| own == key).map_or("", |(_, cell)| *cell);
            let cells: Vec<&str> = keys.iter().map(cell).collect();
            if cells.iter().any(|cell| !cell.is_empty()) {
                first_row.get_or_insert(index);
                rows.push((&lines[index], cells));
            }
        }
        let first_row = first_row.unwrap_or(0);
        // A `NaN` or a ruled line may stand between the title and the first number.
        let above = (0..first_row).rev().take(3).take_while(|index| all[*index].is_empty());
        let mut above = above.map(|index| lines[index].text.as_str());
        let telling = above.clone().find(|text| is_frame_time(text) || unit_in(text).is_some());
        let heading = telling.or(above.next()).unwrap_or_default();
        let words: Vec<_> = heading.split_whitespace().collect();
        let title = |key: &Key| match key.width {
            Some(1) => heading.to_owned(),
            Some(width) if width == words.len() => words[key.place].to_owned(),
            _ => key.label.clone(),
        };
        let titles = keys.iter().map(title).collect();
        Self { splitting, first_row, titles, rows, keys, is_afterburner: false, marks_totals: false }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.titles.iter().position(|title| plain(title) == name)
    }

    /// Its number, if it has no title.
    pub fn title(&self, column: usize) -> String {
        self.titles.get(column).filter(|title| !title.is_empty()).cloned().unwrap_or((column + 1).to_string())
    }

    pub fn numbers(&self, column: usize) -> Vec<f64> {
        self.rows.iter().filter_map(|(_, row)| number(row.get(column)?)).collect()
    }

    /// The first number of a column as it is written, and its line.
    pub fn sample(&self, column: usize) -> Option<(&'a Line, &'a str)> {
        let mut cells = self.rows.iter().filter_map(|(line, row)| Some((*line, *row.get(column)?)));
        cells.find(|(_, cell)| number(cell).is_some())
    }

    pub fn tool(&self) -> Option<&'static str> {
        let has = |name: &str| self.keys.is_empty() && self.find(name).is_some();
        let is_clock = |column: usize| {
            let times = self.numbers(column);
            runs_one_way(&times) || (times.first() == Some(&0.0) && times.is_sorted())
        };
        Some(match () {
            () if self.is_afterburner => "Afterburner",
            () if has("gpu0clkmhz") || has("gpu0clk") => "FrameView",
            () if has("msbetweenpresents") && has("motherboard") => "OCAT",
            () if has("msbetweenpresents") || has("swapchainaddress") => "PresentMon",
            () if has("frametime") && has("fps") && (has("cpuload") || has("elapsed")) => "MangoHud",
            () if has("frametime") && (has("events") || has("gamethreadtime")) => "Unreal",
            () if has("frame")
                && !self.titles.iter().any(|title| is_frame_time(title))
                && self.find("timems").is_some_and(is_clock) =>
            {
                "FRAPS"
            }
            () => return None,
        })
    }
}

/// Whether `16,7` is one number, going by most lines.
fn has_decimal_commas(lines: &[Line]) -> bool {
    let loose = Splitting::Numbers { decimal_comma: false };
    let body = &lines[lines.len() / 2..];
    let most_commas = |line: &Line| {
        let runs = line.text.split(|c: char| !c.is_ascii_digit() && c != ',');
        runs.map(|run| run.trim_matches(',').matches(',').count()).max().unwrap_or(0)
    };
    let pairs = body.iter().filter(|line| most_commas(line) == 1).count();
    let lists = body.iter().filter(|line| most_commas(line) > 1).count();
    let points = body.iter().filter(|line| loose.cells(&line.text).any(|cell| cell.contains('.'))).count();
    let firsts: Vec<_> = body.iter().filter_map(|line| number(loose.cells(&line.text).next()?)).collect();
    let is_numbered = counts(&firsts) && body.iter().all(|line| loose.cells(&line.text).count() == 2);
    !is_numbered && (pairs > points + lists || points + lists == 0)
}
