//! Classes and their members.

use super::expression::expression;
use super::primary::key;
use super::{function, types};
use crate::script::parse::cursor::Parser;
use crate::script::parse::lex::Kind;
use crate::script::syntax::{Class, Field, Form, Function, Name, Span, Type};
use crate::script::words::last_word;
use std::rc::Rc;

const MODIFIERS: [&str; 8] =
    ["static", "public", "private", "protected", "readonly", "override", "abstract", "declare"];

/// From the word `class` on. It is added to the script. One with no name takes that of what it is assigned to.
pub fn class(parser: &mut Parser) -> Option<Rc<Class>> {
    let first = parser.at;
    parser.expect("class")?;
    let name = match (parser.now(), parser.text(first.saturating_sub(1))) {
        ("extends" | "{", "=") => parser.intern(parser.text(first.saturating_sub(2))),
        ("extends" | "{", _) => "Main".into(),
        _ => parser.name()?,
    };
    let mut class = Class { name, ..Class::default() };
    types::skip_arguments(parser);
    if parser.eat("extends") {
        let mut path = String::new();
        while parser.now() == "." || (parser.is_name(parser.at) && (path.is_empty() || path.ends_with('.'))) {
            path += parser.now();
            parser.at += 1;
        }
        // A class of this script is known by its last name alone.
        let is_own = parser.script.classes.iter().rev().take(16).any(|own| *own.name == *last_word(&path));
        class.bases.push(if is_own { last_word(&path).into() } else { path.into() });
    }
    while !parser.eat("{") {
        (!parser.is_over() && !matches!(parser.now(), ";" | "}")).then_some(())?;
        parser.at += 1;
    }
    while !parser.is_over() && !parser.eat("}") {
        if !parser.eat(";") && !parser.eat("...") {
            parser.or_skip(|parser| member(parser, &mut class));
        }
    }
    while let Some(method) = prototype_method(parser, &class.name) {
        class.methods.push(Rc::new(method));
    }
    let class = Rc::new(Class { span: parser.span(first), ..class });
    parser.script.classes.push(class.clone());
    Some(class)
}

/// `Name.prototype.method = function (…) {…}`, if that comes next.
fn prototype_method(parser: &mut Parser, class: &str) -> Option<Function> {
    let first = parser.at + usize::from(parser.now() == ";");
    let head = [class, ".", "prototype", ".", parser.text(first + 4), "=", "function", "("];
    (0..head.len()).all(|index| parser.text(first + index) == head[index]).then_some(())?;
    parser.at = first + head.len() - 1;
    let name = parser.intern(parser.text(first + 4));
    function::rest(parser, first, name)
}

/// Whether a method was pasted without its class, or without the literal that it stood in.
pub fn is_loose_method(parser: &Parser) -> bool {
    let is_modifier = |at: &usize| MODIFIERS.contains(&parser.text(*at)) || parser.text(*at) == "async";
    let at = parser.at + (parser.at..parser.at + 3).take_while(is_modifier).count();
    if !parser.is_name(at) || matches!(parser.text(at), "function" | "with") {
        return false;
    }
    match (parser.text(at + 1), parser.token(at + 1).mate) {
        ("(", Some(mate)) if parser.text(mate + 1) == ":" => {
            types::end(parser, mate + 2).is_some_and(|end| parser.text(end) == "{")
        }
        ("(", Some(mate)) => parser.text(mate + 1) == "{",
        (":", _) => parser.text(at + 2) == "function",
        _ => false,
    }
}

/// Whether the word here says something of a name that follows it, and is not the name itself.
fn is_before_name(parser: &Parser) -> bool {
    let next = parser.token(parser.at + 1);
    !matches!(next.kind, Kind::Symbol | Kind::End) || next.text == "*"
}

/// Takes `get`, `set`, `async` and `*`, and gives the word.
pub fn prefix<'a>(parser: &mut Parser<'a>) -> &'a str {
    let word = parser.now();
    let is_prefix = matches!(word, "get" | "set" | "async") && is_before_name(parser);
    parser.at += usize::from(is_prefix);
    parser.eat("*");
    if is_prefix { word } else { "" }
}

pub fn member(parser: &mut Parser, class: &mut Class) -> Option<()> {
    let (first, mut is_static) = (parser.at, false);
    // A decorator.
    while parser.eat("@") {
        parser.name()?;
        if parser.now() == "(" {
            parser.skip_brackets()?;
        }
    }
    while MODIFIERS.contains(&parser.now()) && is_before_name(parser) {
        is_static |= parser.now() == "static";
        parser.at += 1;
    }
    let prefix = prefix(parser);
    let name = key(parser)?;
    if class.name.is_empty() && parser.next() == "function" && parser.eat(":") {
        parser.at += 1;
        parser.name();
    }
    if !matches!(parser.now(), "(" | "<") {
        types::skip_annotation(parser)?;
        let value =
            if parser.eat("=") { Some(function::named(expression(parser)?, Some(&name))) } else { None };
        parser.semicolon()?;
        // A bare field is undefined, like one that is not declared. A type may be all that it is there for.
        if value.as_ref().is_some_and(|value| !matches!(value.form, Form::Unreadable)) {
            class.fields.push(Field { value, is_static, ..field(name, parser.span(first)) });
        }
        return Some(());
    }
    let own_name = if &*name == "constructor" { class.name.clone() } else { name.clone() };
    let method = Rc::new(Function { is_static, ..function::rest(parser, first, own_name)? });
    if matches!(prefix, "get" | "set") {
        // A getter and its setter mostly stand side by side.
        let twin = class.fields.iter().rev().take(16).position(|field| field.name == name);
        if twin.is_none() {
            class.fields.push(Field { is_static, ..field(name, parser.span(first)) });
        }
        let field = class.fields.iter_mut().rev().nth(twin.unwrap_or(0))?;
        // An object's own field hides its class's accessor.
        if field.value.is_none() {
            *(if prefix == "get" { &mut field.getter } else { &mut field.setter }) = Some(method);
        }
    } else if parser.text(parser.at - 1) == "}" || parser.is_over() {
        class.methods.push(method);
    }
    Some(())
}

fn field(name: Name, span: Span) -> Field {
    let (kind, value, getter, setter) = (Type::default(), None, None, None);
    Field { name, kind, value, is_static: false, is_constant: false, is_exposed: false, getter, setter, span }
}
