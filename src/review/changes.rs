//! What was gained, lost or changed between two scans. Lines are no part of it, so moving code changes nothing.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::fact::Warning;
use crate::report::output::{GREEN, Page, RED, Styled, YELLOW, code, markdown, plain};
use crate::report::{Render, SCHEMA_VERSION, to_json};
use crate::text::decode::decode;

/// What a claim or fact is. For a fact, `field` is its kind.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Key {
    pub unit: String,
    pub field: String,
    pub value: String,
}

/// Each thing with how it stands, such as "high, 14.2.3".
pub type States = BTreeMap<Key, String>;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Added,
    Removed,
    Changed,
}

impl Direction {
    pub fn between<T>(old: Option<T>, new: Option<T>) -> Direction {
        match (old, new) {
            (None, _) => Direction::Added,
            (_, None) => Direction::Removed,
            _ => Direction::Changed,
        }
    }

    pub fn name(self) -> &'static str {
        ["added", "removed", "changed"][self as usize]
    }

    pub fn sign(self) -> Styled<&'static str> {
        Styled([GREEN, RED, YELLOW][self as usize], ["+", "-", "~"][self as usize])
    }
}

#[derive(Serialize)]
pub struct Change {
    change: Direction,
    #[serde(flatten)]
    key: Key,
    old: Option<String>,
    new: Option<String>,
}

pub fn compare(old: &States, new: &States) -> Vec<Change> {
    let keys: std::collections::BTreeSet<&Key> = old.keys().chain(new.keys()).collect();
    let differing = keys.into_iter().map(|key| (key, old.get(key), new.get(key))).filter(|(_, old, new)| old != new);
    differing
        .map(|(key, old, new)| Change {
            change: Direction::between(old, new),
            key: key.clone(),
            old: old.cloned(),
            new: new.cloned(),
        })
        .collect()
}

impl Change {
    fn states(&self) -> String {
        self.old.iter().chain(&self.new).cloned().collect::<Vec<_>>().join(" → ")
    }
}

pub fn write_text(changes: &[Change], page: &mut Page) {
    for change in changes {
        let Key { unit, field, value } = &change.key;
        page.line(format_args!(
            "{} {}",
            change.change.sign(),
            plain(&format!("{unit}  {field}={value}  {}", change.states()))
        ));
    }
}

pub fn write_markdown(changes: &[Change], what: &str, page: &mut Page) {
    /// A job summary holds one megabyte, and a reviewer reads far less.
    const MAX_ROWS: usize = 100;
    let row = |change: &Change| {
        let Key { unit, field, value } = &change.key;
        [change.change.name().into(), code(unit), code(&format!("{field}={value}")), markdown(&change.states())]
    };
    if !changes.is_empty() {
        page.table(["change", "unit", what, "state"], changes.iter().take(MAX_ROWS).map(row));
    }
    if changes.len() > MAX_ROWS {
        page.line(format_args!("And {} more; the text and JSON forms list them all.", changes.len() - MAX_ROWS));
    }
}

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
}

fn read_saved(path: &Path) -> Result<States> {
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
    let units = saved
        .units
        .into_iter()
        .map(|unit| (Key { unit: unit.path.clone(), field: "unit".into(), value: unit.path }, String::new()));
    let claims = saved.claims.into_iter().map(|SavedClaim { unit, field, value, version, level }| {
        (Key { unit, field, value }, version.map_or(level.clone(), |version| format!("{level}, {version}")))
    });
    Ok(units.chain(claims).collect())
}

/// How a repository's inventory changed.
#[derive(Serialize)]
pub struct InventoryDiff {
    pub changes: Vec<Change>,
}

impl InventoryDiff {
    pub fn new(old: &Path, new: &Path) -> Result<InventoryDiff> {
        Ok(InventoryDiff { changes: compare(&read_saved(old)?, &read_saved(new)?) })
    }
}

impl Render for InventoryDiff {
    fn text(&self, page: &mut Page) {
        write_text(&self.changes, page);
        self.changes.is_empty().then(|| page.line("No change."));
    }

    fn markdown(&self, page: &mut Page) {
        write_markdown(&self.changes, "claim", page);
        self.changes.is_empty().then(|| page.line("No change."));
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &[]
    }
}
