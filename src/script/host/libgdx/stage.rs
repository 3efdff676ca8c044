//! What the engine runs for a script: a `Game`'s screen, a `Stage`'s actors and a `Timer`'s tasks.

use super::Libgdx;
use super::things::{TIME, number};
use crate::script::machine::Machine;
use crate::script::value::{Object, Value};
use std::cell::RefCell;
use std::rc::Rc;

const MOST_ACTORS: usize = 64;
const MOST_TASKS: usize = 16;

#[derive(Default)]
pub struct Stage {
    screen: RefCell<Value>,
    actors: RefCell<Vec<Value>>,
    tasks: RefCell<Vec<Task>>,
}

struct Task {
    task: Value,
    due: f64,
    interval: f64,
    repeats: f64,
}

impl Libgdx {
    pub(super) fn set_screen(&self, machine: &mut Machine, screen: &Value) {
        *self.stage.screen.borrow_mut() = screen.clone();
        self.set_up(machine, screen, &["show", "resize"]);
        self.newcomers.borrow_mut().push(screen.clone());
    }

    pub(super) fn render_screen(&self, machine: &mut Machine) {
        let screen = self.stage.screen.borrow().clone();
        machine.call_method(&screen, "render", vec![Value::float(self.delta.get())]);
    }

    pub(super) fn call_stage(
        &self,
        machine: &mut Machine,
        stage: &Rc<Object>,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let arguments = match (method, arguments) {
            ("addActor", [actor]) => {
                let mut actors = self.stage.actors.borrow_mut();
                if actors.len() < MOST_ACTORS && actor.object().is_some_and(|actor| actor.class.is_some()) {
                    actors.push(actor.clone());
                    self.newcomers.borrow_mut().push(actor.clone());
                }
                return Some(Value::Null);
            }
            ("act", _) => {
                let length =
                    if arguments.is_empty() { self.delta.get() } else { number(machine, arguments.first()) };
                // Its actions run by this clock. On time, it says nothing of the script.
                if length != self.delta.get() || TIME.of(stage) > 0.0 {
                    self.add(machine, stage, TIME, length);
                }
                vec![Value::float(length)]
            }
            ("draw", []) => vec![Value::Unseen("batch".into()), Value::float(1.0)],
            _ => return None,
        };
        let actors = self.stage.actors.borrow().clone();
        for actor in actors {
            machine.call_method(&actor, method, arguments.clone());
        }
        Some(Value::Null)
    }

    /// `Timer.schedule(task, delay, interval, repeats)`, of which the last two are optional.
    pub(super) fn schedule(&self, machine: &mut Machine, arguments: &[Value]) -> Option<Value> {
        let [delay, interval, repeats] =
            [1, 2, 3].map(|index| f64::from(number(machine, arguments.get(index))));
        let repeats = match arguments.len() {
            0..=2 => 0.0,
            3 => f64::INFINITY,
            _ => repeats,
        };
        let task = arguments.first()?;
        let mut tasks = self.stage.tasks.borrow_mut();
        if tasks.len() < MOST_TASKS {
            tasks.push(Task { task: task.clone(), due: self.time.get() + delay.max(0.0), interval, repeats });
        }
        Some(task.clone())
    }

    /// The timer has a thread of its own, so it keeps to the wall clock. Its tasks wait for the next frame.
    pub(super) fn run_tasks(&self, machine: &mut Machine) {
        let mut due = Vec::new();
        self.stage.tasks.borrow_mut().retain_mut(|task| {
            while task.due <= self.time.get() && task.repeats >= 0.0 {
                due.push(task.task.clone());
                task.due += task.interval.max(0.001);
                task.repeats -= 1.0;
            }
            task.repeats >= 0.0
        });
        for task in due {
            machine.call_method(&task, "run", Vec::new());
        }
    }
}
