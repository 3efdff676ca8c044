//! Decides what to play: idle first, and then whatever the script turns out to listen for or to guess.

use super::judge::{FAST, RATES, SLOW, Trial, Verdict, is_motion};
use super::nudge::{self, Nudge};
use super::outline::{Outline, variable_name};
use super::play::{Budget, PRESS_TIME, Play, Subject, TAP_LENGTH, USUAL_DURATION};
use super::sieve::{Sieve, Sifted};
use super::trace::Trace;
use super::track::Track;
use crate::grade::Grade;
use crate::script::machine::{Assumed, Leeway, Sight};
use crate::script::player::is_call;
use crate::script::syntax::Name;
use std::cell::OnceCell;
use std::collections::{HashSet, VecDeque};

const MOST_PLAYS: usize = 64;
const MOST_RETRIES: usize = 4;
/// Delays that put a tap in each of the fast machine's frames within one fixed step of 20 ms.
const TAP_DELAYS: [f64; 3] = [0.0, 0.0102, 0.0153];
/// In seconds. What a tap's release brings about has shown by then.
const TAP_PLAY: f64 = 10.0 / 6.0;
/// In seconds, for a play that only looks for a lost press or a further cause.
const SHORT_PLAY: f64 = 8.0 / 6.0;
/// The slowest timer that is waited for, in seconds.
const LONGEST_WAIT: f64 = 62.0;

/// In fuel. A script whose frames cost more is played for less long.
const HEAVY_FRAME: u64 = 8_000;
/// In sixths of a second. A shorter play shows too little.
const SHORTEST_PLAY: f64 = 2.0;

/// One quantity in one trial.
#[derive(Clone)]
pub struct Graded {
    pub trial: usize,
    pub name: Name,
    pub sight: Option<Sight>,
    pub verdict: Verdict,
}

pub struct Survey {
    pub trials: Vec<Trial>,
    pub graded: Vec<Graded>,
    /// What changed in every frame, but only under a guess, and whether that is a motion.
    pub doubted: Vec<(Name, bool)>,
    /// Whether the budget ran out before every play had been tried.
    pub is_cut_short: bool,
    /// For each trial, once it is needed.
    traces: Vec<OnceCell<Trace>>,
    /// The keys and guesses that have a play.
    known: HashSet<String>,
    /// The ways that each condition has gone in any play.
    branches: HashSet<(usize, bool)>,
}

impl Survey {
    pub fn new(subject: &Subject, outline: &Outline, leeway: Leeway) -> Self {
        let mut survey = Self {
            trials: Vec::new(),
            graded: Vec::new(),
            doubted: Vec::new(),
            is_cut_short: false,
            traces: Vec::new(),
            known: HashSet::new(),
            branches: HashSet::new(),
        };
        let idle = Play { duration: affordable_duration(subject, leeway), leeway, ..Play::default() };
        survey.explore(subject, VecDeque::from([(idle.clone(), None)]), outline);
        survey.is_cut_short = subject.budget.is_spent() || idle.duration < PRESS_TIME + TAP_LENGTH;
        if survey.is_cut_short || survey.trials[0].run(SLOW).stop.is_some() {
            return survey;
        }
        if survey.grade() != Grade::Depends {
            survey.wait_for_timers(subject, idle.clone(), outline);
        }
        // A speed that is drawn by chance may have come out as 0.
        if survey.grade() == Grade::Unknown && outline.steps.iter().any(|step| step.mentions(&["rand"])) {
            survey.add(Trial::new(subject.clone(), Play { seed: 1, ..idle }), Some(0), outline);
        }
        survey.try_nudges(subject, outline, |_| nudge::calls(outline));
        survey.try_nudges(subject, outline, |survey| {
            // A number that the script has been seen to change needs no help.
            let tracks = slow_tracks(&survey.trials);
            let changes = |name: &str| {
                tracks.iter().any(|own| variable_name(&own.name) == name && own.first_change().is_some())
            };
            let mut nudges = nudge::settings(outline, &|start, way| survey.branches.contains(&(start, way)));
            nudges.retain(|nudge| !matches!(nudge, Nudge::Set(name, _) if changes(name)));
            nudges
        });
        survey.try_nudges(subject, outline, |survey| {
            nudge::forcings(outline, &|start, way| survey.branches.contains(&(start, way)))
        });
        survey.try_nudges(subject, outline, |survey| {
            let plain = survey.trials.iter().filter(|trial| trial.play.nudge.is_none());
            nudge::stirrings(outline, &survey.trials[0].run(SLOW).tracks, &slow_tracks(plain))
        });
        survey.try_nudges(subject, outline, |_| nudge::fillings(outline));
        if survey.grade() == Grade::Unknown {
            // The keys may only now have something to move.
            survey.known.clear();
            survey.try_nudges(subject, outline, |_| nudge::repeats(outline));
            survey.try_pairs(subject, outline);
        }
        survey.retry_with_input(subject, outline);
        survey
    }

