//! Which engines and ORMs the claims show, and which of them lie behind a schema.

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::stores::Store;
use super::{ENGINES, ORMS, SCHEMA};
use crate::data::confidence::Strength;
use crate::data::databases::Databases;
use crate::eval::{Claim, Findings, Hit};
use crate::fact::Fact;
use crate::repo::UnitId;
use crate::scan::Scan;

pub struct Engines<'f, 'a> {
    scan: &'a Scan<'a>,
    data: &'a Databases,
    /// The asserted engines, each under the name of its store's engine.
    pub claims: Vec<(&'f str, &'f Claim<'a>)>,
    by_unit: FxHashMap<UnitId, Vec<(&'f str, &'f Claim<'a>)>>,
    /// The engines of the usual paradigm in any unit.
    usual: Vec<&'f str>,
    /// For an engine whose server is not in sight, another that speaks its protocol and is.
    servers: FxHashMap<&'f str, &'f str>,
    orms: Vec<&'f Claim<'a>>,
    /// Every ORM that a rule knows.
    orm_names: FxHashSet<&'a str>,
    /// The engines that an ORM alone can run on.
    fixed: FxHashMap<&'f str, IndexSet<&'f str>>,
}

impl<'f, 'a> Engines<'f, 'a> {
    pub fn new(scan: &'a Scan<'a>, found: &'f Findings<'a>) -> Self {
        let data = &scan.rules.data.databases;
        let asserted = |field| found.of_field(field).filter(|claim| claim.is_asserted());
        let (claims, by_unit, usual, servers, fixed) = Default::default();
        let orm_rules = scan.rules.rules.values().filter(|rule| rule.field == ORMS);
        let orm_names = orm_rules.filter_map(|rule| rule.item.value.literal()).collect();
        let mut engines =
            Engines { scan, data, claims, by_unit, usual, servers, orms: asserted(ORMS).collect(), orm_names, fixed };
        // An engine that only tests or their pipelines use stands in for the real one of its paradigm.
        let is_real = |claim: &Claim<'_>| claim.answer.is_some() || claim.hits.iter().any(|hit| is_real(hit, scan));
        let real_paradigms: FxHashSet<_> =
            asserted(ENGINES).filter(|claim| is_real(claim)).map(|claim| engines.paradigm(claim)).collect();
        let kept =
            asserted(ENGINES).filter(|claim| is_real(claim) || !real_paradigms.contains(&engines.paradigm(claim)));
        let kept: Vec<&Claim<'_>> = kept.collect();
        let spoken = data.speaks.values().map(String::as_str);
        engines.servers = spoken.filter_map(|name| Some((name, engines.speaker(name, &kept)?))).collect();
        engines.claims = kept.iter().map(|claim| (engines.served_by(&claim.value), *claim)).collect();
        engines.claims.iter().for_each(|entry| engines.by_unit.entry(entry.1.unit).or_default().push(*entry));
        engines.usual = engines.of_usual_paradigm(engines.claims.iter());
        for (orm, engine) in engines.orms.iter().filter_map(|orm| Some((&orm.value, orm.attributes.get("engine")?))) {
            engines.fixed.entry(orm).or_default().insert(engine);
        }
        engines
    }

    pub fn paradigm(&self, claim: &'f Claim<'a>) -> Option<&'f str> {
        claim.attributes.get("paradigm").map(String::as_str).or(self.data.paradigm_of(&claim.value))
    }

    /// MySQL's driver with only a MariaDB server in sight means MariaDB.
    pub fn served_by(&self, engine: &'f str) -> &'f str {
        self.servers.get(engine).unwrap_or(&engine)
    }

    fn speaker(&self, engine: &str, claims: &[&'f Claim<'a>]) -> Option<&'f str> {
        let is_server = |hit: &Hit<'_>| {
            let kind = self.scan.rules.prefix(&hit.signal.prefix).0;
            self.data.server_kinds.iter().any(|known| known == kind) && is_real(hit, self.scan)
        };
        let has_server = claims.iter().any(|claim| claim.value == engine && claim.hits.iter().any(is_server));
        let speaks = |claim: &&&Claim<'_>| self.data.speaks.get(&claim.value).is_some_and(|spoken| spoken == engine);
        claims.iter().find(speaks).filter(|_| !has_server).map(|claim| claim.value.as_str())
    }

    fn of_usual_paradigm<'c>(&self, claims: impl Iterator<Item = &'c (&'f str, &'f Claim<'a>)>) -> Vec<&'f str>
    where
        'f: 'c,
    {
        let usual = Some(self.data.usual_paradigm());
        distinct(claims.filter(|(_, claim)| self.paradigm(claim) == usual).map(|(engine, _)| *engine))
    }

    /// The engines behind one ORM's schema in a unit. `[None]` where nothing shows one.
    pub fn behind(
        &self,
        unit: UnitId,
        orm: &str,
        schemas: &[&'a Fact],
        neighbours: impl Iterator<Item = &'a Fact>,
    ) -> Vec<Option<&'f str>> {
        let usual = Some(self.data.usual_paradigm());
        let proven = |schema: &'a Fact| schema.get("engine").map(|engine| self.served_by(engine));
        let in_unit = |unit: &UnitId| self.by_unit.get(unit).into_iter().flatten();
        let in_units = |units: &[UnitId]| self.of_usual_paradigm(units.iter().flat_map(in_unit));
        let is_set_for_orm = |claim: &Claim<'_>| claim.hits.iter().any(|hit| hit.fact.get("orm") == Some(orm));
        // One unit may really run on several engines; several that are only nearby would be a guess.
        let if_alone = |engines: Vec<&'f str>| {
            Some(self.without_secondary(engines)).filter(|engines| engines.len() == 1).unwrap_or_default()
        };
        let candidates = [
            distinct(schemas.iter().copied().filter_map(proven)),
            self.fixed.get(orm).into_iter().flatten().copied().collect(),
            distinct(in_unit(&unit).filter(|(_, claim)| is_set_for_orm(claim)).map(|(engine, _)| *engine)),
            self.without_secondary(in_units(&[unit])),
            if_alone(distinct(neighbours.filter_map(proven).filter(|engine| self.data.paradigm_of(engine) == usual))),
            if_alone(in_units(&self.scan.related(unit))),
            if_alone(self.usual.clone()),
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

    /// The ORM of the store's best schema, else the most used one that suits its engine in the units that use it.
    pub fn orm(&self, store: &Store<'f, 'a>) -> Option<&'f str> {
        let named = store.schemas.iter().map(|schema| schema.value.as_str()).find(|name| self.orm_names.contains(name));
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
            let mut own = self.scan.facts.of(SCHEMA).iter().filter(|schema| schema.value == orm.value);
            let mut hits = store.claims.iter().flat_map(|claim| &claim.hits);
            let is_placed = |schema: &Fact| {
                schema.get("engine").is_some() || store.schemas.is_empty() && !self.scan.is_test(schema.file)
            };
            !own.any(is_placed) || hits.any(|hit| hit.fact.get("orm") == Some(&orm.value))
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

/// Evidence from the application itself, not from its tests or their pipelines.
fn is_real(hit: &Hit<'_>, scan: &Scan<'_>) -> bool {
    hit.strength > Strength::Limited && !scan.rules.data.databases.is_test_setup(scan.repo.path(hit.fact.file))
}

fn distinct<'t>(items: impl Iterator<Item = &'t str>) -> Vec<&'t str> {
    items.collect::<IndexSet<_>>().into_iter().collect()
}
