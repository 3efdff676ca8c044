//! The languages that are read, and the few ways in which the same syntax tree means different things in them.

use super::syntax::{Operator, Width};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Language {
    /// C# and Java, which one grammar reads.
    #[default]
    CFamily,
    GdScript,
    Python,
    JavaScript,
}

/// The machine asks this table, and never which language it runs.
pub struct Semantics {
    /// Whether every variable keeps the type of its first value, and every object the fields of its class.
    /// Otherwise only a field with a declared type does.
    pub is_typed: bool,
    /// Whether a bare name in a method can be a member of `this`.
    pub has_implicit_this: bool,
    /// Whether the statements outside all functions run once, and their variables are seen by all functions.
    pub has_globals: bool,
    /// Whether what was never set is null: a missing argument, an item past the end, a key of a literal.
    pub has_undefined: bool,
    /// Whether its clocks and timers do, so that a wait of another file most likely does too.
    pub counts_milliseconds: bool,
    /// Whether `7 / 2` is 3.
    pub divides_whole: bool,
    /// Whether `-1 % 3` is 2.
    pub floors_remainder: bool,
    /// Whether `7.5 % 2` is an error.
    pub needs_whole_remainder: bool,
    /// Whether an empty list counts as false.
    pub is_empty_false: bool,
    /// Whether `items[2.0]` is an error.
    pub needs_whole_index: bool,
    /// Whether a vector is an object, so that changing a loop's variable changes the list's item.
    pub shares_vectors: bool,
    /// The methods by which a class gives an operator its meaning, on its left side and on its right.
    pub operator_methods: &'static [(Operator, [&'static str; 2])],
    /// Of an assumed number, and of a vector's part once it is read.
    pub real: Width,
}

const C_FAMILY: Semantics = Semantics {
    is_typed: true,
    has_implicit_this: true,
    has_globals: false,
    has_undefined: false,
    counts_milliseconds: false,
    divides_whole: true,
    floors_remainder: false,
    needs_whole_remainder: false,
    is_empty_false: false,
    needs_whole_index: true,
    shares_vectors: false,
    operator_methods: &[],
    real: Width::Float,
};
const GDSCRIPT: Semantics = Semantics {
    is_typed: false,
    needs_whole_remainder: true,
    is_empty_false: true,
    needs_whole_index: false,
    real: Width::Double,
    ..C_FAMILY
};
const PYTHON: Semantics = Semantics {
    has_implicit_this: false,
    has_globals: true,
    divides_whole: false,
    floors_remainder: true,
    needs_whole_remainder: false,
    needs_whole_index: true,
    shares_vectors: true,
    operator_methods: &[
        (Operator::Add, ["__add__", "__radd__"]),
        (Operator::Subtract, ["__sub__", "__rsub__"]),
        (Operator::Multiply, ["__mul__", "__rmul__"]),
        (Operator::Divide, ["__truediv__", "__rtruediv__"]),
    ],
    ..GDSCRIPT
};
const JAVASCRIPT: Semantics = Semantics {
    has_undefined: true,
    counts_milliseconds: true,
    floors_remainder: false,
    is_empty_false: false,
    needs_whole_index: false,
    operator_methods: &[],
    ..PYTHON
};

impl Language {
    pub fn semantics(self) -> &'static Semantics {
        match self {
            Self::CFamily => &C_FAMILY,
            Self::GdScript => &GDSCRIPT,
            Self::Python => &PYTHON,
            Self::JavaScript => &JAVASCRIPT,
        }
    }
}