    /// Motion may need the mouse or a key, and also a condition that goes the other way, where the input is read
    /// before that.
    fn retry_with_input(&mut self, subject: &Subject, outline: &Outline) {
        let has_moved =
            self.graded.iter().any(|own| matches!(own.sight, Some(Sight::Position | Sight::Rotation)));
        let idle = self.trials[0].run(SLOW);
        let keys = idle.asked.iter().filter(|asked| !is_call(&asked.key) && !has_moved);
        let key = keys.min_by_key(|asked| asked.for_edge).map(|asked| asked.key.clone());
        if (key.is_none() && !idle.asked_for_mouse) || self.grade() == Grade::Depends {
            return;
        }
        let opens = |(_, Trial { play, .. }): &(usize, &Trial)| {
            !play.moves_mouse && play.keys.iter().all(|key| is_call(key)) && *play != self.trials[0].play
        };
        let is_new = |(_, trial): &(usize, &Trial)| {
            !trial.play.keys.is_empty() || !trial.run(SLOW).branches.is_subset(&idle.branches)
        };
        let with_input = |(index, Trial { play, .. }): (usize, &Trial)| {
            let keys = play.keys.iter().chain(&key).cloned().collect();
            (Play { keys, moves_mouse: idle.asked_for_mouse, ..play.clone() }, Some(index))
        };
        let trials = self.trials.iter().enumerate().filter(opens).filter(is_new);
        let plays = trials.take(MOST_RETRIES).map(with_input).collect();
        self.explore(subject, plays, outline);
    }

    /// A motion may wait both for a flag and for a speed.
    fn try_pairs(&mut self, subject: &Subject, outline: &Outline) {
        if self.grade() != Grade::Unknown {
            return;
        }
        let idle = &self.trials[0];
        let opens = |(_, trial): &(usize, &Trial)| {
            matches!(
                trial.play.nudge,
                Some(Nudge::Toggle(_) | Nudge::Set(..) | Nudge::SetText(..) | Nudge::SetUnseen(..))
            ) && trial.play.keys.is_empty()
                && trial.play.flipped.is_empty()
                && !trial.run(SLOW).branches.is_subset(&idle.run(SLOW).branches)
        };
        let mut plays = VecDeque::new();
        for (index, trial) in self.trials.iter().enumerate().filter(opens).take(MOST_RETRIES) {
            let stirrings = nudge::stirrings(outline, &idle.run(SLOW).tracks, &slow_tracks([trial]));
            let seconds = stirrings.into_iter().take(MOST_RETRIES).chain(nudge::fillings(outline));
            let pair =
                |nudge| Play { opener: trial.play.nudge.clone(), nudge: Some(nudge), ..trial.play.clone() };
            plays.extend(seconds.map(|nudge| (pair(nudge), Some(index))));
        }
        self.explore(subject, plays, outline);
    }

    /// Only while no fault has shown.
    fn try_nudges(&mut self, subject: &Subject, outline: &Outline, nudges: impl FnOnce(&Self) -> Vec<Nudge>) {
        if self.grade() != Grade::Depends {
            let play = |nudge| (Play { nudge: Some(nudge), ..self.trials[0].play.clone() }, Some(0));
            self.explore(subject, nudges(self).into_iter().map(play).collect(), outline);
        }
    }

