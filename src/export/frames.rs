//! A track, frame by frame. The table on screen and the CSV have the same columns.

use crate::run::keys::{FPS, FPS2};
use crate::run::{Channel, LaneRun, Run};
use crate::sim::Track;
use crate::text::{Arg, Unit, excerpt, msg};
use std::io::{Result, Write};

pub struct Column {
    /// For programs.
    pub id: &'static str,
    pub title: Arg,
    pub unit: Unit,
}

pub struct FrameTable<'a> {
    lane: &'a LaneRun,
    pub track: &'a Track,
    channels: &'static [Channel],
    /// Of the position.
    unit: Unit,
}

impl<'a> FrameTable<'a> {
    pub fn new(run: &Run, lane: &'a LaneRun, track: &'a Track) -> Self {
        Self { lane, track, channels: run.scene.about().channels, unit: run.unit() }
    }

    /// The first two channels, velocity before position as the rules compute them.
    fn channels(&self) -> impl Iterator<Item = (usize, &'static Channel)> {
        self.channels.iter().enumerate().take(2).rev()
    }

    pub fn columns(&self) -> Vec<Column> {
        let column = |id, title: Arg, unit| Column { id, title, unit };
        let mut columns = vec![
            column("frame", msg!("column-frame").into(), Unit::None),
            column("time", msg!("column-time").into(), Unit::Second),
            column("delta", msg!("column-delta").into(), Unit::Second),
            column("steps", msg!("column-steps").into(), Unit::None),
        ];
        columns.extend(self.channels().map(|(index, channel)| {
            column(
                channel.name,
                excerpt(&self.track.names[index]).into(),
                if index == 0 { self.unit } else { channel.unit },
            )
        }));
        if self.lane.solution.is_some() {
            columns.push(column("error", msg!("column-error").into(), self.unit));
        }
        columns
    }

    /// Row 0 is the start.
    pub fn row(&self, index: usize) -> Vec<f64> {
        let mut cells = vec![
            self.track.frame_number(index) as f64,
            self.track.frames.end(index),
            self.track.frames.delta(index),
            self.track.steps_of(index).len() as f64,
        ];
        cells.extend(self.channels().map(|(channel, _)| self.track.value(index, channel)));
        cells.extend(self.lane.error(self.track, index));
        cells
    }
}

/// Every frame of every lane on the machine `fps`, in full precision. It holds none of the user's text.
pub fn write_csv(out: &mut impl Write, run: &Run) -> Result<()> {
    write_tracks(out, run, run.lanes.iter().map(|lane| (lane, 0)).collect(), false)
}

/// The same for these lanes on both machines, with a last column that names the machine.
pub fn write_shown_csv(out: &mut impl Write, run: &Run, lanes: &[&LaneRun]) -> Result<()> {
    let tracks = lanes.iter().flat_map(|lane| (0..lane.tracks.len()).map(move |machine| (*lane, machine)));
    write_tracks(out, run, tracks.collect(), true)
}

fn write_tracks(
    out: &mut impl Write,
    run: &Run,
    tracks: Vec<(&LaneRun, usize)>,
    names_machine: bool,
) -> Result<()> {
    let names: Vec<_> = FrameTable::new(run, tracks[0].0, &tracks[0].0.tracks[0])
        .columns()
        .iter()
        .map(|column| column.id)
        .collect();
    writeln!(out, "lane,{}{}", names.join(","), if names_machine { ",machine" } else { "" })?;
    for (lane, machine) in tracks {
        let table = FrameTable::new(run, lane, &lane.tracks[machine]);
        for frame in 1..table.track.frames.len() {
            write!(out, "{}", lane.lane.id)?;
            for cell in table.row(frame) {
                if cell.is_finite() { write!(out, ",{cell}") } else { write!(out, ",") }?;
            }
            if names_machine {
                write!(out, ",{}", [FPS, FPS2][machine].key())?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}
