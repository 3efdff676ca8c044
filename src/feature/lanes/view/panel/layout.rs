//! How a panel's height is shared among its parts, and when the code folds away.

use super::{chip, numbers};
use crate::draw::Font;
use crate::feature::lanes::view::code::{self, CodeLayout};
use crate::run::Moment;
use crate::text::{Message, msg};
use crate::view::{Kit, TOUCH};

pub const GAP: f32 = 5.0;
const LEAST_GRAPH: f32 = 72.0;
/// Beside other panels, the code gets only what the graph has beyond this.
const GOOD_GRAPH: f32 = 104.0;
/// In a narrower panel the code would wrap on most lines, so it folds away.
const NARROWEST_WITH_CODE: f32 = 250.0;
const NARROWEST_WITH_LARGE_CODE: f32 = 330.0;
const NARROWEST_SPLIT: f32 = 500.0;
/// Beside other panels, more lines than this would bury the point.
const MOST_LINES_IN_OVERVIEW: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct PanelParts {
    pub code: bool,
    pub graph: bool,
    pub numbers: bool,
    pub verdict: bool,
    /// With both machines' numbers and the sentence. Otherwise it has one number and one grade.
    pub is_detailed: bool,
    /// Whether it lies under the stage across the screen, and so is wide and low.
    pub is_low: bool,
    pub offers_focus: bool,
    /// Whether the user has unfolded the code.
    pub code_is_open: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ChipPlace {
    Nowhere,
    BesideName,
    BesideNumber,
    OwnRow,
}

/// One layout for several panels of one size, so that their parts line up.
pub struct Panels<'a> {
    pub least_height: f32,
    /// Whether some code is out of sight unless the user opens it.
    pub folds_code: bool,
    pub(super) moments: Vec<Moment<'a>>,
    pub(super) parts: PanelParts,
    pub(super) is_narrow: bool,
    /// Whether the graph stands beside the code and the numbers, and not between them.
    pub(super) is_split: bool,
    /// The width of the code and the numbers.
    pub(super) column: f32,
    pub(super) padding: f32,
    pub(super) chip: ChipPlace,
    pub(super) is_chip_long: bool,
    pub(super) listings: Vec<CodeLayout>,
    /// The heights of the parts, from the top. The graph has the rest.
    pub(super) title: f32,
    pub(super) code: f32,
    pub(super) numbers: f32,
    pub(super) sentence: f32,
    /// Whether there is room to say that a verdict is of the whole run, and not of the numbers so far.
    pub(super) qualifies_verdict: bool,
    /// All but the code and the graph.
    fixed_height: f32,
}

impl<'a> Panels<'a> {
    /// `moments` must not be empty. `all` are the lanes on screen. The height is settled by [`Self::fit`].
    pub fn new<A>(
        kit: &Kit<A>,
        moments: Vec<Moment<'a>>,
        all: &[Moment],
        width: f32,
        parts: PanelParts,
    ) -> Self {
        let is_narrow = width < NARROWEST_WITH_CODE;
        let padding = if is_narrow { 7.0 } else { 12.0 };
        let inside = width - 2.0 * padding;
        let is_split = parts.is_low
            && width >= NARROWEST_SPLIT
            && parts.is_detailed
            && parts.graph
            && (parts.code || parts.numbers);
        let column = if is_split { (inside * 0.42).round() } else { inside };
        let mut listings = Vec::new();
        if parts.code {
            let all_fit =
                |size: &f32| moments.iter().all(|moment| code::fits(&moment.lane.listing, column, *size));
            let sizes: &[f32] = if column >= NARROWEST_WITH_LARGE_CODE { &[15.0, 13.0] } else { &[13.0] };
            let size = sizes.iter().copied().find(all_fit).unwrap_or(12.0);
            listings.extend(
                moments.iter().map(|moment| code::layout(kit, *moment, all, column, size, parts.is_detailed)),
            );
        }
        let tallest = |sentence: fn(Moment) -> Message| {
            let heights = moments
                .iter()
                .map(|moment| kit.height_of(&kit.texts.get(&sentence(*moment)), Font::BODY, column));
            heights.fold(0.0, f32::max)
        };
        let (mut sentence, mut qualifies_verdict) = (0.0, false);
        if parts.is_detailed && parts.verdict {
            // Room for a usual sentence is kept even for a short one, so that graphs hold still under a slider.
            sentence =
                tallest(|moment| moment.lane.verdict.clone()).max(if is_narrow { 51.0 } else { 34.0 }) + GAP;
            qualifies_verdict = tallest(of_whole_run) + GAP <= sentence + 1.0;
        }
        let chip = chip_place(kit, &moments, inside, is_narrow, parts);
        let is_chip_long = chip == ChipPlace::BesideName
            && moments.iter().all(|moment| {
                super::name_width(kit, *moment, is_narrow) + chip::width(kit, *moment, true) + 4.0 <= inside
            });
        let title = if is_narrow { 25.0 } else { 34.0 }
            + if chip == ChipPlace::OwnRow { chip::HEIGHT + 2.0 } else { 0.0 };
        let numbers = match (parts.numbers, parts.is_detailed, moments[0].lane.tracks.len()) {
            (false, ..) => 0.0,
            (_, false, _) if is_narrow => 22.0,
            (_, false, _) => 28.0,
            (_, true, 1) => 42.0,
            (_, true, _) => 60.0,
        };
        let fixed_height = title + numbers + sentence + GAP;
        let whole_code = listings.iter().map(|listing| listing.height).fold(0.0, f32::max);
        Self {
            least_height: (fixed_height + if parts.graph { LEAST_GRAPH } else { whole_code + GAP })
                .max(TOUCH),
            folds_code: false,
            moments,
            parts,
            is_narrow,
            padding,
            chip,
            is_chip_long,
            listings,
            title,
            code: whole_code,
            is_split,
            column,
            numbers,
            sentence,
            qualifies_verdict,
            fixed_height,
        }
    }

