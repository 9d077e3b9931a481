//! The reports' shapes, languages and drift, and text from a repository staying text in each format.

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::json;

use crate::support::{Repo, Run, shop};

#[test]
fn the_project_report_has_exactly_its_thirteen_keys() {
    let keys = "stack framework_version language deploy_target orm package_manager route_files schema_files \
        existing_webhook_paths use_cases product_type_guess product_description greenfield";
    let report = shop().json(&["scan", "--report", "project"]);
    assert!(report.as_object().unwrap().keys().eq(keys.split(' ')), "{report}");
    assert!(shop().json(&["scan", "--report", "project", "--details"])["details"].is_object());
}

#[test]
fn the_summary_is_in_the_language_of_the_prompt() {
    let summaries = [
        ("I want to sell subscriptions", "I detected Express 4.19.2, correct?", "What do you plan to sell?"),
        ("quiero vender en mi tienda", "Detecté Express 4.19.2, ¿correcto?", "¿Qué planeas vender?"),
        ("quero pagamento com cartão", "Detectei Express 4.19.2, correto?", "O que você planeja vender?"),
        ("je veux un paiement par carte", "J'ai détecté Express 4.19.2, est-ce correct ?", "Que comptez-vous vendre ?"),
        (
            "ich möchte Abos verkaufen",
            "Ich habe Folgendes erkannt: Express 4.19.2. Ist das richtig?",
            "Was möchten Sie verkaufen?",
        ),
    ];
    let (app, greenfield) = (shop(), Repo::new(&[]));
    app.write("routes/users.js", "");
    for (prompt, of_app, of_greenfield) in summaries {
        for (repo, summary) in [(&app, of_app), (&greenfield, of_greenfield)] {
            let run = repo.run(&["scan", "--report", "project", "--prompt", prompt]).exits(0);
            assert_eq!(run.stdout.lines().last(), Some(summary), "{run}");
        }
    }
}

fn rails_app(models: &[&str]) -> Repo {
    let schema = "ActiveRecord::Schema[7.1].define(version: 1) do\n  create_table \"users\" do |t|\n  end\nend\n";
    let repo = Repo::new(&[
        ("Gemfile", "gem 'rails', '~> 7.1'\ngem 'pg'\n"),
        ("config/application.rb", "require 'rails/all'\n"),
        ("config/database.yml", "production:\n  adapter: postgresql\n"),
        ("db/schema.rb", schema),
    ]);
    for model in models {
        repo.write(
            &format!("app/models/{}.rb", model.to_lowercase()),
            format!("class {model} < ApplicationRecord\nend\n"),
        );
    }
    repo
}

#[test]
fn a_model_that_the_artifact_lacks_is_drift_and_a_question() {
    let repo = rails_app(&["User", "Invoice"]);
    let report = repo.json(&["scan", "--report", "databases"]);
    let drift = &report["stacks"][0]["drift"][0];
    assert_eq!(
        json!([drift["files"], drift["tables"], drift["module"]]),
        json!([["db/schema.rb", "app/models/invoice.rb"], ["invoices"], "M22"])
    );
    assert!(report["questions"][0]["text"].as_str().unwrap().contains("invoices"), "{report}");
    repo.run(&["scan", "--report", "databases", "--prompt", "quiero vender"]).exits(0).prints("invoices solo en");
}

#[test]
fn sources_that_agree_are_no_drift() {
    let report = rails_app(&["User"]).json(&["scan", "--report", "databases"]);
    assert_eq!(json!([report["stacks"][0]["drift"], report["questions"]]), json!([[], []]));
}

#[test]
fn colour_is_for_terminals_only() {
    let repo = shop();
    repo.write("legacy/package.json", "{");
    repo.write("broken.yaml", "rulez: []\n");
    for args in [&["scan"][..], &["scan", "--rules", "broken.yaml"], &["explain", "stack.frameworks=express"]] {
        repo.run(args).never_prints("\u{1b}");
    }
    let on_terminal = || {
        let mut command = repo.command(&["scan"]);
        command.env("CLICOLOR_FORCE", "1");
        command
    };
    Run::of(&mut on_terminal()).prints("\u{1b}[");
    Run::of(on_terminal().env("NO_COLOR", "1")).never_prints("\u{1b}");
}

/// Markup of Markdown, HTML and Mermaid, a line break, and the controls that clear a terminal, ring it and reverse text.
const HOSTILE: &str = "a|b`c``` <img src=x> [d](e) **f** \"] --> g\n# h\u{1b}[2J\u{7}\u{202e}";

/// A repository with that text in a folder's name, a unit's name, a line of evidence and its description.
fn hostile_repo() -> Repo {
    let line = HOSTILE.replace('\n', " ");
    let manifest = json!({"name": HOSTILE, "dependencies": {"express": "4.19.2", "pg": "8.11.0", "kafkajs": "2.2.4"}});
    let code = format!(
        "const app = require('express')(), pg = require('pg') // {line}\napp.get('/hook', (q, s) => s.end())\n"
    );
    let repo = Repo::new(&[(
        "README.md",
        "A shop with \\*\\*stars\\*\\*, &lt;img src=x&gt;, a | and \u{1b}[2J in its text.\n",
    )]);
    for folder in [".", HOSTILE] {
        repo.write(&format!("{folder}/package.json"), manifest.to_string());
        repo.write(&format!("{folder}/{HOSTILE}.js"), &code);
        repo.write(&format!("{folder}/broken/package.json"), "{");
    }
    repo
}

