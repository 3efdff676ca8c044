//! The names and texts in a script. The scene is missing, and they are the only hints at what it holds.

use crate::script::syntax::{Action, Class, Expression, Form, Function, Name, Script, Statement};
use std::collections::BTreeSet;

/// Whether a name holds one of these lower-case words, in any case.
pub fn mentions(name: &str, words: &[&str]) -> bool {
    let holds = |word: &str| {
        name.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
    };
    words.iter().any(|word| holds(word))
}

pub fn names_ground(name: &str) -> bool {
    mentions(name, &["ground", "floor", "terrain", "platform"]) && !mentions(name, &["background"])
}

#[derive(Default)]
pub struct Words {
    /// Every name and member that the code refers to. A method that is not here is called from outside, or never.
    pub used: BTreeSet<Name>,
    pub texts: BTreeSet<Name>,
    pub called: BTreeSet<Name>,
    /// By a plain `=`.
    pub assigned: BTreeSet<Name>,
    declared: Vec<Name>,
}

enum Node<'a> {
    Statement(&'a Statement),
    Expression(&'a Expression),
}

impl Words {
    pub fn of(script: &Script) -> Self {
        let mut words = Self::default();
        let mut nodes: Vec<Node> = script.statements.iter().map(Node::Statement).collect();
        for class in script.classes.iter().chain([&script.loose]) {
            words.add_class(class, &mut nodes);
        }
        words.add_all(nodes);
        words
    }

    pub fn of_methods<'a>(methods: impl IntoIterator<Item = &'a Function>) -> Self {
        let mut words = Self::default();
        words.add_all(methods.into_iter().flat_map(|method| &method.body).map(Node::Statement).collect());
        words
    }

    fn add_all(&mut self, mut nodes: Vec<Node>) {
        while let Some(node) = nodes.pop() {
            match node {
                Node::Statement(statement) => add_statement(statement, &mut nodes),
                Node::Expression(expression) => self.add_expression(expression, &mut nodes),
            }
        }
    }

    /// Without such a word a body is taken to be seen from above, or in space.
    pub fn suggest_gravity(&self) -> bool {
        let hints = ["jump", "gravity", "fall", "flap", "hop"];
        let mut all = self.used.iter().chain(&self.texts).chain(&self.declared);
        all.any(|word| (mentions(word, &hints) && !mentions(word, &["shop"])) || names_ground(word))
    }

    pub fn refer_to(&self, name: &str) -> bool {
        self.used.contains(name) || self.texts.contains(name)
    }

    fn add_class<'a>(&mut self, class: &'a Class, nodes: &mut Vec<Node<'a>>) {
        nodes.extend(class.fields.iter().filter_map(|field| field.value.as_ref()).map(Node::Expression));
        let accessors = class.fields.iter().flat_map(|field| field.getter.iter().chain(&field.setter));
        for function in class.methods.iter().chain(accessors) {
            self.declared.push(function.name.clone());
            nodes.extend(function.body.iter().map(Node::Statement));
        }
    }

    fn add_expression<'a>(&mut self, expression: &'a Expression, nodes: &mut Vec<Node<'a>>) {
        match &expression.form {
            Form::Name(name) | Form::Member(_, name) => self.used.insert(name.clone()),
            Form::Text(text) => self.texts.insert(text.clone()),
            Form::Call { callee, .. } => match &callee.form {
                Form::Name(name) | Form::Member(_, name) => self.called.insert(name.clone()),
                _ => false,
            },
            Form::Assign { target, operator: None, .. } => match &target.form {
                Form::Name(name) => self.assigned.insert(name.clone()),
                Form::Member(owner, name) if matches!(&owner.form, Form::Name(owner) if &**owner == "this") => {
                    self.assigned.insert(name.clone())
                }
                _ => false,
            },
            _ => false,
        };
        let mut add = |expression: &'a Expression| nodes.push(Node::Expression(expression));
        match &expression.form {
            Form::Member(inner, _) | Form::Cast(_, inner) | Form::Unary(_, inner) => add(inner),
            Form::Binary(left, _, right) | Form::Assign { target: left, value: right, .. } => {
                add(left);
                add(right);
            }
            Form::Index(target, indices) => indices.iter().chain([&**target]).for_each(add),
            Form::Call { callee, arguments, .. } => {
                arguments.iter().map(|argument| &argument.value).chain([&**callee]).for_each(add);
            }
            Form::New { arguments, items, .. } => {
                arguments.iter().map(|argument| &argument.value).chain(items).for_each(add);
            }
            Form::Interpolated(parts) => parts.iter().for_each(add),
            Form::Choose(parts) => parts.iter().for_each(add),
            Form::Lambda(function) => nodes.extend(function.body.iter().map(Node::Statement)),
            _ => {}
        }
    }
}

fn add_statement<'a>(statement: &'a Statement, nodes: &mut Vec<Node<'a>>) {
    match &statement.action {
        Action::Evaluate(value) | Action::Yield(value) | Action::Return(Some(value)) => {
            nodes.push(Node::Expression(value));
        }
        Action::Declare(_, variables) => {
            nodes.extend(variables.iter().filter_map(|(_, value)| value.as_ref()).map(Node::Expression));
        }
        Action::Block(body) => nodes.extend(body.iter().map(Node::Statement)),
        Action::If(test, then, otherwise) => {
            nodes.extend([Node::Expression(test), Node::Statement(then)]);
            nodes.extend(otherwise.as_deref().map(Node::Statement));
        }
        Action::Loop { test, step, body, .. } => {
            nodes.extend(test.iter().chain(step).map(Node::Expression));
            nodes.push(Node::Statement(body));
        }
        Action::ForEach { items, body, .. } => nodes.extend([Node::Expression(items), Node::Statement(body)]),
        Action::Switch(value, cases) => {
            nodes.push(Node::Expression(value));
            nodes.extend(cases.iter().flat_map(|case| &case.body).map(Node::Statement));
        }
        _ => {}
    }
}
