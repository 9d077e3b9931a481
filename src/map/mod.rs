//! What talks to what: sightings become nodes, and addresses become edges. Nothing here names a technology.

mod edges;
mod nodes;
mod owners;
mod settings;

use serde::Serialize;

pub use edges::{Doubt, Edge};
pub use nodes::Node;
pub use owners::Libraries;

use crate::claims::Findings;
use crate::data::confidence::Level;
use crate::fact::kind;
use crate::scan::Scan;

const SERVICE: &str = "service";
const SETTING: &str = "service-setting";
const CONNECTION: &str = "connection";

/// What a scan must find out for a [`System`].
pub const KINDS: [&str; 4] = [SERVICE, SETTING, CONNECTION, kind::DEPENDS];

/// A place in [`System::nodes`].
pub type NodeId = usize;

/// What sort of thing a node of the map is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum NodeKind {
    /// A program that the system runs.
    #[default]
    Service,
    /// A database, cache or object store.
    Store,
    /// A message broker.
    Queue,
    /// Somebody else's service.
    External,
}

impl NodeKind {
    const ALL: [NodeKind; 4] = [NodeKind::Service, NodeKind::Store, NodeKind::Queue, NodeKind::External];

    pub(crate) fn name(self) -> &'static str {
        ["service", "store", "queue", "external"][self as usize]
    }

    fn named(name: &str) -> Option<NodeKind> {
        NodeKind::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

pub struct System<'f> {
    pub nodes: Vec<Node<'f>>,
    pub edges: Vec<Edge<'f>>,
}

impl<'f> System<'f> {
    pub fn new(scan: &'f Scan<'f>, found: &'f Findings<'_>) -> System<'f> {
        let mut nodes = nodes::merge(found.facts(SERVICE, scan), scan, found);
        let (made, mut edges) = edges::connect(&nodes, found.facts(CONNECTION, scan), found.facts(SETTING, scan), scan);
        nodes.extend(made);
        let mut is_kept: Vec<bool> = nodes.iter().map(Node::stands_alone).collect();
        for edge in edges.iter().filter(|edge| edge.level > Level::Low) {
            (is_kept[edge.from], is_kept[edge.to]) = (true, true);
        }
        let mut kept: Vec<(NodeId, Node<'f>)> = nodes.into_iter().enumerate().filter(|(id, _)| is_kept[*id]).collect();
        kept.sort_by_key(|(_, node)| (node.kind(), node.name));
        let mut places = vec![0; is_kept.len()];
        kept.iter().enumerate().for_each(|(place, (id, _))| places[*id] = place);
        edges.retain(|edge| is_kept[edge.from] && is_kept[edge.to]);
        edges.iter_mut().for_each(|edge| (edge.from, edge.to) = (places[edge.from], places[edge.to]));
        edges.sort_by_key(|edge| (edge.from, edge.to, edge.via));
        System { nodes: kept.into_iter().map(|(_, node)| node).collect(), edges }
    }
}

/// A name without letter case and punctuation, which each tool spells in its own way.
fn loose(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
