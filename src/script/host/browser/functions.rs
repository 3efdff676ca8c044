//! Functions as objects, prototypes, `new`, and the other forms that the parser leaves to the host.

use super::frame_methods::begins_with;
use super::{Browser, Role, numbers, text};
use crate::script::machine::{Call, Machine, text_of, unseen_item};
use crate::script::syntax::Function;
use crate::script::value::{Closure, List, Object, Value};
use crate::script::words::{has_word, last_word};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

const PROTOTYPE: &str = "$prototype";
/// Marks a literal whose missing members are those of a base in another file.
pub const HAS_BASE: &str = "$has_base";
/// A longer chain of prototypes is a ring.
const MOST_PROTOTYPES: usize = 8;
const MOST_CONSTRUCTORS: usize = 16;

#[derive(Default)]
pub struct Functions {
    /// What the script has set on each function, with its `prototype`.
    members: RefCell<FxHashMap<*const Function, Rc<Object>>>,
    /// Those whose `prototype` the script has used, wherever it keeps them.
    pub constructors: RefCell<Vec<Closure>>,
}

impl Functions {
    pub fn note_use(&self, closure: &Closure, member: &str) {
        let mut constructors = self.constructors.borrow_mut();
        if member == "prototype"
            && constructors.len() < MOST_CONSTRUCTORS
            && constructors.iter().all(|own| !Rc::ptr_eq(&own.function, &closure.function))
        {
            constructors.push(closure.clone());
        }
    }

    pub fn members(&self, machine: &mut Machine, closure: &Closure) -> Rc<Object> {
        let mut all = self.members.borrow_mut();
        let members = all.entry(Rc::as_ptr(&closure.function)).or_insert_with(|| {
            let members = Role::Literal.make(machine, &closure.function.name);
            members.set("prototype", Value::Object(Role::Literal.make(machine, "")));
            members
        });
        members.clone()
    }
}

/// The object, and then its prototypes.
pub fn chain(object: &Rc<Object>) -> impl Iterator<Item = Rc<Object>> {
    std::iter::successors(Some(object.clone()), |own| own.get(PROTOTYPE)?.object().cloned())
        .take(MOST_PROTOTYPES)
}

pub fn inherit(machine: &mut Machine, prototype: &Value) -> Value {
    let object = Role::Literal.make(machine, "");
    object.set(PROTOTYPE, prototype.clone());
    Value::Object(object)
}

/// The function with another `this`, for good.
pub fn bound(closure: &Closure, this: &Value) -> Value {
    let is_method = closure.outer.is_none();
    let is_free = (closure.function.rebinds_this || is_method) && !closure.is_bound;
    let this = if is_free { this.clone() } else { closure.this.clone() };
    Value::Function(Rc::new(Closure { this, is_bound: true, ..closure.clone() }))
}

fn keeps_in_range(method: &str) -> bool {
    ["wrap", "mod", "modulo", "limit", "clamp"].iter().any(|verb| begins_with(method, verb))
}

fn is_measure(value: &Value) -> bool {
    value.object().is_none_or(|own| own.has("x") && own.class.is_none())
}

/// A function of another file that is known by its shape.
pub fn call_helper(machine: &mut Machine, method: &str, arguments: &[Value]) -> Option<Value> {
    match arguments {
        // An unseen list is taken to have one item.
        [each @ Value::Function(closure), ..] if method == "forEach" => {
            let item = closure.function.parameters.first().map(|own| unseen_item(&own.name));
            Some(machine.apply(each, arguments.get(1), item.into_iter().chain([super::whole(0.0)]).collect()))
        }
        // A base's constructor, as TypeScript's compiler calls it. It gives nothing.
        [Value::Object(_), ..] if matches!(method, "call" | "apply") => {
            machine.call_unseen();
            Some(Value::Null)
        }
        // A number or a vector is taken to stay within its range.
        [own @ (Value::Number(..) | Value::Object(_)), _, ..]
            if keeps_in_range(method) && is_measure(own) =>
        {
            Some(own.clone())
        }
        // A module of RequireJS. What it asks for is assumed.
        [.., module @ Value::Function(_)]
            if matches!(method, "define" | "defines" | "require" | "requirejs") =>
        {
            let made = machine.call_value(module, Vec::new());
            if made.object().is_some() {
                machine.set_global(&"exports".into(), made);
            }
            Some(Value::Null)
        }
        // `Base.extend({ update() {…} })` makes a class, for which the literal of its methods stands.
        [.., methods @ Value::Object(own)] if has_word(method, &["extend", "inherit", "mixin", "class"]) => {
            own.fields
                .borrow()
                .iter()
                .any(|(_, value)| matches!(value, Value::Function(_)))
                .then(|| methods.clone())
        }
        _ => None,
    }
}

