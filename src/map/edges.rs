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
    /// Why it is `low`, if it is.
    pub doubt: Option<Doubt<'f>>,
    is_via_stated: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Doubt<'f> {
    /// Other nodes fit as well.
    Ambiguous,
    /// Only a library has the client, and it is other services of the deployment that are given an address for it.
    Unaddressed,
    /// A pack's own words.
    Stated(&'f str),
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
    let (made, embedded, reached, addressed, edges) = Default::default();
    let mut wiring = Wiring { nodes, directory, made, embedded, reached, addressed, edges };
    let mut connections: Vec<&Fact> = connections.iter().collect();
    connections
        .sort_by_key(|fact| (fact.get("claim").is_some(), scan.repo.path(fact.file), fact.position, &fact.value));
    let mut unplaced = Vec::new();
    for fact in connections {
        let (owners, is_in_library) = wiring.directory.owners(fact);
        // Two are a server and its worker.
        let is_widely_shared = is_in_library && owners.len() > 2;
        for from in owners {
            let attempt = Attempt { fact, from, is_in_library, is_widely_shared };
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
    is_widely_shared: bool,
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
    /// The technologies that some unit of a group has an address for.
    addressed: FxHashSet<(&'f str, &'f str)>,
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
                let from = Some(&self.nodes[attempt.from]).filter(|from| from.unit.is_some());
                self.addressed.extend(from.iter().flat_map(|from| &from.groups).map(|(group, _)| (*group, technology)));
            }
            self.edges.push(edge);
        }
        targets.len() == 1
    }

    fn serves(&self, id: NodeId, fact: &Fact) -> bool {
        fact.get("technology").is_some_and(|technology| self.nodes[id].technologies.contains(technology))
    }

    fn by_name(&self, attempt: Attempt<'f>, name: &str, settings: &[&'f Fact]) -> Vec<NodeId> {
        let named = preferring(self.directory.named(name), |id| self.serves(id, attempt.fact));
        self.directory.best_named(self.directory.nearest(&named, settings.first().unwrap_or(&attempt.fact)), name)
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
                let all = preferring(all, |id| self.node(id).stands_alone());
                let near = self.directory.nearest(&all, fact);
                let near = preferring(&near, |id| self.node(id).shares_a_group(&self.nodes[from]));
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
        let is_unaddressed = attempt.is_widely_shared
            && !self.reached.contains_key(&(from, technology))
            && self.nodes[from].groups.iter().any(|(group, _)| self.addressed.contains(&(group, technology)));
        for to in targets.into_iter().take(MAX_RIVALS) {
            let edge = self.edge(attempt, to, Level::Medium, rivals, None);
            let doubt = edge.doubt.or(is_unaddressed.then_some(Doubt::Unaddressed));
            self.edges.push(Edge { doubt, level: doubt.map_or(edge.level, |_| Level::Low), ..edge });
        }
    }

    fn edge(&self, attempt: Attempt<'f>, to: NodeId, level: Level, rivals: usize, scheme: Option<&str>) -> Edge<'f> {
        let Attempt { fact, from, is_in_library, .. } = attempt;
        let doubt = if rivals > 1 { Some(Doubt::Ambiguous) } else { fact.get("doubt").map(Doubt::Stated) };
        let level = match level {
            _ if doubt.is_some() => Level::Low,
            _ if is_in_library => Level::Medium,
            _ => level,
        };
        let via = fact.get("via").unwrap_or(match self.node(to).kind() {
            NodeKind::Store => "database",
            _ if scheme.is_some_and(|scheme| scheme.starts_with("http") || scheme.starts_with("ws")) => "http",
            _ => OTHER,
        });
        let (connections, is_via_stated) = (vec![fact], fact.get("via").is_some());
        Edge { from, to, via, level, connections, settings: Vec::new(), doubt, is_via_stated }
    }
}

/// Those that fit, or all if none does.
fn preferring(ids: &[NodeId], fits: impl Fn(NodeId) -> bool) -> Vec<NodeId> {
    let fitting: Vec<NodeId> = ids.iter().copied().filter(|id| fits(*id)).collect();
    if fitting.is_empty() { ids.to_vec() } else { fitting }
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
