//! Whether a lane's run says anything at all. No scene is asked for a verdict on one that does not.

use super::keys::TIMESCALE;
use super::scene::Moment;
use crate::sim::Track;
use crate::text::{Message, msg};

/// Why a lane cannot be judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoEvidence {
    /// The user's rule does not compile, so what ran is the scene's own.
    BrokenRule,
    /// By an integer division by zero.
    Stopped,
    NoFrame,
    /// The time scale is 0. A rule that counts frames moves all the same.
    Paused {
        moves: bool,
    },
    NoStep,
    /// Nothing changed, and nothing should have.
    Still,
    /// The run is only what a job has so far.
    Unfinished,
}

impl NoEvidence {
    pub fn of(end: Moment) -> Option<Self> {
        let (lane, main) = (end.lane, end.main());
        if lane.has_broken_rule {
            Some(Self::BrokenRule)
        } else if lane.tracks.iter().any(|track| track.stopped_in.is_some()) {
            Some(Self::Stopped)
        } else if main.frame_count == 0 {
            Some(Self::NoFrame)
        } else if end.number(TIMESCALE) == 0.0 {
            Some(Self::Paused { moves: !main.value(0, 0).is_nan() && changes(main, 0) })
        } else if main.moves_in_steps && main.step_count == 0 {
            Some(Self::NoStep)
        } else if !lane.tracks.iter().any(anything_changes) && !should_move(end) {
            Some(Self::Still)
        } else {
            None
        }
    }

    pub fn sentence(self) -> Message {
        match self {
            Self::BrokenRule => msg!("verdict-broken-rule"),
            Self::Stopped => msg!("verdict-stopped"),
            Self::NoFrame => msg!("verdict-no-frame"),
            Self::Paused { moves: false } => msg!("verdict-paused"),
            Self::Paused { moves: true } => msg!("verdict-moves-while-paused"),
            Self::NoStep => msg!("verdict-no-step"),
            Self::Still => msg!("verdict-still"),
            Self::Unfinished => msg!("verdict-unfinished"),
        }
    }
}

/// Whether a recorded variable ever leaves its first value. NaN counts as leaving it.
pub fn changes(track: &Track, channel: usize) -> bool {
    let (first, steps) = (track.value(0, channel), track.all_steps());
    (1..=track.last_frame()).any(|frame| track.value(frame, channel) != first)
        || (1..=steps.count()).any(|step| steps.value(step, channel) != first)
}

fn anything_changes(track: &Track) -> bool {
    (0..track.names.len()).any(|channel| changes(track, channel))
}

/// To stand still is a finding where the closed form moves, or where a key was pressed.
fn should_move(end: Moment) -> bool {
    let (main, time) = (end.main(), end.game_time());
    let formula_moves = end.lane.solution.as_ref().is_some_and(|solution| {
        [1e-6, 0.1, 0.5, 1.0].into_iter().any(|share| solution(time * share)[0] != solution(0.0)[0])
    });
    formula_moves || (!end.lane.keys.is_empty() && !main.press_frames.is_empty())
}
