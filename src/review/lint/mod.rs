//! What `rules check` finds beyond the errors that stop a scan: things that load, and cannot do what their author meant.

mod kinds;
mod logic;
mod reads;
mod supply;

use std::collections::BTreeSet;

use miette::Severity;
use rayon::prelude::*;

use crate::cases;
use crate::error::problem::{Located, Problem};
use crate::heuristic::Heuristic;
use crate::pack::format::{Choice, Rule};
use crate::pack::locate::{ItemKey, Origin};
use crate::pack::supply::Supply;
use crate::pack::verify::{policy_mistakes, suggestion};
use crate::pack::{Claimer, Pack, RuleSet};
use crate::scan::Library;
use crate::text::{closest, wildcard};
use kinds::Kinds;

fn warning(code: &'static str, message: String, help: impl Into<String>) -> Problem {
    Problem { severity: Severity::Warning, ..Problem::new(code, message).help(help) }
}

/// It fails no check.
fn advice(code: &'static str, message: String, help: impl Into<String>) -> Problem {
    Problem { severity: Severity::Advice, ..warning(code, message, help) }
}

/// The lints of some packs, seen within the whole rule set.
pub fn lint<'p>(packs: &[&'p Pack], rules: &RuleSet<'p>) -> Vec<Located> {
    let is_ours = |origin: &Origin<'_>| packs.iter().any(|pack| std::ptr::eq(*pack, origin.pack));
    let supply = Supply::new(rules);
    let mut found = Vec::new();
    for claimer in rules.claimers().filter(|claimer| is_ours(&claimer.origin())) {
        let origin = claimer.origin();
        found.extend(claimer.heuristics().into_iter().flat_map(|heuristic| supply.check_signals(heuristic, origin)));
        found.extend(claimer.heuristics().into_iter().filter_map(|heuristic| contradiction(heuristic, origin)));
        for heuristic in claimer.heuristics() {
            let signals = heuristic.get().into_iter().flat_map(|expr| expr.signals());
            found.extend(signals.filter_map(|signal| too_many_braces(&signal.value, heuristic.source(), origin)));
        }
        found.extend(mistyped_field(claimer.field(), origin, rules));
        match claimer {
            Claimer::Rule(rule) => found.extend(without_evidence(&rule, origin)),
            Claimer::Choice(choice) => found.extend(shadowed_options(&choice, origin)),
            Claimer::Tally(_) => {}
        }
    }
    for use_case in rules.use_cases.values().filter(|use_case| is_ours(&use_case.origin)) {
        found.extend(use_case.heuristics.iter().flat_map(|heuristic| supply.check_signals(heuristic, use_case.origin)));
    }
    for extractor in rules.extractors.values().filter(|extractor| is_ours(&extractor.origin)) {
        let globs = extractor.files.iter().chain(extractor.exclude.iter()).map(|glob| glob.source());
        found.extend(globs.filter_map(|glob| too_many_braces(glob, glob, extractor.origin)));
        found.extend(extractor.when.iter().flat_map(|when| supply.check_signals(when, extractor.origin)));
        found.extend(extractor.named_by.iter().filter_map(|kind| supply.check_kind(kind, extractor.origin)));
    }
    for link in rules.links.values().filter(|link| is_ours(&link.origin)) {
        found.extend(supply.check_link(link, link.origin));
        found.extend(reads::check(link, link.origin, &supply));
        for id in link.after.iter().filter(|id| !rules.links.contains_key(id.as_str())) {
            let help = suggestion(id, rules.links.keys().copied(), "`stackproof rules list` shows the ids");
            found.push(link.origin.locate(
                warning("unknown-id", format!("there is no link `{id}`"), help),
                Some(id),
                None,
            ));
        }
    }
    found.extend(policy_mistakes(rules, is_ours));
    for policy in rules.policies.values().filter(|policy| is_ours(&policy.origin)) {
        found.extend(policy.item.heuristics().filter_map(|heuristic| contradiction(heuristic, policy.origin)));
    }
    // The policy may be in a pack that only the gate loads.
    for waiver in
        rules.waivers.iter().filter(|one| is_ours(&one.origin) && !rules.policies.contains_key(one.policy.as_str()))
    {
        let help =
            suggestion(&waiver.policy, rules.policies.keys().copied(), "load its pack with --rules to check the id");
        let problem = advice("unknown-id", format!("there is no policy `{}` here", waiver.policy), help);
        found.push(waiver.origin.locate(problem, Some(&waiver.policy), None));
    }
    let kinds = Kinds::new(rules);
    found.extend(packs.iter().flat_map(|pack| kinds.check(pack)));
    for answer in rules.answers.iter().filter(|answer| is_ours(&answer.origin)) {
        if !rules.claimers().any(|claimer| claimer.field() == answer.field && claimer.may_claim(&answer.value)) {
            let message = format!("no rule claims {}={}", answer.field, answer.value);
            let help = suggestion(
                &answer.value,
                rules.claimers().flat_map(|claimer| claimer.values()).flatten(),
                "remove the answer",
            );
            found.push(answer.origin.locate(warning("unknown-id", message, help), Some(&answer.value), None));
        }
    }
    for amendment in rules.amendments.iter().filter(|amendment| is_ours(&amendment.origin)) {
        found.extend(amendment.heuristics().flat_map(|heuristic| supply.check_signals(heuristic, amendment.origin)));
        if !rules.rules.contains_key(amendment.rule.as_str()) {
            let help =
                suggestion(&amendment.rule, rules.rules.keys().copied(), "`stackproof rules list` shows the ids");
            let problem = warning("unknown-id", format!("there is no rule `{}` to amend", amendment.rule), help);
            found.push(amendment.origin.locate(problem, Some(&amendment.rule), None));
        }
    }
    found.extend(packs.iter().flat_map(|pack| stale_overrides(pack, rules)));
    for mention in packs.iter().flat_map(|pack| rules.retired.mentions(pack)) {
        let problem = advice("retired-id", mention.message, "name the successor");
        found.push(mention.origin.locate(problem, Some(mention.id), None));
    }
    found
}

