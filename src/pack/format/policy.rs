//! The sections of the gate.

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Many, Per};
use crate::heuristic::Heuristic;

/// Something that `check` forbids or requires.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Policy {
    /// Permanent, as `owner/thing`.
    pub id: String,
    /// Each piece of its evidence is a violation.
    pub forbid: Option<Heuristic>,
    /// What its evidence shows is no violation of `forbid`.
    pub allow: Option<Heuristic>,
    /// Narrows what `forbid` finds.
    pub only: Option<Only>,
    /// Each unit in which it does not hold is a violation.
    pub require: Option<Heuristic>,
    /// The policy applies only where this holds.
    pub when: Option<Heuristic>,
    /// What to do about a violation.
    pub message: String,
    #[serde(default)]
    pub severity: Severity,
    #[serde(default)]
    pub per: Per,
    /// A repository's own packs may waive it, although it comes from `--rules`.
    #[serde(default)]
    pub waivable: bool,
}

impl Policy {
    pub fn heuristics(&self) -> impl Iterator<Item = &Heuristic> {
        [&self.forbid, &self.allow, &self.require, &self.when].into_iter().flatten()
    }
}

/// A test that no heuristic can make, since scans do not know the date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Only {
    /// Claims whose locked or pinned version is past its end of life.
    EndOfLife,
}

/// How much a violation counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// It fails the check.
    #[default]
    Error,
    /// It is only shown.
    Warning,
}

/// Excuses the violations that fit all of its keys.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Waiver {
    /// The policy's id.
    pub policy: String,
    /// Files, folders and globs from the repository root.
    #[serde(default)]
    pub path: Many<String>,
    /// Units' paths, with wildcards.
    #[serde(default)]
    pub unit: Many<String>,
    /// What is found, with wildcards.
    #[serde(default)]
    pub value: Many<String>,
    /// The reason.
    pub why: String,
    /// The last day on which it holds.
    #[schemars(with = "Option<String>")]
    pub until: Option<Date>,
}
