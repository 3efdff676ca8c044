//! What a name suggests. Much of a game is missing from a pasted script, and names are the only hints at it.

use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;

/// Whether a name holds one of these lower-case words, in any case. A word of two parts may be written either way:
/// `addforce` is in `AddForce` and in `add_force`.
pub fn has_word(name: &str, words: &[&str]) -> bool {
    let name = name.as_bytes();
    let begins_at = |start: usize, word: &str| {
        let mut letters = name[start..].iter().filter(|letter| **letter != b'_');
        word.bytes().all(|wanted| letters.next().is_some_and(|letter| letter.to_ascii_lowercase() == wanted))
    };
    let starts =
        |word: &str, start: usize| word.as_bytes().first() == Some(&name[start].to_ascii_lowercase());
    // Few words have both of their ends among the name's letters.
    let bit = |letter: &u8| 1_u32 << (letter % 32);
    let letters = name.iter().fold(0, |letters, letter| letters | bit(letter));
    let may_fit = |word: &&&str| {
        [word.as_bytes().first(), word.as_bytes().last()]
            .into_iter()
            .flatten()
            .all(|end| letters & bit(end) != 0)
    };
    words.iter().filter(may_fit).any(|word| {
        (0..name.len())
            .any(|start| starts(word, start) && begins_at(start, word) && !is_by_chance(name, start, word))
    })
}

/// Whether a word is only the end of another, as `tick` is of `stick`.
fn is_by_chance(name: &[u8], start: usize, word: &str) -> bool {
    let before = match word {
        "tick" => "s",
        "vel" => "le",
        "hit" => "w",
        "rand" => "g",
        _ => return false,
    };
    name[start].is_ascii_lowercase()
        && name[start.saturating_sub(before.len())..start].eq_ignore_ascii_case(before.as_bytes())
}

/// Whether it is one of the usual names for a frame's length.
pub fn is_delta_name(name: &str) -> bool {
    let units = ["", "s", "sec", "secs", "second", "seconds", "ms", "millis", "milliseconds"];
    let stems = ["dt", "delta", "deltat", "deltatime", "dtime", "timedelta", "framedelta", "tpf"];
    // A mark for an argument, a float or a member, as in `fDelta`.
    let name = name.strip_prefix(['a', 'p', 'f', 'm']).filter(|rest| rest.starts_with('D')).unwrap_or(name);
    let letters = name.bytes().filter(|letter| *letter != b'_').map(|letter| letter.to_ascii_lowercase());
    let is_spelled = |stem: &str| {
        let mut rest = letters.clone();
        stem.bytes().all(|wanted| rest.next() == Some(wanted))
            && units.iter().any(|unit| rest.clone().eq(unit.bytes()))
    };
    // `deltas` is a list.
    matches!(letters.clone().next(), Some(b'd' | b't' | b'f'))
        && name != "deltas"
        && stems.into_iter().any(is_spelled)
}

/// Whether the word is one of these, which spaces part.
pub fn is_among(word: &str, words: &'static str) -> bool {
    thread_local!(static SETS: RefCell<FxHashMap<*const str, FxHashSet<&'static str>>> = RefCell::default());
    SETS.with_borrow_mut(|sets| {
        sets.entry(words).or_insert_with(|| words.split(' ').collect()).contains(word)
    })
}

/// Whether it is the usual name of a frame's method, in English or a few other languages.
pub fn is_update(name: &str) -> bool {
    is_among(
        name,
        "update Update actualizar actualiza atualizar atualiza actualiser aktualisieren aggiorna guncelle",
    )
}

/// `Speed` of `getSpeed` or `_speed` of `get_speed`, for the verb `get`.
pub fn accessed<'a>(method: &'a str, verb: &str) -> Option<&'a str> {
    let (start, field) = method.split_at_checked(verb.len())?;
    (start.eq_ignore_ascii_case(verb) && !field.is_empty()).then_some(field)
}

/// `speed` of `Game.instance.speed`.
pub fn last_word(path: &str) -> &str {
    path.bytes().rposition(|letter| letter == b'.').map_or(path, |dot| &path[dot + 1..])
}

/// `owner.name`, or the name alone where the owner has none.
pub fn join(owner: &str, name: &str) -> std::rc::Rc<str> {
    if owner.is_empty() {
        return name.into();
    }
    // A script may ask for thousands of paths in a frame, so only the result is allocated.
    thread_local!(static PATH: RefCell<String> = const { RefCell::new(String::new()) });
    PATH.with_borrow_mut(|path| {
        path.clear();
        path.push_str(owner);
        path.push('.');
        path.push_str(name);
        path.as_str().into()
    })
}

/// As `==`, but quicker where most names differ and the rest are one allocation.
#[inline(always)]
pub fn is_same(a: &str, b: &str) -> bool {
    a.len() == b.len() && (std::ptr::eq(a, b) || if a.len() <= 2 { a.bytes().eq(b.bytes()) } else { a == b })
}
