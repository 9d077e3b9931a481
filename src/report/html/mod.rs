//! One page about a repository, which needs no other file and no network.

mod picture;

use minijinja::Environment;
use minijinja::value::Serde;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::Value;

use super::facts::{FactList, ShownFact};
use super::inventory::{Claim, Headline};
use super::map::{Edge, Node};
use super::output::plain;
use super::overview::Overview;
use super::run::RunUnit;
use super::{Document, Evidence, Options, Question, to_json};
use crate::claims::Findings;
use crate::error::{Error, Result};
use crate::fact::Warning;
use crate::scan::Target;
use picture::Picture;

const ROUTE: &str = "route";

/// Up to this many units start unfolded.
const OPEN_UNITS: usize = 3;

#[derive(Serialize)]
struct Sheet<'o> {
    title: &'o str,
    headline: Option<&'o Headline>,
    commit: Option<&'o str>,
    files: usize,
    picture: Picture<'o>,
    nodes: Vec<NodeCard<'o>>,
    units: Vec<UnitCard<'o>>,
    are_units_open: bool,
    stores: Vec<StoreCard<'o>>,
    routes: &'o [ShownFact],
    questions: Vec<&'o Question>,
    warnings: &'o [Warning],
}

#[derive(Serialize)]
struct NodeCard<'o> {
    node: &'o Node,
    outgoing: Vec<Peer<'o>>,
    incoming: Vec<Peer<'o>>,
}

/// The other end of an edge, by its place among the nodes.
#[derive(Serialize)]
struct Peer<'o> {
    number: usize,
    name: &'o str,
    edge: &'o Edge,
}

#[derive(Serialize)]
struct UnitCard<'o> {
    path: &'o str,
    kind: Option<&'o str>,
    summary: Vec<String>,
    fields: Vec<FieldRow<'o>>,
    run: Option<&'o RunUnit>,
}

#[derive(Serialize)]
struct FieldRow<'o> {
    title: &'o str,
    claims: Vec<Chip<'o>>,
}

#[derive(Serialize)]
struct Chip<'o> {
    label: String,
    claim: &'o Claim,
}

#[derive(Serialize)]
struct StoreCard<'o> {
    name: String,
    unit: &'o str,
    confidence: &'o str,
    source: Option<String>,
    notes: Vec<String>,
    evidence: &'o [Evidence],
}

pub fn page(target: &Target<'_>, options: &Options) -> Result<Document> {
    let mut demand = Overview::demand(options, target.rules())?;
    demand.kinds.push(ROUTE);
    let scan = &target.scan(demand)?;
    let found = &Findings::new(scan);
    let overview = Overview::new(scan, found, options)?;
    let routes = FactList::new(scan, found, &[ROUTE], &options.selection.units(scan)?).facts;
    let Overview { inventory, databases, map, .. } = &overview;
    let stores = databases.stacks.iter().map(|stack| StoreCard {
        name: databases.name_of(stack),
        unit: &stack.unit,
        confidence: stack.confidence,
        source: databases.source_of(stack),
        notes: databases.notes_on(stack),
        evidence: &stack.evidence,
    });
    let units = unit_cards(&overview);
    let sheet = Sheet {
        title: target.title(scan),
        headline: inventory.headline(),
        commit: target.commit(),
        files: inventory.stats.files_seen,
        picture: Picture::new(map),
        nodes: node_cards(&overview),
        are_units_open: units.len() <= OPEN_UNITS,
        units,
        stores: stores.collect(),
        routes: &routes,
        questions: overview.questions().collect(),
        warnings: &inventory.warnings,
    };
    let mut data = to_json(&sheet);
    show_controls(&mut data);
    let text = render(&data).map_err(|error| Error::new(format!("cannot write the page: {error}")))?;
    Ok(Document { text, warnings: inventory.warnings.clone() })
}

/// The template's name turns escaping on.
fn render(data: &Value) -> Result<String, minijinja::Error> {
    let mut environment = Environment::new();
    environment.add_global("style", minijinja::Value::from_safe_string(include_str!("page.css").into()));
    environment.add_global("script", minijinja::Value::from_safe_string(include_str!("page.js").into()));
    Ok(environment.render_named_str("page.html", include_str!("page.html"), Serde(data))? + "\n")
}

/// Escaping leaves the characters that reorder text as they are.
fn show_controls(value: &mut Value) {
    match value {
        Value::String(text) => *text = plain(text),
        Value::Array(items) => items.iter_mut().for_each(show_controls),
        Value::Object(map) => map.values_mut().for_each(show_controls),
        _ => {}
    }
}

fn node_cards(Overview { map, .. }: &Overview) -> Vec<NodeCard<'_>> {
    let numbers: FxHashMap<&str, usize> = map.nodes.iter().map(|node| node.id.as_str()).zip(0..).collect();
    let mut cards: Vec<NodeCard<'_>> =
        map.nodes.iter().map(|node| NodeCard { node, outgoing: Vec::new(), incoming: Vec::new() }).collect();
    for edge in &map.edges {
        let (from, to) = (numbers[edge.from.as_str()], numbers[edge.to.as_str()]);
        cards[from].outgoing.push(Peer { number: to, name: &edge.to, edge });
        cards[to].incoming.push(Peer { number: from, name: &edge.from, edge });
    }
    cards
}

fn unit_cards(Overview { inventory, run, .. }: &Overview) -> Vec<UnitCard<'_>> {
    let runs: FxHashMap<&str, &RunUnit> = run.units.iter().map(|unit| (unit.path.as_str(), unit)).collect();
    let cards = inventory.by_unit().into_iter().map(|(unit, claims)| {
        let fields = claims.chunk_by(|a, b| a.field == b.field).map(|field| FieldRow {
            title: inventory.title(&field[0].field),
            claims: field.iter().map(|claim| Chip { label: claim.sentence(), claim }).collect(),
        });
        UnitCard {
            path: &unit.path,
            kind: unit.kind.as_deref(),
            summary: inventory.summary(&claims),
            fields: fields.collect(),
            run: runs.get(unit.path.as_str()).copied(),
        }
    });
    cards.filter(|card| !card.fields.is_empty() || card.run.is_some()).collect()
}
