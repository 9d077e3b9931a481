//! The map: what talks to what.

mod render;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::evidence::fetch_excerpts;
use super::{Evidence, Question, Selection, whole_stack};
use crate::claims::Findings;
use crate::data::confidence::Level;
use crate::error::Result;
use crate::fact::{Fact, Warning};
use crate::map::{self, Doubt, NodeKind, System};
use crate::pack::RuleSet;
use crate::scan::plan::Demand;
use crate::scan::{Scan, Target};
use crate::text::{listed, paths};

const MAX_EVIDENCE: usize = 3;

/// The services, stores, queues and outside services of a repository, and their connections.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Map {
    /// By kind and name.
    pub nodes: Vec<Node>,
    /// Low ones are among them.
    pub edges: Vec<Edge>,
    /// One for each doubt.
    pub questions: Vec<Question>,
    #[serde(skip)]
    warnings: Vec<Warning>,
}

/// One thing that runs, however many files name it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Node {
    /// What edges call it.
    pub id: String,
    /// Its name where it is deployed, else in its code.
    pub name: String,
    /// Its other names.
    pub aliases: Vec<String>,
    /// What sort of thing it is.
    pub kind: NodeKind,
    /// The unit that holds its code.
    pub unit: Option<String>,
    /// Such as `postgres` or `nginx`.
    pub technology: Option<String>,
    /// Where it is seen.
    pub evidence: Vec<Evidence>,
}

/// A connection at run time.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Edge {
    /// The node that opens it.
    pub from: String,
    /// The node that it leads to.
    pub to: String,
    /// `http`, `grpc`, `database`, `publish`, `subscribe`, `config`, `discovery`, `telemetry` or `other`.
    pub via: String,
    /// `low` where there is a doubt.
    pub level: Level,
    /// The variable or property that holds the address.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variable: Option<String>,
    /// It is one option of several.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub optional: bool,
    /// The strongest first.
    pub evidence: Vec<Evidence>,
}

impl Map {
    pub(crate) fn demand<'p>(rules: &RuleSet<'p>) -> Demand<'p> {
        Demand { kinds: map::KINDS.into(), ..whole_stack(rules) }
    }

    pub(crate) fn of(target: &Target<'_>, selection: &Selection) -> Result<Map> {
        let scan = &target.scan(Map::demand(target.rules()))?;
        let found = &Findings::new(scan);
        Map::new(&System::new(scan, found), scan, found, selection)
    }

    /// With units selected, their nodes and those that they are connected to.
    pub(crate) fn new(
        system: &System<'_>,
        scan: &Scan<'_>,
        found: &Findings<'_>,
        selection: &Selection,
    ) -> Result<Map> {
        let selected = selection.units(scan)?;
        let is_selected =
            |id: usize| selection.units.is_empty() || system.nodes[id].unit.is_some_and(|unit| selected[unit]);
        let links: Vec<_> = system.edges.iter().filter(|edge| is_selected(edge.from) || is_selected(edge.to)).collect();
        let ends: IndexSet<usize> = links.iter().flat_map(|edge| [edge.from, edge.to]).collect();
        let describer = Describer { scan, found, ids: ids(system) };
        let mut edges: Vec<Edge> = links.iter().map(|edge| describer.edge(edge)).collect();
        let shown = system.nodes.iter().enumerate().filter(|(id, _)| is_selected(*id) || ends.contains(id));
        let mut nodes: Vec<Node> = shown.map(|(id, node)| describer.node(id, node)).collect();
        let of_nodes = nodes.iter_mut().flat_map(|node| &mut node.evidence);
        fetch_excerpts(of_nodes.chain(edges.iter_mut().flat_map(|edge| &mut edge.evidence)), scan);
        // Such a node is known only from the connections to it.
        let first_edges: FxHashMap<&str, &Edge> = edges.iter().rev().map(|edge| (edge.to.as_str(), edge)).collect();
        for node in nodes.iter_mut().filter(|node| node.evidence.is_empty()) {
            node.evidence.extend(first_edges.get(node.id.as_str()).and_then(|edge| edge.evidence.first()).cloned());
        }
        Ok(Map { questions: ask(&links, &edges, system, scan), nodes, edges, warnings: found.warnings.clone() })
    }

    /// The asserted edges that leave each node, by its id.
    pub(crate) fn outgoing(&self) -> FxHashMap<&str, Vec<&Edge>> {
        let mut outgoing: FxHashMap<&str, Vec<&Edge>> = FxHashMap::default();
        for edge in self.edges.iter().filter(|edge| edge.level > Level::Low) {
            outgoing.entry(&edge.from).or_default().push(edge);
        }
        outgoing
    }
}

