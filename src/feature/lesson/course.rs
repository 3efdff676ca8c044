//! A lesson that has been loaded, with the student's progress.

use super::review::Review;
use super::store::Store;
use crate::lesson::{self, Lesson, Mistake, Progress};
use crate::session::{Platform, Session};
use crate::setup::{LessonSource, lesson_title};
use crate::text::{Message, Texts, decode, excerpt, msg};

/// More would only bury the first. `timestep-lab check` lists all.
const MOST_MISTAKES: usize = 5;

pub struct Course {
    pub source: LessonSource,
    /// What a message calls its file.
    pub name: String,
    /// `None` once that is done. The built-in lessons are checked by the tests.
    pub review: Option<Review>,
    pub language: &'static str,
    pub lesson: Lesson,
    /// What its progress is stored under.
    pub key: String,
    pub progress: Progress,
}

pub fn first_mistakes(name: &str, mistakes: &[Mistake]) -> Vec<Message> {
    mistakes.iter().take(MOST_MISTAKES).map(|mistake| mistake.in_file(&excerpt(name))).collect()
}

impl Course {
    /// `None` while its files are on their way.
    pub fn load(
        source: &LessonSource,
        store: &mut Store,
        session: &mut Session,
        platform: &mut dyn Platform,
    ) -> Option<Result<Self, Vec<Message>>> {
        let language = session.languages.wanted(&session.document);
        let library = &mut session.library;
        let mut translation = None;
        let text = match source {
            LessonSource::BuiltIn(id) => {
                let (path, words) = lesson::files_of(id, language);
                let has_words = words.as_ref().is_none_or(|words| library.request(words, platform));
                if !(library.request(&path, platform) && has_words) {
                    return None;
                }
                translation = words.and_then(|words| library.take(&words, platform)?.ok());
                library.take(&path, platform)?.and_then(|bytes| lesson::text_of(&bytes))
            }
            LessonSource::Path(path) => {
                library.take(path, platform)?.and_then(|bytes| lesson::text_of(&bytes))
            }
            LessonSource::Text(text) => lesson::text_of(text.as_bytes()),
            LessonSource::Stored(hash) => store.file(Some(*hash), platform).ok_or(msg!("lesson-open-again")),
            LessonSource::LastOpened => store.file(None, platform).ok_or(msg!("lesson-open-again")),
        };
        let text = match text {
            Ok(text) => text,
            Err(problem) => return Some(Err(vec![problem])),
        };
        let name = store.name_of(&text, platform).unwrap_or_else(|| source.name().to_owned());
        let mut lesson = match Lesson::read(&text) {
            Ok(lesson) => lesson,
            Err(mistakes) => return Some(Err(first_mistakes(&name, &mistakes))),
        };
        // Where a translation is missing or at fault, the English words stay.
        if let Some(words) = translation
            && let Ok(mut translated) = Lesson::read(&text)
            && translated.translate(&decode(&words).text).is_ok()
        {
            lesson = translated;
        }
        let key = store.progress_key(source, &text, &lesson, platform);
        let progress = store.progress(&key, &lesson, platform);
        store.try_writing(platform);
        library.want_letters(&text);
        library.want_letters(&progress.student);
        let review = (!matches!(source, LessonSource::BuiltIn(_))).then(Review::default);
        Some(Ok(Self { source: source.clone(), name, review, language, lesson, key, progress }))
    }

    pub fn title(&self, texts: &Texts) -> String {
        match self.source {
            LessonSource::BuiltIn(id) => texts.get(&lesson_title(id)),
            _ => self.lesson.title.clone(),
        }
    }

    /// The index of the page after the last answer.
    pub fn first_open_page(&self) -> usize {
        self.lesson
            .steps
            .iter()
            .rposition(|step| self.progress.of(&step.id).is_some())
            .map_or(0, |last| last + 1)
    }

    pub fn change_progress(
        &mut self,
        store: &mut Store,
        platform: &mut dyn Platform,
        change: impl FnOnce(&mut Progress, &Lesson),
    ) {
        self.progress = store.progress(&self.key, &self.lesson, platform);
        change(&mut self.progress, &self.lesson);
        store.save_progress(&self.key, &self.progress, platform);
    }
}
