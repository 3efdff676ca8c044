//! Arranges the lanes: a card each where they fit, and otherwise short rows with one card.

use super::App;
use crate::scene::{Moment, Stage};
use crate::setup::{Part, Show};
use crate::view::parts::{Editor, PanelParts, Panels, Table, lane_rows, lane_rows_height, shared_stage};
use crate::view::{Kit, Room};
use egui::Rect;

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
    /// The editor, and its lane's card beside or below it.
    Editor { side_by_side: bool },
}

pub struct Lanes<'a> {
    app: &'a App,
    moments: Vec<Moment<'a>>,
    chosen: Moment<'a>,
    parts: PanelParts,
    arrangement: Arrangement,
    has_shared_stage: bool,
    card_width: f32,
    gap: f32,
    panels: Panels,
}

impl<'a> Lanes<'a> {
    /// `None` while there is no run. `size` is what is in view for them; they may ask for more height.
    pub fn new(app: &'a App, kit: &Kit, show: &Show, size: egui::Vec2, gap: f32) -> Option<Self> {
        let run = app.session.run()?;
        let at = |lane| app.moment(run, lane);
        let moments: Vec<_> = app.shown_lanes().into_iter().map(at).collect();
        let [code, stage, graph, numbers, verdict] =
            [Part::Code, Part::Stage, Part::Graph, Part::Numbers, Part::Verdict]
                .map(|part| !show.hides(part));
        let parts = PanelParts {
            code,
            stage,
            graph,
            numbers,
            verdict,
            code_button: !show.hides(Part::Header),
            is_veiled: app.is_predicting(),
            rows_have_numbers: false,
        };
        let kind = run.stage();
        let has_shared_stage = stage && kind == Stage::Shared;

        let count = moments.len();
        let width_in = |columns: usize| ((size.x + gap) / columns as f32 - gap).floor();
        let is_tall = size.y >= 800.0 && width_in(count) < 280.0 && width_in(count.div_ceil(2)) >= 250.0;
        let is_editing = app.editing.is_some() && code && !app.is_sharing() && !app.wants_picture;
        let (arrangement, card_width) = if app.focus.table_is_open && numbers {
            (Arrangement::Table { with_card: size.x >= 780.0 }, (size.x * 0.28).max(230.0).round())
        } else if is_editing {
            let side_by_side = size.x >= NARROWEST_SIDE_BY_SIDE;
            (
                Arrangement::Editor { side_by_side },
                if side_by_side { (size.x * 0.42).round() } else { size.x },
            )
        } else if !has_shared_stage && is_tall {
            (Arrangement::Grid(count.div_ceil(2)), width_in(count.div_ceil(2)))
        } else if !has_shared_stage && (count == 1 || width_in(count) >= NARROWEST_CARD) {
            (Arrangement::Grid(count), width_in(count))
        } else if size.x >= NARROWEST_SIDE_BY_SIDE {
            (
                Arrangement::Split,
                if has_shared_stage { (size.x * 0.34).max(290.0) } else { size.x * 0.5 }.round(),
            )
        } else {
            (Arrangement::Stack, size.x)
        };
        let has_rows = matches!(arrangement, Arrangement::Stack | Arrangement::Split);
        let card_parts = PanelParts {
            // The rows have the rails and the main numbers.
            stage: stage && !(has_rows && matches!(kind, Stage::Strip(..=HIGHEST_STRIP_FOR_ROWS)) && graph),
            code: code && !matches!(arrangement, Arrangement::Editor { .. }),
            rows_have_numbers: arrangement == Arrangement::Stack || (has_rows && has_shared_stage),
            ..parts
        };
        let panels = Panels::new(kit, &moments, card_width, card_parts);
        let edited = app.editing.as_ref().filter(|_| matches!(arrangement, Arrangement::Editor { .. }));
        let edited = edited.and_then(|editing| run.lanes.iter().find(|lane| lane.lane == editing.lane));
        let chosen = at(edited.or(app.chosen_lane())?);
        let mut lanes =
            Self { app, moments, chosen, parts, arrangement, has_shared_stage, card_width, gap, panels };
        // A game is better served by a screen that does not scroll than by its graph.
        if has_shared_stage && has_rows && lanes.least_height() > size.y {
            lanes.panels =
                Panels::new(kit, &lanes.moments, card_width, PanelParts { graph: false, ..card_parts });
        }
        Some(lanes)
    }

    fn rows_height(&self) -> f32 {
        lane_rows_height(&self.moments, self.parts)
    }

    fn stacked_editor_height(&self) -> f32 {
        self.editor().map_or(0.0, |editor| editor.roomy_height())
    }

    /// What stands above the card, in the card's column.
    fn above_card(&self) -> f32 {
        match self.arrangement {
            Arrangement::Stack if self.has_shared_stage => {
                LEAST_SHARED_STAGE + self.rows_height() + 2.0 * self.gap
            }
            Arrangement::Stack => self.rows_height() + self.gap,
            Arrangement::Editor { side_by_side: false } => self.stacked_editor_height() + self.gap,
            Arrangement::Split if self.has_shared_stage => self.rows_height() + self.gap,
            _ => 0.0,
        }
    }

