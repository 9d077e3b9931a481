//! The `tests` section: tiny repositories with the right answer.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::data::confidence::Level;
use crate::heuristic::Heuristic;

/// A tiny repository and what must be said about it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Case {
    pub name: String,
    pub why: Option<String>,
    /// A name that ends in `/` is a folder.
    pub files: IndexMap<String, CaseFile>,
    /// `--details`, `--unit`, `--prompt`, `--as-of` and `--use-cases`; `{root}` stands for the repository.
    #[serde(default)]
    pub args: Vec<String>,
    pub expect: Expect,
}

/// A file of a test.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields, expecting = "text, `{text, encoding}` or `{symlink}`")]
pub enum CaseFile {
    Text(String),
    Encoded { text: String, encoding: Option<String> },
    Link { symlink: String },
}

/// Only what a test names is checked.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Expect {
    pub asserted: Vec<String>,
    pub not_asserted: Vec<String>,
    pub levels: IndexMap<String, Level>,
    pub majors: IndexMap<String, Option<u32>>,
    pub units: Option<Vec<String>>,
    pub facts: IndexMap<String, Vec<String>>,
    pub no_facts: IndexMap<String, Vec<String>>,
    pub matches: Vec<Heuristic>,
    pub no_matches: Vec<Heuristic>,
    pub project: IndexMap<String, Value>,
    pub databases: Option<Vec<Value>>,
    /// `UNIT:PURPOSE=COMMAND`, or without the unit for any.
    pub commands: Vec<String>,
    pub no_commands: Vec<String>,
    /// The ids of exactly the nodes of the map.
    pub nodes: Option<Vec<String>>,
    /// `FROM -> TO` at `high` or `medium`, perhaps with ` via VIA`.
    pub edges: Vec<String>,
    pub no_edges: Vec<String>,
    /// `POLICY`, `POLICY at FILE` or `POLICY at FILE:LINE`, unless it is waived.
    pub violations: Vec<String>,
    pub no_violations: Vec<String>,
    pub rows: Vec<String>,
    pub no_rows: Vec<String>,
    pub questions: IndexMap<String, Vec<String>>,
    pub prints: IndexMap<String, Vec<String>>,
    pub warns: Vec<String>,
    pub never_prints: Vec<String>,
}
