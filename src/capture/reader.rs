//! Reads a capture in pieces. It keeps the frames, and never the file.

use super::cells::{Splitting, decimals, number};
use super::layout::Layout;
use super::lines::Lines;
use super::{Answers, Capture, Failure, LARGEST_FILE_BYTES, MOST_FRAMES, Stream, too_large};
use crate::order::sort_short;
use crate::param::FrameTimes;
use crate::text::msg;

/// The layout is worked out from this many lines, or this many bytes.
const HEAD: (usize, usize) = (400, 1 << 20);
const MOST_STREAMS: usize = 500;

pub struct Reader {
    lines: Lines,
    bytes_read: u64,
    state: State,
}

struct State {
    answers: Answers,
    head: Vec<String>,
    rows: Option<Rows>,
}

struct Rows {
    layout: Layout,
    /// Each with its process's name, id and swap chain.
    streams: Vec<([String; 3], Vec<u64>)>,
    frame_count: usize,
    skipped: Vec<(&'static str, u64)>,
    /// The fewest and the most digits after the decimal mark so far.
    decimals: [usize; 2],
    /// How many cells a row has, going by the first.
    width: usize,
    last_row: String,
    last_timestamp: Option<f64>,
}

impl Reader {
    pub fn new(answers: Answers) -> Self {
        Self {
            lines: Lines::default(),
            bytes_read: 0,
            state: State { answers, head: Vec::new(), rows: None },
        }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.bytes_read += bytes.len() as u64;
        if self.bytes_read > LARGEST_FILE_BYTES {
            return Err(too_large().into());
        }
        self.lines.feed(bytes, |line| self.state.take(line))
    }

    pub fn finish(self) -> Result<Capture, Failure> {
        let Self { lines, mut state, .. } = self;
        let mut rest = lines.rest();
        // With hardly a row before it, the last line is needed to see the layout at all.
        if state.rows.is_none() && state.head.len() < 3 {
            state.head.extend(rest.take());
        }
        let mut rows = match state.rows.take() {
            Some(rows) => rows,
            None => state.begin()?,
        };
        match rest {
            Some(line) if rows.is_cut_off(&line) => rows.skip("cut-off"),
            Some(line) => rows.take(&line)?,
            None => {}
        }
        rows.into_capture()
    }
}

impl State {
    fn take(&mut self, line: &str) -> Result<(), Failure> {
        if let Some(rows) = &mut self.rows {
            return rows.take(line);
        }
        self.head.push(line.to_owned());
        if self.head.len() >= HEAD.0 || self.head.iter().map(String::len).sum::<usize>() >= HEAD.1 {
            self.rows = Some(self.begin()?);
        }
        Ok(())
    }

    fn begin(&mut self) -> Result<Rows, Failure> {
        let head = std::mem::take(&mut self.head);
        if head.is_empty() {
            return Err(msg!("capture-no-times").into());
        }
        let layout = Layout::of(&head, &self.answers)?;
        let (body, splitting) = (&head[layout.first_row..], layout.splitting);
        let lines: Vec<&str> = if layout.is_one_row {
            splitting.cells(&body[0]).collect()
        } else {
            body.iter().map(String::as_str).collect()
        };
        let width = lines.first().map_or(0, |line| splitting.cells(line).count());
        let mut rows = Rows {
            layout,
            streams: Vec::new(),
            frame_count: 0,
            skipped: Vec::new(),
            decimals: [usize::MAX, 0],
            width,
            last_row: String::new(),
            last_timestamp: None,
        };
        for line in lines {
            rows.take(line)?;
        }
        Ok(rows)
    }
}

impl Rows {
    fn skip(&mut self, why: &'static str) {
        match self.skipped.iter_mut().find(|(known, _)| *known == why) {
            Some((_, count)) => *count += 1,
            None => self.skipped.push((why, 1)),
        }
    }

    /// For a last line without an end: whether it has fewer cells than the row before, or fewer digits than all.
    fn is_cut_off(&self, line: &str) -> bool {
        let splitting = self.layout.splitting;
        let (count, usual) =
            (splitting.cells(line).count(), splitting.cells(&self.last_row).count().min(self.width));
        let is_short = |cell: &str| self.decimals[0] == self.decimals[1] && decimals(cell) < self.decimals[0];
        count < usual || splitting.cells(line).nth(self.layout.column).is_some_and(is_short)
    }

    fn take(&mut self, line: &str) -> Result<(), Failure> {
        let Layout { splitting, column, added, stream, .. } = self.layout;
        let wanted = [Some(column), added, stream[0], stream[1], stream[2]];
        let mut found = [""; 5];
        for (index, cell) in
            splitting.cells(line).enumerate().take(wanted.iter().flatten().max().map_or(0, |last| last + 1))
        {
            for (place, slot) in wanted.iter().zip(&mut found) {
                if *place == Some(index) {
                    *slot = cell;
                }
            }
        }
        let [cell, added_cell, key @ ..] = found;
        let is_stray =
            matches!(splitting, Splitting::Numbers { .. }) && splitting.cells(line).count() != self.width;
        let sum = number(cell).zip(added.map_or(Some(0.0), |_| number(added_cell))).map(|(a, b)| a + b);
        let (Some(mut value), false) = (sum, is_stray || line.starts_with("[HasHeaderRowAtEnd]")) else {
            // The gap to the next timestamp might span two frames, and look like a stutter.
            self.last_timestamp = None;
            self.skip("no-number");
            return Ok(());
        };
        self.last_row.replace_range(.., line);
        self.decimals = [self.decimals[0].min(decimals(cell)), self.decimals[1].max(decimals(cell))];
        if self.layout.are_timestamps {
            let Some(before) = self.last_timestamp.replace(value) else { return Ok(()) };
            value -= before;
        }
        match self.layout.nanoseconds(value).round() as u64 {
            0 => self.skip("not-positive"),
            time @ ..=FrameTimes::LONGEST => self.add(key, time)?,
            _ => self.skip("too-long"),
        }
        Ok(())
    }

    fn add(&mut self, key: [&str; 3], time: u64) -> Result<(), Failure> {
        self.frame_count += 1;
        if self.frame_count > MOST_FRAMES {
            return Err(msg!("capture-too-many", most = MOST_FRAMES / 1_000_000).into());
        }
        match self
            .streams
            .iter()
            .position(|(known, _)| known[1..] == key[1..] && (!key[1].is_empty() || known[0] == key[0]))
        {
            Some(index) => self.streams[index].1.push(time),
            None if self.streams.len() < MOST_STREAMS => {
                self.streams.push((key.map(String::from), vec![time]))
            }
            None => self.skip("streams"),
        }
        Ok(())
    }

    fn into_capture(mut self) -> Result<Capture, Failure> {
        if self.streams.is_empty() {
            return Err(msg!("capture-no-times").into());
        }
        // The busiest comes first, but the desktop's compositor is never the game.
        sort_short(&mut self.streams, |([process, ..], times)| {
            (process.eq_ignore_ascii_case("dwm.exe"), std::cmp::Reverse(times.len()))
        });
        let stream = |([process, id, _], mut times): ([String; 3], Vec<u64>)| {
            times.shrink_to_fit();
            Stream { process, id, times: FrameTimes::new(times) }
        };
        let Layout { tool, title, unit, sampled_every, .. } = self.layout;
        Ok(Capture {
            tool,
            column: title,
            unit,
            streams: self.streams.into_iter().map(stream).collect(),
            skipped: self.skipped,
            sampled_every,
        })
    }
}
