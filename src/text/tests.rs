use super::catalog::ENGLISH;
use super::*;
use crate::testing::{project_file, sources, texts_in};
use std::collections::{BTreeMap, BTreeSet};

fn defined_ids() -> Vec<&'static str> {
    let starts_message = |line: &&str| line.starts_with(|c: char| c.is_ascii_lowercase());
    ENGLISH.lines().filter(starts_message).filter_map(|line| line.split(' ').next()).collect()
}

/// The first argument of each call that opens with `opening`.
fn quoted_after(opening: &str) -> BTreeSet<String> {
    let sources = sources();
    let code = sources
        .iter()
        .map(|(_, text)| text.lines().filter(|line| !line.trim().starts_with("//")).collect::<String>());
    let firsts = |code: String| -> Vec<String> {
        code.split(opening)
            .skip(1)
            .filter_map(|rest| Some(rest.trim_start().strip_prefix('"')?.split('"').next()?.to_owned()))
            .collect()
    };
    code.flat_map(firsts).collect()
}

#[test]
fn the_english_file_parses_and_defines_nothing_twice() {
    assert!(fluent_bundle::FluentResource::try_new(ENGLISH.to_owned()).is_ok());
    let mut seen = BTreeSet::new();
    assert_eq!(defined_ids().into_iter().filter(|id| !seen.insert(*id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_message_in_the_code_is_defined() {
    let (used, defined) = (quoted_after("msg!("), defined_ids());
    assert!(used.len() > 100);
    assert_eq!(
        used.iter().filter(|id| !defined.contains(&id.as_str())).collect::<Vec<_>>(),
        Vec::<&String>::new()
    );
}

#[test]
fn every_message_that_is_defined_has_a_use() {
    let used = quoted_after("msg!(");
    let mut families = quoted_after("Message::named(");
    families.insert("preset".into());
    families.extend(
        crate::scene::SCENES
            .iter()
            .flat_map(|scene| scene.about().params())
            .map(|param| param.key.to_owned()),
    );
    let page = std::fs::read_to_string(project_file("web/src/index.html")).unwrap();
    let has_use = |id: &&str| {
        used.contains(*id)
            || families.iter().any(|family| id.starts_with(&format!("{family}-")))
            || page.contains(&format!("{{{{{id}}}}}"))
    };
    assert_eq!(defined_ids().into_iter().filter(|id| !has_use(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn numbers_have_a_unit_and_few_digits() {
    let shown = |quantity| Texts::english().quantity(quantity).replace('\u{a0}', " ");
    assert_eq!(shown(Unit::Metre.about(1.9375)), "1.94 m");
    assert_eq!(shown(Unit::Second.about(0.25)), "0.25 s");
    assert_eq!(shown(Unit::Metre.fixed(12.625, 2)), "12.63 m");
    assert_eq!(shown(Unit::Fps.about(1000.0)), "1000 FPS");
    assert_eq!(shown(Unit::Metre.fixed(-0.001, 2)), "0.00 m");
    assert_eq!(shown(Unit::Metre.reading(-154.934, 2)), "−154.9 m");
    assert_eq!(shown(Unit::Metre.reading(3.2e9, 2)), "3.2×10⁹ m");
    assert_eq!(shown(Unit::Percent.about(50.0)), "50%");
}

#[test]
fn a_real_difference_is_never_shown_as_zero() {
    let shown = |value| Texts::english().quantity(Unit::None.difference(value, 2));
    assert_eq!([0.0, 0.5, -0.004, 3e-7].map(shown), ["0.00", "+0.50", "−0.004", "+3×10⁻⁷"]);
}

/// Each message's id, with the names of the arguments that it uses.
fn arguments(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut found, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap();
            assert!(found.insert(id, BTreeSet::new()).is_none(), "{id} is there twice");
        }
        let names = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next());
        found.entry(id).or_default().extend(names);
    }
    found
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let mut english = arguments(ENGLISH);
    // `--help` is answered before any `lang` is read.
    english.remove("cli-help");
    for path in LANGUAGES.iter().filter_map(|language| Language::file(language.code)) {
        let source = std::fs::read_to_string(project_file(&path)).unwrap();
        let errors = fluent_bundle::FluentResource::try_new(source.clone()).err().map(|(_, errors)| errors);
        assert!(errors.is_none(), "{path}: {errors:?}");
        let translated = arguments(&source);
        let differing: BTreeSet<_> = english
            .keys()
            .chain(translated.keys())
            .filter(|id| english.get(*id) != translated.get(*id))
            .collect();
        assert!(differing.is_empty(), "{path}: {differing:?}");
    }
}

#[test]
fn the_fonts_have_every_letter_of_every_language_and_lesson() {
    let read = |path: &str| std::fs::read(project_file(path)).unwrap();
    for code in LANGUAGES.map(|language| language.code) {
        let lessons = crate::setup::LESSONS
            .iter()
            .map(|id| crate::lesson::files_of(id, code))
            .map(|(english, own)| own.unwrap_or(english));
        let interface = Language::file(code).map_or(ENGLISH.to_owned(), |path| decode(&read(&path)).text);
        let packs = crate::view::font_files(&interface);
        let all = lessons.fold(interface, |all, path| all + &decode(&read(&path)).text);
        for base in ["text.otf", "text-bold.otf"] {
            let is_its = |pack: &&&str| {
                pack.contains("japanese")
                    || (!pack.contains("code") && pack.contains("bold") == base.contains("bold"))
            };
            let files: Vec<_> = packs
                .iter()
                .filter(is_its)
                .map(|pack| read(pack))
                .chain([read(&format!("assets/fonts/{base}"))])
                .collect();
            let faces: Vec<_> =
                files.iter().map(|bytes| ttf_parser::Face::parse(bytes, 0).unwrap()).collect();
            let missing: BTreeSet<_> = all
                .chars()
                .filter(|c| *c != '\n' && faces.iter().all(|face| face.glyph_index(*c).is_none()))
                .collect();
            assert!(missing.is_empty(), "{code}, {base}: {missing:?}");
        }
    }
}

#[test]
fn each_language_has_its_own_decimal_mark_and_plurals() {
    let marks = LANGUAGES.map(|language| texts_in(language.code).quantity(Unit::None.about(1.5)));
    assert_eq!(marks, ["1.5", "1,5", "1,5", "1,5", "1,5", "1.5"]);
    let steps = |count: usize| {
        texts_in("ru").get(&msg!("code-steps", count = count)).lines().next().unwrap().to_owned()
    };
    assert_eq!(
        [21, 3, 11].map(steps),
        ["21 шаг, вот последний", "3 шага, вот последний", "11 шагов, вот последний"]
    );
}
