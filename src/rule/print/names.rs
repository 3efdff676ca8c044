//! Gives each variable a name that is free in the engine's language.
//!
//! Every name starts in lower case, so none can hide one of an engine's types, constants or macros.

use super::Dialect;
use crate::rule::typed::{Role, Script, Statement, VariableId};
use std::collections::BTreeMap;

/// In letters. A name is printed at each use, and helpers can make tens of thousands of those.
const LONGEST_NAME: usize = 64;

/// Keywords of most of the five, and what several templates use.
const RESERVED: &str = "break case catch char class const continue default do double else enum false float \
    for goto if int long new private protected public return short static switch this throw true try void \
    volatile while accumulator delta";

/// By variable. No name is used twice within a function, so nested blocks can be flattened.
pub fn choose(script: &Script, dialect: Dialect) -> Vec<String> {
    let mut names = vec![String::new(); script.variables.len()];
    // `taken` has each name with the last number that was put after it.
    let mut name = |id: VariableId, taken: &mut BTreeMap<String, usize>| {
        let written = &script.variables[id].name;
        let stem = match written.split_once('.') {
            Some(_) if dialect == Dialect::Unity => written.clone(),
            dotted => restyled(dotted.map_or(written, |(_, member)| member), dialect),
        };
        names[id] = stem.clone();
        let mut number = taken.get(&stem).copied().unwrap_or(1);
        while taken.contains_key(&names[id]) {
            number += 1;
            names[id] = format!("{stem}{number}");
        }
        taken.insert(names[id].clone(), 1);
        taken.insert(stem, number);
    };
    let mut taken = BTreeMap::new();
    for word in RESERVED.split(' ').chain(dialect.engine().reserved.split(' ')) {
        taken.insert(word.to_owned(), 1);
    }
    // The givens choose first, as the templates say `alpha`.
    for of_rule in [false, true] {
        for (id, variable) in script.variables.iter().enumerate() {
            match variable.role {
                Role::Parameter(_) | Role::Changing(_) if !of_rule => name(id, &mut taken),
                Role::Global if of_rule => name(id, &mut taken),
                _ => {}
            }
        }
    }
    for (_, body) in &script.functions {
        let mut taken = taken.clone();
        each_local(body, &mut |id| name(id, &mut taken));
    }
    names
}

fn each_local(body: &[Statement], visit: &mut dyn FnMut(VariableId)) {
    for statement in body {
        if let Statement::Declare(id, _) = statement {
            visit(*id);
        }
        for inner in statement.bodies() {
            each_local(inner, visit);
        }
    }
}

/// In snake_case or camelCase, as the language has it.
fn restyled(written: &str, dialect: Dialect) -> String {
    let is_snake = matches!(dialect, Dialect::Godot | Dialect::Bevy);
    let (mut name, mut before) = (String::new(), '_');
    for letter in
        written.chars().filter(|c| c.is_alphabetic() || c.is_ascii_digit() || *c == '_').take(LONGEST_NAME)
    {
        let starts_word = before == '_' || (letter.is_ascii_uppercase() && before.is_ascii_lowercase());
        before = letter;
        match letter {
            '_' => {}
            '0'..='9' if name.is_empty() => name.extend(['n', letter]),
            _ if !starts_word || name.is_empty() => name.push(letter.to_ascii_lowercase()),
            _ if is_snake => name.extend(['_', letter.to_ascii_lowercase()]),
            _ => name.push(letter.to_ascii_uppercase()),
        }
    }
    if name.is_empty() { "unnamed".to_owned() } else { name }
}
