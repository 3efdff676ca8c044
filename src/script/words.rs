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
    words
        .iter()
        .filter(may_fit)
        .any(|word| (0..name.len()).any(|start| starts(word, start) && begins_at(start, word)))
}

/// Whether it is one of the usual names for a frame's length.
pub fn is_delta_name(name: &str) -> bool {
    let names =
        ["dt", "delta", "deltaTime", "delta_time", "deltaT", "dTime", "timeDelta", "deltaSeconds", "tpf"];
    let name = name.trim_start_matches('_');
    name.starts_with(['d', 'D', 't', 'T']) && names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether the word is one of these, which spaces part.
pub fn is_among(word: &str, words: &'static str) -> bool {
    thread_local!(static SETS: RefCell<FxHashMap<*const str, FxHashSet<&'static str>>> = RefCell::default());
    SETS.with_borrow_mut(|sets| {
        sets.entry(words).or_insert_with(|| words.split(' ').collect()).contains(word)
    })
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
