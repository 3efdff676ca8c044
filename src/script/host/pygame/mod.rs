//! pygame, where the script owns the loop. The whole game runs within `start`, and waits there for each frame.

mod builtins;
mod chance;
mod entry;
mod input;
mod plan;
mod rect;
mod screen;
mod sprites;
mod stand_ins;
#[cfg(test)]
mod tests;
mod time;
mod vectors;

use crate::script::machine::{Call, Host, Machine, Reading};
use crate::script::syntax::{Name, Operator, Span, Type, Width};
use crate::script::value::Value;
use crate::script::words::last_word;
use plan::Plan;
use std::cell::OnceCell;
use std::rc::Rc;

const MOST_IN_CROWD: usize = 8;

#[derive(Default)]
pub struct Pygame {
    plan: OnceCell<Rc<Plan>>,
    time: time::Time,
    input: input::Input,
    screen: screen::Screen,
    stand_ins: stand_ins::StandIns,
}

/// NaN if it is unknown or missing.
fn number(machine: &mut Machine, value: Option<&Value>) -> f64 {
    value.and_then(|value| machine.number(value)).unwrap_or(f64::NAN)
}

/// A Python `float`.
fn real(number: f64) -> Value {
    if number.is_nan() { Value::Unknown } else { Value::double(number) }
}

/// A Python `int`, cut toward 0.
fn whole(number: f64) -> Value {
    if number.is_nan() { Value::Unknown } else { Value::number(number, Width::Long) }
}

/// The module that a name is taken from, by its last word. It is empty for a bare name, which `import *` may bring.
fn module_of(target: &Value) -> Option<&str> {
    match target {
        Value::Null => Some(""),
        Value::Unseen(path) => Some(last_word(path)),
        _ => None,
    }
}

impl Pygame {
    fn plan(&self) -> &Plan {
        self.plan.get_or_init(Rc::default)
    }

    /// A few stand for a crowd of things that are all made alike, as the rest would only cost time.
    fn crowd(&self, machine: &Machine, call: &Call) -> Option<Value> {
        let ("range", [Value::Number(count, Width::Long)]) = (call.method, &call.arguments[..]) else {
            return None;
        };
        let is_crowd = *count > MOST_IN_CROWD as f64 && self.plan().crowds.contains(&machine.span.start);
        is_crowd.then(|| Value::list(vec![whole(0.0); MOST_IN_CROWD]))
    }

    fn call_function(&self, machine: &mut Machine, module: &str, call: &Call) -> Option<Value> {
        if matches!(module, "draw" | "gfxdraw") {
            return Some(self.draw_shape(machine, module, call));
        }
        self.crowd(machine, call)
            .or_else(|| builtins::call(machine, module, call))
            .or_else(|| self.call_time(machine, module, call))
            .or_else(|| self.call_input(machine, module, call))
            .or_else(|| vectors::make(machine, module, call))
            .or_else(|| self.make_rect(machine, call))
            .or_else(|| self.call_drawing(machine, module, call))
            .or_else(|| chance::call(machine, module, call))
            .or_else(|| self.call_sprite_function(machine, module, call))
    }
}

impl Host for Pygame {
    fn start(&self, machine: &mut Machine) {
        self.plan.get_or_init(|| Plan::of(&machine.script));
        input::space_out_presses(machine);
        self.run(machine);
    }

    fn frame(&self, _: &mut Machine, _: f64) {}

    fn read(&self, _: &Machine, readings: &mut Vec<Reading>) {
        self.screen.display.borrow().read(readings);
        readings.retain(|reading| reading.value != screen::GONE);
    }

    fn cap(&self) -> Option<f64> {
        self.time.cap.get()
    }

    fn lap(&self, machine: &mut Machine, statement: &Span) {
        if self.plan().bare_loops.contains(&statement.start) {
            self.beat(machine);
        } else if self.plan().busy_waits.contains(&statement.start) {
            self.wait(machine, 0.001);
        }
    }

    fn get(&self, machine: &mut Machine, target: &Value, name: &str) -> Option<Value> {
        match target {
            Value::Object(object) if rect::is_rect(object) => rect::get(object, name),
            Value::Object(object) if object.class.is_none() => self
                .get_input(machine, object, name)
                .or_else(|| if object.has(name) { None } else { self.get_unseen(machine, target, name) }),
            Value::List(group) if name == "sprite" => {
                Some(group.items.borrow().last().cloned().unwrap_or(Value::Null))
            }
            Value::Number(..) if name == "value" => Some(target.clone()),
            Value::Vector(_) if name == "xy" => Some(target.clone()),
            Value::Object(object) => rect::inherited(object)
                .and_then(|rect| rect::get(&rect, name))
                .or_else(|| self.get_unseen(machine, target, name)),
            _ => {
                let module = module_of(target)?;
                builtins::constant(module, name)
                    .or_else(|| input::constant(machine, module, name))
                    .or_else(|| self.get_unseen(machine, target, name))
            }
        }
    }

    fn set(&self, machine: &mut Machine, target: &Value, name: &str, value: &Value) -> bool {
        match target {
            Value::Object(object) if rect::is_rect(object) => {
                return self.set_rect(machine, object, name, value);
            }
            Value::Object(owner) if owner.class.is_some() => {
                self.follow_field(machine, owner, name, value);
                return rect::inherited(owner).is_some_and(|rect| self.set_rect(machine, &rect, name, value));
            }
            Value::Object(owner) => self.stand_ins.forget(&owner.label.borrow(), name),
            Value::Unseen(path) => self.stand_ins.forget(path, name),
            _ => {}
        }
        false
    }

    fn call(&self, machine: &mut Machine, call: &mut Call) -> Option<Value> {
        // As in `pygame.Rect.colliderect(ball, wall)`.
        if module_of(&call.target) == Some("Rect")
            && call.arguments.first().and_then(Value::object).is_some_and(|own| rect::is_rect(own))
        {
            call.target = call.arguments.remove(0);
        }
        let target = call.target.clone();
        let own = match &target {
            Value::Vector(_) => return vectors::call(machine, call),
            Value::Text(_) => return builtins::call_text(call),
            Value::List(list) => return self.call_list(machine, list, call),
            Value::Object(object) if rect::is_rect(object) => return self.call_rect(machine, object, call),
            Value::Object(object) if object.class.is_some() => {
                self.call_heir(machine, object, call).or_else(|| self.call_sprite(machine, object, call))
            }
            Value::Object(object) if call.method == "kill" => self.call_sprite(machine, object, call),
            Value::Object(object) => self.call_clock(machine, object, call),
            _ => module_of(&target).and_then(|module| self.call_function(machine, module, call)),
        };
        own.or_else(|| self.call_surface(machine, call)).or_else(|| self.call_unseen(machine, call))
    }

    fn stand_in(
        &self,
        machine: &mut Machine,
        _: &Value,
        _: &Type,
        name: &Name,
        is_exposed: bool,
    ) -> Option<Value> {
        is_exposed.then(|| self.argument(machine, name))
    }

    fn items(&self, _: &mut Machine, value: &Value) -> Option<Vec<Value>> {
        let object = value.object()?;
        if rect::is_rect(object) {
            return Some(["x", "y", "w", "h"].iter().filter_map(|name| rect::get(object, name)).collect());
        }
        sprites::members(value).map(|members| members.items.borrow().clone())
    }

    fn operate(&self, left: &Value, operator: Operator, right: &Value) -> Option<Value> {
        vectors::operate(left, operator, right)
    }
}
