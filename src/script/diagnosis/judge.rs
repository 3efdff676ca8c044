//! Grades the quantities of one play. `grade` gives the scale; this keeps luck from passing for a fault.

use super::outline::Outline;
use super::play::{Play, Run, Subject};
use super::series::{
    changes, counts_up, is_jittery, is_only_placed, largest_change, spread, steady_change, turns, way_gone,
};
use super::track::Track;
use super::view::{View, compare_runs, values_in};
use crate::grade::{Comparison, Finding, Gap, Grade, Rounding, grade_rates};
use crate::script::machine::{Assumed, Assumption, Sight};
use crate::script::player::is_call;
use crate::script::words::has_word;
use crate::text::Unit;
use std::cell::OnceCell;
use std::collections::HashSet;

/// The last is there to see whether a gap vanishes. It has more frames than the rest together, so it is played only
/// where that decides something.
pub const RATES: [f64; 4] = [30.0, 60.0, 144.0, 288.0];
pub const SLOW: usize = 0;
pub const USUAL: usize = 1;
pub const FAST: usize = 2;
const FASTEST: usize = 3;
const SLIGHT: f64 = 0.1;
/// A smaller share of the way gone may be rounding, which the fastest machine has more of.
const CLEAR_SHARE: f64 = 0.01;
/// In seconds.
const LONGEST_BURST: f64 = 0.2;
/// In degrees. A smaller one is left over from a turn about another axis.
const LEAST_TURN: f64 = 0.01;
const SEEDS: u64 = 6;

/// One play at each rate. A rate is run when it is first needed.
pub struct Trial {
    pub subject: Subject,
    pub play: Play,
    /// Whether the slow and the fast run keep a log. That costs a tenth more, and saves running them again for a trace.
    pub is_logged: bool,
    runs: [OnceCell<Run>; 4],
    /// The slow and the fast machine with other seeds.
    reseeded: OnceCell<Vec<[Run; 2]>>,
}

#[derive(Clone, Copy)]
pub struct Verdict {
    pub grade: Grade,
    /// Between 30 and 144 FPS.
    pub gap: Option<Gap>,
    /// Where chance rules: how much it changes at 30 and at 144 FPS, on average.
    pub means: Option<[f64; 2]>,
}

impl Verdict {
    pub fn plain(grade: Grade) -> Self {
        Self { grade, gap: None, means: None }
    }
}

impl Trial {
    pub fn new(subject: Subject, play: Play) -> Self {
        Self { subject, play, is_logged: false, runs: Default::default(), reseeded: OnceCell::new() }
    }

    pub fn run(&self, rate: usize) -> &Run {
        self.runs[rate].get_or_init(|| {
            let run = if self.is_logged && [SLOW, FAST].contains(&rate) {
                Subject::run_logged
            } else {
                Subject::run
            };
            run(&self.subject, &self.play, RATES[rate])
        })
    }

    pub fn runs_so_far(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter_map(OnceCell::get)
    }

    /// The tracks that change and that a player would notice. The rest are scratch values.
    pub fn deciding(&self, outline: &Outline) -> Vec<&Track> {
        let (slow, fast) = (self.run(SLOW), self.run(FAST));
        let changes = |track: &&Track| track.first_change().is_some();
        let only_fast =
            fast.tracks.iter().filter(changes).filter(|own| slow.track(own).filter(changes).is_none());
        let changing: Vec<_> = slow.tracks.iter().filter(changes).chain(only_fast).collect();
        // What gravity alone moves says nothing about the script.
        let mut found: Vec<_> = changing.iter().copied().filter(|track| !track.writers.is_empty()).collect();
        found.retain(|track| track.sight != Some(Sight::Other) || !shows_frame_rate(track, outline));
        // To be put somewhere at the start, as by a clamp, is no motion.
        let is_placed =
            |track: &Track| [slow, fast].iter().all(|run| is_only_placed(values_in(run, track), run.fps));
        found.retain(|track| !is_motion(track) || !is_placed(track));
        let moved = found.iter().filter(|track| is_motion(track) && !track.is_lost);
        let ends: Vec<_> =
            moved.flat_map(|track| &track.writers).filter_map(|span| outline.step_at(span)).collect();
        let sources = outline.sources(&ends, false);
        let drivers: HashSet<_> =
            sources.iter().flat_map(|step| &outline.steps[*step].reads).copied().collect();
        for track in changing.into_iter().filter(|track| track.sight.is_none() && !is_placed(track)) {
            let name = outline.name_of(&track.name);
            // A speed that is blended by the frame, or soon reaches its limit, shows in the motion only as a small lag.
            let is_hidden = drivers.contains(name)
                && !outline.is_blended_without_delta(name)
                && !self.grows_by_the_frame(track);
            let counts_round = track.rounding == Rounding::Whole && counts_up(&track.values);
            // A short wait that starts over turns in most of the slow machine's frames.
            let is_short_wait = || {
                outline.writers_of(name).iter().any(|step| outline.has_delta(&outline.steps[*step]))
                    && !is_jittery(values_in(fast, track))
            };
            if !is_hidden
                && is_kept(name, outline)
                && (counts_round || !is_jittery(&track.values) || is_short_wait())
            {
                found.push(track);
            }
        }
        found
    }

