//! `data/lifecycle.yaml`: when each release line stops getting fixes.

use indexmap::IndexMap;
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lifecycles {
    pub compiled: Date,
    /// By the value that rules claim.
    pub products: IndexMap<String, Lifecycle>,
}

/// The release lines of one product.
#[derive(Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lifecycle {
    /// Where its makers publish the schedule.
    pub source: Option<String>,
    /// Each line, such as `18` or `3.9`, with its last day of security fixes.
    #[schemars(with = "IndexMap<String, String>")]
    pub ends: IndexMap<String, Date>,
}
