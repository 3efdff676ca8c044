//! Taking a lesson. The link says which lesson and page are wanted, and each frame brings the screen in line.

use super::session::Session;
use super::{App, Platform};
use crate::lesson::{self, Facts, Judged, Lesson, Mistake, Posed, Progress, Record, Step};
use crate::setup::{LESSONS, Link, OPENED_LESSON, Part, Show, Staged, lesson_title};
use crate::text::{Message, decode, excerpt, msg};
use crate::view::parts::{LessonPanel, Phase};
use std::collections::BTreeMap;

/// More would only bury the first. `timestep-lab check` lists all.
const MOST_MISTAKES: usize = 5;
pub(super) const OPENED_KEY: &str = "opened-lesson";

pub struct Course {
    /// As the link's key `lesson` has it.
    source: String,
    language: &'static str,
    pub lesson: Lesson,
    /// What its progress is stored under.
    pub key: String,
    pub progress: Progress,
    /// What the student has typed into each step's rule.
    pub drafts: BTreeMap<usize, String>,
    /// `None` until the link's page has been entered.
    pub page: Option<Page>,
}

#[derive(Default)]
pub struct Page {
    pub index: usize,
    /// Runs the step's own setup, whatever the student does to the one on screen.
    own: Session,
    pub posed: Option<Posed>,
    pub answer: String,
    pub complaint: Option<Message>,
    pub judged: Option<Judged>,
    pub has_seen_end: bool,
    /// The number of the run that a task was last checked on, and whether that met the goal.
    checked: Option<(u64, bool)>,
}

pub fn progress_key(name: &str) -> String {
    format!("progress/{name}")
}

pub fn first_mistakes(name: &str, mistakes: &[Mistake]) -> Vec<Message> {
    mistakes.iter().take(MOST_MISTAKES).map(|mistake| mistake.in_file(&excerpt(name))).collect()
}

impl Course {
    /// `None` on the summary.
    pub fn step(&self) -> Option<&Step> {
        self.lesson.steps.get(self.page.as_ref()?.index)
    }
}

impl App {
    pub(super) fn lesson_step(&self) -> Option<&Step> {
        self.course.as_ref()?.step()
    }

    fn page(&self) -> Option<&Page> {
        self.course.as_ref()?.page.as_ref()
    }

    /// Whether the outcome must stay out of sight.
    pub(super) fn is_predicting(&self) -> bool {
        self.lesson_step().is_some_and(Step::is_prediction)
            && self.page().is_some_and(|page| page.judged.is_none())
    }

    pub(super) fn awaits_lesson(&self) -> bool {
        self.link.show.lesson.is_some() && self.page().is_none()
    }

    pub(super) fn is_preparing_step(&self) -> bool {
        self.page().is_some_and(|page| page.own.is_running())
    }

    pub(super) fn follow_lesson(&mut self, platform: &mut dyn Platform) {
        let Some(source) = self.link.show.lesson.clone() else {
            (self.course, self.link.show.page, self.link.show.staged) = (None, None, Staged::default());
            return;
        };
        let language = self.wanted_language();
        if self.course.as_ref().is_none_or(|course| course.source != source || course.language != language) {
            match self.load_course(&source, platform) {
                None => return,
                Some(Ok(course)) => self.course = Some(course),
                Some(Err(problems)) => return self.abandon_lesson(problems, platform),
            }
        }
        let Some(course) =
            self.course.as_ref().filter(|_| self.library.has_fonts() && self.texts.language == language)
        else {
            return;
        };
        let first_open = || {
            course
                .lesson
                .steps
                .iter()
                .rposition(|step| course.progress.of(&step.id).is_some())
                .map_or(0, |last| last + 1)
        };
        let wanted =
            self.link.show.page.map_or_else(first_open, |page| page - 1).min(course.lesson.steps.len());
        if course.page.as_ref().is_none_or(|page| page.index != wanted) {
            self.enter(wanted, platform);
        }
        self.pose(platform);
        self.link.show.staged = self.staging();
    }

    fn abandon_lesson(&mut self, problems: Vec<Message>, platform: &mut dyn Platform) {
        (self.course, self.link.show.lesson, self.link.show.page, self.link.show.staged) =
            (None, None, None, Staged::default());
        self.complain(problems, platform);
    }

