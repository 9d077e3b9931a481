//! Runs every claimer in order, merges what they say and applies recorded answers.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Claim;
use super::tally::Split;
use crate::data::confidence::Strength;
use crate::fact::{Fact, Warning};
use crate::heuristic::Signal;
use crate::matching::{Claimed, Evaluator, Hit, Ledger, passes};
use crate::pack::format::Answer;
use crate::pack::{Claimer, Item};
use crate::repo::{ROOT_UNIT, UnitId};
use crate::scan::Scan;
use crate::scan::plan::{Demand, claimers};
use crate::text::wildcard;

const UNIT_KIND: &str = "unit.kind";

impl<'a> Claimed<'a> for Findings<'a> {
    fn named(&self) -> &FxHashSet<&'a str> {
        &self.named
    }

    fn add_hits(&self, signal: &'a Signal, ledger: &Ledger<'_>, hits: &mut Vec<Hit<'a>>) {
        let (field, values) = (signal.claimed().0, signal.claimed_values());
        let claims = self.claims.iter().zip(0..).filter(|(claim, _)| {
            field.is_none_or(|field| field == claim.field)
                && values.iter().any(|value| wildcard::matches_text(value, &claim.value))
                && claim.is_asserted()
                && claim.claimer.may_supply(signal)
        });
        for (claim, place) in claims {
            let read = |name: &str| {
                claim.attributes.get(name).map(String::as_str).or_else(|| claim.common_attribute(name, ledger))
            };
            if passes(signal, read, claim.version_text()) {
                // A recorded answer can assert a claim whose own evidence is only a listing.
                let floor = if claim.answer.is_some() { Strength::Configured } else { Strength::Listed };
                hits.extend(claim.hits.iter().map(|hit| Hit {
                    unit: claim.unit,
                    claim: Some(place),
                    strength: hit.strength.max(floor),
                    ..*hit
                }));
            }
        }
    }
}

/// All that the rules say about a repository.
#[derive(Default)]
pub struct Findings<'a> {
    /// By unit, field and value.
    pub claims: Vec<Claim<'a>>,
    pub splits: Vec<Split<'a>>,
    /// Those of the scan, and the limits that rules reached.
    pub warnings: Vec<Warning>,
    /// What links made of the claims.
    pub concluded: Option<Ledger<'a>>,
    named: FxHashSet<&'a str>,
}

