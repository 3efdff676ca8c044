//! Statements and blocks.

use super::expression::{expression, sequence, several};
use super::function::{self, Declared};
use super::{class, host_call, types};
use crate::script::parse::cursor::Parser;
use crate::script::parse::lex::Kind;
use crate::script::syntax::{Action, Case, Expression, Form, Operator, Statement, Type};
use std::rc::Rc;

/// The type that marks a function's declaration.
const FUNCTION: &str = "function";

fn kind(name: &str) -> Type {
    Type { name: name.into(), arguments: Vec::new() }
}

fn nothing() -> Action {
    Action::Block(Vec::new())
}

pub fn statement(parser: &mut Parser) -> Statement {
    let first = parser.at;
    let action = parser.or_skip(action).unwrap_or(Action::Unreadable);
    Statement { action, span: parser.span(first) }
}

/// Goes through these statements and those within them, but into no function.
pub fn visit(statements: &mut [Statement], each: &mut dyn FnMut(&mut Action)) {
    for statement in statements {
        each(&mut statement.action);
        match &mut statement.action {
            Action::Block(body) => visit(body, each),
            Action::If(_, then, otherwise) => {
                for branch in [then].into_iter().chain(otherwise) {
                    visit(std::slice::from_mut(&mut **branch), each);
                }
            }
            Action::Loop { body, .. } | Action::ForEach { body, .. } => {
                visit(std::slice::from_mut(&mut **body), each);
            }
            Action::Switch(_, cases) => {
                for case in cases {
                    visit(&mut case.body, each);
                }
            }
            _ => {}
        }
    }
}

/// A function can be called above its declaration.
pub fn hoist_functions(statements: &mut Vec<Statement>) {
    let is_function =
        |own: &Statement| matches!(&own.action, Action::Declare(kind, _) if &*kind.name == FUNCTION);
    let (mut functions, mut others): (Vec<_>, Vec<_>) = statements.drain(..).partition(is_function);
    statements.append(&mut functions);
    statements.append(&mut others);
}

/// The body of an `if` or a loop.
fn branch(parser: &mut Parser) -> Box<Statement> {
    if parser.now() == "}" || parser.is_over() {
        return Box::new(Statement { action: nothing(), span: parser.span(parser.at) });
    }
    Box::new(statement(parser))
}

pub fn block(parser: &mut Parser) -> Option<Vec<Statement>> {
    let indent = parser.token(parser.at).indent;
    parser.expect("{")?;
    let body = statements(parser, indent);
    if !parser.eat("}") {
        parser.unclosed -= 1;
    }
    Some(body)
}

/// In a text that is short of closing braces, a block also ends at a function that is indented no more than it is.
fn statements(parser: &mut Parser, indent: usize) -> Vec<Statement> {
    let mut body = Vec::new();
    while !parser.is_over() && !matches!(parser.now(), "}" | "case" | "default") {
        let token = parser.token(parser.at);
        let is_outside = parser.unclosed > 0 && token.starts_line && token.indent <= indent;
        if is_outside && (matches!(token.text, "function" | "class") || class::is_loose_method(parser)) {
            break;
        } else if !parser.eat(";") && !parser.eat("...") {
            body.push(statement(parser));
        }
    }
    hoist_functions(&mut body);
    body
}

fn action(parser: &mut Parser) -> Option<Action> {
    let first = parser.at;
    let is_named = parser.token(first + 1).kind == Kind::Word && !parser.token(first + 1).starts_line;
    let read: fn(&mut Parser) -> Option<Action> = match (parser.now(), parser.next()) {
        ("{", _) => return block(parser).map(Action::Block),
        ("class", _) => return class::class(parser).map(Action::Define),
        _ if function::is_function(parser) => {
            let function = function::function(parser)?;
            let name = function.name.clone();
            let value = parser.node(first, Form::Lambda(Rc::new(function)));
            return Some(Action::Declare(kind(FUNCTION), vec![(name, Some(value))]));
        }
        (";" | "..." | "debugger", _) => |_| Some(nothing()),
        ("if", _) => |parser| {
            let (test, then) = (condition(parser)?, branch(parser));
            Some(Action::If(test, then, parser.eat("else").then(|| branch(parser))))
        },
        ("while", _) => |parser| {
            let test = Some(condition(parser)?);
            Some(Action::Loop { test, step: Vec::new(), body: branch(parser), tests_first: true })
        },
        ("do", _) => |parser| {
            let body = branch(parser);
            parser.expect("while")?;
            Some(Action::Loop { test: Some(condition(parser)?), step: Vec::new(), body, tests_first: false })
        },
        ("for", _) => for_loop,
        ("switch", _) => switch,
        ("try", _) => attempt,
        ("import", next) if !matches!(next, "(" | ".") => import,
        ("export", "{" | "*") => import,
        ("export", _) | ("abstract", "class") | ("const", "enum") => |parser| {
            let is_default = parser.eat("default");
            let is_named =
                matches!(parser.now(), "class" | "abstract" | "interface") || function::is_function(parser);
            if !is_default || is_named {
                return parser.nested(action);
            }
            let value = Some(expression(parser)?);
            parser.semicolon().map(|()| Action::Declare(kind(""), vec![("exports".into(), value)]))
        },
        ("interface" | "type" | "declare" | "enum", _) if is_named => {
            |parser| types::declaration(parser, parser.text(parser.at - 1)).map(|()| nothing())
        }
        (_, ":") if matches!(parser.text(first + 2), "for" | "while" | "do") => |parser| {
            parser.at += 1;
            parser.nested(action)
        },
        _ => {
            let action = simple_action(parser)?;
            return parser.semicolon().map(|()| action);
        }
    };
    parser.at += 1;
    read(parser)
}

