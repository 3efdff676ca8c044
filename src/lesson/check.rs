//! Runs every step of a lesson, to find its mistakes or to write its answer key.

use super::wording::amount;
use super::{Facts, Lesson, Mistake, Question, ResolvedStep, Step};
use crate::analysis::{Sweep, Swept};
use crate::order::sort_short;
use crate::run::Run;
use crate::setup::Setup;
use crate::text::{Message, Texts, msg};

impl Step {
    /// The setups that checking it runs: its own, and a task's solution.
    pub fn setups(&self) -> Vec<&Setup> {
        [&self.link.setup].into_iter().chain(self.solution()).collect()
    }

    pub fn mistake(&self, message: Message) -> Mistake {
        Mistake { line: self.line, message }
    }

    /// Runs a setup to its end at once, and sweeps it if the goal asks for that.
    pub(super) fn facts_of(&self, setup: &Setup) -> Result<Facts, Message> {
        let run = setup.start()?.finish();
        let swept = self.needs_sweep().then(|| Sweep::new(setup)?.finish()).transpose()?;
        Facts::of_sound(&run, swept.as_ref())
    }

    /// `facts` are those of [`Self::setups`], or why there are none.
    pub fn checked(
        &self,
        facts: &[Result<Facts, Message>],
        texts: &Texts,
    ) -> Result<ResolvedStep, Vec<Mistake>> {
        let facts_at = |index: usize| facts[index].as_ref().map_err(|why| self.mistake(why.clone()));
        let own = facts_at(0).map_err(|mistake| vec![mistake])?;
        let check_task = || {
            if self.solution().is_none() {
                return Ok(());
            }
            if self.shortfall(own)?.is_none() {
                return Err(self.mistake(msg!("lesson-goal-already-met")));
            }
            match self.shortfall(facts_at(1)?)? {
                Some(why) => Err(self.mistake(msg!("lesson-solution-fails", why = why))),
                None => Ok(()),
            }
        };
        match (self.resolve(own, texts), check_task()) {
            (resolved, Ok(())) => resolved,
            (resolved, Err(mistake)) => Err(resolved.err().into_iter().flatten().chain([mistake]).collect()),
        }
    }
}

impl Facts {
    /// The error is the run's first problem.
    pub fn of_sound(run: &Run, swept: Option<&Swept>) -> Result<Self, Message> {
        run.problems.first().map_or_else(|| Ok(Self::of(run, swept)), |problem| Err(problem.clone()))
    }
}

/// Every step, or all the mistakes that only running shows.
pub fn check(lesson: &Lesson, texts: &Texts) -> Result<Vec<ResolvedStep>, Vec<Mistake>> {
    let (mut steps, mut mistakes) = (Vec::new(), Vec::new());
    for step in &lesson.steps {
        let facts: Vec<_> = step.setups().into_iter().map(|setup| step.facts_of(setup)).collect();
        match step.checked(&facts, texts) {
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
