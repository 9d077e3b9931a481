//! Packs change what a scan says with no rebuild: homes, layers and recorded answers.

use std::fs;

use serde_json::Value;

use crate::support::{Repo, Run, claim, column, level, shop};

fn bus(value: &str) -> String {
    format!("rules:\n  - {{id: acme/bus, field: stack.messaging, value: {value}, signals: [package:acme-bus]}}\n")
}

fn exported() -> Repo {
    let home = Repo::new(&[]);
    home.run(&["rules", "export", "."]).exits(0);
    home
}

fn scan_with(home: &Repo) -> Value {
    shop().json(&["scan", "--home", home.path().to_str().unwrap()])
}

/// Edits the sections of the exported pack that holds a rule.
fn edit_rule(home: &Repo, id: &str, edit: impl FnOnce(&mut Vec<serde_yaml::Value>, usize)) {
    let list = home.json(&["rules", "list"]);
    let name =
        list["rules"].as_array().unwrap().iter().find(|rule| rule["id"] == id).unwrap()["pack"].as_str().unwrap();
    let mut pack: serde_yaml::Value = serde_yaml::from_str(&home.read(name)).unwrap();
    let rules = pack["rules"].as_sequence_mut().unwrap();
    let index = rules.iter().position(|rule| rule["id"] == id).unwrap();
    edit(rules, index);
    home.write(name, serde_yaml::to_string(&pack).unwrap());
}

#[test]
fn an_exported_home_gives_the_same_claims() {
    let embedded = shop().json(&["scan"]);
    assert_eq!((level(&embedded, "express"), level(&embedded, "kafka")), (Some("high"), Some("low")));
    assert_eq!(scan_with(&exported())["claims"], embedded["claims"]);
}

#[test]
fn export_never_overwrites_an_edit() {
    let home = Repo::new(&[("data/confidence.yaml", "# mine\n")]);
    home.run(&["rules", "export", "."]).exits(2).complains("confidence.yaml");
    assert_eq!(home.read("data/confidence.yaml"), "# mine\n");
}

#[test]
fn an_edited_pack_takes_effect() {
    let home = exported();
    edit_rule(&home, "messaging/kafka", |rules, index| {
        rules[index]["signals"].as_sequence_mut().unwrap().push("config:index.js".into());
    });
    assert_eq!(level(&scan_with(&home), "kafka"), Some("medium"));
}

#[test]
fn a_deleted_rule_takes_effect() {
    let home = exported();
    edit_rule(&home, "messaging/kafka", |rules, index| drop(rules.remove(index)));
    let inventory = scan_with(&home);
    assert_eq!((level(&inventory, "express"), level(&inventory, "kafka")), (Some("high"), None));
}

#[test]
fn a_changed_weight_takes_effect_through_the_environment_too() {
    let home = exported();
    let mut table: serde_yaml::Value = serde_yaml::from_str(&home.read("data/confidence.yaml")).unwrap();
    table["weights"]["listed"] = 0.65.into();
    home.write("data/confidence.yaml", serde_yaml::to_string(&table).unwrap());
    let inventory = scan_with(&home);
    assert_eq!(claim(&inventory, "kafka").unwrap()["confidence"], 0.65);
    assert_eq!(level(&inventory, "kafka"), Some("medium"));

    let repo = shop();
    let run = Run::of(repo.command(&["scan", "--format", "json"]).env("STACKPROOF_HOME", home.path()));
    assert_eq!(run.exits(0).json()["claims"], inventory["claims"]);
}

#[test]
fn a_repository_brings_its_own_packs_unless_they_are_refused() {
    let repo = shop();
    repo.write(".stackproof/rules/bus.yaml", bus("acme-bus"));
    let inventory = repo.json(&["scan"]);
    assert_eq!(claim(&inventory, "acme-bus").unwrap()["rule"], "acme/bus");
    assert!(inventory["packs"].to_string().contains(".stackproof/rules/bus.yaml"), "{inventory}");
    assert_eq!(claim(&repo.json(&["scan", "--no-project-rules"]), "acme-bus"), None);
}

#[test]
fn the_last_layer_with_an_id_wins() {
    let repo = shop();
    repo.write(".stackproof/rules/bus.yaml", bus("of-project"));
    repo.write("first.yaml", bus("of-file"));
    repo.write("second/bus.yaml", bus("of-folder"));
    let winners = |args: &[&str]| {
        let inventory = repo.json(&[&["scan"], args].concat());
        let values = column(&inventory["claims"], "value");
        values.into_iter().filter(|value| value.starts_with("of-")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(winners(&["--rules", "first.yaml"]), "of-file");
    assert_eq!(winners(&["--rules", "first.yaml", "--rules", "second"]), "of-folder");
    assert_eq!(winners(&["--rules", "second", "--rules", "first.yaml"]), "of-file");
}

#[test]
fn a_layer_replaces_and_disables_built_in_rules() {
    let repo = shop();
    repo.write("team.yaml", bus("in-house").replace("acme/bus", "messaging/kafka") + "disable: [frameworks/express]\n");
    let inventory = repo.json(&["scan", "--rules", "team.yaml"]);
    assert_eq!(["in-house", "kafka"].map(|value| level(&inventory, value)), [Some("low"), None]);
    assert_eq!(claim(&inventory, "express").unwrap()["field"], "stack.packages", "no rule names it any more");
}

#[test]
fn without_built_in_rules_only_your_own_claim() {
    let repo = shop();
    repo.write("team.yaml", bus("acme-bus"));
    let inventory = repo.json(&["scan", "--no-builtin-rules", "--rules", "team.yaml"]);
    assert_eq!(column(&inventory["claims"], "value"), ["acme-bus"]);
}

const ANSWERS: &str = ".stackproof/rules/answers.yaml";

fn question<'v>(report: &'v Value, word: &str) -> Option<&'v Value> {
    report["questions"].as_array().unwrap().iter().find(|question| question["text"].as_str().unwrap().contains(word))
}

