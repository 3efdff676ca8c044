//! Which of a script's classes Unity would run, and by which of their methods.

use super::Unity;
use super::objects::index_in;
use super::words::{Words, names_ground};
use crate::script::machine::{Assumed, Machine};
use crate::script::player::is_lasting;
use crate::script::syntax::{Class, Function, Script};
use crate::script::value::Value;
use crate::script::words::has_word;
use crate::text::msg;
use std::cell::Cell;
use std::rc::Rc;

const MOST_BEHAVIOURS: usize = 16;

#[derive(Clone, Copy)]
pub enum Callback {
    Awake,
    Enable,
    Start,
    FixedUpdate,
    Update,
    LateUpdate,
    CollisionEnter,
    CollisionStay,
    CollisionExit,
    MouseDown,
    MouseDrag,
    MouseUp,
}

/// The names of each callback, in the order of the enum. Those after the first are from 2D or from networking.
const NAMES: [&[&str]; 12] = [
    &["Awake"],
    &["OnEnable"],
    &["Start", "OnNetworkSpawn"],
    &["FixedUpdate"],
    &["Update"],
    &["LateUpdate"],
    &["OnCollisionEnter", "OnCollisionEnter2D"],
    &["OnCollisionStay", "OnCollisionStay2D"],
    &["OnCollisionExit", "OnCollisionExit2D"],
    &["OnMouseDown"],
    &["OnMouseDrag"],
    &["OnMouseUp"],
];

pub struct Behaviour {
    pub this: Value,
    pub entity: usize,
    /// Whether the script's bare statements are its `Update`.
    pub has_statements: bool,
    pub was_on_ground: Cell<bool>,
    callbacks: [Option<Rc<Function>>; NAMES.len()],
}

impl Behaviour {
    pub fn has(&self, callback: Callback) -> bool {
        self.callbacks[callback as usize].is_some()
    }
}

fn has_callback(class: &Class) -> bool {
    let is_callback = |name: &str| NAMES.iter().any(|names| names.contains(&name));
    class.methods.iter().any(|method| is_callback(&method.name) && !method.is_static)
}

/// A class and its bases, as far as the script has them.
fn lineage<'a>(script: &'a Script, class: &'a Rc<Class>) -> impl Iterator<Item = &'a Rc<Class>> {
    let base =
        |class: &&'a Rc<Class>| script.classes.iter().find(|other| class.bases.first() == Some(&other.name));
    std::iter::successors(Some(class), base).take(8)
}

/// A base from another file is taken for a behaviour if the class has callbacks. Plain classes run only if nothing
/// else does, and a base only as part of its heirs.
fn behaviour_classes(script: &Script) -> Vec<Rc<Class>> {
    let classes = &script.classes[..script.classes.len().min(4 * MOST_BEHAVIOURS)];
    let is_base = |class: &Class| classes.iter().any(|other| other.bases.contains(&class.name));
    let (mut found, mut plain) = (Vec::new(), Vec::new());
    for class in classes.iter().filter(|class| !class.is_struct && !is_base(class)) {
        let root = lineage(script, class).last().and_then(|root| root.bases.first()).map_or("", |base| base);
        let runs = lineage(script, class).any(|class| has_callback(class));
        if root.ends_with("Behaviour") || (runs && !root.is_empty() && !has_word(root, &["editor", "state"]))
        {
            found.push(class.clone());
        } else if runs {
            plain.push(class.clone());
        }
    }
    if found.is_empty() {
        found = plain;
    }
    // The first one's quantities have the plain names.
    found.sort_by_key(|class| !has_callback(class));
    if !script.statements.is_empty() || !script.loose.methods.is_empty() {
        found.insert(0, script.loose.clone());
    }
    found.truncate(MOST_BEHAVIOURS);
    found
}

