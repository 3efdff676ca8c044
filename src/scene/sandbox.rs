//! One lane, for a rule that the user brings in a link or a file. Nothing is known to be right here.

use super::kit::area;
use super::kit::params::*;
use super::{About, CUSTOM_LANE, Framing, Group, LaneRun, Moment, Recipe, Scene, Stage};
use crate::draw::Bars;
use crate::param::Values;
use crate::sim::Track;

const FIRST_RULE: &str =
    "double x = 0; // m\ndouble v = 0; // m/s\nvoid Update() {\n  v += 5 * dt;\n  x += v * dt;\n}\n";

static ABOUT: About = About {
    id: "sandbox",
    listed: false,
    groups: &[
        Group { id: "main", params: &[FPS.or("10"), FPS2.or("60"), STEP.or("0.02")] },
        Group { id: "run", params: &[DURATION, MAXDT, TIMESCALE] },
        UNEVEN_FRAMES,
    ],
    scripted: &[PRESS],
    given: &[],
    presets: &[],
    lanes: &[CUSTOM_LANE],
    featured: 0,
    channels: X_AND_V,
    stage: Stage::Strip(72.0),
    timeline_per_lane: false,
    keys: &[],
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
        let mut states = Vec::new();
        for moves in lanes.iter().flat_map(|lane| &lane.tracks).map(Track::moves) {
            let samples = (0..=moves.count()).rev().step_by(moves.count() / 1000 + 1);
            states.extend(samples.map(|update| [moves.value(update, 0), Bars::height(moves, update)]));
        }
        area::framing(values, &states)
    }

    fn measures(&self, end: Moment, track: &Track) -> Vec<(&'static str, f64)> {
        area::measures(end, track)
    }
}
