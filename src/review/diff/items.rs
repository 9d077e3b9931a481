//! What changed in the rules themselves, blind to formatting and to the file that an item stands in.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::Value;

use crate::home::SourceFile;
use crate::home::yaml;
use crate::pack::RuleSet;
use crate::pack::steps::Step;
use crate::report::to_json;
use crate::review::changes::Direction;
use crate::text::paths;

/// Items by section and id.
pub type Items = BTreeMap<(&'static str, String), Value>;

#[derive(Serialize)]
pub struct ItemChange {
    pub change: Direction,
    pub section: &'static str,
    pub id: String,
    pub details: Vec<Detail>,
}

#[derive(Serialize)]
pub struct Detail {
    pub change: Direction,
    /// The keys down to it, joined by dots.
    pub key: String,
    pub old: Option<String>,
    pub new: Option<String>,
}

pub fn items(rules: &RuleSet<'_>, data: &[SourceFile]) -> Items {
    fn section<'t, T: Serialize + 't>(
        items: &mut Items,
        name: &'static str,
        all: impl IntoIterator<Item = (&'t str, &'t T)>,
    ) {
        items.extend(all.into_iter().map(|(id, item)| ((name, id.to_owned()), to_json(item))));
    }
    let mut all = Items::new();
    section(&mut all, "rule", rules.rules.iter().map(|(id, rule)| (*id, rule.item)));
    section(&mut all, "choice", rules.choices.iter().map(|(id, choice)| (*id, choice.item)));
    section(&mut all, "tally", rules.tallies.iter().map(|(id, tally)| (*id, tally.item)));
    section(&mut all, "use case", rules.use_cases.iter().map(|(id, use_case)| (*id, use_case.item)));
    section(&mut all, "policy", rules.policies.iter().map(|(id, policy)| (*id, policy.item)));
    section(&mut all, "enabled policy", rules.enabled.iter().map(|id| (id.item.as_str(), &true)));
    section(&mut all, "extractor", rules.extractors.iter().map(|(id, extractor)| (*id, extractor.item)));
    section(&mut all, "link", rules.links.iter().map(|(id, link)| (*id, link.item)));
    section(&mut all, "modules", rules.modules.iter().map(|(id, modules)| (*id, modules.item)));
    section(&mut all, "prefix", rules.prefixes.iter().map(|(name, prefix)| (*name, *prefix)));
    section(&mut all, "field", rules.fields.iter().map(|(name, field)| (*name, *field)));
    section(&mut all, "rewrite", rules.rewrites.iter().map(|(name, rewrite)| (*name, *rewrite)));
    let private = rules.packs.iter().flat_map(|pack| pack.content.private_rewrites.iter().map(move |one| (pack, one)));
    for (pack, (name, rewrite)) in private {
        all.insert(("private rewrite", format!("{name} in {}", paths::name(pack.name()))), to_json(rewrite));
    }
    section(&mut all, "language", rules.languages.iter().map(|(name, language)| (*name, *language)));
    for (name, parts) in &rules.ecosystems {
        parts
            .iter()
            .rev()
            .for_each(|part| overlay(all.entry(("ecosystem", (*name).into())).or_default(), to_json(part)));
    }
    for answer in &rules.answers {
        let units = if answer.unit.is_empty() { String::new() } else { format!(" in {}", answer.unit.join(", ")) };
        all.insert(("answer", format!("{}={}{units}", answer.field, answer.value)), to_json(answer.item));
    }
    let corrections = rules.amendments.iter().map(|one| ("amendment", one.rule.clone(), to_json(one.item)));
    let waivers = rules.waivers.iter().map(|one| ("waiver", one.policy.clone(), to_json(one.item)));
    let lifecycles = rules.packs.iter().flat_map(|pack| &pack.content.lifecycles);
    let lifecycles = lifecycles.map(|(name, lifecycle)| ("lifecycle", name.clone(), to_json(lifecycle)));
    let corrections = corrections
        .chain(waivers)
        .chain(lifecycles)
        .chain(rules.stores.iter().map(|one| ("store", one.engine.clone(), to_json(one.item))));
    for (section, id, item) in
        corrections.chain(rules.roles.iter().map(|(role, glob)| ("role", role.name().into(), to_json(glob))))
    {
        all.entry((section, id))
            .or_insert_with(|| Value::Array(Vec::new()))
            .as_array_mut()
            .into_iter()
            .for_each(|list| list.push(item.clone()));
    }
    all.extend(data.iter().map(|file| (("table", file.name.clone()), yaml::parse(file).unwrap_or_default())));
    all
}

fn overlay(below: &mut Value, above: Value) {
    match (below, above) {
        (_, Value::Null) => {}
        (Value::Object(below), Value::Object(above)) => {
            above.into_iter().for_each(|(key, value)| overlay(below.entry(key).or_insert(Value::Null), value))
        }
        (below, above) => *below = above,
    }
}

pub fn compare(old: &Items, new: &Items) -> Vec<ItemChange> {
    let keys: BTreeSet<_> = old.keys().chain(new.keys()).collect();
    let changes = keys.into_iter().filter_map(|key| {
        let (old, new, mut details) = (old.get(key), new.get(key), Vec::new());
        describe("", old.unwrap_or(&Value::Null), new.unwrap_or(&Value::Null), &mut details);
        let change = Direction::between(old, new);
        (change != Direction::Changed || !details.is_empty()).then(|| ItemChange {
            change,
            section: key.0,
            id: key.1.clone(),
            details,
        })
    });
    changes.collect()
}

/// Order matters only among the links that amend one kind.
pub fn reordered_links(old: &RuleSet<'_>, new: &RuleSet<'_>) -> Vec<ItemChange> {
    let turns = |rules: &RuleSet<'_>, other: &RuleSet<'_>| {
        let mut turns: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (id, link) in rules.links.iter().filter(|(id, _)| other.links.contains_key(**id)) {
            let (writes, reads) = (Step::Link(*link).writes(), Step::Link(*link).reads(rules));
            let amended: BTreeSet<&str> = writes.into_iter().filter(|kind| reads.contains(kind)).collect();
            amended.into_iter().for_each(|kind| turns.entry(kind.into()).or_default().push((*id).into()));
        }
        turns
    };
    let now = turns(new, old);
    let moved = turns(old, new).into_iter().filter_map(|(kind, before)| {
        let order = order_change("", &before, now.get(&kind)?)?;
        Some(ItemChange { change: Direction::Changed, section: "links that amend", id: kind, details: vec![order] })
    });
    moved.collect()
}

/// A key that is left out says the same as one with its default.
fn is_unset(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Array(items) => items.is_empty(),
        Value::Object(map) => map.values().all(is_unset),
        _ => false,
    }
}

