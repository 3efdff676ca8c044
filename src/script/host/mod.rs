//! The engines that a script can run in. `docs/hosts.md` says what each models and what it assumes.

mod browser;
mod delta;
mod display;
mod geometry;
mod godot;
mod libgdx;
mod motion;
mod pygame;
mod unity;

use super::machine::Host;
use super::report::Engine;
use std::rc::Rc;

/// A host keeps the state of one run, so each machine needs its own.
pub fn new(engine: Engine) -> Rc<dyn Host> {
    match engine {
        Engine::Unity => Rc::new(unity::Unity::default()),
        Engine::Godot => Rc::new(godot::Godot::default()),
        Engine::Pygame => Rc::new(pygame::Pygame::default()),
        Engine::Js => Rc::new(browser::Browser::default()),
        Engine::Libgdx => Rc::new(libgdx::Libgdx::default()),
    }
}
