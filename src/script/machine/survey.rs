//! What can be told of a script without running it.

use crate::script::syntax::{Action, Class, Expression, Form, Function, Name, Script, Statement};
use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::{Rc, Weak};

#[derive(Default)]
pub struct Survey {
    /// Of all classes, fields, methods, enums and their members. Most names in a script are none of these.
    pub declared: HashSet<Name>,
    /// The names and members that some statement assigns to.
    pub assigned: HashSet<Name>,
}

thread_local! {
    /// A diagnosis runs one script hundreds of times.
    static LAST: RefCell<(Weak<Script>, Rc<Survey>)> = RefCell::default();
}

impl Survey {
    pub fn of(script: &Rc<Script>) -> Rc<Self> {
        LAST.with_borrow_mut(|(last, survey)| {
            if last.as_ptr() != Rc::as_ptr(script) {
                (*last, *survey) = (Rc::downgrade(script), Rc::new(Self::new(script)));
            }
            survey.clone()
        })
    }

    fn new(script: &Script) -> Self {
        let mut survey = Self::default();
        for class in script.classes.iter().chain([&script.loose]) {
            survey.class(class);
        }
        for listed in &script.enums {
            survey.declared.insert(listed.name.clone());
            survey.declared.extend(listed.members.iter().map(|(name, _)| name.clone()));
        }
        survey.statements(&script.statements);
        survey
    }

    fn class(&mut self, class: &Class) {
        self.declared.insert(class.name.clone());
        for field in &class.fields {
            self.declared.insert(field.name.clone());
            self.expressions(&field.value);
            for accessor in field.getter.iter().chain(&field.setter) {
                self.function(accessor);
            }
        }
        for method in &class.methods {
            self.declared.insert(method.name.clone());
            self.function(method);
        }
    }

    fn function(&mut self, function: &Function) {
        self.statements(&function.body);
    }

    fn statements<'a>(&mut self, statements: impl IntoIterator<Item = &'a Statement>) {
        for statement in statements {
            self.statement(statement);
        }
    }

    fn statement(&mut self, statement: &Statement) {
        match &statement.action {
            Action::Evaluate(value) | Action::Yield(value) => self.expression(value),
            Action::Return(value) => self.expressions(value),
            Action::Declare(_, declared) => self.expressions(declared.iter().flat_map(|(_, value)| value)),
            Action::Block(body) => self.statements(body),
            Action::If(test, then, otherwise) => {
                self.expression(test);
                self.statement(then);
                self.statements(otherwise.as_deref());
            }
            Action::Loop { test, step, body, .. } => {
                self.expressions(test.iter().chain(step));
                self.statement(body);
            }
            Action::ForEach { body, .. } => self.statement(body),
            Action::Switch(_, cases) => self.statements(cases.iter().flat_map(|case| &case.body)),
            Action::Break | Action::Continue | Action::Unreadable => {}
        }
    }

    fn expressions<'a>(&mut self, expressions: impl IntoIterator<Item = &'a Expression>) {
        for expression in expressions {
            self.expression(expression);
        }
    }

    fn expression(&mut self, expression: &Expression) {
        match &expression.form {
            Form::Assign { target, value, .. } => {
                self.target(target);
                self.expression(value);
            }
            Form::Call { callee, arguments, .. } => {
                self.expression(callee);
                for argument in arguments {
                    if argument.is_reference {
                        self.target(&argument.value);
                    }
                    self.expression(&argument.value);
                }
            }
            Form::New { arguments, class, .. } => {
                self.expressions(arguments.iter().map(|argument| &argument.value));
                if let Some(class) = class {
                    self.class(class);
                }
            }
            Form::Member(inner, _) | Form::Cast(_, inner) | Form::Unary(_, inner) => self.expression(inner),
            Form::Binary(left, _, right) => self.expressions([&**left, right]),
            Form::Choose(parts) => self.expressions(&**parts),
            Form::Lambda(function) => self.function(function),
            _ => {}
        }
    }

    fn target(&mut self, target: &Expression) {
        if let Form::Name(name) | Form::Member(_, name) = &target.form {
            self.assigned.insert(name.clone());
        }
        if let Form::Member(inner, part) = &target.form
            && part.len() == 1
        {
            self.target(inner);
        }
    }
}