/// The shop, with the YAML that its question about Kafka shows saved as the answer.
fn answered(accept: bool) -> Repo {
    let repo = shop();
    let inventory = repo.json(&["scan"]);
    let answer = question(&inventory, "kafka").unwrap()["answer"].as_str().unwrap();
    assert!(answer.contains("accept: false"), "{answer}");
    repo.write(ANSWERS, answer.replace("accept: false", &format!("accept: {accept}")));
    repo
}

#[test]
fn an_accepted_answer_is_the_evidence() {
    let repo = answered(true);
    let inventory = repo.json(&["scan"]);
    assert_eq!(question(&inventory, "kafka"), None);
    assert_eq!(level(&inventory, "kafka"), Some("high"));
    let evidence = &claim(&inventory, "kafka").unwrap()["evidence"][0];
    assert_eq!((&evidence["file"], &evidence["line"]), (&ANSWERS.into(), &2.into()));
    assert!(column(&repo.json(&["scan", "--report", "proposal"])["rows"], "field").contains(&"stack.messaging"));
}

#[test]
fn a_rejected_claim_is_gone_until_the_answer_is() {
    let repo = answered(false);
    let inventory = repo.json(&["scan"]);
    assert_eq!((question(&inventory, "kafka"), claim(&inventory, "kafka")), (None, None));
    repo.run(&["scan", "--report", "proposal"]).exits(0).prints("express").never_prints("kafka");

    fs::remove_file(repo.path().join(ANSWERS)).unwrap();
    assert!(question(&repo.json(&["scan"]), "kafka").is_some());
}

#[test]
fn an_answer_settles_only_its_own_unit() {
    let manifest = r#"{"dependencies": {"kafkajs": "2.2.4"}}"#;
    let repo = Repo::new(&[
        ("api/package.json", manifest),
        ("worker/package.json", manifest),
        (ANSWERS, "answers:\n  - {unit: api, field: stack.messaging, value: kafka, accept: false}\n"),
    ]);
    assert_eq!(question(&repo.json(&["scan"]), "kafka").unwrap()["unit"], "worker");
}

#[test]
fn after_orders_the_links_of_two_packs() {
    let link = |name: &str, after: &str| {
        format!(
            "links:\n  - {{id: {name}, after: [{after}], from: package, set: {{seen: \"{{seen or ''}}{name}\"}}}}\n"
        )
    };
    let seen = |after: &str| {
        let repo = shop();
        repo.write("packs/a.yaml", link("a", after));
        repo.write("packs/b.yaml", link("b", ""));
        repo.json(&["facts", "--kind", "package", "--rules", "packs"])["facts"][0]["attrs"]["seen"].clone()
    };
    assert_eq!([seen(""), seen("b")], ["ab", "ba"]);
}

#[test]
fn a_home_without_the_packs_of_the_reports_gets_the_embedded_ones() {
    let home = exported();
    fs::remove_dir_all(home.path().join("rules/reports")).unwrap();
    fs::remove_dir_all(home.path().join("data/code")).unwrap();
    let repo = Repo::new(&[
        ("api/package.json", r#"{"dependencies": {"express": "4.19.0"}}"#),
        ("api/server.js", "const app = require('express')();\napp.get('/orders', (req, res) => res.end());\n"),
    ]);
    let report = repo.json(&["scan", "--report", "project", "--home", home.path().to_str().unwrap()]);
    assert_eq!((&report["stack"], &report["route_files"][0]), (&"express".into(), &"api/server.js".into()));
}

#[test]
fn an_unchanged_pack_of_a_home_is_refused_once_another_has_lost_what_it_needs() {
    let repo = Repo::new(&[("app/a.js", "")]);
    repo.run(&["rules", "export", "home"]).exits(0);
    let prefixes = "home/rules/core/prefixes.yaml";
    repo.write(prefixes, repo.read(prefixes) + "# Edited.\n");
    repo.run(&["scan", "app", "--home", "home"]).exits(0);
    repo.write(prefixes, repo.read(prefixes).replace("\n  swift:", "\n  swifter:"));
    repo.run(&["scan", "app", "--home", "home"]).exits(2).complains("unknown prefix `swift`");
}

#[test]
fn a_cycle_of_claims_is_refused_by_a_command_that_needs_neither() {
    let own = "rules:\n- {id: t/a, field: stack.libraries, value: a, signals: ['claim:b']}\n\
               - {id: t/b, field: stack.libraries, value: b, signals: ['claim:a']}";
    let amending = "rules: [{id: t/a, field: stack.libraries, value: a, signals: ['claim:redis']}]\n\
                    amend: [{rule: databases/redis, signals: ['claim:a']}]";
    for pack in [own, amending] {
        let repo = Repo::new(&[("a.js", ""), ("pack.yaml", pack)]);
        repo.run(&["facts", "--kind", "route", "--rules", "pack.yaml"]).exits(2).complains("a cycle");
    }
}
