//! The output of `facts` and `query`.

use indexmap::IndexMap;
use serde::Serialize;

use super::evidence::fetch_excerpts;
use super::output::{DIM, Page, Styled, markdown, plain};
use super::{Evidence, Render, to_json};
use crate::claims::Findings;
use crate::error::{Error, Result};
use crate::fact::{Fact, Warning};
use crate::heuristic::Expr;
use crate::matching::{Area, Evaluator};
use crate::pack::verify::suggestion;
use crate::scan::Scan;
use crate::scan::Target;
use crate::scan::plan::Demand;
use crate::template::reference;

/// What `facts` prints unless a kind is named.
pub const STABLE_KINDS: [&str; 7] = ["package", "import", "route", "table", "model", "env", "image"];

#[derive(Serialize)]
pub struct FactList {
    pub facts: Vec<ShownFact>,
    #[serde(skip)]
    warnings: Vec<Warning>,
}

#[derive(PartialEq, Serialize)]
pub struct ShownFact {
    pub kind: String,
    pub value: String,
    pub unit: String,
    pub file: String,
    pub line: Option<u32>,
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

    pub fn place(&self) -> String {
        self.line.map_or(self.file.clone(), |line| format!("{}:{line}", self.file))
    }

    pub fn attributes(&self) -> String {
        self.attrs.iter().map(|(name, text)| format!("{name}={text}")).collect::<Vec<_>>().join(" ")
    }
}

impl FactList {
    pub fn of(target: &Target<'_>, kinds: &[String]) -> Result<FactList> {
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
        let scan = target.scan(Demand { kinds: needed(), ..Demand::default() })?;
        if scan.conclusions.is_empty() {
            return Ok(FactList::new(&scan, &Findings::default(), &kinds));
        }
        let claimers = target.rules().claimers().collect();
        let scan = target.scan(Demand { claimers, kinds: needed(), ..Demand::default() })?;
        Ok(FactList::new(&scan, &Findings::new(&scan), &kinds))
    }

    pub fn new(scan: &Scan<'_>, found: &Findings<'_>, kinds: &[&str]) -> FactList {
        let mut facts = Vec::new();
        for kind in kinds {
            let shown = scan.rules.kinds_shown_as(kind).into_iter();
            let mut of_kind: Vec<&Fact> = shown.flat_map(|kind| found.facts(kind, scan)).collect();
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

/// Whether an expression holds for a repository, and why.
#[derive(Serialize)]
pub struct Answer {
    pub matched: bool,
    evidence: Vec<Evidence>,
    #[serde(skip)]
    warnings: Vec<Warning>,
}

impl Answer {
    pub fn of<'p>(target: &'p Target<'p>, expr: &'p Expr) -> Result<Answer> {
        let demand = Demand { expressions: vec![expr], ..Demand::default() };
        let scan = &target.scan(demand)?;
        let found = &Findings::new(scan);
        let evaluator = Evaluator { claims: Some(found), whole: true, ..Evaluator::new(scan) };
        let hits = evaluator.evidence(&evaluator.bind(expr), Area::Repo);
        let mut evidence: Vec<Evidence> = hits.iter().flatten().map(|hit| Evidence::of(hit, scan)).collect();
        evidence.dedup_by(|a, b| (&a.signal, &a.file, a.line) == (&b.signal, &b.file, b.line));
        fetch_excerpts(&mut evidence, scan);
        Ok(Answer { matched: hits.is_some(), evidence, warnings: found.warnings.clone() })
    }
}

impl Render for Answer {
    fn text(&self, page: &mut Page) {
        page.line(self.matched);
        for evidence in &self.evidence {
            page.line(format_args!("  {}  {}", Styled(DIM, plain(&evidence.signal)), plain(&evidence.brief("."))));
        }
    }

    fn markdown(&self, page: &mut Page) {
        page.line(self.matched);
        page.table(
            ["signal", "evidence"],
            self.evidence.iter().map(|evidence| [markdown(&evidence.signal), evidence.markdown()]),
        );
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
