//! What can be told of a script without running it.

use crate::script::members::Members;
use crate::script::slots::Slots;
use crate::script::syntax::{Action, Class, Expression, Form, Name, Operator, Script, Statement};
use crate::script::walk::{Node, walk};
use crate::script::words::{has_word, is_among};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::rc::{Rc, Weak};

#[derive(Default)]
pub struct Survey {
    /// Of all classes, fields, methods, enums and their members. Most names in a script are none of these.
    pub declared: Slots<()>,
    /// The names and members that some statement assigns to.
    pub assigned: FxHashSet<Name>,
    /// The names and members that stand in some expression.
    pub mentioned: FxHashSet<Name>,
    /// The names that an `Update` works out anew. Such a field is public to be looked at, and not to be set.
    pub results: FxHashSet<Name>,
    /// The names that are a blend's whole share.
    pub shares: FxHashSet<Name>,
    /// The names that a place is tested for having passed, as in `x + width > edge`.
    pub edges: FxHashSet<Name>,
    /// The names below which a thing is destroyed, as in `x < edge`, and those that they are copied from.
    pub floors: FxHashSet<Name>,
    /// The first bytes of the conditions that end the game where they hold.
    pub endings: FxHashSet<usize>,
    /// Those of the conditions that ask for a key. Keys that are all held at once would undo each other.
    pub presses: FxHashSet<usize>,
    /// Those of the conditions whose branch starts the game over. Missing code then ends them after one frame.
    pub restarts: FxHashSet<usize>,
    /// By their first bytes, the conditions such as `childCount < 5`, each with the name of that number.
    pub tallies: FxHashMap<usize, Name>,
    /// Of each class that has been used, by its address. The class is held, so that no other gets that address.
    members: RefCell<FxHashMap<*const Class, KnownClass>>,
}

type KnownClass = (Rc<Class>, Rc<Members>);

thread_local! {
    /// A diagnosis runs one script hundreds of times.
    static LAST: RefCell<(Weak<Script>, Rc<Survey>)> = RefCell::default();
}

/// The functions that a branch calls as statements of their own.
fn commands(branch: &Statement) -> impl Iterator<Item = &Name> {
    let statements =
        if let Action::Block(body) = &branch.action { &body[..] } else { std::slice::from_ref(branch) };
    statements.iter().filter_map(|own| match &own.action {
        Action::Evaluate(Expression { form: Form::Call { callee, .. }, .. }) => callee.last_name(),
        _ => None,
    })
}

fn ends_game(branch: &Statement) -> bool {
    let words = ["clearinterval", "cancelanimationframe", "noloop", "gameover", "endgame"];
    commands(branch).any(|name| has_word(name, &words) || matches!(&**name, "exit" | "quit"))
}

fn asks_for_key(test: &Expression) -> bool {
    matches!(&test.form, Form::Binary(left, Operator::Equal, _) if left.last_name().is_some_and(|name| is_among(name, "key keyCode code")))
}

fn tally_in(test: &Expression) -> Option<&Name> {
    let Form::Binary(left, Operator::Less | Operator::AtMost, _) = &test.form else { return None };
    let name = if let Form::Call { callee, .. } = &left.form { callee.last_name() } else { left.last_name() };
    name.filter(|name| has_word(name, &["count", "length", "size"]))
}

fn floor_in<'a>(test: &'a Expression, branch: &Statement) -> Option<&'a Name> {
    let Form::Binary(left, Operator::Less | Operator::AtMost, floor) = &test.form else { return None };
    let destroys = || commands(branch).any(|name| has_word(name, &["destroy"]));
    floor.last_name().filter(|_| is_part(left) && !is_part(floor) && destroys())
}

/// `a` and `b` of `a = b`.
fn copy_in(expression: &Expression) -> Option<(&Name, &Name)> {
    let Form::Assign { target, operator: None, value, .. } = &expression.form else { return None };
    target.last_name().zip(value.last_name())
}

/// `a` of `a = b * c`, where `a` has no part in its own value.
fn result_of(expression: &Expression) -> Option<&Name> {
    let Form::Assign { target, operator: None, value, .. } = &expression.form else { return None };
    let Form::Name(name) = &target.form else { return None };
    let mut parts = walk([Node::Expression(value)]).take(64).filter_map(Node::expression);
    let is_worked_out = matches!(value.form, Form::Binary(..) | Form::Call { .. } | Form::New { .. });
    (is_worked_out && parts.all(|part| part.last_name() != Some(name))).then_some(name)
}

/// `a` of `a + b - c`.
fn first_term(mut sum: &Expression) -> &Expression {
    while let Form::Binary(left, Operator::Add | Operator::Subtract, _) = &sum.form {
        sum = left;
    }
    sum
}

