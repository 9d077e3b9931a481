//! Which sightings are one node.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::{NodeId, NodeKind, loose};
use crate::claims::Findings;
use crate::fact::Fact;
use crate::repo::{ROOT_UNIT, UnitId};
use crate::scan::Scan;
use crate::text::paths;

#[derive(Default)]
pub struct Node<'f> {
    pub name: &'f str,
    /// The first one names it.
    pub sightings: Vec<&'f Fact>,
    pub technologies: IndexSet<&'f str>,
    /// The folder of its code, and the unit if it is one.
    pub code: Option<&'f str>,
    pub unit: Option<UnitId>,
    /// It runs inside the service that uses it.
    pub is_embedded: bool,
    pub(super) stated_kind: Option<NodeKind>,
    /// Each group that has it, and its name there.
    pub(super) groups: Vec<(&'f str, String)>,
}

impl<'f> Node<'f> {
    pub fn kind(&self) -> NodeKind {
        self.stated_kind.unwrap_or_default()
    }

    /// The words of one attribute, over all its sightings.
    pub fn words(&self, attribute: &'static str) -> impl Iterator<Item = &'f str> {
        self.sightings.iter().filter_map(move |fact| fact.get(attribute)).flat_map(str::split_whitespace)
    }

    pub fn names(&self) -> impl Iterator<Item = &'f str> {
        self.sightings.iter().map(|fact| fact.value.as_str())
    }

    pub fn ports(&self, attribute: &'static str) -> impl Iterator<Item = u16> {
        self.words(attribute).filter_map(|port| port.parse().ok())
    }

    pub(super) fn stands_alone(&self) -> bool {
        self.sightings.is_empty() || self.sightings.iter().any(|fact| !fact.flag("if_connected"))
    }

    fn is_anonymous(&self) -> bool {
        self.sightings.iter().all(|fact| fact.flag("anonymous"))
    }

    fn may_be(&self, other: &Node<'_>) -> bool {
        let is_alike = match self.code.zip(other.code) {
            Some((ours, theirs)) => ours == theirs,
            None => {
                let (ours, theirs) = (&self.technologies, &other.technologies);
                let kinds = self.stated_kind.zip(other.stated_kind);
                (ours.is_empty() || theirs.is_empty() || ours.iter().any(|one| theirs.contains(one)))
                    && kinds.is_none_or(|(ours, theirs)| ours == theirs)
            }
        };
        is_alike && !other.groups.iter().any(|(group, name)| self.calls_otherwise(group, name))
    }

    fn calls_otherwise(&self, group: &str, name: &str) -> bool {
        let mut ours = self.groups.iter().filter(|(ours, _)| *ours == group).peekable();
        ours.peek().is_some() && ours.all(|(_, ours)| ours != name)
    }

    fn absorb(&mut self, other: Node<'f>) {
        self.sightings.extend(other.sightings);
        self.technologies.extend(other.technologies);
        self.groups.extend(other.groups);
        (self.code, self.unit) = (self.code.or(other.code), self.unit.or(other.unit));
        // A store that is built from a folder is still a store.
        self.stated_kind = self.stated_kind.max(other.stated_kind);
    }
}

