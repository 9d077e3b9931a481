//! Checks of policies, waivers and ends of life.

use super::{Checker, suggestion};
use crate::data::lifecycle::Lifecycle;
use crate::error::problem::{Located, Problem};
use crate::heuristic::{CLAIM, Heuristic};
use crate::pack::RuleSet;
use crate::pack::format::{Policy, Waiver};
use crate::pack::locate::Origin;
use crate::pack::supply::Supply;

impl Checker<'_, '_> {
    pub(super) fn policy(&mut self, policy: &Policy) {
        self.heuristics(policy.heuristics());
        self.not_empty("message", policy.message.trim().len());
        if policy.forbid.is_some() == policy.require.is_some() {
            let problem = Problem::new("missing-key", "a policy has either `forbid` or `require`");
            self.report(problem.help("write two policies for both"), None);
        }
        if policy.allow.is_some() && policy.forbid.is_none() {
            self.report(
                Problem::new("missing-key", "`allow` goes with `forbid`").help("use `or` in `require`"),
                Some("allow"),
            );
        }
        let forbidden = policy.forbid.iter().filter_map(Heuristic::get).flat_map(|expr| expr.signals());
        if policy.only.is_some() && forbidden.filter(|signal| signal.prefix == CLAIM).count() == 0 {
            let problem = Problem::new("missing-key", "`only` judges claims");
            self.report(problem.help("forbid a signal such as `claim:stack.runtimes=*`"), Some("only"));
        }
    }

    pub(super) fn waiver(&mut self, waiver: &Waiver) {
        if waiver.why.trim().is_empty() {
            self.report(Problem::new("empty", "a waiver needs a reason").help("say why it is excused"), Some("why"));
        }
    }

    pub(super) fn lifecycle(&mut self, lifecycle: &Lifecycle) {
        for line in lifecycle.ends.keys().filter(|line| line.split('.').any(|part| part.parse::<u32>().is_err())) {
            let problem = Problem::new("wrong-type", format!("`{line}` is no release line"));
            self.report(problem.help("write numbers and dots, such as `18` or `3.9`"), Some(line));
        }
    }
}

/// The names that would let a gate pass by accident. They stop `check`, and no scan.
pub fn policy_mistakes<'p>(rules: &RuleSet<'p>, is_meant: impl Fn(&Origin<'p>) -> bool) -> Vec<Located> {
    let supply = std::cell::LazyCell::new(|| Supply::new(rules));
    let mut mistakes = Vec::new();
    for policy in rules.policies.values().filter(|policy| is_meant(&policy.origin)) {
        for heuristic in policy.item.heuristics() {
            for (code, error) in heuristic.get().into_iter().flat_map(|expr| supply.unknown_names(expr)) {
                let problem = Problem { help: error.help, ..Problem::new(code, error.message) };
                mistakes.push(policy.origin.locate(problem, Some(heuristic.source()), Some(error.range)));
            }
        }
    }
    for id in rules.enabled.iter().filter(|id| is_meant(&id.origin) && !rules.policies.contains_key(id.as_str())) {
        let help = suggestion(id.item, rules.policies.keys().copied(), "`stackproof rules list` shows the ids");
        mistakes.push(id.origin.locate(
            Problem::new("unknown-id", format!("there is no policy `{}`", id.item)).help(help),
            None,
            None,
        ));
    }
    for pack in &rules.packs {
        for name in pack.content.lifecycles.keys() {
            let (origin, values) =
                (Origin::named(pack, "lifecycles", name), || rules.claimers().flat_map(|one| one.values()).flatten());
            if is_meant(&origin) && !values().any(|value| value == name) {
                let help = suggestion(name, values(), "name a value that `stackproof rules list` shows");
                mistakes.push(origin.locate(
                    Problem::new("unknown-value", format!("no rule claims `{name}`")).help(help),
                    None,
                    None,
                ));
            }
        }
    }
    mistakes
}
