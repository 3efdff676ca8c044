//! Each scene's lesson against independent maths, and `registry` for what holds of all scenes.

mod motion;
mod registry;
