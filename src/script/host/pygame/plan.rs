//! What can be told without running: where the game's loops are, which keys it names, and what a frame would call.

use super::input::key_named;
use super::stand_ins::is_delta_parameter;
use crate::script::syntax::{
    Action, Class, Expression, Form, Function, Name, Operator, Script, Span, Statement, Unary,
};
use crate::script::walk::{Node, walk};
use crate::script::words::has_word;
use rustc_hash::FxHashSet;
use std::cell::RefCell;
use std::rc::{Rc, Weak};

const MOST_ROUTINES: usize = 200;
const MOST_KEYS: usize = 24;
/// Of one function or one loop, and in all.
const MOST_NODES: usize = 20_000;
const MOST_LOOPS: usize = 60;
/// Of calls from a loop down to the one that ends its frame.
const MOST_CALL_DEPTH: usize = 4;

/// A method, or a function that stands at the top of the file.
pub struct Routine {
    pub class: Option<Rc<Class>>,
    pub function: Rc<Function>,
    /// The names that it mentions, bare or on `self`, and all others.
    pub own_names: FxHashSet<Name>,
    pub names: FxHashSet<Name>,
    pub has_game_loop: bool,
    /// Whether it adds something up, or moves a rectangle.
    pub builds_up: bool,
    marks_frame: bool,
    pub reads_events: bool,
}

#[derive(Default)]
pub struct Plan {
    pub routines: Vec<Routine>,
    /// What the statements outside all functions mention, and whether they build something up.
    pub top_names: FxHashSet<Name>,
    pub top_builds_up: bool,
    /// The start bytes of loops that are a game's although nothing in them marks a frame, and of those that do nothing.
    pub bare_loops: Vec<usize>,
    pub busy_waits: Vec<usize>,
    /// The names that a function sets, or calls a method of, outside all constructors.
    pub changed: FxHashSet<Name>,
    /// The start bytes of the `for` loops that make many things alike.
    pub crowds: Vec<usize>,
    /// The functions that are named like one.
    menus: Vec<Span>,
    /// The branches that a random number decides.
    chances: Vec<Span>,
    /// Whether a delta is multiplied by no frame rate, and whether one is divided by 1000.
    pub has_speeds_per_second: bool,
    pub has_milliseconds: bool,
    /// The keys that events are tested for, each with the part of the text that has an event loop of its own, if any.
    keys: Vec<(Name, Option<Span>)>,
}

thread_local! {
    /// A diagnosis runs one script hundreds of times.
    static LAST: RefCell<(Weak<Script>, Rc<Plan>)> = RefCell::default();
}

fn expressions<'a>(roots: impl IntoIterator<Item = Node<'a>>) -> impl Iterator<Item = &'a Expression> {
    walk(roots).take(MOST_NODES).filter_map(Node::expression)
}

/// The last two words of what is called, such as `display` and `flip`.
fn called(expression: &Expression) -> Option<(&str, &str)> {
    let Form::Call { callee, .. } = &expression.form else { return None };
    let owner = if let Form::Member(owner, _) = &callee.form { owner.last_name() } else { None };
    Some((owner.map_or("", |owner| owner), callee.last_name()?))
}

fn reads_events(expression: &Expression) -> bool {
    matches!(called(expression), Some(("event", "get" | "poll" | "wait")))
}

fn marks_frame(expression: &Expression) -> bool {
    reads_events(expression)
        || matches!(
            called(expression),
            Some(
                (_, "tick" | "tick_busy_loop" | "sleep")
                    | ("display", "flip" | "update")
                    | ("time", "delay" | "wait")
                    | ("event", "pump" | "peek")
            )
        )
}

fn builds_up(expression: &Expression) -> bool {
    match &expression.form {
        Form::Assign { operator: Some(_), .. } => true,
        Form::Assign { target, value, .. } => expressions([Node::Expression(value)]).any(|part| {
            part.last_name().is_some() && part.last_name() == target.last_name() && part.span != value.span
        }),
        _ => matches!(called(expression), Some((_, "move_ip" | "move"))),
    }
}

/// Such as `True`, `running` or `not self.done`.
fn is_flag(test: &Expression) -> bool {
    match &test.form {
        Form::Unary(Unary::Not, inner) => is_flag(inner),
        form => matches!(form, Form::Bool(true) | Form::Number(..) | Form::Name(_) | Form::Member(..)),
    }
}

pub fn is_named_like_a_menu(name: &str) -> bool {
    has_word(name, &["menu", "intro", "title", "welcome", "startscreen", "home"])
}

fn is_definition(statement: &Statement) -> bool {
    matches!(statement.action, Action::Declare(..) | Action::Define(_))
}

