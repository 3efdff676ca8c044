//! Files that the user brings. A lesson opens, and anything else is read as frame times.

use super::course::{OPENED_KEY, first_mistakes};
use super::{App, Platform};
use crate::capture::{self, Answers, Capture, Failure, Question, Reader};
use crate::lesson::{self, Lesson};
use crate::param::{FrameTimes, Value};
use crate::setup::OPENED_LESSON;
use crate::text::{Message, decode, excerpt, msg};
use crate::view::parts::{CaptureSheet, Intake, Outline};
use crate::view::{Capturing, Overlay};

const RECORDING_SECONDS: f64 = 4.0;
/// The stretch first offered has the worst frame this far in, as a share of its length.
const LEAD_IN: f64 = 0.15;

#[derive(Default)]
pub struct Incoming {
    name: String,
    size: u64,
    /// The whole of what was pasted or recorded. A file stays with the platform.
    text: Option<String>,
    answers: Answers,
    state: State,
}

enum State {
    Idle(Option<Message>),
    /// Its first piece will show what it is.
    Opening,
    Reading(Box<Reader>),
    /// Since this time on the real clock.
    Recording(f64),
    Asking(Question),
    Read(Box<Read>),
}

struct Read {
    capture: Capture,
    stream: usize,
    outline: Outline,
    from: f64,
    lists_streams: bool,
    is_in_use: bool,
}

impl Default for State {
    fn default() -> Self {
        Self::Idle(None)
    }
}

impl Incoming {
    pub fn is_recording(&self) -> bool {
        matches!(self.state, State::Recording(_))
    }
}

impl App {
    pub(super) fn offered(&mut self, name: String, size: u64, platform: &mut dyn Platform) {
        self.library.want_letters(&name);
        self.incoming = Incoming { name: excerpt(&name), size, state: State::Opening, ..Incoming::default() };
        if name.to_lowercase().ends_with(".toml") && size > lesson::LARGEST_FILE_BYTES as u64 {
            self.incoming.state = State::Idle(None);
            self.complain(vec![lesson::too_large()], platform);
        } else if size > capture::LARGEST_FILE_BYTES {
            self.conclude_reading(Err(capture::too_large().into()));
        } else {
            self.ask_for_piece(0, platform);
        }
    }

    /// Text that was pasted or recorded.
    pub(super) fn given(&mut self, name: Message, text: String, platform: &mut dyn Platform) {
        self.incoming = Incoming {
            name: self.texts.get(&name),
            size: text.len() as u64,
            text: Some(text),
            state: State::Opening,
            ..Incoming::default()
        };
        self.ask_for_piece(0, platform);
    }

    fn ask_for_piece(&mut self, from: u64, platform: &mut dyn Platform) {
        match &self.incoming.text {
            Some(text) => self.take_piece(Ok(text.as_bytes()[from as usize..].to_vec()), platform),
            None => {
                platform.read_offered(from);
                self.has_asked = true;
            }
        }
    }

    pub(super) fn take_piece(&mut self, piece: Result<Vec<u8>, String>, platform: &mut dyn Platform) {
        let bytes = match piece {
            Ok(bytes) => bytes,
            Err(why) => {
                return self.conclude_reading(Err(msg!(
                    "file-unreadable",
                    name = self.incoming.name.clone(),
                    why = why
                )
                .into()));
            }
        };
        let mut reader = match std::mem::take(&mut self.incoming.state) {
            State::Opening if self.is_lesson(&bytes) => return self.take_lesson(&bytes, platform),
            State::Opening => {
                self.focus.overlay = Some(Overlay::Capture);
                Box::new(Reader::new(self.incoming.answers.clone()))
            }
            State::Reading(reader) => reader,
            other => return self.incoming.state = other,
        };
        if bytes.is_empty() {
            self.conclude_reading(reader.finish());
        } else if let Err(failure) = reader.feed(&bytes) {
            self.conclude_reading(Err(failure));
        } else {
            let from = reader.bytes_read();
            self.incoming.state = State::Reading(reader);
            self.ask_for_piece(from, platform);
        }
    }

    /// Notepad likes to add `.txt`, so the name alone does not tell.
    fn is_lesson(&self, start: &[u8]) -> bool {
        let start = &start[..start.len().min(8192)];
        self.incoming.name.to_lowercase().ends_with(".toml")
            || decode(start).text.to_lowercase().contains("[[step]]")
    }

    /// A piece is larger than the largest lesson, so `bytes` are all of one that is within the limit.
    fn take_lesson(&mut self, bytes: &[u8], platform: &mut dyn Platform) {
        let name = &self.incoming.name;
        let text = lesson::text_of(bytes).map_err(|problem| vec![problem]);
        self.focus.overlay = None;
        match text.and_then(|text| {
            Lesson::read(&text).map(|_| text).map_err(|mistakes| first_mistakes(name, &mistakes))
        }) {
            Ok(text) => {
                platform.remember(OPENED_KEY, &text);
                self.opened_lesson = Some(text);
                self.open_lesson(OPENED_LESSON);
            }
            Err(problems) => self.complain(problems, platform),
        }
    }

