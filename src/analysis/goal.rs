//! Whether a rule meets the goal of a bug from the gallery.

use super::estimate::{Estimate, Statistic, mean};
use super::finding::Goal;
use super::judge::Evidence;
use super::pace::{PACES, highest};
use super::sample::{CHECKPOINTS, Sample};
use super::trial;
use super::variable::Source;
use crate::scene::Bug;
use crate::setup::Setup;

/// The spread of 64 runs is itself uncertain by about 9%. This factor is over four times that.
const SPREAD_FACTOR: f64 = 1.5;

pub fn find(evidence: &Evidence, bug: &Bug, setup: &Setup, source: &Source) -> Goal {
    let name = &evidence.variables[0].name;
    if let Some(missed) = miss(evidence, bug) {
        missed
    } else if !source.program.as_ref().is_some_and(|program| trial::follows_state(program, name)) {
        Goal::IgnoresState
    } else if !trial::passes(bug, setup, name) {
        Goal::FailsTrial
    } else {
        Goal::Met
    }
}

fn miss(&Evidence { end, samples, .. }: &Evidence, bug: &Bug) -> Option<Goal> {
    let worst = |score: &dyn Fn(&[Sample]) -> f64| {
        highest(|pace| match score(&samples[pace]) {
            _ if f64::from(PACES[pace].fps) < bug.lowest_fps => 0.0,
            score if score.is_nan() => f64::INFINITY,
            score => score,
        })
    };
    let Some(wanted) = bug.spread_at(end.game_time()) else {
        let (pace, miss) = worst(&|seeds| seeds.iter().filter_map(|sample| sample.error).fold(0.0, f64::max));
        return (miss > bug.tolerance).then_some(Goal::Missed { pace, miss });
    };
    let at = |seeds: &[Sample], checkpoint: usize| {
        seeds.iter().map(|sample| sample.traces[0].checkpoints[checkpoint]).collect::<Vec<_>>()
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
    let (pace, miss) = worst(&miss_of_mean);
    if miss > bug.tolerance && end.lane.is_random {
        return Some(Goal::MeanMissed { pace, miss });
    }
    let spread = |seeds: &[Sample]| Estimate::of(Statistic::Variance, at(seeds, CHECKPOINTS - 1)).as_length();
    let (pace, factor) = worst(&|seeds| (spread(seeds) / wanted).max(wanted / spread(seeds)));
    (factor > SPREAD_FACTOR).then(|| Goal::SpreadMissed { pace, spread: spread(&samples[pace]), wanted })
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
    fn only_the_gallerys_own_cure_gets_its_explanation() {
        let bug = link("scene=gallery&bug=gravity-only").setup.bug().unwrap();
        assert!(bug.explanation_of(&bug.cure.replace("// m/s", "").replace('\n', "\r\n")).is_some());
        assert!(bug.explanation_of("double x, v; void Update() { v += 20 * dt; x += v * dt; }").is_none());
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
                true,
            ),
            ("bug=dt-twice&duration=0.001&timescale=0", "double x; void Update() { x += 0; }", false),
            ("bug=other-tab&hitch=0&maxdt=0.1", "double x; void Update() { x += 2 * dt; }", false),
            (
                "bug=cooldown",
                "double timer; int shots; void Update() { timer += dt; if (timer > 0.1) { shots++; timer -= 0.1; } }",
                true,
            ),
            (
                "bug=cooldown",
                "float timer; int shots; void Update() { timer -= dt; if (timer <= 0) { shots++; timer += 0.1f; } }",
                true,
            ),
            (
                "bug=cooldown",
                "double owed; int sparks; void Update() { owed += 10*dt; int n = floor(owed); sparks += n; owed -= n; }",
                true,
            ),
            ("bug=dt-twice", "double x; void Update() { x += 100 * dt; }", true),
            ("bug=dt-twice", "double x, speed = 6000; void Update() { x += speed * dt / 60; }", true),
            ("bug=dt-twice", "double x; void FixedUpdate() { x += 2; }", true),
            ("bug=dt-twice", "double x; void Update() { x = 100 * time; }", false),
            ("bug=dt-twice", "double x, t; void Update() { t += dt; x = 100 * t; }", false),
            ("bug=gravity-only", "double x, v; void Update() { v += 20 * dt; x = 10 * time * time; }", false),
            (
                "bug=whole-pixel",
                "int x; double rest; void Update() { rest += 100 * dt; int n = floor(rest); x += n; rest -= n; }",
                true,
            ),
            ("bug=mouse", "double yaw; void Update() { yaw += 60 * dt; }", false),
            (
                "bug=mouse",
                "double yaw; void Update() { yaw += 60 * dt; } double MouseCounts() { return 600 * dt; }",
                false,
            ),
            (
                "bug=mouse",
                "double yaw; void Update() { yaw += 6 * MouseCounts() * dt; } double MouseCounts() { return 10; }",
                false,
            ),
            (
                "bug=mouse",
                "double yaw; void Update() { yaw += MouseCounts() / 10; } double MouseCounts() { return 600 * dt; }",
                true,
            ),
            ("bug=other-tab", "double x; void Update() { if (dt < 0.25) x += 2 * dt; }", true),
            ("bug=other-tab", "double x; void Update() { if (time < 1.2 || dt < 2.5) x += 2 * dt; }", false),
            ("bug=chance", "double x; void Update() { x = 0.6 * time; }", false),
            ("bug=dt-twice", "double x; void Update() { x = time < 1 ? sqrt(-1) : 100 * time; }", false),
        ] {
            let (is_met, why) = meets_goal(pairs, Some(rule));
            assert_eq!(is_met, expected, "{why}");
        }
    }
}
