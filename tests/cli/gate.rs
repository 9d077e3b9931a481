//! `check`: policies, waivers, and the ways in which a gate must not pass by accident.

use crate::support::{Repo, Run, column, commit, git};

const NO_MOMENT: &str = "policies:\n  - {id: acme/no-moment, forbid: 'use:moment', message: Use dayjs.}\n";
const IMPORT: &str = "const moment = require('moment')\n";

fn app() -> Repo {
    let manifest = r#"{"dependencies": {"moment": "2.29.0", "pg": "8.0.0", "mongodb": "6.0.0"}}"#;
    Repo::new(&[("package.json", manifest), ("src/a.js", IMPORT), ("legacy/b.js", IMPORT), (".nvmrc", "18\n")])
}

/// With a pack from outside the repository.
fn check(repo: &Repo, pack: &str, args: &[&str]) -> Run {
    let org = Repo::new(&[("org.yaml", pack)]);
    repo.run(&[&["check", "--rules", org.path().to_str().unwrap()], args].concat())
}

#[track_caller]
fn places(repo: &Repo, pack: &str, args: &[&str]) -> Vec<String> {
    let result = check(repo, pack, &[args, &["--format", "json"]].concat()).json();
    let place = |one: &serde_json::Value| format!("{}:{}", one["file"].as_str().unwrap(), one["line"]);
    result["violations"].as_array().unwrap().iter().map(place).collect()
}

fn policy(keys: &str) -> String {
    format!("policies:\n  - {{id: acme/rule, message: No., {keys}}}\n")
}

#[test]
fn bans_allow_lists_requirements_and_floors_name_their_places() {
    let repo = app();
    repo.write("src/db.js", "require('pg')\nrequire('mongodb')\n");
    assert_eq!(places(&repo, NO_MOMENT, &[]), ["legacy/b.js:1", "src/a.js:1"]);
    let allow_list = policy("forbid: 'claim:stack.databases=*', allow: 'claim:{postgres,redis}'");
    assert_eq!(places(&repo, &allow_list, &[]), ["package.json:1", "src/db.js:2"]);
    assert_eq!(places(&repo, &policy("forbid: 'claim:node < 20'"), &[]), [".nvmrc:1"]);
    assert_eq!(places(&repo, &policy("forbid: 'claim:node < 18'"), &[]), [""; 0]);
    repo.write("web/package.json", "{}");
    assert_eq!(places(&repo, &policy("require: 'repo(claim:devops.ci=*)'"), &[]), ["package.json:null"]);
    assert_eq!(places(&repo, &policy("when: 'use:pg', require: 'config:Dockerfile'"), &[]), ["src/db.js:1"]);
}

#[test]
fn only_an_error_fails() {
    check(&app(), NO_MOMENT, &[]).exits(1).prints("Use dayjs.");
    check(&app(), &policy("forbid: 'use:moment', severity: warning"), &[]).exits(0).prints("2 warnings");
}

#[test]
fn a_waiver_holds_to_its_last_day_and_an_idle_one_is_reported() {
    let waivers = "waivers:
  - {policy: acme/no-moment, path: 'legacy/**', why: Rewritten soon., until: 2027-03-31}
  - {policy: acme/no-moment, path: gone, why: Old.}";
    let pack = format!("{NO_MOMENT}{waivers}");
    let result = check(&app(), &pack, &["--as-of", "2027-03-31", "--format", "json"]).exits(1).json();
    assert_eq!(column(&result["violations"], "file"), ["src/a.js"]);
    assert_eq!(column(&result["waived"], "why"), ["Rewritten soon."]);
    assert_eq!(column(&result["idle_waivers"], "reason"), ["matches nothing"]);
    check(&app(), &pack, &["--as-of", "2027-04-01"]).prints("2 errors").prints("expired after 2027-03-31");
    check(&app(), &format!("{NO_MOMENT}waivers: [{{policy: acme/no-moment}}]"), &[]).exits(2).complains("why");
}

#[test]
fn an_unknown_name_stops_check_and_query() {
    let slips = [
        ("claim:stack.databses=redis", "`stack.databases`"),
        ("claim:stack.databases=postgress", "`postgres`"),
        ("claim:stack.databases={redis,mongdb}", "`mongodb`"),
        ("claim:stack.frameworks=postgres", "`stack.databases=postgres`"),
        ("nmp:moment", "`npm`"),
        ("npm:moment[scpoe!=dev]", "`scope`"),
    ];
    let repo = app();
    for (signal, meant) in slips {
        check(&repo, &policy(&format!("forbid: '{signal}'")), &[]).exits(2).complains(meant);
        repo.run(&["query", signal]).exits(2).complains(meant);
    }
    repo.run(&["query", "claim:stack.packages=anything"]).exits(1);
}

