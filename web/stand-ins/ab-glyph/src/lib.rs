//! The real `ab_glyph` turns on the parsers for variable fonts, bitmaps and layout tables, which the app's fonts
//! lack or egui ignores. This has just the names that egui uses, on the same parser and rasteriser.

mod outline;

pub use ab_glyph_rasterizer::Point;
pub use outline::OutlinedGlyph;

use std::borrow::Cow;
use std::sync::Arc;
use ttf_parser::{Face, FaceParsingError};

// egui imports these for their methods, which here are the types' own.
pub trait Font {}
pub trait ScaleFont {}

pub type FontRef = FontArc;
pub type FontVec = FontArc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GlyphId(pub u16);

pub struct Glyph {
    id: ttf_parser::GlyphId,
    height: f32,
}

impl GlyphId {
    /// egui always draws at the origin.
    pub fn with_scale_and_position(self, height: f32, _position: Point) -> Glyph {
        Glyph { id: ttf_parser::GlyphId(self.0), height }
    }
}

self_cell::self_cell!(
    struct Parsed {
        owner: Cow<'static, [u8]>,
        #[covariant]
        dependent: Face,
    }
);

#[derive(Clone)]
pub struct FontArc(Arc<Parsed>);

impl FontArc {
    pub fn try_from_slice_and_index(bytes: &'static [u8], index: u32) -> Result<Self, FaceParsingError> {
        Self::parse(bytes.into(), index)
    }

    pub fn try_from_vec_and_index(bytes: Vec<u8>, index: u32) -> Result<Self, FaceParsingError> {
        Self::parse(bytes.into(), index)
    }

    fn parse(bytes: Cow<'static, [u8]>, index: u32) -> Result<Self, FaceParsingError> {
        Ok(Self(Arc::new(Parsed::try_new(bytes, |bytes| Face::parse(bytes, index))?)))
    }

    fn face(&self) -> &Face<'_> {
        self.0.borrow_dependent()
    }

    pub fn units_per_em(&self) -> Option<f32> {
        Some(self.face().units_per_em().into())
    }

    pub fn height_unscaled(&self) -> f32 {
        f32::from(self.face().ascender()) - f32::from(self.face().descender())
    }

    /// 0 for a letter that the font lacks.
    pub fn glyph_id(&self, letter: char) -> GlyphId {
        GlyphId(self.face().glyph_index(letter).unwrap_or_default().0)
    }

    pub fn codepoint_ids(&self) -> impl Iterator<Item = (GlyphId, char)> {
        ('\0'..=char::MAX).map(|letter| (self.glyph_id(letter), letter)).filter(|(id, _)| id.0 != 0)
    }

    /// `height` is in pixels, from the descender to the ascender.
    pub fn as_scaled(&self, height: f32) -> Scaled<'_> {
        Scaled { face: self.face(), scale: height / self.height_unscaled() }
    }

    pub fn outline_glyph(&self, glyph: Glyph) -> Option<OutlinedGlyph> {
        OutlinedGlyph::of(&self.as_scaled(glyph.height), glyph.id)
    }
}

/// A font's measures in pixels.
pub struct Scaled<'a> {
    face: &'a Face<'a>,
    /// Pixels for each of the font's units.
    scale: f32,
}

impl Scaled<'_> {
    pub fn ascent(&self) -> f32 {
        self.scale * f32::from(self.face.ascender())
    }

    pub fn descent(&self) -> f32 {
        self.scale * f32::from(self.face.descender())
    }

    pub fn line_gap(&self) -> f32 {
        self.scale * f32::from(self.face.line_gap())
    }

    pub fn h_advance(&self, id: GlyphId) -> f32 {
        self.scale * f32::from(self.face.glyph_hor_advance(ttf_parser::GlyphId(id.0)).unwrap_or(0))
    }

    pub fn kern(&self, left: GlyphId, right: GlyphId) -> f32 {
        let Some(kern) = self.face.tables().kern else { return 0.0 };
        let (left, right) = (ttf_parser::GlyphId(left.0), ttf_parser::GlyphId(right.0));
        let mut tables = kern.subtables.into_iter().filter(|table| table.horizontal && !table.variable);
        self.scale * f32::from(tables.find_map(|table| table.glyphs_kerning(left, right)).unwrap_or(0))
    }
}
