//! Picks the best of the facts that share a key.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::join::places;
use crate::fact::Fact;
use crate::pack::format::Best;
use crate::scan::Scan;
use crate::template::Scope;
use crate::text::paths::natural_key;

/// Sees facts one after another. Of equals, the first wins.
pub struct Contest<'a> {
    best: &'a Best,
    leaders: FxHashMap<(&'a str, Vec<String>), (Standing, usize)>,
}

/// Lower is better, and a missing value is worst.
type Standing = Vec<(bool, String)>;

impl<'a> Contest<'a> {
    pub fn new(best: &'a Best) -> Contest<'a> {
        Contest { best, leaders: FxHashMap::default() }
    }

    pub fn enter(&mut self, number: usize, fact: &Fact, scope: Scope<'_>, scan: &'a Scan<'_>) {
        let key = self.best.of.iter().map(|template| scope.first(template).unwrap_or_default().into()).collect();
        let marks = self.best.by.iter().map(|template| scope.first(template));
        let standing: Standing = marks.map(|mark| (mark.is_none(), natural_key(&mark.unwrap_or_default()))).collect();
        match self.leaders.entry((places(self.best.reach, fact, scan)[0], key)) {
            Entry::Occupied(leader) if leader.get().0 <= standing => {}
            entry => drop(entry.insert_entry((standing, number))),
        }
    }

    /// In order.
    pub fn winners(self) -> Vec<usize> {
        let mut winners: Vec<usize> = self.leaders.into_values().map(|(_, number)| number).collect();
        winners.sort_unstable();
        winners
    }
}
