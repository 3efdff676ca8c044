//! What each line of a lane's code does: over the whole run, and in one frame.

use super::results::LaneRun;
use crate::rule::{Change, Effect, Line, Write};
use crate::sim::Replay;

/// What one frame of the machine `fps` did.
pub struct FrameValues<'a> {
    pub steps: u64,
    /// For each line of the listing, the writes that ran.
    pub lines: Vec<Vec<(&'a Write, Change)>>,
}

impl LaneRun {
    /// For each line of the listing, the most that it did on either machine. In doubt, a line has acted.
    pub fn line_effects(&self) -> Vec<Effect> {
        let mut lines = vec![Effect::Acted; self.listing.lines.len()];
        if self.listing.roles.is_empty() {
            return lines;
        }
        let machines = self.replays.iter().map(Replay::effects);
        let Some(machines) = machines.collect::<Option<Vec<_>>>() else { return lines };
        // Where nothing happens at all, no line is less to the point than another.
        if !machines.iter().any(|effects| effects.contains(&Effect::Acted)) {
            return lines;
        }
        for (index, role) in self.listing.roles.iter().enumerate() {
            let writes = role.writes.iter().chain(&role.decides);
            let most = writes.flat_map(|write| machines.iter().map(|effects| effects[*write])).max();
            let closes = matches!(&self.listing.lines[index], Line::Code(text) if text.trim() == "}");
            lines[index] = match most {
                Some(effect) if !role.always_matters => effect,
                None if closes && index > 0 => lines[index - 1],
                _ => Effect::Acted,
            };
        }
        lines
    }

    /// `None` for a formula, and for a frame too far into a long run.
    pub fn frame_values(&self, frame: usize) -> Option<FrameValues<'_>> {
        let replay = self.replays.first().filter(|_| !self.listing.roles.is_empty())?;
        let (trace, writes) = (replay.frame(&self.tracks[0], frame)?, replay.program()?.writes());
        let ran = |write: &usize| Some((&writes[*write], trace.changes[*write]?));
        let lines = self.listing.roles.iter().map(|role| role.writes.iter().filter_map(ran).collect());
        Some(FrameValues { steps: trace.steps, lines: lines.collect() })
    }

    /// Which component of a write's variable is the position that is drawn, if any is.
    pub fn position_in(&self, write: &Write) -> Option<usize> {
        let position = self.replays.first()?.program()?.variable(&self.tracks[0].names[0])?;
        write.slots.iter().position(|slot| *slot == position)
    }

    pub fn line_writes_position(&self, line: usize) -> bool {
        let Some(program) = self.replays.first().and_then(|replay| replay.program()) else { return false };
        let mut writes = self.listing.roles.get(line).into_iter().flat_map(|role| &role.writes);
        writes.any(|write| self.position_in(&program.writes()[*write]).is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_near, run};

    fn line_with(lane: &LaneRun, part: &str) -> usize {
        let has_it = |line: &Line| matches!(line, Line::Code(text) if text.contains(part));
        lane.listing.lines.iter().position(has_it).unwrap()
    }

    fn values(lane: &LaneRun, frame: usize, part: &str) -> Vec<[f64; 2]> {
        let found = lane.frame_values(frame).unwrap();
        found.lines[line_with(lane, part)]
            .iter()
            .map(|(_, change)| [change.before[0], change.after[0]])
            .collect()
    }

    #[test]
    fn a_line_acts_only_if_it_changes_something() {
        for engine in ["", "&engine=unity", "&engine=godot", "&engine=bevy"] {
            for (drag, effect) in [(0, Effect::ChangedNothing), (1, Effect::Acted)] {
                let run = run(&format!("scene=motion&accel=4&drag={drag}{engine}"));
                let lane = run.lane("delta");
                let mut expected = vec![Effect::Acted; lane.listing.lines.len()];
                expected[line_with(lane, "drag")] = effect;
                assert_eq!(lane.line_effects(), expected, "{engine}");
            }
        }
    }

    #[test]
    fn a_test_matters_if_either_machine_needs_it_or_it_returns() {
        let rule = "double x;\nvoid Update() {\nif (dt < 0.02)\nx += 1;\nif (dt > 5)\nx = 0;\nif (dt > 5) return;\nx += dt;\n}";
        let run = run(&format!("scene=sandbox&fps=10&fps2=100&rule.custom={}", rule.replace('+', "%2B")));
        let (yes, no) = (Effect::Acted, Effect::NeverRan);
        assert_eq!(run.lane("custom").line_effects(), [yes, yes, no, no, yes, yes]);
    }

    #[test]
    fn a_frame_has_the_values_worked_out_by_hand_in_any_order() {
        let run = run("scene=jump&height=2.5&gravity=20&fps=10&duration=1.5");
        let lane = run.lane("delta");
        for (frame, v, x) in
            [(3, [6.0, 4.0], [1.4, 1.8]), (1, [10.0, 8.0], [0.0, 0.8]), (2, [8.0, 6.0], [0.8, 1.4])]
        {
            for (part, expected) in [("v -= gravity", v), ("x += v", x)] {
                let [found] = values(lane, frame, part)[..] else { panic!("one write") };
                assert_near(found[0], expected[0], 1e-12);
                assert_near(found[1], expected[1], 1e-12);
            }
            assert!(values(lane, frame, "x = 0").is_empty());
        }
    }

    #[test]
    fn a_frame_shows_its_last_step_or_none() {
        let several = run("scene=motion&v0=8&accel=0&fps=2&step=0.125&duration=2");
        assert_eq!(several.lane("fixed").frame_values(2).unwrap().steps, 4);
        assert_eq!(values(several.lane("fixed"), 2, "x +="), [[7.0, 8.0]]);
        let sparse = run("scene=motion&v0=8&accel=0&fps=16&step=0.125&duration=2");
        assert_eq!(values(sparse.lane("fixed"), 2, "x +="), [[0.0, 1.0]]);
        assert_eq!(sparse.lane("fixed").frame_values(3).unwrap().steps, 0);
        assert!(values(sparse.lane("fixed"), 3, "x +=").is_empty());
    }

    #[test]
    fn the_replay_agrees_with_the_recording_under_jitter_and_chance() {
        let run = run(
            "scene=sandbox&fps=30&jitter=0.5&duration=1&rule.custom=double x; void Update() { x -= random() * dt; }",
        );
        let (lane, track) = (run.lane("custom"), run.track("custom"));
        for frame in 1..=track.last_frame() {
            assert_eq!(values(lane, frame, "x -="), [[track.value(frame - 1, 0), track.value(frame, 0)]]);
        }
    }

    #[test]
    fn a_long_run_claims_nothing_past_the_limit() {
        let run = run(
            "scene=sandbox&fps=500&fps2=0&duration=120&rule.custom=double x;\nvoid Update() {\nx -= dt;\nx *= 1;\n}",
        );
        let lane = run.lane("custom");
        assert!(lane.frame_values(10).is_some() && lane.frame_values(60_000).is_none());
        assert_eq!(lane.line_effects(), [Effect::Acted; 2]);
    }
}
