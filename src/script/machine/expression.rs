//! Evaluates expressions.

use super::arithmetic::joined;
use super::place::Place;
use super::{Context, Machine, collections};
use crate::script::syntax::{Expression, Form, Function, Operator, Type, Width};
use crate::script::value::{Closure, Value};
use std::rc::Rc;

impl Machine {
    pub(super) fn evaluate(&mut self, expression: &Expression, context: &Context) -> Value {
        self.nested(Value::Unknown, |machine| machine.value_of(expression, context))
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

    fn value_of(&mut self, expression: &Expression, context: &Context) -> Value {
        match &expression.form {
            Form::Number(number, width) => Value::number(*number, *width),
            Form::Bool(truth) => Value::Bool(*truth),
            Form::Null => Value::Null,
            Form::Text(text) => Value::Text(text.clone()),
            Form::Interpolated(parts) => joined(&self.evaluate_all(parts, context)),
            Form::Member(inner, name) => {
                let target = self.evaluate(inner, context);
                self.get(&target, name)
            }
            Form::Name(_) | Form::Index(..) => {
                let place = self.place(expression, context);
                self.read(&place)
            }
            Form::Call { callee, types, arguments } => self.call(callee, types, arguments, context),
            Form::New { kind, .. } => self.make(expression, kind, context),
            Form::Cast(kind, inner) => {
                let value = self.evaluate(inner, context);
                self.convert(value, kind)
            }
            Form::Unary(operator, inner) => {
                let value = self.evaluate(inner, context);
                self.negate(*operator, &value)
            }
            Form::Binary(left, operator, right) => {
                let left = self.evaluate(left, context);
                self.binary(left, *operator, right, context)
            }
            Form::Assign { target, operator, value, gives_old } => {
                self.assign(target, *operator, value, *gives_old, context)
            }
            Form::Choose(parts) => {
                let [test, then, otherwise] = &**parts;
                let tested = self.evaluate(test, context);
                let truth = self.truth(&tested).unwrap_or_else(|| self.guess(test, true).0);
                let [chosen, other] = if truth { [then, otherwise] } else { [otherwise, then] };
                match (self.evaluate(chosen, context), self.width_of(other, context)) {
                    (Value::Number(number, own), Some(wider)) if wider > own => Value::number(number, wider),
                    (value, _) => value,
                }
            }
            Form::Lambda(function) => closure(function.clone(), context),
            Form::Unreadable => Value::Unknown,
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

    fn evaluate_all(&mut self, expressions: &[Expression], context: &Context) -> Vec<Value> {
        expressions.iter().map(|expression| self.evaluate(expression, context)).collect()
    }

    fn binary(&mut self, left: Value, operator: Operator, right: &Expression, context: &Context) -> Value {
        match operator {
            Operator::And | Operator::Or => {
                let (deciding, first) = (operator == Operator::Or, self.truth(&left));
                if first == Some(deciding) {
                    return Value::Bool(deciding);
                }
                let right = self.evaluate(right, context);
                match self.truth(&right) {
                    Some(second) if second == deciding || first.is_some() => Value::Bool(second),
                    _ => Value::Unknown,
                }
            }
            Operator::OrElse if matches!(left, Value::Null) => self.evaluate(right, context),
            Operator::OrElse => left,
            _ => {
                let right = self.evaluate(right, context);
                self.operate(&left, operator, &right)
            }
        }
    }

    fn assign(
        &mut self,
        target: &Expression,
        operator: Option<Operator>,
        value: &Expression,
        gives_old: bool,
        context: &Context,
    ) -> Value {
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
                value => self.operate(&old, operator, &value),
            }
        } else {
            self.binary(old.clone(), operator, value, context)
        };
        let new = self.fit(new, &old);
        self.write(&place, new.clone());
        if gives_old { old } else { new }
    }

    /// The type that a bare `new(…)` takes from the field that it is assigned to.
    fn kind_in(&self, place: &Place, value: &Expression) -> Option<Type> {
        let (Form::New { kind, .. }, Place::Member(target, name)) = (&value.form, place) else { return None };
        if !kind.name.is_empty() {
            return None;
        }
        let declared = target.object().and_then(|object| self.find_field(object, name));
        // Of the engine's members, only vectors are commonly set so.
        Some(declared.map_or(Type { name: "Vector3".into(), arguments: Vec::new() }, |(class, index)| {
            class.fields[index].kind.clone()
        }))
    }

    /// `event += listener`, or `-=`.
    fn listen(&mut self, place: &Place, old: Value, listener: Value, is_added: bool) -> Value {
        if let Place::Member(target, event) = place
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
    fn make(&mut self, expression: &Expression, kind: &Type, context: &Context) -> Value {
        let Form::New { arguments, members, items, class, .. } = &expression.form else {
            return Value::Unknown;
        };
        let arguments: Vec<_> =
            arguments.iter().map(|argument| self.evaluate(&argument.value, context)).collect();
        let mut made = if let Some(class) = class.clone().or_else(|| self.class_named(&kind.name)) {
            let instance = self.make_instance(&class, false);
            // An inner or anonymous class sees the code that made it.
            if let Value::Object(object) = &instance {
                object.set("$outer", closure(Rc::default(), context));
            }
            self.construct(&instance, Some(arguments));
            instance
        } else if let Some(made) = self.host.clone().construct(self, &kind.name, &arguments) {
            made
        } else if collections::is_list(&kind.name) || collections::is_dictionary(&kind.name) {
            let blank = Type::default();
            let item_kind = kind.arguments.first().unwrap_or(&blank);
            let items = items.iter().map(|item| self.evaluate_as(item, item_kind, context)).collect();
            return collections::make(self, context.this, kind, &arguments, items);
        } else if let [listener @ Value::Function(_)] = &arguments[..] {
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
                _ => self.set(&made, name, value),
            }
        }
        made
    }
}

fn closure(function: Rc<Function>, context: &Context) -> Value {
    Value::Function(Rc::new(Closure {
        function,
        this: context.this.clone(),
        outer: Some(context.scope.clone()),
    }))
}
