//! Which violations are new. Line numbers play no part, so moving code changes nothing.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::Violation;

/// Each old violation accounts for one present one: in the same file, or in a new file if its own is gone.
pub fn only_new(
    now: Vec<Violation>,
    before: Vec<Violation>,
    was_there: impl Fn(&str) -> bool,
    is_there: impl Fn(&str) -> bool,
) -> Vec<Violation> {
    let what = |one: &Violation| (one.policy.clone(), one.value.clone(), one.release_line.clone());
    // What is missing has no place but its unit.
    let place = |one: &Violation| one.value.as_ref().and(one.file.clone()).unwrap_or_else(|| one.unit.clone());
    let (now, before) = cancel(now, before, |one| (what(one), place(one), one.excerpt.clone()));
    let (now, mut before) = cancel(now, before, |one| (what(one), place(one)));
    before.retain(|one| one.file.as_deref().is_some_and(|file| !is_there(file)));
    if before.is_empty() {
        return now;
    }
    let (arrived, mut stayed): (Vec<_>, Vec<_>) =
        now.into_iter().partition(|one| one.file.as_deref().is_some_and(|file| !was_there(file)));
    stayed.extend(cancel(arrived, before, |one| (what(one), one.excerpt.clone())).0);
    stayed.sort_by_cached_key(|one| (one.policy.clone(), one.file.clone(), one.line));
    stayed
}

/// What is left of each side when those with equal keys cancel out in pairs.
fn cancel<K: Hash + Eq>(
    mut now: Vec<Violation>,
    before: Vec<Violation>,
    key: impl Fn(&Violation) -> K,
) -> (Vec<Violation>, Vec<Violation>) {
    let mut waiting: FxHashMap<K, Vec<Violation>> = FxHashMap::default();
    before.into_iter().for_each(|one| waiting.entry(key(&one)).or_default().push(one));
    now.retain(|one| waiting.get_mut(&key(one)).and_then(Vec::pop).is_none());
    (now, waiting.into_values().flatten().collect())
}
