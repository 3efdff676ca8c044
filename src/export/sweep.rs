//! What `sweep` prints.

use super::Fields;
use crate::analysis::{Judgement, LaneSweep, PACES, Swept};
use crate::grade::Grade;
use crate::setup::Link;
use crate::text::{Texts, msg};
use serde::Serialize;

#[derive(Serialize)]
pub struct SweepReport {
    link: String,
    outcome: String,
    unit: String,
    exact: Option<f64>,
    lanes: Fields<LaneReport>,
}

#[derive(Serialize)]
struct LaneReport {
    grade: &'static str,
    same: VerdictReport,
    right: VerdictReport,
    points: Vec<Point>,
}

#[derive(Serialize)]
struct VerdictReport {
    answer: Option<bool>,
    evidence: String,
}

#[derive(Serialize)]
struct Point {
    fps: u16,
    uneven: bool,
    value: f64,
}

impl SweepReport {
    pub fn new(link: &Link, swept: &Swept, texts: &Texts) -> Self {
        let verdict = |verdict: &Judgement| VerdictReport {
            answer: verdict.answer,
            evidence: texts.get(&verdict.evidence),
        };
        let lane = |lane: &LaneSweep| {
            let points = PACES.iter().zip(&lane.outcomes).map(|(pace, value)| Point {
                fps: pace.fps,
                uneven: pace.is_uneven,
                value: *value,
            });
            (
                lane.lane.id.to_owned(),
                LaneReport {
                    grade: lane.grade().id(),
                    same: verdict(&lane.same),
                    right: verdict(&lane.right),
                    points: points.collect(),
                },
            )
        };
        Self {
            link: link.write(),
            outcome: texts.get(&swept.outcome.name),
            unit: texts.unit(swept.outcome.unit),
            exact: swept.outcome.exact,
            lanes: Fields(swept.lanes.iter().map(lane).collect()),
        }
    }
}

/// Each question with its answer and evidence.
pub fn sweep_sentences(lane: &LaneSweep, texts: &Texts) -> [String; 2] {
    let same = if lane.grade() == Grade::Slightly { msg!("sweep-nearly") } else { lane.same.word() };
    [
        (msg!("sweep-question-same"), same, &lane.same),
        (msg!("sweep-question-right"), lane.right.word(), &lane.right),
    ]
    .map(|(question, answer, verdict)| {
        let evidence = verdict.evidence.clone();
        texts.get(&match verdict.answer {
            Some(_) => msg!("sweep-answered", question = question, answer = answer, evidence = evidence),
            None => msg!("sweep-unanswered", question = question, evidence = evidence),
        })
    })
}
