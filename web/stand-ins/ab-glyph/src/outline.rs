//! A glyph's outline, traced straight into the rasteriser.

use crate::Scaled;
use ab_glyph_rasterizer::{Point, Rasterizer, point};
use ttf_parser::{GlyphId, OutlineBuilder};

/// In whole pixels from the glyph's origin, with y downward.
#[derive(Clone, Copy)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn width(&self) -> f32 {
        self.max.x - self.min.x
    }

    pub fn height(&self) -> f32 {
        self.max.y - self.min.y
    }
}

pub struct OutlinedGlyph {
    bounds: Rect,
    scale: f32,
    pixels: Rasterizer,
    /// Where the present contour began, and how far it has come.
    start: Point,
    pen: Point,
}

/// Traces nothing, for the sake of the box that tracing gives.
struct Measure;

impl OutlineBuilder for Measure {
    fn move_to(&mut self, _: f32, _: f32) {}
    fn line_to(&mut self, _: f32, _: f32) {}
    fn quad_to(&mut self, _: f32, _: f32, _: f32, _: f32) {}
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {}
    fn close(&mut self) {}
}

impl OutlinedGlyph {
    pub(crate) fn of(&Scaled { face, scale }: &Scaled, id: GlyphId) -> Option<Self> {
        let ink = face
            .outline_glyph(id, &mut Measure)
            .filter(|ink| ink.x_min < ink.x_max && ink.y_min < ink.y_max)?;
        let scaled = |units: i16| f32::from(units) * scale;
        let bounds = Rect {
            min: point(scaled(ink.x_min).floor(), -scaled(ink.y_max).ceil()),
            max: point(scaled(ink.x_max).ceil(), -scaled(ink.y_min).floor()),
        };
        let pixels = Rasterizer::new(bounds.width() as usize, bounds.height() as usize);
        let mut glyph = Self { bounds, scale, pixels, start: Point::default(), pen: Point::default() };
        face.outline_glyph(id, &mut glyph);
        glyph.close();
        Some(glyph)
    }

    pub fn px_bounds(&self) -> Rect {
        self.bounds
    }

    /// Gives each pixel's x, y and coverage.
    pub fn draw(&self, put: impl FnMut(u32, u32, f32)) {
        self.pixels.for_each_pixel_2d(put);
    }

    fn place(&self, x: f32, y: f32) -> Point {
        point(x * self.scale, -y * self.scale) - self.bounds.min
    }
}

impl OutlineBuilder for OutlinedGlyph {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.place(x, y);
        self.pen = self.start;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.pixels.draw_line(self.pen, self.place(x, y));
        self.pen = self.place(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.pixels.draw_quad(self.pen, self.place(x1, y1), self.place(x, y));
        self.pen = self.place(x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.pixels.draw_cubic(self.pen, self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.pen = self.place(x, y);
    }

    fn close(&mut self) {
        self.pixels.draw_line(self.pen, self.start);
        self.pen = self.start;
    }
}
