//! Games whose `update` runs in fixed steps: those of Kontra and LittleJS, and those with such a loop of their own.

use super::clock::Task;
use super::events::Key;
use super::stand_ins::is_delta_name;
use super::vectors::{new_unseen_vector, vector_in};
use super::{Browser, field, known, setting};
use crate::script::machine::{Assumed, Call, Machine};
use crate::script::syntax::Function;
use crate::script::value::{Object, Value};
use crate::script::words::{has_word, is_among, is_update};
use crate::text::msg;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// In seconds.
const STEP: f64 = 1.0 / 60.0;
const MOST_UPDATES: usize = 64;
/// Marks the literal that stands for one of Kontra's sprites.
const IS_SPRITE: &str = "$is_sprite";

#[derive(Default)]
pub struct Steps {
    updates: RefCell<Vec<Value>>,
    /// In seconds.
    owed: Cell<f64>,
}

impl Steps {
    pub fn is_on(&self) -> bool {
        !self.updates.borrow().is_empty()
    }

    pub fn length(&self) -> f64 {
        if self.is_on() { STEP } else { 0.0 }
    }
}

/// Whether a name, or a module's, belongs to Kontra or LittleJS alone.
pub fn is_of_stepping_library(name: &str) -> bool {
    is_among(name, "kontra SpriteClass GameObjectClass littlejsengine engineInit EngineObject TileInfo")
}

pub fn is_fixed_update(name: &str) -> bool {
    has_word(name, &["fixedupdate", "fixedstep", "updatefixed"])
}

/// Whether a method that draws is told how far the time is between two steps.
pub fn blends_steps(draw: &Function) -> bool {
    draw.parameters.iter().any(|own| has_word(&own.name, &["accumulator", "interpolation", "lagoffset"]))
}

impl Browser {
    pub(super) fn add_step(&self, machine: &mut Machine, update: &Value) {
        let Value::Function(closure) = update else { return };
        machine.span = closure.function.span.clone();
        machine.assume("fixed steps", Assumed::Other(msg!("check-assumed-fixed-steps")));
        machine.watch_closure(update);
        let mut updates = self.steps.updates.borrow_mut();
        if updates.len() < MOST_UPDATES {
            updates.push(update.clone());
        }
    }

    pub(super) fn run_steps(&self, machine: &mut Machine, length: f64) {
        if !self.steps.is_on() {
            return;
        }
        let updates = self.steps.updates.borrow().clone();
        let mut owed = self.steps.owed.get() + length;
        self.clock.delta.set(STEP);
        // Rounding must not put off a step that ends with the frame.
        while owed > STEP - 1e-9 {
            owed -= STEP;
            for update in &updates {
                let Value::Function(closure) = update else { continue };
                let takes_delta =
                    closure.function.parameters.first().is_some_and(|own| is_delta_name(&own.name));
                machine.call_value(update, Vec::from_iter(takes_delta.then(|| self.unseen_delta())));
            }
        }
        self.clock.delta.set(length);
        self.steps.owed.set(owed);
    }

    /// The functions of Kontra and LittleJS.
    pub(super) fn call_stepper(
        &self,
        machine: &mut Machine,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        if matches!(method, "vec2" | "Vector") {
            let parts = vector_in(machine, arguments);
            return Some(new_unseen_vector(machine, parts));
        } else if !self.plan.borrow().has_fixed_steps {
            return None;
        }
        let draw_with = |machine: &mut Machine, draw: &Value| {
            self.clock.set_loop(machine, Task::new(draw, Vec::new()), true)
        };
        Some(match (method, arguments) {
            ("GameLoop" | "gameLoop", [settings]) => {
                self.add_step(machine, &setting(settings, "update")?);
                draw_with(machine, &setting(settings, "render")?);
                settings.clone()
            }
            ("engineInit", [start, update, later_update, draw, later_draw, ..]) => {
                machine.call_value(start, Vec::new());
                [update, later_update].into_iter().for_each(|own| self.add_step(machine, own));
                [draw, later_draw].into_iter().for_each(|own| draw_with(machine, own));
                Value::Null
            }
            ("Sprite" | "sprite" | "GameObject", [sprite @ Value::Object(own)]) => {
                own.set(IS_SPRITE, Value::Bool(true));
                sprite.clone()
            }
            ("keyPressed", [key]) => Value::Bool(machine.player.is_held(&Key::of(key)?.name)),
            _ => return None,
        })
    }

    /// A sprite of Kontra moves by its velocity in each `update`.
    pub(super) fn call_stepped_sprite(
        &self,
        machine: &mut Machine,
        sprite: &Rc<Object>,
        call: &Call,
    ) -> Option<Value> {
        sprite.get(IS_SPRITE)?;
        match call.method {
            "update" | "advance" => {
                let share = call.arguments.first().and_then(|delta| machine.number(delta)).unwrap_or(1.0);
                for (name, rate) in [("dx", "ddx"), ("dy", "ddy"), ("x", "dx"), ("y", "dy")] {
                    let value = field(sprite, name, 0.0) + field(sprite, rate, 0.0) * share;
                    machine.set(&call.target, name, known(value));
                }
                Some(Value::Null)
            }
            "render" | "draw" => {
                self.draw(machine, "point", &["x", "y"].map(|axis| known(field(sprite, axis, 0.0))))
            }
            _ => None,
        }
    }

    /// How often the script's own fixed-step loop calls an `update` of another file is how fast that game runs.
    pub(super) fn count_own_step(&self, machine: &mut Machine, method: &str) -> Option<Value> {
        let is_step = is_update(method) || is_fixed_update(method) || method == "tick";
        (is_step && self.plan.borrow().own_steps.contains(&machine.span.start)).then(|| {
            self.screen.count(machine, &format!("{method}()"));
            Value::Unknown
        })
    }
}
