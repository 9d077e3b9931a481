//! The sections that make claims.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Many;
use crate::heuristic::Heuristic;
use crate::template::Template;

/// What a tally's sentences can use.
pub const TALLY_CAPTURES: [&str; 5] = ["value", "count", "total", "others", "counts"];

/// Claims a value for each unit in which any of its signals holds.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// Permanent, as `subject/thing`.
    pub id: String,
    pub field: String,
    pub value: Template,
    /// The display name.
    pub name: Option<String>,
    /// The home page.
    pub url: Option<String>,
    pub signals: Many<Heuristic>,
    /// Where the version comes from, or `none`.
    pub version: Option<Heuristic>,
    /// Ask when a unit's pinned versions differ in this part.
    pub pins_agree: Option<VersionPart>,
    /// Cancels the rule for a unit.
    pub unless: Option<Heuristic>,
    /// The fewest files of evidence that make a claim.
    #[serde(default)]
    pub min_files: usize,
    /// The claim as a sentence.
    pub say: Option<Template>,
    /// The question to raise while the claim is low.
    pub ask: Option<Template>,
    #[serde(default)]
    pub attrs: IndexMap<String, Template>,
    #[serde(default)]
    pub per: Per,
}

/// How much of a version counts.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum VersionPart {
    Major = 1,
    Minor = 2,
}

/// What a rule's `version` holds to say that there is none.
pub const NO_VERSION: &str = "none";

fn version_heuristic(version: Option<&Heuristic>) -> Option<&Heuristic> {
    version.filter(|version| version.source() != NO_VERSION)
}

impl Rule {
    pub fn heuristics(&self) -> impl Iterator<Item = &Heuristic> {
        self.signals.iter().chain(&self.unless).chain(version_heuristic(self.version.as_ref()))
    }
}

impl ChoiceOption {
    pub fn heuristics(&self) -> impl Iterator<Item = &Heuristic> {
        std::iter::once(&self.when).chain(version_heuristic(self.version.as_ref()))
    }
}

impl Tally {
    pub fn heuristics(&self) -> impl Iterator<Item = &Heuristic> {
        self.options.iter().map(|option| &option.count).chain(&self.when)
    }
}

/// What a claim is made for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Per {
    #[default]
    Unit,
    Repository,
}

/// The first option that holds wins.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// The field's name if left out.
    pub id: Option<String>,
    pub field: String,
    /// What the project report says when no option holds. It has no evidence, so it is never a claim.
    pub default: Option<String>,
    /// Where no option holds, the project report names what the manifests list of this inventory field.
    pub otherwise: Option<String>,
    pub options: Vec<ChoiceOption>,
    #[serde(default)]
    pub per: Per,
}

/// One way that a choice can go.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChoiceOption {
    pub value: Template,
    pub name: Option<String>,
    pub when: Heuristic,
    pub version: Option<Heuristic>,
    #[serde(default)]
    pub attrs: IndexMap<String, Template>,
}

/// Counts the files behind each option and compares them.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub id: String,
    pub field: String,
    pub when: Option<Heuristic>,
    /// The fewest files that the leader needs.
    pub min: usize,
    /// The leader's least share of all counted files.
    #[serde(default = "everything")]
    pub share: f64,
    /// The fewest files that make a split worth a question; `min` if left out.
    pub ask_from: Option<usize>,
    pub say: Option<Template>,
    pub ask: Option<Template>,
    pub options: Vec<TallyOption>,
}

fn everything() -> f64 {
    1.0
}

fn yes() -> bool {
    true
}

/// One rival in a tally.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TallyOption {
    pub value: String,
    pub count: Heuristic,
    pub say: Option<Template>,
    /// `false` counts the option and never claims it.
    #[serde(default = "yes")]
    pub claim: bool,
    /// `false` leaves the option out of `{others}`, as for a successor or a standard library.
    #[serde(default = "yes", skip_serializing_if = "Clone::clone")]
    pub ban: bool,
}

/// A kind of product; its confidence is the share of heuristics that hold.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UseCase {
    pub id: String,
    /// Its key in the project report.
    pub name: String,
    pub threshold: f64,
    pub ask: Option<String>,
    /// The same question in other languages, by their codes.
    #[serde(default)]
    pub ask_in: IndexMap<String, String>,
    pub heuristics: Vec<Heuristic>,
}

/// How reports treat a claim field.
#[derive(Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Field {
    pub title: Option<String>,
    pub report: FieldReport,
    /// Test-only and type-only use is limited evidence.
    pub runtime: bool,
    /// Configured evidence counts as used.
    pub config_is_use: bool,
    /// Only a rule's `version` gives a version.
    pub explicit_versions: bool,
    /// Its claims are nodes in the diagram.
    pub diagram: bool,
    /// The headline names its claims for each main unit.
    pub headline: bool,
    /// What a unit claims holds for the units below it, so `--unit` keeps it.
    pub inherited: bool,
    /// The text form names only this many claims: those with the most files.
    pub shown: Option<usize>,
    /// What a tally's leader needs to be `high`.
    pub sure_from: Option<Lead>,
}

/// A tally's lead.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lead {
    pub files: usize,
    /// Of all counted files.
    pub share: f64,
}

/// The report that a field belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum FieldReport {
    #[default]
    Inventory,
    Project,
    Databases,
    /// It says something of the unit itself, and is no claim of any report.
    Unit,
}
