//! `diff`: what a change does to a repository.

pub mod saved;
mod snapshot;

use serde::Serialize;

pub use snapshot::Snapshot;

use super::changes::{self, Change};
use crate::fact::Warning;
use crate::report::output::{BOLD, DIM, Page, Styled};
use crate::report::{Render, to_json};

const ONLY_CLAIMS: &str = "A saved inventory holds units and claims, so nothing else was compared.";

/// What differs between two states of a repository.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Diff {
    /// Units, and claims with their levels and versions.
    pub changes: Vec<Change>,
    /// Declared packages, with their scopes and versions.
    pub packages: Vec<Change>,
    /// By method and path.
    pub routes: Vec<Change>,
    /// As they stand after the last migration.
    pub tables: Vec<Change>,
    /// Environment variables that are read or declared.
    pub variables: Vec<Change>,
    /// The asserted edges of the map.
    pub connections: Vec<Change>,
    /// One side is a saved inventory, so only `changes` could be filled.
    pub only_claims: bool,
    /// Where the old side is a revision.
    pub old_commit: Option<String>,
    /// Where the new side is one.
    pub new_commit: Option<String>,
    /// Files of either side that could not be read in full.
    pub warnings: Vec<Warning>,
    #[serde(skip)]
    is_lopsided: bool,
}

impl Diff {
    pub(crate) fn new(old: &Snapshot, new: &Snapshot) -> Diff {
        let both = old.parts.as_ref().zip(new.parts.as_ref());
        let [packages, routes, tables, variables, connections] =
            std::array::from_fn(|part| both.map(|(old, new)| old[part].changes_to(&new[part])).unwrap_or_default());
        let warnings: std::collections::BTreeSet<&Warning> = old.warnings.iter().chain(&new.warnings).collect();
        Diff {
            changes: old.claims.changes_to(&new.claims),
            packages,
            routes,
            tables,
            variables,
            connections,
            only_claims: both.is_none(),
            old_commit: old.commit.clone(),
            new_commit: new.commit.clone(),
            warnings: warnings.into_iter().cloned().collect(),
            is_lopsided: old.parts.is_some() != new.parts.is_some(),
        }
    }

    /// Whether nothing differs.
    pub fn is_empty(&self) -> bool {
        self.sections().next().is_none()
    }

    /// Each that has changes, with its title and what it lists.
    fn sections(&self) -> impl Iterator<Item = (&'static str, &'static str, &[Change])> {
        let all: [(_, _, &[Change]); 6] = [
            ("Units and claims", "claim", &self.changes),
            ("Packages", "package", &self.packages),
            ("Routes", "route", &self.routes),
            ("Tables", "table", &self.tables),
            ("Variables", "variable", &self.variables),
            ("Connections", "connection", &self.connections),
        ];
        all.into_iter().filter(|(.., changes)| !changes.is_empty())
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        let sides = [("From", &self.old_commit), ("To", &self.new_commit)];
        let commits =
            sides.into_iter().filter_map(|(side, commit)| Some(format!("{side} commit {}.", commit.as_ref()?)));
        commits.chain(self.is_lopsided.then(|| ONLY_CLAIMS.into()))
    }
}

impl Render for Diff {
    fn text(&self, page: &mut Page) {
        for (title, _, changes) in self.sections() {
            page.blank();
            (!self.only_claims).then(|| page.line(Styled(BOLD, title)));
            changes::write_text(changes, page);
        }
        self.is_empty().then(|| page.line("No change."));
        page.blank();
        self.notes().for_each(|note| page.line(Styled(DIM, note)));
    }

    fn markdown(&self, page: &mut Page) {
        for (title, what, changes) in self.sections() {
            (!self.only_claims).then(|| page.heading(3, title));
            changes::write_markdown(changes, what, page);
        }
        self.is_empty().then(|| page.line("No change."));
        page.blank();
        self.notes().for_each(|note| page.line(note));
        if !self.warnings.is_empty() {
            page.line(format_args!(
                "Not all could be read: see the {}.",
                crate::text::counted(self.warnings.len(), "warning")
            ));
        }
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
