//! The script's classes, their instances and their statics.

use super::arguments::Arguments;
use super::arithmetic::width_named;
use super::{Assumed, Call, Context, Machine};
use crate::script::members::Members;
use crate::script::syntax::{Class, Field, Function, Name, Type};
use crate::script::value::{Object, Scope, Value};
use crate::script::words::join;
use std::rc::Rc;

/// The variables of so many objects are watched.
const MOST_INSTANCES: usize = 24;
const MOST_OF_A_CLASS: usize = 4;
/// A longer line of bases is a ring.
const MOST_BASES: usize = 8;

/// As a user would write it.
pub fn path_of(object: &Object, member: &str) -> Name {
    join(&object.label.borrow(), member)
}

/// An object that is of no class of the script is called by the first variable that holds it.
pub fn name_after(value: &Value, path: impl FnOnce() -> Name) {
    if let Value::Object(held) = value
        && held.class.is_none()
        && held.label.borrow().is_empty()
    {
        held.label.replace(path());
    }
}

impl Machine {
    pub fn new_object(&mut self, kind: &str, label: &str) -> Rc<Object> {
        let label = if label.is_empty() { self.untyped.name.clone() } else { label.into() };
        self.register(Object::new(kind.into(), label))
    }

    /// With no fields yet.
    fn new_instance(&mut self, class: &Rc<Class>, label: Name) -> Rc<Object> {
        let members = Some(self.survey.members(class, || Members::of(self.lineage(Some(class)))));
        self.register(Object {
            class: Some(class.clone()),
            members,
            ..Object::new(class.name.clone(), label)
        })
    }

    pub fn class_named(&self, name: &str) -> Option<Rc<Class>> {
        self.script.classes.iter().find(|class| *class.name == *name).cloned()
    }

    /// The class, and then its bases, as far as the script has them.
    pub fn lineage(&self, class: Option<&Rc<Class>>) -> impl Iterator<Item = Rc<Class>> {
        let base_of = |class: &Rc<Class>| class.bases.iter().find_map(|base| self.class_named(base));
        std::iter::successors(class.cloned(), base_of).take(MOST_BASES)
    }

    pub(super) fn has_unseen_base(&self, object: &Object) -> bool {
        self.lineage(object.class.as_ref()).last().is_some_and(|class| !class.bases.is_empty())
    }

    pub fn is_a(&self, value: &Value, kind: &str) -> bool {
        value.object().is_some_and(|object| {
            let has_it = |class: Rc<Class>| class.bases.iter().any(|base| **base == *kind);
            *object.kind == *kind || self.lineage(object.class.as_ref()).any(has_it)
        })
    }

    pub fn find_method(&self, value: &Value, name: &str) -> Option<Rc<Function>> {
        value.object()?.member(name)?.methods.first().cloned()
    }

    /// Sets its fields, and calls no constructor. The first instance's variables have bare names.
    pub fn instantiate(&mut self, class: &Rc<Class>) -> Value {
        self.make_instance(class, !class.is_struct)
    }

    /// An editor has a hand only in the objects that the engine makes, and not in those that `new` does.
    pub(super) fn make_instance(&mut self, class: &Rc<Class>, is_edited: bool) -> Value {
        let earlier = self.instances.iter().filter(|other| other.kind == class.name && !other.has("$static"));
        let earlier = earlier.count();
        let is_first = self.instances.iter().all(|other| other.has("$static"));
        let label = match earlier {
            _ if is_first && self.semantics.has_implicit_this => String::new(),
            0 => class.name.to_string(),
            count => format!("{}[{count}]", class.name),
        };
        let object = self.new_instance(class, label.into());
        if self.instances.len() < MOST_INSTANCES && earlier < MOST_OF_A_CLASS && !class.is_struct {
            self.instances.push(object.clone());
        }
        let lineage: Vec<_> = self.lineage(Some(class)).collect();
        self.unfinished.push(class.name.clone());
        for class in lineage.iter().rev() {
            self.set_fields(&object, class, false, is_edited);
        }
        self.unfinished.pop();
        Value::Object(object)
    }

    /// The object that holds a class's static fields.
    pub fn statics_of(&mut self, class: &Rc<Class>) -> Rc<Object> {
        if let Some((_, object)) = self.statics.iter().find(|(known, _)| Rc::ptr_eq(known, class)) {
            return object.clone();
        }
        let object = self.new_instance(class, class.name.clone());
        object.set("$static", Value::Bool(true));
        self.statics.push((class.clone(), object.clone()));
        self.instances.push(object.clone());
        self.set_fields(&object, class, true, false);
        object
    }

