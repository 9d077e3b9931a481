//! Replays ordered changes, as migrations create, rename and drop tables.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::fact::Fact;
use crate::repo::{FileId, Repo};
use crate::text::order::sort_by_need;
use crate::text::paths::natural_key;

pub fn replay(steps: &[Fact], repo: &Repo) -> Vec<Fact> {
    let mut series: BTreeMap<_, BTreeMap<FileId, Vec<&Fact>>> = BTreeMap::new();
    for step in steps {
        series.entry((repo[step.file].unit, step.get("series"))).or_default().entry(step.file).or_default().push(step);
    }
    series.into_values().flat_map(|files| apply(in_order(files.into_values().collect(), repo))).collect()
}

/// An attribute that any step of a file gives.
fn of_file<'a>(steps: &[&'a Fact], name: &str) -> Option<&'a str> {
    steps.iter().find_map(|step| step.get(name))
}

fn in_order<'a>(mut files: Vec<Vec<&'a Fact>>, repo: &Repo) -> Vec<Vec<&'a Fact>> {
    files.iter_mut().for_each(|steps| steps.sort_by_key(|step| step.position));
    files.sort_by_cached_key(|steps| natural_key(of_file(steps, "order").unwrap_or(repo.path(steps[0].file))));
    let revisions = files.iter().enumerate().filter_map(|(index, steps)| Some((of_file(steps, "revision")?, index)));
    let revisions: FxHashMap<&str, usize> = revisions.collect();
    let earlier = |index: usize| {
        let named = files[index].iter().filter_map(|step| step.get("after")).flat_map(|after| after.split(','));
        named.filter_map(|revision| revisions.get(revision.trim()).copied()).filter(|other| *other != index).collect()
    };
    match sort_by_need(files.len(), 0..files.len(), earlier) {
        Ok(order) => order.into_iter().map(|index| std::mem::take(&mut files[index])).collect(),
        Err(_) => files,
    }
}

fn apply(files: Vec<Vec<&Fact>>) -> Vec<Fact> {
    let mut standing: IndexMap<String, Fact> = IndexMap::new();
    for step in files.into_iter().flatten() {
        let name = step.value.to_lowercase();
        match (step.get("op").unwrap_or("create"), step.get("to")) {
            ("create", _) => drop(standing.entry(name).or_insert_with(|| step.clone())),
            ("drop", _) => drop(standing.shift_remove(&name)),
            ("rename", Some(to)) => {
                standing.shift_remove(&name);
                standing.insert(to.to_lowercase(), Fact { value: to.into(), ..step.clone() });
            }
            ("reset", _) => standing.retain(|_, fact| fact.file == step.file),
            _ => {}
        }
    }
    standing.into_values().collect()
}
