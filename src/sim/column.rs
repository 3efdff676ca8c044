//! A growing list of numbers that packs itself once it is long, without losing a bit.
//!
//! Recorded numbers mostly change smoothly. So a block keeps a straight line through their bit
//! patterns and only how far each lies above it: nothing for a constant, a few bits for a clock.

const BLOCK: usize = 128;
/// Most runs are shorter than this, and so never pay for packing. A multiple of `BLOCK`.
const MOST_LOOSE: usize = 64 * BLOCK;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Column {
    packed: Vec<Block>,
    /// Those after the packed ones.
    loose: Vec<f64>,
}

impl Column {
    pub fn push(&mut self, value: f64) {
        if self.loose.len() == MOST_LOOSE {
            self.packed.extend(self.loose.chunks(BLOCK).map(Block::new));
            self.loose.clear();
        }
        self.loose.push(value);
    }

    pub fn len(&self) -> usize {
        self.packed.len() * BLOCK + self.loose.len()
    }

    pub fn at(&self, index: usize) -> f64 {
        match self.packed.get(index / BLOCK) {
            Some(block) => block.at(index % BLOCK),
            None => self.loose[index - self.packed.len() * BLOCK],
        }
    }
}

/// All its arithmetic wraps, so any bit patterns fit, at worst in 64 bits each.
#[derive(Clone, Debug, PartialEq)]
struct Block {
    start: u64,
    slope: u64,
    /// Bits for each height above the line.
    width: usize,
    heights: Box<[u64]>,
}

impl Block {
    fn new(values: &[f64]) -> Self {
        let first = values[0].to_bits();
        let slope = (values[BLOCK - 1].to_bits().wrapping_sub(first) as i64 / (BLOCK as i64 - 1)) as u64;
        let mut offsets = [0; BLOCK];
        let (mut line, mut lowest, mut highest) = (first, 0, 0);
        for (offset, value) in offsets.iter_mut().zip(values) {
            *offset = value.to_bits().wrapping_sub(line) as i64;
            (line, lowest, highest) = (line.wrapping_add(slope), lowest.min(*offset), highest.max(*offset));
        }
        let width = (64 - highest.abs_diff(lowest).leading_zeros()) as usize;
        let mut heights = vec![0; BLOCK * width / 64];
        if width > 0 {
            for (index, offset) in offsets.into_iter().enumerate() {
                let (height, word, shift) = (offset.abs_diff(lowest), index * width / 64, index * width % 64);
                heights[word] |= height << shift;
                if shift + width > 64 {
                    heights[word + 1] = height >> (64 - shift);
                }
            }
        }
        Self { start: first.wrapping_add_signed(lowest), slope, width, heights: heights.into() }
    }

    fn at(&self, index: usize) -> f64 {
        let line = self.start.wrapping_add(self.slope.wrapping_mul(index as u64));
        if self.width == 0 {
            return f64::from_bits(line);
        }
        let (word, shift) = (index * self.width / 64, index * self.width % 64);
        let mut height = self.heights[word] >> shift;
        if shift + self.width > 64 {
            height |= self.heights[word + 1] << (64 - shift);
        }
        f64::from_bits(line.wrapping_add(height & (u64::MAX >> (64 - self.width))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    fn column(count: usize, value: impl Fn(usize) -> f64) -> Column {
        let mut column = Column::default();
        for index in 0..count {
            column.push(value(index));
        }
        column
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn gives_back_every_bit(start: u64, slope: u64, noise: [u64; 31], quiet_bits in 0..=64u32, extra in 0..300usize) {
            let bits = |index: usize| {
                let noise = noise[index % noise.len()].checked_shr(quiet_bits).unwrap_or(0);
                start.wrapping_add(slope.checked_shr(quiet_bits).unwrap_or(0).wrapping_mul(index as u64)).wrapping_add(noise)
            };
            let count = 2 * MOST_LOOSE + extra;
            let column = column(count, |index| f64::from_bits(bits(index)));
            prop_assert_eq!(column.len(), count);
            prop_assert!((0..count).all(|index| column.at(index).to_bits() == bits(index)));
        }
    }

    #[test]
    fn keeps_signs_infinities_and_nan_apart() {
        let odd = [0.0, -0.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MIN_POSITIVE, f64::MIN];
        let column = column(MOST_LOOSE + 1, |index| odd[index % odd.len()]);
        assert!(
            (0..column.len()).all(|index| column.at(index).to_bits() == odd[index % odd.len()].to_bits())
        );
    }

    #[test]
    fn a_constant_takes_no_bits_and_a_clock_few() {
        let widths = |column: Column| column.packed.iter().map(|block| block.width).collect::<Vec<_>>();
        assert_eq!(widths(column(MOST_LOOSE + 1, |_| 0.02)), [0; MOST_LOOSE / BLOCK]);
        // Between two powers of two, only rounding takes a clock off the line: the slope's, by less than 128.
        let clock = column(MOST_LOOSE + 1, |frame| 256.0 + frame as f64 / 60.0);
        assert!(widths(clock).iter().all(|width| *width <= 8));
    }
}