/// Whether it is where a thing is, or one of its sides.
fn is_part(expression: &Expression) -> bool {
    expression.last_name().is_some_and(|name| is_among(name, "x y left right top bottom centerx centery"))
}

fn is_place(expression: &Expression) -> bool {
    let is_coordinate =
        |name: &Name| (name.ends_with("_x") || name.ends_with("_y")) && !has_word(name, &["vel", "speed"]);
    is_part(expression) || expression.last_name().is_some_and(is_coordinate)
}

impl Survey {
    pub fn of(script: &Rc<Script>) -> Rc<Self> {
        LAST.with_borrow_mut(|(last, survey)| {
            if last.as_ptr() != Rc::as_ptr(script) {
                (*last, *survey) = (Rc::downgrade(script), Rc::new(Self::new(script)));
            }
            survey.clone()
        })
    }

    pub fn members(&self, class: &Rc<Class>, find: impl FnOnce() -> Members) -> Rc<Members> {
        let mut known = self.members.borrow_mut();
        known.entry(Rc::as_ptr(class)).or_insert_with(|| (class.clone(), find().into())).1.clone()
    }

    fn new(script: &Script) -> Self {
        let (mut survey, mut restarts) = (Self::default(), Vec::new());
        for listed in &script.enums {
            survey.declare(listed.members.iter().map(|(name, _)| name).chain([&listed.name]));
        }
        for node in script.nodes() {
            match node {
                Node::Class(class) => {
                    let fields = class.fields.iter().map(|field| &field.name);
                    let members = fields.chain(class.methods.iter().map(|method| &method.name));
                    survey.declare(members.chain([&class.name]));
                }
                Node::Expression(expression) => survey.expression(expression),
                Node::Statement(Statement { action: Action::If(test, then, _), .. }) => {
                    survey.endings.extend(ends_game(then).then_some(test.span.start));
                    let words = ["restart", "reset", "respawn", "reload", "gameover", "loadscene"];
                    restarts.extend(
                        commands(then)
                            .filter(|name| has_word(name, &words))
                            .map(|name| (name, test.span.start)),
                    );
                    survey.floors.extend(floor_in(test, then).cloned());
                    survey.presses.extend(asks_for_key(test).then_some(test.span.start));
                    survey.tallies.extend(tally_in(test).map(|name| (test.span.start, name.clone())));
                }
                Node::Function(own) if &*own.name == "Update" => {
                    survey
                        .results
                        .extend(walk([node]).filter_map(Node::expression).filter_map(result_of).cloned());
                }
                Node::Function(_) | Node::Statement(_) => {}
            }
        }
        if !survey.floors.is_empty() {
            for (copy, source) in script.nodes().filter_map(Node::expression).filter_map(copy_in) {
                if survey.floors.contains(copy) {
                    survey.floors.insert(source.clone());
                }
            }
        }
        let is_missing = |(name, _): &(&Name, usize)| survey.declared.index_of(name).is_none();
        survey.restarts = restarts.into_iter().filter(is_missing).map(|(_, start)| start).collect();
        survey
    }

    fn declare<'a>(&mut self, names: impl Iterator<Item = &'a Name>) {
        names.for_each(|name| self.declared.push(name.clone(), ()));
    }

    fn expression(&mut self, expression: &Expression) {
        match &expression.form {
            Form::Name(name) | Form::Member(_, name) => _ = self.mentioned.insert(name.clone()),
            // A field that is only ever cleared is set by another file.
            Form::Assign { value, .. } if matches!(value.form, Form::Null) => {}
            Form::Assign { target, .. } => self.target(target),
            Form::Binary(left, Operator::Greater | Operator::AtLeast, right)
                if is_place(first_term(left)) =>
            {
                let edge = first_term(right);
                self.edges.extend(edge.last_name().filter(|_| !is_part(edge)).cloned());
            }
            Form::Call { callee, arguments, .. } => {
                if callee.last_name().is_some_and(|name| has_word(name, &["lerp", "interpolate"])) {
                    self.shares.extend(arguments.last().and_then(|share| share.value.last_name()).cloned());
                }
                for argument in arguments.iter().filter(|argument| argument.is_reference) {
                    self.target(&argument.value);
                }
            }
            _ => {}
        }
    }

    fn target(&mut self, target: &Expression) {
        if let Form::Name(name) | Form::Member(_, name) = &target.form {
            self.assigned.insert(name.clone());
        }
        if let Form::New { items, .. } = &target.form {
            for item in items {
                self.target(item);
            }
        }
        if let Form::Member(inner, part) = &target.form
            && part.len() == 1
        {
            self.target(inner);
        }
    }
}
