//! Turns a scene and its values into a [`Run`], in as many slices as the caller likes.

use super::kit::compare;
use super::{Key, Lane, LaneRun, Listing, Recipe, Run, Scene};
use crate::draw::{Bars, Look, Series};
use crate::param::{Ratio, Values};
use crate::rule::{self, Callback, Given, Program};
use crate::sim::{Driver, Inputs, Pacing, Plan, Policy, Runner};
use crate::text::{Message, Unit, msg};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// A rule of the user's own. Any scene can have it beside its other lanes.
pub const CUSTOM_LANE: Lane = Lane { id: "custom", look: Look::Pentagon };

/// Over all lanes, on both machines.
const MOST_RECORDED_UPDATES: f64 = 10e6;
/// For runs that keep only snapshots, where time is the limit and not memory.
const MOST_UPDATES: f64 = 400e6;

pub struct Job {
    scene: &'static dyn Scene,
    values: Values,
    lanes: Vec<LaneRun>,
    /// Which lanes run a rule that the scene did not write.
    edited: Vec<bool>,
    problems: Vec<Message>,
    notices: Vec<Message>,
    /// Each with the index of its lane.
    runners: VecDeque<(usize, Runner)>,
    runner_count: usize,
}

impl Job {
    /// `rules` are the user's, by lane. The error says why the run is refused.
    pub fn new(
        scene: &'static dyn Scene,
        values: &Values,
        rules: &BTreeMap<&str, String>,
    ) -> Result<Self, Message> {
        let mut job = Self {
            scene,
            values: values.clone(),
            lanes: Vec::new(),
            edited: Vec::new(),
            problems: Vec::new(),
            notices: Vec::new(),
            runners: VecDeque::new(),
            runner_count: 0,
        };
        let own = scene.about().lanes;
        let adds_custom = rules.contains_key(CUSTOM_LANE.id) && !own.contains(&CUSTOM_LANE);
        let mut plans = Vec::new();
        for lane in own.iter().chain(adds_custom.then_some(&CUSTOM_LANE)) {
            let recipe = scene.recipe(if own.contains(lane) { lane.id } else { own[0].id }, values);
            let (driver, listing, edited) = job.program(lane, &recipe, rules.get(lane.id))?;
            for fps in ["fps", "fps2"].map(|key| values.ratio(key)).into_iter().filter(|fps| !fps.is_zero()) {
                plans.push((job.lanes.len(), job.plan(&recipe, driver.clone(), fps)));
            }
            job.edited.push(edited);
            job.lanes.push(LaneRun {
                lane: *lane,
                listing,
                is_formula: matches!(driver, Driver::Formula(_)),
                truth: recipe.truth,
                tracks: Vec::new(),
                bars: Vec::new(),
                series: Vec::new(),
                measures: Vec::new(),
                verdict: msg!("verdict-no-frame"),
            });
        }
        refuse_if_too_long(&plans)?;
        job.runners = plans
            .iter()
            .map(|(lane, plan)| Ok((*lane, Runner::new(plan)?)))
            .collect::<Result<_, Message>>()?;
        job.runner_count = job.runners.len();
        Ok(job)
    }

    /// The user's rule if it compiles, or else the scene's. Also says which it was.
    fn program(
        &mut self,
        lane: &Lane,
        recipe: &Recipe,
        edited: Option<&String>,
    ) -> Result<(Driver, Listing, bool), Message> {
        let about = self.scene.about();
        let numbers = about.given.iter().map(|key| match self.values.find(key) {
            Some(_) => Given::Number(key, self.values.number(key)),
            None => Given::Changing(key),
        });
        let flags = ["pressed", "held"].into_iter().chain(self.held_keys().map(Key::id)).map(Given::Flag);
        let givens: Vec<Given> = numbers.chain(flags).collect();
        let in_lane = |remark: Message| msg!("rule-in-lane", lane = lane.id, remark = remark);
        if let Some(source) = edited {
            match rule::compile(source, &givens) {
                Ok(program) => {
                    self.notices.extend(program.warnings.iter().cloned().map(in_lane));
                    let listing = listing(&program, source, &Listing::default());
                    return Ok((Driver::Rule(Rc::new(program)), listing, true));
                }
                Err(mistake) => self.problems.push(in_lane(mistake)),
            }
        }
        match (&recipe.source, &recipe.truth) {
            (None, Some(truth)) => Ok((Driver::Formula(truth.clone()), recipe.formula.clone(), false)),
            (source, _) => {
                let source = source.as_deref().unwrap_or_default();
                let program = rule::compile(source, &givens).map_err(in_lane)?;
                let listing = listing(&program, source, &recipe.formula);
                Ok((Driver::Rule(Rc::new(program)), listing, false))
            }
        }
    }

