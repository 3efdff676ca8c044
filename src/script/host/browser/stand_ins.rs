//! What another file would have given, told by its name: a place, the canvas's size, a delta, a sketch or a scene.

use super::frame_methods::counts_frames;
use super::vectors::new_unseen_vector;
use super::{Browser, Role, known, phaser, whole};
use crate::script::machine::Machine;
use crate::script::value::Value;
use crate::script::words::{self, has_word, is_among, join, last_word};

/// In shares of the canvas. Things of 100 px there touch neither each other nor the script's own thing.
const PLACES: [[f64; 2]; 7] =
    [[0.65, 0.5], [0.45, 0.7], [0.1, 0.5], [0.8, 0.2], [0.45, 0.1], [0.8, 0.7], [0.25, 0.7]];
const PIXELS_A_SECOND: f64 = 100.0;
/// A thing with one of these in its name has an `x`, but is nowhere.
const NO_PLACES: &[&str] = &[
    "speed",
    "vel",
    "acc",
    "dir",
    "force",
    "gravity",
    "scale",
    "size",
    "frame",
    "step",
    "delta",
    "move",
    "offset",
    "rot",
    "axis",
    "input",
    "stick",
    "vec",
    "friction",
    "dimension",
    "normal",
    "thrust",
    "wind",
];

pub fn is_delta_name(name: &str) -> bool {
    words::is_delta_name(name)
        || is_among(
            name,
            "du clockTick physicsElapsed timeStep TimeStep timestep time_step frameTime FrameTime frametime frame_time \
             elapsedFrameTime timeSinceLastFrame timeDif timeDiff",
        )
}

/// Whether it is the frame's length in sixtieths of a second.
pub fn is_ratio_name(name: &str) -> bool {
    has_word(
        name,
        &["fpsadjust", "fpscorrection", "fpsratio", "fpsfactor", "frameratio", "fpsscale", "framespassed"],
    )
}

/// 0 for a name such as `gameWidth`, and 1 for `CANVAS_HEIGHT`.
pub fn canvas_side(name: &str) -> Option<usize> {
    if let Some(side) = ["WIDTH", "HEIGHT"].iter().position(|side| *side == name) {
        return Some(side);
    }
    let ends_with = |side: &str| {
        name.len() > side.len()
            && name.as_bytes()[name.len() - side.len()..].eq_ignore_ascii_case(side.as_bytes())
    };
    let is_square = || ["canvasSize", "screenSize"].contains(&name).then_some(0);
    let side = ["width", "height"].into_iter().position(ends_with).or_else(is_square)?;
    has_word(name, &["game", "canvas", "screen", "world", "stage", "board"]).then_some(side)
}

fn is_named_like_a_place(name: &str) -> bool {
    name.len() > 3 && name.starts_with(char::is_lowercase) && !has_word(name, NO_PLACES)
}

impl Browser {
    /// For a parameter that nothing here gives a value.
    pub(super) fn assume_library_object(&self, machine: &mut Machine, name: &str) -> Option<Value> {
        match name {
            "p" | "p5" | "sketch" if machine.mentions("createVector") || machine.mentions("fill") => {
                Some(Value::Object(Role::Sketch.make(machine, name)))
            }
            _ if is_ratio_name(name) => Some(known(60.0 * machine.frame_length)),
            "scene" if self.plan().is_phaser => Some(self.assume_scene(machine)),
            "cursors" | "cursorKeys" if self.plan().is_phaser => Some(phaser::cursor_keys(machine)),
            _ => None,
        }
    }

    /// Where another file would put a thing: well within the canvas, so that no edge holds it.
    pub(super) fn assume_place(&self, machine: &mut Machine, name: &str) -> Option<Value> {
        let [x, y] = self.canvas_size().map(|size| size / 4.0);
        Some(match name {
            "x" => known(machine.assume_number(name, x)),
            "y" => known(machine.assume_number(name, y)),
            "position" | "pos" => {
                let [x, y] =
                    [("x", x), ("y", y)].map(|(axis, usual)| machine.assume_number(&join(name, axis), usual));
                new_unseen_vector(machine, [x, y, 0.0])
            }
            // `heroX`, but not `speedX`. A goal lies some way off.
            _ if name.ends_with(['X', 'Y']) && is_named_like_a_place(name) => {
                let factor = if has_word(name, &["target", "dest", "goal"]) { 3.0 } else { 1.0 };
                known(machine.assume_number(name, factor * if name.ends_with('X') { x } else { y }))
            }
            _ => whole(machine.assume_number(name, self.canvas_size()[canvas_side(name)?])),
        })
    }

    /// For such as `player.x`. Each thing has a place of its own, as things in one place would collide at once.
    pub(super) fn usual_place(&self, machine: &Machine, path: &str) -> Option<f64> {
        let (owner, axis) = path.rsplit_once('.')?;
        let axis = ["x", "y"].iter().position(|own| *own == axis)?;
        let part = last_word(owner);
        if part.len() < 3 || has_word(part, NO_PLACES) || machine.mentions("z") || machine.mentions("THREE") {
            return None;
        }
        Some(PLACES[machine.roster.rank(owner) % PLACES.len()][axis] * self.canvas_size()[axis])
    }

    /// For such as `Game.world.width` or `getWindowHeight()`.
    pub(super) fn usual_side(&self, path: &str) -> Option<f64> {
        let end = &path[path.rmatch_indices('.').nth(1).map_or(0, |(dot, _)| dot)..];
        let side = ["width", "height"].iter().position(|side| has_word(last_word(end), &[side]))?;
        has_word(end, &["window", "world", "stage", "scene", "canvas", "screen"])
            .then(|| self.canvas_size()[side])
    }

    /// A few pixels a second would be lost where the script rounds.
    pub(super) fn usual_speed(&self, path: &str) -> Option<f64> {
        let plan = self.plan.borrow();
        (plan.rounds_its_moves && !plan.counts_milliseconds && has_word(last_word(path), &["speed"]))
            .then_some(PIXELS_A_SECOND)
    }

    pub(super) fn unseen_delta(&self) -> Value {
        known(self.clock.delta.get() * if self.plan.borrow().counts_milliseconds { 1000.0 } else { 1.0 })
    }

    pub(super) fn frames_so_far(&self) -> Value {
        whole((self.clock.seconds() / self.clock.delta.get().max(1e-3)).round())
    }

    /// Such as `getDeltaTime()` or `dt()`.
    pub(super) fn call_for_time(&self, method: &str, arguments: &[Value]) -> Option<Value> {
        self.unseen_time(method.strip_prefix("get").unwrap_or(method)).filter(|_| arguments.is_empty())
    }

    /// A delta or a count of frames that another file keeps. A constant in its place would pass for a fault.
    pub(super) fn unseen_time(&self, name: &str) -> Option<Value> {
        if name.len() > "frames".len() && counts_frames(name) && !self.plan().assigned.contains(name) {
            return Some(self.frames_so_far());
        }
        (is_delta_name(name) || self.plan.borrow().timed_factors.contains(name)).then(|| self.unseen_delta())
    }
}
