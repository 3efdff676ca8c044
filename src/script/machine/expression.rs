//! Evaluates expressions.

use super::arithmetic::{joined, on_fractions};
use super::objects::{name_after, path_of};
use super::place::{LITERAL, Place};
use super::{Context, Machine, collections};
use crate::script::syntax::{Expression, Form, Operator, Type, Width};
use crate::script::value::Value;

impl Machine {
    /// As [`Self::evaluate`], for where most expressions are a name or a number, which are quicker without it.
    #[inline(always)]
    pub(super) fn operand(&mut self, expression: &Expression, context: &Context) -> Value {
        match &expression.form {
            Form::Number(number, width) if self.spend(1) => Value::number(*number, *width),
            Form::Name(name) if self.spend(1) => self.read_name(name, context),
            _ => self.evaluate(expression, context),
        }
    }

    pub(super) fn evaluate(&mut self, expression: &Expression, context: &Context) -> Value {
        if !self.descend() {
            return Value::Unknown;
        }
        let value = match &expression.form {
            Form::Number(number, width) => Value::number(*number, *width),
            Form::Name(name) => self.read_name(name, context),
            Form::Member(inner, name) => self.member(inner, name, context),
            Form::Binary(left, operator, right) => {
                let left = self.operand(left, context);
                self.binary(left, *operator, right, context)
            }
            Form::Call { callee, types, arguments } => self.call(callee, types, arguments, context),
            Form::Assign { target, operator, value, gives_old } => {
                self.assign(target, *operator, value, *gives_old, context)
            }
            Form::Bool(truth) => Value::Bool(*truth),
            Form::Null => Value::Null,
            Form::Text(text) => Value::Text(text.clone()),
            Form::Interpolated(parts) => self.interpolate(parts, context),
            Form::Index(..) => self.item(expression, context),
            Form::New { kind, .. } => self.make(expression, kind, context),
            Form::Cast(kind, inner) => {
                let value = self.evaluate(inner, context);
                self.convert(value, kind)
            }
            Form::Unary(operator, inner) => {
                let value = self.evaluate(inner, context);
                self.negate(*operator, &value)
            }
            Form::Choose(parts) => self.choose(parts, context),
            Form::Lambda(function) => self.closure(function.clone(), context),
            Form::Unreadable => Value::Unknown,
        };
        self.depth -= 1;
        value
    }

    /// For a variable of this type, which also tells what `new()` and `{ 1, 2 }` make.
    pub(super) fn evaluate_as(&mut self, expression: &Expression, kind: &Type, context: &Context) -> Value {
        let value = match &expression.form {
            Form::New { kind: own, .. }
                if own.name.is_empty() || (own.arguments.is_empty() && own.name == kind.name) =>
            {
                self.nested(Value::Unknown, |machine| machine.make(expression, kind, context))
            }
            _ => self.evaluate(expression, context),
        };
        self.convert(value, kind)
    }

    fn member(&mut self, inner: &Expression, name: &str, context: &Context) -> Value {
        if let (Form::Name(own), Value::Object(this)) = (&inner.form, context.this)
            && &**own == "this"
            && this.class.is_some()
            && let Some(value) = this.fields.borrow().find(name)
            && self.spend(1)
        {
            return value.clone();
        }
        let target =
            if name == "HasValue" { self.evaluate(inner, context) } else { self.owner(inner, context) };
        self.get(&target, name)
    }

    #[inline(never)]
    fn item(&mut self, expression: &Expression, context: &Context) -> Value {
        let place = self.place(expression, context);
        self.read(&place)
    }

    #[inline(never)]
    fn choose(&mut self, [test, then, otherwise]: &[Expression; 3], context: &Context) -> Value {
        let tested = self.evaluate(test, context);
        let truth = self.truth(&tested).unwrap_or_else(|| self.guess(test, true).0);
        let [chosen, other] = if truth { [then, otherwise] } else { [otherwise, then] };
        match (self.evaluate(chosen, context), self.width_of(other, context)) {
            (Value::Number(number, own), Some(wider)) if wider > own && self.semantics.is_typed => {
                Value::number(number, wider)
            }
            (value, _) => value,
        }
    }

