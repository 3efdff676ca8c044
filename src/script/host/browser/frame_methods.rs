//! Which of a fragment's methods the rest of its game would call in each frame, and with what. Names alone tell.

use super::stand_ins::{is_delta_name, is_ratio_name};
use super::survey::is_this;
use crate::script::host::delta::is_used_as_delta;
use crate::script::host::motion::integrates_speed;
use crate::script::syntax::{Action, Expression, Form, Function, Name, Operator, Script, Statement};
use crate::script::value::Value;
use crate::script::walk::{Node, walk};
use crate::script::words::{has_word, is_among, is_update};

pub const SETUP: [&str; 10] =
    ["ctor", "init", "Init", "initialize", "Initialize", "preload", "create", "setup", "reset", "start"];
const UPDATES: &str = "preUpdate onUpdate fixedUpdate tick Tick step Step act animate Animate loop Loop gameLoop mainLoop frame run Run";
const POLLS: &str = "processInput handleInput checkInput readInput checkKeys handleKeys";
const MOVES: &str = "move Move advance fall fly walk swim chase patrol";
const DRAWS: &str =
    "draw Draw render Render show Show display Display paint dibujar desenha desenhar mostrar";
/// Anywhere in a name, in English and a few other languages.
const STEP_WORDS: &[&str] =
    &["gravity", "gravidade", "gravedad", "movement", "movimento", "movimiento", "mover"];
/// After `update` or `move`, these tell of an event.
const EVENT_WORDS: &[&str] = &[
    "score", "live", "life", "health", "level", "point", "count", "text", "left", "right", "down", "turn",
    "back",
];

#[derive(Clone)]
pub enum Argument {
    Delta,
    /// The frame's length in sixtieths of a second.
    Ratio,
    Time,
    Frames,
    Given(Value),
}

pub fn is_of_frames(name: &str) -> bool {
    is_update(name) || [UPDATES, MOVES, DRAWS].iter().any(|names| is_among(name, names))
}

/// Whether it ends by giving a literal that has a frame's method, as `return { mesh, update }` does.
pub fn is_factory(function: &Function) -> bool {
    let Some(Action::Return(Some(result))) = function.body.last().map(|last| &last.action) else {
        return false;
    };
    let mut bindings = function.body.iter().flat_map(|own| Node::Statement(own).bindings());
    let made =
        bindings.find(|(name, _)| Some(*name) == result.last_name()).map_or(result, |(_, value)| value);
    matches!(&made.form, Form::New { members, .. } if members.iter().any(|(name, _)| is_of_frames(name)))
}

/// By its capital, or by a line such as `this.move = function () {…}`.
pub fn is_constructor(name: &str, function: &Function) -> bool {
    let gives_method = |own: &Statement| {
        let Action::Evaluate(Expression { form: Form::Assign { target, value, .. }, .. }) = &own.action
        else {
            return false;
        };
        matches!((&target.form, &value.form), (Form::Member(owner, name), Form::Lambda(_))
                if is_this(owner) && is_of_frames(name))
    };
    name.starts_with(char::is_uppercase) || (!SETUP.contains(&name) && function.body.iter().any(gives_method))
}

pub fn is_draw(name: &str) -> bool {
    is_among(name, DRAWS)
}

/// Whether it is the verb, or the verb and then another word, as `initGame` is.
pub fn begins_with(name: &str, verb: &str) -> bool {
    name.strip_prefix(verb).is_some_and(|rest| !rest.starts_with(char::is_lowercase))
}

/// The indices of those that belong in a frame, in their order there. With `is_alone`, the first is all there is.
pub fn choose(methods: &[(&Name, &Function)], is_alone: bool) -> Vec<usize> {
    let all = |test: &dyn Fn(&str, &Function) -> bool| -> Vec<usize> {
        (0..methods.len()).filter(|index| test(methods[*index].0, methods[*index].1)).collect()
    };
    let takes_delta = |own: &Function| own.parameters.iter().any(|own| is_delta_name(&own.name));
    let takes_context =
        |own: &Function| own.parameters.iter().all(|own| own.default.is_some() || is_context(&own.name));
    // `addAnimation(pictures, frameTime)` is given a setting.
    let sets_up = |name: &str| {
        ["build", "set", "add", "create", "init", "make", "load"].iter().any(|verb| begins_with(name, verb))
    };
    let mut chosen =
        all(&|name, own| is_update(name) || is_among(name, UPDATES) || (takes_delta(own) && !sets_up(name)));
    // Two ways at once would cancel out.
    let is_directed =
        |index: &usize| ["Left", "Right", "Up", "Down"].iter().any(|way| methods[*index].0.ends_with(way));
    let first_way = chosen.iter().copied().find(is_directed);
    chosen.retain(|index| !is_directed(index) || Some(*index) == first_way);
    // An observer's `update(event)` is no frame, and `animate` may only turn a sprite's pictures.
    let leaves_motion = |index: &usize| {
        let (name, own) = methods[*index];
        &**name == "animate" || own.parameters.first().is_some_and(|own| has_word(&own.name, &["event"]))
    };
    if chosen.iter().all(leaves_motion) {
        // One pasted function is what the user asks about, whatever its name.
        let is_asked = |name: &str| is_alone && chosen.is_empty() && !is_event(name) && !is_draw(name);
        let is_mover = |name: &str, own: &Function| {
            is_step(name) || (!is_event(name) && (integrates_speed(own) || only_takes_steps(own)))
        };
        let moves = all(&|name, own| is_asked(name) || (is_mover(name, own) && takes_context(own)));
        chosen.extend(moves);
    } else if !chosen.iter().any(|index| takes_delta(methods[*index].1)) {
        // A game that gives no delta calls such a method beside `update`.
        let moves = all(&|name, own| {
            (is_among(name, MOVES) && takes_context(own))
                || (!is_of_frames(name) && !is_event(name) && integrates_speed(own))
        });
        chosen.splice(..0, moves);
    }
    let polls_keys = |own: &Function| {
        let mut names =
            walk([Node::Function(own)]).filter_map(Node::expression).filter_map(Expression::last_name);
        names.any(|name| {
            is_among(name, "keyIsDown isDown") || (name.starts_with("is") && name.contains("Key"))
        })
    };
    let pollers = all(&|name, own| {
        !is_draw(name)
            && !SETUP.contains(&name)
            && !has_word(name, &["pressed", "released"])
            && (polls_keys(own) || (own.parameters.is_empty() && is_among(name, POLLS)))
    });
    let pollers: Vec<_> = pollers.into_iter().filter(|index| !chosen.contains(index)).collect();
    chosen.splice(..0, pollers);
    let mut draws = all(&|name, own| is_draw(name) && !takes_delta(own));
    if draws.is_empty() {
        let is_part = |name: &str| ["draw", "render"].iter().any(|verb| begins_with(name, verb));
        draws = all(&|name, own| is_part(name) && takes_context(own));
    }
    draws.retain(|index| !chosen.contains(index));
    [chosen, draws].concat()
}

