//! What can be told of a page's script without running it.

use super::events::Key;
use super::fixed_steps::is_of_stepping_library;
use super::stand_ins::is_delta_name;
use crate::script::syntax::{Action, Expression, Form, Function, Name, Operator, Script, Statement};
use crate::script::walk::{Node, walk};
use crate::script::words::{has_word, is_among, last_word};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::rc::{Rc, Weak};

const MOST_KEYS: usize = 12;
/// Of calls between a function and the loop that it starts.
const LONGEST_CHAIN: usize = 6;
/// Of a statement's nodes, when its name is sought.
const MOST_NODES: usize = 40;

#[derive(Default)]
pub struct Plan {
    /// Those that the script names.
    pub keys: Vec<Key>,
    /// By a statement's first byte: what it draws, or the list that it adds to.
    pub subjects: FxHashMap<usize, Name>,
    /// By its first byte, the methods of each statement that is only a chain of calls.
    pub methods: FxHashMap<usize, Vec<Name>>,
    /// The bare names that are read or called, and the members of `this` that are.
    pub used: FxHashSet<Name>,
    /// Those of them that only constructors and `init` use, which leaves it to another file to call them again.
    pub used_at_start: FxHashSet<Name>,
    /// The functions and methods that are called, and those of them that are called on anything but `this`.
    pub called: FxHashSet<Name>,
    pub called_on_others: FxHashSet<Name>,
    /// The names and members that are assigned to.
    pub assigned: FxHashSet<Name>,
    /// The classes and constructors that stand after `new`.
    pub made: FxHashSet<Name>,
    /// The functions that start a loop, themselves or through others.
    pub starters: FxHashSet<Name>,
    /// The first bytes of those functions, with or without a name.
    pub starter_places: FxHashSet<usize>,
    /// Another file's names for a time, by which something that is added is multiplied. Each must be a delta.
    pub timed_factors: FxHashSet<Name>,
    /// Whether anything asks for frames or sets an interval.
    pub has_loop: bool,
    /// Whether it has a `while`, which could make fixed steps.
    pub has_while: bool,
    /// Whether a literal has a getter or a setter.
    pub has_accessors: bool,
    /// Whether it has a 1000 or a 0.001, which suggests that a delta from elsewhere is in milliseconds.
    pub counts_milliseconds: bool,
    /// Whether it rounds what it has multiplied by a delta.
    pub rounds_its_moves: bool,
    pub is_phaser: bool,
    /// Whether it is written for a library that calls `update` in fixed steps.
    pub has_fixed_steps: bool,
    /// The first bytes of the statements in a loop such as `while (lag >= STEP) { …; lag -= STEP; }`.
    pub own_steps: FxHashSet<usize>,
}

thread_local! {
    /// A diagnosis runs one script hundreds of times.
    static LAST: RefCell<(Weak<Script>, Rc<Plan>)> = RefCell::default();
}

