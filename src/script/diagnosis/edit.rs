//! Proposes small edits to a step. None is trusted until it has been run.

use super::dialect::{self, Effect};
use super::outline::{Outline, Step, end_name, parts, place_name};
use crate::order::sort_short;
use crate::script::syntax::{Argument, Expression, Form, Function, Operator, Span, Unary};

/// A step with more parts than this is not edited.
const MOST_PARTS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    /// Multiplies an amount by 60 × delta.
    Scale,
    /// Puts 1/60 in a delta's place.
    DropDelta,
    PowerOfShare,
    PowerOfFactor,
    UseFrameDelta,
    /// Keeps a press until a fixed step has seen it.
    Latch,
    /// Keeps the fraction that a whole number drops.
    KeepFraction,
}

#[derive(Clone)]
pub struct Proposal {
    pub step: usize,
    pub remedy: Remedy,
    pub edits: Vec<Edit>,
}

/// The text with these edits, and where each came to stand. One that overlaps an earlier one is left out.
pub fn apply(text: &str, edits: &[Edit]) -> (String, Vec<Span>) {
    let mut edits: Vec<_> = edits.iter().collect();
    sort_short(&mut edits, |edit| edit.span.start);
    edits.dedup();
    let (mut result, mut places, mut done) = (String::new(), Vec::new(), 0);
    for edit in edits {
        let Some(between) = text.get(done..edit.span.start) else { continue };
        result += between;
        places.push(result.len()..result.len() + edit.text.len());
        result += &edit.text;
        done = edit.span.end;
    }
    result += text.get(done..).unwrap_or_default();
    (result, places)
}

/// Where a byte of the text stands after the edits.
pub fn moved(byte: usize, edits: &[Edit]) -> usize {
    let before = edits.iter().filter(|edit| edit.span.end <= byte);
    before.fold(byte, |byte, edit| (byte + edit.text.len()).saturating_sub(edit.span.len()))
}

pub struct Editor<'a> {
    pub text: &'a str,
    pub outline: &'a Outline<'a>,
}

