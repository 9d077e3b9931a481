//! The databases report: every store, its source of truth and drift. It never guesses an engine.

mod drift;
mod engines;
mod programs;
mod render;
mod stores;

use indexmap::IndexSet;
use serde::Serialize;

use drift::{Drift, Tables};
use engines::Engines;
use stores::{Merger, Store};

use super::evidence::fetch_excerpts;
use super::project::{PROSE, language};
use super::{Evidence, Options, Question, Stats, demand_for};
use crate::data::messages::DEFAULT_LANGUAGE;
use crate::error::Result;
use crate::eval::{Claim, Findings};
use crate::fact::{Warning, kind};
use crate::pack::format::FieldReport;
use crate::scan::Scan;
use crate::scanner::Target;
use crate::text::paths::natural_key;

const ENGINES: &str = "stack.databases";
const ORMS: &str = "stack.orms";
const PLATFORMS: &str = "database.platforms";
/// A file that defines tables or models, and each table that it defines.
const SCHEMA: &str = "schema";
const TABLE: &str = "defined-table";
/// A table that is a part of another.
const PARTITION: &str = "table-partition";
/// A unit that runs by itself.
const PROGRAM: &str = "program";

const ARTIFACT: &str = "artifact";
/// The two authorities that no `schema` fact has.
const LIVE: &str = "live";
const SIGNAL: &str = "signal";

#[derive(Serialize)]
pub struct Databases {
    stacks: Vec<Stack>,
    questions: Vec<Question>,
    files_scanned: usize,
    precedence: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    #[serde(skip)]
    wording: render::Wording,
    #[serde(skip)]
    warnings: Vec<Warning>,
}

#[derive(Serialize)]
struct Stack {
    paradigm: Option<String>,
    engine: Option<String>,
    version: Option<String>,
    orm: Option<String>,
    platform: Option<String>,
    source_of_truth: Option<String>,
    confidence: &'static str,
    /// What would make a directional stack established.
    #[serde(skip_serializing_if = "Option::is_none")]
    established_by: Option<String>,
    files: Vec<String>,
    unit: String,
    /// The tables of the live database.
    #[serde(skip_serializing_if = "Option::is_none")]
    tables: Option<Vec<String>>,
    evidence: Vec<Evidence>,
    drift: Vec<Drift>,
    routing: Routing,
    /// Without one, the source of truth is only where the store was seen.
    #[serde(skip)]
    has_schema: bool,
}

#[derive(Serialize)]
struct Routing {
    profile: Option<String>,
    advisory: Vec<String>,
    modules: Vec<String>,
    can_cap: bool,
}

impl Databases {
    pub fn of(target: &Target<'_>, options: &Options) -> Result<Databases> {
        let mut demand = demand_for(FieldReport::Databases, target.rules);
        demand.claimers.extend(target.rules.claimers().filter(|claimer| [ENGINES, ORMS].contains(&claimer.field())));
        demand.kinds = vec![SCHEMA, TABLE, PARTITION, PROGRAM, PROSE, kind::DEPENDS];
        target.scan(demand, |scan, found| Databases::new(scan, found, options))
    }

    fn new<'a>(scan: &'a Scan<'a>, found: &Findings<'a>, options: &Options) -> Databases {
        let (data, tables) = (&scan.rules.data.databases, Tables::new(scan));
        let language = language(scan, options.prompt.as_deref());
        let engines = Engines::new(scan, found);
        let mut stores = Merger::new(scan, &engines, &tables).stores(&options.live);
        stores.sort_by_key(|store| {
            (
                store.paradigm.and_then(|name| data.paradigms.get_index_of(name)).unwrap_or(usize::MAX),
                store.schemas.is_empty(),
            )
        });
        let hosts = found.of_field(PLATFORMS).filter(|claim| claim.is_asserted()).collect();
        let builder = StackBuilder { scan, hosts, tables: &tables, language };
        let mut stacks: Vec<Stack> = stores.into_iter().map(|store| builder.stack(store, &engines)).collect();
        fetch_excerpts(stacks.iter_mut().flat_map(|stack| &mut stack.evidence), scan);
        let wording = render::Wording::new(&scan.rules.data.messages, language);
        Databases {
            questions: stacks.iter().flat_map(|stack| wording.questions(stack)).collect(),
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
            warnings: found.warnings.clone(),
        }
    }
}

