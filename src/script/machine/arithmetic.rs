//! Operators and conversions, with each language's widths.

use super::assume::is_named_like_a_vector;
use super::{Machine, collections};
use crate::script::syntax::{Operator, Type, Unary, Width};
use crate::script::value::{Object, Shape, Value, Vector};
use std::rc::Rc;

/// Text is cut here, so that adding to it in every frame costs no more and more.
const LONGEST_TEXT_BYTES: usize = 200;

pub fn width_named(kind: &str) -> Option<Width> {
    Some(match kind {
        "int" | "short" | "byte" | "sbyte" | "ushort" | "char" | "Integer" | "Int32" => Width::Int,
        "long" | "uint" | "ulong" | "Long" => Width::Long,
        "float" | "Float" | "Single" => Width::Float,
        "double" | "Double" | "decimal" => Width::Double,
        _ => return None,
    })
}

pub fn text_of(value: &Value) -> Option<String> {
    Some(match value {
        Value::Text(text) => text.to_string(),
        Value::Number(number, Width::Float) => (*number as f32).to_string(),
        Value::Number(number, _) => number.to_string(),
        Value::Bool(truth) => truth.to_string(),
        Value::Null => String::new(),
        _ => return None,
    })
}

pub fn joined<'a>(parts: impl IntoIterator<Item = &'a Value>) -> Value {
    let Some(mut text) = parts.into_iter().map(text_of).collect::<Option<String>>() else {
        return Value::Unknown;
    };
    text.truncate(
        (0..=LONGEST_TEXT_BYTES.min(text.len())).rfind(|end| text.is_char_boundary(*end)).unwrap_or(0),
    );
    Value::Text(text.into())
}

/// `None` if it cannot be told.
pub fn are_equal(left: &Value, right: &Value) -> Option<bool> {
    use Value::*;
    Some(match (left, right) {
        (Unknown, _) | (_, Unknown) => return None,
        (Null, other) | (other, Null) => matches!(other, Null),
        (Unseen(a), Unseen(b)) if a == b => true,
        // Two members of one enum.
        (Unseen(a), Unseen(b)) if a.rsplit_once('.')?.0 == b.rsplit_once('.')?.0 => false,
        (Unseen(_), _) | (_, Unseen(_)) => return None,
        (Bool(a), Bool(b)) => a == b,
        (Bool(a), Number(b, _)) | (Number(b, _), Bool(a)) => f64::from(*a) == *b,
        (Number(a, first), Number(b, second)) => {
            let width = if first > second { *first } else { *second };
            rounded(*a, width) == rounded(*b, width)
        }
        (Text(a), Text(b)) => a == b,
        // Unity's own test.
        (Vector(a), Vector(b)) => {
            (0..4).map(|part| (a.parts[part] - b.parts[part]).powi(2)).sum::<f32>() < 1e-10
        }
        (Object(a), Object(b)) => Rc::ptr_eq(a, b),
        (List(a), List(b)) => {
            let (first, second) = (a.items.borrow(), b.items.borrow());
            // Such as Python's pairs.
            let is_alike = |pair: (&Value, &Value)| matches!(pair, (Number(a, _), Number(b, _)) if a == b);
            Rc::ptr_eq(a, b)
                || (first.len() == second.len()
                    && first.len() <= 4
                    && first.iter().zip(&*second).all(is_alike))
        }
        (Function(a), Function(b)) => Rc::ptr_eq(&a.function, &b.function),
        (Text(_), Number(..) | Bool(_)) | (Number(..) | Bool(_), Text(_)) => false,
        _ => return None,
    })
}

fn rounded(number: f64, width: Width) -> f64 {
    if width == Width::Float { f64::from(number as f32) } else { number }
}

fn converted(number: f64, from: Width, to: Width) -> Value {
    // A fraction is held at an int's ends, where a long wraps round.
    Value::number(if to == Width::Int && from > Width::Long { f64::from(number as i32) } else { number }, to)
}

