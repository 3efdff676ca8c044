//! What a student's clicks do to a lesson, and where the answers are kept.

use super::course::{Course, progress_key};
use super::{App, Platform};
use crate::lesson::Progress;
use crate::setup::LESSONS;
use crate::view::Study;

const LONGEST_NAME: usize = 80;

impl App {
    pub(super) fn study(&mut self, study: Study, platform: &mut dyn Platform) {
        if let Study::Open(id) = study {
            return self.open_lesson(id);
        }
        let Some(Course { lesson, progress, drafts, page: Some(page), .. }) = &mut self.course else {
            return;
        };
        match study {
            Study::Open(_) => {}
            Study::Turn(index) => self.link.show.page = Some(index + 1),
            Study::Answer(answer) => {
                (page.answer, page.complaint) = (answer.chars().take(LONGEST_NAME).collect(), None)
            }
            Study::Commit => self.commit(platform),
            Study::ShowSolution => self.show_solution(platform),
            Study::Sign(name) => {
                progress.student =
                    name.trim().chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
                self.library.want_letters(&progress.student);
                self.store_progress(platform);
            }
            Study::CopySummary => platform.copy("", &progress.summary(lesson, &self.texts)),
            // The mark tells Notepad that it is UTF-8.
            Study::SaveSummary => platform.save(
                "timestep-lab-answers.txt",
                format!("\u{feff}{}", progress.summary(lesson, &self.texts)).as_bytes(),
            ),
            Study::StartAgain => {
                progress.start_again();
                drafts.clear();
                self.link.show.page = Some(1);
                self.store_progress(platform);
            }
            Study::Leave => self.link.show.lesson = None,
        }
    }

    pub(super) fn open_lesson(&mut self, source: &str) {
        if self.course.take().is_none() {
            self.rules_left.insert(self.link.setup.topic(), self.link.setup.rules.clone());
        }
        (self.link.show.lesson, self.link.show.page) = (Some(source.to_owned()), None);
        self.notices.clear();
    }

    fn commit(&mut self, platform: &mut dyn Platform) {
        let Some(page) =
            self.course.as_mut().and_then(|course| course.page.as_mut()).filter(|page| page.judged.is_none())
        else {
            return;
        };
        match page.posed.as_ref().map(|posed| posed.judge(&page.answer, &self.texts)) {
            Some(Ok(judged)) => {
                page.judged = Some(judged.clone());
                self.note_answer(judged.is_right, judged.said, platform);
                self.play();
                if platform.surroundings().reduces_motion {
                    self.playback.seek(self.link.setup.values.number("duration"));
                }
            }
            other => page.complaint = other.and_then(Result::err),
        }
    }

    /// The student's own code stays within reach of Undo.
    fn show_solution(&mut self, platform: &mut dyn Platform) {
        let Some((step, solution)) =
            self.lesson_step().and_then(|step| Some((step, step.solution()?.clone())))
        else {
            return;
        };
        let (said, edit) = (step.changes_in(&self.link.setup), step.edit);
        self.note_answer(false, said, platform);
        self.link.setup.values = solution.values;
        if let Some((lane, cure)) = edit.and_then(|lane| Some((lane, solution.rules.get(lane.id)?))) {
            if self.editing.as_ref().is_none_or(|editing| editing.lane != lane) {
                self.begin_editing(lane);
            }
            self.replace_rule(Some(cure.clone()));
        }
        self.link.setup.rules = solution.rules;
        self.setup_changed();
    }

    /// This visit's answers count even where nothing can be stored.
    pub(super) fn stored_progress(&self, key: &str, platform: &dyn Platform) -> Progress {
        self.progress
            .get(key)
            .cloned()
            .or_else(|| platform.recall(key).map(|stored| Progress::read(&stored)))
            .unwrap_or_default()
    }

    pub(super) fn store_progress(&mut self, platform: &mut dyn Platform) {
        if let Some(Course { key, progress, .. }) = &self.course {
            platform.remember(key, &progress.write());
            self.progress.insert(key.clone(), progress.clone());
        }
    }

    pub(super) fn finished_lessons(&self, platform: &dyn Platform) -> Vec<&'static str> {
        LESSONS
            .iter()
            .copied()
            .filter(|id| self.stored_progress(&progress_key(id), platform).is_finished)
            .collect()
    }
}
