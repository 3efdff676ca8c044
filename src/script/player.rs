//! The hands on the keyboard and the mouse. A host asks it, and so it learns what the script listens for.

use super::syntax::Name;
use std::ops::Range;

#[derive(Default)]
pub struct Player {
    /// Each key, and when it is down on the wall clock. Keys are in lower case: `space`, `right`, `w`, `mouse0`,
    /// or an action's name. The axes `Horizontal` and `Vertical`, and a stick, read `left`, `right`, `down` and `up`.
    pub presses: Vec<(Name, Range<f64>)>,
    /// In pixels a second.
    pub mouse_speed: [f64; 2],
    /// The present frame, on the wall clock. It learns at its start of what happened during it.
    pub frame: Range<f64>,
    /// The keys that the script has asked for, in that order.
    pub asked: Vec<AskedKey>,
    pub asked_for_mouse: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AskedKey {
    pub key: Name,
    /// Whether it asked for the moment of a press or a release, and not only for what is held.
    pub for_edge: bool,
}

/// A host plays a call from outside as a key that is named after the method, such as `jump()`.
pub fn called_method(key: &str) -> Option<&str> {
    key.strip_suffix("()")
}

/// Whether a method that is played like a key is called in each fixed step while that is held, and not just once.
pub fn is_lasting(method: &str) -> bool {
    method.starts_with("On") && method.contains("Stay")
}

pub fn is_call(key: &str) -> bool {
    called_method(key).is_some()
}

impl Player {
    pub fn is_held(&mut self, key: &str) -> bool {
        let now = self.frame.end;
        self.presses_of(key, false).any(|press| press.start < now && now <= press.end)
    }

    pub fn was_pressed(&mut self, key: &str) -> bool {
        let frame = self.frame.clone();
        self.presses_of(key, true).any(|press| frame.contains(&press.start))
    }

    pub fn was_released(&mut self, key: &str) -> bool {
        let frame = self.frame.clone();
        self.presses_of(key, true).any(|press| frame.contains(&press.end))
    }

    /// In pixels, during this frame.
    pub fn mouse_movement(&mut self) -> [f64; 2] {
        self.asked_for_mouse = true;
        self.mouse_speed.map(|speed| speed * (self.frame.end - self.frame.start))
    }

    /// In pixels, from where it began.
    pub fn mouse_position(&mut self) -> [f64; 2] {
        self.asked_for_mouse = true;
        self.mouse_speed.map(|speed| speed * self.frame.end)
    }

    fn presses_of(&mut self, key: &str, for_edge: bool) -> impl Iterator<Item = &Range<f64>> {
        match self.asked.iter_mut().find(|asked| asked.key.eq_ignore_ascii_case(key)) {
            Some(asked) => asked.for_edge |= for_edge,
            None if is_call(key) => self.asked.push(AskedKey { key: key.into(), for_edge }),
            None => self.asked.push(AskedKey { key: key.to_ascii_lowercase().into(), for_edge }),
        }
        self.presses.iter().filter(move |(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, press)| press)
    }
}