impl Editor<'_> {
    /// The likeliest first.
    pub fn proposals(&self, index: usize) -> Vec<Proposal> {
        let step = &self.outline.steps[index];
        let all = step.parts();
        let mut found: Vec<Proposal> = Vec::new();
        if all.len() > MOST_PARTS {
            return found;
        }
        let mut add = |remedy, edits: Vec<Edit>| {
            if !edits.is_empty() && found.iter().all(|known| known.edits != edits) {
                found.push(Proposal { step: index, remedy, edits });
            }
        };
        let dialect = self.outline.dialect;
        for (remedy, edits) in (dialect.own_edits)(self, index) {
            add(remedy, edits);
        }
        if let Some((fixed, frame)) = dialect.fixed_delta {
            let uses = all.iter().filter(|part| end_name(part) == Some(fixed));
            let swap = |part: &&Expression| Edit {
                span: part.span.clone(),
                text: self.source(part).replace(fixed, frame),
            };
            add(Remedy::UseFrameDelta, uses.map(swap).collect());
        }
        for press in all.iter().filter(|part| dialect.is_press(part) && !dialect.keeps_presses) {
            add(Remedy::Latch, self.latch(index, press).unwrap_or_default());
        }
        if let Some(frames) = (dialect.frames)(self, index) {
            let mut add = |remedy, edits: Vec<Edit>| {
                if !edits.is_empty() {
                    add(remedy, [&frames.support[..], &edits].concat());
                }
            };
            for (remedy, edit) in all.iter().filter_map(|part| self.power(part, &frames.text)) {
                add(remedy, vec![edit]);
            }
            let amounts: Vec<_> = all.iter().map(|part| self.scaled(step, part, &frames.text)).collect();
            for edits in &amounts {
                add(Remedy::Scale, edits.clone());
            }
            let sums = all.iter().zip(&amounts).filter(|(part, _)| matches!(part.form, Form::Binary(..)));
            add(Remedy::Scale, sums.flat_map(|(_, edits)| edits.clone()).collect());
        }
        let drops: Vec<_> = all.iter().filter_map(|part| self.drop_delta(part)).collect();
        add(Remedy::DropDelta, drops.clone());
        for edit in drops {
            add(Remedy::DropDelta, vec![edit]);
        }
        found
    }

    /// The parameter that gives the frame's length to the function of this step.
    pub fn delta_parameter(&self, step: usize) -> Option<&str> {
        let mut parameters = self.outline.steps[step].function?.parameters.iter();
        let is_real = |kind: &str| matches!(kind, "float" | "double" | "");
        let own = parameters
            .find(|own| is_real(&own.kind.name) && self.outline.dialect.is_delta_name(&own.name))?;
        Some(&own.name)
    }

    pub fn source(&self, expression: &Expression) -> &str {
        self.text.get(expression.span.clone()).unwrap_or_default()
    }

    /// Its text, in brackets unless it can be multiplied as it is.
    pub fn factor(&self, expression: &Expression) -> String {
        let source = self.source(expression);
        let (is_loose, first) = match &expression.form {
            Form::Binary(left, operator, _) => (
                !matches!(operator, Operator::Multiply | Operator::Divide | Operator::Power),
                left.span.start,
            ),
            Form::Choose(three) => (true, three[0].span.start.min(three[1].span.start)),
            Form::Assign { target, .. } => (true, target.span.start),
            _ => (false, 0),
        };
        if is_loose && first == expression.span.start { format!("({source})") } else { source.to_owned() }
    }

    /// Whether a delta is in it, or in what a name in it is plainly set to.
    pub fn has_delta(&self, expression: &Expression) -> bool {
        let dialect = self.outline.dialect;
        parts(expression).into_iter().any(|part| {
            let Form::Name(name) = &part.form else { return dialect.is_delta(part) };
            let mut writers =
                self.outline.writers_of(name).iter().take(4).map(|step| &self.outline.steps[*step]);
            let gives_delta = |step: &Step| {
                step.accumulates.is_empty()
                    && step.reads.len() < MOST_PARTS
                    && step.parts().into_iter().any(|part| dialect.is_delta(part))
            };
            dialect.is_delta(part) || writers.any(gives_delta)
        })
    }

    /// Scales an amount, or those of its terms and axes that lack a delta.
    fn scale(&self, amount: &Expression, frames: &str) -> Vec<Edit> {
        if matches!(amount.form, Form::Number(0.0, _)) || dialect::is_mode(amount) {
            return Vec::new();
        }
        let is_tuple = matches!(&amount.form, Form::New { kind, .. } if &*kind.name == "[]");
        if !self.has_delta(amount) && !is_tuple {
            return vec![Edit {
                span: amount.span.clone(),
                text: format!("{} * {frames}", self.factor(amount)),
            }];
        }
        match &amount.form {
            Form::New { items, .. } if is_tuple => {
                items.iter().flat_map(|item| self.scale(item, frames)).collect()
            }
            Form::New { arguments, .. } => self.scale_all(arguments, frames),
            Form::Binary(left, Operator::Add | Operator::Subtract, right) => {
                [left, right].into_iter().flat_map(|term| self.scale(term, frames)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn scale_all(&self, arguments: &[Argument], frames: &str) -> Vec<Edit> {
        arguments.iter().flat_map(|argument| self.scale(&argument.value, frames)).collect()
    }

    /// Scales what an expression adds to something.
    fn scaled(&self, step: &Step, part: &Expression, frames: &str) -> Vec<Edit> {
        match &part.form {
            Form::Assign {
                target,
                operator: Some(operator @ (Operator::Add | Operator::Subtract)),
                value,
                ..
            } => {
                let source = self.source(part);
                if ["++", "--"].iter().any(|sign| source.starts_with(sign) || source.ends_with(sign)) {
                    let sign = if *operator == Operator::Add { '+' } else { '-' };
                    let text = format!("{} {sign}= {frames}", self.source(target));
                    return vec![Edit { span: part.span.clone(), text }];
                }
                self.scale(value, frames)
            }
            // The end of a random number's range is no amount.
            Form::Binary(..) if step.accumulates.is_empty() && step.mentions(&["rand"]) => Vec::new(),
            Form::Binary(left, Operator::Add | Operator::Subtract, right) => {
                let is_base =
                    |side: &Expression| place_name(side).is_some_and(|name| step.writes.contains(&name));
                self.scale(if is_base(right) && !is_base(left) { left } else { right }, frames)
            }
            Form::Call { callee, arguments, .. } => {
                let method = end_name(callee).unwrap_or_default();
                let amounts = arguments.iter().filter(|argument| !dialect::is_mode(&argument.value)).count();
                let chosen = match (self.outline.dialect.effect)(method) {
                    Some(Effect::AddsVector(other)) if amounts == 1 => {
                        let name = callee.span.end.saturating_sub(method.len())..callee.span.end;
                        let end = arguments[0].value.span.end;
                        return vec![
                            Edit { span: name, text: other.into() },
                            Edit { span: end..end, text: format!(", {frames}") },
                        ];
                    }
                    Some(Effect::AddsScaled(write)) if amounts == 1 => {
                        let vector = &arguments[0].value;
                        let text = write(self.outline, self.source(vector), frames);
                        return vec![Edit { span: vector.span.clone(), text }];
                    }
                    Some(Effect::Turns) if amounts == 2 => arguments.get(1..2),
                    // A vector and the space that it is in.
                    Some(Effect::Adds) if amounts == 2 && method == "Translate" => arguments.get(..1),
                    Some(Effect::Adds | Effect::AddsVector(_) | Effect::AddsScaled(_) | Effect::Turns) => {
                        arguments.get(..arguments.len().min(3))
                    }
                    Some(Effect::AddsOne(index)) => arguments.get(index..=index),
                    Some(Effect::AddsLast) => arguments.get(arguments.len().saturating_sub(1)..),
                    _ => None,
                };
                self.scale_all(chosen.unwrap_or_default(), frames)
            }
            _ => Vec::new(),
        }
    }

    /// Turns a share or a factor of one frame into its power.
    fn power(&self, part: &Expression, frames: &str) -> Option<(Remedy, Edit)> {
        let (remedy, amount) = match &part.form {
            Form::Assign { operator: Some(Operator::Multiply | Operator::Divide), value, .. } => {
                (Remedy::PowerOfFactor, &**value)
            }
            Form::Assign { target, operator: None, value, .. } => {
                let Form::Binary(left, Operator::Multiply | Operator::Divide, right) = &value.form else {
                    return None;
                };
                let is_target = |side: &Expression| self.source(side) == self.source(target);
                let factor = if is_target(left) { right } else { is_target(right).then_some(left)? };
                (Remedy::PowerOfFactor, &**factor)
            }
            Form::Call { callee, arguments, .. } => match (self.outline.dialect.effect)(end_name(callee)?)? {
                Effect::Blends => (Remedy::PowerOfShare, &arguments.last()?.value),
                Effect::Multiplies if arguments.len() == 1 => (Remedy::PowerOfFactor, &arguments[0].value),
                _ => return None,
            },
            _ => return None,
        };
        // A quaternion is a factor too, but it has no power.
        let is_built =
            parts(amount).iter().any(|part| matches!(part.form, Form::Call { .. } | Form::New { .. }));
        // A share that grows is a place along the way, and no share of one frame.
        let grows =
            parts(amount).into_iter().filter_map(place_name).any(|name| self.outline.is_accumulated(name));
        let turns_round = matches!(amount.form, Form::Unary(Unary::Negate, _));
        if grows || turns_round || self.has_delta(amount) || (is_built && remedy == Remedy::PowerOfFactor) {
            return None;
        }
        let (power, f) = (self.outline.dialect.power, self.outline.dialect.real_suffix);
        let text = match remedy {
            Remedy::PowerOfShare => format!("1{f} - {power}(1{f} - {}, {frames})", self.factor(amount)),
            _ => format!("{power}({}, {frames})", self.source(amount)),
        };
        Some((remedy, Edit { span: amount.span.clone(), text }))
    }

    fn latch(&self, index: usize, press: &Expression) -> Option<Vec<Edit>> {
        let (frame_name, step_name) = self.outline.dialect.callbacks?;
        let step = &self.outline.steps[index];
        let near = |name: &str| {
            let named = self.outline.functions.iter().copied().filter(|function| &*function.name == name);
            named.min_by_key(|function| function.span.start.abs_diff(step.span.start))
        };
        let stepper = near(step_name)?;
        if !self.outline.is_in_stepper(index) {
            let [whole] = step.expressions[..] else { return None };
            let Form::Assign { target, operator: None, value, .. } = &whole.form else { return None };
            let flag = self.source(target);
            let text = format!("if ({}) {flag} = true", self.source(value));
            let keep = Edit { span: whole.span.clone(), text };
            return Some(vec![keep, self.append(stepper, &format!("{flag} = false;"))?]);
        }
        let source = self.source(press);
        let key = source.rsplit(|c: char| !c.is_ascii_alphanumeric()).find(|word| !word.is_empty())?;
        let key = if key.starts_with(char::is_alphabetic) && key.len() < 12 { key } else { "button" };
        let flag = format!("{}Pressed", key.to_ascii_lowercase());
        let flag = if self.text.contains(&flag) { format!("{flag}ForStep") } else { flag };
        let keep = format!("if ({source}) {flag} = true;");
        let line = self.line_break(stepper.span.start);
        let mut members = format!("bool {flag};{line}");
        let mut edits = vec![Edit { span: press.span.clone(), text: flag.clone() }];
        match near(frame_name) {
            Some(function) => edits.push(self.append(function, &keep)?),
            None => members += &format!("void {frame_name}() {{ {keep} }}{line}"),
        }
        edits.push(Edit { span: stepper.span.start..stepper.span.start, text: members });
        edits.push(self.append(stepper, &format!("{flag} = false;"))?);
        Some(edits)
    }

    /// Adds a last statement to a method that has braces.
    fn append(&self, function: &Function, statement: &str) -> Option<Edit> {
        if !self.text.get(..function.inside.start)?.trim_end().ends_with('{') {
            return None;
        }
        let inside = self.text.get(function.inside.clone())?;
        let end = function.inside.start + inside.trim_end().len();
        let line = match function.body.last() {
            Some(last) if inside.contains('\n') => self.line_break(last.span.start),
            _ if inside.contains('\n') => self.line_break(function.span.start) + "    ",
            _ => " ".to_owned(),
        };
        Some(Edit { span: end..end, text: line + statement })
    }

    /// A line break in the script's own style, and the indent of the line that holds this byte.
    pub fn line_break(&self, byte: usize) -> String {
        let before = self.text.get(..byte).unwrap_or_default();
        let line = before.rsplit('\n').next().unwrap_or_default();
        let indent = &line[..line.len() - line.trim_start().len()];
        format!("{}\n{indent}", if before.contains('\r') { "\r" } else { "" })
    }

    /// `a * delta` becomes `a / 60f`, and `delta * a` becomes `1f / 60f * a`.
    fn drop_delta(&self, part: &Expression) -> Option<Edit> {
        let (dialect, f) = (self.outline.dialect, self.outline.dialect.real_suffix);
        let is_in_milliseconds = |delta| (dialect.is_in_milliseconds)(self, delta);
        match &part.form {
            Form::Binary(left, Operator::Multiply, right) if dialect.is_delta(right) => {
                let times = if is_in_milliseconds(right) { " * 1000" } else { "" };
                Some(Edit { span: left.span.end..right.span.end, text: format!("{times} / 60{f}") })
            }
            Form::Binary(delta, Operator::Multiply, _)
            | Form::Assign { operator: Some(Operator::Multiply), value: delta, .. }
                if dialect.is_delta(delta) =>
            {
                let second = if is_in_milliseconds(delta) { 1000 } else { 1 };
                Some(Edit { span: delta.span.clone(), text: format!("{second}{f} / 60{f}") })
            }
            _ => None,
        }
    }
}
