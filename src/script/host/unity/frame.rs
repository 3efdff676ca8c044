//! The order of one frame.

use super::Unity;
use super::behaviours::{Behaviour, Callback};
use super::geometry::Vector3;
use super::schedule::Point;
use super::world::Moment;
use crate::script::machine::Machine;
use crate::script::player::Player;
use std::rc::Rc;

/// A script can ask for a tiny step and a huge time scale. The steps past this many wait for later frames.
const MOST_STEPS: usize = 64;
const SIDESTEP: Vector3 = Vector3([2.0, 0.0, 0.0]);

impl Unity {
    pub(super) fn run_frame(&self, machine: &mut Machine, length: f64) {
        let behaviours = self.behaviours.borrow().clone();
        self.clock.borrow_mut().begin_frame(length);
        self.tell_time();
        self.move_stand_ins();
        self.input.borrow_mut().begin_frame(&mut machine.player);
        self.send_actions(machine);
        self.send_cues(machine);

        for _ in 0..MOST_STEPS {
            if machine.stop.is_some() || !self.clock.borrow_mut().begin_step() {
                break;
            }
            self.tell_time();
            self.send_to_all(machine, &behaviours, Callback::FixedUpdate);
            self.world.borrow_mut().step_bodies();
            for behaviour in &behaviours {
                self.send_collisions(machine, behaviour);
            }
            self.send_touches(machine);
            self.resume_routines(machine, Point::AfterStep);
        }
        self.clock.borrow_mut().is_in_step = false;
        self.tell_time();

        for behaviour in &behaviours {
            self.send_mouse(machine, behaviour);
            if behaviour.has_statements && self.is_alive(&behaviour.this) {
                machine.run_statements(&behaviour.this);
            }
        }
        self.send_to_all(machine, &behaviours, Callback::Update);
        self.run_timers(machine);
        self.resume_routines(machine, Point::AfterUpdate);
        self.send_to_all(machine, &behaviours, Callback::LateUpdate);
        self.resume_routines(machine, Point::EndOfFrame);
    }

    fn tell_time(&self) {
        let clock = self.clock.borrow();
        self.world.borrow_mut().moment = Moment {
            time: clock.now(),
            turn: if clock.is_in_step { clock.steps } else { clock.frames },
            is_in_step: clock.is_in_step,
            delta: clock.delta(),
            step: clock.step as f32,
        };
    }

    fn move_stand_ins(&self) {
        let world = &mut *self.world.borrow_mut();
        for entity in &mut world.entities {
            if entity.sidesteps_at.take_if(|time| *time <= world.moment.time).is_some() {
                entity.sidestep = SIDESTEP;
            }
        }
    }

    fn send_to_all(&self, machine: &mut Machine, behaviours: &[Rc<Behaviour>], callback: Callback) {
        for behaviour in behaviours {
            self.send(machine, behaviour, callback, Vec::new());
        }
    }

    fn send_collisions(&self, machine: &mut Machine, behaviour: &Behaviour) {
        let is_on_ground = self.world.borrow().entities[behaviour.entity]
            .body
            .as_ref()
            .is_some_and(|body| body.is_on_ground);
        let callback = match (behaviour.was_on_ground.replace(is_on_ground), is_on_ground) {
            (false, true) => Callback::CollisionEnter,
            (true, true) => Callback::CollisionStay,
            (true, false) => Callback::CollisionExit,
            (false, false) => return,
        };
        if behaviour.has(callback) {
            let collision = self.world.borrow_mut().collision(machine, behaviour.entity);
            self.send(machine, behaviour, callback, vec![collision]);
        }
    }

    /// The pointer is taken to be over the object.
    fn send_mouse(&self, machine: &mut Machine, behaviour: &Behaviour) {
        let questions = [
            (Callback::MouseDown, Player::was_pressed as fn(&mut Player, &str) -> bool),
            (Callback::MouseDrag, Player::is_held),
            (Callback::MouseUp, Player::was_released),
        ];
        for (callback, ask) in questions {
            if behaviour.has(callback) && ask(&mut machine.player, "mouse0") {
                self.send(machine, behaviour, callback, Vec::new());
            }
        }
    }
}
