//! Parts that several scenes are built from.

pub mod area;
pub mod compare;
pub mod heights;
pub mod integrate;
pub mod machines;
pub mod pace;
pub mod params;
pub mod race;
pub mod timing;
mod usual;
pub mod worlds;

pub(super) use usual::usual;
