//! From connections to edges.

use std::cmp::Reverse;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::owners::Directory;
use super::settings::Settings;
use super::{Node, NodeId, NodeKind};
use crate::data::confidence::Level;
use crate::fact::Fact;
use crate::formats::address::{self, Address};
use crate::scan::Scan;

const OTHER: &str = "other";

pub struct Edge<'f> {
    pub from: NodeId,
    pub to: NodeId,
    pub via: &'f str,
    pub level: Level,
    /// The strongest first.
    pub connections: Vec<&'f Fact>,
    /// Those that filled the first connection's placeholders.
    pub settings: Vec<&'f Fact>,
    /// Other nodes fit as well.
    pub is_ambiguous: bool,
    is_via_stated: bool,
}

impl Edge<'_> {
    /// The service can run with something else in its place.
    pub fn is_optional(&self) -> bool {
        self.connections.iter().any(|fact| fact.flag("optional"))
    }
}

/// The nodes that only a connection's technology shows, and the edges.
pub fn connect<'f>(
    nodes: &[Node<'f>],
    connections: &'f [Fact],
    settings: &'f [Fact],
    scan: &'f Scan<'f>,
) -> (Vec<Node<'f>>, Vec<Edge<'f>>) {
    let directory = Directory::new(nodes, scan);
    let settings = Settings::new(settings, &directory, scan);
    let (made, embedded, reached, edges) = Default::default();
    let mut wiring = Wiring { nodes, directory, made, embedded, reached, edges };
    let mut connections: Vec<&Fact> = connections.iter().collect();
    connections
        .sort_by_key(|fact| (fact.get("claim").is_some(), scan.repo.path(fact.file), fact.position, &fact.value));
    let mut unplaced = Vec::new();
    for fact in connections {
        let (owners, is_in_library) = wiring.directory.owners(fact);
        for from in owners {
            let attempt = Attempt { fact, from, is_in_library };
            let mut is_placed = false;
            for filled in settings.fill(fact, from) {
                let addresses = address::parse(&filled.text);
                for address in addresses.iter().filter(|address| !address.is_bare || fact.flag("host")) {
                    is_placed |= wiring.by_address(attempt, address, &filled.settings);
                }
            }
            unplaced.extend((!is_placed).then_some(attempt));
        }
    }
    // Those that may make a node go first, so that the others can find it.
    unplaced.sort_by_key(|attempt| attempt.fact.get("kind").is_none());
    unplaced.into_iter().for_each(|attempt| wiring.by_technology(attempt));
    (wiring.made, combine(wiring.edges))
}

/// One connection of one node.
#[derive(Clone, Copy)]
struct Attempt<'f> {
    fact: &'f Fact,
    from: NodeId,
    is_in_library: bool,
}

struct Wiring<'n, 'f> {
    nodes: &'n [Node<'f>],
    directory: Directory<'n, 'f>,
    /// Their ids follow those of `nodes`.
    made: Vec<Node<'f>>,
    /// By the folder of the code that they run in, and technology.
    embedded: FxHashMap<(Option<&'f str>, &'f str), NodeId>,
    /// Where a node's addresses lead, by technology.
    reached: FxHashMap<(NodeId, &'f str), Vec<NodeId>>,
    edges: Vec<Edge<'f>>,
}

