//! Drift: where two accounts of one store disagree on its tables.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{PARTITION, Store, TABLE};
use crate::fact::Fact;
use crate::repo::FileId;
use crate::scan::Scan;

/// The tables on which two sources of one schema disagree.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Drift {
    /// The more authoritative side first.
    pub files: [String; 2],
    /// Every table that only one side has.
    pub tables: Vec<String>,
    /// Those of the first file.
    pub only_in_first: Vec<String>,
    /// Those of the second.
    pub only_in_second: Vec<String>,
    /// The id of the review module that deals with drift.
    pub module: String,
}

/// Engines differ on whether letter case matters, so it is no disagreement.
pub fn key(name: &str) -> String {
    name.to_lowercase()
}

/// The tables that each file defines.
pub struct Tables<'a> {
    scan: &'a Scan<'a>,
    by_file: FxHashMap<FileId, Vec<&'a Fact>>,
}

/// Tables by their keys, with their names as written.
type Side<'t> = BTreeMap<String, &'t str>;

fn side<'t>(names: impl Iterator<Item = &'t str>) -> Side<'t> {
    names.map(|name| (key(name), name)).collect()
}

fn has(fact: &Fact, attribute: &str, value: &str) -> bool {
    fact.get(attribute) == Some(value)
}

impl<'a> Tables<'a> {
    pub fn new(scan: &'a Scan<'a>) -> Tables<'a> {
        let mut by_file: FxHashMap<FileId, Vec<&Fact>> = FxHashMap::default();
        scan.facts.of(TABLE).iter().for_each(|table| by_file.entry(table.file).or_default().push(table));
        Tables { scan, by_file }
    }

    pub fn of(&self, schemas: &[&Fact]) -> Vec<&'a Fact> {
        let files: BTreeSet<FileId> = schemas.iter().map(|schema| schema.file).collect();
        files.iter().filter_map(|file| self.by_file.get(file)).flatten().copied().collect()
    }

    pub fn names(&self, schemas: &[&Fact]) -> BTreeSet<String> {
        self.of(schemas).iter().map(|table| key(&table.value)).collect()
    }

    /// The store's schemas are sorted, best first.
    pub fn drift(&self, store: &Store<'_, 'a>) -> Vec<Drift> {
        let Some(best) = store.schemas.first() else { return Vec::new() };
        let (data, path) = (&self.scan.rules.data.databases, |fact: &Fact| self.scan.repo.path(fact.file));
        let authority = best.get("authority").unwrap_or("");
        let is_established = data.is_established(authority);
        // An artifact is the whole schema. SQL and program source are added to by the migrations that follow them.
        let is_current = |table: &&Fact| {
            has(table, "authority", authority) || !best.flag("primary") && has(table, "form", "migrations")
        };
        let tables = self.of(&store.schemas);
        let current = side(tables.iter().copied().filter(is_current).map(|table| table.value.as_str()));
        let models: Vec<&Fact> =
            tables.iter().copied().filter(|table| has(table, "form", "models") && !is_current(table)).collect();
        let unlisted: BTreeSet<String> =
            store.live.iter().flat_map(|live| &live.unlisted).map(|name| key(name)).collect();
        let mut drift = Vec::new();
        if let Some(live) = store.live.filter(|_| !current.is_empty()) {
            let mentioned = live.unlisted.iter().filter(|name| current.contains_key(&key(name)));
            let listed = side(mentioned.chain(&live.tables).map(String::as_str));
            drift.extend(self.compare([&live.shown, path(best)], &listed, &current, true));
        }
        if let Some(first) = models.first().filter(|_| is_established && !current.is_empty()) {
            let missing = models.iter().find(|table| !current.contains_key(&key(&table.value)));
            // Most ORMs have no model for a join table, so only a complete source can lack one.
            let is_complete = models.iter().all(|table| table.flag("complete"));
            let modelled = side(models.iter().map(|table| table.value.as_str()));
            // A partition is used through the model of its parent.
            let partitions = self.partitions(&store.schemas);
            let mut current = current;
            current.retain(|key, _| modelled.contains_key(key) || !partitions.contains(key) && !unlisted.contains(key));
            drift.extend(self.compare([path(best), path(missing.unwrap_or(first))], &current, &modelled, is_complete));
        }
        drift
    }

    /// A later migration may attach a table without defining any, so the whole of the schemas' units counts.
    fn partitions(&self, schemas: &[&Fact]) -> BTreeSet<String> {
        let unit = |fact: &Fact| self.scan.repo[fact.file].unit;
        let is_near = |partition: &&Fact| schemas.iter().any(|schema| unit(schema) == unit(partition));
        self.scan.facts.of(PARTITION).iter().filter(is_near).map(|partition| key(&partition.value)).collect()
    }

    fn compare(&self, files: [&str; 2], first: &Side<'_>, second: &Side<'_>, both_ways: bool) -> Option<Drift> {
        let data = &self.scan.rules.data.databases;
        let only = |here: &Side<'_>, there: &Side<'_>| -> Vec<String> {
            let missing = here.iter().filter(|(key, _)| !there.contains_key(*key)).map(|(_, name)| (*name).to_owned());
            missing.filter(|name| !data.bookkeeping.iter().any(|own| own.eq_ignore_ascii_case(name))).collect()
        };
        let (only_in_first, only_in_second) =
            (if both_ways { only(first, second) } else { Vec::new() }, only(second, first));
        let tables = [&only_in_first[..], &only_in_second].concat();
        (!tables.is_empty()).then(|| Drift {
            files: files.map(String::from),
            tables,
            only_in_first,
            only_in_second,
            module: data.drift_module.clone(),
        })
    }
}
