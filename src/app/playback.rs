//! Where in the recording the screen stands.

/// A longer wait between drawn frames most likely means that the page was hidden.
const LONGEST_GAP_SECONDS: f64 = 0.3;
/// What such a wait counts as: too little to see as a jump, but a device that is really so slow still gets on.
const AFTER_LONG_GAP_SECONDS: f64 = 1.0 / 30.0;

pub struct Playback {
    /// Simulated wall-clock seconds.
    pub now: f64,
    pub is_playing: bool,
    pub speed: f64,
    /// It stays at the end when the run grows or shrinks.
    pub is_over: bool,
    /// Whether it was stepped to where it stands, so that this frame's sums are shown.
    pub was_stepped: bool,
    /// The real clock at the last drawn frame, while playing.
    last_drawn: Option<f64>,
}

impl Default for Playback {
    fn default() -> Self {
        Self { now: 0.0, is_playing: false, speed: 1.0, is_over: false, was_stepped: false, last_drawn: None }
    }
}

impl Playback {
    /// `rate` is simulated seconds per real second at normal speed.
    pub fn advance(&mut self, real_seconds: f64, rate: f64, duration: f64) {
        let gap = self.last_drawn.map_or(0.0, |last| real_seconds - last);
        let gap = if gap > LONGEST_GAP_SECONDS { AFTER_LONG_GAP_SECONDS } else { gap };
        if self.is_playing {
            self.now += gap * rate * self.speed;
        }
        if self.is_over || self.now >= duration {
            (self.now, self.is_over, self.is_playing) = (duration, true, false);
        }
        self.last_drawn = self.is_playing.then_some(real_seconds);
    }

    /// From the start, if it is over.
    pub fn play(&mut self) {
        if self.is_over {
            self.seek(0.0);
        }
        (self.is_playing, self.was_stepped) = (true, false);
    }

    /// Also pauses.
    pub fn seek(&mut self, time: f64) {
        *self = Self { now: time, speed: self.speed, ..Self::default() };
    }
}
