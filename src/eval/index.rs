//! Facts of one kind, indexed by the form in which signals compare them.

use std::borrow::Cow;
use std::sync::OnceLock;

use memchr::memmem::Finder;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::fact::Fact;
use crate::link::usage::{Spelling, loosely, modules_of};
use crate::pack::RuleSet;
use crate::pack::format::Compare;
use crate::text::{paths, wildcard};

/// Sorted keys, each with the places of its facts.
pub struct Index {
    entries: Vec<(SmolStr, Vec<u32>)>,
    /// For patterns such as `**/*.tf` that have no fixed start. Every key is also under the empty extension.
    by_extension: OnceLock<FxHashMap<SmolStr, Haystack>>,
}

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

impl Compare {
    /// The form in which a value is compared.
    pub fn fold<'t>(self, text: &'t str, rules: &RuleSet<'_>) -> Cow<'t, str> {
        match self {
            Compare::Exact | Compare::Module => text.into(),
            Compare::Lowercase => text.to_lowercase().into(),
            Compare::Package => loosely(text).into(),
            Compare::Noun => rules.data.nouns.singular(&text.to_lowercase()).into(),
            Compare::Route => without_parameter_names(text).into(),
            Compare::FileName => paths::name(text).into(),
        }
    }
}

fn without_parameter_names(route: &str) -> String {
    let is_parameter =
        |segment: &str| segment.starts_with([':', '[']) || segment.starts_with('{') && segment.ends_with('}');
    let segments = route.split('/').filter(|segment| !segment.is_empty());
    let joined =
        segments.map(|segment| if is_parameter(segment) { ":" } else { segment }).collect::<Vec<_>>().join("/");
    if route.starts_with('*') { joined } else { format!("/{joined}") }
}

impl Index {
    pub fn new(facts: &[Fact], attribute: &str, compare: Compare, rules: &RuleSet<'_>) -> Index {
        let mut raw: FxHashMap<(Cow<'_, str>, &str), Vec<u32>> = FxHashMap::default();
        for (number, fact) in facts.iter().enumerate() {
            let ecosystem = fact.get("ecosystem").filter(|_| compare == Compare::Module).unwrap_or("");
            let mut add = |text| raw.entry((text, ecosystem)).or_default().push(number as u32);
            match compare {
                Compare::Module => modules_of(fact).for_each(add),
                _ => fact.get(attribute).into_iter().for_each(|text| add(text.into())),
            }
        }
        let mut keyed: FxHashMap<SmolStr, Vec<u32>> = FxHashMap::default();
        for ((text, ecosystem), numbers) in &raw {
            let mut add = |key: &str| keyed.entry(key.into()).or_default().extend(numbers);
            match compare {
                Compare::Module => Spelling::of(ecosystem, rules).prefixes(text).for_each(add),
                _ => add(&compare.fold(text, rules)),
            }
        }
        let mut entries: Vec<_> = keyed.into_iter().collect();
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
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
        let take = |(key, facts): &(SmolStr, Vec<u32>)| {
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
