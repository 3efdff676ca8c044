//! The syntax tree. Runs of operators and of `else if` are flat, so its depth is the source's nesting.

use super::{Remark, Span};

/// The numeric types are in widening order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Int,
    Float,
    Double,
    Bool,
    Vector2,
    Vector3,
}

impl Type {
    const ALL: [Self; 6] = [Self::Int, Self::Float, Self::Double, Self::Bool, Self::Vector2, Self::Vector3];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name).or((name == "boolean").then_some(Self::Bool))
    }

    pub fn name(self) -> &'static str {
        ["int", "float", "double", "bool", "Vector2", "Vector3"][self as usize]
    }

    /// How many numbers a value holds.
    pub fn width(self) -> usize {
        match self {
            Self::Vector2 => 2,
            Self::Vector3 => 3,
            _ => 1,
        }
    }

    pub fn is_number(self) -> bool {
        self <= Self::Double
    }

    pub fn is_vector(self) -> bool {
        self.width() > 1
    }
}

#[derive(Debug, Default)]
pub struct Tree<'a> {
    pub globals: Vec<Statement<'a>>,
    pub functions: Vec<Function<'a>>,
    /// An engine's events, such as `OnTriggerEnter`. Their bodies are not read.
    pub events: Vec<Name<'a>>,
    pub inspected: Vec<Inspected<'a>>,
    /// Whether the rule ever rotates its `transform`.
    pub turns: bool,
    /// The first. With one, the tree has only `inspected`.
    pub mistake: Option<Remark>,
}

/// A number that Unity's inspector would show.
#[derive(Debug)]
pub struct Inspected<'a> {
    pub kind: Type,
    pub name: Name<'a>,
    pub value: Option<Expression<'a>>,
    /// The arguments of its `[Range(…)]`, or none.
    pub range: Vec<Expression<'a>>,
}

/// When a function runs, in the order of a first frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Start,
    FixedUpdate,
    Update,
    LateUpdate,
}

impl Occasion {
    pub const ALL: [Self; 4] = [Self::Start, Self::FixedUpdate, Self::Update, Self::LateUpdate];

    pub fn named(name: &str) -> Option<Self> {
        match name {
            "Awake" | "Start" | "create" => Some(Self::Start),
            "FixedUpdate" => Some(Self::FixedUpdate),
            "Update" | "render" => Some(Self::Update),
            "LateUpdate" => Some(Self::LateUpdate),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub struct Function<'a> {
    /// `None` for a helper, which only other functions call.
    pub occasion: Option<Occasion>,
    pub name: Name<'a>,
    pub gives: Option<Type>,
    pub parameters: Vec<(Type, Name<'a>)>,
    pub body: Vec<Statement<'a>>,
    /// What stands between the braces.
    pub inside: Span,
}

#[derive(Clone, Debug)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

#[derive(Debug)]
pub enum Statement<'a> {
    /// `var` has no type. `end` is just past the semicolon.
    Declare {
        kind: Option<Type>,
        declared: Vec<(Name<'a>, Option<Expression<'a>>)>,
        end: usize,
    },
    /// `target = value`, or with an operator, `target += value`.
    Assign {
        target: Expression<'a>,
        operator: Option<Name<'a>>,
        value: Expression<'a>,
    },
    If {
        arms: Vec<(Expression<'a>, Statement<'a>)>,
        otherwise: Option<Box<Statement<'a>>>,
    },
    Block(Vec<Statement<'a>>),
    Call(Expression<'a>),
    Return(Span, Option<Expression<'a>>),
}

#[derive(Clone, Debug)]
pub struct Expression<'a> {
    pub form: Form<'a>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Form<'a> {
    Literal(Type, f64),
    /// Without its quotes. It can only name a key or an axis.
    Text(&'a str),
    Variable(&'a str),
    Member(Box<Expression<'a>>, Name<'a>),
    Call(Name<'a>, Vec<Expression<'a>>),
    Method(Box<Expression<'a>>, Name<'a>, Vec<Expression<'a>>),
    Cast(Type, Box<Expression<'a>>),
    Unary(&'a str, Box<Expression<'a>>),
    /// Operators of one precedence, applied from the left.
    Chain(Box<Expression<'a>>, Vec<(Name<'a>, Expression<'a>)>),
    /// `[test, then, otherwise]`
    Choose(Box<[Expression<'a>; 3]>),
}
