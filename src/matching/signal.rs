//! From one signal to the facts that satisfy it.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::forms;
use super::{Evaluator, Hit};
use crate::data::confidence::Strength;
use crate::fact::index::Index;
use crate::fact::{Fact, Table, UNDECLARED, kind};
use crate::heuristic::{CLAIM, Signal, Test};
use crate::pack::format::{Compare, Prefix};
use crate::repo::{Kind, ROOT_UNIT};
use crate::text::{paths, version, wildcard};

impl<'a> Evaluator<'_, 'a> {
    /// Sorted by unit.
    pub(super) fn hits(&self, signal: &'a Signal) -> Vec<Hit<'a>> {
        let mut hits = Vec::new();
        if signal.prefix == CLAIM {
            self.claims.iter().for_each(|claims| claims.add_hits(signal, self.ledger, &mut hits));
        } else {
            let (kind, prefix) = self.ledger.rules.prefix(&signal.prefix);
            self.fact_hits(signal, kind, prefix, prefix.evidence, &mut hits);
            if prefix.usage || self.weighs_usage && prefix.declared_usage && signal.filters.is_empty() {
                self.fact_hits(signal, kind::USE, prefix, Strength::Used, &mut hits);
            }
        }
        hits.sort_by_key(|hit| hit.unit);
        hits
    }

    /// Builds the indexes that some prefixes need side by side. Else every thread would wait for each in turn.
    pub fn prepare<'n>(&self, prefixes: impl Iterator<Item = &'n str>) {
        const WORTH_A_THREAD: usize = 2000;
        let (facts, rules) = (&self.ledger.facts, self.ledger.rules);
        let mut wanted = FxHashSet::default();
        for (kind, prefix) in prefixes.map(|name| rules.prefix(name)) {
            let kinds = [kind].into_iter().chain((prefix.usage || prefix.declared_usage).then_some(kind::USE));
            wanted
                .extend(kinds.filter(|kind| facts.of(kind).len() >= WORTH_A_THREAD).map(|kind| (kind, prefix.compare)));
        }
        Vec::from_iter(wanted).into_par_iter().with_max_len(1).for_each(|(kind, compare)| {
            if let Some(table) = facts.table(kind) {
                self.index(table, compare, "value");
            }
        });
    }

    fn index<'t>(&self, table: &'t Table, compare: Compare, attribute: &str) -> &'t Index {
        table.index(compare as u8, attribute, || forms::index(&table.facts, attribute, compare, self.ledger.rules))
    }

    fn fact_hits(&self, signal: &'a Signal, kind: &str, prefix: &Prefix, strength: Strength, hits: &mut Vec<Hit<'a>>) {
        let (repo, rules) = (&self.ledger.repo, self.ledger.rules);
        let Some(table) = self.ledger.facts.table(kind).filter(|table| !table.facts.is_empty()) else { return };
        let is_literal = [kind::CODE, kind::STRING].contains(&kind);
        let wants_folder = kind == kind::PATH && signal.value.ends_with('/');
        let value = if wants_folder { signal.value.trim_end_matches('/') } else { &signal.value };
        let patterns = if is_literal { smallvec::smallvec![value.into()] } else { wildcard::alternatives(value) };
        let mut numbers = Vec::new();
        for attribute in std::iter::once("value").chain(prefix.also.as_deref()) {
            let index = self.index(table, prefix.compare, attribute);
            patterns
                .iter()
                .for_each(|pattern| index.find(&prefix.compare.fold(pattern, rules), is_literal, &mut numbers));
        }
        numbers.sort_unstable();
        numbers.dedup();
        // The index folds all package names; only some ecosystems allow that.
        let is_spelled_right = |fact: &Fact| {
            prefix.compare != Compare::Package
                || patterns.iter().any(|pattern| wildcard::matches_path(pattern, &fact.value))
                || rules.ecosystem(fact.get("ecosystem").unwrap_or(""), |part| part.loose_names) == Some(true)
        };
        for fact in numbers.into_iter().map(|number| &table.facts[number as usize]) {
            let file = &repo[fact.file];
            let read = |name: &str| match name {
                "role" => Some(file.role.name()),
                "language" => file.language.map(|language| rules.language(language).0),
                _ => fact.get(name).or_else(|| repo.capture(fact.file, name)),
            };
            let counts = match kind {
                kind::PATH if file.role.is_aside() && !(self.whole && prefix.compare == Compare::FileName) => false,
                kind::PATH if wants_folder && file.kind != Kind::Folder => false,
                kind::USE if prefix.declared_usage && fact.flag(UNDECLARED) => false,
                _ => !(self.whole && prefix.root && file.unit != ROOT_UNIT),
            };
            let is_outside = |name: &String| paths::parent(&file.path).split('/').all(|folder| folder != name);
            if counts
                && prefix.attributes.iter().all(|(name, wanted)| fits(wanted, read(name).unwrap_or("")))
                && prefix.outside.iter().all(is_outside)
                && is_spelled_right(fact)
                && passes(signal, read, fact.get("version"))
            {
                let strength = fact.get("evidence").and_then(Strength::named).unwrap_or(strength);
                hits.push(Hit { fact, signal, strength, unit: file.unit, claim: None });
            }
        }
    }
}

fn fits(pattern: &str, text: &str) -> bool {
    match pattern.contains('{') {
        true => wildcard::alternatives(pattern).iter().any(|pattern| wildcard::matches_text(pattern, text)),
        false => wildcard::matches_text(pattern, text),
    }
}

/// Whether a signal's filters and version conditions hold.
pub fn passes<'t>(signal: &Signal, read: impl Fn(&str) -> Option<&'t str>, version: Option<&str>) -> bool {
    let filtered = signal.filters.iter().all(|filter| {
        let text = read(&filter.attribute).unwrap_or("");
        filter.negated
            != match &filter.test {
                Test::Wildcard(pattern) => fits(pattern, text),
                Test::Regex(pattern) => pattern.is_match(text),
            }
    });
    filtered
        && signal.conditions.iter().all(|(comparator, wanted)| {
            version
                .and_then(version::shown)
                .is_some_and(|version| comparator.accepts(version::compare(version, wanted)))
        })
}
