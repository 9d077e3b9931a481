//! The stores of a repository: which schemas, engine claims and live databases are one.

mod drift;
mod engines;
mod merge;
mod programs;
mod truth;

use std::cmp::Reverse;

pub use drift::Drift;
use drift::Tables;
pub(super) use engines::Engines;
use merge::Merger;
use truth::Stated;
pub use truth::Truth;

use super::{Claim, Findings};
use crate::fact::{Fact, Warning, kind};
use crate::live::LiveDatabase;
use crate::pack::format::StatedStore;
use crate::repo::UnitId;
use crate::scan::Scan;
use crate::text::paths::natural_key;

pub const ENGINES: &str = "stack.databases";
const ORMS: &str = "stack.orms";
const PLATFORMS: &str = "database.platforms";
/// An engine behind the schema of a tool.
const CHOSEN_ENGINE: &str = "chosen-engine";
/// A table that a schema defines.
const TABLE: &str = "defined-table";
/// A table that is a part of another.
const PARTITION: &str = "table-partition";
/// A file that changes a schema and defines no table.
const CONTINUATION: &str = "schema-continuation";
/// A unit that runs by itself.
const PROGRAM: &str = "program";

const ARTIFACT: &str = "artifact";

/// What a scan must find out for [`find`], beside the fields of the databases report.
pub const FIELDS: [&str; 2] = [ENGINES, ORMS];
pub const KINDS: [&str; 7] = [kind::SCHEMA, CONTINUATION, CHOSEN_ENGINE, TABLE, PARTITION, PROGRAM, kind::DEPENDS];

#[derive(Default)]
pub struct Store<'f, 'a> {
    pub engine: Option<&'f str>,
    pub paradigm: Option<&'f str>,
    /// Where its schema lies, or else the first unit that uses it.
    pub unit: UnitId,
    /// The source of truth first.
    pub schemas: Vec<&'a Fact>,
    pub truth: Truth<'a>,
    /// The surest first.
    pub claims: Vec<&'f Claim<'a>>,
    pub live: Option<&'f LiveDatabase>,
    pub orm: Option<&'f str>,
    pub platform: Option<&'f Claim<'a>>,
    pub drift: Vec<Drift>,
}

/// For each stated source of truth that the repository lacks.
pub fn warnings(scan: &Scan<'_>) -> Vec<Warning> {
    let lacking = scan.rules.stores.iter().filter(|store| truth::files_of(store, scan).is_empty());
    let message =
        |store: &StatedStore| format!("there is no file at {} to be a source of truth", store.source_of_truth);
    lacking.map(|store| Warning::new(store.origin.pack.name(), Some(store.origin.line()), message(store))).collect()
}

/// By paradigm, and those with a schema first.
pub fn find<'f, 'a>(scan: &'a Scan<'a>, found: &'f Findings<'a>, live: &'f [LiveDatabase]) -> Vec<Store<'f, 'a>> {
    let (engines, tables) = (Engines::new(scan, found), Tables::new(scan));
    let hosts: Vec<&Claim<'_>> = found.of_field(PLATFORMS).filter(|claim| claim.is_asserted()).collect();
    let stated = Stated::new(scan);
    let mut stores = Merger::new(scan, &engines, &tables, &stated).stores(live);
    for store in &mut stores {
        store.rank_schemas(scan, &tables);
        store.find_truth(&stated, scan);
        store.claims.sort_by_key(|claim| Reverse(claim.level));
        (store.orm, store.platform, store.drift) = (engines.orm(store), store.host(&hosts, scan), tables.drift(store));
    }
    let place = |paradigm| scan.rules.data.databases.paradigms.get_index_of(paradigm);
    stores.sort_by_key(|store| (store.paradigm.and_then(place).unwrap_or(usize::MAX), store.schemas.is_empty()));
    stores
}

impl<'f, 'a> Store<'f, 'a> {
    fn rank_schemas(&mut self, scan: &Scan<'_>, tables: &Tables<'a>) {
        self.schemas.sort_by_cached_key(|schema| {
            let is_models = schema.get("form") == Some("models");
            let size = if is_models { tables.of(&[schema]).len() } else { 0 };
            let authority = scan.rules.data.databases.rank(schema.get("authority").unwrap_or(""));
            (
                authority,
                !schema.flag("entry"),
                !schema.flag("primary"),
                !is_models,
                Reverse(size),
                natural_key(scan.repo.path(schema.file)),
            )
        });
    }

    /// The product can run without it.
    pub fn is_optional(&self, scan: &Scan<'_>) -> bool {
        let mut in_use = self.claims.iter().filter(|claim| !claim.is_test_only(scan)).peekable();
        in_use.peek().is_some() && in_use.all(|claim| claim.is_optional(scan))
    }

    /// The surest host of its engine, among the units that have to do with it.
    fn host(&self, hosts: &[&'f Claim<'a>], scan: &Scan<'_>) -> Option<&'f Claim<'a>> {
        let units: Vec<UnitId> = self.claims.iter().map(|claim| claim.unit).chain(scan.related(self.unit)).collect();
        let near = hosts.iter().copied().filter(|claim| units.contains(&claim.unit));
        near.filter(|claim| claim.attributes.get("engine").map(String::as_str) == self.engine)
            .min_by_key(|claim| Reverse(claim.level))
    }
}
