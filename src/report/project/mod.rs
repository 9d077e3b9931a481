//! The project report: the main application, for a tool that is about to add payments.
//!
//! The packs decide every value, and which unit is the main one; this gathers what they said.

pub mod grounds;
mod questions;
mod render;
pub mod use_cases;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde::Serialize;

pub use use_cases::UseCaseFile;
use use_cases::{Outcome, Status};

use super::evidence::fetch_excerpts;
use super::{Evidence, Options, Question, demand_for};
use crate::claims::{Claim, Findings};
use crate::data::messages::DEFAULT_LANGUAGE;
use crate::error::Result;
use crate::fact::{Warning, kind};
use crate::matching::Hit;
use crate::pack::format::FieldReport;
use crate::repo::{ROOT_UNIT, UnitId};
use crate::scan::Scan;
use crate::scan::Target;

const STACK: &str = "project.stack";
const ORM: &str = "project.orm";
const DEPLOY_TARGET: &str = "project.deploy_target";
const PACKAGE_MANAGER: &str = "project.package_manager";
const ROUTE_FILES: &str = "project.route_files";
const SCHEMA_FILES: &str = "project.schema_files";
const WEBHOOKS: &str = "project.webhooks";
pub const DESCRIPTION: &str = "project.description";
const README: &str = "project.readme";
const TYPE_BY_CODE: &str = "project.product_by_code";
const TYPE_BY_PROSE: &str = "project.product_by_prose";
const PRODUCT_TYPE: &str = "project.product_type";

/// The units that name a framework, the main one first.
const APPLICATION: &str = "ranked-application";

/// The README's running text, which tells the language.
pub const PROSE: &str = "readme-prose";

/// The main application. It has exactly the keys that consumers switch on; `docs/reports.md` lists their values.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Project {
    /// Its framework, or `unknown`.
    pub stack: String,
    /// That framework's version.
    pub framework_version: Option<String>,
    /// The human language of the prompt or README.
    pub language: String,
    /// Where it is deployed, or `none`.
    pub deploy_target: String,
    /// Its ORM, or `none`.
    pub orm: String,
    /// Its package manager, or `other`.
    pub package_manager: String,
    /// The files that declare routes.
    pub route_files: Vec<String>,
    /// The files that declare tables.
    pub schema_files: Vec<String>,
    /// Each with its sender, where that is known.
    pub existing_webhook_paths: Vec<String>,
    /// By name.
    pub use_cases: IndexMap<String, Verdict>,
    /// What it sells, or `unknown`.
    pub product_type_guess: String,
    /// One line from a manifest or the README.
    pub product_description: Option<String>,
    /// It has hardly any code yet.
    pub greenfield: bool,
    #[serde(skip)]
    details: Details,
    #[serde(skip)]
    with_details: bool,
}

/// How far a use case holds.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The share of its heuristics that hold.
    pub confidence: f64,
    /// That share against its threshold.
    pub status: Status,
}

#[derive(Default, Serialize)]
struct Details {
    /// The unit that the report describes.
    unit: String,
    summary: String,
    product_type_confidence: f64,
    /// For `stack` and `orm`: what is known to be there, and is none of the key's fixed values.
    outside: IndexMap<&'static str, Vec<String>>,
    /// By the report's keys.
    evidence: IndexMap<&'static str, Vec<Evidence>>,
    use_cases: IndexMap<String, Outcome>,
    questions: Vec<Question>,
    warnings: Vec<Warning>,
}

/// The language of the prompt, else of the README, else English.
pub fn language<'a>(scan: &Scan<'a>, prompt: Option<&str>) -> &'a str {
    /// Enough to be sure, and early enough to come before any translation further down.
    const SAMPLE: usize = 2000;
    let messages = &scan.rules.data.messages;
    let from_readme = || {
        let paragraphs = scan.facts.of(PROSE).iter();
        let nearest = paragraphs.clone().min_by_key(|fact| (fact.get("rank").map(str::to_owned), fact.file))?.file;
        let text = paragraphs
            .filter(|fact| fact.file == nearest)
            .map(|fact| fact.value.as_str())
            .collect::<Vec<_>>()
            .join(" ");
        messages.identify(&text[..text.floor_char_boundary(SAMPLE)])
    };
    prompt.and_then(|prompt| messages.identify(prompt)).or_else(from_readme).unwrap_or(DEFAULT_LANGUAGE)
}

