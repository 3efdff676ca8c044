//! What became of each press, read from the recording of the rule's own counter.

use super::{LATCHED, READ, Read, SEEN};
use crate::run::Moment;
use crate::scene::kit::params::PRESS;
use crate::sim::Track;
use crate::text::{Message, msg};
use std::ops::Range;

pub struct Press {
    /// Wall-clock seconds.
    pub time: f64,
    /// The frame that it arrived in.
    pub frame: usize,
    /// The steps among which it may have been seen.
    steps: Range<usize>,
    /// How often the rule acted on it. A held key that was noticed at all counts once.
    pub acted: usize,
    is_held: bool,
}

/// The user's rule may have none, and then no press has a fate.
pub fn has_counter(track: &Track) -> bool {
    track.state.iter().any(|(name, _)| *name == track.names[SEEN])
}

impl Press {
    /// Those that playback has passed, and whose fate is settled.
    pub fn all<'a>(moment: Moment<'a>, track: &'a Track) -> impl DoubleEndedIterator<Item = Self> + 'a {
        let (is_held, is_latched) =
            (moment.run.values.choice(READ) == Read::Held, moment.lane.lane == LATCHED);
        let (times, frames, shown) =
            (moment.run.values.times(PRESS), &track.press_frames, moment.frame(track));
        let count = if has_counter(track) { frames.partition_point(|frame| *frame <= shown) } else { 0 };
        (0..count).filter_map(move |index| {
            let (frame, next) = (frames[index], frames.get(index + 1).copied().unwrap_or(usize::MAX));
            // Where steps run before Update, a latch is used in a later frame. Of presses in one frame, only one can count.
            let (after, until) =
                if is_latched && !track.habits.updates_first { (frame, next) } else { (frame - 1, next - 1) };
            let until = until.min(shown);
            let acted = (track.value(until, SEEN) - track.value(after, SEEN)) as usize;
            let steps = track.frames.steps(after) + 1..track.frames.steps(until) + 1;
            // The user's rule may keep a press for the first step of a later frame.
            let may_yet_act = if moment.lane.is_edited {
                track.frames.steps(shown) == track.frames.steps(frame)
            } else {
                (is_latched || is_held || track.habits.keeps_presses) && steps.is_empty()
            };
            let is_waiting = may_yet_act && acted == 0 && next > shown;
            (!is_waiting).then(|| Self {
                time: times[index].to_f64(),
                frame,
                steps,
                is_held,
                acted: if is_held { acted.min(1) } else { acted },
            })
        })
    }

    /// The steps in which the rule acted. They follow one another, from the first that could.
    pub fn seen_by(&self, track: &Track) -> Range<usize> {
        // A step's own share is its count less the count before it, which `Update` may have raised.
        let before = |step: usize| {
            let frame = track.steps.frame(step);
            if track.steps_of(frame).start == step {
                track.value(frame - 1, SEEN)
            } else {
                track.step_value(step - 1, SEEN)
            }
        };
        let count =
            self.steps.clone().take_while(|step| track.step_value(*step, SEEN) > before(*step)).count();
        self.steps.start..self.steps.start + count
    }

    pub fn fate(&self) -> Message {
        match self.acted {
            0 => msg!("press-lost"),
            _ if self.is_held => msg!("press-held"),
            1 => msg!("press-once"),
            2 => msg!("press-doubled"),
            count => msg!("press-repeated", count = count),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub once: usize,
    pub lost: usize,
    /// Acted on twice or more.
    pub doubled: usize,
}

impl Tally {
    pub fn of(moment: Moment, track: &Track) -> Self {
        let mut tally = Self::default();
        for press in Press::all(moment, track) {
            *match press.acted {
                0 => &mut tally.lost,
                1 => &mut tally.once,
                _ => &mut tally.doubled,
            } += 1;
        }
        tally
    }

    pub fn total(self) -> usize {
        self.once + self.lost + self.doubled
    }
}