fn show(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => format!("[{}]", items.iter().map(show).collect::<Vec<_>>().join(", ")),
        Value::Object(map) => {
            let mut entries: Vec<String> = map
                .iter()
                .filter(|(_, value)| !is_unset(value))
                .map(|(key, value)| format!("{key}: {}", show(value)))
                .collect();
            entries.sort();
            format!("{{{}}}", entries.join(", "))
        }
        _ => value.to_string(),
    }
}

fn below(key: &str, name: &str) -> String {
    if key.is_empty() { name.into() } else { format!("{key}.{name}") }
}

fn describe(key: &str, old: &Value, new: &Value, details: &mut Vec<Detail>) {
    /// Defaults that say nothing when a whole item comes or goes.
    const USUAL: [(&str, &str); 4] = [("per", "unit"), ("min_files", "0"), ("document", "all"), ("within", "code")];
    match (old, new) {
        _ if old == new || is_unset(old) && is_unset(new) || key == "id" => {}
        (Value::Object(_), Value::Object(_)) | (Value::Object(_), Value::Null) | (Value::Null, Value::Object(_)) => {
            let names: indexmap::IndexSet<&String> =
                [new, old].into_iter().filter_map(Value::as_object).flat_map(|map| map.keys()).collect();
            names.into_iter().for_each(|name| describe(&below(key, name), &old[name], &new[name], details));
        }
        (Value::Array(_), Value::Array(_)) | (Value::Array(_), Value::Null) | (Value::Null, Value::Array(_)) => {
            let items = |list: &Value| list.as_array().cloned().unwrap_or_default();
            describe_list(key, &items(old), &items(new), details);
        }
        (Value::Null, only) | (only, Value::Null) if USUAL.contains(&(key, show(only).as_str())) => {}
        _ => {
            let (old, new) = ((!old.is_null()).then(|| show(old)), (!new.is_null()).then(|| show(new)));
            details.push(Detail { change: Direction::between(old.as_ref(), new.as_ref()), key: key.into(), old, new });
        }
    }
}

/// Options are known by their value, and other items by all that they say.
fn describe_list(key: &str, old: &[Value], new: &[Value], details: &mut Vec<Detail>) {
    let is_unique = |list: &[Value]| {
        list.iter().filter_map(|item| item["value"].as_str()).collect::<BTreeSet<_>>().len() == list.len()
    };
    let by_value = is_unique(old) && is_unique(new);
    let names =
        |list: &[Value]| list.iter().map(|item| show(if by_value { &item["value"] } else { item })).collect::<Vec<_>>();
    let (old_names, new_names) = (names(old), names(new));
    for (item, name) in old.iter().zip(&old_names) {
        match new_names.iter().position(|other| other == name) {
            Some(place) => describe(&below(key, name), item, &new[place], details),
            None => {
                details.push(Detail { change: Direction::Removed, key: key.into(), old: Some(show(item)), new: None })
            }
        }
    }
    let added = new.iter().zip(&new_names).filter(|(_, name)| !old_names.contains(name));
    details.extend(added.map(|(item, _)| Detail {
        change: Direction::Added,
        key: key.into(),
        old: None,
        new: Some(show(item)),
    }));
    details.extend(order_change(key, &old_names, &new_names));
}

fn order_change(key: &str, old: &[String], new: &[String]) -> Option<Detail> {
    let kept = |ours: &[String], theirs: &[String]| {
        ours.iter().filter(|name| theirs.contains(name)).cloned().collect::<Vec<_>>().join(", ")
    };
    let (old, new) = (kept(old, new), kept(new, old));
    (old != new).then(|| Detail {
        change: Direction::Changed,
        key: format!("{key} order").trim().into(),
        old: Some(old),
        new: Some(new),
    })
}
