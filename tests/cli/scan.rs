//! `scan` as a command: its paths, streams, filters and exit status.

use std::collections::BTreeSet;
use std::fs::File;

use serde_json::Value;

use crate::support::{Repo, Run, column, files_below, level, shop};

const REPORTS: [&str; 4] = ["inventory", "project", "databases", "proposal"];

fn two_apps() -> Repo {
    Repo::new(&[
        ("apps/web/package.json", r#"{"dependencies": {"express": "4.19.2", "kafkajs": "2.2.4"}}"#),
        ("apps/web/index.js", "const express = require('express')\n"),
        ("apps/api/requirements.txt", "flask==3.0.3\n"),
        ("apps/api/app.py", "from flask import Flask\n"),
    ])
}

#[test]
fn a_missing_path_is_named() {
    let run = shop().run(&["scan", "no-such-folder"]).exits(2).complains("no-such-folder");
    assert_eq!(run.stdout, "");
}

#[test]
fn a_broken_file_is_a_located_warning_on_standard_error() {
    let repo = shop();
    repo.write("legacy/package.json", "{\n  \"name\": \"legacy\",\n  \"dependencies\": ]\n}\n");
    repo.run(&["scan"]).exits(0).prints("express").complains("legacy/package.json:3");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let repo = shop();
    for args in [&["scan"][..], &["scan", ".", ".", "--format", "json"], &["facts"], &["completions", "bash"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(Run::of(repo.command(args).stdout(writer)).exits(0).stderr, "");
    }
}

#[test]
fn a_scan_writes_nothing_to_the_repository() {
    let repo = two_apps();
    let contents = || files_below(repo.path()).into_iter().map(|name| (repo.read(&name), name)).collect::<Vec<_>>();
    let before = contents();
    for report in REPORTS {
        repo.run(&["scan", "--report", report]).exits(0);
    }
    assert_eq!(contents(), before);
}

fn json_lines(run: &Run) -> Value {
    run.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
}

#[test]
fn many_paths_give_a_json_line_each_in_order() {
    let lines = json_lines(&two_apps().run(&["scan", "apps/web", "apps/api", "--format", "json"]).exits(0));
    assert_eq!(column(&lines, "path"), ["apps/web", "apps/api"]);
    assert_eq!([level(&lines[0], "flask"), level(&lines[1], "flask")], [None, Some("high")]);
}

#[test]
fn paths_come_from_a_file_or_standard_input() {
    let repo = two_apps();
    repo.write("list.txt", "# Ours.\r\napps/web\r\n\r\napps/api\r\n");
    let from_file = repo.run(&["scan", "--paths-from", "list.txt", "--format", "json"]).exits(0);
    assert_eq!(column(&json_lines(&from_file), "path"), ["apps/web", "apps/api"]);
    let list = File::open(repo.path().join("list.txt")).unwrap();
    let from_input = Run::of(repo.command(&["scan", "--paths-from", "-", "--format", "json"]).stdin(list));
    assert_eq!(from_input.exits(0).stdout, from_file.stdout);
}

#[test]
fn one_failure_is_a_line_of_its_own_and_sets_the_exit_status() {
    let lines = json_lines(&two_apps().run(&["scan", "apps/web", "gone", "apps/api", "--format", "json"]).exits(2));
    assert_eq!(column(&lines, "path"), ["apps/web", "gone", "apps/api"]);
    assert!(lines[1]["error"].is_string(), "{lines}");
    assert_eq!(level(&lines[2], "flask"), Some("high"));
}

#[test]
fn one_repositorys_packs_do_not_reach_the_next() {
    let repo = two_apps();
    repo.write("apps/web/.stackproof/rules/team.yaml", "disable: [frameworks/express, frameworks/flask]\n");
    let lines = json_lines(&repo.run(&["scan", "apps/web", "apps/api", "--format", "json"]).exits(0));
    let field = |line: usize, value| &crate::support::claim(&lines[line], value).unwrap()["field"];
    assert_eq!([field(0, "express"), field(1, "flask")], ["stack.packages", "stack.frameworks"]);
}

#[test]
fn filters_keep_a_unit_a_field_or_a_level() {
    let repo = two_apps();
    let kept = |filter: &[&str], key: &str| {
        let inventory = repo.json(&[&["scan"], filter].concat());
        Vec::from_iter(BTreeSet::from_iter(column(&inventory["claims"], key))).join(" ")
    };
    assert_eq!(kept(&["--unit", "apps/api"], "unit"), ". apps/api", "the root gives it its topology");
    assert_eq!(kept(&["--unit", "apps/*"], "unit"), ". apps/api apps/web");
    assert_eq!(kept(&["--field", "stack.frameworks"], "value"), "express flask");
    assert_eq!(kept(&["--field", "stack", "--unit", "apps/web"], "value"), "express javascript kafka");
    assert_eq!(
        kept(&["--field", "stack", "--unit", "apps/web", "--min-level", "medium"], "value"),
        "express javascript"
    );
}

#[test]
fn the_output_is_the_same_at_any_thread_count() {
    let repo = two_apps();
    for unit in 0..12 {
        repo.write(&format!("s{unit}/package.json"), r#"{"dependencies": {"express": "4.19.2", "pg": "8.11.0"}}"#);
        repo.write(&format!("s{unit}/broken/package.json"), "{");
        repo.write(&format!("s{unit}/migrations/1.sql"), format!("CREATE TABLE t{unit} (id serial);\n"));
        for file in 0..8 {
            let code =
                format!("require('pg')\nconst app = require('express')()\napp.get('/r{file}', (q, s) => s.end())\n");
            repo.write(&format!("s{unit}/src/r{file}.js"), code);
        }
    }
    let scans = REPORTS.map(|report| vec!["scan", "--details", "--report", report]);
    for args in scans.into_iter().chain([vec!["facts"]]) {
        let with = |threads| repo.run(&[&args[..], &["--format", "json", "--threads", threads]].concat()).exits(0);
        let (one, four) = (with("1"), with("4"));
        assert_eq!((one.stdout, one.stderr), (four.stdout, four.stderr), "{args:?}");
    }
}

#[test]
fn completions_know_the_commands_and_flags() {
    let folder = Repo::new(&[]);
    for shell in ["bash", "zsh", "fish", "powershell"] {
        folder.run(&["completions", shell]).exits(0).prints("explain").prints("no-builtin-rules");
    }
}

#[test]
fn help_has_examples_and_a_wrong_flag_exits_2() {
    let folder = Repo::new(&[]);
    folder.run(&["--help"]).exits(0).prints("Examples:");
    folder.run(&["scan", "--report", "everything"]).exits(2).complains("inventory");
}

#[test]
fn a_hundred_units_fit_on_a_screen_and_each_is_named_with_what_it_uses() {
    let repo = Repo::new(&[("tools/package.json", "{}"), ("tools/yarn.lock", "# yarn lockfile v1\n")]);
    for unit in 0..100 {
        repo.write(&format!("apps/a{unit}/package.json"), r#"{"dependencies": {"express": "4.19.2"}}"#);
        repo.write(&format!("apps/a{unit}/index.js"), "require('express')\n");
    }
    let run = repo.run(&["scan"]).exits(0).prints("100 units alike").prints("javascript, express 4").prints("apps/a99");
    assert!(run.stdout.lines().any(|line| line.starts_with("tools ") && line.ends_with("yarn")), "{run}");
    assert!(run.stdout.lines().count() < 25, "{run}");
}

#[test]
fn a_link_over_many_facts_amends_each_with_its_own_partner() {
    let each = |entry: fn(usize) -> String| (0..1700).map(entry).collect::<Vec<_>>().join(",");
    let (listed, locked) =
        (each(|n| format!(r#""p{n}": "*""#)), each(|n| format!(r#""node_modules/p{n}": {{"version": "1.0.{n}"}}"#)));
    let repo = Repo::new(&[
        ("package.json", &format!(r#"{{"dependencies": {{{listed}}}}}"#)),
        ("package-lock.json", &format!(r#"{{"lockfileVersion": 3, "packages": {{{locked}}}}}"#)),
    ]);
    let found = repo.json(&["facts", "--kind", "package"]);
    let facts = found["facts"].as_array().unwrap();
    assert_eq!(facts.len(), 1700);
    for fact in facts {
        assert_eq!(fact["attrs"]["version"], format!("1.0.{}", &fact["value"].as_str().unwrap()[1..]));
    }
}
