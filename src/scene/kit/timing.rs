//! What the loop did to a lane's time: how much it lost and to what, how long its updates were, and its pace.

use super::params::{TIMESCALE, TUNED};
use crate::run::{Moment, lane_spec};
use crate::sim::{Policy, Track};
use crate::text::{Message, Unit, msg};

/// Game time that a machine threw away, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    pub fps: f64,
    pub to_clamp: f64,
    pub to_cap: f64,
}

impl Loss {
    /// On the machine that lost more.
    pub fn of(end: Moment) -> Option<Self> {
        let lost = |track: &Track| track.frames.lost(track.last_frame());
        let track = end.lane.tracks.iter().rev().max_by(|a, b| lost(a).total_cmp(&lost(b)))?;
        let (total, maxdt) = (lost(track), policy(end).maxdt.to_f64());
        if total <= 0.0 {
            return None;
        }
        let cut = |frame| if maxdt > 0.0 { (track.frames.length(frame) - maxdt).max(0.0) } else { 0.0 };
        let to_clamp = (1..=track.last_frame()).map(cut).sum::<f64>() * end.number(TIMESCALE);
        let to_clamp = match to_clamp / total {
            ..1e-6 => 0.0,
            0.999_999.. => total,
            _ => to_clamp,
        };
        Some(Self { fps: track.fps, to_clamp, to_cap: total - to_clamp })
    }

    pub fn sentence(self) -> Message {
        let (fps, lost) =
            (Unit::Fps.about(self.fps), Unit::Second.significant(self.to_clamp + self.to_cap, 2));
        if self.to_cap == 0.0 {
            msg!("verdict-loses-to-clamp", fps = fps, lost = lost)
        } else if self.to_clamp == 0.0 {
            msg!("verdict-loses-to-cap", fps = fps, lost = lost)
        } else {
            msg!("verdict-loses-to-both", fps = fps, lost = lost)
        }
    }
}

pub fn policy(end: Moment) -> Policy {
    lane_spec(end.run.scene, end.lane.lane, &end.run.values).policy(&end.run.values)
}

/// In game seconds. An engine can make it differ from the key `step`.
pub fn longest_update(track: &Track) -> f64 {
    let moves = track.moves();
    (1..=moves.count()).map(|update| moves.dt(update)).fold(0.0, f64::max)
}

/// The seconds that a per-frame rule plays in a real second, unless that is what the time scale asks for.
pub fn wrong_pace(end: Moment, track: &Track) -> Option<f64> {
    let pace = track.frame_count as f64 / end.number(TUNED) / track.frames.end(track.last_frame());
    ((pace / end.number(TIMESCALE) - 1.0).abs() > 0.005).then_some(pace)
}
