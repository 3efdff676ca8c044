//! What can be told of a script without running it.

use crate::script::members::Members;
use crate::script::slots::Slots;
use crate::script::syntax::{Class, Expression, Form, Name, Script};
use crate::script::walk::Node;
use crate::script::words::has_word;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::rc::{Rc, Weak};

#[derive(Default)]
pub struct Survey {
    /// Of all classes, fields, methods, enums and their members. Most names in a script are none of these.
    pub declared: Slots<()>,
    /// The names and members that some statement assigns to.
    pub assigned: FxHashSet<Name>,
    /// The names and members that stand in some expression.
    pub mentioned: FxHashSet<Name>,
    /// The names that are a blend's whole share.
    pub shares: FxHashSet<Name>,
    /// Of each class that has been used, by its address. The class is held, so that no other gets that address.
    members: RefCell<FxHashMap<*const Class, KnownClass>>,
}

type KnownClass = (Rc<Class>, Rc<Members>);

thread_local! {
    /// A diagnosis runs one script hundreds of times.
    static LAST: RefCell<(Weak<Script>, Rc<Survey>)> = RefCell::default();
}

impl Survey {
    pub fn of(script: &Rc<Script>) -> Rc<Self> {
        LAST.with_borrow_mut(|(last, survey)| {
            if last.as_ptr() != Rc::as_ptr(script) {
                (*last, *survey) = (Rc::downgrade(script), Rc::new(Self::new(script)));
            }
            survey.clone()
        })
    }

    pub fn members(&self, class: &Rc<Class>, find: impl FnOnce() -> Members) -> Rc<Members> {
        let mut known = self.members.borrow_mut();
        known.entry(Rc::as_ptr(class)).or_insert_with(|| (class.clone(), find().into())).1.clone()
    }

    fn new(script: &Script) -> Self {
        let mut survey = Self::default();
        for listed in &script.enums {
            survey.declare(listed.members.iter().map(|(name, _)| name).chain([&listed.name]));
        }
        for node in script.nodes() {
            match node {
                Node::Class(class) => {
                    let fields = class.fields.iter().map(|field| &field.name);
                    let members = fields.chain(class.methods.iter().map(|method| &method.name));
                    survey.declare(members.chain([&class.name]));
                }
                Node::Expression(expression) => survey.expression(expression),
                Node::Function(_) | Node::Statement(_) => {}
            }
        }
        survey
    }

    fn declare<'a>(&mut self, names: impl Iterator<Item = &'a Name>) {
        names.for_each(|name| self.declared.push(name.clone(), ()));
    }

    fn expression(&mut self, expression: &Expression) {
        match &expression.form {
            Form::Name(name) | Form::Member(_, name) => _ = self.mentioned.insert(name.clone()),
            Form::Assign { target, .. } => self.target(target),
            Form::Call { callee, arguments, .. } => {
                if callee.last_name().is_some_and(|name| has_word(name, &["lerp", "interpolate"])) {
                    self.shares.extend(arguments.last().and_then(|share| share.value.last_name()).cloned());
                }
                for argument in arguments.iter().filter(|argument| argument.is_reference) {
                    self.target(&argument.value);
                }
            }
            _ => {}
        }
    }

    fn target(&mut self, target: &Expression) {
        if let Form::Name(name) | Form::Member(_, name) = &target.form {
            self.assigned.insert(name.clone());
        }
        if let Form::New { items, .. } = &target.form {
            for item in items {
                self.target(item);
            }
        }
        if let Form::Member(inner, part) = &target.form
            && part.len() == 1
        {
            self.target(inner);
        }
    }
}
