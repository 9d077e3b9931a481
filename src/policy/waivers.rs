//! Which violations are excused, and which waivers excuse nothing.

use jiff::civil::Date;
use serde::Serialize;

use super::{Checked, Violation};
use crate::pack::format::{Policy, Waiver};
use crate::pack::verify::suggestion;
use crate::pack::{Item, Layer, RuleSet};
use crate::text::{paths, wildcard};

/// A violation that a waiver excuses.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Waived {
    /// What is excused.
    #[serde(flatten)]
    pub violation: Violation,
    /// The waiver's reason.
    pub why: String,
    /// Its last day.
    pub until: Option<String>,
}

/// A waiver that excuses nothing.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct IdleWaiver {
    /// The id that it names.
    pub policy: String,
    /// Its pack.
    pub file: String,
    /// Its line there.
    pub line: u32,
    /// That it matches nothing, has expired or is not allowed.
    pub reason: String,
}

enum Standing {
    Unused,
    Used,
    Expired(Date),
    Refused,
}

pub struct Waivers<'p> {
    all: Vec<(Item<'p, Waiver>, Standing)>,
    pub date: Date,
}

impl<'p> Waivers<'p> {
    /// The repository's own waivers count against a `guarded` policy only if that allows it.
    pub fn new(rules: &RuleSet<'p>, guarded: &[Item<'_, Policy>], date: Date) -> Waivers<'p> {
        let standing = |waiver: &Item<'p, Waiver>| {
            let is_firm = guarded.iter().any(|policy| policy.id == waiver.policy && !policy.waivable);
            match waiver.until {
                _ if is_firm && waiver.origin.pack.layer == Layer::Project => Standing::Refused,
                Some(until) if until < date => Standing::Expired(until),
                _ => Standing::Unused,
            }
        };
        Waivers { all: rules.waivers.iter().map(|waiver| (*waiver, standing(waiver))).collect(), date }
    }

    pub fn covers(&self, violation: &Violation) -> bool {
        self.all.iter().any(|(waiver, standing)| standing.holds() && waiver.fits(violation))
    }

    /// Moves the excused violations to `waived`, and returns the rest.
    pub fn apply(&mut self, mut violations: Vec<Violation>, waived: &mut Vec<Waived>) -> Vec<Violation> {
        violations.retain(|violation| {
            let mut first = None;
            for (waiver, standing) in
                self.all.iter_mut().filter(|(waiver, standing)| standing.holds() && waiver.fits(violation))
            {
                (*standing, first) = (Standing::Used, first.or(Some(waiver.item)));
            }
            let excused = |waiver: &Waiver| Waived {
                violation: violation.clone(),
                why: waiver.why.clone(),
                until: waiver.until.map(|until| until.to_string()),
            };
            waived.extend(first.map(excused));
            first.is_none()
        });
        violations
    }

    pub fn idle(&self, checked: &[Checked], rules: &RuleSet<'_>) -> Vec<IdleWaiver> {
        let idle = self.all.iter().filter_map(|(waiver, standing)| {
            let is_checked = checked.iter().any(|policy| policy.id == waiver.policy);
            let reason = match standing {
                Standing::Used => return None,
                _ if !is_checked && rules.policies.contains_key(waiver.policy.as_str()) => return None,
                _ if !is_checked => {
                    let help = suggestion(&waiver.policy, rules.policies.keys().copied(), "is its pack loaded?");
                    format!("matches nothing, as there is no such policy; {help}")
                }
                Standing::Unused => "matches nothing".into(),
                Standing::Expired(until) => format!("expired after {until}"),
                Standing::Refused => "is not allowed: the policy comes from --rules and is not `waivable`".into(),
            };
            let (file, line) = (waiver.origin.pack.name().into(), waiver.origin.line());
            Some(IdleWaiver { policy: waiver.policy.clone(), file, line, reason })
        });
        idle.collect()
    }
}

impl Standing {
    fn holds(&self) -> bool {
        matches!(self, Standing::Unused | Standing::Used)
    }
}

impl Waiver {
    fn fits(&self, violation: &Violation) -> bool {
        let any = |patterns: &[String], fits: &dyn Fn(&str) -> bool| {
            patterns.is_empty()
                || patterns.iter().flat_map(|pattern| wildcard::alternatives(pattern)).any(|one| fits(&one))
        };
        let names = |pattern: &str, path: &str| {
            paths::join(paths::ROOT, pattern).is_some_and(|plain| wildcard::matches_path(&plain, path))
        };
        let place = violation.file.as_ref().unwrap_or(&violation.unit);
        self.policy == violation.policy
            && any(&self.path, &|pattern| {
                names(pattern, place)
                    || !pattern.ends_with('*') && paths::upwards(place).any(|above| names(pattern, above))
            })
            && any(&self.unit, &|pattern| names(pattern, &violation.unit))
            && any(&self.value, &|pattern| {
                violation.value.as_ref().is_some_and(|value| wildcard::matches_text(pattern, value))
            })
    }
}