    /// Each play comes with the trial that it adds something to.
    fn explore(&mut self, subject: &Subject, mut queue: VecDeque<(Play, Option<usize>)>, outline: &Outline) {
        while let Some((mut play, parent)) = queue.pop_front() {
            if subject.budget.is_spent() || self.trials.len() >= MOST_PLAYS {
                break;
            }
            // With the verdict known, the rest only look for further causes.
            if self.grade() == Grade::Depends {
                play.duration = play.duration.min(SHORT_PLAY);
            }
            let index = self.trials.len();
            let mut trial = Trial::new(subject.clone(), play);
            // Most faults show with no input.
            trial.is_logged = index == 0;
            let grade = self.add(trial, parent, outline);
            let trial = &self.trials[index];
            if trial.run(SLOW).stop.is_some() {
                continue;
            }
            queue.extend(follow_ups(trial, &mut self.known).into_iter().map(|play| (play, Some(index))));
            // A key that does nothing while it is held may still do something on release.
            if let Some(key) = trial.play.keys.last()
                && trial.play.tap.is_none()
                && !is_call(key)
                && parent.is_some_and(|parent| self.trials[parent].play.keys.len() < trial.play.keys.len())
                && grade != Grade::Depends
            {
                let for_edge = trial.run(SLOW).asked.iter().any(|asked| asked.key == *key && asked.for_edge);
                let count = if for_edge && outline.may_lose_presses() {
                    TAP_DELAYS.len()
                } else {
                    usize::from(for_edge || grade != Grade::Unknown)
                };
                let tap = |delay: &f64| {
                    let duration = trial.play.duration.min(if *delay == 0.0 { TAP_PLAY } else { SHORT_PLAY });
                    (Play { tap: Some(*delay), duration, ..trial.play.clone() }, parent)
                };
                queue.extend(TAP_DELAYS[..count].iter().map(tap));
            }
        }
    }

    pub fn grade(&self) -> Grade {
        self.graded.iter().map(|graded| graded.verdict.grade).max().unwrap_or(Grade::Unknown)
    }

    pub fn track(&self, graded: &Graded) -> &Track {
        let trial = &self.trials[graded.trial];
        let mut tracks = [SLOW, FAST].into_iter().flat_map(|rate| &trial.run(rate).tracks);
        let is_it = |own: &&Track| {
            own.name == graded.name && own.sight == graded.sight && own.first_change().is_some()
        };
        tracks.find(is_it).expect("only a track that changes is graded")
    }

    pub fn trace(&self, trial: usize, outline: &Outline) -> &Trace {
        self.traces[trial].get_or_init(|| Trace::new(&self.trials[trial], outline))
    }

    /// Gives the worst grade of what the trial does and its parent does not.
    fn add(&mut self, trial: Trial, parent: Option<usize>, outline: &Outline) -> Grade {
        self.branches.extend(&trial.run(SLOW).branches);
        let mut worst = Grade::Unknown;
        let is_long = trial.play.duration > USUAL_DURATION;
        let parent = parent.map(|parent| &self.trials[parent]);
        let is_old = |track: &Track| parent.is_some_and(|parent| trial.repeats(parent, track));
        let sieve = Sieve::new(&trial, outline);
        let is_held =
            |own: &&Trial| own.play == Play { tap: None, duration: own.play.duration, ..trial.play.clone() };
        let held = self.trials.iter().filter(|_| trial.play.tap == Some(0.0)).find(is_held);
        let is_known = |track| is_old(track) || held.is_some_and(|held| adds_nothing_to(held, track));
        let is_new = parent.is_none() || is_long || !trial.run(SLOW).tracks.iter().all(is_known);
        for track in if is_new { trial.deciding(outline) } else { Vec::new() } {
            let was_graded = self.graded.iter().any(|own| own.name == track.name && own.sight == track.sight);
            let is_repeat =
                if is_long { was_graded && track.sight != Some(Sight::Count) } else { is_old(track) };
            if is_repeat || trial.subject.budget.is_spent() {
                continue;
            }
            // The faster runs would only say again what is known.
            let is_slight = |own: &Graded| own.name == track.name && own.verdict.grade == Grade::Slightly;
            if (self.graded.iter().any(is_slight) || (was_graded && trial.play.tap.is_some()))
                && trial.is_near(track)
            {
                worst = worst.max(Grade::Same);
                continue;
            }
            let verdict = match sieve.sift(track, was_graded) {
                Sifted::Evidence(verdict) => verdict,
                Sifted::Doubt => {
                    self.doubted.push((track.name.clone(), is_motion(track)));
                    continue;
                }
                Sifted::Nothing => continue,
            };
            worst = worst.max(verdict.grade);
            let name = track.name.clone();
            self.graded.push(Graded { trial: self.trials.len(), name, sight: track.sight, verdict });
        }
        self.traces.push(sieve.into_trace());
        self.trials.push(trial);
        worst
    }

