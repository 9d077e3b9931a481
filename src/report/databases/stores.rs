//! Merges schemas, engine claims and live databases into one entry for each store.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::drift::{self, Tables};
use super::engines::Engines;
use super::programs::Programs;
use super::{ARTIFACT, SCHEMA};
use crate::data::databases::Databases;
use crate::eval::Claim;
use crate::fact::Fact;
use crate::live::LiveDatabase;
use crate::repo::{ROOT_UNIT, UnitId};
use crate::scan::Scan;

pub struct Store<'f, 'a> {
    pub engine: Option<&'f str>,
    pub paradigm: Option<&'f str>,
    /// Where its schema lies, or else the first unit that uses it.
    pub unit: UnitId,
    pub schemas: Vec<&'a Fact>,
    pub claims: Vec<&'f Claim<'a>>,
    pub live: Option<&'f LiveDatabase>,
}

pub struct Merger<'f, 'a> {
    scan: &'a Scan<'a>,
    data: &'a Databases,
    tables: &'f Tables<'a>,
    engines: &'f Engines<'f, 'a>,
}

impl<'f, 'a> Merger<'f, 'a> {
    pub fn new(scan: &'a Scan<'a>, engines: &'f Engines<'f, 'a>, tables: &'f Tables<'a>) -> Self {
        Merger { scan, data: &scan.rules.data.databases, tables, engines }
    }

    pub fn stores(&self, live: &'f [LiveDatabase]) -> Vec<Store<'f, 'a>> {
        let mut stores = self.join_libraries(self.stores_with_schemas());
        for &(engine, claim) in &self.engines.claims {
            let is_same = |store: &Store<'_, '_>| store.engine == Some(engine);
            let related = self.scan.related(claim.unit);
            let nearest =
                related.iter().find_map(|unit| stores.iter().position(|store| is_same(store) && store.unit == *unit));
            match nearest.or_else(|| stores.iter().position(is_same)) {
                Some(index) => stores[index].claims.push(claim),
                None => {
                    let paradigm = self.engines.paradigm(claim);
                    stores.push(Store {
                        engine: Some(engine),
                        paradigm,
                        unit: claim.unit,
                        schemas: Vec::new(),
                        claims: vec![claim],
                        live: None,
                    });
                }
            }
        }
        live.iter().for_each(|database| self.attach(database, &mut stores));
        stores
    }

    /// Each unit's schema is a store of its own, unless another unit has much the same tables.
    fn stores_with_schemas(&self) -> Vec<Store<'f, 'a>> {
        let mut sources: BTreeMap<(UnitId, &str), Vec<&Fact>> = BTreeMap::new();
        for schema in self.scan.facts.of(SCHEMA).iter().filter(|schema| !self.scan.is_test(schema.file)) {
            sources.entry((self.scan.repo[schema.file].unit, &schema.value)).or_default().push(schema);
        }
        let mut by_engine: IndexMap<(UnitId, Option<&str>), Vec<&Fact>> = IndexMap::new();
        for ((unit, orm), schemas) in &sources {
            let neighbours = sources.range((*unit, "")..(*unit + 1, "")).flat_map(|(_, schemas)| schemas).copied();
            let engines = self.engines.behind(*unit, orm, schemas, neighbours);
            for schema in schemas {
                let proven = schema.get("engine").map(|engine| vec![Some(self.engines.served_by(engine))]);
                for engine in proven.as_ref().unwrap_or(&engines) {
                    by_engine.entry((*unit, *engine)).or_default().push(schema);
                }
            }
        }
        // A schema with no engine of its own can join only a store that is already there.
        by_engine.sort_by_key(|(_, engine), _| engine.is_none());
        let mut stores: Vec<Store<'f, 'a>> = Vec::new();
        for ((unit, engine), schemas) in by_engine {
            let own = self.tables.names(&schemas);
            let is_shared = |store: &&mut Store<'_, '_>| {
                let (theirs, is_related) =
                    (self.tables.names(&store.schemas), self.scan.related(unit).contains(&store.unit));
                let common = own.intersection(&theirs).count();
                (store.engine == engine || engine.is_none())
                    && common * 2 > own.len().min(theirs.len())
                    && (is_related || common > 1)
            };
            match stores.iter_mut().find(is_shared) {
                Some(store) => store.schemas.extend(schemas),
                None => {
                    let paradigm =
                        engine.map_or(Some(self.data.usual_paradigm()), |engine| self.data.paradigm_of(engine));
                    stores.push(Store { engine, paradigm, unit, schemas, claims: Vec::new(), live: None });
                }
            }
        }
        stores
    }

    /// A library has no database of its own: its schema is part of a store of the programs that it is built into.
    fn join_libraries(&self, mut stores: Vec<Store<'f, 'a>>) -> Vec<Store<'f, 'a>> {
        let programs = Programs::new(self.scan);
        stores.sort_by_cached_key(|store| {
            (store.engine.is_none(), !programs.has(store.unit), self.tables.of(&store.schemas).is_empty())
        });
        let mut joined: Vec<Store<'f, 'a>> = Vec::new();
        for part in stores {
            let units = || part.schemas.iter().map(|schema| self.scan.repo[schema.file].unit);
            // An artifact is a whole schema, and so no part of another.
            let is_library = !units().any(|unit| programs.has(unit))
                && part.schemas.iter().all(|schema| schema.get("authority") != Some(ARTIFACT));
            let has_tables = !self.tables.of(&part.schemas).is_empty();
            let suits = |store: &Store<'_, '_>| {
                is_library
                    && store.unit != part.unit
                    && (store.engine == part.engine || part.engine.is_none())
                    && store.schemas.iter().any(|theirs| part.schemas.iter().any(|own| own.value == theirs.value))
            };
            let near = joined
                .iter()
                .position(|store| suits(store) && units().all(|unit| programs.run_together(unit, store.unit)));
            match near.or_else(|| joined.iter().position(suits).filter(|_| !has_tables)) {
                Some(index) => joined[index].schemas.extend(part.schemas),
                None => joined.push(part),
            }
        }
        joined.sort_by_key(|store| store.unit);
        joined
    }

    /// A live database is the store of its kind of engine with which it shares the most tables.
    fn attach(&self, database: &'f LiveDatabase, stores: &mut Vec<Store<'f, 'a>>) {
        let names = database.tables.iter().map(|name| drift::key(name)).collect();
        let fits = |store: &&mut Store<'_, '_>| {
            store.live.is_none() && store.engine.is_none_or(|engine| self.data.are_kin(engine, database.engine))
        };
        let closeness = |store: &&mut Store<'_, '_>| {
            (self.tables.names(&store.schemas).intersection(&names).count(), store.engine == Some(database.engine))
        };
        match stores.iter_mut().rev().filter(fits).max_by_key(closeness) {
            Some(store) => (store.engine, store.live) = (Some(database.engine), Some(database)),
            None => {
                let (engine, paradigm) = (Some(database.engine), self.data.paradigm_of(database.engine));
                stores.push(Store {
                    engine,
                    paradigm,
                    unit: ROOT_UNIT,
                    schemas: Vec::new(),
                    claims: Vec::new(),
                    live: Some(database),
                });
            }
        }
    }
}
