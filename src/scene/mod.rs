//! The scenes: situations in which several ways of programming time can be compared.
//!
//! A scene is one module here and one line in [`SCENES`]. `kit` holds what several of them share.

mod about;
mod engine;
mod engines;
mod fall;
mod gallery;
mod input;
mod job;
mod jump;
mod kit;
mod motion;
mod precision;
mod programmed;
mod run;
mod sandbox;
mod ship;
mod smooth;
mod spiral;
mod summing;
#[cfg(test)]
mod tests;
mod tunnel;

pub use crate::rule::Key;
pub use about::{About, Channel, Group, Lane, Preset, Stage};
pub use engine::Engine;
pub use gallery::Bug;
pub use job::{CUSTOM_LANE, Job};
pub use kit::params::EVERY_SCENES_KEYS;
pub use programmed::{check_rule, givens, hints_on, in_lane, reads_key, recipe_of};
pub use run::{Aim, Framing, LaneRun, Listing, Moment, Outcome, Probe, Reading, Recipe, Run};

use crate::draw::{Canvas, Plot, Timeline};
use crate::param::Values;
use crate::sim::Track;
use crate::text::{Arg, Message, Unit};
use emath::Rect;

/// In the order of the menu. The first is what a link without `scene` opens.
pub const SCENES: &[&dyn Scene] = &[
    &motion::Motion,
    &jump::Jump,
    &input::Input,
    &tunnel::Tunnel,
    &smooth::Smooth,
    &spiral::Spiral,
    &engines::Engines,
    &ship::Ship,
    &fall::Fall,
    &precision::Precision,
    &gallery::Gallery,
    &sandbox::Sandbox,
];

pub fn find(id: &str) -> Option<&'static dyn Scene> {
    SCENES.iter().copied().find(|scene| scene.about().id.eq_ignore_ascii_case(id))
}

/// A scene only declares and describes. Running, playback and layout belong to others.
pub trait Scene: Sync {
    fn about(&self) -> &'static About;

    /// How one of its lanes is programmed.
    fn recipe(&self, lane: &str, values: &Values) -> Recipe;

    /// The bug to mend, in a scene that sets one.
    fn bug(&self, _values: &Values) -> Option<&'static Bug> {
        None
    }

    /// Of the position.
    fn unit(&self, _values: &Values, _lanes: &[LaneRun]) -> Unit {
        self.about().channels[0].unit
    }

    fn stage_room(&self, _lanes: &[LaneRun]) -> Stage {
        self.about().stage
    }

    /// What to look out for, in a line.
    fn question(&self, _values: &Values) -> Message {
        Message::named("question", self.about().id)
    }

    fn machine_name(&self, _values: &Values, track: &Track) -> Arg {
        Unit::Fps.about(track.fps).into()
    }

    /// A number for each recorded frame, if the graph shows something other than the position or its rate.
    fn series(&self, _values: &Values, _lane: Lane, _track: &Track) -> Vec<f32> {
        Vec::new()
    }

    /// The axes and scales, which then hold still for the whole run.
    fn framing(&self, values: &Values, lanes: &[LaneRun]) -> Framing;

    /// Named results, worked out once. The verdict, the panels and the command line read them.
    fn measures(&self, _end: Moment, _track: &Track) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    /// One sentence on how a lane did, worked out from its run.
    fn verdict(&self, end: Moment) -> Message {
        kit::compare::verdict(end)
    }

    /// The same for a rule that the user wrote. It may not assume anything about the code.
    fn verdict_of_edited(&self, end: Moment) -> Message {
        kit::compare::verdict(end)
    }

    fn outcome(&self, end: Moment) -> Outcome {
        kit::area::outcome(end)
    }

    /// The titles of the two columns of numbers.
    fn headings(&self, moment: Moment) -> [Message; 2] {
        kit::area::headings(moment)
    }

    /// One machine's row of numbers.
    fn reading(&self, moment: Moment, track: &Track) -> Reading {
        kit::area::reading(moment, track)
    }

    fn stage(&self, canvas: &mut Canvas, rect: Rect, moment: Moment) {
        kit::area::rail(canvas, rect, moment);
    }

    fn graph(&self, canvas: &mut Canvas, rect: Rect, moment: Moment) -> Plot {
        kit::area::graph(canvas, rect, moment)
    }

    /// Describes what the user picked in the graph.
    fn probe(&self, moment: Moment, aim: Aim) -> Option<Probe> {
        kit::area::probe(moment, aim)
    }

    /// Adds the scene's own marks to the timeline.
    fn mark_timeline(&self, _canvas: &mut Canvas, _timeline: &Timeline, _moment: Moment) {}

    /// The lanes on screen, unless the link names others.
    fn usual_lanes(&self, _values: &Values) -> &'static [Lane] {
        self.about().lanes
    }

    /// Simulated seconds per real second, at normal speed.
    fn playback_rate(&self, _values: &Values) -> f64 {
        1.0
    }
}
