//! From a policy's heuristics to its violations.

use jiff::civil::Date;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Violation, lifecycle};
use crate::claims::{Claim, Findings, Version};
use crate::error::Result;
use crate::fact::{FileId, Warning, kind};
use crate::heuristic::{Expr, Function, Heuristic};
use crate::matching::{Area, Evaluator, Hit};
use crate::pack::format::{Per, Policy};
use crate::repo::UnitId;
use crate::report::Evidence;
use crate::report::evidence::fetch_excerpts;
use crate::scan::plan::Demand;
use crate::scan::{Scan, Target};
use crate::template::reference;

/// By policy and place, with the scan's warnings.
pub fn violations(target: &Target<'_>, ids: &[&str], date: Date) -> Result<(Vec<Violation>, Vec<Warning>)> {
    let policies: Vec<&Policy> = ids.iter().filter_map(|id| Some(target.rules().policies.get(id)?.item)).collect();
    let expressions = policies.iter().flat_map(|policy| policy.heuristics()).filter_map(Heuristic::get).collect();
    let scan = &target.scan(Demand { expressions, kinds: vec![kind::UNIT], ..Demand::default() })?;
    let found = &Findings::new(scan);
    let manifests =
        scan.facts.of(kind::UNIT).iter().rev().filter_map(|fact| Some((scan.repo.unit_named(&fact.value)?, fact.file)));
    let judge = Judge { scan, found, date, manifests: manifests.collect() };
    let mut all: Vec<Found> = policies.into_iter().flat_map(|policy| judge.policy(policy)).collect();
    fetch_excerpts(all.iter_mut().flat_map(|(_, evidence)| evidence), scan);
    let quoted =
        |(violation, evidence): Found| Violation { excerpt: evidence.and_then(|one| one.excerpt), ..violation };
    Ok((all.into_iter().map(quoted).collect(), found.warnings.clone()))
}

/// The evidence is there for its excerpt.
type Found = (Violation, Option<Evidence>);

struct Judge<'f, 'a> {
    scan: &'a Scan<'a>,
    found: &'f Findings<'a>,
    date: Date,
    manifests: FxHashMap<UnitId, FileId>,
}

