//! Facts of one kind, indexed by the form in which signals compare them.

use std::sync::OnceLock;

use memchr::memmem::Finder;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::text::{paths, wildcard};

/// Sorted keys, each with the places of its facts.
pub struct Index {
    entries: Vec<Entry>,
    /// For patterns such as `**/*.tf` that have no fixed start. Every key is also under the empty extension.
    by_extension: OnceLock<FxHashMap<SmolStr, Haystack>>,
}

pub type Entry = (SmolStr, SmallVec<[u32; 4]>);

/// Keys end to end, so that one search finds all that hold a text.
#[derive(Default)]
struct Haystack {
    text: String,
    /// Where each key ends, and its place in the index.
    ends: Vec<(usize, usize)>,
}

impl Haystack {
    fn push(&mut self, key: &str, place: usize) {
        self.text.push_str(key);
        self.ends.push((self.text.len(), place));
    }

    /// The places of the keys in which `needle` starts. It is not empty.
    fn holding<'h>(&'h self, needle: &'h Finder<'_>) -> impl Iterator<Item = usize> {
        let mut searched = 0;
        std::iter::from_fn(move || {
            let hit = searched + needle.find(&self.text.as_bytes()[searched..])?;
            let (end, place) = self.ends[self.ends.partition_point(|(end, _)| *end <= hit)];
            searched = end;
            Some(place)
        })
    }
}

impl Index {
    /// A key may come more than once.
    pub fn new(mut entries: Vec<Entry>) -> Index {
        // This sort takes runs as they are, and paths come in long ones.
        entries.sort_by(|a, b| a.0.as_str().cmp(b.0.as_str()));
        entries.dedup_by(|later, earlier| {
            let is_same = later.0 == earlier.0;
            earlier.1.extend(later.1.iter().copied().filter(|_| is_same));
            is_same
        });
        Index { entries, by_extension: OnceLock::new() }
    }

    fn with_extension(&self, extension: &str) -> Option<&Haystack> {
        let by_extension = self.by_extension.get_or_init(|| {
            let (mut by_extension, mut all) = (FxHashMap::<SmolStr, Haystack>::default(), Haystack::default());
            for (place, (key, _)) in self.entries.iter().enumerate() {
                by_extension.entry(paths::extension(key).into()).or_default().push(key, place);
                all.push(key, place);
            }
            by_extension.insert(SmolStr::default(), all);
            by_extension
        });
        by_extension.get(extension)
    }

    /// Adds the places of the facts that a folded pattern without braces matches.
    pub fn find(&self, pattern: &str, is_literal: bool, found: &mut Vec<u32>) {
        let is_literal = is_literal || !pattern.contains('*');
        let (prefix, suffix) = if is_literal { (pattern, "") } else { wildcard::literal_ends(pattern) };
        let first = self.entries.partition_point(|(key, _)| key.as_str() < prefix);
        if is_literal {
            return found.extend(
                self.entries.get(first).filter(|(key, _)| key == pattern).into_iter().flat_map(|(_, facts)| facts),
            );
        }
        let longest =
            pattern.split('*').map(|piece| piece.trim_matches('/')).max_by_key(|piece| piece.len()).unwrap_or("");
        let needle = Finder::new(longest);
        let take = |(key, facts): &Entry| {
            if key.ends_with(suffix) && needle.find(key.as_bytes()).is_some() && wildcard::matches_path(pattern, key) {
                found.extend(facts);
            }
        };
        if prefix.is_empty() && !longest.is_empty() {
            let places =
                self.with_extension(paths::extension(suffix)).into_iter().flat_map(|keys| keys.holding(&needle));
            places.map(|place| &self.entries[place]).for_each(take);
        } else {
            self.entries[first..].iter().take_while(|(key, _)| key.starts_with(prefix)).for_each(take);
        }
    }
}
