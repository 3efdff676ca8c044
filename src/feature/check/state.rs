//! Asks the checker about the document's script, and keeps its answer.

use super::{Action, CheckView};
use crate::rule::{self, Tone};
use crate::script::{Options, Report};
use crate::session::{Direction, Document, Edit, Platform, Session, Submission};
use crate::setup::Script;
use crate::text::{Message, decode};
use crate::view::Mark;

/// A longer motion is played faster.
const LONGEST_PLAY_SECONDS: f64 = 4.0;
/// A longer script is not coloured, or each keystroke would take long.
const LONGEST_COLOURED_BYTES: usize = 32 * 1024;

#[derive(Default)]
pub struct Check {
    /// The script and the language of the last submission.
    asked: Option<(Script, &'static str)>,
    number: u32,
    /// While the checker works, the last one holds its place on screen, so that typing shifts nothing.
    answer: Option<Result<Box<Report>, Message>>,
    is_waiting: bool,
    marks: Vec<Mark>,
    /// The path of an example that is on its way.
    example: Option<String>,
    /// When the motion began, on the real clock.
    started: f64,
    /// How much of it has been played, from 0 to 1.
    share: f64,
}

impl Check {
    #[inline(never)]
    pub fn apply(&mut self, action: Action, document: &mut Document) {
        let mut script = document.script().clone();
        let (edit, outcome) = match action {
            Action::Type(text) => {
                self.example = None;
                // A paste or a cut is undone apart from the typing around it.
                let is_keystroke = text.len().abs_diff(script.text.len()) < 20;
                // The choice was made for the script that this one replaces.
                if !is_keystroke && text.lines().next() != script.text.lines().next() {
                    script.engine = None;
                }
                (if is_keystroke { Edit::Repeated("script") } else { Edit::Single }, script.set_text(&text))
            }
            Action::ReadAs(engine) => {
                script.engine = engine;
                (Edit::Single, Ok(()))
            }
            Action::Assume(name, typed) => (Edit::Single, script.assume(&name, &typed)),
            Action::ApplyFix(index) => {
                let cause = self.report_on(&script).and_then(|report| report.causes.get(index));
                let Some(fix) = cause.and_then(|cause| cause.fix.as_ref()) else { return };
                (Edit::Single, script.set_text(&fix.script))
            }
            Action::OpenExample(file) => return self.example = Some(format!("assets/scripts/{file}")),
            Action::Replay => return self.started = document.seconds,
            Action::Retry => return self.asked = None,
        };
        match outcome {
            Ok(()) => document.edit_script(edit, script),
            Err(problem) => document.notices.problems = vec![problem],
        }
    }

    /// To be called in each frame while the door is open.
    pub fn advance(&mut self, session: &mut Session, platform: &mut dyn Platform) {
        if let Some(file) = self.example.as_ref().and_then(|path| session.library.take(path, platform)) {
            self.example = None;
            let mut script = Script::default();
            match file.and_then(|bytes| script.set_text(&decode(&bytes).text)) {
                Ok(()) => session.document.edit_script(Edit::Single, script),
                Err(problem) => session.document.notices.problems = vec![problem],
            }
        }
        self.follow(session.document.script().clone(), session, platform);
    }

    /// Has `script` checked, and plays its motion.
    #[inline(never)]
    pub fn follow(&mut self, script: Script, session: &mut Session, platform: &mut dyn Platform) {
        let subject = (script, session.texts().language);
        if self.asked.as_ref() != Some(&subject) {
            let script = &subject.0;
            session.library.want_letters(&script.text);
            self.number += 1;
            self.is_waiting = !script.text.trim().is_empty();
            if self.is_waiting {
                let options = Options { engine: script.engine, values: script.values(), skips_motion: false };
                let text = script.text.to_string();
                platform.diagnose(Submission::new(self.number, text, options, session.texts()));
            } else {
                self.answer = None;
                platform.prepare_checker();
            }
            self.marks = marks(&script.text, &[]);
            self.asked = Some(subject);
        }
        let duration = self.report().and_then(|report| report.motion.as_ref()).map(|motion| motion.duration);
        self.share = match duration {
            Some(duration) if !platform.surroundings().reduces_motion => {
                ((session.document.seconds - self.started) / duration.min(LONGEST_PLAY_SECONDS)).min(1.0)
            }
            _ => 1.0,
        };
    }

    /// An answer to any but the last submission is dropped.
    pub fn receive(&mut self, number: u32, answer: Result<Box<Report>, Message>, seconds: f64) {
        let Some((script, _)) = self.asked.as_ref().filter(|_| number == self.number) else { return };
        if let Ok(report) = &answer {
            self.marks = marks(&script.text, &report.left_out);
            // Typing that changes no motion does not play it again.
            let old = self.answer.as_ref().and_then(|old| old.as_ref().ok()?.motion.as_ref());
            if old.map(|old| &old.frames.slow) != report.motion.as_ref().map(|new| &new.frames.slow) {
                self.started = seconds;
            }
        }
        self.answer = Some(answer);
        self.is_waiting = false;
    }

    /// Only one for the last submission.
    fn report(&self) -> Option<&Report> {
        self.answer.as_ref().filter(|_| !self.is_waiting)?.as_deref().ok()
    }

    pub fn report_on(&self, script: &Script) -> Option<&Report> {
        self.report().filter(|_| self.asked.as_ref().is_some_and(|(asked, _)| asked == script))
    }

    /// For a lesson, where the student is to find the cause and the fix.
    pub fn exercise<'a>(&'a self, script: &'a Script, document: &'a Document) -> CheckView<'a> {
        CheckView { text: &script.text, is_exercise: true, ..self.view(document, false) }
    }

    pub fn is_playing(&self) -> bool {
        self.share < 1.0
    }

    pub fn view<'a>(&'a self, document: &'a Document, has_guide: bool) -> CheckView<'a> {
        CheckView {
            text: &document.script().text,
            marks: &self.marks,
            report: self.answer.as_ref().and_then(|answer| answer.as_deref().ok()),
            failure: self.answer.as_ref().and_then(|answer| answer.as_ref().err()),
            is_waiting: self.is_waiting,
            share: self.share as f32,
            has_guide,
            is_exercise: false,
            can_undo: document.can_travel(Direction::Undo),
        }
    }
}

/// Lines that were left out look like comments.
fn marks(text: &str, left_out: &[usize]) -> Vec<Mark> {
    let mut tones = vec![None; text.len()];
    if text.len() <= LONGEST_COLOURED_BYTES {
        for (span, tone) in rule::tones(text) {
            tones[span].fill(Some(tone));
        }
    }
    let mut starts = vec![0];
    for line in text.split_inclusive('\n') {
        let start = starts[starts.len() - 1];
        // A comment of Python or GDScript, and not a colour such as `#fff`.
        if let Some(hash) = line.find("# ").or(line.find('#').filter(|at| line[..*at].trim().is_empty())) {
            tones[start + hash..start + line.len()].fill(Some(Tone::Comment));
        }
        starts.push(start + line.len());
    }
    for line in left_out.iter().filter(|line| (1..starts.len()).contains(line)) {
        tones[starts[line - 1]..starts[*line]].fill(Some(Tone::Comment));
    }
    let (mut marks, mut rest) = (Vec::new(), text);
    for stretch in tones.chunk_by(PartialEq::eq) {
        let text;
        (text, rest) = rest.split_at(stretch.len());
        marks.push(Mark { text: text.to_owned(), tone: stretch[0], underlined: false });
    }
    marks
}
