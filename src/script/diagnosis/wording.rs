//! Puts what was found into numbers and sentences.

use super::judge::{FAST, SLOW, Trial, USUAL, Verdict};
use super::nudge::Nudge;
use super::play::{Play, Run};
use super::series::way_gone;
use super::track::Track;
use super::view::values_in;
use crate::grade::Grade;
use crate::script::machine::{Assumed, Assumption, Limit, Sight};
use crate::script::player::{called_method, is_lasting};
use crate::script::report::{self, AtRates};
use crate::text::{Message, Texts, Unit, excerpt, msg};

/// One graded quantity, as it is shown.
pub struct Shown<'a> {
    pub trial: &'a Trial,
    pub track: &'a Track,
    pub verdict: Verdict,
}

impl Shown<'_> {
    fn value(&self, run: &Run, time: f64) -> f64 {
        let values = &run.track(self.track).map_or(&self.track.values[..1], |own| &own.values);
        let frame = (time * run.fps).round() as usize;
        values.get(frame).or(values.last()).copied().unwrap_or(0.0)
    }

    /// Until this time, to and fro together. What has bounced or wrapped may be back where it began.
    fn way(&self, rate: usize, time: f64) -> f64 {
        let run = self.trial.run(rate);
        let values = values_in(run, self.track);
        way_gone(&values[..values.len().min((time * run.fps).round() as usize + 1)])
    }

    /// The end of the run, unless the machines have met again by then.
    fn time(&self) -> f64 {
        let end = self.trial.play.duration;
        let left = (self.value(self.trial.run(SLOW), end) - self.value(self.trial.run(FAST), end)).abs();
        match self.verdict.gap {
            Some(gap) if left < 0.9 * gap.size => gap.time,
            _ => end,
        }
    }

    fn at_rates<T>(&self, each: impl Fn(&Run) -> T) -> AtRates<T> {
        let [slow, usual, fast] = [SLOW, USUAL, FAST].map(|rate| each(self.trial.run(rate)));
        AtRates { slow, usual, fast }
    }

    pub fn quantity(&self, texts: &Texts) -> report::Quantity {
        let time = self.time();
        report::Quantity {
            name: self.track.name.to_string(),
            unit: texts.unit(self.track.unit),
            verdict: self.verdict.grade.id(),
            at: self.at_rates(|run| self.value(run, time)),
            time,
        }
    }

    /// What an edited script gives in place of the quantity's values, unless the edit has renamed it.
    pub fn values_in(&self, trial: &Trial) -> Option<AtRates<f64>> {
        let edited = Shown { trial, track: self.track, verdict: self.verdict };
        trial.run(USUAL).track(self.track)?;
        Some(edited.at_rates(|run| edited.value(run, self.time())))
    }

    pub fn motion(&self) -> report::Motion {
        let duration = self.trial.play.duration;
        let kind = match self.track.sight {
            Some(Sight::Position) if self.track.name.ends_with('y') => "height",
            Some(Sight::Position) => "position",
            Some(Sight::Rotation) => "rotation",
            Some(Sight::Scale) => "scale",
            Some(Sight::Count) => "count",
            Some(Sight::Other) | None => "other",
        };
        let frames = self.at_rates(|run| {
            let frames = 0..=(duration * run.fps).round() as usize;
            frames.map(|frame| self.value(run, frame as f64 / run.fps) as f32).collect()
        });
        report::Motion { kind, duration, frames, fixed: None }
    }

    pub fn sentence(&self) -> Message {
        let (name, unit, time) = (excerpt(&self.track.name), self.track.unit, self.time());
        let after = Unit::Second.significant(time, 2);
        let value = |rate| unit.about(self.value(self.trial.run(rate), time));
        match (self.verdict.grade, self.verdict.means, self.verdict.gap) {
            (Grade::Depends, Some([slow, fast]), _) => {
                msg!("check-says-means", name = name, slow = unit.about(slow), fast = unit.about(fast))
            }
            (Grade::Depends, ..) => self.ratio(time).unwrap_or_else(|| {
                msg!("check-says-values", time = after, name = name, slow = value(SLOW), fast = value(FAST))
            }),
            (Grade::Slightly, _, Some(gap)) if (1e-6..0.1).contains(&gap.severity) => {
                msg!(
                    "check-says-slightly",
                    name = name,
                    share = Unit::Percent.significant(gap.severity * 100.0, 2)
                )
            }
            (Grade::Slightly, ..) => msg!("check-says-timing", name = name),
            (_, Some(_), _) => msg!("check-says-same-on-average", name = name),
            _ => msg!("check-says-same", time = after, name = name, value = value(FAST)),
        }
    }

    fn ratio(&self, time: f64) -> Option<Message> {
        let ratio = self.way(FAST, time) / self.way(SLOW, time);
        let (more, less, times) = if ratio > 1.0 { (144_u64, 30_u64, ratio) } else { (30, 144, 1.0 / ratio) };
        if !(1.15..1000.0).contains(&times) {
            return None;
        }
        let message = match self.track.sight {
            Some(Sight::Position) => msg!("check-says-moves"),
            Some(Sight::Rotation) => msg!("check-says-turns"),
            Some(Sight::Count) => msg!("check-says-happens", name = excerpt(&self.track.name)),
            _ => msg!("check-says-changes", name = excerpt(&self.track.name)),
        };
        let times = Unit::None.significant(times, 2);
        Some(message.with("more", more.into()).with("less", less.into()).with("times", times.into()))
    }
}

