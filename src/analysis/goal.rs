//! Whether a rule meets the goal of a bug from the gallery.

use super::estimate::{Estimate, Statistic, mean};
use super::judgement::Judgement;
use super::pace::{PACES, SEEDS, highest};
use super::sample::{CHECKPOINTS, Sample};
use crate::run::Moment;
use crate::scene::Bug;
use crate::text::{Unit, msg};

/// The spread of 64 runs is itself uncertain by about 9%. This factor is over four times that.
const SPREAD_FACTOR: f64 = 1.5;

/// `samples` are by pace, then seed.
pub fn verdict(bug: &Bug, end: Moment, samples: &[Vec<Sample>]) -> Judgement {
    let worst = |score: &dyn Fn(&[Sample]) -> f64| {
        highest(|pace| match score(&samples[pace]) {
            _ if f64::from(PACES[pace].fps) < bug.lowest_fps => 0.0,
            score if score.is_nan() => f64::INFINITY,
            score => score,
        })
    };
    let length = |value: f64| end.run.unit().significant(value, 2);
    let (tolerance, wanted_spread) = (length(bug.tolerance), bug.spread_at(end.game_time()));
    let Some(wanted) = wanted_spread else {
        let largest = |seeds: &[Sample]| seeds.iter().filter_map(|sample| sample.error).fold(0.0, f64::max);
        return match worst(&largest) {
            (pace, miss) if miss > bug.tolerance => Judgement::new(
                false,
                msg!(
                    "sweep-goal-missed",
                    pace = PACES[pace].name(),
                    miss = length(miss),
                    tolerance = tolerance
                ),
            ),
            _ => met(bug, end),
        };
    };
    let at = |seeds: &[Sample], checkpoint: usize| {
        seeds.iter().map(|sample| sample.checkpoints[checkpoint]).collect::<Vec<_>>()
    };
    let miss_of_mean = |seeds: &[Sample]| {
        let goal = |checkpoint: usize| {
            let time = end.game_time() * (checkpoint + 1) as f64 / CHECKPOINTS as f64;
            end.lane.solution.as_ref().map_or(f64::NAN, |solution| solution(time)[0])
        };
        (0..CHECKPOINTS)
            .map(|checkpoint| (mean(at(seeds, checkpoint).into_iter()) - goal(checkpoint)).abs())
            .fold(0.0, f64::max)
    };
    let spread = |seeds: &[Sample]| Estimate::of(Statistic::Variance, at(seeds, CHECKPOINTS - 1)).as_length();
    match (worst(&miss_of_mean), worst(&|seeds| (spread(seeds) / wanted).max(wanted / spread(seeds)))) {
        ((pace, miss), _) if miss > bug.tolerance && end.lane.is_random => {
            let (pace, miss) = (PACES[pace].name(), length(miss));
            Judgement::new(
                false,
                msg!(
                    "sweep-goal-mean-missed",
                    pace = pace,
                    seeds = SEEDS,
                    miss = miss,
                    tolerance = tolerance
                ),
            )
        }
        (_, (pace, factor)) if factor > SPREAD_FACTOR => {
            let (spread, wanted) = (length(spread(&samples[pace])), length(wanted));
            Judgement::new(
                false,
                msg!("sweep-goal-spread-missed", pace = PACES[pace].name(), spread = spread, wanted = wanted),
            )
        }
        _ => met(bug, end),
    }
}

fn met(bug: &Bug, end: Moment) -> Judgement {
    let (tolerance, lowest) = (end.run.unit().significant(bug.tolerance, 2), Unit::Fps.about(bug.lowest_fps));
    Judgement::new(true, msg!("sweep-goal-met", tolerance = tolerance, lowest = lowest))
}

#[cfg(test)]
mod tests {
    use crate::analysis::Sweep;
    use crate::scene::find;
    use crate::testing::{link, words};

    fn meets_goal(pairs: &str, rule: Option<&str>) -> (bool, String) {
        let mut setup = link(&format!("scene=gallery&{pairs}")).setup;
        setup.rules.extend(rule.map(|rule| ("custom", rule.into())));
        assert!(setup.start().unwrap().finish().problems.is_empty(), "{pairs}");
        let right = Sweep::new(&setup).unwrap().finish().unwrap().lanes.remove(0).right;
        (right.answer.unwrap(), format!("{pairs}: {}", words(&right.evidence)))
    }

    #[test]
    fn every_bug_fails_its_goal_and_its_cure_meets_it() {
        let gallery = find("gallery").unwrap();
        assert!(gallery.about().presets.len() >= 12);
        for preset in gallery.about().presets {
            let bug = link(&format!("scene=gallery&{}", preset.link)).setup.bug().unwrap();
            for (rule, expected) in [
                (None, false),
                (Some(&*bug.cure), true),
                (Some(""), false),
                (Some("double x; void Update() {}"), false),
            ] {
                let (is_met, why) = meets_goal(preset.link, rule);
                assert_eq!(is_met, expected, "{why}");
            }
        }
    }

    #[test]
    fn other_cures_count_and_tricks_do_not() {
        for (pairs, rule, expected) in [
            ("bug=gravity-only", "double x, v; void Update() { v += 20 * dt; x += v * dt; }", true),
            (
                "bug=friction",
                "double x, v = 10; void Update() { v *= pow(0.9, 60 * dt); x += v * dt; }",
                true,
            ),
            ("bug=lerp&step=1/60", "double x; void FixedUpdate() { x = lerp(x, 500, 0.08); }", true),
            (
                "bug=cooldown",
                "int shots; double t; void Update() { t += dt; if (t >= 0.1) { shots++; t -= 0.1; } }",
                false,
            ),
            ("bug=dt-twice&duration=0.001&timescale=0", "double x; void Update() { x += 0; }", false),
            ("bug=other-tab&hitch=0&maxdt=0.1", "double x; void Update() { x += 2 * dt; }", false),
            ("bug=chance", "double x; void Update() { x = 0.6 * time; }", false),
            ("bug=dt-twice", "double x; void Update() { x = time < 1 ? sqrt(-1) : 100 * time; }", false),
        ] {
            let (is_met, why) = meets_goal(pairs, Some(rule));
            assert_eq!(is_met, expected, "{why}");
        }
    }
}
