//! What colour each ink has.

use super::Ink;

/// In the light theme, and in the dark.
const LANES: [[u32; 2]; 6] = [
    [0xbc3f0b, 0xff9b66],
    [0x0b68b4, 0x6db8ff],
    [0x047552, 0x4fd1a1],
    [0x8b3a9e, 0xd9a0f0],
    [0x856000, 0xeec655],
    [0xb8185b, 0xff8fbb],
];

pub struct Palette {
    pub is_dark: bool,
    /// In the place of the theme's own colour for a card.
    pub card: Option<u32>,
}

impl Palette {
    pub const LIGHT: Self = Self { is_dark: false, card: None };
    pub const DARK: Self = Self { is_dark: true, card: None };

    pub fn plain(is_dark: bool) -> &'static Self {
        if is_dark { &Self::DARK } else { &Self::LIGHT }
    }

    /// The theme that reads best on a page of this colour.
    pub fn on(page: u32) -> Self {
        let [_, red, green, blue] = page.to_be_bytes().map(u32::from);
        Self { is_dark: 299 * red + 587 * green + 114 * blue < 128_000, card: Some(page) }
    }

    /// As 0xRRGGBB.
    pub fn rgb(&self, ink: Ink) -> u32 {
        let [light, dark] = match ink {
            Ink::Text => [0x1b2230, 0xe9edf4],
            Ink::Muted => [0x515b6e, 0xaab4c5],
            Ink::Faint => [0xdce1e8, 0x343e4f],
            Ink::Edge => [0x808a9c, 0x76839a],
            Ink::Page => [0xf3f5f9, 0x10141b],
            Ink::Card => self.card.map_or([0xffffff, 0x1a202b], |card| [card; 2]),
            Ink::Inset => [0xf1f4f8, 0x242c3a],
            Ink::Warning => [0xb3261e, 0xff9c94],
            Ink::Caution => [0x8a5a00, 0xf0c060],
            Ink::Sky => [0xe6f2fc, 0x1d2c42],
            Ink::Cloud => [0xf8fbff, 0x273850],
            Ink::Hill => [0xd3e9dc, 0x223b3c],
            Ink::Grass => [0x7dba88, 0x3f7d58],
            Ink::Soil => [0xd6c2a6, 0x4b4035],
            Ink::Road => [0xdfe3ea, 0x2f3746],
            Ink::Stone => [0xb9c0cc, 0x525c6e],
            Ink::Tyre => [0x1b2230, 0x0a0d12],
            Ink::Eye => [0xffffff, 0xffffff],
            Ink::Pupil => [0x1b2230, 0x1b2230],
            Ink::Lane(index) => LANES[usize::from(index)],
        };
        if self.is_dark { dark } else { light }
    }
}
