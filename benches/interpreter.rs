//! The rule interpreter against the same rule in Rust. Both get `dt` and give `x` through `black_box`.

use std::hint::black_box;
use std::time::Instant;

const RULE: &str = "double x = 0; double v = 10; double accel = -9.81; double drag = 0.5;
    void Update() {
      v += accel * dt;
      v *= max(0, 1 - drag * dt);
      x += v * dt;
      if (x < 0) { x = 0; v = 10; }
    }";
const UPDATES: u32 = 5_000_000;
const ROUNDS: usize = 9;

fn compiled() -> impl FnMut(f64) -> f64 {
    let (mut x, mut v, accel, drag) = black_box((0.0, 10.0, -9.81, 0.5));
    move |dt: f64| {
        v += accel * dt;
        v *= f64::max(0.0, 1.0 - drag * dt);
        x += v * dt;
        if x < 0.0 {
            (x, v) = (0.0, 10.0);
        }
        x
    }
}

/// Seconds, and the last `x`.
fn time(mut update: impl FnMut(f64) -> f64) -> (f64, f64) {
    let start = Instant::now();
    let x = (0..UPDATES).fold(0.0, |_, _| black_box(update(black_box(1.0 / 60.0))));
    (start.elapsed().as_secs_f64(), x)
}

fn main() {
    let round = |_| {
        let (interpreted, x) = time(timestep_lab::harness::interpreter(RULE).expect("the rule compiles"));
        let (native, same_x) = time(compiled());
        assert_eq!(x, same_x, "the two are not the same rule");
        interpreted / native
    };
    let mut ratios: Vec<f64> = (0..ROUNDS).map(round).collect();
    ratios.sort_by(f64::total_cmp);
    println!("Rule interpreter against Rust: {:.1} ×", ratios[ROUNDS / 2]);
}
