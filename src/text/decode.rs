//! Text as editors save it and keyboards type it.
//!
//! Lesson format 1 promises UTF-8, UTF-16 and Windows-1252, each with or without a byte order mark.
//! No library call takes all of those: `encoding_rs` must be told which one a file without a mark has.

use std::borrow::Cow;

/// What Windows-1252 has where Latin-1 has control codes.
const WINDOWS_EXTRAS: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

pub struct Decoded {
    /// Its lines end in `\n` alone.
    pub text: String,
    /// Whether it was no Unicode, and so was taken as Windows-1252, which is right only for Western languages.
    pub is_guessed: bool,
}

/// Takes UTF-8, UTF-16 and Notepad's "ANSI".
pub fn decode(bytes: &[u8]) -> Decoded {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        Some(String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()))
    };
    let unicode = match bytes {
        [0xff, 0xfe, rest @ ..] | rest @ [1..=255, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=255, ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(str::to_owned),
    };
    let western = |byte: &u8| {
        WINDOWS_EXTRAS.chars().nth(usize::from(byte.wrapping_sub(0x80))).unwrap_or(char::from(*byte))
    };
    let is_guessed = unicode.is_none();
    let text = unicode.unwrap_or_else(|| bytes.iter().map(western).collect());
    Decoded { text: text.replace("\r\n", "\n").replace('\r', "\n"), is_guessed }
}

/// With the wide digits, letters and signs of a Japanese keyboard as their usual forms.
pub fn narrowed(typed: &str) -> Cow<'_, str> {
    let narrow = |c: char| ('！'..='～').contains(&c).then(|| char::from((c as u32 - 0xfee0) as u8));
    if typed.is_ascii() {
        return typed.into();
    }
    typed.chars().map(|c| narrow(c).unwrap_or(c)).collect()
}
