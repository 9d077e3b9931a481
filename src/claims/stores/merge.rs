//! Merges schemas, engine claims and live databases into one entry for each store.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::drift::{self, Tables};
use super::engines::Engines;
use super::programs::Programs;
use super::truth::Stated;
use super::{ARTIFACT, Store};
use crate::data::databases::Databases;
use crate::fact::{Fact, kind};
use crate::live::LiveDatabase;
use crate::repo::{FileId, ROOT_UNIT, UnitId};
use crate::scan::Scan;

pub struct Merger<'m, 'f, 'a> {
    scan: &'a Scan<'a>,
    data: &'a Databases,
    tables: &'m Tables<'a>,
    engines: &'m Engines<'f, 'a>,
    stated: &'m Stated<'a>,
}

impl<'m, 'f, 'a> Merger<'m, 'f, 'a> {
    pub fn new(
        scan: &'a Scan<'a>,
        engines: &'m Engines<'f, 'a>,
        tables: &'m Tables<'a>,
        stated: &'m Stated<'a>,
    ) -> Self {
        Merger { scan, data: &scan.rules.data.databases, tables, engines, stated }
    }

    pub fn stores(&self, live: &'f [LiveDatabase]) -> Vec<Store<'f, 'a>> {
        let mut stores = self.join_libraries(self.stores_with_schemas());
        // The first store of each engine in each unit, and (under no unit) in any.
        let mut places: FxHashMap<(Option<&str>, Option<UnitId>), usize> = FxHashMap::default();
        let note = |places: &mut FxHashMap<_, _>, store: &Store<'f, 'a>, index: usize| {
            for unit in [Some(store.unit), None] {
                places.entry((store.engine, unit)).or_insert(index);
            }
        };
        stores.iter().enumerate().for_each(|(index, store)| note(&mut places, store, index));
        for &(engine, claim) in &self.engines.claims {
            let mut near = self.scan.related(claim.unit).into_iter().map(Some).chain([None]);
            match near.find_map(|unit| places.get(&(Some(engine), unit)).copied()) {
                Some(index) => stores[index].claims.push(claim),
                // A test rig's engine holds no data of the product.
                None if claim.is_test_only(self.scan) => {}
                None => {
                    let paradigm = self.engines.paradigm(claim);
                    stores.push(Store {
                        engine: Some(engine),
                        paradigm,
                        unit: claim.unit,
                        claims: vec![claim],
                        ..Store::default()
                    });
                    note(&mut places, &stores[stores.len() - 1], stores.len() - 1);
                }
            }
        }
        self.stated.all.iter().for_each(|(engine, files)| self.attach_unread(engine, files, &mut stores));
        live.iter().for_each(|database| self.attach(database, &mut stores));
        stores
    }

    /// Each unit's schema is a store of its own, unless another unit has much the same tables.
    fn stores_with_schemas(&self) -> Vec<Store<'f, 'a>> {
        let mut sources: BTreeMap<(UnitId, &str), Vec<&Fact>> = BTreeMap::new();
        for schema in self.scan.facts.of(kind::SCHEMA).iter().filter(|schema| !self.scan.is_test(schema.file)) {
            sources.entry((self.scan.repo[schema.file].unit, &schema.value)).or_default().push(schema);
        }
        let mut by_engine: IndexMap<(UnitId, Option<&str>), Vec<&Fact>> = IndexMap::new();
        for ((unit, orm), schemas) in &sources {
            let engines = self.engines.behind(*unit, orm);
            for schema in schemas {
                let stated = Some(self.stated.engines(schema.file)).filter(|engines| !engines.is_empty());
                let proven = stated.map(|engines| engines.iter().copied().map(Some).collect());
                let proven = proven.or_else(|| Some(vec![Some(self.engines.served_by(schema.get("engine")?))]));
                for engine in proven.as_ref().unwrap_or(&engines) {
                    by_engine.entry((*unit, *engine)).or_default().push(schema);
                }
            }
        }
        // A schema with no engine of its own can join only a store that is already there.
        by_engine.sort_by_key(|(_, engine), _| engine.is_none());
        let mut stores: Vec<Store<'f, 'a>> = Vec::new();
        let (mut holders, mut sizes) = (FxHashMap::<String, BTreeSet<usize>>::default(), Vec::<usize>::new());
        for ((unit, engine), schemas) in by_engine {
            let (own, related) = (self.tables.names(&schemas), self.scan.related(unit));
            let mut common: BTreeMap<usize, usize> = BTreeMap::new();
            own.iter()
                .filter_map(|name| holders.get(name))
                .flatten()
                .for_each(|index| *common.entry(*index).or_default() += 1);
            let is_shared = |&(index, common): &(usize, usize)| {
                (stores[index].engine == engine || engine.is_none())
                    && common * 2 > own.len().min(sizes[index])
                    && (common > 1 || related.contains(&stores[index].unit))
            };
            let index = common.into_iter().find(is_shared).map_or(stores.len(), |(index, _)| index);
            if index == stores.len() {
                let paradigm = engine.map_or(Some(self.data.usual_paradigm()), |engine| self.data.paradigm_of(engine));
                stores.push(Store { engine, paradigm, unit, ..Store::default() });
                sizes.push(0);
            }
            stores[index].schemas.extend(schemas);
            for name in own {
                sizes[index] += usize::from(holders.entry(name).or_default().insert(index));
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
        let mut by_unit: FxHashMap<UnitId, Vec<usize>> = FxHashMap::default();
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
            let mut companions =
                units().take(usize::from(is_library)).flat_map(|unit| programs.companions(unit)).collect::<Vec<_>>();
            companions.retain(|other| units().all(|unit| programs.run_together(unit, *other)));
            let nearby = companions.iter().filter_map(|unit| by_unit.get(unit)).flatten();
            let near = nearby.copied().filter(|index| suits(&joined[*index])).min();
            match near.or_else(|| (!has_tables && is_library).then(|| joined.iter().position(suits))?) {
                Some(index) => joined[index].schemas.extend(part.schemas),
                None => {
                    by_unit.entry(part.unit).or_default().push(joined.len());
                    joined.push(part);
                }
            }
        }
        joined.sort_by_key(|store| store.unit);
        joined
    }

    /// A stated source of truth in which no pack finds a schema belongs to the nearest store of its engine.
    fn attach_unread(&self, engine: &'a str, files: &[FileId], stores: &mut Vec<Store<'f, 'a>>) {
        let is_read = || self.scan.facts.of(kind::SCHEMA).iter().any(|schema| files.contains(&schema.file));
        let Some(unit) = files.first().map(|file| self.scan.repo[*file].unit).filter(|_| !is_read()) else { return };
        let fitting = (0..stores.len()).filter(|index| stores[*index].engine == Some(engine));
        let index = fitting.min_by_key(|index| stores[*index].unit != unit).unwrap_or(stores.len());
        if index == stores.len() {
            stores.push(Store {
                engine: Some(engine),
                paradigm: self.data.paradigm_of(engine),
                unit,
                ..Store::default()
            });
        }
        stores[index].truth.files.extend(files);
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
                stores.push(Store { engine, paradigm, unit: ROOT_UNIT, live: Some(database), ..Store::default() });
            }
        }
    }
}
