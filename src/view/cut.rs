//! Laying out by cutting pieces off a rectangle.

use egui::Rect;

pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Side by side and equally wide, on whole points.
    fn columns(self, count: usize, gap: f32) -> Vec<Rect>;
    fn rows(self, count: usize, gap: f32) -> Vec<Rect>;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let piece = self.with_max_y(self.top() + height);
        self.min.y += height;
        piece
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let piece = self.with_min_y(self.bottom() - height);
        self.max.y -= height;
        piece
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let piece = self.with_max_x(self.left() + width);
        self.min.x += width;
        piece
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let piece = self.with_min_x(self.right() - width);
        self.max.x -= width;
        piece
    }

    fn columns(self, count: usize, gap: f32) -> Vec<Rect> {
        shares(self.left(), self.width(), count, gap)
            .map(|[from, to]| self.with_min_x(from).with_max_x(to))
            .collect()
    }

    fn rows(self, count: usize, gap: f32) -> Vec<Rect> {
        shares(self.top(), self.height(), count, gap)
            .map(|[from, to]| self.with_min_y(from).with_max_y(to))
            .collect()
    }
}

fn shares(start: f32, length: f32, count: usize, gap: f32) -> impl Iterator<Item = [f32; 2]> {
    let edge = move |index: usize| (start + (length + gap) * index as f32 / count as f32).round();
    (0..count).map(move |index| [edge(index), edge(index + 1) - gap])
}
