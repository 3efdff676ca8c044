//! Plays a script once, at one frame rate, and records every number that could be graded.

use super::nudge::Nudge;
use crate::grade::Rounding;
use crate::rule::Random;
use crate::script::host;
use crate::script::machine::{Assumption, Machine, Sight, Stop, Write};
use crate::script::player::Asked;
use crate::script::report::Engine;
use crate::script::syntax::{Name, Script, Span, Width};
use crate::text::Unit;
use std::cell::Cell;
use std::collections::HashMap;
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
const MOST_TRACKS: usize = 200;
const MOST_WRITERS: usize = 8;

type Watcher<'a> = &'a mut dyn FnMut(usize, &Write);

/// What the player does, and what is guessed.
#[derive(Clone, Debug, Default)]
pub struct Play {
    pub keys: Vec<Name>,
    /// If the last key is tapped and not held: how long after `PRESS_TIME`.
    pub tap: Option<f64>,
    pub moves_mouse: bool,
    /// The start bytes of unknown conditions that go the other way.
    pub flipped: Vec<usize>,
    /// It comes just before `PRESS_TIME`.
    pub nudge: Option<Nudge>,
    pub duration: f64,
    pub seed: u64,
}

/// One number over one run.
pub struct Track {
    pub name: Name,
    /// `None` for a variable of the script.
    pub sight: Option<Sight>,
    pub unit: Unit,
    pub rounding: Rounding,
    pub is_stepped: bool,
    /// At the start, and after each frame until it is unknown or gone.
    pub values: Vec<f64>,
    /// The frame after which it was first there.
    pub birth: usize,
    /// Whether it came to rest on something unseen.
    pub is_lost: bool,
    /// The statements that were seen to change it.
    pub writers: Vec<Span>,
}

impl Track {
    /// The first frame after which it is not what it was.
    pub fn first_change(&self) -> Option<usize> {
        self.values.iter().position(|value| *value != self.values[0])
    }
}

pub struct Run {
    pub fps: f64,
    pub step: f64,
    pub tracks: Vec<Track>,
    pub asked: Vec<Asked>,
    pub asked_for_mouse: bool,
    pub assumptions: Vec<Assumption>,
    pub unseen_calls: Vec<Span>,
    pub stop: Option<Stop>,
    /// The next random bits. Runs that drew equally often agree in them.
    pub next_random: u64,
}

impl Run {
    pub fn track(&self, like: &Track) -> Option<&Track> {
        self.tracks.iter().find(|track| track.sight == like.sight && track.name == like.name)
    }
}

/// Work that may still be done, in fuel. It is counted and not timed, so every computer gives the same answer.
pub struct Budget(Cell<u64>);

impl Budget {
    pub fn new(fuel: u64) -> Self {
        Self(Cell::new(fuel))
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
pub struct Subject<'a> {
    pub script: Rc<Script>,
    pub engine: Engine,
    pub values: &'a [(Name, f64)],
    pub budget: &'a Budget,
}

impl Subject<'_> {
    pub fn run(&self, play: &Play, fps: f64) -> Run {
        self.run_watched(play, fps, None)
    }