    pub fn count(&self) -> usize {
        self.moments.len()
    }

    /// Whether it has any use for more than its least height.
    pub fn can_grow(&self) -> bool {
        self.parts.graph
    }

    /// With a few lines of code, where the panel is there for its details. Ask before [`Self::fit`].
    pub fn preferred_height(&self) -> f32 {
        match self.listings.first() {
            Some(listing)
                if self.parts.is_detailed && self.parts.graph && !self.is_split && !self.is_narrow =>
            {
                self.least_height
                    + GAP
                    + self.code.min(MOST_LINES_IN_OVERVIEW * listing.line_height + 2.0 * code::PADDING)
            }
            _ => self.least_height,
        }
    }

    pub fn fit(&mut self, height: f32) {
        if !self.parts.code || !self.parts.graph {
            return;
        }
        let (whole, room) = (self.code, height - self.fixed_height - GAP);
        let line_height = self.listings[0].line_height;
        let least_graph = if self.is_split { 0.0 } else { LEAST_GRAPH };
        let good_graph = if self.parts.is_detailed { least_graph } else { GOOD_GRAPH };
        let mut lines = ((room - good_graph - 2.0 * code::PADDING) / line_height).floor();
        if !self.parts.is_detailed {
            lines = lines.min(MOST_LINES_IN_OVERVIEW);
        }
        let shown =
            if self.is_narrow || lines < 2.0 { 0.0 } else { lines * line_height + 2.0 * code::PADDING };
        // Where some of it shows, a click on the panel or on the code leads to the rest.
        self.folds_code = shown < whole && (shown == 0.0 || self.parts.is_detailed);
        self.code = match self.folds_code && self.parts.code_is_open {
            true if room - whole >= least_graph => whole,
            true => room,
            false => shown.min(whole),
        };
    }
}

/// The first place in which every panel has room for its chip.
fn chip_place<A>(
    kit: &Kit<A>,
    moments: &[Moment],
    inside: f32,
    is_narrow: bool,
    parts: PanelParts,
) -> ChipPlace {
    let fits_beside = |taken: &dyn Fn(Moment) -> f32| {
        moments.iter().all(|moment| taken(*moment) + chip::width(kit, *moment, false) + 4.0 <= inside)
    };
    if !parts.verdict || moments.iter().all(|moment| chip::words(*moment, false).is_none()) {
        ChipPlace::Nowhere
    } else if fits_beside(&|moment| super::name_width(kit, moment, is_narrow)) {
        ChipPlace::BesideName
    } else if parts.numbers && !parts.is_detailed && fits_beside(&|moment| numbers::value_width(kit, moment))
    {
        ChipPlace::BesideNumber
    } else {
        ChipPlace::OwnRow
    }
}

pub fn of_whole_run(moment: Moment) -> Message {
    msg!("of-whole-run", verdict = moment.lane.verdict.clone())
}
