//! The output of `facts`.

use indexmap::IndexMap;
use serde::Serialize;

use super::output::{DIM, Page, Styled, markdown, plain};
use super::{Render, Selection, to_json};
use crate::claims::Findings;
use crate::error::{Error, Result};
use crate::fact::{Fact, Warning};
use crate::pack::verify::suggestion;
use crate::scan::Scan;
use crate::scan::Target;
use crate::scan::plan::Demand;
use crate::template::reference;

/// What `facts` prints unless a kind is named.
pub const STABLE_KINDS: [&str; 7] = ["package", "import", "route", "table", "model", "env", "image"];

/// The plain facts behind the claims.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FactList {
    /// By kind, file and line.
    pub facts: Vec<ShownFact>,
    #[serde(skip)]
    warnings: Vec<Warning>,
}

/// One package, import, route, table or other fact.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ShownFact {
    /// Such as `route`.
    pub kind: String,
    /// Such as `/users/:id`.
    pub value: String,
    /// The unit's path.
    pub unit: String,
    /// The path from the repository root.
    pub file: String,
    /// `None` where it is about the file as a whole.
    pub line: Option<u32>,
    /// Those of its kind, such as `method`.
    pub attrs: IndexMap<String, String>,
}

impl ShownFact {
    fn new(kind: &str, fact: &Fact, scan: &Scan<'_>) -> ShownFact {
        let file = &scan.repo[fact.file];
        ShownFact {
            kind: kind.into(),
            value: reference::readable(&fact.value),
            unit: scan.repo.units[file.unit].path.clone(),
            file: file.path.to_string(),
            line: (fact.line > 0).then_some(fact.line),
            attrs: fact.attributes.iter().map(|(name, text)| (name.to_string(), reference::readable(text))).collect(),
        }
    }

    pub(crate) fn place(&self) -> String {
        self.line.map_or(self.file.clone(), |line| format!("{}:{line}", self.file))
    }

    pub(crate) fn attributes(&self) -> String {
        self.attrs.iter().map(|(name, text)| format!("{name}={text}")).collect::<Vec<_>>().join(" ")
    }
}

impl FactList {
    pub(crate) fn of(target: &Target<'_>, kinds: &[String], selection: &Selection) -> Result<FactList> {
        let known = target.rules().kinds();
        let is_known = |kind: &str| known.contains(&kind) || STABLE_KINDS.contains(&kind);
        if let Some(unknown) = kinds.iter().find(|kind| !is_known(kind)) {
            let help =
                suggestion(unknown, known.iter().copied(), &format!("the usual kinds are {}", STABLE_KINDS.join(", ")));
            return Err(Error::new(format!("nothing makes facts of the kind `{unknown}`")).with_help(help));
        }
        let kinds: Vec<&str> =
            if kinds.is_empty() { STABLE_KINDS.into() } else { kinds.iter().map(String::as_str).collect() };
        let needed = || kinds.iter().flat_map(|kind| target.rules().kinds_shown_as(kind)).collect();
        let mut scan = target.scan(Demand { kinds: needed(), ..Demand::default() })?;
        if !scan.conclusions.is_empty() {
            let claimers = target.rules().claimers().collect();
            scan = target.scan(Demand { claimers, kinds: needed(), ..Demand::default() })?;
        }
        Ok(FactList::new(&scan, &Findings::new(&scan), &kinds, &selection.units(&scan)?))
    }

    /// `selected` says for each unit whether its facts are listed.
    pub(crate) fn new(scan: &Scan<'_>, found: &Findings<'_>, kinds: &[&str], selected: &[bool]) -> FactList {
        let mut facts = Vec::new();
        for kind in kinds {
            let shown = scan.rules.kinds_shown_as(kind).into_iter();
            let mut of_kind: Vec<&Fact> = shown.flat_map(|kind| found.facts(kind, scan)).collect();
            of_kind.retain(|fact| selected[scan.repo[fact.file].unit]);
            of_kind.sort_by_key(|fact| (scan.repo.path(fact.file), fact.line, &fact.value, &fact.attributes));
            facts.extend(of_kind.into_iter().map(|fact| ShownFact::new(kind, fact, scan)));
        }
        facts.dedup();
        FactList { facts, warnings: scan.warnings.clone() }
    }
}

impl Render for FactList {
    fn text(&self, page: &mut Page) {
        for fact in &self.facts {
            let (kind, value, place) = (plain(&fact.kind), plain(&fact.value), plain(&fact.place()));
            page.line(format_args!("{kind:8} {value:40} {place}  {}", Styled(DIM, plain(&fact.attributes()))));
        }
    }

    fn markdown(&self, page: &mut Page) {
        let row =
            |fact: &ShownFact| [&fact.kind, &fact.value, &fact.place(), &fact.attributes()].map(|cell| markdown(cell));
        page.table(["kind", "value", "place", "attributes"], self.facts.iter().map(row));
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