impl Unity {
    pub(super) fn begin(&self, machine: &mut Machine) {
        let script = machine.script.clone();
        let words = Words::of(&script);
        {
            let mut world = self.world.borrow_mut();
            world.has_gravity = words.suggest_gravity();
            world.is_2d =
                ["ForceMode2D", "Physics2D", "gravityScale"].iter().any(|word| words.refer_to(word))
                    || (words.refer_to("Vector2") && !words.refer_to("Vector3"));
            if let Some(tag) =
                words.texts.iter().filter(|text| names_ground(text)).min_by_key(|text| text.len())
            {
                world.ground_tag = tag.clone();
            }
        }
        for class in behaviour_classes(&script) {
            let behaviour = self.add_behaviour(machine, &script, &class, &words);
            self.behaviours.borrow_mut().push(Rc::new(behaviour));
        }
        let behaviours = self.behaviours.borrow().clone();
        for behaviour in &behaviours {
            self.send(machine, behaviour, Callback::Awake, Vec::new());
            self.send(machine, behaviour, Callback::Enable, Vec::new());
        }
        for behaviour in &behaviours {
            self.send(machine, behaviour, Callback::Start, Vec::new());
        }
    }

    fn add_behaviour(
        &self,
        machine: &mut Machine,
        script: &Script,
        class: &Rc<Class>,
        words: &Words,
    ) -> Behaviour {
        let this = machine.instantiate(class);
        let mut entity = 0;
        if let Some(object) = this.object() {
            let mut world = self.world.borrow_mut();
            entity = world.entity_of(machine, object);
            world.entities[entity].components.push(object.clone());
        }
        let mut callbacks = NAMES.map(|names| names.iter().find_map(|name| machine.find_method(&this, name)));
        let is_loose = Rc::ptr_eq(class, &script.loose);
        let is_fragment = is_loose && script.statements.is_empty() && !has_callback(class);
        let methods = || lineage(script, class).flat_map(|class| &class.methods);
        let runs_in_frames =
            |method: &&Rc<Function>| method.name.ends_with("Update") || words.called.contains(&method.name);
        let each_frame = Words::of_methods(methods().filter(runs_in_frames).map(|method| &**method));
        let has_frames = methods().any(|method| method.name.ends_with("Update") || method.is_coroutine);
        for method in methods() {
            let name = &method.name;
            let is_callback = NAMES.iter().any(|names| names.contains(&&**name))
                && !name.starts_with("OnCollisionEnter")
                && !is_lasting(name);
            if is_callback || words.called.contains(name) || words.texts.contains(name) {
                continue;
            }
            let is_listener = words.used.contains(name);
            let takes_input =
                method.parameters.iter().any(|parameter| parameter.kind.name.ends_with("CallbackContext"));
            if (is_listener && takes_input)
                || (!is_listener && self.actions.borrow_mut().connect(&this, method))
            {
                continue;
            }
            // A pasted method has lost its caller. A coroutine is started once, and any other runs in each frame.
            let slot =
                &mut callbacks[if method.is_coroutine { Callback::Start } else { Callback::Update } as usize];
            if is_fragment && slot.is_none() && !name.starts_with("On") {
                *slot = Some(method.clone());
                let message = if method.is_coroutine {
                    msg!("check-unity-called-once", method = name.to_string())
                } else {
                    msg!("check-unity-each-frame", method = name.to_string())
                };
                machine.span = method.span.clone();
                machine.assume(name, Assumed::Other(message));
            } else {
                self.offer(&this, method, has_frames.then_some(&each_frame));
            }
        }
        let has_statements = is_loose && !script.statements.is_empty();
        Behaviour { this, entity, has_statements, was_on_ground: Cell::new(false), callbacks }
    }

    /// Any callback may be a coroutine.
    pub(super) fn send(
        &self,
        machine: &mut Machine,
        behaviour: &Behaviour,
        callback: Callback,
        arguments: Vec<Value>,
    ) {
        let Some(method) = &behaviour.callbacks[callback as usize] else { return };
        let is_disabled = || {
            matches!(behaviour.this.object().and_then(|this| this.get("$enabled")), Some(Value::Bool(false)))
        };
        if machine.stop.is_some() || !self.is_alive(&behaviour.this) || is_disabled() {
            return;
        }
        if let Value::Coroutine(coroutine) = machine.invoke(&behaviour.this, method, arguments) {
            self.start_routine(machine, &behaviour.this, &coroutine);
        }
    }

    pub(super) fn is_alive(&self, owner: &Value) -> bool {
        let world = self.world.borrow();
        let index = owner.object().and_then(|object| index_in(object));
        index.is_none_or(|index| world.entities[index].is_alive(world.moment.time))
    }
}
