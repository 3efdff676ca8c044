//! Goes through a syntax tree without recursion.

use super::syntax::{Action, Class, Expression, Form, Function, Name, Script, Statement};

#[derive(Clone, Copy)]
pub enum Node<'a> {
    Class(&'a Class),
    Function(&'a Function),
    Statement(&'a Statement),
    Expression(&'a Expression),
}

/// These nodes and all within them, in the order of the text. Lambdas and anonymous classes are entered.
pub fn walk<'a>(roots: impl IntoIterator<Item = Node<'a>>) -> impl Iterator<Item = Node<'a>> {
    let mut stack = Vec::from_iter(roots);
    stack.reverse();
    std::iter::from_fn(move || {
        let node = stack.pop()?;
        let first = stack.len();
        node.add_children(&mut stack);
        stack[first..].reverse();
        Some(node)
    })
}

impl Script {
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let classes = self.classes.iter().chain([&self.loose]).map(|class| Node::Class(class));
        walk(classes.chain(self.statements.iter().map(Node::Statement)))
    }
}

impl<'a> Node<'a> {
    pub fn expression(self) -> Option<&'a Expression> {
        if let Self::Expression(expression) = self { Some(expression) } else { None }
    }

    /// The names that this node itself declares or assigns, each with its value. A literal's members count too.
    pub fn bindings(self) -> Vec<(&'a Name, &'a Expression)> {
        match self {
            Self::Statement(Statement { action: Action::Declare(_, names), .. }) => {
                names.iter().filter_map(|(name, value)| Some((name, value.as_ref()?))).collect()
            }
            Self::Expression(Expression {
                form: Form::Assign { target, operator: None, value, .. }, ..
            }) => Vec::from_iter(target.last_name().map(|name| (name, &**value))),
            Self::Expression(Expression { form: Form::New { members, .. }, .. }) => {
                members.iter().map(|(name, value)| (name, value)).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn add_children(self, nodes: &mut Vec<Self>) {
        match self {
            Self::Class(class) => {
                for field in &class.fields {
                    nodes.extend(field.value.iter().map(Self::Expression));
                    nodes.extend(field.getter.iter().chain(&field.setter).map(|own| Self::Function(own)));
                }
                nodes.extend(class.methods.iter().map(|method| Self::Function(method)));
            }
            Self::Function(function) => nodes.extend(function.body.iter().map(Self::Statement)),
            Self::Statement(statement) => add_parts_of_action(&statement.action, nodes),
            Self::Expression(expression) => add_parts_of_form(&expression.form, nodes),
        }
    }
}

fn add_parts_of_action<'a>(action: &'a Action, nodes: &mut Vec<Node<'a>>) {
    match action {
        Action::Evaluate(value) | Action::Yield(value) | Action::Return(Some(value)) => {
            nodes.push(Node::Expression(value));
        }
        Action::Declare(_, names) => {
            nodes.extend(names.iter().flat_map(|(_, value)| value).map(Node::Expression))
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
            for case in cases {
                nodes.extend(case.labels.iter().map(Node::Expression));
                nodes.extend(case.body.iter().map(Node::Statement));
            }
        }
        Action::Define(_) | Action::Break | Action::Continue | Action::Return(None) | Action::Unreadable => {}
    }
}

fn add_parts_of_form<'a>(form: &'a Form, nodes: &mut Vec<Node<'a>>) {
    let mut add = |part: &'a Expression| nodes.push(Node::Expression(part));
    match form {
        Form::Interpolated(parts) => parts.iter().for_each(add),
        Form::Choose(parts) => parts.iter().for_each(add),
        Form::Member(inner, _) | Form::Cast(_, inner) | Form::Unary(_, inner) => add(inner),
        Form::Index(list, indices) => [&**list].into_iter().chain(indices).for_each(add),
        Form::Call { callee, arguments, .. } => {
            [&**callee].into_iter().chain(arguments.iter().map(|argument| &argument.value)).for_each(add);
        }
        Form::New { arguments, members, items, class, .. } => {
            let arguments = arguments.iter().map(|argument| &argument.value);
            arguments.chain(members.iter().map(|(_, value)| value)).chain(items).for_each(add);
            nodes.extend(class.as_deref().map(Node::Class));
        }
        Form::Binary(left, _, right) | Form::Assign { target: left, value: right, .. } => {
            add(left);
            add(right);
        }
        Form::Lambda(function) => nodes.push(Node::Function(function)),
        Form::Number(..) | Form::Bool(_) | Form::Null | Form::Text(_) | Form::Name(_) | Form::Unreadable => {}
    }
}