    pub fn least_height(&self) -> f32 {
        let card = self.panels.least_height(self.app.focus.code_is_open);
        match self.arrangement {
            Arrangement::Grid(columns) => {
                self.moments.len().div_ceil(columns) as f32 * (card + self.gap) - self.gap
            }
            Arrangement::Table { with_card } => {
                if with_card {
                    card.max(LEAST_TABLE)
                } else {
                    LEAST_TABLE + 60.0
                }
            }
            Arrangement::Editor { .. } => (self.above_card() + card).max(Editor::LEAST_HEIGHT),
            _ => (self.above_card() + card).max(self.rows_height()),
        }
    }

    /// Settles the cards' layout for the height that the lanes get.
    pub fn fit(self, height: f32) -> Self {
        let card = match self.arrangement {
            Arrangement::Grid(columns) => {
                (height + self.gap) / self.moments.len().div_ceil(columns) as f32 - self.gap
            }
            _ => height - self.above_card(),
        };
        Self { panels: self.panels.fit(card, self.app.focus.code_is_open), ..self }
    }

    pub fn folds_code(&self) -> bool {
        self.panels.folds_code && self.arrangement != Arrangement::Table { with_card: false }
    }

    fn editor(&self) -> Option<Editor<'_>> {
        let (editing, run) = (self.app.editing.as_ref()?, self.chosen.run);
        Some(Editor {
            lane: editing.lane,
            source: editing.printed.as_ref().map_or(&editing.source, |(_, file)| file),
            dialect: editing.printed.as_ref().map(|(dialect, _)| *dialect),
            findings: &editing.findings,
            troubles: run.problems.iter().chain(&run.notices).collect(),
            is_edited: self.app.link.setup.rules.get(editing.lane.id)
                != self.app.lesson_step().and_then(|step| step.link.setup.rules.get(editing.lane.id)),
            hints: &editing.hints,
            dials: &editing.dials,
            dial_page: editing.dial_page,
            goal: self.app.goal_status(),
            can_undo: editing.can_undo(),
            watched: run.values.find("watch").map(|_| self.chosen.main().names[0].as_str()),
        })
    }

    pub fn show(&self, kit: &mut Kit, mut room: Rect) {
        let was_stepped = self.app.focus.lit.is_none();
        let is_choosable = matches!(self.arrangement, Arrangement::Grid(_))
            && self.chosen.run.scene.about().timeline_per_lane;
        let chosen = is_choosable.then_some(self.chosen.lane.lane);
        let card = |kit: &mut Kit, rect, moment| self.panels.show(kit, rect, moment, was_stepped, chosen);
        let rows =
            |kit: &mut Kit, rect| lane_rows(kit, rect, &self.moments, self.chosen.lane.lane.id, self.parts);
        match self.arrangement {
            Arrangement::Grid(columns) => {
                let grid = room.rows(self.moments.len().div_ceil(columns), self.gap);
                let cells = grid.into_iter().flat_map(|row| row.columns(columns, self.gap));
                cells.zip(&self.moments).for_each(|(cell, moment)| card(kit, cell, *moment));
            }
            Arrangement::Table { with_card } => {
                if with_card {
                    card(kit, room.cut_left(self.card_width), self.chosen);
                    room.cut_left(self.gap);
                }
                let lanes: Vec<_> = self.moments.iter().map(|moment| moment.lane.lane).collect();
                let (machine, is_playing) = (self.app.focus.machine, self.app.playback.is_playing);
                Table { moment: self.chosen, machine, lanes: &lanes, is_playing }.show(kit, room);
            }
            Arrangement::Editor { side_by_side } => {
                let editor = if side_by_side {
                    room.cut_left(room.width() - self.card_width - self.gap)
                } else {
                    room.cut_top(self.stacked_editor_height())
                };
                if side_by_side {
                    room.cut_left(self.gap)
                } else {
                    room.cut_top(self.gap)
                };
                self.editor().inspect(|part| part.show(kit, editor));
                card(kit, room, self.chosen);
            }
            Arrangement::Stack | Arrangement::Split => {
                let is_split = self.arrangement == Arrangement::Split;
                let mut first = |size: f32, is_split: bool| {
                    let piece = if is_split {
                        room.cut_left(room.width() - self.card_width - self.gap)
                    } else {
                        room.cut_top(size)
                    };
                    if is_split {
                        room.cut_left(self.gap)
                    } else {
                        room.cut_top(self.gap)
                    };
                    piece
                };
                if self.has_shared_stage {
                    let beside: Vec<_> = self.moments.iter().map(|moment| moment.lane).collect();
                    shared_stage(
                        kit,
                        first(LEAST_SHARED_STAGE, is_split),
                        Moment { beside: &beside, ..self.chosen },
                        &self.app.held,
                    );
                }
                rows(kit, first(self.rows_height(), is_split && !self.has_shared_stage));
                card(kit, room, self.chosen);
            }
        }
    }
}
