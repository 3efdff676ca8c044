//! What `run --format json` prints and `timestepLab.run` returns. Fields may be added, never changed.

use super::Fields;
use crate::scene::{LaneRun, Run, hints_on, in_lane};
use crate::setup::Link;
use crate::text::{Message, Texts};
use serde::Serialize;

#[derive(Serialize)]
pub struct Report {
    pub link: String,
    pub lanes: Fields<LaneReport>,
    pub notices: Vec<String>,
    /// On the rules that the user wrote.
    pub hints: Vec<String>,
}

/// Of the machine `fps`.
#[derive(Serialize)]
pub struct LaneReport {
    pub frames: u64,
    pub steps: u64,
    pub time: f64,
    pub state: Fields<f64>,
    pub measures: Fields<f64>,
}

impl Report {
    /// Runs a link to its end. Unlike the window, this makes do with no bad input.
    pub fn run(link: &Link, texts: &Texts) -> Result<(Self, Run), Vec<Message>> {
        let run = link.setup.start().map_err(|refusal| vec![refusal])?.finish();
        if !run.problems.is_empty() {
            return Err(run.problems);
        }
        let report = Self {
            link: link.write(),
            lanes: Fields(
                run.lanes.iter().map(|lane| (lane.lane.id.to_owned(), LaneReport::new(lane))).collect(),
            ),
            notices: run.notices.iter().map(|notice| texts.get(notice)).collect(),
            hints: hints(link, texts),
        };
        Ok((report, run))
    }
}

impl LaneReport {
    fn new(lane: &LaneRun) -> Self {
        let track = &lane.tracks[0];
        Self {
            frames: track.frame_count,
            steps: track.step_count,
            time: track.frames[track.last_frame()].game,
            state: Fields(track.state.clone()),
            measures: Fields(
                lane.measures[0].iter().map(|(name, value)| (name.to_string(), *value)).collect(),
            ),
        }
    }
}

fn hints(link: &Link, texts: &Texts) -> Vec<String> {
    let of_lane = |(lane, source): (&&'static str, &String)| {
        let found = hints_on(link.setup.scene, &link.setup.values, source);
        found.into_iter().map(|hint| texts.get(&in_lane(lane, hint.message))).collect::<Vec<_>>()
    };
    link.setup.rules.iter().flat_map(of_lane).collect()
}