fn starts_loop(name: &str) -> bool {
    matches!(name, "setInterval" | "setAnimationLoop" | "ticker" | "Ticker" | "runRenderLoop")
        || name.contains("equestAnim")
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
        let (mut functions, mut targets) = (Vec::new(), FxHashSet::default());
        let (mut codes, mut reads_codes) = (Vec::new(), false);
        for node in script.nodes() {
            let expression = match node {
                Node::Expression(expression) => expression,
                Node::Function(function) => {
                    functions.push(function);
                    continue;
                }
                Node::Statement(statement) => {
                    plan.subjects.extend(subject(statement).map(|name| (statement.span.start, name)));
                    if let Action::Evaluate(call) = &statement.action {
                        plan.methods.insert(statement.span.start, chained_methods(call));
                    }
                    plan.own_steps.extend(stepped_statements(statement).iter().map(|own| own.span.start));
                    plan.has_while |=
                        matches!(&statement.action, Action::Loop { step, .. } if step.is_empty());
                    if let Action::Switch(_, cases) = &statement.action {
                        codes.extend(cases.iter().flat_map(|case| &case.labels));
                    }
                    continue;
                }
                Node::Class(class) => {
                    plan.has_fixed_steps |=
                        class.bases.iter().any(|base| is_of_stepping_library(last_word(base)));
                    plan.is_phaser |= class.bases.iter().any(|base| super::things::is_of_phaser(base));
                    continue;
                }
            };
            if let Some(name) = expression.last_name() {
                plan.has_loop |= starts_loop(name);
                plan.has_fixed_steps |= is_of_stepping_library(name);
                plan.is_phaser |=
                    is_among(name, "Phaser setVelocity setVelocityX setVelocityY setCollideWorldBounds");
                reads_codes |= matches!(&**name, "keyCode" | "which" | "charCode");
            }
            plan.counts_milliseconds |= has_milliseconds(expression);
            plan.rounds_its_moves = plan.rounds_its_moves || rounds_a_move(expression);
            if let Form::Call { callee, .. } = &expression.form {
                plan.add_call(callee);
            }
            match &expression.form {
                Form::Assign { target, .. } => {
                    plan.assigned.extend(target.last_name().cloned());
                    plan.timed_factors.extend(timed_factors(expression).cloned());
                    targets.insert(std::ptr::from_ref(&**target));
                }
                _ if targets.contains(&std::ptr::from_ref(expression)) => {}
                Form::Name(name) => {
                    plan.used.insert(name.clone());
                    if name.ends_with("_ARROW") || &**name == "ENTER" {
                        plan.add_key(Key::named(name));
                    }
                }
                Form::Member(owner, name) if is_this(owner) => _ = plan.used.insert(name.clone()),
                Form::Member(owner, name)
                    if is_about_keys(owner) || (name.len() > 1 && name.starts_with(char::is_uppercase)) =>
                {
                    plan.add_key(Key::named(name));
                }
                Form::Text(text) => {
                    plan.has_fixed_steps |= text.split(['/', '.']).take(8).any(is_of_stepping_library);
                    plan.add_key(Key::named(text));
                }
                Form::Binary(left, Operator::Equal | Operator::NotEqual | Operator::In, right) => {
                    codes.extend([&**left, right]);
                }
                Form::Index(_, indices) => codes.extend(indices),
                Form::New { members, items, .. } => {
                    codes.extend(items.iter().filter(|own| matches!(own.form, Form::Number(13.0 | 32.0, _))));
                    let keyed = members.iter().filter(|(name, _)| Key::named(name).is_some());
                    codes.extend(keyed.map(|(_, value)| value));
                    for (name, _) in members {
                        plan.has_accessors |= name.starts_with('$');
                        plan.add_key(name.parse().ok().and_then(Key::coded));
                    }
                }
                Form::Call { callee, arguments, .. }
                    if callee.last_name().is_some_and(|own| &**own == "$new") =>
                {
                    plan.made.extend(arguments.first().and_then(|made| made.value.last_name()).cloned());
                }
                Form::Call { callee, arguments, .. }
                    if callee.last_name().is_some_and(|own| is_among(own, "has includes indexOf isDown")) =>
                {
                    codes.extend(arguments.first().map(|first| &first.value));
                }
                _ => {}
            }
        }
        // LittleJS has no modules, but only it has these names together.
        plan.has_fixed_steps |= plan.used.contains("vec2")
            && ["drawTile", "keyIsDown", "keyWasPressed"].iter().any(|name| plan.used.contains(*name));
        plan.counts_milliseconds =
            (plan.counts_milliseconds && !plan.has_fixed_steps && !script.nodes().any(scales_seconds))
                || plan.is_phaser;
        plan.timed_factors.retain(|name| !plan.assigned.contains(name));
        if reads_codes {
            plan.add_codes(script, codes);
        }
        plan.find_starters(&functions);
        plan.find_uses_at_start(script, &functions);
        plan
    }

    fn add_call(&mut self, callee: &Expression) {
        self.called.extend(callee.last_name().cloned());
        if let Form::Member(owner, method) = &callee.form
            && owner.last_name().is_none_or(|name| !matches!(&**name, "this" | "base"))
        {
            self.called_on_others.insert(method.clone());
        }
    }

    fn add_key(&mut self, key: Option<Key>) {
        let Some(key) = key else { return };
        if let Some(known) = self.keys.iter_mut().find(|known| known.code == key.code) {
            known.is_capital &= key.is_capital;
        } else if self.keys.len() < MOST_KEYS {
            self.keys.push(key);
        }
    }

    /// The codes that stand where a key would, and the arrows' wherever they stand.
    fn add_codes(&mut self, script: &Script, likely: Vec<&Expression>) {
        let is_arrow = |own: &&Expression| matches!(own.form, Form::Number(37.0..=39.0, _));
        // As in `const JUMP = 32`.
        let names: FxHashSet<_> = likely
            .iter()
            .filter_map(|own| own.last_name())
            .filter(|name| !self.assigned.contains(*name))
            .collect();
        let named = script
            .nodes()
            .flat_map(Node::bindings)
            .filter(|(name, _)| names.contains(name) && name.starts_with(char::is_uppercase));
        let named: Vec<_> = named.map(|(_, value)| value).collect();
        for expression in likely
            .into_iter()
            .chain(named)
            .chain(script.nodes().filter_map(Node::expression).filter(is_arrow))
        {
            if let Form::Number(code, _) = expression.form {
                self.add_key(Key::coded(code as u32));
            }
        }
    }

    fn find_uses_at_start(&mut self, script: &Script, functions: &[&Function]) {
        let mut uses = FxHashMap::<&Name, usize>::default();
        for name in script.nodes().filter_map(Node::expression).filter_map(Expression::last_name) {
            *uses.entry(name).or_default() += 1;
        }
        let is_start = |function: &&&Function| {
            &*function.name == "init" || function.name.starts_with(char::is_uppercase)
        };
        for node in walk(functions.iter().filter(is_start).map(|function| Node::Function(function))) {
            if let Node::Expression(Expression { form: Form::Call { callee, .. }, .. }) = node
                && let Some(name) = callee.last_name().filter(|name| uses.get(name) == Some(&1))
            {
                self.used_at_start.insert(name.clone());
            }
        }
    }

    fn find_starters(&mut self, functions: &[&Function]) {
        let names = |function: &Function| -> FxHashSet<Name> {
            let all = walk([Node::Function(function)]).filter_map(Node::expression);
            all.filter_map(Expression::last_name).cloned().collect()
        };
        let mentions: Vec<_> =
            functions.iter().filter(|_| self.has_loop).map(|function| (function, names(function))).collect();
        for _ in 0..LONGEST_CHAIN {
            for (function, mentioned) in &mentions {
                if mentioned.iter().any(|own| starts_loop(own) || self.starters.contains(own)) {
                    self.starters.insert(function.name.clone());
                    self.starter_places.insert(function.span.start);
                }
            }
        }
    }
}

