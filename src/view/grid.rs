//! Cells of one size, in rows.

use super::Cut;
use egui::Rect;

pub struct Grid {
    pub cell_width: f32,
    pub columns: usize,
    rows: usize,
    gap: f32,
}

impl Grid {
    /// With as many columns as leave each cell its `least_width`.
    pub fn new(count: usize, width: f32, least_width: f32, most_columns: usize, gap: f32) -> Self {
        let columns = (((width + gap) / (least_width + gap)) as usize).clamp(1, most_columns);
        let cell_width = ((width + gap) / columns as f32 - gap).floor();
        Self { cell_width, columns, rows: count.div_ceil(columns), gap }
    }

    pub fn height(&self, cell_height: f32) -> f32 {
        self.rows as f32 * (cell_height + self.gap) - self.gap
    }

    /// In reading order. They share the height of `rect`, up to `most_height` each.
    pub fn cells(&self, mut rect: Rect, most_height: f32) -> impl Iterator<Item = Rect> {
        let used = rect.cut_top(rect.height().min(self.height(most_height)));
        used.rows(self.rows, self.gap).into_iter().flat_map(|row| row.columns(self.columns, self.gap))
    }
}
