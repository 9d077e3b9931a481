//! Finds, among many ranges of one file, those at a position or in another range.

use intervaltree::IntervalTree;

use crate::effort;
use crate::text::Span;

/// Ranges are known by their place in the list that they came from, and are found in that order.
pub struct Ranges(IntervalTree<u32, usize>);

impl Ranges {
    pub fn new(spans: impl Iterator<Item = Span>) -> Ranges {
        Ranges(spans.enumerate().map(|(place, span)| (span.start..span.end, place)).collect())
    }

    pub fn of_positions(positions: impl Iterator<Item = u32>) -> Ranges {
        Ranges::new(positions.map(Span::at))
    }

    pub fn holding(&self, position: u32) -> Vec<usize> {
        self.meeting(Span::at(position))
    }

    pub fn meeting(&self, span: Span) -> Vec<usize> {
        let found = self.0.query(span.start..span.end).filter(|found| span.width() > 0 && !found.range.is_empty());
        let mut places: Vec<usize> = found.take_while(|_| effort::spend(1)).map(|found| found.value).collect();
        places.sort_unstable();
        places
    }
}
