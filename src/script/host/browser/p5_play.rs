//! The first version of p5.play, which many courses use. `drawSprites` moves each sprite by its velocity.

use super::events::Key;
use super::things::{attach, new_thing};
use super::vectors::{new_vector, parts_of, turned, vector_in};
use super::{Browser, Role, known, number, numbers};
use crate::script::machine::Machine;
use crate::script::value::{Object, Value};
use std::cell::RefCell;

const MOST_SPRITES: usize = 64;

#[derive(Default)]
pub struct Sprites(RefCell<Vec<Value>>);

impl Sprites {
    pub fn all(&self) -> Value {
        Value::list(self.0.borrow().clone())
    }
}

impl Browser {
    pub(super) fn call_p5_play(
        &self,
        machine: &mut Machine,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        Some(match (method, arguments) {
            ("createSprite", _) => {
                let sprite = new_thing(machine, Role::Sprite, "sprite");
                self.place_sprite(machine, &sprite, arguments);
                attach(&sprite, "velocity", new_vector(machine, [0.0; 3]));
                for name in ["velocityX", "velocityY"] {
                    sprite.set(name, known(0.0));
                }
                self.screen.count(machine, "createSprite()");
                let mut sprites = self.p5_sprites.0.borrow_mut();
                // A wall of bricks must not crowd out the ball that is made after it.
                if sprites.len() == MOST_SPRITES {
                    sprites.remove(MOST_SPRITES / 2);
                }
                sprites.push(Value::Object(sprite.clone()));
                Value::Object(sprite)
            }
            ("drawSprites", _) => {
                let sprites = self.p5_sprites.0.borrow().clone();
                machine.spend(10 * sprites.len() as u64);
                for sprite in &sprites {
                    advance(machine, sprite);
                }
                Value::Null
            }
            ("keyDown" | "keyWentDown" | "keyWentUp", [key]) => {
                let (name, player) = (Key::of(key)?.name, &mut machine.player);
                Value::Bool(match method {
                    "keyDown" => player.is_held(&name),
                    "keyWentDown" => player.was_pressed(&name),
                    _ => player.was_released(&name),
                })
            }
            _ => return None,
        })
    }

    /// The methods that give a sprite a velocity, in pixels a frame. A direction is in degrees.
    pub(super) fn steer_p5_sprite(
        &self,
        machine: &mut Machine,
        sprite: &Object,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let velocity = sprite.get("velocity").filter(|_| sprite.has("velocityX"))?;
        let old = parts_of(machine, &velocity);
        let heading = libm::atan2(old[1], old[0]).to_degrees();
        let along = |machine: &mut Machine| {
            let [speed, direction] = numbers(machine, arguments);
            turned([speed, 0.0, 0.0], 2, if arguments.len() > 1 { direction } else { heading }.to_radians())
        };
        let new = match method {
            "getDirection" => return Some(known(heading)),
            "getSpeed" => return Some(known(libm::hypot(old[0], old[1]))),
            "setVelocity" => vector_in(machine, arguments),
            "setSpeed" | "setSpeedAndDirection" => along(machine),
            "addSpeed" => {
                let gain = along(machine);
                std::array::from_fn(|axis| old[axis] + gain[axis])
            }
            _ => return None,
        };
        self.put_vector(machine, &velocity, old, new);
        Some(Value::Null)
    }
}

/// Its versions spell a velocity in two ways.
fn advance(machine: &mut Machine, sprite: &Value) {
    let velocity = machine.get(sprite, "velocity");
    for (axis, name) in [("x", "velocityX"), ("y", "velocityY")] {
        let parts = [machine.get(sprite, axis), machine.get(sprite, name), machine.get(&velocity, axis)];
        let [place, first, second] = parts.map(|part| number(machine, &part));
        if first + second != 0.0 {
            machine.set(sprite, axis, known(place + first + second));
        }
    }
}
