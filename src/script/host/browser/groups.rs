//! Phaser's groups.

use super::things::new_thing;
use super::{Browser, Role, number, setting, whole};
use crate::script::machine::Machine;
use crate::script::value::{Object, Value};
use std::rc::Rc;

/// Of the children that a group's settings ask for.
const MOST_REPEATS: f64 = 12.0;

impl Browser {
    pub(super) fn new_group(
        &self,
        machine: &mut Machine,
        has_bodies: bool,
        settings: Option<&Value>,
    ) -> Value {
        let group = new_thing(machine, Role::Group, "group");
        let read = |name| setting(settings?, name);
        group.set("$has_bodies", Value::Bool(has_bodies));
        group.set("$settings", settings.cloned().unwrap_or(Value::Null));
        if read("key").is_some() {
            let place = ["setXY.x", "setXY.y"].map(|path| read(path).unwrap_or(whole(0.0)));
            let repeats = read("repeat").map_or(0.0, |repeats| number(machine, &repeats));
            for _ in 0..=repeats.min(MOST_REPEATS) as usize {
                self.call_group(machine, &group, "create", &place);
            }
        }
        Value::Object(group)
    }

    pub(super) fn call_group(
        &self,
        machine: &mut Machine,
        group: &Rc<Object>,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let list = group.get("$children").unwrap_or_else(|| Value::list(Vec::new()));
        group.set("$children", list.clone());
        let Value::List(children) = &list else { return None };
        let read = |name| setting(&group.get("$settings")?, name);
        let child = match (method, arguments) {
            // A pool is taken to have one more to give.
            ("getFirstDead", [_, place @ ..] | place @ []) => {
                return self.call_group(machine, group, "create", place);
            }
            ("create" | "get", _) => match read("classType") {
                Some(class) => {
                    let place = if arguments.is_empty() { &[whole(0.0), whole(0.0)] } else { arguments };
                    self.call_form(machine, "$new", &[&[class, self.game.scene()?], place].concat())?
                }
                None => self.new_sprite(machine, "sprite", arguments, false),
            },
            ("add", [child, ..]) => child.clone(),
            ("getChildren" | "getArray", _) => {
                children
                    .items
                    .borrow_mut()
                    .retain(|child| !matches!(setting(child, "$is_destroyed"), Some(Value::Bool(true))));
                machine.spend(children.items.borrow().len() as u64 / 8);
                return Some(list.clone());
            }
            ("getLength" | "countActive", _) => return Some(whole(children.items.borrow().len() as f64)),
            ("iterate" | "each" | "forEach", [callback, rest @ ..]) => {
                for child in machine.items(&list)? {
                    machine.apply(callback, rest.first(), vec![child]);
                }
                return Some(Value::Null);
            }
            _ if method.starts_with("setVelocity") => {
                for child in machine.items(&list)?.iter().filter_map(Value::object) {
                    self.call_sprite(machine, child, method, arguments);
                }
                return Some(Value::Null);
            }
            _ => return None,
        };
        if let Value::Object(own) = &child
            && machine.spend_items(1)
        {
            if matches!(group.get("$has_bodies"), Some(Value::Bool(true))) {
                self.add_body(machine, own);
            }
            if matches!(read("runChildUpdate").or(group.get("runChildUpdate")), Some(Value::Bool(true))) {
                self.game.update_each_frame(own, "update");
            }
            self.game.update_each_frame(own, "preUpdate");
            children.items.borrow_mut().push(child.clone());
        }
        Some(child)
    }
}
