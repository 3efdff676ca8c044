//! Statements.

use super::Reader;
use super::expression::{assignment, call};
use crate::script::syntax::{Action, Expression, Form, Operator, Statement, Type};

impl Reader<'_> {
    /// Adds what one statement comes to, which may be nothing.
    pub(super) fn statement(&mut self, statements: &mut Vec<Statement>) -> Option<()> {
        let (first, outer) = (self.at, std::mem::take(&mut self.grammar.awaited));
        let action = self.action();
        let awaited = std::mem::replace(&mut self.grammar.awaited, outer);
        let action = action?;
        statements.extend(awaited);
        match action {
            Action::Block(body) if body.is_empty() => {}
            Action::Evaluate(Expression { form: Form::Text(_) | Form::Unreadable, .. }) => {}
            action => statements.push(Statement { action, span: self.span(first) }),
        }
        Some(())
    }

    pub(super) fn statements(&mut self) -> Vec<Statement> {
        let mut statements = Vec::new();
        self.block(&mut |parser| parser.statement(&mut statements));
        statements
    }

    fn body(&mut self) -> Option<Statement> {
        self.take(":");
        let first = self.at;
        let statements = self.nested(|parser| Some(parser.statements()))?;
        // Its lines have lost their indentation, so nothing tells where it ends.
        if self.at == first && !self.is_over() && self.column(first) == 0 && self.grammar.column == 0 {
            self.unreadable(first - 1);
        }
        Some(Statement { action: Action::Block(statements), span: self.span(first) })
    }

    fn action(&mut self) -> Option<Action> {
        let is_python = self.grammar.is_python;
        if is_python
            && (matches!(self.now(), "@" | "def" | "class") || [self.now(), self.next()] == ["async", "def"])
        {
            return self.definition();
        }
        let (first, word) = (self.at, self.now());
        self.at += 1;
        match word {
            "if" => self.branch(),
            "while" => {
                let test = Some(self.header(Self::expression));
                Some(Action::Loop { test, step: Vec::new(), body: Box::new(self.body()?), tests_first: true })
            }
            "for" => {
                let target = self.targets()?;
                if !is_python && self.take(":") {
                    self.kind()?;
                }
                self.expect("in")?;
                let (items, body) = (self.header(Self::values), self.body()?);
                Some(self.for_each(target, items, body))
            }
            "match" if self.is_match() => self.cases(first),
            "try" | "with" if is_python => self.guarded(),
            _ => {
                let action = self.simple(first)?;
                self.end_statement().map(|()| action)
            }
        }
    }

    /// After the token `first`.
    fn simple(&mut self, first: usize) -> Option<Action> {
        let nothing = Action::Block(Vec::new());
        Some(match (self.text(first), self.grammar.is_python) {
            ("break", _) => Action::Break,
            ("continue", _) => Action::Continue,
            ("pass" | "breakpoint" | "..." | ";", _) if self.ends_statement() => nothing,
            ("return", _) if self.ends_statement() => Action::Return(None),
            ("return", _) => Action::Return(Some(self.values()?)),
            ("var" | "const", false) => {
                let (name, kind) = (self.word()?, self.annotation()?);
                Action::Declare(kind, vec![(name, self.initial()?)])
            }
            ("@", false) => {
                self.skip_to(&["var"]);
                self.at += usize::from(self.here() == "var");
                return if self.ends_statement() { Some(nothing) } else { self.simple(self.at - 1) };
            }
            ("assert", _) => {
                self.skip_to(&[";"]);
                nothing
            }
            ("import" | "from", true) => self.import(first),
            ("global" | "nonlocal", true) => {
                let names = self.listed(Self::word)?;
                self.grammar.function.outer.extend(names);
                nothing
            }
            ("raise", true) => {
                let is_exit = self.now() == "SystemExit";
                self.skip_to(&[";"]);
                let exit = call(self.named(first, "exit"), []);
                Action::Return(is_exit.then(|| self.node(first, exit)))
            }
            ("del", true) => match self.values()?.form {
                Form::Index(list, index) => {
                    let removal = call(self.member(first, *list, "pop"), index);
                    Action::Evaluate(self.node(first, removal))
                }
                _ => nothing,
            },
            ("yield", true) => {
                self.grammar.function.has_yield = true;
                Action::Yield(if self.ends_statement() {
                    self.node(first, Form::Null)
                } else {
                    self.values()?
                })
            }
            _ => {
                self.at = first;
                Action::Evaluate(self.assigned()?)
            }
        })
    }

    /// After `if` or `elif`.
    fn branch(&mut self) -> Option<Action> {
        let (test, then) = (self.header(Self::expression), self.body()?);
        let first = self.at;
        let otherwise = if self.is_clause("elif") || (self.is_clause("else") && self.next() == "if") {
            self.at += if self.now() == "elif" { 1 } else { 2 };
            Some(Statement { action: self.nested(Self::branch)?, span: self.span(first) })
        } else if self.is_clause("else") {
            self.at += 1;
            Some(self.body()?)
        } else {
            None
        };
        Some(Action::If(test, Box::new(then), otherwise.map(Box::new)))
    }

    pub(super) fn for_each(&mut self, target: Expression, items: Expression, mut body: Statement) -> Action {
        self.bind(&target);
        let name = if let Form::Name(name) = &target.form {
            name.clone()
        } else {
            let (name, span) = (self.intern("$item"), target.span.clone());
            let item = Expression { form: Form::Name(name.clone()), span: span.clone() };
            let parting = Expression { form: assignment(target, None, item), span: span.clone() };
            let parting = Statement { action: Action::Evaluate(parting), span };
            body = Statement { span: body.span.clone(), action: Action::Block(vec![parting, body]) };
            name
        };
        Action::ForEach { name, kind: Type::default(), items, body: Box::new(body) }
    }

    /// After `try` or `with`. Nothing raises an error, so no `except` runs.
    fn guarded(&mut self) -> Option<Action> {
        self.skip_to(&[":"]);
        let mut bodies = vec![self.body()?];
        while let Some(word) = ["except", "else", "finally"].into_iter().find(|word| self.is_clause(word)) {
            self.at += 1;
            if matches!(self.here(), "EOFError" | "StopIteration") {
                end_by_error(&mut bodies[0]);
            }
            self.skip_to(&[":"]);
            let body = self.body()?;
            bodies.extend((word != "except").then_some(body));
        }
        Some(Action::Block(bodies))
    }

    /// Only a name after `as` needs declaring. The others are unseen names, which the host knows or does not.
    fn import(&mut self, first: usize) -> Action {
        self.skip_to(&[";"]);
        let mut aliases = Vec::new();
        for at in first + 2..self.at - 1 {
            if self.text(at) == "as" {
                let (form, token) = (Form::Name(self.intern(self.text(at - 1))), self.token(at - 1));
                let original = Expression { form, span: token.start..token.end };
                aliases.push((self.intern(self.text(at + 1)), Some(original)));
            }
        }
        if aliases.is_empty() { Action::Block(Vec::new()) } else { Action::Declare(Type::default(), aliases) }
    }

    /// `match` is also a name.
    fn is_match(&mut self) -> bool {
        let first = self.at;
        self.skip_to(&[]);
        let is_header = self.at > first + 1 && self.text(self.at - 1) == ":";
        self.at = first;
        is_header
    }

    fn cases(&mut self, first: usize) -> Option<Action> {
        let subject = (self.intern("$subject"), Some(self.header(Self::values)));
        let subject =
            Statement { action: Action::Declare(Type::default(), vec![subject]), span: self.span(first) };
        let mut cases = Vec::new();
        self.block(&mut |parser| {
            let first = parser.at;
            parser.at += usize::from(parser.grammar.is_python && parser.now() == "case");
            cases.push((parser.header(Self::case_test), parser.body()?, parser.span(first)));
            Some(())
        });
        let mut chain = None;
        for (test, body, span) in cases.into_iter().rev() {
            self.deepen()?;
            chain = Some(match test.form {
                Form::Bool(true) => body,
                _ => Statement { action: Action::If(test, Box::new(body), chain.map(Box::new)), span },
            });
        }
        Some(Action::Block([subject].into_iter().chain(chain).collect()))
    }

    fn case_test(&mut self) -> Option<Expression> {
        let first = self.at;
        let mut test = self.patterns()?;
        if self.take("if") || self.take("when") {
            self.deepen()?;
            let guard = self.expression()?;
            test = self.node(first, Form::Binary(Box::new(test), Operator::And, Box::new(guard)));
        }
        Some(test)
    }

    /// Constants and `_`, parted by `|` or commas.
    fn patterns(&mut self) -> Option<Expression> {
        let first = self.at;
        let label = self.pattern()?;
        let form = match &label.form {
            Form::Name(name) if &**name == "_" => Form::Bool(true),
            _ => Form::Binary(Box::new(self.named(first, "$subject")), Operator::Equal, Box::new(label)),
        };
        let test = self.node(first, form);
        if !self.take("|") && !self.take(",") {
            return Some(test);
        }
        let rest = self.nested(Self::patterns)?;
        Some(self.node(first, Form::Binary(Box::new(test), Operator::Or, Box::new(rest))))
    }
}

/// A `while True` that reads until the data runs out ends when no one here can tell.
fn end_by_error(statement: &mut Statement) {
    match &mut statement.action {
        Action::Block(body) => body.iter_mut().for_each(end_by_error),
        Action::Loop { test: Some(test), .. } if matches!(test.form, Form::Bool(true)) => {
            test.form = Form::Unreadable
        }
        _ => {}
    }
}
