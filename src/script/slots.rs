//! Values by name, in the order in which they came: an object's fields, or a call's variables.
//!
//! A run does little else than look up names. A hash map would read each of them whole, and allocate for each call.

use super::syntax::Name;
use super::words::is_same;
use smallvec::SmallVec;
use std::ops::Deref;

const BUCKETS: usize = 64;
const NONE: u32 = u32::MAX;

/// Of two with one name, the later hides the earlier.
#[derive(Clone)]
pub struct Slots<T> {
    entries: Vec<(Name, T)>,
    /// For each bucket, its last entry.
    lasts: [u32; BUCKETS],
    /// For each entry, the one before it in its bucket. So the last entry is taken off in one step.
    earlier: SmallVec<[u32; 8]>,
}

#[inline(always)]
fn bucket(name: &str) -> usize {
    match name.as_bytes() {
        [first, .., before, last] => {
            (name.len() + 5 * usize::from(*first) + 10 * usize::from(*before) + usize::from(*last)) % BUCKETS
        }
        [.., last] => usize::from(*last) % BUCKETS,
        [] => 0,
    }
}

impl<T> Default for Slots<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), lasts: [NONE; BUCKETS], earlier: SmallVec::new() }
    }
}

impl<T> Deref for Slots<T> {
    type Target = [(Name, T)];

    fn deref(&self) -> &Self::Target {
        &self.entries
    }
}

impl<T> FromIterator<(Name, T)> for Slots<T> {
    fn from_iter<I: IntoIterator<Item = (Name, T)>>(entries: I) -> Self {
        let mut slots = Self::default();
        entries.into_iter().for_each(|(name, value)| slots.push(name, value));
        slots
    }
}

impl<T> Slots<T> {
    #[inline(always)]
    pub fn index_of(&self, name: &str) -> Option<usize> {
        let mut index = self.lasts[bucket(name)] as usize;
        while !is_same(&self.entries.get(index)?.0, name) {
            index = self.earlier[index] as usize;
        }
        Some(index)
    }

    #[inline(always)]
    pub fn find(&self, name: &str) -> Option<&T> {
        Some(&self.entries[self.index_of(name)?].1)
    }

    pub fn value_mut(&mut self, index: usize) -> &mut T {
        &mut self.entries[index].1
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&Name, &mut T)> {
        self.entries.iter_mut().map(|(name, value)| (&*name, value))
    }

    #[inline]
    pub fn push(&mut self, name: Name, value: T) {
        self.earlier.push(std::mem::replace(&mut self.lasts[bucket(&name)], self.entries.len() as u32));
        self.entries.push((name, value));
    }

    #[inline]
    pub fn truncate(&mut self, count: usize) {
        while self.entries.len() > count
            && let (Some((name, _)), Some(earlier)) = (self.entries.pop(), self.earlier.pop())
        {
            self.lasts[bucket(&name)] = earlier;
        }
    }

    pub fn remove(&mut self, name: &str) {
        if let Some(index) = self.index_of(name) {
            self.entries.remove(index);
            *self = std::mem::take(&mut self.entries).into_iter().collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule::Random;

    #[test]
    fn a_name_is_found_where_a_search_from_the_end_finds_it() {
        let names: Vec<Name> = (0..60).map(|number| format!("name{number}").into()).collect();
        let mut random = Random::new(7);
        let mut below = |end: usize| (random.next_bits() % end as u64) as usize;
        let (mut slots, mut plain) = (Slots::default(), Vec::new());
        for turn in 0..3000 {
            let name = &names[below(names.len())];
            match below(100) {
                0..3 => {
                    let count = below(plain.len() + 2);
                    slots.truncate(count);
                    plain.truncate(count);
                }
                3..20 => {
                    slots.remove(name);
                    plain.iter().rposition(|(known, _)| known == name).map(|index| plain.remove(index));
                }
                _ => {
                    slots.push(name.clone(), turn);
                    plain.push((name.clone(), turn));
                }
            }
            assert_eq!(*slots, *plain);
            for name in &names {
                assert_eq!(slots.index_of(name), plain.iter().rposition(|(known, _)| known == name));
            }
        }
    }
}
