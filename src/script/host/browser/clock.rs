//! The page's clocks, timers and animation frames.
//!
//! A machine that makes 30 frames a second is busy for all of each, so a timer runs at most once a frame.

use super::{Browser, Role, known, number, whole};
use crate::script::machine::Machine;
use crate::script::value::{Object, Value};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// What `performance.now()` gives at the start. Scripts take 0 for "not yet".
const START_MILLISECONDS: f64 = 1.0;
const EPOCH_MILLISECONDS: f64 = 1_700_000_000_000.0;
/// In seconds: what browsers raise a shorter delay to, once timers are nested.
const SHORTEST_DELAY: f64 = 0.004;
/// In seconds. A timer that repeats at least so often is a game loop.
const LONGEST_LOOP_PERIOD: f64 = 0.25;
/// Of each kind. More are dropped.
const MOST_TASKS: usize = 500;
const TIE_SECONDS: f64 = 1e-9;

/// A function to call later, or a coroutine to resume.
#[derive(Clone)]
pub struct Task {
    pub callee: Value,
    pub this: Option<Value>,
    pub arguments: Vec<Value>,
}

impl Task {
    pub fn new(callee: &Value, arguments: Vec<Value>) -> Self {
        Self { callee: callee.clone(), this: None, arguments }
    }
}

#[derive(Clone)]
struct Timer {
    id: u32,
    /// In seconds.
    due: f64,
    delay: f64,
    /// How many more times it runs.
    runs: f64,
    /// How many timers and frames in turn have each set the next.
    nesting: u32,
    task: Task,
}

#[derive(Default)]
pub struct Clock {
    /// In seconds, as the running code sees it.
    time: Cell<f64>,
    /// The length of the present frame.
    pub delta: Cell<f64>,
    last_id: Cell<u32>,
    timers: RefCell<Vec<Timer>>,
    /// Each with its id and its nesting.
    frame_requests: RefCell<Vec<(u32, u32, Task)>>,
    /// What a library calls in every frame, and whether it is PixiJS's ticker.
    loops: RefCell<Vec<(Task, bool)>>,
    /// What runs as soon as the present code is done.
    pending: RefCell<Vec<Task>>,
    nesting: Cell<u32>,
    is_in_frame: Cell<bool>,
    /// Whether a frame has asked for the next, so that the display sets the pace.
    follows_display: Cell<bool>,
    /// The shortest delay of a timer that has run again and again.
    period: Cell<Option<f64>>,
}

impl Clock {
    pub fn seconds(&self) -> f64 {
        self.time.get()
    }

    pub fn milliseconds(&self) -> f64 {
        START_MILLISECONDS + self.time.get() * 1000.0
    }

    pub fn date(&self) -> Value {
        known((EPOCH_MILLISECONDS + (self.milliseconds() + 1e-6).floor()).floor())
    }

    pub fn period(&self) -> Option<f64> {
        self.period.get()
    }

    pub fn cap(&self) -> Option<f64> {
        self.period.get().filter(|_| !self.follows_display.get()).map(f64::recip)
    }

    /// Whether anything will run so often that it could be the game's loop.
    pub fn has_frames(&self) -> bool {
        self.timers.borrow().iter().any(|timer| timer.delay <= LONGEST_LOOP_PERIOD)
            || !self.frame_requests.borrow().is_empty()
            || !self.loops.borrow().is_empty()
    }

    /// Whether anything will run again and again.
    pub fn is_looping(&self) -> bool {
        self.has_frames() || self.timers.borrow().iter().any(|timer| timer.runs > 1.0)
    }

    /// Whether the newest timer or request for a frame calls this.
    pub fn will_call(&self, callee: &Rc<Object>) -> bool {
        let is_it = |task: &Task| task.callee.object().is_some_and(|own| Rc::ptr_eq(own, callee));
        self.timers.borrow().last().is_some_and(|timer| is_it(&timer.task))
            || self.frame_requests.borrow().last().is_some_and(|request| is_it(&request.2))
    }

