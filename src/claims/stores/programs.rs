//! Which units run by themselves, and which libraries are built into each.

use rustc_hash::{FxHashMap, FxHashSet};

use super::PROGRAM;
use crate::fact::kind;
use crate::repo::UnitId;
use crate::scan::Scan;

pub struct Programs<'a> {
    scan: &'a Scan<'a>,
    /// For each program and each library in one, those programs.
    built_into: FxHashMap<UnitId, FxHashSet<UnitId>>,
    /// The same the other way round.
    parts: FxHashMap<UnitId, Vec<UnitId>>,
}

impl<'a> Programs<'a> {
    pub fn new(scan: &'a Scan<'a>) -> Programs<'a> {
        let programs: FxHashSet<UnitId> = scan.facts.of(PROGRAM).iter().map(|fact| scan.repo[fact.file].unit).collect();
        let mut libraries: FxHashMap<UnitId, Vec<UnitId>> = FxHashMap::default();
        for fact in scan.facts.of(kind::DEPENDS) {
            // A program that depends on another, as an orchestrator does, only starts or calls it.
            let library = scan.repo.unit_named(&fact.value).filter(|unit| !programs.contains(unit));
            libraries.entry(scan.repo[fact.file].unit).or_default().extend(library);
        }
        let mut built_into: FxHashMap<UnitId, FxHashSet<UnitId>> = FxHashMap::default();
        let mut parts: FxHashMap<UnitId, Vec<UnitId>> = FxHashMap::default();
        for program in programs {
            let mut pending = vec![program];
            while let Some(unit) = pending.pop() {
                if built_into.entry(unit).or_default().insert(program) {
                    parts.entry(program).or_default().push(unit);
                    pending.extend(libraries.get(&unit).into_iter().flatten());
                }
            }
        }
        Programs { scan, built_into, parts }
    }

    pub fn has(&self, unit: UnitId) -> bool {
        self.built_into.get(&unit).is_some_and(|programs| programs.contains(&unit))
    }

    /// Every unit that a library may run together with.
    pub fn companions(&self, library: UnitId) -> FxHashSet<UnitId> {
        let programs = self.built_into.get(&library).into_iter().flatten();
        programs.flat_map(|program| &self.parts[program]).copied().chain(self.scan.repo.lineage(library)).collect()
    }

    /// A library that no program names is taken for a part of the program whose folder holds it.
    pub fn run_together(&self, library: UnitId, other: UnitId) -> bool {
        match self.built_into.get(&library) {
            Some(own) => self.built_into.get(&other).is_some_and(|theirs| !own.is_disjoint(theirs)),
            None => self.has(other) && self.scan.repo.lineage(library).any(|above| above == other),
        }
    }
}
