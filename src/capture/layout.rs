//! Works out, from a file's first rows, where its frame times stand and what they mean.

use super::cells::{Splitting, number, unit_named, unit_of};
use super::{Answers, Doubt, Failure, Question};
use crate::param::refusal;
use crate::text::{Arg, Message, excerpt, msg};

const UNITS: [(&str, f64); 5] = [("s", 1e9), ("ms", 1e6), ("us", 1e3), ("ns", 1.0), ("fps", 1e9)];
/// The titles of the tools' own columns, the best first.
const TOOLS_TITLES: [&str; 4] = ["msbetweenpresents", "frametime", "cpubusy", "mscpubusy"];
/// How the title of such a column begins in a game's own log.
const OWN_TITLES: [&str; 5] = ["frametime", "delta", "dt", "frameduration", "framems"];
/// Fewer rising numbers than this may rise by chance.
const LEAST_RISING: usize = 8;
const MOST_OPTIONS: usize = 6;

pub struct Layout {
    pub tool: Option<&'static str>,
    pub splitting: Splitting,
    /// How many lines stand before the first row.
    pub first_row: usize,
    pub title: String,
    pub column: usize,
    /// A column to add to it.
    pub added: Option<usize>,
    pub unit: &'static str,
    pub are_timestamps: bool,
    /// The columns of the process's name, its id and its swap chain.
    pub stream: [Option<usize>; 3],
    pub sampled_every: Option<f64>,
    /// Whether the one row is the whole list.
    pub is_one_row: bool,
}

struct Table<'a> {
    splitting: Splitting,
    first_row: usize,
    titles: Vec<&'a str>,
    rows: Vec<Vec<&'a str>>,
}

