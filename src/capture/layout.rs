//! Decides which column has the frame times and what they mean. It asks wherever the file gives no evidence.

use super::cells::{Splitting, number, unit_of};
use super::lines::Line;
use super::log::Key;
use super::table::{TOOLS_TITLES, Table, counts, gaps, median, runs_one_way};
use super::titles::{is_about_time, is_frame_time, is_summary, plain, unit_in};
use super::units::{self, nanoseconds};
use super::{Answers, Doubt, Failure, Question};
use crate::param::refusal;
use crate::text::{Message, excerpt, msg};

const MOST_OPTIONS: usize = 6;

pub struct Layout {
    pub tool: Option<&'static str>,
    pub splitting: Splitting,
    /// How many lines stand before the first row.
    pub first_row: usize,
    pub title: String,
    pub column: usize,
    /// In a log, what the column is known by.
    pub key: Option<Key>,
    /// Whether a rare label such as `slow dt` is that column too.
    pub takes_like_labels: bool,
    /// A column to add to it.
    pub added: Option<usize>,
    /// A column that numbers the frames or tells their time. Rows of totals lack it.
    pub counter: Option<usize>,
    pub marks_totals: bool,
    pub unit: &'static str,
    /// The unit written after most numbers. A number with another one keeps its own.
    pub written_unit: Option<&'static str>,
    pub are_timestamps: bool,
    /// The columns of the process's name, its id and its swap chain.
    pub stream: [Option<usize>; 3],
    pub sampled_every: Option<f64>,
}

impl Layout {
    /// `lines` are the file's first, and not empty.
    pub fn of(lines: &[Line], answers: &Answers) -> Result<Self, Failure> {
        let [typed_column, typed_unit, typed_values] = answers.each_ref().map(Option::as_deref);
        let table = Table::of(lines);
        let is_capframex = lines.iter().any(|line| line.text.starts_with("//GameName"));
        let tool = table.tool().map(|tool| if is_capframex { "CapFrameX" } else { tool });
        refuse_if_shifted(&table)?;
        let column = match typed_column.or((tool == Some("FRAPS")).then_some("timems")) {
            Some(typed) => column_named(&table, typed)?,
            None => evident_column(&table)?,
        };
        let added = plain(&table.title(column))
            .strip_suffix("busy")
            .filter(|start| start.ends_with("cpu"))
            .and_then(|start| table.find(&format!("{start}wait")));
        let title = added
            .map_or(table.title(column), |added| format!("{} + {}", table.title(column), table.title(added)));

        let numbers = table.numbers(column);
        let is_tools_own = tool.is_some() && TOOLS_TITLES.contains(&&*plain(&table.title(column)));
        let are_timestamps = match typed_values.map(str::to_lowercase).as_deref() {
            Some("deltas") => false,
            Some("timestamps") => true,
            Some(other) => {
                let allowed = msg!("allowed-choice", options = "deltas, timestamps");
                return Err(refusal("--values", other, allowed).into());
            }
            None if tool == Some("FRAPS") => true,
            None if !is_tools_own && runs_one_way(&numbers) => {
                let option = |id: &str| (id.to_owned(), Message::named("values", id).into());
                let (words, options) =
                    (msg!("capture-ask-values"), ["timestamps", "deltas"].map(option).into());
                return Err(Failure::Asks(Question { doubt: Doubt::Values, words, options }));
            }
            None => false,
        };
        let lengths = if are_timestamps { gaps(&numbers) } else { numbers };
        let typical = median(lengths.clone());
        let written_unit = written_unit(&table, column);
        let stated = written_unit.or(unit_in(&title));
        let unit = match typed_unit {
            Some(typed) => units::named(typed)?,
            None if typical.is_nan() => "ms",
            None if tool == Some("MangoHud")
                && is_tools_own
                && table.find("fps").is_some_and(|fps| median(table.numbers(fps)) * typical > 30_000.0) =>
            {
                "us"
            }
            None if tool.is_some() && stated.is_some() => stated.unwrap_or_default(),
            // A game's own table may have a tool's titles, and seconds under them.
            None if tool.is_some() && (typical >= 0.1 || table.find("swapchainaddress").is_some()) => "ms",
            None => {
                let is_chosen = typed_column.is_some() || are_timestamps;
                let hint = if is_frame_time(&title) || are_timestamps {
                    units::Hint::FrameTime
                } else if is_chosen || is_silent(&table, column) {
                    units::Hint::Nothing
                } else {
                    units::Hint::SomethingElse
                };
                units::evident(stated, hint, &lengths).ok_or_else(|| ask_unit(&table, column))?
            }
        };
        let mut sampled_every = None;
        if let (Some("MangoHud"), Some(elapsed)) = (tool, table.find("elapsed")) {
            let gap = median(gaps(&table.numbers(elapsed)));
            sampled_every = (gap > 1.5 * nanoseconds(typical, unit)).then_some(gap / 1e9);
        }
        let is_counter = |other: &usize| {
            let numbers = table.numbers(*other);
            *other != column && 2 * numbers.len() > table.rows.len() && runs_one_way(&numbers)
        };
        let named = table.keys.iter().filter(|key| is_frame_time(&key.label)).count();
        Ok(Self {
            tool,
            splitting: table.splitting,
            first_row: table.first_row,
            column,
            key: table.keys.get(column).cloned(),
            takes_like_labels: is_frame_time(&title) && (typed_column.is_none() || named == 1),
            title,
            added,
            counter: Some(0).filter(|first| table.keys.is_empty() && is_counter(first)),
            marks_totals: table.marks_totals,
            unit,
            written_unit,
            are_timestamps,
            stream: ["application", "processid", "swapchainaddress"]
                .map(|name| table.find(name).filter(|_| table.keys.is_empty())),
            sampled_every,
        })
    }
}

