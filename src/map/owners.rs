//! Which nodes a name, a port, a technology or a file leads to.

use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::{Node, NodeId, loose};
use crate::fact::{Fact, kind};
use crate::repo::UnitId;
use crate::scan::Scan;
use crate::text::paths;

/// Nodes by a key, each once.
pub struct Lookup<K>(FxHashMap<K, Vec<NodeId>>);

impl<K: Hash + Eq> Lookup<K> {
    fn new<'n, 'f, I: IntoIterator<Item = K>>(nodes: &'n [Node<'f>], keys: impl Fn(&'n Node<'f>) -> I) -> Self {
        let mut lookup = Lookup(FxHashMap::default());
        for (id, node) in nodes.iter().enumerate() {
            keys(node).into_iter().for_each(|key| lookup.add(key, id));
        }
        lookup
    }

    pub fn add(&mut self, key: K, id: NodeId) {
        let ids = self.0.entry(key).or_default();
        if ids.last() != Some(&id) {
            ids.push(id);
        }
    }

    pub fn get(&self, key: &K) -> &[NodeId] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }
}

pub struct Directory<'n, 'f> {
    nodes: &'n [Node<'f>],
    scan: &'f Scan<'f>,
    names: Lookup<String>,
    aliases: Lookup<String>,
    pub published: Lookup<u16>,
    pub listening: Lookup<u16>,
    pub technologies: Lookup<&'f str>,
    places: Lookup<&'f str>,
    dependants: Lookup<UnitId>,
}

impl<'n, 'f> Directory<'n, 'f> {
    pub fn new(nodes: &'n [Node<'f>], scan: &'f Scan<'f>) -> Self {
        // A whole unit that is mounted for development says nothing about whose its files are.
        let places = |node: &'n Node<'f>| {
            node.words("files").filter(|path| scan.repo.unit_named(path).is_none()).chain(node.code).collect::<Vec<_>>()
        };
        let libraries = Libraries::new(nodes, scan);
        Directory {
            nodes,
            scan,
            names: Lookup::new(nodes, |node| node.names().map(loose)),
            aliases: Lookup::new(nodes, |node| node.words("aliases").map(loose)),
            published: Lookup::new(nodes, |node| node.ports("published")),
            listening: Lookup::new(nodes, |node| node.ports("ports")),
            technologies: Lookup::new(nodes, |node| node.technologies.iter().copied()),
            places: Lookup::new(nodes, places),
            dependants: Lookup::new(nodes, |node| node.unit.map(|unit| libraries.of(unit)).unwrap_or_default()),
        }
    }

    pub fn named(&self, name: &str) -> &[NodeId] {
        let name = loose(name);
        Some(self.names.get(&name)).filter(|ids| !ids.is_empty()).unwrap_or_else(|| self.aliases.get(&name))
    }

    /// The nodes that a setting or a connection belongs to, and whether only through a library.
    pub fn owners(&self, fact: &Fact) -> (Vec<NodeId>, bool) {
        let repo = &self.scan.repo;
        if let Some(name) = fact.get("of") {
            return (self.best_named(self.nearest(self.named(name), fact), name), false);
        }
        let unit = repo[fact.file].unit;
        let home = repo.units[unit].path.as_str();
        // A fact that is made from a claim is about the whole unit.
        let start = if fact.get("claim").is_some() { home } else { repo.path(fact.file) };
        for path in paths::upwards(start) {
            match self.places.get(&path) {
                [] if path == home => break,
                [] => {}
                owners => return (owners.to_vec(), false),
            }
        }
        (self.dependants.get(&unit).to_vec(), true)
    }

    /// Of several nodes with one name, those to which it is given with the lowest rank: a platform's, before a folder's.
    pub fn best_named(&self, mut ids: Vec<NodeId>, name: &str) -> Vec<NodeId> {
        if ids.len() > 1 {
            let best = ids.iter().map(|id| self.nodes[*id].rank_as(name)).min();
            ids.retain(|id| Some(self.nodes[*id].rank_as(name)) == best);
        }
        ids
    }

    /// Of several nodes with one name, those that are seen closest to a fact.
    pub fn nearest(&self, ids: &[NodeId], fact: &Fact) -> Vec<NodeId> {
        if ids.len() < 2 {
            return ids.to_vec();
        }
        let path = self.scan.repo.path(fact.file);
        let shared = |other: &&Fact| {
            let theirs = self.scan.repo.path(other.file).split('/');
            path.split('/').zip(theirs).take_while(|(ours, theirs)| ours == theirs).count()
        };
        let closeness: Vec<_> = ids.iter().map(|id| self.nodes[*id].sightings.iter().map(shared).max()).collect();
        let best = closeness.iter().max();
        ids.iter().zip(&closeness).filter(|(_, closeness)| Some(*closeness) == best).map(|(id, _)| *id).collect()
    }
}

/// For each unit, those that it runs with. Another service is never one, even if its types are imported.
pub struct Libraries(Vec<Vec<UnitId>>);

impl Libraries {
    pub fn new(nodes: &[Node<'_>], scan: &Scan<'_>) -> Libraries {
        let services: IndexSet<UnitId> = nodes.iter().filter_map(|node| node.unit).collect();
        let mut direct = vec![Vec::new(); scan.repo.units.len()];
        for fact in scan.facts.of(kind::DEPENDS).iter().filter(|fact| fact.get("scope") != Some("dev")) {
            let library = scan.repo.unit_named(&fact.value).filter(|unit| !services.contains(unit));
            direct[scan.repo[fact.file].unit].extend(library);
        }
        let mut libraries = Libraries(direct);
        let is_on_device = |node: &&Node<'_>| node.sightings.iter().any(|fact| fact.flag("on_device"));
        let (devices, servers): (Vec<_>, Vec<_>) = nodes.iter().partition(is_on_device);
        if !devices.is_empty() {
            let shared: IndexSet<UnitId> =
                servers.iter().filter_map(|node| node.unit).flat_map(|unit| libraries.of(unit)).collect();
            for unit in devices.iter().filter_map(|node| node.unit) {
                libraries.0[unit].retain(|library| !shared.contains(library));
            }
        }
        libraries
    }

    pub fn of(&self, unit: UnitId) -> IndexSet<UnitId> {
        let mut reached: IndexSet<UnitId> = self.0[unit].iter().copied().collect();
        let mut next = 0;
        while let Some(&library) = reached.get_index(next) {
            reached.extend(&self.0[library]);
            next += 1;
        }
        reached
    }
}