fn plain(title: &str) -> String {
    title.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn is_own_title(title: &str) -> bool {
    OWN_TITLES.iter().any(|start| plain(title).starts_with(start))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.retain(|value| *value > 0.0);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

fn gaps(values: &[f64]) -> Vec<f64> {
    values.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn rises(values: &[f64]) -> bool {
    values.len() >= LEAST_RISING && gaps(values).iter().all(|gap| *gap > 0.0)
}

fn counts(values: &[f64]) -> bool {
    values.len() > 1 && gaps(values).iter().all(|gap| *gap == 1.0)
}

impl<'a> Table<'a> {
    fn new(lines: &'a [String], splitting: Splitting, first_row: usize, titles: Vec<&'a str>) -> Self {
        Self {
            splitting,
            first_row,
            titles,
            rows: lines[first_row..].iter().map(|line| splitting.cells(line).collect()).collect(),
        }
    }

    /// The first line of titles that has a row of numbers under it. One that a tool writes wins.
    fn with_titles(lines: &'a [String]) -> Option<Self> {
        let mut found = None;
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.starts_with("//")) {
            for splitting in b"\t;,|".map(Splitting::At) {
                let titles: Vec<_> = splitting.cells(line).collect();
                if titles.len() < 2 || titles.iter().any(|title| number(title).is_some()) {
                    continue;
                }
                let has_numbers = |row: &String| {
                    splitting.cells(row).count() > 1
                        && splitting.cells(row).any(|cell| number(cell).is_some())
                };
                // A row of units may stand between the titles and the numbers.
                let is_titles = |row: &String| {
                    !has_numbers(row)
                        && !splitting.cells(row).any(|cell| unit_of(cell).is_some() && cell.len() < 6)
                        && splitting.cells(row).count() > 1
                };
                if titles.iter().any(|title| TOOLS_TITLES.contains(&&*plain(title))) {
                    return Some(Self::new(lines, splitting, index + 1, titles));
                } else if found.is_none()
                    && lines.iter().skip(index + 1).take(2).any(has_numbers)
                    && !lines.get(index + 1).is_some_and(is_titles)
                {
                    found = Some((splitting, index + 1, titles));
                }
            }
        }
        found.map(|(splitting, first_row, titles)| Self::new(lines, splitting, first_row, titles))
    }

    /// The rows are the lines that look like most lines, once their numbers are taken out.
    fn of_log(lines: &'a [String]) -> Self {
        let loose = Splitting::Numbers { decimal_comma: false };
        let body = &lines[lines.len() / 2..];
        let has_point = body.iter().any(|line| loose.cells(line).any(|cell| cell.contains('.')));
        let has_list = body.iter().any(|line| {
            line.split(|c: char| !c.is_ascii_digit() && c != ',')
                .any(|run| run.trim_matches(',').matches(',').count() > 1)
        });
        let firsts: Vec<_> = body.iter().filter_map(|line| number(loose.cells(line).next()?)).collect();
        let is_numbered = counts(&firsts) && body.iter().all(|line| loose.cells(line).count() == 2);
        let splitting = Splitting::Numbers { decimal_comma: !(has_point || has_list || is_numbered) };
        let look = |line: &String| {
            (
                splitting.cells(line).count(),
                line.chars().filter(|c| c.is_alphabetic() && !"eE".contains(*c)).count(),
            )
        };
        let looks: Vec<_> = lines.iter().map(look).collect();
        let usual = looks
            .iter()
            .filter(|(count, _)| *count > 0)
            .max_by_key(|look| looks.iter().filter(|other| other == look).count());
        let first_row = looks.iter().position(|look| Some(look) == usual).unwrap_or(0);
        let heading = first_row
            .checked_sub(1)
            .map(|index| lines[index].as_str())
            .filter(|line| splitting.cells(line).next().is_none());
        let words: Vec<_> = heading.into_iter().flat_map(str::split_whitespace).collect();
        let titles = match usual.map_or(0, |(count, _)| *count) {
            1 => heading.into_iter().collect(),
            count if count == words.len() => words,
            _ => labels(&lines[first_row], splitting),
        };
        Self::new(lines, splitting, first_row, titles)
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.titles.iter().position(|title| plain(title) == name)
    }

    fn title(&self, column: usize) -> String {
        self.titles
            .get(column)
            .filter(|title| !title.is_empty())
            .map_or((column + 1).to_string(), |title| (*title).to_owned())
    }

    fn numbers(&self, column: usize) -> Vec<f64> {
        self.rows.iter().filter_map(|row| number(row.get(column)?)).collect()
    }

    fn tool(&self) -> Option<&'static str> {
        let has = |name: &str| self.find(name).is_some();
        Some(match () {
            () if has("gpu0clkmhz") || has("gpu0clk") => "FrameView",
            () if has("msbetweenpresents") && has("motherboard") => "OCAT",
            () if has("msbetweenpresents") || has("swapchainaddress") => "PresentMon",
            () if has("frametime") && has("fps") && (has("cpuload") || has("elapsed")) => "MangoHud",
            () if has("frametime") && (has("events") || has("gamethreadtime")) => "Unreal",
            () if has("frame")
                && !self.titles.iter().any(|title| is_own_title(title))
                && self.find("timems").is_some_and(|time| rises_at_all(&self.numbers(time))) =>
            {
                "FRAPS"
            }
            () => return None,
        })
    }

    fn column(&self, answer: Option<&str>) -> Result<usize, Failure> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let numeric: Vec<_> =
            (0..width).filter(|column| 2 * self.numbers(*column).len() > self.rows.len()).collect();
        if let Some(typed) = answer {
            let by_number = typed
                .trim()
                .parse::<usize>()
                .ok()
                .and_then(|number| number.checked_sub(1))
                .filter(|column| *column < width);
            let options = numeric
                .iter()
                .take(40)
                .map(|column| excerpt(&self.title(*column)))
                .collect::<Vec<_>>()
                .join(", ");
            return self
                .find(&plain(typed))
                .or(by_number)
                .ok_or_else(|| refusal("--column", typed, msg!("allowed-choice", options = options)).into());
        }
        if let Some(column) = TOOLS_TITLES.iter().find_map(|title| self.find(title)) {
            return Ok(column);
        }
        let among = |test: &dyn Fn(usize) -> bool| {
            numeric.iter().copied().filter(|column| test(*column)).collect::<Vec<_>>()
        };
        let named = among(&|column| is_own_title(&self.title(column)));
        let lengths = among(&|column| !rises(&self.numbers(column)) && !counts(&self.numbers(column)));
        let uncounted = among(&|column| !counts(&self.numbers(column)));
        match [named, lengths, uncounted, numeric].into_iter().find(|found| !found.is_empty()).as_deref() {
            None => Err(msg!("capture-no-times").into()),
            Some([only]) => Ok(*only),
            Some(several) => {
                let option = |column: &usize| {
                    let sample =
                        self.rows.iter().find_map(|row| row.get(*column)).copied().unwrap_or_default();
                    (
                        (column + 1).to_string(),
                        msg!(
                            "capture-column",
                            title = excerpt(&self.title(*column)),
                            sample = excerpt(sample)
                        )
                        .into(),
                    )
                };
                Err(ask(
                    Doubt::Column,
                    msg!("capture-ask-column"),
                    several.iter().take(MOST_OPTIONS).map(option).collect(),
                ))
            }
        }
    }
}

fn rises_at_all(values: &[f64]) -> bool {
    gaps(values).iter().filter(|gap| **gap < 0.0).count() <= 1 && values.first() < values.last()
}

