//! Demand and order: which rules, links and extractors a report needs, and in which waves they run.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::fact::kind;
use crate::heuristic::{CLAIM, Expr, Heuristic, Signal};
use crate::pack::locate::Origin;
use crate::pack::problem::{Located, Problem};
use crate::pack::steps::Step;
use crate::pack::{Claimer, RuleSet};
use crate::text::wildcard;

/// What a command wants to know.
#[derive(Default)]
pub struct Demand<'p> {
    pub claimers: Vec<Claimer<'p>>,
    pub expressions: Vec<&'p Expr>,
    pub kinds: Vec<&'p str>,
}

pub struct Plan<'p> {
    /// Each after those whose claims it reads.
    pub claimers: Vec<Claimer<'p>>,
    pub kinds: FxHashSet<&'p str>,
    /// The values of `code:` and `string:` signals, with their kind.
    pub literals: BTreeSet<(&'p str, &'p str)>,
    /// Each wave passes over the files once, then runs its links in order.
    pub waves: Vec<Vec<Step<'p>>>,
}

impl<'p> Plan<'p> {
    pub fn new(rules: &RuleSet<'p>, demand: Demand<'p>) -> Result<Plan<'p>, Box<Located>> {
        let claimers = order_claimers(rules, &demand)?;
        let heuristics = claimers.iter().flat_map(Claimer::heuristics).filter_map(Heuristic::get);
        let mut expressions: Vec<&Expr> = heuristics.chain(demand.expressions).collect();
        let mut kinds: FxHashSet<&str> = expressions.iter().flat_map(|expr| rules.kinds_of(expr)).collect();
        kinds.extend(demand.kinds.into_iter().chain([kind::WARNING]));
        kinds.extend(claimers.iter().any(|claimer| claimer.weighs_usage(rules)).then_some(kind::USE));
        let steps = needed_steps(rules, &mut kinds);
        expressions.extend(steps.iter().filter_map(|node| node.step.gate()));
        let signals = expressions.iter().flat_map(|expr| expr.signals());
        let literals = signals.map(|signal| (rules.prefix(&signal.prefix).0, signal.value.as_str()));
        let literals = literals.filter(|(kind, _)| [kind::CODE, kind::STRING].contains(kind)).collect();
        Ok(Plan { claimers, kinds, literals, waves: waves(&steps)? })
    }
}

/// Whether a `claim:` signal can read what a claimer claims. Templates and tallies count only if the field is named.
pub fn may_supply(claimer: &Claimer<'_>, signal: &Signal) -> bool {
    let (field, value) = signal.claimed();
    let fits = |claimed: &str| wildcard::alternatives(value).iter().any(|value| wildcard::matches_text(value, claimed));
    let fits = |claimed: &str| claimed == value || value.contains(['*', '{']) && fits(claimed);
    match (field, claimer) {
        (Some(field), _) => field == claimer.field() && claimer.values().iter().any(|claimed| claimed.is_none_or(fits)),
        (None, Claimer::Rule(rule)) => rule.value.literal().is_some_and(fits),
        (None, Claimer::Choice(_)) => claimer.values().into_iter().flatten().any(fits),
        (None, Claimer::Tally(_)) => false,
    }
}

fn order_claimers<'p>(rules: &RuleSet<'p>, demand: &Demand<'p>) -> Result<Vec<Claimer<'p>>, Box<Located>> {
    // Parsing signals is the largest part of start-up, so do it on every core.
    demand.claimers.par_iter().flat_map_iter(Claimer::heuristics).for_each(|heuristic| {
        heuristic.get();
    });
    let all: Vec<Claimer<'p>> = rules.claimers().collect();
    let suppliers = |expr: &Expr, reader: Option<usize>| {
        let signals = expr.signals().filter(|signal| signal.prefix == CLAIM);
        let supplying = |signal| (0..all.len()).filter(|index| may_supply(&all[*index], signal)).collect::<Vec<_>>();
        // A wildcard over a rule's own field means the other rules.
        let others = |signal: &Signal, index: &usize| Some(*index) != reader || !signal.value.contains('*');
        signals
            .flat_map(|signal| supplying(signal).into_iter().filter(move |index| others(signal, index)))
            .collect::<Vec<_>>()
    };
    let asked: FxHashSet<&str> = demand.claimers.iter().map(Claimer::id).collect();
    let starts = (0..all.len()).filter(|index| asked.contains(all[*index].id()));
    let starts = starts.chain(demand.expressions.iter().flat_map(|expr| suppliers(expr, None)));
    let needs = |index: usize| {
        let exprs = all[index].heuristics().into_iter().filter_map(Heuristic::get);
        exprs.flat_map(|expr| suppliers(expr, Some(index))).collect()
    };
    match sort_by_need(all.len(), starts, needs) {
        Ok(order) => Ok(order.into_iter().map(|index| all[index]).collect()),
        Err(cycle) => {
            let members: Vec<_> = cycle.iter().map(|index| (all[*index].id(), all[*index].origin())).collect();
            Err(describe_cycle(&members, "remove one of the `claim:` signals, or repeat the signals behind it"))
        }
    }
}

