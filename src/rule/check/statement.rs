//! Declarations, assignments and the flow of control.

use super::{BYTE_EFFORT, Checked, Checker, Meaning};
use crate::rule::syntax::{self, Name, Type};
use crate::rule::typed::{Expression, Form, Role, Statement};
use crate::rule::{Remark, Span};
use crate::text::{excerpt, msg};

impl<'a> Checker<'a> {
    pub(super) fn block(&mut self, statements: &'a [syntax::Statement<'a>]) -> Checked<Vec<Statement>> {
        self.scoped(|checker| checker.statements(statements))
    }

    pub(super) fn statements(&mut self, statements: &'a [syntax::Statement<'a>]) -> Checked<Vec<Statement>> {
        let mut checked = Vec::new();
        for (index, statement) in statements.iter().enumerate() {
            let returns_before = self.inlining.returns;
            checked.extend(self.deeper(|checker| checker.statement(statement))?);
            let rest = &statements[index + 1..];
            // A helper has no function of its own to leave, so the rest is skipped by a flag.
            if let Some(flag) = self.inlining.has_returned
                && self.inlining.returns > returns_before
                && !rest.is_empty()
            {
                let goes_on = self.node(Type::Bool, Form::Not(Box::new(self.read(flag, &(0..0)))), &(0..0));
                let rest = self.deeper(|checker| checker.statements(rest))?;
                checked.push(Statement::If { arms: vec![(goes_on, rest)], otherwise: Vec::new() });
                break;
            }
        }
        Ok(checked)
    }

    fn statement(&mut self, statement: &'a syntax::Statement<'a>) -> Checked<Vec<Statement>> {
        let checked = match statement {
            syntax::Statement::Declare { kind, declared, end } => {
                return self.declarations(*kind, declared, *end, Role::Local);
            }
            syntax::Statement::Assign { target, operator, value } => {
                self.assignment(target, operator.as_ref(), value)?
            }
            syntax::Statement::If { arms, otherwise } => {
                let mut checked = Vec::new();
                for (test, body) in arms {
                    checked.push((self.condition(test)?, self.branch(body)?));
                }
                let otherwise = otherwise.as_deref().map_or(Ok(Vec::new()), |body| self.branch(body))?;
                Statement::If { arms: checked, otherwise }
            }
            syntax::Statement::Block(statements) => Statement::Block(self.block(statements)?),
            syntax::Statement::Call(call) => self.call_statement(call)?,
            syntax::Statement::Return(_, Some(value)) => {
                return Err(Remark::new(&value.span, msg!("rule-returns-nothing")));
            }
            syntax::Statement::Return(at, None) => {
                self.inlining.returns += 1;
                let yes = self.node(Type::Bool, Form::Literal(1.0), at);
                self.inlining.has_returned.map_or(Statement::Return, |flag| self.assign(flag, yes, at))
            }
        };
        Ok(match checked {
            Statement::Block(inner) if !inner.iter().any(|line| matches!(line, Statement::Declare(..))) => {
                inner
            }
            other => vec![other],
        })
    }

    fn branch(&mut self, body: &'a syntax::Statement<'a>) -> Checked<Vec<Statement>> {
        self.block(match body {
            syntax::Statement::Block(statements) => statements,
            single => std::slice::from_ref(single),
        })
    }

    pub(super) fn declarations(
        &mut self,
        kind: Option<Type>,
        declared: &'a [(Name<'a>, Option<syntax::Expression<'a>>)],
        end: usize,
        role: Role,
    ) -> Checked<Vec<Statement>> {
        let comment = comment_at(&self.source[end..]);
        self.spend(BYTE_EFFORT * comment.len());
        let mut notes = notes(comment, declared.len()).into_iter();
        let mut checked = Vec::new();
        for (name, value) in declared {
            let value = self.first_value(kind, name, value.as_ref())?;
            let id = self.add_variable(name.text, value.kind, role);
            self.script.variables[id].note = notes.next();
            self.bind(name, Meaning::Variable(id))?;
            self.globals += usize::from(role == Role::Global);
            checked.push(Statement::Declare(id, value));
        }
        Ok(checked)
    }

    pub(super) fn first_value(
        &mut self,
        kind: Option<Type>,
        name: &Name,
        value: Option<&'a syntax::Expression<'a>>,
    ) -> Checked<Expression> {
        match (kind, value) {
            (Some(kind), Some(value)) => self.expression_as(value, kind),
            (None, Some(value)) => self.expression(value),
            (Some(kind), None) => Ok(self.zero(kind, &name.span)),
            (None, None) => Err(Remark::new(&name.span, msg!("rule-var-without-value"))),
        }
    }

    fn assignment(
        &mut self,
        target: &'a syntax::Expression<'a>,
        operator: Option<&Name>,
        value: &'a syntax::Expression<'a>,
    ) -> Checked<Statement> {
        let span = target.span.start.min(value.span.start)..target.span.end.max(value.span.end);
        if operator.is_none()
            && let Some(set) = self.engine_setter(target, value, &span)?
        {
            return Ok(set);
        }
        let place = self.expression(target)?;
        let mut result = self.expression(value)?;
        if let Some(operator) = operator {
            result = self.binary(operator, place.clone(), result)?;
        }
        let result = self.convert(result, place.kind, &value.span)?;
        self.store(&place, result, &span)
    }

    /// `place` must be a variable of the rule's, or a component of one.
    pub(super) fn store(&self, place: &Expression, value: Expression, at: &Span) -> Checked<Statement> {
        let (whole, axis) = match &place.form {
            Form::Component(vector, axis) => (&**vector, Some(*axis)),
            _ => (place, None),
        };
        let Form::Variable(variable) = whole.form else {
            return Err(Remark::new(&place.span, msg!("rule-not-assignable")));
        };
        if !matches!(self.script.variables[variable].role, Role::Global | Role::Local) {
            let name = excerpt(&self.source[whole.span.clone()]);
            return Err(Remark::new(&place.span, msg!("rule-read-only", name = name)));
        }
        Ok(Statement::Assign { variable, axis, value, span: self.place_of(at) })
    }
}

/// The comment with which a text begins, with its marks and as far as the end of the line. It may be empty.
fn comment_at(text: &str) -> &str {
    let text = text.trim_start_matches(|letter: char| letter.is_whitespace() && letter != '\n');
    let comment = match text.strip_prefix("/*") {
        Some(inside) => inside.find("*/").map_or(text, |end| &text[..end + 4]),
        None if text.starts_with("//") => text,
        None => "",
    };
    comment.lines().next().unwrap_or_default()
}

/// For a declaration of `count` names. Several names need a part each of its comment, between commas.
fn notes(marked: &str, count: usize) -> Vec<String> {
    let comment = marked.strip_prefix("//").or_else(|| marked.strip_prefix("/*")?.strip_suffix("*/"));
    let parts: Vec<&str> = match comment.map(|comment| comment.trim_start_matches('/').trim()) {
        None | Some("") => Vec::new(),
        Some(comment) if count == 1 => vec![comment],
        Some(comment) => comment.split(',').collect(),
    };
    if parts.len() == count { parts.iter().map(|part| part.trim().to_owned()).collect() } else { Vec::new() }
}
