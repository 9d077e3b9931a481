//! Facts of one kind, indexed by the form in which signals compare them.

use std::borrow::Cow;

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
    /// Places in `entries` by extension, for patterns such as `**/*.tf` that have no fixed start.
    by_extension: FxHashMap<SmolStr, Vec<u32>>,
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
        let mut by_extension: FxHashMap<SmolStr, Vec<u32>> = FxHashMap::default();
        for (place, (key, _)) in entries.iter().enumerate() {
            by_extension.entry(paths::extension(key).into()).or_default().push(place as u32);
        }
        Index { entries, by_extension }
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
        let needle = memchr::memmem::Finder::new(longest);
        let take = |(key, facts): &(SmolStr, Vec<u32>)| {
            if key.ends_with(suffix) && needle.find(key.as_bytes()).is_some() && wildcard::matches_path(pattern, key) {
                found.extend(facts);
            }
        };
        match paths::extension(suffix) {
            extension if prefix.is_empty() && !extension.is_empty() => {
                self.by_extension
                    .get(extension)
                    .into_iter()
                    .flatten()
                    .map(|place| &self.entries[*place as usize])
                    .for_each(take);
            }
            _ => self.entries[first..].iter().take_while(|(key, _)| key.starts_with(prefix)).for_each(take),
        }
    }
}
