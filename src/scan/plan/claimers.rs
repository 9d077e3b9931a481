//! The rules, choices and tallies that a demand needs, each after those whose claims it reads.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Demand, describe_cycle};
use crate::error::problem::Located;
use crate::heuristic::{CLAIM, Expr, Signal};
use crate::pack::{Claimer, RuleSet};
use crate::text::order::sort_by_need;

pub fn in_order<'p>(rules: &RuleSet<'p>, demand: &Demand<'p>) -> Result<Vec<Claimer<'p>>, Box<Located>> {
    if demand.claimers.is_empty() && demand.expressions.is_empty() {
        return Ok(Vec::new());
    }
    let all: Vec<Claimer<'p>> = rules.claimers().collect();
    // Each claimer under every value that it names, and under `None` if a template gives one.
    let mut by_value: FxHashMap<Option<&str>, SmallVec<[usize; 2]>> = FxHashMap::default();
    by_value.reserve(all.len());
    for (index, claimer) in all.iter().enumerate() {
        claimer.values().into_iter().for_each(|value| by_value.entry(value).or_default().push(index));
    }
    let supplying = |signal: &Signal| {
        let named = signal.claimed_values().iter().map(|value| Some(value.as_str())).chain([None]);
        let mut candidates: Vec<usize> = match signal.value.contains('*') {
            true => (0..all.len()).collect(),
            false => named.filter_map(|value| by_value.get(&value)).flatten().copied().collect(),
        };
        candidates.retain(|index| all[*index].may_supply(signal));
        candidates.sort_unstable();
        candidates
    };
    let suppliers = |expr: &Expr, reader: Option<usize>| {
        let signals = expr.signals().filter(|signal| signal.prefix == CLAIM);
        // A wildcard over a rule's own field means the other rules.
        let others = |signal: &Signal, index: &usize| Some(*index) != reader || !signal.value.contains('*');
        signals
            .flat_map(|signal| supplying(signal).into_iter().filter(move |index| others(signal, index)))
            .collect::<Vec<_>>()
    };
    let asked: FxHashSet<&str> = demand.claimers.iter().map(Claimer::id).collect();
    let starts = (0..all.len()).filter(|index| asked.contains(all[*index].id()));
    let starts = starts.chain(demand.expressions.iter().flat_map(|expr| suppliers(expr, None)));
    let exprs = |index: usize| rules.claim_readers_of(all[index]);
    let needs = |index: usize| {
        let mut needed: Vec<usize> = exprs(index).flat_map(|expr| suppliers(expr, Some(index))).collect();
        if exprs(index).any(Expr::reads_all_claims) {
            let waits_for_it = |other: usize| {
                let mut signals = exprs(other).flat_map(Expr::signals);
                exprs(other).any(Expr::reads_all_claims)
                    || signals.any(|signal| signal.prefix == CLAIM && all[index].may_supply(signal))
            };
            needed.extend((0..all.len()).filter(|other| all[*other].subject(rules).is_some() && !waits_for_it(*other)));
        }
        needed
    };
    match sort_by_need(all.len(), starts, needs) {
        Ok(order) => Ok(order.into_iter().map(|index| all[index]).collect()),
        Err(cycle) => {
            let members: Vec<_> = cycle.iter().map(|index| (all[*index].id(), all[*index].origin())).collect();
            Err(describe_cycle(&members, "remove one of the `claim:` signals, or repeat the signals behind it"))
        }
    }
}
