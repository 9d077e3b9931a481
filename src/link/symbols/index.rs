//! The `symbol` facts, by everything that a reference can ask for.

use std::cell::RefCell;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::fact::{Fact, kind};
use crate::link::ranges::Ranges;
use crate::matching::Ledger;
use crate::repo::{FileId, UnitId};
use crate::template::reference::Reference;
use crate::text::Span;

/// Places in the list of `symbol` facts.
pub type Numbers = Vec<usize>;

/// With more symbols of one name in a file, trying each for every reference would take quadratic time.
const CROWD: usize = 16;

/// Only the nearest assignments can be meant. A few are passed over, such as the one that a reference stands in.
const NEAREST: usize = 4;

#[derive(Default)]
pub struct SymbolIndex {
    seen: usize,
    aliases_seen: usize,
    /// The files of each module as seen from a file.
    pub(super) modules: RefCell<FxHashMap<(FileId, String), Vec<FileId>>>,
    pub(super) by_name: FxHashMap<(FileId, String), Numbers>,
    crowds: FxHashMap<(FileId, String), Crowd>,
    pub(super) by_node: FxHashMap<(FileId, Span, String), Numbers>,
    /// Symbols that a whole file can see, for shared names.
    pub(super) file_level: FxHashMap<(UnitId, String), Numbers>,
    pub(super) members: FxHashMap<String, Numbers>,
    /// Constants by the last segment of their name.
    pub(super) constants: FxHashMap<(UnitId, String), Numbers>,
}

/// The symbols of one name: for each range in which some are visible, those in order of position.
struct Crowd {
    ranges: Ranges,
    groups: Vec<Numbers>,
}

impl SymbolIndex {
    /// Takes in the symbols that were added since it last looked.
    pub fn updated(&mut self, ledger: &Ledger<'_>) -> &SymbolIndex {
        let aliases = ledger.facts.of(kind::MODULE_ALIAS).len();
        if std::mem::replace(&mut self.aliases_seen, aliases) != aliases {
            self.modules.get_mut().clear();
        }
        let (index, symbols, mut crowded) = (self, ledger.facts.of(kind::SYMBOL), FxHashSet::default());
        for (number, symbol) in symbols.iter().enumerate().skip(std::mem::replace(&mut index.seen, symbols.len())) {
            let (own, unit) =
                (Reference::read(&symbol.value, symbol.file, symbol.position), ledger.repo[symbol.file].unit);
            let name = if own.span.is_some() { own.added.join(".") } else { own.name.join(".") };
            if symbol.get("text").is_some() && !name.is_empty() {
                let last = name.rsplit('.').next().unwrap_or("").to_owned();
                index.constants.entry((unit, last)).or_default().push(number);
            }
            match own.span {
                _ if symbol.get("of").is_some() => index.members.entry(name).or_default().push(number),
                Some(span) => index.by_node.entry((own.file, span, name)).or_default().push(number),
                None => {
                    if symbol.range == Span::ALL && symbol.get("module").is_none() {
                        index.file_level.entry((unit, name.clone())).or_default().push(number);
                    }
                    let key = (symbol.file, name);
                    if index.by_name.get(&key).is_some_and(|numbers| numbers.len() >= CROWD) {
                        crowded.insert(key.clone());
                    }
                    index.by_name.entry(key).or_default().push(number);
                }
            }
        }
        index.crowds.extend(crowded.into_iter().map(|key| (key.clone(), Crowd::new(&index.by_name[&key], symbols))));
        index
    }

    /// The symbols of a name that may be meant at a position, or from outside the file.
    pub(super) fn visible<'a>(
        &self,
        file: FileId,
        name: String,
        position: Option<u32>,
        symbols: &'a [Fact],
    ) -> Vec<&'a Fact> {
        let key = (file, name);
        let Some(all) = self.by_name.get(&key) else { return Vec::new() };
        let near = (all.len() > CROWD).then(|| self.crowds[&key].near(position.unwrap_or(u32::MAX - 1), symbols));
        let sees = |symbol: &&Fact| position.map_or(symbol.range == Span::ALL, |at| symbol.range.holds(at));
        near.as_ref().unwrap_or(all).iter().map(|number| &symbols[*number]).filter(sees).collect()
    }
}

impl Crowd {
    fn new(numbers: &[usize], symbols: &[Fact]) -> Crowd {
        let mut groups: IndexMap<Span, Numbers> = IndexMap::new();
        numbers.iter().for_each(|number| groups.entry(symbols[*number].range).or_default().push(*number));
        groups.values_mut().for_each(|group| group.sort_by_key(|number| symbols[*number].position));
        Crowd { ranges: Ranges::new(groups.keys().copied()), groups: groups.into_values().collect() }
    }

    fn near(&self, position: u32, symbols: &[Fact]) -> Numbers {
        let together = |a: &usize, b: &usize| symbols[*a].position == symbols[*b].position;
        let mut near = Numbers::new();
        for group in self.ranges.holding(position).into_iter().map(|place| &self.groups[place]) {
            let (before, after) = group.split_at(group.partition_point(|number| symbols[*number].position <= position));
            let nearest = before.chunk_by(together).rev().take(NEAREST).chain(after.chunk_by(together).take(NEAREST));
            near.extend(nearest.flatten());
        }
        near.sort_unstable();
        near
    }
}