    fn held_keys(&self) -> impl Iterator<Item = Key> + use<> {
        self.scene.about().keys.iter().copied().filter(|key| *key != Key::Press)
    }

    fn plan(&self, recipe: &Recipe, driver: Driver, fps: Ratio) -> Plan {
        let values = &self.values;
        Plan {
            duration: values.ratio("duration"),
            pacing: Pacing {
                fps,
                jitter: values.ratio("jitter"),
                seed: values.number("seed") as u64,
                hitch: values.ratio("hitch"),
                hitch_at: values.ratio("hitchat"),
                load: recipe.load,
            },
            policy: Policy {
                step: values.ratio("step"),
                maxdt: recipe.maxdt.unwrap_or_else(|| values.ratio("maxdt")),
                timescale: values.ratio("timescale"),
                stepping: recipe.stepping,
            },
            inputs: Inputs {
                presses: values.times("press").to_vec(),
                keys: self.held_keys().map(|key| (key.id(), values.times(key.id()).to_vec())).collect(),
            },
            driver,
            watched: self.scene.about().channels.iter().map(|channel| channel.name).collect(),
            snapshot_every: recipe.snapshot_every,
        }
    }

    /// Runs about `updates` updates at most. Returns whether all are done.
    pub fn advance(&mut self, updates: u64) -> bool {
        if self.runners.front_mut().is_some_and(|(_, runner)| runner.advance(updates))
            && let Some((lane, runner)) = self.runners.pop_front()
        {
            let track = runner.into_track();
            let lane = &mut self.lanes[lane];
            lane.bars.push(Bars::new(&track));
            lane.series.push(Series::new(self.scene.series(&self.values, lane.lane, &track)));
            lane.tracks.push(track);
        }
        self.runners.is_empty()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let current = self.runners.front().map_or(0.0, |(_, runner)| runner.progress());
        ((self.runner_count - self.runners.len()) as f64 + current) / self.runner_count as f64
    }

    /// Does all that is left at once.
    pub fn finish(mut self) -> Run {
        while !self.advance(u64::MAX) {}
        let Self { scene, values, lanes, edited, problems, notices, .. } = self;
        let mut run =
            Run { framing: scene.framing(&values, &lanes), scene, values, lanes, problems, notices };
        for index in 0..run.lanes.len() {
            let lane = &run.lanes[index];
            run.lanes[index].measures =
                lane.tracks.iter().map(|track| scene.measures(run.end(lane), track)).collect();
        }
        for (index, edited) in edited.into_iter().enumerate() {
            let lane = &run.lanes[index];
            let stopped = lane.tracks.iter().find_map(|track| Some((track.fps, track.stopped_in?)));
            let verdict = if let Some((fps, frame)) = stopped {
                let stop = msg!("rule-stopped", frame = frame, fps = Unit::Fps.about(fps));
                run.problems.push(msg!("rule-in-lane", lane = lane.lane.id, remark = stop));
                msg!("verdict-stopped")
            } else if lane.tracks[0].frame_count == 0 {
                msg!("verdict-no-frame")
            } else if edited {
                compare::verdict(run.end(lane))
            } else {
                scene.verdict(run.end(lane))
            };
            run.lanes[index].verdict = verdict;
        }
        let idle =
            run.lanes[0].tracks.iter().find(|track| track.frame_count == 0 && track.stopped_in.is_none());
        if let Some(track) = idle {
            let (fps, duration) = (Unit::Fps.about(track.fps), Unit::Second.about(run.duration()));
            run.notices.push(msg!("run-no-frame", fps = fps, duration = duration));
        }
        run
    }
}

/// `about` may give the caption, and remarks on the lane's loop.
fn listing(program: &Program, source: &str, about: &Listing) -> Listing {
    let caption = match [Callback::FixedUpdate, Callback::Update].map(|callback| program.has(callback)) {
        [true, false] => Some(Callback::FixedUpdate.name().into()),
        [false, true] => Some(Callback::Update.name().into()),
        _ => None,
    };
    Listing {
        caption: about.caption.clone().or(caption),
        lines: rule::listing(source),
        remarks: about.remarks.clone(),
    }
}

fn refuse_if_too_long(plans: &[(usize, Plan)]) -> Result<(), Message> {
    let updates: f64 = plans.iter().map(|(_, plan)| plan.expected_frames() + plan.expected_steps()).sum();
    let keeps_all = plans.iter().any(|(_, plan)| plan.snapshot_every.is_none());
    let most = if keeps_all { MOST_RECORDED_UPDATES } else { MOST_UPDATES };
    if updates > most {
        let millions = |count: f64| Unit::None.about((count / 1e5).ceil() / 10.0);
        return Err(msg!("run-too-long", updates = millions(updates), most = millions(most)));
    }
    Ok(())
}
