//! One body under acceleration and linear drag: the lines that step it, and its closed form.

use super::params::{Damping, FIXED, Integrator, PER_FRAME, TUNED};
use crate::param::Values;
use crate::run::Engine;

/// How a lane's code says "for the length of one update".
pub struct Interval {
    /// Follows a rate: `* dt`, or `/ 30`.
    pub scaling: String,
    pub callback: &'static str,
}

impl Interval {
    pub fn of(lane: &str, values: &Values) -> Self {
        if lane == PER_FRAME.id {
            let rate = values.ratio(TUNED).decimal().filter(|digits| digits.len() <= 6);
            Self { scaling: format!("/ {}", rate.as_deref().unwrap_or("tuned")), callback: "Update" }
        } else if lane == FIXED.id {
            Self::step(Engine::of(values))
        } else {
            Self::delta()
        }
    }

    pub fn delta() -> Self {
        Self { scaling: "* dt".into(), callback: "Update" }
    }

    pub fn step(engine: &Engine) -> Self {
        Self { scaling: format!("* {}", engine.step_name()), callback: "FixedUpdate" }
    }

    pub fn function(&self, body: &str) -> String {
        let lines: String = body.lines().flat_map(|line| ["  ", line, "\n"]).collect();
        format!("void {}() {{\n{lines}}}\n", self.callback)
    }

    /// The line that applies `drag` to `v`.
    pub fn damping(&self, formula: Damping) -> String {
        let h = &self.scaling;
        match formula {
            Damping::Implicit => format!("v /= 1 + drag {h};"),
            Damping::Exp => format!("v *= exp(-drag {h});"),
            Damping::Linear => format!("v *= max(0, 1 - drag {h});"),
        }
    }

    /// Moves `x` and `v` on by one update. `accelerate` changes `v`; `acceleration` is its rate at a velocity.
    pub fn integrate(
        &self,
        integrator: Integrator,
        accelerate: &str,
        acceleration: impl Fn(&str) -> String,
    ) -> String {
        let h = &self.scaling;
        match integrator {
            Integrator::Explicit => format!("x += v {h};\n{accelerate}"),
            Integrator::Average => format!("double old = v;\n{accelerate}\nx += (old + v) / 2 {h};"),
            Integrator::Rk4 => {
                let [a, b, c, d] = ["v", "v2", "v3", "v4"].map(acceleration);
                format!(
                    "double a = {a};\ndouble v2 = v + a {h} / 2;\ndouble b = {b};\ndouble v3 = v + b {h} / 2;\n\
                     double c = {c};\ndouble v4 = v + c {h};\ndouble d = {d};\n\
                     x += (v+2*v2+2*v3+v4) / 6 {h};\nv += (a+2*b+2*c+d) / 6 {h};"
                )
            }
            Integrator::SemiImplicit => format!("{accelerate}\nx += v {h};"),
        }
    }
}

/// Position and velocity at `t` for dv/dt = `accel` − `drag`·v, from x = 0.
///
/// The textbook form divides by the drag and cancels badly as that goes to 0. This one is
/// x = v₀·t·φ₁ + a·t²·φ₂, with φ₁ = (1 − e⁻ᶻ)/z, φ₂ = (1 − φ₁)/z and z = drag·t.
pub fn closed_form(v0: f64, accel: f64, drag: f64, t: f64) -> [f64; 2] {
    let z = drag * t;
    let (phi1, phi2) = if z < 0.1 {
        // φ₂ = 1/2! − z/3! + z²/4! − …
        let phi2 = (3..=13).rev().fold(1.0, |rest, n| 1.0 - z * rest / f64::from(n)) / 2.0;
        (1.0 - z * phi2, phi2)
    } else {
        let phi1 = -libm::expm1(-z) / z;
        (phi1, (1.0 - phi1) / z)
    };
    [v0 * t * phi1 + accel * t * t * phi2, v0 * libm::exp(-z) + accel * t * phi1]
}
