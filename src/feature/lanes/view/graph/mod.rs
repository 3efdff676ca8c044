//! A panel's graph, and what the user picks in it.

mod pair;
mod versus;

use crate::draw::Plot;
use crate::feature::lanes::action::Emit;
use crate::feature::playback;
use crate::run::{Moment, Pick, Preview};
use crate::view::{Cut, Kit};
use egui::{Rect, vec2};

/// A lower graph has no room for a legend, and the menu beside it names the second lane.
const LOWEST_WITH_LEGEND: f32 = 120.0;

pub struct Graph<'a> {
    pub moment: Moment<'a>,
    /// A second lane to lay over it.
    pub versus: Option<Moment<'a>>,
    /// Whether a position–time graph stands beside it.
    pub plots_position: bool,
    /// Whether the highlighted frame is described although nothing points at it.
    pub shows_sum: bool,
}

impl Graph<'_> {
    pub fn show<A: Emit>(self, kit: &mut Kit<A>, mut rect: Rect) {
        let moment = self.moment;
        if moment.hides_outcome {
            return preview(kit, rect, moment);
        }
        if let Some(other) = self.versus.filter(|_| rect.height() >= LOWEST_WITH_LEGEND) {
            let row = rect.cut_top(versus::LEGEND_HEIGHT);
            kit.picture(|canvas| versus::legend(canvas, row, [moment, other]));
        }
        let plots = kit.picture(|canvas| {
            let plots = if self.plots_position {
                pair::draw(canvas, rect, moment, self.versus)
            } else {
                [moment.run.scene.graph(canvas, rect, moment); 2]
            };
            if let Some(other) = self.versus {
                versus::lay_over(canvas, plots[0], other);
            }
            plots
        });
        self.probe(kit, rect, plots);
    }

    /// `plots` are the scene's own, and one that shares its time.
    fn probe<A: Emit>(&self, kit: &mut Kit<A>, bounds: Rect, plots: [Plot; 2]) {
        let (moment, plot) = (self.moment, plots[0]);
        let time_in = |plot: &Plot| Some(plot.time_at(kit.pointer_in(plot.area.expand2(vec2(0.0, 4.0)))?.x));
        let pointer = plots.iter().find_map(time_in);
        // A pair has the frame's numbers under it.
        let shows_sum = self.shows_sum && !self.plots_position;
        let stepped = moment.highlighted.filter(|frame| shows_sum && *frame <= moment.frame(moment.main()));
        let pick = pointer.map(Pick::Time).or(stepped.map(Pick::Frame));
        let Some(probe) = pick.and_then(|pick| moment.run.scene.probe(moment, pick)) else { return };
        if pointer.is_some() {
            kit.act(playback::Action::Highlight(moment.main().frames.end(probe.frame)));
        }
        let target = Rect::from_two_pos(plot.point(probe.time, probe.value), plot.point(probe.time, 0.0));
        // Under the pointer it may cover the axes for a moment. Where it stays, it keeps clear of their numbers.
        let bounds = if pointer.is_some() {
            bounds.expand2(vec2(6.0, 0.0)).with_min_y(bounds.top() - 14.0)
        } else {
            plot.area
        };
        kit.bubble(target, bounds, &kit.texts.get(&probe.words));
    }
}

/// As much of the graph as the lesson's question needs.
fn preview<A>(kit: &Kit<A>, rect: Rect, moment: Moment) {
    let track = moment.main();
    let now = match moment.preview {
        Preview::Nothing => {
            return kit.picture(|canvas| Plot::draw_blank(canvas, rect, &moment.run.framing.axes));
        }
        Preview::Start => 0.0,
        Preview::FirstFrame => track.frames.end(track.last_frame().min(1)),
    };
    let highlighted = (track.frame_at(now) > 0).then_some(1);
    kit.picture(|canvas| moment.run.scene.graph(canvas, rect, Moment { now, highlighted, ..moment }));
}
