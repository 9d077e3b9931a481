//! What excerpts show and hide, and secrets in arguments.

use crate::support::{Repo, column};

const SECRET: &str = "opensesame";

#[test]
fn an_excerpt_shows_the_evidence_and_its_keys() {
    let lines = [
        (
            "package.json",
            r#"{"dependencies": {"kafkajs": "^2.2.4"}}"#,
            "npm:kafkajs",
            r#"{"dependencies": {"kafkajs": "^2.2.4"}}"#,
        ),
        (
            "package.json",
            r#"{"scripts": {"e2e": "cypress run --tag §"}}"#,
            "command:cypress",
            r#"{"scripts": {"e2e": "cypress run --tag …"}}"#,
        ),
        ("Makefile", "a:\n\tflyctl deploy -x § # §", "command:flyctl", "flyctl deploy -x …"),
        ("Dockerfile", "FROM node:22-alpine", "image:node", "FROM node:22-alpine"),
        (
            "application.properties",
            "spring.datasource.url=jdbc:mysql://db/§",
            "url-scheme:mysql",
            "spring.datasource.url=jdbc:mysql://…",
        ),
        (
            "a.js",
            "const pool = require('pg').connect('§', 3); // §",
            "import:pg",
            "const pool = require('pg').connect('…', 3);",
        ),
        (
            "settings.py",
            "D = {'ENGINE': 'django.db.backends.mysql', 'A': '§'}",
            "engine-setting:mysql",
            "D = {'ENGINE': 'django.db.backends.mysql', 'A': '…'}",
        ),
        (".env", "DB_CONNECTION=pgsql # §", "engine-setting:postgres", "DB_CONNECTION=pgsql <redacted>"),
    ];
    for (name, text, query, excerpt) in lines {
        let answer = Repo::new(&[(name, &text.replace('§', SECRET))]).json(&["query", query]);
        assert_eq!(column(&answer["evidence"], "excerpt"), [excerpt]);
    }
}

#[test]
fn a_secret_in_a_route_leaves_it_partial() {
    let source = "import express from 'express';\nconst app = express();\nconst HOOK_SECRET = (\n  // rotated\n  'opensesame');\n\
                  app.post('/a/' + HOOK_SECRET, h);\napp.post('/b/Zq8madeUp7Xv2', h);\n\
                  app.post('/c/0b1e4c52-9d3a-4f6b-8c7d-2e5f9a1b3c4d', h);\napp.post('/oauth2/v1beta1/getUserById', h);\n";
    let facts = &Repo::new(&[("a.js", source)]).json(&["facts", "--kind", "route"])["facts"];
    assert_eq!(column(facts, "value"), ["/a", "/b", "/c", "/oauth2/v1beta1/getUserById"]);
    let partial: Vec<bool> = facts.as_array().unwrap().iter().map(|fact| fact["attrs"]["partial"] == "true").collect();
    assert_eq!(partial, [true, true, true, false]);
}

#[test]
fn a_url_in_place_of_a_path_comes_back_without_its_credentials() {
    let repo = Repo::new(&[("a/package.json", "{}")]);
    let urls = ["https://ci:§@git.acme.test/a", "https://§@git.acme.test/a", "https://ci:a/b@§#@git.acme.test/a"];
    let urls = urls.into_iter().chain(["https://git.acme.test/a?private=§", "ci:§@git.acme.test:a.git"]);
    for url in urls.map(|url| url.replace('§', SECRET)) {
        repo.run(&["scan", "a", &url, "--format", "json"]).exits(2).prints("git.acme.test").never_prints(SECRET);
        for words in [&["scan"][..], &["scan", "--rules"], &["scan", "--format"], &["facts", "a"], &["diff", "a"], &[]]
        {
            repo.run(&[words, &[&url]].concat()).exits(2).never_prints(SECRET);
        }
    }
}

#[test]
fn a_key_of_many_lines_is_hidden_wherever_it_lies_in_a_long_file() {
    let pack =
        "extractors: [{id: t/lines, files: ['*.js'], regex: '^.*sesame.*', within: raw, emit: {said: '{match}'}}]";
    let filler = |lines: usize| "// nothing to see here\n".repeat(lines);
    for (before, length) in [(0, 3), (0, 2000), (330, 2000), (1000, 3)] {
        let body = format!("{SECRET}\n").repeat(length);
        let key = format!("const a = `-----BEGIN PRIVATE KEY-----\n{body}-----END PRIVATE KEY-----`;\n");
        let repo = Repo::new(&[("a.js", &(filler(before) + &key + &filler(2000))), ("pack.yaml", pack)]);
        repo.run(&["facts", "--kind", "said", "--rules", "pack.yaml"])
            .exits(0)
            .prints("<redacted>")
            .never_prints(SECRET);
    }
}
