//! Reads captures of real frame times. `docs/captures.md` lists the formats.
//!
//! The [`Reader`] cuts bytes into `lines`, sees the first as a `table`, decides its `layout`, and then
//! takes `frames` from the `rows`. CapFrameX's `json` goes straight to `frames`.

mod cells;
mod frames;
mod json;
mod layout;
mod lines;
mod log;
mod reader;
mod rows;
mod source_code;
mod table;
#[cfg(test)]
mod tests;
mod titles;
mod units;

pub use reader::Reader;
pub use source_code::is_source_code;
pub use units::question as unit_question;

use crate::param::FrameTimes;
use crate::text::{Arg, Message, Unit, excerpt, msg};

pub const LARGEST_FILE_BYTES: u64 = 512 * 1024 * 1024;
const MOST_FRAMES: usize = 10_000_000;

/// What the file alone may not settle. Each is also a flag of the command line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    Column,
    Unit,
    /// Whether the numbers are lengths of frames, or the times at which frames ended.
    Values,
}

/// The user's answers, by [`Doubt`].
pub type Answers = [Option<String>; 3];

#[derive(Debug)]
pub enum Failure {
    Refused(Message),
    Asks(Question),
}

#[derive(Clone, Debug)]
pub struct Question {
    pub doubt: Doubt,
    pub words: Message,
    /// Each answer, and how to offer it.
    pub options: Vec<(String, Arg)>,
}

pub struct Capture {
    /// `None` for a game's own log.
    pub tool: Option<&'static str>,
    pub column: String,
    /// As `--unit` names it.
    pub unit: &'static str,
    /// Never empty. The first is the one to take unasked.
    pub streams: Vec<Stream>,
    /// How many rows were passed over, by the reason's id.
    pub skipped: Vec<(&'static str, u64)>,
    /// The number and the start of the first line that has numbers but was not taken for a frame.
    pub left_out: Option<(u64, String)>,
    /// Seconds from row to row, where rows are samples and not every frame.
    pub sampled_every: Option<f64>,
}

/// The frames of one window of one process.
pub struct Stream {
    /// Empty where the file names none.
    pub process: String,
    pub id: String,
    pub times: FrameTimes,
}

#[derive(Clone, Copy)]
pub struct Figures {
    pub count: usize,
    pub mean_ms: f64,
    /// The mean rate of the slowest hundredth of the frames.
    pub low_fps: f64,
    pub worst_ms: f64,
    /// When the worst frame begins, in seconds.
    pub worst_at: f64,
}

impl Doubt {
    pub fn flag(self) -> &'static str {
        ["column", "unit", "values"][self as usize]
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

pub fn too_large() -> Message {
    msg!("capture-too-large", most = LARGEST_FILE_BYTES >> 20)
}

impl Capture {
    /// By its number in the list, its process id, or its name with or without `.exe`.
    pub fn stream_named(&self, typed: &str) -> Option<usize> {
        let bare = |name: &str| name.trim().to_lowercase().trim_end_matches(".exe").to_owned();
        let by_name = self
            .streams
            .iter()
            .position(|stream| stream.id == typed.trim() || bare(&stream.process) == bare(typed));
        by_name.or_else(|| {
            typed
                .strip_prefix('#')?
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|index| *index < self.streams.len())
        })
    }

    /// The tool, the column and the unit.
    pub fn source(&self) -> Message {
        let tool = self.tool.map_or(msg!("capture-own-log").into(), Arg::from);
        msg!(
            "capture-source",
            tool = tool,
            column = excerpt(&self.column),
            unit = Message::named("scale", self.unit)
        )
    }

    /// What the user must be told, beside the figures.
    pub fn remarks(&self) -> Vec<Message> {
        let skipped = self.skipped.iter().map(|(why, count)| {
            msg!("capture-skipped", count = *count, why = Message::named("skipped", why))
        });
        let sampled = self
            .sampled_every
            .map(|gap| msg!("capture-sampled", gap = Unit::Millisecond.about(gap * 1000.0)));
        let may_be_samples = self.unit == "fps" || self.tool == Some("Afterburner");
        let sampled = sampled.or_else(|| may_be_samples.then(|| msg!("capture-maybe-sampled")));
        let left_out = self
            .left_out
            .iter()
            .map(|(line, text)| msg!("capture-left-out", line = *line, text = text.clone()));
        sampled.into_iter().chain(skipped).chain(left_out).collect()
    }
}

impl Stream {
    pub fn name(&self) -> Message {
        msg!(
            "capture-stream",
            process = excerpt(&self.process),
            id = excerpt(&self.id),
            count = self.times.nanoseconds().len()
        )
    }

    pub fn figures(&self) -> Figures {
        let times = self.times.nanoseconds();
        let worst = times.iter().copied().max().unwrap_or(0);
        let before_worst: u64 = times.iter().take_while(|time| **time != worst).sum();
        // A heap of the slowest so far takes a hundredth of the memory that sorting would.
        let (mut slowest, wanted) = (std::collections::BinaryHeap::new(), times.len().div_ceil(100));
        for time in times.iter().copied().map(std::cmp::Reverse) {
            if slowest.len() < wanted {
                slowest.push(time);
            } else if let Some(mut quickest) = slowest.peek_mut().filter(|quickest| time < **quickest) {
                *quickest = time;
            }
        }
        Figures {
            count: times.len(),
            mean_ms: 1000.0 / self.times.mean_rate(),
            low_fps: 1e9 * wanted as f64 / slowest.iter().map(|time| time.0).sum::<u64>() as f64,
            worst_ms: worst as f64 / 1e6,
            worst_at: before_worst as f64 / 1e9,
        }
    }
}

impl Figures {
    pub fn words(self) -> Message {
        let [mean, worst] = [self.mean_ms, self.worst_ms].map(|time| Unit::Millisecond.about(time));
        msg!(
            "capture-figures",
            count = self.count,
            mean = mean,
            rate = Unit::Fps.about(1000.0 / self.mean_ms),
            low = Unit::Fps.about(self.low_fps),
            worst = worst
        )
    }
}
