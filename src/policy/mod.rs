//! The gate: which policies a repository breaks, and which of that is waived or not new.

mod judge;
mod lifecycle;
mod render;
pub mod sarif;
mod since;
mod waivers;

use jiff::civil::Date;
use serde::Serialize;

pub use waivers::{IdleWaiver, Waived};

use crate::error::{Error, Result};
use crate::fact::Warning;
use crate::pack::format::{Policy, Severity};
use crate::pack::verify::{policy_mistakes, suggestion};
use crate::pack::{Item, Layer, RuleSet};
use crate::scan::Target;
use waivers::Waivers;

/// Which policies to add, and what to compare with.
#[derive(Clone, Debug, Default)]
pub struct CheckOptions {
    pub(crate) policies: Vec<String>,
    pub(crate) since: Option<String>,
    pub(crate) as_of: Option<String>,
}

impl CheckOptions {
    /// Runs a built-in policy too. Each call adds to them.
    #[must_use]
    pub fn policy(mut self, id: impl Into<String>) -> CheckOptions {
        self.policies.push(id.into());
        self
    }

    /// Leaves out the violations that this git revision already has.
    #[must_use]
    pub fn since(self, revision: impl Into<String>) -> CheckOptions {
        CheckOptions { since: Some(revision.into()), ..self }
    }

    /// The day, as `YYYY-MM-DD`, for ends of life and waivers. By default today, in UTC.
    #[must_use]
    pub fn as_of(self, date: impl Into<String>) -> CheckOptions {
        CheckOptions { as_of: Some(date.into()), ..self }
    }

    fn date(&self) -> Result<Date> {
        let Some(text) = &self.as_of else {
            return Ok(jiff::Timestamp::now().to_zoned(jiff::tz::TimeZone::UTC).date());
        };
        text.parse().map_err(|_| Error::new(format!("`{text}` is no date")).with_help("write it as 2027-03-31"))
    }
}

/// How a repository stands against its policies.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Check {
    /// Errors first.
    pub violations: Vec<Violation>,
    /// Those that a waiver excuses.
    pub waived: Vec<Waived>,
    /// Waivers that excuse nothing.
    pub idle_waivers: Vec<IdleWaiver>,
    /// Those that were run.
    pub policies: Vec<Checked>,
    /// The day that was taken for today.
    pub as_of: String,
    /// When the built-in ends of life were compiled, if a policy read them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lifecycles_compiled: Option<String>,
    /// The commit that was compared with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<String>,
    /// How many violations are left out because that commit has them too.
    pub not_new: usize,
    /// Files that could not be read in full. A violation in them goes unseen.
    pub warnings: Vec<Warning>,
}

/// A policy that was run.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Checked {
    /// Its id.
    pub id: String,
    /// How much its violations count.
    pub severity: Severity,
    /// What to do about one.
    pub message: String,
}

/// One place where a policy is broken.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Violation {
    /// The policy's id.
    pub policy: String,
    /// The policy's severity.
    pub severity: Severity,
    /// The policy's message.
    pub message: String,
    /// The unit's path.
    pub unit: String,
    /// For something that is missing, the unit's manifest. `None` if it has none.
    pub file: Option<String>,
    /// `None` where it is the file as a whole.
    pub line: Option<u32>,
    /// What was found. `None` for something that is missing.
    pub value: Option<String>,
    /// Its version, or its end of life.
    pub detail: Option<String>,
    /// Text from that line.
    pub excerpt: Option<String>,
    /// Another release line is another violation.
    #[serde(skip)]
    release_line: Option<String>,
}

impl Check {
    /// Whether no violation is an error.
    pub fn passed(&self) -> bool {
        self.violations.iter().all(|violation| violation.severity != Severity::Error)
    }

    /// The same as SARIF 2.1.0.
    pub fn sarif(&self) -> String {
        sarif::log(vec![sarif::run(self, None)])
    }

    pub(crate) fn of(target: &Target<'_>, options: &CheckOptions) -> Result<Check> {
        let check = Check::run(target, options)?;
        if check.policies.is_empty() {
            let help = "add `policies:` to a pack and load it with --rules, or give --policy lifecycle/end-of-life";
            return Err(Error::new("there is no policy to check").with_help(help));
        }
        Ok(check)
    }