    fn conclude_reading(&mut self, result: Result<Capture, Failure>) {
        self.focus.overlay = Some(Overlay::Capture);
        self.incoming.state = match result {
            Ok(capture) => {
                capture
                    .streams
                    .iter()
                    .map(|stream| &stream.process)
                    .chain([&capture.column])
                    .for_each(|words| self.library.want_letters(words));
                self.read_state(capture, 0)
            }
            Err(Failure::Asks(question)) => State::Asking(question),
            Err(Failure::Refused(why)) => {
                State::Idle(Some(msg!("labelled", label = self.incoming.name.clone(), words = why)))
            }
        };
    }

    fn read_state(&self, capture: Capture, stream: usize) -> State {
        let (outline, length) =
            (Outline::of(&capture.streams[stream]), self.link.setup.values.number("duration"));
        let from = (outline.figures.worst_at - LEAD_IN * length).min(outline.total - length).max(0.0);
        State::Read(Box::new(Read { capture, stream, outline, from, lists_streams: false, is_in_use: false }))
    }

    pub(super) fn capture(&mut self, capturing: Capturing, platform: &mut dyn Platform) {
        match (capturing, &mut self.incoming.state) {
            (Capturing::Paste, _) => platform.paste(),
            (Capturing::Record, state) => {
                *state = State::Recording(platform.seconds());
                platform.record_frames(RECORDING_SECONDS);
            }
            (Capturing::Drop, _) => {
                self.link.setup.values.set("frames", Value::Frames(FrameTimes::default()));
                self.replay_changed();
            }
            (Capturing::Answer(answer), State::Asking(question)) => {
                self.incoming.answers[question.doubt as usize] = Some(answer);
                self.incoming.state = State::Opening;
                self.ask_for_piece(0, platform);
            }
            (Capturing::ListStreams, State::Read(read)) => read.lists_streams = true,
            (Capturing::From(from), State::Read(read)) => read.from = from,
            (Capturing::ChooseStream(index), state) => {
                self.incoming.state = match std::mem::take(state) {
                    State::Read(read) => self.read_state(read.capture, index),
                    other => other,
                }
            }
            (Capturing::Run, State::Read(read)) => {
                read.is_in_use = true;
                self.link.setup.drive_by(read.stretch(self.link.setup.values.number("duration")));
                self.link.show.lesson = None;
                self.replay_changed();
            }
            _ => {}
        }
    }

    fn replay_changed(&mut self) {
        self.focus.overlay = None;
        self.setup_changed();
        self.playback.seek(0.0);
        self.play();
    }

    /// A longer or shorter run takes more or less of the capture that drives it.
    pub(super) fn fit_stretch(&mut self) {
        let values = &mut self.link.setup.values;
        if let State::Read(read) = &self.incoming.state
            && read.is_in_use
            && values.frames().is_some()
        {
            values.set("frames", Value::Frames(read.stretch(values.number("duration"))));
        }
    }

    /// The frames are no longer those of the capture that was read.
    pub(super) fn forget_stretch(&mut self) {
        if let State::Read(read) = &mut self.incoming.state {
            read.is_in_use = false;
        }
    }

    pub(super) fn refuse_paste(&mut self) {
        self.incoming.state = State::Idle(Some(msg!("capture-paste-blocked")));
    }

    pub(super) fn capture_sheet(&self) -> CaptureSheet<'_> {
        let Incoming { name, size, state, .. } = &self.incoming;
        let intake = match state {
            State::Idle(trouble) => Intake::Idle(trouble.as_ref()),
            State::Opening => Intake::Reading(0.0),
            State::Reading(reader) => Intake::Reading(reader.bytes_read() as f64 / *size as f64),
            State::Recording(since) => Intake::Recording((self.real_seconds - since) / RECORDING_SECONDS),
            State::Asking(question) => Intake::Asking(question),
            State::Read(read) if read.lists_streams => Intake::Streams(&read.capture),
            State::Read(read) => Intake::Read {
                name,
                capture: &read.capture,
                stream: read.stream,
                outline: &read.outline,
                from: read.from,
            },
        };
        CaptureSheet { intake, values: &self.link.setup.values }
    }

    /// Closing the sheet stops the work, and drops a question that was not answered.
    pub(super) fn close_capture(&mut self) {
        if !matches!(self.incoming.state, State::Read(_)) {
            self.incoming = Incoming::default();
        }
    }
}

impl Read {
    fn stretch(&self, length: f64) -> FrameTimes {
        self.capture.streams[self.stream].times.stretch(self.from, length)
    }
}