fn simple_action(parser: &mut Parser) -> Option<Action> {
    let word = parser.now();
    if !matches!(word, "break" | "continue" | "return" | "throw" | "await" | "yield") {
        return declaration_or_expression(parser);
    }
    parser.at += 1;
    let is_bare = matches!(parser.now(), ";" | "}") || parser.token(parser.at).starts_line;
    let value = if is_bare { None } else { Some(sequence(parser)?) };
    Some(match word {
        "break" => Action::Break,
        "continue" => Action::Continue,
        "return" => Action::Return(value),
        "throw" => Action::Return(None),
        _ => Action::Yield(value.unwrap_or_else(|| parser.node(parser.at, Form::Null))),
    })
}

fn declaration_or_expression(parser: &mut Parser) -> Option<Action> {
    let word = parser.now();
    if !matches!(word, "var" | "let" | "const") {
        let mut all = several(parser)?;
        if all.len() > 1 {
            parser.deepen()?;
            let each =
                |value: Expression| Statement { span: value.span.clone(), action: Action::Evaluate(value) };
            return Some(Action::Block(all.into_iter().map(each).collect()));
        }
        return all.pop().map(Action::Evaluate);
    }
    let mut names = Declared::new();
    while parser.eat(if names.is_empty() { word } else { "," }) {
        let mut parts = Vec::new();
        let name = function::binding(parser, &mut parts)?;
        types::skip_annotation(parser)?;
        let value =
            if parser.eat("=") { Some(function::named(expression(parser)?, Some(&name))) } else { None };
        // `var game = game || {}` only joins a namespace of other files.
        let is_shared = matches!(&value, Some(Expression { form: Form::Binary(left, Operator::Or, right), .. })
    if left.last_name() == Some(&name) && matches!(right.form, Form::New { .. }));
        if is_shared && names.is_empty() && parser.now() != "," {
            return Some(nothing());
        }
        names.push((name, value));
        names.append(&mut parts);
    }
    Some(Action::Declare(kind(if word == "var" { word } else { "" }), names))
}

/// A bad test costs only itself.
fn condition(parser: &mut Parser) -> Option<Expression> {
    parser.condition_by(sequence)
}

/// What it brings in stays unseen, under the same name.
fn import(parser: &mut Parser) -> Option<Action> {
    loop {
        let token = *parser.token(parser.at);
        if token.text == ";" || token.kind == Kind::End {
            return Some(nothing());
        }
        parser.at = token.mate.unwrap_or(parser.at) + 1;
        if let Kind::Text(module, _) = token.kind {
            return Some(Action::Evaluate(parser.node(parser.at - 1, Form::Text(module.into()))));
        } else if token.text == "{" && parser.now() != "from" {
            return Some(nothing());
        }
    }
}

fn for_loop(parser: &mut Parser) -> Option<Action> {
    let first = parser.at - 1;
    parser.eat("await");
    parser.expect("(")?;
    let variable = parser.at + usize::from(matches!(parser.now(), "var" | "let" | "const"));
    if matches!(parser.text(parser.token(variable).mate.unwrap_or(variable) + 1), "of" | "in") {
        parser.at = variable;
        return parser.nested(for_each);
    }
    let mut block = Vec::new();
    if parser.now() != ";" {
        let opener = parser.at;
        let action = parser.nested(declaration_or_expression)?;
        block.push(Statement { action, span: parser.span(opener) });
    }
    parser.expect(";")?;
    let action = parser.nested(|parser| {
        let test = if parser.now() == ";" { None } else { Some(sequence(parser)?) };
        parser.expect(";")?;
        let step = if parser.now() == ")" { Vec::new() } else { several(parser)? };
        parser.expect(")")?;
        Some(Action::Loop { test, step, body: branch(parser), tests_first: true })
    })?;
    block.push(Statement { action, span: parser.span(first) });
    Some(Action::Block(block))
}

fn for_each(parser: &mut Parser) -> Option<Action> {
    let (first, mut parts) = (parser.at, Vec::new());
    let name = function::binding(parser, &mut parts)?;
    let (span, is_over_keys) = (parser.span(first), parser.now() == "in");
    parser.at += 1;
    let mut items = expression(parser)?;
    parser.expect(")")?;
    if is_over_keys {
        let span = items.span.clone();
        items = Expression { form: host_call("Object.keys", vec![items], &span), span };
    }
    let mut body = branch(parser);
    if !parts.is_empty() {
        let (whole, parts) = (body.span.clone(), Action::Declare(Type::default(), parts));
        body = Box::new(Statement {
            action: Action::Block(vec![Statement { action: parts, span }, *body]),
            span: whole,
        });
    }
    Some(Action::ForEach { name, kind: Type::default(), items, body })
}

/// Nothing is ever thrown, so a `catch` is left out.
fn attempt(parser: &mut Parser) -> Option<Action> {
    let mut parts = vec![*branch(parser)];
    if parser.eat("catch") {
        if parser.now() == "(" {
            parser.skip_brackets()?;
        }
        parser.skip_brackets()?;
    }
    if parser.eat("finally") {
        parts.push(*branch(parser));
    }
    Some(Action::Block(parts))
}

fn switch(parser: &mut Parser) -> Option<Action> {
    let (subject, indent) = (condition(parser)?, parser.token(parser.at).indent);
    parser.expect("{")?;
    let mut cases = Vec::new();
    while !parser.is_over() && !parser.eat("}") {
        if parser.eat("...") {
            continue;
        }
        let labels = if parser.eat("default") {
            Vec::new()
        } else {
            parser.expect("case").and_then(|()| several(parser))?
        };
        parser.expect(":")?;
        cases.push(Case { labels, body: statements(parser, indent) });
    }
    Some(Action::Switch(subject, cases))
}