impl<'f> Wiring<'_, 'f> {
    fn node(&self, id: NodeId) -> &Node<'f> {
        self.nodes.get(id).unwrap_or_else(|| &self.made[id - self.nodes.len()])
    }

    /// Whether the address names any node, its own included.
    fn by_address(&mut self, attempt: Attempt<'f>, address: &Address<'_>, settings: &[&'f Fact]) -> bool {
        let (targets, level) = match address.port {
            _ if !address.is_local() => (self.by_name(attempt, address.name(), settings), Level::High),
            Some(port) => (self.by_port(attempt, port), Level::Medium),
            None => return false,
        };
        // One program may run as several nodes, each with the same port.
        let own = self.nodes[attempt.from].code;
        let is_itself =
            |to: &NodeId| *to == attempt.from || address.is_local() && own.is_some() && self.nodes[*to].code == own;
        if targets.iter().any(is_itself) {
            return true;
        }
        for &to in &targets {
            let edge =
                Edge { settings: settings.to_vec(), ..self.edge(attempt, to, level, targets.len(), address.scheme) };
            for &technology in self.nodes[to].technologies.iter().filter(|_| edge.level > Level::Low) {
                self.reached.entry((attempt.from, technology)).or_default().push(to);
            }
            self.edges.push(edge);
        }
        targets.len() == 1
    }

    fn serves(&self, id: NodeId, fact: &Fact) -> bool {
        fact.get("technology").is_some_and(|technology| self.nodes[id].technologies.contains(technology))
    }

    fn by_name(&self, attempt: Attempt<'f>, name: &str, settings: &[&'f Fact]) -> Vec<NodeId> {
        let named = self.directory.named(name);
        let fitting: Vec<NodeId> = named.iter().copied().filter(|id| self.serves(*id, attempt.fact)).collect();
        let candidates = if fitting.is_empty() { named } else { &fitting };
        self.directory.best_named(self.directory.nearest(candidates, settings.first().unwrap_or(&attempt.fact)), name)
    }

    fn by_port(&self, attempt: Attempt<'f>, port: u16) -> Vec<NodeId> {
        let fits = |id: &NodeId| match attempt.fact.get("technology") {
            Some(_) => self.serves(*id, attempt.fact) || self.nodes[*id].technologies.is_empty(),
            None => true,
        };
        let among =
            |ids: &[NodeId]| Some(ids.iter().copied().filter(fits).collect::<Vec<_>>()).filter(|ids| !ids.is_empty());
        let published = among(self.directory.published.get(&port));
        published.or_else(|| among(self.directory.listening.get(&port))).unwrap_or_default()
    }

    fn by_technology(&mut self, attempt: Attempt<'f>) {
        let Attempt { fact, from, .. } = attempt;
        let Some(technology) = fact.get("technology").filter(|_| !self.serves(from, fact)) else { return };
        let kind = fact.get("kind").and_then(NodeKind::named).filter(|_| fact.get("doubt").is_none());
        let (mut targets, rivals) = match self.reached.get(&(from, technology)) {
            // It is more evidence for the edge that is there.
            Some(reached) if reached.iter().all(|to| *to == reached[0]) => (vec![reached[0]], 1),
            Some(_) => return,
            None if fact.flag("embedded") => {
                (Vec::from_iter(self.embedded.get(&(self.nodes[from].code, technology)).copied()), 1)
            }
            None => {
                let all = self.directory.technologies.get(&technology);
                let near = self.directory.beside(&self.directory.nearest(all, fact), from);
                let count = near.len();
                (near, count)
            }
        };
        if let Some(kind) = kind.filter(|_| targets.is_empty()) {
            let (id, is_embedded) = (self.nodes.len() + self.made.len(), fact.flag("embedded"));
            let technologies = [technology].into();
            self.made.push(Node {
                name: technology,
                technologies,
                is_embedded,
                stated_kind: Some(kind),
                ..Node::default()
            });
            if is_embedded {
                self.embedded.insert((self.nodes[from].code, technology), id);
            } else {
                self.directory.technologies.add(technology, id);
            }
            targets.push(id);
        }
        /// With more that fit, naming them all would tell nobody anything.
        const MAX_RIVALS: usize = 8;
        for to in targets.into_iter().take(MAX_RIVALS) {
            self.edges.push(self.edge(attempt, to, Level::Medium, rivals, None));
        }
    }

    fn edge(&self, attempt: Attempt<'f>, to: NodeId, level: Level, rivals: usize, scheme: Option<&str>) -> Edge<'f> {
        let Attempt { fact, from, is_in_library } = attempt;
        let level = match level {
            _ if rivals > 1 || fact.get("doubt").is_some() => Level::Low,
            _ if is_in_library => Level::Medium,
            _ => level,
        };
        let via = fact.get("via").unwrap_or(match self.node(to).kind() {
            NodeKind::Store => "database",
            _ if scheme.is_some_and(|scheme| scheme.starts_with("http") || scheme.starts_with("ws")) => "http",
            _ => OTHER,
        });
        let (connections, is_ambiguous, is_via_stated) = (vec![fact], rivals > 1, fact.get("via").is_some());
        Edge { from, to, via, level, connections, settings: Vec::new(), is_ambiguous, is_via_stated }
    }
}

/// One edge for each pair of nodes and each stated protocol. A doubt falls away beside a sure edge.
fn combine(mut edges: Vec<Edge<'_>>) -> Vec<Edge<'_>> {
    edges.sort_by_key(|edge| (Reverse(edge.level), edge.via == OTHER));
    let sure: FxHashSet<_> =
        edges.iter().filter(|edge| edge.level > Level::Low).map(|edge| (edge.from, edge.to)).collect();
    edges.retain(|edge| edge.level > Level::Low || !sure.contains(&(edge.from, edge.to)));
    let mut vias = FxHashMap::default();
    let stated = edges.iter().filter(|edge| edge.is_via_stated && edge.via != OTHER);
    for edge in stated.chain(&edges) {
        vias.entry((edge.from, edge.to)).or_insert(edge.via);
    }
    let mut combined: IndexMap<_, Edge<'_>> = IndexMap::new();
    for edge in edges {
        let via = if edge.is_via_stated && edge.via != OTHER { edge.via } else { vias[&(edge.from, edge.to)] };
        match combined.get_mut(&(edge.from, edge.to, via)) {
            Some(known) => known.connections.extend(edge.connections),
            None => drop(combined.insert((edge.from, edge.to, via), Edge { via, ..edge })),
        }
    }
    combined.into_values().collect()
}
