//! Runs a syntax tree. It never fails: what it cannot see is assumed or unknown, and at a limit it stops.

mod arguments;
mod arithmetic;
mod assume;
mod call;
mod chance;
mod collections;
mod engine;
mod expression;
mod function;
mod list_methods;
mod maths;
mod objects;
mod place;
mod scopes;
mod statement;
mod survey;
#[cfg(test)]
mod tests;
mod time;
mod variables;

pub use arithmetic::{are_equal, joined, text_of};
pub use assume::{Assumed, Assumption, Roster, is_exit, unseen_item};
pub use engine::{Call, Host, Reading, Sight};
pub use function::is_for_drawing;
pub use variables::Variables;

use super::language::Semantics;
use super::player::Player;
use super::syntax::{Class, Function, Name, Script, Span, Type};
use super::value::{Object, Scope, Value};
use crate::rule::Random;
use rustc_hash::FxHashSet;
use std::cell::RefCell;
use std::rc::Rc;
use survey::Survey;
use time::Observer;

/// Each expression and statement costs 1.
const STARTING_FUEL: u64 = 2_000_000;
/// Of expressions and statements within each other, across calls. So many fit in a stack of 1 MB.
const MOST_DEPTH: u32 = 400;
const MOST_OBJECTS: usize = 50_000;
/// Over all lists, and the whole run.
const MOST_ITEMS: usize = 1_000_000;

pub struct Machine {
    pub script: Rc<Script>,
    pub player: Player,
    pub random: Random,
    /// The user's own numbers for assumptions, by name.
    pub values: Vec<(Name, f64)>,
    /// The start bytes of the unknown conditions that are to go the other way.
    pub flipped: Vec<usize>,
    pub leeway: Leeway,
    /// How many results were returned under a guess, and places assumed. A condition on one is as good as guessed.
    guessed_results: u32,
    /// Whether a missing function has been called that [`Leeway::Lookups`] would answer for.
    pub has_lookups: bool,
    /// The start bytes of the conditions that are to go this way, whatever they come to.
    pub forced: Vec<(usize, bool)>,
    /// Each `if` that has run, by its condition's start byte, with each way that it went.
    pub branches: FxHashSet<(usize, bool)>,
    pub assumptions: Vec<Assumption>,
    pub roster: Roster,
    /// `None` unless they are wanted.
    pub writes: Option<Vec<Write>>,
    /// The statements that called into the unseen, each once.
    pub unseen_calls: Vec<Span>,
    /// Once it is set, nothing more runs.
    pub stop: Option<Stop>,
    /// Whether the play has ended, or the game has quit. Then too nothing more runs.
    pub is_over: bool,
    /// Whether the script did something that its real language refuses. No fix may bring that about.
    pub has_error: bool,
    /// Whether the way of an `if` has been a bare guess.
    pub has_guessed: bool,
    pub fuel: u64,
    /// The shortest frame that this machine can make, in seconds.
    pub frame_length: f64,
    pub observer: Option<Observer>,
    /// Of the statement that is running.
    pub span: Span,
    host: Rc<dyn Host>,
    semantics: &'static Semantics,
    survey: Rc<Survey>,
    scopes: scopes::Scopes,
    chance: chance::Chance,
    depth: u32,
    /// How many guessed conditions the running statement is under.
    guesses: u32,
    /// Whether a loop has gone round so often that it may be waiting for an unknown condition.
    is_spinning: bool,
    items: usize,
    /// All that may be alive. Holding them here keeps a long chain from being dropped by recursion.
    objects: Vec<Rc<Object>>,
    next_sweep: usize,
    /// The first few objects of the script's classes, and its classes' statics.
    instances: Vec<Rc<Object>>,
    statics: Vec<(Rc<Class>, Rc<Object>)>,
    /// The classes whose fields are being set.
    unfinished: Vec<Name>,
    /// What has been written to names that the script does not declare, by path.
    undeclared: Rc<Object>,
    has_undeclared_functions: bool,
    /// Kept, as even an empty name is allocated.
    untyped: Rc<Type>,
    spare_lists: Vec<Vec<Value>>,
}

#[derive(Clone)]
pub struct Write {
    /// Of the statement.
    pub span: Span,
    pub name: Name,
    pub old: Value,
    pub new: Value,
    pub is_local: bool,
    /// Whether it happened only because a condition was guessed.
    pub is_guessed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub span: Span,
    pub limit: Limit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Fuel,
    Depth,
    Memory,
}

/// A liberty that is taken with a script which gives no verdict as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Leeway {
    #[default]
    None,
    /// A missing function that finds a thing or a direction gives a stand-in, and not an unknown.
    Lookups,
    /// The functions that are named for drawing are left out, as they are often most of the work.
    NoDrawing,
}