/// The operations that most of a game's are, and that mean the same in every language. `None` for any other.
#[inline(always)]
pub fn on_fractions(left: &Value, operator: Operator, right: &Value) -> Option<Value> {
    use Operator::*;
    let (&Value::Number(a, first), &Value::Number(b, second)) = (left, right) else { return None };
    let width = if first > second { first } else { second };
    let (a, b) = (rounded(a, width), rounded(b, width));
    let number = match operator {
        Less => return Some(Value::Bool(a < b)),
        AtMost => return Some(Value::Bool(a <= b)),
        Greater => return Some(Value::Bool(a > b)),
        AtLeast => return Some(Value::Bool(a >= b)),
        _ if width < Width::Float => return None,
        Add => a + b,
        Subtract => a - b,
        Multiply => a * b,
        _ => return None,
    };
    Some(Value::Number(rounded(number, width), width))
}

fn on_numbers(a: f64, operator: Operator, b: f64, width: Width) -> Value {
    use Operator::*;
    if let Some(result) = on_fractions(&Value::Number(a, width), operator, &Value::Number(b, width)) {
        return result;
    }
    let (a, b) = (rounded(a, width), rounded(b, width));
    match operator {
        FloorDivide if b != 0.0 => return Value::number((a / b).floor(), width),
        Power => return Value::number(libm::pow(a, b), if b < 0.0 { Width::Double } else { width }),
        _ if width < Width::Float => {}
        // JavaScript's `x | 0`.
        BitAnd | BitOr | BitXor | ShiftLeft | ShiftRight => {
            let Value::Number(whole, _) = on_numbers(a.trunc(), operator, b.trunc(), Width::Int) else {
                return Value::Unknown;
            };
            return Value::Number(whole, width);
        }
        Divide => return Value::number(a / b, width),
        Remainder => return Value::number(a % b, width),
        _ => return Value::Unknown,
    }
    let (a, b) = (a as i64, b as i64);
    let places = b as u32 & if width == Width::Int { 31 } else { 63 };
    let whole = match operator {
        Add => a.wrapping_add(b),
        Subtract => a.wrapping_sub(b),
        Multiply => a.wrapping_mul(b),
        Divide if b != 0 => a.wrapping_div(b),
        Remainder if b != 0 => a.wrapping_rem(b),
        BitAnd => a & b,
        BitOr => a | b,
        BitXor => a ^ b,
        ShiftLeft => a << places,
        ShiftRight => a >> places,
        _ => return Value::Unknown,
    };
    Value::Number(if width == Width::Int { f64::from(whole as i32) } else { whole as f64 }, width)
}

fn on_parts(shape: Shape, a: [f32; 4], operator: Operator, b: [f32; 4]) -> Value {
    let apply: fn(f32, f32) -> f32 = match operator {
        Operator::Add => |a, b| a + b,
        Operator::Subtract => |a, b| a - b,
        Operator::Multiply => |a, b| a * b,
        Operator::Divide => |a, b| a / b,
        _ => return Value::Unknown,
    };
    reshaped(std::array::from_fn(|part| apply(a[part], b[part])), shape)
}

fn reshaped(mut parts: [f32; 4], shape: Shape) -> Value {
    match shape {
        Shape::Two => parts[2..].fill(0.0),
        Shape::Three => parts[3] = 0.0,
        Shape::Quaternion | Shape::Colour => {}
    }
    Value::vector(shape, parts)
}

