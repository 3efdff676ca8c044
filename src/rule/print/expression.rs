//! Operators, literals and variables, with no more parentheses and casts than keep the numbers the same.

use super::Dialect::{Bevy, Godot, LibGdx, Unity, Unreal};
use super::Printer;
use super::code::{Code, Rank, call, fill};
use crate::rule::typed::{
    Comparison, Expression, Form, Function, Occasion, Operator, Role, Type, VariableId,
};

impl Printer<'_> {
    pub(super) fn expression(&self, expression: &Expression) -> Code {
        self.within(expression, Type::Double)
    }

    /// A number on its way into a vector. Unity's vectors round it to 32 bits, so casts to keep 64 are noise.
    pub(super) fn for_vector(&self, number: &Expression) -> Code {
        match self.dialect {
            Unity => match self.within(number, Type::Float) {
                wide if wide.kind == Type::Double => self.cast(wide, Type::Float),
                narrow => narrow,
            },
            _ => self.expression(number),
        }
    }

    /// `enough` is the type that will do where the tree has a double.
    fn within(&self, expression: &Expression, enough: Type) -> Code {
        let kind = if expression.kind == Type::Double { enough } else { expression.kind };
        match &expression.form {
            Form::Literal(value) => self.literal(*value, kind),
            Form::Variable(id) => self.variable(*id),
            Form::Component(vector, axis) => {
                // As in `Physics.gravity.y`.
                if let (Form::Call(Function::Vector, parts), false) = (&vector.form, vector.is_random()) {
                    return self.within(&parts[*axis], enough);
                }
                let text = self.expression(vector).at(Rank::Atom) + self.axis(*axis);
                Code::new(text, Rank::Atom, if self.dialect == Unity { Type::Float } else { Type::Double })
            }
            Form::Convert(inner) => self.convert(inner, expression.kind),
            Form::Negate(inner) => self.negate(self.within(inner, enough), kind),
            Form::Not(inner) if self.dialect == Godot => {
                Code::new(format!("not {}", self.expression(inner).at(Rank::Atom)), Rank::Denial, kind)
            }
            Form::Not(inner) => {
                Code::new(format!("!{}", self.expression(inner).at(Rank::Prefix)), Rank::Prefix, kind)
            }
            Form::Chain(first, rest) => {
                let operand = |part: &Expression| match kind.is_vector() && part.kind.is_number() {
                    true => self.for_vector(part),
                    false => self.within(part, enough),
                };
                rest.iter().fold(operand(first), |left, (operator, right)| {
                    self.arithmetic(left, *operator, operand(right), kind)
                })
            }
            Form::Compare(comparison, parts) => self.compare(*comparison, parts),
            Form::All(tests) => self.logic(tests, if self.dialect == Godot { " and " } else { " && " }),
            Form::Any(tests) => self.logic(tests, if self.dialect == Godot { " or " } else { " || " }),
            Form::Choose(parts) => self.choose(parts, kind, enough),
            Form::Call(function, arguments) => self.function(*function, arguments, expression.kind),
        }
    }

    pub(super) fn axis(&self, axis: usize) -> &'static str {
        (if self.dialect == Unreal { [".X", ".Y", ".Z"] } else { [".x", ".y", ".z"] })[axis]
    }

    pub(super) fn literal(&self, value: f64, kind: Type) -> Code {
        let single = value as f32;
        let text = match (kind, self.dialect) {
            (Type::Bool, _) => (value != 0.0).to_string(),
            (Type::Int, _) => (value as i32).to_string(),
            (Type::Float, _) if single.is_infinite() => return self.literal(value, Type::Double),
            (Type::Float, Godot) if format!("{single:?}") != format!("{value:?}") => {
                return Code::new(format!("f32({single:?})"), Rank::Atom, kind);
            }
            (Type::Float, Bevy) => format!("{single:?}f32"),
            (Type::Float, Unity | LibGdx) => format!("{single:?}f").replace(".0f", "f"),
            (Type::Float, Unreal) => format!("{single:?}f"),
            _ => format!("{value:?}"),
        };
        Code::new(text, if value < 0.0 { Rank::Prefix } else { Rank::Atom }, kind)
    }

    pub(super) fn variable(&self, id: VariableId) -> Code {
        let (variable, engine) = (&self.script.variables[id], self.engine);
        let in_frame = usize::from(self.occasion != Occasion::FixedUpdate);
        let (text, is_single) = match variable.role {
            Role::Local => (self.names[id].clone(), false),
            Role::Global | Role::Parameter(_) | Role::Changing(_) => {
                (format!("{}{}", self.owner, self.names[id]), false)
            }
            Role::Step => (engine.step.to_owned(), self.dialect == Unity),
            // An engine's clock and keys may be running by then, but a rule's are not.
            _ if self.occasion == Occasion::Start => return self.literal(0.0, variable.kind),
            Role::Delta => {
                let is_single = self.dialect == Unity || (self.dialect == Unreal && in_frame == 1);
                (engine.delta[in_frame].to_owned(), is_single)
            }
            Role::Time => (engine.time[in_frame].to_owned(), false),
            Role::Key(key, edge) => (fill(engine.edges[edge as usize], &[engine.keys[key as usize]]), false),
        };
        Code::new(text, Rank::Atom, if is_single { Type::Float } else { variable.kind })
    }

    fn convert(&self, inner: &Expression, kind: Type) -> Code {
        let mut value = self.expression(inner);
        if inner.kind == Type::Float {
            // An int that was to become a float must be rounded before it goes further.
            value = self.cast(value, Type::Float);
        }
        let widens_itself = match self.dialect {
            Bevy => false,
            Godot => kind == Type::Double,
            _ => kind.is_number() && value.kind < kind,
        };
        if widens_itself { value } else { self.cast(value, kind) }
    }

    /// Does nothing to a value that has the type.
    pub(super) fn cast(&self, value: Code, kind: Type) -> Code {
        let name = self.engine.types[kind as usize];
        match (self.dialect, self.engine.resize) {
            _ if value.kind == kind => value,
            (_, Some(resize)) if kind.is_vector() => call(resize[kind.width() - 2], &[value], kind),
            (Bevy, _) => Code::new(format!("{} as {name}", value.at(Rank::Cast)), Rank::Cast, kind),
            (Godot, _) if kind == Type::Float => call("f32", &[value], kind),
            (Godot, _) if kind == Type::Double && value.kind == Type::Float => Code { kind, ..value },
            (Godot, _) => call(name, &[value], kind),
            _ => Code::new(format!("({name}){}", value.at(Rank::Prefix)), Rank::Prefix, kind),
        }
    }

    fn negate(&self, value: Code, kind: Type) -> Code {
        if self.dialect == LibGdx && kind.is_vector() {
            return call("#0.times(-1)", &[value], kind);
        }
        // An int has no negative zero.
        let value = if value.kind == Type::Int { self.cast(value, kind) } else { value };
        // Two signs in a row would be a decrement.
        let rank = if value.text.starts_with('-') { Rank::Atom } else { Rank::Prefix };
        Code::new(format!("-{}", value.at(rank)), Rank::Prefix, value.kind)
    }

    /// Casts the left of two operands, if neither is wide enough to make the other `kind`.
    pub(super) fn widened(&self, left: Code, right: &Code, kind: Type) -> Code {
        if left.kind.max(right.kind) < kind { self.cast(left, kind) } else { left }
    }

    /// Whether the language has the operator, and so its compound assignment too.
    pub(super) fn has_operator(&self, operator: Operator, kind: Type) -> bool {
        let is_real_remainder = operator == Operator::Remainder && kind != Type::Int;
        match self.dialect {
            Godot => !is_real_remainder && kind != Type::Float,
            Unreal => !is_real_remainder,
            LibGdx => !kind.is_vector(),
            Unity | Bevy => true,
        }
    }

    fn arithmetic(&self, left: Code, operator: Operator, right: Code, kind: Type) -> Code {
        if self.has_operator(operator, kind) {
            let left = self.widened(left, &right, kind);
            let rank = if operator.is_sum() { Rank::Sum } else { Rank::Product };
            // A chain may have thousands of terms, so its text grows in place.
            let mut text = if left.rank < rank { left.at(rank) } else { left.text };
            text += &format!(" {} {}", sign(operator), right.above(rank));
            return Code::new(text, rank, left.kind.max(right.kind));
        }
        match self.dialect {
            LibGdx => {
                let method = [".plus", ".minus", ".times", ".over"][operator as usize];
                call(method, &if left.kind.is_vector() { [left, right] } else { [right, left] }, kind)
            }
            Unreal => call("FMath::Fmod", &[self.cast(left, kind), self.cast(right, kind)], kind),
            _ if operator == Operator::Remainder => call("fmod", &[left, right], kind),
            // GDScript has only 64 bits, so each result is rounded to 32.
            _ => self.cast(self.arithmetic(left, operator, right, Type::Double), kind),
        }
    }

    fn compare(&self, comparison: Comparison, parts: &[Expression; 2]) -> Code {
        let (left, right) = (self.expression(&parts[0]), self.expression(&parts[1]));
        // An int beside a float is rounded to 32 bits, and beside another int it is not.
        let left = match left.kind.min(right.kind) {
            Type::Int => self.widened(left, &right, parts[0].kind),
            _ => left,
        };
        // Rust would take the `<` after a type for the start of its parameters.
        let opens_generics = comparison == Comparison::Less
            && [" as i32", " as f32", " as f64"].iter().any(|cast| left.text.ends_with(cast));
        let left = if opens_generics { left.at(Rank::Atom) } else { left.above(Rank::Comparison) };
        let sign = ["<", "<=", ">", ">=", "==", "!="][comparison as usize];
        Code::new(format!("{left} {sign} {}", right.above(Rank::Comparison)), Rank::Comparison, Type::Bool)
    }

    /// An `&&` within an `||` keeps its parentheses, or C++ compilers warn.
    fn logic(&self, tests: &[Expression], joint: &str) -> Code {
        let tests: Vec<_> = tests.iter().map(|test| self.expression(test).above(Rank::Logic)).collect();
        Code::new(tests.join(joint), Rank::Logic, Type::Bool)
    }

    fn choose(&self, [test, then, otherwise]: &[Expression; 3], kind: Type, enough: Type) -> Code {
        let test = self.expression(test).above(Rank::Choice);
        let (mut then, mut otherwise) = (self.within(then, enough), self.within(otherwise, enough));
        // GDScript leaves each arm its own type, and the others round an int that is beside a float.
        if self.dialect == Godot {
            (then, otherwise) = (self.cast(then, kind), self.cast(otherwise, kind));
        } else if then.kind.min(otherwise.kind) == Type::Int {
            then = self.widened(then, &otherwise, kind);
        }
        let text = match self.dialect {
            Bevy => format!("if {test} {{ {} }} else {{ {} }}", then.text, otherwise.text),
            Godot => format!("{} if {test} else {}", then.above(Rank::Choice), otherwise.text),
            _ => format!("{test} ? {} : {}", then.above(Rank::Choice), otherwise.text),
        };
        Code::new(text, Rank::Choice, then.kind.max(otherwise.kind))
    }
}

pub fn sign(operator: Operator) -> &'static str {
    ["+", "-", "*", "/", "%"][operator as usize]
}
