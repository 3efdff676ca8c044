//! Plays a script once, at one frame rate, and records every number that could be graded.

use super::activity::Log;
use super::nudge::Nudge;
use super::track::{Recorder, Track};
use crate::rule::Random;
use crate::script::host;
use crate::script::machine::{Assumption, Host, Leeway, Machine, Roster, Stop};
use crate::script::player::AskedKey;
use crate::script::report::Engine;
use crate::script::syntax::{Name, Script, Span};
use rustc_hash::FxHashSet;
use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// In seconds. Every rate that is played has a whole number of frames in a sixth of a second.
pub const USUAL_DURATION: f64 = 2.5;
/// Just after a frame's start on every machine, so that all hold a key for equally long.
pub const PRESS_TIME: f64 = 0.5 + 1e-6;
/// A whole number of frames, and of the usual fixed steps.
pub const TAP_LENGTH: f64 = 0.5;
/// In pixels a second.
const MOUSE_SPEED: [f64; 2] = [120.0, 48.0];
const START_FUEL: u64 = 2_000_000;
const FRAME_FUEL: u64 = 200_000;
/// What a frame costs in fuel, beside its statements and one for each track.
const FRAME_COST: u64 = 50;
/// Times that differ by less than this share of a frame are the same.
const TIE: f64 = 1e-7;

/// What the player does, and what is guessed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Play {
    pub keys: Vec<Name>,
    /// If the last key is tapped and not held: how long after `PRESS_TIME`.
    pub tap: Option<f64>,
    /// Whether that tap lasts only a third of `TAP_LENGTH`.
    pub is_brief: bool,
    pub moves_mouse: bool,
    /// The start bytes of unknown conditions that go the other way.
    pub flipped: Vec<usize>,
    /// It comes just before `PRESS_TIME`.
    pub nudge: Option<Nudge>,
    /// It comes with the nudge, and opens the way to the code that this is for.
    pub opener: Option<Nudge>,
    pub leeway: Leeway,
    pub duration: f64,
    pub seed: u64,
}

impl Play {
    /// A notch of the wheel is meant to count for one frame.
    pub fn turns_wheel(&self) -> bool {
        self.keys.iter().any(|key| key.starts_with("wheel"))
    }

    /// Whether we stand in for the rest of the game, so that what goes on in every frame may be our own doing.
    pub fn is_staged(&self) -> bool {
        self.nudge.is_some() || self.leeway == Leeway::Lookups
    }
}

pub struct Run {
    pub fps: f64,
    pub step: f64,
    /// The frame rate to which the script holds itself.
    pub cap: Option<f64>,
    /// The highest that it held itself to, as a menu may have one of its own.
    pub highest_cap: Option<f64>,
    pub has_error: bool,
    pub has_guessed: bool,
    pub has_lookups: bool,
    pub tracks: Vec<Track>,
    pub asked: Vec<AskedKey>,
    pub asked_for_mouse: bool,
    pub assumptions: Vec<Assumption>,
    pub unseen_calls: Vec<Span>,
    /// The conditions that ran, by their start bytes, with the ways that they went.
    pub branches: FxHashSet<(usize, bool)>,
    pub stop: Option<Stop>,
    /// The next random bits. Runs that drew equally often agree in them.
    pub next_random: u64,
    pub log: Option<Log>,
}

impl Run {
    pub fn track(&self, like: &Track) -> Option<&Track> {
        self.tracks.iter().find(|track| track.sight == like.sight && track.name == like.name)
    }
}

/// Work that may still be done, in fuel. It is counted and not timed, so every computer gives the same answer.
#[derive(Clone)]
pub struct Budget(Rc<Cell<u64>>);

impl Budget {
    pub fn new(fuel: u64) -> Self {
        Self(Rc::new(fuel.into()))
    }

    pub fn left(&self) -> u64 {
        self.0.get()
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    pub fn spend(&self, fuel: u64) {
        self.0.set(self.0.get().saturating_sub(fuel));
    }

    pub fn refill(&self, fuel: u64) {
        self.0.set(fuel);
    }
}

/// A script that is ready to be played.
#[derive(Clone)]
pub struct Subject {
    pub script: Rc<Script>,
    pub engine: Engine,
    pub values: Rc<[(Name, f64)]>,
    pub roster: Roster,
    pub budget: Budget,
}

impl Subject {
    pub fn run(&self, play: &Play, fps: f64) -> Run {
        self.run_with(play, fps, None)
    }

    pub fn run_logged(&self, play: &Play, fps: f64) -> Run {
        self.run_with(play, fps, Some(Log::default()))
    }