impl Project {
    pub(crate) fn of(target: &Target<'_>, options: &Options) -> Result<Project> {
        let use_cases = use_cases::chosen(options.use_cases.as_ref(), target.rules())?;
        let mut demand = demand_for(FieldReport::Project, target.rules());
        demand.kinds = vec![APPLICATION, PROSE, kind::DEPENDS];
        demand.expressions = use_cases.iter().flat_map(|use_case| &use_case.heuristics).copied().collect();
        let scan = &target.scan(demand)?;
        let found = &Findings::new(scan);
        let language = language(scan, options.prompt.as_deref());
        let outcomes =
            use_cases.iter().map(|use_case| (use_case.name.to_owned(), use_case.evaluate(scan, found, language)));
        Ok(Subject::new(scan, found).report(outcomes.collect(), language, options))
    }
}

/// The unit that the report describes.
struct Subject<'f, 'a> {
    scan: &'a Scan<'a>,
    found: &'f Findings<'a>,
    unit: UnitId,
    /// The stack of each other unit that names a framework.
    rivals: Vec<&'f Claim<'a>>,
}

impl<'f, 'a> Subject<'f, 'a> {
    fn new(scan: &'a Scan<'a>, found: &'f Findings<'a>) -> Self {
        let by_unit: FxHashMap<UnitId, &Claim<'_>> = found.of_field(STACK).map(|stack| (stack.unit, stack)).collect();
        let ranked = found.concluded(APPLICATION).iter().map(|fact| scan.repo[fact.file].unit);
        let stacks: Vec<&Claim<'_>> = ranked.filter_map(|unit| by_unit.get(&unit).copied()).collect();
        let unit = stacks.first().map_or(ROOT_UNIT, |stack| stack.unit);
        Subject { scan, found, unit, rivals: stacks.into_iter().skip(1).filter(|_| unit != ROOT_UNIT).collect() }
    }

    fn claim_in(&self, unit: UnitId, field: &'f str) -> Option<&'f Claim<'a>> {
        self.found.of_field(field).find(|claim| claim.unit == unit)
    }

    /// With no framework to single a unit out, what any unit shows is the project's.
    fn chosen(&self, field: &'f str) -> Option<&'f Claim<'a>> {
        let is_open = self.claim_in(self.unit, STACK).is_none();
        self.claim_in(self.unit, field).or_else(|| self.found.of_field(field).find(|_| is_open))
    }

    fn value(&self, field: &'f str) -> String {
        let default = || self.scan.rules.choices.values().find(|choice| choice.field == field)?.default.clone();
        self.chosen(field).map(|claim| claim.value.clone()).or_else(default).unwrap_or_else(|| "unknown".into())
    }

