//! Opening, taking and leaving a lesson. The screen stays as it is until the wanted page can be shown.

use super::course::{Course, first_mistakes};
use super::list::Standing;
use super::page::Page;
use super::store::Store;
use super::{Action, LessonPanel};
use crate::feature::playback::Playback;
use crate::lesson::{self, Lesson, Step};
use crate::rule::LONGEST_SOURCE_BYTES;
use crate::run::keys::DURATION;
use crate::session::{Change, Document, Edit, Platform, Retry, Session, Visit, is_web_page};
use crate::setup::{LessonSource, Link, Show};
use crate::text::{Message, Texts, excerpt, msg};

const LONGEST_TYPED_CHARS: usize = 80;

#[derive(Default)]
pub struct Lessons {
    open: Option<(Course, Page)>,
    wanted: Option<Wanted>,
    store: Store,
    /// Of the built-in lessons. Empty while their list is closed.
    pub standings: Vec<Standing>,
}

struct Wanted {
    link: Link,
    /// Whether it came as an address. Otherwise it is a new place, and only its lesson and page count.
    is_whole: bool,
    /// Once its files have come, while it waits for fonts.
    course: Option<Course>,
}

impl Lessons {
    pub fn want(&mut self, link: Link, is_whole: bool) {
        self.wanted = Some(Wanted { link, is_whole, course: None });
    }

    pub fn wanted(&self) -> Option<&Link> {
        Some(&self.wanted.as_ref()?.link)
    }

    fn go_to(&mut self, source: LessonSource, page: Option<usize>, document: &mut Document) {
        let show = Show { lesson: Some(source), page, ..document.show().clone() };
        self.want(Link { setup: document.setup().clone(), show }, false);
        document.mark_new_place();
    }

    /// A file that the user has picked or dropped.
    pub fn open_file(
        &mut self,
        name: &str,
        bytes: &[u8],
        document: &mut Document,
        platform: &mut dyn Platform,
    ) {
        let text = if is_web_page(bytes) {
            Err(msg!("file-is-page", name = excerpt(name)))
        } else {
            lesson::text_of(bytes)
        };
        document.notices.dismiss();
        match text.map(|text| (Lesson::read(&text), text)) {
            Ok((Ok(lesson), text)) => {
                let source = self.store.keep_file(name, &text, &lesson, platform);
                self.go_to(source, None, document);
            }
            Ok((Err(mistakes), _)) => document.notices.complain(first_mistakes(name, &mistakes)),
            Err(problem) => document.notices.complain(vec![problem]),
        }
    }

    /// Loads and enters the wanted page, and works on its numbers.
    pub fn load(&mut self, session: &mut Session, platform: &mut dyn Platform) {
        let language = session.languages.wanted(&session.document);
        if self.wanted.is_none() && self.open.as_ref().is_some_and(|(course, _)| course.language != language)
        {
            self.want(session.document.link().clone(), true);
        }
        self.load_wanted(language, session, platform);
        let Some((course, page)) = &mut self.open else { return };
        if let Some(review) = &mut course.review
            && let Some(mistakes) = review.work(&course.lesson, session.texts(), &|| platform.seconds())
        {
            session.document.notices.complain(first_mistakes(&course.name, mistakes));
            course.review = None;
        }
        match page.prepare(course, session.texts(), platform) {
            Ok(()) => session.document.show_mut().staged = page.staging(course),
            Err(problems) => {
                self.leave(&mut session.document);
                session.document.notices.complain(problems);
            }
        }
    }

    fn load_wanted(&mut self, language: &str, session: &mut Session, platform: &mut dyn Platform) {
        let Some(wanted) = &mut self.wanted else { return };
        let Some(source) = wanted.link.show.lesson.clone() else { return };
        let is_it = |course: &Course| course.source == source && course.language == language;
        if !wanted.course.as_ref().is_some_and(is_it)
            && !self.open.as_ref().is_some_and(|(open, _)| is_it(open))
        {
            match Course::load(&source, &mut self.store, session, platform) {
                None => return,
                Some(Ok(course)) => wanted.course = Some(course),
                Some(Err(problems)) => return self.give_up(problems, &mut session.document),
            }
        }
        if !session.has_language() {
            return;
        }
        let Some(Wanted { link, is_whole, course }) = self.wanted.take() else { return };
        let Some(mut course) = course.filter(is_it).or_else(|| Some(self.open.take()?.0)) else { return };
        course.progress = self.store.progress(&course.key, &course.lesson, platform);
        let (page, mut visit) = Page::enter(&course, &link, is_whole);
        let document = &mut session.document;
        visit.link.show = visit.link.show.with_preferences_of(document.show());
        visit.link.show.door = link.show.door.filter(|_| is_whole);
        // Those of the link that named the lesson.
        let problems = if is_whole { std::mem::take(&mut document.notices.problems) } else { Vec::new() };
        // A draft that an address takes the place of stays within reach of Undo.
        let draft = page.step(&course).and_then(|step| step.saved_work(&course.progress));
        let wanted = visit.link.setup.clone();
        visit.link.setup = draft.unwrap_or(visit.link.setup);
        document.open(visit);
        document.edit(Edit::Single, |setup| *setup = wanted);
        document.notices.problems = problems;
        self.open = Some((course, page));
    }