/// `line_at` gives the line of a byte.
pub fn played(play: &Play, line_at: &dyn Fn(usize) -> usize, texts: &Texts) -> String {
    let mut messages = Vec::new();
    for (index, key) in play.keys.iter().enumerate() {
        if let Some(method) = called_method(key) {
            messages.push(match is_lasting(method) {
                true => msg!("check-godot-each-step", method = excerpt(method)),
                false => msg!("check-played-call", name = excerpt(method)),
            });
            continue;
        }
        if key.starts_with("wheel") {
            messages.push(msg!("check-played-wheel"));
            continue;
        }
        let key = match &**key {
            "left" | "right" | "up" | "down" | "space" | "mouse0" | "mouse1" => {
                Message::named("check-key", key)
            }
            other if other.len() == 1 => msg!("check-key-named", name = other.to_uppercase()),
            other => msg!("check-key-named", name = excerpt(other)),
        };
        let is_tapped = play.tap.is_some() && index + 1 == play.keys.len();
        messages.push(if is_tapped {
            msg!("check-played-tap", key = key)
        } else {
            msg!("check-played-hold", key = key)
        });
    }
    if play.moves_mouse {
        messages.push(msg!("check-played-mouse"));
    }
    if messages.is_empty() {
        messages.push(msg!("check-played-idle"));
    }
    messages.extend(play.opener.iter().chain(&play.nudge).map(|nudge| match nudge {
        Nudge::Call(name) | Nudge::Start(name, _) => msg!("check-played-call", name = excerpt(name)),
        Nudge::Repeat(name) => msg!("check-unity-each-frame", method = excerpt(name)),
        Nudge::Toggle(name) => msg!("check-played-toggle", name = excerpt(name)),
        Nudge::Fill(name) => msg!("check-played-fill", name = excerpt(name)),
        Nudge::SetText(name, text) | Nudge::SetUnseen(name, text) => {
            msg!("check-played-set", name = excerpt(name), value = excerpt(text))
        }
        Nudge::Force(start, _) => msg!("check-played-forced", line = line_at(*start)),
        Nudge::Set(name, value) | Nudge::Stir(name, value) => {
            msg!("check-played-set", name = excerpt(name), value = Unit::None.about(*value))
        }
    }));
    if !play.flipped.is_empty() {
        messages.push(msg!("check-played-other-way"));
    }
    messages.iter().map(|message| texts.get(message)).collect::<Vec<_>>().join(" ")
}

/// `rate` is the one that the script asks for.
pub fn cap(rate: f64, grade: Grade) -> Message {
    let cap = rate.round() as u64;
    match grade {
        Grade::Depends => msg!("check-says-capped", cap = cap),
        _ if cap <= 33 => msg!("check-says-capped-low", cap = cap),
        _ => msg!("check-says-capped-anyway", cap = cap),
    }
}

pub fn stop(limit: &Limit, line: usize) -> Message {
    match limit {
        Limit::Fuel => msg!("check-stop-fuel", line = line),
        Limit::Depth => msg!("check-stop-depth", line = line),
        Limit::Memory => msg!("check-stop-memory", line = line),
    }
}

/// `source` is the text that it stands on.
pub fn assumption(assumption: &Assumption, line: usize, source: &str, texts: &Texts) -> report::Assumption {
    let name = excerpt(&assumption.name);
    let truth = |value: bool| if value { "true" } else { "false" };
    let (message, value) = match &assumption.what {
        Assumed::Number(value) => {
            (msg!("check-assumed-value", name = name, value = Unit::None.about(*value)), Some(*value))
        }
        Assumed::Vector(parts) => {
            let parts = parts.map(|part| texts.quantity(Unit::None.about(part.into())));
            let value = format!("({})", parts.join(if texts.has_decimal_comma() { "; " } else { ", " }));
            (msg!("check-assumed-value", name = name, value = value), None)
        }
        Assumed::Flag(value) => {
            (msg!("check-assumed-value", name = name, value = truth(*value)), Some(f64::from(*value)))
        }
        Assumed::Condition(_) => (msg!("check-assumed-condition", code = excerpt(source)), None),
        Assumed::Other(message) => (message.clone(), None),
    };
    report::Assumption {
        line,
        message: texts.get(&message),
        name: value.map(|_| assumption.name.to_string()),
        value,
        is_bool: matches!(assumption.what, Assumed::Flag(_)),
    }
}