/// The call that is running.
struct Context<'a> {
    this: &'a Value,
    scope: &'a Rc<Scope>,
    function: Option<&'a Rc<Function>>,
    /// A coroutine's way to its last `yield`.
    path: Option<&'a RefCell<Vec<usize>>>,
}

impl Machine {
    pub fn new(script: Rc<Script>, host: Rc<dyn Host>) -> Self {
        Self {
            survey: Survey::of(&script),
            semantics: script.language.semantics(),
            scopes: scopes::Scopes::new(),
            chance: chance::Chance::default(),
            script,
            player: Player::default(),
            random: Random::new(1),
            values: Vec::new(),
            flipped: Vec::new(),
            leeway: Leeway::None,
            guessed_results: 0,
            has_lookups: false,
            forced: Vec::new(),
            branches: FxHashSet::default(),
            assumptions: Vec::new(),
            roster: Roster::default(),
            writes: None,
            unseen_calls: Vec::new(),
            stop: None,
            is_over: false,
            has_error: false,
            has_guessed: false,
            fuel: STARTING_FUEL,
            frame_length: 1.0 / 60.0,
            observer: None,
            span: 0..0,
            host,
            depth: 0,
            guesses: 0,
            is_spinning: false,
            items: 0,
            objects: Vec::new(),
            next_sweep: 1024,
            instances: Vec::new(),
            statics: Vec::new(),
            unfinished: Vec::new(),
            undeclared: Rc::new(Object::new(Name::default(), Name::default())),
            has_undeclared_functions: false,
            untyped: Rc::default(),
            spare_lists: Vec::new(),
        }
    }

    /// Whether the running statement is under a condition that was guessed.
    pub fn is_guessing(&self) -> bool {
        self.guesses > 0
    }

    #[inline(always)]
    pub fn is_running(&self) -> bool {
        self.stop.is_none() && !self.is_over
    }

    /// Whether the name stands in an expression anywhere in the script, bare or as a member.
    pub fn mentions(&self, name: &str) -> bool {
        self.survey.mentioned.contains(name)
    }

    /// For a host, when a statement changes something of the engine's.
    pub fn log_write(&mut self, name: &str, old: &Value, new: &Value) {
        self.log(|| name.into(), old, new, false);
    }

    fn log(&mut self, name: impl FnOnce() -> Name, old: &Value, new: &Value, is_local: bool) {
        if let Some(writes) = &mut self.writes {
            let (span, old, new) = (self.span.clone(), old.clone(), new.clone());
            writes.push(Write { span, name: name(), old, new, is_local, is_guessed: self.guesses > 0 });
        }
    }

    /// Returns whether it may go on.
    #[inline(always)]
    pub fn spend(&mut self, fuel: u64) -> bool {
        match self.fuel.checked_sub(fuel) {
            Some(left) => self.fuel = left,
            None => self.halt(Limit::Fuel),
        }
        self.is_running()
    }

    /// Before a list is made or grows. Returns whether it may.
    pub fn spend_items(&mut self, count: usize) -> bool {
        self.items = self.items.saturating_add(count);
        if self.items > MOST_ITEMS {
            self.halt(Limit::Memory);
        }
        self.is_running()
    }

    /// Runs `work` one level deeper, unless a limit is reached.
    pub fn nested<T>(&mut self, stopped: T, work: impl FnOnce(&mut Self) -> T) -> T {
        if !self.descend() {
            return stopped;
        }
        let result = work(self);
        self.depth -= 1;
        result
    }

    /// Returns whether it may. The caller comes up again by lowering `depth`.
    #[inline(always)]
    fn descend(&mut self) -> bool {
        if self.depth >= MOST_DEPTH {
            self.halt(Limit::Depth);
        }
        let may = self.spend(1);
        self.depth += u32::from(may);
        may
    }

    #[cold]
    fn halt(&mut self, limit: Limit) {
        self.stop.get_or_insert(Stop { span: self.span.clone(), limit });
    }

    fn register(&mut self, object: Object) -> Rc<Object> {
        if self.objects.len() >= self.next_sweep {
            self.objects.retain(|object| Rc::strong_count(object) > 1);
            self.next_sweep = 1024 + 2 * self.objects.len();
            if self.objects.len() > MOST_OBJECTS {
                self.halt(Limit::Memory);
            }
        }
        let object = Rc::new(object);
        self.objects.push(object.clone());
        object
    }
}

/// Objects that hold each other would otherwise never be freed.
impl Drop for Machine {
    fn drop(&mut self) {
        for object in self.objects.iter().chain([&self.undeclared]) {
            object.fields.take();
        }
        self.scopes.clear();
    }
}
