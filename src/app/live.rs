//! Playing along. A key's time is written into the setup, so live play is replayed and shared like any run.

use super::App;
use crate::param::{MOST_TIMES, Ratio, Value};
use crate::scene::Key;

/// How long the run goes on after the last input, at least.
const AFTERMATH_SECONDS: f64 = 3.0;
const LONGEST_RUN_SECONDS: f64 = 600.0;

impl App {
    pub(super) fn hold(&mut self, key: Key, down: bool) {
        if down == self.held.contains(&key) {
            return;
        }
        self.held.retain(|other| *other != key);
        if down {
            self.take_over();
            self.held.push(key);
        } else if key == Key::Press {
            return;
        }
        // Rounded up, so that it never falls in a frame that has been shown.
        let now = (self.playback.now * 1000.0).floor() / 1000.0 + 0.001;
        let mut times = self.link.setup.values.times(key.id()).to_vec();
        // A tap between two drawn frames still lasts long enough for a game to see it.
        let time = times.last().filter(|_| !down).map_or(now, |went_down| now.max(went_down.to_f64() + 0.03));
        if key != Key::Press && down && times.last().is_some_and(|released| released.to_f64() >= time) {
            times.pop();
        } else if times.len() < MOST_TIMES && (key == Key::Press || (times.len() % 2 == 1) != down) {
            times.push(Ratio::rounded(time, 1000));
        }
        self.link.setup.values.set(key.id(), Value::Times(times));
        self.make_room_after_now();
        self.setup_changed();
    }

    /// From here on the user's keys replace the script's. A run that is over starts afresh.
    fn take_over(&mut self) {
        if self.playback.is_over
            && self.link.setup.values.number("duration") + AFTERMATH_SECONDS > LONGEST_RUN_SECONDS
        {
            self.playback.seek(0.0);
        }
        let (now, was_playing) = (self.playback.now, self.playback.is_playing);
        // After a rewind, the user's own later keys are a script too.
        if !(was_playing && self.last_played.is_some_and(|last| last <= now)) {
            for key in self.link.setup.scene.about().keys {
                let mut times = self.link.setup.values.times(key.id()).to_vec();
                times.retain(|time| time.to_f64() <= now);
                if *key != Key::Press && times.len() % 2 == 1 && !self.held.contains(key) {
                    times.push(Ratio::rounded(now + 0.001, 1000));
                }
                self.link.setup.values.set(key.id(), Value::Times(times));
            }
        }
        self.playback.is_over = false;
        self.play();
        self.last_played = Some(now);
    }

    /// Keeps the run going for as long as a key is down.
    pub(super) fn extend_live_play(&mut self) {
        if self.playback.is_playing && !self.held.is_empty() {
            self.make_room_after_now();
        }
    }

    fn make_room_after_now(&mut self) {
        let wanted = (self.playback.now + AFTERMATH_SECONDS).ceil().min(LONGEST_RUN_SECONDS);
        if self.link.setup.values.number("duration") < wanted {
            self.link.setup.values.set("duration", Value::Number(Ratio::rounded(wanted, 1)));
        }
    }
}
