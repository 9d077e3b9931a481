//! The inventory: what each unit uses.

mod markdown;
mod text;

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::evidence::fetch_excerpts;
use super::output::Page;
use super::{Evidence, Options, Question, Render, demand_for, questions, to_json};
use crate::claims::{self, Findings};
use crate::data::confidence::{Level, Strength};
use crate::error::{Error, Result};
use crate::fact::Warning;
use crate::pack::format::FieldReport;
use crate::pack::verify::suggestion;
use crate::pack::{Claimer, Layer, RuleSet};
use crate::repo::{Kind, UnitId};
use crate::scan::Scan;
use crate::scan::Target;
use crate::scan::plan::Demand;
use crate::text::{paths, version, wildcard};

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
}

/// A folder with a stack of its own.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Unit {
    /// The path from the repository root.
    pub path: String,
    /// The name in its manifest, else its folder's.
    pub name: String,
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
    /// The locked version, else the declared one.
    pub version: Option<String>,
    /// Its first number.
    pub major: Option<u32>,
    /// From 0 to 1.
    pub confidence: f64,
    /// The confidence as a level.
    pub level: Level,
    /// Only tests use it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub test_only: bool,
    /// The id of the rule that made the claim.
    pub rule: String,
    /// What the rule attached to it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub attrs: BTreeMap<String, String>,
    /// The best piece of each kind, strongest first. Never empty.
    pub evidence: Vec<Evidence>,
    /// For a claim that is a count of files, such as a language.
    #[serde(skip)]
    file_count: Option<usize>,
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

/// Which claims to show. Empty lists mean all.
#[derive(Default)]
pub struct Selection {
    /// Paths, with wildcards.
    pub units: Vec<String>,
    /// Fields, or groups of them such as `stack`.
    pub fields: Vec<String>,
    pub min_level: Option<Level>,
}

impl Selection {
    fn has_field(&self, field: &str) -> bool {
        self.fields.is_empty() || self.fields.iter().any(|wanted| names_field(wanted, field))
    }

    pub fn has_unit(&self, unit: UnitId, scan: &Scan<'_>) -> bool {
        self.units.is_empty() || self.units.iter().any(|wanted| names_unit(wanted, &scan.repo.units[unit].path))
    }

    /// The claimers of the selected fields.
    pub fn demand<'p>(&self, rules: &RuleSet<'p>) -> Result<Demand<'p>> {
        let mut demand = demand_for(FieldReport::Inventory, rules);
        let fields = || demand.claimers.iter().map(Claimer::field).chain(rules.fields.keys().copied());
        if let Some(unknown) = self.fields.iter().find(|wanted| !fields().any(|field| names_field(wanted, field))) {
            let help = suggestion(unknown, fields(), "`stackproof rules list` shows the fields");
            return Err(Error::new(format!("there is no field `{unknown}`")).with_help(help));
        }
        demand.claimers.retain(|claimer| self.has_field(claimer.field()));
        Ok(demand)
    }

    pub fn check_units(&self, scan: &Scan<'_>) -> Result<()> {
        let paths = || scan.repo.units.iter().map(|unit| unit.path.as_str());
        if let Some(unknown) = self.units.iter().find(|wanted| !paths().any(|path| names_unit(wanted, path))) {
            let help = suggestion(unknown, paths(), "a scan without --unit shows the units");
            return Err(Error::new(format!("there is no unit `{unknown}`")).with_help(help));
        }
        Ok(())
    }

    /// The selected claims, with the questions about them.
    pub fn apply<'f, 'a>(
        &self,
        found: &'f Findings<'a>,
        scan: &Scan<'_>,
    ) -> Result<(Vec<&'f claims::Claim<'a>>, Vec<Question>)> {
        self.check_units(scan)?;
        let is_shown = |unit, field| {
            scan.rules.field(field).report == FieldReport::Inventory
                && self.has_field(field)
                && self.has_unit(unit, scan)
        };
        let is_sure_enough = |level| self.min_level.is_none_or(|least| level >= least);
        let claims: Vec<_> = found
            .claims
            .iter()
            .filter(|claim| is_shown(claim.unit, claim.field) && is_sure_enough(claim.level))
            .collect();
        let low: Vec<_> = claims.iter().copied().filter(|claim| !claim.is_asserted()).collect();
        let splits: Vec<_> = found
            .splits
            .iter()
            .filter(|split| is_shown(split.unit, &split.tally.field) && is_sure_enough(Level::Low))
            .collect();
        Ok((claims, questions::ask(&low, &splits, scan)))
    }
}

pub fn names_field(wanted: &str, field: &str) -> bool {
    wildcard::matches_text(wanted, field) || field.split('.').any(|part| part == wanted)
}

fn names_unit(wanted: &str, path: &str) -> bool {
    paths::join(paths::ROOT, wanted).is_some_and(|wanted| wildcard::matches_path(&wanted, path))
}

