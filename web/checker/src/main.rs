//! The page's second wasm module: the script checker alone, with no window. It is a package of its own so that it can
//! be built for speed, while the app is built for size.

#[cfg(target_arch = "wasm32")]
mod exports;

#[cfg(target_arch = "wasm32")]
#[allow(
    dead_code,
    unused_imports,
    reason = "the app uses more of these modules, and its build finds dead code"
)]
#[path = "../../../src"]
mod app {
    pub mod grade;
    pub mod order;
    pub mod rule {
        mod random;
        pub use random::Random;
    }
    pub mod script;
    pub mod text;
}

#[cfg(target_arch = "wasm32")]
use app::{grade, order, rule, script, text};

fn main() {}
