//! Sorting and searching.

use std::ops::Range;

/// Stable. It takes time by the square of the length, unless the list is nearly in order.
/// The standard sort adds 5 KB to the wasm for each type and key that it is used on.
pub fn sort_short<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let own = key(&items[next]);
        let place = items[..next].partition_point(|item| key(item) <= own);
        for index in (place..next).rev() {
            items.swap(index, index + 1);
        }
    }
}

/// The first index in `range` for which `is_before` is false. It must be true up to there and false after.
pub fn partition_point(range: Range<usize>, is_before: impl Fn(usize) -> bool) -> usize {
    let Range { mut start, mut end } = range;
    while start < end {
        let middle = start + (end - start) / 2;
        if is_before(middle) { start = middle + 1 } else { end = middle }
    }
    start
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::testing::seeded(100))]

    #[test]
    fn it_sorts_as_the_standard_sort_does(mut items: Vec<(bool, u8, u8)>) {
        let mut expected = items.clone();
        expected.sort_by_key(|item| (item.0, item.1 % 4));
        sort_short(&mut items, |item| (item.0, item.1 % 4));
        proptest::prop_assert_eq!(items, expected);
    }
}
