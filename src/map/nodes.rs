//! Which sightings are one node.

use indexmap::{IndexMap, IndexSet};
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

    /// The lowest rank at which a sighting gives it this name.
    pub(super) fn rank_as(&self, name: &str) -> u32 {
        let naming = self.sightings.iter().filter(|fact| loose(&fact.value) == loose(name));
        naming.map(|fact| rank(fact)).min().unwrap_or(u32::MAX)
    }

    pub(super) fn shares_a_group(&self, other: &Node<'_>) -> bool {
        self.groups.iter().any(|(ours, _)| other.groups.iter().any(|(theirs, _)| ours == theirs))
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
    let node = |fact: &&'f Fact| {
        let code = code_of(fact, is_root_a_program, scan);
        let group = fact.get("group").unwrap_or(scan.repo.path(fact.file));
        Node {
            name: &fact.value,
            sightings: vec![fact],
            technologies: fact.get("technology").unwrap_or("").split_whitespace().collect(),
            code,
            unit: code.and_then(|folder| scan.repo.unit_named(folder)),
            is_embedded: false,
            stated_kind: fact.get("kind").and_then(NodeKind::named),
            groups: if fact.flag("anonymous") { Vec::new() } else { vec![(group, loose(&fact.value))] },
        }
    };
    for peers in sightings.chunk_by(|a, b| (a.flag("anonymous"), rank(a)) == (b.flag("anonymous"), rank(b))) {
        merger.add(peers.iter().map(node));
    }
    merger.join_counterparts();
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
    /// Namesakes go first, so that none of them is taken by another service that only runs the same image or code.
    fn add(&mut self, peers: impl Iterator<Item = Node<'f>>) {
        let mut later = Vec::new();
        for node in peers {
            let (name, place) = (loose(node.name), self.nodes.len());
            let aliases: Vec<String> = node.words("aliases").map(loose).collect();
            let shared = || node.code.map(Key::Code).into_iter().chain(node.words("image").map(Key::Image));
            let own: Vec<Key<'f>> = aliases.iter().cloned().map(Key::Alias).chain(shared()).collect();
            let names = aliases.iter().cloned().map(Key::Name).chain([Key::Alias(name.clone())]);
            later.push((place, names.chain(own.iter().cloned()).collect::<Vec<_>>(), own));
            self.nodes.push(node);
            self.file(place, &[Key::Name(name.clone())], vec![Key::Name(name)]);
        }
        later.into_iter().for_each(|(place, sought, own)| self.file(place, &sought, own));
    }

    /// Joins a node to those that have a sought key, and lets its own keys lead to it.
    fn file(&mut self, place: NodeId, sought: &[Key<'f>], own: Vec<Key<'f>>) {
        let candidates: IndexSet<NodeId> =
            sought.iter().filter_map(|key| self.index.get(key)).flatten().copied().collect();
        let mut place = self.current(place);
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

    /// Two deployments of one program may each call their only server of a technology by another name.
    fn join_counterparts(&mut self) {
        let mut servers: IndexMap<&str, IndexMap<&str, IndexSet<NodeId>>> = IndexMap::new();
        let mut programs: FxHashMap<&str, IndexSet<NodeId>> = FxHashMap::default();
        for (id, node) in self.nodes.iter().enumerate() {
            for (group, _) in &node.groups {
                match node.technologies.first() {
                    _ if node.code.is_some() && node.kind() == NodeKind::Service => {
                        programs.entry(group).or_default().insert(id)
                    }
                    Some(technology) => servers.entry(technology).or_default().entry(group).or_default().insert(id),
                    None => false,
                };
            }
        }
        for by_group in servers.values() {
            // For each program, the first such server beside it.
            let mut known: FxHashMap<NodeId, NodeId> = FxHashMap::default();
            let crowded: IndexSet<&NodeId> = by_group.values().filter(|ids| ids.len() > 1).flatten().collect();
            for (group, ids) in by_group.iter().filter(|(_, ids)| !crowded.contains(&ids[0])) {
                for program in programs.get(group).into_iter().flatten() {
                    let first = *known.entry(*program).or_insert(ids[0]);
                    self.join(self.current(first), self.current(ids[0]));
                }
            }
        }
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
