//! Reads a capture in pieces. It keeps the frames, and never the file.

use super::cells::Splitting;
use super::json::{self, Kind, Scanner};
use super::layout::Layout;
use super::lines::{Decoder, Line, Lines};
use super::rows::Rows;
use super::{Answers, Capture, Doubt, Failure, LARGEST_FILE_BYTES, is_source_code, too_large, units};
use crate::text::msg;

/// The kind of file is told from this many bytes.
const START_BYTES: usize = 8192;
/// The layout is worked out from this many lines, or this many bytes. An engine logs much before its first frame.
const HEAD: (usize, usize) = (3000, 1 << 19);

pub struct Reader {
    answers: Answers,
    decoder: Decoder,
    bytes_read: u64,
    start: Vec<u8>,
    format: Option<Format>,
}

enum Format {
    Json(Box<Scanner>),
    Text(Box<Text>),
}

#[derive(Default)]
struct Text {
    is_json_list: bool,
    lines: Lines,
    body: Body,
}

#[derive(Default)]
struct Body {
    head: Vec<Line>,
    head_bytes: usize,
    rows: Option<Rows>,
}

impl Reader {
    pub fn new(answers: Answers) -> Self {
        Self { answers, decoder: Decoder::default(), bytes_read: 0, start: Vec::new(), format: None }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.bytes_read += bytes.len() as u64;
        if self.bytes_read > LARGEST_FILE_BYTES {
            return Err(too_large().into());
        }
        let text = self.decoder.decode(bytes);
        if let Some(format) = &mut self.format {
            return format.feed(text, &self.answers);
        }
        self.start.extend(text);
        if self.start.len() >= START_BYTES {
            self.format = Some(Format::of(std::mem::take(&mut self.start), &self.answers)?);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Capture, Failure> {
        self.start.extend(self.decoder.rest());
        match self.format.map_or_else(|| Format::of(self.start, &self.answers), Ok)? {
            Format::Json(scanner) => scanner.finish(),
            Format::Text(text) => text.body.finish(text.lines.rest(), &self.answers),
        }
    }
}

impl Format {
    fn of(text: Vec<u8>, answers: &Answers) -> Result<Self, Failure> {
        let start = String::from_utf8_lossy(&text[..text.len().min(START_BYTES)]);
        let is_binary = |c: &char| c.is_control() && !c.is_whitespace() && !"\0\u{1b}".contains(*c);
        let mut format = match json::kind_of(&start) {
            Some(Kind::Other) => {
                let unit = answers[Doubt::Unit as usize].as_deref().map_or(Ok("ms"), units::named)?;
                Self::Json(Box::new(Scanner::new(unit)))
            }
            None if is_source_code("", &start) => return Err(msg!("capture-source-code").into()),
            None if start.chars().filter(is_binary).count() > 8 => {
                return Err(msg!("capture-no-times").into());
            }
            kind => Self::Text(Box::new(Text { is_json_list: kind.is_some(), ..Text::default() })),
        };
        format.feed(text, answers)?;
        Ok(format)
    }

    fn feed(&mut self, mut bytes: Vec<u8>, answers: &Answers) -> Result<(), Failure> {
        let Text { is_json_list, lines, body } = match self {
            Self::Json(scanner) => return scanner.feed(&bytes),
            Self::Text(text) => &mut **text,
        };
        if *is_json_list {
            bytes.retain(|byte| *byte != b'[');
            for byte in bytes.iter_mut().filter(|byte| b",]".contains(byte)) {
                *byte = b'\x0c';
            }
        }
        lines.feed(&bytes, |number, line| body.take(number, line, answers))
    }
}

impl Body {
    fn take(&mut self, number: u64, line: &str, answers: &Answers) -> Result<(), Failure> {
        if let Some(rows) = &mut self.rows {
            return rows.take(number, line);
        }
        self.head.push(Line { number, text: line.to_owned() });
        self.head_bytes += line.len();
        if self.head.len() >= HEAD.0 || self.head_bytes >= HEAD.1 {
            self.rows = Some(begin(std::mem::take(&mut self.head), answers)?);
        }
        Ok(())
    }

    /// `last` is a last line without an end.
    fn finish(mut self, mut last: Option<Line>, answers: &Answers) -> Result<Capture, Failure> {
        // With hardly a row before it, the last line is needed to see the layout at all.
        if self.rows.is_none() && self.head.len() < 4 {
            self.head.extend(last.take());
        }
        let mut rows = self.rows.map_or_else(|| begin(self.head, answers), Ok)?;
        if let Some(line) = last {
            rows.take_last(line.number, &line.text)?;
        }
        rows.finish(answers[Doubt::Values as usize].is_some())
    }
}

fn begin(mut head: Vec<Line>, answers: &Answers) -> Result<Rows, Failure> {
    if head.is_empty() {
        return Err(msg!("capture-no-times").into());
    }
    if let Some(list) = list_on_one_line(&head) {
        head = list;
    }
    let layout = Layout::of(&head, answers)?;
    let body = &head[layout.first_row..];
    let mut rows = Rows::new(layout);
    for line in body {
        rows.take(line.number, &line.text)?;
    }
    Ok(rows)
}

/// If the last line alone has numbers, and no words stand between them: its label, then a line for each.
fn list_on_one_line(head: &[Line]) -> Option<Vec<Line>> {
    let (last, above) = head.split_last()?;
    let loose = Splitting::Numbers { decimal_comma: false };
    if above.iter().any(|line| loose.cells(&line.text).next().is_some()) {
        return None;
    }
    // A browser's console puts the length before the bracket.
    let list = last.text.rsplit('[').next()?;
    let has_other_mark = list.contains([';', '\t']) || list.trim().contains(' ');
    let splitting = Splitting::Numbers {
        decimal_comma: has_other_mark
            && !list.contains('.')
            && list.split([';', '\t', ' ']).all(|part| part.trim_matches(',').matches(',').count() < 2),
    };
    let cells: Vec<&str> = splitting.cells(list).collect();
    let start = cells.first()?.as_ptr() as usize - last.text.as_ptr() as usize;
    let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
    let has_words = letters(&last.text[start..]) > cells.iter().map(|cell| letters(cell)).sum();
    let is_under_titles = above.last().is_some_and(|line| line.text.contains([',', ';', '\t', '|']));
    if cells.len() < 3 || has_words || is_under_titles {
        return None;
    }
    let label =
        Some(&last.text[..start]).filter(|label| letters(label) > 0 && loose.cells(label).next().is_none());
    let heading = label.or(above.last().map(|line| line.text.as_str()));
    Some(
        heading
            .into_iter()
            .chain(cells)
            .map(|text| Line { number: last.number, text: text.to_owned() })
            .collect(),
    )
}
