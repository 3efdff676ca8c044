//! Calls. A helper's lines are put in at each call, and none may call itself, so every rule still ends.

use super::expression::converts;
use super::{Checked, Checker, Meaning};
use crate::rule::syntax::{self, Function, Name, Type};
use crate::rule::typed::{Expression, Form, Role, Statement, VariableId};
use crate::rule::{Remark, Span};
use crate::text::{excerpt, msg};
use std::cell::Cell;

/// Above what a rule without helpers can reach, and well within the stack.
const DEEPEST: usize = 480;
const DEEPEST_ARGUMENT: usize = 100;
const MOST_NODES: usize = 50_000;
/// Nodes differ in what they take to check. Effort counts the rest, in names compared.
const MOST_EFFORT: usize = 20_000_000;

#[derive(Default)]
pub(super) struct Inlining<'a> {
    /// Where the bindings of the innermost helper begin.
    pub frame: usize,
    /// Within one of Unity's own functions, the place in the rule that called it.
    pub site: Option<Span>,
    /// The flag that the innermost helper's `return` sets, and how many of those it has had.
    pub has_returned: Option<VariableId>,
    pub returns: usize,
    pub called: Vec<&'a str>,
    open: Vec<&'a Function<'a>>,
    /// The place of the outermost call.
    outermost: Span,
    depth: usize,
    nodes: usize,
    effort: Cell<usize>,
}

/// The overload that fits best. Without a fit, the first of that name, which will say what is wrong.
pub(super) fn overload<'a>(
    functions: &'a [Function<'a>],
    name: &str,
    values: &[Expression],
) -> Option<&'a Function<'a>> {
    let misfit = |function: &&Function| {
        let pairs =
            || values.iter().zip(&function.parameters).map(|(value, (wanted, _))| (value.kind, *wanted));
        (
            function.parameters.len() != values.len(),
            pairs().any(|(found, wanted)| !converts(found, wanted)),
            pairs().any(|(found, wanted)| found > wanted),
            pairs().filter(|(found, wanted)| found != wanted).count(),
        )
    };
    functions
        .iter()
        .filter(|function| function.occasion.is_none() && function.name.text == name)
        .min_by_key(misfit)
}

/// Its count of nodes, and its depth.
fn extent(value: &Expression) -> (usize, usize) {
    value.parts().into_iter().map(extent).fold((1, 1), |all, part| (all.0 + part.0, all.1.max(part.1 + 1)))
}

fn has_return(statement: &syntax::Statement) -> bool {
    match statement {
        syntax::Statement::Return(..) => true,
        syntax::Statement::Block(statements) => statements.iter().any(has_return),
        syntax::Statement::If { arms, otherwise } => {
            arms.iter().map(|(_, body)| body).chain(otherwise.as_deref()).any(has_return)
        }
        _ => false,
    }
}

impl<'a> Checker<'a> {
    pub(super) fn deeper<T>(&mut self, inside: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        self.inlining.depth += 1;
        self.grow(1, self.inlining.depth > DEEPEST)?;
        let checked = inside(self);
        self.inlining.depth -= 1;
        checked
    }

    /// The next node is refused if this was too much.
    pub(super) fn spend(&self, effort: usize) {
        self.inlining.effort.set(self.inlining.effort.get().saturating_add(effort));
    }

    fn grow(&mut self, nodes: usize, is_too_deep: bool) -> Checked<()> {
        self.inlining.nodes += nodes;
        if is_too_deep || self.inlining.nodes > MOST_NODES || self.inlining.effort.get() > MOST_EFFORT {
            return Err(Remark::new(&self.inlining.outermost, msg!("rule-too-large")));
        }
        Ok(())
    }

    /// The value that a binding stands for.
    pub(super) fn substitute_argument(&mut self, binding: usize, at: &Span) -> Checked<Expression> {
        let Meaning::Value { value, is_used } = &mut self.bindings[binding].1 else {
            return Err(Remark::new(at, msg!("rule-not-assignable")));
        };
        if std::mem::replace(is_used, true) && value.is_random() {
            return Err(Remark::new(&value.span, msg!("rule-random-twice")));
        }
        let (value, (nodes, depth)) = (value.clone(), extent(value));
        self.grow(nodes, depth > DEEPEST_ARGUMENT).map(|()| value)
    }