    /// The address stays, so that a reload tries again.
    fn give_up(&mut self, problems: Vec<Message>, document: &mut Document) {
        let Some(Wanted { link, .. }) = self.wanted.take() else { return };
        if !document.is_open() {
            let show = Show { lesson: None, page: None, ..document.show().clone() };
            document.open(Visit::new(Link { setup: link.setup.clone(), show }));
        }
        document.keep_address();
        document.notices.complain(problems);
        if let Some(LessonSource::BuiltIn(_) | LessonSource::Path(_)) = link.show.lesson {
            document.notices.retry = Some(Retry::Lesson(Box::new(link)));
        }
    }

    /// For where the user was before. With no such place, the step's setup stays on screen.
    pub fn leave(&mut self, document: &mut Document) {
        if self.open.take().is_none() {
            return;
        }
        let stays = || {
            let show = Show { lanes: document.show().lanes.clone(), ..Show::default() };
            Visit::new(Link { setup: document.setup().clone(), show })
        };
        let mut visit = document.free_visits().next().cloned().unwrap_or_else(stays);
        visit.link.show = visit.link.show.with_preferences_of(document.show());
        document.open(visit);
        document.mark_new_place();
    }

    pub fn follow(&mut self, change: Change, document: &Document, platform: &mut dyn Platform) {
        if change == Change::Opened {
            self.wanted = None;
            self.open.take_if(|_| document.show().lesson.is_none());
        } else if change != Change::None {
            self.save_draft(document, platform);
        }
    }

    fn save_draft(&mut self, document: &Document, platform: &mut dyn Platform) {
        let Some((course, page)) = &mut self.open else { return };
        let Some(step) = page.step(course).filter(|step| step.solution().is_some()) else { return };
        // It could not be read back, and so must not take the last draft's place.
        if document.setup().rules.values().any(|rule| rule.len() > LONGEST_SOURCE_BYTES) {
            return;
        }
        let (id, draft) = (step.id.clone(), Link { setup: document.setup().clone(), show: Show::default() });
        course
            .change_progress(&mut self.store, platform, |progress, _| progress.set_draft(&id, draft.write()));
    }

    /// After the frame's simulating: has the run been seen to its end, and does it meet the task's goal?
    pub fn check(&mut self, session: &mut Session, playback: &Playback, platform: &mut dyn Platform) {
        let Some((course, page)) = &mut self.open else { return };
        page.has_seen_end |= page.feedback.is_some() && playback.is_over;
        session.document.show_mut().staged = page.staging(course);
        if let Some(step) = page.step(course)
            && page.check_task(step, session)
        {
            let said = step.changes_in(session.document.setup());
            self.note_answer(true, said, session.texts(), platform);
        }
    }

    fn note_answer(&mut self, is_right: bool, said: String, texts: &Texts, platform: &mut dyn Platform) {
        let Some((course, page)) = &mut self.open else { return };
        if let Some(record) = page.step(course).and_then(|step| page.record(step, is_right, said, texts)) {
            course.change_progress(&mut self.store, platform, |progress, lesson| {
                // The teacher has changed the question so that the stored answer is none.
                if page.resolved.as_ref().is_some_and(|step| {
                    step.right_answer(texts).is_some()
                        && progress
                            .of(&record.step)
                            .is_some_and(|old| step.judge(&old.answer, texts).is_err())
                }) {
                    progress.forget(&record.step);
                }
                progress.note(record, lesson);
            });
            page.show_recorded_answer(course, texts);
        }
    }

    pub fn follow_list(&mut self, is_open: bool, platform: &dyn Platform) {
        if !is_open {
            self.standings.clear();
        } else if self.standings.is_empty() {
            self.standings = self.store.standings(platform);
        }
    }

    /// For when another tab may have stored something.
    pub fn reload_progress(&mut self, session: &mut Session, platform: &dyn Platform) {
        self.standings.clear();
        if let Some((course, page)) = &mut self.open {
            let old = std::mem::replace(
                &mut course.progress,
                self.store.progress(&course.key, &course.lesson, platform),
            );
            if let Some(step) = page.step(course)
                && let Some(draft) = step.saved_work(&course.progress)
                && old.draft(&step.id) != course.progress.draft(&step.id)
            {
                session.document.edit(Edit::Repeated("another tab"), |setup| *setup = draft);
            }
            session.library.want_letters(&course.progress.student);
            page.show_recorded_answer(course, session.texts());
        }
    }

