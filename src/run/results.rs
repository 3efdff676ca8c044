//! The plain data that a run holds, and that a scene gives to the views.

use super::about::Lane;
use super::comparison::Comparison;
use super::evidence::NoEvidence;
use super::lane_spec::Listing;
use super::motions::Motions;
use crate::draw::{Axes, Bars, Scale, Series};
use crate::rule::Key;
use crate::sim::{Formula, Replay, Track};
use crate::text::{Arg, Message, Unit};

#[derive(Clone)]
pub struct LaneRun {
    pub lane: Lane,
    pub listing: Listing,
    pub solution: Option<Formula>,
    pub is_formula: bool,
    pub is_random: bool,
    /// The keys that its rule reads.
    pub keys: Vec<Key>,
    /// Whether it runs a rule that the user wrote.
    pub is_edited: bool,
    /// Whether the user wrote one that does not compile. The scene's own then runs in its place.
    pub has_broken_rule: bool,
    /// The machine `fps`, then its twin if there is one.
    pub tracks: Vec<Track>,
    /// These four have an entry for each track.
    pub replays: Vec<Replay>,
    pub bars: Vec<Bars>,
    pub series: Vec<Series>,
    pub measures: Vec<Vec<(&'static str, f64)>>,
    /// Where there is none, `verdict` only says why.
    pub no_evidence: Option<NoEvidence>,
    pub verdict: Message,
    pub motions: Motions,
    pub comparison: Comparison,
}

pub struct Framing {
    pub axes: Axes,
    /// The positions that the stage shows.
    pub stage: Scale,
    /// For positions.
    pub decimals: usize,
}

impl LaneRun {
    /// The position's distance from the right one, at the lane's own simulated time.
    pub fn error(&self, track: &Track, frame: usize) -> Option<f64> {
        self.solution.as_ref().map(|solution| track.value(frame, 0) - solution(track.simulated(frame))[0])
    }
}

/// The one number that the sweep plots for a run.
pub struct Outcome {
    pub name: Message,
    pub unit: Unit,
    pub value: f64,
    pub exact: Option<f64>,
    /// The measure's name, if being right means matching `exact` and not following a closed form.
    /// Its messages are `right-NAME` and `wrong-NAME`.
    pub decides: Option<&'static str>,
}

/// A row of numbers.
pub struct Reading {
    pub value: Arg,
    pub aside: Arg,
}

/// How much of a graph a prediction shows. Even its axes' numbers can give an answer away.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Preview {
    #[default]
    Nothing,
    /// As it is before the first frame, with any true line in full.
    Start,
    FirstFrame,
}

/// How the user picks something in a graph: by pointing, or by stepping to a frame.
#[derive(Clone, Copy)]
pub enum Pick {
    Time(f64),
    Frame(usize),
}

/// What was picked.
pub struct Probe {
    pub frame: usize,
    /// The place on the axes to put the words by.
    pub time: f64,
    pub value: f64,
    pub words: Message,
}
