//! Gathers things too narrow to see into columns, so that drawing costs by the pixel and not by the frame.

use crate::order::partition_point;
use std::ops::Range;

/// Splits `items` into runs that end within `width` points of where they begin. An item wider than
/// that stands alone. `edges` gives an item's left and right, which must not fall as the index rises.
pub fn columns(
    items: Range<usize>,
    width: f32,
    edges: impl Fn(usize) -> Range<f32>,
) -> impl Iterator<Item = Range<usize>> {
    let mut next = items.start;
    std::iter::from_fn(move || {
        let first = next;
        if first >= items.end {
            return None;
        }
        let limit = edges(first).start + width;
        let fits = |item: usize| edges(item).end <= limit;
        next = if first + 1 < items.end && fits(first + 1) {
            partition_point(first + 2..items.end, fits)
        } else {
            first + 1
        };
        Some(first..next)
    })
}
