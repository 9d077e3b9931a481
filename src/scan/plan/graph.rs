//! The steps that some fact kinds need, and which of them wait for which.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::describe_cycle;
use crate::error::problem::Located;
use crate::pack::RuleSet;
use crate::pack::steps::{Kinds, Step};
use crate::text::order::sort_by_need;

/// Steps are known by their place in `steps`.
pub struct Graph<'p> {
    pub steps: Vec<Step<'p>>,
    /// For each step, those that must run before it.
    pub needs: Vec<Vec<usize>>,
    /// Each step after those that it needs.
    pub order: Vec<usize>,
}

/// A step with the kinds that it reads and writes.
struct Node<'p> {
    step: Step<'p>,
    is_needed: bool,
    reads: Kinds<'p>,
    writes: Kinds<'p>,
}

impl<'p> Graph<'p> {
    /// Of `steps`, those that write the wanted kinds, and so on for what those read. `kinds` grows to all of them.
    pub fn new(
        rules: &RuleSet<'p>,
        steps: Vec<Step<'p>>,
        kinds: &mut FxHashSet<&'p str>,
    ) -> Result<Graph<'p>, Box<Located>> {
        let nodes = needed(rules, in_turn(steps)?, kinds);
        let (needs, steps) = (dependencies(&nodes), nodes.iter().map(|node| node.step).collect::<Vec<_>>());
        let help = "each reads a fact kind that the next one writes; give one of those a kind of its own";
        let order = sorted(&steps, |index| needs[index].clone(), help)?;
        Ok(Graph { steps, needs, order })
    }

    /// For each step, whether a chosen one waits for it, directly or not.
    pub fn feeding(&self, is_chosen: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut feeds = vec![false; self.steps.len()];
        for &index in self.order.iter().rev() {
            if feeds[index] || is_chosen(index) {
                self.needs[index].iter().for_each(|need| feeds[*need] = true);
            }
        }
        feeds
    }

    /// For each step, whether it waits for a chosen one, directly or not.
    pub fn fed_by(&self, is_chosen: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut is_fed = vec![false; self.steps.len()];
        for &index in &self.order {
            is_fed[index] = self.needs[index].iter().any(|need| is_fed[*need] || is_chosen(*need));
        }
        is_fed
    }
}

fn sorted(steps: &[Step<'_>], needs: impl Fn(usize) -> Vec<usize>, help: &str) -> Result<Vec<usize>, Box<Located>> {
    sort_by_need(steps.len(), 0..steps.len(), needs).map_err(|cycle| {
        describe_cycle(&cycle.iter().filter_map(|index| steps[*index].origin()).collect::<Vec<_>>(), help)
    })
}

/// The written order, but with each link behind those that its `after` names. The links of one pack keep their order.
fn in_turn(steps: Vec<Step<'_>>) -> Result<Vec<Step<'_>>, Box<Located>> {
    let link = |index: usize| if let Step::Link(link) = steps[index] { Some(link) } else { None };
    let places: FxHashMap<&str, usize> =
        (0..steps.len()).filter_map(|index| Some((link(index)?.item.head.id.as_str(), index))).collect();
    let earlier = |index: usize| {
        let Some(own) = link(index) else { return Vec::new() };
        let is_neighbour =
            |other: &usize| link(*other).is_some_and(|other| std::ptr::eq(other.origin.pack, own.origin.pack));
        let named = own.head.after.iter().filter_map(|id| places.get(id.as_str()).copied());
        index.checked_sub(1).filter(is_neighbour).into_iter().chain(named).collect()
    };
    let order = sorted(&steps, earlier, "remove an `after`, or move a link to another pack")?;
    Ok(order.into_iter().map(|index| steps[index]).collect())
}

fn needed<'p>(rules: &RuleSet<'p>, steps: Vec<Step<'p>>, kinds: &mut FxHashSet<&'p str>) -> Vec<Node<'p>> {
    let node = |step: Step<'p>| Node { step, is_needed: false, reads: Kinds::new(), writes: step.writes() };
    let mut nodes: Vec<Node<'p>> = steps.into_iter().map(node).collect();
    loop {
        let is_wanted =
            |node: &Node<'_>| matches!(node.step, Step::Units) || node.writes.iter().any(|kind| kinds.contains(kind));
        let mut added: Vec<_> = nodes.iter_mut().filter(|node| !node.is_needed && is_wanted(node)).collect();
        if added.is_empty() {
            nodes.retain(|node| node.is_needed);
            return nodes;
        }
        added
            .par_iter_mut()
            .with_max_len(16)
            .for_each(|node| (node.is_needed, node.reads) = (true, node.step.reads(rules)));
        kinds.extend(added.iter().flat_map(|node| &node.reads));
    }
}

fn dependencies(nodes: &[Node<'_>]) -> Vec<Vec<usize>> {
    let mut writers: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    for (index, node) in nodes.iter().enumerate() {
        node.writes.iter().for_each(|kind| writers.entry(kind).or_default().push(index));
    }
    let needs = |reader: usize| {
        let of_kind = |kind| {
            let writers = writers.get(kind).into_iter().flatten().copied();
            writers.filter(move |writer| waits(nodes, reader, *writer, kind))
        };
        let mut needs: Vec<usize> = nodes[reader].reads.iter().copied().flat_map(of_kind).collect();
        needs.sort_unstable();
        needs.dedup();
        needs
    };
    (0..nodes.len()).map(needs).collect()
}

/// Steps that both read and write a kind take turns; extractors that name each other's files share a wave.
fn waits(nodes: &[Node<'_>], reader: usize, writer: usize, kind: &str) -> bool {
    let both_amend = nodes[reader].writes.contains(&kind) && nodes[writer].reads.contains(&kind);
    let both_read_files = nodes[reader].step.reads_files() && nodes[writer].step.reads_files();
    !both_amend || writer < reader && !both_read_files
}
