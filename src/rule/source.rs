//! A rule's text, parsed once.

use super::syntax::Tree;
use super::{Finding, Given, LONGEST_SOURCE_BYTES, Program};
use super::{check, compile, parser, too_long, trial, typed};
use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

self_cell::self_cell!(
    struct Source {
        owner: String,
        #[covariant]
        dependent: Tree,
    }
);

/// A source text with its syntax tree, or with its first syntax mistake. A clone shares both.
#[derive(Clone)]
pub struct Rule {
    source: Rc<Source>,
    /// No part of the text, of a link or of a comparison.
    last_good: Option<Rc<Source>>,
}

impl Rule {
    /// `givens` are the names that the scene supplies beside `dt`, `time`, `step` and the keys.
    /// The error says where the first mistake is.
    pub fn compile(&self, givens: &[Given]) -> Result<Program, Finding> {
        let (script, warnings) = self.check(givens)?;
        let mut program = Program { warnings, ..compile::compile(&script) };
        program.featured = trial::moving_axis(&program);
        Ok(program)
    }

    /// Remembers the last version that compiled, whose motion stays on screen while this one has a mistake.
    pub fn with_last_good(self, last_good: Option<Self>) -> Self {
        Self { last_good: last_good.map(|rule| rule.source), ..self }
    }

    pub fn last_good(&self) -> Option<Self> {
        Some(Self { source: self.last_good.clone()?, last_good: None })
    }

    /// The typed tree, and the warnings.
    pub(super) fn check(&self, givens: &[Given]) -> Result<(typed::Script, Vec<Finding>), Finding> {
        if self.len() > LONGEST_SOURCE_BYTES {
            return Err(Finding { span: 0..0, message: too_long() });
        }
        let (script, warnings) =
            check::check(self.tree(), givens, self).map_err(|remark| remark.with_place(self))?;
        Ok((script, warnings.into_iter().map(|warning| warning.with_place(self)).collect()))
    }

    pub(super) fn tree(&self) -> &Tree<'_> {
        self.source.borrow_dependent()
    }
}

impl From<String> for Rule {
    fn from(source: String) -> Self {
        let source = Source::new(source, |source| {
            if source.len() > LONGEST_SOURCE_BYTES { Tree::default() } else { parser::parse(source) }
        });
        Self { source: Rc::new(source), last_good: None }
    }
}

impl From<&str> for Rule {
    fn from(source: &str) -> Self {
        source.to_owned().into()
    }
}

impl Deref for Rule {
    type Target = str;

    fn deref(&self) -> &str {
        self.source.borrow_owner()
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Rule {}

impl fmt::Debug for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(formatter)
    }
}