impl Edge {
    /// Nearly every service has such an edge, so pictures and briefs play them down.
    pub(crate) fn is_plumbing(&self) -> bool {
        ["config", "discovery", "telemetry"].contains(&self.via.as_str())
    }
}

impl Node {
    /// Its technology and its unit, where they say more than its name.
    pub(crate) fn about(&self) -> Vec<&str> {
        let parts = self.technology.iter().chain(&self.unit).map(String::as_str);
        parts.filter(|part| *part != self.id && *part != paths::ROOT).collect()
    }
}

/// A node's name, numbered where several have it.
fn ids(system: &System<'_>) -> Vec<String> {
    let mut taken = IndexSet::new();
    let mut numbers: FxHashMap<&str, usize> = FxHashMap::default();
    for node in &system.nodes {
        let (mut id, number) = (node.name.to_owned(), numbers.entry(node.name).or_insert(1));
        while !taken.insert(id) {
            *number += 1;
            id = format!("{}-{number}", node.name);
        }
    }
    taken.into_iter().collect()
}

struct Describer<'d, 'a> {
    scan: &'d Scan<'a>,
    found: &'d Findings<'a>,
    ids: Vec<String>,
}

impl Describer<'_, '_> {
    fn node(&self, id: usize, node: &map::Node<'_>) -> Node {
        let aliases: IndexSet<&str> =
            node.names().chain(node.words("aliases")).filter(|name| *name != node.name).collect();
        let sighting = |fact: &&Fact| Evidence::of_concluded("service", fact, self.found, self.scan);
        Node {
            id: self.ids[id].clone(),
            name: node.name.into(),
            aliases: aliases.into_iter().map(String::from).collect(),
            kind: node.kind(),
            unit: node.unit.map(|unit| self.scan.repo.units[unit].path.clone()),
            technology: node.technologies.first().map(|technology| (*technology).into()),
            evidence: distinct(node.sightings.iter().map(sighting)),
        }
    }

    fn edge(&self, edge: &map::Edge<'_>) -> Edge {
        let connection = |fact: &&Fact| {
            let evidence = Evidence::of_concluded("connection", fact, self.found, self.scan);
            match fact.get("variable") {
                Some(name) => evidence.naming("variable", name),
                None => evidence,
            }
        };
        let settings = edge.settings.iter().map(|fact| Evidence::of_fact("variable", fact, self.scan));
        let (first, others) = edge.connections.split_at(1);
        let variable = first[0].get("variable").or(edge.settings.first().map(|setting| setting.value.as_str()));
        Edge {
            from: self.ids[edge.from].clone(),
            to: self.ids[edge.to].clone(),
            via: edge.via.into(),
            level: edge.level,
            variable: variable.map(String::from),
            optional: edge.is_optional(),
            evidence: distinct(first.iter().map(connection).chain(settings).chain(others.iter().map(connection))),
        }
    }
}

fn distinct(evidence: impl Iterator<Item = Evidence>) -> Vec<Evidence> {
    let mut places = IndexSet::new();
    evidence.filter(|one| places.insert(one.place())).take(MAX_EVIDENCE).collect()
}

/// One question for each node and reason.
fn ask(links: &[&map::Edge<'_>], edges: &[Edge], system: &System<'_>, scan: &Scan<'_>) -> Vec<Question> {
    let mut doubts: IndexMap<(usize, Doubt<'_>), Vec<&Edge>> = IndexMap::new();
    for (link, edge) in links.iter().zip(edges) {
        link.doubt.into_iter().for_each(|doubt| doubts.entry((link.from, doubt)).or_default().push(edge));
    }
    let question = |((from, doubt), edges): ((usize, Doubt<'_>), Vec<&Edge>)| {
        let targets = Vec::from_iter(edges.iter().map(|edge| edge.to.as_str()).collect::<IndexSet<_>>());
        let is_choice = targets.len() > 1;
        let (name, targets) = (&edges[0].from, listed(&targets, "or"));
        let text = match doubt {
            Doubt::Stated(doubt) => format!("Does {name} connect to {targets}? {doubt}"),
            Doubt::Unaddressed => format!(
                "Does {name} connect to {targets}? Its library can, but only other services are given an address."
            ),
            Doubt::Ambiguous if !is_choice => {
                format!("Does {name} connect to {targets}? Its address fits other nodes too.")
            }
            Doubt::Ambiguous => {
                format!("Which does {name} connect to: {targets}? Its address does not tell them apart.")
            }
        };
        let unit = system.nodes[from].unit.map_or(paths::ROOT, |unit| &scan.repo.units[unit].path);
        Question::new(unit, "map.edges", text, distinct(edges.iter().flat_map(|edge| edge.evidence.first()).cloned()))
    };
    doubts.into_iter().map(question).collect()
}