/// What two sightings may share, the most telling first.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Key<'f> {
    Name(String),
    Alias(String),
    Code(&'f str),
    Image(&'f str),
}

fn rank(fact: &Fact) -> u32 {
    fact.get("rank").and_then(|rank| rank.parse().ok()).unwrap_or(0)
}

pub fn merge<'f>(sightings: &'f [Fact], scan: &'f Scan<'f>, found: &Findings<'_>) -> Vec<Node<'f>> {
    let order =
        |fact: &&'f Fact| (fact.flag("anonymous"), rank(fact), scan.repo.path(fact.file), fact.position, &fact.value);
    let mut sightings: Vec<&Fact> = sightings.iter().filter(|fact| !loose(&fact.value).is_empty()).collect();
    sightings.sort_by_key(order);
    let is_root_a_program = found.unit_kinds(scan)[ROOT_UNIT].is_none_or(|kind| kind == "application");
    let mut merger = Merger::default();
    for fact in sightings {
        let code = code_of(fact, is_root_a_program, scan);
        let group = fact.get("group").unwrap_or(scan.repo.path(fact.file));
        merger.add(Node {
            name: &fact.value,
            sightings: vec![fact],
            technologies: fact.get("technology").unwrap_or("").split_whitespace().collect(),
            code,
            unit: code.and_then(|folder| scan.repo.unit_named(folder)),
            is_embedded: false,
            stated_kind: fact.get("kind").and_then(NodeKind::named),
            groups: if fact.flag("anonymous") { Vec::new() } else { vec![(group, loose(&fact.value))] },
        });
    }
    merger.join_the_anonymous();
    let mut nodes: Vec<Node<'f>> = merger.nodes.into_iter().filter(|node| !node.sightings.is_empty()).collect();
    for node in &mut nodes {
        node.sightings.sort_by_key(order);
        node.name = &node.sightings[0].value;
    }
    nodes
}

/// A build file lies somewhere in the unit that it builds. At the root of a workspace it may build any of them.
fn code_of<'f>(fact: &'f Fact, is_root_a_program: bool, scan: &'f Scan<'_>) -> Option<&'f str> {
    let folder = fact.get("folder").filter(|folder| *folder == paths::ROOT || scan.repo.find(folder).is_some())?;
    let (context, unit) = (fact.get("context").unwrap_or(folder), scan.repo.unit_at(folder));
    let path = scan.repo.units[unit].path.as_str();
    match path == context || paths::below(context, path).is_some() {
        true if unit == ROOT_UNIT && !is_root_a_program => None,
        true => Some(path),
        false => Some(folder),
    }
}

#[derive(Default)]
struct Merger<'f> {
    /// One that another has absorbed is left empty.
    nodes: Vec<Node<'f>>,
    absorbed_by: FxHashMap<NodeId, NodeId>,
    index: FxHashMap<Key<'f>, IndexSet<NodeId>>,
}

impl<'f> Merger<'f> {
    fn add(&mut self, node: Node<'f>) {
        let name = loose(node.name);
        let aliases: Vec<String> = node.words("aliases").map(loose).collect();
        let shared = || node.code.map(Key::Code).into_iter().chain(node.words("image").map(Key::Image));
        let own: Vec<Key<'f>> = [Key::Name(name.clone())]
            .into_iter()
            .chain(aliases.iter().cloned().map(Key::Alias))
            .chain(shared())
            .collect();
        let names = || [&name].into_iter().chain(&aliases).cloned();
        let sought = names().map(Key::Name).chain(names().map(Key::Alias)).chain(shared());
        let candidates: IndexSet<NodeId> = sought.filter_map(|key| self.index.get(&key)).flatten().copied().collect();
        let mut place = self.nodes.len();
        self.nodes.push(node);
        for candidate in candidates {
            place = self.join(self.current(candidate), place);
        }
        for key in own {
            self.index.entry(key).or_default().insert(place);
        }
    }

    fn current(&self, id: NodeId) -> NodeId {
        std::iter::successors(Some(id), |id| self.absorbed_by.get(id).copied()).last().unwrap_or(id)
    }

    /// Where the second node is afterwards.
    fn join(&mut self, first: NodeId, second: NodeId) -> NodeId {
        if first == second || !self.nodes[first].may_be(&self.nodes[second]) {
            return second;
        }
        let (kept, absorbed) = (first.min(second), first.max(second));
        let node = std::mem::take(&mut self.nodes[absorbed]);
        self.nodes[kept].absorb(node);
        self.absorbed_by.insert(absorbed, kept);
        kept
    }

    fn join_the_anonymous(&mut self) {
        let mut named: FxHashMap<&str, Vec<NodeId>> = FxHashMap::default();
        for (id, node) in self.nodes.iter().enumerate().filter(|(_, node)| !node.is_anonymous()) {
            node.technologies.iter().for_each(|technology| named.entry(technology).or_default().push(id));
        }
        for id in 0..self.nodes.len() {
            let technology = self.nodes[id].technologies.first().filter(|_| self.nodes[id].is_anonymous());
            if let Some(&[only]) = technology.and_then(|technology| named.get(technology)).map(Vec::as_slice) {
                self.join(self.current(only), id);
            }
        }
    }
}
