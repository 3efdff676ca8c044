//! Each scene's lesson against independent maths, and `registry` for what holds of all scenes.

mod engines;
mod extremes;
mod fall;
mod findings;
mod input;
mod jump;
mod long_frame;
mod motion;
mod precision;
mod registry;
mod sandbox;
mod shading;
mod ship;
mod smooth;
mod spiral;
mod stages;
mod tunnel;
mod worlds;
