//! Switches to the language that is wanted, once its words and fonts have come.

use super::{Document, Library, Platform, Retry};
use crate::text::{Language, Texts, decode};

pub struct Languages {
    pub(super) texts: Texts,
    system: &'static str,
    /// A language that waits for its fonts.
    next: Option<Texts>,
}

impl Languages {
    /// `preferred` is as [`Platform::languages`] gives it.
    pub(super) fn new(preferred: &str) -> Self {
        Self { texts: Texts::english(), system: Language::preferred(preferred), next: None }
    }

    pub fn wanted(&self, document: &Document) -> &'static str {
        document.show().lang.unwrap_or(self.system)
    }

    pub(super) fn follow(
        &mut self,
        document: &mut Document,
        library: &mut Library,
        context: &egui::Context,
        platform: &mut dyn Platform,
    ) {
        let wanted = self.wanted(document);
        self.next.take_if(|texts| texts.language != wanted);
        if self.texts.language != wanted && self.next.is_none() {
            self.load(wanted, document, library, platform);
        }
        for problem in library.load_fonts(context, platform) {
            document.notices.problems.push(problem);
            document.notices.retry = Some(Retry::Fonts);
        }
        if library.has_fonts()
            && let Some(texts) = self.next.take()
        {
            platform.show_language(texts.language);
            self.texts = texts;
        }
    }

    fn load(
        &mut self,
        code: &'static str,
        document: &mut Document,
        library: &mut Library,
        platform: &mut dyn Platform,
    ) {
        match Language::file(code).map_or(Some(Ok(Vec::new())), |path| library.take(&path, platform)) {
            None => {}
            Some(Ok(bytes)) => {
                let translation = decode(&bytes).text;
                library.want_letters(&translation);
                self.next = Some(Texts::new(code, translation));
            }
            Some(Err(problem)) => {
                document.notices.complain(vec![problem]);
                document.notices.retry = Some(Retry::Language(code));
                if let Some(asked) = &mut document.show_mut().lang {
                    *asked = self.texts.language;
                }
                self.system = self.texts.language;
            }
        }
    }
}
