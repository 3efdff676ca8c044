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
pub use kit::area::graph_on as area_graph;
pub use kit::params::EVERY_SCENES_KEYS;

use crate::run::Scene;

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
