//! Cuts bytes into lines as they arrive, from UTF-8, UTF-16 or a Windows code page.

use crate::text::{Message, msg, narrowed};

/// Unreal's header, with its hundreds of columns, takes a small part of this.
const LONGEST_LINE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Default)]
pub struct Lines {
    encoding: Option<Encoding>,
    /// Bytes that cannot be decoded until more come.
    waiting: Vec<u8>,
    line: Vec<u8>,
}

impl Lines {
    /// Calls `each` with every line that is now whole and not blank.
    pub fn feed<E: From<Message>>(
        &mut self,
        bytes: &[u8],
        mut each: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        let text = self.decoded(bytes);
        for piece in text.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            self.line.extend_from_slice(piece);
            if self.line.len() > LONGEST_LINE_BYTES {
                return Err(msg!("capture-no-times").into());
            }
            if matches!(piece.last(), Some(b'\n' | b'\r')) {
                let line = String::from_utf8_lossy(&self.line);
                Some(trimmed(&narrowed(&line))).filter(|line| !line.is_empty()).map_or(Ok(()), &mut each)?;
                self.line.clear();
            }
        }
        Ok(())
    }

    /// What follows the last line's end, if anything does.
    pub fn rest(mut self) -> Option<String> {
        if self.encoding.is_none() {
            self.line = self.waiting;
        }
        Some(trimmed(&narrowed(&String::from_utf8_lossy(&self.line))).to_owned())
            .filter(|line| !line.is_empty())
    }

    fn decoded(&mut self, bytes: &[u8]) -> Vec<u8> {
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
    line.trim_matches(['\n', '\r', ' ', '\u{feff}', '\0', '\u{1a}'])
}
