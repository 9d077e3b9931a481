//! Why a policy is broken, or is not.

use super::teller::Teller;
use super::{Account, Branch, Explanation, MAX_UNITS};
use crate::claims::Findings;
use crate::error::Result;
use crate::heuristic::Heuristic;
use crate::matching::Evaluator;
use crate::policy::{Check, CheckOptions, Violation};
use crate::report::Options;
use crate::scan::Target;
use crate::scan::plan::Demand;
use crate::text::counted;

pub fn explain(target: &Target<'_>, id: &str, options: &Options) -> Result<Option<Explanation>> {
    let bare = target.without_own_packs()?;
    // As in `check`, the repository's own packs have no say in a policy from `--rules`.
    let judged =
        if crate::policy::turned_on(bare.rules(), &[]).iter().any(|policy| policy.id == id) { &bare } else { target };
    let Some(policy) = judged.rules().policies.get(id) else { return Ok(None) };
    let check = Check::run(target, &CheckOptions::default().policy(id))?;
    let expressions = policy.item.heuristics().filter_map(Heuristic::get).collect();
    let scan = &judged.scan(Demand { expressions, ..Demand::default() })?;
    let found = &Findings::new(scan);
    let selected = options.selection.units(scan)?;
    let teller =
        Teller { scan, evaluator: Evaluator { claims: Some(found), ..Evaluator::new(scan) }, found, value: id };
    let mut accounts = Vec::new();
    teller.evaluator.each_area(policy.area(), |unit, area| {
        let path = &scan.repo.units[unit].path;
        let is_here =
            |one: &&Violation| one.policy == id && (one.unit == *path || matches!(area, crate::matching::Area::Repo));
        let broken: Vec<&Violation> = check.violations.iter().filter(is_here).collect();
        let waived = check.waived.iter().map(|one| &one.violation).filter(is_here).count();
        let keys = [
            ("when", &policy.item.when),
            ("forbid", &policy.item.forbid),
            ("allow", &policy.item.allow),
            ("require", &policy.item.require),
        ];
        let signals = keys.into_iter().filter_map(|(key, heuristic)| {
            let inner = teller.branch(heuristic.as_ref()?.get()?, area);
            Some(Branch { text: key.into(), holds: inner.holds, evidence: None, parts: vec![inner] })
        });
        let verdict = match broken.first() {
            Some(first) => {
                format!("{}, first at {} ({})", counted(broken.len(), "violation"), first.place(), first.finding())
            }
            None => "not broken".into(),
        };
        let account = || Account {
            field: "policy".into(),
            value: id.into(),
            unit: path.clone(),
            level: None,
            verdict: if waived > 0 { format!("{verdict}; {waived} waived") } else { verdict },
            rule: id.into(),
            pack: policy.origin.pack.name().into(),
            line: policy.origin.line(),
            signals: signals.collect(),
            arithmetic: None,
        };
        accounts.extend(selected[unit].then(account).map(|account| (broken.len() + waived, account)));
    });
    accounts
        .sort_by_key(|(count, account)| (std::cmp::Reverse(*count), !account.signals.iter().any(Branch::has_evidence)));
    let shown = accounts.iter().filter(|(count, _)| *count > 0).count().clamp(1, MAX_UNITS);
    let note = (accounts.len() > shown)
        .then(|| format!("Add --unit for any of the other {}.", counted(accounts.len() - shown, "unit")));
    Ok(Some(Explanation::new(
        note.into_iter().collect(),
        accounts.into_iter().take(shown).map(|(_, account)| account).collect(),
        &teller,
    )))
}
