//! Demand and order: which rules, links and extractors a report needs, and in which waves they run.

pub mod claimers;
mod graph;
mod waves;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use graph::Graph;
pub use waves::Wave;

use crate::error::problem::{Located, Problem};
use crate::extract::Wanted;
use crate::fact::kind;
use crate::heuristic::{Expr, Heuristic};
use crate::pack::format::{Deferred, Link, PackFile};
use crate::pack::locate::Origin;
use crate::pack::steps::Step;
use crate::pack::{Claimer, Item, Pack, RuleSet};

/// What a command wants to know.
#[derive(Default)]
pub struct Demand<'p> {
    pub claimers: Vec<Claimer<'p>>,
    pub expressions: Vec<&'p Expr>,
    pub kinds: Vec<&'p str>,
}

impl<'p> Demand<'p> {
    /// Its plan meets every cycle that these packs can close. One among claimers passes through theirs, or one that they amend.
    pub fn touching(packs: &[&Pack], rules: &RuleSet<'p>) -> Demand<'p> {
        let contents = || packs.iter().map(|pack| &pack.content);
        let changes_steps = contents().any(|pack| {
            !(pack.extractors.is_empty()
                && pack.links.is_empty()
                && pack.prefixes.is_empty()
                && pack.disable.is_empty())
        });
        if changes_steps {
            return Demand { claimers: rules.claimers().collect(), kinds: rules.kinds(), ..Demand::default() };
        }
        let amended = contents().flat_map(|pack| &pack.amend).map(|amendment| amendment.rule.as_str());
        let ids: FxHashSet<&str> = contents().flat_map(PackFile::ids).map(|(_, id)| id).chain(amended).collect();
        Demand {
            claimers: rules.claimers().filter(|claimer| ids.contains(claimer.id())).collect(),
            ..Demand::default()
        }
    }

    pub fn and(mut self, other: Demand<'p>) -> Demand<'p> {
        self.claimers.extend(other.claimers);
        self.expressions.extend(other.expressions);
        self.kinds.extend(other.kinds);
        self
    }
}

pub struct Plan<'p> {
    /// Each after those whose claims it reads.
    pub claimers: Vec<Claimer<'p>>,
    pub wanted: Wanted<'p>,
    /// The links that wait for the claims, in order.
    pub conclusions: Vec<Item<'p, Deferred<Link>>>,
    pub waves: Vec<Wave<'p>>,
    /// Some step reads `path` facts before the units are known.
    pub reads_paths_early: bool,
}

impl<'p> Plan<'p> {
    pub fn new(rules: &RuleSet<'p>, demand: Demand<'p>) -> Result<Plan<'p>, Box<Located>> {
        let claimers = claimers::in_order(rules, &demand)?;
        let of_claimers = claimers.par_iter().with_max_len(64).flat_map_iter(|claimer| rules.heuristics_of(*claimer));
        let expressions = of_claimers.filter_map(Heuristic::get).chain(demand.expressions);
        let mut wanted = expressions
            .fold(Wanted::default, |wanted, expr| wanted.with(expr, rules))
            .reduce(Wanted::default, Wanted::and);
        let read_by_signals = wanted.kinds.clone();
        wanted.kinds.extend(demand.kinds.into_iter().chain([kind::WARNING]));
        wanted.kinds.extend(claimers.iter().any(|claimer| claimer.weighs_usage(rules)).then_some(kind::USE));
        let mut graph = Graph::new(rules, rules.steps(), &mut wanted.kinds)?;
        let conclusions = conclusions(&mut graph, &read_by_signals)?;
        let wanted = graph.steps.iter().filter_map(Step::gate).fold(wanted, |wanted, gate| wanted.with(gate, rules));
        let mut early =
            graph.order.iter().map(|index| graph.steps[*index]).take_while(|step| !matches!(step, Step::Units));
        let reads_paths_early = early.any(|step| step.reads(rules).contains(&kind::PATH));
        Ok(Plan { claimers, conclusions, wanted, reads_paths_early, waves: waves::of(graph) })
    }
}

/// Takes the links that wait for the claims out of the order.
fn conclusions<'p>(
    graph: &mut Graph<'p>,
    read_by_signals: &FxHashSet<&str>,
) -> Result<Vec<Item<'p, Deferred<Link>>>, Box<Located>> {
    let is_late = graph.fed_by(|index| matches!(graph.steps[index], Step::Claims));
    let late = graph.order.extract_if(.., |index| is_late[*index]).map(|index| graph.steps[index]).collect::<Vec<_>>();
    let link = |step: &Step<'p>| match step {
        Step::Link(link) if !step.writes().iter().any(|kind| read_by_signals.contains(kind)) => Ok(*link),
        _ => {
            let problem = Problem::new("cycle", "what is made from claims cannot lead to another claim, or to a file")
                .help("in a rule, use a `claim:` signal");
            let named = late.iter().filter_map(Step::origin).map(|(_, origin)| origin);
            let latest = named.rev().max_by_key(|origin| origin.pack.layer);
            Err(Box::new(latest.expect("only a pack's step reads claims").locate(problem, None, None)))
        }
    };
    late.iter().map(link).collect()
}

/// Points at the member from the latest layer, which is the one that a user has just written.
fn describe_cycle(members: &[(&str, Origin<'_>)], help: &str) -> Box<Located> {
    let names: Vec<&str> = members.iter().chain(members.first()).map(|(id, _)| *id).collect();
    let problem = Problem::new("cycle", format!("a cycle: {}", names.join(" needs "))).help(help);
    let latest = members.iter().rev().max_by_key(|(_, origin)| origin.pack.layer);
    Box::new(latest.expect("the engine's own steps form no cycle").1.locate(problem, None, None))
}
