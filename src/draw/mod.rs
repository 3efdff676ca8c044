//! Pictures of a recording, as plain lists of shapes. Lengths are in points, and y grows downward.

mod bars;
mod callout;
mod canvas;
mod columns;
mod extremes;
mod marker;
mod palette;
mod plot;
mod rates;
mod scenery;
mod shape;
mod sprites;
#[cfg(test)]
mod tests;
mod timeline;
mod trace;
mod velocity;

pub use bars::Bars;
pub use canvas::Canvas;
pub use extremes::Series;
pub use marker::Look;
pub use palette::Palette;
pub use plot::{Axes, Plot, Scale, decimals_of, has_diverged};
pub use rates::RateGraph;
pub use scenery::ROUNDING;
pub use shape::{Font, Ink, Paint, Shape};
pub use sprites::{Body, Finish, Sprite};
pub use timeline::Timeline;
pub use trace::Trace;
pub use velocity::{Shown, VelocityGraph};
