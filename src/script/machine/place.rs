//! Reading and writing names, members and items.

use super::arithmetic::text_of;
use super::objects::{name_after, path_of};
use super::{Context, Machine, collections};
use crate::script::members::Member;
use crate::script::syntax::{Expression, Field, Form, Name};
use crate::script::value::{Closure, List, Object, Scope, Value, Vector};
use crate::script::words::join;
use std::rc::Rc;

/// A longer unseen path comes from a loop such as `node = node.next`.
const LONGEST_PATH_BYTES: usize = 120;

/// The type of an object that is written `{ x: 1 }`.
pub const LITERAL: &str = "{}";

/// Where an expression's value is kept.
pub enum Place<'a> {
    Local(Rc<Scope>, usize),
    Member(Value, &'a Name),
    /// `object[key]`
    Key(Value, Name),
    /// A name that the script does not declare, with `this` or null.
    Undeclared(Value, &'a Name),
    /// A vector's place, the vector, and a part's index.
    Part(Box<Place<'a>>, Vector, usize),
    Item(Rc<List>, Value),
    /// An item of a pair that another file has made, such as `pos[0]`, by its whole path.
    Unseen(Name),
    /// It is kept nowhere.
    Temporary(Value),
}

impl Place<'_> {
    /// A field of another file may be a float, although it was given a whole number.
    pub(super) fn has_known_type(&self) -> bool {
        match self {
            Self::Undeclared(..) | Self::Member(Value::Unseen(_), _) => false,
            Self::Member(Value::Object(owner), name) => owner.has(name) || owner.member(name).is_some(),
            _ => true,
        }
    }
}

pub fn part_named(name: &str) -> Option<usize> {
    match name {
        "x" | "r" | "X" | "R" => Some(0),
        "y" | "g" | "Y" | "G" => Some(1),
        "z" | "b" | "Z" | "B" => Some(2),
        "w" | "a" | "W" | "A" => Some(3),
        _ => None,
    }
}

/// How the path begins to a member of an object that no field holds. That is made anew each time, and is no state.
pub const FRESH: &str = "new ";

pub fn unseen_path(object: &Object, member: &str) -> Name {
    if object.class.is_none() && object.label.borrow().is_empty() {
        join(&format!("{FRESH}{}()", object.kind), member)
    } else {
        path_of(object, member)
    }
}

#[inline(always)]
fn local<'a>(mut scope: &'a Rc<Scope>, name: &Name) -> Option<(&'a Rc<Scope>, usize)> {
    loop {
        if let Some(index) = scope.variables.borrow().index_of(name) {
            return Some((scope, index));
        }
        scope = scope.outer.as_ref()?;
    }
}

