//! Which modules the references in some facts lead to, so that a name resolves wherever it is defined.

use super::symbols::{SymbolIndex, Symbols};
use crate::effort::{Cost, Meter};
use crate::fact::Fact;
use crate::repo::FileId;
use crate::scan::Scan;
use crate::template::reference::{self, Reference};

/// The files, in order. Limits are not reported here: the link that follows such a reference meets them again.
pub fn modules<'k>(scan: &Scan<'_>, kinds: impl Iterator<Item = &'k str>) -> Vec<FileId> {
    let index = SymbolIndex::new(scan);
    let symbols = Symbols::new(&index, scan);
    for facts in kinds.map(|kind| scan.facts.of(kind)) {
        let mut meter = Meter::new(Cost::SPARE + Cost::PER_FACT * facts.len());
        meter.run(|| facts.iter().for_each(|fact| follow(fact, &symbols)));
    }
    let mut files: Vec<FileId> = symbols.into_reached().collect();
    files.sort_unstable();
    files.dedup();
    files
}

fn follow(fact: &Fact, symbols: &Symbols<'_>) {
    for text in fact.attributes.iter().map(|(_, text)| text).chain([&fact.value]) {
        if let Some((before, ..)) = reference::split(text) {
            symbols.expand(text);
            if before.is_empty() {
                symbols.resolve(Reference::read(text, fact.file, fact.position));
            }
        }
    }
}