    pub(super) fn arguments(&mut self, arguments: &'a [syntax::Expression<'a>]) -> Checked<Vec<Expression>> {
        arguments.iter().map(|argument| self.expression(argument)).collect()
    }

    pub(super) fn call(
        &mut self,
        name: &Name,
        arguments: &'a [syntax::Expression<'a>],
        at: &Span,
    ) -> Checked<Expression> {
        let values = self.arguments(arguments)?;
        match overload(self.functions(), name.text, &values) {
            Some(function) => self.inline_value(function, values, at),
            None if self.inlining.site.is_some() && name.text == "turned" => {
                self.applied(crate::rule::typed::Function::Turned, Type::Vector3, values, at)
            }
            None => self.builtin(name, values, at),
        }
    }

    pub(super) fn call_statement(&mut self, call: &'a syntax::Expression<'a>) -> Checked<Statement> {
        let done = match &call.form {
            syntax::Form::Call(name, arguments) => {
                let values = self.arguments(arguments)?;
                let function =
                    overload(self.functions(), name.text, &values).filter(|found| found.gives.is_none());
                function.map(|function| self.inline_statements(function, values, &call.span)).transpose()?
            }
            syntax::Form::Method(owner, name, arguments) => {
                self.method_statement(owner, name, arguments, &call.span)?
            }
            _ => None,
        };
        match done {
            Some(statement) => Ok(statement),
            None => self.expression(call).and(Err(Remark::new(&call.span, msg!("rule-value-unused")))),
        }
    }

    /// Runs `inside` where it sees only the globals, with the arguments converted to the parameters' types.
    fn within<T>(
        &mut self,
        function: &'a Function<'a>,
        values: Vec<Expression>,
        at: &Span,
        inside: impl FnOnce(&mut Self, Vec<(&'a Name<'a>, Expression)>) -> Checked<T>,
    ) -> Checked<T> {
        let (at, name) = (self.place_of(at), self.shown_name(function));
        if values.len() != function.parameters.len() {
            return Err(Remark::new(
                &at,
                msg!("rule-argument-count", name = name, count = function.parameters.len()),
            ));
        }
        if self.inlining.open.iter().any(|open| std::ptr::eq(*open, function)) {
            return Err(Remark::new(&at, msg!("rule-calls-itself", name = name)));
        }
        let mut parameters = Vec::new();
        for (value, (kind, name)) in values.into_iter().zip(&function.parameters) {
            let span = value.span.clone();
            parameters.push((name, self.convert(value, *kind, &span)?));
        }
        if self.inlining.open.is_empty() {
            self.inlining.outermost = at;
        }
        self.inlining.open.push(function);
        // For finding the function among the others, and in the list of those called.
        self.spend(self.functions().len() * (2 + parameters.len()));
        if !self.inlining.called.contains(&function.name.text) {
            self.inlining.called.push(function.name.text);
        }
        let Inlining { frame, has_returned, returns, .. } = self.inlining;
        (self.inlining.frame, self.inlining.has_returned) = (self.bindings.len(), None);
        let checked = self.scoped(|checker| inside(checker, parameters))?;
        (self.inlining.frame, self.inlining.has_returned, self.inlining.returns) =
            (frame, has_returned, returns);
        self.inlining.open.pop();
        Ok(checked)
    }

    fn shown_name(&self, function: &Function) -> String {
        let name = excerpt(function.name.text);
        if self.inlining.site.is_some() { name.trim_start_matches("set_").replace('_', ".") } else { name }
    }

    pub(super) fn inline_statements(
        &mut self,
        function: &'a Function<'a>,
        values: Vec<Expression>,
        at: &Span,
    ) -> Checked<Statement> {
        self.within(function, values, at, |checker, parameters| {
            let mut body = Vec::new();
            for (name, value) in parameters {
                if checker.inlining.site.is_some() {
                    checker.bind(name, Meaning::Value { value, is_used: false })?;
                } else {
                    let id = checker.add_variable(name.text, value.kind, Role::Local);
                    checker.bind(name, Meaning::Variable(id))?;
                    body.push(Statement::Declare(id, value));
                }
            }
            if function.body.iter().any(has_return) {
                let flag = checker.add_variable("returned", Type::Bool, Role::Local);
                checker.inlining.has_returned = Some(flag);
                body.push(Statement::Declare(flag, checker.node(Type::Bool, Form::Literal(0.0), at)));
            }
            body.extend(checker.statements(&function.body)?);
            Ok(Statement::Block(body))
        })
    }

    pub(super) fn inline_value(
        &mut self,
        function: &'a Function<'a>,
        values: Vec<Expression>,
        at: &Span,
    ) -> Checked<Expression> {
        let gives_nothing = || Remark::new(at, msg!("rule-gives-nothing", name = self.shown_name(function)));
        let kind = function.gives.ok_or_else(gives_nothing)?;
        self.within(function, values, at, |checker, parameters| {
            for (name, value) in parameters {
                checker.bind(name, Meaning::Value { value, is_used: false })?;
            }
            checker.result(&function.body, kind, &function.name.span)
        })
    }

    /// What some statements return. They may only declare, test and return.
    fn result(
        &mut self,
        statements: &'a [syntax::Statement<'a>],
        kind: Type,
        function: &Span,
    ) -> Checked<Expression> {
        self.deeper(|checker| match statements {
            [syntax::Statement::Return(_, Some(value)), ..] => checker.expression_as(value, kind),
            [syntax::Statement::Block(inner), rest @ ..] if inner.is_empty() => {
                checker.result(rest, kind, function)
            }
            [syntax::Statement::Block(inner), ..] => {
                checker.scoped(|checker| checker.result(inner, kind, function))
            }
            [syntax::Statement::Declare { kind: declared_kind, declared, .. }, rest @ ..] => {
                for (name, value) in declared {
                    let value = checker.first_value(*declared_kind, name, value.as_ref())?;
                    checker.bind(name, Meaning::Value { value, is_used: false })?;
                }
                checker.result(rest, kind, function)
            }
            [syntax::Statement::If { arms, otherwise }, rest @ ..] => checker.result_of_if(
                arms,
                otherwise.as_deref().map_or(rest, std::slice::from_ref),
                kind,
                function,
            ),
            _ => Err(Remark::new(function, msg!("rule-helper-too-rich"))),
        })
    }

    fn result_of_if(
        &mut self,
        arms: &'a [(syntax::Expression<'a>, syntax::Statement<'a>)],
        otherwise: &'a [syntax::Statement<'a>],
        kind: Type,
        function: &Span,
    ) -> Checked<Expression> {
        let [(test, body), later @ ..] = arms else { return self.result(otherwise, kind, function) };
        let (test, then) = (self.condition(test)?, self.result(std::slice::from_ref(body), kind, function)?);
        let otherwise = self.deeper(|checker| checker.result_of_if(later, otherwise, kind, function))?;
        self.choose(test, then, otherwise, function)
    }
}