    /// Whether it changes by one and the same amount, in frame after frame of both machines.
    fn grows_by_the_frame(&self, track: &Track) -> bool {
        let [slow, fast] = [SLOW, FAST].map(|rate| steady_change(values_in(self.run(rate), track)));
        slow.zip(fast).is_some_and(|(slow, fast)| (slow / fast - 1.0).abs() < CLEAR_SHARE)
    }

    /// Whether the slow and the fast machine are too close for any fault that matters.
    pub fn is_near(&self, track: &Track) -> bool {
        match self.compare(track, View::Plain, SLOW, FAST) {
            Comparison::Differs(gap) => gap.severity < SLIGHT / 2.0,
            other => other == Comparison::Same,
        }
    }

    /// Whether something happens at most once more on one machine than on the other. A tap may be lost, so after one it
    /// must happen a few times.
    pub fn is_one_of_several(&self, track: &Track) -> bool {
        let [slow, fast] = [SLOW, FAST].map(|rate| way_gone(values_in(self.run(rate), track)));
        let is_several = self.play.tap.is_none() || slow.min(fast) >= 2.0;
        track.rounding == Rounding::Whole && is_several && (slow - fast).abs() <= 1.0
    }

    pub fn moves_once(&self, track: &Track) -> bool {
        [SLOW, FAST].iter().all(|rate| {
            let values = values_in(self.run(*rate), track);
            way_gone(values) <= 1.01 * largest_change(values)
        })
    }

    /// Whether it turns again and again within two steps, which are shorter on the fast machine.
    pub fn hovers(&self, track: &Track) -> bool {
        let [slow, fast] = [SLOW, FAST].map(|rate| values_in(self.run(rate), track));
        [slow, fast]
            .iter()
            .all(|values| is_jittery(values) && spread(values) <= 2.01 * largest_change(values))
            && largest_change(slow) > 2.0 * largest_change(fast)
    }

    /// Whether as much happens on both machines, in a burst that is over at nearly the same time.
    fn is_short_burst(&self, track: &Track) -> bool {
        let [slow, fast] = [SLOW, FAST].map(|rate| values_in(self.run(rate), track));
        let times = [(slow, SLOW), (fast, FAST)].into_iter().flat_map(|(values, rate)| {
            (1..values.len())
                .filter(|frame| values[*frame] != values[frame - 1])
                .map(move |frame| frame as f64 / RATES[rate])
        });
        track.sight == Some(Sight::Count)
            && slow.last() == fast.last()
            && spread(&times.collect::<Vec<_>>()) < LONGEST_BURST
    }

    pub fn judge(&self, track: &Track) -> Verdict {
        let is_rounding = |rate: usize| spread(values_in(self.run(rate), track)) < LEAST_TURN;
        if track.sight == Some(Sight::Rotation)
            && track.unit == Unit::Degree
            && is_rounding(SLOW)
            && is_rounding(FAST)
        {
            return Verdict::plain(Grade::Unknown);
        }
        let verdict = self.judge_course(track);
        // All machines then make nearly as many frames, and only luck can blow up what is left.
        let is_held_low =
            || self.run(FAST).highest_cap.is_some_and(|cap| cap < RATES[SLOW] / (1.0 - SLIGHT) + 0.1);
        if verdict.grade == Grade::Depends && is_held_low() {
            Verdict::plain(Grade::Slightly)
        } else {
            verdict
        }
    }

