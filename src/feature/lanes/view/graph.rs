//! A panel's graph, and what the user picks in it.

use crate::draw::Plot;
use crate::feature::lanes::action::Emit;
use crate::feature::playback;
use crate::run::{Moment, Pick};
use crate::view::Kit;
use egui::{Rect, vec2};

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
    pub fn show<A: Emit>(self, kit: &mut Kit<A>, rect: Rect) {
        let moment = self.moment;
        if moment.hides_outcome {
            kit.picture(|canvas| Plot::draw_blank(canvas, rect, &moment.run.framing.axes));
            return;
        }
        let plot = kit.picture(|canvas| moment.run.scene.graph(canvas, rect, moment));
        self.probe(kit, rect, plot);
    }

    fn probe<A: Emit>(&self, kit: &mut Kit<A>, bounds: Rect, plot: Plot) {
        let moment = self.moment;
        let pointer = kit.pointer_in(plot.area.expand2(vec2(0.0, 4.0)));
        let stepped =
            moment.highlighted.filter(|frame| self.shows_sum && *frame <= moment.frame(moment.main()));
        let pick = pointer.map(|at| Pick::Time(plot.time_at(at.x))).or(stepped.map(Pick::Frame));
        let Some(probe) = pick.and_then(|pick| moment.run.scene.probe(moment, pick)) else { return };
        if pointer.is_some() {
            kit.act(playback::Action::Highlight(moment.main().frames.end(probe.frame)));
        }
        let target = Rect::from_two_pos(plot.point(probe.time, probe.value), plot.point(probe.time, 0.0));
        let bounds = bounds.expand2(vec2(6.0, 0.0)).with_min_y(bounds.top() - 14.0);
        kit.bubble(target, bounds, &kit.texts.get(&probe.words));
    }
}
