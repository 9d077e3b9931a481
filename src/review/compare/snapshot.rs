//! All that `diff` compares of one side.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::claims::Findings;
use crate::data::confidence::Level;
use crate::error::Result;
use crate::fact::{Warning, kind};
use crate::map::System;
use crate::report::facts::{FactList, ShownFact};
use crate::report::map::Map;
use crate::report::{Evidence, Inventory, Options, Place};
use crate::review::changes::{self, Change, Direction, Key};
use crate::scan::Target;
use crate::text::paths;

const FACTS: [&str; 4] = [kind::PACKAGE, "route", "table", "env"];

#[derive(Default)]
pub struct Snapshot {
    pub claims: Things,
    /// Packages, routes, tables, variables and connections. A saved inventory has none.
    pub parts: Option<[Things; 5]>,
    pub commit: Option<String>,
    pub warnings: Vec<Warning>,
}

#[derive(Default)]
pub struct Things(BTreeMap<Key, Thing>);

#[derive(Default)]
struct Thing {
    states: BTreeSet<String>,
    place: Option<Place>,
    version_place: Option<Place>,
}

impl Things {
    /// The first place is kept.
    fn add(&mut self, key: Key, state: String, place: Option<Place>) -> &mut Thing {
        let thing = self.0.entry(key).or_insert(Thing { place, ..Thing::default() });
        thing.states.insert(state);
        thing
    }

    pub fn changes_to(&self, new: &Things) -> Vec<Change> {
        let states = |things: &Things| {
            things
                .0
                .iter()
                .map(|(key, thing)| (key.clone(), Vec::from_iter(thing.states.iter().cloned()).join("; ")))
                .collect()
        };
        let mut changes = changes::compare(&states(self), &states(new));
        for change in &mut changes {
            let thing = new.0.get(&change.key).unwrap_or_else(|| &self.0[&change.key]);
            change.place =
                thing.version_place.clone().filter(|_| change.change == Direction::Changed).or(thing.place.clone());
        }
        changes
    }
}

fn place_of(evidence: &[Evidence]) -> Option<Place> {
    evidence.first().map(|best| Place { file: best.file.clone(), line: best.line })
}

impl Snapshot {
    pub fn of(target: &Target<'_>) -> Result<Snapshot> {
        let (options, rules) = (Options::default(), target.rules());
        let mut demand = Inventory::demand(&options.selection, rules)?.and(Map::demand(rules));
        demand.kinds.extend(FACTS.into_iter().flat_map(|kind| rules.kinds_shown_as(kind)));
        let scan = &target.scan(demand)?;
        let found = &Findings::new(scan);
        let inventory = Inventory::new(scan, found, &options)?;
        let everywhere = vec![true; scan.repo.units.len()];
        let [packages, routes, tables, variables] =
            FACTS.map(|kind| of_facts(FactList::new(scan, found, &[kind], &everywhere).facts));
        let connections = of_map(&Map::new(&System::new(scan, found), scan, found, &options.selection)?);
        let mut snapshot = Snapshot {
            claims: Things::default(),
            parts: Some([packages, routes, tables, variables, connections]),
            commit: target.commit().map(String::from),
            warnings: inventory.warnings,
        };
        inventory.units.iter().for_each(|unit| snapshot.add_unit(&unit.path));
        for claim in inventory.claims {
            let key = Key { unit: claim.unit, field: claim.field, value: claim.value };
            snapshot.add_claim(
                key,
                &claim.level.to_string(),
                claim.version.as_deref(),
                (place_of(&claim.evidence), claim.version_source),
            );
        }
        Ok(snapshot)
    }

    pub fn add_unit(&mut self, path: &str) {
        let key = Key { unit: path.into(), field: kind::UNIT.into(), value: path.into() };
        self.claims.add(key, String::new(), Some(Place { file: path.into(), line: None }));
    }

    /// The places are those of its evidence and of its version.
    pub fn add_claim(&mut self, key: Key, level: &str, version: Option<&str>, places: (Option<Place>, Option<Place>)) {
        let state = version.map_or(level.into(), |version| format!("{level}, {version}"));
        self.claims.add(key, state, places.0).version_place = places.1;
    }
}

fn of_facts(facts: Vec<ShownFact>) -> Things {
    let mut things = Things::default();
    for ShownFact { kind, value, unit, file, line, attrs } in facts {
        let value = attrs.get("method").map_or(value.clone(), |method| format!("{method} {value}"));
        let partial = attrs.get("partial").map(|_| "partial");
        let state: Vec<&str> = ["scope", "version"]
            .iter()
            .filter_map(|name| attrs.get(*name))
            .map(String::as_str)
            .chain(partial)
            .collect();
        let field = if kind == "env" { "variable".into() } else { kind };
        things.add(Key { unit, field, value }, state.join(", "), Some(Place { file, line }));
    }
    things
}

fn of_map(map: &Map) -> Things {
    let units: FxHashMap<&str, &str> =
        map.nodes.iter().filter_map(|node| Some((node.id.as_str(), node.unit.as_deref()?))).collect();
    let mut things = Things::default();
    for edge in map.edges.iter().filter(|edge| edge.level > Level::Low) {
        let unit = units.get(edge.from.as_str()).copied().unwrap_or(paths::ROOT).into();
        let key = Key { unit, field: "connection".into(), value: format!("{} → {}", edge.from, edge.to) };
        things.add(key, edge.via.clone(), place_of(&edge.evidence));
    }
    things
}