struct StackBuilder<'f, 'a> {
    scan: &'a Scan<'a>,
    /// The asserted platforms.
    hosts: Vec<&'f Claim<'a>>,
    tables: &'f Tables<'a>,
    language: &'a str,
}

impl<'f, 'a> StackBuilder<'f, 'a> {
    fn stack(&self, mut store: Store<'f, 'a>, engines: &Engines<'f, 'a>) -> Stack {
        const MAX_CLAIMS_SHOWN: usize = 3;
        let (repo, data) = (&self.scan.repo, &self.scan.rules.data.databases);
        store.schemas.sort_by_cached_key(|schema| {
            let is_models = schema.get("form") == Some("models");
            let size = if is_models { self.tables.of(&[schema]).len() } else { 0 };
            (
                data.rank(schema.get("authority").unwrap_or("")),
                !schema.flag("primary"),
                !is_models,
                std::cmp::Reverse(size),
                natural_key(repo.path(schema.file)),
            )
        });
        store.claims.sort_by_key(|claim| std::cmp::Reverse(claim.level));
        let (best, orm, platform) = (store.schemas.first(), engines.orm(&store), self.platform(&store));
        let authority = store.live.map(|_| LIVE).or(best.and_then(|schema| schema.get("authority"))).unwrap_or(SIGNAL);
        let is_established = data.is_established(authority);
        let of_claims = store
            .claims
            .iter()
            .copied()
            .take(MAX_CLAIMS_SHOWN)
            .chain(platform)
            .flat_map(|claim| Evidence::of_claim(claim, self.scan));
        let evidence: Vec<Evidence> =
            best.map(|schema| Evidence::of_fact(SCHEMA, schema, self.scan)).into_iter().chain(of_claims).collect();
        let schema_files = store.schemas.iter().map(|schema| repo.path(schema.file));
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
                    .find_map(|claim| claim.version.clone())
            }),
            orm: orm.map(String::from),
            platform: platform.map(|claim| claim.value.clone()),
            source_of_truth: store.live.map(|live| live.shown.as_str()).or(files.first().copied()).map(String::from),
            confidence: if is_established { "established" } else { "directional" },
            established_by: self.artifact(orm, store.paradigm).filter(|_| !is_established),
            files: files.into_iter().map(String::from).collect(),
            unit: repo.units[best.map_or(store.unit, |schema| repo[schema.file].unit)].path.clone(),
            tables: store.live.map(|live| live.tables.clone()),
            has_schema: authority != SIGNAL,
            drift: self.tables.drift(&store),
            routing: Routing {
                profile: store.paradigm.map(String::from),
                advisory: data.advisory.clone(),
                modules: data.modules.iter().filter(|module| !left_out.contains(module)).cloned().collect(),
                can_cap: is_established,
            },
            evidence,
        }
    }

    /// The surest host of the store's engine, among the units that have to do with it.
    fn platform(&self, store: &Store<'f, 'a>) -> Option<&'f Claim<'a>> {
        let units =
            store.claims.iter().map(|claim| claim.unit).chain(self.scan.related(store.unit)).collect::<Vec<_>>();
        let hosts = self.hosts.iter().copied().filter(|claim| units.contains(&claim.unit));
        hosts
            .filter(|claim| claim.attributes.get("engine").map(String::as_str) == store.engine)
            .min_by_key(|claim| std::cmp::Reverse(claim.level))
    }

    fn artifact(&self, orm: Option<&str>, paradigm: Option<&str>) -> Option<String> {
        let texts = [orm, paradigm, Some("any")]
            .into_iter()
            .find_map(|name| self.scan.rules.data.databases.establish.get(name?))?;
        texts.get(self.language).or(texts.get(DEFAULT_LANGUAGE)).cloned()
    }
}