    fn set_fields(&mut self, object: &Rc<Object>, class: &Class, are_static: bool, is_edited: bool) {
        let (this, statement) = (Value::Object(object.clone()), self.span.clone());
        for field in
            class.fields.iter().filter(|field| field.is_static == are_static && field.getter.is_none())
        {
            self.span = field.span.clone();
            let value = self.nested(Value::Unknown, |machine| {
                machine.first_value(&this, field, is_edited && field.is_exposed)
            });
            name_after(&value, || path_of(object, &field.name));
            object.fields.borrow_mut().remove(&field.name);
            object.fields.borrow_mut().push(field.name.clone(), value);
        }
        self.span = statement;
    }

    fn first_value(&mut self, this: &Value, field: &Field, is_exposed: bool) -> Value {
        let is_assigned = self.survey.assigned.contains(&field.name);
        if let Some(written) = &field.value {
            let class = this.object().and_then(|object| object.class.as_ref());
            let home = class.and_then(|class| class.methods.first()).map(|method| self.scopes.around(method));
            let scope =
                Scope { outer: home.or_else(|| Some(self.scopes.globals.clone())), ..Scope::default() };
            let context = Context { this, scope: &Rc::new(scope), function: None, path: None };
            let value = self.evaluate_as(written, &field.kind, &context);
            // The 0 or the null that only quiets the compiler.
            let is_blank = match &value {
                Value::Vector(vector) => vector.parts == [0.0; 4],
                Value::List(list) => {
                    self.semantics.is_typed && list.items.borrow().is_empty() && !self.mentions("Add")
                }
                other => matches!(other, Value::Number(0.0, _) | Value::Null),
            };
            if !is_blank || !is_exposed || is_assigned || field.is_constant {
                return value;
            }
        }
        let is_bool = matches!(&*field.kind.name, "bool" | "boolean");
        if is_bool && is_assigned && is_exposed {
            let truth = self.users_value(&field.name).is_some_and(|own| own != 0.0);
            self.assume(&field.name, Assumed::Flag(truth));
            Value::Bool(truth)
        } else if !is_assigned || (is_exposed && !self.survey.results.contains(&field.name)) {
            self.assume_value(this, &field.kind, &field.name)
        } else {
            self.zero(this, &field.kind, &field.name)
        }
    }

    /// What a variable of this type holds before it is set.
    pub(super) fn zero(&mut self, owner: &Value, kind: &Type, name: &Name) -> Value {
        if let Some(width) = width_named(&kind.name) {
            Value::Number(0.0, width)
        } else if matches!(&*kind.name, "bool" | "boolean") {
            Value::Bool(false)
        } else if self.script.enums.iter().any(|listed| listed.name == kind.name) {
            Value::int(0)
        } else if let Some(class) = self.class_named(&kind.name) {
            if class.is_struct && !self.unfinished.contains(&class.name) {
                self.instantiate(&class)
            } else {
                Value::Null
            }
        } else {
            self.host.clone().stand_in(self, owner, kind, name, false).unwrap_or(Value::Null)
        }
    }

    pub(super) fn copy_of(&mut self, object: &Object) -> Value {
        Value::Object(self.register(object.clone()))
    }

    /// `new class(arguments)`.
    pub(super) fn make_own(&mut self, class: &Rc<Class>, arguments: Arguments, context: &Context) -> Value {
        let instance = self.make_instance(class, false);
        // An inner or anonymous class sees the code that made it.
        if let Value::Object(object) = &instance
            && self.semantics.is_typed
        {
            object.set("$outer", self.closure(Rc::default(), context));
        }
        // A constructor may give another object in its own one's place.
        match self.construct_as(&instance, class, Some(arguments)) {
            other @ Value::Object(_) => other,
            _ => instance,
        }
    }

    /// Runs a constructor. With `None` it is the one with the most parameters, and they are assumed.
    pub fn construct(&mut self, this: &Value, arguments: Option<Vec<Value>>) {
        let class = this.object().and_then(|object| object.class.clone());
        if let Some(class) = class {
            self.construct_as(this, &class, arguments.map(Arguments::from));
        }
    }

    /// Gives what the constructor returns.
    pub(super) fn construct_as(
        &mut self,
        this: &Value,
        class: &Rc<Class>,
        arguments: Option<Arguments>,
    ) -> Value {
        let all = class.methods.iter().filter(|method| method.name == class.name && !method.is_static);
        let constructor = match &arguments {
            Some(arguments) => super::call::overload(all, &arguments.values),
            None => all.max_by_key(|method| method.parameters.len()).cloned(),
        };
        let base = self.lineage(Some(class)).nth(1);
        match (constructor, base) {
            (Some(function), _) => self.enter(&function, this, None, &mut arguments.unwrap_or_default()),
            (None, Some(base)) => {
                self.nested(Value::Null, |machine| machine.construct_as(this, &base, arguments))
            }
            // The engine's own class is then the base, and takes the arguments.
            (None, None) if !self.semantics.is_typed => {
                let Arguments { values, named, .. } = arguments.unwrap_or_default();
                let mut call = Call { named, ..Call::new(this.clone(), "base", values) };
                self.host.clone().call(self, &mut call);
                Value::Null
            }
            (None, None) => Value::Null,
        }
    }
}
