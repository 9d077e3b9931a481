//! The sections that turn facts into other facts.

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Emit, Many, Rewrites};
use crate::heuristic::Heuristic;
use crate::template::{Conditions, Expression, Lets, Template};
use crate::text::lazy::Lazy;
use crate::text::pattern::Pattern;

/// A look-up (`from`), a composition of paths (`compose`) or a replay of changes (`replay`).
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub id: String,
    /// The ids of an earlier release whose job this item now does.
    #[serde(default)]
    pub replaces: Many<String>,
    /// The ids of other packs' links that amend the same facts, and must do so first.
    #[serde(default)]
    pub after: Many<String>,
    /// The kind of the facts to visit.
    pub from: Option<String>,
    #[serde(default, rename = "where")]
    pub required: Conditions,
    #[serde(default, rename = "unless")]
    pub refused: Conditions,
    pub when: Option<Heuristic>,
    /// Visits only the best of the facts that share a key.
    pub best: Option<Best>,
    #[serde(default)]
    pub join: Many<Join>,
    #[serde(default, rename = "let")]
    pub lets: Lets,
    /// Must have a value, after `join` and `let`.
    #[serde(rename = "if")]
    pub condition: Option<Lazy<Expression>>,
    #[serde(default)]
    pub emit: Many<Emit>,
    /// Changes the visited fact.
    pub set: Option<Emit>,
    /// Removes the visited fact.
    #[serde(default)]
    pub drop: bool,
    pub fill: Option<Fill>,
    /// Runs the look-up again until it changes nothing and emits nothing new.
    #[serde(default)]
    pub repeat: bool,
    pub compose: Option<Compose>,
    pub replay: Option<Replay>,
    /// Those of its pack.
    #[serde(skip)]
    pub private_rewrites: Arc<Rewrites>,
    #[serde(skip)]
    pub follows_references: OnceLock<bool>,
}

impl Link {
    pub fn templates(&self) -> impl Iterator<Item = &Template> {
        let joined = self.join.iter().flat_map(|join| join.on.values().chain(&join.within));
        let contest = self.best.iter().flat_map(|best| best.of.iter().chain(best.by.iter()));
        contest
            .chain(joined)
            .chain(self.lets.values())
            .chain(self.emit.iter().chain(&self.set).flat_map(|emit| emit.templates()))
    }

    /// The keys of each `where` and `unless`, and each `if`.
    pub fn tested(&self) -> impl Iterator<Item = &Lazy<Expression>> {
        let ifs = self.condition.iter().chain(self.join.iter().flat_map(|join| &join.condition));
        self.conditions().flat_map(|conditions| conditions.keys()).chain(ifs)
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Conditions> {
        [&self.required, &self.refused].into_iter().chain(self.join.iter().flat_map(|j| [&j.required, &j.refused]))
    }
}

/// How facts compete.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Best {
    /// Facts compete when all of these are equal.
    #[serde(default)]
    pub of: Many<Template>,
    /// The lowest wins, by the first of these that differs.
    #[serde(default)]
    pub by: Many<Template>,
    /// Visits the others too, after the best.
    #[serde(default)]
    pub every: bool,
    #[serde(default, rename = "in")]
    pub reach: Reach,
}

/// Finds other facts for the visited one.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Join {
    #[serde(default, rename = "as")]
    pub name: String,
    pub kind: String,
    /// What the other fact's value or attributes must equal.
    #[serde(default)]
    pub on: IndexMap<String, Template>,
    #[serde(default, rename = "where")]
    pub required: Conditions,
    #[serde(default, rename = "unless")]
    pub refused: Conditions,
    /// Must have a value.
    #[serde(rename = "if")]
    pub condition: Option<Lazy<Expression>>,
    #[serde(default, rename = "in")]
    pub reach: Reach,
    /// A reference; the other fact lies inside what it resolves to.
    pub within: Option<Template>,
    #[serde(default)]
    pub take: Take,
}

/// Where a joined fact may lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    #[default]
    Unit,
    Repo,
    File,
    Directory,
    Ancestors,
    Units,
    Related,
    Inside,
    Around,
}

/// What a join with `take: count` is read by.
pub const COUNT: &str = "count";

/// How many joined facts a visit needs and uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Take {
    #[default]
    First,
    Optional,
    All,
    List,
    Count,
    None,
}

/// Replaces placeholders with the `text` of other facts.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fill {
    pub attrs: Many<String>,
    /// Has a group `name`, and perhaps `default`.
    pub pattern: Pattern,
    pub kind: String,
    #[serde(default, rename = "in")]
    pub reach: Reach,
}

/// The fact kinds of a composition of paths.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Compose {
    pub items: String,
    pub scopes: String,
    pub mounts: String,
    pub into: String,
}

/// The fact kinds of a replay.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    pub steps: String,
    pub into: String,
}

/// How an ecosystem's packages and imports belong together. Packs add to each other's entries.
#[derive(Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Ecosystem {
    /// The modules that a package provides.
    pub imports: Option<Many<Template>>,
    /// Modules for the packages that `imports` gets wrong.
    pub names: IndexMap<String, Many<Template>>,
    pub loose_names: Option<bool>,
    pub ignore_case: Option<bool>,
    /// The package that an import stands for when no manifest declares one.
    pub undeclared: Option<Template>,
    /// Endings that make a file or folder a local module.
    pub local: Option<Vec<String>>,
    /// The characters between a module's segments.
    pub separators: Option<String>,
    /// The type of its package URLs, such as `golang`.
    pub purl: Option<String>,
    /// What stands before the number of a published version.
    pub version_prefix: Option<String>,
}

/// How the imports of some languages find their files.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Modules {
    pub id: String,
    pub languages: Many<String>,
    /// The `rewrites` entry that makes a module a slash path.
    pub rewrite: Option<String>,
    #[serde(default)]
    pub roots: Vec<String>,
    #[serde(default)]
    pub endings: Vec<String>,
    pub shared: Option<Shared>,
    /// The symbol that a module used as a value stands for.
    pub whole: Option<String>,
    /// Holds round a name, written `NAME`, in any file that defines it for others to use without an import.
    pub defines: Option<Pattern>,
    /// Holds in any file that has a `*` symbol, or one whose name it does not spell. It only saves work.
    pub passes_on: Option<Pattern>,
    /// A type's members may lie in other files than the type.
    #[serde(default)]
    pub open_types: bool,
}

/// How far file-level symbols are visible without an import.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Shared {
    Directory,
    Unit,
}