    /// `None` while its files are on their way.
    fn load_course(
        &mut self,
        source: &str,
        platform: &mut dyn Platform,
    ) -> Option<Result<Course, Vec<Message>>> {
        let language = self.wanted_language();
        let (path, translation) = if LESSONS.contains(&source) {
            lesson::files_of(source, language)
        } else {
            (source.to_owned(), None)
        };
        let words = translation.as_ref().map(|path| self.library.get(path, platform));
        let file = match source {
            OPENED_LESSON => self
                .opened_lesson
                .clone()
                .or_else(|| platform.recall(OPENED_KEY))
                .map(String::into_bytes)
                .ok_or(msg!("lesson-open-again")),
            _ => self.library.get(&path, platform)?,
        };
        let words = words.map_or(Some(None), |words| words.map(Some))?;
        translation.iter().chain([&path]).for_each(|path| self.library.forget(path));

        let text = match file.and_then(|bytes| lesson::text_of(&bytes)) {
            Ok(text) => text,
            Err(problem) => return Some(Err(vec![problem])),
        };
        let mut lesson = match Lesson::read(&text) {
            Ok(lesson) => lesson,
            Err(mistakes) => return Some(Err(first_mistakes(source, &mistakes))),
        };
        self.library.want_letters(&text);
        let key = progress_key(if LESSONS.contains(&source) { source } else { &lesson.title });
        if LESSONS.contains(&source)
            && let Some(Ok(words)) = words
        {
            // Where a translation is missing or at fault, the English words stay.
            let mut translated = Lesson::read(&text).ok()?;
            lesson = translated.translate(&decode(&words).text).map_or(lesson, |()| translated);
        }
        let (progress, drafts) = match self.course.take().filter(|old| old.key == key) {
            Some(old) => (old.progress, old.drafts),
            None => (self.stored_progress(&key, platform), BTreeMap::new()),
        };
        self.library.want_letters(&progress.student);
        Some(Ok(Course { source: source.to_owned(), language, lesson, key, progress, drafts, page: None }))
    }

    fn enter(&mut self, index: usize, platform: &mut dyn Platform) {
        let Some(course) = &mut self.course else { return };
        let step = &course.lesson.steps[index.min(course.lesson.steps.len() - 1)];
        let mut setup = step.link.setup.clone();
        if let Some(lane) = step.edit {
            // A link to the step, as after a reload, brings the student's code along.
            let linked = self.link.setup.rules.get(lane.id).filter(|_| {
                course.page.is_none()
                    && self.link.show.page == Some(index + 1)
                    && self.link.setup.topic() == setup.topic()
            });
            setup.rules.extend(linked.or(course.drafts.get(&index)).map(|rule| (lane.id, rule.clone())));
        }
        let record = course.progress.of(&step.id);
        let play = (step.is_prediction() && record.is_none()).then_some(false);
        let show = Show {
            lanes: step.link.show.lanes.clone(),
            play,
            at: None,
            page: Some(index + 1),
            ..self.link.show.clone()
        };
        let answer = record.map(|record| record.answer.clone()).unwrap_or_default();
        course.page = Some(Page { index, has_seen_end: record.is_some(), answer, ..Page::default() });
        // Where only one lane has a card, it is the last that is there for its own sake.
        let subject = show.lanes.iter().flatten().copied().rfind(|id| !id.starts_with("exact"));
        (self.sweeping, self.focus.table_is_open, self.focus.group) = (None, false, None);
        let notices = std::mem::take(&mut self.notices);
        self.open(Link { setup, show }, Vec::new(), platform.surroundings());
        (self.notices, self.focus.lane) =
            (notices, self.editing.as_ref().map(|editing| editing.lane.id).or(subject));
    }

    fn pose(&mut self, platform: &mut dyn Platform) {
        let Some(Course { source, lesson, progress, page: Some(page @ Page { posed: None, .. }), .. }) =
            &mut self.course
        else {
            return;
        };
        let Some(step) = lesson.steps.get(page.index) else { return };
        page.own.work(&step.link.setup, false, &|| platform.seconds());
        let posed = match (page.own.run(), page.own.outlook()) {
            (Some(run), _) => step
                .pose(&Facts::of(run, None), &self.texts)
                .map_err(|mistakes| first_mistakes(source, &mistakes)),
            (None, Err(refusal)) => Err(vec![refusal.clone()]),
            (None, Ok(_)) => return,
        };
        match posed {
            Ok(posed) => {
                page.judged =
                    progress.of(&step.id).and_then(|record| posed.judge(&record.answer, &self.texts).ok());
                (page.posed, page.own) = (Some(posed), Session::default());
            }
            Err(problems) => self.abandon_lesson(problems, platform),
        }
    }

