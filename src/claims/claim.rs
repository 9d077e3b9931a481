//! Claims: running every claimer in order, merging what they say and applying recorded answers.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::tally::Split;
use crate::data::confidence::{Level, Strength};
use crate::fact::{Fact, Warning};
use crate::heuristic::{CLAIM, Signal};
use crate::matching::{Claimed, Evaluator, Hit, Ledger, passes};
use crate::pack::format::{Answer, FieldReport};
use crate::pack::{Claimer, Item};
use crate::repo::{ROOT_UNIT, UnitId};
use crate::scan::Scan;
use crate::text::wildcard;

#[derive(Clone)]
pub struct Claim<'a> {
    pub claimer: Claimer<'a>,
    pub unit: UnitId,
    pub field: &'a str,
    pub value: String,
    pub name: Option<&'a str>,
    pub version: Option<String>,
    /// Strongest first.
    pub hits: Vec<Hit<'a>>,
    pub confidence: f64,
    pub level: Level,
    pub statement: Option<String>,
    pub question: Option<String>,
    /// A tally's counts, as "41 of 44 files".
    pub counts: Option<String>,
    pub attributes: BTreeMap<&'a str, String>,
    pub answer: Option<Item<'a, Answer>>,
}

impl<'a> Claim<'a> {
    /// Gives each hit the strength that it has in the claimer's field.
    pub fn new(
        claimer: Claimer<'a>,
        unit: UnitId,
        value: String,
        mut hits: Vec<Hit<'a>>,
        ledger: &Ledger<'_>,
    ) -> Claim<'a> {
        let field = ledger.rules.field(claimer.field());
        for hit in &mut hits {
            // The project report goes by what manifests list.
            if field.report == FieldReport::Project {
                hit.strength = hit.strength.max(Strength::Configured);
            }
            if field.config_is_use && hit.strength == Strength::Configured {
                hit.strength = Strength::Used;
            }
            if field.runtime && (ledger.is_test(hit.fact.file) || hit.fact.flag("type_only")) {
                hit.strength = hit.strength.min(Strength::Limited);
            }
        }
        Claim {
            claimer,
            unit,
            field: claimer.field(),
            value,
            name: None,
            version: None,
            hits,
            confidence: 0.0,
            level: Level::Low,
            statement: None,
            question: None,
            counts: None,
            attributes: BTreeMap::new(),
            answer: None,
        }
    }

    pub fn is_asserted(&self) -> bool {
        self.level > Level::Low
    }

    /// The kinds of evidence, strongest first. An accepting answer counts as use.
    pub fn kinds(&self) -> Vec<Strength> {
        let mut kinds: Vec<Strength> = self.answer.map(|_| Strength::Used).into_iter().collect();
        kinds.extend(self.hits.iter().map(|hit| hit.strength));
        kinds.dedup();
        kinds
    }

    fn score(&mut self, ledger: &Ledger<'_>) {
        self.hits.sort_by_key(|hit| (std::cmp::Reverse(hit.strength), ledger.is_test(hit.fact.file)));
        self.confidence = ledger.rules.data.confidence.of(&self.kinds());
        self.level = ledger.rules.data.confidence.level(self.confidence);
    }

    /// The stronger of two rules speaks for both.
    fn merge(&mut self, mut other: Claim<'a>) {
        if other.confidence > self.confidence {
            std::mem::swap(self, &mut other);
        }
        self.hits.extend(other.hits);
        self.version = self.version.take().or(other.version);
        self.name = self.name.or(other.name);
        self.statement = self.statement.take().or(other.statement);
        other.attributes.append(&mut self.attributes);
        self.attributes = other.attributes;
    }
}

impl<'a> Claimed<'a> for Vec<Claim<'a>> {
    fn add_hits(&self, signal: &'a Signal, hits: &mut Vec<Hit<'a>>) {
        let (field, value) = signal.claimed();
        let values = wildcard::alternatives(value);
        let claims = self.iter().filter(|claim| {
            field.is_none_or(|field| field == claim.field)
                && values.iter().any(|value| wildcard::matches_text(value, &claim.value))
                && claim.is_asserted()
                && claim.claimer.may_supply(signal)
        });
        for claim in claims {
            let read = |name: &str| {
                claim.attributes.get(name).map(String::as_str).or((name == "value").then_some(&claim.value))
            };
            if passes(signal, read, claim.version.as_deref()) {
                // A recorded answer can assert a claim whose own evidence is only a listing.
                let floor = if claim.answer.is_some() { Strength::Configured } else { Strength::Listed };
                hits.extend(claim.hits.iter().map(|hit| Hit {
                    unit: claim.unit,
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
}

impl<'a> Findings<'a> {
    pub fn new(scan: &'a Scan<'a>) -> Findings<'a> {
        let (ledger, claimers) = (&**scan, &scan.claimers);
        let reads_claims = |claimer: &Claimer<'_>| {
            let expressions = claimer.heuristics().into_iter().filter_map(|heuristic| heuristic.get());
            expressions.flat_map(|expr| expr.signals()).any(|signal| signal.prefix == CLAIM)
        };
        let early: Vec<_> =
            claimers.par_iter().map(|one| (!reads_claims(one)).then(|| Evaluator::new(ledger).run(*one))).collect();
        let mut all = Findings { warnings: ledger.warnings.clone(), ..Findings::default() };
        let mut places: FxHashMap<(UnitId, &str, String), usize> = FxHashMap::default();
        for (claimer, early) in claimers.iter().zip(early) {
            let found = early
                .unwrap_or_else(|| Evaluator { claims: Some(&all.claims), ..Evaluator::new(ledger) }.run(*claimer));
            all.splits.extend(found.splits);
            all.warnings.extend(found.warnings);
            for mut claim in found.claims {
                claim.answer = ledger.answer(claim.unit, claim.field, &claim.value);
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
        if !scan.conclusions.is_empty() {
            let mut concluded = super::conclude::conclude(scan, &all);
            all.warnings.append(&mut concluded.warnings);
            all.concluded = Some(concluded);
        }
        all
    }

    pub fn concluded(&self, kind: &str) -> &[Fact] {
        self.concluded.as_ref().map_or(&[], |ledger| ledger.facts.of(kind))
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