    /// Of a literal or a variable, which can be told without running anything.
    fn width_of(&mut self, expression: &Expression, context: &Context) -> Option<Width> {
        let value = match &expression.form {
            Form::Number(_, width) => return Some(*width),
            Form::Unary(_, inner) => return self.width_of(inner, context),
            Form::Name(name) => match self.place_of_name(name, context) {
                Place::Member(Value::Object(object), _) => object.get(name)?,
                local @ Place::Local(..) => self.read(&local),
                _ => return None,
            },
            _ => return None,
        };
        if let Value::Number(_, width) = value { Some(width) } else { None }
    }

    #[inline(never)]
    fn interpolate(&mut self, parts: &[Expression], context: &Context) -> Value {
        joined(&parts.iter().map(|part| self.evaluate(part, context)).collect::<Vec<_>>())
    }

    #[inline(always)]
    fn binary(&mut self, left: Value, operator: Operator, right: &Expression, context: &Context) -> Value {
        match operator {
            Operator::And | Operator::Or => {
                let (deciding, first) = (operator == Operator::Or, self.truth(&left));
                if first == Some(deciding) {
                    return left;
                }
                let right = self.evaluate(right, context);
                match self.truth(&right) {
                    _ if first.is_some() && !self.semantics.is_typed => right,
                    // `options.speed || 5`
                    Some(true) if deciding && !matches!(right, Value::Bool(_)) => right,
                    Some(second) if second == deciding || first.is_some() => Value::Bool(second),
                    _ => Value::Unknown,
                }
            }
            Operator::OrElse if matches!(left, Value::Null) => self.evaluate(right, context),
            Operator::OrElse => left,
            _ => {
                let right = self.operand(right, context);
                if let Some(result) = on_fractions(&left, operator, &right) {
                    // Numbers own nothing, which the compiler would make a call to find out.
                    std::mem::forget((left, right));
                    return result;
                }
                self.operate(&left, operator, &right)
            }
        }
    }

    #[inline(never)]
    fn assign(
        &mut self,
        target: &Expression,
        operator: Option<Operator>,
        value: &Expression,
        gives_old: bool,
        context: &Context,
    ) -> Value {
        if let Form::New { .. } = target.form {
            let value = self.evaluate(value, context);
            self.take_apart(target, value.clone(), context);
            return value;
        }
        let place = self.place(target, context);
        let Some(operator) = operator else {
            let value = match (&value.form, self.kind_in(&place, value)) {
                (Form::New { .. }, Some(kind)) => self.evaluate_as(value, &kind, context),
                _ => self.evaluate(value, context),
            };
            self.write(&place, value.clone());
            return value;
        };
        let old = self.read(&place);
        let new = if matches!(operator, Operator::Add | Operator::Subtract) {
            match self.evaluate(value, context) {
                listener @ Value::Function(_) => {
                    return self.listen(&place, old, listener, operator == Operator::Add);
                }
                value => on_fractions(&old, operator, &value)
                    .unwrap_or_else(|| self.operate(&old, operator, &value)),
            }
        } else {
            self.binary(old.clone(), operator, value, context)
        };
        let new = if place.has_known_type() || !matches!(new, Value::Number(..)) {
            self.refit(new, &old)
        } else {
            new
        };
        // Otherwise a property's setter would be blamed for what is added here.
        if let (true, Place::Member(Value::Object(owner), name)) = (self.writes.is_some(), &place)
            && owner.member(name).is_some_and(|member| {
                member.field.as_ref().is_some_and(|(class, at)| class.fields[*at].setter.is_some())
            })
        {
            self.log(|| path_of(owner, name), &old, &new, false);
        }
        self.write(&place, new.clone());
        if gives_old { old } else { new }
    }

