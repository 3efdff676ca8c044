//! What the diagnosis must know of each engine's and language's spelling. The rest of it knows none.

use super::outline::{has_word, last_word};
use crate::script::report::Engine;
use crate::script::syntax::{Expression, Form, Function};

pub struct Dialect {
    /// The frame's length, where no parameter has it.
    delta: &'static str,
    /// What stands before the bracket of a power of floats.
    pub power: &'static str,
    /// The callbacks of a frame and of a fixed step, if there are fixed steps.
    pub callbacks: Option<(&'static str, &'static str)>,
    /// Whether a vector can be multiplied with `*`.
    pub has_vector_operators: bool,
    /// The method that starts a coroutine.
    pub coroutine_starter: Option<&'static str>,
}

const UNITY: Dialect = Dialect {
    delta: "Time.deltaTime",
    power: "Mathf.Pow",
    callbacks: Some(("Update", "FixedUpdate")),
    has_vector_operators: true,
    coroutine_starter: Some("StartCoroutine"),
};
const LIBGDX: Dialect = Dialect {
    delta: "Gdx.graphics.getDeltaTime()",
    power: "(float) Math.pow",
    callbacks: None,
    has_vector_operators: false,
    coroutine_starter: None,
};

pub const FIXED_DELTA: &str = "fixedDeltaTime";
/// The method by which a script steps its physics itself.
pub const WORLD_STEP: &str = "step";
pub const FRAME_DELTA: &str = "deltaTime";
/// Parts of names, in lower case.
pub const IMPULSE_WORDS: &[&str] = &["impulse", "velocitychange"];
pub const FORCE_WORDS: &[&str] = &["addforce", "addrelativeforce", "torque", "applyforce"];
pub const VELOCITY_WORDS: &[&str] = &["velocity", "simplemove"];
pub const WAIT_WORDS: &[&str] = &["waitforseconds", "invoke"];

impl Dialect {
    pub fn of(engine: Engine) -> &'static Self {
        match engine {
            Engine::Unity => &UNITY,
            Engine::Libgdx => &LIBGDX,
        }
    }

    /// How the frame's length is written in a method.
    pub fn delta<'a>(&self, function: Option<&'a Function>) -> &'a str {
        let mut parameters = function.iter().flat_map(|function| &function.parameters);
        let own = parameters.find(|own| &*own.kind.name == "float" && is_delta_name(&own.name));
        own.map_or(self.delta, |parameter| &parameter.name)
    }
}

/// Whether an engine calls it at the start, at the end or in every frame, so that no other file would.
pub fn is_called_by_engine(method: &str) -> bool {
    let words =
        ["update", "render", "draw", "stay", "drag", "over", "gui", "dispose", "destroy", "able", "tick"];
    let names = ["Awake", "Start", "Reset", "OnValidate", "create", "show", "hide", "resize", "act", "main"];
    names.contains(&method) || (has_word(method, &words) && !has_word(method, &["gameover"]))
}

fn is_delta_name(name: &str) -> bool {
    matches!(name, "dt" | "delta" | "deltaTime" | "deltatime")
}

pub fn is_delta(expression: &Expression) -> bool {
    match &expression.form {
        Form::Name(name) => is_delta_name(name),
        Form::Member(_, name) => {
            matches!(&**name, FRAME_DELTA | FIXED_DELTA | "smoothDeltaTime" | "unscaledDeltaTime")
        }
        Form::Call { .. } => matches!(last_word(expression), Some("getDeltaTime" | "getRawDeltaTime")),
        _ => false,
    }
}

/// Whether it is true only in the frame of a press or a release.
pub fn is_press(expression: &Expression) -> bool {
    let word = last_word(expression).unwrap_or_default();
    match expression.form {
        Form::Call { .. } => {
            let edge = word.strip_suffix("Down").or(word.strip_suffix("Up"));
            matches!(edge, Some("GetKey" | "GetButton" | "GetMouseButton"))
                || (word.starts_with("Was") && word.ends_with("ThisFrame"))
        }
        Form::Member(..) => {
            matches!(word, "anyKeyDown" | "triggered" | "wasPressedThisFrame" | "wasReleasedThisFrame")
        }
        _ => false,
    }
}

/// What a method does with its arguments.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// It moves or pushes by all of its numbers, or by its first vector.
    Adds,
    /// It moves by the argument with this index.
    AddsOne(usize),
    /// It moves by its last number.
    AddsLast,
    /// It closes the share of a gap that its last argument gives.
    Blends,
    Multiplies,
}

pub fn effect(method: &str) -> Option<Effect> {
    Some(match method {
        "Translate" | "Rotate" | "Move" | "AddForce" | "AddRelativeForce" | "AddTorque"
        | "AddRelativeTorque" | "AddForceX" | "AddForceY" | "Euler" | "add" | "sub" | "translate"
        | "translateX" | "translateY" | "moveBy" | "rotateBy" | "scaleBy" | "scale" => Effect::Adds,
        "AddForceAtPosition" | "AngleAxis" | "applyForce" | "applyForceToCenter" => Effect::AddsOne(0),
        "MoveTowards" | "MoveTowardsAngle" | "RotateTowards" | "RotateAround" => Effect::AddsOne(2),
        "rotate" | "rotateDeg" | "rotateRad" | "mulAdd" => Effect::AddsLast,
        "Lerp" | "Slerp" | "LerpAngle" | "LerpUnclamped" | "lerp" | "slerp" | "lerpAngleDeg" => {
            Effect::Blends
        }
        "scl" => Effect::Multiplies,
        _ => return None,
    })
}

/// Whether `target.method(…)` changes the target by some amount. Java's methods do; C#'s statics give a new value.
pub fn builds_on_target(method: &str) -> bool {
    let changes = ["Translate", "Rotate", "RotateAround", "Move"].contains(&method);
    changes
        || method.starts_with("Add")
        || (method.starts_with(char::is_lowercase) && effect(method).is_some())
}

/// Whether an argument picks a mode, and is no amount.
pub fn is_mode(expression: &Expression) -> bool {
    let Form::Member(owner, _) = &expression.form else { return matches!(expression.form, Form::Bool(_)) };
    matches!(last_word(owner), Some("Space" | "ForceMode" | "ForceMode2D"))
}