impl Machine {
    /// `&&`, `||` and `??` are not for here, as they may skip their right side.
    pub fn operate(&mut self, left: &Value, operator: Operator, right: &Value) -> Value {
        use Operator::*;
        match (left, right) {
            _ if matches!(operator, Equal | NotEqual) => are_equal(left, right)
                .map_or(Value::Unknown, |equal| Value::Bool(equal == (operator == Equal))),
            (Value::Number(a, first), Value::Number(b, second)) => {
                let is_shift = matches!(operator, ShiftLeft | ShiftRight);
                let width = if first > second || is_shift { *first } else { *second };
                self.has_error |=
                    operator == Remainder && width > Width::Long && self.semantics.needs_whole_remainder;
                match operator {
                    Divide if !self.semantics.divides_whole => on_numbers(*a, operator, *b, Width::Double),
                    Remainder if self.semantics.floors_remainder && a * b < 0.0 && a % b != 0.0 => {
                        Value::number(a % b + b, width)
                    }
                    _ => on_numbers(*a, operator, *b, width),
                }
            }
            (_, Value::Unknown | Value::Unseen(_)) if operator == In => Value::Unknown,
            (Value::Unknown, _) if operator == In => Value::Unknown,
            _ if operator == In => self.contains(right, left),
            (Value::Unknown, _) | (_, Value::Unknown) => Value::Unknown,
            (Value::Text(_), _) | (_, Value::Text(_)) if operator == Add => joined([left, right]),
            (Value::Bool(a), Value::Bool(b)) if matches!(operator, BitAnd | BitOr | BitXor) => {
                Value::Bool(if operator == BitAnd { a & b } else { (a ^ b) || (*a && operator == BitOr) })
            }
            (Value::Bool(a), _) => self.operate(&Value::int((*a).into()), operator, right),
            (_, Value::Bool(b)) => self.operate(left, operator, &Value::int((*b).into())),
            // A comparison with what was never set is false.
            (Value::Null, _) | (_, Value::Null)
                if self.semantics.has_undefined && matches!(operator, Less | AtMost | Greater | AtLeast) =>
            {
                Value::Bool(false)
            }
            (Value::List(list), Value::List(_) | Value::Number(..)) => {
                collections::operate(self, list, operator, right)
            }
            (Value::Unseen(path), other) => {
                let left = self.unseen_operand(path, operator, other, true);
                self.operate(&left, operator, right)
            }
            (other, Value::Unseen(path)) => {
                let right = self.unseen_operand(path, operator, other, false);
                self.operate(left, operator, &right)
            }
            _ => {
                let known = self
                    .overloaded(left, operator, right)
                    .or_else(|| self.host.operate(left, operator, right));
                known.unwrap_or_else(|| on_vectors(left, operator, right))
            }
        }
    }

    /// By a method of the script's own class.
    fn overloaded(&mut self, left: &Value, operator: Operator, right: &Value) -> Option<Value> {
        let (_, [own, mirrored]) =
            self.semantics.operator_methods.iter().find(|(known, _)| *known == operator)?;
        self.call_method(left, own, vec![right.clone()])
            .or_else(|| self.call_method(right, mirrored, vec![left.clone()]))
    }

    /// An unseen name as the vector or the number that suits the operation.
    fn unseen_operand(&mut self, path: &Rc<str>, operator: Operator, other: &Value, is_left: bool) -> Value {
        let adds = matches!(operator, Operator::Add | Operator::Subtract);
        let scales = operator == Operator::Multiply || (operator == Operator::Divide && is_left);
        match other {
            Value::Vector(Vector { shape: Shape::Quaternion, .. }) => self.assume_vector(path, Shape::Three),
            Value::Vector(vector) if adds => self.assume_vector(path, vector.shape),
            // Where vectors are no part of the language, a `direction` is as often 1 or -1.
            Value::Number(..) | Value::Unseen(_) if self.semantics.has_globals => {
                self.number(&Value::Unseen(path.clone())).map_or(Value::Unknown, Value::double)
            }
            Value::Number(..) if scales && is_named_like_a_vector(path) => {
                self.assume_vector(path, Shape::Three)
            }
            Value::Unseen(_) if (adds || scales) && is_named_like_a_vector(path) => {
                self.assume_vector(path, Shape::Three)
            }
            _ => self
                .number(&Value::Unseen(path.clone()))
                .map_or(Value::Unknown, |number| Value::number(number, self.semantics.real)),
        }
    }

