//! Lays out the whole screen, from a phone to a projector.

use super::App;
use super::action::Action;
use super::header::{HEADER_HEIGHT, HeaderLayout};
use super::help::{Help, HelpLayout};
use super::menu::Menus;
use crate::draw::Ink;
use crate::export::FIGURE_WIDTH;
use crate::feature::Overlay;
use crate::feature::capture::CaptureLayout;
use crate::feature::playback::Playback;
use crate::feature::share::{ShareSheet, preview_bar};
use crate::lesson::Step;
use crate::session::Surroundings;
use crate::setup::{Link, Part};
use crate::view::{Cut, Kit, MenuLayout, Notices};
use egui::{Rect, Vec2, vec2};

const NARROWEST_WITH_LESSON_BESIDE: f32 = 680.0;
const EMBED_SIZE: Vec2 = vec2(834.0, 504.0);
const SHARE_MARGIN: f32 = 8.0;
const PREVIEW_BAR_HEIGHT: f32 = 44.0;

enum OverlayLayout<'a> {
    Help(HelpLayout),
    Capture(CaptureLayout<'a, Action>),
    /// With the id of the button that it hangs from.
    Menu(MenuLayout<Action>, &'static str),
}

/// The app as one frame shows it.
#[derive(Clone, Copy)]
pub struct Screen<'a> {
    pub app: &'a App,
    /// The user's own, or the one that is being shared.
    pub link: &'a Link,
    /// The user's own, or that of a shared link that opens paused.
    pub playback: &'a Playback,
    pub surroundings: Surroundings,
}

/// Tells `menus` which tools the header has taken. `None` if it is hidden.
fn header_layout(kit: &Kit<Action>, menus: &mut Menus, width: f32) -> Option<HeaderLayout> {
    let header = (!menus.link.show.hides(Part::Header)).then(|| HeaderLayout::new(kit, menus, width))?;
    menus.in_bar = header.tools.clone();
    Some(header)
}

impl<'a> Screen<'a> {
    /// Returns the least height that the layout needs. It takes that much even if `area` is lower.
    pub(super) fn show(self, kit: &mut Kit<Action>, area: Rect) -> f32 {
        if let Some(height) = self.show_figure(kit, area) {
            return height;
        }
        let (app, viewport) = (self.app, area.size());
        let is_roomy = viewport.x >= 1100.0 && viewport.y >= 640.0;
        let (margin, gap) = if is_roomy { (16.0, 10.0) } else { (6.0, 6.0) };
        let width = viewport.x - 2.0 * margin;

        let mut menus = self.menus();
        let mut header = header_layout(kit, &mut menus, viewport.x);
        let header_height = if header.is_some() { HEADER_HEIGHT } else { 0.0 };
        let retry = app.session.document.notices.retry.as_ref().map(|_| Action::Retry);
        let notices = Notices::layout(kit, &self.notices(), retry, Action::DismissNotices, width);
        let dock = self
            .dock(width, is_roomy, viewport.y < 580.0)
            .layout()
            .filter(|_| !app.is_door_open() && app.exercise().is_none());
        // The lesson stands beside the body, or on a narrow screen above it.
        let is_beside = width >= NARROWEST_WITH_LESSON_BESIDE;
        let lesson_width = if is_beside { (width * 0.3).clamp(300.0, 380.0).round() } else { width };
        let lesson = app.lessons.panel(&app.session, is_roomy).filter(|_| !app.is_door_open());
        let lesson = lesson.map(|panel| panel.layout(kit, lesson_width));

        let mut around = header_height + 2.0 * gap;
        around += notices.as_ref().map_or(0.0, |notices| notices.height + gap);
        around += dock.as_ref().map_or(0.0, |dock| dock.height + gap);
        let (mut body_width, mut least_body) = (width, 0.0);
        match &lesson {
            Some(lesson) if is_beside => {
                body_width -= lesson_width + gap;
                least_body = lesson.height;
            }
            Some(lesson) => around += lesson.height + gap,
            None => {}
        }
        let mut body = self.body().layout(kit, vec2(body_width, viewport.y - around), gap);
        let mut overlay = self.overlay_layout(kit, &menus, viewport.x);
        let least = (around + body.least_height.max(least_body)).ceil().max(match &overlay {
            Some(OverlayLayout::Help(help)) => help.size.y + 16.0,
            Some(OverlayLayout::Capture(capture)) => capture.size.y + 16.0,
            Some(OverlayLayout::Menu(menu, _)) => menu.least_height,
            None => 0.0,
        });
        let height = viewport.y.max(least);
        body.fit(height - around);
        // Only now is it known whether the code needs its button, in the bar or among the options.
        if body.folds_code() {
            menus.folds_code = true;
            header = header_layout(kit, &mut menus, viewport.x);
            if self.app.overlay == Some(Overlay::Options) {
                overlay = self.overlay_layout(kit, &menus, viewport.x);
            }
        }

        let screen = Rect::from_min_size(area.min, vec2(viewport.x, height));
        if app.is_sharing() {
            kit.fill(screen.expand(2.0), 0.0, Ink::Page);
        }
        let mut room = screen;
        if let Some(header) = header {
            header.show(kit, room.cut_top(header_height));
        }
        let mut room = room.shrink2(vec2(margin, gap));
        if let Some(notices) = notices {
            let rect = room.cut_top(notices.height + gap).cut_top(notices.height);
            notices.show(kit, rect);
        }
        let bottom = room.cut_bottom(dock.as_ref().map_or(0.0, |dock| dock.height + gap));
        if let Some(lesson) = lesson {
            let rect = if is_beside {
                room.cut_left(lesson_width + gap).cut_left(lesson_width)
            } else {
                room.cut_top(lesson.height + gap).cut_top(lesson.height)
            };
            lesson.show(kit, rect);
        }
        body.show(kit, room);
        if let Some(dock) = dock {
            dock.show(kit, bottom.with_min_y(bottom.top() + gap));
        }
        match overlay {
            Some(OverlayLayout::Help(help)) => help.show(kit, screen),
            Some(OverlayLayout::Capture(capture)) => capture.show(kit, screen),
            Some(OverlayLayout::Menu(menu, opener)) => {
                let opener = kit.rect_of(opener).or(kit.rect_of("options"));
                menu.show(kit, screen, opener.unwrap_or(Rect::from_pos(screen.min)));
            }
            None => {}
        }
        if !app.wants_picture {
            self.show_bubbles(kit, screen, header_height);
        }
        least
    }

