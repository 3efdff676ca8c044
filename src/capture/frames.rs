//! Gathers the frames by stream, and counts what was passed over.

use super::{Capture, Failure, MOST_FRAMES, Stream};
use crate::order::sort_short;
use crate::param::FrameTimes;
use crate::text::msg;

const MOST_STREAMS: usize = 500;
/// How many rows of figures may stand under a list.
const MOST_TOTALS: usize = 6;
/// The sum of fewer frames than this may equal the next one by chance.
const LEAST_SUMMED: usize = 4;

#[derive(Default)]
pub struct Frames {
    /// Each with its process's name, id and swap chain.
    streams: Vec<([String; 3], Vec<u64>)>,
    count: usize,
    skipped: Vec<(&'static str, u64)>,
}

impl Frames {
    pub fn skip(&mut self, why: &'static str) {
        match self.skipped.iter_mut().find(|(known, _)| *known == why) {
            Some((_, count)) => *count += 1,
            None => self.skipped.push((why, 1)),
        }
    }

    pub fn add(&mut self, key: [&str; 3], nanoseconds: f64) -> Result<(), Failure> {
        let time = nanoseconds.round() as u64;
        if time == 0 || time > FrameTimes::LONGEST {
            self.skip(if time == 0 { "not-positive" } else { "too-long" });
            return Ok(());
        }
        self.count += 1;
        if self.count > MOST_FRAMES {
            return Err(msg!("capture-too-many", most = MOST_FRAMES / 1_000_000).into());
        }
        let is_same =
            |known: &[String; 3]| known[1..] == key[1..] && (!key[1].is_empty() || known[0] == key[0]);
        match self.streams.iter().position(|(known, _)| is_same(known)) {
            Some(index) => self.streams[index].1.push(time),
            None if self.streams.len() < MOST_STREAMS => {
                self.streams.push((key.map(String::from), vec![time]))
            }
            None => self.skip("streams"),
        }
        Ok(())
    }

    /// Drops the last few numbers if one of them is the sum of all before them, as under a spreadsheet's column.
    pub fn drop_totals(&mut self) {
        let [(_, times)] = &mut self.streams[..] else { return };
        let first = times.len().saturating_sub(MOST_TOTALS).max(LEAST_SUMMED);
        let mut sum: u64 = times.iter().take(first).sum();
        let mut best: Option<(u64, usize)> = None;
        for end in first..times.len() {
            let miss = times[end..].iter().map(|time| time.abs_diff(sum)).min().unwrap_or(u64::MAX);
            if miss <= sum / 2000 && best.is_none_or(|(least, _)| miss < least) {
                best = Some((miss, end));
            }
            sum += times[end];
        }
        // After equal frames, such a number is a long frame that someone typed.
        if let Some((_, end)) = best.filter(|(_, end)| times[..*end].iter().any(|time| *time != times[0])) {
            self.drop_from(end);
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Counts the frames from this index on as totals, if there is only one stream.
    pub fn drop_from(&mut self, index: usize) {
        let [(_, times)] = &mut self.streams[..] else { return };
        for _ in times.split_off(index.clamp(1, times.len())) {
            self.skip("totals");
        }
    }

    pub fn into_capture(
        mut self,
        tool: Option<&'static str>,
        column: String,
        unit: &'static str,
    ) -> Result<Capture, Failure> {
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
        let streams = self.streams.into_iter().map(stream).collect();
        Ok(Capture {
            tool,
            column,
            unit,
            streams,
            skipped: self.skipped,
            left_out: None,
            sampled_every: None,
        })
    }
}