impl Browser {
    pub(super) fn get_of_function(
        &self,
        machine: &mut Machine,
        closure: &Closure,
        name: &str,
    ) -> Option<Value> {
        self.functions.note_use(closure, name);
        Some(self.functions.members(machine, closure).get(name).unwrap_or(Value::Null))
    }

    pub(super) fn get_inherited(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        name: &str,
    ) -> Option<Value> {
        if let Some(value) = chain(object).skip(1).find_map(|own| own.get(name)) {
            return Some(value);
        }
        let Some(getter) = self.accessor(object, "$get ", name) else {
            let is_inherited = chain(object).any(|own| own.has(HAS_BASE))
                && (name.len() == 1 || !self.plan().assigned.contains(name));
            return is_inherited
                .then(|| self.unseen_time(name).unwrap_or_else(|| Value::Unseen(name.into())));
        };
        Some(machine.apply(&getter, Some(&Value::Object(object.clone())), Vec::new()))
    }

    pub(super) fn set_inherited(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        name: &str,
        value: &Value,
    ) -> bool {
        let Some(setter) = self.accessor(object, "$set ", name) else { return false };
        machine.apply(&setter, Some(&Value::Object(object.clone())), vec![value.clone()]);
        true
    }

    fn accessor(&self, object: &Rc<Object>, prefix: &str, name: &str) -> Option<Value> {
        if !self.plan.borrow().has_accessors {
            return None;
        }
        chain(object).find_map(|own| own.get(&[prefix, name].concat()))
    }

    pub(super) fn call_inherited(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        call: &Call,
    ) -> Option<Value> {
        match (chain(object).find_map(|own| own.get(call.method)), call.method, &call.arguments[..]) {
            (Some(method), ..) => Some(machine.apply(&method, Some(&call.target), call.arguments.clone())),
            (None, "hasOwnProperty", [key]) => Some(Value::Bool(object.get(&text_of(key)?).is_some())),
            _ => None,
        }
    }

    pub(super) fn call_of_function(
        &self,
        machine: &mut Machine,
        closure: &Rc<Closure>,
        call: &Call,
    ) -> Option<Value> {
        let (this, rest) = call.arguments.split_first().unwrap_or((&Value::Null, &[]));
        let arguments = match call.method {
            "bind" => return Some(bound(closure, this)),
            "call" => rest.to_vec(),
            "apply" => rest.first().and_then(|list| machine.items(list)).unwrap_or_default(),
            name => {
                let member = self.get_of_function(machine, closure, name)?;
                return Some(machine.apply(&member, Some(&call.target), call.arguments.clone()));
            }
        };
        Some(machine.apply(&bound(closure, this), None, arguments))
    }

    /// With no arguments given, they are assumed.
    pub(super) fn construct_own(
        &self,
        machine: &mut Machine,
        maker: &Value,
        arguments: Option<Vec<Value>>,
    ) -> Value {
        let Value::Function(closure) = maker else {
            let class = maker.object().and_then(|statics| statics.class.clone());
            return match (arguments, class) {
                (None, Some(class)) => self.construct_class(machine, &class),
                (arguments, _) => machine.apply(maker, None, arguments.unwrap_or_default()),
            };
        };
        let prototype = self.functions.members(machine, closure).get("prototype").unwrap_or_default();
        let this = inherit(machine, &prototype);
        let result = match arguments {
            Some(arguments) => machine.apply(maker, Some(&this), arguments),
            None => machine.call_value(&bound(closure, &this), Vec::new()),
        };
        if result.object().is_some() { result } else { this }
    }

