//! The highlighted frame's values, as comments on the lines that made them.

use crate::rule::{Change, Line, Type, Write};
use crate::run::Moment;
use crate::text::{Message, Texts, Unit, msg};

#[derive(Clone, Default)]
pub struct Comment {
    /// From long to short. None for a line that did not run.
    pub wordings: Vec<String>,
    pub moves_body: bool,
}

/// A comment for each line of the listing, and what there is to say about the frame's steps.
pub fn of_frame(texts: &Texts, moment: Moment) -> (Vec<Comment>, Option<Message>) {
    let lane = moment.lane;
    let mut comments = vec![Comment::default(); lane.listing.lines.len()];
    let Some(frame) = moment.highlighted.filter(|frame| *frame <= moment.frame(moment.main())) else {
        return (comments, None);
    };
    if let Some(line) = formula_line(moment) {
        let [before, after] = [frame - 1, frame].map(|frame| moment.main().value(frame, 0));
        let [from, to] = numbers(texts, before, after);
        let wordings = vec![format!("{from} → {to}"), format!("→ {to}")];
        comments[line] = Comment { wordings, moves_body: before != after };
    }
    let Some(values) = lane.frame_values(frame) else { return (comments, None) };
    for ((comment, mut writes), role) in comments.iter_mut().zip(values.lines).zip(&lane.listing.roles) {
        let moves = |(write, change): &(&Write, Change)| {
            lane.position_in(write).is_some_and(|axis| change.before[axis] != change.after[axis])
        };
        let describe = |(write, change): &(&Write, Change)| {
            let [whole, short] = wordings(texts, write, change, lane.position_in(write));
            // On a line of several statements, each value says whose it is.
            if role.writes.len() > 1 {
                [whole, short].map(|words| format!("{} {words}", write.name))
            } else {
                [whole, short]
            }
        };
        comment.moves_body = writes.iter().any(moves);
        comment.wordings.extend((!writes.is_empty()).then(|| {
            writes.iter().take(4).map(|write| describe(write)[0].clone()).collect::<Vec<_>>().join("; ")
        }));
        if comment.moves_body {
            writes.retain(moves);
        }
        comment.wordings.extend(writes.last().into_iter().flat_map(describe));
    }
    let steps = match values.steps {
        0 => msg!("code-no-step"),
        1 => msg!("code-one-step"),
        count => msg!("code-steps", count = count),
    };
    (comments, Some(steps))
}

/// The line of a formula that gives the position.
pub fn formula_line(moment: Moment) -> Option<usize> {
    let start = format!("{} =", moment.main().names[0]);
    let gives_position = |line: &Line| matches!(line, Line::Code(text) if text.starts_with(&start));
    moment.lane.listing.lines.iter().position(gives_position).filter(|_| moment.lane.is_formula)
}

/// In full, and with the new value alone. Of a vector, `axis` is the component that is drawn.
fn wordings(texts: &Texts, write: &Write, change: &Change, axis: Option<usize>) -> [String; 2] {
    let changed = (0..3).find(|axis| change.before[*axis] != change.after[*axis]);
    let axis = axis.filter(|axis| change.before[*axis] != change.after[*axis]).or(changed).unwrap_or(0);
    let (before, after) = (change.before[axis], change.after[axis]);
    let [from, to] = match write.kind {
        Type::Bool => [before, after].map(|value| (value != 0.0).to_string()),
        _ if write.declares => numbers(texts, after, after),
        _ => numbers(texts, before, after),
    };
    let part = if write.kind.is_vector() { [".x ", ".y ", ".z "][axis] } else { "" };
    if write.declares {
        [format!("{part}= {to}"), format!("{part}= {to}")]
    } else {
        [format!("{part}{from} → {to}"), format!("{part}→ {to}")]
    }
}

/// With three digits, or with as many more as it takes to tell them apart. Code has a decimal point in every language.
fn numbers(texts: &Texts, before: f64, after: f64) -> [String; 2] {
    // What is left of a sum that should be 0 is only rounding.
    let [before, after] = [(before, after), (after, before)].map(|(value, other)| {
        if other.is_finite() && value.abs() < 1e-12 * other.abs() { 0.0 } else { value }
    });
    let with = |digits| {
        [before, after].map(|value| texts.quantity(Unit::None.significant(value, digits)).replace(',', "."))
    };
    (3..=7).map(with).find(|[from, to]| from != to).unwrap_or_else(|| with(3))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{run, texts_in};

    #[test]
    fn the_first_frame_of_a_jump_reads_as_by_hand() {
        let run = run("scene=jump&height=2.5&gravity=20&fps=10&duration=1.5");
        let comments = |lane| {
            let moment = Moment { highlighted: Some(1), ..run.end(run.lane(lane)) };
            let comments = of_frame(&texts_in("de"), moment).0.into_iter();
            comments
                .filter_map(|line| Some((line.wordings.first()?.clone(), line.moves_body)))
                .collect::<Vec<_>>()
        };
        assert_eq!(comments("delta"), [("10 → 8".into(), false), ("0 → 0.8".into(), true)]);
        assert_eq!(comments("exact"), [("0 → 0.9".into(), true)]);
    }

    #[test]
    fn a_small_change_gets_the_digits_that_show_it() {
        assert_eq!(numbers(&texts_in("en"), 120.0, 120.02), ["120", "120.02"]);
    }
}
