//! `rules diff`: what a change to the rules says, and what it does to real repositories.

mod items;
mod side;

use std::path::{Path, PathBuf};

use serde::Serialize;

use items::{Detail, ItemChange};
use side::Side;

use super::changes::{self, Change, Key, States};
use crate::claims::{Claim, Findings};
use crate::error::Result;
use crate::fact::Warning;
use crate::pack::Parsed;
use crate::policy::{Check, CheckOptions};
use crate::report::facts::{FactList, STABLE_KINDS};
use crate::report::output::{BOLD, Page, Styled, code, markdown, plain};
use crate::report::project::use_cases;
use crate::report::{Render, to_json};
use crate::scan::plan::Demand;
use crate::scan::{Library, Sources};
use crate::text::counted;

#[derive(Serialize)]
pub struct RuleDiff {
    changes: Vec<ItemChange>,
    repositories: Vec<Effect>,
}

#[derive(Serialize)]
struct Effect {
    path: String,
    claims: Vec<Change>,
    facts: Vec<Change>,
    violations: Vec<Change>,
    /// Whether `check` passes with the old packs, and with the new.
    passed: [bool; 2],
}

impl RuleDiff {
    pub fn new(old: &str, new: &str, against: &[PathBuf], sources: &Sources) -> Result<RuleDiff> {
        let (old, new) = (Side::load(old, new, sources.clone())?, Side::load(new, old, sources.clone())?);
        let none = Parsed::default();
        let (old_rules, new_rules) = (old.library.rules(&none)?, new.library.rules(&none)?);
        let mut changes = items::compare(&items::items(&old_rules, &old.data), &items::items(&new_rules, &new.data));
        changes.extend(items::reordered_links(&old_rules, &new_rules));
        let effect = |path: &PathBuf| {
            let (before, after) = (states(&old.library, path)?, states(&new.library, path)?);
            let checks = [violations(&old.library, path)?, violations(&new.library, path)?];
            Ok(Effect {
                violations: changes::compare(&checks[0].0, &checks[1].0),
                passed: checks.map(|(_, passed)| passed),
                path: path.to_string_lossy().into(),
                claims: changes::compare(&before.0, &after.0),
                facts: changes::compare(&before.1, &after.1),
            })
        };
        Ok(RuleDiff { changes, repositories: against.iter().map(effect).collect::<Result<_>>()? })
    }
}

/// What `check` finds, and whether it passes.
fn violations(library: &Library, path: &Path) -> Result<(States, bool)> {
    let check = Check::run(&library.open(path)?, &CheckOptions::default())?;
    let states = check.violations.iter().map(|one| {
        let key = Key {
            unit: one.unit.clone(),
            field: one.policy.clone(),
            value: format!("{} at {}", one.finding(), one.place()),
        };
        (key, one.severity.name().to_owned())
    });
    Ok((states.collect(), check.passed()))
}

/// Every claim, use cases included, and every fact of a stable kind.
fn states(library: &Library, path: &Path) -> Result<(States, States)> {
    let target = library.open(path)?;
    let use_cases = use_cases::chosen(None, target.rules())?;
    let expressions = use_cases.iter().flat_map(|use_case| &use_case.heuristics).copied().collect();
    let demand = Demand { claimers: target.rules().claimers().collect(), expressions, kinds: STABLE_KINDS.into() };
    let scan = &target.scan(demand)?;
    let found = &Findings::new(scan);
    let of_claim = |claim: &Claim<'_>| {
        let key = Key {
            unit: scan.repo.units[claim.unit].path.clone(),
            field: claim.field.into(),
            value: claim.value.clone(),
        };
        let rest = claim.version_text().into_iter().chain(claim.statement.as_deref());
        (key, rest.fold(format!("{} {}", claim.level, claim.confidence), |state, part| format!("{state}, {part}")))
    };
    let outcomes = use_cases
        .iter()
        .map(|use_case| (use_case.name, use_case.evaluate(scan, found, crate::data::messages::DEFAULT_LANGUAGE)))
        .filter(|(_, outcome)| outcome.confidence > 0.0);
    let outcomes = outcomes.map(|(name, outcome)| {
        (
            Key { unit: ".".into(), field: "use_cases".into(), value: name.into() },
            format!("{} {}", outcome.status.name(), outcome.confidence),
        )
    });
    let mut facts = States::new();
    for fact in FactList::new(scan, found, &STABLE_KINDS, &vec![true; scan.repo.units.len()]).facts {
        let (attributes, key) = (fact.attributes(), Key { unit: fact.unit, field: fact.kind, value: fact.value });
        let state = facts.entry(key).or_default();
        if !state.split("; ").any(|known| known == attributes) {
            *state = if state.is_empty() { attributes } else { format!("{state}; {attributes}") };
        }
    }
    Ok((found.claims.iter().map(of_claim).chain(outcomes).collect(), facts))
}

impl Detail {
    fn values(&self, quote: fn(&str) -> String) -> String {
        self.old.iter().chain(&self.new).map(|text| quote(text)).collect::<Vec<_>>().join(" → ")
    }
}

impl Effect {
    fn summary(&self) -> String {
        let gate = match self.passed {
            _ if self.violations.is_empty() => None,
            [true, false] => Some("`check` now fails"),
            [false, true] => Some("`check` now passes"),
            [true, true] => Some("`check` still passes"),
            [false, false] => Some("`check` still fails"),
        };
        let (claims, facts) = (self.claims.len(), self.facts.len());
        let scan =
            (claims + facts > 0).then(|| format!("{} and {} differ", counted(claims, "claim"), counted(facts, "fact")));
        scan.into_iter()
            .chain(gate.map(String::from))
            .reduce(|scan, gate| format!("{scan}; {gate}"))
            .unwrap_or("no change".into())
    }
}

impl Render for RuleDiff {
    fn text(&self, page: &mut Page) {
        self.changes.is_empty().then(|| page.line("No change in the rules."));
        for item in &self.changes {
            page.line(format_args!(
                "{} {} {} {}",
                item.change.sign(),
                item.section,
                Styled(BOLD, plain(&item.id)),
                item.change.name()
            ));
            item.details.iter().for_each(|detail| {
                page.line(format_args!("    {} {}: {}", detail.change.sign(), plain(&detail.key), detail.values(plain)))
            });
        }
        for effect in &self.repositories {
            page.blank();
            page.line(format_args!("{}: {}", Styled(BOLD, plain(&effect.path)), effect.summary()));
            changes::write_text(&effect.claims, page);
            changes::write_text(&effect.facts, page);
            changes::write_text(&effect.violations, page);
        }
    }

    fn markdown(&self, page: &mut Page) {
        page.heading(2, "Rule changes");
        self.changes.is_empty().then(|| page.line("No change in the rules."));
        for item in &self.changes {
            page.line(format_args!("- **{}** {} {}", item.change.name(), item.section, code(&item.id)));
            for detail in &item.details {
                page.line(format_args!(
                    "  - {} {}: {}",
                    detail.change.name(),
                    markdown(&detail.key),
                    detail.values(code)
                ));
            }
        }
        for effect in &self.repositories {
            page.heading(3, format_args!("{}: {}", code(&effect.path), effect.summary()));
            changes::write_markdown(&effect.claims, "claim", page);
            changes::write_markdown(&effect.facts, "fact", page);
            changes::write_markdown(&effect.violations, "violation", page);
        }
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &[]
    }
}
