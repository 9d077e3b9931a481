//! The built-in packs and tables themselves, and the rule that Rust names no technology.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use regex::Regex;
use serde_yaml::Value;

use crate::support::{Run, checkout, command, files_below};

struct Pack {
    /// From the root of the checkout.
    name: String,
    text: String,
    rules: Vec<Value>,
}

static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
    let load = |below: String| {
        let name = format!("rules/{below}");
        let text = read(&name);
        let rules = yaml(&text)["rules"].as_sequence().cloned().unwrap_or_default();
        Pack { name, text, rules }
    };
    files_below(&checkout().join("rules")).into_iter().filter(|name| name.ends_with(".yaml")).map(load).collect()
});

fn read(name: &str) -> String {
    fs::read_to_string(checkout().join(name)).unwrap()
}

fn yaml(text: &str) -> Value {
    serde_yaml::from_str(text).unwrap()
}

fn text<'v>(item: &'v Value, key: &str) -> &'v str {
    item[key].as_str().unwrap_or("")
}

/// A rule that names one technology.
fn is_catalogue(rule: &&Value) -> bool {
    let group = text(rule, "field").split('.').next().unwrap();
    ["stack", "cloud", "devops", "tooling"].contains(&group) && !text(rule, "value").contains('{')
}

fn catalogue() -> impl Iterator<Item = &'static Value> {
    PACKS.iter().flat_map(|pack| &pack.rules).filter(is_catalogue)
}

#[track_caller]
fn assert_none(what: &str, faults: impl IntoIterator<Item = impl Into<String>>) {
    let faults: Vec<String> = faults.into_iter().map(Into::into).collect();
    assert!(faults.is_empty(), "{what}:\n  {}", faults.join("\n  "));
}

#[test]
fn every_technology_has_a_name_and_a_home_page() {
    let is_described = |rule: &&Value| !text(rule, "name").is_empty() && text(rule, "url").starts_with("http");
    assert_none("no `name` or `url`", catalogue().filter(|rule| !is_described(rule)).map(|rule| text(rule, "id")));
}

#[test]
fn the_catalogue_is_sorted_within_each_pack() {
    let out_of_order = PACKS.iter().filter_map(|pack| {
        let ids: Vec<&str> = pack.rules.iter().filter(is_catalogue).map(|rule| text(rule, "id")).collect();
        let pair = ids.windows(2).find(|pair| pair[0] > pair[1])?;
        Some(format!("{}: {} belongs above {}", pack.name, pair[1], pair[0]))
    });
    assert_none("not sorted by id", out_of_order);
}

#[test]
fn the_catalogue_holds_at_least_750_technologies() {
    let count = catalogue().map(|rule| text(rule, "value")).collect::<BTreeSet<_>>().len();
    assert!(count >= 750, "there are {count}");
}

#[test]
fn each_pack_points_editors_to_the_schema() {
    let is_wrong = |pack: &&Pack| {
        let up = "../".repeat(pack.name.matches('/').count());
        pack.text.lines().next() != Some(&format!("# yaml-language-server: $schema={up}docs/pack.schema.json"))
    };
    assert_none("the first line does not lead to the schema", PACKS.iter().filter(is_wrong).map(|pack| &pack.name));
}

#[test]
fn the_committed_schema_is_current() {
    let generated = Run::of(&mut command(checkout(), &["rules", "schema"])).exits(0).stdout;
    assert!(read("docs/pack.schema.json") == generated, "run `cargo run -- rules schema > docs/pack.schema.json`");
}

#[test]
fn every_database_engine_has_a_paradigm() {
    let table = yaml(&read("data/databases.yaml"));
    let paradigms = table["paradigms"].as_mapping().unwrap().values();
    let placed: Vec<&Value> = paradigms.flat_map(|paradigm| paradigm["engines"].as_sequence().unwrap()).collect();
    let engines: Vec<&Value> = catalogue().filter(|rule| rule["field"] == "stack.databases").collect();
    assert!(!engines.is_empty());
    let unplaced = engines.iter().filter(|rule| !placed.contains(&&rule["value"]));
    assert_none("not in data/databases.yaml", unplaced.map(|rule| text(rule, "value")));
}

#[test]
fn rust_names_no_framework_orm_manifest_or_host() {
    const MANIFESTS: &str = "package.json package-lock pnpm yarn.lock pyproject requirements.txt pipfile gemfile \
        composer.json go.mod csproj pom.xml gradle cargo.toml pubspec package.swift mix.exs";
    /// Names of technologies that the code uses as plain English.
    const ORDINARY: &[&str] = &["anchor", "camel", "drift", "fresh", "render", "room", "targets"];
    let is_named = |rule: &&Value| ["stack.frameworks", "stack.orms", "cloud.providers"].contains(&text(rule, "field"));
    let names = catalogue().filter(is_named).map(|rule| text(rule, "value")).chain(MANIFESTS.split_whitespace());
    let names: Vec<String> = names.filter(|name| !ORDINARY.contains(name)).map(regex::escape).collect();
    let name = Regex::new(&format!("(?i)(?:^|[^a-z0-9])({})(?:$|[^a-z0-9])", names.join("|"))).unwrap();
    // A message may give an example after "as in".
    let comment_or_example = Regex::new(r"(^|\s)//.*|as in `[^`]*`").unwrap();
    let mut faults = Vec::new();
    // The arguments' module is the help text, the live tier speaks to named servers, and the properties are tests.
    let is_checked = |file: &&String| {
        file.ends_with(".rs")
            && !file.starts_with("live/")
            && *file != "cli/args.rs"
            && !file.starts_with("properties/")
    };
    for file in files_below(&checkout().join("src")).iter().filter(is_checked) {
        let source = read(&format!("src/{file}"));
        for (index, line) in source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines().enumerate() {
            let code = comment_or_example.replace_all(line, "");
            faults.extend(name.captures(&code).map(|found| format!("src/{file}:{}: {}", index + 1, &found[1])));
        }
    }
    assert_none("this belongs in rules/ or data/", faults);
}

#[test]
fn the_manual_lists_the_stable_kinds_as_they_are_declared() {
    let declared: serde_yaml::Value = serde_yaml::from_str(&read("rules/kinds.yaml")).unwrap();
    let page = read("docs/facts.md");
    let text = |value: &serde_yaml::Value| value.as_str().unwrap().to_owned();
    for (name, kind) in declared["kinds"].as_mapping().unwrap() {
        let attributes = kind["attrs"].as_mapping().into_iter().flatten();
        let attributes: Vec<_> = attributes.map(|(name, says)| format!("`{}`: {}", text(name), text(says))).collect();
        let row = format!("| `{}` | {} | {} |", text(name), text(&kind["about"]), attributes.join("<br>"));
        assert!(page.contains(&row), "docs/facts.md lacks this row:\n{row}");
    }
}
