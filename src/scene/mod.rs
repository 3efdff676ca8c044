//! The scenes: situations in which several ways of programming time can be compared.
//!
//! A scene is one module here and one line in [`SCENES`]. `kit` holds what several of them share.

mod engines;
mod fall;
mod gallery;
mod input;
mod jump;
mod kit;
mod motion;
mod precision;
mod sandbox;
mod ship;
mod smooth;
mod spiral;
#[cfg(test)]
mod tests;
mod tunnel;

pub use gallery::{BUG, Bug, bug_in};
pub use kit::params::EVERY_SCENES_KEYS;

// TEMPORARY: callers import these from `run` and `rule`. A plain `use` of `Scene` stays.
pub use crate::rule::Key;
#[allow(unused_imports)]
pub use crate::run::{
    About, CUSTOM_LANE, Engine, Group, Job, Lane, LaneRun, Listing, Moment, Outcome, Pick as Aim, Preset,
    Reading, Run, Scene, Stage, check_rule, hints_on, in_lane, lane_spec as recipe_of, reads_key,
    rule_inputs as givens,
};

// TEMPORARY: callers use `Setup::bug`.
impl dyn Scene {
    #[allow(dead_code)]
    pub fn bug(&self, values: &crate::param::Values) -> Option<&'static Bug> {
        bug_in(values)
    }
}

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