    /// Where no fixed value holds: what the manifests list of the inventory field that the choice names.
    fn outside(&self, field: &'f str) -> Vec<Claim<'a>> {
        const MAX_NAMED: usize = 3;
        let choice =
            self.scan.rules.choices.values().find(|choice| choice.field == field && self.chosen(field).is_none());
        let Some((choice, known)) = choice.and_then(|choice| Some((choice, choice.otherwise.as_deref()?))) else {
            return Vec::new();
        };
        let related = self.scan.related(self.unit);
        let is_open = self.claim_in(self.unit, STACK).is_none();
        let is_there = |claim: &Claim<'_>| {
            let is_needed = |hit: &Hit<'_>| hit.fact.get("scope") != Some("dev") && !self.scan.is_test(hit.fact.file);
            claim.field == known
                && (is_open || related.contains(&claim.unit))
                && claim.hits.iter().any(is_needed)
                && choice.options.iter().all(|option| option.value.literal() != Some(&claim.value))
        };
        let mut by_value: IndexMap<String, (usize, Claim<'a>)> = IndexMap::new();
        for claim in Findings::at_a_glance(self.scan, known).claims.into_iter().filter(is_there) {
            let hits = claim.hits.len();
            by_value.entry(claim.value.clone()).or_insert((0, claim)).0 += hits;
        }
        by_value.sort_by_cached_key(|_, (hits, _)| std::cmp::Reverse(*hits));
        by_value.into_values().map(|(_, claim)| claim).take(MAX_NAMED).collect()
    }

    /// The root speaks for the whole repository; another unit for itself and what it builds on.
    fn values(&self, field: &str) -> Vec<String> {
        let related = self.scan.related(self.unit);
        let claims = self.found.of_field(field).filter(|claim| self.unit == ROOT_UNIT || related.contains(&claim.unit));
        claims.map(|claim| claim.value.clone()).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    fn evidence(&self, claim: Option<&Claim<'_>>) -> Vec<Evidence> {
        claim.map(|claim| Evidence::of_claim(claim, self.scan)).unwrap_or_default()
    }

    /// The claim that decides the product type, with its confidence.
    fn product(&self) -> Option<(&'f Claim<'a>, f64)> {
        let weights = &self.scan.rules.data.confidence.product_type;
        match (self.claim_in(ROOT_UNIT, TYPE_BY_CODE), self.claim_in(ROOT_UNIT, TYPE_BY_PROSE)) {
            (Some(code), Some(prose)) if code.value == prose.value => Some((code, weights.both)),
            (Some(code), None) => Some((code, weights.code)),
            (code, prose) => code.or(prose).map(|claim| (claim, weights.prose)),
        }
    }

    fn report(&self, use_cases: IndexMap<String, Outcome>, language: &str, options: &Options) -> Project {
        let (description, product) = (self.claim_in(ROOT_UNIT, DESCRIPTION), self.product());
        let is_absent = |field| self.found.of_field(field).next().is_none();
        let greenfield = [ROUTE_FILES, SCHEMA_FILES, README].into_iter().all(is_absent);
        let outside = [("stack", STACK), ("orm", ORM)].map(|(key, field)| (key, self.outside(field)));
        let outside: IndexMap<_, _> = outside.into_iter().filter(|(_, claims)| !claims.is_empty()).collect();
        let decided =
            [("stack", STACK), ("orm", ORM), ("deploy_target", DEPLOY_TARGET), ("package_manager", PACKAGE_MANAGER)];
        let mut evidence: IndexMap<_, _> =
            decided.into_iter().map(|(key, field)| (key, self.evidence(self.chosen(field)))).collect();
        evidence.extend(outside.iter().map(|(key, claims)| (*key, self.evidence(claims.first()))));
        evidence.insert(
            "existing_webhook_paths",
            self.found.of_field(WEBHOOKS).flat_map(|hook| self.evidence(Some(hook))).collect(),
        );
        evidence.insert("product_type_guess", self.evidence(product.map(|(claim, _)| claim)));
        evidence.insert("product_description", self.evidence(description));
        let outside = outside.iter().map(|(key, claims)| (*key, claims.iter().map(title).collect())).collect();
        let mut details = Details {
            unit: self.scan.repo.units[self.unit].path.clone(),
            summary: if greenfield {
                self.scan.rules.data.messages.say(language, "greenfield", &[])
            } else {
                self.summary(&outside, language)
            },
            product_type_confidence: product.map_or(0.0, |(_, confidence)| confidence),
            outside,
            evidence,
            questions: self.questions(&use_cases, language),
            use_cases,
            warnings: self.found.warnings.clone(),
        };
        let of_use_cases = details.use_cases.values_mut().flat_map(|outcome| &mut outcome.matched);
        let of_questions = details.questions.iter_mut().flat_map(|question| &mut question.evidence);
        fetch_excerpts(details.evidence.values_mut().flatten().chain(of_use_cases).chain(of_questions), self.scan);
        let verdict = |outcome: &Outcome| Verdict { confidence: outcome.confidence, status: outcome.status };
        Project {
            stack: self.value(STACK),
            framework_version: self.chosen(STACK).and_then(|stack| stack.version_text().map(String::from)),
            language: language.into(),
            deploy_target: self.value(DEPLOY_TARGET),
            orm: self.value(ORM),
            package_manager: self.value(PACKAGE_MANAGER),
            route_files: self.values(ROUTE_FILES),
            schema_files: self.values(SCHEMA_FILES),
            existing_webhook_paths: self.values(WEBHOOKS),
            use_cases: details.use_cases.iter().map(|(name, outcome)| (name.clone(), verdict(outcome))).collect(),
            product_type_guess: product.map_or("unknown".into(), |(claim, _)| claim.value.clone()),
            product_description: description.map(|claim| claim.value.clone()),
            greenfield,
            details,
            with_details: options.details,
        }
    }
}

/// The display name with the version.
fn title(claim: &Claim<'_>) -> String {
    let name = claim.name.unwrap_or(&claim.value);
    claim.version_text().map_or(name.to_owned(), |version| format!("{name} {version}"))
}
