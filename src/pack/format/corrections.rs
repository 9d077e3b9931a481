//! The sections with which a team corrects a result.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Many;
use crate::heuristic::Heuristic;

/// Settles one claim.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    /// A proposal row's id, in place of `unit`, `field` and `value`.
    #[serde(skip_serializing)]
    pub id: Option<String>,
    /// Every unit if left out.
    #[serde(default)]
    pub unit: Many<String>,
    #[serde(default)]
    pub field: String,
    #[serde(default)]
    pub value: String,
    pub accept: bool,
    /// The pinned version that is right, where several disagree.
    pub version: Option<String>,
    pub why: Option<String>,
}

impl Answer {
    pub fn id_of(unit: &str, field: &str, value: &str) -> String {
        format!("{unit}:{field}={value}")
    }

    /// Spells the id out, so that nothing later needs to know of it.
    pub fn apply_id(&mut self) {
        let Some(id) = &self.id else { return };
        let mut splits = id.match_indices('=').filter_map(|(at, _)| Some((id[..at].rsplit_once(':')?, &id[at + 1..])));
        if let Some(((unit, field), value)) = splits.next() {
            (self.unit, self.field, self.value) = (Many::one(unit.into()), field.into(), value.into());
        }
    }
}

/// Adds to a rule of this or an earlier layer.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Amendment {
    /// Its id.
    pub rule: String,
    /// More signals.
    #[serde(default)]
    pub signals: Many<Heuristic>,
    /// One more reason to cancel it.
    pub unless: Option<Heuristic>,
}

impl Amendment {
    pub fn heuristics(&self) -> impl Iterator<Item = &Heuristic> {
        self.signals.iter().chain(&self.unless)
    }
}

/// Names the source of truth of a store.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StatedStore {
    pub engine: String,
    /// A file or folder, from the repository root.
    pub source_of_truth: String,
    pub why: Option<String>,
}
