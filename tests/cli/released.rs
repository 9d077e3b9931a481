//! What people stored with the release of pack format 1. Never edit or regenerate `tests/fixtures/format-1/`.

use crate::support::{Repo, Run, checkout, column, command};

fn run(args: &[&str]) -> Run {
    Run::of(&mut command(&checkout().join("tests/fixtures/format-1"), args))
}

#[test]
fn its_packs_pass_their_checks_and_tests() {
    run(&["rules", "check", "packs"]).exits(0).prints("4 packs checked, no mistakes");
    run(&["rules", "test", "packs"]).exits(0).prints("6 passed, 0 failed");
}

#[test]
fn its_packs_give_the_claims_of_its_saved_inventory() {
    let today = run(&["scan", "repo", "--rules", "packs", "--format", "json"]).exits(0);
    let saved = Repo::new(&[("today.json", &today.stdout)]);
    let today = saved.path().join("today.json");
    let diff = run(&["diff", "inventory.json", today.to_str().unwrap(), "--format", "json"]).exits(1).json();
    // None is a claim of these packs: a manifest with no code makes no monorepo, and only a lockfile shows npm.
    assert_eq!(column(&diff["changes"], "value"), ["monorepo", "single-app", "@acme/web", "npm"]);
    run(&["facts", "repo", "--rules", "packs", "--kind", "route"]).exits(0).prints("/orders/:id");
}

#[test]
fn a_retired_id_is_a_warning_and_disables_its_successor() {
    let told = "`inheritance/generation-5` is retired; its job went to inheritance/generation-1";
    run(&["scan", "repo", "--rules", "packs"]).exits(0).complains(told);
    run(&["rules", "list"]).exits(0).prints("inheritance/generation-1");
    assert!(!run(&["rules", "list", "--rules", "packs"]).exits(0).stdout.contains("inheritance/generation-1"));
}
