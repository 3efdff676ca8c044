//! The window's icon: the four rising bars of `web/src/icon.svg`.

use macroquad::miniquad::conf::Icon;

/// Each bar's top and colour, on a grid of 32 by 32.
const BARS: [(usize, u32); 4] = [(20, 0xbc3f0b), (15, 0x0b68b4), (10, 0x047552), (5, 0x8b3a9e)];

pub fn icon() -> Icon {
    Icon { small: pixels(), medium: pixels(), big: pixels() }
}

/// A square of RGBA.
fn pixels<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    std::array::from_fn(|byte| {
        let [x, y] = [byte / 4 % side, byte / 4 / side].map(|pixel| pixel * 32 / side);
        let bar = x.checked_sub(4).and_then(|x| BARS.get(x / 6)).filter(|(top, _)| (*top..28).contains(&y));
        ((bar.map_or(0xffffff, |(_, colour)| *colour) << 8) | 0xff).to_be_bytes()[byte % 4]
    })
}