/// A step with the kinds that it reads and writes.
struct Node<'p> {
    step: Step<'p>,
    reads: Vec<&'p str>,
    writes: Vec<&'p str>,
}

/// The steps that write the wanted kinds, and so on for what those read. `kinds` grows to all of them.
fn needed_steps<'p>(rules: &RuleSet<'p>, kinds: &mut FxHashSet<&'p str>) -> Vec<Node<'p>> {
    let nodes = rules.steps().into_iter().map(|step| Node { step, reads: Vec::new(), writes: step.writes() });
    let mut nodes: Vec<(bool, Node<'p>)> = nodes.map(|node| (false, node)).collect();
    loop {
        let is_wanted =
            |node: &Node<'_>| matches!(node.step, Step::Units) || node.writes.iter().any(|k| kinds.contains(k));
        let mut added: Vec<_> = nodes.iter_mut().filter(|(needed, node)| !*needed && is_wanted(node)).collect();
        if added.is_empty() {
            return nodes.into_iter().filter(|(needed, _)| *needed).map(|(_, node)| node).collect();
        }
        added.par_iter_mut().for_each(|(needed, node)| (*needed, node.reads) = (true, node.step.reads(rules)));
        kinds.extend(added.iter().flat_map(|(_, node)| &node.reads));
    }
}

/// For each step, the steps that must run before it.
fn dependencies(nodes: &[Node<'_>]) -> Vec<Vec<usize>> {
    let mut writers: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    for (index, node) in nodes.iter().enumerate() {
        for kind in &node.writes {
            writers.entry(kind).or_default().push(index);
        }
    }
    let needs = |(index, node): (usize, &Node<'_>)| {
        let mut needs = Vec::new();
        for kind in &node.reads {
            // Steps that both read and write a kind take turns in written order; extractors that name each other's files share a wave.
            let waits = |writer: &usize| {
                let both_amend = node.writes.contains(kind) && nodes[*writer].reads.contains(kind);
                !both_amend || *writer < index && !(node.step.reads_files() && nodes[*writer].step.reads_files())
            };
            needs.extend(writers.get(kind).into_iter().flatten().copied().filter(waits));
        }
        needs.sort_unstable();
        needs.dedup();
        needs
    };
    nodes.iter().enumerate().map(needs).collect()
}

fn waves<'p>(nodes: &[Node<'p>]) -> Result<Vec<Vec<Step<'p>>>, Box<Located>> {
    const UNITS: usize = 0;
    let mut needs = dependencies(nodes);
    let order = sort_by_need(nodes.len(), 0..nodes.len(), |index| needs[index].clone()).map_err(|cycle| {
        let members: Vec<_> = cycle.iter().filter_map(|index| nodes[*index].step.origin()).collect();
        describe_cycle(&members, "each reads a fact kind that the next one writes; give one of those a kind of its own")
    })?;
    // Units come first in the order, after what they need; all the rest sees them.
    for index in order.iter().skip_while(|index| **index != UNITS).skip(1) {
        needs[*index].push(UNITS);
    }
    let mut feeds_files = vec![false; nodes.len()];
    feeds_files[UNITS] = true;
    for &index in order.iter().rev() {
        if feeds_files[index] || nodes[index].step.reads_files() {
            needs[index].iter().for_each(|need| feeds_files[*need] = true);
        }
    }
    // So that most files are read once, an extractor that no other one waits for joins the sweep if it can, else the last
    // wave. Those that parse all go last, where they share one syntax tree.
    let mut levels = vec![0; nodes.len()];
    let sweep = nodes.iter().position(|node| matches!(node.step, Step::Sweep));
    for _ in 0..2 {
        let last = levels.iter().copied().max().unwrap_or(0);
        let swept = sweep.filter(|sweep| feeds_files[*sweep]).map(|sweep| levels[sweep]);
        for &index in &order {
            let reads_files = nodes[index].step.reads_files();
            let earliest = needs[index].iter().map(|need| levels[*need] + usize::from(reads_files)).max().unwrap_or(0);
            let stands_alone = matches!(nodes[index].step, Step::Extract(one) if !one.parses() && !one.along);
            let shared = swept.filter(|swept| stands_alone && earliest <= *swept).unwrap_or(last);
            levels[index] = if reads_files && !feeds_files[index] { earliest.max(shared) } else { earliest };
        }
    }
    let mut waves = vec![Vec::new(); levels.iter().max().map_or(0, |last| last + 1)];
    let (mut reading, linking): (Vec<usize>, Vec<usize>) = order.iter().partition(|i| nodes[**i].step.reads_files());
    reading.sort_unstable();
    // Names are followed once the aliases of modules are known, and before any other link sees the wave's facts.
    let feeds_aliases = needed_by(&order, &needs, |index| nodes[index].writes.contains(&kind::MODULE_ALIAS));
    let (early, late): (Vec<usize>, Vec<usize>) = linking.into_iter().partition(|index| feeds_aliases[*index]);
    reading.into_iter().chain(early).for_each(|index| waves[levels[index]].push(nodes[index].step));
    let defines_names =
        |step: &Step<'_>| matches!(step, Step::Extract(one) if one.along) && step.writes().contains(&kind::SYMBOL);
    waves.iter_mut().filter(|wave| wave.iter().any(defines_names)).for_each(|wave| wave.push(Step::Follow));
    late.into_iter().for_each(|index| waves[levels[index]].push(nodes[index].step));
    Ok(waves)
}