    fn judge_course(&self, track: &Track) -> Verdict {
        let gap = match self.compare(track, View::Plain, SLOW, FAST) {
            Comparison::Differs(gap) => gap,
            Comparison::Same => return self.judge_laps(track).unwrap_or(Verdict::plain(Grade::Same)),
            _ => return Verdict::plain(Grade::Unknown),
        };
        if self.run(SLOW).next_random != self.run(FAST).next_random
            && !((is_motion(track) || track.sight.is_none())
                && self.grows_by_the_frame(track)
                && gap.severity > 3.0 * SLIGHT)
            && let Some(verdict) = self.judge_by_means(track)
        {
            return Verdict { gap: Some(gap), ..verdict };
        }
        if self.is_one_frames_worth(track, gap) {
            return Verdict::plain(Grade::Unknown);
        }
        let is_played = !self.play.keys.is_empty() && self.play.tap.is_none();
        if is_played
            && gap.severity < SLIGHT
            && self.compare(track, View::AfterRamp, SLOW, FAST) == Comparison::Same
        {
            return Verdict::plain(Grade::Same);
        }
        let mut grade = self.grade(track, View::Plain);
        let may_fade =
            || self.is_only_early(track) || self.is_step_error(track, gap) || self.is_low_bounce(track);
        if grade == Grade::Depends
            && (self.trembles(track)
                || self.is_short_burst(track)
                || self.goes_equally_far(track)
                || (may_fade() && self.fades(track)))
        {
            grade = Grade::Slightly;
        }
        // A variable of the script may be changed by fixed steps, which only the host's readings tell.
        if track.sight.is_none() && self.is_stepped(track) {
            return Verdict::plain(Grade::Same);
        }
        Verdict { grade, gap: Some(gap), means: None }
    }

    /// A quick blend differs much in its first frame, but by less than that frame's length.
    pub fn is_only_early(&self, track: &Track) -> bool {
        self.compare(track, View::Shifted, SLOW, FAST) == Comparison::Same
    }

    /// A number that counts round in every frame, as an animation's does, passes all of its values within the shift
    /// that is forgiven. So does a thing that is caught between assumed walls. Only the way gone shows its pace.
    fn judge_laps(&self, track: &Track) -> Option<Verdict> {
        let fast = values_in(self.run(FAST), track);
        let counts_round = track.rounding == Rounding::Whole && counts_up(fast) && turns(fast) > 0;
        if !counts_round && !self.is_caught(track) {
            return None;
        }
        let Comparison::Differs(gap) = self.compare(track, View::Odometer, SLOW, FAST) else { return None };
        (gap.severity > 3.0 * SLIGHT).then_some(Verdict { gap: Some(gap), ..Verdict::plain(Grade::Depends) })
    }

    /// Whether it goes to and fro within a few steps, which are equally long on all machines.
    pub fn is_caught(&self, track: &Track) -> bool {
        let [slow, fast] = [SLOW, FAST].map(|rate| values_in(self.run(rate), track));
        is_motion(track)
            && self.run(SLOW).next_random == self.run(FAST).next_random
            && changes(slow).count() * 10 > slow.len() * 9
            && largest_change(slow) == largest_change(fast)
            && spread(slow) <= 3.0 * largest_change(slow)
            && turns(slow) > 20
    }

    /// Whether all that happens is one frame of a change that is then called off, as by a timer that is already over.
    /// A move of one frame can be seen, unless it was our own call, nudge or guess that cut it short.
    fn is_one_frames_worth(&self, track: &Track, gap: Gap) -> bool {
        let [slow, fast] = [SLOW, FAST].map(|rate| values_in(self.run(rate), track));
        let is_guess = |own: &Assumption| matches!(own.what, Assumed::Condition(_));
        let is_idle = self.play.keys.is_empty() && !self.play.moves_mouse;
        let is_minor = self.play.nudge.is_some()
            || self.play.keys.iter().any(|key| is_call(key))
            || (is_idle && self.run(SLOW).assumptions.iter().any(is_guess))
            || (matches!(track.sight, None | Some(Sight::Other)) && !track.is_stepped);
        let is_minor = is_minor && !self.play.turns_wheel();
        let is_small = gap.size <= 2.01 * largest_change(slow) && gap.severity >= SLIGHT;
        is_minor
            && is_small
            && track.rounding != Rounding::Whole
            && largest_change(slow) > 2.0 * largest_change(fast)
            && spread(slow) > 2.0 * spread(fast)
    }

