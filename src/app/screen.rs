//! Lays out the whole screen, from a phone to a projector.

use super::lanes::Lanes;
use super::{App, Surroundings};
use crate::draw::Ink;
use crate::scene::{LaneRun, Moment, Run};
use crate::setup::Part;
use crate::view::parts::{Dock, Header, Help, Menus, Notices, Playing, SweepView, placeholder};
use crate::view::{Kit, Overlay, Room};
use egui::{Rect, vec2};

const LEAST_PLACEHOLDER: f32 = 160.0;
const NARROWEST_WITH_LESSON_BESIDE: f32 = 680.0;

impl App {
    /// A lane as it stands now. Lanes can have different frames, so the lit one is found by its time.
    pub(super) fn moment<'a>(&self, run: &'a Run, lane: &'a LaneRun) -> Moment<'a> {
        let (track, now) = (&lane.tracks[0], self.playback.now.min(run.duration()));
        let pointed_at = self.focus.lit.map(|end| track.frames.first_from(end));
        let lit = pointed_at.or(self.playback.was_stepped.then(|| track.frame_at(now)));
        Moment { lit: lit.filter(|frame| (1..=track.last_frame()).contains(frame)), ..run.at(lane, now) }
    }

    /// Returns the least height that the layout needs. It takes that much even if `area` is lower.
    pub(super) fn show(&self, kit: &mut Kit, area: Rect, surroundings: Surroundings) -> f32 {
        let viewport = area.size();
        let show = &self.link.show;
        let is_roomy = viewport.x >= 1100.0 && viewport.y >= 640.0;
        let (margin, gap) = if is_roomy { (16.0, 10.0) } else { (6.0, 6.0) };
        let width = viewport.x - 2.0 * margin;

        let mut menus = self.menus(surroundings);
        let header_height = if show.hides(Part::Header) {
            0.0
        } else {
            Header { menus: &menus, width: viewport.x }.height(kit)
        };
        let notices = Notices::new(kit, &self.notices);
        let dock = self.dock(width, is_roomy, viewport.y < 580.0);
        let with_gap = |height: f32| if height > 0.0 { height + gap } else { 0.0 };
        let around =
            header_height + with_gap(notices.height(kit, width)) + with_gap(dock.height()) + 2.0 * gap;
        let panel = self.lesson_panel(is_roomy);
        // The lesson stands beside the lanes, or on a narrow screen above them.
        let is_beside = width >= NARROWEST_WITH_LESSON_BESIDE;
        let panel_width = if is_beside { (width * 0.3).clamp(300.0, 380.0).round() } else { width };
        let panel_height = panel.as_ref().map_or(0.0, |panel| panel.height(kit, panel_width));
        let (around, width) = match panel {
            Some(_) if is_beside => (around, width - panel_width - gap),
            _ => (around + with_gap(panel_height), width),
        };
        let lanes = self
            .sweeping
            .is_none()
            .then(|| Lanes::new(self, kit, show, vec2(width, viewport.y - around), gap))
            .flatten();
        let sweep = self.sweep_view();
        let help = (self.focus.overlay == Some(Overlay::Help))
            .then(|| Help { shortcuts: self.shortcuts(), letter_keys: !self.focus.letter_keys_off });
        let least = around
            + lanes
                .as_ref()
                .map(Lanes::least_height)
                .or(sweep.as_ref().map(|sweep| sweep.least_height(kit, width)))
                .unwrap_or(LEAST_PLACEHOLDER)
                .max(if is_beside { panel_height } else { 0.0 });
        let capture = (self.focus.overlay == Some(Overlay::Capture)).then(|| self.capture_sheet());
        let sheet = help
            .as_ref()
            .map(|help| help.height(kit, viewport.x))
            .or(capture.as_ref().map(|sheet| sheet.height(kit, viewport.x)));
        let least = least.ceil().max(sheet.map_or(0.0, |height| height + 16.0)).max(menus.least_height(
            kit,
            viewport.x,
            self.focus.overlay,
        ));
        let height = viewport.y.max(least);
        let lanes = lanes.map(|lanes| lanes.fit(height - around));
        menus.code_is_open = lanes.as_ref().is_some_and(Lanes::folds_code).then_some(self.focus.code_is_open);

        let screen = Rect::from_min_size(area.min, vec2(viewport.x, height));
        kit.fill(screen.expand(2.0), 0.0, Ink::Page);
        let mut room = screen;
        if header_height > 0.0 {
            Header { menus: &menus, width: viewport.x }.show(kit, room.cut_top(header_height));
        }
        let mut room = room.shrink2(vec2(margin, gap));
        let band = room.cut_top(with_gap(notices.height(kit, room.width())));
        notices.show(kit, band.with_max_y(band.bottom() - gap));
        let bottom = room.cut_bottom(with_gap(dock.height()));
        if let Some(panel) = panel {
            let (rect, _gap) = if is_beside {
                (room.cut_left(panel_width), room.cut_left(gap))
            } else {
                (room.cut_top(panel_height), room.cut_top(gap))
            };
            panel.show(kit, rect);
        }
        match (lanes, sweep, self.sweeping.as_ref().filter(|_| self.session.run().is_some())) {
            (Some(lanes), ..) => lanes.show(kit, room),
            (_, Some(sweep), _) => sweep.show(kit, room),
            (.., Some(sweeping)) => placeholder(kit, room, sweeping.outlook()),
            _ => placeholder(kit, room, self.session.outlook()),
        }
        dock.show(kit, bottom.with_min_y(bottom.top() + gap));

        match (self.focus.overlay, help, capture) {
            (_, Some(help), _) => help.show(kit, screen),
            (.., Some(capture)) => capture.show(kit, screen),
            (None | Some(Overlay::Share), ..) => {}
            (Some(menu), ..) => menus.show(kit, screen, menu),
        }
        if let Some(news) = self.news.as_ref().filter(|_| !self.wants_picture) {
            let (words, top) =
                (kit.texts.get(news), Rect::from_pos(screen.center_top() + vec2(0.0, header_height + 12.0)));
            kit.bubble(top, screen.with_min_y(top.top()), &words);
            kit.alert("news", top, words);
        }
        if let Some((target, words)) = kit.tooltip.take().filter(|_| !self.wants_picture) {
            kit.bubble(target.shrink(4.0), screen.shrink(4.0), &words);
        }
        least
    }

