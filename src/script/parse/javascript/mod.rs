//! The grammar of JavaScript, bare or in an HTML page. TypeScript's annotations are passed over.
//!
//! Some forms become calls of names that begin with `$`, which the browser's host answers:
//!
//! | Source | Tree |
//! | --- | --- |
//! | `new A(b)` | `$new(A, b)`, as any function can be a constructor |
//! | `typeof a`, `a instanceof B`, `delete a[b]` | `$typeof(a)`, `$instanceof(a, B)`, `$delete(a, b)` |
//! | `for (a in b)` | a loop over `Object.keys(b)` |
//! | `{ ...a, [b]: c }` | `Object.assign({}, a, $entry(b, c))` |
//! | `import a from "b"` | `"b"` |
//! | `export default a` | `const exports = a` |
//! | `{ get a() {} }` | a member with the name `$get a` |
//! | `await a`, if its result is used | `$await(a)`, which does not wait |
//! | `<button id="a" onclick="b()">` | `$on("a", "click", function (event) { b() })` |
//! | `<canvas width="1" height="2">` | `$canvas(1, 2)` |
//!
//! A whole number is a `Long`, so that a count can be told from a measure. `undefined` is null. A pattern that takes
//! a value apart declares a variable such as `$12` for the whole. Methods that stand in no class are those of a class
//! with an empty name, and a base keeps its whole path, as in `Phaser.Scene`.

mod class;
mod expression;
mod function;
mod page;
mod primary;
mod statement;
#[cfg(test)]
mod tests;
mod types;

use super::cursor::Parser;
use super::lex::lex;
use crate::script::language::Language;
use crate::script::syntax::{Action, Argument, Class, Expression, Form, Function, Script, Span, Statement};
use page::Piece;
use std::rc::Rc;

pub fn parse(code: &str) -> Script {
    let mut script = Script::default();
    for piece in page::pieces(code) {
        match piece {
            Piece::Script(span) => {
                let mut body = program(code, span, &mut script);
                script.statements.append(&mut body);
            }
            Piece::Handler { element, event, code: span } => {
                let body = program(code, span.clone(), &mut script);
                let parameters = vec![function::parameter("event".into())];
                let (inside, whole) = (span.clone(), span.clone());
                let handler = Function {
                    parameters,
                    body,
                    span: whole,
                    inside,
                    rebinds_this: true,
                    ..Function::default()
                };
                let forms =
                    [Form::Text(element.into()), Form::Text(event.into()), Form::Lambda(Rc::new(handler))];
                // Its span must not be that of the handler's own statement.
                script.statements.push(host_statement("$on", forms, span.start..span.start));
            }
            Piece::Canvas(size, span) => {
                script.statements.push(host_statement("$canvas", size.map(primary::number), span));
            }
        }
    }
    script.unreadable.sort_by_key(|span| (span.start, std::cmp::Reverse(span.end)));
    script.unreadable.dedup_by(|later, earlier| later.end <= earlier.end);
    script
}

/// Gives the statements of this part of the code, and adds all else in it to the script.
fn program(code: &str, span: Span, script: &mut Script) -> Vec<Statement> {
    let mut tokens = lex(&code[span.clone()], Language::JavaScript);
    for token in &mut tokens {
        (token.start, token.end) = (token.start + span.start, token.end + span.start);
    }
    let parser = &mut Parser::new(tokens, ());
    let (mut body, mut loose) = (Vec::new(), Class { span, ..Class::default() });
    while !parser.is_over() {
        if let Some(end) = types::namespace_head(parser) {
            parser.at = end;
        } else if class::is_loose_method(parser) {
            parser.or_skip(|parser| class::member(parser, &mut loose));
        } else if !(matches!(parser.now(), "}" | ")" | "," | ";" | "...") && parser.eat(parser.now())) {
            body.push(statement::statement(parser));
        }
    }
    statement::hoist_functions(&mut body);
    // Only a function can wait.
    statement::visit(&mut body, &mut |action| {
        if let Action::Yield(value) = action {
            let form = std::mem::replace(&mut value.form, Form::Null);
            *action = Action::Evaluate(Expression { form, span: value.span.clone() });
        }
    });
    script.classes.append(&mut parser.script.classes);
    script.classes.extend((!loose.methods.is_empty()).then(|| Rc::new(loose)));
    script.enums.append(&mut parser.script.enums);
    script.unreadable.append(&mut parser.script.unreadable);
    body
}

fn host_statement(name: &str, arguments: impl IntoIterator<Item = Form>, span: Span) -> Statement {
    let arguments = arguments.into_iter().map(|form| Expression { form, span: span.clone() });
    let form = host_call(name, arguments.collect(), &span);
    Statement { action: Action::Evaluate(Expression { form, span: span.clone() }), span }
}

/// A call that is not written in the text, of `name` or `owner.name`.
fn host_call(path: &str, arguments: Vec<Expression>, span: &Span) -> Form {
    let node = |form| Expression { form, span: span.start..span.start };
    let callee = match path.split_once('.') {
        Some((owner, name)) => Form::Member(Box::new(node(Form::Name(owner.into()))), name.into()),
        None => Form::Name(path.into()),
    };
    call(node(callee), arguments)
}

fn call(callee: Expression, arguments: Vec<Expression>) -> Form {
    let argument = |value| Argument { name: None, value, is_reference: false, declares: None };
    Form::Call {
        callee: Box::new(callee),
        types: Vec::new(),
        arguments: arguments.into_iter().map(argument).collect(),
    }
}
