//! Rules and choices.

use indexmap::IndexMap;

use super::{Claim, Findings};
use crate::effort::{self, Cost, Meter};
use crate::heuristic::Heuristic;
use crate::limits::Limit;
use crate::matching::{Area, Bound, Evaluator, FactCaptures, Hit, distinct_files};
use crate::pack::format::{Choice, Per, Rule};
use crate::pack::{Claimer, Item};
use crate::repo::{ROOT_UNIT, UnitId};
use crate::template::Template;

impl<'a> Evaluator<'_, 'a> {
    pub(super) fn run(&self, claimer: Claimer<'a>) -> Findings<'a> {
        let mut found = Findings::default();
        // A rule's templates run over its evidence, which may be any of the facts.
        let mut meter = Meter::new(Cost::SPARE + Cost::PER_FACT / 16 * self.ledger.facts_made);
        meter.run(|| match claimer {
            Claimer::Rule(rule) => self.for_claimer(&claimer).rule(rule, &mut found.claims),
            Claimer::Choice(choice) => self.choice(claimer, choice.item, &mut found.claims),
            Claimer::Tally(tally) => self.tally(tally, &mut found),
        });
        let limit = if meter.is_exhausted() {
            found = Findings::default();
            Some(Limit::Effort)
        } else {
            meter.take_reached()
        };
        found
            .warnings
            .extend(limit.map(|limit| self.ledger.limit_warning(claimer.id(), claimer.origin(), limit, None)));
        found
    }

    pub fn bind_heuristic(&self, heuristic: &'a Heuristic) -> Bound<'a> {
        heuristic.get().map_or(Bound::Fixed(None), |expr| self.bind(expr))
    }

    /// Calls `each` with every unit that gets a claim of its own, and the area that its evidence comes from.
    pub fn each_area(&self, per: Per, mut each: impl FnMut(UnitId, Area<'_>)) {
        match per {
            Per::Repository => each(ROOT_UNIT, Area::Repo),
            Per::Unit => (0..self.ledger.repo.units.len()).for_each(|unit| each(unit, Area::Units(&[unit]))),
        }
    }

    fn rule(&self, item: Item<'a, Rule>, claims: &mut Vec<Claim<'a>>) {
        let (claimer, rule, (signals, unless)) = (Claimer::Rule(item), item.item, self.ledger.rules.signals_of(item));
        let any = |all: Vec<&'a Heuristic>| Bound::Any(all.into_iter().map(|one| self.bind_heuristic(one)).collect());
        let signals = any(signals);
        let base = |unit, value, hits| Claim {
            name: rule.name.as_deref(),
            ..Claim::new(claimer, unit, value, hits, self.ledger)
        };
        // An answer can accept what no signal shows; a claim with real evidence merges into this one.
        let accepted = self.ledger.rules.answers.iter().filter(|answer| {
            answer.accept
                && answer.field == rule.field
                && rule.value.literal() == Some(&answer.value)
                && !answer.unit.is_empty()
        });
        for answer in accepted {
            claims.extend(
                self.ledger.answered_units(answer).into_iter().map(|unit| base(unit, answer.value.clone(), Vec::new())),
            );
        }
        if signals.never_holds() {
            return;
        }
        let unless = any(unless);
        let versions = self.versions(&rule.field, rule.version.as_ref());
        self.each_area(rule.per, |unit, area| {
            let Some(hits) = self.evidence(&signals, area) else { return };
            if self.holds(&unless, area) {
                return;
            }
            for (value, hits) in self.by_value(&rule.value, hits) {
                if rule.min_files == 0 || distinct_files(&hits) >= rule.min_files {
                    claims.push(Claim {
                        version: self.version(&versions, &hits, unit, area),
                        rival_pins: rule
                            .pins_agree
                            .map_or_else(Vec::new, |part| self.rival_pins(&versions, &hits, area, part)),
                        statement: rule.say.as_ref().and_then(|say| self.render(say, &hits)),
                        question: rule.ask.as_ref().and_then(|ask| self.render(ask, &hits)),
                        attributes: self.attributes(&rule.attrs, &hits),
                        ..base(unit, value, hits)
                    });
                }
            }
        });
    }

    fn choice(&self, claimer: Claimer<'a>, choice: &'a Choice, claims: &mut Vec<Claim<'a>>) {
        let options = choice.options.iter().map(|option| (option, self.bind_heuristic(&option.when)));
        let options = options.filter(|(_, when)| !when.never_holds());
        let options: Vec<_> = options
            .map(|(option, when)| (option, when, self.versions(&choice.field, option.version.as_ref())))
            .collect();
        self.each_area(choice.per, |unit, area| {
            claims.extend(options.iter().find_map(|(option, when, versions)| {
                let (value, hits) = self.by_value(&option.value, self.evidence(when, area)?).into_iter().next()?;
                Some(Claim {
                    name: option.name.as_deref(),
                    version: self.version(versions, &hits, unit, area),
                    attributes: self.attributes(&option.attrs, &hits),
                    ..Claim::new(claimer, unit, value, hits, self.ledger)
                })
            }));
        });
    }

    /// The evidence for each value that a template gives.
    fn by_value(&self, template: &Template, hits: Vec<Hit<'a>>) -> IndexMap<String, Vec<Hit<'a>>> {
        if let Some(value) = template.literal() {
            return IndexMap::from([(value.to_owned(), hits)]);
        }
        let mut grouped: IndexMap<String, Vec<Hit<'a>>> = IndexMap::new();
        for hit in hits {
            let captures = FactCaptures::new(hit.fact, self.ledger);
            for value in captures.scope().render(template).into_iter().filter(|value| !value.text.is_empty()) {
                let text_bytes = value.text.len();
                let hits = grouped.entry(value.text.into_owned()).or_default();
                effort::keep(
                    size_of::<Hit<'_>>() + if hits.is_empty() { size_of::<Claim<'_>>() + text_bytes } else { 0 },
                );
                hits.push(hit);
            }
        }
        grouped
    }

    /// From the first evidence that fills the template.
    fn render(&self, template: &Template, hits: &[Hit<'a>]) -> Option<String> {
        hits.iter().find_map(|hit| FactCaptures::new(hit.fact, self.ledger).scope().first(template).map(String::from))
    }

    fn attributes(
        &self,
        templates: &'a IndexMap<String, Template>,
        hits: &[Hit<'a>],
    ) -> std::collections::BTreeMap<&'a str, String> {
        templates.iter().filter_map(|(name, template)| Some((name.as_str(), self.render(template, hits)?))).collect()
    }
}
