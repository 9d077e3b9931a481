//! Which engines and ORMs the claims show, and which of them lie behind a schema.

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{CHOSEN_ENGINE, ENGINES, ORMS, Store};
use crate::claims::conclude::Homes;
use crate::claims::{Claim, Findings};
use crate::data::confidence::Strength;
use crate::data::databases::Databases;
use crate::fact::Fact;
use crate::fact::kind::SCHEMA;
use crate::matching::Hit;
use crate::repo::UnitId;
use crate::scan::Scan;

pub struct Engines<'f, 'a> {
    scan: &'a Scan<'a>,
    data: &'a Databases,
    /// The asserted engines, each under the name of its store's engine.
    pub claims: Vec<(&'f str, &'f Claim<'a>)>,
    /// For an engine whose server is not in sight, another that speaks its protocol and is.
    servers: FxHashMap<&'f str, &'f str>,
    orms: Vec<&'f Claim<'a>>,
    /// Every ORM that a rule knows.
    orm_names: FxHashSet<&'a str>,
    /// By unit and tool.
    chosen: FxHashMap<(UnitId, &'f str), IndexSet<&'f str>>,
}

impl<'f, 'a> Engines<'f, 'a> {
    pub fn new(scan: &'a Scan<'a>, found: &'f Findings<'a>) -> Self {
        let data = &scan.rules.data.databases;
        let asserted = |field| found.of_field(field).filter(|claim| claim.is_asserted());
        let (claims, servers, chosen) = Default::default();
        let orm_rules = scan.rules.rules.values().filter(|rule| rule.field == ORMS);
        let orm_names = orm_rules.filter_map(|rule| rule.item.value.literal()).collect();
        let mut engines = Engines { scan, data, claims, servers, orms: asserted(ORMS).collect(), orm_names, chosen };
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
        for fact in found.concluded(CHOSEN_ENGINE) {
            let key = (scan.repo[fact.file].unit, fact.get("tool").unwrap_or(""));
            engines.chosen.entry(key).or_default().insert(&fact.value);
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

    /// What the packs choose from: each engine that a unit uses or that a schema states, and each that an ORM is tied to.
    pub fn as_facts(&self, homes: &Homes) -> Vec<Fact> {
        let mut shown = IndexSet::new();
        for &(engine, claim) in &self.claims {
            let orms = claim.hits.iter().filter_map(|hit| hit.fact.get("orm")).map(Some).chain([None]);
            shown.extend(orms.map(|orm| (claim.unit, engine, "use", orm, self.paradigm(claim))));
        }
        for schema in self.scan.facts.of(SCHEMA).iter().filter(|schema| !self.scan.is_test(schema.file)) {
            let (unit, stated) =
                (self.scan.repo[schema.file].unit, schema.get("engine").map(|engine| self.served_by(engine)));
            shown.extend(
                stated.map(|engine| (unit, engine, "schema", Some(&*schema.value), self.data.paradigm_of(engine))),
            );
        }
        for orm in &self.orms {
            shown.extend(
                orm.attributes.get("engine").map(|engine| (orm.unit, &**engine, "orm", Some(&*orm.value), None)),
            );
        }
        let facts = shown.into_iter().filter_map(|(unit, engine, by, orm, paradigm)| {
            let usual = (paradigm == Some(self.data.usual_paradigm())).then_some("true");
            let secondary = self.data.secondary.iter().any(|other| other == engine).then_some("true");
            homes.fact(unit, engine, [("by", Some(by)), ("orm", orm), ("usual", usual), ("secondary", secondary)])
        });
        facts.collect()
    }

    /// The engines that the packs put behind one tool's schema in a unit. `[None]` where nothing shows one.
    pub fn behind(&self, unit: UnitId, tool: &str) -> Vec<Option<&'f str>> {
        self.chosen.get(&(unit, tool)).map_or(vec![None], |engines| engines.iter().copied().map(Some).collect())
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
