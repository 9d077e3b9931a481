//! From kinds of evidence to a confidence and a level.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The kinds of evidence, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    Listed,
    Limited,
    #[default]
    Configured,
    Used,
}

impl Strength {
    pub const ALL: [Strength; 4] = [Strength::Listed, Strength::Limited, Strength::Configured, Strength::Used];

    pub fn name(self) -> &'static str {
        ["listed", "limited", "configured", "used"][self as usize]
    }

    pub fn named(name: &str) -> Option<Strength> {
        Strength::ALL.into_iter().find(|strength| strength.name() == name)
    }
}

/// How sure a claim is. `Medium` and `High` claims are asserted; a `Low` one is a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Only listed.
    Low,
    /// Configured, run, or used only in tests or types.
    Medium,
    /// Used by the code.
    High,
}

impl std::fmt::Display for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(["low", "medium", "high"][*self as usize])
    }
}

/// `data/confidence.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Confidence {
    weights: Weights,
    pub bonus: f64,
    pub ceiling: f64,
    pub levels: Levels,
    pub product_type: ProductType,
}

/// The confidence of the product type, by what shows it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProductType {
    pub prose: f64,
    pub code: f64,
    pub both: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Weights {
    listed: f64,
    limited: f64,
    configured: f64,
    used: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Levels {
    pub high: f64,
    pub medium: f64,
}

impl Confidence {
    pub fn weight(&self, strength: Strength) -> f64 {
        let Weights { listed, limited, configured, used } = self.weights;
        [listed, limited, configured, used][strength as usize]
    }

    /// The greatest weight, plus the bonus for each other kind. `kinds` holds each kind once.
    pub fn of(&self, kinds: &[Strength]) -> f64 {
        let greatest = kinds.iter().map(|kind| self.weight(*kind)).fold(0.0, f64::max);
        let total = greatest + self.bonus * kinds.len().saturating_sub(1) as f64;
        (total.min(self.ceiling) * 100.0).round() / 100.0
    }

    pub fn level(&self, confidence: f64) -> Level {
        match confidence {
            _ if confidence >= self.levels.high => Level::High,
            _ if confidence >= self.levels.medium => Level::Medium,
            _ => Level::Low,
        }
    }
}