    /// `new`, of a class that the script does not have.
    fn construct_unseen(&self, machine: &mut Machine, path: &str, arguments: &[Value]) -> Value {
        let kind = last_word(path);
        let made = match (kind, arguments) {
            ("Date", []) => Some(self.clock.date()),
            ("Date", [time @ Value::Number(..)]) => Some(time.clone()),
            ("Array", _) => super::builtins::call_global(machine, kind, arguments),
            (_, [_]) if kind.ends_with("Array") => super::builtins::typed_array(machine, &arguments[0]),
            ("Object", _) => Some(Value::Object(Role::Literal.make(machine, ""))),
            ("Map" | "Set", _) => Some(Value::List(Rc::new(List {
                items: RefCell::default(),
                keys: Some(RefCell::default()),
                named: RefCell::default(),
            }))),
            ("Image" | "Audio", _) => Some(Value::Object(Role::Element.make(machine, ""))),
            ("Promise", [executor]) => Some(self.new_promise(machine, executor)),
            ("Class", [methods @ Value::Object(_)]) if path.contains("Phaser") => {
                Some(self.new_old_class(methods))
            }
            // Its ray is its own, and no state of the game.
            ("Raycaster", _) => {
                let (caster, ray) = (Role::Literal.make(machine, ""), Role::Literal.make(machine, ""));
                for name in ["origin", "direction"] {
                    ray.set(name, super::vectors::new_vector(machine, [0.0; 3]));
                }
                caster.set("ray", Value::Object(ray));
                Some(Value::Object(caster))
            }
            ("p5", _) => Some(self.new_sketch(machine, arguments.first())),
            ("Game", [config @ Value::Object(_)])
                if path.contains("Phaser") || super::setting(config, "scene").is_some() =>
            {
                Some(self.new_game(machine, config))
            }
            ("Game", [_, _, rest @ ..]) if path.contains("Phaser") => Some(self.new_old_game(rest.get(2))),
            _ => self
                .construct_thing(machine, path, arguments)
                .or_else(|| self.new_unseen_sprite(machine, kind, arguments)),
        };
        made.unwrap_or_else(|| Value::Object(machine.new_object(kind, "")))
    }

    pub(super) fn call_form(&self, machine: &mut Machine, form: &str, arguments: &[Value]) -> Option<Value> {
        Some(match (form.strip_prefix('$')?, arguments) {
            ("new", [Value::Unseen(path), rest @ ..]) => self.construct_unseen(machine, path, rest),
            ("new", [maker, rest @ ..]) => self.construct_own(machine, maker, Some(rest.to_vec())),
            ("typeof", [value]) => match value {
                Value::Unseen(path) if crate::script::machine::Host::provides(self, path) => text("object"),
                Value::Unknown | Value::Unseen(_) => Value::Unknown,
                Value::Null => text("undefined"),
                Value::Bool(_) => text("boolean"),
                Value::Number(..) => text("number"),
                Value::Text(_) => text("string"),
                Value::Function(_) => text("function"),
                _ => text("object"),
            },
            ("instanceof", [value @ Value::Object(_), Value::Object(class)]) => {
                Value::Bool(machine.is_a(value, &class.kind))
            }
            ("instanceof", [Value::Object(object), Value::Function(maker)]) => {
                let prototype = self.functions.members(machine, maker).get("prototype")?;
                Value::Bool(
                    chain(object).any(|own| prototype.object().is_some_and(|it| Rc::ptr_eq(it, &own))),
                )
            }
            ("instanceof", [Value::List(_), class]) if class.word() == Some("Array") => Value::Bool(true),
            ("instanceof", _) => Value::Unknown,
            ("delete", [Value::Object(object), key]) => {
                let key = text_of(key)?;
                object.fields.borrow_mut().remove(&key);
                Value::Bool(true)
            }
            ("delete", [Value::List(list), key]) => {
                match key {
                    Value::Number(at, _) => *list.items.borrow_mut().get_mut(*at as usize)? = Value::Null,
                    _ => list.named.borrow_mut().retain(|(name, _)| Some(&**name) != key.word()),
                }
                Value::Bool(true)
            }
            ("entry", [key, value]) => {
                let entry = Role::Literal.make(machine, "");
                entry.set(&text_of(key).unwrap_or_default(), value.clone());
                Value::Object(entry)
            }
            ("await", [Value::Coroutine(_)]) => Value::Unknown,
            ("await", [value]) => value.clone(),
            ("on", [Value::Text(name), Value::Text(event), handler]) => {
                let element = self.element(machine, name);
                Value::Bool(self.set_handler(&element, event, handler))
            }
            ("canvas", _) => {
                self.canvas_size.set(self.canvas_size.get().or(Some(numbers(machine, arguments))));
                Value::Null
            }
            _ => return None,
        })
    }
}
