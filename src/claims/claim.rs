//! One claim: its evidence, confidence and marks.

use std::collections::BTreeMap;

use super::Version;
use crate::data::confidence::{Level, Strength};
use crate::matching::{Hit, Ledger};
use crate::pack::format::{Answer, FieldReport};
use crate::pack::{Claimer, Item};
use crate::repo::UnitId;

#[derive(Clone)]
pub struct Claim<'a> {
    pub claimer: Claimer<'a>,
    pub unit: UnitId,
    pub field: &'a str,
    pub value: String,
    pub name: Option<&'a str>,
    pub version: Option<Version<'a>>,
    /// Pins that disagree, which are a question.
    pub rival_pins: Vec<Version<'a>>,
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
            if [FieldReport::Project, FieldReport::Unit].contains(&field.report) {
                hit.strength = hit.strength.max(Strength::Configured);
            }
            if field.config_is_use && hit.strength == Strength::Configured {
                hit.strength = Strength::Used;
            }
            if field.runtime
                && (ledger.is_test(hit.fact.file) || hit.fact.flag("test_only") || hit.fact.flag("type_only"))
            {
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
            rival_pins: Vec::new(),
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

    pub fn version_text(&self) -> Option<&'a str> {
        self.version.map(|version| version.text)
    }

    /// Only tests use this run-time technology.
    pub fn is_test_only(&self, ledger: &Ledger<'_>) -> bool {
        let mut exercised = self.hits.iter().filter(|hit| hit.strength > Strength::Listed).peekable();
        let is_tested = exercised.peek().is_some()
            && exercised.all(|hit| ledger.is_test(hit.fact.file) || hit.fact.flag("test_only"));
        is_tested && ledger.rules.field(self.field).runtime && self.answer.is_none()
    }

    /// Some evidence is for one option of several, and none is a package that the product always needs.
    pub fn is_optional(&self, ledger: &Ledger<'_>) -> bool {
        let is_needed = |hit: &Hit<'_>| {
            hit.fact.get("scope") == Some("runtime") && !hit.fact.flag("optional") && !ledger.is_test(hit.fact.file)
        };
        ledger.rules.field(self.field).runtime
            && self.hits.iter().any(|hit| hit.fact.flag("optional"))
            && !self.hits.iter().any(is_needed)
    }

    /// What every claim has for filters and links, whatever its rule.
    pub const COMMON_ATTRIBUTES: [&'static str; 7] =
        ["field", "level", "version", "version_kind", "test_only", "optional", "strength"];

    pub fn common_attribute(&self, name: &str, ledger: &Ledger<'_>) -> Option<&str> {
        match name {
            "value" => Some(&self.value),
            "field" => Some(self.field),
            "level" => Some(["low", "medium", "high"][self.level as usize]),
            "version" => self.version_text(),
            "version_kind" => self.version.map(|version| ["locked", "pinned", "minimum"][version.kind as usize]),
            "test_only" => self.is_test_only(ledger).then_some("true"),
            "optional" => self.is_optional(ledger).then_some("true"),
            "strength" => self.kinds().first().map(|strength| strength.name()),
            _ => None,
        }
    }

    /// An answer ends the question about the pins, and may choose among them.
    pub(super) fn settle(&mut self, answer: Option<Item<'a, Answer>>) {
        let Some(item) = answer else { return };
        let chosen = item
            .version
            .as_deref()
            .and_then(|chosen| self.rival_pins.iter().find(|pin| pin.agrees(chosen, usize::MAX)));
        (self.version, self.answer) = (chosen.copied().or(self.version), answer);
        self.rival_pins.clear();
    }

    pub(super) fn score(&mut self, ledger: &Ledger<'_>) {
        self.hits.sort_by_key(|hit| (std::cmp::Reverse(hit.strength), ledger.is_test(hit.fact.file)));
        self.confidence = ledger.rules.data.confidence.of(&self.kinds());
        self.level = ledger.rules.data.confidence.level(self.confidence);
    }

    /// The stronger of two rules speaks for both.
    pub(super) fn merge(&mut self, mut other: Claim<'a>) {
        if other.confidence > self.confidence {
            std::mem::swap(self, &mut other);
        }
        self.hits.extend(other.hits);
        self.version = self.version.or(other.version);
        self.rival_pins.extend(other.rival_pins);
        self.name = self.name.or(other.name);
        self.statement = self.statement.take().or(other.statement);
        other.attributes.append(&mut self.attributes);
        self.attributes = other.attributes;
    }
}
