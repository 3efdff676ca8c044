//! Cuts bytes into lines as they arrive, from UTF-8, UTF-16 or a Windows code page.

use crate::text::{Message, msg, narrowed};

/// Unreal's header, with its hundreds of columns, takes a small part of this.
const LONGEST_LINE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Line {
    /// From 1, as an editor counts.
    pub number: u64,
    pub text: String,
}

#[derive(Default)]
pub struct Lines {
    line: Vec<u8>,
    ended: u64,
    is_after_return: bool,
}

impl Lines {
    /// Calls `each` with every line that is now whole and not blank. A form feed splits a line in two.
    pub fn feed<E: From<Message>>(
        &mut self,
        text: &[u8],
        mut each: impl FnMut(u64, &str) -> Result<(), E>,
    ) -> Result<(), E> {
        for piece in text.split_inclusive(|byte| matches!(byte, b'\n' | b'\r' | b'\x0c')) {
            let was_after_return = std::mem::replace(&mut self.is_after_return, piece.ends_with(b"\r"));
            if was_after_return && piece == b"\n" {
                continue;
            }
            self.line.extend_from_slice(piece);
            if self.line.len() > LONGEST_LINE_BYTES {
                return Err(msg!("capture-no-times").into());
            }
            if let Some(end @ (b'\n' | b'\r' | b'\x0c')) = piece.last() {
                let line = String::from_utf8_lossy(&self.line);
                let line = narrowed(&line);
                if !trimmed(&line).is_empty() {
                    each(self.ended + 1, trimmed(&line))?;
                }
                self.ended += u64::from(*end != b'\x0c');
                self.line.clear();
            }
        }
        Ok(())
    }

    /// What follows the last line's end, if anything does.
    pub fn rest(&self) -> Option<Line> {
        let text = trimmed(&narrowed(&String::from_utf8_lossy(&self.line))).to_owned();
        (!text.is_empty()).then_some(Line { number: self.ended + 1, text })
    }
}

/// Turns UTF-16 into UTF-8, and leaves other bytes as they are.
#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that cannot be decoded until more come.
    waiting: Vec<u8>,
}

impl Decoder {
    /// A file too short to show its encoding.
    pub fn rest(self) -> Vec<u8> {
        if self.encoding.is_none() { self.waiting } else { Vec::new() }
    }

    pub fn decode(&mut self, bytes: &[u8]) -> Vec<u8> {
        self.waiting.extend_from_slice(bytes);
        let encoding = *match (&mut self.encoding, &self.waiting[..]) {
            (Some(known), _) => known,
            (None, [] | [_]) => return Vec::new(),
            (unknown, [0xff, 0xfe, ..] | [1..=255, 0, ..]) => {
                unknown.insert(Encoding::Utf16(u16::from_le_bytes))
            }
            (unknown, [0xfe, 0xff, ..] | [0, 1..=255, ..]) => {
                unknown.insert(Encoding::Utf16(u16::from_be_bytes))
            }
            (unknown, _) => unknown.insert(Encoding::Bytes),
        };
        let Encoding::Utf16(unit) = encoding else { return std::mem::take(&mut self.waiting) };
        let mut units: Vec<u16> = self.waiting.as_chunks().0.iter().copied().map(unit).collect();
        units.pop_if(|last| (0xd800..0xdc00).contains(last));
        self.waiting.drain(..2 * units.len());
        String::from_utf16_lossy(&units).into_bytes()
    }
}

/// A tab stays, as it may mark an empty cell. A crash can leave zeros at the end of a file.
fn trimmed(line: &str) -> &str {
    line.trim_matches(['\n', '\r', '\x0c', ' ', '\u{feff}', '\0', '\u{1a}'])
}
