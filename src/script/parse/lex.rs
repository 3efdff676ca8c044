//! Splits code into tokens, undoes what word processors and web pages do to it, and pairs its brackets.

use super::quotes::{Quoting, character};
use crate::script::language::Language;
use crate::script::syntax::Width;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind<'a> {
    Word,
    Symbol,
    Number(f64, Width),
    /// What stands between the quotes, and whether a backslash in it is only a backslash.
    Text(&'a str, bool),
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    /// A word, or a symbol in its plain spelling. An interpolated string is `$"`, its parts and `"$`, and
    /// each of its holes is in round brackets.
    pub text: &'a str,
    pub start: usize,
    pub end: usize,
    pub starts_line: bool,
    /// Of its line, in bytes.
    pub indent: usize,
    /// The index of the bracket that closes this one.
    pub mate: Option<usize>,
}

/// The longest first. `>>` is two tokens, as it may close two lists of types.
const SYMBOLS: [&str; 25] = [
    "<<=", "??=", "...", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=",
    "|=", "^=", "<<", "??", "=>", "->", "::", "..",
];
const JAVASCRIPT_SYMBOLS: [&str; 6] = ["===", "!==", "**=", "||=", "&&=", "**"];
const INDENTED_SYMBOLS: [&str; 7] = ["**=", "//=", ">>=", "**", "//", ">>", ":="];
#[rustfmt::skip]
const RESPELLED: [(&str, &str); 24] = [
    ("…", "..."), (". . .", "..."), ("–=", "-="), ("—=", "-="), ("−=", "-="), ("––", "--"), ("–", "-"), ("—", "-"),
    ("−", "-"), ("‐", "-"), ("‑", "-"), ("×", "*"), ("∗", "*"), ("≤", "<="), ("≥", ">="), ("≠", "!="), ("；", ";"),
    ("&amp;&amp;", "&&"), ("&amp;", "&"), ("&lt;=", "<="), ("&gt;=", ">="), ("&lt;", "<"), ("&gt;", ">"), ("=&gt;", "=>"),
];
/// Of strings within the holes of strings.
const DEEPEST_HOLE: usize = 8;

struct Lexer<'a> {
    code: &'a str,
    language: Language,
    at: usize,
    /// Where the line began, if it has no token yet.
    fresh_line: Option<usize>,
    indent: usize,
    tokens: Vec<Token<'a>>,
}

