//! Picks the best of the facts that share a key.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::join::{Place, own_place};
use crate::fact::Fact;
use crate::matching::Ledger;
use crate::pack::format::Best;
use crate::template::Scope;
use crate::text::paths::natural_key;

/// Sees facts one after another. Of equals, the first wins.
pub struct Contest<'a> {
    best: &'a Best,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    number: usize,
    key: (Place<'a>, Vec<String>),
    marks: Vec<Mark>,
}

/// Lower is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Negative(Reverse<u64>),
    Text(String),
    Missing,
}

impl Mark {
    fn of(text: &str) -> Mark {
        let negative = text.strip_prefix('-').and_then(|digits| digits.parse().ok());
        negative.map_or_else(|| Mark::Text(natural_key(text)), |number| Mark::Negative(Reverse(number)))
    }
}

impl<'a> Contest<'a> {
    pub fn new(best: &'a Best) -> Contest<'a> {
        Contest { best, entries: Vec::new() }
    }

    pub fn enter(&mut self, number: usize, fact: &Fact, scope: Scope<'_>, ledger: &'a Ledger<'_>) {
        let key = self.best.of.iter().map(|template| scope.first(template).unwrap_or_default().into()).collect();
        let marks =
            self.best.by.iter().map(|template| scope.first(template).map_or(Mark::Missing, |text| Mark::of(&text)));
        self.entries.push(Entry {
            number,
            key: (own_place(self.best.reach, fact, ledger), key),
            marks: marks.collect(),
        });
    }

    /// The numbers of the facts to visit: the winners in their own order, or with `every` all of them, best first.
    pub fn finish(mut self) -> Vec<usize> {
        self.entries.sort_by(|a, b| a.marks.cmp(&b.marks));
        let mut keys = FxHashSet::default();
        let visited = self.entries.iter().filter(|entry| self.best.every || keys.insert(&entry.key));
        let mut numbers: Vec<usize> = visited.map(|entry| entry.number).collect();
        if !self.best.every {
            numbers.sort_unstable();
        }
        numbers
    }
}