    /// Whether a gap that fades is large only beside a tiny motion, or only for numbers that were assumed.
    /// A delta too many also fades, but takes the whole motion with it.
    fn is_step_error(&self, track: &Track, gap: Gap) -> bool {
        let [slow, fast] = [SLOW, FAST].map(|rate| values_in(self.run(rate), track));
        // Above its cap a game is the same on all machines, so every gap seems to fade. A wrap is then no small step.
        let may_wrap = self.run(FAST).cap.is_some() && turns(slow) + turns(fast) > 0;
        // A press that moves by one delta is a fault, but a short run to a wall takes more frames on the fast machine.
        let is_gradual = self.play.keys.is_empty() || changes(fast).count() > changes(slow).count();
        // One event is the least that a count can differ by, however much later it comes.
        let is_late = track.sight == Some(Sight::Count) && gap.severity > 3.0 * SLIGHT;
        if is_gradual && !is_late && gap.size <= 1.01 * largest_change(slow) && !may_wrap {
            return true;
        }
        let is_number = |own: &Assumption| matches!(own.what, Assumed::Number(_) | Assumed::Vector(_));
        let most = if self.run(SLOW).assumptions.iter().any(is_number) && self.run(FAST).cap.is_none() {
            1.5
        } else {
            1.0 + SLIGHT
        };
        if track.rounding == Rounding::Whole {
            // With even frames a wait can lose a whole one each time. Real frames vary, and it loses half as much.
            return gap.severity < 2.0 * SLIGHT && self.run(FAST).cap.is_none();
        }
        // Two paces may end at the same wall, which would pass for equal if the gap only seems to fade.
        // So it does too where a fixed step is the cap, and only a machine that is slower than that falls behind.
        let is_held_back = || self.compare(track, View::Plain, USUAL, FAST) == Comparison::Same;
        let time = if self.run(FAST).cap.is_some() || (track.is_stepped && is_held_back()) {
            gap.time
        } else {
            self.play.duration
        };
        let way = |values: &[f64], fps: f64| {
            way_gone(&values[..values.len().min((time * fps).round() as usize + 1)])
        };
        let ratio = way(slow, RATES[SLOW]) / way(fast, RATES[FAST]);
        ratio.max(1.0 / ratio) < most
    }

    /// Whether it only sinks into the ground and is pushed out again, or is rounded to the next pixel.
    fn trembles(&self, track: &Track) -> bool {
        let [slow, fast] = [SLOW, FAST].map(|rate| values_in(self.run(rate), track));
        let least_seen = if track.unit == Unit::Pixel { 2.0 } else { 0.02 };
        let is_rounded =
            track.unit == Unit::Pixel && slow.iter().chain(fast).all(|value| value.fract() == 0.0);
        track.sight == Some(Sight::Position)
            && (turns(slow) > 4 || is_rounded)
            && spread(slow).max(spread(fast)) < least_seen
    }

    /// Whether it hops by so few pixels that one slow frame is much of a hop.
    fn is_low_bounce(&self, track: &Track) -> bool {
        let [slow, fast] = [SLOW, FAST].map(|rate| values_in(self.run(rate), track));
        self.run(FAST).cap.is_none()
            && track.unit == Unit::Pixel
            && turns(slow).min(turns(fast)) > 1
            && spread(slow).max(spread(fast)) < 24.0
    }

    fn is_stepped(&self, track: &Track) -> bool {
        let Some(own) = self.run(FAST).track(track) else { return false };
        let rests =
            own.values.windows(3).filter(|three| three[0] != three[1] && three[1] == three[2]).count();
        rests > 8 && self.compare(track, View::Shifted, SLOW, FAST) == Comparison::Same
    }