    /// `watcher` gets each frame's number and writes. The run is cut short when the budget is spent.
    pub fn run_watched(&self, play: &Play, fps: f64, mut watcher: Option<Watcher>) -> Run {
        let host = host::new(self.engine);
        let mut machine = Machine::new(self.script.clone(), host.clone());
        self.prepare(&mut machine, play);
        machine.writes = watcher.is_some().then(Vec::new);
        let mut recorder = Recorder::default();
        let (mut readings, mut variables) = (Vec::new(), Vec::new());
        for frame in 0..=(play.duration * fps).round() as usize {
            let fuel = if frame == 0 { START_FUEL } else { FRAME_FUEL };
            machine.fuel = fuel;
            if frame == 0 {
                host.start(&mut machine);
            } else {
                machine.player.frame = (frame - 1) as f64 / fps..frame as f64 / fps;
                host.frame(&mut machine, 1.0 / fps);
                if let Some(nudge) = &play.nudge
                    && frame == (PRESS_TIME * fps) as usize
                {
                    nudge.apply(&mut machine, &*host);
                }
            }
            if let (Some(watcher), Some(writes)) = (&mut watcher, &mut machine.writes) {
                for write in writes.drain(..) {
                    watcher(frame, &write);
                }
            }
            readings.clear();
            variables.clear();
            host.read(&machine, &mut readings);
            machine.variables(&mut variables);
            let count = (readings.len() + variables.len()) as u64;
            self.budget.spend(fuel.saturating_sub(machine.fuel) + FRAME_COST + count);
            if machine.stop.is_some() {
                break;
            }
            for (place, reading) in readings.iter().take(MOST_TRACKS).enumerate() {
                let Some(track) =
                    recorder.add(frame, place, &reading.name, Some(reading.sight), reading.value)
                else {
                    continue;
                };
                track.unit = reading.unit;
                track.is_stepped |= reading.is_stepped;
                if let Some(span) = &reading.changed_at
                    && track.writers.len() < MOST_WRITERS
                    && !track.writers.contains(span)
                {
                    track.writers.push(span.clone());
                }
            }
            for (place, variable) in variables.iter().take(MOST_TRACKS).enumerate() {
                let track = recorder.add(frame, place, &variable.name, None, variable.value);
                if let Some(track) = track.filter(|_| variable.width <= Width::Long) {
                    track.rounding = Rounding::Whole;
                }
            }
            if self.budget.is_spent() {
                break;
            }
        }
        Run {
            fps,
            step: host.step(),
            tracks: recorder.tracks,
            asked: std::mem::take(&mut machine.player.asked),
            asked_for_mouse: machine.player.asked_for_mouse,
            assumptions: std::mem::take(&mut machine.assumptions),
            unseen_calls: std::mem::take(&mut machine.unseen_calls),
            stop: machine.stop.take(),
            next_random: machine.random.next_bits(),
        }
    }

    fn prepare(&self, machine: &mut Machine, play: &Play) {
        machine.random = Random::new(play.seed);
        machine.values = self.values.to_vec();
        machine.flipped.clone_from(&play.flipped);
        if play.moves_mouse {
            machine.player.mouse_speed = MOUSE_SPEED;
        }
        for key in &play.keys {
            machine.player.presses.push((key.clone(), PRESS_TIME..f64::INFINITY));
        }
        if let (Some(delay), Some((_, press))) = (play.tap, machine.player.presses.last_mut()) {
            *press = PRESS_TIME + delay..PRESS_TIME + delay + TAP_LENGTH;
        }
    }
}

#[derive(Default)]
struct Recorder {
    tracks: Vec<Track>,
    /// For variables and for readings: each name's track, and the track that each place had in the last frame.
    by_name: [HashMap<Name, usize>; 2],
    by_place: [Vec<usize>; 2],
}

impl Recorder {
    fn add(
        &mut self,
        frame: usize,
        place: usize,
        name: &Name,
        sight: Option<Sight>,
        value: f64,
    ) -> Option<&mut Track> {
        let group = usize::from(sight.is_some());
        let places = &mut self.by_place[group];
        if places.len() <= place {
            places.resize(place + 1, usize::MAX);
        }
        let is_known = |track: &Track| Rc::ptr_eq(&track.name, name) || track.name == *name;
        if !self.tracks.get(places[place]).is_some_and(is_known) {
            if let Some(index) = self.by_name[group].get(name) {
                places[place] = *index;
            } else if self.by_name[group].len() < MOST_TRACKS {
                places[place] = self.tracks.len();
                self.by_name[group].insert(name.clone(), self.tracks.len());
                let is_count = sight == Some(Sight::Count);
                self.tracks.push(Track {
                    name: name.clone(),
                    sight,
                    unit: Unit::None,
                    rounding: if is_count { Rounding::Whole } else { Rounding::Float },
                    is_stepped: false,
                    values: if is_count { vec![0.0; frame] } else { Vec::new() },
                    birth: 0,
                    is_lost: false,
                    writers: Vec::new(),
                });
            } else {
                return None;
            }
        }
        let track = &mut self.tracks[places[place]];
        if !value.is_finite() {
            track.is_lost = true;
        } else if track.values.is_empty() {
            // What appears late is taken to have waited there.
            (track.is_lost, track.birth) = (false, frame);
            track.values.resize(frame + 1, value);
        } else if track.values.len() == frame {
            track.values.push(value);
        }
        Some(track)
    }
}