const COMMANDS: [&[&str]; 7] = [
    &["scan", "--details"],
    &["scan", "--report", "project"],
    &["scan", "--report", "databases"],
    &["scan", "--report", "proposal"],
    &["facts"],
    &["query", "npm:pg"],
    &["explain", "stack.frameworks=express"],
];

#[cfg(unix)]
#[test]
fn repository_text_cannot_control_a_terminal() {
    let (repo, style) = (hostile_repo(), regex::Regex::new("\u{1b}\\[[0-9;]*m").unwrap());
    for args in COMMANDS {
        let run = Run::of(repo.command(args).env("CLICOLOR_FORCE", "1")).exits(0).prints("a|b`c");
        let run = run.never_prints("\n# h").never_prints("\u{202e}");
        let shown = style.replace_all(&format!("{}{}", run.stdout, run.stderr), "").into_owned();
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{args:?}: {shown:?}");
    }
}

#[cfg(unix)]
#[test]
fn repository_text_makes_no_markdown() {
    let repo = hostile_repo();
    for args in COMMANDS {
        let run = repo.run(&[args, &["--format", "markdown"]].concat()).exits(0).never_prints("\n# h");
        let mut shown = String::new();
        for event in Parser::new_ext(&run.stdout, Options::ENABLE_TABLES) {
            match event {
                Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Image { .. }) => panic!("{event:?}\n{run}"),
                Event::Start(Tag::Link { dest_url, .. }) => assert!(dest_url.starts_with("http"), "{run}"),
                Event::Text(text) | Event::Code(text) => shown.push_str(&text),
                _ => shown.push('\n'),
            }
        }
        // A cell that a pipe had split, or a span that a backtick had ended, would not come through whole.
        assert!(shown.contains("a|b`c``` <img src=x> [d](e) **f**"), "{run}");
        let rows = run.stdout.split("\n\n").filter(|block| block.starts_with('|'));
        for table in rows {
            let cells = |row: &str| row.replace("\\\\", "").replace("\\|", "").matches('|').count();
            assert!(table.lines().all(|row| cells(row) == cells(table.lines().next().unwrap())), "{run}");
        }
    }
}

#[cfg(unix)]
#[test]
fn repository_text_stays_inside_its_mermaid_label() {
    let run = hostile_repo().run(&["scan", "--format", "markdown"]).exits(0);
    let diagram = run.stdout.split("```mermaid\n").nth(1).unwrap().split("\n```").next().unwrap();
    let label = r#""[\w ./@+#;-]*""#;
    let forms = format!(r"^ *(flowchart LR|end|\w+ --> \w+|(subgraph )?\w+\[{label}\]|\w+\(\[{label}\]\))$");
    let statement = regex::Regex::new(&forms).unwrap();
    assert!(diagram.lines().all(|line| statement.is_match(line)), "{diagram}");
    assert_eq!(diagram.matches(" --> ").count(), 2, "both units use PostgreSQL:\n{diagram}");
}

#[test]
fn the_project_report_asks_in_the_language_of_the_prompt() {
    let express = r#"{"dependencies": {"express": "4.19.2"}}"#;
    let repo = Repo::new(&[
        ("a/package.json", express),
        ("b/package.json", express),
        ("schema.sql", "CREATE TABLE donations (id int);"),
    ]);
    let run = repo.run(&["scan", "--report", "project", "--prompt", "quiero vender en mi tienda"]).exits(0);
    run.prints("¿Es esa la aplicación que buscas, y no b (express)?")
        .prints("¿Los seguidores enviarán propinas o donaciones?");
}

#[test]
fn the_inventory_opens_with_what_this_is_and_what_its_applications_are_built_on() {
    let repo = Repo::new(&[
        ("README.md", "# Pond\n\nPond counts the frogs in a garden.\n"),
        ("package.json", r#"{"name": "pond", "private": true, "workspaces": ["api", "db"]}"#),
        (
            "api/package.json",
            r#"{"name": "api", "scripts": {"start": "node a.js"}, "dependencies": {"express": "4.19.2", "db": "*"}}"#,
        ),
        ("api/a.js", "require('express')().listen(80); require('db');"),
        ("db/package.json", r#"{"name": "db", "main": "a.js", "dependencies": {"pg": "8.11.0"}}"#),
        ("db/a.js", "module.exports = require('pg');"),
    ]);
    let text = repo.run(&["scan"]).exits(0).stdout;
    let headline: Vec<&str> = text.lines().take_while(|line| !line.is_empty()).collect();
    let outline = "1 application and 1 library (monorepo) in JavaScript";
    assert_eq!(
        headline,
        ["pond: Pond counts the frogs in a garden.", outline, "  api  Express 4; through libraries PostgreSQL"]
    );
}

#[test]
fn the_levels_of_the_text_forms_stand_in_one_column_however_long_a_value_is() {
    let rule = "rules: [{id: a/b, field: acme.a_field_with_a_long_name, value: a-value-that-is-far-too-long-for-its-column, signals: 'config:index.js'}]";
    let repo = shop();
    repo.write(".stackproof/rules/a.yaml", rule);
    for report in ["inventory", "proposal"] {
        let text = repo.run(&["scan", "--report", report]).exits(0).stdout;
        let columns: Vec<usize> =
            text.lines().filter_map(|line| line.find(" high  ").or(line.find(" medium  "))).collect();
        assert!(columns.len() > 2 && columns.iter().all(|column| *column == columns[0]), "{text}");
    }
}
