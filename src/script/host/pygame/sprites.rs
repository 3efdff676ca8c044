//! Sprites and groups, and how often something is spawned. A group is a list that is marked as one.

use super::rect::{bounds_of, overlap};
use super::{Pygame, whole};
use crate::script::machine::{Call, Machine, are_equal};
use crate::script::value::{List, Object, Value};
use std::rc::Rc;

const KILLED_AT: &str = "$killed_at";
/// In seconds.
const SHORTEST_LIFE: f64 = 0.6;

fn new_group(is_single: bool) -> Rc<List> {
    let group = List::default();
    group.named.borrow_mut().push(("$single".into(), Value::Bool(is_single)));
    Rc::new(group)
}

/// Of a group, or of an instance of a class that is one.
pub fn members(value: &Value) -> Option<Rc<List>> {
    match value {
        Value::List(list) => list.member("$single").map(|_| list.clone()),
        Value::Object(object) => members(&object.get("$members").filter(|own| own.object().is_none())?),
        _ => None,
    }
}

/// The groups that a sprite is in.
fn groups_of(sprite: &Object) -> Vec<Value> {
    if let Some(Value::List(groups)) = sprite.get("$groups") {
        groups.items.borrow().clone()
    } else {
        Vec::new()
    }
}

fn leave(machine: &mut Machine, sprite: &Value, group: &Rc<List>) {
    machine.spend(group.items.borrow().len() as u64 / 8);
    group.items.borrow_mut().retain(|member| are_equal(member, sprite) != Some(true));
    if let Value::Object(sprite) = sprite {
        let mut groups = groups_of(sprite);
        groups.retain(|other| members(other).is_some_and(|other| !Rc::ptr_eq(&other, group)));
        sprite.set("$groups", Value::list(groups));
    }
}

/// Whether a group would no longer update it. An end that comes at once is more likely due to what was assumed.
pub fn is_gone(sprite: &Value) -> bool {
    matches!(sprite.object().and_then(|own| own.get(KILLED_AT)), Some(Value::Number(time, _)) if time > SHORTEST_LIFE)
}

fn kill(machine: &mut Machine, sprite: &Value) {
    for group in sprite.object().map(|own| groups_of(own)).unwrap_or_default().iter().filter_map(members) {
        leave(machine, sprite, &group);
    }
}

/// The values, with each plain list among them opened.
fn opened(values: &[Value]) -> Vec<Value> {
    let open = |value: &Value| match value {
        Value::List(list) if members(value).is_none() => list.items.borrow().clone(),
        _ => vec![value.clone()],
    };
    values.iter().flat_map(open).collect()
}

/// Those that touch the sprite. An unseen group has none.
fn hits(machine: &mut Machine, sprite: &Value, group: &Value, kills: Option<&Value>) -> Vec<Value> {
    let own = bounds_of(machine, std::slice::from_ref(sprite));
    let mut found = machine.items(group).unwrap_or_default();
    machine.spend(found.len() as u64);
    found.retain(|other| overlap(own, bounds_of(machine, std::slice::from_ref(other))) == Some(true));
    if kills.is_some_and(|kills| machine.truth(kills) == Some(true)) {
        for other in &found {
            kill(machine, other);
        }
    }
    found
}

impl Pygame {
    /// Counts a thing that joins a running game, once.
    pub(super) fn count_spawn(&self, machine: &mut Machine, thing: &Value) {
        let Value::Object(thing) = thing else { return };
        let is_thing = thing.class.is_some() || !matches!(&*thing.kind, "Surface" | "Event");
        if is_thing && !thing.has("$spawned") {
            thing.set("$spawned", Value::Bool(true));
            if self.time.frames.get() > 0 {
                self.screen.display.borrow_mut().count(machine, &format!("{}()", thing.kind), 1.0);
            }
        }
    }

    fn join_group(&self, machine: &mut Machine, sprite: &Value, group: &Value) {
        self.count_spawn(machine, sprite);
        let (Some(object), Some(list)) = (sprite.object(), members(group)) else { return };
        let mut groups = groups_of(object);
        if groups.iter().filter_map(members).any(|other| Rc::ptr_eq(&other, &list)) || !machine.spend_items(1)
        {
            return;
        }
        if matches!(list.member("$single"), Some(Value::Bool(true))) {
            for other in list.items.take() {
                leave(machine, &other, &list);
            }
        }
        groups.push(group.clone());
        object.set("$groups", Value::list(groups));
        list.items.borrow_mut().push(sprite.clone());
    }

