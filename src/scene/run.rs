//! A scene's finished recording, and the ways in which views look at it.

use super::engine::{Engine, PLAIN};
use super::{CUSTOM_LANE, Lane, Scene, Stage};
use crate::draw::{Axes, Bars, Scale, Series, Shown};
use crate::param::{Ratio, Values};
use crate::rule::{Key, Line};
use crate::sim::{Formula, Load, Policy, Stepping, Track};
use crate::text::{Arg, Message, Unit, msg};

/// How a lane is programmed.
pub struct Recipe {
    /// The rule's source. Without one the lane is `truth` itself.
    pub source: Option<String>,
    /// The right answer, where a closed form exists.
    pub truth: Option<Formula>,
    /// How `truth` is written down, for the lane that shows it. A rule's lane uses only the remarks.
    pub formula: Listing,
    pub stepping: Stepping,
    /// Replaces the key `maxdt`, where the scene compares loops.
    pub maxdt: Option<Ratio>,
    /// Replaces the key `engine`, with all its defaults, where the scene compares engines.
    pub engine: Option<&'static Engine>,
    pub load: Option<Load>,
    pub snapshot_every: Option<Ratio>,
}

impl Recipe {
    pub fn rule(source: String, truth: Option<Formula>) -> Self {
        let formula = Listing::default();
        Self {
            source: Some(source),
            truth,
            formula,
            stepping: Stepping::Due,
            maxdt: None,
            engine: None,
            load: None,
            snapshot_every: None,
        }
    }

    /// A lane that sets its own stepping or clamp keeps that loop under every engine.
    fn has_own_loop(&self) -> bool {
        self.stepping != Stepping::Due || self.maxdt.is_some()
    }

    pub(super) fn engine(&self, values: &Values) -> &'static Engine {
        self.engine.unwrap_or_else(|| if self.has_own_loop() { &PLAIN } else { Engine::of(values) })
    }

    pub(super) fn policy(&self, values: &Values) -> Policy {
        if let Some(engine) = self.engine {
            let mut values = values.clone();
            engine.set_defaults(&mut values);
            return engine.policy(&values);
        }
        let policy = self.engine(values).policy(values);
        if !self.has_own_loop() {
            return policy;
        }
        Policy { stepping: self.stepping, maxdt: self.maxdt.unwrap_or(policy.maxdt), most_steps: 0, ..policy }
    }

    /// With a comment under the code, on how the lane's loop calls it.
    pub fn remark(mut self, remark: Message) -> Self {
        self.formula.remarks.push(remark);
        self
    }

    /// The exact lane. No clamp holds it back, so it shows what a clamp loses.
    pub fn exact(truth: Formula, lines: &[&str], remarks: Vec<Message>) -> Self {
        let lines = lines.iter().map(|line| Line::Code(line.to_string())).collect();
        let formula = Listing { caption: Some(msg!("caption-formula").into()), lines, remarks };
        Self { source: None, formula, maxdt: Some(Ratio::ZERO), ..Self::rule(String::new(), Some(truth)) }
    }
}

/// What a panel's code box shows.
#[derive(Clone, Default)]
pub struct Listing {
    /// When the lines run.
    pub caption: Option<Arg>,
    pub lines: Vec<Line>,
    /// Comments after the lines.
    pub remarks: Vec<Message>,
}

pub struct Run {
    pub scene: &'static dyn Scene,
    pub values: Values,
    pub lanes: Vec<LaneRun>,
    pub framing: Framing,
    /// Input that could not be used. The run is of what was left.
    pub problems: Vec<Message>,
    /// Worth knowing, but not wrong.
    pub notices: Vec<Message>,
}

pub struct LaneRun {
    pub lane: Lane,
    pub listing: Listing,
    pub truth: Option<Formula>,
    pub is_formula: bool,
    pub is_random: bool,
    /// The keys that its rule reads.
    pub keys: Vec<Key>,
    /// Whether it runs a rule that the user wrote.
    pub is_edited: bool,
    /// The machine `fps`, then its twin if there is one.
    pub tracks: Vec<Track>,
    /// These three have an entry for each track.
    pub bars: Vec<Bars>,
    pub series: Vec<Series>,
    pub measures: Vec<Vec<(&'static str, f64)>>,
    pub verdict: Message,
}

pub struct Framing {
    pub axes: Axes,
    /// The positions that the stage shows.
    pub stage: Scale,
    /// For positions.
    pub decimals: usize,
}

impl Run {
    pub fn duration(&self) -> f64 {
        self.values.number("duration")
    }

