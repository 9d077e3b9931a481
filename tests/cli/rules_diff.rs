//! `rules diff`: what a change to packs says, and what it does to repositories.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Repo, Run, column, shop};

const OLD: &str = "rules:
  - {id: acme/bus, field: stack.messaging, value: acme-bus, signals: [package:acme-bus]}
  - {id: acme/queue, field: stack.messaging, value: acme-queue, signals: [package:acme-queue]}
choices:
  - id: acme/edition
    field: acme.edition
    options:
      - {value: basic, when: 'package:acme-bus'}
      - {value: cluster, when: 'config:bus.toml'}
use_cases:
  - {id: acme/bookings, name: bookings, threshold: 0.5, ask: 'Bookings?', heuristics: ['table:bookings']}
";

const NEW: &str = r"extractors:
  - {id: acme/variables, files: [bus.toml], select: $.variable, emit: {env: '{value}'}}
rules:
  - {id: acme/bus, field: stack.messaging, value: acme-bus, signals: [package:acme-bus, config:bus.toml]}
choices:
  - id: acme/edition
    field: acme.edition
    options:
      - {value: cluster, when: 'config:bus.toml'}
      - {value: basic, when: 'package:acme-bus'}
use_cases:
  - {id: acme/bookings, name: bookings, threshold: 0.7, ask: 'Bookings?', heuristics: ['table:bookings']}
";

#[test]
fn signals_thresholds_order_and_their_effects_show_in_three_formats() {
    let repo = Repo::new(&[
        ("old.yaml", OLD),
        ("new.yaml", NEW),
        ("app/package.json", r#"{"dependencies": {"acme-bus": "1.0.0", "acme-queue": "2.0.0"}}"#),
        ("app/bus.toml", "variable = 'BUS_URL'\n"),
        ("other/main.py", "print()\n"),
    ]);
    for format in ["text", "markdown", "json"] {
        let args =
            ["rules", "diff", "old.yaml", "new.yaml", "--against", "app", "--against", "other", "--format", format];
        insta::assert_snapshot!(format, repo.run(&args).exits(0).stdout);
    }
}

#[test]
fn formatting_and_moves_between_files_are_no_change() {
    let old = "rules:
  - {id: acme/bus, field: stack.messaging, value: acme-bus, signals: ['package:acme-bus and config:bus.toml']}
  - {id: acme/queue, field: stack.messaging, value: acme-queue, signals: [package:acme-queue]}
";
    let bus = r#"# The bus.
rules:
- value: "acme-bus"
  id: acme/bus
  field: stack.messaging
  signals:
  - (package:"acme-bus")   and   config:bus.toml
"#;
    let queue = "rules: [{id: acme/queue, field: stack.messaging, value: acme-queue, signals: [package:acme-queue]}]";
    let repo = Repo::new(&[("old/all.yaml", old), ("new/a/queue.yaml", queue), ("new/b/bus.yaml", bus)]);
    assert_eq!(repo.json(&["rules", "diff", "old", "new"])["changes"], json!([]));
}

fn git(repo: &Repo, args: &[&str]) {
    let mut git = Command::new("git");
    // Inside a hook, git's own variables would point it at the enclosing repository.
    git.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("GIT_CONFIG_NOSYSTEM", "1");
    git.current_dir(repo.path()).args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]).args(args);
    Run::of(&mut git).exits(0);
}

fn commit(repo: &Repo) {
    git(repo, &["add", "."]);
    git(repo, &["commit", "-m", "Change"]);
}

/// Each change as `ID DIRECTION`.
fn changes(diff: &Value) -> Vec<String> {
    let (ids, directions) = (column(&diff["changes"], "id"), column(&diff["changes"], "change"));
    ids.iter().zip(directions).map(|(id, direction)| format!("{id} {direction}")).collect()
}

#[test]
fn a_side_may_be_a_git_revision() {
    let repo = shop();
    git(&repo, &["init"]);
    commit(&repo);
    repo.write(".stackproof/rules/team.yaml", OLD);
    commit(&repo);
    repo.write(".stackproof/rules/team.yaml", OLD.replace("0.5", "0.7"));
    let diff = |old, new| changes(&repo.json(&["rules", "diff", old, new]));
    assert_eq!(diff("HEAD", ".stackproof/rules"), ["acme/bookings changed"]);
    assert_eq!(diff("HEAD:.stackproof/rules/team.yaml", ".stackproof/rules/team.yaml"), ["acme/bookings changed"]);
    // The first commit has no packs.
    assert!(diff("HEAD^", "HEAD:.stackproof/rules").contains(&"acme/bus added".into()));
    repo.run(&["rules", "diff", "no-such-branch", ".stackproof/rules"]).exits(2).complains("no-such-branch");
}

#[test]
fn a_side_may_be_a_layer_over_the_built_in_packs() {
    let repo = shop();
    repo.write("team.yaml", "disable: [messaging/kafka]\n");
    let diff = repo.json(&["rules", "diff", "built-in", "team.yaml", "--against", "."]);
    assert_eq!(changes(&diff), ["messaging/kafka removed"]);
    assert_eq!(column(&diff["repositories"][0]["claims"], "value"), ["kafka"]);
}

/// The command of the pull-request workflow.
#[test]
fn a_side_may_be_a_whole_rule_set() {
    let (home, repo) = (Repo::new(&[]), shop());
    home.run(&["rules", "export", "."]).exits(0);
    home.write("rules/acme/team.yaml", OLD);
    git(&home, &["init"]);
    commit(&home);
    fs::remove_file(home.path().join("rules/acme/team.yaml")).unwrap();
    commit(&home);
    let diff = home.json(&["rules", "diff", "HEAD^:rules", "rules", "--against", repo.path().to_str().unwrap()]);
    let mut removed = changes(&diff);
    removed.sort();
    assert_eq!(removed, ["acme/bookings removed", "acme/bus removed", "acme/edition removed", "acme/queue removed"]);
    assert_eq!(column(&diff["repositories"][0]["claims"], "value"), ["basic", "acme-bus"]);
}
