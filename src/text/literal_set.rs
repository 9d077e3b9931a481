//! Finds any of many literals. An automaton takes milliseconds to build, and then waits on memory at every byte.

use std::ops::Range;

use memchr::memmem::Finder;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Each literal is filed under this many of its bytes.
const WINDOW: usize = 4;

type Window = [u8; WINDOW];

pub struct LiteralSet<'l> {
    literals: Vec<&'l [u8]>,
    /// Each literal's place in the list, and where in it the window starts.
    by_window: FxHashMap<Window, SmallVec<[(usize, usize); 1]>>,
    /// A bit for the hash of each window. Nearly every place in a text ends at this test.
    sieve: Box<[u64; 1024]>,
    shorter: Vec<(usize, Finder<'l>)>,
}

fn bit(window: Window) -> (usize, u64) {
    let hash = u32::from_le_bytes(window).wrapping_mul(0x9E37_79B1) >> 16;
    (hash as usize / 64, 1 << (hash % 64))
}

impl<'l> LiteralSet<'l> {
    pub fn new(literals: impl Iterator<Item = &'l str>) -> LiteralSet<'l> {
        let (by_window, shorter) = Default::default();
        let literals = literals.map(str::as_bytes).collect();
        let mut set = LiteralSet { literals, by_window, sieve: Box::new([0; _]), shorter };
        for (place, literal) in set.literals.iter().enumerate() {
            // The commonest letters make the worst window.
            let cost = |(_, window): &(usize, &Window)| {
                let common = window.iter().filter(|byte| b" etaoinsrlc".contains(byte)).count();
                (set.by_window.get(*window).map_or(0, SmallVec::len), common)
            };
            match literal.array_windows().enumerate().min_by_key(cost) {
                Some((offset, window)) => {
                    let (word, mask) = bit(*window);
                    set.sieve[word] |= mask;
                    set.by_window.entry(*window).or_default().push((place, offset));
                }
                None => set.shorter.push((place, Finder::new(*literal))),
            }
        }
        set
    }

    /// Every occurrence, with its literal's place in the list. Those of one literal come in order.
    pub fn find(&self, text: &[u8], mut found: impl FnMut(usize, Range<usize>)) {
        let passes = |window: &Window| {
            let (word, mask) = bit(*window);
            self.sieve[word] & mask != 0
        };
        let mut from = 0;
        while let Some(at) = text[from..].array_windows().position(passes).map(|step| from + step) {
            for &(place, offset) in self.by_window.get(&text[at..at + WINDOW]).into_iter().flatten() {
                let literal = self.literals[place];
                if at >= offset && text[at - offset..].starts_with(literal) {
                    found(place, at - offset..at - offset + literal.len());
                }
            }
            from = at + 1;
        }
        for (place, finder) in &self.shorter {
            let after = |from: usize| Some(from + finder.find(text.get(from..)?)?);
            std::iter::successors(after(0), |at| after(at + 1))
                .for_each(|at| found(*place, at..at + finder.needle().len()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::LiteralSet;

    proptest::proptest! {
        #[test]
        fn it_finds_every_occurrence(literals in proptest::collection::vec("[aB]{1,6}", 0..8), text in "[aB]{0,40}") {
            let mut found = Vec::new();
            LiteralSet::new(literals.iter().map(String::as_str)).find(text.as_bytes(), |place, at| found.push((place, at)));
            found.sort_by_key(|(place, _)| *place);
            let tried = (0..literals.len()).flat_map(|place| (0..text.len()).map(move |at| (place, at)));
            let held = tried.filter(|(place, at)| text[*at..].starts_with(&literals[*place]));
            assert_eq!(found, held.map(|(place, at)| (place, at..at + literals[place].len())).collect::<Vec<_>>());
        }
    }
}
