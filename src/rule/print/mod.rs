//! Prints the typed tree in an engine's own language. `docs/printing.md` says what each output assumes.
//!
//! `engines` holds the spellings, and a template for each file. The rest is shared.

mod code;
mod engines;
mod expression;
mod file;
mod function;
mod names;
mod statement;
mod template;
#[cfg(test)]
mod tests;

use super::typed::{Occasion, Script};
use super::{Callback, Finding, Given, Line, Rule};
use engines::Engine;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    Unity,
    Godot,
    Unreal,
    Bevy,
    LibGdx,
}

impl Dialect {
    pub const ALL: [Self; 5] = [Self::Unity, Self::Godot, Self::Unreal, Self::Bevy, Self::LibGdx];

    pub fn id(self) -> &'static str {
        self.engine().id
    }

    pub fn name(self) -> &'static str {
        self.engine().name
    }

    pub fn name_of(self, callback: Callback) -> &'static str {
        let [_, fixed, update, _] = self.engine().callbacks;
        if callback == Callback::FixedUpdate { fixed } else { update }
    }
}

struct Printer<'a> {
    script: &'a Script,
    dialect: Dialect,
    engine: &'static Engine,
    /// By variable.
    names: Vec<String>,
    is_assigned: Vec<bool>,
    /// What stands before the name of a field.
    owner: &'static str,
    /// Of the function that is being printed.
    occasion: Occasion,
}

impl<'a> Printer<'a> {
    fn new(script: &'a Script, dialect: Dialect) -> Self {
        let names = names::choose(script, dialect);
        Self {
            script,
            dialect,
            engine: dialect.engine(),
            names,
            is_assigned: script.assigned(),
            owner: "",
            occasion: Occasion::Start,
        }
    }
}

impl Rule {
    /// A whole file to paste into the engine. The error says where the rule's first mistake is.
    pub fn print(&self, givens: &[Given], step: f64, dialect: Dialect) -> Result<String, Finding> {
        let (script, _) = self.check(givens)?;
        Ok(Printer::new(&script, dialect).file(step))
    }

    /// The bodies of the functions alone, for a narrow panel. `None` if the rule has a mistake, or no function.
    pub fn listing_in(&self, givens: &[Given], dialect: Dialect) -> Option<Vec<Line>> {
        let (script, _) = self.check(givens).ok()?;
        let mut printer = Printer::new(&script, dialect);
        let mut lines = Vec::new();
        for (occasion, body) in &script.functions {
            if script.functions.len() > 1 {
                lines.push(Line::Heading(printer.engine.callbacks[*occasion as usize].to_owned()));
            }
            printer.occasion = *occasion;
            lines.extend(printer.body(body).lines().map(|line| Line::Code(line.replace('\t', "  "))));
        }
        (!script.functions.is_empty()).then_some(lines)
    }
}