impl<'a> Findings<'a> {
    pub fn new(scan: &'a Scan<'a>) -> Findings<'a> {
        Evaluator::new(scan).prepare(scan.prefixes.iter().copied());
        let mut all = Findings::of(scan, &scan.claimers);
        if !scan.conclusions.is_empty() {
            let mut concluded = super::conclude::conclude(scan, &all);
            all.warnings.append(&mut concluded.warnings);
            all.concluded = Some(concluded);
        }
        all
    }

    /// What the facts at hand show of a field that the scan was not planned for.
    pub fn at_a_glance(ledger: &'a Ledger<'a>, field: &str) -> Findings<'a> {
        let claimers = ledger.rules.claimers().filter(|claimer| claimer.field() == field).collect();
        Findings::of(
            ledger,
            &claimers::in_order(ledger.rules, &Demand { claimers, ..Demand::default() }).unwrap_or_default(),
        )
    }

    fn of(ledger: &'a Ledger<'a>, claimers: &[Claimer<'a>]) -> Findings<'a> {
        let reads_claims = |claimer: &Claimer<'a>| ledger.rules.claim_readers_of(*claimer).next().is_some();
        let early: Vec<_> = claimers
            .par_iter()
            .with_max_len(64)
            .map(|one| (!reads_claims(one)).then(|| Evaluator::new(ledger).run(*one)))
            .collect();
        let mut all = Findings { warnings: ledger.warnings.clone(), ..Findings::default() };
        let mut places: FxHashMap<(UnitId, &str, String), usize> = FxHashMap::default();
        for (claimer, early) in claimers.iter().zip(early) {
            let found =
                early.unwrap_or_else(|| Evaluator { claims: Some(&all), ..Evaluator::new(ledger) }.run(*claimer));
            all.splits.extend(found.splits);
            all.warnings.extend(found.warnings);
            for mut claim in found.claims {
                if let Some(subject) = claimer.subject(ledger.rules) {
                    all.named.extend(claim.hits.iter().map(|hit| hit.fact.value.as_str()).chain([subject]));
                }
                claim.settle(ledger.answer(claim.unit, claim.field, &claim.value));
                if claim.answer.map_or(claim.hits.is_empty(), |answer| !answer.accept) {
                    continue;
                }
                claim.score(ledger);
                let place = *places.entry((claim.unit, claim.field, claim.value.clone())).or_insert(all.claims.len());
                match all.claims.get_mut(place) {
                    Some(known) => {
                        known.merge(claim);
                        known.score(ledger);
                    }
                    None => all.claims.push(claim),
                }
            }
        }
        all.drop_listings_used_below(ledger);
        all.claims.sort_by_cached_key(|claim| (claim.unit, ledger.rules.field_rank(claim.field), claim.value.clone()));
        all
    }

    pub fn concluded(&self, kind: &str) -> &[Fact] {
        self.concluded.as_ref().map_or(&[], |ledger| ledger.facts.of(kind))
    }

    /// All the facts of a kind, whether or not links over the claims had a part in them.
    pub fn facts<'f>(&'f self, kind: &str, scan: &'f Ledger<'_>) -> &'f [Fact] {
        let concluded = self.concluded.as_ref().and_then(|ledger| ledger.facts.table(kind));
        concluded.map_or_else(|| scan.facts.of(kind), |table| &table.facts)
    }

    /// The claim whose evidence stands for a fact that a link made from it.
    pub fn behind(&self, fact: &Fact, ledger: &Ledger<'_>) -> Option<&Claim<'a>> {
        let (field, value) = fact.get("claim")?.split_once('=')?;
        self.of_unit(ledger.repo[fact.file].unit).iter().find(|claim| claim.field == field && claim.value == value)
    }

    pub fn of_unit(&self, unit: UnitId) -> &[Claim<'a>] {
        let claims = &self.claims;
        &claims[claims.partition_point(|claim| claim.unit < unit)..claims.partition_point(|claim| claim.unit <= unit)]
    }

    /// By unit.
    pub fn unit_kinds<'f>(&'f self, ledger: &Ledger<'f>) -> Vec<Option<&'f str>> {
        let choice = ledger.rules.choices.values().find(|choice| choice.field == UNIT_KIND);
        let mut kinds = vec![choice.and_then(|choice| choice.item.default.as_deref()); ledger.repo.units.len()];
        self.of_field(UNIT_KIND).for_each(|claim| kinds[claim.unit] = Some(&claim.value));
        kinds
    }

    /// A root manifest often lists what only the units below it use; that is no reason to ask.
    fn drop_listings_used_below(&mut self, ledger: &Ledger<'_>) {
        let asserted = self.claims.iter().filter(|claim| claim.is_asserted());
        let above = |claim: &Claim<'a>| {
            let key = (claim.field, claim.value.clone());
            ledger.repo.lineage(claim.unit).skip(1).map(move |unit| (unit, key.clone()))
        };
        let covered: FxHashSet<_> = asserted.flat_map(above).collect();
        self.claims.retain(|claim| {
            claim.is_asserted() || !covered.contains(&(claim.unit, (claim.field, claim.value.clone())))
        });
    }

    pub fn of_field<'s>(&'s self, field: &'s str) -> impl Iterator<Item = &'s Claim<'a>> {
        self.claims.iter().filter(move |claim| claim.field == field)
    }
}

impl<'a> Ledger<'a> {
    /// The latest recorded answer about a claim.
    pub fn answer(&self, unit: UnitId, field: &str, value: &str) -> Option<Item<'a, Answer>> {
        let is_about = |answer: &&Item<'a, Answer>| answer.field == field && answer.value == value;
        let covers = |answer: &&Item<'a, Answer>| answer.unit.is_empty() || self.answered_units(answer).contains(&unit);
        self.rules.answers.iter().rev().filter(is_about).find(covers).copied()
    }

    /// The units that an answer names; the root if it names none.
    pub fn answered_units(&self, answer: &Answer) -> Vec<UnitId> {
        let named = answer.unit.iter().filter_map(|path| self.repo.unit_named(&crate::text::paths::join(".", path)?));
        if answer.unit.is_empty() { vec![ROOT_UNIT] } else { named.collect() }
    }
}