impl Machine {
    pub(super) fn place<'a>(&mut self, expression: &'a Expression, context: &Context) -> Place<'a> {
        match &expression.form {
            Form::Name(name) => self.place_of_name(name, context),
            Form::Member(inner, name) if part_named(name).is_none() => {
                Place::Member(self.owner(inner, context), name)
            }
            Form::Member(inner, name) => {
                let outer = self.inner_place(inner, context);
                match (self.read_owner(&outer), part_named(name)) {
                    (Value::Vector(vector), Some(part)) => Place::Part(Box::new(outer), vector, part),
                    (target, _) => Place::Member(target, name),
                }
            }
            Form::Index(inner, indices) => {
                let mut place = self.inner_place(inner, context);
                for index in indices {
                    let index = self.evaluate(index, context);
                    place = match (self.read_owner(&place), index) {
                        (Value::List(list), index) => Place::Item(list, index),
                        (Value::Vector(vector), Value::Number(part @ 0.0..=3.0, _)) => {
                            Place::Part(Box::new(place), vector, part as usize)
                        }
                        (target @ Value::Unseen(_), Value::Text(key)) => Place::Key(target, key),
                        (Value::Unseen(path), Value::Number(part @ 0.0..=1.0, _))
                            if !self.semantics.is_typed =>
                        {
                            Place::Unseen(format!("{path}[{part}]").into())
                        }
                        (Value::Unseen(path), _) => Place::Temporary(Value::Unseen(path)),
                        (target @ Value::Object(_), Value::Text(key) | Value::Unseen(key)) => {
                            Place::Key(target, key)
                        }
                        // A stand-in for a place may be meant as a pair.
                        (Value::Object(own), Value::Number(part @ 0.0..=1.0, _))
                            if own.class.is_none() && own.has("x") && !own.has("0") =>
                        {
                            Place::Key(Value::Object(own), ["x", "y"][part as usize].into())
                        }
                        (target @ (Value::Object(_) | Value::Text(_)), key @ Value::Number(..)) => {
                            Place::Key(target, text_of(&key).unwrap_or_default().into())
                        }
                        _ => Place::Temporary(Value::Unknown),
                    };
                }
                place
            }
            _ => Place::Temporary(self.evaluate(expression, context)),
        }
    }

    pub(super) fn inner_place<'a>(&mut self, inner: &'a Expression, context: &Context) -> Place<'a> {
        if !self.descend() {
            return Place::Temporary(Value::Unknown);
        }
        let place = self.place(inner, context);
        self.depth -= 1;
        place
    }

    /// What [`Self::read_owner`] gives of the expression's place. Most of a run is spent here and in
    /// [`Self::read_name`], so the common kinds are read without making their places.
    pub(super) fn owner(&mut self, inner: &Expression, context: &Context) -> Value {
        if !self.descend() {
            return Value::Unknown;
        }
        let value = match &inner.form {
            Form::Name(name) => match self.read_name(name, context) {
                Value::Null => {
                    let place = self.place_of_name(name, context);
                    self.owner_in(&place, Value::Null)
                }
                value => value,
            },
            _ => {
                let place = self.place(inner, context);
                self.read_owner(&place)
            }
        };
        self.depth -= 1;
        value
    }

    pub(super) fn read_name(&mut self, name: &Name, context: &Context) -> Value {
        if let Some((scope, index)) = local(context.scope, name) {
            return scope.variables.borrow()[index].1.clone();
        }
        if &**name == "this" {
            return context.this.clone();
        }
        if let (true, Value::Object(this)) = (self.semantics.has_implicit_this, context.this)
            && this.class.is_some()
            && let Some(value) = this.fields.borrow().find(name)
        {
            return value.clone();
        }
        let place = self.place_beyond_scopes(name, context);
        self.read(&place)
    }

    pub(super) fn place_of_name<'a>(&mut self, name: &'a Name, context: &Context) -> Place<'a> {
        match local(context.scope, name) {
            Some((scope, index)) => Place::Local(scope.clone(), index),
            None => self.place_beyond_scopes(name, context),
        }
    }

    fn place_beyond_scopes<'a>(&mut self, name: &'a Name, context: &Context) -> Place<'a> {
        if matches!(&**name, "this" | "base") {
            return Place::Temporary(context.this.clone());
        }
        let mut this = if self.semantics.has_implicit_this { context.this.clone() } else { Value::Null };
        let is_declared = |machine: &Self| machine.survey.declared.index_of(name).is_some();
        while let Value::Object(object) = &this {
            let is_own = |member: &Member| {
                member.field.is_some() || member.methods.first().is_some_and(|own| own.name != object.kind)
            };
            if object.has(name) || object.member(name).is_some_and(is_own) {
                return Place::Member(this, name);
            } else if object.class.as_ref().is_none_or(|class| !class.name.is_empty()) && !is_declared(self) {
                return Place::Undeclared(this, name);
            }
            // An anonymous class sees what the code that made it sees.
            let Some(Value::Function(outer)) = object.get("$outer") else { break };
            if let Some((scope, index)) = outer.outer.as_ref().and_then(|scope| local(scope, name)) {
                return Place::Local(scope.clone(), index);
            }
            this = outer.this.clone();
        }
        if !is_declared(self) {
            return Place::Undeclared(this, name);
        }
        if let Some(class) = self.class_named(name) {
            return Place::Temporary(Value::Object(self.statics_of(&class)));
        }
        if self.semantics.has_implicit_this {
            // An outer class's constant, or in Java a member of an enum.
            let script = self.script.clone();
            let has_it = |class: &&Rc<_>| super::call::has_static(class, name);
            if let Some(class) = script.classes.iter().chain([&script.loose]).find(has_it) {
                return Place::Member(Value::Object(self.statics_of(class)), name);
            }
            let mut members = script.enums.iter().flat_map(|listed| &listed.members);
            if let Some((_, number)) = members.find(|(member, _)| member == name) {
                return Place::Temporary(Value::int(*number as i32));
            }
        }
        Place::Undeclared(this, name)
    }

    pub(super) fn read(&mut self, place: &Place) -> Value {
        match place {
            Place::Local(scope, index) => {
                scope.variables.borrow().get(*index).map_or(Value::Unknown, |(_, value)| value.clone())
            }
            Place::Member(target, name) => self.get(target, name),
            Place::Key(target, name) => self.get(target, name),
            Place::Undeclared(this, name) => match self.host.clone().get(self, this, name) {
                Some(value) => value,
                None => self.read_undeclared(name),
            },
            Place::Part(_, vector, part) => self.part(vector, *part),
            Place::Item(list, index) => collections::item(self, list, index),
            Place::Unseen(path) => self.read_undeclared(path),
            Place::Temporary(value) => value.clone(),
        }
    }

    /// For its member or its item. A field that is null then would stop the real game, so something unseen sets it.
    pub(super) fn read_owner(&mut self, place: &Place) -> Value {
        let value = self.read(place);
        self.owner_in(place, value)
    }

    fn owner_in(&self, place: &Place, value: Value) -> Value {
        match (value, place) {
            (Value::Null, Place::Member(_, name)) if !self.semantics.has_undefined => {
                Value::Unseen((*name).clone())
            }
            // JavaScript may test for it with `?.`, unless a base class of another file is there to set it.
            (Value::Null, Place::Member(Value::Object(owner), name)) if self.has_unseen_base(owner) => {
                Value::Unseen((*name).clone())
            }
            // So is what a guessed condition has just taken for there.
            (Value::Null, Place::Member(_, name)) if self.is_guessing() => Value::Unseen((*name).clone()),
            (value, _) => value,
        }
    }

    pub(super) fn write(&mut self, place: &Place, value: Value) {
        match place {
            Place::Local(scope, index) => {
                let Some((name, old)) = scope.variables.borrow().get(*index).cloned() else { return };
                let (value, is_watched) = (self.refit(value, &old), scope.is_watched.get());
                if is_watched {
                    name_after(&value, || name.clone());
                }
                self.log(|| name, &old, &value, !is_watched);
                *scope.variables.borrow_mut().value_mut(*index) = value;
            }
            Place::Member(target, name) => self.set(target, name, value),
            Place::Key(target, name) => self.set(target, name, value),
            Place::Undeclared(this, name) if self.host.clone().set(self, this, name, &value) => {}
            Place::Undeclared(_, name) if self.semantics.has_globals => self.set_global(name, value),
            Place::Undeclared(_, name) => self.set_undeclared(name, value),
            Place::Part(outer, vector, part) => {
                let whole = self.number(&value).map_or(Value::Unknown, |number| {
                    let mut parts = vector.parts;
                    parts[*part] = number as f32;
                    Value::vector(vector.shape, parts)
                });
                self.write(outer, whole);
            }
            Place::Item(list, index) => collections::set_item(self, list, index, value),
            Place::Unseen(path) => self.set_undeclared(path, value),
            Place::Temporary(_) => {}
        }
    }

    fn part(&self, vector: &Vector, part: usize) -> Value {
        let number = f64::from(vector.parts[part]);
        if number.is_nan() { Value::Unknown } else { Value::Number(number, self.semantics.real) }
    }

    /// Whether it gains a field when one is set.
    fn is_open(&self, object: &Object) -> bool {
        !self.semantics.is_typed && (object.class.is_some() || &*object.kind == LITERAL)
    }

    /// The script's own member, or else the engine's, or else an unseen one.
    pub fn get(&mut self, target: &Value, name: &str) -> Value {
        if let Value::Object(object) = target
            && object.class.is_some()
            && let Some(value) = object.fields.borrow().find(name)
        {
            return value.clone();
        }
        if let Some(value) = self.declared_member(target, name) {
            return value;
        }
        if let Some(value) = self.host.clone().get(self, target, name) {
            return value;
        }
        match target {
            Value::Object(object) => object.get(name).unwrap_or_else(|| {
                // A base class of another file is likely to have set its place.
                let is_inherited = || part_named(name).is_some() && self.has_unseen_base(object);
                let is_set_later =
                    self.is_open(object) && self.survey.assigned.contains(name) && !is_inherited();
                if self.semantics.has_undefined && (&*object.kind == LITERAL || is_set_later) {
                    return Value::Null;
                }
                self.read_undeclared(&unseen_path(object, name))
            }),
            Value::Unseen(path) => {
                super::maths::constant(path, name).unwrap_or_else(|| self.unseen_member(path, name))
            }
            Value::List(list) => collections::member(self, list, name),
            Value::Text(text) if matches!(name, "Length" | "length") => {
                Value::int(text.chars().count() as i32)
            }
            Value::Vector(vector) => part_named(name).map_or(Value::Unknown, |part| self.part(vector, part)),
            Value::Null if name == "HasValue" => Value::Bool(false),
            Value::Number(..) if name == "HasValue" => Value::Bool(true),
            // With `x` and `y`, it is a vector whose type could not be seen.
            Value::Number(..) if name == "Value" || name == "x" => target.clone(),
            Value::Number(_, width) if name == "y" => Value::Number(0.0, *width),
            _ => Value::Unknown,
        }
    }

    pub(super) fn unseen_member(&self, path: &str, name: &str) -> Value {
        if path.len() > LONGEST_PATH_BYTES {
            return Value::Unknown;
        }
        self.read_undeclared(&join(path, name))
    }

    /// What the script has written there, or else the unseen value.
    fn read_undeclared(&self, path: &Name) -> Value {
        self.undeclared.get(path).unwrap_or_else(|| Value::Unseen(path.clone()))
    }

    /// A property, a static field, a method, a type or an enum's member.
    fn declared_member(&mut self, target: &Value, name: &str) -> Option<Value> {
        if let Value::Unseen(path) = target {
            let listed = self.script.enums.iter().find(|listed| listed.name == *path)?;
            return listed
                .members
                .iter()
                .find(|(member, _)| **member == *name)
                .map(|(_, number)| Value::int(*number as i32));
        }
        let object = target.object().filter(|object| object.class.is_some())?;
        self.survey.declared.index_of(name)?;
        if let Some((class, field)) = object.declaration(name) {
            return match &field.getter {
                Some(getter) => Some(self.invoke(target, getter, Vec::new())),
                None => self.statics_of(class).get(name),
            };
        }
        if let Some(function) = self.find_method(target, name) {
            return Some(Value::Function(Rc::new(Closure::new(function, target.clone(), None))));
        }
        // A type that is declared within a class.
        let is_enum = self.script.enums.iter().any(|listed| *listed.name == *name);
        let class = self.class_named(name).filter(|_| object.has("$static"));
        class
            .map(|class| Value::Object(self.statics_of(&class)))
            .or_else(|| is_enum.then(|| Value::Unseen(name.into())))
    }

    pub fn set(&mut self, target: &Value, name: &str, value: Value) {
        if let Value::Object(object) = target
            && let Some((class, field)) = object.declaration(name)
        {
            return match field {
                Field { setter: Some(setter), .. } => _ = self.invoke(target, setter, vec![value]),
                // Python's `self.speed = 2` hides the class's own, and leaves it as it was.
                field if field.is_static && (self.semantics.has_implicit_this || object.has("$static")) => {
                    let statics = self.statics_of(class);
                    self.store(&statics, name, value)
                }
                field if !self.semantics.is_typed => {
                    let value = self.convert(value, &field.kind);
                    self.store(object, name, value)
                }
                _ => self.store(object, name, value),
            };
        }
        if self.host.clone().set(self, target, name, &value) {
            return;
        }
        match target {
            Value::Object(object) if self.is_open(object) || object.has(name) => {
                self.store(object, name, value)
            }
            Value::List(list) => collections::set_member(self, list, name, value),
            Value::Object(object) => self.set_undeclared(&unseen_path(object, name), value),
            Value::Unseen(path) => self.set_undeclared(&join(path, name), value),
            _ => {}
        }
    }

    pub fn set_undeclared(&mut self, path: &str, value: Value) {
        self.has_undeclared_functions |= matches!(value, Value::Function(_));
        self.store(&self.undeclared.clone(), path, value);
    }

    fn store(&mut self, object: &Object, name: &str, value: Value) {
        let (index, count) = (object.fields.borrow().index_of(name), object.fields.borrow().len());
        // An object with very many fields is a dictionary that grows without end.
        if index.is_none()
            && !(self.spend_items(if count < 64 { 0 } else { 1000 }) && self.spend(count as u64 / 4))
        {
            return;
        }
        let old = index.map_or(Value::Null, |index| object.fields.borrow()[index].1.clone());
        let may_widen = std::ptr::eq(object, &*self.undeclared)
            && matches!((&old, &value), (Value::Number(_, old), Value::Number(_, new)) if new > old);
        let value = if may_widen { value } else { self.refit(value, &old) };
        self.log(|| path_of(object, name), &old, &value, false);
        name_after(&value, || path_of(object, name));
        match index {
            Some(index) => *object.fields.borrow_mut().value_mut(index) = value,
            None => {
                // The script's own copy of the name is found again by its address.
                let name = self.survey.mentioned.get(name).cloned().unwrap_or_else(|| name.into());
                object.fields.borrow_mut().push(name, value);
            }
        }
    }
}
