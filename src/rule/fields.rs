//! The fields that Unity's inspector would show. A slider for one rewrites its number in the source.

use super::syntax::{Expression, Form, Inspected, Type};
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
    /// Those whose value is a plain number. A mistake elsewhere in the rule hides none.
    pub fn fields(&self) -> Vec<Field> {
        self.tree().inspected.iter().filter_map(|inspected| self.field(inspected)).collect()
    }

    fn field(&self, Inspected { kind, name, value, range }: &Inspected) -> Option<Field> {
        let (value, span) = match value {
            Some(value) => (self.number(value)?, value.span.clone()),
            None => (0.0, name.span.end..name.span.end),
        };
        let range = match &range[..] {
            [low, high, ..] => self.number(low).zip(self.number(high)).filter(|(low, high)| low < high),
            _ => None,
        };
        Some(Field { name: name.text.to_owned(), value, range: range.map(Into::into), kind: *kind, span })
    }

    fn number(&self, expression: &Expression) -> Option<f64> {
        match &expression.form {
            // The tree has `9.81f` rounded to a float, which is on no stop of a slider.
            Form::Literal(Type::Float, _) => {
                self[expression.span.clone()].trim_end_matches(['f', 'F']).parse().ok()
            }
            Form::Literal(Type::Int | Type::Double, value) => Some(*value),
            Form::Unary("-", size) => Some(-self.number(size)?),
            _ => None,
        }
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

#[test]
fn a_mistake_elsewhere_hides_no_field_and_adds_none() {
    for mistake in [
        "void Update() { a += ; }",
        "void Update() { if (a > 0) {",
        "void OnDisable() {",
        "} }",
        "public float half =",
        "public float half = 1 float hidden = 2;",
        "public void Push(float x, float y) { while",
        "public Rigid body;",
    ] {
        let source = format!("public float a = 1; {mistake} [Range(-1, 0.3f)] float b = 0.1f, c = ;");
        let found = Rule::from(source).fields();
        let read: Vec<_> = found.iter().map(|field| (&*field.name, field.value, field.range)).collect();
        assert_eq!(read, [("a", 1.0, None), ("b", 0.1, Some([-1.0, 0.3]))], "{mistake}");
    }
}
