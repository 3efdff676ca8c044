//! Tells a script from a capture.

use super::titles::is_among;

pub const ENDINGS: &str = "cs java gd py js mjs ts cpp rs lua rule";
/// Words that begin a declaration or a statement, when a name or a bracket follows.
const KEYWORDS: &str = "using import from return global signal package namespace class class_name extends public private protected static \
    void func def function fn var let const double float int bool @export @onready";

/// By the file's name, or because a fair share of its first lines are declarations and statements.
pub fn is_source_code(name: &str, start: &str) -> bool {
    if name.rsplit_once('.').is_some_and(|(_, ending)| is_among(&ending.to_lowercase(), ENDINGS)) {
        return true;
    }
    let (mut lines, mut code) = (0, 0);
    for line in start.trim_start_matches('\u{feff}').split(['\n', '\r']).take(400) {
        let line = line.split("//").next().unwrap_or_default().trim();
        if line.contains(char::is_alphanumeric) && !line.starts_with(['#', '*', '/']) {
            lines += 1;
            code += usize::from(is_code(line));
        }
    }
    // A long script may be mostly tables and settings, where a capture has next to no such lines.
    code > 0
        && (3 * code >= lines || (code >= 10 && 6 * code >= lines))
        && super::json::kind_of(start).is_none()
}

fn is_code(line: &str) -> bool {
    let is_name = |text: &str| text.trim_start().starts_with(|c: char| c.is_alphabetic() || c == '_');
    let (first, rest) = line.split_once([' ', '(']).unwrap_or((line, ""));
    let value = line.split_once('=').map_or("", |(_, value)| value);
    // `const frames = [16.7, 33.4, 16.6]` is a list with a name.
    let is_list = value.matches(',').count() > 1 && !value.contains(char::is_alphabetic);
    let declares = is_among(first, KEYWORDS) && is_name(rest) && !is_list;
    let branches = is_among(first, "if elif else else: for while") && line.ends_with([':', ')', '{']);
    let assigns = ["+=", "-=", "*=", "/="].iter().any(|sign| line.contains(sign))
        || (value.contains(['*', '+']) && value.split(['*', '+']).any(is_name))
        || (line.ends_with(';') && is_name(value) && !value.contains('='));
    // Python and GDScript end nothing with a semicolon.
    let is_path =
        |text: &str| is_name(text) && text.trim().chars().all(|c| c.is_alphanumeric() || "._".contains(c));
    let is_bare_call = |text: &str| {
        text.split_once('(').is_some_and(|(callee, _)| is_path(callee) && !callee.ends_with(' '))
    };
    let is_bare =
        (is_bare_call(line) && line.ends_with(')') && (first.contains(['.', '_']) || line.ends_with("()")))
            || is_bare_call(value)
            || (!value.is_empty() && line.starts_with("self."));
    let calls = is_bare || line.ends_with(");") || (line.ends_with('{') && line.contains(')'));
    (is_name(line) || line.starts_with(['@', '[', '}'])) && (declares || branches || assigns || calls)
}