fn too_many_braces(pattern: &str, source: &str, origin: Origin<'_>) -> Option<Located> {
    let message = || format!("these braces stand for more than {} alternatives", wildcard::MAX_ALTERNATIVES);
    wildcard::has_too_many(pattern)
        .then(|| origin.locate(warning("too-large", message(), "split it; the rest never match"), Some(source), None))
}

fn contradiction(heuristic: &Heuristic, origin: Origin<'_>) -> Option<Located> {
    let problem = || {
        warning(
            "never-true",
            "this can never hold".into(),
            "it needs something and its opposite; use `or`, or drop one",
        )
    };
    logic::contradicts_itself(heuristic.get()?).then(|| origin.locate(problem(), Some(heuristic.source()), None))
}

fn without_evidence(rule: &Rule, origin: Origin<'_>) -> Vec<Located> {
    let empty = rule.signals.iter().filter(|signal| signal.get().is_some_and(|expr| !logic::gives_evidence(expr)));
    let help = "every claim needs evidence: join it with `and` to a signal that shows the thing";
    empty
        .map(|signal| {
            origin.locate(
                warning("no-evidence", "this signal gives no evidence".into(), help),
                Some(signal.source()),
                None,
            )
        })
        .collect()
}

fn shadowed_options(choice: &Choice, origin: Origin<'_>) -> Vec<Located> {
    let options = choice.options.iter().enumerate().filter_map(|(index, option)| {
        let when = option.when.get()?;
        // A templated value may be missing, and then later options get their turn.
        let mut sure = choice.options[..index].iter().filter(|earlier| earlier.value.literal().is_some());
        let earlier = sure.find(|earlier| earlier.when.get().is_some_and(|theirs| logic::implies(when, theirs)))?;
        let (ours, theirs) = (option.value.source(), earlier.value.source());
        let problem = warning(
            "never-wins",
            format!("`{ours}` can never win: whenever it holds, so does `{theirs}` above it"),
            "move the narrower option up",
        );
        Some(origin.locate(problem, Some(if ours == theirs { option.when.source() } else { ours }), None))
    });
    options.collect()
}

