//! Python with pygame, where no engine hands out a delta and a `Rect` holds only whole numbers.

mod delta;
mod rect;

use super::{Dialect, Effect, PLAIN, is_named_like_a_callback};
use crate::script::diagnosis::edit::{Edit, Editor};
use crate::script::diagnosis::outline::{end_name, parts};
use crate::script::syntax::{Expression, Form, Function};
use crate::script::words::has_word;

pub const PYGAME: Dialect = Dialect {
    deltas: &["frame_time", "get_time", "time_passed", "elapsed_time", "get_dt"],
    is_in_milliseconds,
    frames: |editor, step| if rect::is_moved(editor, step) { None } else { delta::frames(editor, step) },
    own_edits: |editor, step| {
        rect::keep_fraction(editor, step).into_iter().chain(delta::measure(editor, step)).collect()
    },
    effect: |method| match method {
        "move_ip" | "move" | "inflate_ip" => Some(Effect::Adds),
        "rotate" | "rotate_ip" | "move_towards" | "move_towards_ip" => Some(Effect::AddsLast),
        "lerp" | "slerp" => Some(Effect::Blends),
        _ => None,
    },
    builds_on_target: |method| method.ends_with("_ip"),
    is_called_by_engine: |name| {
        is_named_like_a_callback(name) || name.starts_with("__") || has_word(name, &["loop", "run"])
    },
    ..PLAIN
};

/// Whether it comes from one of pygame's clocks, and was not turned into seconds.
fn is_in_milliseconds(editor: &Editor, delta: &Expression) -> bool {
    let writers = end_name(delta).map_or(&[][..], |name| editor.outline.writers_of(name));
    let mut all = parts(delta);
    all.extend(writers.iter().take(4).flat_map(|step| editor.outline.steps[*step].parts()));
    all.iter()
        .any(|part| matches!(end_name(part), Some("tick" | "tick_busy_loop" | "get_ticks" | "get_time")))
        && !all.iter().any(|part| matches!(part.form, Form::Number(1000.0 | 0.001, _)))
}

fn insert(at: usize, text: String) -> Edit {
    Edit { span: at..at, text }
}

/// A line of its own before the statement that starts at this byte. `None` if that does not start its line.
fn line_before(editor: &Editor, start: usize, code: &str) -> Option<Edit> {
    let margin = editor.text.get(..start)?.rsplit('\n').next()?;
    let line_break = editor.line_break(start);
    margin.trim().is_empty().then(|| {
        insert(
            start - margin.len(),
            format!("{margin}{code}{}", line_break.strip_suffix(margin).unwrap_or("\n")),
        )
    })
}

fn declare_global(editor: &Editor, function: &Function, name: &str) -> Option<Edit> {
    line_before(editor, function.body.first()?.span.start, &format!("global {name}"))
}
