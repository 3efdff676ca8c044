//! Colours and fonts.

use crate::draw::{Font, Ink, Paint};
use egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId};
use std::sync::{Arc, LazyLock};

pub struct Palette {
    pub is_dark: bool,
    text: u32,
    muted: u32,
    faint: u32,
    edge: u32,
    page: u32,
    card: u32,
    inset: u32,
    warning: u32,
    lanes: [u32; 6],
}

impl Palette {
    pub const LIGHT: Self = Self {
        is_dark: false,
        text: 0x1b2230,
        muted: 0x515b6e,
        faint: 0xdce1e8,
        edge: 0x808a9c,
        page: 0xf3f5f9,
        card: 0xffffff,
        inset: 0xf1f4f8,
        warning: 0xb3261e,
        lanes: [0xbc3f0b, 0x0b68b4, 0x047552, 0x8b3a9e, 0x856000, 0xb8185b],
    };

    pub const DARK: Self = Self {
        is_dark: true,
        text: 0xe9edf4,
        muted: 0xaab4c5,
        faint: 0x343e4f,
        edge: 0x76839a,
        page: 0x10141b,
        card: 0x1a202b,
        inset: 0x242c3a,
        warning: 0xff9c94,
        lanes: [0xff9b66, 0x6db8ff, 0x4fd1a1, 0xd9a0f0, 0xeec655, 0xff8fbb],
    };

    pub fn colour(&self, paint: impl Into<Paint>) -> Color32 {
        let Paint { ink, opacity } = paint.into();
        let [_, red, green, blue] = u32::to_be_bytes(match ink {
            Ink::Text => self.text,
            Ink::Muted => self.muted,
            Ink::Faint => self.faint,
            Ink::Edge => self.edge,
            Ink::Page => self.page,
            Ink::Card => self.card,
            Ink::Inset => self.inset,
            Ink::Warning => self.warning,
            Ink::Lane(index) => self.lanes[usize::from(index)],
        });
        Color32::from_rgb(red, green, blue).gamma_multiply(opacity)
    }
}

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

pub fn font_id(font: Font) -> FontId {
    FontId::new(font.size, if font.bold { BOLD.clone() } else { FontFamily::Proportional })
}

pub fn install_fonts(context: &Context) {
    let faces: [(&str, &'static [u8], FontFamily); 3] = [
        ("text", include_bytes!("../../assets/fonts/text.otf"), FontFamily::Proportional),
        ("bold", include_bytes!("../../assets/fonts/text-bold.otf"), BOLD.clone()),
        ("code", include_bytes!("../../assets/fonts/code.ttf"), FontFamily::Monospace),
    ];
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, family) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.to_owned()]);
    }
    fonts.families.entry(FontFamily::Monospace).or_default().push("text".to_owned());
    context.set_fonts(fonts);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2.2 defines it.
    fn contrast(a: Color32, b: Color32) -> f64 {
        let linear = |byte: u8| match f64::from(byte) / 255.0 {
            low if low <= 0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        let [a, b] =
            [a, b].map(|c| 0.2126 * linear(c.r()) + 0.7152 * linear(c.g()) + 0.0722 * linear(c.b()) + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn contrast_is_measured_as_wcag_does() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 1e-9);
        assert!((contrast(Color32::from_gray(0x76), Color32::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn text_and_outlines_stand_out_on_every_ground() {
        let text_inks = [Ink::Text, Ink::Muted, Ink::Warning].into_iter().chain((0..6).map(Ink::Lane));
        for (ink, least) in text_inks.map(|ink| (ink, 4.5)).chain([(Ink::Edge, 3.0)]) {
            for palette in [Palette::LIGHT, Palette::DARK] {
                for ground in [Ink::Page, Ink::Card, Ink::Inset] {
                    let ratio = contrast(palette.colour(ink), palette.colour(ground));
                    assert!(
                        ratio >= least,
                        "{ink:?} on {ground:?} is {ratio:.2} (dark: {})",
                        palette.is_dark
                    );
                }
            }
        }
    }
}