    /// Of the position.
    pub fn unit(&self) -> Unit {
        self.scene.unit(&self.values, &self.lanes)
    }

    pub fn stage(&self) -> Stage {
        self.scene.stage_room(&self.lanes)
    }

    /// What the user can press to play along. A scene for any rule offers only what that rule reads.
    pub fn keys(&self) -> &[Key] {
        match &self.lanes[..] {
            [only] if !self.scene.about().keys.is_empty() && only.lane == CUSTOM_LANE => &only.keys,
            _ => self.scene.about().keys,
        }
    }

    pub fn machine_name(&self, track: &Track) -> Arg {
        if track.is_captured {
            msg!("machine-captured").into()
        } else {
            self.scene.machine_name(&self.values, track)
        }
    }

    pub fn at<'a>(&'a self, lane: &'a LaneRun, now: f64) -> Moment<'a> {
        Moment { run: self, lane, now, lit: None, beside: &[] }
    }

    pub fn end<'a>(&'a self, lane: &'a LaneRun) -> Moment<'a> {
        self.at(lane, self.duration())
    }
}

impl LaneRun {
    /// The position's distance from the right one, at the lane's own simulated time.
    pub fn error(&self, track: &Track, frame: usize) -> Option<f64> {
        self.truth.as_ref().map(|truth| track.value(frame, 0) - truth(track.simulated(frame))[0])
    }
}

/// One lane, as far as playback has come.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub run: &'a Run,
    pub lane: &'a LaneRun,
    /// Wall-clock seconds.
    pub now: f64,
    /// The frame of the machine `fps` that the user points at.
    pub lit: Option<usize>,
    /// All the lanes on screen, for a stage that they share.
    pub beside: &'a [&'a LaneRun],
}

impl<'a> Moment<'a> {
    pub fn main(self) -> &'a Track {
        &self.lane.tracks[0]
    }

    pub fn frame(self, track: &Track) -> usize {
        track.frame_at(self.now)
    }

    pub fn number(self, key: &str) -> f64 {
        self.run.values.number(key)
    }

    /// Now, on the exact lane's clock.
    pub fn game_time(self) -> f64 {
        self.now * self.number("timescale")
    }

    /// The end of a frame, on the exact lane's clock.
    pub fn game_time_after(self, track: &Track, frame: usize) -> f64 {
        track.frames.end(frame) * self.number("timescale")
    }

    /// 0 for the machine `fps`, 1 for its twin.
    pub fn machine(self, track: &Track) -> usize {
        usize::from(!std::ptr::eq(track, self.main()))
    }

    pub fn series(self, track: &Track) -> &'a Series {
        &self.lane.series[self.machine(track)]
    }

    pub fn bars(self, track: &Track) -> &'a Bars {
        &self.lane.bars[self.machine(track)]
    }

    /// Of the whole run. NaN if the scene has no such measure.
    pub fn measure(self, track: &Track, name: &str) -> f64 {
        self.lane.measures[self.machine(track)]
            .iter()
            .find(|(known, _)| *known == name)
            .map_or(f64::NAN, |(_, value)| *value)
    }

    pub fn shown(self, machine: usize) -> Option<Shown<'a>> {
        let track = self.lane.tracks.get(machine)?;
        Some(Shown { track, bars: &self.lane.bars[machine], frame: self.frame(track) })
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

impl Outcome {
    /// One of the scene's measures.
    pub fn measured(end: Moment, measure: &str, unit: Unit, exact: f64) -> Self {
        Self {
            name: Message::named("outcome", measure),
            unit,
            value: end.measure(end.main(), measure),
            exact: Some(exact),
            decides: None,
        }
    }

    pub fn deciding(end: Moment, measure: &'static str, unit: Unit, exact: f64) -> Self {
        Self { decides: Some(measure), ..Self::measured(end, measure, unit, exact) }
    }
}

/// A row of numbers.
pub struct Reading {
    pub value: Arg,
    pub aside: Arg,
}

/// How the user picks something in a graph: by pointing, or by stepping to a frame.
#[derive(Clone, Copy)]
pub enum Aim {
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