    pub(super) fn call_sprite_function(
        &self,
        machine: &mut Machine,
        module: &str,
        call: &Call,
    ) -> Option<Value> {
        let [first, second] = [0, 1].map(|index| call.arguments.get(index));
        Some(match call.method {
            "Group" | "GroupSingle" | "RenderPlain" | "RenderUpdates" | "LayeredUpdates"
            | "OrderedUpdates" => {
                let group = Value::List(new_group(call.method == "GroupSingle"));
                self.call_group(machine, &group, &Call::new(Value::Null, "add", call.arguments.clone()));
                group
            }
            "Sprite" => Value::Object(machine.new_object("{}", "")),
            "spritecollide" => Value::list(hits(machine, first?, second?, call.argument(2, "dokill"))),
            "spritecollideany" => hits(machine, first?, second?, None).pop().unwrap_or(Value::Null),
            "groupcollide" => {
                let (mut keys, mut items) = (Vec::new(), Vec::new());
                for sprite in machine.items(first?).unwrap_or_default() {
                    let found = hits(machine, &sprite, second?, call.arguments.get(3));
                    if !found.is_empty() {
                        if machine.truth(call.arguments.get(2)?) == Some(true) {
                            kill(machine, &sprite);
                        }
                        keys.push(sprite);
                        items.push(Value::list(found));
                    }
                }
                Value::List(Rc::new(List {
                    items: items.into(),
                    keys: Some(keys.into()),
                    named: Default::default(),
                }))
            }
            "collide_rect" | "collide_mask" | "collide_circle" if matches!(module, "sprite" | "") => {
                Value::Bool(!hits(machine, first?, &Value::list(vec![second?.clone()]), None).is_empty())
            }
            _ => return None,
        })
    }

    /// What an instance has from a base that the script does not show.
    pub(super) fn call_sprite(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        call: &Call,
    ) -> Option<Value> {
        let this = &call.target;
        if members(this).is_none()
            && ["Group", "sprite.Group", "sprite.LayeredUpdates"].iter().any(|base| machine.is_a(this, base))
        {
            object.set("$members", Value::List(new_group(false)));
        }
        if members(this).is_some() {
            return self.call_group(machine, this, call);
        }
        Some(match call.method {
            "base" | "add" => {
                let is_group = |value: &&Value| {
                    members(value).is_some()
                        || matches!(value, Value::Unseen(path) if super::stand_ins::is_group(path))
                };
                for group in opened(&call.arguments).iter().filter(is_group) {
                    self.join_group(machine, this, group);
                }
                Value::Null
            }
            "remove" => {
                for group in opened(&call.arguments).iter().filter_map(members) {
                    leave(machine, this, &group);
                }
                Value::Null
            }
            "kill" => {
                kill(machine, this);
                if !object.has(KILLED_AT) {
                    object.set(KILLED_AT, Value::double(machine.now()));
                }
                Value::Null
            }
            "alive" => Value::Bool(!object.has("$groups") || !groups_of(object).is_empty()),
            "groups" if !groups_of(object).is_empty() => Value::list(groups_of(object)),
            "groups" => Value::Unseen("groups".into()),
            _ => return None,
        })
    }

    pub(super) fn call_list(&self, machine: &mut Machine, list: &Rc<List>, call: &Call) -> Option<Value> {
        if members(&call.target).is_some() {
            return self.call_group(machine, &call.target, call);
        }
        let ("append", [thing @ (Value::Object(_) | Value::List(_))]) = (call.method, &call.arguments[..])
        else {
            return None;
        };
        let frame = self.time.frames.get();
        let is_first = self.screen.appenders.borrow_mut().insert(machine.span.start);
        let is_old = match list.member("$since") {
            Some(since) => are_equal(&since, &whole(frame.into())) == Some(false),
            None => {
                list.named.borrow_mut().push(("$since".into(), whole(frame.into())));
                is_first
            }
        };
        // A list that is filled afresh in each frame spawns nothing, and a mere pair may only leave a trail.
        if is_old && thing.object().is_some() {
            self.count_spawn(machine, thing);
        } else if is_old && frame > 0 && self.plan().is_by_chance(machine.span.start) {
            self.screen.display.borrow_mut().count(machine, "append()", 1.0);
        }
        None
    }

    fn call_group(&self, machine: &mut Machine, group: &Value, call: &Call) -> Option<Value> {
        let list = members(group)?;
        let sprites = list.items.borrow().clone();
        machine.spend(sprites.len() as u64 / 8);
        let given = || opened(&call.arguments).into_iter();
        match call.method {
            "add" | "base" => {
                for sprite in given() {
                    self.join_group(machine, &sprite, group);
                }
            }
            "remove" => given().for_each(|sprite| leave(machine, &sprite, &list)),
            "empty" => sprites.iter().for_each(|sprite| leave(machine, sprite, &list)),
            "update" => {
                for sprite in &sprites {
                    let is_own = sprite.object().is_some_and(|sprite| sprite.class.is_some());
                    if machine.call_method(sprite, "update", call.arguments.clone()).is_none() && !is_own {
                        machine.call_unseen();
                    }
                }
            }
            "sprites" | "copy" => return Some(Value::list(sprites)),
            "draw" | "clear" => {}
            _ => return None,
        }
        Some(Value::Null)
    }
}