    /// `x, y = whole`
    fn take_apart(&mut self, target: &Expression, whole: Value, context: &Context) {
        let Form::New { items: targets, .. } = &target.form else {
            let place = self.place(target, context);
            return self.write(&place, whole);
        };
        let items = self.items(&whole);
        for (index, target) in targets.iter().enumerate() {
            let item = match (&items, &whole) {
                (Some(items), _) => items.get(index).cloned().unwrap_or(Value::Null),
                (None, Value::Unseen(path)) => Value::Unseen(format!("{path}[{index}]").into()),
                (None, _) => Value::Unknown,
            };
            self.nested((), |machine| machine.take_apart(target, item, context));
        }
    }

    /// The type that a bare `new(…)` takes from the field that it is assigned to.
    fn kind_in(&self, place: &Place, value: &Expression) -> Option<Type> {
        let (Form::New { kind, .. }, Place::Member(target, name)) = (&value.form, place) else { return None };
        if !kind.name.is_empty() {
            return None;
        }
        let declared = target.object().and_then(|object| object.declaration(name));
        // Of the engine's members, only vectors are commonly set so.
        Some(
            declared.map_or(Type { name: "Vector3".into(), arguments: Vec::new() }, |(_, field)| {
                field.kind.clone()
            }),
        )
    }

    /// `event += listener`, or `-=`.
    fn listen(&mut self, place: &Place, old: Value, listener: Value, is_added: bool) -> Value {
        if let Place::Member(target, event) | Place::Undeclared(target, event) = place
            && is_added
            && self.host.clone().subscribe(self, target, event, &listener)
        {
            return Value::Null;
        }
        let mut listeners = match old {
            Value::List(list) => list.items.borrow().clone(),
            Value::Function(_) => vec![old],
            Value::Unseen(_) | Value::Unknown => return Value::Null,
            _ => Vec::new(),
        };
        listeners.retain(|other| super::arithmetic::are_equal(other, &listener) != Some(true));
        listeners.extend(is_added.then_some(listener));
        self.write(place, Value::list(listeners));
        Value::Null
    }

    /// `new`, of this type.
    #[inline(never)]
    fn make(&mut self, expression: &Expression, kind: &Type, context: &Context) -> Value {
        let Form::New { arguments, members, items, class, .. } = &expression.form else {
            return Value::Unknown;
        };
        let written = self.arguments(arguments, context);
        let arguments = &written.values[..];
        let mut made = if let Some(class) = class.clone().or_else(|| self.class_named(&kind.name)) {
            self.make_own(&class, written, context)
        } else if let Some(made) = self.host.clone().construct(self, &kind.name, arguments) {
            made
        } else if collections::is_list(&kind.name) || collections::is_dictionary(&kind.name) {
            let (blank, mut values) = (self.untyped.clone(), Vec::with_capacity(items.len()));
            for item in items {
                self.add_items(item, kind.arguments.first().unwrap_or(&blank), &mut values, context);
            }
            return collections::make(self, context.this, kind, arguments, values);
        } else if let [listener @ Value::Function(_)] = arguments {
            listener.clone()
        } else {
            Value::Object(self.new_object(&kind.name, ""))
        };
        for (name, value) in members {
            let value = self.evaluate(value, context);
            match (&mut made, super::place::part_named(name)) {
                (Value::Vector(vector), Some(part)) => {
                    vector.parts[part] = self.number(&value).unwrap_or(f64::NAN) as f32
                }
                (Value::Object(literal), _) if &*kind.name == LITERAL => {
                    if value.object().is_some_and(|held| held.kind.starts_with(char::is_uppercase)) {
                        name_after(&value, || name.clone());
                    }
                    literal.set(name, value)
                }
                _ => self.set(&made, name, value),
            }
        }
        made
    }
}
