//! What a mistake looks like. Each pack in `tests/diagnostics/` is named after a code, and has its output beside it.
//!
//! After changing a message, run the tests with `INSTA_UPDATE=always` and read the difference.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use regex::Regex;

use crate::support::{Repo, Run, checkout, command, files_below, shop};

fn folder() -> PathBuf {
    checkout().join("tests/diagnostics")
}

fn packs() -> BTreeSet<String> {
    files_below(&folder()).iter().filter_map(|file| file.strip_suffix(".yaml")).map(String::from).collect()
}

/// A pack is named after its code, and perhaps a variant after a dot. This is the one with more than one kind of mistake.
const SEVERAL: &str = "several";

#[test]
fn each_diagnostic_reads_as_recorded() {
    for name in packs() {
        let run = Run::of(&mut command(&folder(), &["rules", "check", &format!("{name}.yaml")]));
        // These may be meant, so they are only advice.
        let run = run.exits(i32::from(!["new-field", "private-kind"].contains(&name.as_str())));
        let code = name.split('.').next().unwrap();
        let run =
            if name == SEVERAL { run.prints("5 mistakes") } else { run.complains(&format!("stackproof::{code}\n")) };
        insta::with_settings!({snapshot_path => folder(), prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, run.stderr + &run.stdout);
        });
    }
}

#[test]
fn each_code_has_a_recorded_diagnostic() {
    let code = Regex::new(r#"(?:Problem::new|warning|compiles)\(\s*"([a-z-]+)""#).unwrap();
    let mut codes = BTreeSet::new();
    for sources in ["src/pack", "src/review/lint"].map(|below| checkout().join(below)) {
        for file in files_below(&sources) {
            let text = fs::read_to_string(sources.join(file)).unwrap();
            codes.extend(code.captures_iter(&text).map(|found| found[1].to_owned()));
        }
    }
    assert!(codes.contains("duplicate-id"), "the search for codes no longer fits the sources");
    assert_eq!(codes.difference(&packs()).collect::<Vec<_>>(), Vec::<&String>::new());
}

const BROKEN: &str =
    "rules:\n  - id: acme/bus\n    field: stack.messaging\n    value: bus\n    signals: [pakage:acme-bus]\n";

#[test]
fn a_broken_pack_stops_a_scan_and_shows_its_place() {
    let repo = shop();
    repo.write("team.yaml", BROKEN);
    let run = repo.run(&["scan", "--rules", "team.yaml"]).exits(2).complains("team.yaml:5:15");
    assert_eq!(run.complains("did you mean `package`?").stdout, "");
}

#[test]
fn so_does_a_broken_pack_of_the_repository() {
    let repo = shop();
    repo.write(".stackproof/rules/team.yaml", BROKEN);
    repo.run(&["scan"]).exits(2).complains(".stackproof/rules/team.yaml:5:15");
    repo.run(&["scan", "--no-project-rules"]).exits(0).prints("express");
}

#[test]
fn rules_test_tells_missed_from_unwanted() {
    let pack = r#"rules:
  - {id: acme/bus, field: stack.messaging, value: acme-bus, signals: [config:bus.toml]}
tests:
  - name: example
    files: {package.json: '{"dependencies": {"acme-bus": "1.0.0"}}'}
    expect: {asserted: [acme-bus]}
  - name: near-miss
    files: {bus.toml: ''}
    expect: {not_asserted: [acme-bus]}
  - name: sound
    files: {bus.toml: ''}
    expect: {asserted: [acme-bus]}
"#;
    let repo = Repo::new(&[("bus.yaml", pack)]);
    let only = |name| repo.run(&["rules", "test", "bus.yaml", "--only", name]);
    only("example")
        .exits(1)
        .prints("bus.yaml:4")
        .prints("missed: ")
        .prints("package acme-bus")
        .never_prints("unwanted");
    only("near-miss").exits(1).prints("bus.yaml:7").prints("unwanted: ").never_prints("missed");
    only("sound").exits(0).prints("1 passed, 0 failed");
}

#[test]
fn a_malformed_use_case_file_points_at_the_entry() {
    let entries = [
        r#"{"trigger_heuristics": ["tabel:plans"], "confidence_threshold": 0.5}"#,
        r#"{"trigger_heuristics": "table:plans", "confidence_threshold": 0.5}"#,
        r#"{"trigger_heuristics": ["plans"], "confidence_threshold": 0.5}"#,
        r#"{"trigger_heuristics": ["table:plans"], "confidence_threshold": 60}"#,
        r#"{"trigger_heuristics": ["table:plans"]}"#,
    ];
    let repo = shop();
    let scan = |entry: &str| {
        let sound = r#"{"trigger_heuristics": ["table:tips"], "confidence_threshold": 0.5}"#;
        repo.write("cases.json", format!("{{\"use_cases\": {{\n\"tips\": {sound},\n\"plans\": {entry}\n}}}}\n"));
        repo.run(&["scan", "--report", "project", "--use-cases", "cases.json"]).exits(2).complains("cases.json:3:")
    };
    for entry in entries {
        assert_eq!(scan(entry).complains("use case `plans`").stdout, "");
    }
    scan("{]").complains("not valid JSON");
}
