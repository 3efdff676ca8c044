//! `Time`: the game's clock, and the fixed steps that follow it.

use crate::script::machine::{Assumed, Machine};
use crate::script::syntax::Width;
use crate::script::value::Value;
use crate::text::msg;

/// Times this close are equal, so that a sum's rounding never moves a step to another frame.
pub const HAIR: f64 = 1e-9;

/// All in seconds.
pub struct Clock {
    pub step: f64,
    pub is_in_step: bool,
    pub time: f64,
    pub unscaled_time: f64,
    pub frames: i32,
    pub steps: i32,
    fixed_time: f64,
    delta: f64,
    unscaled_delta: f64,
    longest_delta: f64,
    scale: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            step: 0.02,
            is_in_step: false,
            time: 0.0,
            unscaled_time: 0.0,
            frames: 0,
            steps: 0,
            fixed_time: 0.0,
            // No frame has been timed when `Start` runs.
            delta: 0.02,
            unscaled_delta: 0.02,
            longest_delta: 1.0 / 3.0,
            scale: 1.0,
        }
    }
}

impl Clock {
    pub fn begin_frame(&mut self, length: f64) {
        self.delta = length.min(self.longest_delta) * self.scale;
        self.unscaled_delta = length;
        self.time += self.delta;
        self.unscaled_time += length;
        self.frames += 1;
    }

    /// Enters the next step, if one is due.
    pub fn begin_step(&mut self) -> bool {
        self.is_in_step = self.fixed_time + self.step <= self.time + HAIR;
        if self.is_in_step {
            self.fixed_time += self.step;
            self.steps += 1;
        }
        self.is_in_step
    }

    pub fn delta(&self) -> f32 {
        (if self.is_in_step { self.step } else { self.delta }) as f32
    }

    pub fn now(&self) -> f64 {
        if self.is_in_step { self.fixed_time } else { self.time }
    }

    pub fn get(&self, name: &str) -> Option<Value> {
        let (name, width) =
            name.strip_suffix("AsDouble").map_or((name, Width::Float), |name| (name, Width::Double));
        let fixed_unscaled_delta = if self.scale > 0.0 { self.step / self.scale } else { self.step };
        let seconds = match name {
            "deltaTime" | "smoothDeltaTime" => self.delta().into(),
            "fixedDeltaTime" => self.step,
            "time" | "timeSinceLevelLoad" => self.now(),
            "fixedTime" => self.fixed_time,
            "unscaledDeltaTime" if !self.is_in_step => self.unscaled_delta,
            "unscaledDeltaTime" | "fixedUnscaledDeltaTime" => fixed_unscaled_delta,
            "unscaledTime" | "fixedUnscaledTime" | "realtimeSinceStartup" => self.unscaled_time,
            "maximumDeltaTime" => self.longest_delta,
            "timeScale" => self.scale,
            "frameCount" | "renderedFrameCount" => return Some(Value::int(self.frames)),
            "inFixedTimeStep" => return Some(Value::Bool(self.is_in_step)),
            _ => return None,
        };
        Some(Value::number(seconds, width))
    }

    /// A new time scale acts from the next frame. An unknown value changes nothing.
    pub fn set(&mut self, machine: &mut Machine, name: &str, value: &Value) -> bool {
        let (slot, least, most) = match name {
            "timeScale" => (&mut self.scale, 0.0, 100.0),
            "fixedDeltaTime" => (&mut self.step, 1e-4, 10.0),
            "maximumDeltaTime" => (&mut self.longest_delta, 1e-4, 10.0),
            _ => return false,
        };
        if let Some(number) = machine.number(value).filter(|number| !number.is_nan()) {
            *slot = number.clamp(least, most);
        }
        true
    }
}

/// A cap is only a wish: a slow machine misses it, and vsync overrides it. So every rate is still tried.
pub fn note_frame_cap(machine: &mut Machine, name: &str) -> bool {
    if name == "targetFrameRate" {
        machine.assume("Application.targetFrameRate", Assumed::Other(msg!("check-unity-frame-cap")));
    }
    matches!(name, "targetFrameRate" | "vSyncCount")
}