    /// Whether it turns or wraps at slightly other times, but keeps the same pace.
    fn goes_equally_far(&self, track: &Track) -> bool {
        let turns_on = |rate| self.run(rate).track(track).is_some_and(|own| turns(&own.values) > 0);
        (turns_on(SLOW) || turns_on(FAST))
            && matches!(self.grade(track, View::Odometer), Grade::Same | Grade::Slightly)
    }

    fn grade(&self, track: &Track, view: View) -> Grade {
        match self.compare(track, view, SLOW, FAST) {
            Comparison::Differs(gap) if gap.share > CLEAR_SHARE && gap.severity >= SLIGHT => Grade::Depends,
            Comparison::Differs(gap) if gap.share > CLEAR_SHARE && !self.grows_up_to(FAST, track, view) => {
                Grade::Slightly
            }
            Comparison::Differs(gap) if gap.severity < SLIGHT && self.is_first_order(track, view, gap) => {
                Grade::Slightly
            }
            _ => self.finding(track, view).grade(),
        }
    }

    /// Whether the gap is in proportion to the frame's length, as a step's error is. Rounding grows with the rate.
    fn is_first_order(&self, track: &Track, view: View, gap: Gap) -> bool {
        let lead = |rate: usize| RATES[rate].recip() - RATES[FAST].recip();
        let expected = gap.size * lead(USUAL) / lead(SLOW);
        matches!(self.compare(track, view, USUAL, FAST), Comparison::Differs(own) if (own.size / expected - 1.0).abs() < 0.25)
    }

    /// Whether there is a gap, which vanishes as frames get shorter.
    pub fn fades(&self, track: &Track) -> bool {
        match self.compare(track, View::Plain, SLOW, FAST) {
            Comparison::Differs(gap) if gap.severity < SLIGHT => {
                self.grade(track, View::Plain) == Grade::Slightly
            }
            Comparison::Differs(_) => matches!(self.finding(track, View::Plain), Finding::Fades { .. }),
            _ => false,
        }
    }

    fn finding(&self, track: &Track, view: View) -> Finding {
        match grade_rates(&RATES.map(f64::recip), &|a, b| self.compare(track, view, a, b)) {
            // An event that falls luckily on the slow machine's frames can keep a small gap from fading.
            Finding::Stays { usual, rate, worst }
                if usual.is_none_or(|gap| gap.severity < SLIGHT)
                    && !self.grows_up_to(FASTEST, track, view) =>
            {
                Finding::Fades { usual, rate, worst }
            }
            finding => finding,
        }
    }

    /// Whether the gaps between this machine and the slower ones are those of a fault that is made once in every frame.
    fn grows_up_to(&self, top: usize, track: &Track, view: View) -> bool {
        let size = |rate: usize| match self.compare(track, view, rate, top) {
            Comparison::Differs(gap) if gap.share > 0.005 => gap.size / (RATES[top] - RATES[rate]),
            _ => f64::NAN,
        };
        // Below the fastest machine this only chooses what to look into, and so must miss nothing.
        let (first, tolerance) = (size(SLOW), if top == FASTEST { 0.05 } else { 0.25 });
        (USUAL..top).all(|rate| (size(rate) / first - 1.0).abs() < tolerance)
    }