    /// Policies from `--rules` are judged in a scan of their own, on which the repository's packs have no effect.
    pub(crate) fn run(target: &Target<'_>, options: &CheckOptions) -> Result<Check> {
        let (date, bare) = (options.date()?, target.has_own_packs().then(|| target.without_own_packs()).transpose()?);
        let guarded = bare.as_ref().map(|bare| turned_on(bare.rules(), &[])).unwrap_or_default();
        let is_guarded = |id: &str| guarded.iter().any(|policy| policy.id == id);
        let mistakes = bare.iter().flat_map(|bare| policy_mistakes(bare.rules(), |_| true));
        let mistakes: Vec<_> = mistakes
            .chain(policy_mistakes(target.rules(), |origin| bare.is_none() || origin.pack.layer == Layer::Project))
            .collect();
        if !mistakes.is_empty() {
            return Err(Error::mistakes(mistakes));
        }
        if let Some(id) =
            options.policies.iter().find(|id| !is_guarded(id) && !target.rules().policies.contains_key(id.as_str()))
        {
            let help = suggestion(id, target.rules().policies.keys().copied(), "`stackproof rules list` shows the ids");
            return Err(Error::new(format!("there is no policy `{id}`")).with_help(help));
        }
        let mut open = turned_on(target.rules(), &options.policies);
        open.retain(|policy| !is_guarded(&policy.id));
        let mut waivers = Waivers::new(target.rules(), &guarded, date);
        let (violations, waived, idle_waivers, policies, warnings) = Default::default();
        let mut check = Check {
            violations,
            waived,
            idle_waivers,
            policies,
            as_of: date.to_string(),
            lifecycles_compiled: None,
            since: None,
            not_new: 0,
            warnings,
        };
        for (target, policies) in [(bare.as_ref().unwrap_or(target), &guarded), (target, &open)] {
            if !policies.is_empty() {
                check.add(target, policies, &mut waivers, options.since.as_deref())?;
            }
        }
        check.idle_waivers = waivers.idle(&check.policies, target.rules());
        check.violations.sort_by_key(|violation| violation.severity);
        check.warnings.sort();
        check.warnings.dedup();
        Ok(check)
    }

    fn add(
        &mut self,
        target: &Target<'_>,
        policies: &[Item<'_, Policy>],
        waivers: &mut Waivers<'_>,
        since: Option<&str>,
    ) -> Result<()> {
        let before = since.map(|revision| target.at(revision)).transpose()?;
        let ids: Vec<&str> = policies.iter().map(|policy| policy.item.id.as_str()).collect();
        let (found, warnings) = judge::violations(target, &ids, waivers.date)?;
        let mut violations = once_each(waivers.apply(found, &mut self.waived));
        if let Some(before) = before {
            let (mut old, all) = (judge::violations(&before, &ids, waivers.date)?.0, violations.len());
            old.retain(|violation| !waivers.covers(violation));
            violations =
                since::only_new(violations, once_each(old), |file| before.has_file(file), |file| target.has_file(file));
            self.not_new += all - violations.len();
            self.since = before.commit().map(String::from);
        }
        if policies.iter().any(|policy| policy.only.is_some()) {
            self.lifecycles_compiled = Some(target.rules().data.lifecycles().compiled.to_string());
        }
        self.violations.extend(violations);
        self.warnings.extend(warnings);
        let checked = |policy: &Item<'_, Policy>| Checked {
            id: policy.id.clone(),
            severity: policy.severity,
            message: policy.message.clone(),
        };
        self.policies.extend(policies.iter().map(checked));
        Ok(())
    }
}

/// A line that many units share, as in a lockfile, is mended once.
fn once_each(mut violations: Vec<Violation>) -> Vec<Violation> {
    violations.dedup_by(|a, b| {
        a.value.is_some() && (&a.policy, &a.file, a.line, &a.value) == (&b.policy, &b.file, b.line, &b.value)
    });
    violations
}

/// Built-in policies wait to be named.
pub fn turned_on<'p>(rules: &RuleSet<'p>, named: &[String]) -> Vec<Item<'p, Policy>> {
    let is_named = |id: &String| named.contains(id) || rules.enabled.iter().any(|enabled| enabled.item == id);
    rules
        .policies
        .values()
        .copied()
        .filter(|policy| policy.origin.pack.layer != Layer::BuiltIn || is_named(&policy.id))
        .collect()
}
