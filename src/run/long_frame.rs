//! Tells the user of a long frame that was asked for and never came.

use super::compile::in_lane;
use super::keys::DURATION;
use super::results::LaneRun;
use super::scene::Run;
use crate::sim::Track;
use crate::text::{Message, Unit, msg};

/// A rule that stopped has its own message.
fn misses(track: &&Track) -> bool {
    track.missed_hitch.is_some() && track.stopped_in.is_none()
}

pub fn notice(run: &Run) -> Option<Message> {
    let has_missed = |lane: &&LaneRun| lane.tracks.iter().any(|track| misses(&track));
    let lane = run.lanes.iter().find(has_missed)?;
    let fps = Unit::Fps.about(lane.tracks.iter().find(misses)?.fps);
    let notice = match duration_that_shows_it(run) {
        Some(duration) => {
            msg!("run-long-frame-needs", fps = fps, duration = Unit::Second.fixed(duration, 2).trimmed())
        }
        None => msg!("run-long-frame-missed", fps = fps),
    };
    Some(if run.lanes.iter().all(|lane| has_missed(&lane)) { notice } else { in_lane(lane.lane.id, notice) })
}

/// In every lane and on both machines, if the scene allows so long a run. Rounded up to the digits shown.
fn duration_that_shows_it(run: &Run) -> Option<f64> {
    let mut longest: f64 = 0.0;
    for track in run.lanes.iter().flat_map(|lane| &lane.tracks).filter(misses) {
        longest = longest.max(track.missed_hitch?.needs?);
    }
    let per_second = if longest < 9999.0 { 100.0 } else { 1.0 };
    let nearest = (longest * per_second).round();
    let duration = if nearest / per_second < longest { nearest + 1.0 } else { nearest } / per_second;
    let (param, _) = run.values.find(DURATION.key())?;
    param.read(&duration.to_string()).is_ok().then_some(duration)
}