    pub(super) fn negate(&mut self, operator: Unary, value: &Value) -> Value {
        match (operator, value) {
            (Unary::Not, _) => self.truth(value).map_or(Value::Unknown, |truth| Value::Bool(!truth)),
            (Unary::Complement, Value::Number(number, width)) => {
                Value::number(!(*number as i64) as f64, *width)
            }
            (Unary::Negate, _) => self.operate(value, Operator::Multiply, &Value::int(-1)),
            _ => Value::Unknown,
        }
    }

    /// As a variable of this type holds it.
    #[inline(always)]
    pub fn convert(&mut self, value: Value, kind: &Type) -> Value {
        let is_struct = |object: &Rc<Object>| object.class.as_ref().is_some_and(|class| class.is_struct);
        if kind.name.is_empty() && !value.object().is_some_and(is_struct) {
            value
        } else {
            self.convert_to(value, kind)
        }
    }

    fn convert_to(&mut self, value: Value, kind: &Type) -> Value {
        let like = match (&*kind.name, width_named(&kind.name)) {
            (_, Some(width)) => Value::Number(0.0, width),
            ("Vector2", _) if !matches!(value, Value::Object(_) | Value::Unseen(_)) => {
                Value::vector(Shape::Two, [0.0; 4])
            }
            ("Vector3", _) if !matches!(value, Value::Object(_) | Value::Unseen(_)) => {
                Value::vector(Shape::Three, [0.0; 4])
            }
            _ => Value::Unknown,
        };
        self.fit(value, &like)
    }

    /// As a variable holds it that now holds `old`.
    #[inline]
    pub(super) fn refit(&mut self, value: Value, old: &Value) -> Value {
        match (&value, old) {
            (Value::Number(_, from), Value::Number(_, to)) if from == to => value,
            _ if self.semantics.is_typed => self.fit(value, old),
            (Value::Unseen(_), Value::Number(..)) => self.fit(value, &Value::double(0.0)),
            (Value::Unseen(_), Value::Vector(_)) => self.fit(value, old),
            _ => value,
        }
    }

    /// In the type of `old`.
    fn fit(&mut self, value: Value, old: &Value) -> Value {
        match (&value, old) {
            (Value::Number(number, from), Value::Number(_, to)) => converted(*number, *from, *to),
            (Value::Unseen(_), Value::Number(_, to)) => {
                self.number(&value).map_or(Value::Unknown, |number| converted(number, Width::Double, *to))
            }
            // A name was taken for a vector, and turns out to be a number.
            (Value::Vector(vector), Value::Number(_, to)) => {
                converted(vector.parts[0].into(), Width::Float, *to)
            }
            (Value::Unseen(path), Value::Vector(old)) => self.assume_vector(path, old.shape),
            (Value::Vector(_) | Value::Number(..), Value::Vector(old)) => {
                self.vector(&value).map_or(Value::Unknown, |parts| reshaped(parts, old.shape))
            }
            (Value::Object(object), _) if object.class.as_ref().is_some_and(|class| class.is_struct) => {
                self.copy_of(object)
            }
            _ => value,
        }
    }
}

fn on_vectors(left: &Value, operator: Operator, right: &Value) -> Value {
    // No language adds a number to a vector, so that number is a vector whose type could not be seen.
    let spread = |number: f64| match operator {
        Operator::Add | Operator::Subtract => [number as f32, 0.0, 0.0, 0.0],
        _ => [number as f32; 4],
    };
    match (left, right) {
        (Value::Vector(a), Value::Vector(b)) => {
            on_parts(if a.shape == Shape::Two { b.shape } else { a.shape }, a.parts, operator, b.parts)
        }
        (Value::Vector(a), Value::Number(b, _)) => on_parts(a.shape, a.parts, operator, spread(*b)),
        (Value::Number(a, _), Value::Vector(b)) => on_parts(b.shape, spread(*a), operator, b.parts),
        _ => Value::Unknown,
    }
}
