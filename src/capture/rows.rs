//! Takes a frame from each line, once the layout is known.

use super::cells::{decimals, number, unit_of};
use super::frames::Frames;
use super::layout::Layout;
use super::log::{Key, fields};
use super::table::{AFTERBURNER_ROW, is_totals_label};
use super::titles::{is_frame_time, is_summary};
use super::units::nanoseconds;
use super::{Capture, Failure};
use crate::text::excerpt;

pub struct Rows {
    layout: Layout,
    frames: Frames,
    /// The fewest and the most digits after the decimal mark so far.
    decimals: [usize; 2],
    /// How many cells the first row has.
    width: Option<usize>,
    last_row: String,
    last_timestamp: Option<f64>,
    left_out: Option<(u64, String)>,
    /// In nanoseconds. A longer frame without a number in the counter's column is a subtotal.
    longest: f64,
    /// How many frames there were at the last row with such a number. What follows is the table's foot.
    counted: usize,
}

/// Why a line is no frame.
enum Miss {
    /// A row in which the time is missing.
    Gap,
    Words,
    OtherNumbers,
    Totals,
}

impl Rows {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            frames: Frames::default(),
            decimals: [usize::MAX, 0],
            width: None,
            last_row: String::new(),
            last_timestamp: None,
            left_out: None,
            longest: 0.0,
            counted: 0,
        }
    }

    /// The cells of the time, of what is added to it, and of the stream.
    fn cells<'a>(&self, line: &'a str) -> Result<[&'a str; 5], Miss> {
        let Layout { splitting, column, added, stream, tool, .. } = self.layout;
        if let Some(key) = &self.layout.key {
            let fields = fields(line, splitting);
            let like =
                || fields.iter().find(|(own, _)| self.layout.takes_like_labels && is_frame_time(&own.label));
            // As in `250.5 <- hitch`, in a plain list.
            let is_remarked = |(own, cell): &&(Key, &str)| {
                key.width == Some(1)
                    && fields.len() == 1
                    && line.starts_with(cell)
                    && decimals(cell) > 0
                    && !is_summary(&own.label)
            };
            let remarked = || fields.first().filter(is_remarked);
            return match fields.iter().find(|(own, _)| own == key).or_else(like).or_else(remarked) {
                Some((_, cell)) => Ok([cell, "", "", "", ""]),
                None if !fields.is_empty() => Err(Miss::OtherNumbers),
                // Such as `NaN` in a list, or `t: NaN` in a log.
                None if line.split_whitespace().count() == 1 && line.len() < 8 => Err(Miss::Gap),
                None if !key.label.is_empty() && line.contains(&key.label) => Err(Miss::Gap),
                None => Err(Miss::Words),
            };
        }
        if line.starts_with("[HasHeaderRowAtEnd]")
            || (tool == Some("Afterburner") && !line.starts_with(AFTERBURNER_ROW))
        {
            return Err(Miss::Gap);
        }
        let wanted = [Some(column), added, stream[0], stream[1], stream[2]];
        // The tools' rows are long and many, so only their start is searched for a label.
        let last = if tool.is_some() {
            wanted.iter().flatten().max().map_or(0, |last| last + 1)
        } else {
            usize::MAX
        };
        let (mut found, mut is_totals) = ([""; 5], false);
        for (index, cell) in splitting.cells(line).enumerate().take(last) {
            for (place, slot) in wanted.iter().zip(&mut found) {
                if *place == Some(index) {
                    *slot = cell;
                }
            }

            is_totals |= self.layout.marks_totals
                && (stream[1].is_none() && (tool.is_none() || index == 0))
                && is_totals_label(cell);
        }
        is_totals |=
            stream[1].is_some() && found[3].is_empty() && (found[2].is_empty() || is_totals_label(found[2]));
        if is_totals && number(found[0]).is_some() { Err(Miss::Totals) } else { Ok(found) }
    }

    pub fn take(&mut self, line_number: u64, line: &str) -> Result<(), Failure> {
        let found = self.cells(line).and_then(|[cell, added, key @ ..]| {
            let added = self.layout.added.map_or(Some(0.0), |_| number(added));
            number(cell).zip(added).map(|(a, b)| (cell, a + b, key)).ok_or(Miss::Gap)
        });
        let (cell, mut value, key) = match found {
            Ok(found) => found,
            Err(miss) => {
                match miss {
                    // The gap to the next timestamp might span two frames, and look like a stutter.
                    Miss::Gap => self.last_timestamp = None,
                    Miss::Words => {}
                    Miss::OtherNumbers | Miss::Totals => {
                        self.left_out.get_or_insert_with(|| (line_number, excerpt(line)));
                    }
                }
                self.frames.skip(if matches!(miss, Miss::Totals) { "totals" } else { "no-number" });
                return Ok(());
            }
        };
        self.width.get_or_insert_with(|| self.layout.splitting.cells(line).count());
        self.last_row.replace_range(.., line);
        self.decimals = [self.decimals[0].min(decimals(cell)), self.decimals[1].max(decimals(cell))];
        let Layout { unit, written_unit, are_timestamps, .. } = self.layout;
        if let Some(own) = unit_of(cell).filter(|own| Some(*own) != written_unit && *own != unit) {
            value = if unit == "fps" {
                1e9 / nanoseconds(value, own)
            } else {
                nanoseconds(value, own) / nanoseconds(1.0, unit)
            };
        }
        if are_timestamps {
            let Some(before) = self.last_timestamp.replace(value) else { return Ok(()) };
            value -= before;
        }
        let (time, count) = (nanoseconds(value, unit), self.frames.count());
        let has_number = |column| self.layout.splitting.cells(line).nth(column).and_then(number).is_some();
        if self.layout.counter.is_none_or(has_number) {
            self.longest = self.longest.max(time);
            self.frames.add(key, time)?;
            self.counted = self.frames.count();
        } else if count > 0 && time > self.longest {
            self.left_out.get_or_insert_with(|| (line_number, excerpt(line)));
            self.frames.skip("totals");
        } else {
            self.frames.add(key, time)?;
        }
        Ok(())
    }

    /// A last line without an end is cut off if it has fewer cells than the row before, or fewer digits than all.
    pub fn take_last(&mut self, line_number: u64, line: &str) -> Result<(), Failure> {
        let splitting = self.layout.splitting;
        let usual = splitting.cells(&self.last_row).count().min(self.width.unwrap_or(0));
        let is_short =
            |[cell, ..]: [&str; 5]| self.decimals[0] == self.decimals[1] && decimals(cell) < self.decimals[0];
        if splitting.cells(line).count() < usual || self.cells(line).is_ok_and(is_short) {
            self.frames.skip("cut-off");
            return Ok(());
        }
        self.take(line_number, line)
    }

    /// `are_all_frames` is the user's word that no number is a total.
    pub fn finish(mut self, are_all_frames: bool) -> Result<Capture, Failure> {
        let Layout { tool, title, unit, sampled_every, are_timestamps, counter, .. } = self.layout;
        if counter.is_some() {
            self.frames.drop_from(self.counted);
        } else if !are_all_frames && !are_timestamps && unit != "fps" {
            self.frames.drop_totals();
        }
        Ok(Capture { sampled_every, left_out: self.left_out, ..self.frames.into_capture(tool, title, unit)? })
    }
}