    pub(super) fn staging(&self) -> Staged {
        let Some(step) = self.course.as_ref().and_then(|course| course.step().or(course.lesson.steps.last()))
        else {
            return Staged::default();
        };
        let mut hidden = [&step.link.show.hidden[..], &[Part::More.id()]].concat();
        let is_explained = !step.is_prediction()
            || self.page().is_some_and(|page| page.has_seen_end)
            || self.lesson_step().is_none();
        let controls: Vec<_> = step
            .controls
            .iter()
            .map(|param| param.key)
            .filter(|_| is_explained && !self.is_predicting())
            .collect();
        if self.is_predicting() {
            hidden.extend([Part::Graph, Part::Numbers, Part::Verdict, Part::Transport].map(Part::id));
        }
        hidden.extend(controls.is_empty().then_some(Part::Sliders.id()));
        Staged { hidden, controls: Some(controls) }
    }

    /// After the frame's simulating: has the run been seen to its end, and does it meet the task's goal?
    pub(super) fn check_step(&mut self, platform: &mut dyn Platform) {
        let is_settled = !(self.session.is_running() || (self.is_judging() && self.judging.is_running()));
        let Some(Course { lesson, page: Some(page), drafts, .. }) = &mut self.course else { return };
        let Some(step) = lesson.steps.get(page.index) else { return };
        page.has_seen_end |= page.judged.is_some() && self.playback.is_over;
        let number = self.session.run_number();
        if step.solution().is_none()
            || page.posed.is_none()
            || !is_settled
            || page.checked.is_some_and(|(checked, _)| checked == number)
        {
            return;
        }
        let rule = step.edit.and_then(|lane| self.link.setup.rules.get(lane.id));
        drafts.remove(&page.index);
        drafts.extend(rule.map(|rule| (page.index, rule.clone())));
        let run = self.session.run().filter(|run| run.problems.is_empty() && step.allows(&self.link.setup));
        let is_met = run.is_some_and(|run| step.is_met(&Facts::of(run, self.judging.swept())) == Ok(true));
        page.checked = Some((number, is_met));
        if is_met {
            let said = step.changes_in(&self.link.setup);
            self.note_answer(true, said, platform);
        }
    }

    pub(super) fn note_answer(&mut self, is_right: bool, said: String, platform: &mut dyn Platform) {
        let Some(Course { lesson, progress, page: Some(page), .. }) = &mut self.course else { return };
        let (Some(step), Some(posed)) = (lesson.steps.get(page.index), &page.posed) else { return };
        // A point reads the same in every language.
        let answer =
            if self.texts.has_decimal_comma() { page.answer.replace(',', ".") } else { page.answer.clone() };
        progress.note(
            Record { step: step.id.clone(), is_right, answer, asked: posed.prompt.clone(), said },
            lesson,
        );
        self.store_progress(platform);
    }

    pub(super) fn lesson_panel(&self, is_roomy: bool) -> Option<LessonPanel<'_>> {
        let (course, page) = (self.course.as_ref()?, self.page()?);
        let is_answered = |step: &Step| course.progress.of(&step.id).is_some();
        let phase = match (course.step(), &page.posed, &page.judged) {
            (None, ..) => Phase::Summary {
                score: course.progress.score(&course.lesson, &self.texts),
                student: &course.progress.student,
                next: LESSONS.iter().skip_while(|id| **id != course.source).nth(1).copied(),
            },
            (_, None, _) => Phase::Preparing(page.own.outlook().unwrap_or(0.0)),
            (_, Some(posed), Some(judged)) if page.has_seen_end => Phase::Explained { posed, judged },
            (_, Some(posed), Some(judged)) => Phase::Running {
                posed,
                said: &judged.said,
                duration: self.link.setup.values.number("duration"),
            },
            (Some(step), Some(posed), None) if step.is_prediction() => {
                Phase::Predicting { posed, answer: &page.answer, complaint: page.complaint.as_ref() }
            }
            (Some(step), Some(posed), None) if step.solution().is_some() => Phase::Task {
                posed,
                is_met: page
                    .checked
                    .filter(|(number, _)| *number == self.session.run_number())
                    .map(|(_, is_met)| is_met),
                is_settled: is_answered(step),
                strays: !step.allows(&self.link.setup),
            },
            (_, Some(posed), None) => Phase::Told(posed),
        };
        Some(LessonPanel {
            page: page.index,
            marks: course.lesson.steps.iter().map(is_answered).collect(),
            phase,
            is_roomy,
        })
    }

    pub(super) fn lesson_title(&self) -> Option<String> {
        let course = self.course.as_ref().filter(|course| course.page.is_some())?;
        Some(if LESSONS.contains(&&*course.source) {
            self.texts.get(&lesson_title(&course.source))
        } else {
            course.lesson.title.clone()
        })
    }
}
