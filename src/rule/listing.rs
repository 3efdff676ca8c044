//! The lines that a panel shows, cut from the source that runs.

use super::lexer::{Class, tokens};
use super::{Rule, Span, parser};

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    /// Names the function whose lines follow. Only a rule with several functions has these.
    Heading(String),
    Code(String),
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Keyword,
    Number,
    /// The names that stand for time, which is what the reader is here to look for.
    Time,
    Comment,
}

impl Rule {
    /// The bodies of the functions. Source that does not parse is shown whole.
    pub fn listing(&self) -> Vec<Line> {
        let functions = &self.tree().functions;
        if functions.is_empty() {
            return without_indent(self).collect();
        }
        let mut lines = Vec::new();
        for function in functions {
            if functions.len() > 1 {
                lines.push(Line::Heading(function.name.text.to_owned()));
            }
            lines.extend(without_indent(&self[function.inside.clone()]));
        }
        lines
    }
}

fn without_indent(code: &str) -> impl Iterator<Item = Line> {
    let lines = || code.lines().map(str::trim_end).filter(|line| !line.is_empty());
    let indent =
        lines().map(|line| line.len() - line.trim_start_matches([' ', '\t']).len()).min().unwrap_or(0);
    lines().map(move |line| Line::Code(line[indent..].replace('\t', "  ")))
}

/// The stretches of some code that stand out. It need not be a rule: a single line will do, or printed code.
pub fn tones(line: &str) -> impl Iterator<Item = (Span, Tone)> {
    tokens(line).into_iter().filter_map(|token| match (token.class, token.text) {
        (Class::Comment | Class::OpenComment, _) => Some((token.span, Tone::Comment)),
        (Class::Word, "dt" | "step" | "time" | "t" | "deltaTime" | "fixedDeltaTime" | "delta") => {
            Some((token.span, Tone::Time))
        }
        (Class::Word, word) if parser::is_keyword(word) => Some((token.span, Tone::Keyword)),
        (Class::Number, _) => Some((token.span, Tone::Number)),
        _ => None,
    })
}
