//! Runs the links that read claims. Reports take their decisions from what those make.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::stores::Engines;
use super::{Claim, Findings};
use crate::fact::{Fact, FileId, kind};
use crate::link::Linker;
use crate::matching::Ledger;
use crate::pack::steps::Step;
use crate::repo::UnitId;
use crate::scan::Scan;
use crate::text::paths;

/// A ledger of its own, since the claims rest on the facts of the scan's.
pub fn conclude<'a>(scan: &'a Scan<'a>, found: &Findings<'a>) -> Ledger<'a> {
    let mut ledger = Ledger::new(scan.rules, scan.repo.clone(), Vec::new());
    let steps = scan.conclusions.iter().map(|link| Step::Link(*link));
    let read = steps.flat_map(|step| step.reads(scan.rules).into_iter().chain(step.writes()));
    let homes = Homes::new(scan);
    for kind in read.chain([kind::DEPENDS]).collect::<BTreeSet<_>>() {
        *ledger.facts.edit(kind) = match kind {
            kind::CLAIMED => found.claims.iter().filter_map(|claim| as_fact(claim, &homes, scan)).collect(),
            kind::STORE_ENGINE => Engines::new(scan, found).as_facts(&homes),
            _ => scan.facts.of(kind).to_vec(),
        };
    }
    Linker::default().run_all(&mut ledger, &scan.conclusions);
    ledger
}

/// A file or folder of each unit. A fact belongs to the unit of its file, and a claim's evidence may lie in another.
pub struct Homes(FxHashMap<UnitId, FileId>);

impl Homes {
    fn new(ledger: &Ledger<'_>) -> Homes {
        let mut homes = FxHashMap::default();
        for file in ledger.repo.ids() {
            homes.entry(ledger.repo[file].unit).or_insert(file);
        }
        Homes(homes)
    }

    /// Attributes without a value are left out.
    pub fn fact<'t>(
        &self,
        unit: UnitId,
        value: &str,
        attributes: impl IntoIterator<Item = (&'t str, Option<&'t str>)>,
    ) -> Option<Fact> {
        let attributes = attributes.into_iter().filter_map(|(name, text)| Some((name.into(), text?.into())));
        Some(Fact { attributes: attributes.collect(), ..Fact::of_file(*self.0.get(&unit)?, value) })
    }
}

fn as_fact(claim: &Claim<'_>, homes: &Homes, ledger: &Ledger<'_>) -> Option<Fact> {
    let probe = format!("{}/_", paths::lowered(&ledger.repo.units[claim.unit].path));
    let is_minor = ledger.rules.data.layout.minor_units.iter().any(|glob| glob.is_match(&probe));
    let common = Claim::COMMON_ATTRIBUTES.map(|name| (name, claim.common_attribute(name, ledger)));
    let common = common.into_iter().chain([("minor_unit", is_minor.then_some("true"))]);
    let own = claim.attributes.iter().map(|(name, text)| (*name, Some(text.as_str())));
    homes.fact(claim.unit, &claim.value, common.chain(own))
}
