//! The jump's code, with whichever mistakes are switched on, and the jump as it should be.

use crate::param::{Values, choice};
use crate::run::LaneSpec;
use crate::scene::kit::integrate::Interval;
use crate::scene::kit::params::*;
use crate::sim::Formula;
use crate::text::{Unit, msg};
use std::rc::Rc;

choice!(pub LAUNCH = "launch": Launch { Formula = "formula", Guess = "guess", WrongSign = "wrong-sign" });
choice!(pub GROUNDED = "grounded": Grounded { Checked = "checked", Unchecked = "unchecked" });
choice!(pub LANDING = "landing": Landing { Stop = "stop", Always = "always", Falling = "falling" });

/// One true jump.
#[derive(Clone, Copy)]
pub struct Flight {
    pub launch: f64,
    gravity: f64,
}

impl Flight {
    pub fn of(values: &Values) -> Self {
        let gravity = values.number(GRAVITY);
        Self { launch: (2.0 * gravity * values.number(HEIGHT)).sqrt(), gravity }
    }

    pub fn airtime(self) -> f64 {
        2.0 * self.launch / self.gravity
    }

    fn at(self, t: f64) -> [f64; 2] {
        if t < self.airtime() {
            [t * (self.launch - self.gravity * t / 2.0), self.launch - self.gravity * t]
        } else {
            [0.0; 2]
        }
    }

    pub fn apex_by(self, t: f64) -> f64 {
        self.at(t.min(self.airtime() / 2.0))[0]
    }
}

/// A closed form cannot follow input, so it starts again at each press on the ground. These are the game times.
pub fn launches(values: &Values) -> Vec<f64> {
    let flight = Flight::of(values);
    let (mut launches, mut lands) = (vec![0.0], flight.airtime());
    for press in values.times(PRESS).iter().map(|press| press.to_f64() * values.number(TIMESCALE)) {
        if press >= lands * (1.0 - 1e-12) {
            launches.push(press);
            lands = press + flight.airtime();
        }
    }
    launches
}

fn solution(values: &Values) -> Formula {
    let (flight, launches) = (Flight::of(values), launches(values));
    Rc::new(move |t| flight.at(t - launches[launches.partition_point(|launch| *launch <= t).max(1) - 1]))
}

pub fn lane_spec(lane: &str, values: &Values) -> LaneSpec {
    if lane == EXACT.id {
        let launch = msg!("remark-launch", launch = Unit::MetrePerSecond.about(Flight::of(values).launch));
        let lines = ["v₀ = √(2·gravity·height)", "x = v₀·t − ½·gravity·t²"];
        return LaneSpec::exact(solution(values), &lines, vec![launch, msg!("remark-restarts")]);
    }
    let launch = match values.choice(LAUNCH) {
        Launch::Guess => "9",
        Launch::WrongSign => "sqrt(2 * -gravity * height)",
        Launch::Formula => "sqrt(2 * gravity * height)",
    };
    let grounded = if values.choice(GROUNDED) == Grounded::Checked { " && x <= 0" } else { "" };
    let jump = format!("if (pressed{grounded})\n  v = {launch};");
    let (reset, land) = match values.choice(LANDING) {
        Landing::Always => ("if (x <= 0) v = -2;\n", "if (x < 0) x = 0;"),
        Landing::Falling => ("if (x <= 0 && v < 0) v = -2;\n", "if (x < 0) x = 0;"),
        Landing::Stop => ("", "if (x <= 0) { x = 0; v = 0; }"),
    };
    let h = Interval::of(lane, values);
    let fly = h
        .integrate(values.choice(INTEGRATOR), &format!("v -= gravity {};", h.scaling), |_| "-gravity".into());
    // A press read in the fixed step could be lost, which is the next scene's subject and not this one's.
    let functions = if lane == FIXED.id {
        Interval::delta().function(&jump) + &h.function(&format!("{reset}{fly}\n{land}"))
    } else {
        h.function(&format!("{jump}\n{reset}{fly}\n{land}"))
    };
    LaneSpec::rule(
        format!("double x = 0; // m\ndouble v = {launch}; // m/s\n{functions}"),
        Some(solution(values)),
    )
}
