//! What can be told of one number's values, frame by frame.

pub fn changes(values: &[f64]) -> impl Iterator<Item = f64> {
    values.windows(2).map(|pair| pair[1] - pair[0]).filter(|change| *change != 0.0)
}

/// Whether it rests after the first tenth of a second, in which a body finds the ground and a background its camera.
pub fn is_only_placed(values: &[f64], fps: f64) -> bool {
    let rest = values.get((0.1 * fps).round() as usize..).unwrap_or_default();
    rest.len() > 1 && spread(rest) <= 1e-4 * spread(values)
}

pub fn largest_change(values: &[f64]) -> f64 {
    changes(values).map(f64::abs).fold(0.0, f64::max)
}

pub fn turns(values: &[f64]) -> usize {
    changes(values).zip(changes(values).skip(1)).filter(|(a, b)| a * b < 0.0).count()
}

pub fn is_jittery(values: &[f64]) -> bool {
    let turns = turns(values);
    turns > 4 && turns * 5 > changes(values).count() * 2
}

/// Whether it only goes up by 1, or back to its least.
pub fn counts_up(values: &[f64]) -> bool {
    let least = values.iter().copied().fold(f64::MAX, f64::min);
    let is_lap = |change: f64, to: f64| change == 0.0 || change == 1.0 || change < -1.0 || to == least;
    values.windows(2).all(|pair| is_lap(pair[1] - pair[0], pair[1]))
}

/// The first change that is made in four frames running.
pub fn steady_change(values: &[f64]) -> Option<f64> {
    values.windows(5).find_map(|five| {
        let first = five[1] - five[0];
        five.windows(2).all(|pair| ((pair[1] - pair[0]) / first - 1.0).abs() < 1e-3).then_some(first)
    })
}

pub fn spread(values: &[f64]) -> f64 {
    let ends =
        values.iter().fold((f64::MAX, f64::MIN), |(low, high), value| (value.min(low), value.max(high)));
    (ends.1 - ends.0).max(0.0)
}

pub fn way_gone(values: &[f64]) -> f64 {
    odometer(values).last().copied().unwrap_or(0.0)
}

/// A leap against the way that it was going is a wrap or a reset, and counts as one more change like the last.
pub fn odometer(values: &[f64]) -> Vec<f64> {
    let leap = spread(values) / 2.0;
    let (mut way, mut last) = (0.0, 0.0_f64);
    let mut ways = vec![0.0; values.len().min(1)];
    for pair in values.windows(2) {
        let change = pair[1] - pair[0];
        let wraps = change * last < 0.0 && change.abs() > leap && change.abs() > 1.5 * last.abs();
        if change != 0.0 && !wraps {
            last = change;
        }
        way += if wraps { last.abs() } else { change.abs() };
        ways.push(way);
    }
    ways
}
