//! What was gained, lost or changed between two scans. Lines are no part of it, so moving code changes nothing.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::report::Place;
use crate::report::output::{DIM, GREEN, Page, RED, Styled, YELLOW, code, markdown, plain};

/// What a claim or fact is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Key {
    /// The unit's path.
    pub unit: String,
    /// For a fact, its kind.
    pub field: String,
    /// Such as `kafka` or `DELETE /users/:id`.
    pub value: String,
}

/// Each thing with how it stands, such as "high, 14.2.3".
pub type States = BTreeMap<Key, String>;

/// Which way something changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Only the new side has it.
    Added,
    /// Only the old side has it.
    Removed,
    /// It stands differently on each.
    Changed,
}

impl Direction {
    pub(crate) fn between<T>(old: Option<T>, new: Option<T>) -> Direction {
        match (old, new) {
            (None, _) => Direction::Added,
            (_, None) => Direction::Removed,
            _ => Direction::Changed,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        ["added", "removed", "changed"][self as usize]
    }

    pub(crate) fn sign(self) -> Styled<&'static str> {
        Styled([GREEN, RED, YELLOW][self as usize], ["+", "-", "~"][self as usize])
    }
}

/// One difference.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// Which way it went.
    pub change: Direction,
    /// What changed.
    #[serde(flatten)]
    pub key: Key,
    /// How it stood.
    pub old: Option<String>,
    /// How it stands.
    pub new: Option<String>,
    /// On the new side, unless it was removed.
    #[serde(flatten)]
    pub place: Option<Place>,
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
            place: None,
        })
        .collect()
}

impl Change {
    fn shown_place(&self) -> String {
        let shown = |Place { file, line }: &Place| line.map_or(file.clone(), |line| format!("{file}:{line}"));
        self.place.as_ref().map(shown).unwrap_or_default()
    }

    fn states(&self) -> String {
        self.old.iter().chain(&self.new).cloned().collect::<Vec<_>>().join(" → ")
    }
}

pub fn write_text(changes: &[Change], page: &mut Page) {
    for change in changes {
        let Key { unit, field, value } = &change.key;
        page.line(format_args!(
            "{} {}{}",
            change.change.sign(),
            plain(&format!("{unit}  {field}={value}  {}", change.states())),
            change
                .place
                .iter()
                .map(|_| Styled(DIM, format!("  {}", plain(&change.shown_place()))).to_string())
                .collect::<String>()
        ));
    }
}

pub fn write_markdown(changes: &[Change], what: &str, page: &mut Page) {
    /// A job summary holds one megabyte, and a reviewer reads far less.
    const MAX_ROWS: usize = 100;
    let row = |change: &Change| {
        let Key { unit, field, value } = &change.key;
        let subject = if field == what { code(value) } else { code(&format!("{field}={value}")) };
        [change.change.name().into(), code(unit), subject, markdown(&change.states()), code(&change.shown_place())]
    };
    let rows = changes.iter().take(MAX_ROWS).map(row);
    if changes.iter().any(|change| change.place.is_some()) {
        page.table(["change", "unit", what, "state", "place"], rows);
    } else if !changes.is_empty() {
        page.table(
            ["change", "unit", what, "state"],
            rows.map(|[change, unit, subject, state, _]| [change, unit, subject, state]),
        );
    }
    if changes.len() > MAX_ROWS {
        page.line(format_args!("And {} more; the text and JSON forms list them all.", changes.len() - MAX_ROWS));
    }
}
