//! The tweens of Phaser and GSAP, which follow the clock. Each goes in a straight line, whatever its curve.

use super::clock::Task;
use super::{Browser, Role, known, number, setting};
use crate::script::host::display::Aspect;
use crate::script::machine::{Machine, Sight};
use crate::script::syntax::Span;
use crate::script::value::Value;
use crate::text::Unit;
use std::cell::RefCell;

const MOST_TWEENS: usize = 32;
const PROPERTIES: [&str; 10] =
    ["x", "y", "z", "angle", "rotation", "alpha", "opacity", "scale", "scaleX", "scaleY"];

#[derive(Default)]
pub struct Tweens(RefCell<Vec<Tween>>);

struct Tween {
    target: Value,
    /// Each property with its first and its last value.
    ways: Vec<(&'static str, [f64; 2])>,
    /// In seconds.
    start: f64,
    length: f64,
    /// How much of it has been done.
    share: f64,
    /// Of the statement that began it.
    span: Span,
}

impl Browser {
    pub(super) fn start_tween(
        &self,
        machine: &mut Machine,
        owner: &str,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        // Each with the seconds in its unit of time, and its usual duration.
        let (targets, settings, unit, usual) = match (owner, method, arguments) {
            ("tweens", "add", [settings]) => (setting(settings, "targets")?, settings, 0.001, 1000.0),
            ("gsap", "to", [targets, settings]) => (targets.clone(), settings, 1.0, 0.5),
            _ => return None,
        };
        let target = match targets {
            Value::List(list) => list.items.borrow().first()?.clone(),
            target => target,
        };
        let mut seconds =
            |name, usual| unit * setting(settings, name).map_or(usual, |own| number(machine, &own));
        let (delay, length) = (seconds("delay", 0.0), seconds("duration", usual));
        let way = |name: &'static str| {
            let goal = setting(settings, name)?;
            let (from, to) = (machine.get(&target, name), setting(&goal, "to").unwrap_or(goal));
            let [from, to] = [from, to].map(|value| number(machine, &value));
            (from + to).is_finite().then_some((name, [from, to]))
        };
        let ways = PROPERTIES.into_iter().filter_map(way).collect();
        if let Some(callback @ Value::Function(_)) =
            setting(settings, "onComplete").filter(|_| length.is_finite())
        {
            let task = Task { this: setting(settings, "callbackScope"), ..Task::new(&callback, Vec::new()) };
            self.clock.set_timer(task, 1000.0 * (delay + length), 1.0);
        }
        let mut tweens = self.tweens.0.borrow_mut();
        // One that is begun anew in each frame gets nowhere, which is not modelled.
        let is_new = tweens.iter().all(|own| own.span != machine.span || own.share > 0.5);
        if tweens.len() < MOST_TWEENS && length > 0.0 && is_new {
            let (start, span) = (self.clock.seconds() + delay, machine.span.clone());
            tweens.push(Tween { target, ways, start, length, share: 0.0, span });
        }
        Some(Value::Unknown)
    }

    pub(super) fn run_tweens(&self, machine: &mut Machine) {
        let mut tweens = self.tweens.0.take();
        for tween in &mut tweens {
            let share = ((self.clock.seconds() - tween.start) / tween.length).clamp(0.0, 1.0);
            let gain = share - std::mem::replace(&mut tween.share, share);
            machine.span = tween.span.clone();
            for (name, [from, to]) in tween.ways.iter().filter(|_| gain > 0.0) {
                if tween.target.object().is_some_and(|own| {
                    matches!(Role::of(own), Some(Role::Sprite | Role::Vector | Role::Material))
                }) {
                    machine.set(&tween.target, name, known(from + (to - from) * share));
                } else {
                    self.screen.add_up(
                        machine,
                        &format!("tween.{name}"),
                        (to - from) * gain,
                        Aspect::new(name, Sight::Other, Unit::None),
                    );
                }
            }
        }
        tweens.retain(|own| own.share < 1.0);
        self.tweens.0.borrow_mut().append(&mut tweens);
    }
}
