//! Picks the frame times out of CapFrameX's JSON as it streams by.
//!
//! `serde_json` cannot pause between a file's pieces, so it would need all of up to 512 MB in memory.

use super::frames::Frames;
use super::units::nanoseconds;
use super::{Capture, Failure};
use crate::text::msg;

const COLUMN: &str = "MsBetweenPresents";
const DEEPEST: usize = 64;
/// No key, name or number that is wanted is longer.
const LONGEST_TOKEN_BYTES: usize = 256;

#[derive(PartialEq)]
pub enum Kind {
    ListOfNumbers,
    Other,
}

/// By the start of a file. A log with an object on each line is no JSON document.
pub fn kind_of(start: &str) -> Option<Kind> {
    let start = start.trim_start_matches('\u{feff}').trim().trim_start_matches("```json").trim_start();
    let (first, rest) = start.split_at_checked(1)?;
    let next = rest.trim_start().chars().next()?;
    let mut lines = start.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_log = lines.next().is_some_and(|line| line.ends_with(['}', ']']))
        && lines.next().is_some_and(|line| line.starts_with(first));
    let is_in_list = |c: char| c.is_ascii_digit() || c.is_whitespace() || ",.eE+-".contains(c);
    match (first, next) {
        _ if is_log => None,
        ("[", _) if rest.strip_suffix(']').unwrap_or(rest).chars().all(is_in_list) => {
            Some(Kind::ListOfNumbers)
        }
        ("{", '"' | '}') | ("[", '{' | '[' | '"') => Some(Kind::Other),
        _ => None,
    }
}

#[derive(Default)]
pub struct Scanner {
    unit: &'static str,
    /// The key that is open in each enclosing object, and an empty one for each list.
    path: Vec<String>,
    token: Vec<u8>,
    is_in_string: bool,
    is_escaped: bool,
    process: String,
    run_count: usize,
    frames: Frames,
}

impl Scanner {
    pub fn new(unit: &'static str) -> Self {
        Self { unit, ..Self::default() }
    }

    pub fn feed(&mut self, text: &[u8]) -> Result<(), Failure> {
        for byte in text.iter().copied() {
            match byte {
                _ if std::mem::take(&mut self.is_escaped) => self.keep(byte),
                b'"' => self.is_in_string = !self.is_in_string,
                b'\\' if self.is_in_string => self.is_escaped = true,
                _ if self.is_in_string => self.keep(byte),
                b'{' | b'[' if self.path.len() == DEEPEST => return Err(msg!("capture-other-json").into()),
                b'{' | b'[' => {
                    self.token.clear();
                    self.path.push(String::new());
                    self.run_count += usize::from(self.is_in_frame_times());
                }
                b':' => {
                    if let Some(key) = self.path.last_mut() {
                        *key = String::from_utf8_lossy(&self.token).into_owned();
                    }
                    self.token.clear();
                }
                b',' => self.end_value()?,
                b'}' | b']' => {
                    self.end_value()?;
                    self.path.pop();
                }
                _ if byte.is_ascii_whitespace() => {}
                _ => self.keep(byte),
            }
        }
        Ok(())
    }

    fn keep(&mut self, byte: u8) {
        if self.token.len() < LONGEST_TOKEN_BYTES {
            self.token.push(byte);
        }
    }

    fn is_at(&self, keys: &[&str]) -> bool {
        self.path.len() == keys.len()
            && self.path.iter().zip(keys).all(|(own, key)| own.eq_ignore_ascii_case(key))
    }

    fn is_in_frame_times(&self) -> bool {
        self.is_at(&["Runs", "", "CaptureData", COLUMN, ""])
    }

    fn end_value(&mut self) -> Result<(), Failure> {
        let value = String::from_utf8_lossy(&self.token);
        if self.is_at(&["Info", "ProcessName"]) && value != "null" {
            self.process = value.into_owned();
        } else if self.is_in_frame_times() && !value.is_empty() {
            match value.parse::<f64>().ok().filter(|time| time.is_finite()) {
                Some(time) => {
                    self.frames.add(["", &self.run_count.to_string(), ""], nanoseconds(time, self.unit))?
                }
                None => self.frames.skip("no-number"),
            }
        }
        self.token.clear();
        Ok(())
    }

    /// Each run is a stream, with its number for an id.
    pub fn finish(mut self) -> Result<Capture, Failure> {
        if self.run_count == 0 {
            return Err(msg!("capture-other-json").into());
        }
        if !self.path.is_empty() {
            self.frames.skip("cut-off");
        }
        let mut capture = self.frames.into_capture(Some("CapFrameX"), COLUMN.to_owned(), self.unit)?;
        for stream in &mut capture.streams {
            stream.process.clone_from(&self.process);
        }
        Ok(capture)
    }
}