/// The body of a `while` that takes an amount off what it tests.
fn stepped_statements(statement: &Statement) -> &[Statement] {
    let Action::Loop { test: Some(test), body, .. } = &statement.action else { return &[] };
    let (Form::Binary(owed, Operator::Greater | Operator::AtLeast, _), Action::Block(body)) =
        (&test.form, &body.action)
    else {
        return &[];
    };
    let pays = |own: &Statement| {
        matches!(&own.action, Action::Evaluate(Expression { form: Form::Assign { target, operator: Some(Operator::Subtract), value, .. }, .. })
            if target.last_name() == owed.last_name() && !matches!(value.form, Form::Number(1.0, _)))
    };
    if body.iter().any(pays) { body } else { &[] }
}

/// `limit` and `add` for `speed.add(push).limit(3)`.
fn chained_methods(mut call: &Expression) -> Vec<Name> {
    let mut methods = Vec::new();
    while let Form::Call { callee, .. } = &call.form
        && let Form::Member(owner, method) = &callee.form
    {
        methods.push(method.clone());
        call = owner;
    }
    methods
}

/// `elapsed` of `x += speed * game.elapsed`.
fn timed_factors(assignment: &Expression) -> impl Iterator<Item = &Name> {
    let added = match &assignment.form {
        Form::Assign { operator: Some(Operator::Add | Operator::Subtract), value, .. } => {
            Some(Node::Expression(value))
        }
        _ => None,
    };
    let factors = walk(added).take(MOST_NODES).filter_map(|node| match &node.expression()?.form {
        Form::Binary(left, Operator::Multiply, right) => Some([left.last_name(), right.last_name()]),
        _ => None,
    });
    factors.flatten().flatten().filter(|name| {
        (&***name == "tick" || has_word(name, &["elapsed", "passed", "since", "timediff"]))
            && !has_word(name, &["frames", "total"])
    })
}