/// For each step, whether it is chosen or a chosen one waits for it.
fn needed_by(order: &[usize], needs: &[Vec<usize>], is_chosen: impl Fn(usize) -> bool) -> Vec<bool> {
    let mut needed: Vec<bool> = (0..needs.len()).map(is_chosen).collect();
    for &index in order.iter().rev() {
        if needed[index] {
            needs[index].iter().for_each(|need| needed[*need] = true);
        }
    }
    needed
}

/// Everything reachable from `starts`, each after what it needs; or the members of a cycle.
pub fn sort_by_need(
    count: usize,
    starts: impl Iterator<Item = usize>,
    needs: impl Fn(usize) -> Vec<usize>,
) -> Result<Vec<usize>, Vec<usize>> {
    #[derive(Clone, Copy, PartialEq)]
    enum State {
        New,
        Open,
        Done,
    }
    let (mut states, mut order) = (vec![State::New; count], Vec::new());
    let mut path: Vec<(usize, std::vec::IntoIter<usize>)> = Vec::new();
    for start in starts {
        let mut next = Some(start);
        loop {
            match next.map(|index| (index, states[index])) {
                Some((index, State::New)) => {
                    states[index] = State::Open;
                    path.push((index, needs(index).into_iter()));
                }
                Some((index, State::Open)) => {
                    return Err(path.iter().map(|(open, _)| *open).skip_while(|open| *open != index).collect());
                }
                Some((_, State::Done)) => {}
                None => order.extend(path.pop().map(|(index, _)| index).inspect(|index| states[*index] = State::Done)),
            }
            let Some((_, pending)) = path.last_mut() else { break };
            next = pending.next();
        }
    }
    Ok(order)
}

/// Points at the member from the latest layer, which is the one that a user has just written.
fn describe_cycle(members: &[(&str, Origin<'_>)], help: &str) -> Box<Located> {
    let names: Vec<&str> = members.iter().chain(members.first()).map(|(id, _)| *id).collect();
    let problem = Problem::new("cycle", format!("a cycle: {}", names.join(" needs "))).help(help);
    let latest = members.iter().rev().max_by_key(|(_, origin)| origin.pack.layer);
    Box::new(latest.expect("the engine's own steps form no cycle").1.locate(problem, None, None))
}
