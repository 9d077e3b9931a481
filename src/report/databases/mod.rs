//! The databases report: every store, its source of truth and drift. It never guesses an engine.

mod render;

use indexmap::IndexSet;
use serde::Serialize;

use super::evidence::fetch_excerpts;
use super::project::{PROSE, language};
use super::{Evidence, Options, Question, Stats, demand_for};
use crate::claims::Findings;
use crate::claims::stores::{self, Drift, Store};
use crate::data::messages::DEFAULT_LANGUAGE;
use crate::error::Result;
use crate::fact::{Warning, kind};
use crate::pack::RuleSet;
use crate::pack::format::FieldReport;
use crate::scan::Scan;
use crate::scan::Target;
use crate::scan::plan::Demand;

/// The two authorities that no `schema` fact has.
const LIVE: &str = "live";
const SIGNAL: &str = "signal";

/// Every store of a repository.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Databases {
    /// One for each store.
    pub stacks: Vec<Stack>,
    /// About drift and unknown engines.
    pub questions: Vec<Question>,
    /// Files that the walk listed.
    pub files_scanned: usize,
    /// Which sorts of source outrank which.
    pub precedence: String,
    /// What to try where no store was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    #[serde(skip)]
    wording: render::Wording,
    #[serde(skip)]
    warnings: Vec<Warning>,
}

/// One store. What nothing shows is `None`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Stack {
    /// Such as `relational`.
    pub paradigm: Option<String>,
    /// Such as `postgres`.
    pub engine: Option<String>,
    /// The engine's.
    pub version: Option<String>,
    /// Such as `prisma`.
    pub orm: Option<String>,
    /// The host, such as `neon`.
    pub platform: Option<String>,
    /// The file that defines its schema, or the entry to those that do.
    pub source_of_truth: Option<String>,
    /// All of a source that is spread over files. Empty for a live database, and where there is no schema.
    pub source_of_truth_files: Vec<String>,
    /// The product ships it as one option of several.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub optional: bool,
    /// `established` or `directional`.
    pub confidence: &'static str,
    /// What would make a directional stack established.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub established_by: Option<String>,
    /// Those that show it.
    pub files: Vec<String>,
    /// The unit's path.
    pub unit: String,
    /// The tables of the live database.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tables: Option<Vec<String>>,
    /// What shows it.
    pub evidence: Vec<Evidence>,
    /// Where its sources disagree.
    pub drift: Vec<Drift>,
    routing: Routing,
    /// Without one, the source of truth is only where the store was seen.
    #[serde(skip)]
    has_schema: bool,
    #[serde(skip)]
    has_entry: bool,
    /// What the files of the source of truth are: `models`, `migrations` or just `files`.
    #[serde(skip)]
    form: String,
}

#[derive(Clone, Debug, Serialize)]
struct Routing {
    profile: Option<String>,
    advisory: Vec<String>,
    modules: Vec<String>,
    can_cap: bool,
}

impl Databases {
    pub(crate) fn demand<'p>(rules: &RuleSet<'p>) -> Demand<'p> {
        let mut demand = demand_for(FieldReport::Databases, rules);
        demand.claimers.extend(rules.claimers().filter(|claimer| stores::FIELDS.contains(&claimer.field())));
        Demand { kinds: stores::KINDS.into_iter().chain([PROSE, kind::DEPENDS]).collect(), ..demand }
    }

    pub(crate) fn of(target: &Target<'_>, options: &Options) -> Result<Databases> {
        let scan = &target.scan(Databases::demand(target.rules()))?;
        Databases::new(scan, &Findings::new(scan), options)
    }

    /// A unit keeps the stores of those that it builds on or lies in.
    pub(crate) fn new<'a>(scan: &'a Scan<'a>, found: &Findings<'a>, options: &Options) -> Result<Databases> {
        let mut reached = options.selection.units(scan)?;
        if !options.selection.units.is_empty() {
            let related: Vec<_> =
                (0..reached.len()).filter(|unit| reached[*unit]).flat_map(|unit| scan.related(unit)).collect();
            related.into_iter().for_each(|unit| reached[unit] = true);
        }
        let is_reached =
            |store: &Store<'_, 'a>| reached[store.unit] || store.claims.iter().any(|claim| reached[claim.unit]);
        let (data, language) = (&scan.rules.data.databases, language(scan, options.prompt.as_deref()));
        let builder = StackBuilder { scan, language };
        let stores = stores::find(scan, found, &options.live);
        let mut stacks: Vec<Stack> = stores.into_iter().filter(is_reached).map(|store| builder.stack(store)).collect();
        fetch_excerpts(stacks.iter_mut().flat_map(|stack| &mut stack.evidence), scan);
        let wording = render::Wording::new(&scan.rules.data.messages, language);
        // Engines that share a schema share its drift.
        let mut asked = IndexSet::new();
        let questions =
            stacks.iter().flat_map(|stack| wording.questions(stack)).filter(|one| asked.insert(one.text.clone()));
        Ok(Databases {
            questions: questions.collect(),
            files_scanned: Stats::of(scan).files_seen,
            precedence: data
                .precedence
                .values()
                .map(|authority| authority.means.as_str())
                .collect::<Vec<_>>()
                .join(" > "),
            hint: stacks.is_empty().then(|| wording.say("no_store", &[])),
            stacks,
            wording,
            warnings: [found.warnings.clone(), stores::warnings(scan)].concat(),
        })
    }
}