impl Claim {
    fn of(claim: &claims::Claim<'_>, scan: &Scan<'_>) -> Claim {
        let mut exercised = claim.hits.iter().filter(|hit| hit.strength > Strength::Listed).peekable();
        let is_tested = exercised.peek().is_some() && exercised.all(|hit| scan.is_test(hit.fact.file));
        Claim {
            unit: scan.repo.units[claim.unit].path.clone(),
            field: claim.field.into(),
            value: claim.value.clone(),
            name: claim.name.map(String::from),
            url: if let Claimer::Rule(rule) = claim.claimer { rule.url.clone() } else { None },
            statement: claim.statement.clone(),
            version: claim.version.clone(),
            major: claim.version.as_deref().and_then(version::major),
            confidence: claim.confidence,
            level: claim.level,
            test_only: is_tested && scan.rules.field(claim.field).runtime && claim.answer.is_none(),
            rule: claim.claimer.id().into(),
            attrs: claim.attributes.iter().map(|(name, text)| ((*name).into(), text.clone())).collect(),
            evidence: Evidence::of_claim(claim, scan),
            file_count: claim
                .hits
                .first()
                .filter(|hit| scan.rules.prefix(&hit.signal.prefix).1.counted)
                .map(|_| claim.hits.len()),
        }
    }

    /// The value with its version.
    fn label(&self) -> String {
        let version = self.version.iter().map(|version| format!(" {version}"));
        let note = self.test_only.then(|| " (tests only)".to_owned());
        std::iter::once(self.value.clone()).chain(version).chain(note).collect()
    }
}

impl Inventory {
    pub(crate) fn of(target: &Target<'_>) -> Result<Inventory> {
        Inventory::selected(target, &Selection::default())
    }

    fn selected(target: &Target<'_>, selection: &Selection) -> Result<Inventory> {
        let scan = &target.scan(selection.demand(target.rules())?)?;
        let found = &Findings::new(scan);
        Inventory::new(scan, found, selection)
    }

    pub(crate) fn new(scan: &Scan<'_>, found: &Findings<'_>, selection: &Selection) -> Result<Inventory> {
        use rayon::prelude::*;
        let (claims, mut questions) = selection.apply(found, scan)?;
        let mut claims: Vec<Claim> = claims.par_iter().map(|claim| Claim::of(claim, scan)).collect();
        let of_claims = claims.iter_mut().flat_map(|claim| &mut claim.evidence);
        fetch_excerpts(of_claims.chain(questions.iter_mut().flat_map(|question| &mut question.evidence)), scan);
        let units = scan.repo.units.iter().enumerate().filter(|(id, _)| selection.has_unit(*id, scan));
        let others =
            scan.rules.packs.iter().filter(|pack| pack.layer != Layer::BuiltIn).map(|pack| pack.name().to_owned());
        Ok(Inventory {
            schema_version: SCHEMA_VERSION,
            units: units.map(|(_, unit)| Unit { path: unit.path.clone(), name: unit.name.clone() }).collect(),
            claims,
            questions,
            warnings: found.warnings.clone(),
            stats: Stats::of(scan),
            packs: std::iter::once("built-in".to_owned()).chain(others).collect(),
        })
    }

    /// Each unit with its asserted claims; counted ones come largest first.
    fn by_unit(&self) -> Vec<(&Unit, Vec<&Claim>)> {
        let mut units: IndexMap<&str, _> =
            self.units.iter().map(|unit| (unit.path.as_str(), (unit, Vec::new()))).collect();
        for claim in self.claims.iter().filter(|claim| claim.level > Level::Low) {
            units.entry(&claim.unit).and_modify(|(_, claims)| claims.push(claim));
        }
        for field in units.values_mut().flat_map(|(_, claims)| claims.chunk_by_mut(|a, b| a.field == b.field)) {
            field.sort_by_key(|claim| std::cmp::Reverse(claim.file_count));
        }
        units.into_values().collect()
    }
}

/// An inventory with what is needed to show it.
pub struct View {
    inventory: Inventory,
    /// Each field's title, and whether it is in the diagram.
    fields: BTreeMap<String, (String, bool)>,
    details: bool,
}

impl View {
    pub fn of(target: &Target<'_>, options: &Options) -> Result<View> {
        let fields = target.rules().fields.iter();
        let fields = fields
            .map(|(name, field)| ((*name).into(), (field.title.clone().unwrap_or((*name).into()), field.diagram)));
        Ok(View {
            inventory: Inventory::selected(target, &options.selection)?,
            fields: fields.collect(),
            details: options.details,
        })
    }

    fn title<'a>(&'a self, field: &'a str) -> &'a str {
        self.fields.get(field).map_or(field, |(title, _)| title)
    }

    fn is_in_diagram(&self, field: &str) -> bool {
        self.fields.get(field).is_some_and(|(_, diagram)| *diagram)
    }
}

impl Render for View {
    fn text(&self, page: &mut Page) {
        text::write(self, page);
    }

    fn markdown(&self, page: &mut Page) {
        markdown::write(self, page);
    }

    fn json(&self) -> serde_json::Value {
        to_json(&self.inventory)
    }

    fn warnings(&self) -> &[Warning] {
        &self.inventory.warnings
    }
}
