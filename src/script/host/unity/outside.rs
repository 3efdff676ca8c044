//! Methods that something outside the script calls: a trigger, a button, or another file.
//!
//! Those that set motion going are offered to the player as keys, such as `shake()`. A press calls one once.
//! One for a lasting touch, such as `OnTriggerStay`, is called in each step from then on.

use super::Unity;
use super::words::Words;
use crate::script::machine::{Assumed, Machine};
use crate::script::player::is_lasting;
use crate::script::syntax::Function;
use crate::script::value::Value;
use crate::text::msg;
use std::rc::Rc;

const MOST_CUES: usize = 6;

pub struct Cue {
    this: Value,
    method: Rc<Function>,
    key: String,
    was_held: bool,
}

/// Whether one call of a method starts something that later frames go on with. `each_frame` is what they run.
/// One that uses the delta, as `SmoothDamp` does by itself, is meant for every frame or every step, and which of
/// them cannot be told.
fn sets_going(method: &Function, each_frame: &Words) -> bool {
    let is_ending = ["Exit", "Disable", "Destroy", "Gizmos", "Validate", "GUI", "Application"];
    if method.is_static || is_ending.iter().any(|word| method.name.contains(word)) {
        return false;
    }
    let own = Words::of_methods([method]);
    let starts = method.is_coroutine || own.refer_to("StartCoroutine") || own.refer_to("InvokeRepeating");
    let is_per_frame = ["deltaTime", "fixedDeltaTime", "SmoothDamp", "SmoothDampAngle"]
        .iter()
        .any(|name| own.refer_to(name));
    // A setter would put made-up numbers in place of the script's own.
    let is_setter = !method.parameters.is_empty()
        && ["Set", "Init", "set", "init"].iter().any(|verb| method.name.starts_with(verb));
    starts || (!is_per_frame && !is_setter && own.assigned.iter().any(|name| each_frame.used.contains(name)))
}

impl Unity {
    /// `each_frame` is `None` if the class runs nothing in frames.
    pub(super) fn offer(&self, this: &Value, method: &Rc<Function>, each_frame: Option<&Words>) {
        let mut cues = self.cues.borrow_mut();
        if cues.len() < MOST_CUES
            && (is_lasting(&method.name) || each_frame.is_some_and(|words| sets_going(method, words)))
        {
            let key = format!("{}()", method.name);
            cues.push(Cue { this: this.clone(), method: method.clone(), key, was_held: false });
        }
    }

    pub(super) fn send_touches(&self, machine: &mut Machine) {
        let is_due = |cue: &&Cue| cue.was_held && is_lasting(&cue.method.name);
        let due: Vec<_> = self
            .cues
            .borrow()
            .iter()
            .filter(is_due)
            .map(|cue| (cue.this.clone(), cue.method.clone()))
            .collect();
        for (this, method) in due.iter().filter(|(this, _)| self.is_alive(this)) {
            machine.span = method.span.clone();
            machine.invoke(this, method, Vec::new());
        }
    }

    pub(super) fn send_cues(&self, machine: &mut Machine) {
        let mut due = Vec::new();
        for cue in self.cues.borrow_mut().iter_mut() {
            let is_held = machine.player.is_held(&cue.key);
            if is_held && !cue.was_held && !is_lasting(&cue.method.name) {
                due.push((cue.this.clone(), cue.method.clone()));
            }
            cue.was_held = is_held;
        }
        for (this, method) in due {
            machine.span = method.span.clone();
            let message = msg!("check-unity-called-once", method = method.name.to_string());
            machine.assume(&method.name, Assumed::Other(message));
            if let Value::Coroutine(coroutine) = machine.invoke(&this, &method, Vec::new()) {
                self.start_routine(machine, &this, &coroutine);
            }
        }
    }
}