/// The word before each number of a line.
fn labels(line: &str, splitting: Splitting) -> Vec<&str> {
    let mut rest = line;
    let label = |cell: &str| {
        let (before, after) = rest.split_once(cell).unwrap_or_default();
        rest = after;
        before
            .rsplit(|c: char| !c.is_alphabetic() && c != '_')
            .find(|word| !word.is_empty())
            .unwrap_or_default()
    };
    splitting.cells(line).map(label).collect()
}

fn ask(doubt: Doubt, words: Message, options: Vec<(String, Arg)>) -> Failure {
    Failure::Asks(Question { doubt, words, options })
}

fn named_options(ids: &[&str], name: fn(&str) -> Message) -> Vec<(String, Arg)> {
    ids.iter().map(|id| ((*id).to_owned(), name(id).into())).collect()
}

impl Layout {
    /// `lines` are the file's first, and not empty.
    pub fn of(lines: &[String], answers: &Answers) -> Result<Self, Failure> {
        let [column, unit, values] = answers.each_ref().map(Option::as_deref);
        let mut table = Table::with_titles(lines).unwrap_or_else(|| Table::of_log(lines));
        let is_one_row = matches!((&table.rows[..], table.splitting), ([only], Splitting::Numbers { .. }) if only.len() > 2);
        if is_one_row {
            table.rows = table.rows[0].iter().map(|cell| vec![*cell]).collect();
            table.titles.clear();
        }
        let is_capframex = lines.iter().any(|line| line.starts_with("//GameName"));
        let tool = table.tool().map(|tool| if is_capframex { "CapFrameX" } else { tool });
        let column = table.column(column.or((tool == Some("FRAPS")).then_some("timems")))?;
        let added = plain(&table.title(column))
            .strip_suffix("busy")
            .filter(|start| start.ends_with("cpu"))
            .and_then(|start| table.find(&format!("{start}wait")));
        let title = added
            .map_or(table.title(column), |added| format!("{} + {}", table.title(column), table.title(added)));

        let numbers = table.numbers(column);
        let are_timestamps = match values.map(str::to_lowercase).as_deref() {
            Some("deltas") => false,
            Some("timestamps") => true,
            Some(other) => {
                return Err(refusal(
                    "--values",
                    other,
                    msg!("allowed-choice", options = "deltas, timestamps"),
                )
                .into());
            }
            None if tool == Some("FRAPS") => true,
            None if rises(&numbers) && (tool.is_none() || answers[0].is_some()) => {
                return Err(ask(
                    Doubt::Values,
                    msg!("capture-ask-values"),
                    named_options(&["timestamps", "deltas"], |id| Message::named("values", id)),
                ));
            }
            None => false,
        };
        let typical = median(if are_timestamps { gaps(&numbers) } else { numbers });
        let stated = table.rows.iter().find_map(|row| unit_of(row.get(column)?)).or(unit_of(&title));
        let unit = match (unit, tool) {
            (Some(typed), _) => unit_named(typed.trim()).ok_or_else(|| {
                refusal("--unit", typed, msg!("allowed-choice", options = UNITS.map(|(id, _)| id).join(", ")))
            })?,
            _ if stated.is_some() => stated.unwrap_or_default(),
            (None, Some("MangoHud"))
                if table.find("fps").is_some_and(|fps| median(table.numbers(fps)) * typical > 30_000.0) =>
            {
                "us"
            }
            (None, Some(_)) => "ms",
            _ if typical < 1.0 => "s",
            _ if typical >= 1000.0 => {
                let words = msg!("capture-ask-unit", typical = crate::text::Unit::None.about(typical));
                return Err(ask(
                    Doubt::Unit,
                    words,
                    named_options(&["ms", "us", "ns"], |id| Message::named("scale", id)),
                ));
            }
            _ => "ms",
        };
        let stream = ["application", "processid", "swapchainaddress"].map(|name| table.find(name));
        let mut layout = Self {
            tool,
            splitting: table.splitting,
            first_row: table.first_row,
            title,
            column,
            added,
            unit,
            are_timestamps,
            stream,
            sampled_every: None,
            is_one_row,
        };
        if let (Some("MangoHud"), Some(elapsed)) = (tool, table.find("elapsed")) {
            let gap = median(gaps(&table.numbers(elapsed)));
            layout.sampled_every = (gap > 1.5 * layout.nanoseconds(typical)).then_some(gap / 1e9);
        }
        Ok(layout)
    }

    pub fn nanoseconds(&self, value: f64) -> f64 {
        let scale = UNITS.iter().find(|(id, _)| *id == self.unit).map_or(1.0, |(_, scale)| *scale);
        if self.unit == "fps" && value != 0.0 { scale / value } else { scale * value }
    }
}