    /// `None` if chance has no part in the track.
    fn judge_by_means(&self, track: &Track) -> Option<Verdict> {
        let reseeded = self.reseeded.get_or_init(|| {
            let with_seed = |seed| Play { seed, ..self.play.clone() };
            let pair = |seed| [SLOW, FAST].map(|rate| self.subject.run(&with_seed(seed), RATES[rate]));
            (1..SEEDS).map(pair).collect()
        });
        let mut pairs = vec![[self.run(SLOW), self.run(FAST)]];
        pairs.extend(reseeded.iter().map(|[slow, fast]| [slow, fast]));
        let values = |run| values_in(run, track);
        if pairs.iter().all(|pair| (0..2).all(|side| values(pair[side]) == values(pairs[0][side]))) {
            return None;
        }
        if self.subject.budget.is_spent() {
            return Some(Verdict::plain(Grade::Unknown));
        }
        // A shake goes further the more often it is drawn, but looks the same.
        let shakes = pairs.iter().flatten().any(|run| is_jittery(values(run)));
        // A thing may leave the game sooner on one machine, so both are measured for as long as both have it.
        let sizes_in = |pair: &[&Run; 2]| {
            let lives = pair
                .map(|run| run.track(track).map_or(f64::INFINITY, |own| own.values.len() as f64 / run.fps));
            pair.map(|run| {
                let all = values_in(run, track);
                let shared = &all[..all.len().min((lives[0].min(lives[1]) * run.fps + 1e-6).ceil() as usize)];
                if shakes { spread(shared) } else { way_gone(shared) }
            })
        };
        let sizes: Vec<_> = pairs.iter().map(sizes_in).collect();
        let count = sizes.len() as f64;
        let means = [0, 1].map(|side| sizes.iter().map(|pair| pair[side]).sum::<f64>() / count);
        let lead = means[1] - means[0];
        let squares: f64 = sizes.iter().map(|[slow, fast]| (fast - slow - lead) * (fast - slow - lead)).sum();
        let error = (squares / (count - 1.0) / count).sqrt();
        let differs = lead.abs() > 2.5 * error && lead.abs() > 0.4 * means[0].max(means[1]);
        Some(Verdict {
            means: Some(means),
            ..Verdict::plain(if differs { Grade::Depends } else { Grade::Same })
        })
    }

    fn compare(&self, track: &Track, view: View, a: usize, b: usize) -> Comparison {
        compare_runs(track, view, [self.run(a), self.run(b)], self.play.duration)
    }

    /// Whether the track has the very same values in another trial. The slow machine is enough to tell.
    pub fn repeats(&self, other: &Trial, track: &Track) -> bool {
        let frames = (self.play.duration.min(other.play.duration) * RATES[SLOW]).round() as usize + 1;
        let [own, others] = [self, other]
            .map(|trial| trial.run(SLOW).track(track).map(|own| &own.values[..frames.min(own.values.len())]));
        own == others
    }

    /// Whether the two slower machines already go such different ways that the fast one need not be asked.
    pub fn is_plainly_apart(&self, track: &Track) -> bool {
        let [slow, usual] = [SLOW, USUAL].map(|rate| self.run(rate));
        let [slow_way, usual_way] = [slow, usual].map(|run| way_gone(values_in(run, track)));
        slow.next_random == usual.next_random
            && changes(values_in(slow, track)).count() > 15
            && usual_way > 1.8 * slow_way
    }

    /// Whether another script plays much as this one does at 60 FPS, or at a higher cap that it sets itself.
    pub fn feels_like(&self, other: &Trial, track: &Track) -> bool {
        let has_high_cap = self.run(USUAL).cap.is_some_and(|cap| cap > RATES[USUAL]);
        self.plays_like(other, track, USUAL) || (has_high_cap && self.plays_like(other, track, FAST))
    }

    fn plays_like(&self, other: &Trial, track: &Track, rate: usize) -> bool {
        let runs = [self.run(rate), other.run(rate)];
        [View::Shifted, View::Odometer].into_iter().any(|view| {
            match compare_runs(track, view, runs, self.play.duration) {
                Comparison::Differs(gap) => gap.severity < SLIGHT / 2.0,
                other => other == Comparison::Same,
            }
        })
    }
}

pub fn is_motion(track: &Track) -> bool {
    matches!(track.sight, Some(Sight::Position | Sight::Rotation | Sight::Scale))
}

/// Whether a variable is a quantity of the game, such as a timer, health or a score.
fn is_kept(name: &str, outline: &Outline) -> bool {
    let is_counter = has_word(name, &["frame", "tick", "update", "calls"])
        || ["count", "counter", "i", "n", "id", "ID"].contains(&name.trim_start_matches('_'));
    outline.is_accumulated(name)
        && !outline.is_made_afresh(name)
        && !has_word(name, &["fps", "accum", "delta"])
        && (!is_counter || outline.is_compared(name) || outline.picks_something(name))
}

/// A display of the frame rate is meant to depend on it.
fn shows_frame_rate(track: &Track, outline: &Outline) -> bool {
    let ends: Vec<_> = track.writers.iter().filter_map(|span| outline.step_at(span)).collect();
    let words = ["fps", "framerate", "framecount", "framespersec"];
    outline.sources(&ends, false).iter().any(|step| outline.steps[*step].mentions(&words))
}