    pub fn apply(
        &mut self,
        action: Action,
        session: &mut Session,
        playback: &mut Playback,
        platform: &mut dyn Platform,
    ) {
        let document = &mut session.document;
        let shortened =
            |typed: &str| typed.chars().filter(|c| !c.is_control()).take(LONGEST_TYPED_CHARS).collect();
        match (action, &mut self.open) {
            (Action::Open(id), _) => self.go_to(LessonSource::BuiltIn(id), None, document),
            (_, None) => {}
            (Action::Turn(index), Some((course, _))) => {
                let source = course.source.clone();
                self.go_to(source, Some(index + 1), document);
            }
            (Action::Answer(answer), Some((_, page))) => {
                page.answer = shortened(&answer);
                page.complaint = None;
            }
            (Action::Commit, _) => self.commit(session, playback, platform),
            (Action::ShowSolution, _) => self.show_solution(session, platform),
            (Action::Sign(name), Some((course, _))) => {
                session.library.want_letters(&name);
                course.change_progress(&mut self.store, platform, |progress, _| {
                    progress.student = shortened(name.trim())
                });
            }
            (Action::CopySummary, Some((course, _))) => {
                platform.copy("", &course.progress.summary(&course.lesson, session.texts()))
            }
            (Action::SaveSummary, Some((course, _))) => {
                // The mark tells Notepad that it is UTF-8.
                let text = format!("\u{feff}{}", course.progress.summary(&course.lesson, session.texts()));
                platform.save("timestep-lab-answers.txt", text.as_bytes());
            }
            (Action::ConfirmRestart(is_asking), Some((_, page))) => page.confirms_restart = is_asking,
            (Action::Restart, Some((course, _))) => {
                course.change_progress(&mut self.store, platform, |progress, _| progress.start_again());
                let source = course.source.clone();
                self.go_to(source, Some(1), document);
            }
            (Action::Leave, _) => self.leave(document),
        }
    }

    fn commit(&mut self, session: &mut Session, playback: &mut Playback, platform: &mut dyn Platform) {
        let Some((_, page @ Page { feedback: None, .. })) = &mut self.open else { return };
        match page.resolved.as_ref().map(|step| step.judge(&page.answer, session.texts())) {
            Some(Ok(feedback)) => {
                self.note_answer(feedback.is_right, feedback.said, session.texts(), platform);
                playback.play(session.document.show_mut());
                if platform.surroundings().reduces_motion {
                    playback.seek(session.document.setup().values.number(DURATION));
                }
            }
            Some(Err(complaint)) => page.complaint = Some(complaint),
            None => {}
        }
    }

    fn show_solution(&mut self, session: &mut Session, platform: &mut dyn Platform) {
        let Some(step) = self.step() else { return };
        let Some(solution) = step.solution().cloned() else { return };
        if let Some(lane) = step.edit {
            session.document.show_mut().edit(lane);
        }
        let said = step.changes_in(session.document.setup());
        self.note_answer(false, said, session.texts(), platform);
        session.document.edit(Edit::Single, |setup| *setup = solution);
    }

    /// Back to the step's own settings. The student's code stays.
    pub fn reset(&mut self, document: &mut Document, platform: &mut dyn Platform) {
        let mut setup = document.origin().setup.clone();
        if let Some(step) = self.step() {
            setup.rules = document.setup().rules.clone();
            setup = step.adopt(&setup);
        }
        document.reset_to(setup);
        self.save_draft(document, platform);
    }

    /// `None` on the summary too.
    pub fn step(&self) -> Option<&Step> {
        self.open.as_ref().and_then(|(course, page)| page.step(course))
    }

    /// Whether the outcome must stay out of sight.
    pub fn is_predicting(&self) -> bool {
        self.open.as_ref().is_some_and(|(course, page)| page.is_predicting(course))
    }

    pub fn is_preparing(&self) -> bool {
        self.open.as_ref().is_some_and(|(course, page)| page.is_preparing() || course.review.is_some())
    }

    pub fn title(&self, texts: &Texts) -> Option<String> {
        self.open.as_ref().map(|(course, _)| course.title(texts))
    }

    pub fn panel(&self, session: &Session, is_roomy: bool) -> Option<LessonPanel<'_>> {
        let (course, page) = self.open.as_ref()?;
        Some(LessonPanel { is_unsaved: self.store.is_failing, is_roomy, ..page.panel(course, session) })
    }

    #[cfg(test)]
    pub fn open_page(&self) -> (&Course, &Page) {
        let (course, page) = self.open.as_ref().expect("a lesson is open");
        (course, page)
    }
}