/// A new field is allowed, so one that only looks like a slip is advice.
fn mistyped_field(field: &str, origin: Origin<'_>, rules: &RuleSet<'_>) -> Option<Located> {
    let meant = closest(field, rules.fields.keys().copied()).filter(|_| !rules.fields.contains_key(field))?;
    let problem = advice(
        "new-field",
        format!("`{field}` is a new field"),
        format!("did you mean `{meant}`? If not, declare it under `fields`"),
    );
    Some(origin.locate(problem, Some(field), None))
}

fn stale_overrides(pack: &Pack, rules: &RuleSet<'_>) -> Vec<Located> {
    let earlier = || {
        let packs = rules.packs.iter().take_while(|other| !std::ptr::eq(**other, pack));
        packs.flat_map(|other| other.content.ids()).map(|(_, id)| id)
    };
    let stale = pack
        .content
        .disable
        .iter()
        .enumerate()
        .filter(|(_, id)| !earlier().any(|known| known == *id) && rules.retired.successors(id).is_empty());
    let located = stale.map(|(index, id)| {
        let help = suggestion(id, earlier(), "`stackproof rules list` shows the ids");
        let problem = warning("unknown-id", format!("there is no `{id}` to disable"), help);
        Origin { pack, section: "disable", item: ItemKey::Nth(index) }.locate(problem, Some(id), None)
    });
    located.collect()
}

/// Extractors and links that give or change no fact in any test of these packs.
pub fn untested(packs: &[&Pack], library: &Library) -> Vec<Located> {
    let fired_in = |pack: &Pack| -> BTreeSet<String> {
        let fired =
            |case| cases::in_repository(case, library, |target, _| cases::all_facts(target)).map(|(_, fired)| fired);
        pack.content.tests.par_iter().flat_map_iter(|case| fired(case).unwrap_or_default()).collect()
    };
    let has_steps = packs.iter().any(|pack| !pack.content.extractors.is_empty() || !pack.content.links.is_empty());
    let fired: BTreeSet<String> = packs.par_iter().filter(|_| has_steps).flat_map_iter(|pack| fired_in(pack)).collect();
    let extractors =
        packs.iter().flat_map(|pack| pack.content.extractors.iter().map(move |extractor| (pack, extractor)));
    let located = extractors.filter(|(_, extractor)| !fired.contains(&extractor.id)).map(|(pack, extractor)| {
        let (id, alone) = (&extractor.id, std::slice::from_ref(extractor));
        let misses =
            pack.content.tests.par_iter().filter_map(|case| Some((case, cases::silences(alone, case, library).pop()?)));
        let nearest = misses.min_by_key(|(_, silence)| std::cmp::Reverse(silence.progress));
        let why = nearest.map(|(case, silence)| format!("in the test `{}`:\n{}\nor, ", case.name, silence.reason));
        let help = why.unwrap_or_default()
            + "under `tests`, add `files` that it matches and `expect: {facts: {KIND: [VALUE]}}`";
        Origin::named(pack, "extractors", id).locate(
            warning("untested", format!("no test gets a fact from `{id}`"), help),
            None,
            None,
        )
    });
    let links = packs.iter().flat_map(|pack| pack.content.links.iter().map(move |link| (pack, link.id.as_str())));
    let idle = links.filter(|(_, id)| !fired.contains(*id)).map(|(pack, id)| {
        let problem = advice(
            "untested",
            format!("in no test does `{id}` give or change a fact"),
            "under `tests`, add `files` that need it",
        );
        Origin::named(pack, "links", id).locate(problem, None, None)
    });
    located.chain(idle).collect()
}
