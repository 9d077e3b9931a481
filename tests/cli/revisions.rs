//! `--rev` and `diff`. Real `git` makes the repositories.

use crate::support::{Repo, claim, column, commit, files_below, git, shop, try_git};

fn head(repo: &Repo) -> String {
    String::from_utf8(try_git(repo.path(), "rev-parse HEAD").stdout).unwrap().trim().into()
}

#[cfg(unix)]
#[test]
fn a_revision_of_a_bare_clone_gives_what_its_checkout_gives_and_writes_nothing() {
    let repo = shop();
    repo.write(".gitignore", "ignored/\n");
    repo.write("ignored/requirements.txt", "flask==3.0.0\n");
    repo.write("node_modules/react/package.json", "{}");
    repo.write("bin/serve", "#!/usr/bin/env python3\nimport flask\n");
    repo.write("shared/go.txt", "module tool\n\ngo 1.22\n");
    repo.write("tool/main.go", "package main\n");
    repo.write(
        ".stackproof/rules/bus.yaml",
        "rules: [{id: a/b, field: stack.messaging, value: bus, signals: 'npm:acme-bus'}]",
    );
    for (link, target) in
        [("tool/go.mod", "../shared/go.txt"), ("Gemfile", "../Gemfile"), ("again", "."), ("loop", "loop")]
    {
        std::os::unix::fs::symlink(target, repo.path().join(link)).unwrap();
    }
    git(&repo, &["init -q", "add -Af", "commit -qm state"]);
    let (mut checkout, mirror) = (repo.json(&["scan"]), Repo::new(&[]));
    assert!(claim(&checkout, "bus").is_some() && column(&checkout["units"], "path").contains(&"tool"));
    checkout["commit"] = head(&repo).into();
    git(&mirror, &[&format!("clone -q --bare {} .", repo.path().display())]);
    repo.write("package.json", "{}");
    let before = files_below(mirror.path());
    assert_eq!(mirror.json(&["scan", "--rev", "main"]), checkout);
    assert_eq!(repo.json(&["scan", "--rev", "HEAD"]), checkout);
    assert_eq!(files_below(mirror.path()), before);
    assert!(claim(&repo.json(&["scan", "tool", "--rev", "HEAD"]), "express").is_none());
    assert_eq!(repo.json(&["scan", "--rev", "HEAD", "--report", "project"]).as_object().unwrap().len(), 13);
    repo.run(&["scan", "--rev", "HEAD", "--report", "map"]).prints(&head(&repo));
}

#[test]
fn a_revision_that_is_not_there_says_how_to_get_it() {
    let (repo, clone) = (shop(), Repo::new(&[]));
    repo.run(&["scan", "--rev", "main"]).exits(2).complains("no git repository");
    commit(&repo);
    repo.write("more.js", "");
    commit(&repo);
    git(&clone, &[&format!("clone -q --depth 1 file://{} .", repo.path().display())]);
    clone.run(&["diff", "HEAD~1"]).exits(2).complains("shallow").complains("git fetch --unshallow");
    repo.run(&["diff", "mian"]).exits(2).complains("no revision `mian`");
}

#[test]
fn a_diff_names_each_change_with_its_place() {
    let repo = shop();
    let app = "const app = require('express')()\napp.get('/orders', list)\n";
    repo.write("index.js", app);
    commit(&repo);
    repo.write("index.js", format!("\n\n{app}"));
    repo.run(&["diff", "main"]).exits(0).prints("No change.");
    let more = "app.delete('/orders/:id', drop)\nnew (require('pg').Pool)(process.env.DATABASE_URL)\n";
    repo.write("index.js", format!("{app}{more}"));
    repo.write(
        "package.json",
        r#"{"name": "shop", "dependencies": {"express": "5.0.0", "pg": "8.0.0"}, "scripts": {"start": "node ."}}"#,
    );
    repo.write("migrations/1.sql", "CREATE TABLE refunds (id int);\n");
    let diff = repo.run(&["diff", "main", "--format", "json"]).exits(1).json();
    assert_eq!(column(&diff["packages"], "change"), ["removed", "changed", "removed", "added"]);
    assert_eq!(column(&diff["routes"], "value"), ["DELETE /orders/:id"]);
    assert_eq!(column(&diff["tables"], "file"), ["migrations/1.sql"]);
    assert_eq!(column(&diff["variables"], "value"), ["DATABASE_URL"]);
    assert_eq!(column(&diff["connections"], "value"), ["shop → postgres"]);
    assert_eq!(diff["old_commit"], head(&repo));
    repo.run(&["diff", "main", "--format", "markdown"])
        .prints("| added | `.` | `DELETE /orders/:id` |  | `index.js:3` |");
}

#[test]
fn a_side_is_a_saved_inventory_a_folder_or_a_revision() {
    let (repo, saved) = (shop(), Repo::new(&[]));
    commit(&repo);
    saved.write("old.json", repo.json(&["scan"]).to_string());
    repo.run(&["diff", saved.path().join("old.json").to_str().unwrap()]).exits(0).prints("nothing else was compared");
    git(&repo, &["branch work"]);
    repo.write("requirements.txt", "flask\n");
    commit(&repo);
    git(&repo, &["checkout -q work"]);
    repo.run(&["diff", "main"]).exits(1).prints("flask");
    repo.run(&["diff", "main..."]).exits(0);
    repo.write("main/notes.txt", "");
    repo.run(&["diff", "main"]).exits(2).complains("both a folder and a revision");
    repo.run(&["diff", "main^0", "work"]).exits(1);
}