    /// The run is cut short when the budget is spent.
    fn run_with(&self, play: &Play, fps: f64, log: Option<Log>) -> Run {
        let host = host::new(self.engine);
        let mut machine = Machine::new(self.script.clone(), host.clone());
        self.prepare(&mut machine, play);
        machine.writes = log.is_some().then(Vec::new);
        (machine.fuel, machine.frame_length) = (START_FUEL, 1.0 / fps);
        let camera = Rc::new(RefCell::new(Camera {
            host: host.clone(),
            budget: self.budget.clone(),
            log,
            nudges: play.opener.iter().chain(&play.nudge).cloned().collect(),
            fps,
            frames: 0..=(play.duration * fps).round() as usize,
            fuel: START_FUEL,
            highest_cap: None,
            recorder: Recorder::default(),
        }));
        let observer = camera.clone();
        machine.observer =
            Some(Box::new(move |machine, time| observer.borrow_mut().film_until(machine, time)));
        host.start(&mut machine);
        let mut frame = (machine.now() * fps + TIE) as usize;
        while machine.is_running() {
            frame += 1;
            machine.wait_until(frame as f64 / fps);
            if machine.is_running() {
                host.frame(&mut machine, 1.0 / fps);
            }
        }
        let mut camera = camera.borrow_mut();
        camera.charge(&mut machine);
        Run {
            fps,
            step: host.step(),
            cap: host.cap(),
            highest_cap: camera.highest_cap,
            has_error: machine.has_error,
            has_guessed: machine.has_guessed,
            has_lookups: machine.has_lookups,
            tracks: std::mem::take(&mut camera.recorder).into_tracks(),
            asked: std::mem::take(&mut machine.player.asked),
            asked_for_mouse: machine.player.asked_for_mouse,
            assumptions: std::mem::take(&mut machine.assumptions),
            unseen_calls: std::mem::take(&mut machine.unseen_calls),
            branches: std::mem::take(&mut machine.branches),
            stop: machine.stop.take(),
            next_random: machine.random.next_bits(),
            log: camera.log.take(),
        }
    }

    fn prepare(&self, machine: &mut Machine, play: &Play) {
        machine.random = Random::new(play.seed);
        machine.values = self.values.to_vec();
        machine.roster = self.roster.clone();
        machine.flipped.clone_from(&play.flipped);
        machine.leeway = play.leeway;
        if play.moves_mouse {
            machine.player.mouse_speed = MOUSE_SPEED;
        }
        for key in &play.keys {
            machine.player.presses.push((key.clone(), PRESS_TIME..f64::INFINITY));
        }
        if let (Some(delay), Some((_, press))) = (play.tap, machine.player.presses.last_mut()) {
            let length = if play.is_brief { TAP_LENGTH / 3.0 } else { TAP_LENGTH };
            *press = PRESS_TIME + delay..PRESS_TIME + delay + length;
        }
    }
}

/// Looks at the game after each frame that the machine could show. A game that caps itself has fewer of its own.
struct Camera {
    host: Rc<dyn Host>,
    budget: Budget,
    log: Option<Log>,
    nudges: Vec<Nudge>,
    fps: f64,
    /// Those that are still to come. The start is frame 0.
    frames: RangeInclusive<usize>,
    /// What the machine was last given.
    fuel: u64,
    highest_cap: Option<f64>,
    recorder: Recorder,
}

impl Camera {
    fn film_until(&mut self, machine: &mut Machine, time: f64) {
        while machine.is_running() && (*self.frames.start() as f64) < time * self.fps - TIE {
            let Some(frame) = self.frames.next() else { break };
            for nudge in self.nudges.iter().filter(|own| own.is_due(frame, (PRESS_TIME * self.fps) as usize))
            {
                nudge.apply(machine, &*self.host);
            }
            let cap = self.host.cap();
            if let (Some(log), Some(writes)) = (&mut self.log, &mut machine.writes) {
                for write in writes.drain(..) {
                    log.add(write, frame, self.fps, cap);
                }
            }
            if self.highest_cap.is_some() || cap.is_some() {
                let cap = cap.unwrap_or(f64::INFINITY);
                self.highest_cap = Some(self.highest_cap.map_or(cap, |known| known.max(cap)));
            }
            self.charge(machine);
            if machine.stop.is_none() {
                self.budget.spend(FRAME_COST + self.recorder.record(frame, machine, &*self.host) as u64);
            }
            machine.is_over |= self.frames.is_empty() || self.budget.is_spent();
        }
    }

    fn charge(&mut self, machine: &mut Machine) {
        self.budget.spend(self.fuel.saturating_sub(machine.fuel));
        (self.fuel, machine.fuel) = (FRAME_FUEL, FRAME_FUEL);
    }
}