/// `velocity` for `self.velocity = …`, `self.velocity.x += …` and `self.velocity.update(…)`.
fn changed_name(expression: &Expression) -> Option<&Name> {
    let (Form::Assign { target, .. } | Form::Call { callee: target, .. }) = &expression.form else {
        return None;
    };
    match (&target.form, &expression.form) {
        (Form::Member(owner, part), form) if part.len() == 1 || matches!(form, Form::Call { .. }) => {
            owner.last_name()
        }
        _ => target.last_name(),
    }
}

impl Routine {
    pub fn is_constructor(&self) -> bool {
        self.class.as_ref().is_some_and(|class| class.name == self.function.name)
    }

    fn new(class: Option<&Rc<Class>>, function: &Rc<Function>) -> Self {
        let all: Vec<_> = expressions([Node::Function(function)]).collect();
        let own_name = |part: &&Expression| match &part.form {
            Form::Member(owner, _) if !matches!(owner.last_name().map(|name| &**name), Some("this")) => None,
            _ => part.last_name().cloned(),
        };
        Self {
            class: class.cloned(),
            function: function.clone(),
            own_names: all.iter().filter_map(own_name).collect(),
            names: all.iter().filter_map(|part| part.last_name().cloned()).collect(),
            has_game_loop: false,
            builds_up: all.iter().any(|part| builds_up(part)),
            marks_frame: all.iter().any(|part| marks_frame(part)),
            reads_events: all.iter().any(|part| reads_events(part)),
        }
    }
}

impl Plan {
    pub fn of(script: &Rc<Script>) -> Rc<Self> {
        LAST.with_borrow_mut(|(last, plan)| {
            if last.as_ptr() != Rc::as_ptr(script) {
                (*last, *plan) = (Rc::downgrade(script), Rc::new(Self::new(script)));
            }
            plan.clone()
        })
    }

    fn new(script: &Script) -> Self {
        let mut plan = Self::default();
        let functions = script.statements.iter().filter_map(|statement| match &statement.action {
            Action::Declare(_, names) => match &names.first()?.1.as_ref()?.form {
                Form::Lambda(function) => Some((None, function)),
                _ => None,
            },
            _ => None,
        });
        let classes = script.classes.iter().chain([&script.loose]);
        let methods = classes.flat_map(|class| class.methods.iter().map(move |method| (Some(class), method)));
        plan.routines = functions
            .chain(methods)
            .take(MOST_ROUTINES)
            .map(|(class, own)| Routine::new(class, own))
            .collect();
        let top = || script.statements.iter().filter(|own| !is_definition(own)).map(Node::Statement);
        plan.top_names = expressions(top()).filter_map(|part| part.last_name().cloned()).collect();
        plan.top_builds_up = expressions(top()).any(builds_up);
        let later =
            plan.routines.iter().filter(|own| !own.is_constructor()).map(|own| Node::Function(&own.function));
        plan.changed = expressions(later).filter_map(changed_name).cloned().collect();
        plan.find_loops(script);
        plan.find_keys(script);
        plan.find_unit(script);
        plan.find_places(script);
        plan
    }

    fn find_loops(&mut self, script: &Script) {
        let mut markers = FxHashSet::default();
        for _ in 0..MOST_CALL_DEPTH {
            for own in &self.routines {
                if own.marks_frame || !own.names.is_disjoint(&markers) {
                    markers.insert(own.function.name.clone());
                }
            }
        }
        let is_marker = |part: &Expression| {
            marks_frame(part) || called(part).is_some_and(|(_, name)| markers.contains(name))
        };
        let loops = script.nodes().filter_map(|node| match node {
            Node::Statement(own @ Statement { action: Action::Loop { test: Some(test), body, .. }, .. }) => {
                Some((own, test, body))
            }
            _ => None,
        });
        let (mut game_loops, mut silent) = (Vec::new(), Vec::new());
        for (own, test, body) in loops.take(MOST_LOOPS) {
            let start = own.span.start;
            let is_main = self.routines.iter().all(|around| {
                !around.function.span.contains(&start)
                    || has_word(&around.function.name, &["main", "run", "loop", "play"])
            });
            if expressions([Node::Statement(own)]).any(is_marker) {
                game_loops.push(start);
            } else if matches!(&body.action, Action::Block(body) if body.is_empty()) && !is_flag(test) {
                self.busy_waits.push(start);
            } else if is_flag(test) && is_main {
                silent.push(start);
            }
        }
        if game_loops.is_empty() {
            self.bare_loops = silent;
        }
        for own in &mut self.routines {
            own.has_game_loop =
                game_loops.iter().chain(&self.bare_loops).any(|at| own.function.span.contains(at));
        }
    }

