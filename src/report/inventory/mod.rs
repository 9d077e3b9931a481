//! The inventory: what each unit uses.

mod headline;
mod markdown;
mod style;
mod text;

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::evidence::fetch_excerpts;
use super::output::Page;
use super::{Evidence, Options, Question, Render, Selection, demand_for, to_json};
use crate::claims::{self, Findings, VersionKind};
use crate::data::confidence::Level;
use crate::error::Result;
use crate::fact::Warning;
use crate::matching::distinct_files;
use crate::pack::format::FieldReport;
use crate::pack::{Claimer, Layer, RuleSet};
use crate::repo::Kind;
use crate::scan::plan::Demand;
use crate::scan::{Scan, Target};
use crate::text::version;
pub use headline::Headline;
use style::Style;

const LANGUAGES: &str = "stack.languages";

pub const SCHEMA_VERSION: u32 = 1;

/// What a repository uses.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Inventory {
    /// The version of this structure as JSON.
    pub schema_version: u32,
    /// The root, `.`, and every package or service below it.
    pub units: Vec<Unit>,
    /// By unit, field and value. Low claims are among them.
    pub claims: Vec<Claim>,
    /// What the repository does not settle.
    pub questions: Vec<Question>,
    /// Files that could not be read in full.
    pub warnings: Vec<Warning>,
    /// How much was looked at.
    pub stats: Stats,
    /// The packs that took part: `built-in`, then each other one.
    pub packs: Vec<String>,
    #[serde(skip)]
    style: Style,
}

/// A folder with a stack of its own.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Unit {
    /// The path from the repository root.
    pub path: String,
    /// The name in its manifest, else its folder's.
    pub name: String,
    /// `application`, `library`, `tests`, `docs` or `tooling`. `None` only where the packs have no rule for it.
    pub kind: Option<String>,
}

/// A line of a file.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The path from the repository root.
    pub file: String,
    /// `None` where it is the file as a whole.
    pub line: Option<u32>,
}

/// One thing that a unit uses.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Claim {
    /// The unit's path.
    pub unit: String,
    /// Such as `stack.messaging`.
    pub field: String,
    /// Such as `kafka`.
    pub value: String,
    /// The display name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The home page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// The claim as a sentence, for conventions and preferences.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statement: Option<String>,
    /// The locked version, else a pinned one, else the lowest that is allowed.
    pub version: Option<String>,
    /// Its first number.
    pub major: Option<u32>,
    /// Which of the three it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version_kind: Option<VersionKind>,
    /// Where it is written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version_source: Option<Place>,
    /// From 0 to 1.
    pub confidence: f64,
    /// The confidence as a level.
    pub level: Level,
    /// Only tests use it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub test_only: bool,
    /// The product ships it as one option of several.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub optional: bool,
    /// The id of the rule that made the claim.
    pub rule: String,
    /// What the rule attached to it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub attrs: BTreeMap<String, String>,
    /// The best piece of each kind, strongest first. Never empty.
    pub evidence: Vec<Evidence>,
    /// It is a count of files, such as a language, or of a field that shows only its largest.
    #[serde(skip)]
    is_ranked: bool,
    #[serde(skip)]
    files: usize,
}

/// How much a scan looked at.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// Files that the walk listed.
    pub files_seen: usize,
    /// Files that were opened.
    pub files_read: usize,
}

impl Stats {
    pub(crate) fn of(scan: &Scan<'_>) -> Stats {
        Stats {
            files_seen: scan.repo.ids().filter(|id| scan.repo[*id].kind != Kind::Folder).count(),
            files_read: scan.read.len(),
        }
    }
}

impl Claim {
    fn of(claim: &claims::Claim<'_>, scan: &Scan<'_>) -> Claim {
        let is_counted = claim.hits.first().is_some_and(|hit| scan.rules.prefix(&hit.signal.prefix).1.counted);
        let source = claim.version.map(|version| version.source(scan));
        Claim {
            unit: scan.repo.units[claim.unit].path.clone(),
            field: claim.field.into(),
            value: claim.value.clone(),
            name: claim.name.map(String::from),
            url: if let Claimer::Rule(rule) = claim.claimer { rule.url.clone() } else { None },
            statement: claim.statement.clone(),
            version: claim.version_text().map(String::from),
            major: claim.version_text().and_then(version::major),
            version_kind: claim.version.map(|version| version.kind),
            version_source: source.map(|(file, line)| Place { file: file.into(), line }),
            confidence: claim.confidence,
            level: claim.level,
            test_only: claim.is_test_only(scan),
            optional: claim.is_optional(scan),
            rule: claim.claimer.id().into(),
            attrs: claim.attributes.iter().map(|(name, text)| ((*name).into(), text.clone())).collect(),
            evidence: Evidence::of_claim(claim, scan),
            is_ranked: is_counted || scan.rules.field(claim.field).shown.is_some(),
            files: distinct_files(&claim.hits),
        }
    }

