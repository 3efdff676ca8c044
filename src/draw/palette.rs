//! What colour each ink has.

use super::Ink;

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

    /// As 0xRRGGBB.
    pub fn rgb(&self, ink: Ink) -> u32 {
        match ink {
            Ink::Text => self.text,
            Ink::Muted => self.muted,
            Ink::Faint => self.faint,
            Ink::Edge => self.edge,
            Ink::Page => self.page,
            Ink::Card => self.card,
            Ink::Inset => self.inset,
            Ink::Warning => self.warning,
            Ink::Lane(index) => self.lanes[usize::from(index)],
        }
    }
}
