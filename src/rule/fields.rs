//! The fields that Unity's inspector would show. A slider for one rewrites its number in the source.

use super::lexer::{Class, Token, tokens};
use super::syntax::Type;
use super::{Rule, Span};

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub value: f64,
    /// From `[Range(…)]`.
    pub range: Option<[f64; 2]>,
    kind: Type,
    /// Of its number, or empty and just after the name if it has none.
    span: Span,
}

impl Field {
    pub fn is_whole(&self) -> bool {
        self.kind == Type::Int
    }

    /// The source that the field was found in, with another value.
    pub fn rewritten(&self, source: &str, value: f64) -> String {
        let (lead, suffix) =
            (if self.span.is_empty() { " = " } else { "" }, if self.kind == Type::Float { "f" } else { "" });
        format!("{}{lead}{value}{suffix}{}", &source[..self.span.start], &source[self.span.end..])
    }
}

impl Rule {
    pub fn fields(&self) -> Vec<Field> {
        let mut tokens = tokens(self);
        tokens.retain(|token| token.class != Class::Comment);
        let statements = tokens.split_inclusive(|token| matches!(token.text, ";" | "{" | "}"));
        statements.filter_map(declared_in).flatten().collect()
    }
}

fn declared_in(statement: &[Token]) -> Option<Vec<Field>> {
    let (at, kind) =
        statement.iter().enumerate().find_map(|(at, token)| Some((at, Type::named(token.text)?)))?;
    let (before, declarators) = (&statement[..at], &statement[at + 1..]);
    let has = |words: &[&str]| before.iter().any(|token| words.contains(&token.text));
    let is_shown = has(&["public", "SerializeField", "Range"])
        && !has(&["const", "final", "readonly", "static", "HideInInspector"]);
    if !is_shown || !kind.is_number() || declarators.iter().any(|token| token.text == "(") {
        return None;
    }
    let range = before.iter().position(|token| token.text == "Range").and_then(|at| {
        let mut ends = before.get(at + 2..)?.split(|token| matches!(token.text, "," | ")")).map(number);
        Some([ends.next()??, ends.next()??]).filter(|[low, high]| low < high)
    });
    let field = |declarator: &[Token]| {
        let (value, span) = match declarator {
            [name] => (0.0, name.span.end..name.span.end),
            [_, sign, digits @ ..] if sign.text == "=" => {
                (number(digits)?, digits[0].span.start..digits.last()?.span.end)
            }
            _ => return None,
        };
        Some(Field { name: declarator[0].text.to_owned(), value, range, kind, span })
    };
    Some(declarators.split(|token| matches!(token.text, "," | ";")).filter_map(field).collect())
}

fn number(tokens: &[Token]) -> Option<f64> {
    match tokens {
        [digits] if digits.class == Class::Number => digits
            .text
            .trim_end_matches(['f', 'F', 'd', 'D'])
            .parse()
            .ok()
            .filter(|value: &f64| value.is_finite()),
        [sign, digits] if sign.text == "-" => number(std::slice::from_ref(digits)).map(|size| -size),
        _ => None,
    }
}

#[test]
fn the_inspectors_fields_are_found_and_rewritten() {
    let source = "public class A { public float speed = 5f, pull = −9.81f; float hidden = 1; public const int N = 2;
        [Range(1, 4)] [SerializeField] private int jumps; public float sum = 1 + 2; public float Twice(float x) { return 2; } }";
    let found = Rule::from(source).fields();
    let read: Vec<_> = found.iter().map(|field| (&*field.name, field.value, field.range)).collect();
    assert_eq!(read, [("speed", 5.0, None), ("pull", -9.81, None), ("jumps", 0.0, Some([1.0, 4.0]))]);
    assert!(found[1].rewritten(source, -2.5).contains("speed = 5f, pull = -2.5f; float"));
    assert!(found[2].rewritten(source, 3.0).contains("int jumps = 3; public"));
}