    /// Looks far ahead on the slow machine alone. If something begins late, all machines play until after it.
    fn wait_for_timers(&mut self, subject: &Subject, idle: Play, outline: &Outline) {
        let scout = subject.run(&Play { duration: LONGEST_WAIT, ..idle.clone() }, RATES[SLOW]);
        self.branches.extend(&scout.branches);
        let seen = scout.tracks.iter().filter(|track| !track.writers.is_empty());
        let last = seen.filter_map(Track::first_change).max().unwrap_or(0) as f64 / scout.fps;
        if last > USUAL_DURATION / 2.0 && scout.stop.is_none() {
            let duration = (last * 2.0).min(last + 5.0).ceil() + 1.5;
            self.add(Trial::new(subject.clone(), Play { duration, ..idle }), None, outline);
        }
    }
}

fn slow_tracks<'a>(trials: impl IntoIterator<Item = &'a Trial>) -> Vec<&'a Track> {
    trials.into_iter().flat_map(|trial| &trial.run(SLOW).tracks).collect()
}

/// A thousand particles show their fault in half a second, and would spend the budget before a whole play is over.
fn affordable_duration(subject: &Subject, leeway: Leeway) -> f64 {
    let cost = |frames: u64| {
        let budget = Budget::new(u64::MAX);
        let play = Play { duration: frames as f64 / RATES[SLOW], leeway, ..Play::default() };
        Subject { budget: budget.clone(), ..subject.clone() }.run(&play, RATES[SLOW]);
        u64::MAX - budget.left()
    };
    let whole = cost(3);
    if whole < 3 * HEAVY_FRAME {
        return USUAL_DURATION;
    }
    let share = HEAVY_FRAME as f64 / (whole.saturating_sub(cost(1)) / 2) as f64;
    (USUAL_DURATION * 6.0 * share.min(1.0)).floor().max(SHORTEST_PLAY) / 6.0
}

/// Whether a tap's track on the slow machine is that of the held key, or is so until the release and then rests where
/// it was or where it began.
fn adds_nothing_to(held: &Trial, tapped: &Track) -> bool {
    let Some(held) = held.run(SLOW).track(tapped) else { return false };
    let release = ((PRESS_TIME + TAP_LENGTH) * RATES[SLOW]).ceil() as usize;
    let stops = |(before, after): (&[f64], &[f64])| {
        let rests_at = |rest: f64| after.iter().all(|value| *value == rest);
        held.values.starts_with(before) && (rests_at(before[release - 1]) || rests_at(before[0]))
    };
    held.values.starts_with(&tapped.values) || tapped.values.split_at_checked(release).is_some_and(stops)
}

/// The play once more for each key, guess or use of the mouse that no earlier play has met.
fn follow_ups(trial: &Trial, known: &mut HashSet<String>) -> Vec<Play> {
    let run = trial.run(SLOW);
    let mut plays = Vec::new();
    let mut add = |id: String, change: &dyn Fn(&mut Play)| {
        if known.insert(id) {
            let mut play = trial.play.clone();
            change(&mut play);
            plays.push(play);
        }
    };
    if run.asked_for_mouse && !trial.play.moves_mouse {
        // The mouse often counts only while a button is down.
        let button = trial.play.keys.last().filter(|key| key.starts_with("mouse"));
        add(format!("mouse {}", button.map_or("", |key| key)), &|play| play.moves_mouse = true);
    }
    for asked in &run.asked {
        add(format!("key {}", asked.key), &|play| {
            play.keys.push(asked.key.clone());
            play.tap = None;
        });
    }
    for assumption in &run.assumptions {
        let name = &assumption.name;
        if trial.subject.values.iter().any(|(own, _)| own == name) {
            continue;
        }
        if matches!(assumption.what, Assumed::Condition(_)) {
            add(format!("guess {name}"), &|play| play.flipped.push(assumption.span.start));
        }
    }
    plays
}