    /// The value with its version and marks.
    fn label(&self) -> String {
        super::label(&self.value, self.version.as_deref().zip(self.version_kind), self.test_only, self.optional)
    }

    pub(crate) fn sentence(&self) -> String {
        self.statement.clone().unwrap_or_else(|| self.label())
    }

    /// One label for a value's claims in several units: with what they all have in common.
    pub(crate) fn shared_label(claims: &[&Claim]) -> String {
        let (first, all) = (claims[0], |test: &dyn Fn(&Claim) -> bool| claims.iter().all(|claim| test(claim)));
        let major = first
            .major
            .filter(|major| *major > 0)
            .map(|major| major.to_string())
            .filter(|_| all(&|claim| claim.major == first.major));
        let version = first.version.clone().filter(|_| all(&|claim| claim.version == first.version)).or(major);
        let (is_test_only, is_optional) = (all(&|claim| claim.test_only), all(&|claim| claim.optional));
        super::label(&first.value, version.as_deref().zip(first.version_kind), is_test_only, is_optional)
    }

    /// How many files show it.
    pub(crate) fn files(&self) -> usize {
        self.files
    }

    pub(crate) fn is_language(&self) -> bool {
        self.field == LANGUAGES
    }
}

impl Inventory {
    pub(crate) fn of(target: &Target<'_>, options: &Options) -> Result<Inventory> {
        let scan = &target.scan(Inventory::demand(&options.selection, target.rules())?)?;
        Inventory::new(scan, &Findings::new(scan), options)
    }

    pub(crate) fn demand<'p>(selection: &Selection, rules: &RuleSet<'p>) -> Result<Demand<'p>> {
        let mut demand = selection.demand(rules)?;
        demand.claimers.extend(demand_for(FieldReport::Unit, rules).claimers);
        if selection.fields.is_empty() {
            Headline::add_demand(&mut demand, rules);
        }
        Ok(demand)
    }

    pub(crate) fn new(scan: &Scan<'_>, found: &Findings<'_>, options: &Options) -> Result<Inventory> {
        use rayon::prelude::*;
        let selection = &options.selection;
        let (claims, mut questions) = selection.apply(found, scan)?;
        let mut claims: Vec<Claim> = claims.par_iter().map(|claim| Claim::of(claim, scan)).collect();
        let of_claims = claims.iter_mut().flat_map(|claim| &mut claim.evidence);
        fetch_excerpts(of_claims.chain(questions.iter_mut().flat_map(|question| &mut question.evidence)), scan);
        let (selected, claiming): (Vec<bool>, FxHashSet<&str>) =
            (selection.units(scan)?, claims.iter().map(|claim| &*claim.unit).collect());
        let units = scan.repo.units.iter().zip(found.unit_kinds(scan)).enumerate();
        let units = units.filter(|(id, (unit, _))| selected[*id] || claiming.contains(&*unit.path));
        let units = units
            .map(|(_, (unit, kind))| Unit {
                path: unit.path.clone(),
                name: unit.name.clone(),
                kind: kind.map(String::from),
            })
            .collect();
        let others =
            scan.rules.packs.iter().filter(|pack| pack.layer != Layer::BuiltIn).map(|pack| pack.name().to_owned());
        Ok(Inventory {
            schema_version: SCHEMA_VERSION,
            units,
            claims,
            questions,
            warnings: found.warnings.clone(),
            stats: Stats::of(scan),
            packs: std::iter::once("built-in".to_owned()).chain(others).collect(),
            style: Style::new(scan, found, options, &selected),
        })
    }

    /// Each unit with its asserted claims; counted ones come largest first.
    pub(crate) fn by_unit(&self) -> Vec<(&Unit, Vec<&Claim>)> {
        let mut units: IndexMap<&str, _> =
            self.units.iter().map(|unit| (unit.path.as_str(), (unit, Vec::new()))).collect();
        for claim in self.claims.iter().filter(|claim| claim.level > Level::Low) {
            units.entry(&claim.unit).and_modify(|(_, claims)| claims.push(claim));
        }
        for field in units.values_mut().flat_map(|(_, claims)| claims.chunk_by_mut(|a, b| a.field == b.field)) {
            field.sort_by_key(|claim| std::cmp::Reverse(claim.is_ranked.then_some(claim.files)));
        }
        units.into_values().collect()
    }
}

impl Render for Inventory {
    fn text(&self, page: &mut Page) {
        text::write(self, page);
    }

    fn markdown(&self, page: &mut Page) {
        markdown::write(self, page);
    }

    fn json(&self) -> serde_json::Value {
        to_json(self)
    }

    /// A large inventory is megabytes as a tree of values.
    fn json_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("an inventory holds only strings, numbers, lists and maps")
    }

    fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
