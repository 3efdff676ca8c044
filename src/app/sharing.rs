//! Sharing. The choices go into a draft, so the teacher's own screen stays as it was.

use super::{App, Platform, Surroundings};
use crate::draw::Ink;
use crate::export::Site;
use crate::setup::Show;
use crate::text::{Message, excerpt, msg};
use crate::view::parts::{ShareSheet, preview_bar};
use crate::view::{Kit, Overlay, Room, Sharing};
use egui::{Rect, Vec2, vec2};

const EMBED_SIZE: Vec2 = vec2(834.0, 504.0);
const MARGIN: f32 = 8.0;
const BAR_HEIGHT: f32 = 44.0;

#[derive(Default)]
pub struct Share {
    pub site: Option<Site>,
    /// Kept between visits, so that a series of embeds needs choosing only once.
    draft: Option<Show>,
    /// The scene that the draft's lanes and controls belong to.
    scene: &'static str,
    tab: usize,
    shows_preview: bool,
    news: Option<Message>,
}

impl App {
    pub(super) fn is_sharing(&self) -> bool {
        self.focus.overlay == Some(Overlay::Share)
    }

    /// Runs `work` with the draft in the place of how the link is shown.
    pub(super) fn as_shared<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let Some(draft) = self.share.draft.take_if(|_| self.focus.overlay == Some(Overlay::Share)) else {
            return work(self);
        };
        let own = std::mem::replace(&mut self.link.show, draft);
        let result = work(self);
        self.share.draft = Some(std::mem::replace(&mut self.link.show, own));
        result
    }

    pub(super) fn begin_sharing(&mut self) {
        let scene = self.link.setup.scene.about().id;
        let earlier =
            self.share.draft.take().filter(|_| self.share.scene == scene && self.link.show.hidden.is_empty());
        let hidden = earlier.map_or_else(|| self.link.show.hidden.clone(), |earlier| earlier.hidden);
        let draft = Some(Show { hidden, projector: false, ..self.link.show.clone() });
        self.share = Share { site: self.share.site.take(), draft, scene, ..Share::default() };
        self.sweeping = None;
        (self.focus.group, self.focus.table_is_open, self.focus.code_is_open) = (None, false, false);
    }

    pub(super) fn apply_sharing(&mut self, sharing: Sharing, platform: &mut dyn Platform) {
        let share = &mut self.share;
        let Some(draft) = &mut share.draft else { return };
        share.news = None;
        match sharing {
            Sharing::ToggleHidden(name) if draft.hidden.contains(&name) => {
                draft.hidden.retain(|other| *other != name)
            }
            Sharing::ToggleHidden(name) => draft.hidden.push(name),
            Sharing::TogglePlay if draft.play == Some(false) => (draft.play, draft.at) = (None, None),
            Sharing::TogglePlay => (draft.play, draft.at) = (Some(false), self.link.show.at),
            Sharing::TogglePreview => share.shows_preview ^= true,
            Sharing::ChooseTab(tab) => share.tab = tab,
            Sharing::SetSite(typed) => match Site::read(&typed) {
                None => share.news = Some(msg!("share-bad-site", value = excerpt(&typed))),
                site => share.site = site,
            },
            Sharing::Copy(field, text) => platform.copy(field, &text),
        }
    }

    pub(super) fn copied(&mut self, has_worked: bool) {
        let (news, failure) = if self.is_sharing() {
            (&mut self.share.news, msg!("copy-blocked"))
        } else {
            (&mut self.news, msg!("copy-failed"))
        };
        *news = Some(if has_worked { msg!("copy-done") } else { failure });
    }

    /// The sheet, and the app as it will look. Returns the least height that they need.
    pub(super) fn show_sharing(&self, kit: &mut Kit, viewport: Rect, surroundings: Surroundings) -> f32 {
        let hides_preview = viewport.width() < ShareSheet::WIDTH + 380.0;
        let lanes = self.menus(surroundings).lanes;
        let Share { site, tab, news, .. } = &self.share;
        let sheet = ShareSheet {
            link: &self.link,
            lanes: &lanes,
            site: site.as_ref(),
            tab: *tab,
            news: news.as_ref(),
            hides_preview,
        };
        let everywhere = kit.ui.max_rect();
        kit.fill(everywhere, 0.0, Ink::Faint);

        let mut room = viewport;
        let shows_sheet = !(hides_preview && self.share.shows_preview);
        let side = shows_sheet.then(|| {
            room.cut_right(if hides_preview { room.width() } else { ShareSheet::WIDTH + 2.0 * MARGIN })
        });
        let mut least = if shows_sheet { sheet.height() + 2.0 * MARGIN } else { 0.0 };
        if room.width() > 0.0 {
            let width = (room.width() - if shows_sheet { 2.0 * MARGIN } else { 0.0 }).min(EMBED_SIZE.x);
            let above = if shows_sheet {
                ((room.height() - EMBED_SIZE.y) / 2.0 - BAR_HEIGHT).max(0.0).round()
            } else {
                0.0
            };
            let mut frame = Rect::from_min_size(
                room.min + vec2(((room.width() - width) / 2.0).round(), above),
                vec2(width, BAR_HEIGHT + EMBED_SIZE.y),
            );
            let bar = frame.cut_top(BAR_HEIGHT);
            let used = self.show(kit, frame, surroundings).max(frame.height());
            least = least.max(BAR_HEIGHT + above + used);
            preview_bar(kit, everywhere, bar, !shows_sheet);
        }
        if let Some(side) = side {
            sheet.show(
                kit,
                everywhere,
                side.with_max_y(side.top() + side.height().max(least)).shrink(MARGIN),
            );
        }
        least
    }
}
