//! A jump at a ledge, with the launch speed that should just reach it, and the usual mistakes.

mod picture;
mod rules;
mod verdict;

use super::kit::params::*;
use super::kit::{area, compare};
use super::{About, Framing, Group, Key, LaneRun, Moment, Outcome, Preset, Reading, Recipe, Scene, Stage};
use crate::draw::{Canvas, Plot, Scale, decimals_of};
use crate::param::{Param, Values};
use crate::sim::Track;
use crate::text::{Message, Unit, msg};
use emath::Rect;
use rules::Flight;

const LAUNCH: Param = Param::choice("launch", &["formula", "guess", "wrong-sign"]);
const GROUNDED: Param = Param::choice("grounded", &["checked", "unchecked"]);
const LANDING: Param = Param::choice("landing", &["stop", "always", "falling"]);

/// How far below the ledge a jump still catches it, as a share of the height.
const TOLERANCE: f64 = 0.02;

static ABOUT: About = About {
    id: "jump",
    groups: &[
        Group { id: "main", params: &[FPS.or("15"), STEP.or("0.04"), HEIGHT] },
        Group { id: "mistakes", params: &[LAUNCH, GROUNDED, LANDING] },
        Group { id: "motion", params: &[GRAVITY, INTEGRATOR] },
        Group { id: "machines", params: &[FPS2, TUNED, DURATION] },
        UNEVEN_FRAMES,
        GAME_CLOCK,
    ],
    scripted: &[PRESS],
    given: &["height", "gravity", "tuned"],
    presets: &[
        Preset { id: "hero", link: "" },
        Preset { id: "child", link: "height=1&gravity=18&duration=1.5" },
        Preset { id: "kangaroo", link: "height=4&gravity=8&duration=4" },
        Preset { id: "average", link: "integrator=average" },
        Preset { id: "guess", link: "launch=guess" },
        Preset { id: "air-jump", link: "grounded=unchecked&press=0.3&duration=2.5" },
        Preset { id: "erased", link: "landing=always&press=0.5,1.2" },
        Preset { id: "wrong-sign", link: "launch=wrong-sign" },
    ],
    lanes: &[PER_FRAME, DELTA, FIXED, EXACT],
    featured: 1,
    channels: X_AND_V,
    stage: Stage::Tower,
    timeline_per_lane: false,
    keys: &[Key::Press],
};

pub struct Jump;

impl Scene for Jump {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn question(&self, values: &Values) -> Message {
        let [gravity, height] = ["gravity", "height"].map(|key| Unit::None.about(values.number(key)));
        let launch = Unit::MetrePerSecond.about(Flight::of(values).launch);
        let sum = msg!("jump-sum", gravity = gravity, height = height, launch = launch);
        if values.choice("launch") == "formula" {
            msg!("question-jump", sum = sum)
        } else {
            msg!("question-jump-mistaken", sum = sum)
        }
    }

    fn recipe(&self, lane: &str, values: &Values) -> Recipe {
        rules::recipe(lane, values)
    }

    fn framing(&self, values: &Values, _lanes: &[LaneRun]) -> Framing {
        let (launch, height) = (Flight::of(values).launch, values.number("height"));
        let headroom = if values.choice("grounded") == "unchecked" { 2.0 } else { 1.1 };
        let stage = Scale::holding([height * headroom]);
        // Above the curve there is room for the airtimes.
        let axes = area::framing(values, &[[0.0, -launch], [0.0, launch * 1.2]]).axes;
        Framing { axes, stage, decimals: decimals_of(stage) }
    }

    fn measures(&self, end: Moment, track: &Track) -> Vec<(&'static str, f64)> {
        let (moves, simulated) = (track.moves(), track.simulated(track.last_frame()));
        let heights = || (1..=moves.count()).map(|update| moves.value(update, 0));
        let (apex, airtime) = if end.lane.is_formula {
            let flight = Flight::of(&end.run.values);
            (
                flight.apex_by(simulated),
                if simulated >= flight.airtime() * (1.0 - 1e-12) { flight.airtime() } else { f64::NAN },
            )
        } else {
            let apex = heights().fold(0.0, |highest, x| if x > highest || x.is_nan() { x } else { highest });
            let landing = heights().position(|x| compare::without_rounding(end, x) <= 0.0);
            (apex, landing.map_or(f64::NAN, |before| if before == 0 { 0.0 } else { moves.time(before + 1) }))
        };
        [("apex", apex), ("airtime", airtime)].into_iter().chain(area::measures(end, track)).collect()
    }

    fn verdict(&self, end: Moment) -> Message {
        verdict::verdict(end)
    }

    fn verdict_of_edited(&self, end: Moment) -> Message {
        verdict::of_edited(end)
    }

    fn outcome(&self, end: Moment) -> Outcome {
        Outcome::measured(end, "apex", Unit::Metre, end.number("height"))
    }

    fn headings(&self, moment: Moment) -> [Message; 2] {
        [msg!("heading-apex", height = Unit::Metre.about(moment.number("height"))), msg!("heading-airtime")]
    }

    fn reading(&self, moment: Moment, track: &Track) -> Reading {
        let airtime = Unit::Second.reading(picture::airtime_so_far(moment, track), 2);
        let is_cut_short = moment.frame(track) == track.last_frame()
            && track.value(track.last_frame(), 0) > 0.0
            && moment.measure(track, "airtime").is_nan();
        let aside = if is_cut_short { msg!("more-than", value = airtime).into() } else { airtime.into() };
        Reading {
            value: Unit::Metre
                .reading(picture::apex_so_far(moment, track), moment.run.framing.decimals)
                .into(),
            aside,
        }
    }

    fn stage(&self, canvas: &mut Canvas, rect: Rect, moment: Moment) {
        picture::stage(canvas, rect, moment);
    }

    fn graph(&self, canvas: &mut Canvas, rect: Rect, moment: Moment) -> Plot {
        picture::graph(canvas, rect, moment)
    }
}
