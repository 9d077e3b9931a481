//! Merges schemas, engine claims and live databases into one entry for each store.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::drift::{self, Tables};
use super::{ENGINES, ORMS, SCHEMA};
use crate::data::confidence::Strength;
use crate::data::databases::Databases;
use crate::eval::{Claim, Findings};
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
    /// The asserted engines, each under the name of its store's engine.
    engines: Vec<(&'f str, &'f Claim<'a>)>,
    orms: Vec<&'f Claim<'a>>,
}

impl<'f, 'a> Merger<'f, 'a> {
    pub fn new(scan: &'a Scan<'a>, found: &'f Findings<'a>, tables: &'f Tables<'a>) -> Self {
        let data = &scan.rules.data.databases;
        let asserted = |field| found.of_field(field).filter(|claim| claim.is_asserted());
        let mut merger = Merger { scan, data, tables, engines: Vec::new(), orms: asserted(ORMS).collect() };
        // An engine that only tests or their pipelines use stands in for the real one of its paradigm.
        let is_real = |claim: &Claim<'_>| {
            claim.answer.is_some()
                || claim
                    .hits
                    .iter()
                    .any(|hit| hit.strength > Strength::Limited && !data.is_test_setup(scan.repo.path(hit.fact.file)))
        };
        let real_paradigms: Vec<_> =
            asserted(ENGINES).filter(|claim| is_real(claim)).map(|claim| merger.paradigm(claim)).collect();
        let kept =
            asserted(ENGINES).filter(|claim| is_real(claim) || !real_paradigms.contains(&merger.paradigm(claim)));
        merger.engines = kept.map(|claim| (claim.value.as_str(), claim)).collect();
        merger.engines = merger.engines.iter().map(|(engine, claim)| (merger.served_by(engine), *claim)).collect();
        merger
    }

    fn paradigm(&self, claim: &'f Claim<'a>) -> Option<&'f str> {
        claim.attributes.get("paradigm").map(String::as_str).or(self.data.paradigm_of(&claim.value))
    }

    /// MySQL's driver with only a MariaDB server in sight means MariaDB.
    fn served_by(&self, engine: &'f str) -> &'f str {
        let claims = || self.engines.iter().map(|(_, claim)| *claim);
        let is_server = |hit: &crate::eval::Hit<'_>| {
            self.data.server_kinds.iter().any(|kind| kind == self.scan.rules.prefix(&hit.signal.prefix).0)
        };
        let has_server = claims().any(|claim| claim.value == engine && claim.hits.iter().any(is_server));
        let speaker = claims().find(|claim| self.data.speaks.get(&claim.value).is_some_and(|spoken| spoken == engine));
        speaker.filter(|_| !has_server).map_or(engine, |claim| &claim.value)
    }

    pub fn stores(&self, live: &'f [LiveDatabase]) -> Vec<Store<'f, 'a>> {
        let mut stores = self.stores_with_schemas();
        for &(engine, claim) in &self.engines {
            let is_same = |store: &Store<'_, '_>| store.engine == Some(engine);
            let related = self.scan.related(claim.unit);
            let nearest =
                related.iter().find_map(|unit| stores.iter().position(|store| is_same(store) && store.unit == *unit));
            match nearest.or_else(|| stores.iter().position(is_same)) {
                Some(index) => stores[index].claims.push(claim),
                None => {
                    let paradigm = self.paradigm(claim);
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
            let engines = self.engines_of(*unit, orm, schemas, neighbours);
            for schema in schemas {
                let proven = schema.get("engine").map(|engine| vec![Some(self.served_by(engine))]);
                for engine in proven.as_ref().unwrap_or(&engines) {
                    by_engine.entry((*unit, *engine)).or_default().push(schema);
                }
            }
        }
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

    /// The engines behind one ORM's schema in a unit. `[None]` where nothing shows one.
    fn engines_of(
        &self,
        unit: UnitId,
        orm: &str,
        schemas: &[&'a Fact],
        neighbours: impl Iterator<Item = &'a Fact>,
    ) -> Vec<Option<&'f str>> {
        let usual = Some(self.data.usual_paradigm());
        let proven = |schema: &'a Fact| schema.get("engine").map(|engine| self.served_by(engine));
        let fixed =
            self.orms.iter().filter(|claim| claim.value == orm).filter_map(|claim| claim.attributes.get("engine"));
        let suitable = || self.engines.iter().filter(|(_, claim)| self.paradigm(claim) == usual);
        let in_units = |units: &[UnitId]| {
            distinct(suitable().filter(|(_, claim)| units.contains(&claim.unit)).map(|(engine, _)| *engine))
        };
        let is_set_for_orm =
            |claim: &Claim<'_>| claim.unit == unit && claim.hits.iter().any(|hit| hit.fact.get("orm") == Some(orm));
        // One unit may really run on several engines; several that are only nearby would be a guess.
        let if_alone = |engines: Vec<&'f str>| {
            Some(self.without_secondary(engines)).filter(|engines| engines.len() == 1).unwrap_or_default()
        };
        let candidates = [
            distinct(schemas.iter().copied().filter_map(proven)),
            distinct(fixed.map(String::as_str)),
            distinct(self.engines.iter().filter(|(_, claim)| is_set_for_orm(claim)).map(|(engine, _)| *engine)),
            self.without_secondary(in_units(&[unit])),
            if_alone(distinct(neighbours.filter_map(proven).filter(|engine| self.data.paradigm_of(engine) == usual))),
            if_alone(in_units(&self.scan.related(unit))),
            if_alone(distinct(suitable().map(|(engine, _)| *engine))),
        ];
        candidates
            .into_iter()
            .find(|engines| !engines.is_empty())
            .map_or(vec![None], |engines| engines.into_iter().map(Some).collect())
    }

    fn without_secondary(&self, engines: Vec<&'f str>) -> Vec<&'f str> {
        let primary: Vec<&str> =
            engines.iter().copied().filter(|engine| !self.data.secondary.iter().any(|other| other == engine)).collect();
        if primary.is_empty() { engines } else { primary }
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

    /// The ORM of the store's best schema, else the most used one that suits its engine in the units that use it.
    pub fn orm(&self, store: &Store<'f, 'a>) -> Option<&'f str> {
        let is_orm = |name: &str| {
            self.scan.rules.rules.values().any(|rule| rule.field == ORMS && rule.value.literal() == Some(name))
        };
        let named = store.schemas.iter().map(|schema| schema.value.as_str()).find(|name| is_orm(name));
        let suits = |orm: &&&Claim<'_>| match orm.attributes.get("engine") {
            Some(engine) => store.engine == Some(engine),
            None => {
                store.paradigm
                    == Some(orm.attributes.get("paradigm").map_or(self.data.usual_paradigm(), String::as_str))
            }
        };
        let is_secondary = store.engine.is_some_and(|engine| self.data.secondary.iter().any(|other| other == engine));
        let is_near =
            |orm: &&&Claim<'_>| orm.unit == store.unit || store.claims.iter().any(|claim| claim.unit == orm.unit);
        // An ORM whose schema belongs to another store says nothing about this one.
        let is_free = |orm: &&&Claim<'_>| {
            !self.scan.facts.of(SCHEMA).iter().any(|schema| schema.value == orm.value && schema.get("engine").is_some())
        };
        let used = || {
            self.orms
                .iter()
                .rev()
                .filter(suits)
                .filter(is_near)
                .filter(is_free)
                .max_by_key(|orm| (orm.level, orm.hits.len()))
        };
        named.or_else(|| used().filter(|_| !is_secondary).map(|orm| orm.value.as_str()))
    }
}

fn distinct<'t>(items: impl Iterator<Item = &'t str>) -> Vec<&'t str> {
    items.collect::<indexmap::IndexSet<_>>().into_iter().collect()
}