/// The last token is `End`.
pub fn lex(code: &str, language: Language) -> Vec<Token<'_>> {
    let mut lexer = Lexer { code, language, at: 0, fresh_line: Some(0), indent: 0, tokens: Vec::new() };
    while lexer.skip_space() {
        lexer.token(0);
    }
    lexer.fresh_line = Some(code.len());
    lexer.push(Kind::End, "", 0);
    pair(&mut lexer.tokens);
    lexer.tokens
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.code[self.at..]
    }

    fn push(&mut self, kind: Kind<'a>, text: &'a str, length: usize) {
        let (start, line) = (self.at, self.fresh_line.take());
        self.indent = line.map_or(self.indent, |line| start - line);
        self.at += length;
        let (starts_line, indent) = (line.is_some(), self.indent);
        self.tokens.push(Token { kind, text, start, end: self.at, starts_line, indent, mate: None });
    }

    fn is_indented(&self) -> bool {
        matches!(self.language, Language::GdScript | Language::Python)
    }

    /// Whether anything is left.
    fn skip_space(&mut self) -> bool {
        while let Some(c) = self.rest().chars().next() {
            let rest = self.rest();
            let is_indented = self.is_indented();
            let is_markdown = c == '`' && self.language != Language::JavaScript;
            if rest.starts_with(if is_indented { "#" } else { "//" }) {
                self.at += rest.find(['\n', '\r']).unwrap_or(rest.len());
            } else if let Some(joint) = ["\\\n", "\\\r\n"].iter().find(|joint| rest.starts_with(**joint)) {
                self.at += joint.len();
            } else if !is_indented && let Some(comment) = rest.strip_prefix("/*") {
                self.at += comment.find("*/").map_or(rest.len(), |end| end + 4);
            } else if c.is_whitespace()
                || is_markdown
                || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}')
            {
                self.at += c.len_utf8();
                if matches!(c, '\n' | '\r' | '\u{b}' | '\u{2028}') {
                    self.fresh_line = Some(self.at);
                }
            } else {
                return true;
            }
        }
        false
    }

    fn token(&mut self, holes: usize) {
        let rest = self.rest();
        let Some(first) = rest.chars().next() else { return };
        let is_javascript = self.language == Language::JavaScript;
        let is_in_word = |c| is_in_word(c) || (is_javascript && matches!(c, '$' | '#'));
        if let Some(quoting) = Quoting::at(rest, self.language) {
            self.text(&quoting, holes);
        } else if let Some(length) = self.pattern_length() {
            self.push(Kind::Text(&rest[..length], true), "", length);
        } else if rest.strip_prefix('.').unwrap_or(rest).starts_with(|c: char| c.is_ascii_digit()) {
            self.number();
        } else if is_in_word(first) {
            let length = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
            self.push(Kind::Word, &rest[..length], length);
        } else if self.language == Language::CFamily
            && rest.strip_prefix("@event").is_some_and(|after| !after.starts_with(is_in_word))
        {
            // Godot's C# has this keyword as the name of every input callback's parameter.
            self.push(Kind::Word, "@event", "@event".len());
        } else if let Some((value, length)) = character(rest) {
            self.push(Kind::Number(f64::from(value as u32), Width::Int), "", length);
        } else if let Some((odd, plain)) = RESPELLED.iter().find(|(odd, _)| rest.starts_with(odd)) {
            self.push(Kind::Symbol, plain, odd.len());
        } else if rest.starts_with("....") {
            self.push(Kind::Symbol, "...", rest.len() - rest.trim_start_matches('.').len());
        } else {
            let own: &[&str] = match self.language {
                Language::CFamily => &[],
                Language::JavaScript => &JAVASCRIPT_SYMBOLS,
                Language::GdScript | Language::Python => &INDENTED_SYMBOLS,
            };
            let symbol = own.iter().copied().chain(SYMBOLS).find(|symbol| rest.starts_with(symbol));
            let symbol = symbol.unwrap_or(&rest[..first.len_utf8()]);
            self.push(Kind::Symbol, symbol, symbol.len());
        }
    }

    /// Of JavaScript's `/pattern/`, which can stand only where a division cannot.
    fn pattern_length(&self) -> Option<usize> {
        let inside = self.rest().strip_prefix('/').filter(|_| self.language == Language::JavaScript)?;
        let before = self.tokens.last()?.text;
        if !matches!(before, "(" | "," | "=" | ":" | "[" | "!" | "&&" | "||" | "?" | "return") {
            return None;
        }
        let (mut is_escaped, mut is_in_set) = (false, false);
        for (at, c) in inside.char_indices() {
            match c {
                '\n' => return None,
                _ if is_escaped => {}
                '[' | ']' => is_in_set = c == '[',
                '/' if !is_in_set => {
                    return Some(self.rest().len() - inside[at + 1..].trim_start_matches(is_in_word).len());
                }
                _ => {}
            }
            is_escaped = !is_escaped && c == '\\';
        }
        None
    }

    fn number(&mut self) {
        let rest = self.rest();
        let bytes = rest.as_bytes();
        let radix = match bytes {
            [b'0', b'x' | b'X', ..] => 16,
            [b'0', b'b' | b'B', ..] => 2,
            _ => 10,
        };
        let run = |from: usize, fits: &dyn Fn(char) -> bool| {
            rest[from..].find(|c| !fits(c)).map_or(rest.len(), |length| from + length)
        };
        let digits = |from| run(from, &|c| c.is_digit(radix) || c == '_');
        let start = if radix == 10 { 0 } else { 2 };
        let whole = digits(start);
        let mut end = whole;
        // Java allows `1.` and `1.f`, and C# `1.ToString()`.
        if radix == 10 && rest[end..].starts_with('.') && !rest[end..].starts_with("..") {
            let word = &rest[end + 1..run(end + 1, &char::is_alphabetic)];
            if matches!(word, "" | "f" | "F" | "d" | "D") {
                end = digits(end + 1);
            }
        }
        match bytes[end..] {
            [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => {
                end = digits(end + 2)
            }
            _ => {}
        }
        let length = run(end, &is_in_word);
        let plain = rest[start..end].replace('_', "");
        let value = match radix {
            10 => plain.parse().ok(),
            _ => u64::from_str_radix(&plain, radix).ok().map(|value| value as f64),
        };
        let kind = match (value, rest[end..length].to_ascii_lowercase().as_str()) {
            (Some(value), "") if self.language == Language::JavaScript => Kind::Number(value, Width::Double),
            (Some(value), "") if self.is_indented() && end == whole => Kind::Number(value, Width::Long),
            (Some(value), "f") => Kind::Number(f64::from(value as f32), Width::Float),
            (Some(value), "d" | "m") => Kind::Number(value, Width::Double),
            (Some(value), "") if end > whole => Kind::Number(value, Width::Double),
            (Some(value), "" | "u") if value <= f64::from(i32::MAX) => Kind::Number(value, Width::Int),
            (Some(value), "" | "u" | "l" | "ul" | "lu") => Kind::Number(value, Width::Long),
            _ => Kind::Symbol,
        };
        self.push(kind, &rest[..length], length);
    }

    /// A string that is not closed ends with its line, and is no `Text`.
    fn text(&mut self, quoting: &Quoting, holes: usize) {
        let &Quoting { opening: mut from, is_verbatim, spans_lines, .. } = quoting;
        let hole = quoting.hole.filter(|_| holes < DEEPEST_HOLE);
        if hole.is_some() {
            self.push(Kind::Symbol, "$\"", from);
            from = 0;
        }
        let mut end = from;
        loop {
            let rest = self.rest();
            let mut ahead = rest[end..].chars();
            let Some(c) = ahead.next().filter(|c| spans_lines || !matches!(c, '\n' | '\r')) else {
                return self.push(Kind::Symbol, "\"", end);
            };
            let (next, part) = (ahead.next(), Kind::Text(&rest[from..end], is_verbatim));
            match (c, next, quoting.closing(&rest[end..])) {
                ('\\', Some(next), _) if !is_verbatim && next != '\n' => end += 1 + next.len_utf8(),
                ('"', Some('"'), Some(1)) if is_verbatim => end += 2,
                ('{', Some('{'), _) | ('}', Some('}'), _) if hole == Some("{") => {
                    self.push(Kind::Text(&rest[..=end], is_verbatim), "", end + 2);
                    end = 0;
                }
                _ if hole.is_some_and(|opening| rest[end..].starts_with(opening)) => {
                    self.push(part, "", end);
                    self.hole(hole.map_or(0, str::len), holes + 1);
                    end = 0;
                }
                (.., Some(length)) if hole.is_some() => {
                    self.push(part, "", end);
                    return self.push(Kind::Symbol, "\"$", length);
                }
                (.., Some(length)) => return self.push(part, "", end + length),
                _ => end += c.len_utf8(),
            }
        }
    }

    /// From `{` to `}`, leaving out a width and a format.
    fn hole(&mut self, opening: usize, holes: usize) {
        self.push(Kind::Symbol, "(", opening);
        let has_format = self.language != Language::JavaScript;
        let mut brackets = 0;
        loop {
            let spaces: &[char] = if has_format { &[' ', '\t'] } else { &[' ', '\t', '\r', '\n'] };
            self.at = self.code.len() - self.rest().trim_start_matches(spaces).len();
            match self.rest().chars().next() {
                None | Some('\n' | '\r') => return,
                Some(';') if has_format || brackets <= 0 => return,
                Some('}') if brackets <= 0 => break,
                Some(':' | ',') if brackets <= 0 && has_format => break,
                Some('(' | '[' | '{') => brackets += 1,
                Some(')' | ']' | '}') => brackets -= 1,
                _ => {}
            }
            self.token(holes);
        }
        let rest = self.rest();
        let format = rest.find(['}', '\n', '"']).unwrap_or(rest.len());
        self.push(Kind::Symbol, ")", format + usize::from(rest[format..].starts_with('}')));
    }
}

/// A round or square bracket that is left open gives up at the end of its statement.
fn pair(tokens: &mut [Token]) {
    let mut open: Vec<usize> = Vec::new();
    for at in 0..tokens.len() {
        let text = tokens[at].text;
        let holds_semicolons =
            |at: usize| at > 0 && matches!(tokens[at - 1].text, "for" | "try") && tokens[at].text == "(";
        if matches!(text, ";" | "}") {
            while open
                .last()
                .is_some_and(|&at| tokens[at].text != "{" && (text == "}" || !holds_semicolons(at)))
            {
                open.pop();
            }
        }
        match (open.last().map(|&opener| (opener, tokens[opener].text)), text) {
            (_, "(" | "[" | "{") => open.push(at),
            (Some((opener, "(")), ")") | (Some((opener, "[")), "]") | (Some((opener, "{")), "}") => {
                tokens[opener].mate = Some(at);
                open.pop();
            }
            _ => {}
        }
    }
}
