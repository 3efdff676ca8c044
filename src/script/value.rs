//! What a script computes with.

use super::members::{Member, Members};
use super::slots::Slots;
use super::syntax::{Class, Field, Function, Name, Width};
use super::words::last_word;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

#[derive(Clone, Default)]
pub enum Value {
    /// What a call into the unseen gives. It spreads through arithmetic.
    #[default]
    Unknown,
    /// A name that the script does not declare, by its whole path: `Time`, `KeyCode.Space`, `Game.instance.speed`.
    /// The host knows some. Where arithmetic needs a number of any other, one is assumed.
    Unseen(Name),
    Null,
    Bool(bool),
    /// It is always rounded to its width.
    Number(f64, Width),
    Text(Name),
    Vector(Vector),
    List(Rc<List>),
    Object(Rc<Object>),
    Function(Rc<Closure>),
    Coroutine(Rc<Coroutine>),
}

/// A struct of floats, which is copied when it is assigned. Unused parts are 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector {
    pub shape: Shape,
    pub parts: [f32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Two,
    Three,
    Quaternion,
    Colour,
}

/// An array or a list. With `keys` it is a dictionary, with one key for each item.
#[derive(Default)]
pub struct List {
    pub items: RefCell<Vec<Value>>,
    pub keys: Option<RefCell<Vec<Value>>>,
    /// A JavaScript array also takes names, as in `keys["w"] = true`.
    pub named: RefCell<Vec<(Name, Value)>>,
}

impl List {
    pub fn member(&self, name: &str) -> Option<Value> {
        self.named.borrow().iter().find(|(known, _)| **known == *name).map(|(_, value)| value.clone())
    }
}

/// An instance of a script's class, a part of the engine, or a stand-in for something unseen.
#[derive(Clone)]
pub struct Object {
    /// Its type's name, such as `Player` or `Rigidbody2D`.
    pub kind: Name,
    /// What a user would call it, such as `target`. It may be empty.
    pub label: RefCell<Name>,
    pub class: Option<Rc<Class>>,
    /// Of its class.
    pub members: Option<Rc<Members>>,
    /// A host keeps what the script must not see under names that begin with `$`.
    pub fields: RefCell<Slots<Value>>,
}

#[derive(Clone)]
pub struct Closure {
    pub function: Rc<Function>,
    pub this: Value,
    pub outer: Option<Rc<Scope>>,
    /// Whether `this` stays, whatever it is called on.
    pub is_bound: bool,
}

/// The variables of one call, or the globals.
#[derive(Default)]
pub struct Scope {
    pub variables: RefCell<Slots<Value>>,
    pub outer: Option<Rc<Scope>>,
    /// Whether they last from frame to frame, and so are the game's state.
    pub is_watched: Cell<bool>,
    /// Whether a closure has been made in it.
    pub is_captured: Cell<bool>,
}

/// A call that can stop at a `yield`, and go on from there.
pub struct Coroutine {
    pub closure: Closure,
    pub scope: Rc<Scope>,
    /// The way to the last `yield`: a child's index for each statement on it, the outermost last.
    pub path: RefCell<Vec<usize>>,
    pub is_done: Cell<bool>,
}

impl Closure {
    pub fn new(function: Rc<Function>, this: Value, outer: Option<Rc<Scope>>) -> Self {
        Self { function, this, outer, is_bound: false }
    }
}

impl Value {
    pub fn number(value: f64, width: Width) -> Self {
        let rounded = match width {
            Width::Int => f64::from(value as i64 as i32),
            Width::Long => value as i64 as f64,
            Width::Float => f64::from(value as f32),
            Width::Double => value,
        };
        Self::Number(rounded, width)
    }

    pub fn float(value: f32) -> Self {
        Self::Number(value.into(), Width::Float)
    }

    pub fn double(value: f64) -> Self {
        Self::Number(value, Width::Double)
    }

    pub fn int(value: i32) -> Self {
        Self::Number(value.into(), Width::Int)
    }

    pub fn vector(shape: Shape, parts: [f32; 4]) -> Self {
        Self::Vector(Vector { shape, parts })
    }

    pub fn list(items: Vec<Self>) -> Self {
        Self::List(Rc::new(List { items: items.into(), keys: None, named: RefCell::default() }))
    }

    pub fn object(&self) -> Option<&Rc<Object>> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    /// The last part of an unseen path, or a text: `Space` for `KeyCode.Space`.
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Unseen(path) => Some(last_word(path)),
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// Lists within lists are let go one by one, as recursion could run out of stack.
impl Drop for List {
    fn drop(&mut self) {
        if self.keys.is_none() && !self.items.get_mut().iter().any(|item| matches!(item, Value::List(_))) {
            return;
        }
        let mut values = self.items.take();
        values.extend(self.keys.iter().flat_map(RefCell::take));
        while let Some(value) = values.pop() {
            if let Value::List(list) = value
                && let Some(list) = Rc::into_inner(list)
            {
                values.extend(list.items.take());
                values.extend(list.keys.iter().flat_map(RefCell::take));
            }
        }
    }
}

impl Object {
    /// Of no class of the script.
    pub fn new(kind: Name, label: Name) -> Self {
        Self { kind, label: label.into(), class: None, members: None, fields: RefCell::default() }
    }

    /// What its class declares by this name.
    #[inline]
    pub fn member(&self, name: &str) -> Option<&Member> {
        self.members.as_ref()?.get(name)
    }

    /// The field or property, with the class that declares it.
    pub fn declaration(&self, name: &str) -> Option<(&Rc<Class>, &Field)> {
        let (class, index) = self.member(name)?.field.as_ref()?;
        Some((class, &class.fields[*index]))
    }

    #[inline]
    pub fn has(&self, name: &str) -> bool {
        self.fields.borrow().index_of(name).is_some()
    }

    #[inline]
    pub fn get(&self, name: &str) -> Option<Value> {
        self.fields.borrow().find(name).cloned()
    }

    /// Adds the field if need be.
    pub fn set(&self, name: &str, value: Value) {
        let mut fields = self.fields.borrow_mut();
        match fields.index_of(name) {
            Some(index) => *fields.value_mut(index) = value,
            None => fields.push(name.into(), value),
        }
    }
}