    /// `None` unless the link is of a figure that has a run.
    fn show_figure(self, kit: &mut Kit<Action>, area: Rect) -> Option<f32> {
        let card = self.figure()?;
        let width = area.width().min(FIGURE_WIDTH + 24.0);
        let height = card.show(kit, area.center_top() - vec2(width / 2.0, 0.0), width);
        if let Some(OverlayLayout::Menu(menu, opener)) = self.overlay_layout(kit, &self.menus(), area.width())
        {
            let opener = kit.rect_of(opener).unwrap_or(Rect::from_pos(area.min));
            menu.show(kit, area, opener);
        }
        Some(height)
    }

    fn overlay_layout(self, kit: &Kit<Action>, menus: &Menus, width: f32) -> Option<OverlayLayout<'a>> {
        Some(match self.app.overlay? {
            Overlay::Help => {
                let help = Help {
                    shortcuts: self.app.shortcuts(),
                    letter_keys: !self.app.letter_keys_off,
                    has_guide: menus.has_guide,
                };
                OverlayLayout::Help(help.layout(kit, width))
            }
            Overlay::Capture => {
                OverlayLayout::Capture(self.app.capture.sheet(&self.app.session.document).layout(kit, width))
            }
            other => OverlayLayout::Menu(menus.menu(other)?.layout(kit, width), other.opener()),
        })
    }

    fn show_bubbles(self, kit: &mut Kit<Action>, screen: Rect, header_height: f32) {
        if let Some(news) = &self.app.session.document.notices.news {
            let words = kit.texts.get(news);
            let top = Rect::from_pos(screen.center_top() + vec2(0.0, header_height + 12.0));
            kit.bubble(top, screen.with_min_y(top.top()), &words);
            kit.alert("news", top, words);
        }
        if let Some((target, words)) = kit.tooltip.take() {
            kit.bubble(target.shrink(4.0), screen.shrink(4.0), &words);
        }
    }

    /// The sheet, and the app as it will look. Returns the least height that they need.
    #[inline(never)]
    pub(super) fn show_sharing(self, kit: &mut Kit<Action>, viewport: Rect) -> f32 {
        let hides_preview = viewport.width() < ShareSheet::WIDTH + 380.0;
        let sheet = self.app.share.sheet(self.link, self.all_lanes(), hides_preview);
        let is_prediction = self.app.lessons.step().is_some_and(Step::is_prediction);
        let has_mistake = self.app.session.run().is_some_and(|run| !run.problems.is_empty());
        let sheet = if self.link.show.is_checking() {
            sheet
        } else {
            ShareSheet { is_prediction, has_mistake, run: self.app.session.run(), ..sheet }
        }
        .layout();
        let everywhere = kit.ui.max_rect();
        kit.fill(everywhere, 0.0, Ink::Faint);

        let mut room = viewport;
        let shows_sheet = !(hides_preview && self.app.share.shows_preview);
        let side_width = if hides_preview { room.width() } else { ShareSheet::WIDTH + 2.0 * SHARE_MARGIN };
        let side = room.cut_right(if shows_sheet { side_width } else { 0.0 });
        let mut least = if shows_sheet { sheet.height + 2.0 * SHARE_MARGIN } else { 0.0 };
        if room.width() > 0.0 {
            let width = (room.width() - if shows_sheet { 2.0 * SHARE_MARGIN } else { 0.0 }).min(EMBED_SIZE.x);
            let above = if shows_sheet {
                ((room.height() - EMBED_SIZE.y) / 2.0 - PREVIEW_BAR_HEIGHT).max(0.0).round()
            } else {
                0.0
            };
            let mut frame = Rect::from_min_size(
                room.min + vec2(((room.width() - width) / 2.0).round(), above),
                vec2(width, PREVIEW_BAR_HEIGHT + EMBED_SIZE.y),
            );
            let bar = frame.cut_top(PREVIEW_BAR_HEIGHT);
            let used = self.show(kit, frame).max(frame.height());
            least = least.max(PREVIEW_BAR_HEIGHT + above + used);
            preview_bar(kit, everywhere, bar, !shows_sheet);
        }
        if shows_sheet {
            sheet.show(
                kit,
                everywhere,
                side.with_max_y(side.top() + side.height().max(least)).shrink(SHARE_MARGIN),
            );
        }
        least
    }
}
