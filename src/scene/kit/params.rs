//! The keys and lanes that scenes have in common. A scene gives a key its own default with `or`.

use crate::draw::Look;
use crate::param::{Kind, Param, Range, Stops};
use crate::scene::{Channel, Group, Lane, engine};
use crate::text::Unit;

macro_rules! frame_rates {
    () => {
        "1 2 3 4 5 6 8 10 12 15 20 24 25 30 40 50 60 75 90 100 120 144 165 200 240 360 500 1000"
    };
}

const RATE: Range = Range::new(1.0, 1000.0, Unit::Fps, Stops::Listed(frame_rates!()));
const STEPS: Stops = Stops::Listed(
    "0.001 0.002 0.004 0.005 1/120 0.01 1/64 1/60 0.02 0.025 1/30 0.04 0.05 0.0625 0.08 0.1 0.125 0.2 0.25 0.4 0.5",
);
const DURATIONS: Stops = Stops::Listed("0.25 0.5 0.75 1 1.5 2 2.5 3 4 5 6 8 10 15 20 30 60 120 300 600");
const HITCHES: Stops = Stops::Listed("0 0.05 0.1 0.15 0.2 0.25 0.3 0.4 0.5 0.6 0.75 1 1.5 2 3 5");
const CLAMPS: Stops = Stops::Listed("0 0.01 1/60 0.02 0.025 1/30 0.05 0.075 0.1 0.15 0.2 0.25 1/3 0.5 1");
const GRAVITIES: Stops = Stops::Listed("1 1.62 2 3.71 5 6 8 9.81 10 12 15 18 20 25 30 40 50");
const SCALES: Stops = Stops::Listed("0 0.1 0.25 0.5 0.75 1 1.5 2 3 5 10");
/// The latest that anything can happen: the end of the longest run of any scene.
pub const LATEST_SECOND: f64 = 172_800.0;

pub const FPS: Param = Param::number("fps", "4", RATE);
pub const FPS2: Param = Param::number(
    "fps2",
    "30",
    Range { stops: Stops::Listed(concat!("0 ", frame_rates!())), ..RATE }.zero_is_off(),
);
pub const TUNED: Param = Param::number("tuned", "30", RATE);
pub const STEP: Param = Param::number("step", "0.1", Range::new(0.001, 0.5, Unit::Second, STEPS));
pub const DURATION: Param =
    Param::number("duration", "2", Range::new(0.0, 600.0, Unit::Second, DURATIONS).above_min());
pub const JITTER: Param = Param::number(
    "jitter",
    "0",
    Range::new(0.0, 0.9, Unit::None, Stops::Even { from: 0, to: 18, per: 20 }).zero_is_off(),
);
pub const SEED: Param = Param::number(
    "seed",
    "1",
    Range::new(0.0, u32::MAX as f64, Unit::None, Stops::Even { from: 1, to: 20, per: 1 }).whole(),
);
pub const HITCH: Param =
    Param::number("hitch", "0", Range::new(0.0, 60.0, Unit::Second, HITCHES).zero_is_off());
pub const HITCH_AT: Param = Param::number(
    "hitchat",
    "0.5",
    Range::new(0.0, LATEST_SECOND, Unit::Second, Stops::Even { from: 0, to: 60, per: 20 }),
);
pub const MAXDT: Param =
    Param::number("maxdt", "0", Range::new(0.0, 10.0, Unit::Second, CLAMPS).zero_is_off());
pub const TIMESCALE: Param = Param::number("timescale", "1", Range::new(0.0, 10.0, Unit::Times, SCALES));
pub const HEIGHT: Param = Param::number(
    "height",
    "2.5",
    Range::new(0.0, 1000.0, Unit::Metre, Stops::Even { from: 1, to: 24, per: 4 }).above_min(),
);
pub const GRAVITY: Param =
    Param::number("gravity", "20", Range::new(0.0, 1000.0, Unit::MetrePerSecond2, GRAVITIES).above_min());
pub const PRESS: Param = Param::times("press", "none");
pub const ENGINE: Param = Param::choice("engine", &engine::IDS);
pub const STEP_CAP: Param = Param::number(
    "stepcap",
    "0",
    Range::new(0.0, 1000.0, Unit::None, Stops::Even { from: 0, to: 16, per: 1 }).whole().zero_is_off(),
);
pub const FRAMES: Param = Param { key: "frames", default: "none", kind: Kind::Frames };
pub const INTEGRATOR: Param = Param::choice("integrator", &["semi-implicit", "explicit", "average", "rk4"]);
pub const DAMPING: Param = Param::choice("damping", &["linear", "implicit", "exp"]);

/// Any link may have these. A scene with no use for one checks its value and passes over it.
pub const EVERY_SCENES_KEYS: &[Param] = &[TUNED, INTEGRATOR, DAMPING];

pub const UNEVEN_FRAMES: Group = Group { id: "frames", params: &[JITTER, SEED, HITCH, HITCH_AT] };
pub const GAME_CLOCK: Group = Group { id: "clock", params: &[ENGINE, MAXDT, STEP_CAP, TIMESCALE] };

pub const PER_FRAME: Lane = Lane { id: "per-frame", look: Look::Triangle };
pub const DELTA: Lane = Lane { id: "delta", look: Look::Circle };
pub const FIXED: Lane = Lane { id: "fixed", look: Look::Square };
pub const EXACT: Lane = Lane { id: "exact", look: Look::Diamond };

pub const X_AND_V: &[Channel] =
    &[Channel { name: "x", unit: Unit::Metre }, Channel { name: "v", unit: Unit::MetrePerSecond }];

/// The key `drag`, whose slider goes up to `most` in steps of 1/`per`.
pub const fn drag(default: &'static str, most: i32, per: i32) -> Param {
    Param::number(
        "drag",
        default,
        Range::new(0.0, 200.0, Unit::PerSecond, Stops::Even { from: 0, to: most * per, per }),
    )
}
