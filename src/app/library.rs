//! Files that come only when needed: translations, lessons and fonts.

use super::{App, Platform};
use crate::lesson::LARGEST_FILE_BYTES;
use crate::text::{Language, Message, Texts, decode, excerpt, msg};
use crate::view::{add_font, font_files};
use std::collections::BTreeMap;

/// Well above the largest font.
const LARGEST_ASSET_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Library {
    /// `None` while it is on its way.
    files: BTreeMap<String, Option<Result<Vec<u8>, String>>>,
    /// Each font file that some text needs, and whether it has been dealt with.
    fonts: BTreeMap<&'static str, bool>,
    /// A language that waits for its fonts.
    next_texts: Option<Texts>,
    /// Whether a font was added in this frame, and so cannot be used yet.
    has_new_font: bool,
    /// Whether the platform has been asked for something in this frame, and may have it by the next.
    has_asked: bool,
}

impl Library {
    pub fn receive(&mut self, path: String, file: Result<Vec<u8>, String>) {
        self.files.insert(path, Some(file));
    }

    /// Asks for it if need be. `None` until it has come.
    pub fn get(&mut self, path: &str, platform: &mut dyn Platform) -> Option<Result<Vec<u8>, Message>> {
        let file = self.files.entry(path.to_owned()).or_insert_with(|| {
            platform.fetch(
                path,
                if path.starts_with("assets/") { LARGEST_ASSET_BYTES } else { LARGEST_FILE_BYTES },
            );
            self.has_asked = true;
            None
        });
        Some(file.clone()?.map_err(|why| msg!("file-unreadable", name = excerpt(path), why = why)))
    }

    /// So that the next try asks again.
    pub fn forget(&mut self, path: &str) {
        self.files.remove(path);
    }

    pub fn want_letters(&mut self, text: &str) {
        font_files(text).into_iter().for_each(|file| _ = self.fonts.entry(file).or_default());
    }

    pub fn has_fonts(&self) -> bool {
        !self.has_new_font && self.fonts.values().all(|is_done| *is_done)
    }

    /// Whether another frame has something to do, without any event.
    pub fn is_busy(&self) -> bool {
        self.has_asked
            || self.has_new_font
            || self.fonts.iter().any(|(file, is_done)| !is_done && !self.files.contains_key(*file))
    }
}

impl App {
    pub(super) fn wanted_language(&self) -> &'static str {
        self.link.show.lang.unwrap_or(self.system_language)
    }

    pub(super) fn follow_language(&mut self, context: &egui::Context, platform: &mut dyn Platform) {
        (self.library.has_new_font, self.library.has_asked) = (false, false);
        let wanted = self.wanted_language();
        self.library.next_texts.take_if(|texts| texts.language != wanted);
        if self.texts.language != wanted && self.library.next_texts.is_none() {
            self.load_language(wanted, platform);
        }
        self.load_fonts(context, platform);
        if self.library.has_fonts()
            && let Some(texts) = self.library.next_texts.take()
        {
            platform.show_language(texts.language);
            (self.texts, self.told.summary) = (texts, None);
        }
    }

    fn load_language(&mut self, code: &'static str, platform: &mut dyn Platform) {
        let path = Language::file(code);
        match path.as_ref().map_or(Some(Ok(Vec::new())), |path| self.library.get(path, platform)) {
            None => return,
            Some(Ok(bytes)) => {
                let translation = decode(&bytes).text;
                self.library.want_letters(&translation);
                self.library.next_texts = Some(Texts::new(code, translation));
            }
            Some(Err(problem)) => {
                self.complain(vec![problem], platform);
                self.link.show.lang = self.link.show.lang.map(|_| self.texts.language);
                self.system_language = self.texts.language;
            }
        }
        path.inspect(|path| self.library.forget(path));
    }

    fn load_fonts(&mut self, context: &egui::Context, platform: &mut dyn Platform) {
        let wanted: Vec<_> =
            self.library.fonts.iter().filter(|(_, is_done)| !**is_done).map(|(file, _)| *file).collect();
        for file in wanted {
            let Some(bytes) = self.library.get(file, platform) else { continue };
            self.library.forget(file);
            self.library.fonts.insert(file, true);
            self.library.has_new_font = true;
            match bytes.map(|bytes| add_font(context, file, bytes)) {
                Ok(true) => {}
                Ok(false) => self.notices.push(msg!("font-unreadable", name = file)),
                Err(problem) => self.notices.push(problem),
            }
        }
    }
}