fn rounds_a_move(expression: &Expression) -> bool {
    let Form::Call { callee, arguments, .. } = &expression.form else { return false };
    let parts = || walk(arguments.iter().map(|own| Node::Expression(&own.value))).take(MOST_NODES);
    callee.last_name().is_some_and(|name| is_among(name, "round floor trunc parseInt"))
        && parts().filter_map(Node::expression).any(is_delta)
}

fn is_delta(part: &Expression) -> bool {
    part.last_name().is_some_and(|name| is_delta_name(name))
}

/// Whether it is `delta * 1000`.
fn scales_seconds(node: Node) -> bool {
    let Some(Expression { form: Form::Binary(left, Operator::Multiply, right), .. }) = node.expression()
    else {
        return false;
    };
    [[left, right], [right, left]]
        .iter()
        .any(|[delta, factor]| is_delta(delta) && matches!(factor.form, Form::Number(1000.0, _)))
}

pub fn is_this(expression: &Expression) -> bool {
    matches!(&expression.form, Form::Name(name) if &**name == "this")
}

fn is_about_keys(owner: &Expression) -> bool {
    let words = ["key", "input", "pressed", "held", "control"];
    owner.last_name().is_some_and(|name| has_word(name, &words))
}

/// `shots` for `shots.push(shot)`, and `ball` for `pen.arc(ball.position.x, …)`.
fn subject(statement: &Statement) -> Option<Name> {
    let (Action::Evaluate(value) | Action::Return(Some(value))) = &statement.action else { return None };
    // As in `isDue && shots.push(shot)`.
    let is_joined = matches!(value.form, Form::Binary(_, Operator::And, _));
    let calls = walk([Node::Expression(value)]).take(if is_joined { MOST_NODES } else { 1 });
    for call in calls.filter_map(Node::expression) {
        if let Form::Call { callee, .. } = &call.form
            && let Form::Member(list, method) = &callee.form
            && matches!(&**method, "push" | "unshift")
        {
            return list.last_name().cloned();
        }
    }
    let Form::Call { arguments, .. } = &value.form else { return None };
    let parts =
        walk(arguments.iter().take(3).map(|argument| Node::Expression(&argument.value))).take(MOST_NODES);
    parts.filter_map(Node::expression).find_map(|part| {
        let Form::Member(owner, axis) = &part.form else { return None };
        let owner = match &owner.form {
            _ if &**axis != "x" => return None,
            Form::Member(inner, name) if name.starts_with("pos") && !is_this(inner) => inner,
            Form::Index(list, _) => list,
            _ => owner,
        };
        owner.last_name().filter(|_| !is_this(owner)).cloned()
    })
}

/// Whether it reckons with a thousand, or keeps one as a time. A score or a timer's delay says nothing of a delta.
fn has_milliseconds(expression: &Expression) -> bool {
    let is_it = |part: &Expression| matches!(part.form, Form::Number(1000.0 | 0.001, _));
    let is_time =
        |name: &Name| has_word(name, &["time", "interval", "delay", "cooldown", "duration", "rate"]);
    match &expression.form {
        // `x += speed / delta` would be a leap in seconds.
        Form::Binary(left, Operator::Divide, right) if is_delta(right) => {
            !matches!(left.form, Form::Number(1.0, _) | Form::Binary(..))
        }
        Form::Binary(left, _, right) => is_it(left) || is_it(right),
        Form::Assign { target, operator, value, .. } => {
            is_it(value) && (operator.is_some() || target.last_name().is_some_and(is_time))
        }
        _ => false,
    }
}
