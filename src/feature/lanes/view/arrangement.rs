//! Arranges the lanes: a card each where they fit, and otherwise short rows with one card.

use super::panel::{PanelParts, Panels};
use super::rows::RowsLayout;
use super::shared_stage::shared_stage;
use super::table::Table;
use crate::feature::lanes::action::Emit;
use crate::rule::Key;
use crate::run::{Moment, Stage};
use crate::setup::{Pane, Part, Show};
use crate::view::{Cut, Kit};
use egui::{Rect, Vec2};

const NARROWEST_CARD: f32 = 190.0;
/// Below this width, the rows stand above the card and not beside it.
const NARROWEST_SIDE_BY_SIDE: f32 = 600.0;
/// A higher strip has more to show than a row has room for, and stays in the card too.
const HIGHEST_STRIP_FOR_ROWS: f32 = 80.0;
const LEAST_SHARED_STAGE: f32 = 244.0;
const LEAST_TABLE: f32 = 300.0;

#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    /// A card for each lane, in this many columns.
    Grid(usize),
    /// Rows and the chosen lane's card, one above the other.
    Stack,
    /// Rows, or a shared stage, on the left. The card on the right.
    Split,
    /// The table, with the chosen lane's card if there is room.
    Table { with_card: bool },
    /// The chosen lane's card alone, without its code, to go with the editor.
    Card,
}

pub struct Lanes<'a> {
    /// The lanes on screen. There is at least one.
    pub moments: Vec<Moment<'a>>,
    /// The lane that has the card, where only one can.
    pub chosen: Moment<'a>,
    pub show: &'a Show,
    pub pane: Pane,
    pub is_predicting: bool,
    /// Whether graphs describe the highlighted frame although nothing points at it.
    pub shows_sum: bool,
    pub is_playing: bool,
    pub held: &'a [Key],
}

pub struct LanesLayout<'a> {
    pub least_height: f32,
    lanes: Lanes<'a>,
    arrangement: Arrangement,
    has_shared_stage: bool,
    card_width: f32,
    /// The height of what stands above the card, in the card's column.
    above_card: f32,
    gap: f32,
    rows: RowsLayout,
    panels: Panels,
}

impl<'a> Lanes<'a> {
    /// `size` is what is in view for them; they may ask for more height.
    pub fn layout<A>(self, kit: &Kit<A>, size: Vec2, gap: f32) -> LanesLayout<'a> {
        let shows = |part| !self.show.hides(part);
        let parts = PanelParts {
            code: shows(Part::Code),
            stage: shows(Part::Stage),
            graph: shows(Part::Graph),
            numbers: shows(Part::Numbers),
            verdict: shows(Part::Verdict),
            code_button: shows(Part::Header),
            code_is_open: self.show.unfolds_code,
            is_predicting: self.is_predicting,
            rows_have_numbers: false,
        };
        let stage = self.chosen.run.stage();
        let has_shared_stage = parts.stage && stage == Stage::Shared;
        let (arrangement, card_width) = self.arrange(size, gap, has_shared_stage);
        let has_rows = matches!(arrangement, Arrangement::Stack | Arrangement::Split);
        let rows_have_stage =
            has_rows && parts.graph && matches!(stage, Stage::Strip(..=HIGHEST_STRIP_FOR_ROWS));
        let card_parts = PanelParts {
            stage: parts.stage && !rows_have_stage,
            code: parts.code && arrangement != Arrangement::Card,
            rows_have_numbers: arrangement == Arrangement::Stack || (has_rows && has_shared_stage),
            ..parts
        };
        let rows = RowsLayout::new(&self.moments, parts);
        let above_card = match arrangement {
            Arrangement::Stack if has_shared_stage => LEAST_SHARED_STAGE + rows.height + 2.0 * gap,
            Arrangement::Stack => rows.height + gap,
            Arrangement::Split if has_shared_stage => rows.height + gap,
            _ => 0.0,
        };
        let mut panels = Panels::new(kit, &self.moments, card_width, card_parts);
        // A game is better served by a screen that does not scroll than by its graph.
        if has_shared_stage && has_rows && above_card + panels.least_height > size.y {
            panels = Panels::new(kit, &self.moments, card_width, PanelParts { graph: false, ..card_parts });
        }
        let card = panels.least_height;
        let least_height = match arrangement {
            Arrangement::Grid(columns) => self.moments.len().div_ceil(columns) as f32 * (card + gap) - gap,
            Arrangement::Table { with_card: true } => card.max(LEAST_TABLE),
            Arrangement::Table { with_card: false } => LEAST_TABLE + 60.0,
            Arrangement::Card => card,
            Arrangement::Stack | Arrangement::Split => (above_card + card).max(rows.height),
        };
        LanesLayout {
            least_height,
            lanes: self,
            arrangement,
            has_shared_stage,
            card_width,
            above_card,
            gap,
            rows,
            panels,
        }
    }

    /// With the width of a card.
    fn arrange(&self, size: Vec2, gap: f32, has_shared_stage: bool) -> (Arrangement, f32) {
        let count = self.moments.len();
        let width_in = |columns: usize| ((size.x + gap) / columns as f32 - gap).floor();
        let is_tall = size.y >= 800.0 && width_in(count) < 280.0 && width_in(count.div_ceil(2)) >= 250.0;
        if self.pane == Pane::Table {
            (Arrangement::Table { with_card: size.x >= 780.0 }, (size.x * 0.28).max(230.0).round())
        } else if self.pane == Pane::Editor {
            (Arrangement::Card, size.x)
        } else if !has_shared_stage && is_tall {
            (Arrangement::Grid(count.div_ceil(2)), width_in(count.div_ceil(2)))
        } else if !has_shared_stage && (count == 1 || width_in(count) >= NARROWEST_CARD) {
            (Arrangement::Grid(count), width_in(count))
        } else if size.x >= NARROWEST_SIDE_BY_SIDE {
            let width = if has_shared_stage { (size.x * 0.34).max(290.0) } else { size.x * 0.5 };
            (Arrangement::Split, width.round())
        } else {
            (Arrangement::Stack, size.x)
        }
    }
}

