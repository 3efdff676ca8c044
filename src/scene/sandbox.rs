//! One lane, for a rule of the user's own. Nothing is known to be right here.

use super::kit::params::*;
use super::kit::{area, compare};
use super::{
    About, CUSTOM_LANE, Channel, Framing, Group, Key, LaneRun, Moment, Reading, Recipe, Scene, Stage,
};
use crate::param::{Kind, Param, Values};
use crate::sim::Track;
use crate::text::{Message, Unit, excerpt, msg};

const FIRST_RULE: &str =
    "double x = 0; // m\ndouble v = 0; // m/s\nvoid Update() {\n  v += 5 * dt;\n  x += v * dt;\n}\n";

static ABOUT: About = About {
    id: "sandbox",
    groups: &[
        Group { id: "main", params: &[FPS.or("10"), FPS2.or("60"), STEP.or("0.02")] },
        Group { id: "run", params: &[DURATION] },
        UNEVEN_FRAMES,
        GAME_CLOCK,
    ],
    scripted: &[
        Param { key: "watch", default: "x", kind: Kind::Name },
        PRESS,
        Param::times("left", "none"),
        Param::times("right", "0"),
        Param::times("up", "0"),
        Param::times("down", "none"),
    ],
    given: &[],
    presets: &[],
    lanes: &[CUSTOM_LANE],
    featured: 0,
    channels: &[Channel { name: "x", unit: Unit::None }],
    stage: Stage::Strip(72.0),
    timeline_per_lane: false,
    keys: &Key::ALL,
};

pub struct Sandbox;

impl Scene for Sandbox {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn recipe(&self, _lane: &str, _values: &Values) -> Recipe {
        Recipe::rule(FIRST_RULE.to_owned(), None)
    }

    fn framing(&self, values: &Values, lanes: &[LaneRun]) -> Framing {
        let mut framing = area::framing(values, &area::samples(lanes));
        framing.axes.value_title = msg!("axis-change", name = excerpt(&lanes[0].tracks[0].names[0]));
        framing
    }

    fn headings(&self, moment: Moment) -> [Message; 2] {
        [msg!("heading-variable", name = excerpt(&moment.main().names[0])), msg!("heading-change")]
    }

    fn reading(&self, moment: Moment, track: &Track) -> Reading {
        let value = track.value(moment.frame(track), 0);
        Reading {
            value: compare::position(moment, value),
            aside: compare::position(moment, value - track.value(0, 0)),
        }
    }

    fn measures(&self, end: Moment, track: &Track) -> Vec<(&'static str, f64)> {
        area::measures(end, track)
    }
}