    /// A key that is polled needs no finding, as the script asks for it when it runs.
    fn find_keys(&mut self, script: &Script) {
        let readers = self.routines.iter().filter(|own| own.reads_events).map(|own| &own.function.span);
        let loops = script.statements.iter().filter(|own| matches!(own.action, Action::Loop { .. }));
        let regions: Vec<_> = readers.chain(loops.map(|own| &own.span)).take(MOST_LOOPS).collect();
        let (mut polled, mut found) = (FxHashSet::default(), Vec::new());
        for part in script.nodes().filter_map(Node::expression) {
            let key = match (&part.form, part.last_name().map(|name| &**name)) {
                (Form::Index(_, indices), _) => {
                    polled.extend(indices.iter().map(|index| index.span.start));
                    None
                }
                (_, Some("MOUSEBUTTONDOWN" | "MOUSEBUTTONUP")) => Some("mouse0".into()),
                // For "press any key".
                (_, Some("KEYDOWN" | "KEYUP")) => Some("space".into()),
                (Form::Member(owner, key), _) if owner.last_name().is_some_and(|own| &**own == "keys") => {
                    key.starts_with(char::is_uppercase).then(|| key.to_ascii_lowercase().into())
                }
                (_, Some(name)) if name != "K_ESCAPE" && !polled.contains(&part.span.start) => {
                    key_named(name)
                }
                _ => None,
            };
            let Some(key) = key else { continue };
            let entry = (
                key,
                regions.iter().find(|region| region.contains(&part.span.start)).map(|own| (*own).clone()),
            );
            if found.len() < MOST_KEYS && !found.contains(&entry) {
                found.push(entry);
            }
        }
        self.keys = found;
    }

    fn find_unit(&mut self, script: &Script) {
        let is_delta = |part: &Expression| part.last_name().is_some_and(|name| is_delta_parameter(name));
        let is_rate = |part: &Expression| matches!(part.form, Form::Number(20.0.., _));
        for part in script.nodes().filter_map(Node::expression) {
            let Form::Binary(left, operator, right) = &part.form else { continue };
            let factors = || expressions([Node::Expression(part)]).take(32);
            match (operator, &right.form) {
                (Operator::Divide, Form::Number(1000.0, _))
                | (Operator::Multiply, Form::Number(0.001, _)) => {
                    self.has_milliseconds |= factors().any(is_delta);
                }
                (Operator::Multiply, _) if is_delta(left) || is_delta(right) => {
                    self.has_speeds_per_second |= !factors().any(is_rate);
                }
                _ => {}
            }
        }
    }

    fn find_places(&mut self, script: &Script) {
        for node in script.nodes().take(MOST_NODES) {
            match node {
                Node::Function(own) if is_named_like_a_menu(&own.name) => self.menus.push(own.span.clone()),
                Node::Statement(Statement { action: Action::If(test, then, _), .. })
                    if expressions([Node::Expression(test)])
                        .filter_map(called)
                        .any(|(_, name)| name.contains("rand")) =>
                {
                    self.chances.push(then.span.clone());
                }
                Node::Statement(Statement { action: Action::ForEach { name, body, .. }, span }) => {
                    let inside = || expressions([Node::Statement(body)]).take(200);
                    let has = |words| inside().filter_map(called).any(|(_, method)| has_word(method, words));
                    let is_made =
                        |(_, method): (&str, &str)| script.classes.iter().any(|class| *class.name == *method);
                    let is_numbered =
                        inside().any(|part| matches!(&part.form, Form::Name(own) if own == name));
                    let is_varied = has(&["rand", "uniform"]) || inside().filter_map(called).any(is_made);
                    if !is_numbered && is_varied && !matches!(&body.action, Action::ForEach { .. }) {
                        self.crowds.push(span.start);
                    }
                }
                _ => {}
            }
        }
    }

    /// The keys that the event loop at this byte may be waiting for.
    pub fn keys_near(&self, byte: usize) -> impl Iterator<Item = &Name> {
        let is_near =
            move |region: &Option<Span>| region.as_ref().is_none_or(|region| region.contains(&byte));
        self.keys.iter().filter(move |(_, region)| is_near(region)).map(|(key, _)| key)
    }

    pub fn is_by_chance(&self, byte: usize) -> bool {
        self.chances.iter().any(|branch| branch.contains(&byte))
    }

    pub fn is_in_menu(&self, byte: usize) -> bool {
        self.menus.iter().any(|menu| menu.contains(&byte))
    }

    /// Whether another function of its own class or file names it.
    pub fn is_called(&self, routine: &Routine) -> bool {
        let name = &routine.function.name;
        let is_same_family = |other: &Routine| match (&routine.class, &other.class) {
            (Some(own), Some(other)) => {
                Rc::ptr_eq(own, other) || other.bases.contains(&own.name) || own.bases.contains(&other.name)
            }
            (own, _) => own.is_none(),
        };
        let calls = |other: &Routine| {
            !Rc::ptr_eq(&other.function, &routine.function)
                && is_same_family(other)
                && other.own_names.contains(name)
        };
        self.routines.iter().any(calls)
    }
}