impl LanesLayout<'_> {
    /// Settles the cards' layout for the height that the lanes get.
    pub fn fit(&mut self, height: f32) {
        self.panels.fit(match self.arrangement {
            Arrangement::Grid(columns) => {
                (height + self.gap) / self.lanes.moments.len().div_ceil(columns) as f32 - self.gap
            }
            _ => height - self.above_card,
        });
    }

    pub fn folds_code(&self) -> bool {
        self.panels.folds_code && self.arrangement != Arrangement::Table { with_card: false }
    }

    pub fn show<A: Emit>(self, kit: &mut Kit<A>, mut room: Rect) {
        let Lanes { moments, chosen, shows_sum, show, is_playing, held, .. } = self.lanes;
        match self.arrangement {
            Arrangement::Grid(columns) => {
                let outlined = chosen.run.scene.about().timeline_per_lane.then_some(chosen.lane.lane);
                let grid = room.rows(moments.len().div_ceil(columns), self.gap);
                let cells = grid.into_iter().flat_map(|row| row.columns(columns, self.gap));
                for (cell, moment) in cells.zip(moments) {
                    self.panels.show(kit, cell, moment, shows_sum, outlined);
                }
            }
            Arrangement::Table { with_card } => {
                if with_card {
                    self.panels.show(kit, room.cut_left(self.card_width), chosen, shows_sum, None);
                    room.cut_left(self.gap);
                }
                let lanes: Vec<_> = moments.iter().map(|moment| moment.lane.lane).collect();
                Table { moment: chosen, machine: usize::from(show.twin), lanes: &lanes, is_playing }
                    .show(kit, room);
            }
            Arrangement::Card => self.panels.show(kit, room, chosen, shows_sum, None),
            Arrangement::Stack | Arrangement::Split => {
                let is_split = self.arrangement == Arrangement::Split;
                let left_width = room.width() - self.card_width - self.gap;
                let mut take = |height: f32, is_left: bool| {
                    if is_left {
                        room.cut_left(left_width + self.gap).cut_left(left_width)
                    } else {
                        room.cut_top(height + self.gap).cut_top(height)
                    }
                };
                if self.has_shared_stage {
                    let beside: Vec<_> = moments.iter().map(|moment| moment.lane).collect();
                    shared_stage(
                        kit,
                        take(LEAST_SHARED_STAGE, is_split),
                        Moment { beside: &beside, ..chosen },
                        held,
                    );
                }
                let rect = take(self.rows.height, is_split && !self.has_shared_stage);
                self.rows.show(kit, rect, &moments, chosen.lane.lane.id);
                self.panels.show(kit, room, chosen, shows_sum, None);
            }
        }
    }
}
