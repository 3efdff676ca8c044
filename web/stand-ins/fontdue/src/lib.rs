//! macroquad rasterises a font of its own as it starts, and the app draws all text with egui.
//! This has just the names that macroquad uses, and every glyph is empty.

#[derive(Default)]
pub struct FontSettings;

#[derive(Default)]
pub struct LineMetrics {
    pub ascent: f32,
    pub descent: f32,
    pub new_line_size: f32,
}

#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
    pub advance_width: f32,
    pub advance_height: f32,
}

pub struct Font;

impl Font {
    pub fn from_bytes(_bytes: &[u8], _settings: FontSettings) -> Result<Self, &'static str> {
        Ok(Self)
    }

    pub fn horizontal_line_metrics(&self, _size: f32) -> Option<LineMetrics> {
        Some(LineMetrics::default())
    }

    pub fn horizontal_kern(&self, _left: char, _right: char, _size: f32) -> Option<f32> {
        None
    }

    pub fn rasterize(&self, _character: char, _size: f32) -> (Metrics, Vec<u8>) {
        Default::default()
    }
}