    fn sweep_view(&self) -> Option<SweepView<'_>> {
        let (swept, shown, values) =
            (self.sweeping.as_ref()?.swept()?, self.shown_lanes(), &self.link.setup.values);
        Some(SweepView {
            outcome: &swept.outcome,
            lanes: swept
                .lanes
                .iter()
                .filter(|lane| shown.iter().any(|other| other.lane == lane.lane))
                .collect(),
            chosen: self.chosen_lane()?.lane,
            current: (values.number("jitter") == 0.0 && values.frames().is_none())
                .then(|| values.number("fps")),
        })
    }

    pub(super) fn menus(&self, surroundings: Surroundings) -> Menus<'_> {
        let shown = self.shown_lanes();
        let all = self.session.run().into_iter().flat_map(|run| &run.lanes);
        Menus {
            link: &self.link,
            preset: self.preset,
            lanes: all.map(|lane| (lane.lane, shown.iter().any(|other| other.lane == lane.lane))).collect(),
            editable: self
                .chosen_lane()
                .into_iter()
                .chain(shown.iter().copied())
                .find(|lane| !lane.is_formula)
                .map(|lane| lane.lane)
                .filter(|_| !self.link.show.hides(Part::Code) && !self.is_predicting()),
            track: self.chosen_lane().map(|lane| &lane.tracks[0]),
            speed: self.playback.speed,
            group: self.focus.group,
            is_dark: self.is_dark(surroundings),
            table_is_open: self.focus.table_is_open,
            sweep_is_open: self.sweeping.is_some(),
            code_is_open: None,
            can_fill_screen: surroundings.can_fill_screen,
            dialect: self.editing.as_ref().and_then(|editing| Some(editing.printed.as_ref()?.0)),
            lesson: self.lesson_title(),
            finished: &self.focus.finished_lessons,
            language: self.texts.language,
        }
    }

    fn dock(&self, width: f32, is_roomy: bool, is_low: bool) -> Dock<'_> {
        let playback = &self.playback;
        Dock {
            link: &self.link,
            moment: self.session.run().zip(self.timeline_lane()).map(|(run, lane)| self.moment(run, lane)),
            playing: Playing {
                is_playing: playback.is_playing,
                is_over: playback.is_over,
                speed: playback.speed,
                held: &self.held,
            },
            keys: if self.is_predicting() { &[] } else { self.game_keys() },
            group: self.focus.group,
            explained: self.focus.explained,
            width,
            is_roomy,
            is_low,
        }
    }
}
