//! Runs every step of a lesson, to find its mistakes or to write its answer key.

use super::wording::amount;
use super::{Facts, Lesson, Mistake, Question, ResolvedStep, Step};
use crate::analysis::Sweep;
use crate::order::sort_short;
use crate::setup::Setup;
use crate::text::{Message, Texts, msg};

impl Step {
    /// Runs a setup to its end at once, and sweeps it if the goal asks for that.
    pub(super) fn facts_of(&self, setup: &Setup) -> Result<Facts, Mistake> {
        let here = |message: Message| Mistake { line: self.line, message };
        let run = setup.start().map_err(here)?.finish();
        if let Some(problem) = run.problems.first() {
            return Err(here(problem.clone()));
        }
        let swept = self.needs_sweep().then(|| Sweep::new(setup)?.finish()).transpose().map_err(here)?;
        Ok(Facts::of(&run, swept.as_ref()))
    }

    fn checked(&self, texts: &Texts) -> Result<ResolvedStep, Vec<Mistake>> {
        let facts = self.facts_of(&self.link.setup).map_err(|mistake| vec![mistake])?;
        let fault = |message| Err(Mistake { line: self.line, message });
        let task = |solution: &Setup| match self.is_met(&facts)? {
            true => fault(msg!("lesson-goal-already-met")),
            false if self.is_met(&self.facts_of(solution)?)? => Ok(()),
            false => fault(msg!("lesson-solution-fails")),
        };
        match (self.resolve(&facts, texts), self.solution().map_or(Ok(()), task)) {
            (resolved, Ok(())) => resolved,
            (resolved, Err(mistake)) => Err(resolved.err().into_iter().flatten().chain([mistake]).collect()),
        }
    }
}

/// Every step, or all the mistakes that only running shows.
pub fn check(lesson: &Lesson, texts: &Texts) -> Result<Vec<ResolvedStep>, Vec<Mistake>> {
    let (mut steps, mut mistakes) = (Vec::new(), Vec::new());
    for step in &lesson.steps {
        match step.checked(texts) {
            Ok(resolved) => steps.push(resolved),
            Err(found) => mistakes.extend(found),
        }
    }
    sort_short(&mut mistakes, |mistake| mistake.line);
    if mistakes.is_empty() { Ok(steps) } else { Err(mistakes) }
}

/// Plain text. `resolved` is what [`check`] gave.
pub fn answer_key(lesson: &Lesson, resolved: &[ResolvedStep], texts: &Texts) -> String {
    let mut key = format!("{}\n", lesson.title);
    for (index, (step, resolved)) in lesson.steps.iter().zip(resolved).enumerate() {
        let mut lines = vec![resolved.text.clone(), resolved.prompt.clone()];
        let answer = resolved.right_answer(texts).or_else(|| Some(step.changes_in(step.solution()?)));
        let wrong =
            |said: String, reply: &String| texts.get(&msg!("key-wrong", said = said, reply = reply.clone()));
        match (&resolved.question, answer) {
            (Question::Number { tolerance, unit, likely, .. }, Some(answer)) => {
                lines.push(texts.get(&msg!(
                    "key-number",
                    answer = answer,
                    tolerance = amount(tolerance - 1e-9, unit, 2, texts)
                )));
                lines
                    .extend(likely.iter().map(|(value, reply)| wrong(amount(*value, unit, 3, texts), reply)));
            }
            (Question::Choice { choices, .. }, Some(answer)) => {
                lines.push(texts.get(&msg!("key-answer", answer = answer.clone())));
                lines.extend(
                    choices
                        .iter()
                        .filter(|(said, _)| *said != answer)
                        .map(|(said, reply)| wrong(said.clone(), reply)),
                );
            }
            (_, answer) => lines.extend(
                answer.map(|answer| texts.get(&msg!("key-solution", answer = format!("\n{answer}")))),
            ),
        }
        lines.push(resolved.explanation.clone());
        lines.retain(|line| !line.is_empty());
        key += &format!("\n{}. {}\n", index + 1, lines.join("\n").replace('\n', "\n   "));
    }
    key
}