    fn new_id(&self) -> u32 {
        self.last_id.set(self.last_id.get().wrapping_add(1));
        self.last_id.get()
    }

    /// `delay` is in milliseconds, and is cut to a whole number. Gives the timer's id.
    pub fn set_timer(&self, task: Task, delay: f64, runs: f64) -> Value {
        let (id, delay) = (self.new_id(), (delay.trunc() / 1000.0).max(SHORTEST_DELAY));
        let mut timers = self.timers.borrow_mut();
        if timers.len() < MOST_TASKS {
            timers.push(Timer {
                id,
                due: self.time.get() + delay,
                delay,
                runs,
                nesting: self.nesting.get(),
                task,
            });
        }
        whole(id.into())
    }

    pub fn cancel(&self, id: Option<&Value>) {
        if let Some(Value::Number(id, _)) = id {
            self.timers.borrow_mut().retain(|timer| f64::from(timer.id) != *id);
            self.frame_requests.borrow_mut().retain(|request| f64::from(request.0) != *id);
        }
    }

    pub fn soon(&self, task: Task) {
        let mut pending = self.pending.borrow_mut();
        if pending.len() < MOST_TASKS {
            pending.push(task);
        }
    }

    /// three.js has one loop, and PixiJS several.
    pub fn set_loop(&self, machine: &mut Machine, task: Task, is_ticker: bool) {
        machine.watch_closure(&task.callee);
        let mut loops = self.loops.borrow_mut();
        loops.retain(|(_, other_is_ticker)| *other_is_ticker);
        if loops.len() < MOST_TASKS && matches!(task.callee, Value::Function(_)) {
            loops.push((task, is_ticker));
        }
    }
}

impl Browser {
    pub(super) fn run(&self, machine: &mut Machine, task: Task) -> Value {
        match &task.callee {
            Value::Coroutine(coroutine) => self.resume(machine, coroutine),
            // A promise stands for its own `resolve`.
            Value::Object(promise) if Role::of(promise) == Some(Role::Promise) => self.resolve(promise),
            // `setInterval("draw()", 20)`
            Value::Text(code) => {
                let function = machine.global(code.trim_end_matches([')', '(', ';'])).unwrap_or_default();
                machine.apply(&function, None, Vec::new());
            }
            callee => return machine.apply(callee, task.this.as_ref(), task.arguments),
        }
        Value::Null
    }

    pub(super) fn call_clock(
        &self,
        machine: &mut Machine,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let clock = &self.clock;
        let is_frame_request = method.contains("equestAnim");
        let is_timer = matches!(method, "setTimeout" | "setInterval");
        if (is_frame_request || is_timer) && clock.nesting.get() == 0 {
            machine.watch_closure(arguments.first()?);
        }
        Some(match method {
            _ if method.starts_with("cancel") && method.contains("Anim")
                || method == "clearTimeout"
                || method == "clearInterval" =>
            {
                clock.cancel(arguments.first());
                Value::Null
            }
            _ if is_frame_request => {
                let (id, mut requests) = (clock.new_id(), clock.frame_requests.borrow_mut());
                if requests.len() < MOST_TASKS {
                    requests.push((id, clock.nesting.get(), Task::new(arguments.first()?, Vec::new())));
                }
                clock.follows_display.set(clock.follows_display.get() || clock.is_in_frame.get());
                whole(id.into())
            }
            _ if is_timer => {
                let delay = match arguments.get(1) {
                    Some(Value::Unseen(name)) => machine.assume_number(name, 16.0),
                    // What missing code works out is mostly a wait by lot.
                    Some(Value::Unknown) => machine.assume_number(&format!("{method}()"), 500.0),
                    delay => delay.map_or(0.0, |delay| number(machine, delay)),
                };
                let task = Task::new(arguments.first()?, arguments.get(2..).unwrap_or_default().to_vec());
                clock.set_timer(task, delay, if method == "setInterval" { f64::INFINITY } else { 1.0 })
            }
            _ => return None,
        })
    }