#[test]
fn nothing_to_check_is_no_pass() {
    let repo = app();
    repo.run(&["check"]).exits(2).complains("no policy");
    repo.run(&["check", "--policy", "lifecycle/end-of-live"]).exits(2).complains("lifecycle/end-of-life");
    check(&repo, NO_MOMENT, &["--as-of", "tomorrow"]).exits(2).complains("no date");
    repo.write("none.txt", "");
    check(&repo, NO_MOMENT, &["--paths-from", "none.txt"]).exits(2).complains("no repository");
    repo.write("web/package.json", "{");
    check(&repo, NO_MOMENT, &["--format", "markdown"]).prints("Not checked in full: web/package.json");
}

#[test]
fn a_repositorys_packs_cannot_get_round_a_policy_from_outside() {
    let ways = [
        "disable: [acme/rule, databases/mongodb]",
        "policies: [{id: acme/rule, forbid: 'use:nothing', message: Fine.}]",
        "roles: {vendored: [src, legacy, package.json]}",
        "answers: [{field: stack.databases, value: mongodb, accept: false}]",
        "waivers: [{policy: acme/rule, why: We like it.}]",
    ];
    let repo = app();
    repo.write("src/db.js", "require('mongodb')\n");
    for way in ways {
        repo.write(".stackproof/rules/own.yaml", way);
        check(&repo, &policy("forbid: 'claim:mongodb'"), &[]).exits(1).prints("src/db.js:1");
    }
    check(&repo, &policy("forbid: 'claim:mongodb'"), &[]).prints("is not allowed");
    check(&repo, &policy("forbid: 'claim:mongodb', waivable: true"), &[]).exits(0).prints("We like it.");
}

#[test]
fn since_fails_only_on_what_is_new() {
    let repo = app();
    commit(&repo);
    let since = ["--since", "main"];
    repo.write("src/a.js", format!("// Moved down.\n\n{IMPORT}"));
    git(&repo, &["mv legacy old"]);
    check(&repo, NO_MOMENT, &since).exits(0).prints("2 already at");
    repo.write("src/a.js", "");
    repo.write("src/c.js", IMPORT);
    assert_eq!(places(&repo, NO_MOMENT, &since), ["src/c.js:1"]);
    let waived = format!("{NO_MOMENT}waivers: [{{policy: acme/no-moment, path: legacy, why: Old.}}]");
    assert_eq!(places(&repo, &waived, &since), ["old/b.js:1", "src/c.js:1"], "it left the folder that is excused");
    check(&repo, NO_MOMENT, &["--since", "mian"]).exits(2).complains("no revision `mian`");
}

#[test]
fn a_pack_turns_on_and_extends_the_ends_of_life() {
    let repo = app();
    let pack = "enable: [lifecycle/end-of-life]";
    check(&repo, pack, &["--as-of", "2025-04-30"]).exits(0);
    check(&repo, pack, &["--as-of", "2025-05-01"]).exits(1).prints("support for 18 ended on 2025-04-30");
    let bought = format!("{pack}\nlifecycles: {{node: {{ends: {{'18': 2030-01-01}}}}}}");
    check(&repo, &bought, &["--as-of", "2025-05-01"]).exits(0);
    check(&repo, &bought.replace("node", "nodde"), &[]).exits(2).complains("`node`");
}

#[test]
fn policies_are_explained_and_their_effect_is_shown_before_they_land() {
    let (repo, org) = (app(), Repo::new(&[("org.yaml", NO_MOMENT), ("clean/a.js", "")]));
    let path = repo.path().to_str().unwrap();
    org.run(&["explain", "acme/no-moment", path, "--rules", "org.yaml"])
        .exits(0)
        .prints("2 violations")
        .prints("use:moment");
    let diff = org.run(&["rules", "diff", "built-in", "org.yaml", "--against", path, "--against", "clean"]);
    diff.exits(0).prints("policy acme/no-moment added").prints("`check` now fails").prints("clean: no change");
}

#[test]
fn the_worst_of_many_repositories_is_the_exit_status() {
    let repo = app();
    repo.write("clean/a.js", "");
    let lines = |run: Run| run.stdout.lines().count();
    assert_eq!(lines(check(&repo, NO_MOMENT, &["clean", ".", "--format", "json"]).exits(1)), 2);
    assert_eq!(lines(check(&repo, NO_MOMENT, &["gone", ".", "clean", "--format", "json"]).exits(2)), 3);
    assert_eq!(lines(repo.run(&["query", "use:moment", ".", "clean", "--format", "json"]).exits(1)), 2);
    assert_eq!(lines(repo.run(&["facts", ".", "clean", "--format", "json"]).exits(0)), 2);
}
