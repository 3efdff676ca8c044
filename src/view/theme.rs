//! The palette's colours as egui wants them.

use crate::draw::{Paint, Palette};
use egui::Color32;

impl Palette {
    pub fn colour(&self, paint: impl Into<Paint>) -> Color32 {
        let Paint { ink, opacity } = paint.into();
        let [_, red, green, blue] = self.rgb(ink).to_be_bytes();
        Color32::from_rgb(red, green, blue).gamma_multiply(opacity)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Ink;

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
        let text_inks =
            [Ink::Text, Ink::Muted, Ink::Warning, Ink::Caution].into_iter().chain((0..6).map(Ink::Lane));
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