    /// Those that are due by the end of this frame, the earliest first.
    pub(super) fn run_timers(&self, machine: &mut Machine, length: f64) {
        let (clock, end) = (&self.clock, machine.now());
        clock.delta.set(length);
        let last_id = clock.last_id.get();
        let is_due = |timer: &Timer| timer.due <= end + TIE_SECONDS && timer.id <= last_id;
        while machine.is_running() {
            let mut timers = clock.timers.borrow_mut();
            machine.spend(timers.len() as u64 / 8);
            let due = timers.iter().enumerate().filter(|(_, timer)| is_due(timer));
            let Some((index, _)) = due.min_by(|a, b| a.1.due.total_cmp(&b.1.due)) else { break };
            let timer = timers[index].clone();
            let own = &mut timers[index];
            // An interval keeps its schedule, and drops the turns that it has missed.
            own.due += own.delay * ((end + TIE_SECONDS - own.due) / own.delay).floor().max(0.0) + own.delay;
            (own.runs, own.nesting) = (own.runs - 1.0, own.nesting + 1);
            if own.runs < 1.0 {
                timers.remove(index);
            }
            drop(timers);
            if timer.nesting >= 2 && timer.delay <= LONGEST_LOOP_PERIOD && self.is_repeat(&timer) {
                clock
                    .period
                    .set(Some(clock.period.get().map_or(timer.delay, |known| known.min(timer.delay))));
            }
            clock.time.set(if timer.delay < length { end } else { timer.due.max(clock.time.get()) });
            self.run_nested(machine, timer.task, timer.nesting);
        }
        clock.time.set(end);
    }

    /// Whether it is a turn of a loop, and not a wait that a loop sets now and then.
    fn is_repeat(&self, timer: &Timer) -> bool {
        timer.runs > 1.0 || self.clock.frame_requests.borrow().is_empty() && timer.delay <= 0.05
    }

    fn run_nested(&self, machine: &mut Machine, task: Task, nesting: u32) {
        self.clock.nesting.set(nesting.saturating_add(1));
        self.run(machine, task);
        self.run_pending(machine);
        self.clock.nesting.set(0);
    }

    pub(super) fn run_animation_frame(&self, machine: &mut Machine) {
        let clock = &self.clock;
        let (last_id, now) = (clock.last_id.get(), known(clock.milliseconds()));
        clock.is_in_frame.set(true);
        // One callback may cancel another.
        while clock.frame_requests.borrow().first().is_some_and(|request| request.0 <= last_id) {
            let (_, nesting, task) = clock.frame_requests.borrow_mut().remove(0);
            self.run_nested(machine, Task { arguments: vec![now.clone()], ..task }, nesting);
        }
        let loops = clock.loops.borrow().clone();
        for (task, is_ticker) in loops {
            clock.follows_display.set(true);
            let argument = if is_ticker { self.ticker(machine) } else { now.clone() };
            self.run_nested(machine, Task { arguments: vec![argument], ..task }, 1);
        }
        clock.is_in_frame.set(false);
    }

    /// PixiJS counts in sixtieths of a second. From version 8 on it passes the ticker, and not the number.
    fn ticker(&self, machine: &mut Machine) -> Value {
        let delta = self.clock.delta.get();
        if !machine.mentions("deltaMS")
            && (!machine.mentions("deltaTime") || self.plan().used.contains("deltaTime"))
        {
            return known(delta * 60.0);
        }
        let ticker = Role::Event.make(machine, "ticker");
        for (name, factor) in [("deltaTime", 60.0), ("deltaMS", 1000.0), ("elapsedMS", 1000.0)] {
            ticker.set(name, known(delta * factor));
        }
        Value::Object(ticker)
    }

    pub(super) fn run_pending(&self, machine: &mut Machine) {
        while !self.clock.pending.borrow().is_empty() && machine.spend(1) {
            for task in self.clock.pending.take() {
                self.run(machine, task);
            }
        }
    }
}
