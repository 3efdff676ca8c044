//! Records each number that could be graded, frame by frame.

use crate::grade::Rounding;
use crate::script::machine::{Host, Machine, Reading, Sight, Variables};
use crate::script::syntax::{Name, Span, Width};
use crate::script::words::is_same;
use crate::text::Unit;
use rustc_hash::FxHashMap;

const MOST_TRACKS: usize = 200;
const MOST_WRITERS: usize = 8;

/// One number over one run.
pub struct Track {
    pub name: Name,
    /// `None` for a variable of the script.
    pub sight: Option<Sight>,
    pub unit: Unit,
    pub rounding: Rounding,
    pub is_stepped: bool,
    /// At the start, and after each frame until it is unknown or gone.
    pub values: Vec<f64>,
    /// The frame after which it was first there.
    pub birth: usize,
    /// Whether it came to rest on something unseen.
    pub is_lost: bool,
    /// The statements that were seen to change it.
    pub writers: Vec<Span>,
}

impl Track {
    /// The first frame after which it is not what it was.
    pub fn first_change(&self) -> Option<usize> {
        self.values.iter().position(|value| *value != self.values[0])
    }
}

#[derive(Default)]
pub struct Recorder {
    tracks: Vec<Track>,
    /// For variables and for readings: each name's track, and the track that each place had in the last frame.
    by_name: [FxHashMap<Name, usize>; 2],
    by_place: [Vec<usize>; 2],
    /// Kept from frame to frame, so that they are not made again.
    buffers: (Vec<Reading>, Variables),
}

impl Recorder {
    /// Gives how many numbers there were.
    pub fn record(&mut self, frame: usize, machine: &Machine, host: &dyn Host) -> usize {
        let (mut readings, mut variables) = std::mem::take(&mut self.buffers);
        host.read(machine, &mut readings);
        machine.find_variables(&mut variables);
        let count = readings.len() + variables.found.len();
        for (place, reading) in readings.drain(..).take(MOST_TRACKS).enumerate() {
            let Some(track) = self.add(frame, place, &reading.name, Some(reading.sight), reading.value)
            else {
                continue;
            };
            track.unit = reading.unit;
            // A label that shows whole numbers is a count in all but name.
            if track.sight == Some(Sight::Other) && track.name.ends_with(".text") {
                let was_whole = track.rounding == Rounding::Whole || track.values.len() <= track.birth + 1;
                track.rounding =
                    if was_whole && reading.value.fract() == 0.0 { Rounding::Whole } else { Rounding::Float };
            }
            track.is_stepped |= reading.is_stepped;
            if let Some(span) = reading.changed_at
                && track.writers.len() < MOST_WRITERS
                && !track.writers.contains(&span)
            {
                track.writers.push(span);
            }
        }
        for (place, variable) in variables.found.iter().take(MOST_TRACKS).enumerate() {
            if let Some(track) = self.add(frame, place, &variable.name, None, variable.value) {
                // A variable with no type may begin as 0, and take fractions later.
                track.rounding =
                    if variable.width <= Width::Long { Rounding::Whole } else { Rounding::Float };
            }
        }
        self.buffers = (readings, variables);
        count
    }

    pub fn into_tracks(self) -> Vec<Track> {
        self.tracks
    }

    #[inline]
    fn add(
        &mut self,
        frame: usize,
        place: usize,
        name: &Name,
        sight: Option<Sight>,
        value: f64,
    ) -> Option<&mut Track> {
        let last = self.by_place[usize::from(sight.is_some())].get(place).copied();
        let index =
            last.filter(|last| self.tracks.get(*last).is_some_and(|track| is_same(&track.name, name)));
        let index = index.or_else(|| self.find(frame, place, name, sight))?;
        let track = &mut self.tracks[index];
        if !value.is_finite() {
            track.is_lost = true;
        } else if track.values.is_empty() {
            // What appears late is taken to have waited there.
            (track.is_lost, track.birth) = (false, frame);
            track.values.resize(frame + 1, value);
        } else if track.values.len() == frame {
            track.values.push(value);
        }
        Some(track)
    }

    /// The track of a number that another had the place of in the last frame. It is begun if need be.
    #[cold]
    fn find(&mut self, frame: usize, place: usize, name: &Name, sight: Option<Sight>) -> Option<usize> {
        let group = usize::from(sight.is_some());
        let (by_name, places) = (&mut self.by_name[group], &mut self.by_place[group]);
        if !by_name.contains_key(name) && by_name.len() < MOST_TRACKS {
            by_name.insert(name.clone(), self.tracks.len());
            let is_count = sight == Some(Sight::Count);
            self.tracks.push(Track {
                name: name.clone(),
                sight,
                unit: Unit::None,
                rounding: if is_count { Rounding::Whole } else { Rounding::Float },
                is_stepped: false,
                values: if is_count { vec![0.0; frame] } else { Vec::new() },
                birth: 0,
                is_lost: false,
                writers: Vec::new(),
            });
        }
        places.resize(places.len().max(place + 1), usize::MAX);
        places[place] = *by_name.get(name)?;
        Some(places[place])
    }
}
