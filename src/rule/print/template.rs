//! Fills in the template of a file.
//!
//! - Lines between `@if a b` and `@end` are kept if `a` or `b` holds. `@else` is allowed, and they nest.
//!   `$name` holds if the rule has that slot, and a bare word if the printed code uses it.
//! - A line that is only `$name` becomes that slot's lines, at its indent. `$step` is also put in within a line.
//! - Blank lines may be generous: those that end up doubled, or just inside a block, are dropped.

use super::code::indented;

pub fn expand(template: &str, holds: &dyn Fn(&str) -> bool, slots: &[(&str, String)]) -> String {
    let slot = |name| slots.iter().find(|(known, _)| *known == name).map_or("", |(_, text)| text);
    let mut open: Vec<bool> = Vec::new();
    let (mut text, mut owes_blank) = (String::new(), false);
    for line in template.lines() {
        if let Some(names) = line.strip_prefix("@if ") {
            open.push(names.split(' ').any(holds));
        } else if line == "@else" {
            let was_kept = open.pop();
            open.push(was_kept == Some(false));
        } else if line == "@end" {
            open.pop();
        } else if !open.contains(&false) {
            let code = line.trim_start_matches('\t');
            let filled = match code.strip_prefix('$') {
                Some(name) => indented(slot(name), &line[..line.len() - code.len()]),
                None if code.is_empty() => String::new(),
                None => line.replace("$step", slot("step")) + "\n",
            };
            owes_blank |= code.is_empty();
            if !filled.is_empty() {
                let is_inside_brace = text.ends_with("{\n") || text.ends_with(":\n") || code.starts_with('}');
                if std::mem::take(&mut owes_blank) && !is_inside_brace {
                    text.push('\n');
                }
                text += &filled;
            }
        }
    }
    text
}
