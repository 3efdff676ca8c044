//! The languages on offer, and the files that each needs.

pub struct Language {
    /// Its value of the key `lang`. Its messages are in `assets/i18n/CODE.ftl`.
    pub code: &'static str,
    /// In the language itself. The base fonts must have these letters.
    pub name: &'static str,
}

/// The first is built in, and stands in for any message that another lacks.
pub const LANGUAGES: [Language; 6] = [
    Language { code: "en", name: "English" },
    Language { code: "de", name: "Deutsch" },
    Language { code: "hu", name: "Magyar" },
    Language { code: "pl", name: "Polski" },
    Language { code: "ru", name: "Русский" },
    Language { code: "ja", name: "日本語" },
];

impl Language {
    /// Takes `de`, `de-AT` and `de_AT.UTF-8` alike.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let code = tag.trim().split(['-', '_', '.']).next()?;
        LANGUAGES.iter().find(|known| known.code.eq_ignore_ascii_case(code))
    }

    /// The first on offer among a user's tags, which have commas between them.
    pub fn preferred(tags: &str) -> &'static str {
        tags.split(',').find_map(Self::find).unwrap_or(&LANGUAGES[0]).code
    }

    /// `None` for the one that is built in.
    pub fn file(code: &str) -> Option<String> {
        (code != LANGUAGES[0].code).then(|| format!("assets/i18n/{code}.ftl"))
    }
}