/// Decimal commas between commas make more cells than there are titles.
fn refuse_if_shifted(table: &Table) -> Result<(), Message> {
    let is_long = |cells: &[&str]| cells.iter().skip(table.titles.len()).any(|cell| number(cell).is_some());
    let long: Vec<_> = table.rows.iter().filter(|(_, cells)| is_long(cells)).collect();
    match long.first() {
        Some((line, cells)) if 2 * long.len() > table.rows.len() && !table.is_afterburner => {
            Err(msg!("capture-shifted", line = line.number, cells = cells.len(), titles = table.titles.len()))
        }
        _ => Ok(()),
    }
}

fn numeric_columns(table: &Table) -> Vec<usize> {
    let is_numeric =
        |column: &usize| !table.keys.is_empty() || 2 * table.numbers(*column).len() > table.rows.len();
    (0..table.titles.len()).filter(is_numeric).collect()
}

fn column_named(table: &Table, typed: &str) -> Result<usize, Message> {
    let name = plain(typed);
    let by_number = typed.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let by_last_word =
        || table.keys.iter().position(|key| key.label.rsplit(' ').next().map(plain).as_ref() == Some(&name));
    let found = table.find(&name).or(by_number.filter(|column| *column < table.titles.len()));
    found.or_else(by_last_word).ok_or_else(|| {
        let titles: Vec<_> =
            numeric_columns(table).iter().take(40).map(|at| excerpt(&table.title(*at))).collect();
        refusal("--column", typed, msg!("allowed-choice", options = titles.join(", ")))
    })
}

fn evident_column(table: &Table) -> Result<usize, Failure> {
    if let Some(column) =
        TOOLS_TITLES.iter().find_map(|title| table.find(title)).filter(|_| table.keys.is_empty())
    {
        return Ok(column);
    }
    let numeric = numeric_columns(table);
    let among =
        |test: &dyn Fn(usize) -> bool| numeric.iter().copied().filter(|at| test(*at)).collect::<Vec<_>>();
    let most = numeric.iter().map(|column| table.numbers(*column).len()).max().unwrap_or(0);
    let named =
        among(&|column| is_frame_time(&table.title(column)) && 4 * table.numbers(column).len() > most);
    let uncounted = among(&|column| !counts(&table.numbers(column)));
    let mut lengths = uncounted.clone();
    lengths.retain(|column| !runs_one_way(&table.numbers(*column)));
    // Beside a clock, a column of something else is no better a guess than the clock.
    if let [only] = lengths[..]
        && !is_silent(table, only)
        && written_unit(table, only).or(unit_in(&table.title(only))).is_none()
    {
        lengths.clear();
    }
    let Some(mut found) =
        [named, lengths, uncounted, numeric.clone()].into_iter().find(|found| !found.is_empty())
    else {
        return Err(msg!("capture-no-times").into());
    };
    if let [only] = found[..] {
        return Ok(only);
    }
    if found.len() > MOST_OPTIONS {
        crate::order::sort_short(&mut found, |column| {
            let title = table.title(*column);
            !is_about_time(&title) && unit_in(&title).is_none()
        });
    }
    let option = |column: &usize| {
        let sample = excerpt(table.sample(*column).map_or("", |(_, cell)| cell));
        let label = msg!("capture-column", title = excerpt(&table.title(*column)), sample = sample);
        ((column + 1).to_string(), label.into())
    };
    let options = found.iter().take(MOST_OPTIONS).map(option).collect();
    Err(Failure::Asks(Question { doubt: Doubt::Column, words: msg!("capture-ask-column"), options }))
}

/// Whether nothing says that the column is something other than time.
fn is_silent(table: &Table, column: usize) -> bool {
    let title = &table.titles[column];
    // Over a plain list, a sentence is more likely the file's heading than the column's.
    let is_heading =
        table.keys.get(column).is_some_and(|key| key.label.is_empty()) && title.split(' ').count() > 2;
    !title.contains(char::is_alphabetic) || is_heading || (is_about_time(title) && !is_summary(title))
}

/// The one after most numbers, or in a row of units under the titles.
fn written_unit(table: &Table, column: usize) -> Option<&'static str> {
    let cells =
        table.rows.iter().enumerate().filter_map(|(index, (_, row))| Some((index, *row.get(column)?)));
    let written: Vec<_> = cells
        .filter(|(index, cell)| *index == 0 || number(cell).is_some())
        .filter_map(|(index, cell)| Some((index, unit_of(cell)?)))
        .collect();
    let count = |unit: &&str| written.iter().filter(|(_, own)| own == unit).count();
    let usual = units::IDS.into_iter().max_by_key(count).filter(|unit| count(unit) > 0)?;
    (written[0].0 == 0 || 2 * written.len() > table.numbers(column).len()).then_some(usual)
}

fn ask_unit(table: &Table, column: usize) -> Failure {
    let Some((line, cell)) = table.sample(column) else { return msg!("capture-no-times").into() };
    let title = excerpt(&table.title(column));
    Failure::Asks(units::question(msg!(
        "capture-ask-unit",
        line = line.number,
        sample = excerpt(cell),
        title = title
    )))
}