/// Whether it calls a method of its own such as `walk`, and no other.
fn only_takes_steps(function: &Function) -> bool {
    let calls = walk([Node::Function(function)]).filter_map(|node| match &node.expression()?.form {
        Form::Call { callee, .. } => Some(&callee.form),
        _ => None,
    });
    let mut calls = calls.peekable();
    function.parameters.is_empty()
        && !is_draw(&function.name)
        && calls.peek().is_some()
        && calls.all(
            |callee| matches!(callee, Form::Member(owner, name) if is_this(owner) && is_among(name, MOVES)),
        )
}

fn is_event(name: &str) -> bool {
    SETUP.contains(&name) || has_word(name, &["key", "click", "mouse", "handle"]) || name.starts_with("on")
}

/// Such as `move`, `applyGravity` or `updateState`, but not `moveLeft` or `updateScore`.
pub fn is_step(name: &str) -> bool {
    let is_part = ["update", "move", "animate"].iter().any(|verb| name != *verb && begins_with(name, verb));
    let is_part = is_part
        || name.ends_with("Update")
        || name.ends_with("Logic")
        || (has_word(name, STEP_WORDS)
            && !has_word(name, &["set", "get", "stop", "start", "init", "able", "toggle", "remover"]));
    is_among(name, MOVES) || (is_part && !has_word(name, EVENT_WORDS) && !name.ends_with("Up"))
}

pub fn counts_frames(name: &str) -> bool {
    has_word(name, &["framenum", "framecount", "framescount", "gameframe"])
        || matches!(name, "frame" | "frames")
}

/// Whether a parameter is what a game passes to everything in a frame, and no direction or distance to go.
fn is_context(name: &str) -> bool {
    let words = [
        "ctx", "context", "canvas", "game", "player", "keys", "input", "camera", "cursor", "mouse", "world",
        "scene", "ball", "cnv",
    ];
    let is_crowd =
        name.ends_with('s') && !has_word(name, &["pos", "axis", "steps", "points", "pixels", "degrees"]);
    counts_frames(name) || has_word(name, &words) || is_crowd
}

pub fn argument_for(script: &Script, function: &Function, name: &Name) -> Argument {
    let has_it = |value: &Expression| {
        walk([Node::Expression(value)])
            .filter_map(Node::expression)
            .any(|part| part.last_name() == Some(name))
    };
    let is_added = || {
        walk([Node::Function(function)]).filter_map(Node::expression).any(|own| {
            matches!(&own.form, Form::Assign { operator: Some(Operator::Add | Operator::Subtract), value, .. } if has_it(value))
        })
    };
    // As in `wait = Math.max(0, wait - t)`, here or where it is passed on. A clock's time stands on the left.
    let is_taken_off = || {
        script.nodes().filter_map(Node::expression).any(|own| {
            matches!(&own.form, Form::Binary(_, Operator::Subtract, right) if matches!(&right.form, Form::Name(own) if own == name))
        })
    };
    let has_other = function.parameters.iter().any(|own| own.name != *name && is_delta_name(&own.name));
    let is_time =
        &**name == "t" || &**name == "ts" || has_word(name, &["time", "now", "elapsed", "second", "tick"]);
    // `act(step)` is given the time that has passed, and `move(step)` a distance.
    let is_time_step = &**name == "step" && (is_update(&function.name) || is_among(&function.name, UPDATES));
    let is_named_so = is_delta_name(name)
        || is_time_step
        || has_word(name, &["delta", "modifier", "progress", "passed", "since", "between"]);
    let drives_mixer = || {
        walk([Node::Function(function)]).filter_map(Node::expression).any(|own| {
            let Form::Call { callee, arguments, .. } = &own.form else { return false };
            matches!(&callee.form, Form::Member(owner, _) if owner.last_name().is_some_and(|own| has_word(own, &["mixer"])))
                && arguments.first().is_some_and(|first| has_it(&first.value))
        })
    };
    let is_used_so =
        || is_used_as_delta(function, name) || (is_time && (is_added() || is_taken_off() || drives_mixer()));
    if !is_ratio_name(name) && (is_named_so || (!has_other && is_used_so())) {
        Argument::Delta
    } else if is_ratio_name(name) || has_word(name, &["adjust", "correction"]) {
        Argument::Ratio
    } else if counts_frames(name) {
        Argument::Frames
    } else if is_time {
        Argument::Time
    } else {
        Argument::Given(Value::Unseen(name.clone()))
    }
}
