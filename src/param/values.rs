//! A value for each of a scene's parameters.

use super::{FrameTimes, Param, Ratio};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(Ratio),
    Choice(&'static str),
    Times(Vec<Ratio>),
    Frames(FrameTimes),
    Name(String),
}

/// As a link spells it.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Choice(option) => out.write_str(option),
            Self::Frames(times) => times.fmt(out),
            Self::Name(name) => out.write_str(name),
            Self::Times(times) if times.is_empty() => out.write_str("none"),
            Self::Times(times) => {
                out.write_str(&times.iter().map(Ratio::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}

/// The typed getters panic on a key that the scene did not declare with that kind. That is a
/// mistake in the scene, which the registry's tests find; no input can cause it.
#[derive(Clone, Debug)]
pub struct Values(Vec<(&'static Param, Value)>);

impl Values {
    pub fn defaults(params: impl Iterator<Item = &'static Param>) -> Self {
        Self(params.map(|param| (param, param.read(param.default).expect("a default is allowed"))).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Param, &Value)> {
        self.0.iter().map(|(param, value)| (*param, value))
    }

    pub fn find(&self, key: &str) -> Option<(&'static Param, &Value)> {
        self.iter().find(|(param, _)| param.key == key)
    }

    /// `value` must have come from that parameter's `read` or its slider's stops.
    pub fn set(&mut self, key: &str, value: Value) {
        if let Some((_, slot)) = self.0.iter_mut().find(|(param, _)| param.key == key) {
            *slot = value;
        }
    }

    pub fn ratio(&self, key: &str) -> Ratio {
        match self.find(key) {
            Some((_, Value::Number(number))) => *number,
            _ => panic!("no number {key}"),
        }
    }

    pub fn number(&self, key: &str) -> f64 {
        self.ratio(key).to_f64()
    }

    pub fn choice(&self, key: &str) -> &'static str {
        match self.find(key) {
            Some((_, Value::Choice(option))) => option,
            _ => panic!("no choice {key}"),
        }
    }

    /// `None` unless real frame times drive the run.
    pub fn frames(&self) -> Option<&FrameTimes> {
        match self.find("frames") {
            Some((_, Value::Frames(times))) if !times.nanoseconds().is_empty() => Some(times),
            _ => None,
        }
    }

    pub fn times(&self, key: &str) -> &[Ratio] {
        match self.find(key) {
            Some((_, Value::Times(times))) => times,
            _ => panic!("no times {key}"),
        }
    }
}

impl PartialEq for Values {
    fn eq(&self, other: &Self) -> bool {
        self.iter()
            .map(|(param, value)| (param.key, value))
            .eq(other.iter().map(|(param, value)| (param.key, value)))
    }
}