struct StackBuilder<'a> {
    scan: &'a Scan<'a>,
    language: &'a str,
}

impl<'a> StackBuilder<'a> {
    fn stack(&self, store: Store<'_, 'a>) -> Stack {
        const MAX_CLAIMS_SHOWN: usize = 3;
        let (repo, data) = (&self.scan.repo, &self.scan.rules.data.databases);
        let (best, orm, platform) = (store.schemas.first(), store.orm, store.platform);
        let authority = store.live.map(|_| LIVE).or(best.and_then(|schema| schema.get("authority"))).unwrap_or(SIGNAL);
        let is_established = data.is_established(authority);
        let of_claims = store
            .claims
            .iter()
            .copied()
            .take(MAX_CLAIMS_SHOWN)
            .chain(platform)
            .flat_map(|claim| Evidence::of_claim(claim, self.scan));
        let evidence: Vec<Evidence> = best
            .map(|schema| Evidence::of_fact(kind::SCHEMA, schema, self.scan))
            .into_iter()
            .chain(of_claims)
            .collect();
        let truth = || store.truth.files.iter().map(|file| repo.path(*file));
        let schema_files = truth().take(1).chain(store.schemas.iter().map(|schema| repo.path(schema.file)));
        let hits = store.claims.iter().take(MAX_CLAIMS_SHOWN).flat_map(|claim| &claim.hits).filter(|_| best.is_none());
        let mut signal_files: Vec<&str> = hits.map(|hit| repo.path(hit.fact.file)).collect();
        signal_files.sort_by_cached_key(|path| data.is_test_setup(path));
        let files: IndexSet<&str> = schema_files.chain(signal_files).collect();
        let left_out =
            store.paradigm.and_then(|name| data.paradigms.get(name)).map_or(&[][..], |paradigm| &paradigm.without);
        Stack {
            paradigm: store.paradigm.map(String::from),
            engine: store.engine.map(String::from),
            version: store.live.map(|live| live.version.clone()).or_else(|| {
                store
                    .claims
                    .iter()
                    .filter(|claim| Some(claim.value.as_str()) == store.engine)
                    .find_map(|claim| claim.version_text().map(String::from))
            }),
            orm: orm.map(String::from),
            platform: platform.map(|claim| claim.value.clone()),
            source_of_truth: store.live.map(|live| live.shown.as_str()).or(files.first().copied()).map(String::from),
            source_of_truth_files: truth().filter(|_| store.live.is_none()).map(String::from).collect(),
            optional: store.is_optional(self.scan),
            confidence: if is_established { "established" } else { "directional" },
            established_by: self.artifact(orm, store.paradigm).filter(|_| !is_established),
            files: files.into_iter().map(String::from).collect(),
            unit: repo.units[best.map_or(store.unit, |schema| repo[schema.file].unit)].path.clone(),
            tables: store.live.map(|live| live.tables.clone()),
            has_schema: authority != SIGNAL || best.is_none() && !store.truth.files.is_empty(),
            has_entry: store.truth.has_entry,
            form: store.truth.form.filter(|form| ["models", "migrations"].contains(form)).unwrap_or("files").into(),
            drift: store.drift,
            routing: Routing {
                profile: store.paradigm.map(String::from),
                advisory: data.advisory.clone(),
                modules: data.modules.iter().filter(|module| !left_out.contains(module)).cloned().collect(),
                can_cap: is_established,
            },
            evidence,
        }
    }

    fn artifact(&self, orm: Option<&str>, paradigm: Option<&str>) -> Option<String> {
        let texts = [orm, paradigm, Some("any")]
            .into_iter()
            .find_map(|name| self.scan.rules.data.databases.establish.get(name?))?;
        texts.get(self.language).or(texts.get(DEFAULT_LANGUAGE)).cloned()
    }
}
