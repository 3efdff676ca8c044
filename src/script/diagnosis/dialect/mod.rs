//! What the diagnosis must know of each engine's and language's spelling. The rest of it knows none.

mod browser;
mod godot;
mod libgdx;
mod pygame;
mod unity;

use super::edit::{Edit, Editor, Remedy};
use super::outline::{Outline, end_name};
use crate::script::language::Language;
use crate::script::report::Engine;
use crate::script::syntax::{Expression, Form};
use crate::script::words::{has_word, is_delta_name};

/// Each with the edits that make it.
type Remedies = Vec<(Remedy, Vec<Edit>)>;

pub struct Dialect {
    /// The variables, members and methods that give the frame's length, beside the usual names.
    deltas: &'static [&'static str],
    /// Parts of the names, in lower case, of the methods that read it by themselves.
    pub delta_readers: &'static [&'static str],
    /// Whether a delta counts in milliseconds, and not in seconds.
    pub is_in_milliseconds: fn(&Editor, &Expression) -> bool,
    /// How the frame's length is written at the step with this index. `None` if it cannot be had there.
    pub frames: fn(&Editor, usize) -> Option<Frames>,
    /// Edits of the step with this index that only this engine needs. They are tried first.
    pub own_edits: fn(&Editor, usize) -> Remedies,
    /// What follows a whole number to make it real.
    pub real_suffix: &'static str,
    /// What stands before the bracket of a power of reals.
    pub power: &'static str,
    /// The callbacks of a frame and of a fixed step, if there are fixed steps.
    pub callbacks: Option<(&'static str, &'static str)>,
    /// The names of a fixed step's length and of the frame's, if a frame can ask for the first.
    pub fixed_delta: Option<(&'static str, &'static str)>,
    /// Whether it is true only in the frame of a press or a release, which a fixed step can miss.
    pub is_press: fn(&Expression) -> bool,
    /// Whether the engine shows each press to exactly one fixed step.
    pub keeps_presses: bool,
    /// The property that a method reads or writes without naming it.
    pub implied: fn(&str) -> Option<Implied>,
    /// What an engine's function or method does with its arguments.
    pub effect: fn(&str) -> Option<Effect>,
    /// Whether `target.method(…)` changes the target by some amount, and gives no new value in its place.
    pub builds_on_target: fn(&str) -> bool,
    /// Whether an engine calls it at the start, at the end or in every frame, so that no other file would.
    pub is_called_by_engine: fn(&str) -> bool,
    /// The method that starts a coroutine.
    pub coroutine_starter: Option<&'static str>,
}

/// The frame's length in sixtieths of a second.
pub struct Frames {
    /// A product that can follow `amount * `, such as `60 * dt`.
    pub text: String,
    /// What brings in a delta that the script does not have yet. Two steps that need the same get equal edits.
    pub support: Vec<Edit>,
}

pub enum Implied {
    Reads(&'static str),
    Writes(&'static str),
}

/// What a method does with its arguments.
#[derive(Clone, Copy)]
pub enum Effect {
    /// It moves or pushes by all of its numbers, or by its first vector.
    Adds,
    /// It moves by the argument with this index.
    AddsOne(usize),
    /// It moves by its last number.
    AddsLast,
    /// Its lone vector cannot be multiplied with `*`. This other method takes the vector and a factor.
    AddsVector(&'static str),
    /// It moves by its numbers, or by a lone vector that cannot be multiplied with `*`. The function writes that
    /// vector times a factor, from the script, the vector's text and the factor's.
    AddsScaled(fn(&Outline, &str, &str) -> String),
    /// It turns by three angles, or about an axis by an angle.
    Turns,
    /// It closes the share of a gap that its last argument gives.
    Blends,
    Multiplies,
}

/// What a dialect has unless it says otherwise.
const PLAIN: Dialect = Dialect {
    deltas: &[],
    delta_readers: &[],
    is_in_milliseconds: |_, _| false,
    frames: |_, _| None,
    own_edits: |_, _| Vec::new(),
    real_suffix: "",
    power: "pow",
    callbacks: None,
    fixed_delta: None,
    is_press: |_| false,
    keeps_presses: false,
    implied: |_| None,
    effect: |_| None,
    builds_on_target: |_| false,
    is_called_by_engine: is_named_like_a_callback,
    coroutine_starter: None,
};

/// The method by which a script steps its physics itself.
pub const WORLD_STEP: &str = "step";
/// Parts of names, in lower case.
pub const IMPULSE_WORDS: &[&str] = &["impulse", "velocitychange"];
pub const FORCE_WORDS: &[&str] = &["addforce", "addrelativeforce", "torque", "applyforce", "centralforce"];
pub const VELOCITY_WORDS: &[&str] = &["velocity", "simplemove", "moveandslide"];
pub const WAIT_WORDS: &[&str] = &["waitforseconds", "invoke", "timer", "settimeout"];

impl Dialect {
    pub fn of(engine: Engine, language: Language) -> &'static Self {
        match engine {
            Engine::Unity => &unity::UNITY,
            Engine::Libgdx => &libgdx::LIBGDX,
            Engine::Godot if language == Language::CFamily => &godot::GODOT_C_SHARP,
            Engine::Godot => &godot::GDSCRIPT,
            Engine::Pygame => &pygame::PYGAME,
            Engine::Js => &browser::BROWSER,
        }
    }

    pub fn is_delta_name(&self, name: &str) -> bool {
        is_delta_name(name) || self.deltas.contains(&name)
    }

    pub fn is_delta(&self, expression: &Expression) -> bool {
        match &expression.form {
            Form::Cast(_, inner) => self.is_delta(inner),
            _ => end_name(expression).is_some_and(|word| self.is_delta_name(word)),
        }
    }

    pub fn is_press(&self, expression: &Expression) -> bool {
        (self.is_press)(expression)
    }
}

fn is_named_like_a_callback(method: &str) -> bool {
    let words =
        ["update", "render", "draw", "stay", "drag", "over", "gui", "dispose", "destroy", "able", "tick"];
    method == "main" || (has_word(method, &words) && !has_word(method, &["gameover"]))
}

/// Whether an argument picks a mode, and is no amount.
pub fn is_mode(expression: &Expression) -> bool {
    let Form::Member(owner, _) = &expression.form else { return matches!(expression.form, Form::Bool(_)) };
    matches!(end_name(owner), Some("Space" | "ForceMode" | "ForceMode2D"))
}
