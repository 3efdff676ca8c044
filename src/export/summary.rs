//! The panels' outcomes as plain text: what a terminal prints and a screen reader reads.

use crate::run::{LaneRun, Reading, Run};
use crate::text::{Texts, msg};
use serde::Serialize;

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Summary {
    pub title: String,
    pub question: String,
    pub columns: Vec<String>,
    /// One for each lane and machine, at the end of the run.
    pub rows: Vec<Vec<String>>,
    /// A sentence for each lane, with its name.
    pub verdicts: Vec<String>,
}

impl Summary {
    /// `lanes` must not be empty.
    pub fn new(run: &Run, lanes: &[&LaneRun], texts: &Texts) -> Self {
        let about = run.scene.about();
        let headings = [msg!("column-lane"), msg!("column-machine")]
            .into_iter()
            .chain(run.scene.headings(run.end(lanes[0])));
        let mut summary = Self {
            title: texts.get(&about.name()),
            question: texts.get(&run.scene.question(&run.values)),
            columns: headings
                .map(|heading| texts.get(&heading))
                .filter(|heading| !heading.is_empty())
                .collect(),
            ..Self::default()
        };
        let (numbered, has_twin) = (summary.columns.len(), lanes[0].tracks.len() > 1);
        if has_twin {
            summary.columns.push(texts.get(&msg!("column-comparison")));
        }
        for lane in lanes {
            for (machine, track) in lane.tracks.iter().enumerate() {
                let Reading { value, aside } = run.scene.reading(run.end(lane), track);
                let cells = [lane.lane.name().into(), run.machine_name(track), value, aside];
                let mut row: Vec<_> = cells.iter().take(numbered).map(|cell| texts.arg(cell)).collect();
                if has_twin {
                    row.push(if machine == 1 { texts.get(&lane.comparison.words) } else { String::new() });
                }
                summary.rows.push(row);
            }
            summary.verdicts.push(texts.get(&msg!(
                "lane-verdict",
                lane = lane.lane.name(),
                verdict = lane.verdict.clone()
            )));
        }
        summary
    }
}
