//! A claim's version: which of the written ones it is, and of what kind.

use serde::Serialize;

use crate::fact::{Fact, VERSION_FILE, VERSION_LINE};
use crate::heuristic::Heuristic;
use crate::matching::{Area, Bound, Evaluator, Hit, Ledger};
use crate::pack::format::{NO_VERSION, VersionPart};
use crate::repo::UnitId;
use crate::text::version;

/// What a version says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum VersionKind {
    /// A lockfile resolves to it.
    Locked,
    /// A manifest, version file or image names exactly it.
    Pinned,
    /// It is the lowest that a range accepts.
    Minimum,
}

#[derive(Clone, Copy)]
pub struct Version<'a> {
    pub text: &'a str,
    pub kind: VersionKind,
    pub hit: Hit<'a>,
}

impl VersionKind {
    pub(crate) fn of(fact: &Fact) -> Option<VersionKind> {
        let written = fact.get("version")?;
        Some(match fact.get("version_kind") {
            Some("locked") => VersionKind::Locked,
            Some("minimum") => VersionKind::Minimum,
            None if version::is_range(written) => VersionKind::Minimum,
            _ => VersionKind::Pinned,
        })
    }
}

impl<'a> Version<'a> {
    fn of(hit: &Hit<'a>) -> Option<Version<'a>> {
        Some(Version { text: version::shown(hit.fact.get("version")?)?, kind: VersionKind::of(hit.fact)?, hit: *hit })
    }

    /// The file and line where it is written.
    pub fn source<'l>(&self, ledger: &'l Ledger<'_>) -> (&'l str, Option<u32>)
    where
        'a: 'l,
    {
        let fact: &Fact = self.hit.fact;
        let (file, line) = match fact.get(VERSION_FILE) {
            Some(file) => (file, fact.get(VERSION_LINE).and_then(|line| line.parse().ok())),
            None => (ledger.repo.path(fact.file), Some(fact.line)),
        };
        (file, line.filter(|line| *line > 0))
    }

    pub fn is_exact(&self) -> bool {
        self.kind != VersionKind::Minimum
    }

    /// As far as both are written.
    pub fn agrees(&self, other: &str, digits: usize) -> bool {
        version::numbers(self.text)
            .into_iter()
            .zip(version::numbers(other))
            .take(digits)
            .all(|(ours, theirs)| ours == theirs)
    }
}

/// Where a claim's version comes from.
pub enum Versions<'a> {
    None,
    Evidence,
    From(Bound<'a>),
}

impl<'a> Evaluator<'_, 'a> {
    pub(super) fn versions(&self, field: &str, stated: Option<&'a Heuristic>) -> Versions<'a> {
        match stated {
            Some(stated) if stated.source() == NO_VERSION => Versions::None,
            Some(stated) => Versions::From(self.bind_heuristic(stated)),
            None if self.ledger.rules.field(field).explicit_versions => Versions::None,
            None => Versions::Evidence,
        }
    }

    fn written(&self, bound: &Bound<'a>, area: Area<'_>) -> Vec<Version<'a>> {
        self.evidence(bound, area).iter().flatten().filter_map(Version::of).collect()
    }

    /// The first in the order of the signals, but what runs beats a floor.
    pub(super) fn version(
        &self,
        versions: &Versions<'a>,
        hits: &[Hit<'a>],
        unit: UnitId,
        area: Area<'_>,
    ) -> Option<Version<'a>> {
        match versions {
            Versions::None => None,
            Versions::Evidence => {
                let mut written = hits.iter().filter_map(Version::of);
                let first = written.next()?;
                // Other evidence may be another package, whose version says nothing of this one.
                let is_better = |other: &Version<'_>| other.is_exact() && other.hit.fact.value == first.hit.fact.value;
                Some(if first.is_exact() { first } else { written.find(is_better).unwrap_or(first) })
            }
            Versions::From(bound) => {
                let above =
                    self.ledger.repo.lineage(unit).skip(1).flat_map(|above| self.written(bound, Area::Units(&[above])));
                let mut written = self.written(bound, area).into_iter().chain(above);
                let first = written.next()?;
                let floor = version::numbers(first.text);
                let is_better = |other: &Version<'_>| {
                    let is_allowed =
                        other.agrees(first.text, usize::MAX) || version::compare(other.text, &floor).is_ge();
                    other.is_exact() && !self.ledger.is_test(other.hit.fact.file) && is_allowed
                };
                Some(if first.is_exact() { first } else { written.find(is_better).unwrap_or(first) })
            }
        }
    }

    /// One pin for each version that a unit names, if they disagree.
    pub(super) fn rival_pins(
        &self,
        versions: &Versions<'a>,
        hits: &[Hit<'a>],
        area: Area<'_>,
        part: VersionPart,
    ) -> Vec<Version<'a>> {
        /// More than a question can name.
        const MAX_RIVALS: usize = 6;
        let written = match versions {
            Versions::None => Vec::new(),
            Versions::Evidence => hits.iter().filter_map(Version::of).collect(),
            Versions::From(bound) => self.written(bound, area),
        };
        let mut rivals: Vec<Version<'a>> = Vec::new();
        for pin in written.into_iter().filter(|pin| pin.is_exact() && !self.ledger.is_test(pin.hit.fact.file)) {
            if rivals.len() < MAX_RIVALS && !rivals.iter().any(|known| known.agrees(pin.text, part as usize)) {
                rivals.push(pin);
            }
        }
        if rivals.len() > 1 { rivals } else { Vec::new() }
    }
}
