//! What the files of a wave gave, and how that joins the scan.

use std::collections::BTreeMap;

use super::emit::Made;
use super::job::Ending;
use super::pick::Picks;
use crate::data::layout::Role;
use crate::fact::Warning;
use crate::limits::Limit;
use crate::matching::Ledger;
use crate::pack::format::Extractor;
use crate::repo::FileId;
use crate::text::counted;

/// What one file gave. Its text and trees are already dropped.
pub struct Outcome<'p> {
    pub id: FileId,
    pub ran: Picks,
    pub was_read: bool,
    pub was_parsed: bool,
    pub is_generated: bool,
    pub facts: Vec<Made<'p>>,
    pub warnings: Vec<Warning>,
    pub endings: Vec<Ending>,
}

/// An extractor that is `overdrawn` keeps only the facts of those files that it read within their own share.
pub fn record<'p>(
    outcomes: Vec<Outcome<'p>>,
    extractors: &[&'p Extractor],
    overdrawn: &[bool],
    ledger: &mut Ledger<'p>,
) {
    let mut limited: BTreeMap<(usize, Limit), Vec<FileId>> = BTreeMap::new();
    let mut fired = vec![false; extractors.len()];
    for mut outcome in outcomes {
        let mut note = |pick, limit| limited.entry((pick, limit)).or_default().push(outcome.id);
        for Ending { pick, is_costly, is_stopped, reached } in outcome.endings {
            if is_stopped || is_costly && overdrawn[pick] {
                outcome.facts.retain(|made| made.pick != Some(pick));
                note(pick, Limit::Effort);
            } else if let Some(limit) = reached {
                note(pick, limit);
            }
        }
        // The extractor with the most facts goes first, so that the others lose nothing to it.
        while !ledger.has_room(outcome.facts.len())
            && let Some(pick) = busiest(&outcome.facts)
        {
            outcome.facts.retain(|made| made.pick != Some(pick));
            note(pick, Limit::Facts);
        }
        if outcome.is_generated {
            ledger.repo.set_role(outcome.id, Role::Generated);
        }
        ledger.read.extend(outcome.was_read.then_some(outcome.id));
        ledger.parsed.extend(outcome.was_parsed.then_some(outcome.id));
        ledger.warnings.extend(outcome.warnings);
        outcome.facts.iter().filter_map(|made| made.pick).for_each(|pick| fired[pick] = true);
        ledger.facts.extend(outcome.facts.into_iter().map(|made| (made.kind, made.fact)));
    }
    ledger.fired.extend(extractors.iter().zip(fired).filter(|(_, fired)| *fired).map(|(one, _)| one.id.as_str()));
    for ((pick, limit), files) in limited {
        let id = extractors[pick].id.as_str();
        let mut warning = ledger.limit_warning(id, ledger.rules.extractors[id].origin, limit, Some((files[0], 0)));
        if files.len() > 1 {
            warning.message += &format!(" (also in {})", counted(files.len() - 1, "other file"));
        }
        ledger.warnings.push(warning);
    }
}

fn busiest(facts: &[Made<'_>]) -> Option<usize> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    facts.iter().filter_map(|made| made.pick).for_each(|pick| *counts.entry(pick).or_default() += 1);
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(pick, _)| pick)
}
