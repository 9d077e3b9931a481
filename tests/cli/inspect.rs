//! `explain`, `query`, `facts` and `diff`.

use serde_json::json;

use crate::support::{Repo, shop};

const PACK: &str = "rules:
  - id: acme/bus
    field: stack.messaging
    value: acme-bus
    signals:
      - package:acme-bus and (config:bus.toml or config:bus.json)
choices:
  - id: acme/edition
    field: acme.edition
    options:
      - {value: cluster, when: 'config:bus.toml'}
      - {value: basic, when: 'package:acme-bus'}
";

fn explain(claim: &str, config: &str) -> String {
    let repo =
        Repo::new(&[("team.yaml", PACK), (config, ""), ("package.json", r#"{"dependencies": {"acme-bus": "1.0.0"}}"#)]);
    repo.run(&["explain", claim, "--rules", "team.yaml"]).exits(0).stdout
}

#[test]
fn explain_shows_the_rule_its_signals_and_the_arithmetic() {
    insta::assert_snapshot!(explain("stack.messaging=acme-bus", "bus.toml"));
}

#[test]
fn explain_shows_why_something_was_not_claimed() {
    insta::assert_snapshot!(explain("stack.messaging=acme-bus", "other.toml"));
}

#[test]
fn explain_names_the_option_that_won() {
    insta::assert_snapshot!(explain("acme.edition=basic", "bus.toml"));
}

#[test]
fn explain_suggests_a_value_that_exists() {
    shop().run(&["explain", "stack.messaging=kafak"]).prints("did you mean `kafka`?");
}

#[test]
fn explain_takes_every_key_and_use_case_of_the_project_report() {
    let repo = shop();
    let report = repo.json(&["scan", "--report", "project"]);
    for key in report.as_object().unwrap().keys().filter(|key| *key != "use_cases") {
        repo.run(&["explain", key]).exits(0).prints(&format!("gives {key} as {}", report[key]));
    }
    for name in report["use_cases"].as_object().unwrap().keys() {
        repo.run(&["explain", &format!("use_cases.{name}")]).exits(0).prints("not present").prints("detected from");
    }
    repo.run(&["explain", "framework_version"]).prints("version 4.19.2 from package.json:3");
    repo.run(&["explain", "language", "--prompt", "quiero vender"]).prints(r#"gives language as "es""#);
    repo.run(&["explain", "use_cases.marketplaec"]).prints("did you mean `marketplace`?");
}

#[test]
fn query_answers_with_its_exit_status() {
    let repo = shop();
    repo.run(&["query", "npm:express >= 4 and not npm:fastify"]).exits(0).prints("index.js:1");
    repo.run(&["query", "npm:express >= 5"]).exits(1);
    repo.run(&["query", "npm:express and"]).exits(2).complains("query:1:");
    repo.run(&["query", "pakage:express"]).exits(2).complains("did you mean `package`?");
}

#[test]
fn facts_have_their_place_and_attributes() {
    let repo = shop();
    repo.write("index.js", "const app = require('express')()\n\napp.get('/users/:id', (req, res) => res.end())\n");
    let list = repo.json(&["facts", "--kind", "route"]);
    let [fact] = &list["facts"].as_array().unwrap()[..] else { panic!("{list}") };
    assert_eq!(
        json!([fact["kind"], fact["value"], fact["unit"], fact["file"], fact["line"], fact["attrs"]["method"]]),
        json!(["route", "/users/:id", ".", "index.js", 3, "GET"])
    );
}

fn save(repo: &Repo, into: &Repo, name: &str) {
    into.write(name, repo.json(&["scan"]).to_string());
}

#[test]
fn diff_ignores_moved_lines() {
    let (repo, saved) = (shop(), Repo::new(&[]));
    save(&repo, &saved, "old.json");
    repo.write("index.js", format!("// The server.\n\n{}", repo.read("index.js")));
    save(&repo, &saved, "new.json");
    assert_ne!(saved.read("old.json"), saved.read("new.json"));
    saved.run(&["diff", "old.json", "new.json"]).exits(0).prints("No change");
}

#[test]
fn diff_exits_1_when_a_store_appears() {
    let (repo, saved) = (shop(), Repo::new(&[]));
    save(&repo, &saved, "old.json");
    repo.write("compose.yaml", "services:\n  cache:\n    image: redis:7\n");
    save(&repo, &saved, "new.json");
    saved.run(&["diff", "old.json", "new.json"]).exits(1).prints("+ .  stack.databases=redis");
    saved.run(&["diff", "new.json", "old.json"]).exits(1).prints("- .  stack.databases=redis");
    saved.run(&["diff", "old.json", "new.json", "--format", "markdown"]).exits(1).prints("| `stack.databases=redis` |");
}

/// People keep inventories for years. Never regenerate this one.
const VERSION_1: &str = include_str!("../fixtures/inventory-v1.json");

#[test]
fn diff_reads_a_saved_version_1_inventory() {
    let repo = shop();
    repo.write("package.json", repo.read("package.json").replace("4.19.2", "5.1.0"));
    let saved = Repo::new(&[("old.json", VERSION_1)]);
    save(&repo, &saved, "new.json");
    let diff = saved.run(&["diff", "old.json", "new.json", "--format", "json"]).exits(1).json();
    let change_of = |value| diff["changes"].as_array().unwrap().iter().find(|change| change["value"] == value);
    let upgrade = change_of("express").unwrap();
    assert_eq!(
        json!([upgrade["change"], upgrade["old"], upgrade["new"]]),
        json!(["changed", "high, 4.19.2", "high, 5.1.0"])
    );
    assert_eq!(change_of("kafka"), None);
}

#[test]
fn diff_refuses_what_is_not_an_inventory_that_it_knows() {
    let later = VERSION_1.replace(r#""schema_version": 1"#, r#""schema_version": 99"#);
    let saved =
        Repo::new(&[("old.json", VERSION_1), ("later.json", &later), ("project.json", r#"{"stack": "rails"}"#)]);
    saved.run(&["diff", "old.json", "later.json"]).exits(2).complains("schema version 99");
    saved.run(&["diff", "old.json", "project.json"]).exits(2).complains("project.json is not a saved inventory");
}
