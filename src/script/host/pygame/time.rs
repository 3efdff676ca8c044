//! The clock. A machine that can reach some frame rate needs one such frame's length for each round of the loop,
//! and what the script waits for comes on top.

use super::{Pygame, number, real, whole};
use crate::script::machine::{Call, Machine};
use crate::script::value::{Object, Value};
use std::cell::{Cell, RefCell};

/// What `time.time()` gives at the start. Scripts count on a time long after 0.
const EPOCH_SECONDS: f64 = 1000.0;
/// Frames' lengths are added up in floats, and must not fall just short of a whole millisecond.
const SLACK_MS: f64 = 1e-6;
/// A start-up may show a picture or two, which is no loop yet.
const MOST_FRAMES_OF_SETUP: u32 = 3;
/// In seconds. A wait as long as this is passed over the first time, as a title screen would outlast the play.
const LONG_WAIT: f64 = 0.5;
/// In frames a second.
pub const USUAL_CAP: f64 = 60.0;

#[derive(Default)]
pub struct Time {
    /// The start bytes of the statements that have marked a frame since the last one ended.
    beats: RefCell<Vec<usize>>,
    pub frames: Cell<u32>,
    /// Whether the present frame's drawing has ended, as it does when the script waits.
    is_shown: Cell<bool>,
    /// The start bytes of the long waits that have been passed over.
    skipped: RefCell<Vec<usize>>,
    /// When the present frame began, and how long the last one took, in seconds.
    began: Cell<f64>,
    length: Cell<f64>,
    /// What the last `tick` asked for.
    pub cap: Cell<Option<f64>>,
}

pub fn ticks(machine: &Machine) -> f64 {
    (machine.now() * 1000.0 + SLACK_MS).floor()
}

impl Pygame {
    /// A call that is made once in a frame. A frame begins at the first of them, and whenever one comes round again.
    pub(super) fn beat(&self, machine: &mut Machine) {
        let (site, mut beats) = (machine.span.start, self.time.beats.borrow_mut());
        let is_new_frame = beats.is_empty() || beats.contains(&site);
        if is_new_frame {
            beats.clear();
        }
        beats.push(site);
        let is_round = self.time.frames.get() > 0;
        drop(beats);
        if is_new_frame && machine.is_running() {
            if self.screen.has_drawn.get() || !self.time.is_shown.get() {
                self.end_frame(machine);
            }
            self.time.is_shown.set(false);
            self.time.frames.set(self.time.frames.get() + 1);
            self.wait(machine, machine.frame_length);
            self.time.length.set(machine.now() - self.time.began.replace(machine.now()));
            if is_round {
                self.offer_other_loops(machine);
            }
        }
    }

    pub(super) fn wait(&self, machine: &mut Machine, seconds: f64) {
        if seconds > 0.0 {
            if self.screen.has_drawn.get() {
                self.end_frame(machine);
                self.time.is_shown.set(true);
            }
            machine.wait_until(machine.now() + seconds.min(1e6));
        }
    }

    pub(super) fn has_looped(&self) -> bool {
        self.time.frames.get() > MOST_FRAMES_OF_SETUP
    }

    fn sleep(&self, machine: &mut Machine, seconds: f64) {
        let site = machine.span.start;
        if seconds >= LONG_WAIT && !self.time.skipped.borrow().contains(&site) {
            self.time.skipped.borrow_mut().push(site);
        } else {
            self.beat(machine);
            self.wait(machine, seconds);
        }
    }

    /// In seconds.
    pub(super) fn last_frame_length(&self, machine: &Machine) -> f64 {
        if self.time.frames.get() == 0 { machine.frame_length } else { self.time.length.get() }
    }

    pub(super) fn new_clock(machine: &mut Machine) -> Value {
        let clock = machine.new_object("Clock", "");
        clock.set("$last", whole(ticks(machine)));
        clock.set("$passed", whole(0.0));
        Value::Object(clock)
    }

    pub(super) fn call_time(&self, machine: &mut Machine, module: &str, call: &Call) -> Option<Value> {
        Some(match (module, call.method) {
            ("time" | "pygame" | "", "Clock") => Self::new_clock(machine),
            (_, "get_ticks") => whole(ticks(machine)),
            ("time" | "timeit" | "", "time" | "perf_counter" | "monotonic" | "default_timer") => {
                real(EPOCH_SECONDS + machine.now())
            }
            ("time" | "", "time_ns" | "perf_counter_ns" | "monotonic_ns") => {
                whole((EPOCH_SECONDS + machine.now()) * 1e9)
            }
            // A moment is its number of seconds, so that a difference of two is one too.
            ("datetime", "now") => real(EPOCH_SECONDS + machine.now()),
            ("time" | "asyncio" | "", "delay" | "wait" | "sleep") => {
                let asked = number(machine, call.arguments.first());
                self.sleep(machine, if call.method == "sleep" { asked } else { asked.trunc() / 1000.0 });
                whole(asked)
            }
            ("display", "flip" | "update") => {
                self.beat(machine);
                Value::Null
            }
            ("sys" | "os" | "", "exit" | "quit" | "_exit") => {
                machine.is_over |= self.time.frames.get() > 0;
                Value::Null
            }
            _ => return None,
        })
    }

    pub(super) fn call_clock(&self, machine: &mut Machine, clock: &Object, call: &Call) -> Option<Value> {
        let passed = clock.get("$passed")?;
        Some(match call.method {
            "tick" | "tick_busy_loop" => {
                self.beat(machine);
                let rate = match call.arguments.first() {
                    Some(Value::Unseen(name)) => machine.assume_number(name, USUAL_CAP),
                    given => number(machine, given),
                };
                let last = number(machine, clock.get("$last").as_ref());
                self.time.cap.set((rate > 0.0).then_some(rate));
                if rate > 0.0 {
                    self.wait(machine, ((1000.0 / rate).trunc() - (ticks(machine) - last)) / 1000.0);
                }
                let passed = whole(ticks(machine) - last);
                clock.set("$last", whole(ticks(machine)));
                clock.set("$passed", passed.clone());
                passed
            }
            "get_time" | "get_rawtime" => passed,
            "get_fps" => real(1.0 / self.last_frame_length(machine)),
            _ => return None,
        })
    }
}
