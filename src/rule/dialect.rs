//! Takes a script as it is written for an engine, by respelling its tokens. Their spans stay the
//! source's, so a mistake is still underlined where the user made it.

use super::lexer::{Class, Token};

const MODIFIERS: [&str; 8] =
    ["public", "private", "protected", "static", "readonly", "const", "final", "override"];
const PREAMBLE: [&str; 3] = ["using", "import", "package"];

/// Each is one more name for a given: the spelling, and the given that it stands for.
pub const CLOCK_NAMES: [(&str, &str); 6] = [
    ("Time.deltaTime", "dt"),
    ("Time.fixedDeltaTime", "step"),
    ("Time.time", "time"),
    ("Gdx.graphics.getDeltaTime()", "dt"),
    ("DeltaTime", "dt"),
    ("delta", "dt"),
];

pub fn respell<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept: Vec<Token<'a>> = Vec::new();
    // Open braces of the rule itself, and of the class and namespace around it.
    let (mut depth, mut wrappers) = (0_usize, 0_usize);
    let mut rest = tokens;
    while let [first, ..] = rest {
        let through = |end: &str| rest.iter().position(|token| token.text == end).map(|last| last + 1);
        let comes_before_name = rest.get(1).is_some_and(|next| next.class == Class::Word);
        let dropped = match first.text {
            word if MODIFIERS.contains(&word) && comes_before_name => Some(1),
            _ if depth > 0 => None,
            word if PREAMBLE.contains(&word) && comes_before_name => through(";"),
            "class" | "namespace" if comes_before_name => through("{").inspect(|_| wrappers += 1),
            "}" if wrappers > 0 => Some(1).inspect(|_| wrappers -= 1),
            "[" => through("]"),
            "@" if comes_before_name => Some(2),
            _ => None,
        };
        if let Some(count) = dropped {
            rest = &rest[count..];
            continue;
        }
        let (token, count) = joined(rest).unwrap_or((first.clone(), 1));
        depth = match token.text {
            "{" => depth + 1,
            "}" => depth.saturating_sub(1),
            _ => depth,
        };
        kept.push(token);
        rest = &rest[count..];
    }
    kept
}

/// One of the dotted clock names as a single word, and how many tokens it took.
fn joined<'a>(tokens: &[Token<'a>]) -> Option<(Token<'a>, usize)> {
    CLOCK_NAMES.iter().find_map(|(name, _)| {
        let mut unmatched = *name;
        let mut progress = tokens.iter().map_while(|token| {
            unmatched = unmatched.strip_prefix(token.text).filter(|_| token.class != Class::End)?;
            Some(unmatched.is_empty())
        });
        let last =
            progress.position(|is_whole| is_whole).filter(|last| *last > 0 && tokens[1].text == ".")?;
        Some((
            Token { class: Class::Word, text: name, span: tokens[0].span.start..tokens[last].span.end },
            last + 1,
        ))
    })
}
