//! Parts that several scenes are built from.

pub mod area;
pub mod compare;
pub mod heights;
pub mod integrate;
pub mod machines;
pub mod params;
pub mod timing;
mod usual;

pub(super) use usual::usual;
