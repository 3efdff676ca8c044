//! How a card's height is shared among its parts, and when the code folds away.

use crate::draw::Font;
use crate::feature::lanes::view::code::{self, CodeLayout};
use crate::run::{Moment, Stage};
use crate::text::{Message, msg};
use crate::view::Kit;

pub const GAP: f32 = 6.0;
const LEAST_GRAPH: f32 = 104.0;
const LEAST_GRAPH_BESIDE_GAME: f32 = 80.0;
const LEAST_TOWER: f32 = 140.0;
/// In a narrower card the code would wrap on most lines, so it folds away.
const NARROWEST_WITH_CODE: f32 = 250.0;
const NARROWEST_WITH_LARGE_CODE: f32 = 400.0;
/// What large code must leave to the picture, beyond its least.
const SPARE_BESIDE_LARGE_CODE: f32 = 60.0;

#[derive(Clone, Copy)]
pub struct PanelParts {
    pub code: bool,
    pub stage: bool,
    pub graph: bool,
    pub numbers: bool,
    pub verdict: bool,
    /// Whether there is a button to unfold the code. Without, it shows wherever it has the height.
    pub code_button: bool,
    /// Whether the user has unfolded the code.
    pub code_is_open: bool,
    /// While a lesson waits for a prediction, the code cannot be edited and the graph is covered.
    pub is_predicting: bool,
    /// Then one line of numbers is enough here.
    pub rows_have_numbers: bool,
}

/// One layout for several cards of one size, so that their parts line up.
pub struct Panels {
    pub least_height: f32,
    /// All but the code and the picture.
    fixed_height: f32,
    pub(super) parts: PanelParts,
    pub(super) padding: f32,
    pub(super) title: f32,
    pub(super) code: f32,
    pub(super) listings: Vec<CodeLayout>,
    /// The same in large type, if the card is wide enough for that.
    large_listings: Option<Vec<CodeLayout>>,
    /// How far the code's box reaches into the padding.
    pub(super) code_overhang: f32,
    pub(super) numbers: f32,
    pub(super) verdict: f32,
    /// Whether there is room to say that a verdict is of the whole run, and not of the numbers so far.
    pub(super) qualifies_verdict: bool,
    least_picture: f32,
    /// Whether the code takes the picture's place.
    pub(super) code_covers: bool,
    /// Whether some code is out of sight unless the user opens it.
    pub folds_code: bool,
}

impl Panels {
    /// `moments` must not be empty. The height is settled later, by [`Self::fit`].
    pub fn new<A>(kit: &Kit<A>, moments: &[Moment], width: f32, parts: PanelParts) -> Self {
        let is_narrow = width < NARROWEST_WITH_CODE;
        let padding = if is_narrow { 8.0 } else { 12.0 };
        let inside = width - 2.0 * padding;
        let tallest = |height: &dyn Fn(&Moment) -> f32| moments.iter().map(height).fold(0.0, f32::max);
        let height_of = |sentence: Message| kit.height_of(&kit.texts.get(&sentence), Font::BODY, inside);
        // Cut for a usual sentence is kept even for a short one, so that graphs hold still under a slider.
        let verdict = tallest(&|moment| height_of(moment.lane.verdict.clone())).max(if is_narrow {
            51.0
        } else {
            34.0
        });
        let qualifies_verdict = tallest(&|moment| height_of(of_whole_run(*moment))) <= verdict + 1.0;
        let all_fit = |size| moments.iter().all(|moment| code::fits(&moment.lane.listing, inside, size));
        let code_overhang = if is_narrow { 2.0 } else { 0.0 };
        let set_code = |size| -> Vec<_> {
            let width = inside + 2.0 * code_overhang;
            moments
                .iter()
                .map(|Moment { lane, .. }| code::layout(kit, lane.lane, &lane.listing, width, size))
                .collect()
        };
        let listings =
            if parts.code { set_code(if all_fit(13.0) { 13.0 } else { 12.0 }) } else { Vec::new() };
        let may_be_large = parts.code && width >= NARROWEST_WITH_LARGE_CODE && all_fit(code::LARGE_TYPE);
        let numbers = match moments[0].lane.tracks.len() {
            _ if parts.rows_have_numbers => 24.0,
            1 => 42.0,
            _ => 60.0,
        };
        let when = |shown: bool, height: f32| if shown { height } else { 0.0 };
        let least_picture = match moments[0].run.stage() {
            Stage::Strip(height) => {
                when(parts.stage, least_strip(height) + GAP) + when(parts.graph, LEAST_GRAPH)
            }
            Stage::Tower if parts.stage => LEAST_TOWER,
            Stage::Tower => when(parts.graph, LEAST_GRAPH),
            Stage::Shared => when(parts.graph, LEAST_GRAPH_BESIDE_GAME),
        };
        let title = if is_narrow || parts.rows_have_numbers { 30.0 } else { 38.0 };
        let (numbers, verdict) = (when(parts.numbers, numbers), when(parts.verdict, verdict + GAP));
        let fixed_height = title + numbers + verdict + padding - 2.0;
        let code = tallest_of(&listings);
        // The code counts only if it has no picture to take the place of, and is to be seen.
        let needs_code = least_picture == 0.0 && (parts.code_is_open || !parts.rows_have_numbers);
        Self {
            least_height: fixed_height + if needs_code { code + GAP } else { least_picture },
            fixed_height,
            parts,
            padding,
            title,
            code,
            listings,
            large_listings: may_be_large.then(|| set_code(code::LARGE_TYPE)),
            code_overhang,
            numbers,
            verdict,
            qualifies_verdict,
            least_picture,
            code_covers: false,
            folds_code: is_narrow && parts.code && parts.code_button,
        }
    }

    pub fn fit(&mut self, height: f32) {
        let room = height - self.fixed_height - GAP;
        let spare = room - self.least_picture;
        if let Some(large) = self.large_listings.take()
            && tallest_of(&large) + SPARE_BESIDE_LARGE_CODE <= spare
        {
            self.code = tallest_of(&large);
            self.listings = large;
        }
        let is_narrow = self.folds_code && self.least_picture > 0.0;
        self.folds_code = self.parts.code && (is_narrow || self.code > spare);
        if self.folds_code && self.parts.code_is_open {
            self.code_covers = self.code > spare;
            self.code = if self.code_covers { room } else { self.code };
        } else if self.folds_code {
            let lines = ((spare - 2.0 * code::PADDING) / code::LINE_HEIGHT).floor();
            self.code =
                if is_narrow || lines < 4.0 { 0.0 } else { lines * code::LINE_HEIGHT + 2.0 * code::PADDING };
        }
    }

    /// A strip gets part of whatever the `picture` has beyond the least, and the graph the rest.
    pub(super) fn strip_height(&self, wanted: f32, picture: f32) -> f32 {
        (least_strip(wanted) + (picture - self.least_picture) * 0.4).min(wanted).round()
    }
}

fn least_strip(wanted: f32) -> f32 {
    wanted * 0.78
}

fn tallest_of(listings: &[CodeLayout]) -> f32 {
    listings.iter().map(|listing| listing.height).fold(0.0, f32::max)
}

pub fn of_whole_run(moment: Moment) -> Message {
    msg!("of-whole-run", verdict = moment.lane.verdict.clone())
}