impl<'a> Judge<'_, 'a> {
    fn policy(&self, policy: &'a Policy) -> Vec<Found> {
        let evaluator = Evaluator { claims: Some(self.found), ..Evaluator::new(self.scan) };
        let bind = |heuristic: &'a Option<Heuristic>| Some(evaluator.bind(heuristic.as_ref()?.get()?));
        let [forbid, allow, require, when] = [&policy.forbid, &policy.allow, &policy.require, &policy.when].map(bind);
        let mut all = Vec::new();
        evaluator.each_area(policy.area(), |unit, area: Area<'_>| {
            let Some(reasons) = when.as_ref().map_or(Some(Vec::new()), |when| evaluator.evidence(when, area)) else {
                return;
            };
            let allowed = allow.iter().flat_map(|allow| evaluator.evidence(allow, area)).flatten();
            let allowed: FxHashSet<(&str, bool)> = allowed.map(|hit| self.subject(&hit)).collect();
            let is_lacking = require.as_ref().is_some_and(|require| !evaluator.holds(require, area));
            let hits = forbid.as_ref().and_then(|forbid| evaluator.evidence(forbid, area));
            if is_lacking || hits.as_ref().is_some_and(Vec::is_empty) && policy.only.is_none() {
                all.push(self.lack(policy, unit, reasons.first()));
            }
            let mut judged = FxHashSet::default();
            for hit in hits.iter().flatten().filter(|hit| !allowed.contains(&self.subject(hit))) {
                let is_about_version = policy.only.is_some() || !hit.signal.conditions.is_empty();
                match self.claim(hit) {
                    Some(claim) if is_about_version => {
                        all.extend(judged.insert(hit.claim).then(|| self.versions(policy, claim)).into_iter().flatten())
                    }
                    None if policy.only.is_some() => {}
                    _ => all.push(self.find(policy, hit)),
                }
            }
        });
        // One lockfile may serve many units, and each has its own waivers.
        let key = |(one, _): &Found| (one.file.clone(), one.line, one.value.clone(), one.unit.clone());
        all.sort_by_cached_key(key);
        all.dedup_by_key(|found| key(found));
        all
    }

    fn claim(&self, hit: &Hit<'_>) -> Option<&Claim<'a>> {
        self.found.claims.get(hit.claim? as usize)
    }

    /// What was found, and whether it is a claim.
    fn subject<'s>(&'s self, hit: &Hit<'s>) -> (&'s str, bool) {
        (self.claim(hit).map_or(hit.fact.value.as_str(), |claim| &claim.value), hit.claim.is_some())
    }

    fn blank(&self, policy: &Policy, unit: UnitId) -> Violation {
        let (file, line, value, detail, excerpt, release_line) = Default::default();
        let (message, unit) = (policy.message.clone(), self.scan.repo.units[unit].path.clone());
        Violation {
            policy: policy.id.clone(),
            severity: policy.severity,
            message,
            unit,
            file,
            line,
            value,
            detail,
            excerpt,
            release_line,
        }
    }

    /// It stands at what makes the policy apply, else at the unit's manifest.
    fn lack(&self, policy: &Policy, unit: UnitId, reason: Option<&Hit<'_>>) -> Found {
        let file = reason.map(|hit| hit.fact.file).or(self.manifests.get(&unit).copied());
        let line = reason.map(|hit| hit.fact.line).filter(|line| *line > 0);
        (Violation { file: file.map(|file| self.scan.repo.path(file).into()), line, ..self.blank(policy, unit) }, None)
    }

    fn find(&self, policy: &Policy, hit: &Hit<'a>) -> Found {
        let evidence = Evidence::of(hit, self.scan);
        let violation = Violation {
            file: Some(evidence.file.clone()),
            line: evidence.line,
            value: Some(reference::readable(self.subject(hit).0)),
            detail: hit
                .fact
                .get("version")
                .filter(|_| !hit.signal.conditions.is_empty())
                .map(|text| format!("version {text}")),
            ..self.blank(policy, hit.unit)
        };
        (violation, Some(evidence))
    }

    /// They stand where the version is written.
    fn versions(&self, policy: &Policy, claim: &Claim<'a>) -> Vec<Found> {
        let judge = |version: &Version<'a>| {
            let (release_line, detail) = match policy.only {
                Some(_) => {
                    let ended = lifecycle::ended(&claim.value, version, self.date, self.scan.rules)?;
                    (Some(ended.line.clone()), ended.to_string())
                }
                None => {
                    (None, format!("version {}{}", version.text, if version.is_exact() { "" } else { " or later" }))
                }
            };
            let (file, line) = version.source(self.scan);
            let evidence =
                Some(Evidence::of(&version.hit, self.scan)).filter(|one| one.file == file && one.line == line);
            let (file, value, detail) = (Some(file.into()), Some(claim.value.clone()), Some(detail));
            Some((Violation { file, line, value, detail, release_line, ..self.blank(policy, claim.unit) }, evidence))
        };
        claim
            .version
            .iter()
            .chain(claim.rival_pins.iter().filter(|_| policy.only.is_some()))
            .filter_map(judge)
            .collect()
    }
}

impl Policy {
    /// What is asked of the whole repository is asked once.
    pub fn area(&self) -> Per {
        let is_whole = |heuristic: &Heuristic| heuristic.get().is_some_and(is_same_everywhere);
        if self.heuristics().all(is_whole) { Per::Repository } else { self.per }
    }
}

fn is_same_everywhere(expr: &Expr) -> bool {
    match expr {
        Expr::Signal(_) => false,
        Expr::Call(Function::Repo, _) => true,
        _ => expr.children().iter().all(is_same_everywhere),
    }
}
