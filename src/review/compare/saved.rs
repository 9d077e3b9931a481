//! Reading an inventory that any release saved.

use std::path::Path;

use serde::Deserialize;

use super::Snapshot;
use crate::error::{Error, Result};
use crate::report::{Place, SCHEMA_VERSION};
use crate::review::changes::Key;
use crate::text::decode::decode;

/// The part of a saved inventory that `diff` compares. Other keys, present and future, are passed over.
#[derive(Deserialize)]
struct Saved {
    schema_version: u32,
    #[serde(default)]
    units: Vec<SavedUnit>,
    claims: Vec<SavedClaim>,
}

#[derive(Deserialize)]
struct SavedUnit {
    path: String,
}

#[derive(Deserialize)]
struct SavedClaim {
    unit: String,
    field: String,
    value: String,
    version: Option<String>,
    level: String,
    #[serde(default)]
    evidence: Vec<SavedPlace>,
    version_source: Option<SavedPlace>,
}

#[derive(Deserialize)]
struct SavedPlace {
    file: String,
    line: Option<u32>,
}

pub fn read(path: &Path) -> Result<Snapshot> {
    let not_an_inventory = |cause: String| {
        let error = Error::new(format!("{} is not a saved inventory: {cause}", path.display()));
        error.with_help("save one with `stackproof scan --format json > inventory.json`")
    };
    let bytes = std::fs::read(path).map_err(|error| Error::unreadable(path, error))?;
    let text = decode(bytes).ok_or_else(|| not_an_inventory("it is not text".into()))?;
    let json: serde_json::Value = serde_json::from_str(&text).map_err(|error| not_an_inventory(error.to_string()))?;
    if let Some(version) = json["schema_version"].as_u64().filter(|version| *version > SCHEMA_VERSION.into()) {
        let error = Error::new(format!(
            "{} has schema version {version}, and this release reads up to {SCHEMA_VERSION}",
            path.display()
        ));
        return Err(error.with_help("upgrade stackproof"));
    }
    let saved: Saved = serde_json::from_value(json).map_err(|error| not_an_inventory(error.to_string()))?;
    if saved.schema_version == 0 {
        return Err(not_an_inventory("no release wrote schema version 0".into()));
    }
    let mut snapshot = Snapshot::default();
    saved.units.iter().for_each(|unit| snapshot.add_unit(&unit.path));
    for SavedClaim { unit, field, value, version, level, evidence, version_source } in saved.claims {
        let place = |SavedPlace { file, line }| Place { file, line };
        let places = (evidence.into_iter().next().map(place), version_source.map(place));
        snapshot.add_claim(Key { unit, field, value }, &level, version.as_deref(), places);
    }
    Ok(snapshot)
}
